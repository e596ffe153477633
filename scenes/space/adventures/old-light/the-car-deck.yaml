title: The Car Deck
goal: Get both sides to abide by the key
acts:
  - prompt:
      text: The ship's company met among the bean rows, all nine hundred.
      also:
        - when: not read the fires
          text: >-
            A week after the flare, the lookouts had glimpsed something through the Bead: words,
            written in fire on Oriel's night side. *4000 SAFE IN DEEP MINE. GRAIN FOR 25 YRS. COME
            WHEN YOU CAN.* It was signed with the last words of the forecast.
        - text: >-
            The captain put it simply. If they jumped to Oriel, their gardens might save whoever was
            left, a year after the grain ran out; and if nobody was, they would die there too. If
            they jumped to Candlemas they would live, and could ask for a relief ship, which would
            take a year at the very least.


            "They have been waiting for us," said Osip Sool. "There are three hundred of us who
            never bought a ticket," said Fair Later. "I'm sorry. I know who wrote it. I want to go
            outside." The vote was tied, near enough, and everyone looked at the person with the
            key.
      ask: What does {{ hero }} wish that someone would say?
    approaches:
      - do: Have each argue the other's case
        stakes: They may end as friends. It will be cruel to both.
        uses: comfort
        success:
          text: >-
            {{ hero }} made each of them argue the other's case. Osip spoke for the children, and
            broke down. Fair Later spoke for a girl of nineteen in a mine, who had never been
            outside either. They sat down on the same bench.
          effects: cast Osip Sool +1, cast Fair Later +1
        failure:
          text: >-
            {{ hero }} made each of them argue the other's case. Each did it so badly that the other
            stood up to object.
          effects: cast Osip Sool -1, cast Fair Later -1
      - do: Give them the true odds
        stakes: You will learn them yourself, and cannot unlearn them.
        uses: calculate
        success: >-
          {{ hero }} worked it out aloud. With deaths, and short rations, the grain might just have
          stretched. It was one chance in two that anyone was alive, and less with each month's
          delay.
        failure: >-
          {{ hero }} tried to give them the odds, but there were too many unknowns. Each side took
          the figure that it liked.
      - do: Take it all on yourself
        stakes: They need never blame each other. They will have you.
        uses: courage
        effects: condition The one who chose
        success:
          text: >-
            {{ hero }} said that the vote was void and the decision was the surveyor's alone, and
            had it written in the log. A kind of sigh went through the beans.
          effects: cast Captain Brandvold +2
        failure: >-
          {{ hero }} offered to bear the whole decision. "You came *last week*," somebody called,
          and there was no answer to that.
    major_setback:
      text: By evening there was a chalk line across the saloon, and families on both sides of it.
      leaves: A divided ship
      covers: crowd, command, inspire
    small_benefit:
      text: Whatever they thought of each other, they all began lashing things down.
      leaves: All made fast
    complication:
      text: All night people came to {{ hero }}'s door, one at a time, with photographs.
      leaves: No sleep
    major_benefit:
      text: The captain took off her cap, and asked {{ hero }} for orders.
      leaves: The ship is with you
      covers: crowd, command, inspire, testify
won: Both sides gave their word. Then they left {{ hero }} alone on the bridge, with the lock.
lost:
  text: >-
    Nothing was agreed. In the night somebody tried to start the drive with a copy of the key, cut
    from a spoon. In the morning it was still for {{ hero }} to say.
  effects: clock Cracks in the drive +1
next:
  - {scene: the-way-back, choice: "Oriel: stake nine hundred lives on whoever may be left"}
  - {scene: landfall, choice: "Candlemas: save the nine hundred, and make Oriel wait again"}
