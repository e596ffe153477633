name: Dolores Oduya
called: Dolores
pronouns: she/her
setting: modern
about: Thirty years a loss adjuster. She has heard how the fire started.
combat_style: a walking stick, applied to the shin
aspects:
  mental:
    advantages:
      - {name: Misses Nothing, covers: [notice, search, examine]}
      - {name: Orderly Mind, covers: [deduce, reason, remember]}
    disadvantages:
      - {name: Always Early, covers: [wait, patience]}
  social:
    advantages:
      - {name: Plainly Respectable, covers: [persuade, official, manners]}
    disadvantages:
      - {name: Brisk with Grief, covers: [comfort, befriend]}
  physical:
    advantages:
      - {name: Sea Swimmer, covers: [swim, cold, endure]}
    disadvantages:
      - {name: Bad Hip, covers: [climb, run, jump, fight]}
skills:
  advantages:
    - {name: Reads Accounts for Pleasure, covers: [audit, numbers, paperwork]}
    - {name: Taking Statements, covers: [question, interview]}
  disadvantages:
    - {name: Hopeless Liar, covers: [lie, bluff, trick]}
perks:
  advantages:
    - {name: Owed Favours in Every Office, covers: [favour, contacts]}
  disadvantages:
    - {name: Unpopular Since the Floods, covers: [crowd, gossip]}
sectorbob:
  attributes: {prowess: 4, agile: 3, intellect: 5, style: 3}
  professions: {researcher: 1, trader: 1}
  traits: [Stubborn]
  weapons: [walking stick]
  own_weapons:
    - {name: walking stick, damage: 2, bruising: yes}
