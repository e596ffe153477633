title: Three Knocks
pace: hard
roles: {ally: friend, rival: foe, spot: place}
why: Something has fallen in at {{ spot }}, on {{ ally }}.
goal: Get {{ ally }} out of the wreckage unharmed
acts:
  - prompt:
      - text: >-
          {{ hero }} felt it through {{ their }} feet before {{ they }} heard it. The old storeroom
          at {{ spot }} had dropped into whatever was under it, and {{ ally }} had gone in ten
          minutes before. A crowd stood round the edge, agreeing that somebody should do something.
          From below came three knocks.
        ask: What had {{ ally }} gone there to fetch for {{ hero }}?
      - text: >-
          They were calling names at {{ spot }}, where a gallery had come down, and making a mark
          for each one that answered. They called {{ ally }} twice. In the hush after the second
          time, a pipe that stuck out of the wreckage rang three times.
        ask: What was the last thing {{ hero }} said to {{ ally }}?
    approaches:
      - do: Turn the crowd into a chain
        stakes: Many hands, and a way back out. It takes time to start.
        uses: command, organise
        marks: the crowd helped
        success: >-
          {{ hero }} put a lump of rubble into the nearest pair of hands and pointed at the next. In
          a quarter of an hour there was a hole to climb down.
        failure: >-
          {{ hero }} tried to organise the crowd, and everyone had a better plan. They dug three
          holes, and {{ hero }} went down the only one that led anywhere.
      - do: Go in through the gap, now
        stakes: No time lost, and nobody behind you.
        uses: squeeze, crawl, courage
        task: {attribute: agile, difficulty: normal}
        success: >-
          {{ hero }} found a gap, breathed out, and went in on {{ their }} back with {{ their }}
          head turned sideways.
        failure: >-
          {{ hero }} went in by a gap and stuck at the hips, until something shifted and delivered
          {{ them }} to the bottom all at once.
    major_setback:
      text: The dust down there was as fine as flour, and {{ they }} took in a chestful.
      leaves: A cough that won't clear
      covers: hide, sneak, run, shout, endure
    small_benefit:
      text: A lamp had survived the fall, and was still alight.
      leaves: A light to work by
    complication:
      text: Somewhere in the dark, water had started running.
      leaves: Water coming in
    major_benefit:
      text: A builder shouted down after {{ them }} which beams to trust, and how to tell.
      leaves: An eye for what will hold
      covers: lift, climb, repair, break, examine
  - prompt:
      text: >-
        The knocking led to a hand with a stone in it, and the hand belonged to {{ rival }}, who was
        pinned by the coat and one leg. "Oh," said {{ rival }}. "You." Then, after some thought, "I
        know where {{ ally }} is. Me first."
      ask: What business could {{ rival }} have had down here with {{ ally }}?
    approaches:
      - do: Dig out your enemy first
        stakes: It won't be forgotten. Your friend must wait.
        uses: lift, dig
        marks: freed the rival
        effects: cast {{ rival }} +2
        success: >-
          {{ hero }} got the slab up an inch, which was enough. {{ rival }} lay getting
          {{ rival.their }} breath, and then pointed.
        failure: >-
          Shifting the slab took {{ hero }} four tries, and time that belonged to somebody else.
          {{ rival }} came free at last, and pointed.
      - do: Get the answer first
        stakes: Quicker. You will be threatening someone helpless.
        uses: threaten, bluff
        effects: cast {{ rival }} -1
        success: >-
          {{ hero }} began to crawl away, and had gone about a body's length when {{ rival }} called
          out the directions.
        failure: >-
          {{ hero }} demanded the answer first. {{ rival }} sent {{ them }} the wrong way on
          purpose, and gave the right one when {{ hero }} came back.
      - do: Hush, and listen for breathing
        stakes: You owe nobody anything, if your ears are good.
        uses: listen, concentrate
        success: >-
          {{ hero }} told {{ rival }} to hush. Under the creaking, off to the left, somebody was
          swearing in a small, steady voice.
        failure: >-
          {{ hero }} hushed {{ rival }} and listened, but everything down there sounded like
          breathing. {{ They }} found the place by trying all the others.
    major_setback:
      text: Then the wreckage settled, with {{ hero }}'s hand in it.
      leaves: Crushed fingers
      covers: lift, climb, grab, lock, fight
    small_benefit:
      text: On the way {{ hero }} put {{ their }} knee on a long iron bar, and took it along.
      leaves: A good lever
    complication:
      text: Overhead, some well-meaning person had begun to use a hammer.
      leaves: Help from above
    major_benefit:
      text: >-
        {{ ally }} heard who was coming, and called out that {{ ally.they }} had never doubted it.
      leaves: Trusted by {{ ally }}
      covers: reassure, persuade, rescue, courage, protect
  - prompt:
      text: >-
        {{ ally }} lay under a beam, quite calm, and had had time to work it out. The beam was
        holding up everything else. Whoever moved it would have about a count of five.
      also:
        - when: freed the rival
          text: "{{ rival }}, who could have been outside by now, had crawled along behind."
        - when: not freed the rival
          text: Back along the tunnel, diggers had reached {{ rival }}, and were being criticised.
        - when: the crowd helped
          text: A rope came wriggling down, with the whole chain on the other end.
      ask: What does {{ ally }} want {{ hero }} to promise, in case?
    approaches:
      - do: Take the weight on your back
        stakes: Your friend goes first, and you go last.
        uses: lift, endure
        success: >-
          {{ hero }} got under the beam and straightened {{ their }} legs. {{ ally }} slid out on
          two, and had {{ hero }} by the collar on four.
        failure: >-
          {{ hero }} got {{ their }} back under the beam and raised it, and could not keep it there.
          {{ ally }} was only halfway out.
      - do: Build a prop from the wreckage
        stakes: Nobody need be a hero, if you have judged it right.
        uses: build, improvise, calculate
        task: {attribute: intellect, profession: technician, difficulty: normal}
        success: >-
          {{ hero }} built a prop out of a door and two drawers, and it held until just after they
          had both finished with it.
        failure: >-
          {{ hero }} built a prop, and the prop was sound. The floor that it stood on gave way, and
          the beam came down another hand's breadth.
      - do: Trust your enemy with one end
        when: freed the rival
        stakes: Two can do it easily. One of them could let go.
        uses: persuade, command, trust
        success:
          text: >-
            {{ rival }} counted, {{ hero }} heaved, and {{ ally }} came out like a cork. Nobody let
            go.
          effects: cast {{ rival }} +1
        failure: >-
          {{ hero }} and {{ rival }} took an end each. {{ rival }}'s bad leg folded, and that end
          dropped. It was probably an accident.
    major_setback:
      text: The sound that {{ ally }} made would be coming back to {{ hero }} at night.
      leaves: Still hears that beam
      covers: concentrate, courage, crawl, rest, calm
    small_benefit:
      text: "{{ hero }} kept hold of {{ ally }}'s hand, and kept talking."
      leaves: Stayed with {{ ally }}
    complication:
      text: Everything in {{ hero }}'s pockets stayed behind, under several tons.
      leaves: Empty pockets
    major_benefit:
      text: When they came up into the light, the cheer could be heard a long way off.
      leaves: The rescue at {{ spot }}
      covers: persuade, command, ask, favour, crowd
won:
  text: >-
    {{ ally }} sat on the ground, grey with dust and entirely whole. One of the old supports had
    been dragged up too. It had been sawn half through.
  ask: Was it meant for {{ ally }}, or for {{ rival }}?
  effects: cast {{ ally }} +1
lost:
  text: >-
    It took the diggers until morning to get them both out. {{ ally }} would live, and would always
    need a stick.
  ask: What can {{ ally }} no longer do, and who says that it is {{ hero }}'s fault?
