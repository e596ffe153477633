title: Till Morning
pace: hard
roles: {quarry: person, leader: foe, spot: place}
why: A crowd wants {{ quarry }}, and {{ leader }} is leading it.
goal: Keep {{ quarry }} from the crowd until morning
acts:
  - prompt:
      - text: >-
          {{ quarry }} fell in at the door of {{ hero }}'s room at {{ spot }} with one shoe on.
          Behind came a noise like a big pan coming to the boil. The common store had been robbed,
          there would be hunger because of it, and {{ leader }} had given sixty people a name. No
          help could come before morning.
        ask: Whose face is {{ hero }} sorriest to see in that crowd?
      - text: >-
          {{ hero }} and {{ quarry }} were sharing a meal in a back room at {{ spot }} when the
          first stone hit the door. The fund for the sick was gone, every bit. "We only want the
          one," called {{ leader }}. "You can go, {{ hero }}." Anyone with the authority to stop it
          was away until morning.
        ask: Why is it so easy for people to believe this of {{ quarry }}?
    approaches:
      - do: Barricade the door
        stakes: It will hold for hours, and shuts you in as well.
        uses: lift, fortify
        task: {attribute: prowess, difficulty: normal}
        success: >-
          {{ hero }} put everything in the room against the door, in order of weight. The first rush
          bounced.
        failure: >-
          {{ hero }} barricaded the door, but the furniture was of the cheapest kind. It made a heap
          that would delay them about as long as a stern look.
      - do: Go out and call them by name
        stakes: Some may go home ashamed. You are in range.
        uses: address, remember, courage
        success:
          text: >-
            {{ hero }} went out and wished them good evening one at a time, and asked after their
            children. A dozen remembered things that they had to do.
          marks: thinned the crowd
        failure: >-
          {{ hero }} went out to shame them by name, got the second one wrong, and went back inside
          with a cut head.
      - do: Make it sound like ten of you
        stakes: They will hang back, and send for more of their own.
        uses: bluff, act
        success: >-
          {{ hero }} gave orders to a number of people, and {{ quarry }} ran about being them. The
          crowd drew off to think.
        failure: >-
          A gruff commander was heard inside, posting his men. "That's just {{ hero }} doing a
          voice," said somebody.
    major_setback:
      text: Out there it was settled that {{ hero }} must have had a share.
      leaves: Called an accomplice
      covers: persuade, crowd, buy, ask, trust
    small_benefit:
      text: Then an argument broke out over who was in charge, and used up an hour.
      leaves: The crowd is divided
    complication:
      text: Someone had gone to fetch something to use as a ram.
      leaves: A ram on the way
    major_benefit:
      text: "{{ hero }} had begun to hear the crowd as one animal, and to know when it would move."
      leaves: Can read a crowd
      covers: crowd, address, rally, persuade, escape
  - prompt:
      text: >-
        In the small hours it went quiet. {{ quarry }} sat on the floor, picking at a thread. "You
        haven't asked me," {{ quarry.they }} said. "I did take it."
      ask: What did {{ quarry }} need it for?
    approaches:
      - do: Get back whatever is left
        stakes: Something to offer them. You will have to be harsh.
        uses: question, threaten
        effects: cast {{ quarry }} -1
        success:
          text: >-
            {{ hero }} got the rest out of {{ quarry }}, and was not proud of how. More than half
            was still hidden, and {{ quarry }} drew a map.
          marks: knows where it is
        failure: >-
          {{ hero }} shouted, and {{ quarry }} went somewhere inside {{ quarry.themself }} and
          stayed there.
      - do: Ask who else knew
        stakes: There may be more to it. You may just be hoping so.
        uses: deduce, listen
        success:
          text: >-
            {{ hero }} asked who else had known. The lock had been left open that night. The person
            who had mentioned that it would be, in passing, was {{ leader }}.
          marks: knows who set it up
        failure: >-
          {{ hero }} tried every way to make it someone else's fault. {{ quarry }} wouldn't have it.
      - do: Say that it changes nothing
        stakes: You gain someone for life, and no argument for the morning.
        uses: comfort, stand by
        effects: cast {{ quarry }} +2
        success: >-
          "Then you'll answer for it," said {{ hero }}. "By daylight, to somebody sober."
          {{ quarry }} nodded, and got up to help.
        failure: >-
          {{ hero }} said that it changed nothing, but a moment too late, and they both heard the
          gap. {{ quarry }} was grateful anyway.
    major_setback:
      text: There had been an ear at the wall. The confession went round the crowd like a lit fuse.
      leaves: Shielded a thief
      covers: persuade, trust, crowd, law, promise
    small_benefit:
      text: Outside, the drink had run out and people were getting cold.
      leaves: Tempers cooling
    complication:
      text: It was about then that they smelt smoke.
      leaves: Smoke under the door
    major_benefit:
      text: >-
        After that {{ quarry }} told {{ hero }} several other things, about other people, to have
        them off {{ quarry.their }} chest.
      leaves: Other people's sins
      covers: accuse, threaten, investigate, bargain, ask
  - prompt:
      text: >-
        With an hour to go, the door came off its hinges. Those in front had not expected to be in
        front, and stopped. {{ leader }} was giving encouragement from the third row.
      also:
        - when: thinned the crowd
          text: There were fewer than there had been.
      ask: Who is the first to step forward, and what have they gone without?
    approaches:
      - do: Hold the doorway
        stakes: They can only come one at a time. It is a long hour.
        uses: fight, endure, protect
        success: >-
          {{ hero }} filled the doorway, and stopped counting after the ninth. At some point
          {{ they }} noticed that {{ they }} could see their faces, and that nobody was next.
        failure: >-
          {{ hero }} held the doorway for a good while. Then someone got hold of {{ their }} ankles,
          and the rest walked over {{ them }}.
      - do: Promise that it will be repaid
        stakes: They may take your word. Then you must keep it.
        uses: promise, bargain, address
        success:
          - when: knows where it is
            text: >-
              {{ hero }} held up the map. It is hard to stay a mob while hurrying to be first at a
              hiding place.
          - text: >-
              {{ hero }} promised a day and an amount, and made one of them write it down. That
              turned them into creditors, who want people alive.
            effects: thread Make good what {{ quarry }} took
        failure: >-
          {{ hero }} promised that it would be repaid. "With what?" said a woman, quite gently, and
          moved {{ hero }} aside.
      - do: Ask who left the lock open
        when: knows who set it up
        stakes: The crowd may turn. You can't say how far.
        uses: accuse, address
        effects: cast {{ leader }} -2
        success: >-
          {{ hero }} asked who had had the key that night. Heads turned, row by row, and
          {{ leader }} was seen to be leaving.
        failure: >-
          {{ hero }} began on who had left the lock open. It took three sentences to explain, and
          they allowed {{ them }} one.
    major_setback:
      text: A boot had found {{ hero }}'s knee in the crush.
      leaves: Stamped knee
      covers: run, climb, jump, march, fight
    small_benefit:
      text: Two or three had hung back, and would not be able to look at {{ hero }} for shame.
      leaves: Owed an apology
    complication:
      text: Nobody there would be serving {{ hero }} for a while.
      leaves: Cold-shouldered
    major_benefit:
      text: >-
        By noon, people who had been in the crowd were saying that they had been with {{ hero }} all
        along.
      leaves: Faced down a mob
      covers: command, confront, crowd, threaten, courage
won:
  text: Morning came, and somebody turned up with a broom. {{ quarry }} had not a scratch.
  ask: What does {{ hero }} tell the authorities, when they finally ask whether {{ quarry }} did it?
  effects: cast {{ quarry }} +1
lost:
  text: >-
    They stopped short of killing. {{ quarry }} was marched to the boundary with a placard on, and
    did not look back.
  ask: What did {{ quarry }} push into {{ hero }}'s hand as they came in?
  effects: cast {{ quarry }} gone, cast {{ leader }} -1
