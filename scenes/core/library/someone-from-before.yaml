title: Someone From Before
pace: quiet
roles: {old: stranger, spot: place}
about: {old: a childhood friend}
why: Someone at {{ spot }} knew you when you were nobody.
goal: Make it up with {{ old }}
acts:
  - prompt:
      - text: >-
          Somebody at {{ spot }} called out a name that {{ hero }} had not answered to for years,
          and {{ they }} had turned round before {{ they }} could help it. It was {{ old }}, a bit
          worn, with an hour to wait for a connection. They had once been inseparable. They had not
          said goodbye.
        ask: What was the name, and how did {{ hero }} earn it?
      - text: >-
          {{ hero }} knew the laugh before {{ they }} found the face. {{ old }} was at {{ spot }},
          only passing through, and still had the little scar that {{ hero }} had given
          {{ old.them }}. The last time they spoke, they had agreed to meet the next morning and go
          off together. One of them had not turned up.
        ask: Where were they going to go?
      - text: >-
          "You've still got my book," said a voice. {{ hero }} had been sitting by {{ old }} at
          {{ spot }} for ten minutes without recognising {{ old.them }}. They had grown up three
          doors apart, and ended badly, and {{ old }} was leaving again within the hour.
        ask: What did {{ old }} always say that {{ hero }} would turn into?
    approaches:
      - do: Bring up how it ended
        stakes: It could be mended. It could spoil the only hour you have.
        uses: apologise, admit
        success:
          text: >-
            {{ hero }} brought up how it had ended. Each of them, it turned out, had been feeling
            guilty all this time about a different thing. Neither had noticed the other's.
          effects: cast {{ old }} +2
        failure:
          text: >-
            {{ hero }} brought up how it had ended. They remembered it differently, and within five
            minutes were using the same words as before.
          effects: cast {{ old }} -1
      - do: Make your life sound splendid
        stakes: A good report goes home, and nobody there will worry.
        uses: boast, tell story
        success:
          text: >-
            {{ hero }} left out the fear and the bad food, and it made quite a life. "I always said
            so," said {{ old }}, who never had.
          effects: cast {{ old }} +1
        failure: >-
          {{ hero }} described a splendid life. {{ old }} heard it out, and then offered a small
          loan.
      - do: See if you can still do the trick
        stakes: No talking needed. You were both a lot younger.
        uses: balance, juggle, remember
        success:
          text: >-
            They tried their old trick. It took two people, three cups and a spoon, and their hands
            remembered all of it. Strangers clapped.
          effects: cast {{ old }} +2
        failure: >-
          They tried their old trick, the one with three cups and a spoon. They paid for the cups.
    major_setback:
      text: Then {{ old }} said, "You did hear about—" and saw that {{ hero }} had not.
      leaves: Bad news from home
      covers: concentrate, charm, joke, calm, rest
    small_benefit:
      text: For a moment, all the same, {{ hero }} had heard {{ their }} own old accent come back.
      leaves: Remembers home
    complication:
      text: >-
        {{ old }} mentioned that somebody had been round the old place lately, asking about
        {{ hero }}.
      leaves: Someone is digging
    major_benefit:
      text: >-
        {{ old }} wrote down an address, and said that there was a bed there at any hour, whoever
        was after {{ hero }}.
      leaves: A bed at {{ old }}'s
      covers: hide, rest, favour, escape, contacts
won:
  - text: >-
      {{ old }} let one connection go, and then another, and began asking what rooms cost round
      here.
    ask: What does {{ old }} remember about {{ hero }} that {{ hero }} had forgotten?
  - text: >-
      This time they said goodbye properly, and then found that they were both walking the same way.
    ask: What message does {{ hero }} give {{ old }} for home?
lost:
  - text: They said that they must do this again.
    ask: What does {{ hero }} think of, an hour too late, that would have been the thing to say?
    effects: cast {{ old }} gone
  - text: "{{ old }} left a little before there was any need to."
    ask: What has {{ hero }} become, that {{ old }} could not get used to?
    effects: cast {{ old }} gone
