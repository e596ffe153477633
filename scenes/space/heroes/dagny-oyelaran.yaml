name: Dagny Oyelaran
called: Dagny
pronouns: she/her
setting: space
about: A drive surveyor who has condemned ninety ships, and remembers their names.
combat_style: a cutting laser, with the guard taken off
aspects:
  mental:
    advantages:
      - {name: Checks It Twice, covers: [calculate, examine, notice]}
      - {name: Slow Pulse, covers: [stay calm, wait, patience]}
    disadvantages:
      - {name: Hates to Guess, covers: [improvise, gamble]}
  social:
    advantages:
      - {name: Believed at Once, covers: [testify, official, honest]}
    disadvantages:
      - {name: No Bedside Manner, covers: [comfort, inspire, befriend]}
  physical:
    advantages:
      - {name: Raised in Crawlways, covers: [squeeze, crawl]}
    disadvantages:
      - {name: Low-Gravity Bones, covers: [strength, lift, endure, run]}
skills:
  advantages:
    - {name: Master Engineer, covers: [repair, engine, rewire]}
    - {name: Hull Walking, covers: [spacewalk, vacuum]}
  disadvantages:
    - {name: No Pilot, covers: [pilot, dock]}
perks:
  advantages:
    - {name: Knows the Regulations, covers: [law, paperwork]}
  disadvantages:
    - {name: Dreaded in Every Port, covers: [crowd, children]}
sectorbob:
  attributes: {prowess: 3, agile: 4, intellect: 4, style: 2}
  professions: {engineer: 2, astrogator: 1}
  traits: [Responsible]
  weapons: [laser pistol]
  armor: 1
