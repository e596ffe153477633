title: With Thanks for the Loan
pace: epilogue
roles: {lender: friend, aim: thread}
why: It is over, and you still have something of {{ lender }}'s.
goal: Square things with {{ lender }}
acts:
  - prompt:
      - text: >-
          When it was all over, {{ hero }} turned out {{ their }} bag. At the bottom was something
          that {{ lender }} had lent {{ them }}, back when it had seemed a simple matter
          {{ aim.to }}. It had been in the family. It was now in two pieces.
        also:
          - when: "{{ aim }} won"
            text: It had done its job, at least.
          - when: "{{ aim }} lost"
            text: It had not even helped.
        ask: What is it, and at what moment did it break?
      - text: >-
          Nobody needed {{ hero }} {{ aim.to }} any more, and {{ they }} spent the day taking things
          back: a ladder, a lamp, a good coat. {{ They }} left {{ lender }} until last.
          {{ lender }}'s had been the only loan that mattered, and it was past returning in one
          piece.
        also:
          - when: "{{ aim }} won"
            text: Everybody else had been proud to have helped.
          - when: "{{ aim }} lost"
            text: Everybody else had been very nice about it.
        ask: What did {{ lender }} say when handing it over?
      - text: >-
          {{ lender }} had lent {{ hero }} a family treasure, and all through the struggle
          {{ aim.to }} had not asked for it back, so steadily that it could be heard across a room.
          Now there was no more excuse, and {{ hero }} unwrapped the pieces and looked at them.
        also:
          - when: "{{ aim }} won"
            text: Winning had not mended it.
          - when: "{{ aim }} lost"
            text: It seemed of a piece with everything else.
        ask: What is it, and who gave it to {{ lender }}?
    approaches:
      - do: Mend it yourself
        stakes: The join will show. So will the trouble you took.
        uses: mend, craft, patience
        task: {attribute: agile, profession: technician, difficulty: easy}
        success:
          text: >-
            {{ hero }} spent three evenings mending it. {{ lender }} ran a thumb along the join, and
            said that now it had been somewhere.
          effects: cast {{ lender }} +1
        failure: >-
          After three evenings of mending it was in five pieces, and {{ hero }} had to take it round
          in a bowl.
      - do: Bring the pieces, and the story
        stakes: Nothing hidden, including how careless you were.
        uses: apologise, tell story
        success:
          text: >-
            {{ hero }} took the pieces round, and told the story. {{ lender }} made {{ them }} go
            back over the part where it broke, with gestures, and then put the pieces up on a shelf
            where visitors would ask.
          effects: cast {{ lender }} +1
        failure: >-
          {{ hero }} took the pieces round, and apologised. {{ lender }} said that it was only a
          thing, and went on fitting the two edges together.
      - do: Find another just like it
        stakes: No grief for your friend, and a secret for you to keep.
        uses: search, haggle, lie
        success: >-
          {{ hero }} went looking for another. The ninth dealer had its twin, and {{ they }} put in
          the old scratches with a pin. {{ lender }} was delighted to have it home.
        failure:
          text: >-
            {{ hero }} found another just like it, and said nothing. "Mine had a chip," said
            {{ lender }}, after a while. "I did it when I was six."
          effects: cast {{ lender }} -1
    major_setback:
      text: It got about that {{ hero }} was not a person to lend things to.
      leaves: A bad borrower
      covers: borrow, favour, ask, promise, bargain
    small_benefit:
      text: Still, it was the last thing on the list, and {{ hero }}'s bag was wonderfully light.
      leaves: Travelling light
    complication:
      text: >-
        Then, since they were on the subject of favours, there was one small thing that {{ lender }}
        had been meaning to ask.
      leaves: "{{ lender }}'s small thing"
    major_benefit:
      text: As {{ hero }} was going, {{ lender }} held out something else. "For next time."
      leaves: "{{ lender }}'s second loan"
      covers: repair, improvise, protect, escape, courage
won:
  - text: They sat on afterwards with nothing that had to be done, and were out of practice at it.
    ask: What does {{ hero }} want, now that there is room to want something?
  - text: "{{ hero }} walked home with empty hands, by the long way."
    ask: What has {{ hero }} kept from all this, that nobody will ask to have back?
lost:
  - text: They would be all right, in time.
    ask: What else did {{ hero }} use up, in all this, that belonged to other people?
  - text: "{{ lender }} saw {{ hero }} to the door, which had never been necessary before."
    ask: What would it really take to make it up?
