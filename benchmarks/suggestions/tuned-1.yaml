# Model-labelled. After each action: the descriptors that plainly apply | those that are arguable.
Dwarf smith:
  mental: +Stubborn as Granite, +Eye for Flaws, -Holds a Grudge, -Slow to Catch On
  social: +Honest Dealer, -Surly, -Distrusts Elves
  physical: +Barrel-Chested, +Iron Liver, -Stumpy Legs, -Sinks Like a Stone
  skills: +Blacksmithing, +Axe Fighting, +Stonework, -Horsemanship, -Courtly Manners
  perks: +Clan Elder's Nephew, -Exiled from the Deep Halls
  actions:
    hold the gate shut while the orcs ram it: Barrel-Chested | Stubborn as Granite
    swim across the moat: Sinks Like a Stone | Stumpy Legs
    reforge the broken sword: Blacksmithing | Eye for Flaws
    outrun the rolling boulder: Stumpy Legs
    drink the ogre under the table: Iron Liver | Stubborn as Granite
    ask the elven queen for safe passage: Distrusts Elves, Courtly Manners, Surly | Honest Dealer
    look for a weak spot in the castle wall: Eye for Flaws, Stonework
    cut down the goblin chief: Axe Fighting | Barrel-Chested
    gallop after the coach: Horsemanship | Stumpy Legs
    answer the sphinx's riddle: Slow to Catch On
    forgive the man who cheated him: Holds a Grudge | Surly, Stubborn as Granite
    get a fair price for the gems: Honest Dealer | Surly, Eye for Flaws
Noir detective:
  mental: +Never Forgets a Face, +Nose for a Lie, -Hits the Bottle, -Haunted by the War
  social: +Hard Stare, +Dry Wit, -Sucker for a Sob Story
  physical: +Can Take a Punch, -Smoker's Lungs
  skills: +Shadowing, +Revolvers, +Interrogation, +Breaking and Entering, -Paperwork, -Dancing
  perks: +Pal on the Force, +Knows Every Bartender, -Three Months Behind on Rent
  actions:
    follow the blonde through the station without being seen: Shadowing
    chase the kid up six flights of stairs: Smoker's Lungs
    make the bookie tell me who paid him: Interrogation, Hard Stare | Nose for a Lie
    work out if the widow is telling the truth: Nose for a Lie, Sucker for a Sob Story | Interrogation
    get a look at the police report: Pal on the Force | Paperwork
    bribe the hotel clerk: Three Months Behind on Rent
    stay on my feet while the goons work me over: Can Take a Punch
    shoot out the tyres: Revolvers | Hits the Bottle
    ask around the bars about Eddie: Knows Every Bartender | Hits the Bottle, Interrogation
    jimmy the office window: Breaking and Entering
    place the man in the photograph: Never Forgets a Face
    stay sober through the wake: Hits the Bottle
Starship engineer:
  mental: +Thinks in Diagrams, +Cool Under Pressure, -Can't Leave Well Alone
  social: +Crew's Favourite, -Babbles When Nervous, -Terrible Liar
  physical: +Fits Anywhere, +Steady Fingers, -Brittle Spacer Bones
  skills: +Reactor Maintenance, +Zero-G Work, +Jury-Rigging, +Drone Operation, -Firearms, -Xenobiology
  perks: +Union Card, -Wanted on Ceres
  powers: +Cybernetic Eye, -Glitchy Implant
  actions:
    stop the core from melting down: Reactor Maintenance, Cool Under Pressure | Jury-Rigging, Thinks in Diagrams, Steady Fingers
    crawl through the service ducts: Fits Anywhere
    tell customs there's nothing in the hold: Terrible Liar, Babbles When Nervous | Wanted on Ceres, Cool Under Pressure
    patch the hull from outside: Zero-G Work, Jury-Rigging | Steady Fingers, Cool Under Pressure
    return fire with the captain's pistol: Firearms | Steady Fingers, Cybernetic Eye, Cool Under Pressure
    figure out what the alien slime eats: Xenobiology | Thinks in Diagrams
    survive the high-g burn: Brittle Spacer Bones
    build a transmitter out of scrap: Jury-Rigging | Thinks in Diagrams, Steady Fingers
    send a drone to scout the wreck: Drone Operation | Cybernetic Eye
    talk the crew out of mutiny: Crew's Favourite, Babbles When Nervous | Cool Under Pressure, Union Card
    spot the sniper on the far gantry: Cybernetic Eye | Glitchy Implant
    cut the right wire on the bomb: Steady Fingers, Cool Under Pressure | Thinks in Diagrams, Jury-Rigging
Regency lady:
  mental: +Shrewd Judge of Character, +Voracious Reader, -Romantic Notions
  social: +Sparkling Conversation, +Impeccable Breeding, -Proud, -Speaks Her Mind
  physical: +Fine Eyes, -Delicate Constitution
  skills: +Pianoforte, +French and Italian, +Whist, +Riding Sidesaddle, -Housekeeping, -Arithmetic
  perks: +Aunt is a Duchess, -No Dowry, -Sister's Scandal
  actions:
    entertain the company with a sonata: Pianoforte
    walk three miles through the rain: Delicate Constitution
    take the measure of Mr Harcourt: Shrewd Judge of Character | Romantic Notions
    secure an invitation to Almack's: Aunt is a Duchess, Sister's Scandal | Impeccable Breeding, Sparkling Conversation
    apologise to the colonel: Proud | Speaks Her Mind, Impeccable Breeding
    win back the money at cards: Whist | Arithmetic, Shrewd Judge of Character
    translate the intercepted letter: French and Italian | Voracious Reader
    catch the viscount's eye at the ball: Fine Eyes | Sparkling Conversation, Impeccable Breeding, No Dowry, Romantic Notions
    go over the estate's accounts: Arithmetic | Housekeeping
    hold her tongue while Lady Catherine sneers: Speaks Her Mind, Proud | Impeccable Breeding
    jump the hedge on the grey mare: Riding Sidesaddle | Delicate Constitution
    charm the bishop at dinner: Sparkling Conversation | Impeccable Breeding, Speaks Her Mind, Fine Eyes
Wasteland scavenger:
  mental: +Always Has an Exit, +Sharp Ears, -Paranoid, -Never Learned Letters
  social: +Hard Bargainer, -Feral, -Stinks
  physical: +Wiry, +Rad-Resistant, -Missing Two Fingers
  skills: +Scrounging, +Crossbow, +Dirt Bikes, +Snares, -First Aid, -Old World Tech
  perks: +Loyal Mutt, -Marked by the Raiders
  actions:
    pick through the ruined supermarket for food: Scrounging
    trade the batteries for water: Hard Bargainer | Feral, Stinks, Paranoid
    cross the glowing crater: Rad-Resistant
    read the warning on the bunker door: Never Learned Letters | Old World Tech
    boot up the old terminal: Old World Tech | Never Learned Letters
    stitch up Mara's leg: First Aid, Missing Two Fingers
    lose the raiders on my motorcycle: Dirt Bikes | Marked by the Raiders, Always Has an Exit
    catch a rabbit for supper: Snares | Crossbow, Loyal Mutt, Scrounging
    listen for movement downstairs: Sharp Ears | Paranoid
    put a bolt in the lookout: Crossbow | Missing Two Fingers
    make a good impression on the town council: Feral, Stinks | Paranoid
    trust the stranger with the map: Paranoid
Teen superhero:
  mental: +Science Whiz, -Guilt Complex, -Always Late
  social: +Quips, -Awkward Around Girls, -Nobody Takes Him Seriously
  physical: +Lightning Reflexes, +Gymnast's Build, -Always Exhausted
  skills: +Photography, +Skateboarding, -Driving
  perks: +Billionaire Mentor, -Secret Identity, -Curfew
  powers: +Super Strength, +Sticks to Walls, +Danger Sense, -Weak to Loud Noises
  actions:
    lift the bus off the trapped woman: Super Strength
    dodge the hail of bullets: Lightning Reflexes, Danger Sense | Gymnast's Build
    ask Jenny to the prom: Awkward Around Girls | Quips
    go up the side of the skyscraper: Sticks to Walls | Gymnast's Build
    analyse the green goo: Science Whiz
    convince the commissioner to evacuate: Nobody Takes Him Seriously | Billionaire Mentor
    get the villain mad enough to slip up: Quips
    take the wheel of the runaway truck: Driving | Lightning Reflexes
    stay awake on the stakeout: Always Exhausted | Curfew
    get a clear picture of the handoff: Photography
    fight through the sonic blast: Weak to Loud Noises | Super Strength
    punch through the vault door: Super Strength
Village witch:
  mental: +Knows the Old Stories, +Unshockable, -Set in Her Ways
  social: +Terrifying Glare, +Good with Children, -Sharp Tongue
  physical: +Tough as Old Boots, -Rheumatism, -Half Deaf
  skills: +Herb Lore, +Midwifery, +Beekeeping, -Reading Maps, -City Ways
  perks: +Everyone Owes Her a Favour, -The Priest Hates Her
  powers: +Hexes, +Borrows Animals' Eyes, -Cannot Cross Running Water
  actions:
    brew something to bring the fever down: Herb Lore | Midwifery
    deliver the miller's twins: Midwifery | Unshockable, Good with Children, Herb Lore
    put a curse on the tax collector: Hexes
    climb the bell tower: Rheumatism
    overhear the soldiers in the yard: Half Deaf
    send the mob home with a look: Terrifying Glare | Sharp Tongue, Unshockable, Everyone Owes Her a Favour
    ford the stream: Cannot Cross Running Water | Rheumatism, Tough as Old Boots
    coax the frightened boy out of the cupboard: Good with Children | Sharp Tongue
    recall the legend of the barrow king: Knows the Old Stories
    find her way around the capital: City Ways, Reading Maps
    get the villagers to lend a cart: Everyone Owes Her a Favour | Sharp Tongue, Terrifying Glare
    ask for sanctuary at the church: The Priest Hates Her | Sharp Tongue
Cyberpunk fixer:
  mental: +Three Steps Ahead, -Stim Habit, -Greedy
  social: +Smooth Operator, +Unreadable, -Reputation for Double-Crossing
  physical: +Chrome Arm, -Soft Around the Middle
  skills: +Netrunning, +Corporate Law, +Forged IDs, +Street Slang, -Hand-to-Hand, -The Great Outdoors
  perks: +Black Market Contacts, +Offshore Account, -Owes the Yakuza
  actions:
    break through the corp's ICE: Netrunning
    find a buyer for the stolen chip: Black Market Contacts | Reputation for Double-Crossing, Street Slang, Smooth Operator
    bluff the exec into thinking we have a copy: Unreadable, Smooth Operator | Three Steps Ahead, Reputation for Double-Crossing
    fight off the bouncer: Hand-to-Hand | Chrome Arm, Soft Around the Middle
    rip the grate off the wall: Chrome Arm
    sprint for the last train: Soft Around the Middle
    find a loophole in the contract: Corporate Law | Three Steps Ahead
    make us some new passports: Forged IDs | Black Market Contacts
    pay off the cops: Offshore Account | Smooth Operator, Greedy
    get the gang to trust me: Reputation for Double-Crossing, Smooth Operator | Street Slang, Owes the Yakuza
    leave the money on the table: Greedy
    plan the heist: Three Steps Ahead
Pirate:
  mental: +Weather Eye, +Bold as Brass, -Superstitious, -Gold Fever
  social: +Roguish Grin, +Bellowing Voice, -Foul-Mouthed
  physical: +Sea Legs, -Peg Leg, -One Eye
  skills: +Cutlass, +Celestial Navigation, +Gunnery, +Shanties, -Swimming, -Letters
  perks: +Own Sloop, -Price on Her Head
  actions:
    ride out the hurricane: Weather Eye, Sea Legs | Own Sloop, Bold as Brass
    board the merchantman, blade in hand: Cutlass | Bold as Brass, Sea Legs, Peg Leg
    give them a broadside: Gunnery | Own Sloop, One Eye
    dive for the sunken chest: Swimming | Gold Fever, Peg Leg
    run across the rooftops of Port Royal: Peg Leg
    rally the crew: Bellowing Voice | Bold as Brass, Roguish Grin, Shanties
    flirt with the governor's daughter: Roguish Grin | Foul-Mouthed, Bold as Brass, Price on Her Head
    enter the cursed cave: Superstitious | Bold as Brass
    work out our position from the stars: Celestial Navigation | One Eye
    stroll past the redcoats unrecognised: Price on Her Head | Peg Leg, One Eye, Bold as Brass
    make out the flag on the horizon: One Eye | Weather Eye
    lead a song in the tavern: Shanties | Bellowing Voice
Occult professor:
  mental: +Encyclopaedic Knowledge, +Methodical, -Fragile Sanity, -Absent-Minded
  social: +Air of Authority, -Long-Winded, -Condescending
  physical: +Surprisingly Spry, -Blind Without Spectacles, -Weak Heart
  skills: +Dead Languages, +Library Use, +Archaeology, +Banishing Rites, -Fisticuffs, -Motorcars
  perks: +Tenure at Miskatonic, -Watched by the Cult
  actions:
    decipher the Sumerian tablet: Dead Languages | Archaeology, Encyclopaedic Knowledge, Methodical
    dig through the town archives: Library Use, Methodical | Encyclopaedic Knowledge
    look upon the thing in the well without going mad: Fragile Sanity | Weak Heart
    send the entity back where it came from: Banishing Rites | Fragile Sanity
    remember where I left the key: Absent-Minded
    sock the cultist on the jaw: Fisticuffs | Watched by the Cult
    drive the Packard down the cliff road: Motorcars | Blind Without Spectacles
    order the constable to stand aside: Air of Authority | Condescending, Tenure at Miskatonic
    date the pottery shards: Archaeology | Encyclopaedic Knowledge, Methodical
    flee across the marsh: Weak Heart, Surprisingly Spry
    win the fishermen's confidence: Condescending | Long-Winded, Air of Authority
    get into the university's restricted collection: Tenure at Miskatonic | Library Use, Air of Authority
Western drifter:
  mental: +Ice in His Veins, -Death Wish
  social: +Quiet Menace, -Man of Few Words
  physical: +Fastest Draw in the Territory, +Saddle-Hardened, -Old Bullet in the Hip
  skills: +Six-Shooter, +Reading Sign, +Roping, +Poker, -Book Learning, -Sweet Talk
  perks: +Friend of the Apache, +A Fine Horse, -Wanted Dead or Alive
  actions:
    face Dalton in the street at noon and draw: Fastest Draw in the Territory, Six-Shooter, Ice in His Veins | Death Wish
    follow the rustlers' trail into the canyon: Reading Sign | A Fine Horse
    lasso the runaway steer: Roping | A Fine Horse, Saddle-Hardened
    ride all night to reach the fort: Saddle-Hardened, A Fine Horse | Old Bullet in the Hip
    court the schoolmarm: Sweet Talk, Man of Few Words
    make the barkeep think twice about the shotgun: Quiet Menace | Ice in His Veins, Fastest Draw in the Territory
    leap onto the moving train: Old Bullet in the Hip | Death Wish, Ice in His Veins
    parley with the Apache scouts: Friend of the Apache | Man of Few Words, Sweet Talk
    go all in on a pair of twos: Poker, Ice in His Veins | Death Wish
    make sense of the land deed: Book Learning
    give a speech to the townsfolk: Man of Few Words | Sweet Talk
    walk into the sheriff's office: Wanted Dead or Alive | Ice in His Veins, Death Wish
Night nurse:
  mental: +Keeps Her Head, +Notices Small Things, -Worrier, -Burnt Out
  social: +Warm Bedside Manner, +No-Nonsense, -Can't Say No
  physical: +On Her Feet All Day, -Bad Back
  skills: +Emergency Medicine, +Pharmacology, +Tagalog, -Computers, -Self-Defence
  perks: +Hospital Keycard, +Huge Extended Family, -Student Loans
  actions:
    keep the stabbed man alive until the ambulance comes: Emergency Medicine, Keeps Her Head
    work out what was in the syringe: Pharmacology | Notices Small Things, Emergency Medicine
    drag him out of the burning car: Bad Back | Keeps Her Head
    calm the hysterical mother: Warm Bedside Manner | Keeps Her Head, No-Nonsense
    get into the morgue after hours: Hospital Keycard
    pull the deleted records off the server: Computers
    refuse the doctor's request: Can't Say No | No-Nonsense
    fend off the attacker in the car park: Self-Defence | Bad Back, Keeps Her Head
    see what's out of place in the room: Notices Small Things
    find a cousin with a spare room: Huge Extended Family
    get through a double shift: On Her Feet All Day, Burnt Out | Bad Back
    come up with five thousand in cash: Student Loans | Huge Extended Family
Ronin:
  mental: +Zen Calm, +Reads the Battlefield, -Bound by Honour
  social: +Dignified, -Stiff and Formal, -Shamed
  physical: +Whipcord Muscles, +Silent Tread, -Consumptive Cough
  skills: +Iaijutsu, +Calligraphy, +Tea Ceremony, +Mounted Archery, -Haggling, -Boats
  perks: +Ancestral Katana, -Masterless, -Empty Purse
  actions:
    duel the magistrate's champion: Iaijutsu, Ancestral Katana | Zen Calm, Whipcord Muscles
    creep across the nightingale floor: Silent Tread, Consumptive Cough
    prepare the village's defences: Reads the Battlefield
    lie to the border guards: Bound by Honour | Zen Calm, Stiff and Formal
    buy passage on the ferry: Empty Purse, Haggling | Boats
    write a poem for the abbot: Calligraphy | Zen Calm
    seek an audience with the daimyo: Masterless, Shamed, Dignified | Stiff and Formal, Tea Ceremony
    row through the rapids: Boats | Whipcord Muscles
    ignore the drunk's insults: Zen Calm | Bound by Honour, Dignified
    joke with the farmers: Stiff and Formal
    shoot the messenger from horseback: Mounted Archery
    stab the sleeping lord: Bound by Honour | Silent Tread, Ancestral Katana, Iaijutsu
Android:
  mental: +Perfect Recall, +Lightning Calculator, -Takes Things Literally
  social: +Unfailingly Polite, -Uncanny, -Doesn't Get Feelings
  physical: +Titanium Frame, +Needs No Air, -Weighs Half a Ton
  skills: +Six Million Languages, +Starship Piloting, -Art, -Deception
  perks: +Diplomatic Clearance, -Legally Property
  powers: +Interfaces with Machines, -Cannot Harm Humans, -Shorts Out in Water
  actions:
    plot a jump through the nebula: Lightning Calculator, Starship Piloting
    console the grieving ensign: Doesn't Get Feelings | Uncanny, Unfailingly Polite, Takes Things Literally
    cross the rotten footbridge: Weighs Half a Ton
    walk across the hull to the other airlock: Needs No Air | Titanium Frame
    pass as human at the checkpoint: Uncanny, Deception | Doesn't Get Feelings, Legally Property, Diplomatic Clearance
    greet the alien delegation in their own tongue: Six Million Languages, Unfailingly Polite | Diplomatic Clearance, Uncanny
    force the blast doors apart: Titanium Frame | Weighs Half a Ton
    knock out the guard: Cannot Harm Humans | Titanium Frame
    wade through the flooded deck: Shorts Out in Water | Needs No Air, Weighs Half a Ton
    take over the station's computer: Interfaces with Machines | Lightning Calculator
    repeat what the admiral said last year: Perfect Recall
    dock with the tumbling freighter: Starship Piloting | Lightning Calculator
Mouse knight:
  mental: +Lionhearted, -Naive, -Terrified of Owls
  social: +Inspiring, +Courteous, -Boastful
  physical: +Tiny, +Keen Whiskers, -Puny
  skills: +Needle Fencing, +Foraging, +Weather Lore, -Keeping Secrets, -Cooking
  perks: +Cloak of the Guard, -Sworn to Help Anyone Who Asks
  actions:
    slip under the pantry door: Tiny
    roll the apple up the hill: Puny
    stand my ground against the owl: Terrified of Owls, Lionhearted
    see through the rat's flattery: Naive | Boastful
    gather seeds for winter: Foraging
    raise the spirits of the patrol: Inspiring | Lionhearted, Cloak of the Guard
    feel my way along the dark burrow: Keen Whiskers | Tiny
    cross swords with the weasel: Needle Fencing | Lionhearted, Puny
    tell when the frost will come: Weather Lore | Keen Whiskers
    not let slip where the queen is hiding: Keeping Secrets | Boastful, Naive
    hide in the teapot: Tiny
    bake a pie for the feast: Cooking
Vampire socialite:
  mental: +Centuries of Experience, -Bored of Everything, -Out of Touch
  social: +Mesmerising, +Old Money Manners, -Cruel Streak
  physical: +Inhuman Grace, -Cold to the Touch
  skills: +Art History, +Blackmail, +Waltzing, -Smartphones, -Manual Labour
  perks: +Vast Fortune, +Devoted Servants, -Hunted by the Church
  powers: +Turns to Mist, +Sees in the Dark, -Burns in Sunlight, -Thirst for Blood
  actions:
    seduce the young curator: Mesmerising | Cold to the Touch, Old Money Manners, Thirst for Blood, Inhuman Grace
    tell whether the Vermeer is a fake: Art History | Centuries of Experience
    dash across the courtyard at noon: Burns in Sunlight | Inhuman Grace
    bandage the bleeding girl: Thirst for Blood
    outbid the Russian: Vast Fortune
    seep through the keyhole: Turns to Mist
    unlock the victim's phone: Smartphones | Out of Touch
    lean on the senator with the photographs: Blackmail | Cruel Streak, Mesmerising
    search the unlit crypt: Sees in the Dark
    dig up the coffin: Manual Labour
    dance with the ambassador: Waltzing, Inhuman Grace | Old Money Manners, Mesmerising, Cold to the Touch
    blend in with the students at the club: Out of Touch | Mesmerising, Old Money Manners, Cold to the Touch
