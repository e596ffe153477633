title: Stop, Thief
pace: hard
roles: {runner: stranger, rival: foe, spot: place, aim: thread}
about: {runner: a bag thief}
why: All that you have learned is in one bag, and there it goes.
goal: Get your stolen bag back
acts:
  - prompt:
      - text: >-
          Everything that {{ hero }} had gathered in trying {{ aim.to }} was in one bag, and at
          {{ spot }} {{ they }} put it down to sneeze. It was now forty paces off and gaining.
          "That's {{ runner }}," said a bystander, with local pride. "You'll never do it."
        ask: What is in the bag that has nothing to do with any of this, and matters more?
      - text: >-
          Somebody bumped into {{ hero }} at {{ spot }}, apologised nicely, and left {{ them }}
          holding a strap. The bag had in it all that {{ they }} had so far found out about how
          {{ aim.to }}. Someone yelled, "{{ runner }}, you give that back!" and the thief went into
          the crowd like a fish into weed.
        ask: Who told {{ hero }} to bring the bag here today?
    approaches:
      - do: Run, and let people move
        stakes: You stay close. Somebody will pay for the breakages.
        uses: run, dodge
        task: {attribute: agile, difficulty: normal}
        success: >-
          {{ hero }} went through a queue, a family and a rack of hats, and came out ten paces
          behind.
        failure: >-
          {{ hero }} ran, and people moved, mostly into the way. {{ They }} got up from among them
          in time to see which corner.
      - do: Work out where a thief would go
        stakes: You save your legs, and lose sight of the bag.
        uses: deduce, navigate
        success: >-
          There was only one way out that {{ hero }} would have picked. {{ They }} walked there, and
          {{ runner }} came by shortly and swerved.
        failure: >-
          {{ hero }} picked the clever way out and waited at it. {{ runner }} took the obvious one,
          a long way off, and the chase began again from there.
      - do: Raise a hue and cry
        stakes: A hundred helpers, whom you can't call off.
        uses: shout, rally, crowd
        marks: raised a mob
        success: >-
          {{ hero }} yelled "Stop, thief!" and arms came out on all sides. {{ runner }} ducked them,
          but left a wake that anyone could follow.
        failure: >-
          {{ hero }} raised the cry, and the crowd seized the wrong person with a will. {{ They }}
          had to sort that out, and then follow the pointing.
    major_setback:
      text: Something in the back of {{ hero }}'s leg had gone with a twang.
      leaves: Pulled muscle
      covers: run, jump, climb, chase, fight
    small_benefit:
      text: The bag had a hole in it, and was leaving a trail.
      leaves: A trail to follow
    complication:
      text: Two large men had also broken into a run, and they did not look public-spirited.
      leaves: Company in the chase
    major_benefit:
      text: "{{ hero }} was beginning to see the back ways as a thief saw them, all joined up."
      leaves: Knows the back ways
      covers: chase, escape, sneak, navigate, follow
  - prompt:
      text: >-
        The chase went up a ladder and along the top of things. {{ runner }} jumped a gap, landed
        short, and hung there by the fingers, with the bag swinging from one elbow. Two of
        {{ rival }}'s men were waiting underneath. "They were going to pay me," said {{ runner }}.
        "They've brought a sack."
      also:
        - when: raised a mob
          text: The crowd could be heard coming, too.
      ask: What is {{ runner }} afraid of having seen, at {{ rival }}'s?
    approaches:
      - do: Take the wrist
        stakes: You gain a thief. The bag may slip.
        uses: grab, lift
        marks: saved the thief
        effects: cast {{ runner }} +2
        success: >-
          {{ hero }} hauled {{ runner }} up by one arm. The bag slid down the other, and dropped
          neatly to the men below.
        failure: >-
          {{ hero }} got the wrist and went over with it. An awning took the two of them, and the
          men took the bag.
      - do: Go for the bag
        stakes: You may get the best of what is in it. The thief falls.
        uses: snatch, reach
        effects: cast {{ runner }} -2
        success:
          text: >-
            {{ hero }} grabbed the bag, and it tore. {{ They }} {{ was }} left with a good fistful
            of what was in it, and the rest went down with {{ runner }}, who bounced off an awning
            and fled empty-handed.
          marks: kept a fistful
        failure: >-
          {{ hero }} reached for the bag, and touched it. Then {{ runner }} fell through an awning
          and fled, and the bag was picked up by the men.
    major_setback:
      text: One of the men looked round, took his time, and said {{ hero }}'s name.
      leaves: Marked by {{ rival }}'s men
      covers: hide, disguise, sneak, follow, bluff
    small_benefit:
      text: Part of the awning had come down on the larger man, who was still wearing it.
      leaves: One man tangled
    complication:
      text: The men did not stay to gloat, and they had a good start.
      leaves: Ground to make up
    major_benefit:
      text: >-
        {{ hero }} heard one of the men tell the other where to meet, and what word to give at the
        door.
      leaves: "{{ rival }}'s password"
      covers: bluff, disguise, sneak, trick, lie
  - prompt:
      text: >-
        The two men had the bag now. {{ hero }} caught up with them at {{ rival }}'s gate, where
        they had stopped to argue about who should be the one to hand it over. In a minute somebody
        would answer the bell.
      also:
        - when: saved the thief
          text: >-
            {{ runner }} had tagged along, limping, and seemed to feel that something was owed.
      ask: What will {{ rival }} be able to do, after reading what is in there?
    approaches:
      - do: Hit them at a run
        stakes: Two to one, on their own doorstep.
        uses: tackle, brawl
        task: {attribute: prowess, difficulty: normal}
        success: >-
          {{ hero }} arrived without slowing. There was a noise like furniture, and {{ they }} came
          out of the other side of it with the bag.
        failure: >-
          {{ hero }} charged. It was like running into a wall, except that afterwards the wall
          kicked {{ them }} and went indoors.
      - do: Be the person sent to collect it
        stakes: Not a blow struck. Your enemy will hate it.
        uses: bluff, command
        effects: cast {{ rival }} -1
        success: >-
          {{ hero }} turned {{ their }} coat, came round by the side, and asked what had kept them.
          They handed it over and said sorry.
        failure: >-
          {{ hero }} claimed to have been sent for the bag, and nearly had it when the real
          messenger opened the gate.
      - do: Let a professional do it
        when: saved the thief
        stakes: You need only hold their attention, and trust a thief.
        uses: distract, taunt
        success: >-
          {{ hero }} told the two men what {{ they }} thought of them, in detail. They were still
          answering when {{ runner }} strolled off round the corner with the bag, and waited there.
        failure: >-
          {{ hero }} ran out of insults a moment too soon. One of the men looked down and found
          {{ runner }} attached to the bag, and {{ runner }} let go and ran.
    major_setback:
      text: >-
        {{ rival }} lodged a complaint the same day, and it was {{ hero }} who was now wanted for
        attempted robbery.
      leaves: Wanted for robbery
      covers: law, persuade, crowd, ask, hide
    small_benefit:
      text: Still, {{ hero }}'s handwriting would hold anybody up for a week.
      leaves: A week's grace
    complication:
      text: The men had had time to look inside, though.
      leaves: "{{ rival }} knows a little"
    major_benefit:
      text: One of the men had stuffed his own orders into the bag, for safety.
      leaves: Orders in {{ rival }}'s writing
      covers: prove, accuse, threaten, forge, persuade
won:
  text: "{{ hero }} went through the bag in a doorway, twice, and tied it on with a double knot."
  ask: Seeing it all together, what does {{ hero }} notice for the first time?
lost:
  text: The gate shut, with the bag behind it.
  also:
    - when: kept a fistful
      text: "{{ hero }} smoothed out the fistful that {{ they }} had saved."
  ask: Whose name is in those notes, and must be warned tonight?
