title: Not at Home
goal: Be shown in as a guest
acts:
  - prompt:
      text: >-
        Winter's house had forty windows and no chimneys. The door was opened by an ogre in a
        footman's wig, which he wore like a pat of butter on a loaf. His name was Lintel, and he had
        been practising.


        "Madam," he said, "is Not At Home." Behind him, somebody was playing the harp.
      also:
        - when: wolf befriended
          text: The white wolf looked round his knees, and wagged.
      effects: place High Lodging, cast Lintel
    approaches:
      - do: Give him a name to announce
        stakes: He longs to. It had better be a grand one, and you must live up to it.
        uses: manners
        success:
          text: >-
            {{ hero }} asked to be announced, and supplied three titles and a small island. Lintel's
            lips moved. He had been waiting two hundred years for one with a hyphen.
          marks: grand name
          effects: cast Lintel +2
        failure: >-
          {{ hero }} gave a tremendous name to be announced. Lintel asked how it was spelled, and
          {{ hero }} did not know.
      - do: Tip the footman
        when: has The parish ham or has A jar of last summer
        stakes: Whatever food you have left. He has had nothing but sorbet for years.
        uses: share, trust
        effects: cast Lintel +1
        success:
          text: >-
            {{ hero }} tipped him with the last of the food. Lintel shut his eyes and chewed. When
            he opened them, Madam had come home.
          also: &eaten
            - {when: has The parish ham, text: He kept the ham bone for his wig., effects: item The parish ham remove}
            - {when: has A jar of last summer, text: He ate the jar that the honey came in., effects: item A jar of last summer remove}
        failure:
          text: >-
            {{ hero }} tipped him with the last of the food. Lintel swallowed the lot, was deeply
            grateful, and said that Madam was still out.
          also: *eaten
      - do: Put your foot in the door
        stakes: The traditional method. She will hear, and it is a heavy door.
        uses: warrant, strength, tact
        effects: clock Winter's temper +1
        success: >-
          {{ hero }} put a foot in the door, and named the lease, the parish and the penalty for
          obstructing it. Nobody had ever been so small at Lintel with such confidence. He stood
          aside.
        failure: >-
          {{ hero }} put a foot in the door. Lintel looked at it with real concern, and moved it,
          with its owner attached.
    major_setback:
      text: The harp stopped. "Is that someone about the *lease*?" said a voice.
      leaves: Off on the wrong foot
      covers: manners, flatter, tact, trick
      effects: clock Winter's temper +1
    small_benefit:
      text: '"She likes to be asked about the frost," Lintel whispered. "She does it all by hand."'
      leaves: A hint from Lintel
    complication:
      text: He insisted on taking {{ hero }}'s coat.
      leaves: No coat
    major_benefit:
      text: '"I should like to see a daisy," he confided, in the hall. "If it comes up."'
      leaves: Lintel is on your side
      covers: trick, persuade, sleight of hand, command
      effects: cast Lintel +1
won: >-
  {{ hero }} was announced in a voice that brought down a small avalanche, and shown into the
  drawing room.
lost:
  text: >-
    There remained the tradesmen's entrance. {{ hero }} waited there half the day, and was finally
    carried into the drawing room with the ice.
  effects: clock Cold hearths +1
next: the-sitting-tenant
