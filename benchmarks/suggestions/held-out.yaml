# Model-labelled. After each action: the descriptors that plainly apply | those that are arguable.
Halfling burglar:
  mental: +Sharp Ears, +Lucky, -Cowardly, -Glutton
  social: +Innocent Face, +Fast Talker, -Nobody Takes Me Seriously
  physical: +Nimble, -Short
  skills: +Pickpocketing, +Climbing, +Disarming Traps, +Sling
  perks: +Fence in Every Town, -Banned from the Guild
  actions:
    lift the key from the jailer's belt: Pickpocketing | Nimble
    scale the wizard's tower: Climbing | Nimble, Short
    jam the pressure plate so the darts don't fire: Disarming Traps | Nimble
    step between the troll and Merrin: Cowardly | Short
    listen at the counting house door: Sharp Ears
    sell the stolen chalice quietly: Fence in Every Town | Fast Talker, Banned from the Guild
    leave the fairy feast untouched: Glutton
    convince the watchman I was only lost: Fast Talker, Innocent Face | Nobody Takes Me Seriously
    knock out the lantern with a pebble: Sling | Lucky
    reach the lever high on the wall: Short | Climbing, Nimble
    order the mercenaries to stand down: Nobody Takes Me Seriously | Short, Fast Talker, Cowardly
    tumble under the closing portcullis: Nimble | Short, Lucky
    pick a tunnel at random and hope: Lucky
Elven battle mage:
  mental: +Scholar of Ancient Lore, +Focused, -Absent-Minded
  social: +Regal Bearing, -Condescending
  physical: +Keen Eyesight, -Sickly, -Limp
  skills: +Alchemy, +Dead Languages, -Wilderness Survival
  perks: +Raven Familiar
  powers: +Fire Magic, +Illusions, +Wards
  actions:
    incinerate the spiders in the doorway: Fire Magic | Focused
    translate the inscription on the sarcophagus: Dead Languages | Scholar of Ancient Lore
    conjure a phantom army on the hill: Illusions | Focused
    find food and shelter in the marsh: Wilderness Survival | Sickly, Keen Eyesight
    keep up with the others as we flee: Limp | Sickly
    mix an antidote for Borin: Alchemy
    shake off the plague from the crypt: Sickly | Alchemy
    draw a protective circle around the camp: Wards
    send Corvin to fly over the enemy lines: Raven Familiar
    make friends with the turnip farmers: Condescending | Regal Bearing
    what do I know about the Sunken King?: Scholar of Ancient Lore | Absent-Minded
    keep chanting while the ceiling comes down: Focused | Wards
    did I remember to pack the scroll?: Absent-Minded
Washed-up boxer in 1947:
  mental: +Never Stays Down, +Street Smart, -Punch-Drunk, -Short Fuse
  social: +Menacing, -Tongue-Tied Around Women
  physical: +Huge, +Iron Jaw, -Slow on His Feet
  skills: +Boxing, +Truck Driving, +Cooking
  perks: +Neighborhood Hero, -Criminal Record
  actions:
    deck the bouncer: Boxing | Huge
    lean on the pawnbroker until he gives me a name: Menacing | Huge, Street Smart
    ask Rosalie out to dinner: Tongue-Tied Around Women
    stay conscious after the blackjack hits: Iron Jaw, Never Stays Down | Huge, Punch-Drunk
    catch the newsboy before he turns the corner: Slow on His Feet
    remember what the dying man told me: Punch-Drunk
    swing the rig through the roadblock: Truck Driving
    keep my hands in my pockets while Dugan needles me: Short Fuse
    apply for the bank guard job: Criminal Record | Huge, Neighborhood Hero
    get the folks on my block to hide Benny: Neighborhood Hero
    figure out who runs the numbers around here: Street Smart | Neighborhood Hero
    make Ma's meatballs for the kid: Cooking
    break down the apartment door: Huge
Hotshot smuggler pilot:
  mental: +Nerves of Steel, -Overconfident, -Can't Resist a Bet
  social: +Roguish Charm, +Bluffing, -Reputation for Running Out on Friends
  physical: +Lightning Reflexes, -Lightweight Drinker
  skills: +Piloting, +Blasters, +Astrogation, -Mechanics
  perks: +Hidden Cargo Holds, +Black Market Contacts, -Owes the Syndicate
  actions:
    thread the Kestrel through the asteroid field: Piloting | Lightning Reflexes, Nerves of Steel, Overconfident
    shoot the bounty hunter before he draws: Blasters, Lightning Reflexes | Nerves of Steel
    patch the leaking fuel line: Mechanics
    stash the refugees before the inspection: Hidden Cargo Holds
    tell the patrol we're carrying plague victims: Bluffing | Nerves of Steel, Roguish Charm
    find a buyer for the stolen AI core: Black Market Contacts | Owes the Syndicate
    calculate a jump to the Veil Nebula: Astrogation | Piloting
    match Grull shot for shot at the cantina: Lightweight Drinker | Overconfident, Can't Resist a Bet
    wink at the dock officer and ask for a favour: Roguish Charm
    turn down Jax's double or nothing: Can't Resist a Bet | Overconfident
    swear to Mira that I'll come back this time: Reputation for Running Out on Friends | Roguish Charm, Bluffing
    ask Madame Xo for another loan: Owes the Syndicate | Roguish Charm, Black Market Contacts
    catch the grenade and toss it back: Lightning Reflexes | Nerves of Steel
Android science officer:
  mental: +Logical, +Perfect Recall, -Takes Everything Literally
  social: +Courteous, -No Empathy, -Cannot Lie
  physical: +Armoured Chassis, +Doesn't Breathe, -Heavy, -Failing Battery
  skills: +Xenobiology, +Programming, +Surgery
  perks: +Handheld Scanner, -Legally Property
  actions:
    dissect the creature from the ice: Xenobiology | Surgery, Handheld Scanner
    comfort Ensign Ito after her brother's death: No Empathy | Courteous, Takes Everything Literally
    go into the depressurised bay without a suit: Doesn't Breathe | Armoured Chassis
    tell the admiral that nobody else survived, though they did: Cannot Lie
    cross the thin crust over the crevasse: Heavy
    rewrite the turret's targeting code: Programming | Logical
    remove the shrapnel from the captain's lung: Surgery
    sweep the ruins for life signs: Handheld Scanner | Xenobiology
    step in front of the gunfire: Armoured Chassis | Heavy
    repeat the alien transmission word for word: Perfect Recall
    demand my right to a trial: Legally Property | Logical, Courteous
    keep going another day without a recharge: Failing Battery
    deduce which crewman could have sabotaged the reactor: Logical | Perfect Recall, No Empathy
Travelling snake oil seller:
  mental: +Spots an Easy Mark, +Inventive, -Faints at the Sight of Blood
  social: +Born Showman, +Silver Tongue, -Vain
  physical: +Quick Fingers, -Portly
  skills: +Poker, +Chemistry, +Fiddle, -Shooting, -Horseback Riding
  perks: +Trunk of Disguises, -Run Out of Three Counties
  actions:
    draw a crowd and pitch my miracle tonic: Born Showman, Silver Tongue | Spots an Easy Mark, Run Out of Three Counties
    deal myself an ace off the bottom: Quick Fingers, Poker
    dig the bullet out of Clem: Faints at the Sight of Blood | Quick Fingers
    cook up some nitro in the wagon: Chemistry | Inventive
    squeeze out the privy window: Portly
    fire back at the posse: Shooting
    stay in the saddle as the mustang bolts: Horseback Riding | Portly
    dress up as a preacher: Trunk of Disguises | Born Showman, Vain
    strike up a reel at the barn dance: Fiddle | Born Showman, Quick Fingers
    talk the mob out of hanging me: Silver Tongue | Run Out of Three Counties, Born Showman
    look over the saloon for someone rich and gullible: Spots an Easy Mark
    hope the marshal hasn't heard of me: Run Out of Three Counties | Trunk of Disguises
    build a fake rainmaking machine out of junk: Inventive | Chemistry, Born Showman
Miskatonic folklorist:
  mental: +Well Read, +Dogged, -Fragile Sanity, -Morphine Habit
  social: +Good Listener, -Stammer
  physical: +Light Sleeper, -Elderly, -Terrified of Deep Water
  skills: +Occult Rituals, +Latin, +Photography, +Shotgun
  perks: +University Credentials
  actions:
    perform the banishing at the standing stones: Occult Rituals | Latin, Stammer, Fragile Sanity
    look straight at the thing in the well: Fragile Sanity | Dogged, Terrified of Deep Water
    row out to Devil's Reef: Terrified of Deep Water | Elderly
    make sense of the monk's marginal notes: Latin | Well Read, Occult Rituals
    get into the restricted archive as a visiting professor: University Credentials
    let old Zadok ramble until he says something useful: Good Listener | Dogged
    give the cultist both barrels: Shotgun
    wake up before the intruder reaches my bed: Light Sleeper | Morphine Habit
    leave the needle in its case tonight: Morphine Habit | Fragile Sanity
    outrun the townsfolk to the railway cut: Elderly
    get a clear picture of the footprints: Photography
    quickly explain everything to the sheriff: Stammer | University Credentials, Fragile Sanity
    keep combing the parish books until dawn: Dogged | Well Read, Elderly
Summer camp counsellor in a slasher:
  mental: +Level-Headed, +Seen Every Horror Movie, -No Sense of Direction
  social: +Natural Leader, -Too Trusting
  physical: +Athletic, -Sprained Ankle, -Allergic to Bees
  skills: +Archery, +Lifeguard, +Knots, -Can't Drive Stick
  perks: +Swiss Army Knife, -Known Prankster
  actions:
    get the campers to follow me to the mess hall: Natural Leader | Level-Headed, Known Prankster
    put an arrow in the masked man: Archery | Level-Headed
    pull Stacy out of the lake: Lifeguard | Athletic
    run for the ranger station: Athletic, Sprained Ankle | No Sense of Direction
    find the cabins again from the middle of the woods: No Sense of Direction
    make the deputy believe there's really a body: Known Prankster | Level-Headed
    peel out in the caretaker's old pickup: Can't Drive Stick | Sprained Ankle
    tie him to the chair good and tight: Knots
    unscrew the vent cover: Swiss Army Knife
    hide in the shed right under the hive: Allergic to Bees | Level-Headed
    guess where the killer will strike next: Seen Every Horror Movie | Level-Headed
    realise Chad is lying about the phone: Too Trusting | Seen Every Horror Movie
    try not to panic when the lights die: Level-Headed | Seen Every Horror Movie
High school queen bee:
  mental: +Scheming, -Bad at Science, -Secretly Insecure
  social: +Popular, +Withering Put-Downs, -Spoiled
  physical: +Gorgeous, +Flexible, -Squeamish
  skills: +Cheerleading, +Fashion, +Social Media
  perks: +Daddy's Credit Card, -Principal Has It In for Me
  actions:
    land the backflip at the pep rally: Cheerleading | Flexible
    get everyone to come to my party instead: Popular | Social Media, Scheming
    pass the chemistry pop quiz: Bad at Science
    cut open the frog in bio: Squeamish, Bad at Science
    make the video of Madison go viral: Social Media | Popular, Scheming
    give Noor a makeover for prom: Fashion | Daddy's Credit Card
    talk my way out of detention in Mr Hale's office: Principal Has It In for Me | Scheming, Spoiled
    buy front row tickets for the whole squad: Daddy's Credit Card
    humiliate Brett in front of the cafeteria: Withering Put-Downs | Popular, Scheming
    shrug off the nasty comments about me: Secretly Insecure | Popular
    survive a whole shift washing dishes: Spoiled | Squeamish
    catch the new boy's eye: Gorgeous | Popular, Fashion
    set up Kayla to take the blame: Scheming | Popular
Wandering ronin:
  mental: +Serene, +Senses Danger, -Bound by Honour
  social: +Dignified, -Man of Few Words
  physical: +Perfect Balance, -Old Shoulder Wound, -Weakness for Sake
  skills: +Swordsmanship, +Calligraphy, +Tea Ceremony, +Fishing, -Bargaining
  perks: -Penniless
  actions:
    cut down the bandit in a single draw: Swordsmanship | Serene, Old Shoulder Wound
    cross the gorge on a single rope: Perfect Balance | Serene
    brush a beautiful letter to Lady Aoi: Calligraphy
    talk the ferryman down to two coppers: Bargaining | Man of Few Words, Penniless
    poison the magistrate's cup behind his back: Bound by Honour | Tea Ceremony
    hang from the eaves by one arm: Old Shoulder Wound | Perfect Balance
    catch supper from the stream: Fishing | Serene
    meditate under the waterfall: Serene
    give a rousing speech to the peasants: Man of Few Words | Dignified
    feel the ninja behind the screen before he strikes: Senses Danger | Serene
    whisk and serve matcha for the abbot: Tea Ceremony | Dignified, Serene
    refuse another cup from the innkeeper: Weakness for Sake
    pay the doctor for Kiku's medicine: Penniless | Bargaining
Victorian lady explorer:
  mental: +Unflappable, -Stubborn, -Terrified of Snakes
  social: +Impeccable Manners, +Formidable Glare, -Scandalous Divorce
  physical: +Hardy, -Recurring Malaria
  skills: +Archaeology, +Mapmaking, +Arabic, +Fencing, -Cookery
  perks: +Large Inheritance, +Devoted Valet
  actions:
    date the pottery from the lower chamber: Archaeology
    ask the sheikh for guides in his own language: Arabic | Impeccable Manners
    step over the cobra to reach the lamp: Terrified of Snakes | Unflappable
    get invited to Lady Ashworth's ball: Scandalous Divorce, Impeccable Manners | Large Inheritance
    trek three more days across the dunes: Hardy | Recurring Malaria, Stubborn
    chart the tunnels as we go: Mapmaking | Archaeology
    parry the count's sabre: Fencing | Unflappable
    charter a steamer whatever the cost: Large Inheritance
    stare down the customs official: Formidable Glare | Unflappable, Stubborn
    get out of bed despite the fever and chills: Recurring Malaria | Hardy, Stubborn
    have Jenkins fetch help: Devoted Valet
    make a stew out of the goat: Cookery
    back down and let Carstairs choose the route: Stubborn | Impeccable Manners
Retired superhero back in the cape:
  mental: +Veteran Instincts, -Survivor's Guilt
  social: +Inspiring, +Household Name, -Grumpy
  physical: -Bad Back, -Going Deaf
  skills: +Wrestling, +Detective Work, -Modern Technology
  perks: +Friends with the Mayor, -Estranged Daughter
  powers: +Flight, +Super Strength, +Bulletproof
  actions:
    lift the derailed tram off the tracks: Super Strength, Bad Back
    soar up and catch the window washer: Flight | Super Strength, Bad Back
    walk straight into the machine gun fire: Bulletproof
    put Razorback in a headlock: Wrestling | Super Strength, Bad Back
    go over the crime scene for clues: Detective Work | Veteran Instincts
    call Ellie and ask to see my grandson: Estranged Daughter | Grumpy
    join the team's video call: Modern Technology | Going Deaf
    give the young heroes a pep talk: Inspiring | Household Name, Grumpy
    hear where the ticking is coming from: Going Deaf | Veteran Instincts
    get City Hall to evacuate the waterfront: Friends with the Mayor | Household Name
    visit my old team's memorial without breaking down: Survivor's Guilt
    be nice to the autograph hunters: Grumpy | Household Name, Inspiring
    does this feel like a trap?: Veteran Instincts | Detective Work
City dropout with an inherited farm:
  mental: +Optimist, +Organised, -Not a Morning Person
  social: +Friendly, -Can't Say No, -Outsider in Town
  physical: +Strong Back, -Hay Fever, -Two Left Feet
  skills: +Green Thumb, +Carpentry, +Former Accountant, +Knitting
  perks: +Gran's Recipe Book, -Scared of Geese
  actions:
    nurse the wilting tomatoes back to life: Green Thumb
    mend the henhouse roof: Carpentry | Strong Back
    get up at five for the milking: Not a Morning Person | Organised
    waltz with Rowan at the harvest fair: Two Left Feet
    sort out the bakery's tax mess: Former Accountant | Organised
    make blackberry jam the way she used to: Gran's Recipe Book
    turn down yet another committee: Can't Say No | Friendly
    finish the scarf before Ada's birthday: Knitting | Organised
    lug the feed sacks up to the loft: Strong Back | Hay Fever
    pick wildflowers in the meadow without sneezing: Hay Fever | Green Thumb
    get the old regulars at the pub to open up: Friendly, Outsider in Town
    shoo the gander away from the gate: Scared of Geese
    keep my spirits up after the flood: Optimist
Zombie outbreak school teacher:
  mental: +Practical, +Protective, -Nightmares, -Hesitates to Kill
  social: +Peacemaker, +Teacher Voice, -Easy to Read
  physical: +Marathon Runner, +Quiet Step, -Diabetic
  skills: +Ham Radio, +Foraging, -Firearms
  perks: +Fire Axe
  actions:
    split the walker's skull: Fire Axe | Hesitates to Kill
    sneak through the supermarket past the horde: Quiet Step
    raise Fort Dell on the shortwave: Ham Radio
    stop Ray and Tomas fighting over the rations: Peacemaker | Teacher Voice, Practical
    shoot Dale before he turns: Firearms, Hesitates to Kill | Protective, Practical
    jog the twelve miles to the dam: Marathon Runner | Diabetic
    hold on another day without insulin: Diabetic
    look for mushrooms and berries that are safe: Foraging | Practical
    tell the raiders we have no food left: Easy to Read | Protective
    get the kids to line up and hush: Teacher Voice | Protective
    sleep through the night without screaming: Nightmares
    throw myself between the dog and little Maya: Protective
    chop through the barricaded door: Fire Axe
Cyberpunk street kid:
  mental: +Quick Learner, -Stim Addict, -Trust Issues
  social: +Knows the Gangs, -Rude
  physical: +Infrared Eye Implants, +Double-Jointed, -Underfed
  skills: +Netrunning, +Knife Fighting, +Graffiti, +Hotwiring, -Corporate Etiquette
  perks: +Chameleon Hoodie, -No Legal ID
  actions:
    jack in and crack Arasaki's firewall: Netrunning
    steal the hoverbike outside the noodle bar: Hotwiring
    wriggle out of the zip ties: Double-Jointed | Underfed
    spot the guards through the smoke: Infrared Eye Implants
    shank the enforcer: Knife Fighting | Underfed
    make small talk with the executives: Corporate Etiquette, Rude | Quick Learner
    get through the metro checkpoint: No Legal ID | Chameleon Hoodie, Netrunning
    tag the police drone depot: Graffiti | Chameleon Hoodie
    whose turf is this?: Knows the Gangs | Graffiti
    ride out the shakes without a hit: Stim Addict | Underfed
    blend into the wall as the patrol passes: Chameleon Hoodie
    let Doc put me under and believe he'll wake me: Trust Issues
    drag Zeke's body to the van: Underfed
Norse shieldmaiden:
  mental: +Brave, +Reads the Runes, -Vengeful
  social: +Skald's Gift, -Boastful, -Tactless
  physical: +Powerful Build, +Used to the Cold, -Noisy
  skills: +Spear and Shield, +Sailing, +Hunting
  perks: +Jarl's Daughter, -Blood Feud with the Ulfings
  actions:
    hold the line against the Saxon charge: Spear and Shield | Brave, Powerful Build
    steer the longship through the squall: Sailing | Brave, Powerful Build
    compose a verse in praise of the king: Skald's Gift | Boastful, Tactless
    bring down an elk for the feast: Hunting | Spear and Shield, Noisy
    spend the night out in the blizzard: Used to the Cold | Hunting
    spare the man who killed my brother: Vengeful | Blood Feud with the Ulfings
    slip into the monastery unheard: Noisy
    cast the carved bones to learn our fate: Reads the Runes
    roll the boulder from the barrow's mouth: Powerful Build
    ask Ketil Ulfing for shelter: Blood Feud with the Ulfings | Tactless, Jarl's Daughter, Vengeful
    gently break the news to Astrid: Tactless | Skald's Gift
    claim my father's seat at the Thing: Jarl's Daughter | Boastful, Skald's Gift
    walk up to the draugr without flinching: Brave
