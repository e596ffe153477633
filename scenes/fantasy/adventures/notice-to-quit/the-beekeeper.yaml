title: The Beekeeper
goal: Learn why Abel has not come home
acts:
  - prompt:
      text: >-
        Abel's wife, Hesper, had had her bed moved to the window, where she could see the nine white
        humps that were her hives. There was very little of her, and all of it was cross. She did
        not ask whether there was news of Abel. She did not seem to think he was lost.
      ask: What has Abel left mended, stacked or labelled, like a man who meant to be some time?
      effects: place Thrupp's Cottage, cast Hesper Thrupp
    approaches:
      - do: Dig out her hives first
        stakes: An hour's shovelling. She pays in honey, whatever else she gives.
        uses: dig
        effects: item A jar of last summer
        success:
          text: >-
            {{ hero }} dug out the hives, put an ear to each, and came in to report that all nine
            were humming. Hesper had to look at the wall for a bit. Then she handed over a jar of
            honey.
          effects: cast Hesper Thrupp +2
        failure: >-
          {{ hero }} offered to dig out the hives, and found the ninth with the edge of the shovel.
          Hesper paid with a jar of honey, since a bargain was a bargain.
      - do: Sit, and let her get to it
        stakes: It costs only patience, and she has had more practice.
        uses: listen, patience
        success:
          text: >-
            {{ hero }} sat and said nothing while the candle went down an inch. "You're a restful
            sort of nuisance," Hesper said.
          effects: cast Hesper Thrupp +1
        failure: >-
          {{ hero }} sat in silence until she drew breath to speak, and then mentioned the weather.
      - do: Ask what the bottles are for
        stakes: It is the right question, and she will not like you for it.
        uses: herbs, honest
        effects: cast Hesper Thrupp -1
        success: >-
          The bottles by the bed held poppy, foxglove and more poppy. {{ hero }} said what they
          added up to, and she seemed relieved to hear it out loud.
        failure: >-
          {{ hero }} asked what was in the bottles by the bed. "Polish," said Hesper, and stared
          until it was.
    major_setback:
      text: Then she began to cough, and it was dawn before {{ hero }} dared leave her.
      leaves: No sleep
      covers: endure, march, climb, navigate, watch
    small_benefit:
      text: She did say to take Abel's spare snowshoes, since they were only cluttering the place.
      leaves: Abel's snowshoes
    complication:
      text: What came next would be heavy to carry up a mountain.
      leaves: A heavy heart
    major_benefit:
      text: >-
        She had been hearing about that mountain for thirty-one years, and gave the way up it yard
        by yard.
      leaves: Hesper's directions
      covers: navigate, track, climb, shelter, march
won:
  text: >-
    "The doctor told Abel I shouldn't see the spring," said Hesper. "Out on the step, where I
    couldn't hear. So the great fool has gone to see that there isn't one. You tell him I am *sick*
    of February, and I want my hand held."
  effects: thread Hesper's message
lost: >-
  "If you fall over Abel," she said, "tell him his supper's cold." That was all she had for the
  parish.
next:
  - {scene: packhorse-bridge, choice: "Take the road, which is long and may be watched"}
  - {scene: the-stopped-fall, choice: "Climb the frozen waterfall, which is short and straight up"}
