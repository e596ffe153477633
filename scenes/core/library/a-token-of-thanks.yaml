title: A Token of Thanks
pace: quiet
roles: {giver: stranger, ally: friend, edge: benefit}
about: {giver: the head of a grateful family}
why: What went right {{ edge.where }} has earned you a present.
goal: Do right by {{ giver }}'s gift
acts:
  - prompt:
      - text: >-
          As far as {{ hero }} knew, only one thing had come of what happened {{ edge.where }}:
          *{{ edge }}*. But that day's work had also, by some chain of events, saved everything that
          {{ giver }} had, and here was {{ giver }} with a present. It was a goose. It was clearly
          the best thing that the family owned, and {{ ally }} had had to leave the room.
        ask: How did {{ hero }} help {{ giver }} without knowing it?
      - text: >-
          {{ giver }} had walked for two days to find {{ hero }}, who had supposed that only one
          thing came of what happened {{ edge.where }}: *{{ edge }}*. It had also, it seemed, been
          the saving of a family. {{ giver }} unwrapped a dead son's best coat, and held it up by
          the shoulders. {{ ally }} became interested in the floor.
        ask: What does {{ giver }} think that {{ hero }} did, and how far is that from the truth?
      - text: >-
          A stranger called {{ giver }} had been waiting since dawn, {{ ally }} said, and would not
          sit. It was about what had happened {{ edge.where }} (*{{ edge }}*), and the good that it
          had done to people whom {{ hero }} had never met. They had taken up a collection. It was
          in a sock, and it was obviously all they had.
        ask: What will they go without, if {{ hero }} takes it?
    approaches:
      - do: Accept it, and be worthy
        stakes: It is what they want. You will have it on your conscience.
        uses: manners, speak
        success:
          text: >-
            {{ hero }} took it in both hands and said thank you, and added nothing. {{ giver }}
            seemed to grow an inch.
          effects: cast {{ giver }} +2
        failure: >-
          {{ hero }} took it, saying that it was too much, really, and that it had been nothing.
          "Nothing," said {{ giver }}. "I see."
      - do: Ask them to keep it safe for you
        stakes: They lose nothing, unless they see through it.
        uses: tact, lie
        success:
          text: >-
            {{ hero }} explained that {{ their }} life was unsettled, and that it needed a keeper
            who could be trusted. {{ giver }} accepted the post gravely.
          effects: cast {{ giver }} +1
        failure:
          text: >-
            {{ hero }} asked {{ giver }} to keep it safe for the present. "We're poor," said
            {{ giver }}. "We're not stupid."
          effects: cast {{ giver }} -1
      - do: Tell them who really deserves it
        stakes: It is honest, and your friend will squirm.
        uses: admit, persuade
        success:
          text: >-
            {{ hero }} said who had kept {{ them }} going all that while, and pointed. {{ ally }}
            was presented with it on the spot, and could not speak.
          effects: cast {{ ally }} +1
        failure: >-
          {{ hero }} said that it should go to {{ ally }}, who said that it should go to {{ hero }}.
          {{ giver }} watched it being passed to and fro.
    major_setback:
      text: The story that went home with {{ giver }} was of someone who had got too grand.
      leaves: Thought proud
      covers: befriend, ask, crowd, favour, persuade
    small_benefit:
      text: Still, {{ hero }} had not known that any of it had done anybody good.
      leaves: It did some good
    complication:
      text: "{{ giver }} then brought out a list of other things that needed putting right."
      leaves: Expected to work wonders
    major_benefit:
      text: "{{ giver }} had forty cousins, in all sorts of places, and every one would be told."
      leaves: "{{ giver }}'s forty cousins"
      covers: contacts, ask around, favour, hide, smuggle
won:
  - text: >-
      {{ giver }} stayed to eat, and by the end of the meal had stopped calling {{ hero }} by a
      title.
    ask: Who has {{ hero }} never properly thanked?
  - text: Afterwards {{ ally }} asked whether it felt nice, being a good person.
    ask: What does {{ hero }} answer?
lost:
  - text: "{{ giver }} would not stay to eat. It was a long way back."
    ask: What does {{ hero }} send after {{ giver }}, and does it arrive?
  - text: >-
      "You're better at being hit," {{ ally }} remarked, when the visitor had gone.
    ask: Why is that true?
