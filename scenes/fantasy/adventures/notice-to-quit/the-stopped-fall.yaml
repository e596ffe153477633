title: The Stopped Fall
goal: Reach the top before dark
acts:
  - prompt:
      text: >-
        At dawn {{ hero }} took the short way up. The river had frozen in the act of falling, two
        hundred feet of it, with a salmon halfway up still looking determined. There was one ledge,
        a little above the salmon.
      ask: What else has the ice caught on its way down?
      effects: place The Stopped Fall
    approaches:
      - do: Climb the face
        stakes: Plain skill, and it disturbs nobody.
        uses: climb, heights
        task: {attribute: agile, difficulty: easy}
        success: "{{ hero }} went up from ripple to ripple, and used the salmon as a step."
        failure:
          text: >-
            {{ hero }} climbed the first thirty feet four times, three of them in both directions.
            It was afternoon before {{ they }} lay on the ledge.
          effects: clock Cold hearths +1
      - do: Hack out a staircase
        stakes: Safer, but this is her best piece of work.
        uses: strength, dig, melt
        marks: spoiled the fall
        effects: clock Winter's temper +1
        success: >-
          {{ hero }} cut a hundred and twelve steps in it, and a handrail. It was hideous, and it
          went to the ledge.
        failure: >-
          {{ hero }} began cutting steps, and a third of the waterfall came off in one piece.
          {{ They }} climbed up the wreckage.
      - do: Go up behind it
        stakes: Dark and tight, but people used to leave her offerings in there.
        uses: crawl, courage, lore
        success:
          text: >-
            {{ hero }} wormed up behind the ice, by a cleft painted with little figures waving
            goodbye to a tall one, year upon year. Near the top a different hand had drawn them
            waving hello. It was drawn in frost.
          marks: knows she could stay
        failure: >-
          {{ hero }} tried the cleft behind the ice, saw nothing but {{ their }} own elbow for two
          hours, and came out on the ledge backwards.
    major_setback:
      text: Somewhere below, {{ their }} bread and cheese was still bouncing.
      leaves: An empty stomach
      covers: endure, cold, strength, march, fight
    small_benefit:
      text: At least the effort had got some blood into {{ their }} fingers.
      leaves: Warm hands
    complication:
      text: Then {{ they }} looked down.
      leaves: The shakes
    major_benefit:
      text: From here the whole mountain lay open, with every path on it as plain as a seam.
      leaves: The lie of the land
      covers: navigate, run, shelter, sneak, climb

  - prompt: >-
      On the ledge lay a swallow. It had come four thousand miles, on the right day, and found
      nobody in. One eye was still open. Above, the rest of the climb was easy, and the sun was
      already low.
    approaches:
      - do: Warm it inside your shirt
        stakes: It may live. You will be giving it heat that you need.
        uses: cold, bird
        success:
          text: >-
            {{ hero }} put it inside {{ their }} shirt. For a long time it was like carrying a cold
            leaf. Then it bit {{ them }}.
          marks: saved the swallow
          effects: item A swallow
        failure: >-
          {{ hero }} held it inside {{ their }} shirt until there was no doubt, and a little longer.
          It went under a stone, facing south.
      - do: Give it some of the honey
        when: has A jar of last summer
        stakes: Nothing would do it more good. It will take the whole jar to thaw a drop.
        uses: heal, herbs, bird
        marks: saved the swallow
        effects: item A jar of last summer remove, item A swallow
        success: >-
          {{ hero }} thawed it a drop of Hesper's honey: clover, lime and August. The swallow
          sneezed, and climbed into {{ their }} sleeve.
        failure: >-
          {{ hero }} tried it with Hesper's honey. The jar went over the edge, and most of the honey
          over the bird. It lived, stuck to the inside of {{ their }} sleeve.
      - do: Leave it, and keep the daylight
        stakes: There are two hundred people below, and they are cold too.
        uses: willpower, march
        marks: left the swallow
        success:
          text: >-
            {{ hero }} left it there. It was the right decision, and {{ they }} made excellent time
            going over the reasons.
          also:
            - {when: not Cold hearths full, effects: clock Cold hearths -1}
        failure: "{{ hero }} left it, came back, found that it no longer mattered, and went on."
    major_setback:
      text: The wind got under {{ their }} coat just then, and made itself at home.
      leaves: Chilled to the bone
      covers: cold, endure, fight, run, shelter
    small_benefit:
      text: It left {{ hero }} angry, which is a kind of warmth.
      leaves: Good and angry
    complication:
      text: "{{ Their }} mind was still on the bird, and not on the tracks in the snow."
      leaves: Off your guard
    major_benefit:
      text: Far to the south hung a smudge like smoke. It was all the other swallows, waiting.
      leaves: Spring is waiting
      covers: courage, persuade, willpower, promise, nerve

  - prompt: >-
      At the lip of the fall sat a white wolf, wearing a collar. It had the look of an animal that
      has been told to let nobody by, and has not been told anything about meals.
    approaches:
      - do: Draw, and go at it
        stakes: Blow by blow, with real wounds. And it is somebody's pet.
        uses: fight
        fight: {foes: ["white wolf (wolf, prowess 5, nerve 4)"], distance: 2}
        marks: fought the wolf
        effects: clock Winter's temper +1
        success: It was short and ugly, and afterwards the path was clear. The collar said *Flurry*.
        failure: >-
          The wolf did not even finish the job. It nosed {{ hero }} down a gully, like a bone for
          later.
      - do: Throw it the parish ham
        when: has The parish ham
        stakes: No blood, and no more ham.
        uses: strength, wolf
        effects: item The parish ham remove
        success: >-
          {{ hero }} threw the parish ham. Duty and ham struggled in the wolf's face, though not for
          long.
        failure: >-
          The wolf caught the parish ham in mid-air, put a paw on it, and went on looking at
          {{ hero }}, who had nothing else to throw and backed politely into a gully.
      - do: Tell it to sit
        when: not has The parish ham
        stakes: Anything with a collar has heard the word before.
        uses: shout, wolf, patience
        success:
          text: >-
            "Sit," said {{ hero }}. It was sitting already, and this seemed to strike it as proof of
            {{ their }} authority. It offered a paw.
          marks: wolf befriended
        failure: >-
          "Sit," said {{ hero }}. It stood up. {{ They }} left by way of a gully, head first.
      - do: Creep round downwind
        stakes: She need never hear of it. The only cover is a lip of snow over a gully.
        uses: sneak, balance
        success: >-
          {{ hero }} crept round downwind, while the wolf kept a keen watch on the place where
          {{ they }} had been.
        failure: >-
          {{ hero }} crept round by a ledge of snow over a gully. It held for six steps. It was a
          seven-step ledge.
    major_setback:
      text: "{{ Their }} shoulder met a rock on the way to the bottom."
      leaves: Wrenched shoulder
      covers: dig, force, lift, climb, strength
    small_benefit:
      text: It was out of the wind down there, and full of dead bracken.
      leaves: Dry bracken
    complication:
      text: All over the mountain, other wolves began asking each other questions.
      leaves: Howling all round
    major_benefit:
      text: >-
        Beside the path lay a brass tag. *If found, return to High Lodging. Ring twice, and wipe
        your feet.*
      leaves: Knows the house rules
      covers: manners, flatter, official, tact
won: Above the fall the trees gave up. One thread of smoke was rising, very near the top.
lost: By the time {{ hero }} knew which way was up, the stars were out.
next:
  - {when: the-stopped-fall lost, scene: the-snow-hole}
  - {scene: the-top-hut}
