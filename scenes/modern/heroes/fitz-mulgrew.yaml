name: Fitz Mulgrew
called: Fitz
pronouns: he/him
setting: modern
about: A nightclub doorman turned minicab driver. People tell him things.
combat_style: open hands and a low, reasonable voice
aspects:
  mental:
    advantages:
      - {name: In No Hurry, covers: [wait, patience, stay calm]}
    disadvantages:
      - {name: Loses the Thread, covers: [deduce, reason, remember]}
  social:
    advantages:
      - {name: Good with the Upset, covers: [comfort, apologise]}
      - {name: Knows Everybody's Cousin, covers: [befriend, gossip]}
    disadvantages:
      - {name: Looks Like Trouble, covers: [official, manners]}
  physical:
    advantages:
      - {name: Fills a Doorway, covers: [strength, lift, intimidate]}
    disadvantages:
      - {name: Eighteen Stone, covers: [climb, sneak, squeeze]}
skills:
  advantages:
    - {name: Amateur Heavyweight, covers: [fight, punch]}
    - {name: Poker Face, covers: [bluff, size up]}
  disadvantages:
    - {name: Dreads Forms, covers: [paperwork, audit, read]}
perks:
  advantages:
    - {name: Dogs and Babies Like Him, covers: [animal, children]}
  disadvantages:
    - {name: One Old Conviction, covers: [police, law]}
sectorbob:
  attributes: {prowess: 5, agile: 3, intellect: 3, style: 4}
  professions: {driver: 2}
  traits: [Hates bullies]
  weapons: [fists]
