title: The Counting House
goal: Get Crake's private ledger
acts:
  - prompt:
      text: >-
        By ten the quay was dark but for one window. Behind it were Crake's ledger, a clerk called
        Linus Wick, and a dog named Arrears because she kept getting bigger.
      effects: place The Counting House, cast Linus Wick, cast Arrears
    approaches:
      - do: Go over the roof
        stakes: No one need see your face, but the slates are older than the town.
        uses: climb, balance
        success: "{{ hero }} went up the drainpipe, along the ridge and in at the skylight."
        failure: >-
          {{ hero }} tried the roof, where the third slate was only there for show, and entered by
          the coal chute, some way ahead of the coal.
        major_setback:
          text: "{{ Their }} ankle arrived last, and at the wrong angle."
          leaves: Turned ankle
          covers: run, climb, jump, wade, dash
        small_benefit:
          text: On the other hand, {{ they }} {{ was }} now exactly the colour of a dark corner.
          leaves: Covered in coal dust
      - do: Knock, and look pitiful
        stakes: You may win the clerk's sympathy. He will certainly remember your face.
        uses: innocent, lie
        marks: knocked
        effects: clock The watch +1
        success:
          text: >-
            {{ hero }} knocked, and was lost, cold and very possibly an orphan. Wick said that it
            was against all the rules, and moved a stool nearer the stove.
          effects: cast Linus Wick +1
        failure: >-
          {{ hero }} knocked, with a sad story. Wick heard it out and observed that the dead aunt
          had changed her name twice. He shut his visitor in the stationery cupboard to wait for
          morning. It did not latch.
      - do: Wait for the clerk's supper
        stakes: A long, dull watch, but whoever carries the pie will have the dog's vote.
        uses: watch, wait, patience
        success:
          text: >-
            {{ hero }} watched the door. At eleven a boy left a pie on the step, and Wick drew the
            bolts and went back for a plate. {{ hero }} slipped in and paid Arrears her toll in
            crust. It was love.
          marks: dog befriended
          effects: cast Arrears +2
        failure: >-
          {{ hero }} meant to slip in with the clerk's supper, but two gulls were fighting over a
          glove, and it was a very good fight. Supper came and went. That left the privy window.
        complication:
          text: In a dog that size, this involved a good deal of tail and furniture.
          leaves: A thumping tail
        major_benefit:
          text: The pie had come wrapped in a spare copy of the watch's rounds.
          leaves: Knows the watch's rounds
          covers: sneak, hide, escape, run, watch
    major_setback:
      text: >-
        Across the lane a shutter opened. Mrs Dunnock missed nothing, and had a son in the watch.
      leaves: Seen by Mrs Dunnock
      covers: escape, hide, disguise, crowd
      effects: clock The watch +2
    small_benefit:
      text: Rain came on, hard enough to cover any small noise that anyone might care to make.
      leaves: Rain on the slates
    complication:
      text: Under the desk, a snore stopped halfway.
      leaves: The dog is listening
    major_benefit:
      text: >-
        Arrears came over, smelled {{ hero }} from end to end, and changed sides.
      leaves: A friend in the dog
      covers: dog, guard, escape, fight
      marks: dog befriended
      effects: cast Arrears +2

  - prompt:
      text: >-
        Upstairs, the strongbox stood behind Wick's desk, and its key hung from his waistcoat. He
        was adding up the same column over and over, like a man pressing a bruise.
      also:
        - when: knocked, act 1 succeeded
          text: '"Forty tons," he said, more or less to {{ hero }}. "It doesn''t just *evaporate*."'
        - when: knocked, act 1 failed
          text: He had his back to the cupboard.
      ask: What on his desk shows that he once hoped for more than this?
    approaches:
      - do: Lift the key from his waistcoat
        stakes: Quick and clean, but Crake will blame the man who held the key.
        uses: pickpocket, reach
        marks: Wick robbed
        effects: cast Linus Wick -1
        success: >-
          Wick carried the seven, and {{ hero }} carried the key. The strongbox opened while he was
          checking his work.
        failure:
          text: >-
            {{ hero }} lifted the key, but it was on a chain, and the chain was on Wick. He
            squeaked, fainted, and had to be towed to the lock.
          effects: clock The watch +1
      - do: Tell him the truth
        stakes: Win him and you have a witness. Lose him and he talks to the watch.
        uses: persuade, authority, taken seriously
        success:
          text: >-
            {{ hero }} told him what Crake had done. "I *knew* it wasn't my adding," Wick whispered.
            He unlocked the box himself, then went and faced the wall so as not to have seen.
          marks: Wick on side
          effects: cast Linus Wick +2
        failure:
          text: >-
            {{ hero }} told him the truth, and Wick said that he had a mother to keep. He threw down
            the key, climbed into the stationery cupboard and began, audibly, to write a statement.
          effects: cast Linus Wick -1, clock The watch +1
      - do: Try the patent lock
        stakes: It leaves Wick out of it, but the thing is half clockwork.
        uses: lock, clockwork, machine
        specialised: lock picking
        success: >-
          The lock had six levers, a spring and a piece of pure spite. {{ hero }} picked it before
          Wick had carried the seven.
        failure:
          text: >-
            {{ hero }} picked the lock, which played a loud little march to celebrate. Wick dived
            under his desk and stayed there.
          effects: clock The watch +1
    major_setback:
      text: The lid was trapped. It coughed, and {{ hero }} was Customs purple to the elbows.
      leaves: Purple hands
      covers: lie, innocent, disguise, persuade, court
      marks: purple hands
      effects: clock The watch +1
    small_benefit:
      text: In the fuss the lamp went out, and the dark had always been on {{ hero }}'s side.
      leaves: The lamp is out
    complication:
      text: The ledger turned out to be bound in oak, with brass corners.
      leaves: It weighs a ton
    major_benefit:
      text: >-
        Inside the lid was a harbour pass, signed and sealed, with a blank where the name should go.
      leaves: Crake's own pass
      covers: bluff, lie, authority, guard, disguise

  - prompt:
      text: >-
        {{ hero }} had just got both arms round the ledger when the street door banged. Crake had
        come back for a last look at his money. The hat rose up the stairwell first, and went on
        rising for some time.
    approaches:
      - do: Ride the cargo hoist down
        stakes: He never sees you, if you can tell the brake from the other lever.
        uses: jump, swing, operate
        success: >-
          {{ hero }} stepped out on to the cargo hoist, kicked a lever, and sank to the quay like a
          bishop being lowered into a boat.
        failure: >-
          {{ hero }} jumped on to the cargo hoist and kicked the wrong lever. {{ They }} went down
          three storeys into the harbour, and the ledger stayed on the sill.
      - do: Run straight past him
        stakes: The surest way out, but he will give the watch a good description.
        uses: run, carry
        effects: clock The watch +2, cast Crake -1
        success: >-
          {{ hero }} ran straight at him, and Crake had to choose between catching the thief and
          holding on to his hat. He chose the hat, which was interesting.
        failure: >-
          {{ hero }} made a dash for it. Crake got one hand on the ledger; the other was holding his
          hat on. {{ hero }} could keep the book or keep going, and kept going.
      - do: Hide, and hear what he says
        stakes: You will learn a secret, if you can bear not to peep.
        uses: hide, eavesdrop, curiosity
        marks: knows about the hat
        success: >-
          {{ hero }} got behind the door. Crake stopped on the landing, felt inside his hat, and
          murmured, "Nine hundred crowns." He was still smiling when the ledger tiptoed down behind
          him.
        failure: >-
          {{ hero }} hid behind the door. Crake felt inside his hat, and murmured, "Nine hundred
          crowns." {{ hero }} leaned out to see, dropped the ledger on his foot, and left by the
          window.
    major_setback:
      text: Crake roared for the watch, and the watch, for once, was nearby.
      leaves: Hue and cry
      covers: hide, sneak, crowd, disguise, guard
      effects: clock The watch +2
    small_benefit:
      text: A slip of paper had come away in {{ their }} hand. It was tonight's tide table.
      leaves: Crake's tide table
    complication:
      text: It took an hour of back alleys to be sure that nobody was following.
      leaves: An hour behind
    major_benefit:
      text: For a bookmark, Crake had used a chart of the mudflats, with notes on the chapel there.
      leaves: Crake's chart
      covers: tide, navigate, wade, row, search, sneak
won:
  text: >-
    {{ hero }} read the ledger under an upturned boat. Crake had entered his crime in the proper
    column, and ruled it off in red. *To St Orrin, for safe keeping, forty tons.*
  effects: item The ledger
lost:
  text: >-
    Crake would sleep on the ledger tonight. But {{ hero }} had seen it fall open, and one line had
    stuck. *To St Orrin, for safe keeping, forty tons.*
next: low-water
