title: A Word with Mo
goal: Bring Mo Tulip to the police
acts:
  - prompt:
      text: >-
        Mo Tulip was alone in the club, setting out more chairs than there were members. Sergeant
        Imrie, who had charged Corey, had agreed to sit outside in her car for half an hour and no
        longer. "You'll have a tea," said Mo, and went through to fill the urn.
      also:
        - when: Talk full
          text: She had been expecting this. It was July, and the stove was warm.
        - when: not Talk full
          text: She had left her keys on the table, beside the minute book.
      effects: cast Sergeant Imrie
    approaches:
      - do: Try her keys in the cupboard
        when: not Talk full
        stakes: The coat has to be somewhere. The urn takes two minutes to fill.
        uses: search, sneak
        success:
          text: >-
            {{ hero }} tried the keys in the cupboard. Len's brown coat was behind the trophies, on
            a hanger. She had sponged it. The wallet was in one pocket and the peanuts in the other.
          effects: item Len's coat
        failure: >-
          {{ hero }} was trying the third key in the cupboard when the tap stopped. "It's the little
          brass one," said Mo from the doorway, and held out her hand.
      - do: Rake through the stove
        when: Talk full
        stakes: She has had warning. There may be something that would not burn.
        uses: search, endure
        success:
          text: >-
            {{ hero }} raked through the ash, and got four coat buttons and a smell of roasted
            peanuts.
          effects: item Four burnt buttons
        failure: >-
          {{ hero }} raked through the stove, but Mo had riddled it twice. She had always been
          thorough.
      - do: Look for Thursday's paperwork
        when: not has The partnership form
        stakes: Len last saw her on club business. It might save his win.
        uses: paperwork, read
        success:
          text: >-
            {{ hero }} looked for whatever had brought Len here last. Mo had never in her life been
            able to destroy a form, and it was under the tea tray, dated Thursday. *L. Kasprzak and
            C. Laws, to fly as partners.* Corey had had every right to clock that bird.
          effects: item The partnership form
        failure: >-
          {{ hero }} started on the club's paperwork. There were forty years of it, and Mo was back
          before {{ hero }} had found July.
      - do: Help her with the chairs
        stakes: You find nothing, but she will be talking to a friend.
        uses: befriend, lift
        success:
          text: >-
            {{ hero }} carried on with the chairs, and they did the last two rows together. Mo said
            who used to sit in each place, and what they had died of.
          effects: cast Mo Tulip +1
        failure: >-
          {{ hero }} finished the chairs for her. Mo came back and moved each chair an inch.
    major_setback:
      text: Passing the window, she saw the car, and drew the curtain.
      leaves: She has seen the car
      covers: trick, bluff, police, question
    small_benefit:
      text: When she poured, the spout rattled on the cup.
      leaves: Her hands are shaking
    complication:
      text: Ten minutes of the half hour had gone.
      leaves: Imrie is checking her watch
    major_benefit:
      text: It began to rain on the new roof. Mo stood quite still, listening to it.
      leaves: Rain on the roof
      covers: question, comfort, deduce, wait

  - prompt:
      text: Mo sat down across the table and squared the minute book. "Well," she said. "Any news?"
      ask: What does {{ hero }} like about her, even now?
    approaches:
      - do: Ask about the dimple
        stakes: It puts her at the loft. There is no being friends afterwards.
        uses: deduce, question
        marks: asked about the dimple
        effects: cast Mo Tulip -1
        success: >-
          "That dimple, Mo," said {{ hero }}. "He had a beard on Thursday. He had it for fifty
          years, until two o'clock on Saturday." Mo opened her mouth, and looked for another day it
          could have been.
        failure: >-
          {{ hero }} asked when she had seen a dimple, under all that beard. In an old photograph,
          she said. It would do for a jury. It did not seem to do for her.
      - do: Ask who paid for the roof
        when: followed the money
        stakes: It gives you the motive, and shames her in the thing she is proudest of.
        uses: audit, intimidate
        effects: cast Mo Tulip -2
        success:
          text: >-
            {{ hero }} asked who had paid for the roof. She fetched the pot book herself. It had
            forty-one pounds in it, and every withdrawal was initialled.
          effects: item The pot book
        failure: >-
          {{ hero }} asked who had paid for the roof. "The accounts were passed," said Mo. But she
          had glanced at the ceiling.
      - do: Lay the coat on the table
        when: has Len's coat
        stakes: You need not say a word, if you can stand the silence.
        uses: wait, stay calm
        success: >-
          {{ hero }} laid the coat on the table, and waited. She did up its top button. "I couldn't
          put it in a bin," she said.
        failure: >-
          {{ hero }} laid the coat on the table. Mo said that anyone might have left it in the
          cupboard. She could not stop looking at it.
      - do: Tell her how Corey is
        stakes: It proves nothing. It is what keeps her awake.
        uses: comfort, size up
        success:
          text: >-
            {{ hero }} told her about Corey: the bolted tables, the hands up the sleeves. "I thought
            they'd let him go," she said. "Every morning I thought, today they'll let him go."
          effects: cast Mo Tulip +1
        failure: >-
          {{ hero }} told her how Corey was. She said that the young got over things. Then she sat
          and listened to herself.
    major_setback:
      text: But then her face closed. She had chaired worse meetings than this.
      leaves: Mo has dug in
      covers: persuade, comfort, intimidate
    small_benefit:
      text: She had let her tea go cold, for the first time in living memory.
      leaves: She is very tired
    complication:
      text: Outside, a car engine started.
      leaves: Imrie is leaving
    major_benefit:
      text: After a while she said that she was glad it was {{ hero }}, and not a stranger.
      leaves: She wants it over
      covers: persuade, comfort, wait, trick

  - prompt: >-
      By now she knew why {{ hero }} had come. "I'll say this once," she said, "and I'll deny it
      after. The pot went on the roof. There'd be no club else. When the wind went south I walked
      down and asked him not to clock her till morning. It came on to rain, and he put his coat
      round me, and he said no, it was for Jean. And he started up the steps, and I got hold of the
      strap." She turned her cup round in its saucer. "I only wanted him to *stop* a minute."


      The sergeant's half hour was up.
    approaches:
      - do: Offer to walk out with her
        stakes: She would go of her own will. If she won't, you have nothing.
        uses: comfort, manners
        success:
          text: >-
            {{ hero }} offered to walk out with her. Mo washed both cups, handed over the keys, and
            went out and tapped on the window of the car.
          effects: cast Mo Tulip +1
        failure: >-
          {{ hero }} offered to walk out with her. "Who'd do the results?" said Mo. She went to see
          about the chairs.
      - do: Take what you have to Imrie
        when: has Len's coat or has Four burnt buttons or has The pot book or has A torn strap
        stakes: It needs nothing from Mo. The sergeant must admit that she was wrong.
        uses: police, persuade
        task: {attribute: style, difficulty: 10}
        success:
          text: >-
            {{ hero }} laid the evidence on the bonnet of the car, and explained about the rain and
            the beard. Imrie swore, quietly and for some time, and went in. Mo held out for as long
            as the urn stayed hot.
          effects: cast Sergeant Imrie +2
        failure:
          text: >-
            {{ hero }} took the evidence out to the car. Imrie asked how it had been come by, and
            who else had handled it, and drove off.
          effects: cast Sergeant Imrie -1
      - do: Say that you recorded it
        stakes: You did not. She will never know that, and you always will.
        uses: bluff, lie
        effects: cast Mo Tulip -2
        success: >-
          {{ hero }} said that the phone on the table had been recording. Mo looked at it. "Then I'd
          better say it properly," she said, and asked for the sergeant to be brought in.
        failure: >-
          {{ hero }} claimed to have recorded every word. "Play it, then," said Mo. She had refereed
          forty years of pigeon men.
      - do: Ask her to minute it
        stakes: She has never put a false word in that book. It means letting the car go.
        uses: wait, official
        success: >-
          {{ hero }} turned the minute book to a clean page, and let the car go. It was twenty
          minutes before Mo uncapped her pen. She put it under Any Other Business, signed it, and
          rang the police station herself.
        failure: >-
          {{ hero }} asked her to put it in the minutes. Mo wrote the date, and *No business*, and
          ruled it off.
    major_setback:
      text: By morning the town had heard that {{ hero }} had been bullying a pensioner.
      leaves: Not welcome in Hawthorn Staithe
      covers: gossip, befriend, crowd
    small_benefit:
      text: Imrie did ring, some days later, to ask what time the rain had stopped.
      leaves: Imrie has doubts
    complication:
      text: Nine old men would have nowhere to go on Friday, and they would know whom to thank.
      leaves: The one who shut the club
    major_benefit:
      text: Afterwards Imrie wrote her own number on a card. She did not do that often.
      leaves: Imrie's number
      covers: police, law, favour
      effects: cast Sergeant Imrie +1
won:
  text: Mo's statement ran to four pages. She corrected the sergeant's spelling.
  also:
    - &dimple
      when: not asked about the dimple, not a-word-with-halina won, not a-word-with-purvis won
      text: >-
        Mo had given herself away days before, at the tea urn, with a dimple that had been under a
        beard until two o'clock on the day that Len died.
    - when: promised Corey, not has The partnership form
      text: It left {{ hero }} with a promise to Corey, and no way of keeping it.
lost:
  text: >-
    Mo locked up at the usual time. {{ hero }} knew who had killed Len Kasprzak, and that was all.
  also: [*dimple]
