title: Dene View
goal: Learn where Halina was when it rained
acts:
  - prompt:
      text: >-
        At the care home, Len's wife Jean had not been told. "An old man with a beard comes," she
        said. "I don't care for him. I'm waiting for Len."


        Their daughter Halina, still in her nurse's tunic, took {{ hero }} into the corridor. "He
        grew it before I was born. So on Saturday at two I went down with a razor, and did him on
        the loft steps. He was going to come in after the race, and see if she knew him. And nobody
        got to see it but me and the mortuary." She was a small woman, and she had her fists shut.
        "Then we had a row about money. You'll have heard that."
      ask: What has Jean put on, in case Len comes today?
      effects: place Dene View, cast Jean Kasprzak, cast Halina Kasprzak
    approaches:
      - do: Ask what she said to him
        stakes: She needs to tell someone. Get it wrong and she is done with you.
        uses: comfort, remember
        success:
          text: >-
            {{ hero }} asked what she had said to him. Halina had told him that he loved the birds
            more than her mother. Then she had walked here and cried in the manager's office, and
            the manager would remember, because it was about fees.
          effects: cast Halina Kasprzak +2
        failure:
          text: >-
            {{ hero }} asked, very gently, what she had said to him. "I get that voice at work,"
            said Halina. "I *do* that voice."
          effects: cast Halina Kasprzak -2
      - do: Check the visitors' book
        stakes: It spares her the question. The staff will wonder aloud why you asked.
        uses: official, paperwork
        effects: clock Talk +1
        success: >-
          {{ hero }} asked to see the visitors' book. The manager brought out Saturday's page, and
          the door log to go with it.
        failure: >-
          {{ hero }} asked to see the visitors' book. The manager said that it was a matter of data
          protection, and put her elbow on it.
      - do: Sit with Jean
        stakes: She notices more than they think. She may take you for someone else.
        uses: patience
        success:
          text: >-
            {{ hero }} went back and sat with Jean. "That nurse got my washing in on Saturday," she
            said at last. "Just before the rain." A carer laughed, and said that it was the day-room
            cushions, but it was quite true.
          effects: cast Jean Kasprzak +2
        failure: >-
          {{ hero }} went back and sat with Jean, who asked whether anyone had seen Len, and there
          was no answer that would do.
    major_setback:
      text: Then Jean began to call for Len, and went on. It followed {{ hero }} home.
      leaves: Jean's voice
      covers: stay calm, wait, comfort, patience
    small_benefit:
      text: A carer, showing {{ them }} out, said that somebody ought to pay for it, and meant it.
      leaves: Somebody ought to pay
    complication:
      text: Halina asked to be told first, whoever it was. It was a hard thing to have been asked.
      leaves: Halina is waiting
    major_benefit:
      text: >-
        Before {{ hero }} left, Halina held out her phone. There was a shy, bare face on it, with a
        dimple in the chin. It was timed 2.21.
      leaves: The last photograph
      covers: deduce, remember, comfort, persuade
won:
  text: >-
    Halina had been inside Dene View from a quarter to three. The week was nearly up, and {{ hero }}
    had heard enough to know whose door to knock on.
  marks: cleared Halina
  effects: thread Find out who killed Len Kasprzak +1
lost: >-
  Where Halina had been at three o'clock, {{ hero }} could not say. But the week was nearly up, and
  somebody had already said one thing too many.
next:
  - when: not cleared Halina
    scene: a-word-with-halina
    choice: Accuse Halina, who quarrelled with him and inherits
  - {scene: a-word-with-mo, choice: "Accuse Mo Tulip, who holds the pot"}
  - {when: not cleared Purvis, scene: a-word-with-purvis, choice: "Accuse Purvis, who wanted the hen"}
