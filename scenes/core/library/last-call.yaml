title: Last Call
pace: climax
roles: {keeper: person, rival: foe, port: place, aim: thread}
why: "{{ keeper }} has the last piece, and is leaving for good."
goal: Catch {{ keeper }} and get the last piece
acts:
  - prompt:
      - text: >-
          It came to {{ hero }} in the middle of the night, from something that {{ keeper }} had
          said weeks ago. {{ keeper }} had always had the means {{ aim.to }}. The lodgings were
          empty and the bed was warm. A neighbour said that the transport left from {{ port }} in an
          hour, and that {{ rival }}'s people had been asking too.
        ask: What did {{ keeper }} say, that only now makes sense?
      - text: >-
          The letter was meant to arrive tomorrow. *By the time you read this I shall have left from
          {{ port }}. I could have helped you {{ aim.to }}, and I was afraid to. {{ keeper }}.* The
          seal had been lifted once already, and smelt of {{ rival }}'s soap. There was perhaps an
          hour.
        ask: What is {{ keeper }} carrying, or remembering, that would settle everything?
      - text: >-
          "You've just missed the farewells," somebody said. That was how {{ hero }} heard that
          {{ keeper }} had sold everything and booked a passage from {{ port }}, one way, and
          {{ they }} suddenly understood why. Without {{ keeper }} it would never be possible
          {{ aim.to }}. {{ rival }} had seen it sooner, and had men on the route.
        ask: What has {{ keeper }} been hiding, and for whose sake?
    approaches:
      - do: Take something fast
        stakes: It isn't yours, and you may not know how it stops.
        uses: ride, drive, steal
        task: {attribute: agile, profession: driver, difficulty: normal}
        success: >-
          {{ hero }} took the fastest thing in sight, whose owner ran alongside for a bit.
          {{ They }} went through {{ rival }}'s men like a ball through skittles, and left it at the
          far end, steaming.
        failure: >-
          {{ hero }} borrowed something that was fast for about half of the way. {{ They }} climbed
          out of what it had hit, and ran the rest.
      - do: Get the departure held up
        stakes: A lie sent ahead buys time, and puts officials on the alert.
        uses: forge, lie, bureaucracy
        success: >-
          {{ hero }} sent word ahead that an inspector was on the way, and arrived to find them all
          tidying.
        failure: >-
          {{ hero }} sent a boy ahead with a story to delay the departure, and overtook him.
      - do: Go round by the back ways
        stakes: It is longer, and nobody sees you coming.
        uses: navigate, sneak
        success: >-
          {{ hero }} crossed two yards and a laundry, and came out behind the last of {{ rival }}'s
          lookouts.
        failure: >-
          {{ hero }} took the back ways, where somebody had built a new wall, and arrived late, from
          the wrong side, with a lookout trotting behind.
    major_setback:
      text: "{{ hero }} had left some skin along the way, and was only now starting to feel it."
      leaves: Grazed to the bone
      covers: run, jump, climb, fight, grab
    small_benefit:
      text: Luckily, somebody's livestock had got loose among the baggage.
      leaves: A delay in loading
    complication:
      text: The first bell had already gone.
      leaves: First bell
    major_benefit:
      text: >-
        It had been a long time since {{ hero }} had been so sure of anything, and people got out of
        the way of it.
      leaves: Single-minded
      covers: run, command, persuade, resist, confront
  - prompt:
      - text: >-
          Nobody passed the barrier without a ticket. {{ rival }} was standing at it with two. "One
          for {{ keeper }}," said {{ rival }}, "which I was glad to pay for. The other's for you, if
          you like. Anywhere at all, and enough to live on. You do look tired."
        ask: Where would {{ hero }} go, if it were really possible to walk away?
      - text: >-
          {{ rival }} had got to the barrier first, and was eating something out of a paper.
          "Passengers only. As it happens I have a spare ticket, with a house at the other end of
          it. Nobody there has heard of you. Think how restful."
        ask: What would {{ hero }} be gladdest to leave behind?
    approaches:
      - do: Take the ticket, as if beaten
        stakes: It gets you through. People will hear that you were bought.
        uses: lie, act
        success: >-
          {{ hero }} took the ticket, and let {{ their }} shoulders drop. It took very little
          acting. {{ rival }} waved {{ them }} through with something like tenderness.
        failure: >-
          {{ hero }} reached for the ticket. {{ rival }} held on to it a moment, smiling, and then
          sent a large man through with {{ hero }} to see {{ them }} settled.
      - do: Go over the barrier
        stakes: You owe nobody, and the guards will be right behind you.
        uses: vault, run
        effects: cast {{ rival }} -1
        success: "{{ hero }} went over the barrier, using {{ rival }}'s shoulder as a step."
        failure: >-
          {{ hero }} caught a foot on top of the barrier, and entered the departure side on
          {{ their }} face, to a chorus of whistles.
      - do: Ask what the hurry is
        stakes: You may learn what your enemy is holding over the traveller.
        uses: see through, question
        success:
          text: >-
            {{ hero }} asked what the hurry was, and {{ rival }} could not resist explaining. The
            threat that was sending {{ keeper }} away was a bluff, and always had been. {{ hero }}
            said thank you, and slipped through with a large family.
          marks: knows the bluff
        failure: >-
          {{ hero }} asked what the hurry was, and {{ rival }} was happy to chat. It was some
          minutes before {{ hero }} saw why, and crawled through under a baggage trolley.
    major_setback:
      text: What {{ rival }} had said stayed with {{ hero }}, who was, in fact, very tired.
      leaves: Sick of it all
      covers: persuade, endure, resist, inspire, run
    small_benefit:
      text: A porter who had seen it all jerked his head towards the far end.
      leaves: Pointed the way
    complication:
      text: They were already taking in the gangway.
      leaves: Last bell
    major_benefit:
      text: >-
        Nobody offers so much to a harmless person. {{ hero }} had not known how frightened
        {{ rival }} was.
      leaves: Knows {{ rival }} is afraid
      covers: persuade, threaten, confront, bargain, courage
  - prompt:
      - text: >-
          {{ keeper }} was aboard, with a bag on {{ keeper.their }} knees, and did not seem
          surprised. The whole thing shuddered and began, very slowly, to move. {{ hero }} walked
          alongside, and then walked faster.
        ask: What will it cost {{ keeper }} to stay?
      - text: >-
          {{ hero }} went down the whole length of the transport, looking in, and found {{ keeper }}
          at the very end, behind a bag. They saw each other just as it started to move. There was
          about a minute of room to run in.
        ask: What does {{ keeper }} call out first?
    approaches:
      - do: Plead for a change of heart
        stakes: Nobody has to leave, and you must answer for what follows.
        marks: asked to stay
        uses: persuade, promise
        success:
          - when: knows the bluff
            text: >-
              "It's a bluff," called {{ hero }}. "There's nothing. There never was." The bag came
              out first, and then {{ keeper }}.
            effects: cast {{ keeper }} +2
          - text: >-
              {{ hero }} had breath for about ten words, and chose them well. The bag came out
              first, and then {{ keeper }}.
            effects: cast {{ keeper }} +2
        failure: >-
          {{ hero }} pleaded. {{ keeper }} listened to all of it, and put one hand up, flat, in a
          sort of blessing.
      - do: Ask only for the piece
        stakes: An easier thing to grant. You will never meet again.
        uses: plead, catch
        marks: let them go
        success: >-
          "Go, then, and good luck," called {{ hero }}. "Only leave it with me." {{ keeper }}
          scribbled something, wrapped it round something else, and threw. {{ hero }} caught it at
          the very edge.
        failure: >-
          {{ hero }} begged for the one thing only. {{ keeper }} hesitated, and threw, one second
          too late. It dropped into the gap.
      - do: Jump aboard
        stakes: All the time you need to talk, and a long way home.
        uses: jump, grab
        task: {attribute: agile, difficulty: normal}
        marks: let them go
        success: >-
          {{ hero }} got a hand to a rail and was hauled in by the belt. It was six hours to the
          first stop, and by the third {{ keeper }} had handed over everything.
        failure: "{{ hero }} jumped, touched the rail, and rolled a good way among the baggage."
    major_setback:
      text: When {{ hero }} turned round, the guards were there with a list of offences.
      leaves: Barred from {{ port }}
      covers: travel, law, bureaucracy, escape, smuggle
    small_benefit:
      text: "{{ hero }} had at least read the label on the bag, and could always write."
      leaves: A forwarding address
    complication:
      text: >-
        {{ rival }} had watched it all from the barrier, and had a head start on whatever came next.
      leaves: "{{ rival }} is forewarned"
    major_benefit:
      text: There had been more than one secret, and the others came with it.
      leaves: The rest of the secrets
      covers: prove, accuse, investigate, threaten, plan
won:
  - when: let them go
    text: >-
      It was all that {{ hero }} had lacked. Before {{ keeper }} had reached the end of the line,
      {{ hero }} had used it {{ aim.to }}.
    ask: How does {{ hero }} finish it, and is {{ keeper }}'s name kept out?
    effects: cast {{ keeper }} gone
  - when: asked to stay
    text: >-
      {{ hero }} and {{ keeper }} watched the transport go. Then they went together {{ aim.to }},
      and after all that it took about an hour.
    ask: How is it done, and what does {{ keeper }} ask for afterwards?
  - text: >-
      What {{ keeper }} had been holding back was enough {{ aim.to }}, and {{ hero }} lost no time.
    ask: How is it done, and what becomes of {{ keeper }}?
lost:
  - text: >-
      The transport dwindled, and the last hope of being able {{ aim.to }} was sitting in it with a
      bag on its knees.
    ask: What does {{ hero }} do with the rest of that day?
    effects: cast {{ keeper }} gone
  - text: >-
      A sweeper asked {{ hero }} to lift {{ their }} feet. With {{ keeper }} gone, there was no way
      left {{ aim.to }}.
    ask: When should {{ hero }} have guessed?
    effects: cast {{ keeper }} gone
