title: The Salt Ledger
setting: fantasy
about: One night, one burglary and a very tall hat. Three scenes.
goal: Get Mother Sable out of the dock
heroes: [little-nim]
start: counting-house
opening:
  text: >-
    Forty tons of the Crown's salt had gone missing from Skerrow harbour, and in the morning Mother
    Sable of the Sable Krewe would be tried for it. She was deeply offended. It was the one thing in
    town she had not stolen.


    Her accuser was Harbour Master Crake, who had lately come into money and a very tall hat. "That
    man writes everything down," she told {{ hero }} through the bars. "Go and see what."
  ask: What did Mother Sable once do for {{ hero }} that has never been paid back?
  effects: cast Mother Sable +1, cast Crake -1, clock The watch 0/4
cast:
  - name: Mother Sable
    part: friend
    pronouns: she/her
    about: head of the Sable Krewe, who knits through everything
    want: to be tried for something she actually did
    secret: She had meant to steal the salt the following week
  - name: Crake
    part: foe
    pronouns: he/him
    about: the harbour master, never seen without his hat
    want: a house inland, where nothing smells of fish
    secret: He is seasick on the jetty
  - name: Linus Wick
    called: Linus
    pronouns: he/him
    about: Crake's night clerk, inked to the wrists
    want: one column that adds up
    secret: He has written his resignation eleven times
  - name: Arrears
    part: none
    pronouns: she/her
    about: the counting house dog, who keeps getting bigger
    want: whatever you are eating
  - name: Captain Oyle
    pronouns: she/her
    about: mistress of the Honest Mistake, who buys without asking
    want: to be over the bar by daylight
    secret: She has no money in the bank that her note is drawn on
  - name: Mr Gently
    part: foe
    pronouns: he/him
    about: the man Crake sends when a letter has not worked
    want: to keep bees
  - name: Justice Thole
    part: none
    pronouns: she/her
    about: the Crown's judge, eighty years old and nobody's fool
    want: the truth, before lunch
places:
  - {name: The Counting House, about: three storeys of damp arithmetic on Skerrow quay}
  - {name: St Orrin's, about: a ruined chapel that the tide cuts off twice a day}
  - {name: The Fish Hall, about: "Skerrow's market, and its courtroom when the judge comes"}
  - {name: The Sluice, about: "the Krewe's tavern, on stilts"}
clocks:
  - name: The watch
    size: 4
    full: The watch had heard enough. A description went round, and it was hurtfully accurate.
endings:
  - title: Paid in Full
    when: the-salt-assize won
    text: >-
      Crake got seven years in the Crown's salt pans. Mother Sable got an apology, and had it framed
      over the bar of the Sluice. That night she sat {{ hero }} in her own chair, before the whole
      Krewe, and said that she did not like to be in debt.
    also:
      - when: Wick on side
        text: Linus Wick was made harbour master. He proved ruinously honest.
      - when: dog befriended
        text: Arrears got the hat.
    ask: What does {{ hero }} ask for?
    effects: place The Sluice, cast Mother Sable +2, cast Crake gone
  - title: Not Proven
    when: counting-house won or low-water won
    text: >-
      Next morning Justice Thole took a long look at what {{ hero }} had brought out of the night.
      It was too little to jail a harbour master and too much to transport a grandmother. Mother
      Sable went free, less her boats. Crake kept his post, and took to standing at his window
      whenever {{ hero }} crossed the quay.
    also:
      - when: Wick on side
        text: On Friday a note came, in a clerk's neat hand. *He has started another ledger.*
    ask: What does {{ hero }} leave on Crake's doorstep, to show that this is not over?
    effects: cast Crake -2
  - title: The Long Way Round
    text: >-
      Mother Sable got ten years over the water. The prison ship sailed on Sunday, and by Monday had
      discovered that its pilot, its cook and both its anchors belonged to the Krewe. {{ hero }}
      held the ladder. They could none of them go home to Skerrow, but as Mother Sable said, casting
      on, they had never had a ship before.
    also:
      - when: dog befriended
        text: Arrears was sick in every part of it.
    ask: What does {{ hero }} watch longest, as the town goes down behind the sea?
