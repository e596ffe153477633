title: Satisfaction
pace: hard
roles: {rival: foe, second: friend, spot: place}
why: "{{ rival }} has called you out, and chosen {{ spot }}."
goal: End the duel with {{ rival }} on your own terms
acts:
  - prompt:
      - text: >-
          The challenge was nailed up at {{ spot }}, where everyone could enjoy it. {{ rival }}
          would meet {{ hero }} there in the morning, and whoever yielded would own publicly to
          being a liar. {{ second }} agreed to act as second, after calling it the stupidest thing
          {{ second.they }} had ever heard. That left one night.
        ask: What does {{ rival }} say that {{ hero }} did, and how much of it is true?
      - text: >-
          {{ rival }} walked up to {{ hero }} at {{ spot }}, in the middle of a meal, and tipped the
          plate into {{ their }} lap. "Here, tomorrow, early. Bring someone to carry you."
          {{ second }} had said "Gladly" before {{ hero }} could speak, and spent the evening
          apologising.
        ask: What has {{ hero }} cost {{ rival }}, perhaps without noticing?
    approaches:
      - do: Practise until it is light
        stakes: You will be sharp, and tired.
        uses: train, fight, endure
        success: >-
          {{ second }} came at {{ hero }} with a broom for five hours, and by the end could not get
          near.
        failure: "{{ second }} came at {{ hero }} with a broom for five hours, and won."
      - do: Ask those who fought and lost
        stakes: You may learn a weakness. Your asking will be reported.
        uses: ask around, question
        success:
          text: >-
            {{ hero }} asked around, and a man with a badly set nose was glad to help. {{ rival }}
            always looked at the place first, he said, and then hit it.
          marks: knows the tell
        failure: >-
          {{ hero }} found three people who had fought {{ rival }}, and each only wanted to show
          {{ them }} the scar.
      - do: Write the letter, in case
        stakes: No help in a fight, except that you will have nothing left unsaid.
        uses: write, keep calm
        marks: wrote the letter
        success: >-
          {{ hero }} wrote a letter, in case. It came to half a page. {{ They }} gave it to
          {{ second }} to hold, and slept like a child.
        failure: >-
          {{ hero }} sat up over a last letter, and by morning had eleven beginnings. {{ They }}
          gave {{ second }} the shortest.
    major_setback:
      text: Towards dawn it came home to {{ hero }} that people died of this sort of thing.
      leaves: A cold stomach
      covers: fight, courage, confront, calm, duel
    small_benefit:
      text: "{{ second }} went ahead to look over the ground, and found the slippery patch."
      leaves: Knows the footing
    complication:
      text: Somebody had been selling places, and there would be no settling it quietly.
      leaves: An audience
    major_benefit:
      text: >-
        {{ hero }} walked to the ground with everything very clear and slow, and knew that
        {{ they }} could find that state again.
      leaves: A duellist's calm
      covers: fight, duel, aim, calm, confront
  - prompt:
      text: >-
        {{ rival }} came alone, in {{ rival.their }} best clothes, and attacked before the word was
        given. It was fast, and it hurt. It was also odd. Twice in the first minute {{ rival }} left
        a gap that a child could have hit, and seemed to wait.
      also:
        - when: knows the tell
          text: The look came before each blow, just as promised.
      ask: Who is watching from the back, whom {{ rival }} keeps not looking at?
    approaches:
      - do: Take the opening
        stakes: You get the upper hand, and do real harm.
        uses: fight, strike
        task: {attribute: prowess, profession: soldier, difficulty: normal}
        success: >-
          The gap came a third time, and {{ hero }} took it. {{ rival }} folded round the blow, and
          looked for an instant almost grateful.
        failure: >-
          {{ hero }} went in, and {{ rival }}'s habits answered before {{ rival }} could stop them.
          They both came away bleeding.
      - do: Give ground, and watch
        stakes: You may understand it. The crowd will think you afraid.
        uses: dodge, notice
        success:
          text: >-
            {{ hero }} went backwards twice round the ring, and saw the pale bands on {{ rival }}'s
            fingers. The rings had been given away. {{ rival }} had not planned on going home.
          marks: understood
        failure: >-
          {{ hero }} gave ground until there was none left, and learned only how hard {{ rival }}
          could hit.
      - do: Clinch, and ask what this is
        stakes: Nobody else will hear. You are in reach the whole time.
        uses: grapple, question
        success:
          text: >-
            {{ hero }} clinched, and asked what this was. "If I fall here, my debts are cancelled,"
            said {{ rival }}, into {{ hero }}'s ear. "Otherwise they come for the family. Get on
            with it."
          marks: understood
        failure: >-
          {{ hero }} clinched and got out half of a question, and {{ rival }} replied with
          {{ rival.their }} forehead.
    major_setback:
      text: When {{ hero }} next breathed in, something grated.
      leaves: Cracked rib
      covers: fight, run, lift, climb, shout
    small_benefit:
      text: "{{ second }} called a halt over some invented point of form, and made it last."
      leaves: A breather
    complication:
      text: A cut over {{ hero }}'s eye had begun to run.
      leaves: Blood in one eye
    major_benefit:
      text: The old hands in the crowd had gone quiet, and were nodding.
      leaves: A name as a fighter
      covers: threaten, fight, command, confront, taunt
  - prompt:
      text: >-
        Both of them were slowing. {{ rival }} dropped all pretence of a guard, and came on with
        arms wide, saying the one thing most likely to make {{ hero }} finish it.
      also:
        - when: wrote the letter
          text: At the edge of the ring, {{ second }} had the letter crushed in one fist.
      ask: What does {{ rival }} say?
    approaches:
      - do: Win, and stop short
        stakes: A clear victory. Your enemy must live with it.
        uses: fight, disarm, keep temper
        effects: cast {{ rival }} -1
        success: >-
          {{ hero }} put {{ rival }} on the ground and knelt there, doing nothing more, until the
          word was said.
        failure: >-
          It is hard to fight someone carefully. {{ hero }} pulled a blow, and woke up looking at
          {{ second }}.
      - do: Stand still and refuse
        stakes: It takes more nerve than fighting, and may look like less.
        uses: stand ground, courage
        success:
          text: >-
            {{ hero }} put {{ their }} hands behind {{ their }} back. {{ rival }} stopped a finger's
            length away, stood shaking, and then sat down on the ground and withdrew the charge.
          effects: cast {{ rival }} +1
        failure: >-
          {{ hero }} put {{ their }} hands behind {{ their }} back, and {{ rival }}, in a fury of
          disappointment, knocked {{ them }} flat.
      - do: Offer another way out
        when: understood
        stakes: You could turn an enemy, by taking on their trouble.
        uses: persuade, promise
        success:
          text: >-
            {{ hero }} said it low, between blows. "Whoever you owe, I'll go with you." After a
            moment {{ rival }} stumbled, on nothing, and yielded.
          effects: cast {{ rival }} +3, thread Get {{ rival }} clear of the creditors
        failure: >-
          {{ hero }} offered to help with the debt. It was pity, and {{ rival }} could bear anything
          else. The next blow was the first that had been really meant, and {{ hero }} stayed down.
    major_setback:
      text: '{{ hero }} was made to say "I lied" twice, because the back could not hear.'
      leaves: Branded a liar
      covers: persuade, promise, testify, accuse, bargain
    small_benefit:
      text: >-
        A few people had seen what really happened, and made a point of shaking {{ hero }}'s hand.
      leaves: Quiet respect
    complication:
      text: Someone at the back had wanted a death, and went away to arrange things differently.
      leaves: Spoiled someone's plan
    major_benefit:
      text: It was generally agreed that the thing could not have been better done.
      leaves: Honour proved
      covers: persuade, promise, command, testify, manners
won:
  text: >-
    Nobody had died, and the crowd went off to breakfast a little let down. {{ second }} began on
    the cuts.
  ask: What does {{ rival }} send to {{ hero }} that evening?
lost:
  text: >-
    By the rules, {{ hero }} was a liar and {{ rival }} was satisfied. Nobody had ever looked less
    so.
  ask: Who believes the charge now, who did not before?
