title: The Seating Plan
pace: steady
roles: {host: friend, rival: foe, aim: thread}
why: "{{ host }} is giving a dinner, and has put you next to {{ rival }}."
goal: Get something out of {{ rival }} without wrecking the dinner
acts:
  - prompt:
      - text: >-
          {{ host }} had been planning the dinner for months, and asked only one thing of
          {{ hero }}, which was no scenes. {{ hero }} found {{ their }} place and read the name on
          the next. It was {{ rival }}, who could have told {{ hero }} in one sentence how
          {{ aim.to }}. There were to be seven courses.
        ask: What is {{ host }} celebrating, and why did {{ rival }} have to be invited?
      - text: >-
          "I thought that if you two just sat down together," said {{ host }}, and fled to the
          kitchen. {{ rival }} shook out a napkin. For weeks {{ hero }} had been trying
          {{ aim.to }}, and here was the person who knew most about it, wedged in by a deaf uncle
          and unable to leave before the pudding.
        ask: What does {{ host }} not know about the last time these two met?
    approaches:
      - do: Match your enemy glass for glass
        stakes: One of you will say too much.
        uses: outdrink, endure
        task: {attribute: prowess, difficulty: normal}
        success: >-
          They went glass for glass. Somewhere after the fish, {{ rival }} put an arm round
          {{ hero }} and explained exactly why {{ hero }} would never manage it.
        failure: >-
          They went glass for glass, and one of them did talk, at length and with gestures.
          {{ hero }} was told about it next day.
      - do: Be perfectly charming
        stakes: Your host will love you. You might end up liking each other.
        uses: charm, manners
        success:
          text: >-
            {{ hero }} set out to be charming, and the two of them turned out to loathe the same
            people. In the glow of that, {{ rival }} let fall a piece of advice, and it was real.
          effects: cast {{ rival }} +1, cast {{ host }} +1
        failure: >-
          {{ hero }} was charming for five courses. During the sixth {{ rival }} made one small
          remark, and {{ hero }} found {{ themself }} standing, with the gravy boat.
      - do: Go through a coat in the hall
        stakes: No talking needed. It is a shabby thing to do in a friend's house.
        uses: steal, search, sneak
        success: >-
          {{ hero }} excused {{ themself }} between courses. In {{ rival }}'s inside pocket was a
          letter, short enough to learn by heart.
        failure: >-
          {{ hero }} was in {{ rival }}'s coat up to the elbow when {{ host }} came through with the
          pudding, followed by everyone who wanted to see it lit.
    major_setback:
      text: Everybody who mattered was at that table, and each of them dined out on it for a week.
      leaves: No longer invited
      covers: manners, persuade, favour, charm, contacts
    small_benefit:
      text: >-
        {{ host }}'s uncle caught {{ hero }}'s sleeve afterwards. He was much less deaf than he let
        on.
      leaves: What the uncle heard
    complication:
      text: But {{ rival }} had been noticing things too, and left looking thoughtful.
      leaves: Sized up by {{ rival }}
    major_benefit:
      text: >-
        The quiet guest opposite had taken to {{ hero }}, and proved to be somebody whose name
        opened doors.
      leaves: A patron met at dinner
      covers: favour, influence, persuade, contacts, law
won:
  text: Over the washing-up, {{ host }} said that it had gone rather well, hadn't it?
  ask: What did {{ hero }} learn, and how does it involve someone else at that table?
lost:
  text: >-
    {{ host }} would not hear of any help with the clearing up, and said so without turning round.
  ask: What had {{ host }} been going to announce, before the evening went wrong?
  effects: cast {{ host }} -1
