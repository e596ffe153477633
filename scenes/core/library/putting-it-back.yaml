title: Putting It Back
pace: steady
roles: {thief: friend, owner: foe, aim: thread}
why: "{{ thief }} has robbed {{ owner }}, as a favour to you."
goal: Put {{ owner }}'s diary back unnoticed
acts:
  - prompt:
      - text: >-
          {{ thief }} knew how badly {{ hero }} wanted {{ aim.to }}, and had brought a present. It
          was {{ owner }}'s diary, and very useful. It would stay useful for just as long as
          {{ owner }} did not know that it had been read, and {{ owner }} wrote in it every night at
          bedtime, in a house with a wall and a doorkeeper.
        ask: What has {{ hero }} just read in it?
      - text: >-
          {{ thief }} had only meant to look at it. But someone had come, and so here was
          {{ owner }}'s diary, with three pages in it that would help {{ hero }} {{ aim.to }}. When
          it was missed tonight, a maid would be blamed. The house was well guarded, and there were
          about two hours.
        ask: What does the diary say about {{ hero }}?
    approaches:
      - do: Go over the back wall
        stakes: Nobody sees your face. There is no excuse if you are found.
        uses: climb, sneak
        task: {attribute: agile, difficulty: normal}
        success: >-
          {{ hero }} went up the back wall off {{ thief }}'s shoulders, along a ledge, and in by the
          linen room.
        failure: >-
          {{ hero }} tried the back wall. The top of it came away, and {{ they }} entered with it,
          by way of the scullery roof.
      - do: Deliver something large
        stakes: You can walk about freely, and the staff will remember you.
        uses: disguise, bluff
        marks: came as a porter
        success: >-
          Nobody stops a person carrying a rolled carpet. The doorkeeper held the door for
          {{ hero }}.
        failure: >-
          {{ hero }} turned up with a carpet to deliver. The doorkeeper let it in, but wanted a
          name, and had a long look at the face that went with it.
      - do: Learn the guards' round
        stakes: Safe, and it eats most of your time.
        uses: watch, wait, count
        success: >-
          Every quarter of an hour the doorkeeper went to see whether the cook had changed her mind
          about him. {{ hero }} followed him in.
        failure: >-
          {{ hero }} studied the guards' round, and there was none. They were just wandering about.
          With the time nearly gone, {{ hero }} ran for it and was lucky.
    major_setback:
      text: >-
        Somewhere along the way, something with {{ hero }}'s name on it had dropped out of a pocket.
      leaves: Left proof at {{ owner }}'s
      covers: deny, lie, bluff, prove, law
    small_benefit:
      text: Just then a pan caught fire in the kitchen, and everybody went to look.
      leaves: The staff are busy
    complication:
      text: "{{ thief }}, who had been told to wait outside, turned out to have come too."
      leaves: "{{ thief }} is helping"
      marks: thief came too
    major_benefit:
      text: The household's spare keys hung on a nail, helpfully labelled.
      leaves: "{{ owner }}'s spare keys"
      covers: unlock, sneak, search, escape, steal
  - prompt:
      text: >-
        The study was on the first floor. The desk had a secret drawer, which had locked itself
        again, and kneeling in front of it was a burglar. She had come for the diary. She looked at
        {{ hero }}, and then at the book.
      ask: Who that {{ hero }} knows might have hired her?
    approaches:
      - do: Trade her a look for the lock
        stakes: She opens the drawer. Someone else learns what you know.
        uses: bargain, persuade
        marks: shared the diary
        success: >-
          {{ hero }} offered her a look in return for the lock. She read one page, whistled without
          sound, and had the drawer open without seeming to touch it.
        failure: >-
          {{ hero }} offered her a page in return for the lock. She wanted ten and got them, at her
          own reading speed. Then she opened the drawer and left.
      - do: Put her in the cupboard
        stakes: The secret stays yours. It can't be done in silence.
        uses: wrestle, restrain
        marks: burglar in the cupboard
        success: >-
          {{ hero }} put her in the cupboard, after a brief fight conducted by both sides on tiptoe.
          Her picks were still in the drawer, and only needed turning.
        failure: >-
          The burglar went into the cupboard at the third attempt, having bitten {{ hero }} and
          kicked everything in reach. Her picks were still in the drawer, and it opened.
      - do: Pretend that it is your study
        stakes: She may bolt, and leave the lock to you.
        uses: bluff, command
        success: >-
          "What are you doing in my study?" said {{ hero }}. The burglar apologised and left, having
          all but finished the lock.
        failure: >-
          {{ hero }} claimed to be the owner. "In that coat?" said the burglar. But she knew a
          spoiled job when she saw one, and went, leaving {{ hero }} to spend ten minutes on the
          lock.
    major_setback:
      text: A bottle of ink had gone over in all this, mostly on {{ hero }}.
      leaves: Ink to the elbows
      covers: deny, disguise, bluff, hide, manners
    small_benefit:
      text: On the floor lay her sketch of the house, with the back stairs marked.
      leaves: A plan of the house
    complication:
      text: Downstairs, the front door opened an hour early.
      leaves: No time to tidy
    major_benefit:
      text: >-
        In the drawer lay a bundle of letters, and the top one could be read without touching it.
      leaves: Knows {{ owner }}'s weakness
      covers: threaten, bargain, persuade, taunt, trick
  - prompt:
      text: >-
        The diary was back and the drawer was shut when {{ owner }}'s tread sounded on the stairs.
        The room had one door, a long curtain, and a high vent that a cat might have thought about.
      also:
        - when: burglar in the cupboard
          text: The cupboard had gone tactfully quiet.
        - when: thief came too
          text: "{{ thief }} had vanished, with a skill that would have been welcome earlier."
        - when: came as a porter
          text: Somebody below was asking who had ordered a carpet.
      ask: What does {{ owner }} keep in this room that {{ hero }} would never have guessed?
    approaches:
      - do: Stand behind the curtain
        stakes: You will see your enemy alone. It could be hours.
        uses: hide, keep still
        success: >-
          {{ hero }} got behind the curtain. {{ owner }} wrote for an hour, wept briefly, and went
          to bed. {{ hero }} left on legs that had no feeling in them.
        failure: >-
          {{ hero }} got behind the curtain. {{ owner }} wrote for a while, and then read it out.
          "Tonight there was a pair of boots under my curtain." {{ hero }} ran.
      - do: Try the vent
        stakes: A clean escape, or a ridiculous capture.
        uses: squeeze, climb
        task: {attribute: agile, difficulty: normal}
        success: "{{ hero }}'s heels went into the vent as the door opened."
        failure: >-
          {{ owner }} had a good long look at the lower half of {{ hero }} before it worked itself
          through the vent.
      - do: Be found waiting, with a grievance
        stakes: It explains everything, and makes an enemy angrier.
        uses: lie, argue, act
        effects: cast {{ owner }} -1
        success: >-
          {{ hero }} took the best chair, and opened with "And another thing." {{ owner }} had
          {{ hero }} thrown out, and never glanced at the desk.
        failure: >-
          {{ hero }} pretended to have called with a grievance, threw in a fact that was only to be
          found in the diary, and had to leave at a run.
    major_setback:
      text: The way out was a drop, in the end, and {{ hero }} landed badly.
      leaves: Jarred heel
      covers: run, jump, climb, march, sneak
    small_benefit:
      text: At least no servant would be blamed now, and the servants knew whom to thank.
      leaves: Liked below stairs
    complication:
      text: Only outside did {{ hero }} remember having turned down the corner of a page.
      leaves: One page folded
    major_benefit:
      text: "{{ hero }} had also had a glimpse of {{ owner }}'s appointments for the month."
      leaves: Knows {{ owner }}'s movements
      covers: follow, ambush, plan, sneak, search
won:
  text: Afterwards {{ thief }} promised never to help again without asking.
  also:
    - when: shared the diary
      text: Somewhere a burglar was making her report.
  ask: What is {{ owner }} going to do next, believing that nobody knows?
lost:
  text: >-
    By morning {{ owner }} had changed the locks and every plan in the book. {{ thief }} sent round
    a cake.
  ask: Which one thing in the diary is it too late for {{ owner }} to change?
  effects: cast {{ owner }} -1
