title: By the Next Post
pace: quiet
roles: {carrier: person, spot: place}
why: A letter could go home tonight, if you wrote one.
goal: Write a letter home that is worth sending
acts:
  - prompt:
      - text: >-
          {{ carrier }} knew of someone who would be passing {{ hero }}'s old home, and would take a
          letter if it was ready by dark. {{ hero }} found a flat place at {{ spot }} and wrote
          *Dear*, and the name. That had been at noon.
        ask: Who is the letter to, and what do they think that {{ hero }} is doing?
      - text: >-
          The letter from home had been following {{ hero }} about for months, and {{ carrier }}
          brought it the last of the way to {{ spot }}. It was all about a neighbour's drains until
          the last line, which was *Are you happy?* {{ carrier }} could wait an hour for the answer.
        ask: Who wrote it, and what must it have cost them to ask?
      - text: >-
          {{ hero }} had a letter that {{ they }} had been carrying, unsent, for so long that it had
          worn through at the folds. It fell out at {{ spot }}, and {{ carrier }} picked it up.
          "This is going tonight," said {{ carrier }}. "Do you want to bring it up to date?"
        ask: What has happened since, that makes the old letter untrue?
    approaches:
      - do: Put down the truth
        stakes: They will know you again. They will also lie awake.
        uses: write, confess
        success: >-
          {{ hero }} wrote *Things have not been quite as I said*, and after that it came as fast as
          {{ they }} could form the letters. It ran to both sides of five sheets.
        failure: >-
          {{ hero }} wrote down what had really happened, and read it over. It looked like the
          ravings of somebody who should be fetched home.
      - do: Make them laugh
        stakes: It will be read aloud and kept. It won't be you.
        uses: joke, lie
        success: >-
          {{ hero }} turned the worst week of {{ their }} life into a story about a hat.
          {{ carrier }}, who was not supposed to be reading it, snorted.
        failure: >-
          {{ hero }} tried to be amusing. Every funny story turned out to have somebody bleeding in
          it.
      - do: Send a thing instead of words
        stakes: You need only find the right thing, before dark.
        uses: search, craft
        success: >-
          {{ hero }} gave up on words and went looking. What {{ they }} came back with was small and
          worthless, and only one person alive would see the point of it.
        failure: >-
          {{ hero }} gave up on words and went shopping, and found that {{ they }} no longer knew
          what anyone at home liked, or what size they were.
    major_setback:
      text: >-
        The spoiled drafts were swept up by somebody who could read, and they had the address on
        them.
      leaves: Home address known
      covers: protect, hide, threaten, bargain, resist
    small_benefit:
      text: Trying to explain it all had at least put it in order in {{ hero }}'s own head.
      leaves: Thoughts in order
    complication:
      text: Afterwards {{ hero }} could smell the kitchen at home, and it would not go away.
      leaves: Homesick
    major_benefit:
      text: In time it would be answered, with socks and a note of four words.
      leaves: Four words from home
      covers: endure, courage, resist, cold, calm
won:
  - text: "{{ carrier }} put it in an inside pocket, and buttoned the pocket."
    ask: How did {{ hero }} sign it?
    effects: cast {{ carrier }} +1
  - text: So it had gone, and could not be got back. {{ hero }} was surprised not to want it back.
    ask: What does {{ hero }} hope will be done with it?
lost:
  - text: "{{ carrier }} waited a good while past the time, and went without it."
    ask: What is the one sentence that {{ hero }} could not write?
  - text: What went in the end said that {{ hero }} was well and that the food was good.
    ask: Who at home will not be fooled?
