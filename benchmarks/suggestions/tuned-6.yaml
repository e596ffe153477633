# Model-labelled. After each action: the descriptors that plainly apply | those that are arguable.
Roman legionary:
  mental: +Dutiful, +Keen Tactician, -Narrow Outlook, -Fears the Sea
  social: +Respected by the Men, -Coarse, -Poor Speaker
  physical: +Muscular, +Tireless Marcher, -Missing an Eye
  skills: +Gladius, +Javelin, +Building Forts, -Greek, -Riding
  perks: +Centurion's Rank, -Gambled Away His Pay
  actions:
    stab the Gaul through the gap in the shields: Gladius | Muscular, Missing an Eye
    hurl my pilum at the chariot: Javelin, Missing an Eye | Muscular
    march thirty miles before dusk: Tireless Marcher | Dutiful, Muscular
    put up a palisade around the camp: Building Forts | Muscular, Keen Tactician
    order the century to hold: Centurion's Rank, Respected by the Men | Poor Speaker, Keen Tactician
    address the senate: Poor Speaker, Coarse | Centurion's Rank
    pay the surgeon: Gambled Away His Pay
    choose the best ground for the battle: Keen Tactician
    cross the channel in a gale: Fears the Sea
    mount the tribune's horse and ride for help: Riding | Dutiful
Paranormal podcaster:
  mental: +Curious, +Good at Puzzles, -Credulous, -Scares Easily
  social: +Enthusiastic, +Smooth Interviewer, -Annoying
  physical: +Excellent Hearing, -Chubby, -Clumsy
  skills: +Audio Equipment, +Folklore, +Internet Research, -Climbing, -Self Defence
  perks: +Loyal Listeners, -Maxed-Out Credit Cards
  actions:
    interview the old caretaker: Smooth Interviewer | Annoying, Enthusiastic, Curious, Credulous
    listen at the cellar door: Excellent Hearing | Audio Equipment
    clean up the recording: Audio Equipment | Excellent Hearing
    recall the legend of the drowned bride: Folklore
    get over the cemetery railings: Climbing, Chubby, Clumsy
    stay put when the ghost appears: Scares Easily | Curious
    work out the meaning of the symbols: Good at Puzzles | Folklore, Internet Research, Curious
    search the web for the previous owners: Internet Research | Curious
    tiptoe through the sleeping house: Clumsy | Chubby
    see through the hoax: Credulous | Folklore, Good at Puzzles
Dragonborn mercenary:
  mental: +Battle-Wise, -Slow Thinker, -Loves Gold
  social: +Terrifying, +Keeps His Word, -No Sense of Humour
  physical: +Armoured Scales, +Immense Strength, -Bulky, -Sluggish in the Cold
  skills: +Halberd, +Contract Negotiation, -Sneaking, -Healing
  perks: +Mercenary Company, -Distrusted by Humans
  powers: +Breathes Fire, -Vulnerable to Magic
  actions:
    burn the rope bridge: Breathes Fire
    frighten the toll keeper: Terrifying | Immense Strength, Bulky, Breathes Fire
    hold up the collapsing ceiling: Immense Strength | Bulky, Armoured Scales
    ask for double the fee: Contract Negotiation | Loves Gold, Terrifying, Distrusted by Humans, Keeps His Word
    fit down the well: Bulky
    shrug off the arrows: Armoured Scales
    resist the sorcerer's spell: Vulnerable to Magic | Slow Thinker
    solve the door's riddle: Slow Thinker
    turn down the enemy's bribe: Loves Gold, Keeps His Word
    trudge through the snow: Sluggish in the Cold | Immense Strength, Bulky
Fighter pilot:
  mental: +Nerveless, +Spatial Awareness, -Glory Hound, -Impatient
  social: +Charismatic, -Disrespects Authority
  physical: +Razor Reflexes, +Perfect Eyesight, -Bad Back
  skills: +Dogfighting, +Missiles, +Survival Training, +Darts, -Paperwork, -Hand-to-Hand Combat
  perks: +Admiral's Daughter, -Grounded Twice
  actions:
    shake the enemy fighter off my tail: Dogfighting, Razor Reflexes | Spatial Awareness, Nerveless
    fire a torpedo at the carrier: Missiles | Perfect Eyesight, Dogfighting, Glory Hound, Nerveless
    spot the convoy far below: Perfect Eyesight | Spatial Awareness
    find water after the crash: Survival Training
    file the incident report: Paperwork | Impatient
    apologise to the commander: Disrespects Authority | Charismatic, Glory Hound, Grounded Twice, Admiral's Daughter
    overpower the guard: Hand-to-Hand Combat | Bad Back, Razor Reflexes
    lift the wing off my co-pilot: Bad Back
    inspire the squadron: Charismatic | Nerveless, Admiral's Daughter
    lie low in the ditch until dark: Impatient | Survival Training, Nerveless
Innkeeper:
  mental: +Shrewd, +Remembers Every Guest, -Nosy, -Worries Constantly
  social: +Welcoming, +Good at Calming Drunks, -Can't Keep a Secret
  physical: +Sturdy, -Gout, -Short-Winded
  skills: +Brewing, +Bookkeeping, +Cudgel, -Archery, -Wilderness
  perks: +Hears All the Gossip, +Comfortable Savings, -Pays Protection Money
  actions:
    break up the argument at the bar: Good at Calming Drunks | Sturdy, Welcoming, Cudgel
    recognise the hooded traveller: Remembers Every Guest | Shrewd, Nosy
    find out who is hiring swords: Hears All the Gossip | Nosy
    chase the thief down the lane: Gout, Short-Winded
    club the intruder: Cudgel | Sturdy
    balance the accounts: Bookkeeping | Shrewd
    keep quiet about the prince upstairs: Can't Keep a Secret | Worries Constantly
    put the frightened guest at ease: Welcoming | Good at Calming Drunks
    bribe the tax inspector: Comfortable Savings | Shrewd, Pays Protection Money, Bookkeeping
    make camp in the woods: Wilderness | Gout
Assassin:
  mental: +Focused, +Ruthless, -Paranoid, -Guilt-Ridden
  social: +Unremarkable, -Cold, -Socially Inept
  physical: +Silent, +Agile, -Old Stab Wound
  skills: +Throwing Knives, +Poison, +Disguises, +Scaling Walls, -Haggling, -Sailing
  perks: +Guild Safehouses, -Marked for Death
  actions:
    slip into the duke's bedroom unseen: Silent | Unremarkable, Agile, Focused
    poison the goblet: Poison | Ruthless, Focused, Silent
    pass myself off as a servant: Disguises, Unremarkable | Socially Inept
    climb the keep: Scaling Walls, Agile | Old Stab Wound
    throw a dagger at the fleeing witness: Throwing Knives | Ruthless, Focused, Agile, Guilt-Ridden
    befriend the kitchen maid: Cold, Socially Inept | Unremarkable, Paranoid
    get a better price for the job: Haggling | Cold, Socially Inept, Ruthless
    disappear into the crowd: Unremarkable | Silent, Disguises
    kill the unarmed priest: Ruthless, Guilt-Ridden | Throwing Knives, Focused
    handle the boat in the current: Sailing
Ship's doctor:
  mental: +Scientific Mind, +Compassionate, -Pedantic, -Dreads Spacewalks
  social: +Trustworthy, -Grumpy, -Blunt
  physical: +Sure Hands, -Ageing, -Low-Gravity Frailty
  skills: +Alien Physiology, +Surgery, +Psychiatry, +Chess, -Piloting, -Weapons
  perks: +Well-Equipped Sickbay, -Malpractice Inquiry
  actions:
    remove the parasite from her spine: Surgery, Sure Hands | Alien Physiology, Well-Equipped Sickbay
    synthesise a vaccine: Scientific Mind, Well-Equipped Sickbay | Alien Physiology
    talk the ensign down from the airlock: Psychiatry, Compassionate | Trustworthy, Blunt, Grumpy
    land the shuttle myself: Piloting | Sure Hands
    shoot the boarder: Weapons | Sure Hands, Compassionate
    go outside to reach the injured engineer: Dreads Spacewalks | Compassionate, Ageing, Low-Gravity Frailty
    diagnose the alien envoy: Alien Physiology | Scientific Mind, Well-Equipped Sickbay, Surgery
    charm the inspector: Grumpy, Blunt | Trustworthy, Malpractice Inquiry, Pedantic
    run to the bridge: Ageing | Low-Gravity Frailty
    carry the captain to safety: Low-Gravity Frailty, Ageing | Compassionate
Farm girl:
  mental: +Sensible, +Determined, -Unschooled, -Daydreamer
  social: +Sweet-Natured, -Shy, -Country Accent
  physical: +Strong for Her Size, +Healthy, -Freckles Burn in the Sun
  skills: +Livestock, +Sling, +Weather Signs, +Mending, -Court Etiquette, -Swords
  perks: +Big Family, -Dirt Poor
  powers: +Talks to Birds, -Prophetic Fits
  actions:
    herd the goats across the ford: Livestock | Sensible
    hit the wolf with a slingstone: Sling
    tell if a storm is coming: Weather Signs | Talks to Birds, Prophetic Fits
    speak up before the king: Shy, Court Etiquette | Country Accent, Determined
    read the wanted poster: Unschooled
    ask the crow which way they went: Talks to Birds
    keep watch over the camp: Daydreamer | Sensible
    patch the knight's cloak: Mending
    fight off the plague: Healthy | Determined
    buy passage to the capital: Dirt Poor | Shy, Country Accent
Biker:
  mental: +Gutsy, -Short-Tempered, -Alcoholic
  social: +Menacing, +Loyal to the Club, -Crude
  physical: +Tough, +Heavy Hitter, -Beer Gut
  skills: +Motorcycles, +Engine Repair, +Street Fighting, +Tattooing, -Computers, -Dealing with Cops
  perks: +Club Brothers, -Felony Record
  actions:
    outride the highway patrol: Motorcycles | Gutsy, Felony Record, Dealing with Cops
    rebuild the carburettor: Engine Repair | Motorcycles
    headbutt the bouncer: Street Fighting, Heavy Hitter | Tough, Short-Tempered, Gutsy
    scare the dealer into paying: Menacing | Heavy Hitter, Club Brothers, Tough
    stay polite at the traffic stop: Dealing with Cops, Short-Tempered, Crude | Felony Record
    refuse another whisky: Alcoholic
    round up some backup: Club Brothers | Loyal to the Club
    run across the junkyard: Beer Gut
    get into the dead man's laptop: Computers
    get up after the crash: Tough | Gutsy
Fox spirit:
  mental: +Sly, +Ancient Wisdom, -Mischievous, -Terrified of Dogs
  social: +Bewitching Beauty, +Gifted Storyteller, -Fickle
  physical: +Fleet-Footed, +Sharp Nose, -Slight
  skills: +Calligraphy, +Riddles, +Flute, -Honest Labour, -Modern Devices
  perks: +Shrine Offerings, -Hunted by Exorcists
  powers: +Illusions, +Changes Shape, -Tail Shows When Drunk
  actions:
    conjure the image of a palace: Illusions
    take the form of the merchant's wife: Changes Shape | Sly, Illusions, Tail Shows When Drunk
    outwit the tax collector: Sly | Ancient Wisdom, Riddles, Mischievous
    seduce the young scholar: Bewitching Beauty | Fickle, Sly, Gifted Storyteller
    get past the barking hound: Terrified of Dogs | Fleet-Footed, Sly
    follow the monk's scent: Sharp Nose
    flee across the rice fields: Fleet-Footed
    play a lament at the funeral: Flute
    shift the temple bell: Slight | Honest Labour
    use the ticket machine: Modern Devices
