callings:
  - name: Ex-Detective
    about: [Handed in the warrant card and kept the notebook., Took early retirement one case too soon.]
    fights: [an arm up the back, tired and unfair]
    best: intellect
    profession: spy
    weapon: baton
    mental: {+Hears the Wrong Note: "gauge, notice"}
    skills:
      +Interviewing: question
      +Crime Scenes: investigate, search
      +Surveillance: tail
      +Restraint Holds: wrestle
      +Pursuit Driving: drive
      -Computers: computer
      -Tact: tact, comfort
      -Polite Society: manners
    perks:
      +A Friend in Records: police, records
      +Old Informants: underworld, contacts
      -Left Under a Cloud: influence, official
      -Two Divorces to Pay For: buy, bribe
  - name: Local Reporter
    about: [Is the entire newsroom on Tuesdays., Covers flower shows and has noticed who always wins.]
    fights: [a camera bag at the end of its strap]
    best: style
    profession: researcher
    weapon: cosh
    social: {+Foot in the Door: "question, persuade"}
    skills:
      +Public Records: research, paperwork
      +Following the Money: accounts
      +Photography: photograph, tail
      +Writing to Deadline: write
      +A Plausible Pretext: lie
      -Self-Defence: fight
      -Cars: drive, repair
      -Keeping Quiet: sneak, keep secret
    perks:
      +Press Card: official, checkpoint
      +Everybody's Phone Number: contacts
      -Printed Something Unforgivable: reputation, council
      -Paid by the Word: buy, bribe
  - name: Paramedic
    about: [Has been inside every house in town on its worst day., Heard a dying man's last words and wishes they had made less sense.]
    fights: [holds on until they get tired]
    best: intellect
    profession: medic
    weapon: cosh
    mental: {+Slows Down in a Crisis: "composure, courage"}
    skills:
      +Emergency Medicine: heal
      +Blue-Light Driving: drive
      +Talking People Down: calm, mediate
      +Drugs and Doses: poison
      +Getting the Door Open: force
      -Paperwork: paperwork, law
      -Lying: lie
      -Computers: computer
    perks:
      +The Uniform Gets In: checkpoint, official
      +Friends on the Night Shift: contacts
      -Never Enough Sleep: stay awake, wait
      -Overdrawn: buy, bribe
  - name: Locksmith
    about: [Went straight and put the same skills on the side of a van., Has cut a key for everyone in town and remembers them all.]
    fights: [a tyre lever held low]
    best: agile
    profession: technician
    weapon: crowbar
    physical: {+Listening Fingers: "lock, palm"}
    skills:
      +Lock Picking: lock
      +Alarms: alarm, wiring
      +Casing a Building: search, plan
      +Fixing Things: repair
      +Looking Like the Tradesman: disguise
      -Public Speaking: address, command
      -Book Research: research
      -First Aid: heal
    perks:
      +A Van Nobody Notices: tail, drive
      +Friends from Before: underworld, contacts
      -Criminal Record: police
      -Behind on the Rent: buy, bribe
  - name: Systems Analyst
    about: [Found something in the logs and was told to take a holiday., Knows everyone's password and thinks less of them for it.]
    fights: [a laptop held in both hands]
    best: intellect
    profession: technician
    weapon: cosh
    mental: {+Sees the Pattern: "riddle, calculate"}
    skills:
      +Hacking: hack
      +Electronics: wiring, camera
      +Finding People Online: research
      +Codes: decode
      +Sounding Like the Help Desk: lie
      -Fighting: fight
      -The Outdoors: shelter, track
      -Small Talk: mingle, flirt
    perks:
      +Friends Never Met: contacts
      +Savings: buy, bribe
      -On a Watch List: authorities
      -Nobody Local: neighbours, influence
  - name: Retired Head Teacher
    about: [Taught the inspector and both suspects., Has the time now to find out who did it.]
    fights: [an umbrella and a tone of voice]
    best: style
    profession: researcher
    weapon: staff
    social: {+The Look: "command, threaten"}
    skills:
      +Spotting a Fib: gauge, question
      +Local History: history, research
      +Crosswords: riddle, decode
      +Committees: paperwork, mediate
      +Gardening: plant, poison
      -Anything with a Screen: computer
      -Rough Stuff: fight, climb
      -Breaking Rules: steal, lock
    perks:
      +Former Pupils Everywhere: favour, contacts
      +Above Suspicion: police, influence
      -Known by Sight to All: disguise, tail
      -A Small Pension: buy, bribe
