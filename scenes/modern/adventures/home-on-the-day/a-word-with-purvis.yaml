title: A Word with Purvis
goal: Get at the truth with Purvis
acts:
  - prompt:
      text: >-
        {{ hero }} accused Purvis in the bar of his own caravan park, between the bingo and the
        singer. He turned a bad colour. Then he called over a family from Motherwell, who had spent
        the whole cloudburst under his umbrella, complaining about their caravan.


        "I'd have given my right arm to be that hairy old goat," he said. "Now tell me why I
        shouldn't sue."
      ask: What made {{ hero }} so sure?
      effects: cast Royston Purvis -2, clock Talk +2
    approaches:
      - do: Take it back in front of everyone
        stakes: It will be humiliating. He may be big about it.
        uses: apologise, manners
        success:
          text: >-
            {{ hero }} took it all back, over the singer's microphone. Purvis, mollified, bought the
            drinks and got on to Len's beard. Nobody in the club, he said, had ever seen the chin.
          effects: cast Royston Purvis +1
        failure: >-
          {{ hero }} apologised to the whole room. Purvis had it filmed, said thank you very much,
          and sent it to his solicitor.
      - do: Pick up on "hairy"
        stakes: He stays angry, but he has just told you something.
        uses: question
        success: >-
          "*Hairy*?" said {{ hero }}. Purvis still thought that Len had died with a beard. So would
          anyone who had not been there after two.
        failure: >-
          *Hairy.* {{ hero }} very nearly saw why that mattered, and then the singer started.
    major_setback:
      text: The family from Motherwell put it all in their review.
      leaves: A public fool
      covers: official, persuade, crowd
    small_benefit:
      text: >-
        The barmaid would not take {{ their }} money. She had wanted to accuse Purvis of something
        for years.
      leaves: A friend behind the bar
    complication:
      text: It was not pleasant to have been so sure.
      leaves: Wrong once already
    major_benefit:
      text: '"Whoever it was," Purvis said at the door, "you tell them I''m asking too."'
      leaves: Purvis is behind you
      covers: intimidate, persuade, crowd
won: >-
  Mo Tulip said that she had not seen Len since Thursday. Yet she had stood at the tea urn, wiping a
  cup, and talked about the dimple in his chin.
lost: The letter from Purvis's solicitor reached Corey's by nine the next morning.
next:
  - {when: not a-word-with-purvis lost, scene: a-word-with-mo}
