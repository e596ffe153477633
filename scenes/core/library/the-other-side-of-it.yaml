title: The Other Side of It
pace: epilogue
roles: {rival: foe, spot: place, aim: thread}
why: It is over, and {{ rival }} would like a word.
goal: Get one straight answer from {{ rival }}
acts:
  - prompt:
      - text: >-
          A week after the end, {{ hero }} came on {{ rival }} at {{ spot }}, eating alone. There
          was no longer anything to be gained by trying {{ aim.to }}, or by preventing it.
          {{ rival }} pushed out the other chair with one foot. "One question," {{ rival.they }}
          said. "I expect you've got one."
        also:
          - when: "{{ aim }} won"
            text: Defeat had taken some weight off {{ rival.them }}.
          - when: "{{ aim }} lost"
            text: "{{ rival.They }} did not look like someone who had got {{ rival.their }} way."
        ask: What is the one thing that {{ hero }} still does not understand?
      - text: >-
          {{ rival }} was packing boxes at {{ spot }}, and asked {{ hero }} to put a finger on a
          knot. In all the time that {{ hero }} had spent trying {{ aim.to }}, they had never stood
          so close. One of the boxes had {{ hero }}'s name on it.
        also:
          - when: "{{ aim }} won"
            text: >-
              "You've cost me this place," said {{ rival }}, without heat.
          - when: "{{ aim }} lost"
            text: >-
              "I'm moving somewhere larger," said {{ rival }}, without joy.
        ask: What has {{ rival }} been keeping about {{ hero }}, and since when?
      - text: >-
          Neither of them could sleep, it seemed. {{ hero }} had walked to {{ spot }} out of habit,
          as if {{ they }} still had {{ aim.to }}, and there was {{ rival }}, with a flask. "I keep
          thinking of things to do to you," said {{ rival }}, "and then remembering."
        also:
          - when: "{{ aim }} won"
            text: It was as near as {{ rival.they }} would come to congratulations.
          - when: "{{ aim }} lost"
            text: It was as near as {{ rival.they }} would come to condolence.
        ask: What does {{ hero }} miss about it?
    approaches:
      - do: Trade an answer for an answer
        stakes: Fair, and you have to go first.
        uses: confess, bargain
        success:
          text: >-
            They traded an answer for an answer. {{ rival }} wanted to know whether {{ hero }} had
            ever nearly given up. {{ hero }} said when. {{ rival }} nodded, and paid in full.
          effects: cast {{ rival }} +1
        failure: >-
          They agreed on an answer for an answer. {{ hero }} went first, and was honest. {{ rival }}
          thanked {{ them }}, and remembered an appointment.
      - do: Tell it from their side
        stakes: If you have it right they can't help finishing it.
        uses: deduce, empathy
        success: >-
          {{ hero }} told it from the other side, beginning with a person who only wanted
          {{ rival.want }}. Near the end {{ rival }} said, "No, that was later," and took over.
        failure: >-
          {{ hero }} made a tragic figure of {{ rival }}, who laughed until {{ rival.they }} had to
          be thumped on the back.
      - do: Say what it cost, and wait
        stakes: There will be no peace after this. It needs saying.
        uses: confront, accuse
        effects: cast {{ rival }} -1
        success: >-
          {{ hero }} went through the people who had been hurt, by name. {{ rival }} had an answer
          for the first three. After that it was just the truth.
        failure: >-
          {{ hero }} named the people who had been hurt. {{ rival }} had not heard of most of them,
          and asked for one to be spelt.
    major_setback:
      text: >-
        "You enjoyed it, you know," {{ rival }} added. {{ hero }} was still composing the denial
        days later.
      leaves: What {{ rival }} said
      covers: calm, resist, confront, inspire, concentrate
    small_benefit:
      text: But {{ hero }} had seen {{ rival }} close to, and it was only a person.
      leaves: A sense of proportion
    complication:
      text: Part of the answer was that {{ rival }} had been acting for somebody else.
      leaves: Someone behind {{ rival }}
      effects: thread Find out who was behind {{ rival }}
    major_benefit:
      text: >-
        As a professional courtesy, {{ rival }} also pointed out the mistake that {{ hero }} always
        made.
      leaves: An enemy's advice
      covers: plan, bluff, notice, trick, fight
won:
  - text: The reason for it all was smaller than {{ hero }} had expected.
    ask: What was it?
  - text: They did not shake hands, though there was a moment when either might have.
    ask: What was the answer, and who else deserves to hear it?
lost:
  - text: So {{ hero }} would have to do without knowing.
    ask: What explanation does {{ hero }} decide to believe?
  - text: "{{ rival }} went off with it still inside {{ rival.them }}, whatever it was."
    ask: Is it finished between them?
