# Model-labelled. After each action: the descriptors that plainly apply | those that are arguable.
Barbarian:
  mental: +Fearless, +Keen Instincts, -Illiterate, -Hot-Headed
  social: +Imposing, -Rude, -Easily Tricked
  physical: +Mighty, +Tireless, -Huge
  skills: +Greataxe, +Hunting, +Mountaineering, -Stealth, -Numbers
  perks: +Chieftain's Daughter, -Outlander
  actions:
    smash the idol to pieces: Mighty | Greataxe, Fearless
    scare the bandits into running: Imposing | Huge, Mighty, Fearless
    sneak into the camp at night: Stealth, Huge
    bring down a deer for the camp: Hunting | Keen Instincts
    get up the frozen waterfall: Mountaineering | Mighty, Tireless, Fearless
    study the wizard's notebook: Illiterate
    charge the shield wall: Greataxe, Fearless | Mighty, Hot-Headed, Huge
    notice that the merchant is cheating me: Easily Tricked, Keen Instincts | Numbers
    be polite to the high priest: Rude | Hot-Headed, Outlander
    jog for three days to warn the village: Tireless
FBI agent:
  mental: +Analytical, +Sceptic, -Obsessive, -Insomniac
  social: +Commanding Presence, -Emotionally Distant
  physical: +Fit, -Old Gunshot Wound, -Claustrophobic
  skills: +Forensics, +Criminal Profiling, +Handguns, +Defensive Driving, -Undercover Work, -Small Talk
  perks: +Federal Badge, +Lab Access, -Under Internal Review
  actions:
    process the scene for fibres and prints: Forensics | Analytical, Lab Access, Obsessive
    predict where the killer will strike next: Criminal Profiling, Analytical | Obsessive
    crawl into the storm drain: Claustrophobic | Old Gunshot Wound, Fit
    run the van off the road: Defensive Driving
    make the sheriff hand over the case: Federal Badge, Commanding Presence | Under Internal Review
    pretend to be a buyer: Undercover Work
    chat with the neighbours over coffee: Small Talk, Emotionally Distant
    vault the fence after the suspect: Fit, Old Gunshot Wound
    drop the gunman before he fires: Handguns
    reassure the victim's daughter: Emotionally Distant
Goblin alchemist:
  mental: +Inventive, -Pyromaniac, -Short Attention Span
  social: +Oddly Endearing, -Repellent Smell, -Cowardly
  physical: +Scrawny and Quick, +Eats Anything, -Weak
  skills: +Potion Making, +Bombs, +Trapmaking, -Riding, -Religion
  perks: +Knows the Sewers, -Hated by Dwarves
  powers: +Darkvision, -Dazzled by Daylight
  actions:
    whip up a sleeping draught: Potion Making | Inventive
    rig the corridor with tripwires: Trapmaking | Inventive, Bombs
    lob a firebomb at the ogre: Bombs | Pyromaniac, Weak, Cowardly
    keep watch until dawn: Short Attention Span, Darkvision | Dazzled by Daylight
    pull the lever that has rusted solid: Weak
    swallow the mystery mushroom: Eats Anything
    dart between the giant's legs: Scrawny and Quick | Cowardly
    plead for my life: Oddly Endearing | Cowardly, Repellent Smell
    lead the party under the city: Knows the Sewers | Darkvision
    recognise the god on the altar: Religion
Bounty hunter:
  mental: +Relentless, +Calculating, -Haunted by a Failure
  social: +Fearsome Reputation, -Gruff, -Soft Spot for Kids
  physical: +Cybernetic Legs, +Hardy, -Damaged Hearing
  skills: +Blasters, +Manhunting, +Starfighter Pilot, +Restraints, -Slicing, -High Society
  perks: +Guild Licence, +Jetpack, -Bounty on Her Own Head
  actions:
    pick up the fugitive's trail in the spaceport: Manhunting | Relentless, Guild Licence
    outfly the patrol ships: Starfighter Pilot | Bounty on Her Own Head
    leap the gap between the towers: Cybernetic Legs | Jetpack
    make the cantina owner give him up: Fearsome Reputation | Gruff, Manhunting
    bypass the door terminal: Slicing
    mingle at the senator's gala: High Society, Gruff | Fearsome Reputation
    catch what they are muttering: Damaged Hearing
    trade shots with the troopers: Blasters
    tie up the prisoner: Restraints
    shake off the stun dart: Hardy | Relentless
College student:
  mental: +Creative, +Fast Learner, -Procrastinator, -Anxious
  social: +Funny, +Empathetic, -Pushover
  physical: +Good Swimmer, -Asthma, -Uncoordinated
  skills: +Video Editing, +Spanish, +Guitar, +Coding, -Cooking, -Sports
  perks: +Popular Streamer, -Flat Broke
  actions:
    run from the zombies: Asthma | Anxious, Uncoordinated, Sports
    write a script to scrape the site: Coding | Fast Learner, Creative
    cheer my roommate up: Funny, Empathetic
    ask the abuela for directions in her language: Spanish
    stand up to the landlord: Pushover | Anxious, Flat Broke
    rescue the kid from the lake: Good Swimmer | Asthma
    play at the open mic: Guitar | Anxious, Creative, Popular Streamer
    get my followers to spread the word: Popular Streamer | Video Editing
    walk along the window ledge: Uncoordinated | Anxious
    get a bus ticket out of town: Flat Broke
Paladin:
  mental: +Unshakeable Faith, +Iron Will, -Self-Righteous, -Black and White Thinking
  social: +Noble Bearing, +Kind, -Cannot Tell a Lie
  physical: +Powerful Build, -Clanking Armour
  skills: +Sword and Shield, +Theology, +Jousting, -Thievery, -Streetwise
  perks: +Backed by the Temple, -Vow of Poverty
  powers: +Healing Touch, +Smite Evil, -Must Pray at Dawn
  actions:
    close the peasant's wounds: Healing Touch | Kind
    strike down the demon: Smite Evil, Sword and Shield | Powerful Build, Unshakeable Faith
    resist the succubus's whispers: Iron Will, Unshakeable Faith
    tell the guards we are just pilgrims: Cannot Tell a Lie | Noble Bearing
    creep up on the cultists: Clanking Armour | Thievery
    locate the thieves' guild: Streetwise | Thievery
    unhorse the black knight: Jousting | Powerful Build
    debate doctrine with the inquisitor: Theology | Unshakeable Faith, Self-Righteous, Backed by the Temple, Black and White Thinking
    pay the ferryman: Vow of Poverty
    address the royal court: Noble Bearing | Backed by the Temple, Self-Righteous
Victorian medium:
  mental: +Intuitive, -Prone to Hysterics, -Laudanum Addict
  social: +Theatrical, +Soothing Voice, -Reputed Fraud
  physical: +Delicate Hands, -Corseted, -Fainting Spells
  skills: +Cold Reading, +Tarot, +Conjuring Tricks, -Science, -Horses
  perks: +Wealthy Patroness, -Scotland Yard Is Watching
  powers: +Hears the Dead, -Easily Possessed
  actions:
    contact the murdered maid's ghost: Hears the Dead | Easily Possessed
    guess what the colonel is hiding: Cold Reading, Intuitive
    hurry after the hansom cab: Corseted | Fainting Spells
    put on a convincing show for the sitters: Theatrical, Conjuring Tricks | Reputed Fraud, Cold Reading
    get the inspector to believe my vision: Reputed Fraud, Scotland Yard Is Watching | Soothing Voice, Theatrical
    examine the mutilated body: Fainting Spells | Prone to Hysterics, Science
    lay out the cards to see her future: Tarot | Intuitive, Cold Reading
    slip the ring off his finger: Delicate Hands, Conjuring Tricks
    drive the spirit out of my head: Easily Possessed | Hears the Dead, Prone to Hysterics
    settle the frightened horse: Horses, Soothing Voice
Trucker:
  mental: +Common Sense, +Knows Every Road, -Stubborn, -Bad with Names
  social: +Friendly, -Loudmouth
  physical: +Burly, -Overweight, -Bad Eyesight
  skills: +Big Rigs, +Diesel Mechanic, +Bar Fights, +CB Radio, -Computers, -Legal Stuff
  perks: +Buddies at Every Truck Stop, -Suspended Licence
  actions:
    keep the truck on the icy road: Big Rigs | Knows Every Road, Bad Eyesight
    swap out the fuel pump: Diesel Mechanic
    find a way round the roadblock: Knows Every Road | Big Rigs, Suspended Licence, CB Radio
    deck the biker: Bar Fights, Burly
    climb out through the skylight: Overweight | Burly
    read the plate on the car ahead: Bad Eyesight
    call for help on the radio: CB Radio | Buddies at Every Truck Stop
    talk the state trooper out of a ticket: Friendly, Suspended Licence | Loudmouth, Legal Stuff
    push the wreck off the road: Burly | Big Rigs
    ask if anyone has seen the girl: Buddies at Every Truck Stop, Friendly | CB Radio
Court spymistress:
  mental: +Cunning, +Patient, -Vengeful
  social: +Seductive, +Masterful Liar, -Feared and Disliked
  physical: +Graceful, -Frail, -Poor Night Vision
  skills: +Poisons, +Court Intrigue, +Codebreaking, +Hidden Daggers, -Wilderness Survival, -Sailing
  perks: +Network of Informants, +The Queen's Ear, -Bastard Birth
  actions:
    spike the ambassador's wine: Poisons | Cunning, Graceful
    turn the two dukes against each other: Court Intrigue, Cunning | Masterful Liar
    learn who visited the prince last night: Network of Informants | Court Intrigue
    deny everything: Masterful Liar | Cunning
    lure the captain away from his post: Seductive | Cunning, Masterful Liar
    make sense of the enciphered note: Codebreaking | Patient, Cunning
    last the night in the forest: Wilderness Survival, Frail | Poor Night Vision
    ask the queen for a pardon: The Queen's Ear | Court Intrigue, Bastard Birth, Feared and Disliked
    stick the assassin before he turns: Hidden Daggers | Frail, Graceful
    take the skiff across the bay: Sailing
Psychic runaway:
  mental: +Streetsmart, +Wary, -Traumatised, -No Schooling
  social: +Looks Helpless, -Barely Speaks, -Doesn't Trust Adults
  physical: +Small and Fast, -Malnourished
  skills: +Shoplifting, +Hiding, +Hotwiring, -Swimming, -Table Manners
  perks: +Friends in the Squat, -Hunted by the Institute
  powers: +Telekinesis, +Reads Minds, -Nosebleeds When Straining
  actions:
    hurl the van aside with my mind: Telekinesis, Nosebleeds When Straining
    hear what the agent is thinking: Reads Minds | Nosebleeds When Straining, Hunted by the Institute
    stuff some food under my coat: Shoplifting | Small and Fast, Streetsmart, Malnourished
    stay out of sight until they leave: Hiding | Small and Fast, Wary, Hunted by the Institute
    start the car without keys: Hotwiring
    explain everything to the social worker: Barely Speaks, Doesn't Trust Adults | Traumatised, Looks Helpless
    get the waitress to feel sorry for me: Looks Helpless | Malnourished, Barely Speaks
    outrun the security guard: Small and Fast | Malnourished
    fill in the form: No Schooling
    find somewhere to crash: Friends in the Squat, Streetsmart
Archaeologist:
  mental: +Well-Educated, +Lucky, -Reckless, -Hates Snakes
  social: +Rugged Charm, -Sarcastic
  physical: +Athletic, +Quick Reflexes, -Trick Knee
  skills: +Ancient Civilisations, +Bullwhip, +Spotting Traps, +Arabic, -Flying Planes, -Lecturing
  perks: +Museum Funding, -Bitter Rival
  actions:
    work out which dynasty built the tomb: Ancient Civilisations, Well-Educated
    check the floor for pressure plates: Spotting Traps | Reckless
    drop into the pit of cobras: Hates Snakes | Trick Knee, Athletic, Reckless
    roll under the closing door: Quick Reflexes, Athletic | Trick Knee, Lucky
    land the biplane: Flying Planes | Lucky, Quick Reflexes
    hire diggers in Cairo: Museum Funding, Arabic
    snap the gun out of his hand with the whip: Bullwhip | Quick Reflexes
    win Marion back: Rugged Charm | Sarcastic
    pick one of the cups at random: Lucky | Reckless
    hold the students' attention: Lecturing | Rugged Charm, Well-Educated
Werewolf mechanic:
  mental: +Good with Her Hands, -Impulsive, -Blackouts
  social: +Fiercely Loyal, -Territorial, -Animals Fear Her
  physical: +Wolf's Nose, +Heals Fast, -Always Hungry
  skills: +Motorbikes, +Welding, +Pool Hustling, -Chemistry, -Flirting
  perks: +The Pack, -On Parole
  powers: +Wolf Form, -Silver Allergy
  actions:
    sniff out who was in the garage: Wolf's Nose | Wolf Form
    change before the hunters arrive: Wolf Form
    get past the farmer's dogs: Animals Fear Her
    recover from the shotgun blast: Heals Fast | Silver Allergy
    pick up the silver knife: Silver Allergy
    weave through traffic on the Harley: Motorbikes | Impulsive
    piece together last night: Blackouts
    get the deputy's number: Flirting | On Parole
    reinforce the cage with steel plate: Welding, Good with Her Hands
    call in my brothers: The Pack | Fiercely Loyal
