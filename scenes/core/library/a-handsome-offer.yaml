title: A Handsome Offer
pace: climax
roles: {rival: foe, price: friend, spot: place, aim: thread}
why: "{{ rival }} will give you all you want, in return for {{ price }}."
goal: Get {{ rival }}'s box without giving up {{ price }}
acts:
  - prompt:
      - text: >-
          {{ rival }} gave in. It came in writing: {{ hero }} should have everything needed
          {{ aim.to }}, tomorrow, at {{ spot }}. There was one condition, on the second page.
          {{ hero }} was to bring {{ price }}, and leave alone. {{ price }} had been reading over
          {{ their }} shoulder, and said, "Well, that's cheap."
        ask: What does {{ rival }} want with {{ price }}?
      - text: >-
          The box that {{ rival }} showed to {{ hero }} held all that it would take {{ aim.to }}.
          {{ hero }} was allowed a good look before it was locked. "Tomorrow, at {{ spot }}. Bring
          me {{ price }}, and it's yours." {{ hero }} had meant to keep that from {{ price }}, and
          lasted until supper.
        ask: What is in the box, and what did {{ price }} once do to {{ rival }}?
      - text: >-
          It was {{ price }} who brought the terms, having been stopped in the street and handed
          them. {{ rival }} had the one thing that {{ hero }} lacked in order {{ aim.to }}, and
          would exchange it at {{ spot }} for the bearer. "I've had a think," said {{ price }}, "and
          I've packed."
        ask: Why does {{ price }} feel that this is owed?
    approaches:
      - do: Plan a double-cross together
        stakes: Two heads. It all hangs on your friend's acting.
        uses: plan, scheme
        marks: agreed a signal
        effects: cast {{ price }} +1
        success: >-
          The two of them worked out a double-cross with cups and crusts until it was simple. When
          {{ hero }} said "No hard feelings," {{ price }} would drop flat.
        failure: >-
          They sat up over a double-cross, and by morning it had eleven stages. The only part that
          both could remember was that at "No hard feelings," {{ price }} should drop flat.
      - do: Go over the ground by night
        stakes: You may find a way out. Your friend is left alone to think.
        uses: scout, sneak
        success:
          text: >-
            {{ hero }} went over the ground that night, and found where {{ rival }}'s people would
            stand, and behind that a hatch, which {{ they }} oiled.
          marks: oiled the hatch
        failure: >-
          {{ hero }} went to look over the ground, but {{ rival }}'s people had thought of it first.
          {{ They }} spent the night under a tarpaulin, a yard from their card game.
      - do: Buy one of the guards
        stakes: A friend on the other side, for all that you have.
        uses: bribe, befriend
        success:
          text: >-
            One of {{ rival }}'s guards had not been paid for months, and had been called by the
            wrong name throughout. {{ hero }} put both right.
          marks: bought a guard
        failure: >-
          {{ hero }} tried a bribe on one of {{ rival }}'s guards. He took everything that
          {{ they }} had, and said that he would certainly bear it in mind.
    major_setback:
      text: >-
        At some point in the night {{ hero }} caught {{ themself }} working out whether it would be
        worth it.
      leaves: Thought about it
      covers: trust, reassure, promise, persuade, calm
    small_benefit:
      text: In the morning {{ price }} made breakfast as if it were any other day, and it helped.
      leaves: Steadied
    complication:
      text: At dawn a note came, moving the meeting up by three hours.
      leaves: Rushed
    major_benefit:
      text: >-
        It had also become clear that {{ rival }} needed this far more than {{ rival.they }} had let
        on.
      leaves: "{{ rival }} is desperate"
      covers: bargain, bluff, threaten, confront, trick
  - prompt:
      - text: >-
          {{ rival }} had brought six people and a small table. On the table, in a box, was
          everything promised. {{ hero }} was still thinking what to say first when {{ price }}
          walked across, unasked, and stood among them. "There," said {{ price }}. "Now you don't
          have to decide." {{ rival }} pushed the box forward.
        ask: What did {{ price }} slip into {{ hero }}'s pocket in passing?
      - text: >-
          It was all laid out very fairly, with the box on a table in the middle and six of
          {{ rival }}'s people well back. {{ price }} asked {{ hero }} to hold {{ price.their }}
          coat. By the time {{ hero }} understood, {{ price }} had crossed over and was holding out
          both wrists.
        ask: What does {{ price }} say to {{ rival }}, too low for the guards to hear?
    approaches:
      - do: Check the goods, slowly
        stakes: You make sure of the prize, while they tie your friend.
        uses: examine, appraise
        task: {attribute: intellect, difficulty: normal}
        success: >-
          {{ hero }} went through the box. The top layer was real and the rest was packing.
          {{ They }} waited, and {{ rival }} sighed and sent for the remainder.
        failure: >-
          {{ hero }} went through the box, and it all seemed to be there. {{ They }} could hardly
          see it, for listening to the knots being tied.
      - do: Play the traitor
        stakes: They will relax. Your friend may believe it too.
        uses: lie, act
        success: >-
          {{ hero }} said that {{ they }} had been wanting rid of {{ price }} for months.
          {{ rival }} was charmed, and two of the six sat down.
        failure:
          text: >-
            {{ hero }} said something cold about {{ price }}. The only person there who was taken in
            was {{ price }}.
          effects: cast {{ price }} -1
      - do: Offer yourself instead
        stakes: It will be refused, but it gets you in among them.
        uses: bargain, courage
        success: >-
          {{ hero }} came round the table with {{ their }} hands out, offering a swap. {{ rival }}
          was tempted for long enough that nobody sent {{ them }} back.
        failure: >-
          {{ hero }} offered to go instead. "What would I do with you?" said {{ rival }}, and had
          {{ them }} put back behind the table, hard.
    major_setback:
      text: To keep things friendly, one of the six stood on {{ hero }}'s hand.
      leaves: Broken finger
      covers: grab, fight, climb, throw, lock
    small_benefit:
      text: "{{ price }} was doing something with {{ price.their }} wrists, very slowly."
      leaves: "{{ price }} is working loose"
    complication:
      text: Two more of {{ rival }}'s people turned up, apologising for being late.
      leaves: Eight of them
    major_benefit:
      text: >-
        {{ hero }} saw how the six looked at {{ rival }}, and that none of them would take a scratch
        for those wages.
      leaves: "{{ rival }}'s people won't fight"
      covers: threaten, command, fight, bribe, confront
  - prompt:
      - text: >-
          The box was in {{ hero }}'s arms, and the way out was clear. They had begun to walk
          {{ price }} in the other direction. In ten steps it would be a bargain.
        also:
          - when: bought a guard
            text: The guard on the left scratched his ear, twice.
        ask: What does {{ hero }} remember about {{ price }}, in the space of those steps?
      - text: >-
          "A pleasure," said {{ rival }}. The box was lighter than {{ hero }} had expected, and
          nobody stood between {{ them }} and the way out. {{ price }} was being led off, and was
          taking great care not to look round.
        also:
          - when: bought a guard
            text: The guard on the left scratched his ear, twice.
        ask: Who would tell {{ hero }} to keep walking, and would they be wrong?
    approaches:
      - do: Say "No hard feelings"
        when: agreed a signal
        stakes: The plan, if your friend still means to follow it.
        uses: throw, trust, run
        success: >-
          "No hard feelings," said {{ hero }}, and {{ price }} dropped flat. {{ hero }} threw the
          table, and it took three guards with it. The two of them ran, with the box between them.
        failure: >-
          "No hard feelings," said {{ hero }}. {{ price }} dropped flat, and {{ hero }} threw the
          table, which fell short. It had to be the box next. It burst on a guard's head, and they
          ran while {{ rival }} was gathering it up.
      - do: Go in and fetch your friend
        stakes: One arm for the box and one for everything else.
        uses: charge, brawl
        task: {attribute: prowess, difficulty: normal}
        success:
          - when: oiled the hatch
            text: >-
              {{ hero }} hit them from behind, got {{ price }} by the collar, and fell through the
              hatch with everything that {{ they }} had come for.
          - text: >-
              The box had brass corners. {{ hero }} went in swinging it, and came out with
              {{ price }} running alongside.
        failure: >-
          {{ hero }} went in after {{ price }}, and it needed both hands. {{ They }} dropped the
          box, got hold of a collar, and left without looking to see who picked it up.
      - do: Threaten to tell them all why
        stakes: You only have a guess. Your enemy has to believe it is more.
        uses: bluff, threaten
        effects: cast {{ rival }} -1
        success: >-
          {{ hero }} asked, loudly, whether the guards knew what {{ rival }} wanted {{ price }} for,
          and offered to explain. {{ rival }} said, through {{ rival.their }} teeth, to let them
          both go.
        failure: >-
          {{ hero }} threatened to tell the guards everything. "Do," said {{ rival }}. {{ hero }}
          had nothing. In the end {{ they }} put the box back on the table, and {{ was }} allowed to
          buy {{ price }} with it.
    major_setback:
      text: "{{ rival }} had learned exactly what {{ hero }} would give up, and for whom."
      leaves: Can be got at through {{ price }}
      covers: bargain, threaten, bluff, resist, protect
    small_benefit:
      text: "{{ price }} had seen the choice made, and would not forget it."
      leaves: Chose {{ price }}
      effects: cast {{ price }} +1
    complication:
      text: "{{ rival }} called after them that the offer had been the polite way."
      leaves: "{{ rival }} is done being polite"
    major_benefit:
      text: After that, the two of them hardly needed to speak to know what the other would do.
      leaves: In step with {{ price }}
      covers: plan, fight, trick, rescue, escape
won:
  - text: >-
      {{ hero }} and {{ price }} opened the box somewhere safe, and it was enough {{ aim.to }}.
      {{ hero }} saw to that first, and shouted at {{ price }} afterwards.
    ask: How is the matter ended, and what does {{ price }} shout back?
    effects: cast {{ price }} +1
  - text: >-
      {{ hero }} had set out {{ aim.to }}, and within two days it was done. {{ price }} asked to
      keep the box.
    ask: What is different, now that it is over?
    effects: cast {{ price }} +1
lost:
  - text: >-
      They had each other, and no box. {{ rival }} destroyed it that night, and with it any chance
      {{ aim.to }}.
    ask: Does {{ price }} forgive {{ hero }} for coming back?
  - text: >-
      "You should have kept walking," said {{ price }}. They both knew that there would be no second
      chance {{ aim.to }}.
    ask: What does {{ hero }} answer?
