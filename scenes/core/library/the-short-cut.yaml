title: The Short Cut
pace: steady
roles: {guide: friend, far: new place, aim: thread}
why: The answer is at {{ far }}. {{ guide }} knows a way.
goal: Reach {{ far }} in time
acts:
  - prompt:
      - text: >-
          There was an old man at {{ far }} who knew what it would take {{ aim.to }}, and he was not
          expected to see out the week. The journey took eight days. {{ guide }} knew a way that
          took three, by a route that had been closed for years, and was vague about why.
        ask: What has {{ hero }} heard about the people who last went that way?
      - text: >-
          If {{ hero }} was ever {{ aim.to }}, {{ they }} needed an hour with a certain old man at
          {{ far }}, and somebody less friendly had set out to see him two days ago. "There's the
          old route," said {{ guide }}, and then looked sorry to have spoken. It began behind a
          barrier with a warning on it.
        ask: What does {{ guide }} insist on packing, that makes no sense yet?
    approaches:
      - do: Travel light and don't stop
        stakes: You gain half a day, and arrive with nothing in reserve.
        uses: march, endure
        marks: travelled light
        success: >-
          They travelled light, ate walking and slept in turns of twenty minutes. By the second
          morning they were ahead of their own reckoning.
        failure: They set a splendid pace for six hours, and paid it back over the next twelve.
      - do: Go by the old markers
        stakes: Slow and sure, with a full pack, if the markers are still true.
        uses: navigate, read
        task: {attribute: intellect, profession: navigator, difficulty: normal}
        success: >-
          Most of the markers had been pulled down, but pulling down leaves a mark too. {{ hero }}
          steered by the holes.
        failure: >-
          {{ hero }} steered by the old markers. Towards evening they came upon signs of two other
          travellers, and were cheered until they recognised the boots.
      - do: Pay a smuggler to start you off
        stakes: An easy first day. Someone will know where you went.
        uses: bribe, bargain, contacts
        success: >-
          {{ hero }} paid a smuggler, who took them a third of the way, among crates that clinked,
          and would not go a step further for any money.
        failure: >-
          {{ hero }} hired a smuggler, who took the fee, showed them the first turning, and went off
          to sell the news.
    major_setback:
      text: >-
        Something that they drank on the way disagreed with {{ hero }}, and kept up the argument.
      leaves: Traveller's fever
      covers: march, endure, climb, concentrate, run
    small_benefit:
      text: They did come on a cache of stores, left by someone who had meant to come back.
      leaves: Well provisioned
    complication:
      text: "{{ guide }} had stopped talking some way back."
      leaves: "{{ guide }} has gone quiet"
    major_benefit:
      text: The going suited {{ hero }}, who had forgotten what it was to have only one thing to do.
      leaves: Hardened by the journey
      covers: march, climb, endure, run, carry
  - prompt:
      text: >-
        Halfway along they came to a settlement with nobody in it. The tables were laid. {{ guide }}
        walked straight to the fourth door, felt above it for the key, and then sat down on the step
        and did not seem likely to get up.
      ask: Who did {{ guide }} leave here?
    approaches:
      - do: Sit down too, and ask
        stakes: It costs hours that you need. It won't be forgotten.
        uses: comfort, listen
        marks: lost hours
        effects: cast {{ guide }} +1
        success: >-
          {{ hero }} sat down too, and asked. It came out in pieces, with long gaps. At the end
          {{ guide }} went in alone, came out with something small, and locked up.
        failure: >-
          {{ hero }} said the wrong thing, and then had the sense to say nothing. They sat until
          {{ guide }} was cold enough to move.
      - do: Say that there is no time
        stakes: True. Your friend will remember that you said it.
        uses: command, persuade
        effects: cast {{ guide }} -1
        success: >-
          {{ hero }} said that there was no time for this. {{ guide }} took a long look at
          {{ them }}, put the key back, and set a pace that was hard to match.
        failure: >-
          {{ hero }} said that there was no time for this. They had it out at the tops of their
          voices, in that empty street, and walked on a long way apart.
      - do: Find out what happened here
        stakes: You may learn what lies ahead. You will be prying.
        uses: investigate, search
        success:
          text: >-
            {{ hero }} went to look round. Every other door had been barred from the outside.
            {{ They }} came back with that, and a map of the last stretch, and {{ guide }} got up
            rather than discuss it.
          marks: found the map
        failure: >-
          {{ hero }} went through six houses and learned only what people had been going to have for
          dinner. {{ guide }} had gone on ahead.
    major_setback:
      text: All the rest of that day, {{ hero }} kept hearing a third set of footsteps.
      leaves: Jumping at shadows
      covers: notice, listen, calm, courage, rest
    small_benefit:
      text: A good rope was hanging by the last house, and nobody was going to miss it.
      leaves: A good rope
    complication:
      text: When {{ hero }} looked back, one of the doors was open that had been shut.
      leaves: Not alone out here
    major_benefit:
      text: >-
        Further on, unasked, {{ guide }} began to teach {{ hero }} the signs that the people here
        had used for danger and safe footing.
      leaves: The old way-signs
      covers: navigate, track, climb, notice, cross
  - prompt:
      text: >-
        In the end they could see {{ far }}, quite close, on the other side of a gap. There had been
        a bridge. A cable was left, and on the far side a keeper's hut with somebody in it.
      also:
        - when: lost hours
          text: They had no time at all in hand.
        - when: travelled light
          text: They had eaten nothing since yesterday.
      ask: What will {{ hero }} ask the old man first, if there is time for only one question?
    approaches:
      - do: Go over on the cable
        stakes: Ten minutes, if your arms last.
        uses: climb, balance
        task: {attribute: prowess, difficulty: normal}
        success: >-
          {{ hero }} went along the cable upside down, looking hard at {{ their }} own knuckles, and
          sent the keeper's cradle back for {{ guide }}.
        failure: >-
          {{ hero }} was a third of the way along the cable when it began to unlay. {{ They }} got
          back, and they went round, which took two days.
      - do: Hail the keeper
        stakes: No danger. Keepers have orders about people from this side.
        uses: persuade, plead, shout
        success: >-
          {{ hero }} hailed the keeper, who shouted that nobody lived on that side. {{ guide }}
          shouted back a family name. After a silence, a cradle came creaking over.
        failure: >-
          {{ hero }} hailed the keeper, who took one look at where they had come from, and put up
          the shutters. It was two days round.
      - do: Try the stair on the map
        when: found the map
        stakes: Nobody sees you arrive, if it is still there.
        uses: navigate, search
        success: >-
          {{ hero }} found the stair on the map behind a heap of rubble. It went six hundred steps
          down and six hundred up, and came out in somebody's larder.
        failure: >-
          {{ hero }} found the stair on the map, and it went down very well. The one that should
          have gone up had fallen, and it was two days before they found another.
    major_setback:
      text: >-
        Word had gone ahead of where they had been, and people covered their mouths as {{ hero }}
        passed.
      leaves: Thought to be catching
      covers: persuade, ask, befriend, buy, crowd
    small_benefit:
      text: >-
        On the way {{ hero }} had leisure to think, and saw a question that {{ they }} should have
        asked long ago.
      leaves: A better question
    complication:
      text: They would not be able to go home the same way.
      leaves: A long way from home
    major_benefit:
      text: >-
        Nobody had come by that route in years, and by evening nobody would let {{ hero }} pay for
        anything.
      leaves: Welcome at {{ far }}
      covers: ask, favour, persuade, hide, contacts
won:
  text: >-
    {{ hero }} found the old man sitting up, with no other visitors. "You took your time," he said.
  ask: What does he tell {{ hero }}, and why does he send {{ guide }} out of the room first?
lost:
  text: >-
    At {{ far }} the old man's bed had been stripped. Somebody had been with him at the end, the
    neighbours said, taking notes. They had caught a few words through the wall.
  ask: What were the words?
