title: After You
pace: hard
roles: {turncoat: friend, rival: foe, spot: place, aim: thread}
why: "{{ turncoat }} has good news, and won't meet your eye."
goal: Get out of {{ rival }}'s trap
acts:
  - prompt:
      - text: >-
          {{ turncoat }} had found somebody who could help {{ hero }} {{ aim.to }}, and who would
          only meet at {{ spot }}, at night, below ground. {{ turncoat }} talked the whole way
          there. At the foot of the steps the talk stopped. "After you," said {{ turncoat }}, who
          had never said that before.
        ask: What small thing has been wrong about {{ turncoat }} all week?
      - text: >-
          It was the best news in weeks. There was a cellar at {{ spot }}, {{ turncoat }} said, and
          in it all that anyone could need in order {{ aim.to }}. Only on the way down did
          {{ hero }} wonder why {{ turncoat }} had asked, twice, whether {{ they }} had told
          anybody.
        ask: When did {{ turncoat }} last let {{ hero }} down, if ever?
    approaches:
      - do: Ask, quietly, how many there are
        stakes: A last chance for your friend to tell you. You stand still for it.
        uses: see through, question
        success: >-
          {{ hero }} asked, quietly, how many there were. "Four," said {{ turncoat }}, hardly moving
          {{ turncoat.their }} lips. "I'm sorry." So {{ hero }} was at least facing the right way
          when they came.
        failure: >-
          {{ hero }} asked, quietly, how many there were. "How many what?" said {{ turncoat }},
          brightly and rather loud. It was the signal.
      - do: Turn and go for the steps
        stakes: You won't get clear, but you can thin them out.
        uses: run, brawl
        success:
          text: >-
            {{ hero }} spun round, and there were two men on the steps already. {{ They }} put one
            of them over the rail before the rest arrived.
          marks: one guard down
        failure: >-
          {{ hero }} turned, and {{ turncoat }} was in the way, and for a moment {{ hero }} could
          not bring {{ themself }} to shove. That was all that the men in the dark needed.
      - do: Walk in, and hide something first
        stakes: You will be taken and searched. They may miss one thing.
        uses: palm, conceal, keep calm
        success:
          text: >-
            {{ hero }} stooped to a bootlace, left a small blade behind it, and then went in and was
            seized. They emptied every pocket and never thought of the boot.
          marks: hid a blade
        failure: >-
          {{ hero }} went in and was seized. "Left boot," said {{ turncoat }}, looking at the wall.
    major_setback:
      text: Someone hit {{ hero }} behind the ear, well after there was any need.
      leaves: Ringing head
      covers: listen, balance, concentrate, reason, notice
    small_benefit:
      text: The one who did the tying was in a hurry.
      leaves: A slack knot
    complication:
      text: They had been told that {{ hero }} was slippery, and used all the rope.
      leaves: Thoroughly tied
    major_benefit:
      text: One of the men called another by name, and {{ hero }} knew the man's mother.
      leaves: Knows one of {{ rival }}'s men
      covers: persuade, threaten, bribe, ask, escape
  - prompt:
      text: >-
        {{ rival }} came down when {{ hero }} had been tied to a chair, and gave {{ turncoat }} a
        small packet. {{ turncoat }} checked what was in it and nearly wept. Then {{ rival }} drew
        up a stool, and asked who else knew what {{ hero }} knew.
      ask: What has {{ rival }} been holding over {{ turncoat }}?
    approaches:
      - do: Say nothing at all
        stakes: It protects everyone else. It will be a long night.
        uses: endure, resist
        success: >-
          {{ hero }} said nothing, and it went on for some hours. {{ rival }} learned {{ hero }}'s
          opinion of the stool.
        failure: >-
          {{ hero }} held out for a long time, and then heard a name come out in {{ their }} own
          voice. {{ rival }} went off to see about it.
      - do: Feed them a false name
        stakes: It sends most of them elsewhere, until they find out.
        uses: lie, act
        success: >-
          {{ hero }} let a false name be dragged out of {{ them }}, with an address a good way off.
          {{ rival }} left at once, taking all the men but one.
        failure: >-
          {{ hero }} gave a false name. {{ rival }} glanced at {{ turncoat }}, who gave a very small
          shake of the head. The questions went on until {{ rival }} was bored.
      - do: Talk to your friend instead
        stakes: You gain nothing now. It may work on them later.
        uses: forgive, persuade
        success:
          text: >-
            "I'd have helped, you know," {{ hero }} told {{ turncoat }}. "You only had to say."
            {{ rival }} laughed. {{ turncoat }} did not.
          marks: reached the turncoat
        failure: >-
          {{ hero }} meant to be forgiving, and it came out as a list. {{ turncoat }}'s face closed.
    major_setback:
      text: >-
        Before going up, {{ rival }} passed on something that {{ turncoat }} had once said about
        {{ hero }}. It had the ring of truth.
      leaves: Trusts nobody
      covers: trust, befriend, confide, persuade, ask
    small_benefit:
      text: Still, the interview had given away a good deal about what {{ rival }} did not know.
      leaves: Knows what {{ rival }} fears
    complication:
      text: On the stairs {{ rival }} was heard to move things forward from dawn to midnight.
      leaves: Until midnight
    major_benefit:
      text: "{{ hero }} had now seen the worst that {{ rival }} could do, and it had a limit."
      leaves: Not afraid of {{ rival }}
      covers: confront, resist, threaten, courage, endure
  - prompt:
      text: >-
        They left one man outside the door. Something had been said about moving {{ hero }} later,
        and about not needing the chair. After a time {{ turncoat }} came in with a cup of water,
        and stood holding it.
      also:
        - when: reached the turncoat
          text: The water was shaking.
        - when: one guard down
          text: The man outside was the one who had gone over the rail, and could be heard groaning.
      ask: What does {{ turncoat }} say?
    approaches:
      - do: Ask to be untied
        stakes: Your friend can still choose, and would lose what it bought.
        uses: persuade, forgive, trust
        success:
          text: >-
            {{ hero }} asked, once. {{ turncoat }} put down the cup and started on the knots, and
            then went out and told the guard that he was wanted upstairs.
          marks: turned back
        failure: >-
          {{ hero }} asked to be untied. "I can't," said {{ turncoat }}, and held the cup for
          {{ hero }} to drink, and went away.
      - do: Break the chair
        stakes: You need nobody's help. It will be loud.
        uses: break, strength, brawl
        task: {attribute: prowess, difficulty: normal}
        success: >-
          {{ hero }} stood up, chair and all, and ran backwards at the wall. When the guard came in,
          there was a leg to hand. {{ turncoat }} stood aside.
        failure: >-
          {{ hero }} tried to break the chair, but it was an excellent chair. {{ They }} {{ was }}
          lying on {{ their }} side in it when they came back.
      - do: Keep talking, and cut the rope
        when: hid a blade
        stakes: Quiet, and your friend need never be blamed.
        uses: palm, distract, sneak
        success: >-
          {{ hero }} asked after {{ turncoat }}'s family until the last strand of rope parted,
          waited to be left alone, and went out by the rubbish chute.
        failure: >-
          The hidden blade slid out of {{ hero }}'s numb fingers and rang on the floor. The guard
          came in and picked it up.
    major_setback:
      text: The ropes had been on too long, and the feeling did not all come back.
      leaves: Numb hands
      covers: climb, lock, grab, aim, repair
    small_benefit:
      text: >-
        Somebody had slipped a key into {{ hero }}'s pocket. It was no use here, but it was
        {{ rival }}'s.
      leaves: A key of {{ rival }}'s
    complication:
      text: Everything from {{ hero }}'s pockets was still upstairs, and had to stay there.
      leaves: Empty pockets
    major_benefit:
      text: >-
        On the way out {{ hero }} passed {{ rival }}'s plans, spread on a table, and took a moment.
      leaves: Saw {{ rival }}'s plans
      covers: plan, ambush, prove, sneak, trick
won:
  - when: turned back
    text: >-
      {{ hero }} and {{ turncoat }} stopped running at the same corner, and neither knew where to
      look.
    ask: What will {{ rival }} do to {{ turncoat }} now, and does {{ hero }} care?
    effects: thread Free {{ turncoat }} from {{ rival }}'s hold
  - text: >-
      {{ hero }} got home by back ways. A scarf of {{ turncoat }}'s was still hanging behind the
      door.
    ask: What does {{ hero }} do with it?
    effects: cast {{ turncoat }} -2
lost:
  text: >-
    {{ hero }} was found two days later, a long way off, by people who had at first taken {{ them }}
    for a heap of clothes. {{ rival }} had meant something more final. Somebody had begged.
  ask: What did {{ rival }} get done in those two days?
  effects: cast {{ turncoat }} -2, cast {{ rival }} -1
