title: The Snow Hole
goal: Last until morning in one piece
acts:
  - prompt:
      text: >-
        {{ hero }} scraped a hole in the snow and got into it. Some time after midnight it stopped
        feeling cold, and there was a tall old lady in grey sitting at the other end, with her knees
        drawn up.


        "Don't mind me," she said. "You have a little sleep."
      ask: What warm room does {{ hero }} keep sliding back to?
      effects: cast Winter, clock Cold hearths +1
    approaches:
      - do: Keep her talking
        stakes: You may learn what she wants. Her voice is very soothing.
        uses: listen, manners, willpower
        marks: knows she could stay
        success: >-
          {{ hero }} kept awake by asking her question after question. Towards dawn she said that
          people lit bonfires when she left, and danced. She could see them from the pass.
        failure: >-
          {{ hero }} tried to keep her talking. "They dance when I go, you know," she was saying.
          "Nobody has ever once said, *must* you?" {{ hero }} meant to answer, in just a moment.
      - do: Get a fire going
        stakes: It would see her off. She will take it personally.
        uses: fire, shelter
        effects: clock Winter's temper +1
        success: >-
          {{ hero }} lit a fire the size of a thumb, and fed it all night. "Well, really," she said,
          and left.
        failure: >-
          Three times {{ hero }} got a flame to catch. Three times she leaned over and pinched it
          out.
      - do: Get up, and dig till dawn
        stakes: It would win back the lost time, if you have it in you.
        uses: dig
        success:
          text: >-
            {{ hero }} said that {{ they }} had an early start, and tunnelled uphill until the snow
            turned pink.
          also:
            - {when: not Cold hearths full, effects: clock Cold hearths -1}
        failure: >-
          {{ hero }} dug strongly for hours, and it was a shame to find that it had been a dream.
    major_setback:
      text: She tucked {{ them }} in. Where she had touched it, {{ their }} hair stayed white.
      leaves: Winter's touch
      covers: cold, courage, willpower, nerve
    small_benefit:
      text: By dawn {{ they }} looked so dreadful that no decent person could have kept a door shut.
      leaves: A pitiful sight
    complication:
      text: It had not been what anyone would call a night's rest.
      leaves: Stupid with tiredness
    major_benefit:
      text: >-
        Few people sit up with Winter and see the morning. The wind, afterwards, seemed to go round.
      leaves: Winter's respect
      covers: cold, authority, nerve, manners, persuade
won: >-
  Morning came. {{ hero }} counted {{ their }} fingers, got the usual answer, and climbed towards a
  thread of smoke.
lost:
  text: >-
    {{ hero }} woke, which was more than {{ they }} had any right to. Two fingers did not. Higher
    up, there was a thread of smoke.
  effects: condition Frostbitten
next: the-top-hut
