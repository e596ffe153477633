title: Five Minutes
pace: quiet
roles: {parent: friend, spot: place}
why: "{{ parent }} needs you to mind a child. Only for five minutes."
goal: Give {{ parent }}'s niece a good afternoon
acts:
  - prompt:
      - text: >-
          {{ parent }} would only be five minutes, and left {{ hero }} at {{ spot }} in charge of a
          niece. That was two hours ago. The niece was six, and had been studying {{ hero }}'s
          bruises. "Are you a goody or a baddy?" she said.
        ask: What makes that hard to answer today?
      - text: >-
          {{ parent }}'s niece had found something small and dead at {{ spot }}, and {{ parent }}
          had suddenly remembered an errand. The child had it in a box. She understood that
          {{ hero }} knew about this kind of thing, and wanted to be told what happened next.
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
          {{ hero }} told the truth, in short words. The child thought about it, said "That's all
          right, then," and moved closer.
        failure: >-
          {{ hero }} told the truth, and went on a sentence too long. The child's chin began to go.
      - do: Teach her something unsuitable
        stakes: She will adore you. Her family will find out.
        uses: teach, palm
        success: >-
          {{ hero }} changed the subject to how one gets a thing out of somebody else's pocket. The
          child had a gift.
        failure: >-
          {{ hero }} changed the subject to knots, and taught the child a good one. {{ parent }} had
          to cut {{ hero }} out of it.
      - do: Let her be in charge
        stakes: No thinking needed, and no dignity left.
        uses: act, crawl, swallow pride
        success: >-
          The child took charge, and cast {{ hero }} as a monster who had been ill. It was a very
          restful part.
        failure: >-
          The child took charge, and there was a game. {{ hero }} kept getting it wrong, and in the
          end was replaced by a bucket.
    major_setback:
      text: >-
        Then the child asked whether the bad people would come for {{ parent }}, because of
        {{ hero }}, who had no answer.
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
      The child was asleep by the time {{ parent }} took her back, with a fistful of {{ hero }}'s
      sleeve.
    ask: What kind of life does {{ hero }} picture, just for a moment?
    effects: cast {{ parent }} +1
  - text: A drawing arrived next day, by way of {{ parent }}. The large shape was {{ hero }}.
    ask: What has she drawn {{ hero }} doing?
    effects: cast {{ parent }} +1
lost:
  - text: >-
      {{ parent }} carried the child off. She watched {{ hero }} over one shoulder, all the way.
    ask: When did {{ hero }} last know how to talk to someone who was not in danger?
  - text: "{{ parent }} said that it was just tiredness, without saying whose."
    ask: What did the child say that {{ hero }} can't shake off?
