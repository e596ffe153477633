# Model-labelled. After each action: the descriptors that plainly apply | those that are arguable.
Lighthouse keeper:
  mental: +Vigilant, +Self-Reliant, -Melancholy, -Forgetful
  social: +Plain-Spoken, -Reclusive
  physical: +Weather-Beaten, +Strong Arms, -Arthritic Knees
  skills: +Rowing, +Lamp Mechanics, +Fishing, -Dancing, -Bargaining
  perks: +Respected by Sailors, -Meagre Wages
  actions:
    row out to the wreck in the storm: Rowing, Strong Arms | Weather-Beaten
    climb the tower stairs in a hurry: Arthritic Knees
    fix the rotating gear: Lamp Mechanics | Self-Reliant
    scan the sea for survivors: Vigilant
    remember the name of the ship: Forgetful
    haggle with the chandler over oil: Bargaining | Meagre Wages, Plain-Spoken, Reclusive
    haul the man out of the surf: Strong Arms | Weather-Beaten
    make conversation at the harvest supper: Reclusive | Melancholy, Plain-Spoken
    endure a night on the freezing rocks: Weather-Beaten | Self-Reliant, Arthritic Knees
    ask the fishing fleet for help: Respected by Sailors | Reclusive, Plain-Spoken
Halfling burglar:
  mental: +Sharp-Eyed, +Resourceful, -Greedy, -Timid
  social: +Disarming Smile, -Compulsive Fibber
  physical: +Tiny, +Sure-Footed, -Feeble
  skills: +Sneaking, +Opening Locks, +Slingshot, +Baking, -Swimming, -Magic Lore
  perks: +Cousins Everywhere, -Banned from the Capital
  actions:
    sneak past the dozing troll: Sneaking, Tiny | Sure-Footed, Timid
    pick the lock on the treasury: Opening Locks | Resourceful
    drag the chest to the door: Feeble | Tiny, Greedy
    search the study for a hidden drawer: Sharp-Eyed
    swim the underground river: Swimming | Feeble
    knock the lantern out with a stone: Slingshot | Sharp-Eyed
    resist taking the cursed ruby: Greedy
    charm the cook into giving me a job: Disarming Smile | Baking, Compulsive Fibber
    cross the narrow beam: Sure-Footed | Tiny, Timid
    identify the enchantment on the ring: Magic Lore | Sharp-Eyed
Combat medic:
  mental: +Calm Under Fire, +Decisive, -Survivor's Guilt
  social: +Reassuring, -Insubordinate, -Dark Humour
  physical: +Great Endurance, +Steady Hands, -Partially Deaf
  skills: +Trauma Surgery, +Rifles, +Map Reading, +Pashto, -Electronics, -Lying
  perks: +Decorated Veteran, -Gambling Debts
  actions:
    operate on the wounded sergeant: Trauma Surgery, Steady Hands | Calm Under Fire, Decisive
    shoot the sniper on the roof: Rifles, Steady Hands | Calm Under Fire
    carry the stretcher ten miles: Great Endurance
    listen for the helicopter: Partially Deaf
    repair the field radio: Electronics | Steady Hands
    comfort the dying boy: Reassuring | Survivor's Guilt, Dark Humour
    lie to the captain about the morphine: Lying | Insubordinate
    navigate back to base: Map Reading
    talk to the village elder in his language: Pashto | Reassuring
    keep my head during the shelling: Calm Under Fire | Survivor's Guilt, Decisive
Necromancer:
  mental: +Brilliant, +Strong-Willed, -Morbid, -Arrogant
  social: +Sinister, -Creepy, -Tactless
  physical: +Feels No Pain, -Sickly, -Slow
  skills: +Anatomy, +Ancient Scripts, +Alchemy, -Swordsmanship, -Animal Care
  perks: +Private Library, -Hunted by the Inquisition
  powers: +Raise the Dead, +Life Drain, -Burned by Holy Symbols
  actions:
    raise the fallen knight as a skeleton: Raise the Dead | Anatomy, Strong-Willed
    translate the inscription on the sarcophagus: Ancient Scripts | Brilliant, Private Library
    intimidate the gravedigger: Sinister | Creepy
    run from the angry mob: Slow | Sickly, Hunted by the Inquisition
    persuade the widow to let me in: Creepy, Tactless | Arrogant, Morbid
    parry the paladin's sword: Swordsmanship | Slow, Burned by Holy Symbols
    brew an antidote: Alchemy | Brilliant, Anatomy
    resist the lich's domination: Strong-Willed
    research the lich's true name: Private Library | Brilliant, Ancient Scripts
    determine how the man died: Anatomy | Brilliant, Morbid, Raise the Dead
Smuggler captain:
  mental: +Quick Thinker, +Gutsy, -Overconfident
  social: +Fast Talker, +Dashing, -Untrustworthy
  physical: +Good Reflexes, -Out of Shape
  skills: +Piloting, +Sabacc, +Concealing Cargo, +Pistols, -Engineering, -Galactic Law
  perks: +Underworld Connections, -Deep in Debt
  actions:
    fly through the asteroid field: Piloting, Good Reflexes | Gutsy, Overconfident, Quick Thinker
    bluff the customs officer: Fast Talker, Untrustworthy | Quick Thinker, Concealing Cargo, Gutsy
    hide the crates before the inspection: Concealing Cargo | Quick Thinker
    get the hyperdrive working: Engineering | Quick Thinker
    sprint back to the ship: Out of Shape
    gamble for the docking fee: Sabacc | Deep in Debt, Overconfident, Gutsy
    find someone who sells forged codes: Underworld Connections
    flirt with the princess: Dashing | Fast Talker, Overconfident, Untrustworthy
    argue my case before the tribunal: Galactic Law, Fast Talker | Untrustworthy, Quick Thinker
    buy a new shield generator: Deep in Debt | Underworld Connections, Fast Talker
Librarian:
  mental: +Organised, +Excellent Memory, -Nervous, -Overthinks
  social: +Polite, +Patient Listener, -Soft-Spoken
  physical: +Quiet Footsteps, -Nearsighted, -Unathletic
  skills: +Research, +Local History, +Knitting, -Driving, -Brawling
  perks: +Knows Everyone in Town, -Tight Budget
  actions:
    look up the house in the old newspapers: Research, Local History | Organised
    recall who borrowed the book: Excellent Memory | Organised, Knows Everyone in Town
    follow the stranger through the stacks: Quiet Footsteps | Nervous, Nearsighted
    shout for everyone to get out: Soft-Spoken | Nervous
    jump over the ditch: Unathletic
    hit the burglar with an atlas: Brawling | Unathletic, Nervous
    speed to the hospital in the mobile library: Driving | Nervous, Nearsighted
    question the old gardener about that night: Patient Listener | Polite, Knows Everyone in Town, Local History
    make out the figure across the lake: Nearsighted
    stay calm when the lights go out: Nervous | Overthinks
Monk:
  mental: +Serene, +Disciplined, -Unworldly
  social: +Humble, +Wise Counsel, -Vow of Silence
  physical: +Flexible, +Lightning Fast, -Gaunt
  skills: +Kung Fu, +Meditation, +Acupuncture, +Scripture, -Trade, -Firearms
  perks: +Welcome at Monasteries, -Owns Nothing
  actions:
    fight the three bandits barehanded: Kung Fu | Lightning Fast, Flexible, Disciplined
    dodge the arrow: Lightning Fast | Flexible, Kung Fu
    wriggle out of the ropes: Flexible | Gaunt
    meditate to clear the poison from my mind: Meditation, Disciplined | Serene
    treat the farmer's bad back: Acupuncture
    explain our mission to the magistrate: Vow of Silence | Humble, Unworldly, Wise Counsel
    sell the jade bowl: Trade | Unworldly, Vow of Silence
    realise that the innkeeper is conning us: Unworldly | Trade
    bribe the gatekeeper: Owns Nothing | Unworldly, Vow of Silence
    quote the sutra that proves my point: Scripture | Vow of Silence, Wise Counsel
Teen hacker:
  mental: +Genius, +Night Owl, -Cocky, -Easily Bored
  social: +Witty, -Socially Anxious
  physical: +Skinny, -Weak, -Allergic to Dogs
  skills: +Network Intrusion, +Cryptography, +Soldering, +Parkour, -Public Speaking, -First Aid
  perks: +Online Friends, -Strict Parents
  actions:
    hack the school's cameras: Network Intrusion | Genius, Cocky
    decrypt the stolen files: Cryptography, Genius | Network Intrusion
    build a signal jammer: Soldering | Genius
    escape over the rooftops: Parkour | Skinny, Weak
    squeeze through the gap in the fence: Skinny | Parkour
    pry open the server cabinet: Weak | Skinny
    present the evidence to the town meeting: Public Speaking, Socially Anxious | Witty, Cocky
    wait in the van for six hours: Easily Bored | Night Owl
    bandage Sam's arm: First Aid
    mock the bully until he swings: Witty | Cocky, Socially Anxious
Frontier doctor's widow:
  mental: +Determined, +Good with Figures, -Grieving, -Afraid of Fire
  social: +Persuasive, +Respectable, -Sharp-Tempered
  physical: +Hardy, -Lame Foot
  skills: +Shotgun, +Nursing, +Horse Breaking, +Sewing, -Tracking, -Card Games
  perks: +Owns the Ranch, -Mortgaged to the Bank
  actions:
    convince the marshal to form a posse: Persuasive | Respectable, Determined, Sharp-Tempered
    rush into the burning barn: Afraid of Fire, Lame Foot | Determined, Hardy
    tame the wild stallion: Horse Breaking | Determined
    find the error in the bank's ledger: Good with Figures | Mortgaged to the Bank
    blast the rustler off his horse: Shotgun
    nurse the children through the fever: Nursing | Hardy, Determined
    track the missing cattle: Tracking
    keep my temper with the banker: Sharp-Tempered | Mortgaged to the Bank, Respectable
    survive the blizzard: Hardy | Determined, Lame Foot
    mend the torn tent: Sewing
Alien diplomat:
  mental: +Logical, +Observant, -Baffled by Humour
  social: +Diplomatic, +Regal, -Aloof
  physical: +Four Arms, +Amphibious, -Fragile Bones, -Can't Stand Heat
  skills: +Negotiation, +Xenolinguistics, +Astronomy, -Melee Combat, -Human Technology
  perks: +Ambassadorial Immunity, -Political Enemies
  powers: +Empathic Sense, -Overwhelmed by Crowds
  actions:
    negotiate a ceasefire: Negotiation, Diplomatic | Logical, Regal, Empathic Sense, Political Enemies, Aloof
    sense whether the admiral is lying: Empathic Sense, Observant
    dive to the flooded control room: Amphibious
    trek across the desert: Can't Stand Heat | Amphibious, Fragile Bones
    crack a joke to break the tension: Baffled by Humour | Aloof, Diplomatic
    wrestle the assassin: Melee Combat, Four Arms | Fragile Bones
    push through the packed market: Overwhelmed by Crowds | Fragile Bones, Four Arms
    use the humans' computer: Human Technology | Logical
    solve the logic puzzle on the vault: Logical | Observant
    stop the police from searching my quarters: Ambassadorial Immunity | Regal, Diplomatic, Negotiation, Political Enemies
Circus strongwoman:
  mental: +Big Heart, +Brave, -Gullible, -Slow Reader
  social: +Crowd-Pleaser, -Clumsy with Words
  physical: +Enormously Strong, +Thick-Skinned, -Lumbering
  skills: +Wrestling, +Knife Throwing, +Elephant Handling, -Etiquette, -Disguise
  perks: +Circus Family, -Instantly Recognisable
  actions:
    bend the bars of the cage: Enormously Strong
    pin the ringmaster to the floor: Wrestling, Enormously Strong
    throw a knife at the rope: Knife Throwing
    calm the stampeding elephant: Elephant Handling | Brave, Big Heart
    disguise myself as a nun: Disguise, Instantly Recognisable | Clumsy with Words, Lumbering
    chase the pickpocket: Lumbering
    entertain the audience while the others escape: Crowd-Pleaser | Enormously Strong, Knife Throwing, Clumsy with Words
    read the contract before signing: Slow Reader | Gullible
    dine with the countess: Etiquette | Clumsy with Words
    face the escaped lion: Brave | Enormously Strong, Elephant Handling, Thick-Skinned
Druid:
  mental: +In Tune with Nature, +Long-Sighted Planner, -Distrusts Cities
  social: +Gentle, -Blunt, -Unwashed
  physical: +Keen Nose, +Rugged, -Elderly
  skills: +Herbalism, +Survival, +Staff Fighting, -Reading, -Machines
  perks: +Circle of Elders, -No Money
  powers: +Beast Shape, +Weather Control, -Weakened by Iron
  actions:
    turn into a hawk: Beast Shape | In Tune with Nature
    call down a storm on the army: Weather Control | In Tune with Nature
    forage for food in the hills: Survival, Herbalism | In Tune with Nature, Keen Nose
    smell whether the water is tainted: Keen Nose | Survival, Herbalism, In Tune with Nature
    flatter the baron: Blunt, Unwashed
    disable the lumber mill's engine: Machines | Weakened by Iron
    race up the mountain: Elderly | Rugged
    soothe the wounded bear: Gentle, In Tune with Nature | Herbalism, Beast Shape
    beat back the wolves with my staff: Staff Fighting | Elderly, Rugged
    make a poultice: Herbalism | Survival
