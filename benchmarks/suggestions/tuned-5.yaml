# Model-labelled. After each action: the descriptors that plainly apply | those that are arguable.
Viking raider:
  mental: +Dauntless, +Good Sense of Direction, -Rash, -Superstitious
  social: +Boisterous, -Quarrelsome, -Vain
  physical: +Brawny, +Used to the Cold, -Half Blind
  skills: +Longships, +Spear and Shield, +Skaldic Poetry, -Farming, -Foreign Languages
  perks: +Jarl's Favour, -Outlawed at Home
  actions:
    steer through the fjord in the fog: Longships, Good Sense of Direction | Half Blind
    break down the monastery door: Brawny | Rash
    compose a verse for the dead king: Skaldic Poetry | Boisterous
    duel the berserker: Spear and Shield | Brawny, Dauntless, Half Blind, Rash
    understand what the monk is saying: Foreign Languages
    sleep out on the glacier: Used to the Cold | Dauntless
    enter the haunted barrow: Superstitious, Dauntless | Rash
    spot the sail on the horizon: Half Blind | Longships
    make peace between the two families: Quarrelsome | Jarl's Favour, Rash, Boisterous, Outlawed at Home
    wait quietly for the tide: Rash | Boisterous, Longships
Museum thief:
  mental: +Meticulous, +Cool-Headed, -Perfectionist to a Fault, -Thrill-Seeker
  social: +Sophisticated, -Secretive, -Bad at Teamwork
  physical: +Lithe, +Sensitive Fingertips, -Weak Ankle
  skills: +Security Systems, +Abseiling, +Art Appraisal, +French, -Fistfighting, -Cars
  perks: +Trusted Fence, -Interpol's Most Wanted
  actions:
    disable the motion sensors: Security Systems | Meticulous, Sensitive Fingertips, Cool-Headed
    lower myself from the skylight: Abseiling, Lithe | Weak Ankle, Thrill-Seeker
    check whether the painting is genuine: Art Appraisal | Meticulous
    crack the safe by touch: Sensitive Fingertips | Meticulous, Security Systems, Cool-Headed
    sell the necklace: Trusted Fence | Art Appraisal, Interpol's Most Wanted, Sophisticated
    punch the guard: Fistfighting
    drive the getaway van: Cars | Cool-Headed, Thrill-Seeker
    jump down from the wall: Weak Ankle, Lithe | Abseiling
    fit in at the embassy reception: Sophisticated | French, Secretive, Interpol's Most Wanted, Cool-Headed
    plan the route through the gallery: Meticulous | Perfectionist to a Fault, Security Systems
Apprentice wizard:
  mental: +Studious, +Imaginative, -Absentminded, -Lacks Confidence
  social: +Earnest, -Stutters, -Easily Bullied
  physical: +Young and Nimble, -Scrawny, -Sneezes at Dust
  skills: +Rune Lore, +Potion Brewing, +Cleaning, -Horse Riding, -Weapons
  perks: +Master's Library, -Penniless
  powers: +Fire Magic, +Levitation, -Spells Misfire
  actions:
    cast a fireball at the spider: Fire Magic, Spells Misfire
    decipher the runes over the arch: Rune Lore | Studious, Master's Library
    float up to the high window: Levitation | Spells Misfire, Young and Nimble
    persuade the archmage to listen: Stutters, Earnest | Lacks Confidence, Easily Bullied
    lift the fallen bookcase: Scrawny | Levitation
    ride to the city before dark: Horse Riding
    mix a healing potion: Potion Brewing | Studious, Absentminded
    remember the counter-charm: Absentminded | Studious, Rune Lore
    rent a room for the week: Penniless
    duck the swinging blade: Young and Nimble
Park ranger:
  mental: +Alert, +Practical, -Pessimistic, -Scared of Deep Water
  social: +Firm but Fair, -Loner
  physical: +Great Stamina, +Strong Climber, -Bee Allergy
  skills: +Search and Rescue, +Wildlife, +Orienteering, +Hunting Rifle, -Office Politics, -Smartphones
  perks: +Ranger's Badge, -Underfunded
  actions:
    hike up to the fire lookout by nightfall: Great Stamina | Orienteering, Strong Climber
    look for the lost hiker: Search and Rescue, Alert | Orienteering
    swim out to the capsized canoe: Scared of Deep Water | Great Stamina, Search and Rescue
    back away from the grizzly without provoking it: Wildlife | Alert, Practical
    order the campers to leave: Ranger's Badge, Firm but Fair | Loner
    scale the cliff to reach the ledge: Strong Climber | Great Stamina, Search and Rescue
    move the hive out of the cabin: Bee Allergy | Wildlife, Practical
    shoot the rabid coyote: Hunting Rifle | Wildlife
    find the old mine using the map: Orienteering | Search and Rescue, Alert
    socialise at the fundraiser: Loner | Office Politics, Underfunded, Pessimistic
Robot butler:
  mental: +Precise, +Flawless Memory, -Inflexible
  social: +Impeccable Manners, -Monotone, -Incapable of Lying
  physical: +Steel Body, +Never Sleeps, -Noisy Joints, -Top-Heavy
  skills: +Gourmet Cooking, +Accountancy, +Household Repairs, -Violence, -Music
  perks: +Keys to Every Room, -No Legal Rights
  actions:
    prepare a banquet for forty: Gourmet Cooking | Precise, Impeccable Manners, Never Sleeps
    creep along the corridor: Noisy Joints | Steel Body, Top-Heavy
    audit the late master's finances: Accountancy, Precise | Flawless Memory
    deceive the detective: Incapable of Lying | Monotone
    stand guard all night: Never Sleeps | Steel Body
    fix the boiler: Household Repairs | Precise
    sing the child to sleep: Music, Monotone
    keep my balance on the icy steps: Top-Heavy | Noisy Joints
    receive the duchess properly: Impeccable Manners | Monotone, Precise
    take the bullet for her: Steel Body
Defence lawyer:
  mental: +Sharp Mind, +Reads People, -Workaholic, -Cynical
  social: +Eloquent, +Intimidating, -Abrasive
  physical: +Tall, -Chain Smoker, -Bad Heart
  skills: +Criminal Law, +Cross-Examination, +Golf, -DIY, -Technology
  perks: +Wealthy, +Friends at the Courthouse, -Bad Reputation
  actions:
    sway the jury: Eloquent, Criminal Law | Reads People, Abrasive, Bad Reputation, Sharp Mind
    get the witness to contradict himself: Cross-Examination | Sharp Mind, Reads People, Intimidating, Eloquent
    tell if my client is guilty: Reads People | Cynical, Sharp Mind, Criminal Law
    run up the courthouse steps: Chain Smoker, Bad Heart
    post bail out of my own pocket: Wealthy | Criminal Law
    threaten the landlord with a lawsuit: Intimidating, Criminal Law | Abrasive, Eloquent
    recover the deleted emails: Technology
    call in a favour from the clerk: Friends at the Courthouse | Bad Reputation, Abrasive
    reach the box on the top shelf: Tall
    console the client's mother: Abrasive | Cynical, Eloquent, Reads People
Zombie survivor:
  mental: +Cautious, +Resourceful, -Nightmares, -Panics in the Dark
  social: +Natural Leader, -Too Trusting
  physical: +Fast Runner, +Strong Stomach, -Diabetic, -Injured Hand
  skills: +Scavenging, +Baseball Bat, +Carpentry, -Guns, -Medicine
  perks: +Fortified Farmhouse, -Little Brother to Protect
  actions:
    board up the windows: Carpentry, Injured Hand | Resourceful, Fortified Farmhouse
    outrun the horde: Fast Runner | Diabetic
    loot the pharmacy: Scavenging | Cautious, Resourceful, Medicine, Diabetic
    bash the zombie's skull in: Baseball Bat, Injured Hand | Strong Stomach
    go into the unlit basement: Panics in the Dark | Cautious
    rally the others to defend the gate: Natural Leader | Fortified Farmhouse
    judge whether the newcomer is safe: Too Trusting, Cautious
    clean the infected bite: Medicine | Strong Stomach, Injured Hand
    fire the revolver at the raider: Guns, Injured Hand
    eat the spoiled tins: Strong Stomach | Diabetic
Musketeer:
  mental: +Daring, +Quick-Witted, -Hot-Blooded, -Lovesick
  social: +Gallant, +Flamboyant, -Braggart
  physical: +Acrobatic, -Can't Hold His Wine
  skills: +Rapier, +Musket, +Equestrian, -Cards, -Subtlety
  perks: +King's Commission, -The Cardinal's Enmity, -Always in Debt
  actions:
    fence with three guards at once: Rapier | Daring, Acrobatic, Flamboyant, Hot-Blooded
    swing from the chandelier: Acrobatic, Daring | Flamboyant
    gallop to Calais: Equestrian
    woo the lady-in-waiting: Gallant | Flamboyant, Lovesick, Braggart, Quick-Witted
    ignore Rochefort's taunts: Hot-Blooded
    outdrink the Englishman: Can't Hold His Wine
    win a horse at piquet: Cards | Always in Debt, Daring
    pass unnoticed through the tavern: Flamboyant, Subtlety | Braggart, The Cardinal's Enmity
    demand entry in the king's name: King's Commission | The Cardinal's Enmity, Daring
    think of an excuse for being in her room: Quick-Witted | Subtlety
Deep-sea scientist:
  mental: +Inquisitive, +Rigorous, -Claustrophobia, -Stubborn
  social: +Good Teacher, -Impatient with Fools
  physical: +Holds Her Breath for Minutes, -Seasick, -Petite
  skills: +Marine Biology, +Scuba Diving, +Submersible Pilot, +Statistics, -Fundraising, -Combat
  perks: +University Backing, -Discredited Theory
  actions:
    identify the creature from its tooth: Marine Biology | Rigorous, Inquisitive
    swim through the flooded module: Scuba Diving, Holds Her Breath for Minutes | Claustrophobia, Petite
    manoeuvre the sub into the trench: Submersible Pilot | Claustrophobia
    crawl along the ballast pipe: Claustrophobia, Petite
    analyse the sonar data: Statistics, Rigorous | Marine Biology, Inquisitive
    convince the board to pay for another dive: Fundraising, Discredited Theory | University Backing, Impatient with Fools, Stubborn
    show the deckhand how to use the rebreather: Good Teacher, Scuba Diving | Impatient with Fools
    work on deck in a heavy swell: Seasick
    fight off the saboteur: Combat | Petite
    wrench the hatch open: Petite
Street urchin:
  mental: +Crafty, +Watchful, -Uneducated, -Hot Temper
  social: +Cute, -Filthy, -Foul Language
  physical: +Speedy, +Slippery, -Underweight
  skills: +Begging, +Picking Pockets, +Climbing Drainpipes, -Manners, -Counting
  perks: +Gang of Orphans, -Known to the Constables
  actions:
    beg a coin from the lady: Begging, Cute | Filthy, Manners, Underweight, Foul Language
    steal the gentleman's watch: Picking Pockets | Crafty, Speedy
    get away from the bobby: Speedy | Slippery, Known to the Constables, Crafty
    squirm out of his grip: Slippery | Underweight, Speedy
    climb to the attic window: Climbing Drainpipes | Underweight
    read the note in the wallet: Uneducated
    behave at the vicar's table: Manners, Foul Language, Filthy | Cute, Hot Temper, Uneducated
    trick the butcher into leaving his stall: Crafty | Cute
    keep lookout for the gang: Watchful | Gang of Orphans
    check that the fence has paid me right: Counting | Uneducated, Watchful, Crafty
