# What `character random` builds a hero from. These callings serve any setting that has none of
# its own, and the traits round out the Aspects of every hero.
#
# A calling's first Skill is always taken. Each line is a descriptor, + or -, and the words that
# it covers. Traits that share a word are kept apart, so nobody has both a Strong Back and Weedy.

traits:
  mental:
    +Misses Nothing: notice, search
    +Level-Headed: composure, courage
    +Mind Like a Ledger: remember, calculate
    +Thinks Sideways: improvise, riddle
    +Stubborn: resist, persevere
    +Patient: wait, concentrate
    +Plans for Rain: plan, prepare
    +Hard to Fool: gauge, see through
    +Reads Everything: research, read
    -Acts Without Thinking: wait, plan
    -Easily Rattled: composure, courage
    -Head in the Clouds: notice, concentrate
    -Believes Anyone: gauge, see through
    -Memory Like a Sieve: remember, navigate
    -Can't Pass a Closed Door: resist, snoop, temptation
  social:
    +Open Face: persuade, befriend
    +Good in a Crisis: command, reassure
    +Makes People Laugh: joke, befriend
    +Listens Properly: comfort, question
    +Unblinking Stare: threaten, question
    +Lies Beautifully: lie, disguise
    +Never Pays the First Price: bargain
    +At Ease in Any Company: manners, mingle
    -Blushes When Lying: lie, disguise
    -Short Fuse: temper, tact
    -Too Proud to Ask: beg, apologise
    -Shy of Crowds: command, address, mingle
    -Says It Wrong: comfort, tact, manners
    -Nobody's Idea of a Threat: threaten, command
    -Prickly: befriend, persuade
  physical:
    +Strong Back: lift, wrestle
    +Light on the Feet: sneak, balance
    +Long Wind: run, march, swim
    +Deft Hands: palm, tie, lock
    +Hard to Knock Down: endure, punch
    +Quick Off the Mark: dodge, run
    +Climbs Like Ivy: climb, jump
    +Long Sight: aim, notice
    -Bad Knee: run, climb, jump
    -Weedy: lift, wrestle, endure
    -Knocks Things Over: sneak, balance
    -No Head for Heights: climb, heights
    -Short of Breath: run, march, swim
    -Short-Sighted: aim, notice
    -Slow to Duck: dodge, punch

callings:
  - name: Wanderer
    about: [Has left eleven towns and been asked back to two., Walking home by the longest way there is.]
    fights: [a walking stick and a head start]
    best: prowess
    profession: scout
    weapon: staff
    physical: {+Road-Hardened: "march, endure"}
    skills:
      +Finding the Way: navigate, track
      +Sleeping Rough: shelter, forage
      +A Little of Every Language: translate
      +Odd Jobs: repair, build
      +Travellers' Tales: entertain, tell story
      -Table Manners: manners
      -Forms and Permits: paperwork, law
      -Figures: calculate
    perks:
      +A Bed in Every Village: favour, contacts
      +Nobody Knows the Face: hide, disguise
      -Empty Pockets: buy, bribe
      -No Fixed Abode: authorities, influence
  - name: Old Soldier
    about: [Came home from a war that nobody there had followed., Discharged with a medal and the wrong boots.]
    fights: [by the drill book until it stops working]
    best: prowess
    profession: soldier
    weapon: large knife
    mental: {+Steady Under Fire: "courage, composure"}
    skills:
      +Close Fighting: fight, wrestle
      +Marksmanship: shoot
      +Field Dressing: bandage
      +Reading Ground: tactics, ambush
      +Giving Orders: command
      -Small Talk: mingle, flirt
      -Book Learning: research, history
      -Haggling: bargain
    perks:
      +Old Comrades: favour, contacts
      +A Medal That Opens Doors: influence, official
      -Pension in Arrears: buy, bribe
      -Knows What the Colonel Did: authorities
  - name: Healer
    about: [Has never yet been allowed to finish a meal., Keeps a list of the ones who could have been saved.]
    fights: [knows exactly where it hurts]
    best: intellect
    profession: medic
    weapon: knife
    social: {+Calming Voice: "comfort, reassure"}
    skills:
      +Medicine: heal, diagnose
      +Surgery: surgery
      +Drugs and Poisons: poison, antidote
      +Asking Where It Hurts: question, gauge
      +Reading a Body: examine, corpse
      -Fighting: fight
      -Machinery: repair
      -Sending the Bill: bargain
    perks:
      +Grateful Patients: favour, contacts
      +Let In Anywhere: official, checkpoint
      -Sworn to Do No Harm: kill, threaten
      -One Famous Mistake: reputation, influence
  - name: Thief
    about: [Retired twice. It did not take., Steals only from people who can be heard complaining.]
    fights: [whatever is in reach and then the window]
    best: agile
    profession: spy
    weapon: knife
    physical: {+Silent Step: "sneak, hide"}
    skills:
      +Lock Picking: lock, trap
      +Picking Pockets: steal
      +Roofs and Drainpipes: climb
      +Knowing What It's Worth: appraise
      +A Ready Excuse: lie
      -A Fair Fight: fight
      -Polite Society: manners
      -Open Country: forage, track
    perks:
      +A Discreet Fence: underworld, sell
      +Three Bolt-Holes: hide, flee
      -Known to the Law: authorities
      -Owes a Dangerous Friend: money, favour
  - name: Scholar
    about: [Is right about one large thing and cannot prove it., Went out to check a footnote and has not been home since.]
    fights: [a heavy book and an apology]
    best: intellect
    profession: researcher
    weapon: staff
    mental: {+Formidably Read: "research, read"}
    skills:
      +History: history
      +Dead Languages: translate
      +Ciphers: decode, riddle
      +Natural Science: science, plant
      +Winning Arguments: debate, law
      -Fighting: fight
      -Roughing It: shelter, march
      -Low Company: underworld, gamble
    perks:
      +Letters of Introduction: influence, library
      +Correspondents Everywhere: contacts
      -A Rival with Tenure: reputation
      -The Grant Has Run Out: buy, bribe
