title: Old Light
setting: space
about: A ferry has outrun the end of its world for 26 years. It has one jump left.
goal: Choose the Evening Service's last jump
heroes: [dagny-oyelaran, teo-marchbanks]
start: the-evening-service
opening:
  text: >-
    The ferry *Evening Service* was loading in orbit over Oriel when the sun flared. She jumped,
    with whoever happened to be aboard. A light-year off, they turned their dishes round, and there
    was home, a year younger, with the radio on.


    They listened to the whole of that year. On its last night they jumped again, and so they had
    gone on, twenty-six times, always just ahead of the bad news. Now the drive was failing. The
    port of Candlemas had offered them land, and sent out {{ hero }} in a small boat with a
    surveyor's key, to set the course for one more jump.
  ask: What day would {{ hero }} go back and listen to, if it were only a matter of distance?
  effects: item The surveyor's key, clock Cracks in the drive 0/4
cast:
  - name: Captain Brandvold
    part: friend
    pronouns: she/her
    about: master of the ferry, twenty-six years into a four-hour shift
    want: to be relieved
    secret: She jumped with two hundred people still in the boarding queue
  - name: Fair Later
    part: friend
    pronouns: she/her
    about: nineteen, and named like all the ship-born out of the weather forecast
    want: to be rained on
    secret: She wears earplugs during the broadcasts
  - name: Osip Sool
    part: none
    pronouns: he/him
    about: the purser, whose wife read the forecast on Oriel
    want: to hear her say good night once more
    secret: He took the ferry that evening because he was leaving her
places:
  - {name: The Evening Service, about: "a short-haul ferry, with nine hundred people living in it"}
  - {name: The Bead, about: a dead star that bends light like a lens, part: none}
  - {name: Oriel, about: "a world of shallow seas, once", part: none}
  - {name: Candlemas, about: a wet green port with room to spare}
clocks:
  - name: Cracks in the drive
    size: 4
    full: >-
      A note that had been sounding in the ship for twenty-six years dropped by a semitone. The drive
      would still jump, but it would no longer lift the whole ferry.
endings:
  - title: The Evening Service Is Now Arriving
    when: the-way-back won
    text: >-
      Twelve hundred people were alive under Oriel, after six years on half rations. They came up
      the mine road in the dark, very slowly, carrying their children. A small bald woman walked
      along the ferry's side until she came to the purser. "You're late," she said, and six hundred
      people knew the voice.


      Nobody would leave Oriel again for a long time. Fair Later put the first beans in, a mile
      underground. She has still never seen rain, and some days she does not speak to {{ hero }}.
    also:
      - when: dropped the archive
        text: The old year's broadcasts are gone. There is a new forecast every night at ten.
    ask: What work does {{ hero }} take up, in the years before another ship comes?
    effects: place Oriel, item The surveyor's key remove
  - title: Slow Boat
    when: the-way-back lost
    text: >-
      The ferry will reach Oriel in nine years, on the engines meant for docking. The gardens should
      last. Every night the purser reads a message toward the planet, saying who is coming and what
      they are bringing, and then the whole ship keeps quiet for a minute with the receiver turned
      up.


      On the two hundredth night there was a click. It may have been the hull cooling.
    ask: Fair Later will be twenty-eight. What does {{ hero }} say to her?
    effects: item The surveyor's key remove
  - title: Fourteen Months
    when: landfall won, has The plate
    text: >-
      The plate was shown in every port on the circuit, and a relief ship was fitted out in fourteen
      months, which was a record. It found five hundred people alive in the mine. Marit Sool, who
      used to read the forecast, had kept the register until she died, that spring. There had been
      twelve hundred on the day that {{ hero }} turned the key.


      All nine hundred from the ferry are living. Fair Later has a roof that leaks, and will not
      have it mended.
    also:
      - when: promised rain
        text: She says that {{ hero }} got the smell quite wrong.
      - when: dropped the archive
        text: With the archive gone, there is no recording of Marit's voice.
    ask: Osip Sool has asked to see {{ hero }}. What does {{ hero }} bring?
    effects: place Candlemas, item The surveyor's key remove
  - title: Passing the Hat
    when: landfall won
    text: >-
      With no picture to show, the port would go no further than lending a hull. The ferry people
      fitted it out themselves, after work, selling their new land a field at a time. It took three
      years. Forty of them sailed in it, with the purser at the radio, and word is expected any day.


      Fair Later stayed. She gave a field, and has not been asked for more.
    ask: Is {{ hero }} among the forty?
    effects: place Candlemas, item The surveyor's key remove
  - title: Rain
    when: landfall lost
    text: >-
      The ferry people were given good land on Candlemas, by a river. The children learned to swim,
      and stopped answering to their odd names. The matter of Oriel comes before a committee every
      other year.


      Candlemas lies thirty-one light-years from Oriel, so the fires will be there in five. Osip
      Sool is building a telescope. He has been told that it is far too small.
    ask: On that night, where will {{ hero }} be?
    effects: place Candlemas, item The surveyor's key remove
  - title: The Day After
    text: >-
      The log of the *Evening Service* stops soon after {{ hero }} turned the key. The last entry is
      only a date. It is one that the ship had never used before, and the captain has gone over it
      twice.
    ask: What became of the ferry, and of those who were waiting for her?
    effects: item The surveyor's key remove
