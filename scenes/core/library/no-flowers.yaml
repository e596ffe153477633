title: No Flowers
pace: opening
roles: {mourner: stranger, spot: place}
about: {mourner: the only mourner at a funeral}
why: There is a funeral at {{ spot }}. It is yours.
goal: Pick up the trail of your dead double
acts:
  - prompt:
      - text: >-
          There was a funeral going on at {{ spot }}, and {{ hero }} stood aside to let it pass. The
          name on the coffin was {{ their }} own, correctly spelt. One mourner walked behind it.
          This was {{ mourner }}, who had known the deceased for six years and had never seen
          {{ hero }} before.
        ask: What is lying on the coffin that really did belong to {{ hero }}?
      - text: >-
          The bill was for one funeral, plain, and {{ hero }} was named on it twice, as the customer
          and as the corpse. {{ They }} went to {{ spot }} to complain, and found the service half
          over. Somebody called {{ mourner }} was giving the address, and the childhood in it was
          perfectly accurate.
        ask: Which story does {{ mourner }} tell that {{ hero }} has told to only one person?
    approaches:
      - do: Mourn, and get the talk going
        stakes: The bereaved will tell a friend anything. This one will trust a lie.
        uses: comfort, lie, listen
        success:
          text: >-
            {{ hero }} claimed to be a cousin, and was wept on. The deceased had been kind, it
            seemed, and had slept facing the door, and was paid every month by someone who never
            came in.
          effects: cast {{ mourner }} +1
        failure: >-
          {{ hero }} claimed to be a cousin. "There were no cousins," said {{ mourner }}, who had
          evidently been told to expect one.
      - do: Stand up and say who you are
        stakes: Someone may give themselves away. Everyone will know you are alive.
        uses: confront, address, notice
        success: >-
          {{ hero }} gave {{ their }} name, loudly. {{ mourner }} looked bewildered and the bearers
          looked annoyed. A man at the back looked at the coffin, like someone checking a receipt,
          and left.
        failure:
          text: >-
            {{ hero }} stood up and gave {{ their }} name, and it was taken for a joke.
            {{ mourner }} asked, in a shaking voice, what sort of person would do that, and two
            bearers walked {{ hero }} out.
          effects: cast {{ mourner }} -1
      - do: Get a look inside the coffin
        stakes: The dead can't lie to you. Being caught would be hard to explain.
        uses: sneak, examine
        task: {attribute: agile, difficulty: normal}
        success: >-
          The bearers stopped for a drink, and {{ hero }} had a minute alone with the coffin. The
          face was nothing like. The hair had been carefully matched, though, and the death had been
          helped along.
        failure: >-
          {{ hero }} tried for a look inside the coffin, but the lid had about three times the usual
          number of screws. {{ They }} {{ was }} on the fourth when somebody coughed.
    major_setback:
      text: By evening the death was in the official record, and {{ hero }} was the impostor.
      leaves: Officially dead
      covers: prove, buy, bureaucracy, law, persuade
    small_benefit:
      text: >-
        The undertaker, who disliked a mystery, let {{ hero }} see which day the funeral had been
        booked. It was a week before the death.
      leaves: The undertaker's hint
    complication:
      text: >-
        The deceased had also run up debts, and the creditors were delighted to hear of a survivor.
      leaves: Someone else's creditors
    major_benefit:
      text: >-
        Afterwards the undertaker, wanting rid of it, handed {{ hero }} the key that had been found
        in the dead hand.
      leaves: The dead double's key
      covers: unlock, search, sneak, investigate
won:
  text: >-
    Somebody had gone to years of trouble to have a spare {{ hero }}, and now had only the original.
  ask: What has {{ hero }} got, or stood to get, that would be worth the trouble?
  effects: thread Find out who died under {{ hero }}'s name
lost:
  text: >-
    The funeral went ahead, and whoever it was went out of reach with {{ hero }}'s name on the lid.
  ask: Who will hear that {{ hero }} is dead, and act on it at once?
  effects: thread Find out who died under {{ hero }}'s name
