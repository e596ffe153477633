# Model-labelled, apart from the vocabulary. Some examples were written from these cases' misses.
# After each action: the descriptors that plainly apply | those that are arguable.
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
