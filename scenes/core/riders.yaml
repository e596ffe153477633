# Drawn for improvised actions, and wherever a scene leaves a rider out. Each must hold for any
# action of its arena in any setting. An `ask` is shown alone, so it states the result itself.
physical:
  major_setback:
    - {text: "Something gave in {{ their }} knee, and it did not feel like the kind of thing that walks off.", ask: "You fail, and your knee gives. What were you doing in the instant before it went?", leaves: Wrenched knee, covers: "run, climb, jump, chase, dodge"}
    - {text: "When {{ hero }} next tried to make a fist, two of the fingers took no part.", ask: "You fail, and hurt your hand. What simple thing can you no longer do?", leaves: Hurt hand, covers: "climb, grab, fight, repair, throw"}
    - {text: "The effort had taken everything, including what {{ they }} {{ was }} saving for later.", ask: "You fail, and it takes all you have. What were you saving your strength for?", leaves: Exhausted, covers: "run, lift, swim, fight, endure"}
    - {text: "A pain opened under {{ their }} ribs and charged a toll on every breath.", ask: "You fail, and now it hurts to breathe. What caught you in the ribs?", leaves: Bruised ribs, covers: "run, swim, shout, fight, crawl"}
    - {text: "{{ hero }} took a knock to the head in the course of it, and the world was slow to come level.", ask: "You fail, and take a knock to the head. What is the first thing you see when it clears?", leaves: Dizzy, covers: "balance, aim, notice, climb, drive"}
    - {text: "{{ Their }} body had never let {{ them }} down like that, and {{ they }} no longer trusted it.", ask: "You fail, and your nerve goes with it. What nearly happened that you can't stop seeing?", leaves: Lost nerve, covers: "jump, climb, fight, dodge, balance"}
    - {text: "An old injury, quiet for so long that {{ hero }} had forgotten it, spoke up.", ask: "You fail, and wake an old injury. How did you get it?", leaves: Old injury, covers: "lift, run, fight, climb, carry"}
    - {text: "Afterwards {{ their }} hands began to shake, and would not be reasoned with.", ask: "You fail, and your hands won't stop shaking. What came so close?", leaves: Shaking hands, covers: "aim, shoot, lock, repair, steal"}
  small_benefit:
    - {text: "Still, {{ hero }} had felt exactly where it went wrong.", ask: "It doesn't work, but you feel exactly where it went wrong. What will you do differently?", leaves: Knows the mistake}
    - {text: "The attempt had at least shaken the stiffness out of {{ them }}.", ask: "You fail, but your blood is moving now. What do you feel ready for?", leaves: Warmed up}
    - {text: "{{ They }} ended up somewhere {{ they }} had not meant to be, and it had its merits.", ask: "You fail, but end up better placed. What can you reach from here?", leaves: Better placed}
    - {text: "The jolt of failing left {{ them }} wider awake than {{ they }} had been all day.", ask: "You fail, but the jolt sharpens every sense. What do you hear that you hadn't before?", leaves: Wide awake}
    - {text: "{{ hero }} had seen it going wrong in time to keep something in reserve.", ask: "It doesn't work, but you pull out with strength to spare. What warned you?", leaves: Strength to spare}
    - {text: "It made {{ them }} angry, and the anger was something to push against.", ask: "You fail, and the anger does you good. Whose voice do you hear saying you couldn't?", leaves: Blood up}
    - {text: "There was nothing for it but to stop and breathe, which {{ they }} had badly needed to do.", ask: "You fail, but it forces a rest that you needed. Where do your thoughts go?", leaves: Breath back}
    - {text: "For one moment in the middle of it, {{ hero }} had seen things from a useful angle.", ask: "You fail, but catch sight of something useful on the way. What is it?", leaves: A useful glimpse}
  complication:
    - {text: "It had made a good deal more noise than {{ hero }} intended.", ask: "It works, but not quietly. Who might have heard?", leaves: Made a noise}
    - {text: "It left {{ them }} dragging in air, in no state to do it twice.", ask: "You manage it, but it leaves you winded. What won't wait for you to get your breath?", leaves: Winded}
    - {text: "Only afterwards did {{ they }} notice that {{ they }} {{ was }} bleeding.", ask: "You do it, and only then see the blood. What did you cut yourself on?", leaves: Bleeding}
    - {text: "{{ hero }} finished with all {{ their }} weight on the wrong foot.", ask: "It works, but leaves you off balance. What do you grab to steady yourself?", leaves: Off balance}
    - {text: "Anyone who cared to look would be able to tell what {{ they }} had done.", ask: "You succeed, but leave traces. What would a sharp eye find?", leaves: Left traces}
    - {text: "A cramp took hold just as {{ they }} began to relax.", ask: "You get it done, then a cramp seizes you. What do you have to let go of?", leaves: Cramp}
    - {text: "It had been closer than it looked, and {{ their }} pulse knew it.", ask: "You make it, but so narrowly that your heart won't slow. What saved you?", leaves: Heart hammering}
    - {text: "That put {{ hero }} further in than {{ they }} had meant to go.", ask: "It works, but you go further than you meant to. Why is it hard to get back?", leaves: Overreached}
  major_benefit:
    - {text: "{{ Their }} body had found its rhythm, and asked what was next.", ask: "You do it, and hit your stride. What does it feel like when everything moves as it should?", leaves: In full stride, covers: "run, climb, jump, chase, swim"}
    - {text: "{{ hero }} looked at {{ their }} hands afterwards, and they were perfectly still.", ask: "You succeed, and your hands have never been steadier. Who trained them?", leaves: Steady hands, covers: "aim, shoot, lock, repair, throw"}
    - {text: "Somewhere in the effort {{ they }} came on a reserve {{ they }} had not known was there.", ask: "You succeed, and find strength you didn't know you had. What thought called it up?", leaves: Second wind, covers: "lift, run, fight, swim, endure"}
    - {text: "In doing it {{ hero }} had learned the lie of the place, the way feet learn a stair.", ask: "You succeed, and get the lie of the place. What way in or out would anyone else miss?", leaves: Knows the ground, covers: "sneak, hide, escape, chase, ambush"}
    - {text: "For a while afterwards, everything else seemed to move a little slowly.", ask: "You succeed, and your reflexes are singing. What tiny detail do you have time to see?", leaves: Quick as thought, covers: "dodge, catch, fight, grab, drive"}
    - {text: "An old fear had been waiting for {{ them }} there, and {{ they }} had gone straight through it.", ask: "You succeed, and an old fear lets go of you. What was it?", leaves: Unafraid, covers: "jump, climb, fight, dive, resist"}
    - {text: "There was a knack to it, a way of wasting nothing, and {{ hero }} would not forget it.", ask: "You succeed, and discover a knack that will serve again. What is the trick?", leaves: Has the knack, covers: "force, break, lift, climb, repair"}
    - {text: "{{ They }} came out of it balanced and easy, with {{ their }} weight just where {{ they }} wanted it.", ask: "You succeed, and make it look easy. Who do you wish had seen that?", leaves: Sure-footed, covers: "balance, sneak, dodge, jump, dance"}
  success:
    - {text: "{{ hero }} asked it of {{ their }} body, and {{ their }} body obliged.", ask: "You do it. What would someone watching have seen?"}
    - {text: "It was not graceful, but {{ hero }} got it done.", ask: "You manage it. Which part was harder than it looked?"}
    - {text: "{{ hero }} picked {{ their }} moment, and it was the right one.", ask: "You time it right. What were you waiting for?"}
    - {text: "Old practice took over, and {{ hero }} had the sense to let it.", ask: "It works. Where did you learn to do that?"}
    - {text: "{{ hero }} took one breath, and by the end of the next it was going {{ their }} way.", ask: "You succeed. What is within reach now that wasn't before?"}
  failure:
    - {text: "{{ hero }} gave it an honest effort, and it wanted more than that.", ask: "Your best effort isn't enough. What did you underestimate?"}
    - {text: "{{ hero }} was half a second out, and half a second was plenty.", ask: "You mistime it. What threw you?"}
    - {text: "It began well, and {{ hero }} felt the exact moment when it stopped.", ask: "It starts well and then fails. Where does that leave you?"}
    - {text: "{{ hero }} knew how it should go, but the news never reached {{ their }} limbs.", ask: "Your body won't do it. What do you say under your breath?"}
    - {text: "{{ hero }} missed it by very little, which came to the same as missing it by a lot.", ask: "You fall just short. What other way is left?"}
social:
  major_setback:
    - {text: "{{ hero }} had touched on the one thing that would not be forgiven.", ask: "You fail, and give real offence. What sore place did you touch?", leaves: Gave offence, covers: "persuade, charm, ask, bargain, apologise"}
    - {text: "From now on, everything {{ they }} said would be turned over and checked underneath.", ask: "You fail, and now they doubt everything about you. What didn't ring true?", leaves: Distrusted, covers: "lie, bluff, persuade, promise, disguise"}
    - {text: "It would make a good story, and {{ hero }} would not be the one telling it.", ask: "You fail, and it will make a fine story against you. Who is the last person you want to hear it?", leaves: Laughing stock, covers: "command, impress, intimidate, charm, perform"}
    - {text: "Worse, {{ they }} had let it show just how much {{ they }} needed this.", ask: "You fail, and they see how badly you need it. How could they use that?", leaves: Plainly desperate, covers: "bargain, haggle, bluff, negotiate, threaten"}
    - {text: "{{ hero }} had begun with an obstacle and ended with an enemy.", ask: "You fail, and make an enemy. What is it in their power to spoil?", leaves: Made an enemy, covers: "persuade, ask, recruit, negotiate, plead"}
    - {text: "In trying to save it, {{ they }} gave away something that should have stayed private.", ask: "You fail, and let a secret out in the attempt. Whose was it?", leaves: Secret out, covers: "lie, bluff, deny, bargain, disguise"}
    - {text: "The response found a soft place in {{ hero }}, and stayed there.", ask: "You fail, and their response cuts deep. What is true in it?", leaves: Cut to the quick, covers: "argue, command, charm, perform, inspire"}
    - {text: "{{ Their }} temper slipped its lead, and there was no calling it back.", ask: "You fail, and lose your temper. What do you say that can't be unsaid?", leaves: Temper lost, covers: "calm, comfort, negotiate, listen, persuade"}
  small_benefit:
    - {text: "There had been a hesitation first, though, and {{ hero }} had seen it.", ask: "They aren't won over, but they hesitate. What almost moved them?", leaves: Saw them waver}
    - {text: "The nerve of the attempt earned {{ them }} a second, more careful look.", ask: "It doesn't work, but they respect the attempt. How does that show?", leaves: Grudging respect}
    - {text: "The way it was received told {{ hero }} more than it was meant to.", ask: "You get nowhere, but they give something away. What slips out?", leaves: A dropped hint}
    - {text: "At least nobody would now think {{ them }} dangerous.", ask: "You fail, but they write you off as harmless. What do they stop bothering to hide?", leaves: Underestimated}
    - {text: "{{ hero }} did come away with a fair idea of what would have worked.", ask: "It doesn't work, but you see what they really want. What is it?", leaves: Knows their price}
    - {text: "It had gone wrong in a way that was almost funny, and the air was easier for it.", ask: "You fail, but it breaks the tension. What is so funny?", leaves: Tension broken}
    - {text: "There was fear behind the response, and it was not fear of {{ hero }}.", ask: "You fail, but you see that they are afraid of someone else. Who?", leaves: Saw their fear}
    - {text: "With the worst over, {{ they }} found {{ they }} no longer cared how {{ they }} looked.", ask: "You fail, but it frees you from caring what they think. What pretence do you drop?", leaves: Past embarrassment}
  complication:
    - {text: "It was understood, without being said, that {{ hero }} now owed something.", ask: "It works, but you will owe them. What do you dread being asked for?", leaves: Owes a favour}
    - {text: "{{ They }} had given away rather more about {{ themself }} than the occasion required.", ask: "It works, but you give too much away. What do they now know about you?", leaves: Gave too much away}
    - {text: "A small doubt had been planted as well, and it would grow.", ask: "They go along with it, but a doubt remains. What will they check later?", leaves: A lingering doubt}
    - {text: "{{ hero }} had made an impression, and would be easy to describe.", ask: "It works, but they will remember you. How will they describe you, and to whom?", leaves: Remembered}
    - {text: "It had cost some goodwill, and there had not been much in stock.", ask: "You get your way, but they resent it. What small revenge do they take?", leaves: Resented}
    - {text: "Somewhere along the way {{ they }} had raised hopes that would be hard to meet.", ask: "It works, but now they expect too much. What do they think you can do?", leaves: Raised hopes}
    - {text: "{{ hero }} did not much like the person who had just pulled that off.", ask: "It works, but leaves a bad taste. Who did you remind yourself of?", leaves: A bad taste}
    - {text: "One part of it had been taken in quite the wrong way, and it was too late to explain.", ask: "It works, but they have misunderstood one thing. What do they now believe?", leaves: Misunderstood}
  major_benefit:
    - {text: "Something had shifted, and {{ hero }} would be believed next time with less trouble.", ask: "It works, and they truly believe you. What do they trust you with?", leaves: Trusted, covers: "persuade, ask, lie, promise, reassure"}
    - {text: "Somehow it ended with the debt on the other side.", ask: "It works, and they feel they owe you. What did you do for them without knowing it?", leaves: Owed a favour, covers: "ask, bargain, borrow, recruit, negotiate"}
    - {text: "Word of it would get about, and would improve in the telling.", ask: "It works, and word will spread. What will people say about you?", leaves: A growing name, covers: "impress, command, intimidate, recruit, charm"}
    - {text: "{{ hero }} also learned something that was worth a good deal unsaid.", ask: "It works, and you learn something they would hate to have known. What is it?", leaves: Knows a secret, covers: "threaten, bargain, question, blackmail, persuade"}
    - {text: "{{ They }} had found exactly the right manner, and could find it again.", ask: "It works, and you find a voice you didn't know you had. Whose does it sound like?", leaves: The right manner, covers: "persuade, inspire, perform, command, argue"}
    - {text: "For a moment {{ hero }} saw the whole person, fears and vanities and all.", ask: "It works, and you see right through them. What are they protecting?", leaves: Has their measure, covers: "read, question, bluff, haggle, taunt"}
    - {text: "Against expectation, there was the beginning of real liking in it.", ask: "It works, and they find that they like you. What do you turn out to have in common?", leaves: Well liked, covers: "charm, ask, befriend, comfort, gossip"}
    - {text: "{{ hero }} came away with a name that would be worth mentioning elsewhere.", ask: "It works, and you come away with a name that opens doors. Whose?", leaves: A name to drop, covers: "bluff, ask, enter, persuade, negotiate"}
  success:
    - {text: "{{ hero }} judged the tone exactly, and it told.", ask: "It works. What do you say or do that tips it?"}
    - {text: "There was a pause in which it might have gone either way, and then it went {{ hero }}'s.", ask: "After a pause, it goes your way. What do you see change in them?"}
    - {text: "{{ hero }} knew when to stop, and stopping did the rest.", ask: "It works. What do you have the sense to leave unsaid?"}
    - {text: "{{ hero }} carried it off with more confidence than {{ they }} felt.", ask: "You carry it off. What are you feeling that doesn't show?"}
    - {text: "It took some patience, but {{ hero }} got the response {{ they }} wanted.", ask: "You get the response you wanted. What private reason do they have for giving it?"}
  failure:
    - {text: "{{ hero }} struck the wrong note, and knew it at once.", ask: "It falls flat. What did you misjudge about them?"}
    - {text: "It might have worked on somebody else.", ask: "It doesn't work on them. How do they let you know?"}
    - {text: "{{ hero }} was up against a mind that had been made up beforehand.", ask: "Their mind is already made up. Who or what got there first?"}
    - {text: "{{ hero }} pressed a little too hard, and felt the chance close.", ask: "You press too hard, and lose them. What was the step too far?"}
    - {text: "It had all gone much better in {{ hero }}'s head.", ask: "It comes out wrong. What had you meant to get across?"}
mental:
  major_setback:
    - {text: "In place of the truth {{ hero }} got hold of something very like it, and held on tight.", ask: "You fail, and come away sure of something false. What is it?", leaves: A false idea, covers: "deduce, plan, investigate, navigate, search"}
    - {text: "A headache moved in behind {{ their }} eyes and began unpacking.", ask: "You fail, and your head starts to split. What can you suddenly not bear?", leaves: Splitting headache, covers: "study, read, concentrate, remember, notice"}
    - {text: "If {{ they }} could be wrong about this, {{ they }} could have been wrong about all of it.", ask: "You fail, and it shakes your faith in your own judgement. Which earlier choice do you now doubt?", leaves: Self-doubt, covers: "decide, plan, deduce, judge, resist"}
    - {text: "The effort turned up a memory that {{ hero }} had gone to some trouble to bury.", ask: "You fail, and stir up a memory you had buried. What comes back?", leaves: Haunted, covers: "concentrate, remember, resist, rest, calm"}
    - {text: "{{ They }} could not leave it alone afterwards, and it crowded out everything else.", ask: "You fail, and can't let it go. What are you neglecting while it gnaws at you?", leaves: Obsessed, covers: "notice, listen, watch, plan, search"}
    - {text: "Even the parts that had made sense before now came apart in {{ their }} mind.", ask: "You fail, and lose hold of what you thought you knew. Which two facts can't both be true?", leaves: Hopelessly muddled, covers: "solve, explain, remember, navigate, deduce"}
    - {text: "{{ hero }} began to see a design in it, and then to see the same design everywhere.", ask: "You fail, and start to suspect that you were meant to. Whom do you stop trusting?", leaves: Seeing plots, covers: "judge, trust, notice, investigate, question"}
    - {text: "What came instead was a very clear picture of how badly all this could end.", ask: "You fail, and dread takes hold. What ending can you picture all too well?", leaves: Dread, covers: "resist, concentrate, plan, decide, endure"}
  small_benefit:
    - {text: "That was one possibility fewer, at any rate.", ask: "You fail, but you can rule one thing out. What?", leaves: One thing ruled out}
    - {text: "{{ hero }} did begin to see that {{ they }} had been asking the wrong question.", ask: "You fail, but see that you were asking the wrong question. What is the right one?", leaves: A better question}
    - {text: "One small detail stayed with {{ them }}, like a seed between the teeth.", ask: "It eludes you, but one odd detail sticks. What is it?", leaves: An odd detail}
    - {text: "It did occur to {{ them }} who would have known what to do.", ask: "It's beyond you, but you know who could do it. What would they tell you?", leaves: Borrowed wisdom}
    - {text: "Giving up cleared {{ their }} head wonderfully.", ask: "You fail, but letting go clears your head. What seems simple now?", leaves: Clear head}
    - {text: "On the way to nowhere, {{ hero }} passed the answer to something else.", ask: "You fail, but stumble on the answer to a different problem. Which?", leaves: A stray insight}
    - {text: "{{ They }} knew now how much {{ they }} did not know, and would tread accordingly.", ask: "You fail, but it puts you on your guard. What do you stop taking for granted?", leaves: On guard}
    - {text: "{{ hero }} was left with a feeling, unsupported by anything, about what to try next.", ask: "You fail, but you have a hunch. Where does it point?", leaves: A hunch}
  complication:
    - {text: "When {{ hero }} surfaced, more time had gone than {{ they }} could spare.", ask: "You get there, but slowly. What happened while you were absorbed?", leaves: Lost time}
    - {text: "Along with it came a thought that {{ they }} would rather not have had.", ask: "You succeed, but realise something you would rather not know. What?", leaves: Troubled}
    - {text: "One part of it rested on a guess, and {{ hero }} knew which.", ask: "It works, but part of it is a guess. Which part?", leaves: Partly guesswork}
    - {text: "It left {{ their }} mind feeling like a wrung cloth.", ask: "You manage it, but it drains you. What small, stupid mistake do you make next?", leaves: Mind weary}
    - {text: "{{ hero }} was a little too pleased with {{ themself }} afterwards.", ask: "You succeed, and it goes to your head. What don't you bother to check?", leaves: Overconfident}
    - {text: "It took all {{ their }} attention, including the part that should have been keeping watch.", ask: "You succeed, but stop watching your surroundings. What has changed when you look up?", leaves: Caught unawares}
    - {text: "The whole business, {{ they }} now saw, was larger than anyone had mentioned.", ask: "You succeed, and see that the problem is bigger than you thought. How far does it go?", leaves: Daunted}
    - {text: "One piece was left over at the end, and it would not stop nagging.", ask: "It works, but one thing doesn't fit. What keeps nagging at you?", leaves: A nagging thought}
  major_benefit:
    - {text: "Several other things fell into place behind it, one after another.", ask: "You succeed, and see a larger pattern. Which two things turn out to be connected?", leaves: Sees the pattern, covers: "deduce, investigate, solve, search, predict"}
    - {text: "{{ hero }} could see the next three moves as well.", ask: "You succeed, and see what is coming next. How do you get ready for it?", leaves: Three moves ahead, covers: "plan, ambush, evade, trick, prepare"}
    - {text: "A great quiet settled in {{ their }} mind, with room in it for anything.", ask: "You succeed, and a deep calm follows. What has stopped worrying you?", leaves: Perfect calm, covers: "concentrate, resist, aim, endure, calm"}
    - {text: "{{ They }} saw, too, where the whole difficulty was weakest.", ask: "You succeed, and spot a weakness in what you are up against. What is it?", leaves: Knows the weak point, covers: "break, attack, sabotage, argue, escape"}
    - {text: "A lesson from years ago chose that moment to make sense.", ask: "You succeed, and an old lesson finally makes sense. Who taught it, and in what words?", leaves: An old lesson, covers: "remember, study, repair, identify, solve"}
    - {text: "Afterwards every small thing stood out, as it does after rain.", ask: "You succeed, and now nothing gets past you. What has been in plain sight all along?", leaves: Sharp-eyed, covers: "notice, search, track, watch, examine"}
    - {text: "{{ hero }} had it so clearly that {{ they }} could have explained it to a child.", ask: "You succeed, so clearly that you could convince anyone. Who needs to hear it?", leaves: Sure of the facts, covers: "explain, persuade, argue, accuse, teach"}
    - {text: "An idea arrived on its heels, unasked, and rather a good one.", ask: "You succeed, and it gives you a daring idea. What is the first step?", leaves: A bright idea, covers: "plan, invent, improvise, build, trick"}
  success:
    - {text: "{{ hero }} took it one piece at a time, until there were no pieces left.", ask: "You work through it. What do you know now?"}
    - {text: "It came to {{ hero }} the moment {{ they }} stopped forcing it.", ask: "It comes to you. What small thing sets it off?"}
    - {text: "{{ hero }} shut out everything else, and that was enough.", ask: "Your concentration holds. What do you have to shut out?"}
    - {text: "{{ hero }}'s first instinct proved to be sound.", ask: "Your instinct is right. What in your past gave it to you?"}
    - {text: "{{ hero }} came at it from the other end, and from there it was simple.", ask: "You succeed by coming at it another way. What would most people have missed?"}
  failure:
    - {text: "{{ hero }} almost had it, and then had only the place where it had been.", ask: "You almost have it, and lose it. What breaks your concentration?"}
    - {text: "{{ hero }}'s thoughts went round twice and came out by the same door.", ask: "You go round in circles. What do you keep coming back to?"}
    - {text: "Something was missing, and {{ hero }} could not do it without.", ask: "You can't do it with what you know. Where might the missing piece be?"}
    - {text: "{{ hero }} tried to give it {{ their }} whole mind, but some of it was elsewhere.", ask: "You fail, because your mind is elsewhere. Where?"}
    - {text: "The harder {{ hero }} bore down on it, the less it gave.", ask: "It defeats you. What will you have to do without it?"}
any:
  major_setback:
    - {text: "That had been the easy way, and now it was closed for good.", ask: "You fail, and that way is closed for good. What is the hard way?", leaves: Only the hard way, covers: "enter, escape, travel, search, persuade"}
    - {text: "It was the kind of failure that draws attention, and from the worst quarter.", ask: "You fail, and it draws the worst kind of attention. Whose?", leaves: Marked, covers: "hide, sneak, lie, escape, disguise"}
    - {text: "It also used up all the time that {{ hero }} had been keeping in hand.", ask: "You fail, and your time runs out. What is it now too late to prevent?", leaves: Out of time, covers: "search, prepare, study, travel, repair"}
    - {text: "The rest of the plan had been leaning on that, and came down after it.", ask: "You fail, and the rest of your plan goes with it. What was depending on this?", leaves: Plan in ruins, covers: "plan, lead, prepare, trick, ambush"}
    - {text: "It shook {{ hero }} more than {{ they }} would have admitted.", ask: "You fail, and it shakes you badly. What earlier failure does it bring back?", leaves: Badly shaken, covers: "fight, resist, persuade, concentrate, aim"}
    - {text: "Somebody else was going to pay for that, and {{ hero }} knew it.", ask: "You fail, and someone else will pay for it. Who?", leaves: Guilty conscience, covers: "ask, lead, lie, persuade, rest"}
    - {text: "Something {{ they }} had always been able to count on could be counted on no longer.", ask: "You fail, and lose something you were relying on. What?", leaves: Doing without, covers: "repair, fight, travel, bargain, survive"}
    - {text: "When it was over, {{ hero }} had far less room to move than before.", ask: "You fail, and it leaves you cornered. What is closing in?", leaves: Cornered, covers: "escape, run, hide, dodge, bargain"}
  small_benefit:
    - {text: "It was an instructive way to fail, at least.", ask: "You fail, but learn something. What won't catch you out twice?", leaves: Lesson learned}
    - {text: "With that ruled out, {{ hero }} noticed that there was another way.", ask: "It doesn't work, but you see another way. Why hadn't you considered it?", leaves: Another way}
    - {text: "It had bought a little time, if nothing else.", ask: "You fail, but it buys a little time. How do you use it?", leaves: A little time}
    - {text: "{{ hero }} found that {{ they }} wanted it more now, not less.", ask: "You fail, and it only hardens your resolve. What do you promise yourself?", leaves: Determined}
    - {text: "Not all of the effort was wasted, and the rest could be built on.", ask: "You fail, but something can be saved from the attempt. What?", leaves: Something salvaged}
    - {text: "It did give {{ them }} an early look at the next trouble.", ask: "You fail, but you see the next trouble coming. What gives it away?", leaves: Forewarned}
    - {text: "On reflection, success just then might have been worse.", ask: "You fail, and it is just as well. What would you have walked into?", leaves: A lucky escape}
    - {text: "Something had shifted a little, all the same, and might shift further.", ask: "It isn't enough, but something gives a little. What?", leaves: A small opening}
  complication:
    - {text: "It had not gone unnoticed.", ask: "It works, but someone takes an interest. Who?", leaves: Noticed}
    - {text: "It had taken longer than it should, and the rest would have to be hurried.", ask: "It works, but takes too long. Which corner must you cut now?", leaves: Rushed}
    - {text: "It would hold for now, and {{ hero }} tried not to think past that.", ask: "It works, but it won't last. What will be the first sign of it going?", leaves: On borrowed time}
    - {text: "It had taken more out of {{ them }} than {{ they }} had budgeted for.", ask: "You succeed, but it costs more than you expected. What do you give up?", leaves: Stretched thin}
    - {text: "Behind that problem, patiently waiting its turn, stood another.", ask: "You succeed, and uncover a new problem. What was this one hiding?", leaves: Fresh trouble}
    - {text: "There would be no going back on it now.", ask: "It works, but there is no going back. What have you just shut yourself off from?", leaves: No way back}
    - {text: "Most of that had been luck, and {{ hero }} could feel how little was left.", ask: "It works, but only by a fluke. What should have gone wrong?", leaves: Luck wearing thin}
    - {text: "One thing had been left undone, and it was going to matter.", ask: "You succeed, but leave a loose end. Who might pull on it?", leaves: A loose end}
  major_benefit:
    - {text: "It was done so soon that {{ hero }} had, for once, time in hand.", ask: "You succeed, with time to spare. What do you get ready?", leaves: Time in hand, covers: "prepare, search, study, repair, travel"}
    - {text: "It opened a way that {{ they }} had not even been looking for.", ask: "You succeed, and it opens a way you hadn't hoped for. Where does it lead?", leaves: An open way, covers: "enter, escape, travel, sneak, find"}
    - {text: "{{ hero }} began to suspect that {{ they }} might be good at this.", ask: "You succeed, and feel equal to anything. What have you been putting off?", leaves: Confident, covers: "persuade, fight, lead, jump, resist"}
    - {text: "Whatever came next would find {{ them }} already a step ahead.", ask: "You succeed, and get a step ahead. What does nobody yet know that you can do?", leaves: A step ahead, covers: "chase, ambush, trick, escape, attack"}
    - {text: "It was the sort of thing that wins friends, and in time it would.", ask: "You succeed, and it will win you a friend. Who has reason to be glad?", leaves: Goodwill, covers: "ask, persuade, recruit, bargain, borrow"}
    - {text: "{{ They }} came out of it with something extra, and kept that for later.", ask: "You succeed, and gain something you can keep for later. What?", leaves: Something in reserve, covers: "bargain, repair, improvise, escape, fight"}
    - {text: "In the doing, {{ hero }} came to understand what {{ they }} {{ was }} really up against.", ask: "You succeed, and see what you are really up against. Where is it weak?", leaves: The whole picture, covers: "plan, investigate, deduce, attack, argue"}
    - {text: "Luck, having looked in on {{ hero }}, seemed inclined to stay.", ask: "You succeed, and luck is running your way. What else falls into your lap?", leaves: A run of luck, covers: "gamble, search, dodge, guess, hide"}
  success:
    - {text: "It went much as {{ hero }} had hoped.", ask: "It works. What is the first thing that changes?"}
    - {text: "There was one bad moment, and then {{ hero }} was past it.", ask: "You succeed, after one bad moment. What nearly went wrong?"}
    - {text: "{{ hero }} saw the chance and did not waste it.", ask: "You take your chance, and it works. What gave you the opening?"}
    - {text: "{{ hero }} kept at it until it came right.", ask: "You get there in the end. What keeps you at it?"}
    - {text: "Somewhat to {{ hero }}'s surprise, it worked.", ask: "It works. What had you been bracing for?"}
  failure:
    - {text: "{{ hero }} tried, and it was not enough.", ask: "It isn't enough. What was missing?"}
    - {text: "For a moment it looked as though {{ hero }} had it, but only for a moment.", ask: "It nearly works. When do you know that it won't?"}
    - {text: "It was a reasonable idea, and {{ hero }} was sorry to see it go.", ask: "It doesn't work. What hadn't you allowed for?"}
    - {text: "The chance came and went before {{ hero }} could make anything of it.", ask: "The chance slips by. What made you hesitate?"}
    - {text: "{{ hero }} would have to find some other way.", ask: "You fail. What were you hoping you wouldn't have to try?"}
