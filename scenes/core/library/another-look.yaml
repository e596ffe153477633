title: Another Look
pace: quiet
roles: {finder: stranger, sore: setback}
about: {finder: a bystander with a conscience}
why: Someone saw what happened {{ sore.where }}, and saw it differently.
goal: Hear {{ finder }}'s side of what happened {{ sore.where }}
acts:
  - prompt:
      - text: >-
          Somebody had been leaving food outside {{ hero }}'s door. On the fourth night {{ they }}
          waited up, and caught {{ finder }} with a covered dish. {{ finder }} had been there when
          things went wrong {{ sore.where }}, knew what it had left behind (*{{ sore }}*), and could
          hardly keep the lid from rattling. "It was my fault," {{ finder.they }} said.
        ask: What small thing did {{ finder }} do that day, or fail to do?
      - text: >-
          {{ finder }} had walked past {{ hero }} three times before sitting down. "You don't know
          me. It's about what happened {{ sore.where }}." {{ hero }} had a name for that already:
          *{{ sore }}*. "I could have stopped it," said {{ finder }}. "I've not been sleeping."
        ask: Where was {{ finder }} standing, and why did {{ hero }} never notice?
    approaches:
      - do: Say that it was nobody's fault
        stakes: It would set you both free, if you can mean it.
        uses: forgive, comfort
        success:
          text: >-
            {{ hero }} explained, patiently, why no reasonable person could be blamed for such a
            thing, and about halfway through began to listen. After that {{ finder }} could tell it
            all.
          effects: cast {{ finder }} +2
        failure: >-
          {{ hero }} said that it was nobody's fault, through {{ their }} teeth. {{ finder }}
          thanked {{ them }}, and looked worse.
      - do: Ask for every detail
        stakes: You may learn why it happened. It is no comfort to anyone.
        uses: question, deduce
        success: >-
          {{ hero }} took {{ finder }} through it minute by minute. From where {{ finder }} had
          stood, one could see something that had been behind {{ hero }}'s back the whole time.
        failure: >-
          {{ hero }} asked so many questions that {{ finder }} began agreeing to anything, and had
          soon confessed to the time of day.
      - do: Be angry, and get it over
        stakes: You are owed that. It may even be what is wanted.
        uses: confront, shout
        success:
          text: >-
            {{ hero }} shouted for about two minutes. {{ finder }} stood in it like someone in a hot
            bath, and afterwards talked quite easily.
          effects: cast {{ finder }} +1
        failure:
          text: >-
            {{ hero }} started shouting, and found that there was a great deal more behind it,
            little of it to do with {{ finder }}.
          effects: cast {{ finder }} -2
    major_setback:
      text: So it need never have happened. {{ hero }} had been better off thinking it was fate.
      leaves: Bitter
      covers: forgive, comfort, befriend, temper, trust
    small_benefit:
      text: It was something, to know that another person had been lying awake over it.
      leaves: Not the only one
    complication:
      text: "{{ finder }} was determined to make it up to {{ hero }}, and began at once."
      leaves: "{{ finder }} is being helpful"
    major_benefit:
      text: >-
        {{ finder }} was the kind whom nobody notices, and offered to go on not being noticed,
        wherever {{ hero }} liked.
      leaves: "{{ finder }} keeps watch"
      covers: watch, follow, notice, eavesdrop, ask around
won:
  - text: They sat on for a while, the two people in the world who thought about it most.
    ask: What did {{ finder }} see that changes the story?
  - text: >-
      {{ finder }} said one more thing on leaving, which was that {{ hero }} had got up again
      remarkably fast.
    ask: What does {{ hero }} remember about it now, that had been crowded out?
lost:
  - text: "{{ finder }} went away with the rest of it unsaid."
    ask: Who does {{ hero }} really blame?
  - text: After that {{ finder }} took to crossing over whenever {{ hero }} came in sight.
    ask: What would {{ hero }} have had to give up, to let it go?
