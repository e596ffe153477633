# Model-labelled. Sheets in everyday words, and actions that say what they are.
# After each action: the descriptors that plainly apply | those that are arguable.
Firefighter:
  mental: +Courageous, +Stays Calm, -Takes Stupid Risks, -Dyslexic
  social: +Dependable, -Bad at Expressing Feelings
  physical: +Very Fit, +Powerful Shoulders, -Smoke-Damaged Lungs
  skills: +Forced Entry, +CPR, +Ladders and Ropes, +Chilli Cook, -Politics, -Computers
  perks: +Local Hero, -Alimony Payments
  actions:
    go back into the burning school: Courageous | Stays Calm, Takes Stupid Risks, Smoke-Damaged Lungs
    break open the steel door: Forced Entry, Powerful Shoulders | Very Fit
    revive the drowned child: CPR | Stays Calm
    abseil down the lift shaft: Ladders and Ropes | Very Fit, Courageous, Powerful Shoulders
    read the chemical warning sheet: Dyslexic
    comfort my daughter: Bad at Expressing Feelings | Dependable, Stays Calm
    lobby the mayor for a new engine: Politics, Local Hero
    run up twenty floors: Very Fit, Smoke-Damaged Lungs
    access the building's computer: Computers | Dyslexic
    afford a lawyer: Alimony Payments
Gnome tinker:
  mental: +Ingenious, +Good with Numbers, -Distracted, -Overcomplicates Things
  social: +Cheery, -Talks Too Much, -Not Taken Seriously
  physical: +Dexterous, +Small, -Short Legs
  skills: +Gadgets, +Gemcutting, +Disarming Traps, +Crossbows, -Wrestling, -Herbs
  perks: +Guild Member, -Banned from the Palace
  actions:
    build a mechanical bird: Gadgets, Ingenious, Dexterous | Overcomplicates Things
    disarm the dart trap: Disarming Traps, Dexterous | Gadgets, Ingenious
    value the emerald: Gemcutting | Good with Numbers
    keep up with the running elves: Short Legs
    hide inside the barrel: Small | Talks Too Much
    command the guards to stop: Not Taken Seriously | Talks Too Much, Banned from the Palace
    calculate the catapult's range: Good with Numbers | Ingenious, Gadgets, Overcomplicates Things
    shoot the bat out of the air: Crossbows | Dexterous
    grapple the kobold: Wrestling | Small
    pick the right leaves for a salve: Herbs | Distracted
Jazz singer:
  mental: +Perceptive, +Streetwise, -Melancholic, -Opium Habit
  social: +Sultry, +Stage Presence, -Jealous
  physical: +Beautiful, -Weak Lungs, -High Heels
  skills: +Singing, +Dancing, +Lip Reading, +Derringer, -Driving, -Housework
  perks: +Mob Boss's Girl, -Blackmailed
  actions:
    sing to hold the room's attention: Singing, Stage Presence | Sultry, Beautiful, Weak Lungs
    seduce the district attorney: Sultry, Beautiful | Stage Presence
    make out what they are saying across the club: Lip Reading, Perceptive
    run down the alley: High Heels, Weak Lungs
    shoot the man in the doorway: Derringer
    drive the stolen Ford: Driving | High Heels
    find the speakeasy where Lou is hiding: Streetwise | Mob Boss's Girl
    notice the man following me: Perceptive | Streetwise
    stay off the pipe for a night: Opium Habit | Melancholic
    tango with the bodyguard: Dancing | Sultry, Beautiful, High Heels, Stage Presence
Martian colonist:
  mental: +Problem Solver, +Optimist, -Careless, -Fear of Heights
  social: +Jokes Under Pressure, -Argumentative
  physical: +Wiry, +Needs Little Sleep, -Radiation Sickness
  skills: +Geology, +Life Support Repair, +Rover Handling, +Mandarin, -Medicine, -Leadership
  perks: +Friend in Mission Control, -Disciplinary Record
  actions:
    repair the oxygen recycler: Life Support Repair | Problem Solver, Careless
    study the rock samples: Geology | Careless, Problem Solver
    climb the antenna mast: Fear of Heights, Wiry | Radiation Sickness
    race the rover ahead of the dust storm: Rover Handling | Careless
    talk to the Chinese station: Mandarin
    set Priya's broken wrist: Medicine | Careless
    take charge of the survivors: Leadership | Argumentative, Optimist, Disciplinary Record, Jokes Under Pressure
    work through the night: Needs Little Sleep, Radiation Sickness
    lighten the mood at dinner: Jokes Under Pressure | Optimist, Argumentative
    figure out why the readings are wrong: Problem Solver | Careless, Life Support Repair, Geology
Highwayman:
  mental: +Audacious, +Plans Ahead, -Sentimental, -Compulsive Gambler
  social: +Debonair, -Show-Off, -Easily Provoked
  physical: +Quick Hands, +Light Sleeper, -Limps
  skills: +Flintlocks, +Expert Rider, +Ambushes, +Forging Letters, -Swimming, -Scripture
  perks: +Friendly Landladies, -Reward for His Capture
  actions:
    lie in wait for the mail coach: Ambushes | Plans Ahead, Audacious
    shoot the lantern from the guard's hand: Flintlocks | Quick Hands, Show-Off
    jump the toll gate on Bess: Expert Rider | Audacious, Show-Off
    charm the lady out of her pearls: Debonair | Audacious, Show-Off, Sentimental
    fake a pardon: Forging Letters
    flee on foot across the heath: Limps
    swim the Thames: Swimming | Limps
    leave the dice table while I am ahead: Compulsive Gambler
    slip past the Bow Street Runners: Reward for His Capture | Limps, Audacious, Ambushes
    palm the gaoler's key: Quick Hands | Audacious
Shaman:
  mental: +Wise, +Deep Concentration, -Cryptic, -Distrusts Machines
  social: +Respected Elder, +Soothing, -Stern
  physical: +Endures Hunger, -Blind, -Brittle Bones
  skills: +Medicinal Plants, +Tribal History, +Drumming, +Fishing, -Money, -Fighting
  perks: +The Tribe's Support, -Rival Shaman
  powers: +Spirit Walking, +Visions of the Future, -Trances Leave Him Helpless
  actions:
    speak with the ancestors' spirits: Spirit Walking | Tribal History, Deep Concentration, Trances Leave Him Helpless, Drumming, Wise
    foresee where the raiders will strike: Visions of the Future | Trances Leave Him Helpless, Wise, Deep Concentration
    cure the hunter's fever: Medicinal Plants | Soothing, Wise
    search the riverbank for the amulet: Blind
    calm the grieving mother: Soothing | Respected Elder, Wise, Stern
    persuade the council to move the camp: Respected Elder | The Tribe's Support, Rival Shaman, Cryptic, Wise, Stern, Soothing
    start the outboard motor: Distrusts Machines | Blind
    fend off the wolf: Fighting, Blind | Brittle Bones
    fast for six days on the mountain: Endures Hunger | Deep Concentration
    remember how the old feud began: Tribal History | Wise
Corporate spy:
  mental: +Calculating, +Eye for Detail, -Arrogant, -Burned Out
  social: +Convincing Liar, +Good at Networking, -No Empathy
  physical: +Average Looks, +Runs Daily, -Migraines
  skills: +Social Engineering, +Data Theft, +Finance, +Japanese, -Guns, -Roughing It
  perks: +Expense Account, +Fake Identities, -Double Agent
  actions:
    pose as an auditor: Convincing Liar, Social Engineering, Fake Identities | Finance, Average Looks
    copy the files from the CEO's laptop: Data Theft
    spot the fraud in the accounts: Finance, Eye for Detail | Calculating
    work the room at the conference: Good at Networking | Social Engineering, Arrogant, No Empathy, Convincing Liar
    outrun security: Runs Daily
    reassure the frightened secretary: No Empathy | Convincing Liar, Social Engineering, Arrogant
    hire a helicopter: Expense Account
    survive two days in the jungle: Roughing It | Runs Daily, Burned Out
    admit that I was wrong: Arrogant
    return fire: Guns
Gladiator:
  mental: +Fights Smart, +Unbreakable Will, -Vengeful, -Can't Read
  social: +Crowd Favourite, -Sullen
  physical: +Powerful, +High Pain Tolerance, -Bad Shoulder
  skills: +Net and Trident, +Wrestling, +Stitching Wounds, -Diplomacy, -Sailing
  perks: +Wealthy Admirer, -Slave
  actions:
    spear the lion: Net and Trident | Powerful, Fights Smart, Bad Shoulder
    throw the champion to the sand: Wrestling, Powerful | Bad Shoulder, Fights Smart
    endure the flogging: High Pain Tolerance, Unbreakable Will
    snap my chains: Powerful, Bad Shoulder
    sew up Crixus's side: Stitching Wounds
    appeal to the crowd for mercy: Crowd Favourite | Sullen, Diplomacy
    negotiate with the pirates: Diplomacy, Sullen | Slave
    read the senator's letter: Can't Read
    spare the man who killed my wife: Vengeful | Unbreakable Will
    demand an audience with the consul: Slave | Wealthy Admirer, Crowd Favourite, Diplomacy, Sullen
Teen witch:
  mental: +Clever, +Strong Intuition, -Impulsive, -Afraid of Spiders
  social: +Kind, -Unpopular, -Terrible at Lying
  physical: +Quick, -Short-Sighted, -Hates Exercise
  skills: +Latin, +Baking, +Cycling, +Babysitting, -Maths, -Sports
  perks: +Grandmother's Spellbook, +Talking Cat, -Grounded
  powers: +Charms and Jinxes, +Broomstick Flight, -Magic Fails When Upset
  actions:
    hex the school bully: Charms and Jinxes | Grandmother's Spellbook, Magic Fails When Upset, Impulsive
    fly over the town: Broomstick Flight | Short-Sighted, Magic Fails When Upset
    fib to Mum about where I was: Terrible at Lying | Grounded, Clever
    reach into the cobwebbed hole: Afraid of Spiders
    translate the incantation: Latin | Clever, Grandmother's Spellbook
    pass the algebra test: Maths | Clever
    get invited to the party: Unpopular | Kind, Grounded
    pedal home before sunset: Cycling | Quick, Hates Exercise, Sports
    sense that the new teacher is hiding something: Strong Intuition | Clever
    get the toddler to stop screaming: Babysitting | Kind, Talking Cat
Arctic explorer:
  mental: +Persistent, +Methodical, -Obsessed with the Pole, -Indecisive in a Crisis
  social: +Inspires Loyalty, -Pompous
  physical: +Resistant to Cold, +Iron Constitution, -Frostbitten Fingers, -Snow-Blind
  skills: +Dog Sledding, +Navigation, +Ice Climbing, +Photography, -Cooking, -Native Languages
  perks: +Royal Patron, -Expedition Debts
  actions:
    drive the dogs across the pack ice: Dog Sledding | Resistant to Cold, Persistent, Snow-Blind
    take a bearing on the pole: Navigation | Methodical, Snow-Blind
    get out of the crevasse: Ice Climbing | Frostbitten Fingers, Persistent
    last out the blizzard: Resistant to Cold, Iron Constitution | Persistent
    tie the sledge back together: Frostbitten Fingers | Dog Sledding, Methodical
    rally the exhausted men: Inspires Loyalty | Pompous, Persistent
    ask the Inuit hunters the way: Native Languages | Pompous, Navigation
    decide whether to turn back: Indecisive in a Crisis, Obsessed with the Pole | Methodical, Persistent
    spot the depot flag: Snow-Blind | Navigation
    raise funds for another attempt: Royal Patron, Expedition Debts | Inspires Loyalty, Pompous, Persistent
