title: Sunnysands
goal: See what Purvis's cameras saw at three
acts:
  - prompt:
      text: >-
        Purvis's lofts stood at the top of his caravan park, with underfloor heating and a camera on
        every corner. One of them looked down the cinder path to the allotments. Between {{ hero }}
        and the lofts were a barrier, a hut and a very large nephew called Shaun.
      also:
        - when: not visiting-order won, not visiting-order lost
          text: >-
            It was the rain that mattered now. Len's cap had filled with it, so he had been down by
            twenty past three, whoever clocked the bird.
      effects: place Sunnysands
    approaches:
      - do: Ask to be shown a caravan
        stakes: You will be taken right past the lofts, and rung up for months.
        uses: bluff, pretend
        success: >-
          {{ hero }} asked to be shown a caravan. The nephew went to find the keys to a Riviera
          Deluxe, and the customer kept walking.
        failure:
          text: >-
            {{ hero }} asked to be shown a caravan. "You're the one who's been asking about Len,"
            said the nephew, and marched the customer up the hill to be looked at.
          effects: cast Royston Purvis -1
      - do: Come up from the beach
        stakes: No nephew, and no talk in the town. The cliff is mostly clay.
        uses: climb, endure
        success: >-
          {{ hero }} climbed up from the beach, came over the edge between two caravans, and was
          taken for a guest.
        failure: >-
          {{ hero }} went round by the beach, and reached the top at the third attempt, the same
          colour as the cliff.
      - do: Send in your name
        stakes: He may see you as an equal. The park will know by teatime.
        uses: official, manners
        effects: clock Talk +1
        success:
          text: "{{ hero }} sent in {{ their }} name, and Purvis sent down a golf buggy."
          effects: cast Royston Purvis +1
        failure: >-
          {{ hero }} sent in {{ their }} name. The answer took two hours, and was that {{ they }}
          could walk up.
    major_setback:
      text: >-
        The nephew got on his radio, and after that there was always somebody in a fleece nearby.
      leaves: Watched by the staff
      covers: sneak, search, steal, fight
    small_benefit:
      text: The bingo started, and the whole park went indoors.
      leaves: Everyone is at bingo
    complication:
      text: Up on the loft roof, a camera turned its head.
      leaves: On camera
    major_benefit:
      text: A cleaner on her break said that the password to everything was *Champion1*.
      leaves: The password
      covers: computer, sneak, search

  - prompt:
      text: >-
        Purvis was in the end loft, bent over an incubator. He dropped a towel on it. Yes, he had
        gone to Len's at noon on Saturday, and offered eight thousand for the hen. "Len stood there
        with corn in his beard and laughed at me. That's the last I saw of him."
      also:
        - when: read the diary
          text: That was the diary's *12, R.P., NO again*, at any rate.
      ask: What in this palace has been copied, exactly, from Len's shed?
    approaches:
      - do: Name what is under the towel
        when: missed the eggs
        stakes: You have seen the empty bowl. He will be in your hands, and hate it.
        uses: deduce, intimidate
        effects: cast Royston Purvis -1
        success:
          text: >-
            "Two eggs," said {{ hero }}, nodding at the towel. "Second Post's." Purvis sat down on a
            corn bin. He had pocketed them while Len was at the tap.
          marks: knows about the eggs
        failure: >-
          {{ hero }} said that those were Len's eggs under the towel. Purvis said that one egg was
          very like another.
      - do: Get a look under the towel
        when: not missed the eggs
        stakes: It is what he is afraid of. He will not like being seen.
        uses: notice, trick
        effects: cast Royston Purvis -1
        success:
          text: >-
            {{ hero }} lifted a corner of the towel. There were two eggs, pencilled *S.P.* in an old
            man's writing. Purvis had pocketed them while Len was at the tap.
          marks: knows about the eggs
        failure: >-
          {{ hero }} edged towards the towel. Purvis put his coffee down on it, and left his hand
          round the mug.
      - do: Ask what made Len so good
        stakes: It gives you no hold on him, but he has nobody else to say it to.
        uses: listen, befriend
        success:
          text: >-
            {{ hero }} asked what had made Len so good. "Good? Fifty years without a win. But they
            came home to him because they *wanted* to." Purvis blew his nose. "Mine come for the
            heating."
          effects: cast Royston Purvis +2
        failure: >-
          {{ hero }} asked what had made Len so good. "Luck," said Purvis, and brought out his cups,
          one at a time.
    major_setback:
      text: He took out his phone, and told his solicitor and then his wife what he was being asked.
      leaves: Purvis has taken advice
      covers: persuade, bargain, intimidate
      effects: clock Talk +1
    small_benefit:
      text: >-
        Twice he glanced at the laptop on the shelf. So that was where the cameras sent their
        pictures.
      leaves: You know which laptop
    complication:
      text: The light from the doorway went out. The nephew was standing in it.
      leaves: The nephew is close
    major_benefit:
      text: '"I didn''t sleep, Saturday," Purvis said. "I''ve nobody to beat now."'
      leaves: Purvis misses him
      covers: persuade, comfort, bargain

  - prompt: >-
      The cameras kept a week, and then recorded over it. Purvis said that the police had not asked
      and he was not offering; there were comings and goings of his own on there. He told his nephew
      to see the visitor out.
    approaches:
      - do: Trade your silence on the eggs
        when: knows about the eggs
        stakes: He keeps what he stole from a dead man.
        uses: bargain, persuade
        marks: sold the eggs
        success: >-
          {{ hero }} offered to forget about the eggs. Purvis looked at the towel, and opened his
          laptop.
        failure: >-
          {{ hero }} offered to forget about the eggs. "Tell who you like," said Purvis. "They hatch
          on Friday either way."
      - do: Ask him to do it for Len
        stakes: It costs nothing, if there is anything there to appeal to.
        uses: persuade, comfort
        success:
          text: >-
            "Do it for Len," said {{ hero }}. Purvis sent the nephew to look at a drain, and wound
            back to Saturday himself.
          effects: cast Royston Purvis +1
        failure: >-
          "Do it for Len," said {{ hero }}. Purvis said that Len would not have done it for him.
          They both knew that he would.
      - do: Double back for the laptop
        stakes: Ten minutes alone with it, and trouble if you are caught.
        uses: sneak
        success: >-
          {{ hero }} was seen out at the gate, came back in behind the laundry van, and found the
          laptop with the pictures on it.
        failure:
          text: >-
            {{ hero }} doubled back behind the laundry van, which drove off. This time they locked
            the gate.
          effects: clock Talk +1
      - do: Decline to be seen out
        stakes: A fight, blow by blow, and the talk of the town.
        uses: fight, strength
        fight: {foes: ["Big Shaun (bruiser, prowess 5, agile 3, nerve 5)"], distance: 1}
        effects: clock Talk +2, cast Royston Purvis -1
        success: >-
          The nephew had only ever had to loom before. Purvis, fearing for the birds, handed over
          the laptop.
        failure: "{{ hero }} left Sunnysands in the back of a golf buggy, like luggage."
    major_setback:
      text: Purvis reported it as harassment, and spelled the name for them.
      leaves: A complaint on file
      covers: police, official, law
    small_benefit:
      text: '"He never left the park after one, you know," the nephew said. It might even be true.'
      leaves: The nephew's word
    complication:
      text: It meant hours of grey pictures, and a headache to go with them.
      leaves: A splitting headache
    major_benefit:
      text: The picture was sharp enough to print.
      leaves: A still from the camera
      covers: police, deduce, intimidate, bluff
won:
  text: >-
    The cameras had Purvis on his own lawn from one until six, under a golf umbrella, looking south.
    But at 3.14 somebody came up the cinder path through the rain, in Len's brown coat, with the
    collar pulled up over the head. It reached almost to the ankles.
  marks: cleared Purvis
  effects: thread Find out who killed Len Kasprzak +1
lost: Whatever had come up the cinder path on Saturday would be recorded over by the weekend.
next: dene-view
