title: Landfall
goal: Make Candlemas send a ship to Oriel
acts:
  - prompt:
      text: >-
        {{ hero }} set the key for Candlemas. Osip Sool said that he quite understood, and went into
        the ticket office and locked the door.
      also:
        - when: Cracks in the drive full
          text: >-
            The ring would not lift them as they were, so the archive went out of the hold: every
            minute of Oriel's last year, cut in glass. He watched it go from his window.
          marks: dropped the archive
        - text: There was an hour before the jump, and nobody had heard him move.
    approaches:
      - do: Talk to him through the blind
        stakes: He would be the best witness that Oriel could have. He owes you nothing.
        uses: comfort, honest
        success:
          - when: knows about the note
            text: >-
              "Marit found your note," {{ hero }} said through the blind, "and she still wrote to
              this ship." It went up. He had put on his good jacket.
            marks: Osip will speak
            effects: cast Osip Sool +1
          - text: >-
              {{ hero }} said through the door that somebody would have to make Candlemas sick of
              the name of Oriel. The blind went up. He had already begun a list.
            marks: Osip will speak
            effects: cast Osip Sool +1
        failure:
          text: >-
            {{ hero }} talked to the blind until a card slid under it. It said *Position Closed*.
          effects: cast Osip Sool -2
      - do: Send word ahead to Oriel
        stakes: It will take twenty-six years, and help nobody. The old people need it.
        uses: rewire, improvise
        success:
          text: >-
            {{ hero }} wired every dish to send to Oriel, and the passengers said it together, in
            the saloon. *We saw. We are getting help.*
          effects: cast Captain Brandvold +2
        failure: >-
          {{ hero }} tried to send word to Oriel, but the dishes had only ever listened. The
          passengers said their piece anyway, into a dead microphone.
    major_setback:
      text: When the time came, the older passengers sat down facing the stern, and stayed so.
      leaves: The old ones have given up
      covers: crowd, inspire, testify
    small_benefit:
      text: The ship-born had done all the stowing, unasked, and were trying not to look happy.
      leaves: Willing hands
    complication:
      text: There was no time left to strap in before the jump.
      leaves: Jump-sick
    major_benefit:
      text: Somebody started a petition, and by the jump it had nine hundred names.
      leaves: Nine hundred names
      covers: official, testify, persuade, crowd

  - prompt:
      text: >-
        They jumped. The ring turned to sand, and there was Candlemas, green and streaming with
        cloud. They came down on a river meadow. When the ramp dropped, nobody moved; it was
        raining, and three hundred young people had never seen anything fall from so high. The
        port's doctors were waiting to put them all in quarantine for ninety days. The surveyor
        might take one witness into town.
      ask: What does Fair Later do?
      effects: place Candlemas
    approaches:
      - do: Argue the quarantine
        stakes: Win, and the ferry people can come to the hearing.
        uses: law, official
        success:
          text: >-
            A ship that had touched no port in twenty-six years, said {{ hero }}, was the cleanest
            in the sky. The senior doctor looked it up, and lifted the tape.
          marks: all ashore
        failure: >-
          {{ hero }} argued. The senior doctor agreed that it was absurd, and put up more tape.
      - do: Slip off to the dockside bars
        stakes: You leave them at the ramp, but crews are what a relief ship needs.
        uses: favour, befriend
        effects: cast Fair Later -1
        success:
          text: >-
            {{ hero }} slipped off to the dockside bars, and by closing time had a pilot, a cook and
            the name of a hull that was lying idle.
          marks: found a crew
        failure: >-
          {{ hero }} went looking for a relief crew in the dockside bars. Everyone had heard of the
          mad ferry, and wanted only the funny parts.
      - do: Stand in the rain with them
        stakes: It does nothing for Oriel. It is what you chose this for.
        uses: wait, children
        success:
          text: >-
            {{ hero }} walked out into it, and the young ones followed. Fair Later was the last to
            come in, soaked to the skin. "Right," she said. "They should have this too. Who do I
            tell?"
          marks: Fair will speak
          effects: cast Fair Later +2
        failure: >-
          {{ hero }} coaxed them out into the rain, but the sky was too big, and most of them had to
          be led back inside. It would take time.
    major_setback:
      text: The evening paper's headline was GHOST SHIP SEES GHOSTS.
      leaves: A laughing stock
      covers: testify, official, inspire
    small_benefit:
      text: A clerk who had been watching moved Oriel to the top of the next day's list.
      leaves: First on the list
    complication:
      text: "{{ hero }} caught the first cold that had come {{ their }} way in months."
      leaves: A streaming cold
    major_benefit:
      text: Half the town had come out with umbrellas, and went home talking about it.
      leaves: The town has seen them
      covers: crowd, inspire, testify, bargain

  - prompt:
      text: >-
        The Port Commissioners were decent people with one harbour's money. They had just given away
        a river valley. A probe had been to Oriel long ago, they said, and heard no radio; and by
        the message's own arithmetic it was too late. They could spare ten minutes.
      also:
        - when: has The plate
          text: The plate lay on the table. Nobody doubted it, and nobody liked to look at it.
        - when: all ashore
          text: The ferry people filled the gallery, the stairs and the street.
    approaches:
      - do: Tell them what you saw
        stakes: Your name and your living, sworn on it.
        uses: testify, honest
        success: >-
          {{ hero }} told what {{ they }} had seen, in order, without adjectives, as far as *come
          when you can*. The chair asked how soon that could be.
        failure: >-
          {{ hero }} swore to what {{ they }} had seen. The Commissioners believed every word, and
          referred it to a committee.
      - do: Let the purser speak
        when: Osip will speak
        stakes: He may be unanswerable, or he may not get through it.
        uses: comfort, patience
        success: >-
          {{ hero }} called Osip Sool, who gave them the forecast, all of it, in his wife's rhythm.
          Then he said that he had kept the lady waiting long enough.
        failure: >-
          {{ hero }} called Osip Sool, who said "My wife," and stood there until the ten minutes
          were up.
      - do: Let Fair Later speak
        when: Fair will speak, not Osip will speak
        stakes: She got what she wanted, and everyone knows it.
        uses: inspire
        success: >-
          {{ hero }} called Fair Later. "I voted to leave them," she said. "So I need you to go."
          Nobody could look at her.
        failure: >-
          {{ hero }} called Fair Later. She had never seen a stranger until that month, and here
          were twelve. She fled.
      - do: Offer the ferry as payment
        stakes: Her scrap would buy the fuel. She is the only home they have had.
        uses: bargain, calculate
        effects: cast Captain Brandvold -1
        success:
          - when: found a crew
            text: >-
              {{ hero }} offered the ferry for scrap. With a crew already found, she paid for the
              voyage with four credits over.
          - text: >-
              {{ hero }} offered the ferry for scrap, priced down to the tea trays, and the
              treasurer ran out of objections.
        failure: >-
          {{ hero }} offered the ferry for scrap. The treasurer had seen her, and named a figure for
          towing her away.
    major_setback:
      text: Somebody also asked for an inquiry into the surveyor's conduct.
      leaves: Under inquiry
      covers: official, law
    small_benefit:
      text: One commissioner voted the other way, and asked to have it minuted.
      leaves: One vote
    complication:
      text: It was made clear that {{ hero }} would not be sent on port business again.
      leaves: Out of a job
    major_benefit:
      text: Afterwards one of the Commissioners emptied her own purse on to the table.
      leaves: A friend on the Commission
      covers: official, favour, law
won: The motion to help Oriel was carried, seven to five. Outside, it was clearing from the west.
lost: The Commissioners expressed their sorrow, and moved on to the dredging.
