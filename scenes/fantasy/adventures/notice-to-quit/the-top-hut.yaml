title: The Top Hut
goal: Send Abel home
acts:
  - prompt:
      text: >-
        The only smoke on the mountain came from a shepherd's hut, a hundred yards short of Winter's
        gate. On the door, in the neat capitals of a parish officer, someone had chalked DELAYED.


        "There's nobody here," called Abel Thrupp.
      effects: place The Top Hut, cast Abel Thrupp, thread Find Abel Thrupp close
    approaches:
      - do: Put your shoulder to the door
        stakes: It saves time. It is the only door he has.
        uses: force, strength
        effects: cast Abel Thrupp -1
        success: >-
          {{ hero }} put a shoulder to the door, and went in with it. Abel said that it had not been
          locked, only meant.
        failure: >-
          {{ hero }} charged the door, and bounced. After the third time Abel opened it, because he
          could not bear the noise.
      - do: Sit down outside and wait
        stakes: He is too decent to let you freeze. The village is waiting too.
        uses: wait, cold, trust
        effects: clock Cold hearths +1
        success:
          text: >-
            {{ hero }} sat down in the snow. Abel stood it for an hour. "You'll catch your death,"
            he said, and held the door.
          effects: cast Abel Thrupp +1
        failure: >-
          {{ hero }} sat down outside to shame him. Abel dozed off, and only found his caller when
          he came out to fill the kettle.
      - do: Announce parish business
        stakes: He has never refused an official caller. It will carry to her windows.
        uses: official, shout
        effects: clock Winter's temper +1
        success: >-
          "Parish business!" called {{ hero }}. Thirty-one years of habit drew the bolt before Abel
          could stop them.
        failure: >-
          {{ hero }} announced parish business, and Abel pointed out, through the door, two errors
          in the form of words. He had to open it to go over the third.
    major_setback:
      text: On the way in {{ hero }} trod on his pipe. It had been a present.
      leaves: Broke Abel's pipe
      covers: comfort, heal, trust, persuade
    small_benefit:
      text: It is hard to stay on your dignity with someone so cold. He gave {{ hero }} the stool.
      leaves: Abel feels responsible
    complication:
      text: He went and stood in the far corner, with his arms folded and his speech ready.
      leaves: Abel is braced for it
    major_benefit:
      text: He had not seen a face for two months, and could not stop looking at this one.
      leaves: Abel has missed people
      covers: listen, comfort, persuade, honest, promise

  - prompt:
      text: >-
        He had been living on a shepherd's oats, and his feet were tied up in sacking. The old
        notice was stuffed in a crack, to stop a draught.


        "The doctor said my Hesper wouldn't see the spring," he said. "Well, then."
      also:
        - when: the-beekeeper won
          text: He believed that it was a secret.
      ask: Whom would {{ hero }} have stopped the year for?
      effects: cast Hesper Thrupp
    approaches:
      - do: See to his feet
        stakes: Whatever he decides, he cannot walk home on those.
        uses: heal, medicine
        task: {attribute: intellect, profession: medic, difficulty: normal}
        success:
          text: >-
            {{ hero }} saw to the feet. It took warm water, goose grease and language. He would keep
            eight toes, and could use them.
          marks: mended his feet
          effects: cast Abel Thrupp +1
        failure: >-
          {{ hero }} unwrapped one foot, looked, and wrapped it up again. Abel said that he had
          thought as much.
      - do: Ask how they met
        stakes: He will trust you. You may find it harder to go on up.
        uses: listen, patience, comfort
        success:
          text: >-
            {{ hero }} asked how they had met. Abel had come to serve a nuisance order on her bees.
            He had gone back fourteen times, he said, about the wording.
          marks: heard their story
          effects: cast Abel Thrupp +2
        failure: >-
          {{ hero }} asked how they had met. Abel got as far as what she had been wearing, and then
          had to go and see to the wall.
      - do: Tell him what it is costing
        stakes: He needs to hear it, and he will not thank you.
        uses: honest, nerve, neighbours
        effects: cast Abel Thrupp -1
        success:
          text: >-
            {{ hero }} named the houses of the village, one by one, and said who was coughing in
            each. Abel had thought of it only as weather.
          marks: told him the cost
        failure: >-
          {{ hero }} told him what it was costing the village. "Would you swap yours for them?" said
          Abel. The answer took too long.
    major_setback:
      text: >-
        "You've brought another notice," he said, and after that would speak only to the kettle.
      leaves: Abel has shut his ears
      covers: persuade, honest, comfort, promise, command
      effects: cast Abel Thrupp -1
    small_benefit:
      text: After a while he asked, not looking round, whether her lamp was still in the window.
      leaves: He is homesick
    complication:
      text: It had shaken him, and he was a man who dug in when shaken.
      leaves: Abel digs in
    major_benefit:
      text: He talked a little about the tenant, too. She could not resist being asked her opinion.
      leaves: Abel's advice
      covers: flatter, manners, trick, tact

  - prompt: >-
      Abel knew that he could not stop {{ hero }} going on. He only wanted it understood that he was
      staying here. As long as he did not go down, it had not happened.
    approaches:
      - do: Give him Hesper's message
        when: the-beekeeper won
        stakes: Word for word. It will tell him that she has known all along.
        uses: honest, listen
        marks: gave the message
        effects: thread Hesper's message close
        success: >-
          {{ hero }} gave him Hesper's message, word for word. "She *heard*?" said Abel. And then,
          "Sick of it. Yes, she would be." He began looking for his boots.
        failure: >-
          {{ hero }} gave him Hesper's message. "That's her all over," said Abel, "being brave." It
          had only made her more worth keeping.
      - do: Say that he is missing it
        when: not the-beekeeper won
        stakes: The cruellest true thing you can think of.
        uses: honest, courage, tact
        success:
          text: >-
            "You've won her two months," said {{ hero }}, "and she has spent them on her own." Abel
            opened his mouth. Then he began looking for his boots.
          also:
            - when: found the rags
              text: He had known it, of course. That was what the rags had been for.
        failure: >-
          {{ hero }} said that these were her last days, and he was missing them. "Do you think I
          haven't counted?" said Abel, and pointed to the wall where he had.
      - do: Promise she will see the blossom
        stakes: You cannot know that. He will hold you to it.
        uses: promise, lie, medicine
        marks: promised Abel
        success:
          text: >-
            {{ hero }} said that doctors were often out by a fortnight, and that a fortnight was a
            lot of blossom. Abel wanted so much to believe it that he stood up.
          also:
            - when: heard their story
              text: He said that she had always liked to dispute the wording.
        failure: >-
          {{ hero }} promised that she would see the blossom. Abel had handled a great many
          undertakings, and knew an unsigned one.
      - do: Order him down, as an officer
        stakes: He may obey. He will never forgive you.
        uses: command, official, tact
        effects: cast Abel Thrupp -2
        success:
          text: >-
            {{ hero }} relieved him of his duties, in the proper form. Without them he was only a
            man who wanted to go home.
          also:
            - when: told him the cost
              text: He asked again who was coughing, so as to know where to apologise.
        failure: >-
          {{ hero }} ordered him down the mountain. Abel unpinned his badge, laid it on the floor,
          and said that he was now a member of the public.
    major_setback:
      text: >-
        As {{ hero }} left, he leaned out and bellowed up the hill that the bailiffs were coming.
      leaves: Abel raised the alarm
      covers: sneak, lie, trick, manners
      effects: clock Winter's temper +1
    small_benefit:
      text: He could not help straightening {{ hero }}'s collar, though. There were standards.
      leaves: Looking the part
    complication:
      text: It had taken more out of {{ hero }} than the mountain had.
      leaves: A lump in the throat
    major_benefit:
      text: >-
        Abel handed over his staff of office, worn thin at the grip. "The tenant knows this," he
        said.
      leaves: Abel's staff
      covers: official, authority, command, manners
      effects: cast Abel Thrupp +1
won:
  text: '"Give me a start," said Abel. "I should like to be there first."'
  also:
    - when: mended his feet
      text: He went down the mountain on his own two feet, and very nearly at a run.
    - when: not mended his feet
      text: He went down the mountain sitting on the shepherd's shovel.
    - when: Jory on side
      text: Far below, a large figure left the bridge and started up to meet him.
lost: >-
  The hut was quiet behind {{ hero }}. It was a hundred yards to the gate, and felt like the longer
  half.
next: not-at-home
