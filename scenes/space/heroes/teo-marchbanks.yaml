name: Teo Marchbanks
called: Teo
pronouns: they/them
setting: space
about: A tug pilot, working off a fine. They have never lived anywhere for a year.
combat_style: a flare gun and a lot of moving about
aspects:
  mental:
    advantages:
      - {name: Daredevil, covers: [improvise, gamble, courage]}
    disadvantages:
      - {name: Can't Sit Still, covers: [wait, patience, concentrate]}
  social:
    advantages:
      - {name: At Home in Any Galley, covers: [befriend, comfort, children]}
      - {name: Rousing, covers: [inspire, crowd]}
    disadvantages:
      - {name: Known to Exaggerate, covers: [testify, honest]}
  physical:
    advantages:
      - {name: Heavy-World Build, covers: [endure, strength]}
    disadvantages:
      - {name: Sick in a Spacesuit, covers: [spacewalk, squeeze]}
skills:
  advantages:
    - {name: Born Pilot, covers: [pilot, dock]}
    - {name: Haggling, covers: [bargain, bluff]}
  disadvantages:
    - {name: Lost Without the Manual, covers: [repair, calculate, rewire]}
perks:
  advantages:
    - {name: Has Towed Everybody Once, covers: [favour, contacts]}
  disadvantages:
    - {name: Licence Under Review, covers: [official, law]}
sectorbob:
  attributes: {prowess: 4, agile: 4, intellect: 3, style: 4}
  professions: {pilot: 2}
  traits: [Loves a wager]
  weapons: [flare gun]
  own_weapons:
    - {name: flare gun, damage: 2, range: 4}
  armor: 1
