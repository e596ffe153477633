title: The Salt Assize
goal: Show the court who sold the salt
acts:
  - prompt:
      text: >-
        Justice Thole held her court in the Fish Hall, that being the only room big enough for
        everyone who wanted to watch. In the doorway, and filling it, stood Mr Gently, whom Crake
        sent when a letter had not worked. He was turning away friends of the accused.
      also:
        - when: The watch full
          text: >-
            Beside him hung a fresh drawing of {{ hero }}, and a reward. It was not a large reward.
        - when: Wick robbed
          text: >-
            Linus Wick sat on the steps with his things in a box. He had been sacked at breakfast.
        - when: owes the eel-woman
          text: Nan Grig, in the queue, held up one finger. One favour. She had not forgotten.
      effects: place The Fish Hall, cast Justice Thole, cast Mr Gently -1
    approaches:
      - do: Walk in with somebody's family
        when: not The watch full
        stakes: Nobody will look at you twice, unless you have to say anything.
        uses: innocent, disguise, crowd, bluff
        success: >-
          The Widow Pask had nine children and never counted. That morning she went in with ten, and
          the tenth was {{ hero }}.
        failure: >-
          {{ hero }} tagged on to the Widow Pask's nine children. "That's not one of mine," she
          said. {{ hero }} got in under cover of the argument, which spread.
      - do: Give yourself up, loudly
        when: The watch full
        stakes: Prisoners go straight to the front, and in irons.
        uses: manipulate, bluff, authority
        success: >-
          {{ hero }} claimed the reward in person. The sergeant marched {{ them }} right up to the
          bench, and never felt the irons go back into his pocket.
        failure: >-
          {{ hero }} surrendered, but the sergeant had pictured someone more impressive. It took a
          quarter of an hour to get arrested, and then he could not find the irons.
      - do: Go in by the ice chute
        stakes: It comes out beside the dock, with time for a word. It was built for cod.
        uses: squeeze, climb, crawl
        success:
          text: >-
            {{ hero }} went down the ice chute, and slid out just behind the dock. "Watch his hat,"
            said Mother Sable, not turning round. "He didn't even take it off for the prayer."
          effects: cast Mother Sable +1
        failure: >-
          {{ hero }} took the ice chute, and entered the Crown's court at speed, on a turbot.
      - do: Demand entry as a witness
        stakes: The judge will hear of you first, for better or worse.
        uses: authority, influence, manners, quick wits
        success:
          text: >-
            {{ hero }} demanded to be heard as a witness. "Who is that shouting about the law?" said
            a dry voice inside. "Let them in. It makes a change."
          effects: cast Justice Thole +1
        failure:
          text: >-
            {{ hero }} demanded to be heard, used a word that is not in the statutes, and was
            fetched inside to be fined for it.
          effects: cast Justice Thole -1
    major_setback:
      text: Crake did not like the look of this, and went up to say something in the judge's ear.
      leaves: Crake got his word in first
      covers: persuade, testify, prove, accuse, manners
    small_benefit:
      text: The gallery had been bored for an hour, and cheered.
      leaves: The gallery is with you
    complication:
      text: It had all taken time, and the judge had begun to think about lunch.
      leaves: The judge is hungry
    major_benefit:
      text: The Krewe had got in too, in bonnets, one at the end of every row.
      leaves: The Krewe in every row
      covers: crowd, snatch, steal, fight, trick

  - prompt:
      text: >-
        Mother Sable sat in the dock, knitting. Justice Thole, who was eighty and had heard
        everything twice, asked whether anyone had anything to add before she ruined this woman's
        life. Then she looked over her spectacles at {{ hero }}.
      also:
        - when: purple hands
          text: '"And why," she said, "are you purple?"'
        - when: one boot, not purple hands
          text: '"You appear," she said, "to be short of a boot."'
        - when: rang the bell
          text: >-
            She had been woken at five by a chapel bell, and was hoping to learn who had rung it.
          effects: cast Justice Thole -1
      ask: What are {{ hero }}'s first words to the court?
    approaches:
      - do: Lay out the evidence
        when: counting-house won or low-water won
        stakes: It is good evidence. She will ask how you came by it.
        uses: remember, persuade, influence
        success:
          text: >-
            {{ hero }} put the night's takings on the bench, and gave dates and weights. Justice
            Thole asked where it had all come from, then said that on reflection she had not.
          effects: cast Justice Thole +1
        failure: >-
          {{ hero }} laid out the evidence. Crake had only one question, which was whether the
          witness was a burglar. It was all put on one side, to be looked at later.
      - do: Tell it just as it happened
        when: not counting-house won, not low-water won
        stakes: You have no proof, but she may know the truth when she hears it.
        uses: testify, memory, taken seriously
        success:
          text: >-
            {{ hero }} told the whole night as it had happened. It was much too undignified to have
            been made up. Justice Thole took a note.
          effects: cast Justice Thole +1
        failure: >-
          {{ hero }} told the story of the night. It got several laughs, none of them in the right
          place.
      - do: Call Linus Wick
        when: Wick on side
        stakes: He knows every figure, and he is terrified. Crake will be watching him.
        uses: persuade, influence
        success:
          text: >-
            {{ hero }} called Linus Wick. He stood, shut his eyes, and recited three months of false
            entries like a man being sick. He looked much better afterwards.
          effects: cast Linus Wick +1
        failure: >-
          {{ hero }} called Linus Wick, who stood up, met Crake's eye, and gave his own name wrong.
          "Sorry," he whispered, going past. "I'll be braver on paper."
      - do: Beg for her
        when: not Wick on side
        stakes: It proves nothing, but Mother Sable will hear what you think of her.
        uses: beg, manners
        effects: cast Mother Sable +1
        success: >-
          {{ hero }} said what Mother Sable had been to the people nobody else wanted. Fishwives
          wept. In the dock, a stitch was dropped.
        failure: >-
          {{ hero }} listed Mother Sable's many kindnesses, and the clerk took down four of them as
          fresh charges. She looked touched, all the same.
      - do: Needle Crake until he slips
        stakes: He may convict himself. He will never forgive it.
        uses: goad, manners
        effects: cast Crake -1
        success: >-
          {{ hero }} wondered aloud what fool would let forty tons go for six hundred. "*Nine*
          hundred," said Crake; and then, "I should imagine."
        failure: >-
          {{ hero }} tried insults, but Crake had had twenty years of sea captains. He waited for a
          gap, and asked if there would be anything else.
    major_setback:
      text: At a nod from Crake, an usher took a fold of {{ hero }}'s collar, for later.
      leaves: Held by the collar
      covers: snatch, jump, run, fight, trick, dog
    small_benefit:
      text: The harbour master, enjoying himself, made the mistake of relaxing.
      leaves: Crake is smug
    complication:
      text: By now the harbour master had begun to measure the distance to the door.
      leaves: Crake is on his guard
    major_benefit:
      text: Without any fuss, the people nearest Crake moved a little further off.
      leaves: Crake stands alone
      covers: snatch, trick, fight, accuse, dog

  - prompt:
      text: >-
        "Talk is all very well," said Justice Thole. "Show me that he was *paid*." Crake remembered
        an appointment. He set off down the aisle with Mr Gently at his side and one hand on his
        hat.
      also:
        - when: knows about the hat
          text: The hat. Nine hundred crowns, on paper, and twelve steps from the door.
        - when: not knows about the hat
          text: A corner of paper was sticking out from under the brim.
    approaches:
      - do: Jump for the hat
        stakes: One leap, before the whole town. It is a long way up.
        uses: jump, reach, wrestle
        success: >-
          {{ hero }} went from a bench to a barrel to the shoulder of an alderman, and came down
          with the hat.
        failure: >-
          {{ hero }} jumped for the hat, and brushed the brim. Crake ducked, and was through the
          door.
      - do: Whisper "Fetch"
        when: dog befriended
        stakes: She loves you. She has never been known to obey anyone.
        uses: dog, charm
        success: >-
          "Fetch," whispered {{ hero }}. Arrears rose from under a fish stall like a rough sea. She
          brought the hat, and some of the way she brought Crake.
        failure: >-
          "Fetch," whispered {{ hero }}. Arrears bounded off, and returned in triumph with a
          haddock. By then Crake was in the street.
      - do: Propose three cheers for the Queen
        when: not dog befriended
        stakes: Every hat in the room must come off, if anyone follows your lead.
        uses: improvise, crowd, influence
        success: >-
          "Three cheers for the Queen!" cried {{ hero }}, and three hundred hats went up. Crake had
          been a Crown officer for twenty years, and his arm did it without asking him.
        failure: >-
          {{ hero }} called for three cheers for the Queen, to get every hat off, and gave all three
          alone. The door closed behind Crake.
      - do: Go through Mr Gently
        stakes: A fight, blow by blow, with real wounds. Crake is nothing without him.
        uses: fight, strength
        fight: {foes: ["Mr Gently (thug, prowess 6, agile 3, nerve 5, club)"], distance: 1}
        success: >-
          Mr Gently was not paid enough for this, and stopped. Crake stepped back, trod on a
          herring, and parted company with his hat.
        failure: '"No hard feelings," said Mr Gently, and held the door for Crake.'
    major_setback:
      text: >-
        Justice Thole had {{ hero }} bound over to keep the peace, and told the watch to see to it.
      leaves: Bound over
      covers: law, court, guard, authority
    small_benefit:
      text: But the whole town had seen him hurry, and Skerrow could add up.
      leaves: The town believes you
    complication:
      text: All Skerrow would know that face again.
      leaves: A famous face
    major_benefit:
      text: >-
        Justice Thole made a noise that her clerk, after thirty years, did not recognise. She was
        laughing.
      leaves: A friend on the bench
      covers: law, court, authority, favour
      effects: cast Justice Thole +2
won:
  text: >-
    A paper fluttered out of the hat, and was handed up to the bench. *Pay J. Crake nine hundred
    crowns, for salt.* Mother Sable finished her row.
  also:
    - when: Oyle wrote a letter
      text: The writing matched Captain Oyle's letter, down to the blots.
lost:
  text: >-
    By noon the paper was in a bank, and the hat was only a hat. Justice Thole said that she would
    give her verdict in the morning.
  also:
    - when: Oyle wrote a letter
      text: She read Captain Oyle's letter twice, and wished aloud that it came from anyone else.
