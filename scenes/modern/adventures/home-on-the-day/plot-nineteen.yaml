title: Plot Nineteen
goal: Learn what happened when the hen came home
acts:
  - prompt:
      text: >-
        Mrs Quach, on the next plot, had found Len and had not turned him over. She had not come
        down until half past four that day, because of the rain: one cloudburst, from three until
        twenty past, and sun ever since. From her side of the fence she could see only the loft
        roof. Len's brown loft coat was missing, wallet and all. The police thought that the boy had
        taken it.


        She had a key to Len's gate, and kept her hand over it.
      ask: What have the other gardeners left at the gate, in place of flowers?
      effects: place Plot Nineteen, cast Mrs Quach
    approaches:
      - do: Ask how she has been sleeping
        stakes: She may tell you what the police never asked. It will hurt her to.
        uses: comfort, listen
        success:
          text: >-
            {{ hero }} asked how she had been sleeping. Badly: she kept hearing the whistling, just
            before five, on and on behind the fence. "Len never whistled," she said, unlocking the
            gate. "He had no teeth for it."
          effects: cast Mrs Quach +2
        failure: >-
          {{ hero }} asked how she had been sleeping. Very well, thank you, she said, and opened the
          gate to be rid of the subject.
      - do: Show the solicitor's letter
        stakes: It will open the gate. She will tell the whole site who came.
        uses: manners, persuade
        effects: clock Talk +1
        success:
          text: >-
            {{ hero }} showed her the solicitor's letter, and she read both sides. "Corey is a good
            boy," she said. "He carries my water." The key came out from under her hand.
          effects: cast Mrs Quach +1
        failure: >-
          {{ hero }} showed her the solicitor's letter. She rang the site chairman, who rang his
          brother. An hour later the gate was opened.
      - do: Come back over the fence
        stakes: Nobody need know, and you see the place from behind. It is built of old doors.
        uses: climb, sneak
        success: >-
          {{ hero }} went round by the railway and over a door marked *Gents*. The nettles behind
          the loft stood unbroken. Whoever came on Saturday had been let in at the gate.
        failure:
          text: >-
            {{ hero }} went round the back to climb the fence, which lay down flat under {{ them }}.
            Heads rose all over the allotments.
          effects: clock Talk +1
    major_setback:
      text: A man in the leeks took a photograph, and by noon it was on the town's Facebook page.
      leaves: A face on Facebook
      covers: lie, bluff, sneak, befriend
      effects: clock Talk +1
    small_benefit:
      text: By then the sun had come round, and was shining straight in at the loft door.
      leaves: Good light
    complication:
      text: Forty pigeons saw a stranger on the path, and all got up at once.
      leaves: Feathers everywhere
    major_benefit:
      text: Under the bench was a twist of Len's peanuts, which the police had not thought evidence.
      leaves: Len's peanuts
      covers: animal, coax, bird

  - prompt: >-
      Nine steps went up to the loft. Inside it was cleaner than most kitchens. There was a chair, a
      diary on a nail, and a row of nest bowls with a name chalked over each.
    approaches:
      - do: Go over the steps inch by inch
        stakes: It could show how he fell. You will be on your knees in public.
        uses: examine, search
        effects: clock Talk +1
        success:
          text: >-
            {{ hero }} went over the steps on hands and knees. A brass buckle was wedged under the
            seventh tread, with an inch of torn strap. It came off a pigeon clock. Len had been
            carrying his up, and somebody below had pulled.
          effects: item A torn strap
        failure: >-
          {{ hero }} went over the steps inch by inch, but they had been hosed down by somebody who
          meant it kindly.
      - do: Read the loft diary
        stakes: Fifty years of his private shorthand. He wrote down every caller.
        uses: read, deduce
        success:
          text: >-
            {{ hero }} took down the diary. Saturday had three lines. *Wind south, strong, she could
            do it. 12, R.P., NO again. 2, H., with the things.* After that he had been watching the
            sky.
          marks: read the diary
        failure: >-
          {{ hero }} read the diary, which was nearly all wind directions. Saturday's page had run
          in the damp.
      - do: Sit in his chair and watch
        stakes: It takes the afternoon. The birds will show you what has changed.
        uses: wait, patience, animal
        success:
          text: >-
            {{ hero }} sat in Len's chair. One by one the birds settled, all but a cock bird who
            kept looking into an empty bowl. It was chalked *Second Post, 2 eggs*.
          marks: missed the eggs
        failure: >-
          {{ hero }} sat in Len's chair to watch the birds. They lined up on the far perch and
          watched back.
    major_setback:
      text: The dust of the place got on to {{ their }} chest, and stayed there.
      leaves: Pigeon cough
      covers: sneak, wait, run, whistle
    small_benefit:
      text: On the way out {{ they }} kicked over the corn tin, and every head turned at the rattle.
      leaves: The corn tin
    complication:
      text: All this while, a cat had been arranging itself on the water butt.
      leaves: A cat on the water butt
    major_benefit:
      text: >-
        Pinned inside the door was a drawing of the hen, very careful, signed *COREY*. Len had
        covered it in cling film.
      leaves: Corey's drawing
      covers: comfort, befriend, persuade

  - prompt: >-
      A small blue hen had slipped out, and stood on the ridge of the roof. This was Second Post.
      She had flown five hundred and sixty miles to get to this shed, and she would not come down
      the last six feet. Next door, Mrs Quach had stopped hoeing and was staring at her.
    approaches:
      - do: Try to call her down
        stakes: You will learn what it takes, if you can keep it up.
        uses: patience
        success: >-
          Calling the hen down took a quarter of an hour, and all the noises {{ hero }} could make.
          "Yes," said Mrs Quach slowly. "It was like that."
        failure: >-
          {{ hero }} clucked and whistled. The hen put her head under her wing. Mrs Quach went back
          to her hoe.
      - do: Ask Mrs Quach what is wrong
        stakes: She has been trying not to think of it, and may resent being made to.
        uses: question
        success: >-
          {{ hero }} asked what the matter was. "She stood just there on Saturday," said Mrs Quach.
          "I thought nothing of it."
        failure:
          text: >-
            {{ hero }} asked what the matter was. "I have made my statement," said Mrs Quach, and
            went into her polytunnel.
          effects: cast Mrs Quach -1
      - do: Go up and fetch her
        stakes: Mrs Quach would be grateful. The roof is felt and hope.
        uses: climb, balance
        task: {attribute: agile, difficulty: 10}
        success:
          text: >-
            {{ hero }} climbed up and fetched the hen, who weighed about as much as a letter. Mrs
            Quach held the ladder, and began to talk while {{ hero }} was still on it.
          effects: cast Mrs Quach +1
        failure: >-
          {{ hero }} got one knee on the roof, and the hen left for the chapel. Mrs Quach said it
          was time that everybody went.
    major_setback:
      text: At the gate a constable was waiting to take {{ hero }}'s name, and to spell it aloud.
      leaves: Known to the police
      covers: police, official, law
      effects: clock Talk +1
    small_benefit:
      text: An old man on the path had seen {{ them }} trying, and said to mention Alf at the club.
      leaves: Alf sent you
    complication:
      text: "{{ hero }} left with a good deal of the loft on {{ their }} clothes."
      leaves: Smelling of pigeon
    major_benefit:
      text: >-
        Better still, the old lady had timed it. She had been boiling an egg on her camping stove.
      leaves: Mrs Quach's timings
      covers: deduce, question, persuade
won:
  text: >-
    On Saturday the hen had stood on that roof for eleven minutes, with the race ticking away. She
    had never done so before. She always dropped straight on to the shoulder of the brown coat.
  marks: eleven minutes
lost: Whatever the hen had seen on Saturday, she was keeping it to herself.
next: the-homing-society
