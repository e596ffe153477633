# What the director springs when tension is high. Each must hold in any setting, beside any scene.
# `text` is narration. `ask` is shown in its place where the player does the writing, so it says
# what happened itself. One with no roles is used only while the campaign's lists are empty.

# These come before the scene, and are over by its first line.
interruptions:
  - roles: {x: foe}
    text: >-
      {{ x }} fell into step beside {{ hero }} that morning, and recited everywhere {{ hero }} had
      been since they last met. There were no threats. At the corner {{ x.they }} corrected one of
      the times, and turned off.
    ask: "{{ x }} stops you on the way, and knows everywhere you have been. Which visit did you most want kept quiet?"
    leaves: Watched by {{ x }}
  - roles: {x: friend}
    text: >-
      {{ x }} turned up before dawn with a split lip and would not sit down. Two people had been
      round, asking about {{ hero }}. "I didn't tell them much," {{ x.they }} said, and {{ hero }}
      lay awake afterwards, wondering about the much.
    ask: "{{ x }} gets to you first, hurt. Somebody has been asking about you. What did {{ x }} give away?"
    leaves: Worried for {{ x }}
  - roles: {x: person, spot: place}
    text: >-
      First there was a note, calling {{ hero }} to {{ spot }} at once. {{ x }} was there, holding
      one just like it. By the time they had compared the writing, somebody had been through the
      belongings of both.
    ask: "A false message takes you to {{ spot }}, where {{ x }} has had one too. Who wanted you both out of the way?"
    leaves: Things gone missing
  - roles: {aim: thread, x: foe}
    text: >-
      The day began with the news that {{ x }} had been telling everyone that {{ hero }} meant
      {{ aim.to }}, and had supplied a motive. It was a much better story than the true one.
    ask: "Before you can start, you hear that {{ x }} has told everyone you mean {{ aim.to }}. What motive are they all believing?"
    leaves: Talked about
    effects: cast {{ x }} -1
  - roles: {x: friend}
    text: >-
      {{ x }} caught {{ hero }} on the way out, needing an hour, just one, and needing it today.
      {{ hero }} said tomorrow. "Of course," said {{ x }}, much too quickly.
    ask: "{{ x }} needs you, now, and you can't spare the time. What was it about, and how do you say no?"
    effects: cast {{ x }} -1
  - roles: {old: setback}
    text: >-
      {{ hero }} was woken by a stranger who had heard what went wrong {{ old.where }}, and had
      come a long way to ask if it was true. So that was still going round: *{{ old }}*.
    ask: "What went wrong {{ old.where }} catches up with you first: {{ old }}. How does it stop you in your tracks?"
  - roles: {time: clock}
    text: >-
      Then half a day was lost to a blocked way and a queue that led nowhere. {{ hero }} stood in
      it thinking of one thing, which was not waiting: *{{ time }}*.
    ask: "You are held up, and one thing won't wait: {{ time }}. What is the first sign that it has come closer?"
    effects: clock {{ time }} +1
  - roles: {spot: place}
    text: >-
      There was a fire at {{ spot }} in the night. {{ hero }} carried and hauled with everyone else
      until it was out, and was shown afterwards the three separate places where it had started.
    ask: "Everything stops for bad news from {{ spot }}. What has happened there, and why does it look meant for you?"
    leaves: No sleep
  - roles: {x: person, aim: thread}
    helps: true
    text: >-
      Somebody hissed at {{ hero }} from a corner, and it was {{ x }}, out of breath. "If you still
      mean {{ aim.to }}, go a different way today. Don't ask how I know." {{ hero }} went a
      different way.
    ask: "{{ x }} pulls you aside with a warning, and won't say where it came from. What were you about to walk into?"
    leaves: Warned by {{ x }}
    effects: cast {{ x }} +1
  - roles: {thing: item}
    text: >-
      Somebody had a try at {{ hero }}'s belongings in a crowd that morning, and ran. They had
      ignored everything else and gone straight for one thing: *{{ thing }}*.
    ask: "Someone makes a grab for one thing of yours, and runs: {{ thing }}. How did they know you had it?"
    leaves: Jumpy
  - text: >-
      {{ hero }} was stopped on the way by people with a list, and kept for two hours. They were
      looking for somebody else, they said, but they wrote the name down.
    ask: Before you get there, you are stopped and questioned. Who do they take you for?
    leaves: Running late
  - text: >-
      A stranger collapsed against {{ hero }} that morning, said "Not you as well," and was carried
      off by friends who had arrived remarkably fast.
    ask: Someone else's emergency lands on you first. What is it, and why can't you walk past?
    leaves: Shaken up

# These follow the scene's first lines, and change one thing about it.
alterations:
  - roles: {x: foe}
    text: >-
      One thing had not been in anybody's plan. {{ x }} was there too, some way off, not
      interfering, and clearly meaning to remember all of it.
    ask: "It is as you expected, except that {{ x }} is here too. What has {{ x }} come to see?"
    leaves: Under {{ x }}'s eye
  - roles: {x: friend}
    text: >-
      To make it worse, {{ x }} had followed {{ hero }} there, meaning to help, and was keeping out
      of sight very badly.
    ask: "{{ x }} has followed you here, meaning to help. Why is that the last thing you need?"
    leaves: "{{ x }} is in the way"
  - roles: {x: friend}
    helps: true
    text: >-
      It was then that {{ hero }} found the note in {{ their }} pocket. {{ x }} had seen something
      like this coming, and had put down three lines of advice. Two were good.
    ask: "{{ x }} saw this coming, and has made one thing easier for you. What do you find waiting?"
    leaves: "{{ x }}'s advice"
  - roles: {old: setback}
    text: >-
      It was a bad moment to be reminded of what had gone wrong {{ old.where }}, so naturally
      {{ hero }} was: *{{ old }}*.
    ask: "What went wrong {{ old.where }} matters here after all: {{ old }}. What does it rule out?"
  - roles: {old: benefit}
    text: >-
      Still, something had gone right {{ old.where }}, and {{ hero }} saw that it might serve a
      second time: *{{ old }}*.
    ask: "What went right {{ old.where }} has changed things here: {{ old }}. What is easier than you feared?"
  - roles: {x: person}
    text: >-
      {{ hero }} was not giving it {{ their }} whole mind. {{ x }} had said something yesterday, in
      passing, and it had only this moment turned out to be a lie.
    ask: "Something here shows that {{ x }} has lied to you. What is it?"
    leaves: Doubts about {{ x }}
  - roles: {time: clock}
    text: >-
      There was less time for this than {{ hero }} had thought, for the other matter had moved on:
      *{{ time }}*.
    ask: "You have less time than you thought, because of this: {{ time }}. What must you skip?"
    effects: clock {{ time }} +1
  - roles: {spot: place}
    text: >-
      Among the faces nearby was one that {{ hero }} had last seen at {{ spot }}. It had been
      looking the other way then, too.
    ask: "Someone you noticed at {{ spot }} is here as well. What gives them away?"
    leaves: Followed from {{ spot }}
  - text: It had all come a day sooner than {{ hero }} was ready for.
    ask: It is happening sooner than you planned. What have you had no time to do?
    leaves: Not ready
  - text: There were a good many more people about than {{ hero }} would have chosen.
    ask: You were counting on having no audience. Who are all these people?
    leaves: An audience

# An oracle question sets these off. They are only ever asked.
events:
  - roles: {x: foe}
    ask: "{{ x }} makes a move against you, somewhere you aren't. How do you hear of it?"
    effects: cast {{ x }} -1
  - roles: {x: friend}
    ask: "{{ x }} is in trouble for having helped you. What kind, and how long is there?"
  - roles: {x: person}
    ask: "{{ x }} has a stake in this very question, and has kept it from you. What is it?"
  - roles: {x: person}
    ask: "{{ x }} does you a good turn, unasked, and at some cost. What is it?"
    effects: cast {{ x }} +1
  - roles: {x: person, y: person}
    ask: "{{ x }} and {{ y }} have been meeting without you. Who lets it slip?"
  - roles: {x: person, spot: place}
    ask: "{{ x }} has been seen at {{ spot }}, with no good reason to be there. Doing what?"
  - roles: {aim: thread}
    ask: "You stumble on something that will help you {{ aim.to }}. Why did nobody notice it before?"
    effects: thread {{ aim }} +1
  - roles: {aim: thread}
    ask: "Somebody else is also trying {{ aim.to }}, and is ahead of you. What have they left behind?"
  - roles: {spot: place}
    ask: "You can't go back to {{ spot }} as things stand. What has changed there?"
  - roles: {time: clock}
    ask: "While you wonder, this comes closer: {{ time }}. What is the sign?"
    effects: clock {{ time }} +1
  - roles: {thing: item}
    ask: "Somebody recognises what you carry: {{ thing }}. Whose do they say it is?"
  - roles: {old: setback}
    ask: "What went wrong {{ old.where }} is not finished with you: {{ old }}. Who else has paid for it?"
  - roles: {old: benefit}
    ask: "What went right {{ old.where }} pays out again: {{ old }}. Who has heard about it?"
  - ask: Somebody arrives who should not know that you are here. Who, and who sent them?
  - ask: Something that you took for granted stops being true. What do you notice first?
  - ask: Word comes of trouble a long way off. Why is it your business?

# What a spell of winning, or of losing, brings to a scene's final act.
winning:
  [Too sure, Predictable, Worn thin, Much to lose, Expected to win, Waiting for the fall,
   Running on empty, Cutting corners, Thinking ahead, Trying too hard]
losing:
  [Nothing to lose, Underestimated, Learned the hard way, Had enough, Not this time, A clear head,
   Something to prove, Stubborn, Owed some luck]
