title: Five Minutes
pace: quiet
roles: {parent: friend, spot: place}
why: "{{ parent }} needs you to mind a child. Only for five minutes."
goal: Give {{ parent }}'s niece a good afternoon
acts:
  - prompt:
      - text: >-
          {{ parent }} would only be five minutes, and left {{ hero }} at {{ spot }} in charge of a
          niece. That was two hours ago. The niece was six. She had been studying {{ hero }}'s
          bruises, and now asked whether {{ they }} {{ was }} a goody or a baddy.
        ask: What makes that hard to answer today?
      - text: >-
          {{ parent }}'s niece had found something small and dead at {{ spot }}, and {{ parent }}
          had suddenly remembered an errand. She had it in a box. She understood that {{ hero }}
          knew about this kind of thing, and wanted to be told what happened next.
        ask: Who first explained death to {{ hero }}, and how badly?
      - text: >-
          {{ parent }}'s niece was running away from home, and had got as far as {{ spot }} with a
          pillow and some cheese. {{ parent }} was watching from behind something, and making signs
          at {{ hero }}. The child moved up to make room. She had heard that {{ hero }} had run away
          too.
        ask: What did {{ hero }} pack, on first leaving home?
    approaches:
      - do: Give her a true answer
        stakes: She can tell the difference. She will have further questions.
        uses: explain, children, admit
        success: >-
          {{ hero }} told her the truth, in short words. She thought about it, said "That's all
          right, then," and leaned on {{ them }}.
        failure: >-
          {{ hero }} told her the truth, and went on a sentence too long. Her chin began to go.
      - do: Teach her something unsuitable
        stakes: She will adore you. Her family will find out.
        uses: teach, palm
        success: >-
          {{ hero }} changed the subject to how one gets a thing out of somebody else's pocket. She
          had a gift.
        failure: >-
          {{ hero }} changed the subject to knots, and showed her a good one. {{ parent }} had to
          cut {{ them }} out of it.
      - do: Let her be in charge
        stakes: No thinking needed, and no dignity left.
        uses: act, crawl, swallow pride
        success: >-
          She decided that {{ hero }} was a monster who had been ill. It was the most restful part
          that {{ they }} had played in years.
        failure: >-
          She put {{ hero }} into a game, and {{ they }} kept getting it wrong. In the end
          {{ they }} {{ was }} replaced by a bucket.
    major_setback:
      text: >-
        Then she asked whether the bad people would come for {{ parent }}, because of {{ hero }},
        and {{ they }} had no answer.
      leaves: A child's question
      covers: dare, courage, favour, reassure, concentrate
    small_benefit:
      text: Still, {{ hero }} had not thought about anything else for a whole hour.
      leaves: A clear head
    complication:
      text: >-
        She had also picked up several things that {{ hero }} had muttered, and would be repeating
        them widely.
      leaves: Quoted by a six-year-old
    major_benefit:
      text: At the end she gave {{ hero }} her second-best stone, which stopped you being killed.
      leaves: The second-best stone
      covers: courage, dodge, luck, endure, dare
won:
  - text: >-
      She was asleep by the time {{ parent }} took her back, with a fistful of {{ hero }}'s sleeve.
    ask: What kind of life does {{ hero }} picture, just for a moment?
    effects: cast {{ parent }} +1
  - text: A drawing arrived next day, by way of {{ parent }}. The large shape was {{ hero }}.
    ask: What has she drawn {{ hero }} doing?
    effects: cast {{ parent }} +1
lost:
  - text: "{{ parent }} carried her off. She watched {{ hero }} over one shoulder, all the way."
    ask: When did {{ hero }} last know how to talk to someone who was not in danger?
  - text: "{{ parent }} said that it was just tiredness, without saying whose."
    ask: What did the child say that {{ hero }} can't shake off?
