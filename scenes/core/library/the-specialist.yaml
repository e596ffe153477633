title: The Specialist
pace: opening
roles: {agent: stranger, mark: friend, spot: place}
about: {agent: a hirer of killers}
why: A stranger has mistaken you for a hired killer.
goal: Get {{ agent }} to say who is paying
acts:
  - prompt:
      - text: >-
          {{ hero }} had only taken the corner seat at {{ spot }} because the others were wet.
          Somebody called {{ agent }} sat down opposite, remarked that the pears were late this
          year, and slid a packet across. It held half of a very large fee, a date, and a good
          likeness of {{ mark }}. "It should look like an accident," said {{ agent }}.
        ask: >-
          What was {{ mark }} doing when the likeness was made, and how close must the maker have
          stood?
      - text: >-
          The coat that {{ hero }} was handed on leaving {{ spot }} was the wrong one, and within
          ten steps a person named {{ agent }} had fallen in beside it and put a heavy packet in the
          pocket. "You come highly recommended. My employer wants it done by the end of the month,
          and doesn't want {{ mark }} to suffer more than is convenient."
        ask: What has {{ mark }} been asking questions about lately?
    approaches:
      - do: Take the job
        stakes: While it is yours, nobody else will do it. They will expect results.
        uses: bluff, impersonate
        success: >-
          {{ hero }} said that {{ they }} never worked without knowing the reason. {{ agent }}
          respected that, and passed on as much of it as a messenger gets told.
        failure: >-
          {{ hero }} took the job too quickly, and forgot to haggle. {{ agent }} asked, in a new
          voice, for the second half of the password.
      - do: Nod, and follow the messenger
        stakes: You learn nothing now, and perhaps a great deal in an hour.
        uses: tail, sneak
        task: {attribute: agile, profession: spy, difficulty: normal}
        success: >-
          {{ hero }} nodded, and followed. {{ agent }} doubled back twice, conscientiously, and then
          went in at the side door of somewhere thoroughly respectable.
        failure: >-
          {{ hero }} followed {{ agent }} to one end of a laundry, and watched the other end for
          three hours.
      - do: Take hold of the messenger's thumb
        stakes: Quick answers. They will know that the plot is known.
        uses: threaten, restrain
        effects: cast {{ agent }} -2
        success: >-
          {{ hero }} took hold of a thumb, and {{ agent }} was not paid enough for that. There was
          no name, but there was a voice behind a screen, and {{ agent }} could do it rather well.
        failure: >-
          {{ hero }} took hold of a thumb. {{ agent }} screamed "Thief!" with great presence of
          mind, and left while {{ hero }} was being sat on.
    major_setback:
      text: >-
        The real specialist had arrived in time to see most of this, and did not care for
        competition.
      leaves: A killer's grudge
      covers: hide, rest, sneak, protect, notice
    small_benefit:
      text: Still, they would have to start again, and good killers are booked up for weeks.
      leaves: A little time
    complication:
      text: Somebody who knew {{ mark }} had seen {{ hero }} being handed the packet.
      leaves: Seen with {{ agent }}
    major_benefit:
      text: "{{ hero }} had also come away with the advance, and nobody was likely to sue for it."
      leaves: Blood money
      covers: buy, bribe, hire, bargain, gamble
won:
  text: >-
    It was one end of a thread, at least. {{ hero }} went to see {{ mark }}, who was having a lovely
    day.
  ask: What does the clue point to, and how much does {{ hero }} tell {{ mark }}?
  effects: thread Find out who put a price on {{ mark }}
lost:
  text: >-
    {{ hero }} knew only that somebody would pay a great deal to bury {{ mark }}, who laughed on
    being told, and then went rather quiet.
  ask: Whose name does {{ mark }} start to say?
  effects: thread Find out who put a price on {{ mark }}
