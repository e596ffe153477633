title: The Go-Between
pace: steady
roles: {rival: foe, spot: place, aim: thread}
why: "{{ rival }} has something you need, and a price."
goal: Come to terms with {{ rival }}
acts:
  - prompt:
      - text: >-
          The message came by a child, who had been paid to say it twice. If {{ hero }} still meant
          {{ aim.to }}, {{ rival }} knew something that would help, and would be at {{ spot }} for
          one hour. {{ rival.They }} had come early and taken the better seat.
        ask: What has {{ rival }} brought along, to prove that this is no bluff?
      - text: >-
          {{ rival }} was waiting at {{ spot }} with two cups poured. "I hear you're trying
          {{ aim.to }}," {{ rival.they }} said. "You're going about it wrongly. Sit down and ask me
          what that's worth."
        ask: Who is the only person who could have told {{ rival }}?
    approaches:
      - do: Offer a favour, to be named later
        stakes: The easy way. You will be in debt to an enemy.
        uses: bargain, persuade, promise
        success:
          text: >-
            {{ rival }} had {{ hero }} say it again, slowly, and then talked for a quarter of an
            hour. All of it fitted.
          effects: cast {{ rival }} +1
        failure: '"A favour," said {{ rival }}. "From you." It seemed to brighten {{ rival.their }} whole day.'
        complication:
          text: The favour was written down, and the writing was put somewhere safe.
          leaves: Owes {{ rival }}
          effects: thread Get out of debt to {{ rival }}
      - do: Pretend to know it already
        stakes: Costs nothing, but nobody forgives being played.
        uses: bluff, lie
        effects: cast {{ rival }} -1
        success: >-
          {{ hero }} yawned, and got the story slightly wrong. {{ rival }} had corrected three
          details before {{ rival.they }} heard what {{ rival.they }} {{ rival.was }} doing.
        failure: '"Then you can tell me the name," said {{ rival }}, and let the silence run.'
      - do: Work out what is really wanted
        stakes: Slow, and you must listen. It could change things between you.
        uses: listen, notice, empathy
        success:
          text: >-
            It was in what {{ rival }} kept steering round. {{ rival.They }} wanted
            {{ rival.want }}, and had nobody left to ask. {{ hero }} said so, gently, and the price
            came down.
          effects: cast {{ rival }} +2
        failure: "{{ hero }} made a guess, aloud. It was wrong, and it was also rather personal."
    major_setback:
      text: Too late, {{ hero }} saw what the meeting was for. Everyone there had seen them together.
      leaves: Seen dealing with {{ rival }}
      covers: trust, persuade, ally, honest
    small_benefit:
      text: But {{ rival }} had glanced at the way out twice, and so was afraid of somebody.
      leaves: "{{ rival }} is afraid"
    complication:
      text: Somebody within earshot got up and left, in no hurry at all.
      leaves: Overheard
    major_benefit:
      text: In the telling, {{ rival }} let slip one name more than {{ rival.they }} had meant to.
      leaves: A name to drop
      covers: persuade, bluff, threaten, ask
won:
  text: They left separately.
  ask: What does {{ hero }} now know, and who would be hurt if it got out?
lost:
  text: The hour ran out, and {{ rival }} went to find another buyer.
  ask: Who is the worst person that could be?
