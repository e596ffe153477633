title: Everything Must Go
pace: climax
roles: {rival: foe, ally: friend, spot: place, aim: thread}
why: "{{ rival }} is burning the last thing that you need."
goal: Save the last hope from {{ rival }}'s fire
acts:
  - prompt:
      - text: >-
          {{ ally }} arrived with no breath and ash on both shoulders. {{ rival }} had a storehouse
          at {{ spot }}, and was clearing it out the quick way. Somewhere inside was the one thing
          that {{ hero }} still needed in order {{ aim.to }}. Hired men stood round it, discouraging
          people with buckets.
        ask: What is the thing, and how did {{ rival }} come by it?
      - text: >-
          One more day would have been enough {{ aim.to }}. {{ hero }} knew what was needed, and
          which locked room at {{ spot }} it was kept in. Then {{ ally }} asked whether anyone else
          could smell smoke. By the time they got there, {{ rival }}'s hirelings had roped off the
          way in.
        ask: What is in that room, and who let slip that {{ hero }} was coming for it?
      - text: >-
          {{ rival }} sent an invitation. It said that since {{ hero }} had tried so hard
          {{ aim.to }}, {{ they }} might like to come to {{ spot }} and watch the last chance of it
          burn. {{ ally }} came too. The guards were expecting them, and the lower floor was already
          alight.
        ask: What has {{ rival }} got in there that cannot be replaced?
    approaches:
      - do: Go through the guards
        stakes: The shortest way, and it will hurt.
        uses: charge, brawl
        success: >-
          The guards had been paid to stand there, and {{ hero }} came at them a good deal faster
          than the pay covered.
        failure: >-
          {{ hero }} rushed the guards, who knocked {{ them }} down twice. The second time was
          through the door, and none of them cared to follow.
      - do: Let your friend draw them off
        stakes: You go in fresh. Your friend takes whatever comes.
        uses: distract, sneak
        marks: sent the ally off
        success: >-
          {{ ally }} ran by with a box under one arm, looking guilty, and took every guard along.
          {{ hero }} walked in.
        failure:
          text: >-
            {{ ally }} tried to draw the guards off, and was caught within twenty paces. {{ hero }}
            went in while they were busy, and could hear what they were busy with.
          effects: cast {{ ally }} -1
      - do: Rouse the neighbours
        stakes: Their homes are next. A crowd will slow the fire, and see everything.
        uses: rally, address
        marks: the neighbours came
        success: >-
          {{ hero }} showed the neighbours which way the sparks were going. The guards went down
          under forty householders, and {{ hero }} stepped over them.
        failure: >-
          {{ hero }} roused the neighbours, who came and began saving their own furniture.
          {{ hero }} got inside behind a wardrobe.
    major_setback:
      text: The inner door had a metal handle, and {{ hero }} took a good grip of it.
      leaves: Burnt palm
      covers: climb, grab, fight, carry, lock
    small_benefit:
      text: Someone's bucket, meant for the fire, had soaked {{ hero }} to the skin.
      leaves: Wet through
    complication:
      text: The open door gave the fire its first good breath.
      leaves: The fire is spreading
    major_benefit:
      text: >-
        The fire had been laid by an amateur, and {{ hero }} could see exactly where it would go.
      leaves: One step ahead
      covers: search, run, plan, escape, climb
  - prompt:
      - text: >-
          Upstairs the smoke had come down to shoulder height. There were two hundred boxes, all
          alike. Between them, on the floor, sat {{ rival }}, who had come up to be sure of one in
          particular and had misjudged the time.
        ask: What else has {{ rival }} been keeping here, with a name on it that {{ hero }} knows?
      - text: >-
          {{ hero }} went up on hands and knees, and found a long room shelved with boxes, none of
          them labelled. Somebody was already there, pulling them down and coughing. It was
          {{ rival }}, who had remembered too late that there was one thing here worth keeping.
        ask: What did {{ rival }} come back for?
    approaches:
      - do: Watch where your enemy won't look
        stakes: No bargain needed. It means standing still in a fire.
        uses: read face, notice, keep calm
        success: >-
          {{ rival }} looked at the door, the ceiling and every shelf but one. {{ hero }} went to
          that one.
        failure: >-
          {{ hero }} watched for a telltale glance, and {{ rival }} shut {{ rival.their }} eyes. It
          had to be done box by box, and it was in the thirty-first.
      - do: Offer a way out, for the box
        stakes: Quick and certain, and you will have to keep your word.
        uses: bargain, promise
        marks: promised a way out
        effects: cast {{ rival }} +1
        success: >-
          {{ hero }} offered a way out, in return for the right box. {{ rival }} had one more try at
          despising {{ them }}, coughed, and pushed it across the floor.
        failure: >-
          {{ hero }} offered a way out in return for the right box, and {{ rival }} haggled, even
          now. The far wall was alight before {{ hero }} had the box and {{ rival }} had the
          promise.
    major_setback:
      text: By then {{ hero }} was seeing everything through a blur of smoke and tears.
      leaves: Smoke in the eyes
      covers: notice, aim, jump, search, read
    small_benefit:
      text: The box was smaller than {{ hero }} had feared, and went inside {{ their }} coat.
      leaves: Both hands free
    complication:
      text: The box was a great deal heavier than it looked.
      leaves: An awkward load
    major_benefit:
      text: Under the box lay {{ rival }}'s private accounts, and {{ hero }} took those too.
      leaves: "{{ rival }}'s private accounts"
      covers: threaten, prove, bargain, accuse, command
  - prompt:
      - text: >-
          The stairs went, all in one piece. That left a loading hatch with a long drop under it,
          and a beam across to the next building. {{ hero }} had the box. {{ rival }} had hold of
          {{ hero }}'s sleeve.
        also:
          - when: sent the ally off
            text: Far below, somewhat the worse for wear, {{ ally }} had come back.
          - when: not sent the ally off
            text: Far below, {{ ally }} was shouting something.
          - when: the neighbours came
            text: The neighbours had started on the wrong wall with their buckets.
          - when: promised a way out
            text: '"You promised," said {{ rival }}.'
        ask: >-
          If only one of them can be saved, the box or {{ rival }}, which does {{ hero }} think it
          will be?
      - text: >-
          The floor had grown too hot to stand still on. {{ hero }} got the box as far as a loading
          hatch, where a beam ran out over a long drop to the next building. {{ rival }} came too,
          attached to {{ their }} sleeve, and had stopped giving orders.
        also:
          - when: sent the ally off
            text: Far below, somewhat the worse for wear, {{ ally }} had come back.
          - when: not sent the ally off
            text: Far below, {{ ally }} was shouting something.
          - when: the neighbours came
            text: The neighbours had started on the wrong wall with their buckets.
          - when: promised a way out
            text: '"You promised," said {{ rival }}.'
        ask: What does {{ rival }} confess, believing that this is the end?
    approaches:
      - do: Cross the beam with both
        stakes: Everything or nothing, and your enemy will owe you a life.
        uses: balance, carry
        task: {attribute: agile, difficulty: normal}
        effects: cast {{ rival }} +1
        success: >-
          {{ hero }} and {{ rival }} crossed the beam sideways, a foot at a time, with the box
          between them like a tray of eggs.
        failure: >-
          Halfway along the beam, {{ rival }} slipped. {{ hero }} turned out to have caught
          {{ rival.them }}, and to have needed both hands for it. The box went down into the fire.
      - do: Throw it down to your friend
        stakes: You can climb down unburdened. It all rests on one throw.
        uses: throw, aim
        success: >-
          {{ hero }} threw, and {{ ally }} took the box full in the chest and sat down, holding on.
          {{ hero }} and {{ rival }} followed by the hoist rope.
        failure: >-
          {{ hero }}'s throw was short. The box struck the wall, burst, and came down as sparks.
          {{ hero }} and {{ rival }} followed by the hoist rope.
      - do: Shake off the hand, and jump
        stakes: Your enemy can find their own way down, and will remember.
        uses: jump, abandon
        effects: cast {{ rival }} -2
        success: >-
          {{ hero }} shook off the hand, jumped, and landed in a heap of sacking, curled round the
          box. Some time later {{ rival }} came down a pipe, smouldering.
        failure: >-
          {{ hero }} jumped, and {{ rival }} let go of the sleeve and took the box. {{ rival.They }}
          threw it back into the flames before starting down the pipe.
    major_setback:
      text: People were already asking who had been seen going in just before the roof fell.
      leaves: Blamed for the fire
      covers: persuade, ask, deny, trust, law
    small_benefit:
      text: Everything else that {{ rival }} had held over people was burning too.
      leaves: "{{ rival }} has lost a hold"
    complication:
      text: It was a minute before anyone told {{ hero }} that {{ their }} coat was alight.
      leaves: Scorched
    major_benefit:
      text: Half the district had seen who came out of that fire, and how.
      leaves: Walked out of the fire
      covers: threaten, command, persuade, courage, impress
won:
  - text: >-
      The box was too hot to open for an hour. It was all there. {{ hero }} had set out
      {{ aim.to }}, and by the next night it was done.
    ask: How is the last step taken, and who is there to see it?
  - text: >-
      One corner had charred, and it was not the corner that mattered. Nothing now remained but
      {{ aim.to }}, and {{ hero }} did it before washing.
    ask: What about it turns out differently from how {{ hero }} had pictured it?
lost:
  - text: >-
      They raked through it when it had cooled, and found a hinge. There was no longer any way
      {{ aim.to }}.
    ask: Who has to be told, and what does {{ hero }} say?
  - text: >-
      It burned until morning. {{ ally }} stayed, and had the kindness not to say that there might
      be another way {{ aim.to }}.
    ask: What will {{ hero }} now never know?
