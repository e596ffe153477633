title: Boots
pace: quiet
roles: {ally: friend, spot: place}
why: "{{ ally }} thinks that you should sit down for once."
goal: Get one night's real rest
acts:
  - prompt:
      - text: >-
          {{ hero }} shut {{ their }} eyes for a moment at {{ spot }}, and opened them to find
          {{ their }} boots gone. "You'll get them back in the morning," said {{ ally }}. There was
          soup.
        ask: What has {{ ally }} noticed about {{ hero }} lately that nobody else has?
      - text: >-
          {{ ally }} let {{ hero }} explain the whole of tomorrow's plan, and then mentioned that
          this was the third time, and that it had been different each time. A bed had been borrowed
          at {{ spot }}. {{ ally }} took {{ hero }}'s boots, and sat on them.
        ask: What does {{ hero }} see whenever it goes quiet?
      - text: >-
          It was the dead of night at {{ spot }}, and {{ hero }} was creeping out, boots in hand, to
          check something {{ they }} had already checked. "It's still there," said {{ ally }}, out
          of the dark. "Give me those."
        ask: What is {{ hero }} afraid will happen if nobody is watching?
    approaches:
      - do: Say what is keeping you awake
        stakes: It may weigh less afterwards. It can't be unsaid.
        uses: confide, admit
        success:
          text: >-
            {{ hero }} said what was keeping {{ them }} awake. It took about four sentences, which
            was fewer than expected. {{ ally }} offered no advice at all, and somewhere in the lack
            of it {{ hero }} fell asleep.
          effects: cast {{ ally }} +1
        failure: >-
          {{ hero }} got as far as the edge of what was wrong, and talked for two hours about
          something else.
      - do: Find a job for your hands
        stakes: You keep your thoughts to yourself, and something gets fixed.
        uses: mend, patience
        success: >-
          {{ ally }} owned a stool that had rocked for years. {{ hero }} got it standing level,
          admired it, and was found asleep with {{ their }} cheek on the seat.
        failure: >-
          {{ ally }} owned a stool that rocked, and {{ hero }} took it in hand. By the small hours
          it was a good deal shorter, and rocked.
      - do: Give in, and lie down
        stakes: It means letting someone else keep watch.
        uses: rest, stay calm, trust
        success: >-
          {{ hero }} lay down purely to show that it would be no use, and slept for eleven hours.
        failure: >-
          {{ hero }} lay very still and had every argument of the past month again, winning some.
    major_setback:
      text: >-
        When {{ hero }} did doze, near morning, {{ they }} woke shouting, and could not have said
        whose name.
      leaves: Bad nights
      covers: notice, concentrate, wait, temper, watch
    small_benefit:
      text: At least {{ hero }} had been fed, and {{ their }} socks had dried.
      leaves: Fed and dry
    complication:
      text: Nobody woke {{ hero }} for the message that came, and it had been marked urgent.
      leaves: A late start
    major_benefit:
      text: >-
        {{ hero }} woke with the answer to something that had been bothering {{ them }} for days.
      leaves: Slept on it
      covers: plan, reason, notice, remember, solve
won:
  - text: The boots were there in the morning. They had been cleaned.
    ask: What did {{ ally }} find in one of them, and decide not to mention?
  - text: >-
      {{ hero }} found {{ ally }} asleep upright, facing the way in, with a pan across
      {{ ally.their }} knees.
    ask: What does {{ hero }} do for {{ ally }} before leaving?
lost:
  - text: "{{ ally }} took one look at {{ hero }} in the morning, and handed back the boots."
    ask: What does {{ ally }} say that {{ hero }} is not ready to hear?
  - text: >-
      Morning came anyway. {{ ally }} had not slept either, and pretended that {{ ally.they }} had.
    ask: What worry of {{ ally }}'s has {{ hero }} been too busy to ask about?
