title: A Few Questions
pace: hard
roles: {accuser: foe, witness: friend, sore: setback}
why: What happened {{ sore.where }} is being used against you.
goal: Clear your name of {{ accuser }}'s charge
acts:
  - prompt:
      - text: >-
          It was only an informal hearing, they said, and locked the door. Three people sat behind a
          table. {{ accuser }} rose with a thick file on what had happened {{ sore.where }}. It
          even knew what {{ hero }} had come away with (*{{ sore }}*), and called that proof. None of
          it was an accident, {{ accuser }} said, and somebody had since been ruined by it.
        ask: Who has been ruined, and how could it be made to look like {{ hero }}'s doing?
      - text: >-
          {{ hero }} was fetched out of bed and stood before a panel of three. {{ accuser }} had
          brought the charge, and had a model of how things had stood {{ sore.where }}, with a
          clothes peg for {{ hero }}. The first exhibit was headed *{{ sore }}*. It was all true,
          and it had been arranged to mean something else.
        ask: What is {{ hero }} accused of, and what is the penalty here?
    approaches:
      - do: Own up to the part that is true
        stakes: It takes the sting out, and goes on the record.
        uses: admit, speak
        success: >-
          {{ hero }} said that {{ they }} had made a mess of it, and how. {{ accuser }} had to turn
          over nine pages that had been meant to prove that.
        failure: >-
          {{ hero }} granted that part of it was true. "So you admit it," said the chairwoman, and
          the clerk underlined something.
      - do: Object to everything
        stakes: It buys time, and wears out the panel's patience.
        uses: law, argue
        success: >-
          {{ hero }} asked under what rule they were sitting. It took them an hour to find out, and
          half of the file proved not to be allowed by it.
        failure: >-
          After the sixth objection, {{ hero }} was told that {{ they }} could attend the rest from
          inside the cupboard if {{ they }} preferred.
      - do: Keep quiet and study the panel
        stakes: The charge goes unanswered. You may find the one who can be moved.
        uses: read face, wait
        success:
          text: >-
            {{ hero }} kept quiet and studied the panel. One was bought and one was asleep. The
            chairwoman, though, winced whenever {{ accuser }} said "obviously".
          marks: read the chair
        failure: >-
          {{ hero }} studied the panel, and got nothing from any of them. {{ Their }} silence was
          written down as insolence.
    major_setback:
      text: Then {{ accuser }} produced a second file, about {{ hero }}'s earlier life.
      leaves: The past dug up
      covers: persuade, deny, disguise, trust, law
    small_benefit:
      text: An usher, passing, left the order of witnesses where {{ hero }} could read it.
      leaves: Forewarned
    complication:
      text: "{{ accuser }} did not seem at all put out, and glanced at the side door."
      leaves: Worse to come
    major_benefit:
      text: "{{ hero }} was getting the hang of how such people liked to be spoken to."
      leaves: A way with officials
      covers: law, bureaucracy, persuade, testify, manners
  - prompt:
      text: >-
        The witness was {{ witness }}, who had been given no choice and looked ill. {{ accuser }}
        had only one question. What had {{ hero }} said afterwards, in private? {{ witness }} turned
        to {{ hero }}, plainly ready to lie.
      ask: What did {{ hero }} say, in a bad moment, that would sound damning here?
    approaches:
      - do: Nod, and let the truth be told
        stakes: It hurts your case, and keeps your friend safe.
        uses: reassure, courage
        effects: cast {{ witness }} +1
        success: >-
          {{ hero }} nodded. {{ witness }} told the truth, and then, before anyone could prevent it,
          told them what else {{ hero }} had done that day.
        failure: >-
          {{ hero }} nodded. {{ witness }} told the truth in a whisper, and was made to repeat it.
          It sounded worse each time.
      - do: Back up your friend's lie
        stakes: It could sink the charge. It is perjury, and not yours.
        uses: lie, improvise
        marks: perjury
        success: >-
          {{ witness }} invented something, and {{ hero }} remembered it too, with just enough
          disagreement to be lifelike.
        failure: >-
          {{ witness }} and {{ hero }} both lied well, but about different days. {{ accuser }} made
          a note for later.
      - do: Cause an uproar
        stakes: The question is never answered. You finish the hearing in irons.
        uses: taunt, brawl, distract
        marks: in irons
        success: >-
          {{ hero }} went over the table at {{ accuser }}. By the time the irons were on, the
          witness had been sent home and forgotten.
        failure: >-
          {{ hero }} flew at {{ accuser }}, and was in irons before {{ they }} had cleared the
          table, and the question was put again, to a panel that now expected the worst.
    major_setback:
      text: "{{ witness }} was told not to go far, as there might be further charges."
      leaves: Dragged {{ witness }} into it
      covers: favour, ask, reassure, trust, calm
    small_benefit:
      text: In {{ accuser }}'s triumph, a date slipped out that did not fit.
      leaves: A date that doesn't fit
    complication:
      text: The chairwoman had begun to think about her dinner.
      leaves: The panel is impatient
    major_benefit:
      text: The public benches had filled up, and they had picked a side.
      leaves: Public sympathy
      covers: persuade, crowd, rally, testify, ask
  - prompt:
      text: >-
        The chairwoman capped her pen, and asked whether {{ hero }} had anything to say before they
        decided what they had decided.
      also:
        - when: in irons
          text: "{{ hero }} stood up, clinking."
      ask: What does {{ accuser }} stand to gain if {{ hero }} is found guilty?
    approaches:
      - do: Ask how your accuser knew so much
        stakes: It turns the charge round, and makes a worse enemy.
        uses: cross-examine, deduce
        task: {attribute: intellect, difficulty: normal}
        effects: cast {{ accuser }} -1
        success: >-
          {{ hero }} asked when the file had been started. The clerk looked. It was the day before
          the thing happened.
        failure: >-
          {{ hero }} built a fine chain of questions, and {{ accuser }} had a dull, true answer to
          the last one.
      - do: Tell them what it has cost you
        stakes: No tricks. You will have to say it in front of your enemy.
        uses: plead, speak, confess
        success: >-
          {{ hero }} said what it had been like, then and since. It was short, and at the end even
          the clerk had stopped writing.
        failure: >-
          {{ hero }} told them what it had cost, and it was like dropping something down a well and
          hearing no splash.
      - do: Appeal to the chairwoman
        when: read the chair
        stakes: One vote is enough, if you have read her rightly.
        uses: persuade, flatter
        success: >-
          "You've been told what is obvious," {{ hero }} said to the chairwoman. "I don't think you
          like being told." She woke her neighbour and informed him how he was voting.
        failure: >-
          {{ hero }} appealed to the chairwoman, who did dislike {{ accuser }}. She disliked being
          managed even more.
    major_setback:
      text: The finding was to be posted up in public, with a good likeness.
      leaves: A criminal record
      covers: law, trust, persuade, bureaucracy, buy
    small_benefit:
      text: >-
        The clerk murmured that there had been an error in the proceedings, and that he had been
        careful to record it.
      leaves: Grounds for appeal
    complication:
      text: The file was not destroyed. {{ hero }} saw it go back on a shelf.
      leaves: Still on file
    major_benefit:
      text: '"If you are troubled again," the chairwoman told {{ hero }}, "mention my name."'
      leaves: A friend on the bench
      covers: law, influence, threaten, bureaucracy, favour
won:
  text: >-
    There was no case to answer. {{ witness }} was waiting outside, and had not been able to eat.
  also:
    - when: perjury
      text: Neither of them mentioned the evidence.
  ask: Cleared or not, what does {{ hero }} still feel to blame for?
lost:
  text: Guilty, by two to one. {{ hero }} was let go on a surety, with the sentence hanging.
  ask: Who put up the surety, and what can they not afford to lose?
  effects: thread Prove {{ accuser }}'s charge false
