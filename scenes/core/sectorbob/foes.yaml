# An attribute that is left out is 3, the human average. A foe loses heart when its wounds and its
# lost friends add up to its nerve (4 if left out); with nerve 0 it never does.
foes:
  - name: thug
    setting: fantasy
    about: Paid to frighten people, and not paid enough to bleed.
    agile: 2
    weapons: cosh
    nerve: 3
  - name: guard
    setting: fantasy
    about: A padded coat, a long staff and a pension to think of.
    agile: 2
    weapons: staff
    armor: 1
    nerve: 3
  - name: bandit
    setting: fantasy
    about: A farmer until the second bad harvest.
    weapons: dagger
    nerve: 3
  - name: archer
    setting: fantasy
    about: Brave at forty paces.
    prowess: 2
    weapons: bow, knife
    nerve: 3
  - name: duellist
    setting: fantasy
    about: Has never lost, and has been careful whom to insult.
    prowess: 4
    agile: 4
    weapons: rapier
    nerve: 3
  - name: knight
    setting: fantasy
    about: Twenty years of practice inside thirty kilos of steel.
    prowess: 5
    agile: 2
    professions: Soldier
    weapons: sword
    armor: 3
    nerve: 5
  - name: wolf
    setting: fantasy
    about: The one you can see is there to be looked at.
    weapons: fangs
    nature: beast
    speed: 6
    nerve: 2
  - name: guard dog
    setting: fantasy
    about: Has waited all its life for somebody to climb that wall.
    weapons: teeth
    nature: beast
    speed: 5
    nerve: 2
  - name: giant rat
    setting: fantasy
    about: The size of a terrier, and bolder in company.
    prowess: 2
    weapons: teeth
    nature: beast
    size: small
    speed: 4
    nerve: 2
  - name: cultist
    setting: fantasy
    about: Was promised that this would not hurt.
    agile: 2
    weapons: knife
  - name: skeleton
    setting: fantasy
    about: Still keeping a watch that nobody came to relieve.
    agile: 2
    weapons: rusty sword
    nature: machine
    nerve: 0
  - name: ogre
    setting: fantasy
    about: Slow to aim, but it only has to be right once.
    prowess: 6
    agile: 2
    weapons: great club
    armor: 1
    size: large
    speed: 3
  - name: dragon
    setting: fantasy
    about: Bring friends, and don't stand near them.
    prowess: 8
    weapons: claws, fiery breath
    armor: 3
    size: huge
    nature: beast
  - name: war wagon
    setting: fantasy
    about: Oak planks, four horses and a very large crossbow.
    vehicle: land
    agile: 2
    weapons: ballista
    armor: 2
    size: large
    speed: 5

  - name: bruiser
    setting: modern
    about: Usually only has to stand up.
    prowess: 4
    agile: 2
    weapons: fists
    nerve: 3
  - name: gunman
    setting: modern
    about: Holds it the way he saw in a film.
    prowess: 2
    weapons: small pistol
    nerve: 3
  - name: security guard
    setting: modern
    about: Nine hours into a twelve-hour shift.
    agile: 2
    weapons: baton
    nerve: 2
  - name: knife fighter
    setting: modern
    about: Shows you the left hand so that you forget the right.
    agile: 4
    weapons: large knife
    nerve: 3
  - name: sniper
    setting: modern
    about: Chose this spot yesterday.
    agile: 4
    professions: Soldier
    weapons: rifle, knife
    nerve: 2
  - name: mercenary
    setting: modern
    about: Loyal until Friday.
    prowess: 4
    professions: Soldier
    weapons: rifle, grenade, large knife
    armor: 1
  - name: field medic
    setting: modern
    about: Would rather you all stopped.
    intellect: 4
    professions: Medic/2
    weapons: small pistol
  - name: gun truck
    setting: modern
    about: A builder's pickup with something bolted on the back.
    vehicle: land
    professions: Driver
    weapons: light machine gun
    armor: 2
    size: large
    speed: 8
  - name: tank
    setting: modern
    about: Has right of way.
    vehicle: land
    professions: Gunner
    weapons: tank gun, heavy machine gun
    armor: 7
    size: huge
    speed: 5
  - name: gunship
    setting: modern
    about: Heard a full minute before it is seen.
    vehicle: air
    agile: 4
    professions: Flyer
    weapons: heavy machine gun
    armor: 2
    size: huge
    speed: 12

  - name: pirate
    setting: space
    about: Wants the cargo, and would like the hull left airtight.
    weapons: stunner, large knife
    nerve: 3
  - name: marine
    setting: space
    about: Has drilled this corridor two hundred times.
    prowess: 4
    professions: Soldier
    weapons: laser rifle, large knife
    armor: 2
    nerve: 5
  - name: drone
    setting: space
    about: A flying lunch box that takes trespass personally.
    prowess: 2
    agile: 2
    weapons: zapper
    size: small
    nature: machine
    nerve: 0
  - name: security robot
    setting: space
    about: Apologises throughout.
    prowess: 4
    agile: 2
    weapons: steel fists
    armor: 1
    nature: machine
    speed: 3
    nerve: 0
  - name: void crawler
    setting: space
    about: Lives on the outside of ships, and comes in for the warmth.
    prowess: 4
    weapons: claws
    nature: beast
    speed: 5
    nerve: 3
  - name: starfighter
    setting: space
    about: An engine and a gun, with a seat as an afterthought.
    vehicle: space
    agile: 4
    professions: Pilot
    weapons: laser cannon
    armor: 3
    size: large
    speed: 12
