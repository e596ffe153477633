title: The Evening Service
goal: Mend the drive for its last jump
acts:
  - prompt:
      text: >-
        The ferry had been built to carry people for four hours. Now bean rows filled her car deck,
        and from every rail and strut grew dishes, thousands of them, beaten out of tea trays and
        all facing one faint star.


        "You'll have to find your own way in," said Captain Brandvold on the radio. "We can't turn;
        it's the last day of the year, and everyone is listening. I'm sending a girl to meet you.
        Her name is Fair Later."
      ask: What is playing on Oriel's radio as {{ hero }} comes alongside?
      effects: place The Evening Service, cast Captain Brandvold, cast Fair Later
    approaches:
      - do: Thread the boat through the dishes
        stakes: They will think well of you, unless you cast a shadow on the signal.
        uses: pilot, dock
        success:
          text: >-
            {{ hero }} slid the boat between the dishes with the engine off, and not one listener
            lost a word.
          effects: cast Captain Brandvold +1
        failure:
          text: >-
            {{ hero }} threaded the boat between the dishes, and a wingtip brushed one. All through
            the ship, four seconds of a school concert went missing, and the lock opened on silence.
          effects: cast Captain Brandvold -1
      - do: Moor astern and walk the hull
        stakes: A long way in a suit, but you see the drive from outside.
        uses: spacewalk, examine
        success:
          text: >-
            {{ hero }} moored astern and walked the hull. The drive housing had been patched with
            road signs. {{ They }} found the one seam that mattered, chalked it, and knocked at the
            lock.
          marks: chalked the seam
        failure: >-
          {{ hero }} moored astern and set off along the hull, but the dishes all looked alike from
          behind. {{ They }} {{ was }} fetched in at last by a child with a rope.
      - do: Order the captain to turn
        stakes: It shows who holds the key. The old ship will feel it.
        uses: official, command
        effects: clock Cracks in the drive +1
        success: >-
          {{ hero }} made it an order, and the ferry groaned round. For the first time in a year,
          her windows had other stars in them, and a young face at every one.
        failure:
          text: >-
            {{ hero }} ordered the captain to turn. She turned exactly as far as the regulations
            required, and not a degree more.
          effects: cast Captain Brandvold -1
    major_setback:
      text: Before {{ hero }} was out of the lock, the word *bailiff* had gone round the ship.
      leaves: Taken for a bailiff
      covers: befriend, comfort, crowd, inspire
    small_benefit:
      text: >-
        The young ones had never seen a stranger, and followed at a distance, eager to be of use.
      leaves: A train of children
    complication:
      text: The air inside had been breathed a great many times.
      leaves: Thick air
    major_benefit:
      text: >-
        Just inside, the chief engineer had left out her notebooks, all twenty-six, with a bow on.
      leaves: The engineer's notebooks
      covers: repair, engine, calculate

  - prompt: >-
      Fair Later led the way aft. In the saloon, hundreds of grey-haired people were following a
      football match, their lips moving with the commentary. They had begun to smile a little before
      the goal. "We're all named out of the forecast," the girl said. "My brother's Moderate. Is it
      true that on Candlemas nobody knows what's going to happen?"
    approaches:
      - do: Tell her about rain
        stakes: She will be your friend, and she will hold you to it.
        uses: befriend, inspire
        marks: promised rain
        success:
          text: >-
            {{ hero }} told her about rain. She knew thirty words for it, and had not known that it
            had a smell. She asked for that part again.
          effects: cast Fair Later +2
        failure: >-
          {{ hero }} tried to describe rain. "So it's a leak," said Fair Later. "I still want to see
          it."
      - do: Ask what happens tomorrow
        stakes: It is not asked here. She may know something, and others will hear.
        uses: question, honest
        success:
          text: >-
            {{ hero }} asked what happened tomorrow. "There's no such thing. We jump at ten, and
            it's New Year." Fair Later lowered her voice. "The flare gets here at midnight. Nobody's
            ever stayed to look. *I* would."
          effects: cast Fair Later +1
        failure:
          text: >-
            {{ hero }} asked what happened tomorrow. A row of heads turned, and somebody put the
            volume up.
          effects: cast Captain Brandvold -1
      - do: Stop and hear the match out
        stakes: It loses an hour of the drive's life. The old people will notice.
        uses: wait, listen
        effects: clock Cracks in the drive +1
        success:
          text: >-
            {{ hero }} stopped to listen, the only one aboard who did not know the score, and gasped
            at the penalty. The whole saloon had turned round to watch it happen to somebody.
          marks: gasped at the penalty
        failure: >-
          {{ hero }} stopped to hear the match out. A kind old man leaned over and said that it
          finished two-one.
    major_setback:
      text: >-
        A woman took {{ hero }}'s sleeve to explain that her son was in that crowd, in the east
        stand.
      leaves: The east stand
      covers: concentrate, stay calm, command
    small_benefit:
      text: To make up time, the girl cut aft through the duty-free shop.
      leaves: A short cut
    complication:
      text: Underfoot, the drive had begun warming itself for the night.
      leaves: The drive is hot
    major_benefit:
      text: The girl had been oiling the drive since she was six, and now rolled up her sleeves.
      leaves: A second pair of hands
      covers: repair, squeeze, improvise, engine

  - prompt:
      text: >-
        The heart of the drive was a ring of black glass, taller than a house. When {{ hero }} put a
        lamp to it, the light ran round inside and showed twenty-six cracks, one within another,
        like the years in a tree. The newest was still growing.
      also:
        - when: chalked the seam
          text: It was making straight for the seam that {{ they }} had chalked.
    approaches:
      - do: Clamp the seam you chalked
        when: chalked the seam
        stakes: You know where it is going, and can be there first.
        uses: repair, engine
        task: {attribute: intellect, difficulty: easy}
        success: >-
          {{ hero }} put a clamp across the seam. The crack arrived at it, and went no further.
        failure: "{{ hero }} put a clamp across the seam. The crack arrived at it, and went round."
      - do: Drill the tip of the crack
        when: not chalked the seam
        stakes: The proper cure, with a hair's breadth to spare.
        uses: repair, engine
        task: {attribute: intellect, profession: engineer, difficulty: normal}
        success: >-
          {{ hero }} drilled a hole just ahead of it. The crack ran in, looked about, and stopped.
        failure: >-
          {{ hero }} tried to drill out its tip, and the bit skated. With a sound like a spoon on a
          glass, one crack became two.
      - do: Crawl inside and shim it
        stakes: It needs no training. The ring is live, and you will carry the marks.
        uses: squeeze, improvise
        effects: condition Ring-burnt hands
        success: >-
          {{ hero }} crawled into the ring with a wedge. In there it was about four seconds ago.
          {{ They }} watched {{ their }} own hands drive it home, and then did so.
        failure: >-
          {{ hero }} crawled into the ring with a wedge. In there it was about four seconds ago.
          {{ They }} saw the wedge drop, and could do nothing but go on and drop it.
      - do: Strap it with cargo chain
        stakes: It takes forty people, and they will miss part of their last day.
        uses: endure
        effects: cast Captain Brandvold -1
        success: >-
          {{ hero }} put a cargo chain round the ring, and forty passengers on the chain. They
          hauled in time to a jingle for floor polish, and the crack closed to a thread.
        failure: >-
          {{ hero }} had forty passengers hauling a chain tight round the ring when the serial came
          on, and half of them let go to listen.
    major_setback:
      text: The ring flashed. For hours afterwards {{ hero }} saw it on everything.
      leaves: Flash-blind
      covers: notice, pilot, aim, examine
    small_benefit:
      text: >-
        The ring gave a groan that reached every deck. Nobody could now say that the drive was
        sound.
      leaves: Everyone heard it
    complication:
      text: It took until nearly nine, and there was no time to wash.
      leaves: Black to the elbows
    major_benefit:
      text: By the end {{ hero }} knew the ring's voice, and could have told its mood from any deck.
      leaves: An ear for the ring
      covers: engine, repair, calculate, pilot
won: The drive would jump once more, as far as anyone liked. After that it would be sand.
lost:
  text: The drive would jump once more, if it was lucky. After that it would be sand.
  effects: clock Cracks in the drive +1
next: the-forecast
