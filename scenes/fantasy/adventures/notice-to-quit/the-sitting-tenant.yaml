title: The Sitting Tenant
goal: Put the notice in Winter's hand
acts:
  - prompt:
      text: >-
        Winter sat at the window, drawing ferns on it with a needle. Her trunks stood open and
        empty. The table was laid for two, and by the look of it always had been.


        "You'll take tea," she said. It rattled into the cup.
      also:
        - when: the-snow-hole won or the-snow-hole lost
          text: She looked more closely. "We have met, I think. You were lying down."
        - when: fought the wolf
          text: There was a basket in the corner with *Flurry* on it. She let {{ hero }} notice it.
        - when: spoiled the fall, not fought the wolf
          text: '"I had a waterfall," she added, "that I was rather pleased with."'
        - when: grand name
          text: She asked after the island.
      effects: cast Winter
    approaches:
      - do: Drink it
        stakes: It would sweeten her temper. It will hurt.
        uses: endure, cold, manners
        success:
          text: >-
            {{ hero }} drank it. It went down like a sword. {{ They }} asked for another, and
            Winter's eyebrows rose.
          effects: cast Winter +1, clock Winter's temper -1
        failure: The cup froze to {{ hero }}'s lip, and had to be worn for some of the conversation.
      - do: Admire the ferns
        stakes: She may tell you what she wants. She can spot flattery.
        uses: flatter, listen, notice
        success:
          text: >-
            {{ hero }} said that the ferns were very like. "Are they?" she said quickly. "I have
            only had them described. One is never asked to stay."
          marks: knows she could stay
          effects: cast Winter +1
        failure:
          text: "{{ hero }} admired the ferns, and said that they were lovely feathers."
          effects: clock Winter's temper +1
      - do: Stay standing, and state the date
        stakes: It is very rude, and she may respect you for it.
        uses: official, courage, nerve
        effects: clock Winter's temper +1
        success:
          text: >-
            {{ hero }} stayed standing, and stated the date. Winter put down the needle. It was a
            long time since anyone had been brisk with her.
          effects: cast Winter +1
        failure: >-
          {{ hero }} pointed out that it was very nearly May. "Is it?" said Winter. "How it flies."
          She finished the fern, and began another.
    major_setback:
      text: She sighed, and {{ hero }}'s boots froze to the carpet.
      leaves: Frozen to the carpet
      covers: sleight of hand, trick, authority, courage
    small_benefit:
      text: Winter's mouth twitched. It had been a dull year, and this was at least something.
      leaves: She is amused
    complication:
      text: Now she was paying attention, and her attention could have split a rock.
      leaves: Her full attention
    major_benefit:
      text: She moved her chair a little further off, so that {{ hero }} should be warmer.
      leaves: She has taken to you
      covers: persuade, promise, trust, comfort

  - prompt:
      text: >-
        "I suppose you have brought something," she said, and folded her hands under her shawl.
        {{ hero }} held up the notice.
      also:
        - when: stern notice, well drafted
          text: She read the twelve words, and sat up straighter in spite of herself.
        - when: stern notice, not well drafted
          text: She read as far as the second "Whereas", and corrected a comma.
        - when: kind notice, well drafted
          text: She read the part about the stars twice.
        - when: kind notice, not well drafted
          text: '"*Very white*," she read. "Well. One tries."'
        - when: signed notice, well drafted
          text: She went through all the names, and stopped at the baby's foot.
        - when: signed notice, not well drafted
          text: She counted nine signatures, and took it that the rest were content.
        - when: ninetieth-of-february lost
          text: The seal, she remarked, was a button.
        - text: '"I have done nothing wrong," she said. "Nobody came. Why should I go?"'
    approaches:
      - do: Insist on the seal
        when: ninetieth-of-february won
        stakes: The law is all on your side, and she hates to lose on a point of law.
        uses: warrant, official, law
        effects: clock Winter's temper +1
        success: >-
          {{ hero }} drew her attention to the seal. She went over the hopeful sheep with a glass,
          and could find nothing wrong with it.
        failure: >-
          {{ hero }} stood on the letter of the lease. She cited a frost of four hundred years ago,
          which {{ hero }} had not read.
      - do: Argue that any seal will do
        when: ninetieth-of-february lost
        stakes: Pure cheek. She may enjoy it.
        uses: trick, law, lie
        success:
          text: >-
            A seal, {{ hero }} submitted, was anything that the parish used for keeping things shut.
            She very nearly laughed.
          effects: cast Winter +1
        failure:
          text: >-
            {{ hero }} argued that a button was a kind of seal. Winter heard it to the end, and then
            let the silence do it.
          effects: clock Winter's temper +1
      - do: Have her look out of the window
        stakes: Show her the village. You will have to look too.
        uses: honest, neighbours, courage
        success:
          - when: Cold hearths full
            text: >-
              {{ hero }} made her look down at the valley. There was one smoke in all Underhowe, and
              it came from the church. "I thought they had gone to bed early," said Winter.
          - text: >-
              {{ hero }} took her to the window and named the chimneys, and who was under each, and
              how long they had. She had only ever thought of it as a view.
        failure: >-
          "Look at it," said {{ hero }}. The village lay far below, blue and silver and perfectly
          still. "Yes," she said. "Some of my best work."
      - do: Ask why she has not packed
        stakes: There is a real answer, and she has never told it to anyone.
        uses: listen, tact, patience
        success:
          text: >-
            {{ hero }} asked why she had not packed. "When nobody came," she said, "I thought it
            might be that they wanted me." She straightened a spoon. "I see now that it was an
            oversight."
          marks: knows she could stay
        failure:
          text: >-
            {{ hero }} asked about the empty trunks. "That is a personal question," said Winter, and
            the milk jug split.
          effects: clock Winter's temper +1
    major_setback:
      text: It began to snow in the room.
      leaves: Snowing indoors
      covers: persuade, promise, trick, bird, honest, sleight of hand
      effects: clock Winter's temper +1
    small_benefit:
      text: But she had glanced at the trunks.
      leaves: She glanced at the trunks
    complication:
      text: She did not care for being moved, and drew the shawl tighter.
      leaves: Her pride is up
    major_benefit:
      text: Somewhere in the house, something dripped.
      leaves: The first drip
      covers: persuade, promise, trick, bird, honest, sleight of hand

  - prompt:
      text: >-
        The notice was not served until she took it. Her hands stayed under the shawl, and
        {{ hero }}'s arm, holding it out, had gone white to the elbow. There was time for about one
        more sentence.
      also:
        - when: Winter's temper full
          text: The forty windows had begun to hum.
        - when: saved the swallow
          text: Something stirred inside {{ their }} clothes.
    approaches:
      - do: Offer her your back bedroom
        when: knows she could stay, not Winter's temper full
        stakes: The valley gets its spring. You get Winter, for good.
        uses: promise, comfort
        marks: offered the room
        success: >-
          "I have a back bedroom," said {{ hero }}. "It faces north, and there's a tree outside. Do
          stay." Nobody had ever said it. Her hand came out by itself.
        failure: >-
          {{ hero }} offered her the back bedroom. "You are being *kind*," said Winter, with horror.
      - do: Outlast her
        when: Winter's temper full
        stakes: She is past asking. Win or lose, that arm will never be warm again.
        uses: endure, patience
        effects: condition A cold right arm
        success: >-
          {{ hero }} said nothing, and kept the arm out. She blew out the windows and took off the
          roof. When she had quite finished, the arm was still there. "Oh, *give* it here," she
          said.
        failure: >-
          {{ hero }} stood firm until she blew out the windows and took off the roof, and then went
          with it.
      - do: Let the swallow go
        when: saved the swallow
        stakes: One does not make a summer. It might not live to try.
        uses: bird, notice
        effects: item A swallow remove
        success: >-
          {{ hero }} let the swallow go. It went twice round the room and began to drop. She had
          never seen one. She put out both hands to catch it, and {{ hero }} laid the notice under
          its feet.
        failure: >-
          {{ hero }} let the swallow go. It flew once round the room and out at the door,
          southwards. "There," said Winter. "Too early."
      - do: Say that she will be missed
        when: not saved the swallow
        stakes: Nobody can miss her until she goes. You will have to mean it.
        uses: honest, promise
        success: >-
          {{ hero }} told her that she would be missed: that in August, among the flies, people lay
          awake and spoke of her. "Do they?" she said. "By name?" She held out her hand.
        failure: >-
          "We shall miss you," said {{ hero }}, through chattering teeth. She looked at five months
          of chilblains, and did not think so.
      - do: Pass it to her with the sugar
        stakes: A process-server's trick. It counts, and she will remember it in December.
        uses: sleight of hand, nerve, lie
        marks: tricked her
        effects: cast Winter -2
        success: >-
          {{ hero }} gave up, sighed, and offered her the sugar. She had been beautifully brought
          up. She had taken the bowl before she felt what was under it.
        failure: >-
          {{ hero }} slid the notice under the sugar bowl, and passed it. "I don't," said Winter,
          "take sugar."
    major_setback:
      text: Something of that room got into {{ hero }}'s chest, and never entirely left.
      leaves: A splinter of February
      covers: cold, comfort, endure
    small_benefit:
      text: She did add that the valley road would be left clear, should anyone wish to use it.
      leaves: A clear road
    complication:
      text: She mentioned that she would be wanting the two months back, some year, without warning.
      leaves: Two months owing
    major_benefit:
      text: She breathed on a teaspoon and gave it to {{ hero }}. The fern on it has not melted yet.
      leaves: Winter's teaspoon
      covers: cold, winter, favour
      effects: cast Winter +1
won:
  text: >-
    Winter read the notice through, and folded it small. All over the mountain, water began to tick.
    It was March.
  also:
    - {when: has The notice, effects: item The notice remove}
lost:
  text: >-
    The next thing {{ hero }} knew was the wrong side of the gate. The notice had frozen through,
    and fell to pieces like a wafer.
  also:
    - {when: has The notice, effects: item The notice remove}
