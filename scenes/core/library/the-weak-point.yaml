title: The Weak Point
pace: hard
roles: {hunter: stranger, rival: foe, spot: place, sore: setback}
about: {hunter: a hunter of people}
why: "{{ rival }} has hired someone, and told them where it hurts."
goal: Get {{ hunter }} off your trail for good
acts:
  - prompt:
      - text: >-
          The person who sat down opposite {{ hero }} at {{ spot }} gave the name {{ hunter }}, and
          had been engaged by {{ rival }} to bring {{ them }} in. {{ hunter }} liked to prepare, and
          consulted a card. "*{{ sore }}*. Yes, I know what happened {{ sore.where }}, and I expect
          to make use of it. I'll finish my drink, and then I'll start."
        ask: How could {{ hunter }} turn that against {{ hero }}?
      - text: >-
          Everyone else at {{ spot }} had been paid to go home. On {{ hero }}'s seat lay a card,
          with the compliments of {{ hunter }}, acting for {{ rival }}. On the back was written
          *{{ sore }}*, and a short, accurate account of what had gone wrong {{ sore.where }}. Then
          the lights began going out, from the far end.
        ask: What has {{ hero }} heard about the last person whom {{ hunter }} was sent for?
    approaches:
      - do: Get as far away as you can
        stakes: A good lead, and nothing left in your legs.
        uses: run, endure
        success: "{{ hero }} ran until the places stopped being familiar, and then a bit more."
        failure: >-
          {{ hero }} ran hard for half an hour, and at the end of it heard somebody behind, walking.
      - do: Lay a false trail
        stakes: It costs your coat and your head start. It may buy hours.
        uses: trick, decoy
        success: >-
          {{ hero }}'s coat left by the main way, on a grateful drunk. {{ hero }} left by the
          drains.
        failure: >-
          {{ hero }} sent {{ their }} coat off on a drunk. Two corners later it was hanging on a
          post ahead of {{ them }}, neatly brushed.
      - do: Wake someone who owes you
        stakes: Food and a back door. It puts them in danger too.
        uses: call favour, persuade
        success: >-
          {{ hero }} knocked at a friend's door, and no questions were asked. {{ They }} {{ was }}
          passed through four households and over a wall, and acquired a sandwich.
        failure: >-
          {{ hero }} knocked at a friend's door, and it opened a crack. {{ hunter }} had called
          yesterday, and had been so pleasant about the children. The door closed again.
    major_setback:
      text: >-
        {{ hero }} had gone just where a person in {{ their }} state would go, and the way had been
        strewn with broken glass.
      leaves: Cut feet
      covers: run, march, climb, jump, sneak
    small_benefit:
      text: "{{ hunter }} had a dry little cough, though, and could not always hold it in."
      leaves: Can hear {{ hunter }} coming
    complication:
      text: It had been a little too easy. {{ hero }} began to feel steered.
      leaves: Being herded
    major_benefit:
      text: >-
        Fear had tuned {{ hero }} up until {{ they }} could feel a look on the back of {{ their }}
        neck.
      leaves: A hunted sense
      covers: notice, listen, hide, dodge, ambush
  - prompt:
      text: >-
        Some hours on, {{ hero }} went to ground in a loft that nobody knew about. There was a
        blanket there that was not {{ theirs }}, and a little book in a neat hand. {{ hunter }} had
        been sleeping here for a week, and would be back.
      ask: What does the book say that {{ hero }} always does when cornered?
    approaches:
      - do: Read the rest of the book
        stakes: You may learn who is hunting you. It takes time.
        uses: read, deduce
        success:
          text: >-
            {{ hero }} read the book. At the back were {{ hunter }}'s accounts, and {{ rival }} had
            not paid for the last two jobs.
          marks: knows of the debt
        failure: >-
          The book was all about {{ hero }}, and {{ they }} could not stop reading. The steps were
          on the ladder before {{ they }} looked up.
      - do: Rig the floor
        stakes: A trap could end it, and leaves you only one way out.
        uses: set trap, build
        task: {attribute: intellect, profession: scout, difficulty: normal}
        success:
          text: "{{ hero }} drew the nails from three boards, and laid the blanket over them."
          marks: set the trap
        failure: >-
          {{ hero }} loosened three boards, and one of them fell through into the room below, with a
          crash that could have been heard anywhere.
    major_setback:
      text: >-
        The blanket had been dusted with something. {{ hero }}'s hands began to tingle, and then
        {{ their }} tongue.
      leaves: A slow poison
      covers: fight, speak, climb, endure, concentrate
    small_benefit:
      text: There was some of {{ hunter }}'s supper left, and {{ hero }} ate it with real spite.
      leaves: Fed and furious
    complication:
      text: Below, someone quietly took away the other ladder.
      leaves: No way down
    major_benefit:
      text: It is useful to see oneself described. {{ hero }} noted three habits, and dropped them.
      leaves: Hard to predict
      covers: trick, bluff, dodge, escape, fight
  - prompt:
      text: >-
        {{ hunter }} came up through the hatch, unhurried, with a coil of cord. "This is where you
        do what you did {{ sore.where }}," {{ hunter.they }} said. "There's no shame in it. People
        are very consistent."
      ask: What would {{ hero }} do differently, given that moment again?
    approaches:
      - do: Do it again, on purpose
        stakes: The weakness is the bait. You have to let it show.
        uses: feint, fight
        success:
          - when: set the trap
            text: >-
              {{ hero }} faltered, just as written, and fell back. {{ hunter }} stepped forward on
              to the blanket, and was next seen two floors down.
          - text: >-
              {{ hero }} faltered, just as written. {{ hunter }} stepped in to the spot that the
              book recommended, and {{ hero }}'s elbow was already there.
        failure: >-
          {{ hero }} pretended to falter, and found that it was not pretence. The cord went on.
      - do: Do what you would never do
        stakes: It is not in the book because it is insane.
        uses: jump, dare
        task: {attribute: agile, difficulty: normal}
        success: >-
          {{ hero }} took {{ hunter }} round the waist and went out through the loading door. One of
          them had to land underneath.
        failure: >-
          {{ hero }} dived for the loading door, and into the net that had been hung outside it. It
          was on page forty.
      - do: Ask about the unpaid bills
        when: knows of the debt
        stakes: You might part on good terms.
        uses: persuade, bargain
        success:
          text: >-
            {{ hero }} asked what made {{ hunter }} think that the third job would be paid for.
            There was a long, professional silence. {{ hunter }} put away the cord.
          effects: cast {{ hunter }} +2
        failure: >-
          {{ hero }} brought up the unpaid bills. "That is why I need this one," said {{ hunter }},
          and sprang before the end of the sentence.
    major_setback:
      text: "{{ hunter }} put out {{ hero }}'s shoulder, as a precaution, and apologised."
      leaves: Bad shoulder
      covers: climb, lift, fight, throw, swim
    small_benefit:
      text: >-
        {{ hunter }} was sorry that it was over, and mentioned one or two things about {{ rival }}
        on the way.
      leaves: A hunter's hint
    complication:
      text: But {{ rival }} had been sent a fair copy of the notes.
      leaves: "{{ rival }} has read the book"
    major_benefit:
      text: The thing that had gone wrong {{ sore.where }} had been faced now, and had shrunk.
      leaves: Over the worst
      covers: courage, resist, confront, calm, endure
won:
  text: >-
    {{ hunter }} resigned the commission next day, in writing, and sent {{ hero }} the little book.
  ask: What does the last page say about why {{ rival }} wanted {{ hero }} alive?
  effects: cast {{ rival }} -1
lost:
  text: >-
    {{ hero }} was delivered before breakfast, and signed for. {{ rival }} talked for ten minutes
    and then had the cord cut, since the point was that it could be done at any time.
  ask: What has {{ rival }} told {{ hero }} to stop doing?
  effects: cast {{ hunter }} -1
