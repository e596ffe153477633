# The sentences that a fight is told in. One of each kind is drawn, and none twice if it can be helped.
# {{ who }} is whom it happened to, {{ by }} who did it, and {{ blow }} is "Nim's dagger" or
# "the archer's shot". No sentence may kill: what becomes of the fallen is the player's to say.
account:
  opening:
    - "{{ Us }} faced {{ foes }}."
    - "There was no way round {{ foes }}, and {{ us }} stopped looking for one."
    - "{{ Us }} took the measure of {{ foes }}, and stood firm."
  opening with foes surprised:
    - "{{ Us }} caught {{ foes }} unready."
    - "The last thing {{ foes }} expected was {{ us }}."
  opening with hero surprised:
    - "{{ Us }} saw {{ foes }} a moment too late."
    - "{{ Foes }} gave {{ us }} no warning at all."
  style:
    - "It would have to be {{ style }}."
    - "It came down, as it usually did, to {{ style }}."
  style in company:
    - "For {{ who }} that meant {{ style }}."

  slow start:
    - For a while neither side could do the other any harm.
    - The first exchanges settled nothing.
    - There was a good deal of circling before anyone was hurt.
  first blood:
    - "{{ Blow }} drew first blood."
    - "It was {{ who }} who bled first, thanks to {{ blow }}."
    - "{{ By }} found an opening first, and {{ who }} paid for it."
  first bruise:
    - "{{ By }} landed the first blow."
    - "{{ Blow }} caught {{ who }} first, and hard."
  first and last:
    - "One taste of {{ blow }} was enough for {{ who }}, who wanted no more of it."
    - "{{ By }} was the first to land a blow, and {{ who }} lost all interest in the fight."
  hero cut:
    - "{{ Blow }} got through, and {{ who }} bled for it."
    - "{{ Who }} was a moment too slow for {{ blow }}."
    - "{{ Blow }} left {{ who }} with something that would need stitches."
    - "{{ By }} got past {{ who }}'s guard, and drew blood."
    - "{{ Who }} felt {{ blow }} land, and did not dare look."
  hero bruised:
    - "{{ Blow }} knocked the breath out of {{ who }}."
    - "{{ Who }} walked into {{ blow }}, and would feel it in the morning."
    - "{{ Blow }} set {{ who }}'s ears ringing."
    - "{{ By }} landed one that {{ who }} felt all the way down."
    - "{{ By }} rattled {{ who }}'s teeth."
  dented:
    - "{{ Blow }} tore into {{ who }}."
    - "{{ Who }} shuddered under {{ blow }}."
  stun:
    - "{{ Blow }} sent {{ who }} sprawling."
    - "{{ By }} put {{ who }} on the ground."
    - "{{ Who }} met {{ blow }}, and sat down hard."
    - "{{ By }} knocked {{ who }} flat."
  down:
    - "{{ Who }} went down to {{ blow }}, and stayed down."
    - "{{ By }} put {{ who }} out of the fight."
    - "{{ Blow }} dropped {{ who }} on the spot."
    - "{{ By }} felled {{ who }}."
  stun then down:
    - "{{ By }} knocked {{ who }} flat, and saw to it that there was no getting up."
    - "{{ Blow }} sent {{ who }} sprawling, and there was no getting up from that."
  stun then yield:
    - "{{ Blow }} sent {{ who }} sprawling, and from down there it no longer seemed worth it."
    - "{{ By }} put {{ who }} on the ground, and that ended the argument."
    - "Floored by {{ blow }}, {{ who }} thought better of getting up."
  hero down:
    - "Then came {{ blow }}, and {{ who }} knew no more about it."
    - "{{ Who }} never saw {{ blow }} coming, and went down in the dark."
    - "{{ By }} struck home, and for {{ who }} the lights went out."
  wrecked:
    - "{{ Blow }} left {{ who }} in pieces."
    - "{{ By }} made a wreck of {{ who }}."
  own blast:
    - "{{ Who }} had not stood far enough back from the blast."
  own blast down:
    - "{{ Who }} had not stood far enough back, and the blast did the rest."
  drive off:
    - "{{ Who }} swung round, and was gone."
    - "{{ Who }} pulled out of the fight."
  collapse:
    - "{{ Who }} could take no more, and fell."
  flee:
    - "{{ Who }} had seen enough, and ran."
    - "{{ Who }} made off at speed."
    - "{{ Who }} backed off a step, then turned and bolted."
  hero flee:
    - "{{ Who }} saw a gap, and took it."
    - "{{ Who }} broke away and ran."
  yield:
    - "{{ Who }} gave in."
    - "{{ Who }} had had enough, and made that plain."
    - "The fight went out of {{ who }}."
  hero yield:
    - "{{ Who }} gave it up, while there was still a choice."
  aid:
    - "{{ By }} found a moment to see to {{ who }}."
  many down:
    - "{{ Who }} fell before it was over."
  many gone:
    - "{{ Who }} had no stomach for the rest."

  unhurt:
    - "{{ Who }} came out of it without a scratch."
    - "There was not a mark on {{ who }}."
  no worse:
    - "{{ Who }} came out of it no worse than before."
    - "It had added nothing to what {{ who }} was carrying already."
  hurt:
    - "{{ Who }} was sore, but standing."
    - "It had cost {{ who }} something, but less than it might have."
  badly hurt:
    - "{{ Who }} had won, and it did not feel much like it."
    - "It was a near thing, and {{ who }} would be a long time forgetting it."
  won while down:
    - "The fight was won, but {{ who }} was in no state to know it."
  dying:
    - "{{ Who }} lay very still, and there was a great deal of blood."
  stalemate:
    - In the end both sides drew off, with nothing settled.

  # For a dying hero who survives. Each becomes a Disadvantage.
  lasting cost:
    - A limp
    - Short of breath
    - A stiff arm
    - A shake in the hands
    - Deaf on one side
    - Flinches first
    - An unforgettable scar
    - Sleeps badly
