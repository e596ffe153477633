title: The Homing Society
goal: Find out what the win was worth, and to whom
acts:
  - prompt:
      text: >-
        Len's pigeon club had ten members left, and a beautiful new roof. Mo Tulip, the secretary,
        who could just see over the tea urn, explained the Bourges pot. It paid only for a bird home
        on the day, timed by its owner, and none had managed it in twelve years. It stood at
        nineteen thousand pounds.


        At 4.52 she had been here by the telephone, with six witnesses. Royston Purvis, who had been
        trying to buy the hen, was live on his own webcam. Len's daughter, who would inherit, was at
        her mother's care home. Mo herself had not seen Len since Thursday. "Forty years," she said,
        wiping a clean cup. "I keep seeing that daft dimple in his chin. Do you take sugar?"
      ask: What on the walls shows how big this club once was?
      effects: place The Homing Society, cast Mo Tulip +1, cast Royston Purvis
    approaches:
      - do: Look through the year books
        stakes: They are on an open shelf, and nobody will think anything of it.
        uses: audit, numbers
        task: {attribute: intellect, difficulty: normal}
        success: >-
          The accounts were on an open shelf, in a lovely round hand. {{ hero }} read twelve years
          of them with a finger on the page and an ear on the talk at the bar.
        failure: >-
          {{ hero }} went through the club's accounts, and every column added up. {{ They }} came
          away knowing the price of corn.
      - do: Stand the old men a round
        stakes: They will tell you everything, and then tell everyone that you asked.
        uses: gossip
        effects: clock Talk +1
        success: >-
          {{ hero }} stood the old men a round. By the second pint they had got on to money. They
          all had a grievance, and no two the same.
        failure: >-
          {{ hero }} stood the old men a round, and they drank it in silence. One of them asked if
          {{ they }} {{ was }} from the council.
      - do: Needle Purvis about losing
        stakes: He is at the bar, and talks when he is stung. He will not forget it.
        uses: taunt, size up
        effects: cast Royston Purvis -1, clock Talk +1
        success: >-
          {{ hero }} found Purvis at the bar, and asked how it felt to lose to a shed. "You think
          I'm the only one it mattered to?" he said, and went through the room and beyond it, naming
          sums.
        failure: >-
          {{ hero }} found Purvis at the bar, and needled him about losing. He smiled, and handed
          over a brochure for a caravan.
    major_setback:
      text: Somebody said, not quietly, that it was a bit soon to be going through a man's pockets.
      leaves: The town has closed ranks
      covers: gossip, befriend, crowd, question
      effects: clock Talk +1
    small_benefit:
      text: Mo wrapped a slice of ginger cake for the boy. She asked twice whether he was eating.
      leaves: Cake for Corey
    complication:
      text: It ran late, and the prison was two hours off in the morning.
      leaves: Short of sleep
    major_benefit:
      text: >-
        {{ hero }} also came away with a rule book. Rule 14 voided any bird not timed by its owner
        or the owner's registered partner.
      leaves: The rule book
      covers: deduce, persuade, paperwork
won:
  text: >-
    Three things stayed with {{ hero }}. Purvis had promised a buyer in Taiwan chicks from a hen he
    did not own. Len's daughter was four months behind with the care home. And the club took six
    hundred a year in subscriptions, and had never held so much as a raffle for the roof.
  marks: followed the money
lost: >-
  Everyone agreed that Len had not had an enemy in the world, and that it was a pity about the lad.
next: visiting-order
