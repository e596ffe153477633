title: Word for Word
pace: steady
roles: {witness: person, spot: place, aim: thread}
why: Everyone at {{ spot }} tells the same story. Exactly.
goal: Get the true story out of the witnesses at {{ spot }}
acts:
  - prompt:
      - text: >-
          If {{ hero }} was {{ aim.to }}, it meant asking at {{ spot }} sooner or later. "It was a
          quiet night and I turned in early," said the first person {{ hero }} tried. So did the
          second. The sixth was {{ witness }}, who said it to the floor.
        ask: Which night is {{ hero }} asking about, and what is supposed to have happened?
      - text: >-
          {{ hero }} went to {{ spot }} needing one honest witness in order {{ aim.to }}, and got
          eleven, all helpful. Each had seen a tall man in a grey coat, "proceeding briskly". Even a
          child of five said "proceeding". {{ witness }} said it last, and blushed.
        ask: What does {{ hero }} already know that proves the story false?
    approaches:
      - do: Ask for it backwards
        stakes: A learned speech only runs one way. You will shame someone in public.
        uses: question, reason
        effects: cast {{ witness }} -1
        success: >-
          {{ hero }} asked for the story backwards. {{ witness }} got two steps into it and fell
          off. With the neighbours listening, it came out where they had all been taught it, and who
          had stood at the front.
        failure: >-
          {{ hero }} asked for the story backwards, and {{ witness }} obliged without a slip. They
          had rehearsed that too.
      - do: Promise to keep one name out of it
        stakes: You could win a friend, who will then need protecting.
        uses: reassure, persuade, promise
        success:
          text: >-
            {{ hero }} waited until {{ witness }} was alone, and asked only what had been
            threatened. That took a while to tell. The rest came quickly.
          effects: cast {{ witness }} +1
        failure: >-
          {{ hero }} offered to keep one name out of it. "That's what the other one promised," said
          {{ witness }}, and would not say another word.
        complication:
          text: >-
            They were seen, though. By morning nobody there would speak to {{ witness }}, and
            someone had left a knife in {{ witness.their }} bread.
          leaves: Afraid for {{ witness }}
          effects: thread Get {{ witness }} out of danger
      - do: Hunt for the written copy
        stakes: Nobody has to inform. You have to go through their rubbish.
        uses: search, sneak
        task: {attribute: intellect, profession: spy, difficulty: normal}
        success: >-
          There is always one slow learner. {{ hero }} found the crib folded under a table leg, with
          the hard words underlined and half of somebody else's letter on the back.
        failure: >-
          {{ hero }} hunted for a written copy through a week of other people's peelings, and
          learned that they ate a great deal of onion.
    major_setback:
      text: By evening they had all been given a new story to learn, with {{ hero }} in it.
      leaves: Named by a dozen witnesses
      covers: persuade, deny, prove, ask, law
    small_benefit:
      text: Still, every one of them had new shoes, from the same maker, and makers keep accounts.
      leaves: Follow the shoes
    complication:
      text: Somebody had the job of reporting anyone who asked twice, and had already set off.
      leaves: Reported for asking
    major_benefit:
      text: Once one of them was known to have cracked, the others queued up to be second.
      leaves: Willing witnesses
      covers: prove, accuse, persuade, ask, testify
won:
  text: The true version was shorter, and had somebody in it whom the other had left out.
  ask: Who was really there that night?
lost:
  text: The story held. They waved {{ hero }} off together, at the same moment.
  ask: What could frighten that many people, and what would {{ witness }} lose by talking?
