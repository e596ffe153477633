title: The Sincerest Form
pace: steady
roles: {pupil: stranger, rival: foe, edge: benefit}
about: {pupil: an admirer and imitator}
why: Someone has copied what you did {{ edge.where }}. Badly.
goal: Get {{ pupil }} out of {{ rival }}'s hands
acts:
  - prompt:
      - text: >-
          "I believe this is yours," said {{ rival }}. Two servants were holding up somebody called
          {{ pupil }}, who had a split lip and a home-made copy of {{ hero }}'s coat. {{ pupil }}
          had heard what happened {{ edge.where }}, had put it in a notebook under the heading
          *{{ edge }}*, and had tried the same thing here.
        ask: What was {{ pupil }} trying to put right?
      - text: >-
          Word came that {{ rival }} had caught {{ hero }} and had {{ them }} locked in a pantry.
          {{ hero }} went round to see. The prisoner was one {{ pupil }}, got up in a fair copy of
          {{ hero }}'s clothes, who had studied what {{ hero }} came away with {{ edge.where }}
          (*{{ edge }}*, said the notebook) and had given {{ hero }}'s name, for courage.
        ask: What does {{ pupil }} believe about {{ hero }} that is not true?
    approaches:
      - do: Say that it was on your orders
        stakes: The quarrel becomes yours, and so does the pupil.
        uses: lie, stand up, protect
        effects: cast {{ rival }} -1, cast {{ pupil }} +1
        success: >-
          {{ hero }} said that it had all been on {{ their }} orders. "Then it's you that I'll
          remember," said {{ rival }}, and had the prisoner dropped.
        failure: >-
          {{ hero }} tried to take the blame. {{ pupil }} could not bear it, and confessed to
          everything, including two things that {{ rival }} had not known about.
      - do: Call the prisoner a harmless fool
        stakes: Your enemy will enjoy it. Your admirer will hear every word.
        uses: mock, persuade
        effects: cast {{ pupil }} -1, cast {{ rival }} +1
        success: >-
          {{ hero }} went through the attempt point by point until {{ rival }} was laughing too much
          to hold a grudge. {{ pupil }} listened to all of it, looking at the floor.
        failure: >-
          {{ hero }} called {{ pupil }} a harmless fool so thoroughly that {{ rival }} grew
          suspicious. Nobody would take such pains over a person who did not matter.
      - do: Show how it should be done
        stakes: Out together, by surprise. You will never be rid of this one.
        uses: distract, grab, run
        task: {attribute: agile, difficulty: normal}
        success:
          text: >-
            "Watch closely," said {{ hero }}, and kicked over the lamp. They were three corners away
            before {{ pupil }} stopped asking questions.
          effects: cast {{ pupil }} +2
        failure: >-
          "Watch closely," said {{ hero }}, and kicked over the lamp. {{ pupil }} watched so closely
          as to forget to run.
    major_setback:
      text: >-
        {{ rival }} kept the notebook, which had all of {{ hero }}'s habits in it, with diagrams.
      leaves: "{{ rival }} has the notebook"
      covers: trick, bluff, sneak, fight, plan
    small_benefit:
      text: >-
        {{ pupil }} did manage to mouth something at {{ hero }}, about what was kept in the next
        room.
      leaves: A tip from {{ pupil }}
    complication:
      text: It came out later that {{ hero }} had four more imitators, and that they met weekly.
      leaves: Imitators at large
    major_benefit:
      text: A prisoner hears a good deal, and {{ pupil }} had a remarkable memory.
      leaves: "{{ rival }}'s household secrets"
      covers: sneak, threaten, bargain, plan, trick
won:
  text: When they were clear, {{ pupil }} asked what {{ pupil.they }} had done wrong.
  ask: What is the one true thing that {{ hero }} can teach?
lost:
  text: >-
    {{ rival }} let {{ pupil }} go three days later, walking carefully. {{ pupil }} had stopped
    dressing like anybody.
  ask: What did {{ pupil }} have to tell {{ rival }}, to be let out?
