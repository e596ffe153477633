title: The Forecast
goal: Persuade the purser to let the year end
acts:
  - prompt:
      text: >-
        The yearly jump was set on a timer, and the timer belonged to Osip Sool, the purser. If it
        ran tonight it would spend the drive on one more light-year of nowhere. He received
        {{ hero }} in the ticket office at ten to ten, and held up a finger.


        "*Saltings, Long Sound,*" said a woman's voice, unhurried. "*South-west three. Drizzle,
        moderate, fair later. And that is the forecast. Good night.*"


        "My wife, Marit," he said. "If we jump, she wishes me a happy New Year. If we stay, she has
        two hours to live. You are asking me to be the one who stops it."
      ask: What has he laid out on the counter, as he does on this night every year?
      effects: cast Osip Sool
    approaches:
      - do: Ask why he was on the ferry
        stakes: Nobody has ever asked. It may be the thing he cannot forgive you.
        uses: comfort, question
        success:
          text: >-
            {{ hero }} asked why he had been on the ferry that night. "I was leaving her," he said.
            "I'd put a note on the table. She would have found it at half past ten." He had never
            let it get to half past ten.
          marks: knows about the note
          effects: cast Osip Sool +2
        failure:
          text: >-
            {{ hero }} asked why he had been on the ferry that night. "Business," said Osip Sool,
            and pulled down the blind.
          effects: cast Osip Sool -2
      - do: Show him the figures
        stakes: He is a purser, and will follow them. He will not thank you.
        uses: calculate
        effects: cast Osip Sool -1
        success: >-
          {{ hero }} showed him the figures: nine hundred people, no drive, and gardens good for ten
          years. He checked them twice, and found only that they were generous about the gardens.
        failure: >-
          {{ hero }} showed him the figures: with no drive, the ship would last ten years. "That is
          ten more than she has," he said, and handed the page back.
      - do: Let Fair Later ask him
        stakes: He taught her to read. If he refuses, it is her that he refuses.
        uses: children
        success:
          text: >-
            {{ hero }} left it to Fair Later. "I've had nineteen of the same birthday," she said.
            "Please, Mr Sool. I'd like to see how I come out."
          effects: cast Fair Later +1
        failure:
          text: >-
            {{ hero }} left it to Fair Later, who got it all out in the wrong order, and he told her
            gently to go to bed.
          effects: cast Fair Later -1
    major_setback:
      text: He had pressed something under the counter. Far aft, a bulkhead closed.
      leaves: The bulkheads are shut
      covers: run, squeeze, rewire
    small_benefit:
      text: His glance had gone to a hatch in the floor, so that was the way to the timer.
      leaves: The hatch in the floor
    complication:
      text: He asked only that someone else should tell the passengers.
      leaves: Bearer of the news
    major_benefit:
      text: He wrote out a ticket, single, and gave it to {{ hero }}. Everyone aboard would know it.
      leaves: A ticket from the purser
      covers: crowd, inspire, comfort, testify
won: >-
  Osip Sool reached under the counter and stopped the timer. Ten o'clock came, and then, for the
  first time, a minute past.
lost: The deck began to hum. He had only ever needed to keep {{ hero }} talking.
next:
  - {when: the-forecast won, scene: after-ten}
  - {scene: six-minutes}
