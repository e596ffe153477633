title: The Bench
pace: quiet
roles: {rival: foe, spot: place}
why: You and {{ rival }} are stuck in the same place, with nothing to do.
goal: Find the person inside {{ rival }}
acts:
  - prompt:
      - text: >-
          There was a permit that everyone had to renew at {{ spot }}, in person. {{ hero }} drew
          number ninety-one and took the last seat on the bench. Number ninety was {{ rival }}. They
          were calling twelve, and anyone who left, or raised a voice, went to the back.
        ask: What has {{ rival }} brought to pass the time?
      - text: >-
          Somebody at {{ spot }} had come out in a rash, and the place was sealed until a doctor
          could be found. There was one bench. {{ hero }} had been on it for some time before the
          blanket at the other end sneezed, and was {{ rival }}.
        ask: Who is expecting {{ rival }} home, and will be worrying?
      - text: >-
          {{ hero }} went to {{ spot }} to sit up with an old acquaintance who was ill, and found
          somebody on the bench outside the sickroom already. "How do you know her?" said
          {{ rival }}. The nurse told them both to hush, and that it would be hours.
        ask: What does each of them owe to the woman in there?
    approaches:
      - do: Share your food
        stakes: A small kindness, which can be refused.
        uses: befriend, swallow pride
        success:
          text: >-
            {{ hero }} broke {{ their }} lunch in two and put half on the bench between them. Ten
            minutes later it had gone. Ten minutes after that, {{ rival }} said that it needed salt,
            and produced some.
          effects: cast {{ rival }} +1
        failure: >-
          {{ hero }} offered half of {{ their }} lunch. {{ rival }} asked {{ them }} to taste it
          first, and then was not hungry.
      - do: Play a game, for true answers
        stakes: One honest answer a round. You may be the one giving them.
        uses: gamble, reason
        task: {attribute: intellect, difficulty: normal}
        success: >-
          They scratched a board on the bench and played with buttons, for true answers. {{ hero }}
          won, and asked what it was all for. {{ rival }} wanted {{ rival.want }}, and had never
          said so aloud.
        failure: >-
          They scratched a board on the bench and played with buttons, for true answers. {{ rival }}
          won five in a row, and asked very good questions.
      - do: Pretend to sleep
        stakes: You will see what people do unwatched. It mends nothing.
        uses: pretend, listen, wait
        success: >-
          {{ hero }} pretended to sleep. After an hour {{ rival }} took out a letter, worn soft, and
          read it with moving lips. Later, someone put a coat over {{ hero }}'s feet.
        failure: >-
          {{ hero }} pretended to sleep, so well that {{ they }} woke up on {{ rival }}'s shoulder,
          with a damp patch to account for.
    major_setback:
      text: By the end {{ rival }} knew whom {{ hero }} would least like to lose.
      leaves: "{{ rival }} knows where it hurts"
      covers: bargain, threaten, bluff, resist, protect
    small_benefit:
      text: It was the longest that {{ hero }} had sat down in weeks.
      leaves: Rested
    complication:
      text: >-
        It was going to be harder to hate {{ rival }} now, and {{ hero }} had been relying on that.
      leaves: Second thoughts
    major_benefit:
      text: >-
        Before the end, they had tacitly agreed on one thing that neither would ever do to the
        other.
      leaves: An understanding with {{ rival }}
      covers: bargain, persuade, plead, trust, confront
      effects: cast {{ rival }} +1
won:
  - text: At last the wait was over. "This changes nothing," said {{ rival }}, holding the door.
    ask: In another life, what would these two have been to each other?
  - text: They got up stiffly, and were enemies again by about the third step.
    ask: What has {{ hero }} learned that it would be shameful to use?
lost:
  - text: When the wait was over they left by the same way, at different speeds.
    ask: What did {{ hero }} very nearly say?
  - text: "{{ rival }} stood, and brushed off the side that had been nearer to {{ hero }}."
    ask: What is the oldest grievance between them, the one under all the others?
