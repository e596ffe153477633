name: Emlyn Sprat
called: Emlyn
pronouns: he/him
setting: fantasy
about: Two-thirds of a wizard. The college kept the rest against his fees.
combat_style: a dagger, held like a pen
aspects:
  mental:
    advantages:
      - {name: Well Read, covers: [read, write, study, law, lore]}
      - {name: Ingenious, covers: [trick, improvise, puzzle]}
    disadvantages:
      - {name: Imagines the Worst, covers: [courage, nerve, heights, willpower]}
  social:
    advantages:
      - {name: Easy to Talk To, covers: [listen, comfort, trust]}
      - {name: Nicely Brought Up, covers: [manners, tact, flatter]}
    disadvantages:
      - {name: Meek, covers: [command, intimidate, authority, shout]}
  physical:
    advantages:
      - {name: All Legs, covers: [run, climb, reach]}
    disadvantages:
      - {name: Weedy, covers: [strength, lift, force, dig, cold, endure]}
skills:
  advantages:
    - {name: Hedge Doctoring, covers: [heal, medicine, herbs]}
    - {name: Card Tricks, covers: [sleight of hand, palm, gamble]}
  disadvantages:
    - {name: No Sense of Direction, covers: [navigate, track, shelter]}
perks:
  advantages:
    - {name: A College Gown, covers: [scholar, official, library]}
  disadvantages:
    - {name: Owes Everybody, covers: [money, debt, buy, promise]}
powers:
  advantages:
    - {name: Conjures Flame, covers: [fire, flame, melt]}
    - {name: Beast Speech, covers: [beast speech, animal, wolf, bird]}
  disadvantages:
    - {name: Spells Bring On Hiccups, covers: [magic, spell, quiet]}
sectorbob:
  attributes: {prowess: 3, agile: 4, intellect: 5, style: 3}
  professions: {medic: 1, researcher: 1}
  traits: [Talks to self]
  weapons: [dagger]
  armor: 1
