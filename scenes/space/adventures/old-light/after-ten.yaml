title: After Ten
goal: Get the passengers through their first new hour
acts:
  - prompt:
      text: >-
        Nobody had heard the programme that came after the forecast. It turned out to be dance
        music. The passengers stood about the saloon in their paper hats, with two hours of Oriel
        left and no idea what was in them. A few had started toward the drive room with a crowbar.
      also:
        - when: gasped at the penalty
          text: One of the football crowd caught {{ hero }}'s eye. "How do you *stand* it?" he said.
      ask: Who is the first to cry, and who goes to them?
    approaches:
      - do: Ask the captain to dance
        stakes: If she will, they all will. She has not been off duty since it happened.
        uses: dance, befriend
        success:
          text: >-
            {{ hero }} asked the captain to dance. She gave her cap to a child, and danced as they
            did in the Saltings, stiff in the back, and by the second tune the crowbar was leaning
            against a wall.
          effects: cast Captain Brandvold +2
        failure: >-
          {{ hero }} held out a hand to the captain. "I left two hundred people in the boarding
          queue," she said. "I don't dance."
      - do: Stand in the drive room door
        stakes: No speeches. They will have to move you.
        uses: stay calm, endure
        success: >-
          {{ hero }} got to the drive room first, and stood in the door. The mob was a dentist and
          two teachers, who had never hit anyone. After a while they all sat down on the floor, and
          listened.
        failure: "{{ hero }} stood in the drive room door, and was moved aside, with apologies."
      - do: Take down everyone's names
        stakes: The names of those on Oriel. It will be a long list, and yours to keep.
        uses: paperwork, comfort
        effects: item The list of names
        success: >-
          {{ hero }} began taking down the names of those left on Oriel. A queue formed, since they
          were still passengers. Each gave a name and where that person would be about now, and went
          away quieter.
        failure: >-
          {{ hero }} offered to write down those left on Oriel. The first man gave thirty names and
          could not stop. The rest did not wait.
    major_setback:
      text: '"You might have let us be," said an old woman, without any anger.'
      leaves: You might have let us be
      covers: inspire, crowd, comfort
    small_benefit:
      text: Fair Later had slipped away from it all, and got the boat ready.
      leaves: The boat is ready
    complication:
      text: They would not let {{ hero }} go until it was very nearly too late to launch the boat.
      leaves: A late start
    major_benefit:
      text: >-
        A retired optician pressed something into {{ their }} hand. He had been grinding it for
        twenty years, without letting himself know why.
      leaves: The optician's eyepiece
      covers: notice, examine, calculate
won: The band played a tune that none of them had thought of since. Somebody knew the words.
lost:
  text: >-
    The old people got in three blows at the ring, trying to make it jump, before their children
    pulled them off.
  effects: clock Cracks in the drive +1
next: the-bead
