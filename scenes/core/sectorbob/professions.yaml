# The names and bonuses are SectorBob's. The words each covers, and which are related, are ours.
professions:
  - name: Astrogator
    covers: astrogation, orbit, jump, course, star chart, trajectory
    related: Navigator, Pilot
    distant: Sensor Operator, Scientist
  - name: Driver
    covers: drive, car, truck, wagon, cart, swerve, manoeuvre
    defense: 1
    scope: land
    allows: move
    distant: Flyer, Pilot, Technician
  - name: Engineer
    covers: spaceship, reactor, engine, hull, life support, airlock
    related: Technician
    distant: Scientist, Pilot
  - name: Flyer
    covers: fly, aircraft, plane, helicopter, glider, manoeuvre
    defense: 1
    scope: air
    allows: move
    related: Pilot
    distant: Navigator
  - name: Gunner
    acc: 1
    scope: mounted
    related: Soldier
  - name: Medic
    covers: heal, wound, injury, bandage, first aid, diagnose, surgery, antidote, stitch, splint, set bone
    distant: Scientist, Scout
  - name: Navigator
    covers: navigate, map, chart, course, bearing, route, tide
    related: Scout
  - name: Pilot
    covers: pilot, helm, dock, shuttle, manoeuvre
    defense: 1
    scope: space
    allows: move
  - name: Researcher
    covers: research, library, archive, records, study, ledger
    related: Scientist
    distant: Spy, Trader
  - name: Sensor Operator
    covers: sensor, scan, signal, radio, radar, comms, jam
    related: Technician
    distant: Spy
  - name: Scientist
    covers: science, analyse, experiment, sample
  - name: Scout
    covers: track, forage, survive, trail, shelter, hunt, camp
    allows: move
    distant: Spy, Soldier
  - name: Spy
    covers: deceive, lie, bluff, disguise, tail, shadow, forge, impersonate
    allows: move
    distant: Trader
  - name: Soldier
    acc: 1
    scope: personal
  - name: Technician
    covers: repair, fix, rewire, machine, equipment, mend, troubleshoot
    distant: Scientist
  - name: Trader
    covers: buy, sell, haggle, bargain, appraise, price, barter

traits: >-
  Curious, Friendly, Shy, Loves a wager, Talks to self, Stubborn, Gruff, Outgoing, Hates bullies,
  Whistles tunelessly, Lazy, Vengeful, Listener, Treacherous, Overbearing, Submissive, Playful,
  Mysterious, Loyal, Greedy, Responsible, Sentimental, Cheap, Mischievous, Proud
