# These open the acts of a player's own scene, in any setting and after any outcome.
first:
  - ask: Where are you, and what is the first thing in your way?
  - ask: What do you want here, and who would rather you didn't get it?
  - ask: What do you notice first, and what about it is wrong?
  - ask: What was the plan, and what has already spoilt it?
  - ask: Who or what got here before you?
  - ask: Why does it have to be now, and where do you start?
second:
  - ask: You are further in than you can easily get out. What is harder than it looked?
  - ask: Something changes. Who arrives, or what gives way?
  - ask: What do you learn now that you wish you had known at the start?
  - ask: There is a quick way on and a safe one. Which do you take?
  - ask: What have you been counting on, and how does it let you down?
  - ask: Time is running short. How can you tell?
final:
  - ask: It all comes down to this. What is the last thing between you and what you came for?
  - ask: You have one try left. What do you stake on it?
  - ask: What you want is within reach. What will it cost to take it?
  - ask: There is no more putting it off. Who or what do you have to face?
  - ask: This is where it is won or lost. What do you do that can't be taken back?
quick:
  - ask: One moment will decide this. What is it, and what do you do?
  - ask: What do you need, and what happens if you don't get it?
  - ask: There is no time to think. What is coming at you?
  - ask: It should be simple. Why isn't it?
open:
  - ask: Where are you, and who is with you?
  - ask: Nothing is pressing, for once. What is on your mind?
  - ask: What can you hear from where you are?
  - ask: What has been left unsaid until now?
