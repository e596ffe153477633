title: Cowslip Terrace
goal: Find what Len was planning
acts:
  - prompt:
      text: >-
        At Len's house, the clearance men had started upstairs. He had lived in the kitchen since
        his wife, Jean, went into care, and had filed everything behind the things on the
        mantelpiece. The men reckoned that they would reach it in twenty minutes.
      also:
        - when: Corey signed something
          text: Somewhere here was the carbon of whatever Corey had signed.
        - when: not visiting-order won, not visiting-order lost
          text: >-
            {{ hero }} was still thinking about the cap. It had filled with rain, so Len had been
            down by twenty past three, whoever clocked the bird.
      ask: What of his wife's has Len kept exactly where she left it?
      effects: place Cowslip Terrace
    approaches:
      - do: Work along the mantelpiece
        stakes: Quick and private, if you can see how his mind ran.
        uses: search, paperwork
        task: {attribute: intellect, difficulty: 11}
        success: >-
          {{ hero }} worked along the shelf. Bills were behind the clock, and bad news behind the
          china dog. Things that Len was pleased about were behind the wedding photograph.
        failure: >-
          {{ hero }} started at one end, and had got as far as 1998 when the men came in and took
          the mantelpiece.
      - do: Help carry the wardrobe
        stakes: The men will owe you a tea break. It is solid mahogany.
        uses: lift, climb
        success: >-
          {{ hero }} took one end of a wardrobe. For that the men gave {{ them }} the kitchen for an
          hour, and a tip from the trade. "Behind the wedding photo. Always."
        failure: >-
          {{ hero }} lent a hand with the wardrobe, which stuck on the stairs with {{ them }} above
          it. The men did the kitchen.
      - do: Ask next door
        stakes: She has heard everything through that wall, and will pass this on too.
        uses: gossip
        effects: clock Talk +2
        success: >-
          {{ hero }} tried next door. The neighbour had witnessed a paper for Len only last week.
          She came round in her slippers, and put her hand straight on it.
        failure: >-
          {{ hero }} tried next door. The neighbour knew a great deal about the people on the other
          side.
    major_setback:
      text: The foreman rang Len's daughter to ask who this was, going through her father's house.
      leaves: Caught in her father's house
      covers: comfort, befriend, question
      effects: clock Talk +1
    small_benefit:
      text: "{{ hero }} did save the wedding photograph from the skip."
      leaves: The wedding photograph
    complication:
      text: >-
        Among the papers was a list headed *Jean, things to tell her*. It was hard to stop reading.
      leaves: Len's list
    major_benefit:
      text: Among the papers was a note from Len to himself. *Ask to see the pot book. Asked twice.*
      leaves: Len's note
      covers: audit, deduce, question, intimidate
won:
  text: >-
    The find of the day was a carbon, dated Thursday. *Notice of partnership: L. Kasprzak and C.
    Laws, to fly as Kasprzak & Laws. Top copy to the club.* Corey had had every right to clock that
    bird. Somehow nobody had mentioned it.
  effects: item The partnership form, thread Find out who killed Len Kasprzak +1
lost: By four o'clock the house was bare, and fifty years of paper had gone to the tip.
next: dene-view
