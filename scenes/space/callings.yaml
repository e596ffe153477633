callings:
  - name: Freighter Pilot
    about: [Owns eleven per cent of a ship and loves all of it., Has never lost a cargo that was really on the manifest.]
    fights: [shoots from behind the landing gear]
    best: agile
    profession: pilot
    weapon: laser pistol
    physical: {+Hair-Trigger Reflexes: "dodge, react"}
    skills:
      +Piloting: pilot
      +Astrogation: astrogate, navigate
      +Creative Manifests: smuggle, forgery
      +Dockside Haggling: bargain
      +Cards: gamble
      -Planets: forage, weather
      -Protocol: manners, law
      -Medicine: heal
    perks:
      +A Fast Old Ship: flee, chase
      +A Friend in Every Port: contacts
      -Mortgaged to the Rivets: buy, bribe
      -Flagged by Customs: authorities
  - name: Ship's Engineer
    about: [Can tell what is wrong from the taste of the air., Has kept one reactor going nine years past its funeral.]
    fights: [the big wrench]
    best: intellect
    profession: engineer
    weapon: wrench
    mental: {+Hears What a Machine Wants: "improvise, repair"}
    skills:
      +Drives and Reactors: repair
      +Rewiring: wiring
      +Hull Work: spacewalk, weld
      +Controlled Explosions: explosive
      +Knows the Ducts: crawl
      -Explaining Things: persuade, teach
      -Guns: shoot
      -Officers: manners, official
    perks:
      +Union Card: favour, contacts
      +A Locker Full of Spares: build
      -Blamed for the Meridian: reputation, influence
      -Wages Garnished: buy, bribe
  - name: Discharged Marine
    about: [Was frozen for the trip home and missed the peace., Guards cargo now and finds it better company.]
    fights: [short bursts and good cover, through the door before it has finished opening]
    best: prowess
    profession: soldier
    weapon: laser rifle
    physical: {+Built for High Gravity: "lift, endure"}
    skills:
      +Small Arms: shoot
      +Boarding Actions: fight, tactics
      +Suit Drill: spacewalk
      +Field Dressing: bandage
      +Breaching: explosive
      -Diplomacy: mediate, bargain
      -Computers: computer
      -Undercover Work: lie, disguise
    perks:
      +The Old Platoon: favour, contacts
      +Service Tattoo: threaten
      -Officially Dead: paperwork, checkpoint
      -No Back Pay: buy, bribe
  - name: Xenobiologist
    about: [Has given a name to three species and one rash., Came for six weeks of fieldwork and the ship never called back.]
    fights: [a stunner set for something larger]
    best: intellect
    profession: scientist
    weapon: stunner
    mental: {+Wonders Before Fearing: "examine, courage"}
    skills:
      +Alien Life: science, creature
      +Medicine: heal
      +Sensors: scan
      +First Contact: translate, mediate
      +Field Camps: shelter, track
      -Piloting: pilot
      -Brawling: fight
      -Station Lowlife: underworld, bargain
    perks:
      +Institute Credentials: influence, official
      +A Specimen That Follows Along: distract
      -Broke Quarantine Once: authorities
      -Funding Withdrawn: buy, bribe
  - name: Station Fixer
    about: [Can get you anything by Thursday except out., Born on Deck Nine and has been working upwards.]
    fights: [a sleeve gun and a counter-offer]
    best: style
    profession: trader
    weapon: small pistol
    social: {+Everybody's Friend: "befriend, persuade"}
    skills:
      +Making a Deal: bargain
      +Hacking: hack
      +False Papers: forgery, disguise
      +Reading a Customer: gauge
      +A Straight Face: lie
      -Vacuum: spacewalk
      -Manual Labour: repair, lift
      -A Stand-Up Fight: fight
    perks:
      +Owed on Every Deck: favour, underworld
      +Untraceable Credit: buy, bribe
      -Security Keeps a File: authorities
      -Sold It Twice: reputation, promise
  - name: Freed Android
    about: [Was left to itself in a will., Out of warranty and beginning to enjoy it.]
    fights: [precisely as much force as is needed]
    best: intellect
    profession: technician
    weapon: stun baton
    mental: {+Perfect Recall: "remember, calculate"}
    skills:
      +Ship's Systems: repair, wiring
      +Four Hundred Languages: translate
      +Protocol: manners, law
      +Astrogation: astrogate
      +First Aid: heal
      -Jokes: joke, flirt
      -Lying: lie
      -Animals: animal
    perks:
      +Taken for Furniture: eavesdrop, hide
      +Other Machines Talk: contacts
      -Property on Six Worlds: authorities, influence
      -Spares Cost a Fortune: buy, bribe
    powers:
      +Needs No Air: vacuum, poison
      +Plugs Straight In: hack
      -Built to Obey: refuse, threaten
