title: Packhorse Bridge
goal: Cross the gorge before dark
acts:
  - prompt:
      text: >-
        {{ hero }} left at dawn by the road, which was down there somewhere. By mid-morning
        {{ they }} {{ was }} walking level with the tops of the signposts, and then there were no
        more signposts.
      effects: clock Cold hearths +1
    approaches:
      - do: Pick up Abel's trail
        stakes: It is two months old, but it may tell you something about him.
        uses: track, navigate
        task: {attribute: intellect, profession: scout, difficulty: normal}
        success:
          text: >-
            {{ hero }} cast about for Abel's trail. He had tied a rag to every tenth fir, all the
            way to the gorge. They were on the downhill side, for whoever came after. He had wanted
            to be fetched.
          marks: found the rags
        failure: >-
          {{ hero }} looked for Abel's trail, found one, and followed it with rising hope until it
          joined itself. The gorge turned up later, by accident.
      - do: Put your head down and march
        stakes: It wins back lost time for the village, if your legs hold.
        uses: endure
        success:
          text: >-
            Uphill was uphill, road or no road. {{ hero }} marched, and reached the gorge by one
            o'clock.
          also:
            - {when: not Cold hearths full, effects: clock Cold hearths -1}
        failure: >-
          The snow had a crust that bore {{ hero }}'s weight two steps in three. The march to the
          gorge took hours.
      - do: Ask the crows
        needs: bird
        stakes: They know everything, and they tell Winter everything.
        uses: bird, spell, haggle
        effects: clock Winter's temper +1
        success:
          text: >-
            {{ hero }} asked some crows, who led the way to the gorge, gossiping. The old lady laid
            two cups every day, they said, and nobody ever came.
          marks: knows she could stay
        failure: >-
          {{ hero }} asked some crows, and was directed to the gorge by way of every spot where they
          hoped to find a body.
    major_setback:
      text: Somewhere along the way the glare had got into {{ their }} eyes, and stayed.
      leaves: Snow-blind
      covers: watch, notice, fight, balance, read
    small_benefit:
      text: There was a fire by the gorge, and its owner was looking the other way.
      leaves: Saw him first
    complication:
      text: "{{ They }} arrived with no breath left, and a face too stiff to use."
      leaves: Out of breath
    major_benefit:
      text: A shepherd's cache by the way held dry socks. {{ hero }} had known less joy at weddings.
      leaves: Dry socks
      covers: cold, endure, march, shelter, balance

  - prompt:
      text: >-
        The bridge was one arch wide and had no parapet. In front of it, by a very small fire, stood
        a very large man with a stocking over his face. It was Jory Tack, the ploughman. "Stand
        and," he said, and thought. "Go back."
      ask: What does {{ hero }} remember of Jory from a better year?
      effects: place Packhorse Bridge, cast Jory Tack
    approaches:
      - do: Give him the parish ham
        when: has The parish ham
        stakes: He is starving, and there is only one ham.
        uses: share, trust
        effects: item The parish ham remove
        success:
          text: >-
            {{ hero }} held out the parish ham. Jory ate the first slice through the stocking. Then
            he took it off, and cried a bit.
          marks: Jory on side
          effects: cast Jory Tack +2
        failure: >-
          {{ hero }} held out the parish ham. Jory said that he could not be bribed, and took it as
          a robbery instead. It was his first.
      - do: Ask him about ploughing
        when: not has The parish ham
        stakes: He may remember who he is. The light is going while he does.
        uses: listen, patience, neighbours
        success:
          text: >-
            {{ hero }} asked about ploughing, and was told how the top field smelled when it was
            opened. Partway through, Jory took off the stocking, and blew his nose on it.
          marks: Jory on side
          effects: cast Jory Tack +2
        failure: >-
          {{ hero }} asked how the plough was keeping. "Don't know any ploughs," said Jory. "I'm a
          stranger."
      - do: Show him Sleat's arithmetic
        when: sleats-barn won
        stakes: You have seen the tally. It will make him angry with somebody.
        uses: debt, honest, tact
        success:
          text: >-
            {{ hero }} spelled out Sleat's terms: twopence a day, payable in March, for seeing that
            March never came. Jory went through it twice. "That's *clever*," he said, and his
            knuckles cracked.
          marks: Jory on side
          effects: cast Jory Tack +1, cast Sleat -1
        failure:
          text: >-
            {{ hero }} explained how Sleat was cheating him. Jory gathered only that he was being
            called a fool.
          effects: cast Jory Tack -1
      - do: Keep him talking, and look about
        stakes: It wins no friend, but there may be another way over.
        uses: notice, trick, lie
        success:
          text: >-
            While Jory explained that he was desperate, {{ hero }} noticed the masons' old chain,
            still slung beneath the arch.
          marks: saw the chain
        failure: >-
          {{ hero }} kept him talking, with one eye out for another way over. "You're looking round
          me," said Jory, hurt, and spread out.
    major_setback:
      text: Stepping back, {{ hero }} went through the ice of a ditch, to the thigh.
      leaves: One leg frozen stiff
      covers: run, climb, balance, fight, cold
    small_benefit:
      text: But he swayed as he stood. It had been a long winter for bandits too.
      leaves: Jory is worn out
    complication:
      text: All this while the sun had been sliding off the mountain.
      leaves: The light is going
    major_benefit:
      text: Without thinking, Jory moved over to share the fire, and {{ hero }} got properly warm.
      leaves: A turn at the fire
      covers: cold, climb, balance, fight, trust

  - prompt:
      - when: Jory on side
        text: >-
          "Only I gave Mr Sleat my word," said Jory miserably. "Nobody gets past me." He backed on
          to the bridge and stood there, hoping that somebody would think of something.
      - text: >-
          Jory backed on to the bridge and took a grip on his weapon. Mr Sleat had said that nobody
          was to get past, and it was the only work he had.
    approaches:
      - do: Have him carry you over
        when: Jory on side
        stakes: You would not be getting past him. The arch is sheet ice.
        uses: trick, trust, courage
        success: >-
          "Then carry me," said {{ hero }}. Jory examined the idea for holes, and beamed. {{ hero }}
          crossed the gorge on his back, strictly behind him the whole way.
        failure: >-
          To be carried over, said {{ hero }}, was not to get past. It was a sound idea as far as
          the second step. Jory caught the bridge. His passenger caught a snowdrift, forty feet
          down.
      - do: Fight him for it
        when: not Jory on side
        stakes: Blow by blow, with real wounds, against a neighbour.
        uses: fight
        fight: {foes: ["Jory (bandit, prowess 5, nerve 4, club)"], distance: 2}
        marks: fought Jory
        effects: cast Jory Tack -2
        success: >-
          Jory had been a bandit for two months, and this was the first time it had come up.
          {{ hero }} left him by his fire, and felt no better for it.
        failure: >-
          It ended with {{ hero }} going off the edge, and forty feet down into a drift. "Sorry,"
          said a small voice overhead.
      - do: Go under, along the chain
        when: saw the chain
        stakes: Nobody gets hurt, unless it is you.
        uses: climb, rope, heights
        success: >-
          Jory guarded the top of the bridge faithfully while {{ hero }} used the bottom, hand over
          hand along the chain.
        failure: >-
          {{ hero }} started across underneath. The chain held; {{ their }} fingers did not, and it
          was forty feet to the drift.
      - do: Take a run, and slide
        when: not saw the chain
        stakes: He has his feet well apart. There is no parapet.
        uses: run, balance, courage
        success: >-
          {{ hero }} took a run, slid between his boots like a curling stone, and fetched up against
          the far post.
        failure: >-
          {{ hero }} took a run and slid between his boots. The bridge had a slight bend in it.
          {{ hero }} did not, and landed in a drift far below.
    major_setback:
      text: The tinderbox had landed somewhere else.
      leaves: No tinderbox
      covers: fire, shelter, cold
    small_benefit:
      text: After a while a blanket came sailing down, smelling of horse.
      leaves: Jory's blanket
    complication:
      text: The far side was all steps, each with its own coat of ice.
      leaves: Legs like string
    major_benefit:
      text: >-
        On a rock at the far end Abel had scratched a tally of his crossings, and round it, over and
        over, an H.
      leaves: Abel's tally
      covers: comfort, listen, persuade, honest
won: Above the gorge the trees gave up. One thread of smoke was rising, very near the top.
lost: There was a way up the far side of the gorge, but not one to try in the dark, and it was dark.
next:
  - {when: packhorse-bridge lost, scene: the-snow-hole}
  - {scene: the-top-hut}
