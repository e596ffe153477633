title: The Ninetieth of February
goal: Get a new notice, properly sealed
acts:
  - prompt:
      text: >-
        The parish met in the cowshed, for the warmth. Reeve Marl asked who would go up the mountain
        with a second notice, and everybody looked at the cows. The cows looked at {{ hero }}.


        "Good," said the Reeve. "What do you need?"
      effects: place Underhowe, cast Reeve Marl +1
    approaches:
      - do: Ask for the parish ham
        stakes: Everything on that mountain is hungry. So is everyone down here.
        uses: haggle, neighbours, persuade
        effects: item The parish ham, clock Cold hearths +1
        success: >-
          {{ hero }} asked for the parish ham, and it was fetched down from the rafters. Men took
          off their hats as it went by.
        failure:
          text: >-
            {{ hero }} asked for the parish ham, and lost the vote. The Reeve handed it over anyway,
            and was not forgiven.
          effects: cast Reeve Marl -1
      - do: Ask to read the lease
        stakes: Nobody has for three centuries. There may be something in it.
        uses: read, law, patience
        success:
          text: >-
            {{ hero }} asked to see the lease. It was written on birch bark, in frost. Clause nine
            said that the tenant might stay on in any one room of the valley, *if asked*. It had
            never come up.
          marks: knows she could stay
        failure: >-
          {{ hero }} sent for the lease, which was written in frost, and breathed on it. Clause
          nine, which had looked interesting, ran off the bottom of the page.
      - do: Promise them a thaw
        stakes: Hope will stretch the firewood. They will remember that you said it.
        uses: promise, crowd, command
        marks: promised spring
        success:
          text: >-
            "Nothing," said {{ hero }}. "Get your seed out. There'll be a thaw by Sunday." There was
            a silence, and then somebody at the back began to argue about barley.
          effects: condition The parish believes in you good
        failure: >-
          {{ hero }} promised them a thaw. "That's what Abel said," said a child. It was written in
          the minutes.
    major_setback:
      text: While they talked, the snow broke through the roof of the parish woodstore.
      leaves: The parish blames you
      covers: neighbours, crowd, persuade, haggle, trust
      effects: clock Cold hearths +1
    small_benefit:
      text: The schoolmaster, out of pity, thawed his last inch of ink in his armpit.
      leaves: The schoolmaster's help
    complication:
      text: Now that somebody else was going, everyone had advice.
      leaves: Everybody is helping
    major_benefit:
      text: Old Mrs Garth took off her late husband's bearskin, and put it round {{ hero }} unasked.
      leaves: Garth's bearskin
      covers: cold, endure, shelter, march, intimidate

  - prompt:
      text: >-
        Abel had taken the only printed form, and the rest of the parish's paper had gone up its
        chimneys. The Reeve tore the flyleaf from her prayer book. "You'll be the one standing there
        when she reads it," she said. "You choose the words."
      ask: How does the notice begin?
    approaches:
      - do: Make it an order
        stakes: Winter respects firmness. She does not enjoy it.
        uses: authority, official, write
        marks: stern notice
        effects: clock Winter's temper +1
        success:
          text: >-
            {{ hero }} made it an order. It ran to twelve words, and one of the cows backed away
            from it.
          marks: well drafted
        failure: >-
          {{ hero }} tried for a tone of command. It began with "Whereas", and never really
          recovered.
      - do: Make it a thank-you letter
        stakes: It cannot offend her. She may not notice that it is a notice.
        uses: tact, manners, write
        marks: kind notice
        success:
          text: >-
            {{ hero }} thanked Winter for the skating, the stars and the absence of wasps, and
            mentioned the date.
          marks: well drafted
        failure: >-
          Meaning to be gracious, {{ hero }} tried to think of something nice about the last five
          months, and put "very white".
      - do: Have everyone sign it
        stakes: Every name will count with her, and it wastes the warm part of the day.
        uses: neighbours, crowd, patience
        marks: signed notice
        effects: clock Cold hearths +1
        success:
          text: >-
            {{ hero }} took it from door to door, and collected two hundred and six names, crosses
            and thumbs. The baby did a foot.
          marks: well drafted
        failure: >-
          {{ hero }} took it round to be signed, but most people preferred Winter not to have their
          names. Nine signed, two as each other.
    major_setback:
      text: >-
        Somebody read the notice aloud with the door open. The wind stopped to listen, and left
        uphill.
      leaves: She knows you are coming
      covers: sneak, trick, surprise, climb, navigate
      effects: clock Winter's temper +1
    small_benefit:
      text: The Reeve blotted it, and remarked that the wood merchant was no braver than other men.
      leaves: Sleat scares easily
    complication:
      text: The wood merchant's boy had been at the back all along, and had now gone.
      leaves: Sleat is forewarned
    major_benefit:
      text: The Reeve hung her own chain of office round {{ hero }}'s neck. It was still warm.
      leaves: The Reeve's chain
      covers: authority, official, command, seize
      effects: cast Reeve Marl +1

  - prompt:
      text: >-
        The notice wanted only the parish seal, and the Reeve went red. She had pawned it for logs.
        Sleat the wood merchant had it on his watch chain, and received {{ hero }} in his
        shirtsleeves, with a window open. He saw no need to rush the seasons.
      effects: cast Sleat -1
    approaches:
      - do: Seize it in the parish's name
        stakes: Lawful, more or less. He will take it out on his customers.
        uses: seize, intimidate, neighbours
        effects: cast Sleat -1
        marks: crossed Sleat
        success: >-
          {{ hero }} demanded it in the parish's name, and explained what a cold village might do to
          one warm house. Sleat had trouble with the clasp, his hands shook so.
        failure: >-
          {{ hero }} demanded it back, and Sleat produced the pawn ticket. It was the last paper in
          Underhowe, and in order.
      - do: Palm it while he talks
        stakes: He need never know, if your fingers have thawed.
        uses: palm, flatter
        success: >-
          {{ hero }} asked how he had got his start in business, and unhooked the seal while he
          answered. There was time to melt the wax, stamp the notice and hook it on again.
        failure:
          text: >-
            {{ hero }} got him talking, and felt for the chain. Sleat broke off in the middle of his
            boyhood, and asked whose hand that was.
          effects: cast Sleat -1
      - do: Redeem it on credit
        stakes: He likes a debtor. Win or lose, he charges for the interview.
        uses: haggle, debt, money
        marks: owes Sleat
        effects: thread A debt to Sleat
        success: >-
          {{ hero }} offered to redeem it on credit. Sleat named a sum that made {{ their }} ears
          ring, payable on the first of March.
        failure: >-
          {{ hero }} asked for it on credit. Sleat heard the offer out, declined it, and made out a
          bill for the use of the fire.
    major_setback:
      text: By dusk Sleat had put it about that {{ hero }} had been paid to fail.
      leaves: Sleat's slander
      covers: trust, neighbours, persuade, honest, crowd
    small_benefit:
      text: Still, {{ they }} had been ten minutes by a real fire, and could feel {{ their }} feet.
      leaves: Warm right through
    complication:
      text: After that room, the street was like walking into an axe.
      leaves: Chattering teeth
    major_benefit:
      text: On the way out, Sleat's cook pushed a flask into {{ their }} pocket. "From all of us."
      leaves: Sleat's best brandy
      covers: cold, endure, comfort, share, heal, courage
won:
  text: >-
    The notice now bore the parish arms, a sheep looking hopeful. There was time for one call before
    bed.
  effects: item The notice
lost:
  text: >-
    The Reeve sealed the notice with a coat button, and said that Winter's eyes might not be what
    they were. There was time for one call before bed.
  effects: item The notice
next:
  - {scene: the-beekeeper, choice: Ask Abel's wife what she knows}
  - {scene: sleats-barn, choice: Do something about the price of firewood}
