title: Notice to Quit
setting: fantasy
about: Winter has outstayed her lease, and somebody has to tell her.
goal: Serve notice on Winter
heroes: [gudrun-pike, emlyn-sprat]
start: ninetieth-of-february
opening:
  text: >-
    Winter rented the valley of Underhowe by the quarter, and kept a house at the top of the
    mountain. The terms were simple. February ended when somebody climbed up and put a notice to
    quit in her hand.


    For thirty-one years that had been Abel Thrupp. This year he had set off as usual, with his
    sandwiches, and it had been February ever since.
  ask: What has {{ hero }} burned to keep warm, and what has {{ hero }} refused to burn?
  effects: thread Find Abel Thrupp, clock Cold hearths 0/4, clock Winter's temper 0/5
cast:
  - name: Reeve Marl
    part: friend
    pronouns: she/her
    about: head of the parish, in three coats
    want: to get everyone through alive
    secret: She has been giving away her own ration
  - name: Sleat
    part: foe
    pronouns: he/him
    about: the wood merchant, who is having a wonderful year
    want: one more week of it
    secret: He is paying a man to hold the bridge
  - name: Hesper Thrupp
    part: none
    pronouns: she/her
    about: a beekeeper, married to Abel and confined to bed
    want: to hear her bees again
    secret: She heard every word the doctor said
  - name: Abel Thrupp
    part: none
    pronouns: he/him
    about: the parish notice-server, never once late until now
    want: more time
    secret: He stopped a hundred yards short, on purpose
  - name: Jory Tack
    called: Jory
    pronouns: he/him
    about: a ploughman, filling in as a bandit
    want: ground soft enough to turn
    secret: He has not yet robbed anybody
  - name: Lintel
    part: none
    pronouns: he/him
    about: an ogre, and Winter's footman
    want: to announce somebody
  - name: Winter
    part: none
    pronouns: she/her
    about: the tenant, a tall old lady in grey
    want: to be asked to stay
    secret: She has never seen a leaf open
places:
  - {name: Underhowe, about: "a village, up to its bedroom windows in snow"}
  - {name: Thrupp's Cottage, about: two rooms and nine beehives}
  - {name: Sleat's Barn, about: the last dry wood in the valley}
  - {name: Packhorse Bridge, about: "one arch, no parapet, a long way down"}
  - {name: The Stopped Fall, about: two hundred feet of river standing on end, part: none}
  - {name: The Top Hut, about: "a shepherd's shelter, a hundred yards below Winter's gate", part: none}
  - {name: High Lodging, about: "Winter's house, which has no chimneys", part: none}
clocks:
  - name: Cold hearths
    size: 4
    full: Underhowe came to the end of its firewood, and started on the pews.
  - name: Winter's temper
    size: 5
    full: The wind went up a note, and every icicle on the mountain grew a foot. She was annoyed.
endings:
  - title: The Lodger
    when: the-sitting-tenant won, offered the room
    text: >-
      Spring came to all of Underhowe but one back bedroom. Winter was a quiet lodger, and the milk
      never turned. In April she was seen at the window for nine hours together, watching a leaf.


      The doctor had said that Hesper Thrupp would not see the spring. Winter called on her most
      afternoons, and things keep in the cold. She saw the spring, the summer and most of the plums.
    also:
      - when: the-top-hut won
        text: Abel was there for every day of it.
      - when: not the-top-hut won
        text: Abel stayed on the mountain until May, ashamed. Hesper made him account for each week.
      - when: Jory on side
        text: Jory Tack ploughed {{ hero }}'s strip first, and would not hear of payment.
      - when: Cold hearths full
        text: The village stood up in church for years, and did not send the new neighbour a cake.
      - when: owes Sleat
        text: Sleat called about his bill. The lodger answered the door, and he did not call again.
        effects: thread A debt to Sleat close
      - {when: "the-beekeeper won, not gave the message", effects: thread Hesper's message close}
    ask: What is the one house rule that {{ hero }} has to insist on?
    effects: cast Winter +2, cast Hesper Thrupp dead
  - title: The First of March
    when: the-sitting-tenant won
    text: >-
      {{ hero }} came down the mountain with the whole thaw running alongside. In Underhowe they
      were standing about in the mud with their faces turned up.


      The doctor had said that Hesper Thrupp would not see the spring. She had her bed carried out
      among the hives and saw eleven days of it, chiefly to annoy him.
    also:
      - when: the-top-hut won
        text: Abel had hold of her hand. Afterwards it was he who told the bees.
      - when: the-top-hut won, promised Abel
        text: >-
          It had not been the full fortnight, he told {{ hero }}, but he would not be pressing it.
      - when: not the-top-hut won
        text: Abel came down on the twelfth day. {{ hero }} was the one who met him at the gate.
      - when: Jory on side
        text: Up on the hill Jory Tack was ploughing, and singing, and only good at one of them.
      - when: promised spring, not Cold hearths full
        text: A promise had been kept. People who had never liked {{ hero }} left eggs on the step.
      - when: Cold hearths full
        text: The thaw had come too late for the pews, the orchard and two of the oldest neighbours.
      - when: tricked her
        text: Every December since, one doorstep in Underhowe has been a sheet of ice.
      - {when: "the-beekeeper won, not gave the message", effects: thread Hesper's message close}
    ask: Somebody must carry the notice next year. What does {{ hero }} say when they ask?
    effects: cast Winter gone, cast Hesper Thrupp dead
  - title: The Long February
    text: >-
      On the hundred and twentieth of February, Underhowe put itself on sledges and left. {{ hero }}
      broke the trail. On the fourth day they came round a rock into the lowlands, where it was
      June.


      The doctor had said that Hesper Thrupp would not see the spring, and he was right. She sat up
      on her sledge among the hives, and went straight on to summer.
    also:
      - when: the-top-hut won
        text: Abel pulled her the whole way, and let nobody else touch the rope.
      - when: not the-top-hut won
        text: Abel would not leave his hut. He thinks that it is working.
      - when: promised spring
        text: Nobody mentioned {{ hero }}'s promise. They were very careful about it.
      - when: not sleats-barn won
        text: Sleat stayed behind with his money. It burned for nearly an hour.
      - when: fought Jory, packhorse-bridge won
        text: Jory Tack travelled on a sledge, and {{ hero }} kept to the other end of the line.
      - when: left the swallow
        text: The air was full of swallows. {{ hero }} found it hard to look at them.
      - {when: "the-beekeeper won, not gave the message", effects: thread Hesper's message close}
    ask: It is still February up there. What would make {{ hero }} go back?
