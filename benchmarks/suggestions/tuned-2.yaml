# Model-labelled. After each action: the descriptors that plainly apply | those that are arguable.
Half-orc cook:
  mental: +Practical, +Slow to Anger, -No Head for Figures
  social: +Motherly, -Frightening Tusks, -Gossip
  physical: +Arms Like Hams, +Cast-Iron Gut, -Heavy-Footed
  skills: +Camp Cookery, +Butchery, +Mule Driving, -Archery, -Arcane Theory
  perks: +Fed Half the Army, -Unwelcome in Towns
  actions:
    make a decent stew out of boot leather: Camp Cookery | Practical
    tiptoe past the sleeping dragon: Heavy-Footed
    heave the wagon out of the ditch: Arms Like Hams | Mule Driving, Practical
    taste the king's wine for poison: Cast-Iron Gut | Camp Cookery
    get the homesick recruit to stop crying: Motherly | Frightening Tusks
    check the quartermaster's sums: No Head for Figures
    skin and joint the boar: Butchery | Camp Cookery, Arms Like Hams
    understand the wizard's diagram: Arcane Theory | No Head for Figures
    get a room at the inn in town: Unwelcome in Towns | Frightening Tusks
    keep the general's secret: Gossip
    call on an old soldier for help: Fed Half the Army | Motherly
Cold War spy:
  mental: +Compartmentalises, +Photographic Memory, -Trusts No One
  social: +Forgettable Face, +Good Listener, -Cold Fish
  physical: +Light Sleeper, -Middle-Aged Spread, -Trick Shoulder
  skills: +Dead Drops, +Fluent Russian, +Ciphers, +Safecracking, -Marksmanship, -Skiing
  perks: +Diplomatic Passport, -Suspected of Being the Mole
  actions:
    memorise the list of agents: Photographic Memory
    melt into the crowd at the station: Forgettable Face
    get the defector to open up: Good Listener, Cold Fish | Fluent Russian, Trusts No One
    decode the numbers broadcast: Ciphers | Photographic Memory
    open the attaché's safe: Safecracking
    haul myself over the Wall: Trick Shoulder, Middle-Aged Spread
    hit the searchlight with my last round: Marksmanship
    cross at Checkpoint Charlie: Diplomatic Passport | Forgettable Face
    persuade Control to believe me: Suspected of Being the Mole | Cold Fish
    leave the microfilm for my contact: Dead Drops | Forgettable Face
    wake before the intruder reaches the bed: Light Sleeper | Trusts No One
Schoolgirl sleuth:
  mental: +Loves a Puzzle, +Eagle-Eyed, -Jumps to Conclusions, -Scared of the Dark
  social: +Butter Wouldn't Melt, -Know-It-All, -Only Twelve
  physical: +Hockey Captain, -Hay Fever
  skills: +Morse Code, +Tree Climbing, +Chemistry Set, -Needlework, -Latin
  perks: +Father is a Judge, -Matron Has Her Eye on Her
  actions:
    go down into the pitch-black cellar: Scared of the Dark
    tell the headmistress I was in bed all night: Butter Wouldn't Melt | Matron Has Her Eye on Her
    test the cocoa for arsenic: Chemistry Set
    make the inspector take my theory seriously: Only Twelve | Know-It-All, Father is a Judge, Jumps to Conclusions
    shin up the oak to the dormitory window: Tree Climbing | Hockey Captain
    hide in the hayloft without sneezing: Hay Fever
    hunt for clues in the pavilion: Eagle-Eyed | Loves a Puzzle, Jumps to Conclusions
    read the motto on the tomb: Latin | Loves a Puzzle
    signal for help with a torch: Morse Code
    race the thief across the playing field: Hockey Captain | Hay Fever
    piece together who did it: Loves a Puzzle, Jumps to Conclusions | Eagle-Eyed
Space marine:
  mental: +Drilled to Obey, +Situational Awareness, -Flashbacks, -Unimaginative
  social: +Barks Orders, -Scares Civilians
  physical: +Gene-Forged Physique, +Shrugs Off Pain, -Too Big for Doorways
  skills: +Heavy Weapons, +Breaching Charges, +Battlefield Triage, -Diplomacy, -Hacking
  perks: +Powered Armour, -Court-Martial Pending
  actions:
    mow down the swarm with the autocannon: Heavy Weapons | Powered Armour, Flashbacks
    blow the bulkhead: Breaching Charges | Heavy Weapons
    squeeze into the escape pod: Too Big for Doorways | Powered Armour
    negotiate with the colonists: Diplomacy, Scares Civilians
    keep going with a spike through my thigh: Shrugs Off Pain | Gene-Forged Physique, Powered Armour
    sense the ambush before it's sprung: Situational Awareness | Flashbacks
    get the squad moving again: Barks Orders
    stop the corporal bleeding out: Battlefield Triage | Flashbacks
    override the door's security: Hacking
    disobey the colonel: Drilled to Obey | Court-Martial Pending
    carry two wounded men to the dropship: Gene-Forged Physique | Powered Armour, Battlefield Triage
Travelling bard:
  mental: +Head Full of Ballads, -Feckless, -Yellow-Bellied
  social: +Life of the Party, +Honeyed Words, -Incorrigible Flirt
  physical: +Easy on the Eye, +Quick on His Feet, -Soft Hands
  skills: +Lute, +Juggling, +Heraldry, +Cheating at Dice, -Swordsmanship, -Woodcraft
  perks: +Welcome at Any Inn, -Trail of Angry Husbands
  actions:
    play for our supper: Lute | Life of the Party, Head Full of Ballads, Welcome at Any Inn, Juggling
    talk the gaoler into loosening the chains: Honeyed Words | Easy on the Eye
    stand between the troll and the child: Yellow-Bellied | Swordsmanship
    identify the knight by his coat of arms: Heraldry | Head Full of Ballads
    leg it out the back door: Quick on His Feet | Yellow-Bellied
    get a fire going in the wet forest: Woodcraft | Soft Hands
    fleece the guards at a game of hazard: Cheating at Dice
    parry the baron's thrust: Swordsmanship | Quick on His Feet, Yellow-Bellied
    woo the innkeeper's daughter: Easy on the Eye, Honeyed Words | Incorrigible Flirt, Lute, Trail of Angry Husbands, Life of the Party
    chop wood all afternoon: Soft Hands | Feckless, Woodcraft
    liven up the dreary wedding: Life of the Party | Lute, Juggling, Head Full of Ballads
Investigative journalist:
  mental: +Dogged, +Smells a Story, -Workaholic, -Conspiracy-Minded
  social: +Gets People Talking, -Pushy, -Burns Her Sources
  physical: +Runs Marathons, -Migraines, -Afraid of Flying
  skills: +Following the Money, +Shorthand, +Social Media Digging, -Car Repair, -Fighting
  perks: +Press Pass, +Source in City Hall, -Being Sued for Libel
  actions:
    trace the shell company's payments: Following the Money | Dogged, Smells a Story
    interview the victim's sister: Gets People Talking | Pushy, Shorthand
    get past the police cordon: Press Pass | Pushy
    find the suspect's old posts online: Social Media Digging | Dogged
    outdistance the men in the park: Runs Marathons
    get the stalled engine started: Car Repair
    board the little seaplane: Afraid of Flying
    learn what the mayor is planning: Source in City Hall | Smells a Story, Gets People Talking
    wrestle the knife away from him: Fighting
    get the whistleblower to trust me: Burns Her Sources, Gets People Talking | Pushy
    go through forty boxes of files overnight: Dogged | Workaholic, Migraines, Smells a Story
Desert nomad:
  mental: +Patient as the Dunes, +Never Lost, -Fatalistic
  social: +Gracious Host, +Spellbinding Storyteller, -Quick to Take Offence
  physical: +Needs Little Water, +Far-Sighted, -Feels the Cold
  skills: +Camel Handling, +Scimitar, +Falconry, -Swimming, -Locks and Keys
  perks: +Kin in Every Oasis, -Blood Feud
  powers: +Speaks with Djinn, -Iron Burns Him
  actions:
    cross the salt flats at midday: Needs Little Water | Never Lost, Camel Handling
    find the way after the sandstorm: Never Lost
    wait three days for the caravan: Patient as the Dunes | Needs Little Water
    spend a night on the snowy pass: Feels the Cold
    keep the sultan amused with a tale: Spellbinding Storyteller
    let the merchant's slur go: Quick to Take Offence | Patient as the Dunes
    bargain with the spirit of the well: Speaks with Djinn
    get the manacles off: Locks and Keys | Iron Burns Him
    count the riders on the far ridge: Far-Sighted
    calm the bolting camel: Camel Handling
    seek shelter with relatives: Kin in Every Oasis | Blood Feud
Steampunk inventor:
  mental: +Mad Genius, -Scatterbrained, -Must Know How It Works
  social: +Infectious Enthusiasm, -No Indoor Voice, -Oblivious to Hints
  physical: +Nimble Fingers, -Singed Eyebrows, -Knock-Kneed
  skills: +Clockwork, +Airship Handling, +Explosive Compounds, +Drafting, -Etiquette, -Budgeting
  perks: +Well-Stocked Workshop, -Laughed Out of the Royal Society
  actions:
    repair the automaton's heart: Clockwork, Nimble Fingers | Mad Genius, Well-Stocked Workshop
    bring the zeppelin down in a gale: Airship Handling
    get the banker excited about my design: Infectious Enthusiasm | Laughed Out of the Royal Society, Budgeting, Drafting
    whisper the plan to Ada during the opera: No Indoor Voice
    take tea with the countess: Etiquette | No Indoor Voice, Oblivious to Hints
    mix something to blast the wall: Explosive Compounds | Mad Genius, Well-Stocked Workshop
    invent a device to breathe underwater: Mad Genius | Well-Stocked Workshop, Clockwork, Drafting
    recall the combination: Scatterbrained
    realise that the butler wants us to leave: Oblivious to Hints | Etiquette
    present my findings to the scientists: Laughed Out of the Royal Society | Infectious Enthusiasm, Mad Genius, Scatterbrained
    run along the top of the train: Knock-Kneed
Retired boxer:
  mental: +Never Stays Down, -Punch-Drunk, -Short Fuse
  social: +Local Legend, +Gentle Giant, -Mumbles
  physical: +Fists Like Bricks, +Granite Chin, -Shot Knees, -Cauliflower Ears
  skills: +Ringcraft, +Coaching, +Pigeon Keeping, -Technology, -Spelling
  perks: +Runs the Gym, -In Hock to a Loan Shark
  actions:
    lay out the debt collector with one blow: Fists Like Bricks, Ringcraft | In Hock to a Loan Shark, Short Fuse
    soak up the beating: Granite Chin, Never Stays Down | Ringcraft
    run for the bus: Shot Knees
    remember the number plate: Punch-Drunk
    teach the girl to defend herself: Coaching, Ringcraft | Runs the Gym, Gentle Giant
    stay civil while the copper needles me: Short Fuse | Gentle Giant
    say a few words at the funeral: Mumbles | Local Legend, Gentle Giant
    get the CCTV off the laptop: Technology
    get the neighbourhood behind me: Local Legend | Mumbles, Runs the Gym
    write a letter to the council: Spelling | Punch-Drunk
    raise the bail money: In Hock to a Loan Shark | Local Legend, Runs the Gym
Elf ranger:
  mental: +Attuned to the Forest, +Long Memory, -Contempt for Mortals
  social: +Otherworldly Beauty, -Aloof
  physical: +Leaves No Footprints, +Hawk's Eyes, -Slender as a Reed, -Can't Hold Her Drink
  skills: +Longbow, +Tracking, +Healing Herbs, -Money, -Machinery
  perks: +Wolf Companion, -Outlawed by the Crown
  powers: +Talks to Trees, -Sickens Underground
  actions:
    split the hangman's rope at a hundred paces with an arrow: Longbow, Hawk's Eyes
    pick up the orcs' trail: Tracking | Hawk's Eyes, Wolf Companion, Attuned to the Forest
    press on through the mines: Sickens Underground
    match the dwarf mug for mug: Can't Hold Her Drink | Slender as a Reed
    shoulder the door open: Slender as a Reed
    make friends with the human villagers: Aloof, Contempt for Mortals | Otherworldly Beauty
    draw the venom from his wound: Healing Herbs
    ask the old oak what it saw: Talks to Trees | Attuned to the Forest
    steal up on the sentry: Leaves No Footprints
    work the drawbridge mechanism: Machinery | Slender as a Reed
    haggle for supplies: Money | Aloof, Contempt for Mortals
Con artist:
  mental: +Reads a Mark, +Thinks on Her Feet, -Can't Resist a Bet
  social: +Born Liar, +Instantly Likeable, -No Real Friends
  physical: +Light Fingers, -Faints at Blood, -Distinctive Birthmark
  skills: +Accents, +Forgery, +Wine Snobbery, -Honest Work, -Guns
  perks: +A Dozen Aliases, -Interpol File
  actions:
    pose as a Swiss heiress: Born Liar, Accents, A Dozen Aliases | Distinctive Birthmark, Instantly Likeable
    lift the keycard from his jacket: Light Fingers
    fake the provenance papers: Forgery
    work out what the dealer really wants: Reads a Mark
    walk away from the roulette table: Can't Resist a Bet
    dig the bullet out of Marco: Faints at Blood
    get through passport control: Interpol File, A Dozen Aliases | Distinctive Birthmark, Born Liar, Forgery
    come up with an excuse on the spot: Thinks on Her Feet, Born Liar
    find someone to take me in for the night: No Real Friends | Instantly Likeable
    name the vintage: Wine Snobbery
    fire a warning shot: Guns
Colony botanist:
  mental: +Meticulous Notes, +Endlessly Curious, -Indecisive, -Homesick
  social: +Peacemaker, -Painfully Shy
  physical: +Green Fingers, +Mountain Lungs, -Motion Sickness, -Short-Sighted
  skills: +Hydroponics, +Gene Splicing, +Rock Climbing, -Rover Driving, -Politics
  perks: +Keys to the Seed Vault, -Indentured to the Company
  actions:
    save the blighted wheat: Hydroponics, Green Fingers | Gene Splicing, Keys to the Seed Vault
    settle the row between the miners: Peacemaker | Painfully Shy, Politics
    address the whole colony: Painfully Shy | Politics
    take the crawler across the dunes at speed: Rover Driving | Motion Sickness
    scale the crater wall: Rock Climbing | Mountain Lungs
    engineer a strain that resists the mould: Gene Splicing | Hydroponics, Meticulous Notes, Green Fingers
    choose which dome to abandon: Indecisive
    keep working in the thin air: Mountain Lungs
    win votes on the council: Politics, Painfully Shy | Peacemaker
    see who is standing on the ridge: Short-Sighted
    keep my lunch down during re-entry: Motion Sickness
