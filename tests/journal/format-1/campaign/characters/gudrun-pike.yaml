name: Gudrun Pike
called: Gudrun
pronouns: she/her
setting: fantasy
about: Twenty years a sergeant, now a bailiff. She knocks once.
combat_style: a short sword and no flourishes
aspects:
  mental:
    advantages:
      - {name: Unimpressed, covers: [courage, nerve, resist, willpower]}
    disadvantages:
      - {name: Impatient, covers: [wait, patience, listen]}
  social:
    advantages:
      - {name: Parade-Ground Voice, covers: [command, shout, authority, intimidate]}
      - {name: Good as Her Word, covers: [promise, honest, testify]}
    disadvantages:
      - {name: Blunt as a Mallet, covers: [manners, tact, flatter, lie, comfort]}
  physical:
    advantages:
      - {name: Built Like a Gatepost, covers: [strength, lift, carry, force, dig]}
      - {name: Weatherproof, covers: [cold, endure, march]}
    disadvantages:
      - {name: Bad Knee, covers: [climb, run, jump, crawl, balance]}
skills:
  advantages:
    - {name: Swordplay, covers: [fight, sword, parry]}
    - {name: Fieldcraft, covers: [track, shelter, navigate, rope]}
  disadvantages:
    - {name: Barely Literate, covers: [read, write, study]}
perks:
  advantages:
    - {name: Bailiff's Badge, covers: [warrant, seize, law, official]}
    - {name: Old Comrades Everywhere, covers: [favour, contacts]}
  disadvantages:
    - {name: Has Evicted Somebody's Aunt, covers: [crowd, neighbours]}
sectorbob:
  attributes: {prowess: 4, agile: 3, intellect: 3, style: 3}
  professions: {soldier: 1, scout: 2}
  traits: [Gruff]
  weapons: [sword]
  armor: 1
