title: Absent Friends
pace: epilogue
roles: {ally: friend, spot: place, aim: thread}
why: Everyone who helped is at {{ spot }}, and expects a speech.
goal: Find the right words for everyone who helped
acts:
  - prompt:
      - text: >-
          {{ ally }} had got them all together at {{ spot }}, everyone who had lent a hand or lost a
          night's sleep while {{ hero }} was trying {{ aim.to }}. Somebody had miscounted, or had
          not, and there was one chair too many. A spoon began tapping on a cup.
        also:
          - when: "{{ aim }} won"
            text: >-
              They were all looking at {{ hero }} as if {{ they }} had known what {{ they }}
              {{ was }} doing.
          - when: "{{ aim }} lost"
            text: The food had been ordered when they still expected to win.
        ask: Who should be in that chair?
      - text: >-
          It was supposed to be a quiet drink with {{ ally }} at {{ spot }}. But people kept
          happening to pass, each with a dish, until everybody was there who had ever helped
          {{ hero }} in the attempt {{ aim.to }}. Then they all stopped talking at once.
        also:
          - when: "{{ aim }} won"
            text: Somebody had made a banner, and spelt most of it.
          - when: "{{ aim }} lost"
            text: Somebody had made a banner, and had it folded under the table.
        ask: Who has come, that {{ hero }} never expected to see?
      - text: >-
          In the morning they would all be going back to their own lives. For one more night they
          sat round at {{ spot }}, the odd handful of people whom it had taken even to try
          {{ aim.to }}. {{ ally }} filled {{ hero }}'s cup and said, "Go on. Somebody has to."
        also:
          - when: "{{ aim }} won"
            text: It had not yet sunk in that they had done it.
          - when: "{{ aim }} lost"
            text: Nobody had yet said aloud that they had failed.
        ask: Which of them gave up the most?
    approaches:
      - do: Thank them one by one
        stakes: Each will keep it for life. You had better not miss anyone.
        uses: remember, give speech
        success:
          text: >-
            {{ hero }} went round the table, and had something for each that they thought nobody had
            seen. {{ ally }} came last, and had to go and look at the wall.
          effects: cast {{ ally }} +1
        failure:
          text: >-
            {{ hero }} thanked them one by one, beautifully, and had sat down before {{ they }}
            realised that {{ they }} had left out {{ ally }}.
          effects: cast {{ ally }} -1
      - do: Drink to what was lost
        stakes: It will stop the party. It may be what they came for.
        uses: comfort, speak, courage
        success: >-
          {{ hero }} said what it had cost, plainly, and lifted the cup. There was a long quiet.
          Then somebody told a story about it, and it was a funny one, and that was allowed now.
        failure: >-
          {{ hero }} stood to drink to what was lost, got three words in and could not get the
          fourth. People studied the table.
      - do: Start a song instead
        stakes: Nobody has to find words. Somebody has to find the note.
        uses: sing, dance
        task: {attribute: style, difficulty: easy}
        success: >-
          {{ hero }} started a song, and had the first line to {{ themself }}. By the third verse
          the tables had been pushed back, and {{ ally }} was dancing with a mop.
        failure: >-
          {{ hero }} started a song, and sang the first line alone, and the second. It turned out to
          have nine verses.
    major_setback:
      text: >-
        Then someone who had drunk too much stood up and said whose fault it all was, and nobody
        contradicted him quite fast enough.
      leaves: Blamed by a friend
      covers: rally, command, favour, persuade, inspire
    small_benefit:
      text: >-
        Somebody put a full plate in front of {{ hero }} anyway, and squeezed {{ their }} shoulder.
      leaves: Among friends
    complication:
      text: It went on until morning, and so did {{ hero }}.
      leaves: A sore head
    major_benefit:
      text: Before it broke up, they had all sworn to come again whenever {{ hero }} sent word.
      leaves: The old company
      covers: rally, favour, contacts, rescue, command
won:
  - text: "{{ hero }} and {{ ally }} were the last, and stacked the chairs."
    ask: What does {{ ally }} mean to do next, and is there room in it for {{ hero }}?
  - text: They would never all be in one place again, though they fixed a date.
    ask: Which moment of the evening will {{ hero }} still have in twenty years?
lost:
  - text: People began to find their coats.
    ask: Who stays behind, and what does {{ hero }} manage to say to just one person?
  - text: "{{ hero }} thought of the right words on the way home, and said them to a wall."
    ask: What are they?
