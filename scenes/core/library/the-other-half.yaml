title: The Other Half
pace: opening
roles: {heir: foe, spot: place}
why: You have been left half of something. {{ heir }} has the rest.
goal: Get a look at {{ heir }}'s half
acts:
  - prompt:
      - text: >-
          The old woman who had taught {{ hero }} most of what {{ they }} knew was dead, and her
          will was read at {{ spot }}. She had hidden her life's work, it said, where it could do no
          harm. The directions had been cut down the middle. One half was for {{ hero }}, and the
          other for {{ heir }}, "since neither of you is fit to have it alone."
        ask: What did she teach {{ hero }}, and why did the lessons stop?
      - text: >-
          A lawyer had been looking for {{ hero }} for a year, and ran {{ them }} to earth at
          {{ spot }}. {{ Their }} old teacher had left {{ them }} the left-hand side of a letter,
          which told where her life's work was hidden. The right-hand side was just being handed to
          {{ heir }}. It seemed that there had been two pupils.
        ask: What did the old woman once say that she had made, and wished she hadn't?
    approaches:
      - do: Propose laying them side by side
        stakes: You both learn everything, and then it is a race.
        uses: bargain, persuade
        success:
          text: >-
            They laid the halves side by side on a count of three, each keeping a thumb on a corner,
            and had about four seconds before {{ heir }} lost {{ heir.their }} nerve.
          effects: cast {{ heir }} +1
        failure: >-
          {{ hero }} laid {{ their }} half down first, as a sign of good faith. {{ heir }} read it
          and thanked {{ them }}.
      - do: Read it through the back
        stakes: You give nothing away. You need the light, and a steady face.
        uses: notice, decipher
        task: {attribute: intellect, difficulty: normal}
        success: >-
          {{ hero }} moved the lamp, as if to be helpful. The old woman had always pressed hard, and
          had made her pupils learn to read backwards.
        failure: >-
          {{ hero }} leaned further and further over, trying to read it, and {{ heir }} asked the
          lawyer to note it.
      - do: Snatch it
        stakes: She would have been ashamed of you both.
        uses: snatch, brawl
        effects: cast {{ heir }} -1
        success: >-
          {{ hero }} snatched, and there was a short scuffle among the deeds. {{ heir }} got it
          back, but by then {{ hero }} had read the top.
        failure: >-
          {{ hero }} snatched, but {{ heir }} had learned that move from the same person, and had
          practised.
    major_setback:
      text: >-
        Afterwards the lawyer read out a last paragraph, which said exactly how {{ hero }} would
        behave.
      leaves: A disappointment to her
      covers: courage, teach, resist, concentrate, inspire
    small_benefit:
      text: >-
        Still, {{ hero }}'s half had a blot on it, and the old woman had never blotted anything by
        accident.
      leaves: A deliberate blot
    complication:
      text: The lawyer mentioned that a third party had already offered to buy both halves.
      leaves: A third party
    major_benefit:
      text: >-
        The sight of that handwriting brought back a whole afternoon's lesson that {{ hero }} had
        thought lost.
      leaves: The old woman's lesson
      covers: solve, remember, decipher, plan, notice
won:
  text: >-
    {{ hero }} had seen enough to know where to begin, and that the old woman had written it in
    fear.
  ask: What are the words that run across the cut?
  effects: thread Beat {{ heir }} to the old teacher's secret
lost:
  text: "{{ heir }} left at something close to a run. {{ hero }} had half of every sentence."
  ask: Which half-sentence worries {{ hero }} most?
  effects: thread Beat {{ heir }} to the old teacher's secret
