# Model-labelled. Figures of speech on the sheet, and actions that take knowledge
# of the world to classify. After each: the descriptors that plainly apply | those that are arguable.
Canal boatman:
  mental: +Slow and Sure, +Knows Every Lock and Weir, -Can't Abide Change
  social: +Salt of the Earth, -Tongue Like a Rasp
  physical: +Shoulders Like a Shire Horse, -Wheezes in the Damp
  skills: +Narrowboats, +Ratting, +Melodeon, -Officialdom, -His Letters
  perks: +Towpath Telegraph, -Company Man's Blacklist
  actions:
    ease her through the tunnel without a scrape: Narrowboats | Slow and Sure, Knows Every Lock and Weir
    put my back into the stuck gate: Shoulders Like a Shire Horse | Knows Every Lock and Weir
    get the toll clerk to stamp the docket: Officialdom, Tongue Like a Rasp | Company Man's Blacklist, Salt of the Earth, His Letters
    give them a tune at the Navigation Arms: Melodeon
    clear the vermin out of the hold: Ratting
    pound along the towpath after the boy: Wheezes in the Damp
    hear where the Mary Ann has got to: Towpath Telegraph
    puzzle out the bill of lading: His Letters | Officialdom
Hollywood stuntwoman:
  mental: +Nerves of Steel, +Counts Every Beat, -Adrenaline Junkie
  social: +One of the Boys, -Freezes on Camera
  physical: +Knows How to Fall, +Cat's Balance, -Pinned Ankle
  skills: +Precision Driving, +Stage Combat, +Pyrotechnics, -Real Guns, -Contracts
  perks: +Studio Lot Pass, -Uninsured
  actions:
    go off the fourth-floor balcony into the pool: Knows How to Fall, Nerves of Steel | Adrenaline Junkie, Counts Every Beat, Pinned Ankle
    put the Mustang through the gap sideways: Precision Driving | Nerves of Steel, Adrenaline Junkie
    walk out along the crane's arm: Cat's Balance, Nerves of Steel | Pinned Ankle, Adrenaline Junkie
    do a live television interview: Freezes on Camera
    make the shed go up with a bang: Pyrotechnics
    spot the catch in the small print: Contracts
    get the grips to tell me what they saw: One of the Boys | Studio Lot Pass
    hoof it to the car park: Pinned Ankle
Exiled prince:
  mental: +Schooled in Statecraft, -Never Done a Day's Work, -Broods
  social: +Born to Be Obeyed, +Melting Eyes, -Looks Down His Nose
  physical: +Fencer's Wrist, -Bleeds Easily
  skills: +Hawking, +Court Dances, +Five Tongues, -Cookery, -Knowing the Price of Bread
  perks: +Loyalists in Hiding, +The Royal Signet, -His Face Is on the Coins
  actions:
    make the mutineers lower their pikes: Born to Be Obeyed | The Royal Signet, Looks Down His Nose
    go unrecognised at the fair: His Face Is on the Coins | Looks Down His Nose
    take the captain's blade off him: Fencer's Wrist | Bleeds Easily
    draw up terms for an alliance: Schooled in Statecraft | Five Tongues, The Royal Signet
    muck out the stables for a night's board: Never Done a Day's Work | Looks Down His Nose
    find a safe house in Varn: Loyalists in Hiding | The Royal Signet, His Face Is on the Coins
    lead the duchess through the pavane: Court Dances | Melting Eyes
    follow what the foreign sailors are saying: Five Tongues
Asteroid miner:
  mental: +Feels Bad Rock, +Triple-Checks Seals, -Cabin Fever
  social: +Union Firebrand, -Chip on Her Shoulder
  physical: +Born in Free Fall, -Can't Take a Full G, -Dust Lung
  skills: +Shaped Charges, +Ore Assay, +Tug Handling, -Bedside Manner, -Corporate Speak
  perks: +Claim on a Rich Seam, -Air Bill Overdue
  actions:
    kick off for the far wall with no tether: Born in Free Fall | Triple-Checks Seals
    crack the rock in two without killing us: Shaped Charges, Feels Bad Rock | Triple-Checks Seals
    tell platinum from fool's metal: Ore Assay | Feels Bad Rock
    bring the whole shift out on strike: Union Firebrand | Chip on Her Shoulder
    climb the embassy steps on Earth: Can't Take a Full G, Dust Lung
    sit out nine days in the rescue bubble: Cabin Fever | Triple-Checks Seals, Dust Lung
    nudge the barge into its cradle: Tug Handling | Born in Free Fall
    tell Oso that his brother is dead: Bedside Manner
Fairy godmother:
  mental: +Has Seen It All Before, -Muddles Names, -Meddles
  social: +Everybody's Granny, -Won't Be Contradicted
  physical: +Lighter Than She Looks, -Needs Her Nap
  skills: +Matchmaking, +Dressmaking, +Loopholes in Curses, -Modern Slang, -Fisticuffs
  perks: +Godchildren in High Places, -Left Off the Guest List
  powers: +Turns Things into Other Things, -Wears Off at Midnight
  actions:
    make a coach out of the marrow: Turns Things into Other Things | Wears Off at Midnight
    run up a ballgown from the curtains: Dressmaking | Turns Things into Other Things
    find a way round the witch's hex: Loopholes in Curses | Has Seen It All Before
    throw the two of them together in the rose garden: Matchmaking | Meddles
    get a word with the chancellor: Godchildren in High Places | Everybody's Granny, Left Off the Guest List
    sit up all night with the cradle: Needs Her Nap
    box the ogre's ears: Fisticuffs
    dry the scullery maid's tears: Everybody's Granny
Disgraced surgeon:
  mental: +Diagnoses at a Glance, -God Complex, -Needs a Drink by Noon
  social: +Voice of Authority, -Treats People as Cases
  physical: +Pianist's Fingers, -The Morning Shakes
  skills: +Back-Room Operations, +Toxicology, +Golf, -Street Smarts, -Apologies
  perks: +The Mob Owes Him, -Struck Off
  actions:
    get the slug out of Vinnie on the kitchen table: Back-Room Operations, Pianist's Fingers, The Morning Shakes | Needs a Drink by Noon, Diagnoses at a Glance
    say what turned her lips blue: Toxicology, Diagnoses at a Glance
    clear the gawkers out of the room: Voice of Authority | God Complex
    make it up with my daughter: Apologies, Treats People as Cases | God Complex
    get a prescription filled: Struck Off | Voice of Authority, The Mob Owes Him
    have someone lean on the landlord: The Mob Owes Him
    leave the scotch in the drawer: Needs a Drink by Noon
    tell which of these corner boys is a lookout: Street Smarts | Diagnoses at a Glance
