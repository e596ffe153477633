title: Before Witnesses
pace: climax
roles: {rival: foe, key: person, spot: place, aim: thread}
why: Tonight {{ rival }} is to be honoured, and made untouchable.
goal: Have it out with {{ rival }} in front of everyone
acts:
  - prompt:
      - text: >-
          Every line that {{ hero }} had followed in trying {{ aim.to }} ended at {{ rival }}, and
          tonight at {{ spot }} {{ rival }} was to be sworn into an office that put its holder
          beyond questions. Until the oath, anyone present might object. {{ key }} knew enough to
          make it stick, and had promised to be there. {{ hero }} was not on the list.
        ask: What has {{ rival }} done, put in one sentence?
      - text: >-
          There was one way left {{ aim.to }}, and that was to make {{ rival }} answer in public.
          The whole district would be at {{ spot }} tonight, to see {{ rival }} given a medal.
          {{ key }} had agreed to stand up and bear {{ hero }} out. The ushers had been shown a
          drawing of {{ hero }}, and told what to do.
        ask: What does {{ key }} know, and why has it taken so long to say?
      - text: >-
          By tomorrow the papers would be signed and nobody would ever be able {{ aim.to }}.
          {{ rival }} was so sure of it as to be giving a party at {{ spot }}, for everyone whose
          signature was needed. {{ hero }} had the truth at last, a witness in {{ key }}, and no
          invitation.
        ask: Which of the guests could put it all right with a word, if convinced?
    approaches:
      - do: Go in with the kitchen staff
        stakes: You can go anywhere, and will make your speech in an apron.
        uses: disguise, carry
        marks: in an apron
        success: "{{ hero }} picked up a tray and became invisible."
        failure: >-
          {{ hero }} was taken for staff so completely that it was an hour, and two hundred plates,
          before {{ they }} got out of the scullery.
      - do: Walk in at the front
        stakes: You arrive as somebody. Your enemy has time to prepare.
        uses: command, manners, bluff
        success: >-
          {{ hero }} gave {{ their }} name to the announcer, who had bellowed it before the ushers
          could reach him. After that it would have looked bad.
        failure: >-
          {{ hero }} walked in at the front, and the ushers had {{ them }} by both arms when
          {{ rival }} called out to let {{ them }} stay. It would be more amusing.
      - do: Come in from above
        stakes: Total surprise, and a long drop.
        uses: climb, sneak
        task: {attribute: agile, difficulty: normal}
        success: "{{ hero }} came along the beams among the decorations, and down behind the band."
        failure: >-
          {{ hero }} came down a banner, which tore, and arrived behind the band in a way that they
          did their best to cover.
    major_setback:
      text: Somewhere in all that, {{ hero }}'s notes had been lost, with every date and figure.
      leaves: Lost the notes
      covers: prove, accuse, remember, address, argue
    small_benefit:
      text: The speeches were running late.
      leaves: Time in hand
    complication:
      text: A steward had noticed, and was working his way round the wall.
      leaves: A steward closing in
    major_benefit:
      text: >-
        From there {{ hero }} could see who laughed at {{ rival }}'s jokes and who only showed
        teeth.
      leaves: Knows who hates {{ rival }}
      covers: accuse, rally, persuade, contacts, address
  - prompt:
      - text: >-
          {{ key }} was at the top table, next to {{ rival }}, in new clothes. When {{ hero }} got
          near enough, {{ key }} spoke without turning round. "I can't. I've been made an offer, and
          I've been shown the alternative. Go home."
        ask: What has {{ rival }} offered {{ key }}?
      - text: >-
          {{ hero }} looked for {{ key }} at the back, as agreed, and at last looked at the top
          table. {{ key }} had been put at {{ rival }}'s elbow, and was cutting one piece of food
          smaller and smaller. "They came to the house," {{ key.they }} whispered. "They were very
          nice. I've forgotten everything."
        ask: Whom is {{ key }} protecting?
    approaches:
      - do: Remind your witness why it matters
        stakes: You need that voice. You are asking someone to ruin themselves.
        uses: persuade, inspire
        success:
          text: >-
            {{ hero }} said one name, of someone who had been hurt. {{ key }} put down
            {{ key.their }} fork. "Call me last," {{ key.they }} said.
          marks: witness will speak
        failure:
          text: >-
            {{ hero }} said that {{ key }} would never be able to live with it. "I'll be able to
            live," said {{ key }}.
          effects: cast {{ key }} -1
      - do: Let your witness off
        stakes: You go on alone, and keep a friend who may still give you something.
        uses: forgive, reassure
        effects: cast {{ key }} +2
        success:
          text: >-
            {{ hero }} told {{ key }} that it was all right, and meant it. {{ key }} stared at the
            cloth, and then murmured the one question that {{ rival }} was dreading.
          marks: knows the question
        failure: >-
          {{ hero }} said that it was all right. {{ key }} nodded, and was too choked to be of any
          use.
      - do: Pick your enemy's pocket instead
        stakes: Proof needs no courage. You are in full view.
        uses: pickpocket, palm
        success:
          text: >-
            {{ rival }} would never leave anything dangerous at home. {{ hero }} leaned across for
            the salt, and had the proof out of {{ rival.their }} pocket.
          marks: holds the proof
        failure: >-
          {{ hero }} leaned across for the salt, dipped into a pocket, and came away with the text
          of {{ rival }}'s speech.
    major_setback:
      text: >-
        {{ rival }} rose, and warned the company that a poor disturbed person had got in, who should
        be treated kindly.
      leaves: Said to be raving
      covers: accuse, persuade, testify, address, prove
    small_benefit:
      text: But an old lady nearby had missed none of this, and was polishing her spectacles.
      leaves: One listener
    complication:
      text: "{{ rival }} made a sign, and the programme jumped to its last page."
      leaves: Seconds left
    major_benefit:
      text: "{{ rival }} caught {{ hero }}'s eye just then, and spilt a little wine."
      leaves: "{{ rival }} is rattled"
      covers: accuse, taunt, threaten, bluff, confront
  - prompt:
      - text: >-
          Someone tapped a glass, and asked, as a matter of form, whether anybody had anything to
          say. {{ hero }}'s footsteps were very loud.
        also:
          - when: in an apron
            text: "{{ They }} {{ was }} still wearing the apron."
          - when: holds the proof
            text: "{{ rival }} touched a pocket, and went on touching it."
        ask: What are {{ hero }}'s first words?
      - text: >-
          {{ rival }} stood up to reply to the toast, and waited for silence, and got it. It was the
          best chance that {{ hero }} would have. {{ They }} climbed on a chair.
        also:
          - when: in an apron
            text: "{{ They }} {{ was }} still wearing the apron."
          - when: holds the proof
            text: "{{ rival }} touched a pocket, and went on touching it."
        ask: Whose face does {{ hero }} pick out to say it to?
    approaches:
      - do: Lay out the whole case
        stakes: If it holds, it holds for good.
        uses: accuse, address, prove
        success:
          - when: witness will speak
            text: >-
              {{ hero }} took them through it from the start. "And who says so?" asked {{ rival }}.
              A chair scraped, and {{ key }} said, "I do."
          - when: holds the proof
            text: >-
              {{ hero }} took them through it from the start, and then passed the proof along the
              top table. Each face changed in turn.
          - text: >-
              {{ hero }} took them through it from the start, with nothing to show. But each
              listener knew one small piece to be true, and they began looking at one another.
        failure: >-
          {{ hero }} laid out the case. It was all true, and it was long. {{ rival }} waited for the
          first cough, and then started the applause.
      - do: Goad your enemy into saying it
        stakes: You need no proof. You must be unforgivable.
        uses: taunt, trick
        effects: cast {{ rival }} -2
        success:
          - when: knows the question
            text: >-
              {{ hero }} asked the question that {{ key }} had supplied. {{ rival }} said that that
              was a lie, that it had been the night before, and then heard the silence.
          - text: >-
              {{ hero }} said that of course {{ rival }} had only been somebody's errand-runner.
              {{ rival }} bore that for almost a minute, and then set the record straight.
        failure: >-
          {{ hero }} said dreadful things, and {{ rival }} looked sorrowful. By the end people were
          apologising to {{ rival }}.
      - do: Stake your own name on it
        stakes: They must look into it, and if you fail you are finished here.
        uses: promise, courage, stand ground
        success: >-
          {{ hero }} held out both wrists, and asked to be locked up until it had been looked into.
          Liars seldom ask that. Somebody senior said that there could be no harm in looking.
        failure: >-
          {{ hero }} offered {{ their }} good name as a pledge. There was a short discussion of what
          it was worth.
    major_setback:
      text: "{{ hero }} was carried out past everyone {{ they }} knew."
      leaves: Publicly disgraced
      covers: persuade, influence, command, favour, manners
    small_benefit:
      text: Three people left early, though, without saying goodnight to {{ rival }}.
      leaves: Three who believed
    complication:
      text: >-
        Several other people's secrets were bound to come out with it, and they were not grateful.
      leaves: Powerful people embarrassed
    major_benefit:
      text: People would claim for years to have been in that room.
      leaves: The one who spoke up
      covers: persuade, rally, testify, command, ask
won:
  - text: >-
      A space opened round {{ rival }}, and widened. After that it was suddenly easy {{ aim.to }},
      and everyone had always meant to help.
    ask: How does it end, and what does {{ rival }} say to {{ hero }} in passing?
    effects: cast {{ rival }} -1
  - text: >-
      The evening was never finished. By the time the food had been cleared, the orders had been
      given that would let {{ hero }} do what {{ they }} had set out to do.
    ask: What does it look like, the moment when it is finally done?
    effects: cast {{ rival }} -1
lost:
  - text: >-
      The evening went on. From outside, {{ hero }} could hear the toast, and knew that nobody would
      now be allowed {{ aim.to }}.
    ask: Who comes out to stand with {{ hero }}?
  - text: >-
      {{ rival }} had everything by midnight, and was gracious about it. {{ hero }} had done all
      that could be done {{ aim.to }}, and it was over.
    ask: Who pays for that, more than {{ hero }} does?
