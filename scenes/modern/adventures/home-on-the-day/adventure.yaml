# The solution is in a-word-with-mo.yaml. The clues that prove it are in the opening and in first
# prompts, so that no roll can hide them. Rolls win alibis, the motive and the evidence.
title: Home on the Day
setting: modern
about: A dead pigeon racer, a sealed clock and three good alibis. You name the killer.
goal: Find out who killed Len Kasprzak
heroes: [dolores-oduya, fitz-mulgrew]
start: plot-nineteen
opening:
  text: >-
    Len Kasprzak raced pigeons for fifty years and won once. On Saturday his hen, Second Post, flew
    from Bourges to Hawthorn Staithe in a day, and her ring went into his sealed clock at 4.52. At
    five his helper, Corey Laws, was seen running from the allotments with blood on his cuff. At six
    Len was found dead at the foot of the loft steps.


    Corey was eighteen. He said that Len had clocked the bird himself and been fine, and then he
    stopped saying anything. His solicitor could pay {{ hero }} for one week. She had a single
    photograph to offer: a man face down in his shirtsleeves in the evening sun, and beside him his
    cap, upturned and full of water.
  ask: Why does {{ hero }} take cases that pay this badly?
  effects: cast Corey Laws, clock Talk 0/4
cast:
  - name: Corey Laws
    called: Corey
    part: friend
    pronouns: he/him
    about: eighteen, on remand; he scraped out Len's loft for nothing
    want: Len's name on the cup
    secret: He can barely read
  - name: Mrs Quach
    part: friend
    pronouns: she/her
    about: grows bitter melon on the plot next to Len's
    want: to stop seeing it when she shuts her eyes
    secret: She has been feeding the birds through the police tape
  - name: Mo Tulip
    part: none
    pronouns: she/her
    about: secretary of the Homing Society for forty years
    want: the club to outlive her
    secret: She has never much liked pigeons
  - name: Royston Purvis
    called: Purvis
    part: foe
    pronouns: he/him
    about: owns the caravan park and four hundred pedigree birds
    want: to breed one winner that he did not buy
    secret: He learned all he knows by watching Len through a fence
  - name: Halina Kasprzak
    called: Halina
    pronouns: she/her
    about: Len's daughter, a district nurse
    want: one night's sleep
    secret: She has sold her car to pay for her mother's room
  - name: Jean Kasprzak
    part: none
    pronouns: she/her
    about: Len's wife, who is living in about 1975
    want: her young man to call
  - name: Sergeant Imrie
    pronouns: she/her
    about: the detective who charged Corey
    want: to have been right
    secret: She has not been sleeping well either
places:
  - {name: Plot Nineteen, about: "Len's allotment, with a green loft on stilts"}
  - {name: The Homing Society, about: a brick hut behind the old pit baths}
  - {name: Sunnysands, about: Purvis's caravan park on the cliff}
  - {name: Cowslip Terrace, about: Len's two rooms up and two down}
  - {name: Dene View, about: a care home with no view of the dene, part: none}
clocks:
  - name: Talk
    size: 4
    full: >-
      By now all Hawthorn Staithe knew what {{ hero }} had been asking, including the one person who
      knew the answers.
endings:
  - title: Kasprzak & Laws
    when: a-word-with-mo won, has The partnership form
    text: >-
      Corey came out on the Monday, and Mo Tulip pleaded guilty to manslaughter. The federation read
      the partnership form twice and let the time stand. To pay the pot, the members voted to sell
      the hut, nine to none. It bought Jean Kasprzak her room for as long as she needed it.


      They meet in Corey's mother's kitchen now. The cup is on the fridge.
    also:
      - when: knows about the eggs, not sold the eggs
        text: Purvis brought round two young birds in a shoebox, and would not stay for tea.
      - when: sold the eggs
        text: Second Post's two chicks are flying in Taiwan. {{ hero }} has never mentioned them.
    ask: Mo writes from prison, asking for the race results. Does {{ hero }} send them?
    effects: cast Corey Laws +3, cast Mo Tulip gone
  - title: Struck from the Sheet
    when: a-word-with-mo won
    text: >-
      Corey came out on the Monday, and Mo Tulip pleaded guilty to manslaughter. Since the hen had
      not been timed by her owner, the federation struck her from the result. Jean Kasprzak was
      moved to a cheaper home, inland. Corey thanked {{ hero }} because his mother was watching.


      In September he repainted the loft. Over the door, where anyone on the path can read it, he
      put *4.52*.
    ask: What does {{ hero }} bring, the first time Corey allows a visit?
    effects: cast Corey Laws +1, cast Mo Tulip gone
  - title: The Wrong Door
    when: a-word-with-halina lost or a-word-with-purvis lost
    text: >-
      The solicitor took {{ hero }} off the case by text. It was February before a jury looked at
      the cap and let Corey go, and by then the birds had been sold.


      Some weeks later, in the razor aisle of a supermarket, {{ hero }} remembered who had been the
      first to mention a dimple.
    ask: Who was it, and is it too late to go and knock?
  - title: No Further Action
    when: visiting-order won or has The partnership form
    text: >-
      Corey Laws told a court the truth in October, and with the cap it was enough to free him.
      Nobody else was charged. The race result is still under review, so the pot has not had to be
      paid, and Mo Tulip was re-elected unopposed.


      She weeds Plot Nineteen on Sundays. Nobody asked her to.
    ask: What does {{ hero }} post to her each year, on the day of the Bourges race?
    effects: cast Corey Laws +1
  - title: The Time Stands
    text: >-
      Corey told the jury that Len had clocked the bird himself, cap or no cap. He was very clear
      about it, and he got six years. Len's name went on the cup; the pot, the committee regretted,
      was held up at the bank.


      A letter reached {{ hero }} in the spring, in capitals, asking who had got the hen and whether
      they knew that she liked peanuts.
    ask: What does {{ hero }} write back?
    effects: cast Corey Laws gone
