title: Sleat's Barn
goal: Get the last firewood to the village
acts:
  - prompt:
      text: >-
        Sleat had one barn left, with three days' warmth in it for the whole village. He was selling
        it by the stick. That evening he sat in the doorway with a pair of scales, and a queue of
        people stood in the snow holding their spoons and wedding rings.
      also:
        - when: crossed Sleat
          text: >-
            The price had doubled since the business with the seal, and he was telling everyone why.
      ask: Who is in the queue, and what have they brought to sell?
      effects: place Sleat's Barn, cast Sleat
    approaches:
      - do: Take the back wall off
        stakes: Nobody need defy him to his face. It is theft, and it is oak.
        uses: force
        effects: cast Sleat -1
        success: >-
          {{ hero }} took the back wall off, plank by plank, and the queue grew shorter from the far
          end. Sleat was still weighing a spoon when he noticed that he could see stars through his
          barn.
        failure: >-
          {{ hero }} went to work on the back wall. The first plank came away with a shriek, and
          Sleat walked round to see who owed him for it.
      - do: Tell him the thaw is tomorrow
        stakes: He would sell out in a panic. Winter will hear that you said so.
        uses: lie, trick
        effects: clock Winter's temper +1
        success: >-
          {{ hero }} let slip that the thaw was tomorrow, and arranged for the eaves to drip. Within
          the hour Sleat was begging people to take two.
        failure: >-
          {{ hero }} told him that the thaw was tomorrow. Sleat spat. It rang when it landed. He
          went back to his scales.
      - do: Lead the queue in
        stakes: If they follow, they will not fear him again. If not, you are alone.
        uses: command, crowd
        success:
          text: >-
            {{ hero }} walked past him and picked up a log. For a moment nothing happened. Then old
            Mrs Garth picked up Sleat, and put him to one side.
          effects: cast Sleat -2, cast Reeve Marl +1
        failure: >-
          {{ hero }} cried "Follow me!" and strode in. Nobody wanted to lose their place in the
          queue.
    major_setback:
      text: Before the night was out, Sleat had had {{ hero }}'s gloves for damages.
      leaves: No gloves
      covers: cold, climb, rope, dig, sleight of hand
    small_benefit:
      text: Somebody from the queue caught {{ them }} up, and handed over a hot potato for trying.
      leaves: A hot potato
    complication:
      text: It all had to be carried, and {{ hero }} was at it until three.
      leaves: An aching back
    major_benefit:
      text: Behind the last stack were a rope, an ice axe and everything else the parish had pawned.
      leaves: Rope and ice axe
      covers: climb, rope, dig, shelter, balance
won:
  text: >-
    Every chimney in Underhowe smoked that night. In the empty barn {{ hero }} found a tally on the
    wall. *J. Tack, for stopping the bridge, 2d. a day. Not yet paid.*
  effects: clock Cold hearths -2
lost: Sleat shut early, to teach everyone a lesson, and the queue went home to sit in the dark.
next:
  - {scene: packhorse-bridge, choice: "Take the road, which is long and may be watched"}
  - {scene: the-stopped-fall, choice: "Climb the frozen waterfall, which is short and straight up"}
