title: For the Record
pace: epilogue
roles: {scribe: stranger, other: person, aim: thread}
about: {scribe: a chronicler}
why: Somebody is writing it all down, and has it wrong.
goal: Get {{ scribe }} to write a version worth keeping
acts:
  - prompt:
      - text: >-
          Some days later one {{ scribe }} called, with a manuscript. It was an account of the
          attempt {{ aim.to }}, and only needed {{ hero }}'s initials. {{ other }} had been given
          all the best lines.
        also:
          - when: "{{ aim }} won"
            text: The success was put down to sound administration.
          - when: "{{ aim }} lost"
            text: The failure had a chapter to itself, named after {{ hero }}.
        ask: Who has been left out altogether?
      - text: >-
          There had to be a report. {{ scribe }}, who had to write it, had one page in which to
          explain why {{ hero }} had wanted {{ aim.to }}, and had already heard from
          {{ other }}. "I'll read you what I have. Stop me when it hurts."
        also:
          - when: "{{ aim }} won"
            text: It made the victory sound easy.
          - when: "{{ aim }} lost"
            text: It made the defeat sound deserved.
        ask: Which sentence does {{ hero }} stop at?
      - text: >-
          {{ scribe }} collected endings, and had come a long way for this one. {{ scribe.They }}
          had it from {{ other }} that {{ hero }} once set out {{ aim.to }}, and had written up the
          rest from gossip.
        also:
          - when: "{{ aim }} won"
            text: In this version {{ hero }} triumphed, and was never once afraid.
          - when: "{{ aim }} lost"
            text: In this version {{ hero }} lost, and died of it.
        ask: What has the gossip got uncomfortably right?
    approaches:
      - do: Tell all of it, your faults too
        stakes: It will be believed, including the parts you would like back.
        uses: confess, remember
        success: >-
          {{ hero }} told the whole of it, faults included. At the worst part {{ scribe }} stopped
          writing, and {{ hero }} said to put it in.
        failure: >-
          {{ hero }} told it in the order in which it hurt. {{ scribe }} could make nothing of that,
          and kept the draft.
      - do: Give the credit away
        stakes: Someone else gets whatever honour there is, and will know why.
        uses: tell story, persuade
        success:
          text: >-
            {{ hero }} moved {{ themself }} quietly to the edge of each scene. {{ other }} came out
            of it very well, and was heard to have read it twice.
          effects: cast {{ other }} +1
        failure:
          text: >-
            {{ hero }} gave {{ other }} the credit so warmly that {{ scribe }} smelt a rat, and
            wrote down the rat.
          effects: cast {{ other }} -1
      - do: Lose a page
        stakes: One thing stays private for good, unless you are noticed.
        uses: palm, distract
        success: >-
          {{ hero }} admired the handwriting, and gave back one sheet fewer. The story closed over
          the gap quite naturally.
        failure: >-
          {{ hero }} slid one page up a sleeve. "I number them," said {{ scribe }}, holding out a
          hand. That page was later put first.
    major_setback:
      text: One unlucky phrase about {{ hero }} turned out to be the kind that sticks.
      leaves: An unkind nickname
      covers: impress, command, threaten, persuade
    small_benefit:
      text: In packing up, {{ scribe }} mentioned who else had been asking to read it.
      leaves: Knows who is asking
    complication:
      text: A copy was ordered the same day, by someone who left no name.
      leaves: Being studied
    major_benefit:
      text: >-
        The account was copied, and lent, and reached people whom {{ hero }} would not meet for
        years.
      leaves: A name that travels
      covers: persuade, ask, impress, favour, bargain
won:
  - text: "{{ scribe }} had left room at the bottom for one line in {{ hero }}'s own words."
    ask: What is the line?
  - text: It would do. {{ scribe }} asked whether there ought to be a dedication.
    ask: To whom, and for what?
lost:
  - text: So that was what had happened, from now on.
    ask: Who still knows better, and will they ever say so?
  - text: A copy arrived, with the author's compliments. It was the right thickness for a table leg.
    ask: What does {{ hero }} want remembered that is not in it?
