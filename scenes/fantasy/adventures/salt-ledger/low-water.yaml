title: Low Water
goal: Bring back a sack of the stolen salt
acts:
  - prompt:
      text: >-
        St Orrin's stood a mile out on the mudflats, and had been without a congregation since the
        sea took the pews. Tonight there was a light in it. The tide was out, and thinking about
        coming back.
      also:
        - when: counting-house won
          text: >-
            Crake could call a ledger a forgery. He could hardly say that of a sack. {{ hero }} left
            the book in a dry lobster pot, to be called for.
        - when: not counting-house won, not counting-house lost
          text: Forty tons had to be somewhere, and there were cart ruts leading out.
        - when: dog befriended
          text: Something large sat down on {{ their }} foot. Arrears had given notice.
      ask: What do Skerrow's children say lives in the mud?
      effects: place St Orrin's
    approaches:
      - do: Work out the old pilgrims' path
        stakes: A dry crossing that nobody sees, if you read the marker stones aright.
        uses: navigate, memory, tide
        task: {attribute: intellect, difficulty: 11}
        success: >-
          The old pilgrims' path was marked with stone saints, each looking at the next. {{ hero }}
          followed their eyes to the chapel wall.
        failure: >-
          Stone saints pointed out the old pilgrims' path, and some wit had turned the ninth one
          round. {{ hero }} reached the chapel wearing a good deal of the estuary.
      - do: Wake the Krewe's eel-woman
        stakes: She has a mud sledge and a long memory. You will owe her.
        uses: krewe, favour, influence
        marks: owes the eel-woman
        effects: thread A favour owed to Nan Grig
        success: >-
          {{ hero }} woke Nan Grig, who kept eels and a mud sledge. "For Mother Sable, no charge,"
          she said. "For you, we'll see." They were across in ten minutes.
        failure: >-
          Nan Grig, the Krewe's eel-woman, did not get out of bed for the lower ranks. She lent her
          second-best mud sledge, at interest, and {{ hero }} pushed it the whole way.
      - do: Run straight across
        stakes: The fastest way, in full view of the watchtower.
        uses: run, wade
        effects: clock The watch +1
        success: "{{ hero }} ran for it. The trick was to be gone before the mud noticed."
        failure: "{{ hero }} ran the first half mile, and did the other half on all fours."
    major_setback:
      text: The mud had taken a boot, with a noise like a kiss.
      leaves: One boot
      covers: run, climb, carry, manners, dash
      marks: one boot
    small_benefit:
      text: By then a sea fog had come up, and the man on lookout could not see his own pipe.
      leaves: Sea fog
    complication:
      text: Two hundred geese had been asleep on the far bank.
      leaves: The geese are up
    major_benefit:
      text: >-
        Under the wall {{ they }} heard a sentry being told tonight's password for the third time.
        It was "salt".
      leaves: The password
      covers: bluff, lie, disguise, bargain, guard

  - prompt:
      text: >-
        The nave was stacked to the windows with the Crown's salt. Sailors were passing it out, sack
        by sack, to a lugger in the channel. Their captain, a woman named Oyle, sat in the pulpit
        and counted in a foreign language.
      effects: cast Captain Oyle
    approaches:
      - do: Listen from under the pulpit
        stakes: You may learn how Crake was paid. It means keeping still for an age.
        uses: eavesdrop, language, patience
        success:
          text: >-
            {{ hero }} crept under the pulpit and listened. It was Hollish, and mostly swearing.
            Oyle had given Crake a note for nine hundred crowns, with his name on it, and the fool
            was keeping it in his hat.
          marks: knows about the hat
        failure: >-
          {{ hero }} crept under the pulpit to listen, but somebody had carved a riddle there. By
          the time {{ they }} had worked it out, the talk was over.
      - do: Join the line and look busy
        stakes: Nobody counts porters, and porters know the back way. The sacks are heavy.
        uses: disguise, bluff, lift, strength
        success:
          text: >-
            {{ hero }} joined the line, hauled for half an hour and complained about the pay. By the
            end {{ they }} had a nickname, and had been shown where the punt was tied.
          marks: knows the punt
        failure: >-
          {{ hero }} joined the line, and the first sack folded {{ them }} flat. "Whose is this?"
          said the bosun, and when nobody knew, he put {{ them }} in the vestry to be dealt with
          later. It had no roof.
      - do: Warn the captain about Crake
        stakes: She might write to the judge. Either way, she will know you are here.
        uses: manipulate, persuade, manners
        success:
          text: >-
            {{ hero }} went up the pulpit steps. "Crake has sold Mother Sable. Who do you suppose is
            next?" Oyle thought, then wrote three lines for the judge. "The salt stays mine," she
            said.
          marks: Oyle wrote a letter
          effects: cast Captain Oyle +2, item Oyle's letter
        failure:
          text: >-
            {{ hero }} tried to warn her about Crake, but Oyle did not take advice in the middle of
            a sum. "Be gone when I get to a hundred," she said, and went on from sixty.
          effects: cast Captain Oyle -1
    major_setback:
      text: Then a sack burst overhead, and {{ hero }} looked up to see what the noise was.
      leaves: Salt in both eyes
      covers: watch, steal, climb, row, run, notice
    small_benefit:
      text: Somebody found the communion wine, and the loading grew less exact.
      leaves: The crew are drinking
    complication:
      text: Then the order went down the line to look lively and count everything twice.
      leaves: The crew are counting
    major_benefit:
      text: >-
        Better still, one of the crew let slip the day, the hour and the cart that had brought the
        salt here.
      leaves: Chapter and verse
      covers: prove, testify, persuade, accuse, memory

  - prompt:
      text: >-
        Towards dawn the sea came in at the west door like a late parishioner. Only one sack was
        left, a small one, up on the altar, with the Crown's seal at its neck and a label in Crake's
        own writing. Oyle's bosun was wading towards it.
    approaches:
      - do: Race the tide with it
        stakes: A mile of rising water, and you land under the eyes of the watch.
        uses: run, carry, wade
        effects: clock The watch +1
        success: >-
          {{ hero }} went under the bosun's arm and across the flats with the sack on {{ their }}
          head and the whole sea one step behind.
        failure: >-
          {{ hero }} snatched it and ran, beat the bosun but not the sea, and came ashore hugging a
          wet, blank, empty bag. That is the trouble with salt.
      - do: Swap it, and take the punt
        when: knows the punt
        stakes: Nobody chases a thief they have not missed.
        uses: sleight of hand, steal, row
        success: >-
          "I'll pass it down," called {{ hero }}, and passed down a hassock. The punt was just where
          the porters had said.
        failure: >-
          {{ hero }} passed down a hassock instead, but the bosun had carried enough salt to know
          the difference. He took the sack, and {{ hero }} took the punt, briskly.
      - do: Swing off on the bell rope
        when: not knows the punt
        stakes: It would keep the sack dry. It would also wake the judge.
        uses: swing, carry
        marks: rang the bell
        success: >-
          {{ hero }} leapt for the bell rope, and St Orrin's spoke for the first time in ninety
          years. {{ They }} took the sack on the upswing, and rode home on the belfry door.
        failure: >-
          {{ hero }} swung for it on the bell rope. St Orrin's spoke for the first time in ninety
          years, and the rope broke. The bosun got the sack. {{ hero }} got a floating door, and
          paddled it home.
      - do: Tell him the chapel is haunted
        stakes: No running at all, if you can lie with a straight face.
        uses: lie, frighten
        success: >-
          "That's the drowned vicar's," said {{ hero }}, "and he's behind you." The bosun left so
          fast that he forgot his dinghy.
        failure: >-
          {{ hero }} moaned like a drowned vicar, but the bosun's mother had been haunted for years,
          and he knew the real thing. He took the sack, and {{ hero }} went home on a drifting
          plank.
    major_setback:
      text: The cold got into {{ their }} chest on the way, and stole most of {{ their }} voice.
      leaves: Hoarse as a gull
      covers: speak, persuade, testify, shout, accuse
    small_benefit:
      text: The cockle-women saw {{ them }} land, got the whole story, and went to tell everyone.
      leaves: The town is talking
    complication:
      text: It was broad day before {{ they }} reached the quay, and there was no time to sleep.
      leaves: Up all night
    major_benefit:
      text: >-
        Behind {{ them }} the lugger ran on to the bar and stuck there, in plain sight of the town.
      leaves: A lugger on the bar
      covers: prove, accuse, testify, persuade, crowd
won:
  text: The label on the sack had not even smudged. *Sold, with the compliments of J. Crake.*
  effects: item The last sack
lost: >-
  {{ hero }} had not a grain to show for it. Up in the town, someone was ringing a handbell for the
  court.
next: the-salt-assize
