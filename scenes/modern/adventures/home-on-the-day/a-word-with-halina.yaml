title: A Word with Halina
goal: Get at the truth with Halina
acts:
  - prompt:
      text: >-
        {{ hero }} accused Halina at the bus stop outside the home, and she heard it through. Then
        she took out her phone and held up a picture of her mother among the day-room cushions, with
        rain on the window and her own thumb in the corner. It was timed 3.09.


        "I'm going to ring that solicitor," she said, "unless you can give me a reason."
      ask: What made {{ hero }} so sure?
      effects: cast Halina Kasprzak -2, clock Talk +2
    approaches:
      - do: Apologise, and ask for her help
        stakes: She knew him best. She has no cause to be generous.
        uses: apologise, manners
        success:
          text: >-
            {{ hero }} apologised, and asked for help. Halina let the bus go. "Tell me what they all
            said," she said. "Exactly." Halfway through, she put a hand on {{ hero }}'s arm.
          effects: cast Halina Kasprzak +1
        failure: >-
          {{ hero }} tried to apologise. "I shaved him," said Halina. "I was so *careful*." The bus
          came.
      - do: Think again, fast
        stakes: It mends nothing with her, but you have until the bus comes.
        uses: remember
        success: "{{ hero }} went back through the week aloud, and stuck at the club's tea urn."
        failure: >-
          {{ hero }} went through it all again, and it came out the same. Halina was already
          dialling.
    major_setback:
      text: Two of the carers had been at the window throughout.
      leaves: The one who accused the daughter
      covers: befriend, gossip, comfort
    small_benefit:
      text: Her last word was that at least somebody had thought the boy worth the trouble.
      leaves: Worth the trouble
    complication:
      text: It was not pleasant to have been so sure.
      leaves: Wrong once already
    major_benefit:
      text: Halina said that she would wait up, however late it was.
      leaves: Halina's blessing
      covers: comfort, persuade, stay calm
won: >-
  Mo Tulip said that she had not seen Len since Thursday, when he had a beard down to his second
  button. How did she know about the dimple?
lost: There would be no chance to knock on a second door.
next:
  - {when: not a-word-with-halina lost, scene: a-word-with-mo}
