title: The Bead
goal: Bring back a picture of Oriel's fate
acts:
  - prompt:
      text: >-
        The flare would catch up with them at midnight, and the captain wanted it witnessed. An hour
        from the ferry lay the Bead, a dead star no bigger than a planet, and so heavy that it bent
        light like a lens. Behind it ran a line a few yards wide, where a boat might see Oriel as if
        from a hilltop. {{ hero }} took a camera with one glass plate, and Fair Later, who was
        already in the seat.
      effects: place The Bead
    approaches:
      - do: Fly the line by eye
        stakes: Quick, and close to the star. The tides will wring you out.
        uses: pilot, endure
        success: >-
          {{ hero }} flew for the line by eye. A spark on the Bead's rim drew out into a bow, and
          the bow into a ring. {{ They }} held it there with two fingers.
        failure: >-
          Flying by eye, {{ hero }} crossed the line nine times, each a flash of blue, before the
          boat blundered into it backwards.
      - do: Work out where it must be
        stakes: Slow and safe. You will have less of the world before the end.
        uses: calculate, patience
        marks: came late
        success: >-
          {{ hero }} did the sum, parked in empty dark and turned off the engine. The line swept
          over the boat, on the second.
        failure: >-
          {{ hero }} worked out where it must be, and was out by a mile. The boat found the line by
          drifting, with minutes left.
      - do: Have the ferry light the way
        stakes: A pulse from her drive would mark the line, and cost the ring dearly.
        uses: command, engine
        effects: clock Cracks in the drive +1
        success: >-
          {{ hero }} had the ferry mark the line with a pulse from her drive. It left a violet
          thread hanging in space, and the boat ran down it.
        failure: >-
          {{ hero }} asked the ferry to mark the line with a pulse from her drive. It came early,
          and the boat had to hunt along its afterglow.
    major_setback:
      text: The Bead had got a grip on the boat, and would have to be fought for every yard.
      leaves: In the Bead's grip
      covers: pilot, wait, spacewalk
    small_benefit:
      text: Fair Later, it seemed, had a knack for calling the drift.
      leaves: Fair calls the drift
    complication:
      text: Frost had begun to grow on the inside of the glass.
      leaves: Frost on the glass
    major_benefit:
      text: Once there, it sat like a marble in a groove.
      leaves: Dead on the line
      covers: pilot, wait, notice, calculate

  - prompt:
      text: >-
        And there was Oriel, with waves on it. There was a harbour with its lamps lit, and a tram
        going up a hill, and a shower crossing the bay with the moon behind it. "Oh," said Fair
        Later. "It *moves*."
      also:
        - when: came late
          text: They had it for four minutes.
        - when: not came late
          text: They had it for half an hour.
        - text: >-
            Then the moon grew too bright to look at, and a white dawn came round the edge of the
            world.
      ask: What small thing does {{ hero }} see down there, that nobody else will ever know about?
    approaches:
      - do: Watch all of it
        stakes: Somebody should. You may see where they ran, and you will not forget.
        uses: stay calm, notice
        effects: condition Saw Oriel burn
        success:
          text: >-
            {{ hero }} watched all of it. The seas went up like breath. But on the dark side, ahead
            of the dawn, a string of headlamps was pouring along the salt road, and going out one by
            one at the same spot.
          marks: saw the headlamps
        failure: "{{ hero }} watched until there was only white, and could make nothing of it."
      - do: Look after Fair Later
        stakes: You will miss what happens. She has only just met the place.
        uses: comfort, children
        success:
          text: >-
            {{ hero }} turned the girl's seat round and held on. "I thought it was just a thing they
            went on about," she said.
          effects: cast Fair Later +2
        failure: >-
          {{ hero }} tried to turn the girl's seat round, but she would not have it. She saw it all,
          and afterwards she would not be touched.
      - do: Tell it to the ferry
        stakes: Nine hundred people will have it in your words for ever.
        uses: testify, inspire
        success:
          text: >-
            {{ hero }} opened a channel to the ferry, and gave them the tram and the shower first,
            and then the rest, plainly. At the end the captain said, "Thank you. Received."
          effects: cast Captain Brandvold +2
        failure: >-
          {{ hero }} called the ferry to describe it, and got as far as "It's very". The channel
          stayed open for an hour.
    major_setback:
      text: >-
        The glare had come through the Bead like sun through a burning glass, and blistered the
        port.
      leaves: A blistered port
      covers: notice, pilot, examine
    small_benefit:
      text: Neither of them could face going back yet, and so the boat stayed where it was.
      leaves: In no hurry to go back
    complication:
      text: The boat had been meant for short trips, and its air was turning sour.
      leaves: Sour air
    major_benefit:
      text: Through it all, some part of {{ hero }} had gone on keeping the camera in focus.
      leaves: Perfect focus
      covers: notice, calculate, wait, spacewalk

  - prompt:
      text: >-
        They kept watch for six of Oriel's nights, and each was perfectly black. On the seventh, on
        the great salt flat, there was a spark. It ran, and turned a corner. Somebody had dug
        trenches a mile long and filled them with oil.


        *EVENING SERVICE. 4000 SAFE IN DEEP MINE. GRAIN FOR 25 YRS. NO RADIO. COME WHEN YOU CAN.*
        And below, from someone who used to read it out every night, *FAIR LATER.*


        The girl looked at her name. The light was twenty-six years old, and the fires were already
        burning down.
      marks: read the fires
    approaches:
      - do: Hold still for a long exposure
        stakes: Six minutes without a tremor, hardly breathing.
        uses: wait, concentrate
        success: >-
          {{ hero }} opened the shutter, counted off six minutes by heartbeats, and closed it as the
          last R went out.
        failure: >-
          {{ hero }} held the shutter open, and in the fifth minute somebody sobbed. It might have
          been either of them.
      - do: Dive closer to the Bead
        stakes: Brighter and quicker. The ferry will have to spend power hauling you out.
        uses: pilot, gamble
        task: {attribute: agile, profession: pilot, difficulty: normal}
        effects: clock Cracks in the drive +1
        success: >-
          {{ hero }} dived at the Bead, and the letters swelled until they lit the cabin. The camera
          needed only a second.
        failure: >-
          {{ hero }} dived closer for a brighter picture. The tide took the boat by the nose, and
          the shutter opened on a smear of stars.
      - do: Take the camera outside
        stakes: No glass in the way, and nothing between you and the star.
        uses: spacewalk, improvise
        success: >-
          {{ hero }} went out on the hull and held up the camera, with the firelight of another
          world on {{ their }} gloves.
        failure: >-
          {{ hero }} took the camera outside, where the Bead's own hard light fogged the plate
          before the cover was off.
    major_setback:
      text: >-
        On the way back {{ hero }} began to wonder whether the fires had said twenty-five or
        thirty-five.
      leaves: Doubts what it said
      covers: testify, honest, inspire
    small_benefit:
      text: Fair Later had copied the message on to her arm, letter for letter.
      leaves: Written on her arm
    complication:
      text: >-
        Fair Later did not speak on the way back. She had done the subtraction, and seen what it
        might cost her.
      leaves: Fair has gone quiet
    major_benefit:
      text: >-
        In a corner of the plate was something that they had both missed: a landing field, marked
        out, with its bearings.
      leaves: The landing field
      covers: pilot, calculate, testify
won:
  text: Every letter had come out on the plate. Anyone in any port would have to believe it.
  effects: item The plate
lost: The plate showed nothing. There were two people's word for it, and one of them was nineteen.
next: the-car-deck
