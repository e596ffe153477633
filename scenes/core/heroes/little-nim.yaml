name: Little Nim
called: Nim
pronouns: she/her
about: A thief of the Sable Krewe, who has looked ten years old for a very long time.
setting: fantasy
credit: Her descriptors are from Malachite's The Simple System, where she is the example hero.
combat_style: a quick knife from below
aspects:
  mental:
    advantages:
      - {name: Quick Witted, covers: [improvise, bluff, riddle]}
      - {name: Observant, covers: [notice, search, watch]}
      - {name: Devious, covers: [trick, scheme, distract]}
      - {name: Eidetic Memory, covers: [remember, recognise]}
    disadvantages:
      - {name: Distractable, covers: [wait, watch, concentrate]}
  social:
    advantages:
      - {name: Adorable, covers: [charm, beg]}
      - {name: Looks Innocent, covers: [bluff, pretend]}
    disadvantages:
      - {name: Look Like a Little Kid, covers: [command, threaten]}
      - {name: Too Curious For Your Own Good, covers: [snoop, temptation]}
  physical:
    advantages:
      - {name: Swift, covers: [run, chase]}
      - {name: Nimble, covers: [climb, dodge, balance, squeeze, sneak, hide]}
    disadvantages:
      - {name: Small, covers: [lift, force, wrestle]}
skills:
  advantages:
    - {name: Acrobatics, covers: [climb, jump, balance]}
    - {name: Pickpocket, covers: [steal, palm]}
    - {name: Lock Picking, covers: [lock, strongbox]}
    - {name: Eavesdropping, covers: [listen, overhear]}
    - {name: Linguistics, covers: [translate, decipher]}
    - {name: Manipulation, covers: [persuade, goad, bribe]}
  disadvantages:
    - {name: Uncouth, covers: [manners, nobles]}
    - {name: Luddite, covers: [machines, computers]}
    - {name: Lying, covers: [lie, bluff]}
perks:
  advantages:
    - {name: Everybody's Little Sister, covers: [favour, beg]}
    - {name: Entrenched in the Sable Krewe, covers: [underworld, contacts]}
  disadvantages:
    - {name: Never a Mover or Shaker, covers: [influence, command]}
powers:
  advantages:
    - {name: Zip (Superspeed), covers: [run, dodge, flee]}
    - {name: Unaging, covers: [history, long ago]}
  disadvantages:
    - {name: Never Grow Up, covers: [adult, responsibility]}
sectorbob:
  attributes: {prowess: 4, agile: 5, intellect: 4, style: 3}
  professions: {soldier: 1, spy: 1}
  traits: [Curious, Mischievous, Loyal]
  weapons: [dagger]
  armor: 1
