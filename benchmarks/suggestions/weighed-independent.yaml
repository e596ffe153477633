# Model-labelled. After each action: the descriptors that plainly apply | those that are arguable.
Disgraced paladin:
  mental: +Iron Will, +Devout, -Guilt-Ridden
  social: +Commanding Voice, -Terrible Liar, -Self-Righteous
  physical: +Strong, -Bad Knee
  skills: +Longsword, +Riding, +Heraldry, -Stealth
  perks: +Grandfather's Tower Shield, -Known Oathbreaker
  powers: +Lay on Hands
  actions:
    heave the fallen beam off Tamsin: Strong | Bad Knee
    tell the sergeant we're only wool merchants: Terrible Liar | Known Oathbreaker
    creep past the sleeping wyvern: Stealth | Bad Knee
    duel Ser Aldric on the bridge: Longsword | Strong, Grandfather's Tower Shield, Bad Knee
    rally the militia before they break and run: Commanding Voice | Known Oathbreaker
    whose banner is that on the ridge?: Heraldry
    close the boy's wound before he bleeds out: Lay on Hands | Devout
    block the arrows while the others get inside: Grandfather's Tower Shield | Strong
    jump down from the hayloft and run: Bad Knee
    convince the duchess she can trust my word: Known Oathbreaker | Commanding Voice, Self-Righteous
    shut the demon's whispers out of my head: Iron Will | Devout, Guilt-Ridden
    pray for guidance at the ruined shrine: Devout | Guilt-Ridden, Known Oathbreaker
    spur Bramble over the barricade: Riding
    face the widow of the man I abandoned: Guilt-Ridden | Known Oathbreaker, Iron Will
Lounge singer turned informant:
  mental: +Good Memory, +Reads People, -Jealous, -Compulsive Gambler
  social: +Seductive, +Poker Face, -Sharp Tongue
  physical: +Graceful, -Frail
  skills: +Singing, +Eavesdropping, -Driving
  perks: +Derringer in the Garter, +Friend at the Tribune, -In Debt to the Mob
  actions:
    bring the house down with the closing number: Singing | Seductive, Graceful
    listen in on Moretti's booth: Eavesdropping
    flirt with the alderman until he invites me upstairs: Seductive | Reads People
    take the Packard and lose them on the docks: Driving
    ask Big Sal for one more week: In Debt to the Mob | Seductive, Poker Face, Sharp Tongue
    recall the plate number from last night: Good Memory
    shoot Vince before he reaches the phone: Derringer in the Garter
    walk away from the roulette table while I'm ahead: Compulsive Gambler
    is Eddie hiding something from me?: Reads People | Jealous
    shove the jammed cellar door open: Frail
    show nothing when they bring out the photographs: Poker Face
    get the story on tomorrow's front page: Friend at the Tribune
    stay civil while Lola hangs all over my man: Jealous, Sharp Tongue | Poker Face
    tango with the consul: Graceful | Seductive
Salvage ship engineer:
  mental: +Resourceful, +Calm Under Pressure, -Claustrophobic
  social: +Loyal, -Blunt, -Problem with Authority
  physical: +Cybernetic Arm, +Born in Zero-G, -Brittle Bones
  skills: +Starship Repair, +Hacking, +Demolitions, -Marksmanship
  perks: +Scout Drone, -Wanted by the Hegemony
  actions:
    get the jump drive back online: Starship Repair | Resourceful, Calm Under Pressure
    crawl through the coolant duct to the bridge: Claustrophobic
    pry the airlock open by hand: Cybernetic Arm | Brittle Bones
    pull the cargo manifest from their locked terminal: Hacking
    return fire at the boarders: Marksmanship | Calm Under Pressure, Cybernetic Arm
    send Pip ahead to check the corridor: Scout Drone
    pass the ID scan at Hegemony customs: Wanted by the Hegemony | Hacking, Calm Under Pressure
    set charges on the docking clamp: Demolitions | Starship Repair
    kick off the hull and drift to the wreck: Born in Zero-G | Calm Under Pressure
    politely ask the commodore to reconsider his order: Blunt, Problem with Authority
    rig an air scrubber from socks and tape: Resourceful, Starship Repair | Calm Under Pressure
    endure the nine-g burn: Brittle Bones | Born in Zero-G
    refuse to sell out Captain Oyelaran: Loyal | Problem with Authority, Calm Under Pressure
    defuse the mine with ten seconds left: Demolitions, Calm Under Pressure | Resourceful
Widowed rancher:
  mental: +Patient, +Weather Sense, -Illiterate, -Hot-Tempered
  social: +Well Respected, -Too Proud to Beg
  physical: +Tough as Old Boots, +Sharp Eyes, -Hard of Hearing
  skills: +Rifle, +Roping, +Tracking, +Animal Doctoring
  perks: +Faithful Cattle Dog, -Broke
  actions:
    pick off the lookout from the bluff: Rifle | Sharp Eyes, Patient
    follow the rustlers' trail up the wash: Tracking | Sharp Eyes, Faithful Cattle Dog
    go over the railroad's contract before signing: Illiterate
    lasso the calf out of the river: Roping
    help the mare through a breech birth: Animal Doctoring | Patient
    catch what the deputies are whispering: Hard of Hearing
    let Harlan's insult slide: Hot-Tempered | Patient, Too Proud to Beg
    outbid Colby at the stock auction: Broke
    get the town meeting behind me: Well Respected
    will the storm hit before we make the pass?: Weather Sense
    keep walking with a bullet in my side: Tough as Old Boots
    whistle for Blue to turn the herd: Faithful Cattle Dog
    plead with the banker not to foreclose: Too Proud to Beg, Broke | Well Respected, Hot-Tempered
    make out who's riding in on the horizon: Sharp Eyes
Night shift nurse in a haunted hospital:
  mental: +Observant, +Strong Stomach, -Afraid of the Dark, -Insomniac
  social: +Reassuring, -Pushover
  physical: +Steady Hands, -Asthma
  skills: +Emergency Medicine, +Pharmacology, -Fighting
  perks: +Master Keycard, +Abuela's Rosary
  powers: +Sees Dead People
  actions:
    stitch up Marcus's arm: Emergency Medicine, Steady Hands | Strong Stomach
    go down to the unlit basement alone: Afraid of the Dark
    sprint up the stairwell away from the thing: Asthma
    talk Mrs Pruitt down from her panic: Reassuring
    work out what was in the syringe: Pharmacology | Observant, Emergency Medicine
    let myself into the sealed east wing: Master Keycard
    ask the ghost in 412 how she died: Sees Dead People | Reassuring
    dig through the rotting corpse for the ring: Strong Stomach | Steady Hands
    tell Dr Voss no for once: Pushover
    swing the IV pole at the orderly: Fighting
    get some sleep before my next shift: Insomniac | Afraid of the Dark
    check whether anything in the room has moved: Observant
    hold up the crucifix and say a Hail Mary: Abuela's Rosary
    restart the guard's heart: Emergency Medicine | Pharmacology, Steady Hands
Scholarship kid at boarding school:
  mental: +Math Whiz, +Bookworm, -Overthinks Everything
  social: +Teacher's Pet, +Funny, -Shy, -Stage Fright
  physical: +Fast Runner, -Clumsy, -Nearsighted
  skills: +Chess, +Drawing, +Forging Signatures
  perks: +Roommate Knows All the Gossip, -No Pocket Money
  actions:
    ace the calculus midterm: Math Whiz | Bookworm, Overthinks Everything
    ask Priya to the winter formal: Shy | Overthinks Everything, Funny
    give my speech at assembly: Stage Fright, Shy | Funny
    get an extension from Mr Okafor: Teacher's Pet | Shy
    fake a permission slip from Mum: Forging Signatures | Drawing
    race back to the dorm before the bell: Fast Runner | Clumsy
    carry the full punch bowl across the hall: Clumsy
    find the founder's story in the library: Bookworm
    sketch the man I saw by the boathouse: Drawing | Nearsighted
    read the notice across the quad without my glasses: Nearsighted
    ask Bex who Tristan is secretly dating: Roommate Knows All the Gossip
    checkmate the head boy: Chess | Math Whiz, Overthinks Everything
    crack a joke so the bullies back off: Funny | Shy
    pay my share of the pizza: No Pocket Money
Roman legion veteran:
  mental: +Tactician, +Disciplined, -Superstitious
  social: +Intimidating, -Coarse Manners
  physical: +Tireless, -One Eye, -Seasick
  skills: +Gladius, +Field Engineering, +Speaks Gaulish, +Dice Games, -Politics
  perks: +Old Comrades of the Tenth
  actions:
    march through the night to reach Lugdunum: Tireless | Disciplined
    plan an ambush at the ford: Tactician | Field Engineering
    stab the assassin as he lunges: Gladius | One Eye
    scare the tax collector off the farm: Intimidating | Coarse Manners
    make a good impression at the senator's banquet: Coarse Manners | Politics
    keep my dinner down on the crossing to Britannia: Seasick
    throw a bridge over the gorge: Field Engineering
    parley with the Aedui chief in his own tongue: Speaks Gaulish | Politics, Coarse Manners
    enter the grove despite the bad omens: Superstitious | Disciplined
    win my pay back from Rufus: Dice Games
    spot the slinger off to my left: One Eye
    drum up votes for Lucius's election: Politics | Old Comrades of the Tenth, Intimidating
    call in a favour from my former centurion: Old Comrades of the Tenth
    fight off the pirates on the heaving deck: Gladius, Seasick | One Eye
Rookie electric superhero:
  mental: +Quick Thinker, -Reckless, -Easily Distracted
  social: +Wisecracking, +Good with Kids, -Bad at Excuses
  physical: +Fast Reflexes, -Scrawny
  skills: +Parkour, +Electronics
  perks: +Sister Is a Cop, -Branded a Menace by the Press
  powers: +Lightning Bolts, +Magnetism, -Shorts Out When Wet
  actions:
    zap the robot before it reaches the bus: Lightning Bolts | Fast Reflexes
    chase Magpie over the rooftops: Parkour | Fast Reflexes, Reckless
    yank the guns out of their hands from here: Magnetism
    explain to my boss why I vanished again: Bad at Excuses | Quick Thinker
    blast Riptide in the pouring rain: Lightning Bolts, Shorts Out When Wet
    dodge the thrown taxi: Fast Reflexes | Parkour
    coax the little girl out from under the bed: Good with Kids | Wisecracking
    rewire the bomb's timer: Electronics | Quick Thinker
    get Dani to run the plates for me: Sister Is a Cop
    persuade the crowd I'm here to help: Branded a Menace by the Press | Wisecracking
    carry the unconscious firefighter downstairs: Scrawny
    keep watching the warehouse door for six hours: Easily Distracted | Reckless
    taunt Goliath so he comes after me: Wisecracking | Reckless, Quick Thinker
    hold back and wait for backup: Reckless
Village tea shop sleuth:
  mental: +Crossword Fiend, +Eye for Detail, -Forgetful
  social: +Everyone Confides in Her, +Seems Harmless, -Can't Keep a Secret
  physical: -Arthritis, +Keen Nose
  skills: +Baking, +Gardening, +Local History, -Computers
  perks: +Nephew Is the Constable, -Feud with the Vicar's Wife
  actions:
    make a prize Victoria sponge for the fete: Baking | Eye for Detail
    get Maureen talking about her husband's will: Everyone Confides in Her | Seems Harmless
    sniff the colonel's teacup: Keen Nose
    climb over the allotment fence: Arthritis
    find the deleted emails on Nigel's laptop: Computers
    identify the purple flowers by the body: Gardening | Eye for Detail
    solve the anagram in the dead man's note: Crossword Fiend | Eye for Detail
    play the lost old dear when the butler catches me: Seems Harmless | Forgetful
    remember where I put the spare key: Forgetful
    wheedle the autopsy report out of Colin at the station: Nephew Is the Constable | Everyone Confides in Her, Seems Harmless
    get through bridge night without mentioning the affair: Can't Keep a Secret
    who owned the mill before the war?: Local History | Forgetful
    ask at the vicarage to borrow the parish register: Feud with the Vicar's Wife | Seems Harmless, Local History
    compare the two photographs for differences: Eye for Detail
Wasteland courier:
  mental: +Sense of Direction, +Always Alert, -Paranoid
  social: +Haggler, -Disfigured
  physical: +Wiry and Quick, +Can Eat Anything, -Radiation Cough
  skills: +Motorcycles, +Scavenging, +Crossbow, -First Aid, -Swimming
  perks: +Gas Mask, -Bounty on My Head
  actions:
    gun the bike over the collapsed overpass: Motorcycles
    search the gutted pharmacy for anything useful: Scavenging
    trade two batteries for a full tank: Haggler | Disfigured
    stay silent under the truck as the raiders pass: Radiation Cough | Always Alert
    put a bolt in the sentry: Crossbow
    bandage Juno's leg: First Aid
    find my way back in the dust storm: Sense of Direction | Gas Mask
    walk through the yellow fog: Gas Mask | Radiation Cough
    wolf down the forty-year-old dog food: Can Eat Anything
    get through Tollgate without being recognised: Bounty on My Head, Disfigured | Always Alert
    trust the stranger to take first watch: Paranoid
    dive into the reservoir after the package: Swimming | Radiation Cough
    notice the ambush in time: Always Alert | Paranoid
    duck under his swing and slip through the fence: Wiry and Quick | Always Alert
Swamp witch's apprentice:
  mental: +Curious, +Cunning, -Impatient
  social: +Way with Animals, -Creepy, -Feared by the Villagers
  physical: +Light-Footed, -Weak Arms
  skills: +Herbalism, +Boating, -Handling Money
  powers: +Curses, +Scrying, +Borrowed Faces, -Burned by Iron
  actions:
    brew something to break the baby's fever: Herbalism
    hex the bailiff so his teeth fall out: Curses | Creepy
    look for Mother Sedge in the water bowl: Scrying | Curious
    calm the alligator: Way with Animals
    make myself look like the miller's wife: Borrowed Faces | Cunning
    ask for a bed at the village inn: Feared by the Villagers, Creepy | Handling Money
    pull the manacles off Wren with my bare hands: Burned by Iron, Weak Arms
    pole the skiff through the flooded cypresses: Boating | Weak Arms
    tiptoe across the creaky loft: Light-Footed
    trick the bog spirit into saying its name: Cunning
    check the pedlar gave me the right change: Handling Money | Cunning
    sit still until moonrise like she told me: Impatient | Curious
    haul Tobin out of the mud: Weak Arms
    gather nightshade along the bank: Herbalism
Cold War embassy spy:
  mental: +Photographic Memory, +Suspicious Mind, -Drinks Too Much
  social: +Smooth Liar, +Old School Tie, -Arrogant
  physical: +Forgettable Face, -Out of Shape, -Fear of Heights
  skills: +Cryptography, +Lockpicking, +Fluent Russian, -Hand-to-Hand Combat
  perks: +Diplomatic Immunity
  actions:
    decode the message from the dead drop: Cryptography | Fluent Russian
    memorise the submarine plans in one glance: Photographic Memory
    tell the Stasi officer I'm visiting my aunt: Smooth Liar | Forgettable Face
    edge along the sixth floor ledge: Fear of Heights | Out of Shape
    open Volkov's desk drawer with a hairpin: Lockpicking
    melt into the crowd at Alexanderplatz: Forgettable Face
    run for the last tram: Out of Shape
    wrestle the knife away from the courier: Hand-to-Hand Combat | Out of Shape
    stick to water at the reception: Drinks Too Much
    pass myself off as a Moscow inspector: Fluent Russian, Smooth Liar | Forgettable Face, Arrogant
    demand the police release me at once: Diplomatic Immunity | Arrogant
    get a word with the minister at his club: Old School Tie | Arrogant
    admit I was wrong and apologise to Greta: Arrogant
    does the defector's story add up?: Suspicious Mind | Photographic Memory, Smooth Liar
Pirate quartermaster:
  mental: +Head for Figures, +Fearless, -Greedy
  social: +Loved by the Crew, +Tall Tales, -Foul-Mouthed
  physical: +Hollow Leg for Rum, -Missing Hand
  skills: +Cutlass, +Navigation, +Gunnery, -Etiquette
  perks: +Trained Parrot, -Pirate's Brand
  actions:
    plot a course through the shoals by the stars: Navigation | Head for Figures
    fire a broadside at the frigate's mast: Gunnery
    talk the lads out of mutiny: Loved by the Crew | Tall Tales, Fearless
    climb the rigging in the gale: Missing Hand | Fearless
    leave the cursed gold where it lies: Greedy
    slash my way to the quarterdeck: Cutlass | Fearless, Missing Hand
    take tea with the governor's wife: Etiquette, Foul-Mouthed | Pirate's Brand
    outdrink the Dutch captain: Hollow Leg for Rum
    check the ledger for who's been skimming: Head for Figures | Greedy
    have Admiral fly over and fetch the keys: Trained Parrot
    entertain the tavern with how I killed the kraken: Tall Tales | Foul-Mouthed
    pose as an honest sailor when the marines search us: Pirate's Brand | Tall Tales, Missing Hand
    stand my ground as the drowned men climb aboard: Fearless | Cutlass
    tie off the line before it slips: Missing Hand
Vampire paralegal:
  mental: +Meticulous, -Stuck in the 1920s, -Bloodlust
  social: +Charming, -Unsettling to Animals
  physical: +Inhuman Strength, +Night Vision
  skills: +Contract Law, +Piano, +Research
  perks: +Old Money
  powers: +Mesmerising Gaze, +Mist Form, -Sunlight Burns, -Needs an Invitation
  actions:
    find a loophole in the prince's agreement: Contract Law, Meticulous | Research
    make the doorman forget he saw me: Mesmerising Gaze
    dash across the car park at noon: Sunlight Burns
    rip the door off the van: Inhuman Strength
    keep control when Nina cuts her finger: Bloodlust
    seep under the vault door: Mist Form | Needs an Invitation
    order an Uber on this wretched telephone: Stuck in the 1920s
    get past the hunter's rottweilers quietly: Unsettling to Animals | Mist Form
    dig through county records for the original deed: Research | Meticulous, Contract Law
    bribe the coroner: Old Money | Charming
    follow Daniel into his house: Needs an Invitation
    play some Gershwin to win over the salon: Piano, Charming | Stuck in the 1920s
    see what's moving in the pitch black tunnel: Night Vision
    sweet-talk the judge's clerk: Charming | Mesmerising Gaze
