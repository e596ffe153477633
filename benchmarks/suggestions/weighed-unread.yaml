# Model-labelled, apart from the vocabulary and examples. Neither was written with these in sight.
# After each action: the descriptors that plainly apply | those that are arguable.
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
