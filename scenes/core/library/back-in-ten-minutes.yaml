title: Back in Ten Minutes
pace: opening
roles: {asker: friend, spot: place}
why: Someone that {{ asker }} looks after has not come home.
goal: Pick up the trail of {{ asker }}'s lodger
acts:
  - prompt:
      - text: >-
          The note said *Back in ten minutes*, and it had been up at {{ spot }} for three days. The
          girl who wrote it was fifteen, and lodged with {{ asker }}, who had told nobody but
          {{ hero }}. Her coat was on its hook. Her bed was made, for the first time ever.
        ask: Why has {{ asker }} come to {{ hero }}, and stayed away from the authorities?
      - text: >-
          {{ asker }} had been giving a room at {{ spot }} to a girl with nowhere else to go. Since
          last week she had been gone, and her rent had begun to arrive on time. {{ asker }} showed
          {{ hero }} the room and the tidy packets. "She never paid in her life. Somebody doesn't
          want me to look."
        ask: >-
          What did the girl ask {{ hero }}, the last time they met, that seemed like idle curiosity?
    approaches:
      - do: Search the room like a thief
        stakes: You will find what she hid, and some of it is private.
        uses: search, examine
        task: {attribute: intellect, difficulty: normal}
        success: >-
          Whoever had tidied the room had never been fifteen. Inside the mattress {{ hero }} found a
          list of dates and times. The girl had been watching somebody.
        failure: >-
          {{ hero }} found the hiding place, behind the bed. It had been emptied, and dusted.
      - do: Ask the other strays
        stakes: They see everything. They will want feeding, now and for ever.
        uses: ask around, befriend, children
        success: >-
          {{ hero }} asked among the other strays, at a cost of nine dinners. The smallest had seen
          the girl go, walking quite willingly beside somebody well dressed, and signalling behind
          her back.
        failure: >-
          {{ hero }} bought dinner for the other strays, who ate it and had never heard of the girl.
          One of them was wearing her scarf.
      - do: Ask what is being left out
        stakes: There is more to this. Getting it will hurt the one who came to you.
        uses: question, see through
        effects: cast {{ asker }} -1
        success: >-
          {{ hero }} pressed, and it came out that there had been a quarrel. The girl had come home
          with a wild story about somebody important, and {{ asker }} had called her a liar.
          {{ asker }} could still repeat it word for word.
        failure: >-
          {{ hero }} asked what was being left out. "I asked you to look for her," said {{ asker }}.
          "You seem to be looking at me."
    major_setback:
      text: That night {{ hero }} found {{ their }} own bed made, very neatly.
      leaves: They know where to call
      covers: hide, rest, sneak, calm, protect
    small_benefit:
      text: But the girl's little knife was missing, so she had had a moment to choose what to take.
      leaves: Reason to hope
    complication:
      text: Across the way, somebody who had been leaning on a wall all day stopped leaning.
      leaves: Followed
    major_benefit:
      text: >-
        The girl had a private mark, too, a fish with legs, and was the sort to go on leaving it
        wherever she was taken.
      leaves: The fish with legs
      covers: track, search, notice, follow, investigate
won:
  text: >-
    The girl had seen something, then, and had been seen seeing it. {{ asker }} asked whether to
    keep the room. {{ hero }} said yes.
  ask: What is the girl's name, and where does the trail point first?
  effects: thread Find {{ asker }}'s missing lodger
lost:
  text: There was nothing to go on, and {{ hero }} heard {{ themself }} promise anyway.
  ask: What is the girl's name, and who does she remind {{ hero }} of?
  effects: thread Find {{ asker }}'s missing lodger
