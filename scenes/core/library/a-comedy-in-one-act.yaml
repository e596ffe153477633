title: A Comedy in One Act
pace: steady
roles: {clown: stranger, spot: place, sore: setback}
about: {clown: a puppeteer}
why: What went wrong {{ sore.where }} is now a puppet show.
goal: Find out who sold your story to {{ clown }}
acts:
  - prompt:
      - text: >-
          The crowd at {{ spot }} was laughing so hard that {{ hero }} went to see. It was puppets.
          One of them had {{ their }} hair. The piece was called *{{ sore }}*, and it gave what had
          happened {{ sore.where }} in full, with one detail that no onlooker could have known. The
          name on the booth was {{ clown }}.
        ask: What is the detail?
      - text: >-
          A child at {{ spot }} pointed at {{ hero }} and did the voice. That was how {{ they }}
          learned of {{ clown }}, who gave three puppet shows daily and had a hit with *{{ sore }}*.
          It told what had gone wrong {{ sore.where }}. The puppet said something that {{ hero }}
          had only ever said in private.
        ask: What does the puppet say?
    approaches:
      - do: Get up and play yourself
        stakes: Laugh first and it can't hurt you. It has to be funny.
        uses: perform, joke, swallow pride
        success:
          text: >-
            {{ hero }} climbed up beside the booth, said that it had been far worse than that, and
            demonstrated. The hat came back full, and {{ clown }} split it and talked freely.
          effects: cast {{ clown }} +2
        failure: >-
          {{ hero }} got up and played the part in person. The audience thought it a poor likeness,
          and called for the puppet.
      - do: Reach into the booth
        stakes: You will get a quick answer or a bigger audience.
        uses: grab, threaten
        effects: cast {{ clown }} -2
        success: >-
          {{ hero }} reached into the booth and found a collar. The puppets stopped, and leaned
          together. After a whispered conference below, the one with {{ hero }}'s hair gave a name.
        failure: >-
          {{ hero }} reached into the booth, but {{ clown }} had been grabbed by experts, and kept
          the show going throughout. It looked exactly as if {{ hero }} was losing a fight with a
          doll.
      - do: Sit through it, and take notes
        stakes: Whoever told it left a point of view. You must watch it all.
        uses: deduce, keep temper
        success: >-
          Everything in the play was seen from one side, and one person in it came off strangely
          well. At the second showing, {{ hero }} was sure.
        failure: >-
          {{ hero }} meant to attend to the wording, but it was too well done. {{ They }} lived
          through the whole thing again.
    major_setback:
      text: By the next performance there was a song, and it was catchy.
      leaves: That song
      covers: threaten, command, impress, disguise, persuade
    small_benefit:
      text: >-
        Still, the puppet got up every time, and some of the crowd had begun to cheer when it did.
      leaves: The crowd's sympathy
    complication:
      text: Whoever had sold the story, it emerged, had already been paid for a sequel.
      leaves: More to come out
    major_benefit:
      text: Afterwards the ending was changed. The puppet won now, and children wanted to be it.
      leaves: The children's favourite
      covers: crowd, befriend, ask around, rally, hide
won:
  text: So now {{ hero }} knew who had talked, and half wished that {{ they }} had walked on by.
  ask: Who sold the story, and what did they need the money for?
lost:
  text: >-
    The show was held over for another week. {{ hero }} began going through the people {{ they }}
    trusted, one at a time.
  ask: Who does {{ hero }} suspect, perhaps unfairly?
