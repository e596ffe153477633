title: The Way Back
goal: Bring the ferry down at the mine
acts:
  - prompt:
      - when: Cracks in the drive full
        text: >-
          {{ hero }} set the key for Oriel. The ring would not lift them as they were, and the only
          thing aboard heavy enough to matter, apart from the gardens, was the archive: every minute
          of the last year, cut in glass. Osip Sool opened the hold himself.
        also:
          - when: promised rain
            text: Fair Later did not mention rain. She was careful not to.
        marks: dropped the archive
      - text: >-
          {{ hero }} set the key for Oriel. The captain announced it as she would any sailing, and
          asked passengers to take their seats. There were two hours' work in making the ferry fit
          to move, and the ship-born had stopped doing it.
        also:
          - when: promised rain
            text: Fair Later did not mention rain. She was careful not to.
    approaches:
      - do: Go and face Fair Later
        stakes: You have spent her life for her. The young will do as she does.
        uses: honest, comfort
        success:
          text: >-
            Fair Later, when found, said everything that she had to say. {{ hero }} did not defend
            any of it. Then she wiped her nose and went to tie down the beans.
          effects: cast Fair Later +1
        failure:
          text: >-
            {{ hero }} went to make peace with Fair Later. "You got to *choose*," she said. The old
            people did the lashing, slowly.
          effects: cast Fair Later -2
      - do: Cut away the dishes
        stakes: She will fly the better for it, and the old people made every one.
        uses: spacewalk, strength
        success: >-
          {{ hero }} went outside and cut away the dishes. They drifted off in a glittering shoal,
          still all facing the same way.
        failure: >-
          {{ hero }} went outside to cut away the dishes, and half came free. The rest hung on by
          their wires, and knocked.
    major_setback:
      text: A water tank broke loose, and the ferry would have to fly lopsided.
      leaves: Out of trim
      covers: pilot, calculate
    small_benefit:
      text: The smallest children thought that it was an outing, and their singing helped.
      leaves: The children are singing
    complication:
      text: It all took longer than the ring liked.
      leaves: The ring is impatient
    major_benefit:
      text: A passenger came forward who had driven the salt road for a living, and knew every yard.
      leaves: A guide to the salt road
      covers: pilot, navigate, notice, improvise

  - prompt:
      text: >-
        The jump took them down the whole length of the light. Twenty-six years of Oriel went by the
        windows in a minute, black and black and black, and once in each year a spark. The people in
        the mine had lit the fires every anniversary. The sparks grew smaller. Then the ring began
        to come apart, with the last few years still to go.
      ask: What does {{ hero }} hear from the saloon, as they count the sparks?
    approaches:
      - do: Hold the ring together
        stakes: You must turn your back on the windows, and go in blind to the end.
        uses: repair, engine
        task: {attribute: intellect, profession: engineer, difficulty: normal}
        success: >-
          {{ hero }} went round the ring with clamps, one step ahead of the crack, until it was
          sand.
        failure: >-
          {{ hero }} ran for the clamps, but the ring burst a moment early, and flung the ferry out
          tumbling.
      - do: Keep counting the sparks
        stakes: Let the ring go as it will. You will know whether there was a last one.
        uses: notice, stay calm
        success:
          text: >-
            {{ hero }} stayed at the window, counting. Twenty-four. Twenty-five. A long dark; and
            then, no bigger than a match, twenty-six.
          marks: saw the last spark
        failure: >-
          {{ hero }} counted twenty-three, twenty-four, and then the ring blew, and the windows were
          full of sand.
      - do: Steer for the weak side
        stakes: Fly so that it breaks outward. You will have no eyes for the sparks.
        uses: pilot, gamble
        success: >-
          {{ hero }} swung the ferry so that it would break outward. The ring left by the stern in
          one long black plume, and touched nobody.
        failure: >-
          {{ hero }} swung the ferry so that it would break outward. It broke inward. The shutters
          held, but the helm went slack and strange.
    major_setback:
      text: Black sand had got into everything that was meant to move.
      leaves: Sand in the controls
      covers: pilot, repair, rewire
    small_benefit:
      text: The old sun, at least, was having a quiet day.
      leaves: A quiet sun
    complication:
      text: They had come out a good deal faster than they went in.
      leaves: Too much speed
    major_benefit:
      text: And there on the beam, after twenty-six years, was the ferry's own approach beacon.
      leaves: The old beacon
      covers: pilot, calculate, navigate

  - prompt:
      text: >-
        Oriel was the colour of a biscuit, and coming up fast. With nothing but her docking engines
        the ferry would get one pass at the thin air. Too shallow, and she would skip off it and go
        the long way round the sun.
      also:
        - when: saw the last spark
          text: Somebody down there had been alive this year.
        - when: saw the headlamps
          text: "{{ hero }} knew just where on the salt road the headlamps had gone under."
    approaches:
      - do: Take the helm
        stakes: All nine hundred, in your two hands.
        uses: pilot, courage
        task: {attribute: agile, profession: pilot, difficulty: normal}
        success: >-
          {{ hero }} took the helm, brought her in over the dry sea bed with her paint on fire, and
          ran her seven miles along the salt.
        failure: >-
          {{ hero }} took the helm. The ferry touched the air, rang like a pan, and rose again.
      - do: Call the figures for the captain
        stakes: It is her run, and she would like to finish it. Your sums must be right.
        uses: calculate, stay calm
        task: {attribute: intellect, profession: astrogator, difficulty: 11}
        success:
          text: >-
            {{ hero }} called the figures, and Captain Brandvold put the ferry down as if there were
            a timetable. She rang off the engines, and asked to be relieved.
          effects: cast Captain Brandvold +2
        failure: >-
          {{ hero }} called the figures, and the captain flew them perfectly. One of them was wrong.
      - do: Run everyone to the bow
        stakes: Sixty tons of people would get her nose down. They must trust you.
        uses: inspire
        success: >-
          "Everyone to the bow!" shouted {{ hero }}, and the whole ship ran, carrying those who
          could not. The nose dipped and bit, and the salt came up to meet them.
        failure: >-
          {{ hero }} called everyone to the bow, to weigh her nose down, and only half of them ran.
          The ferry skimmed the air like a flat stone.
    major_setback:
      text: The heat had got into the car deck, and a third of the beans were dead.
      leaves: Short rations
      covers: endure, strength
    small_benefit:
      text: >-
        But they had drawn a line of fire across the whole sky of the salt flat, for anyone to see.
      leaves: They may have seen us
    complication:
      text: The ferry's back was broken. She would be a greenhouse from now on.
      leaves: No way off
    major_benefit:
      text: Not a pot had fallen over in the gardens.
      leaves: The gardens are whole
      covers: bargain, comfort, endure
won: The dust settled. A long way off, in the side of a hill, a door was being dug out from within.
lost: Oriel went by underneath, near enough to see the trenches, and began to grow small.
