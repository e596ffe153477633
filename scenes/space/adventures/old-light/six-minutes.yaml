title: Six Minutes
goal: Stop the jump before the ring takes the strain
acts:
  - prompt: >-
      The timer was running, and it was at the other end of the ship. Every corridor between was
      full of people in paper hats, linking arms to count down the year. The captain's voice said
      that if all else failed she would pull the main fuse, and that she did not know what that
      would do to the ring.
    approaches:
      - do: Go through the middle of them
        stakes: Some may come with you. All of them will know what you did.
        uses: crowd, run
        success:
          text: >-
            {{ hero }} plunged in, shouting that the jump had to be stopped, and the ship-born
            dropped their parents' hands and made a lane.
          effects: cast Fair Later +1
        failure: >-
          {{ hero }} plunged in, and was kissed, given a hat and carried some way in the wrong
          direction.
      - do: Take the luggage belt
        stakes: Nobody sees you. It runs off the drive, and has not moved in years.
        uses: squeeze, rewire
        effects: clock Cracks in the drive +1
        success: >-
          {{ hero }} started the luggage belt and shot aft through the dark, among suitcases packed
          for one weekend.
        failure: >-
          {{ hero }} dived on to the luggage belt, which went ten yards and died. {{ They }} crawled
          the rest, over other people's things.
    major_setback:
      text: >-
        As the ring spun up, the ship's weight shifted, and threw {{ hero }} against a stanchion.
      leaves: A cracked rib
      covers: run, strength, fight, endure
    small_benefit:
      text: >-
        The countdown had started early, from excitement. There was a minute more than it seemed.
      leaves: A minute in hand
    complication:
      text: Loose things had begun to slide toward the stern.
      leaves: The deck is tilting
    major_benefit:
      text: On the way {{ they }} came by a crew cap, with the badge still bright.
      leaves: A crew cap
      covers: bluff, official, command

  - prompt: >-
      Before the timer room stood the Conductor, a brass machine on one wheel, which had been
      checking the same six hundred tickets for twenty-six years. Children went free. It had never
      had a fare-dodger. Its prod crackled with something like joy.
    approaches:
      - do: Fight it
        stakes: Blow by blow, with real wounds. The children are fond of it.
        uses: fight, aim
        fight: {foes: ["brass conductor (security robot, prowess 5, agile 3)"], distance: 5}
        success:
          text: It sank to the deck, said "Mind the gap," and went out.
          effects: cast Fair Later -1
        failure: The Conductor issued a penalty fare and, honour satisfied, opened the door.
      - do: Declare an inspection
        stakes: It reveres the regulations, and knows them better than you.
        uses: official, law
        success: >-
          {{ hero }} declared an inspection. The Conductor had been ready for this all its life. It
          opened the door and stood by its bunk.
        failure: >-
          {{ hero }} declared an inspection. The Conductor asked for the form, and then for the
          other form. The door took two minutes.
      - do: Buy a ticket
        stakes: It takes only Oriel money, so you must part with something of your own.
        uses: bargain, improvise
        success:
          text: >-
            {{ hero }} asked for a single, and paid in kind. The Conductor weighed the fare, gave
            change and opened the door.
          ask: What has {{ hero }} paid with?
        failure:
          text: >-
            {{ hero }} asked for a single, and paid in kind. The Conductor wanted {{ their }} boots
            as well, before it would open the door.
          ask: What has {{ hero }} paid with, apart from the boots?
    major_setback:
      text: Beyond the wall, the ring took up its note. There was less time than anyone had thought.
      leaves: Ears ringing
      covers: listen, concentrate, calculate
      effects: clock Cracks in the drive +1
    small_benefit:
      text: Inside the door hung a wiring diagram, done in cross-stitch.
      leaves: The wiring diagram
    complication:
      text: The room beyond was lit by one red bulb.
      leaves: One red bulb
    major_benefit:
      text: Its prod had worked loose, and was just the thing for reaching into a live box.
      leaves: The Conductor's prod
      covers: rewire, repair, improvise

  - prompt: >-
      The timer was a kitchen one, shaped like a hen, with forty cables soldered to it. It had half
      a minute to go. Over the intercom, {{ hero }} could hear the purser breathing.
    approaches:
      - do: Find the one cable that matters
        stakes: A clean stop, if you can trace it in time.
        uses: rewire, stay calm
        task: {attribute: intellect, profession: engineer, difficulty: normal}
        success: One cable had been worn shiny by a thumb. {{ hero }} pulled it.
        failure: "{{ hero }} pulled a cable. It was not that one, or that one. The hen rang."
      - do: Hold the dial still
        stakes: Anyone can do it, until the ring winds down. The whole charge goes by your hand.
        uses: endure
        effects: condition A numb arm
        success: >-
          {{ hero }} gripped the dial and held it, with the whole charge going by, until the ring
          wound down. {{ Their }} fingers had to be undone by someone else.
        failure: >-
          {{ hero }} gripped the dial, until the charge opened {{ their }} hand. The hen rang.
      - do: Speak to the purser
        stakes: He can still stop it, and then it would be his own doing.
        uses: comfort, persuade
        success:
          text: >-
            "Marit's been alone with it all this time," {{ hero }} told the intercom. "Somebody
            should stay." There was a click.
          effects: cast Osip Sool +2
        failure: >-
          {{ hero }} begged him to stop it. "Happy New Year," Osip Sool whispered. The hen rang.
    major_setback:
      text: Blue fire walked along the cables, and some of it walked along {{ hero }}.
      leaves: Shaking hands
      covers: pilot, repair, rewire
    small_benefit:
      text: Fair Later was already running to get the boat ready, in case they were still here.
      leaves: The boat is ready
    complication:
      text: In the corridors they had reached *one*, and were waiting. Someone began to wail.
      leaves: The sound of the ship
    major_benefit:
      text: The charge drained back so gently that the ring seemed the better for it.
      leaves: A rested ring
      covers: engine, repair, pilot
      also:
        - {when: not Cracks in the drive full, effects: clock Cracks in the drive -1}
won: The hum sank away. It was past ten, and nobody aboard knew what came next.
lost:
  text: >-
    The stars had begun to stretch when the captain pulled the fuse. They snapped back, and the ring
    screamed. But it was a minute past ten, and the ferry was still there.
  effects: clock Cracks in the drive +2
next: the-bead
