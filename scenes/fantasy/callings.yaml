callings:
  - name: Poacher
    about: [Knows the duke's woods far better than the duke., Feeds half a village and is thanked by nobody aloud.]
    fights: [one arrow from cover, a snare laid yesterday]
    best: agile
    profession: scout
    weapon: bow
    physical: {+Moves Like Dusk: "sneak, hide"}
    skills:
      +Archery: shoot
      +Tracking: track
      +Snares: trap, tie
      +Woodcraft: forage, shelter, navigate
      +Quieting Dogs: animal
      -Letters: read, write
      -Town Ways: manners, official
      -Swordplay: sword
    perks:
      +The Village Saw Nothing: favour, contacts
      +A Lurcher Called Parson: track, chase
      -Branded on the Thumb: authorities
      -Paid in Turnips: buy, bribe
  - name: Hedge Witch
    about: [Sent for at night and not greeted by day., Inherited a cottage and a goat and a feud.]
    fights: [a pinch of something in the eyes, a blackthorn stick]
    best: intellect
    profession: medic
    weapon: staff
    mental: {+Knows What People Won't Say: "gauge, question"}
    skills:
      +Herb Lore: herb, poison
      +Bonesetting: heal
      +Old Stories: history, occult
      +Reading the Sky: weather, navigate
      +Goats and Worse: animal
      -Weapons: fight, shoot
      -Court Manners: manners
      -The King's Law: law, official
    perks:
      +Delivered Half the Parish: favour, contacts
      +Best Not Crossed: threaten
      -Preached Against: priest, crowd
      -Never Paid in Coin: buy, bribe
    powers:
      +Charms and Wards: magic, curse
      +Speaks with the Dead: ghost
      +Dreams True: foresee
      -Cold Iron Stings: lock, sword
      -Cannot Tell a Lie After Dark: lie
  - name: Knight Without a Lord
    about: [Swore to a house that has since been sold., Has kept the oath and the horse and pawned the rest.]
    fights: [sword high and a warning first, in the old style and rather well]
    best: prowess
    profession: soldier
    weapon: sword
    mental: {+Does Not Run: "courage, protect"}
    skills:
      +Swordplay: sword, fight
      +Horsemanship: ride
      +Courtesy: manners
      +Leading a Charge: command, tactics
      +Heraldry: history
      -Skulking: sneak, steal
      -Telling Lies: lie
      -What Things Cost: bargain, appraise
    perks:
      +An Old Name: influence, noble
      +Grandfather's Mail: endure
      -Not a Penny: buy, bribe
      -Bound by an Oath: betray, flee
  - name: Cutpurse
    about: [Raised by a market and never quite weaned., Took the wrong purse and has read what was in it.]
    fights: [low and early, a handful of pepper and a small knife]
    best: agile
    profession: spy
    weapon: dagger
    physical: {+Slips Through a Crowd: "dodge, squeeze"}
    skills:
      +Cutting Purses: steal
      +Lock Picking: lock
      +Rooftops: climb, jump
      +A Piteous Tale: lie, beg
      +Listening at Shutters: listen
      -Letters: read, write
      -Horses: ride, animal
      -Open Country: forage, shelter
    perks:
      +Dues Paid to the Guild: underworld, contacts
      +Knows Every Alley: flee, navigate
      -The Watch Knows the Face: authorities
      -Gutter-Born: influence, noble
  - name: Runaway Apprentice
    about: [Left the tower with volume one of three., Was told never to open it and has been travelling ever since.]
    fights: [sparks and hope, the one spell that always works]
    best: intellect
    profession: researcher
    weapon: staff
    mental: {+Quick Study: "riddle, research"}
    skills:
      +Runes: translate, occult
      +Alchemy: potion
      +A Fair Copy: forgery, write
      +Star Charts: navigate, stars
      +Not Being Noticed: hide
      -Brawling: fight, wrestle
      -Camping: shelter, forage
      -Market Prices: bargain
    perks:
      +The Master's Second-Best Ring: influence
      +A Sarcastic Jackdaw: scout
      -The Master Wants It Back: authorities
      -Never Had Wages: buy, bribe
    powers:
      +Calls Fire: fire, magic
      +Small Illusions: illusion, distract
      +Moves Things by Asking: telekinesis
      -Spells Go Off Loudly: sneak
      -Ghosts Take an Interest: ghost
  - name: Pedlar
    about: [Sells pins and ribbons and carries the news for nothing., Has one real relic among the forty and cannot tell which.]
    fights: [a frying pan from stock]
    best: style
    profession: trader
    weapon: club
    social: {+Patter: "persuade, befriend"}
    skills:
      +Haggling: bargain
      +An Eye for Fakes: appraise, forgery
      +Back Roads: navigate, smuggle
      +Tinkering: repair
      +Dice: gamble
      -Soldiering: fight, tactics
      -Scripture: faith, occult
      -Swimming: swim
    perks:
      +Hears All the News: rumour, contacts
      +A Mule of Strong Opinions: carry
      -Dissatisfied Customers: reputation, crowd
      -No Licence: authorities
  - name: Wandering Friar
    about: [Sent out to beg for a new roof nine years ago., Has doubts and keeps them for the evenings.]
    fights: [a quarterstaff and absolution afterwards]
    best: style
    profession: medic
    weapon: staff
    social: {+Easy to Confess To: "comfort, question"}
    skills:
      +Preaching: address, faith
      +Tending the Sick: heal
      +Old Books: read, translate
      +Making Peace: mediate
      +Brewing: drink, cook
      -Deceit: lie, disguise
      -Riding: ride
      -Locks and Latches: lock, steal
    perks:
      +A Bed at Any Abbey: favour, shelter
      +The Habit Is Respected: influence, checkpoint
      -Vow of Poverty: buy, bribe
      -The Bishop Has Questions: official
    powers:
      +Blessings That Take: bless, curse
      +The Dead Lie Down: ghost
      -Must Answer Any Plea: refuse, abandon
