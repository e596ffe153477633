title: Visiting Order
goal: Get Corey to tell the truth
acts:
  - prompt:
      text: >-
        The tables in the prison's visits hall were bolted down a little too far from the chairs.
        Corey Laws sat with his hands up his sleeves. "Len clocked her himself," he said, before
        {{ hero }} had sat down. "He was fine. Has the result been passed?"
      ask: What about him looks younger than eighteen?
    approaches:
      - do: Give him news of the birds
        stakes: It is all he wants to hear, and he will know if you are making it up.
        uses: animal, remember
        success:
          text: >-
            {{ hero }} gave him news of the birds, perch by perch. Corey corrected two of the names,
            and his hands came out of his sleeves.
          effects: cast Corey Laws +2
        failure: >-
          {{ hero }} offered news of the birds, and said that the grey one looked well. "They're
          *blues*," said Corey.
      - do: Tell him what he is facing
        stakes: Somebody should. He will listen better and like you less.
        uses: law, intimidate
        effects: cast Corey Laws -1
        success: >-
          {{ hero }} told him how old he would be when he got out. He worked it through on his
          fingers, under the table, and went white.
        failure: >-
          {{ hero }} told him what he was facing. "But I didn't do it," Corey said, as if that were
          a thing courts went by.
    major_setback:
      text: He asked the officer if he had to stay. It took ten minutes to settle him.
      leaves: Corey has shut down
      covers: question, comfort, persuade
    small_benefit:
      text: The tea trolley came by. He took four sugars, and had to say thank you.
      leaves: Tea with four sugars
    complication:
      text: An officer drifted over and stood where he could hear.
      leaves: An officer listening
    major_benefit:
      text: He said that he had been excluded from three schools, and Len had never once asked why.
      leaves: What Len was to him
      covers: comfort, persuade, question

  - prompt: >-
      He would talk about any day but Saturday. The big clock over the door had used up half the
      visit.
    approaches:
      - do: Ask about the week before
        stakes: It may turn up something that he doesn't know he knows.
        uses: question, interview
        success:
          text: >-
            {{ hero }} took him through the week before. On Thursday Len had made him sign
            something, on top of the basket, with a carbon. Corey had not liked to say that he
            couldn't read it. He supposed it was for the insurance.
          marks: Corey signed something
        failure: >-
          {{ hero }} took him through the week before. He had scraped out, and changed the water. He
          said this about each of five days.
      - do: Ask who else came to the loft
        stakes: He may give you a suspect. The next table is from Hawthorn Staithe.
        uses: gossip, size up
        effects: clock Talk +1
        success:
          text: >-
            {{ hero }} asked who else came to the loft. Purvis, with his chequebook. Len's daughter
            Halina, who shouted about money and cried in the lane. Mrs Tulip, with forms. "He'd lend
            any of them the coat off his back," said Corey. "He did, if it rained."
        failure: >-
          {{ hero }} asked who else came to the loft. "I'm not a grass," said Corey, loud enough for
          it to be noted.
      - do: Let him be quiet
        stakes: You learn nothing, but nobody else has tried it.
        uses: wait, listen
        success:
          text: >-
            {{ hero }} stopped asking, and the two of them watched a sparrow that had got in under
            the roof. "That's how it is with Len," Corey said. "Was. You just sit."
          effects: cast Corey Laws +2
        failure: "{{ hero }} tried silence, cracked first, and asked what the food was like."
    major_setback:
      text: >-
        "You're only here because you're paid," he said. He seemed to have just thought of it.
      leaves: Only here for the money
      covers: comfort, befriend, promise
      effects: cast Corey Laws -1
    small_benefit:
      text: He was tiring, though. He had been holding one thing in his head for days.
      leaves: Corey is worn out
    complication:
      text: The bell went for five minutes.
      leaves: Five minutes left
    major_benefit:
      text: Then, without being asked, he said that he dreamed about it.
      leaves: He wants to tell
      covers: comfort, question, deduce, persuade

  - prompt: >-
      Chairs were beginning to scrape. "It has to be him that clocked her," Corey said, "or it
      doesn't count." He heard what he had said, and shut his mouth.
    approaches:
      - do: Show him the cap
        stakes: It is proof. It also means showing him that photograph.
        uses: remember
        effects: cast Corey Laws -1
        success: >-
          {{ hero }} laid the photograph on the table. "It stopped raining at twenty past three.
          When did his cap fill up?" Corey looked for a long time.
        failure: >-
          {{ hero }} showed him the photograph of the cap. He saw the back of Len's head, and could
          not see or hear anything else.
      - do: Ask about the eleven minutes
        when: eleven minutes
        stakes: He is proud of that hen. He won't have it said that she dawdled.
        uses: question
        success: >-
          {{ hero }} said that eleven minutes on the roof was poor, for a champion. "That wasn't her
          fault," said Corey. "She was looking for him."
        failure: >-
          {{ hero }} asked why the hen had stood eleven minutes on the roof. "Hawk about," said
          Corey, to the table.
      - do: Ask what Len would want
        stakes: If it works he will not hate you for it.
        uses: comfort, persuade
        success:
          text: >-
            {{ hero }} asked what Len would say if he could see him here. "He'd call me a soft
            article," said Corey, and his face went.
          effects: cast Corey Laws +1
        failure: >-
          {{ hero }} asked what Len would want. "He'd want to win," said Corey. It was hard to
          argue.
      - do: Promise that the win will stand
        stakes: It is what he needs to hear, and you have no right to say it.
        uses: lie, bluff
        marks: promised Corey
        success: >-
          {{ hero }} promised that the win would stand, whoever had clocked her. Corey asked to hear
          it twice. Then he let out a breath that he had kept for days.
        failure: >-
          {{ hero }} swore that the win would stand, but Corey had been promised things by experts.
    major_setback:
      text: That evening he rang his mother to complain, and she told the whole street.
      leaves: Said to have bullied the boy
      covers: comfort, befriend, gossip
      effects: clock Talk +1
    small_benefit:
      text: At the door he turned round. "She likes the peanuts split," he said.
      leaves: A reason to keep going
    complication:
      text: What came next would not be easy to carry out to the car park.
      leaves: Heavy-hearted
    major_benefit:
      text: He said that he would tell it properly, and put his name to it after.
      leaves: Corey's statement
      covers: police, law, persuade, deduce
won:
  text: >-
    Corey had come at half past four, and Len was lying there, soaked through and past help. The boy
    was kneeling by him when the hen came over the chapel. "Fifty years he'd waited. So I got her
    down and I clocked her, and then I ran."


    The cap had filled in the rain. Len had been dead by twenty past three, and nobody's alibi was
    worth a thing.
  effects: thread Find out who killed Len Kasprzak +1
lost: >-
  Corey went back to the wing with his story whole. But the cap in the photograph could only have
  filled while it was raining. Len had been on the ground by twenty past three, a boy had clocked a
  dead man's bird for him, and nobody's alibi was worth a thing.
next:
  - {scene: sunnysands, choice: Find out where Purvis was at three}
  - {scene: cowslip-terrace, choice: Go through Len's papers before the house is cleared}
