title: Under New Management
pace: opening
roles: {owner: foe, local: friend, spot: place}
why: "{{ owner }} has laid claim to {{ spot }}."
goal: Stop {{ owner }} from evicting {{ local }}
acts:
  - prompt:
      - text: >-
          Everything at {{ spot }} had a label tied to it, including a grandmother. {{ owner }} had
          bought up an old debt, and by its terms now owned whatever could not be carried off by
          nightfall. They had started with {{ local }}, whose belongings were going past {{ hero }}
          in a procession.
        ask: What does {{ hero }} owe to this place?
      - text: >-
          {{ hero }} came to {{ spot }} and was asked for an entrance fee. Just beyond, {{ owner }}
          was reading aloud from a document, in a carrying voice, while four porters waited for the
          end. {{ local }} was to be put out first, as an example, and was sitting on a trunk with
          folded arms.
        ask: What has {{ local }} done, to be first on the list?
    approaches:
      - do: Ask to read the document
        stakes: A flaw would buy a month. Without one, you have proved the claim.
        uses: read, law, notice
        task: {attribute: intellect, profession: researcher, difficulty: normal}
        success: >-
          {{ hero }} asked to see the papers. Clause twelve required thirty days' notice, cried
          aloud, and {{ they }} called for a show of hands from those who had heard it.
        failure: >-
          {{ hero }} went through the papers for a flaw. They were beautifully drafted, and
          {{ hero }} was heard to say so.
      - do: Stand in the porters' way
        stakes: The neighbours may take heart. It makes this personal.
        uses: stand ground, threaten, endure
        effects: cast {{ owner }} -1
        success: >-
          {{ hero }} stood in the way, and the first porter walked into {{ them }} and stopped. Then
          somebody came and stood on {{ their }} left, and then it was a row.
        failure: >-
          {{ hero }} stood in the way, but the porters were professionals. They took an end each,
          and set {{ hero }} down outside with the other things.
      - do: Stand surety yourself
        stakes: Nobody gets hurt, and your name goes on the debt.
        uses: bargain, promise
        success:
          text: >-
            {{ hero }} offered to stand surety. {{ owner }} walked round {{ them }}, as one might a
            second-hand chair, and allowed a month. {{ local }} watched {{ hero }} sign.
          effects: cast {{ local }} +1
        failure: >-
          {{ hero }} offered to stand surety, and listed {{ their }} assets. "Go on," said
          {{ owner }}.
        complication:
          text: There had been a second sheet under the first, and the signature had gone through.
          leaves: Signed something for {{ owner }}
    major_setback:
      text: >-
        Afterwards {{ hero }}'s description was taken down and sent round to every tenant and debtor
        on the books.
      leaves: On {{ owner }}'s list
      covers: buy, ask, favour, bargain, hide
    small_benefit:
      text: >-
        One of the porters muttered that he had been born here, and could be found most evenings.
      leaves: A porter with a conscience
    complication:
      text: Everyone there now assumed that {{ hero }} had a plan.
      leaves: Great expectations
    major_benefit:
      text: >-
        By supper the story had gone all round, and people were bringing {{ hero }} pies and
        information.
      leaves: Friends at {{ spot }}
      covers: ask around, hide, rally, favour, persuade
won:
  text: >-
    {{ local }} stayed, for now. On the way out {{ owner }} paused to pace off a distance, from
    nothing in particular to nothing in particular, and wrote it down.
  ask: What could {{ owner }} want with {{ spot }}, that is worth more than the rents?
  effects: thread Break {{ owner }}'s hold on {{ spot }}, cast {{ local }} +1
lost:
  text: >-
    By dark {{ local }} was out, and sleeping on {{ hero }}'s floor. The next name on the list had
    been given a week.
  ask: What did {{ local }} have to leave behind, hidden?
  effects: thread Break {{ owner }}'s hold on {{ spot }}
