title: Let Me See
pace: quiet
roles: {carer: friend, sore: setback}
why: "{{ carer }} has noticed what you are carrying."
goal: Make your peace with what happened {{ sore.where }}
acts:
  - prompt:
      - text: >-
          {{ carer }} was shelling beans, and pushed half of them across without asking. They had
          done about a bowlful when {{ carer }} said, "You've not been right since what happened
          {{ sore.where }}." There was no need to name it: *{{ sore }}*. There were a great many
          beans to go.
        ask: What has {{ hero }} been avoiding ever since?
      - text: >-
          {{ hero }} had said "It's nothing" so often that {{ carer }} had begun chalking it up on
          the wall. At twenty, {{ carer }} shut the door and stood against it. Nobody was going
          anywhere until they had dealt with what went wrong {{ sore.where }}: *{{ sore }}*.
        ask: Which part of it has {{ hero }} told nobody?
      - text: >-
          {{ carer }} asked for help in carrying something, and it was an hour before {{ hero }} saw
          that there was nothing to carry and that this was a walk. "I had one like yours," said
          {{ carer }}, meaning what had happened {{ sore.where }}: *{{ sore }}*. "Mine took a year.
          I thought we might do yours quicker." The walk ended at {{ carer }}'s table.
        ask: What was {{ carer }}'s?
    approaches:
      - do: Go through it step by step
        stakes: You may find where it went wrong. It may have been you.
        uses: remember, reason
        success: >-
          They laid it out with whatever was to hand, and ran it three times. With what {{ hero }}
          had known then, it came out the same way every time. That was strangely restful.
        failure: >-
          They went through it step by step, and found the exact moment when {{ hero }} could have
          done otherwise. {{ carer }} wished that they had not.
      - do: Let yourself be looked after
        stakes: You would have to stop being fine.
        uses: confide, swallow pride
        success:
          text: >-
            {{ hero }} said that actually it was not nothing. {{ carer }} said "No," and put some
            water on to heat, and the next hour was private.
          effects: cast {{ carer }} +1
        failure: >-
          {{ hero }} bore being looked after for some minutes, like a cat in a bath, and then made a
          joke.
      - do: Act it out until it goes right
        stakes: Your body may learn what your head won't. You will look absurd.
        uses: train, endure
        success: >-
          They acted it out, with {{ carer }} as everyone else. On the fourteenth go {{ hero }} got
          it right, and stood there, breathing.
        failure: >-
          They acted it out, and it went wrong in the same place fourteen times. By the end
          {{ hero }} was very good at it.
    major_setback:
      text: In the end {{ hero }} said something to make {{ carer }} stop, and it worked.
      leaves: Lashed out at {{ carer }}
      covers: favour, confide, comfort, temper, trust
      effects: cast {{ carer }} -1
    small_benefit:
      text: "{{ carer }} let it drop, but passed on a trick of breathing that helped a little."
      leaves: A way to breathe
    complication:
      text: It left {{ hero }} as weak and peeled as if {{ they }} had had a fever.
      leaves: Raw
    major_benefit:
      text: There had been a lesson in it after all, and now {{ hero }} could get at it.
      leaves: Won't be caught twice
      covers: notice, plan, dodge, resist, courage
won:
  - text: >-
      It had still happened. But {{ hero }} got to the end of the next day before {{ they }} thought
      of it.
    ask: What does {{ hero }} do now, for the first time since?
  - text: "{{ carer }} never referred to it again."
    ask: How does {{ hero }} say thank you, without saying it?
lost:
  - text: '"Another time, then," said {{ carer }}.'
    ask: What does {{ hero }} get out of holding on to it?
  - text: That night it was all there as usual, waiting at the foot of the bed.
    ask: Whose forgiveness would it take?
