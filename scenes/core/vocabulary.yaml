# The words from which descriptors are suggested for an action.
#
# Words are split by spaces, in their dictionary form: "climb" also finds climbs, climbing and
# climber. A hyphen joins a phrase of two words, which may stand a little apart ("talk-down").
#
#   does     verbs for doing it          traits    words of a descriptor that bears on it
#   about    things that it is about     helps     the same, but only in an Advantage
#   takes    topics that it draws on     hinders   the same, but only in a Disadvantage

# These say nothing alone.
vague: >
  good bad great poor terrible awful lousy hopeless useless excellent expert master skilled trained
  natural born gifted talented former ex retired amateur professional veteran never always ever
  cant wont dont doesnt isnt cannot own get go come make take give put try use keep let look see
  thing way one two three little more most much many every everybody nobody other another new
  just really quite rather bit lot still even only again next last first second well work turn
  set pick hold find time day man woman people person sense knack gift head hand eye foot back
  side end place open close enough using attempt manage start begin stop need want know
  skill training basic advanced total complete utterly easily highly super ultra prone
  life self real sure right wrong best worst better worse half full whole here now

# In a descriptor these count only when they stand alone: "Quick", but not "Quick Temper".
modifiers: >
  quick fast slow swift sharp keen weak strong iron short long big small heavy light steady hard
  soft thick thin cold hot cool warm deep high low old young afraid fear scared terrified fearful
  frightened phobia dread hate love friend enemy lore knowledge student crack dead wild mighty
  tough nimble deft loud quiet dull blunt brilliant clever cunning ignorant clumsy nervous
  trust distrust mistrust magic lucky speak talk read touch brave

# Acts that plainly need training. Each name is also a word of the topic that trains for it.
specialisms:
  surgery: >
    surgery perform-surgery do-surgery operate-on amputate transplant trepan remove-bullet
    extract-bullet remove-appendix perform-autopsy
  lock picking: pick-lock pick-padlock lockpick crack-safe pick-handcuff
  hacking: >
    hack-into hack-computer hack-terminal hack-system hack-network hack-mainframe hack-server
    hack-database hack-camera hack-drone hack-security hack-console reprogram breach-firewall
  piloting: >
    pilot fly-plane fly-helicopter fly-shuttle fly-jet fly-starship fly-ship land-plane
    land-shuttle land-helicopter
  astrogation: astrogate plot-jump calculate-jump
  demolitions: defuse-bomb disarm-bomb defuse-mine defuse-explosive build-bomb defuse-charge
  chemistry: synthesise brew-antidote brew-potion
  smithing: forge-sword forge-blade forge-armour weld
  engineering: repair-reactor fix-reactor repair-hyperdrive fix-hyperdrive rebuild-engine

# Acts that nobody can do without a power.
powers:
  magic: >
    cast-spell cast-fireball cast-charm cast-ward cast-illusion cast-curse hurl-fireball
    throw-fireball summon-demon summon-spirit summon-elemental conjure-fire conjure-illusion
  necromancy: raise-dead animate-corpse resurrect reanimate
  shapeshifting: shapeshift shift-shape polymorph
  teleportation: teleport
  telepathy: read-mind control-mind
  telekinesis: levitate
  invisibility: turn-invisible become-invisible
  scrying: scry

topics:
  # ── The body ────────────────────────────────────────────────────────────────
  strength:
    arena: physical
    does: >
      lift heave haul hoist carry drag push shove pull force bend pry prise wrench smash bash batter
      ram topple budge shift lug tug yank crush break shatter burst snap rip tear barge brace
      dig shovel chop hew fell winch crank uproot overturn wedge break-down kick-down kick-open
      kick-door kick-in force-open hold-door hold-gate hold-up hold-shut arm-wrestle break-free
      break-through hack-through shoulder-door shoulder-open knock-down tip-over lever demolish
    about: boulder portcullis rubble barricade girder beam crowbar sledgehammer debris
    traits: >
      strength strong might mighty muscle muscular brawn brawny burly beefy powerful brute hefty
      strapping husky sinewy stocky herculean ox bull weightlifting powerlifter bodybuilder
      strongman labourer porter docker stevedore longshoreman lumberjack broad-shoulder strong-arm
      strong-back iron-grip superstrength weak weakling feeble puny frail scrawny weedy spindly
      bad-back weak-arm noodle-arm withered one-arm missing-arm bad-shoulder bad-arm broken-arm
      wrenched-shoulder built buff ripped
    helps: big huge large giant hulking massive enormous towering bulky heavy heavyset bear barn
    hinders: small tiny slight skinny petite thin delicate waif diminutive runt pint-size
  agility:
    arena: physical
    does: tumble somersault cartwheel flip twist swing weave scramble slide roll-under
    traits: >
      agile agility nimble lithe limber spry supple graceful grace acrobat acrobatics gymnast
      gymnastics parkour freerunning catlike cat-like cat sure-foot surefooted light-foot
      nimble-foot coordinated coordination sprightly circus trapeze aerialist stuntman stunt wiry
      clumsy klutz ungainly gawky lumbering oafish bumbling stiff creaky arthritis
      arthritic left-foot flat-foot accident-prone gangly clunky stiff-joint
    hinders: fat obese overweight portly stout paunch heavyset heavy-armour encumbered drunk tipsy
  athletics:
    arena: physical
    traits: >
      athlete athletic athletics fit sporty sport physique vigorous energetic unfit out-shape
      flabby sedentary couch-potato pudgy chubby decrepit
    hinders: old elderly aged ageing aging fat overweight obese portly wounded injured hurt
  legs:
    arena: physical
    traits: >
      leg knee ankle hip limp lame hobbled crutch cane wheelchair gout gouty clubfoot peg-leg
      wooden-leg bad-leg bad-foot gammy long-leg strong-leg short-leg sprained blister
  speed:
    arena: physical
    traits: >
      speed fast quick swift speedy fleet rapid superspeed zip fleet-foot quick-foot fast-foot
      slow sluggish plodding slowpoke ponderous lumbering
  reflexes:
    arena: physical
    does: react catch grab snatch intercept quick-draw draw-first
    traits: >
      reflex reaction quick-draw quickdraw lightning-reflex twitchy hair-trigger quick-hand
      fast-hand danger-sense slow-react freeze hesitant hesitate
    takes: speed hands
  stamina:
    arena: physical
    does: >
      march trudge slog trek hike toil labour outlast persevere keep-going keep-up press-on push-on
      stay-awake hold-breath keep-running hang-on hold-on cling plod
    about: marathon exhaustion fatigue mile
    traits: >
      stamina endurance tireless indefatigable untiring long-distance cross-country lung wind
      winded breathless short-breath asthma asthmatic wheezy wheeze smoker chain-smoke tire tired
      exhausted weary fatigued insomnia insomniac sleepless lazy idle weak-heart bad-heart dogged
    takes: athletics toughness
  toughness:
    arena: physical
    does: >
      endure withstand survive weather suffer shrug-off tough-out take-hit take-blow take-punch
      take-beating bear-pain stay-conscious resist-poison fight-fever resist-torture recover
    about: pain torture beating agony
    traits: >
      tough hardy sturdy rugged resilient robust durable constitution hale healthy stoic grit gritty
      hardened leathery pain-tolerance pain-threshold hard-kill invulnerable unbreakable regeneration
      regenerate healing-factor nail frail fragile sickly delicate brittle glass-jaw bruise
      haemophiliac bleeder anaemic consumptive infirm ailing
  stomach:
    arena: physical
    does: >
      drink outdrink eat swallow gulp quaff swig carouse stomach down-drink resist-poison
      shake-poison hold-liquor
    about: >
      ale beer wine whisky whiskey rum vodka gin liquor booze brandy mead grog drinking-contest
      toxin venom fumes spoiled rotten
    traits: >
      iron-stomach strong-stomach iron-gut iron-liver liver hollow-leg lightweight drunk drunkard
      alcoholic boozer bottle teetotal teetotaller glutton appetite allergic allergy immune
      weak-stomach
    takes: toughness
  climb:
    arena: physical
    does: >
      climb scale clamber shin shinny ascend descend abseil rappel scramble-up scramble-down
      scramble-over shimmy mountaineer go-roof haul-myself pull-myself lower-myself
    about: cliff drainpipe crag rockface rock-face ladder trellis ivy handhold
    traits: alpinist steeplejack cat-burglar monkey wall-crawler second-storey rigger topman
    takes: agility heights athletics legs
  heights:
    about: >
      height roof rooftop ledge parapet battlement tightrope chasm gorge ravine abyss precipice
      cliff spire steeple mast rigging scaffold scaffolding rafter balcony catwalk gantry rope-bridge
      crow-nest skyscraper
    traits: vertigo acrophobe dizzy giddy head-height
  balance:
    arena: physical
    does: >
      balance teeter edge-along inch-along inch-across edge-across keep-footing keep-foot keep-balance
      walk-plank walk-tightrope walk-beam walk-ledge walk-along cross-ledge cross-beam cross-plank
      cross-log cross-ice cross-rope cross-roof stay-upright skate ski surf skateboard
    about: tightrope footing slippery ledge rope-bridge
    traits: sea-leg poise equilibrium unsteady wobbly vertigo
    takes: agility legs
  jump:
    arena: physical
    does: jump leap vault hurdle spring bound hop pounce drop-down swing-across swing-from
    takes: agility athletics legs
  run:
    arena: physical
    does: >
      run sprint dash race rush hurry bolt flee escape chase pursue outrun outpace scarper jog
      run-away get-away catch-up run-down leg-it make-run make-break retreat overtake hightail
    traits: runner courier messenger track-star
    takes: speed legs athletics stamina
  dodge:
    arena: physical
    does: >
      dodge duck evade sidestep avoid dive-aside dive-cover dive-behind dive-clear leap-aside
      jump-clear leap-clear roll-aside roll-clear take-cover
    traits: evasive slippery elusive
    takes: reflexes agility speed
  squeeze:
    arena: physical
    does: >
      squeeze wriggle wiggle crawl worm squirm slither contort fit-through slip-through slip-between
      slip-bond slip-rope slip-cuff slip-handcuff escape-bond escape-rope slip-free
    about: crawlspace duct vent chimney crevice culvert
    traits: contortionist flexible double-joint bendy escapologist escape-artist escapology limber
    helps: small tiny slight slim slender skinny thin petite short wiry lean diminutive scrawny lithe
    hinders: >
      big huge large giant hulking massive enormous bulky fat obese portly stout broad tall
      broad-shoulder overweight oversized towering heavyset
    takes: confinement
  confinement:
    about: >
      tunnel cave cavern crawlspace duct vent shaft coffin cramped catacomb sewer mineshaft
      underground tight-space enclosed-space small-space confined
    traits: claustrophobe caver caving spelunking spelunker potholer miner mining
  reach:
    arena: physical
    does: reach stretch
    traits: tall lanky long-arm long-limb short
  swim:
    arena: physical
    does: swim dive wade ford float snorkel tread-water plunge stay-afloat drown hold-breath
    traits: swimmer diver lifeguard scuba gill amphibious water-breathing pearl-diver aquatic
    takes: water athletics stamina
  water:
    about: >
      water river lake flood underwater rapids current torrent moat canal pond stream reef lagoon
      deep-water surf
    traits: hydrophobe aquaphobe drowning
  hands:
    arena: physical
    does: palm juggle fiddle thread untangle conceal-card switch-card swap sleight
    traits: >
      dexterous dextrous dexterity deft nimble-finger steady-hand quick-hand clever-hand deft-hand
      clever-finger fine-motor sleight-hand legerdemain prestidigitation ambidextrous finger precise
      precision conjuror stage-magic stage-magician card-trick butterfingers butter-finger ham-fist
      ham-hand shaky shaking tremor trembling shakes fumble thumb one-hand missing-hand hook-hand
      burnt-hand burned-hand numb clumsy palsy
  knots:
    arena: physical
    does: tie untie knot lash splice bind truss tether moor lasso rig-rope
    about: rope cord net
    traits: ropework rigger
    takes: hands

  # ── Fighting ────────────────────────────────────────────────────────────────
  combat:
    arena: physical
    does: >
      fight attack battle kill slay defeat charge assault fend-off fight-off hold-off hold-line
      take-on take-down drive-off storm engage finish-off
    about: combat skirmish melee
    traits: >
      warrior fighter soldier mercenary gladiator marine commando knight berserker barbarian
      legionary samurai battle-hardened war-veteran warlike ferocious fierce killer champion
      pacifist nonviolent non-violent gentle peaceable
    takes: blades brawl
  brawl:
    arena: physical
    does: >
      punch kick brawl box slug headbutt thump wallop deck slap pummel hit beat-up knock-out
      throw-punch elbow knee-him clobber sucker-punch trip
    about: fist fistfight fisticuffs bar-fight
    traits: >
      brawler boxer boxing pugilist prizefighter bruiser scrapper scrappy martial-art karate
      kung-fu kickboxing taekwondo krav-maga unarmed street-fight dirty-fight fight-dirty bouncer
      knuckle hook glass-jaw black-belt hand-combat
    takes: combat strength
  wrestle:
    arena: physical
    does: >
      wrestle grapple tackle pin restrain subdue overpower throttle strangle choke hold-down
      wrest manhandle
    traits: wrestler judo jujitsu jiu-jitsu sumo aikido grip
    takes: strength brawl combat
  blades:
    arena: physical
    does: >
      stab slash parry fence duel thrust lunge riposte cleave behead disarm impale skewer strike
      cut-down swing-sword swing-axe cross-sword cross-blade run-through draw-sword block joust
    about: >
      sword blade knife dagger rapier sabre saber cutlass axe spear mace halberd katana lance club
      staff quarterstaff machete scimitar longsword broadsword shield warhammer glaive
    traits: swordsman swordswoman swordplay swordsmanship duellist duelist fencer fencing kendo swashbuckler
    takes: combat
  aim:
    arena: physical
    does: aim shoot snipe fire-at take-shot pick-off return-fire open-fire
    about: target bullseye shot
    traits: >
      marksman markswoman marksmanship sharpshooter deadeye dead-eye crack-shot accurate accuracy
      steady-hand steady-aim shaky trembling tremor
    takes: sight guns bows
  guns:
    arena: physical
    does: gun-down blast reload fire-gun fire-pistol fire-rifle fire-blaster fire-revolver
    about: gun pistol rifle revolver shotgun musket blaster firearm carbine handgun flintlock sidearm
    traits: gunslinger sniper gunfighter gunplay rifleman musketeer gun-shy trigger small-arm
    takes: aim
  bows:
    arena: physical
    does: loose-arrow fire-arrow nock
    about: bow arrow crossbow longbow sling slingshot
    traits: archer archery bowman fletcher
    takes: aim
  gunnery:
    does: bombard strafe man-gun man-turret fire-cannon fire-torpedo fire-missile
    about: cannon turret artillery torpedo missile catapult ballista broadside mortar
    traits: gunner gunnery heavy-weapon bombardier
    takes: aim
  throw:
    arena: physical
    does: throw hurl toss fling lob pitch chuck
    about: javelin dart grenade harpoon grappling-hook
    traits: pitcher bowler good-arm throwing-arm baseball cricket
    takes: aim
  protect:
    does: protect defend shield guard rescue save escort stand-between cover-retreat
    traits: protective bodyguard guardian selfless heroic chivalrous selfish self-centred
    takes: courage loyalty
  tactics:
    arena: mental
    does: flank outflank deploy besiege fortify outmanoeuvre outmaneuver plan-attack plan-defence plan-assault
    about: siege strategy tactic formation battlefield army troop defence chess
    traits: tactician tactical strategist strategic military general warfare
    takes: plan
  explosives:
    does: defuse detonate blow-up disarm-bomb set-charge plant-charge rig-charge plant-bomb
    about: bomb explosive dynamite gunpowder detonator fuse landmine powder-keg
    traits: demolition sapper pyrotechnic bomb-disposal ordnance
    takes: hands composure

  # ── Thieving and spying ─────────────────────────────────────────────────────
  stealth:
    arena: physical
    does: >
      sneak creep tiptoe skulk slink prowl sidle infiltrate slip-past slip-by slip-away slip-out
      slip-in slip-into slip-inside steal-past steal-away move-quiet move-silent ambush backstab
      assassinate get-past stow-away avoid-patrol evade-patrol avoid-guard without-waking
    about: unseen unnoticed unheard undetected
    traits: >
      stealth stealthy sneaky silent quiet furtive noiseless soft-foot light-foot light-step
      soft-step soft-tread shadow ninja assassin burglar cat-burglar prowler poacher mouse
      noisy loud clanking clanky jangling heavy-foot stomp squeaky cough clumsy lumbering
    hinders: heavy-armour plate-armour
    takes: hide
  hide:
    arena: physical
    does: >
      hide lurk conceal camouflage vanish disappear crouch lie-low lay-low blend blend-in melt-into
      keep-hidden stay-hidden lose-tail shake-tail lose-pursuer stash
    traits: >
      inconspicuous unremarkable nondescript forgettable unassuming unobtrusive ordinary anonymous
      plain-face wallflower overlooked invisible invisibility conspicuous distinctive memorable
      flamboyant flashy garish gaudy glowing smelly stink stand-out
    helps: small tiny slight petite
    hinders: big huge giant hulking towering tall massive enormous famous recognisable
    takes: stealth
  tail:
    does: tail shadow stalk follow stake-out spy-on surveil keep-tab
    about: stakeout surveillance
    traits: spy espionage tradecraft private-eye gumshoe secret-agent operative
    takes: stealth hide notice patience
  steal:
    arena: physical
    does: >
      steal pickpocket pick-pocket pinch filch swipe nick pilfer rob shoplift pocket purloin
      lift-key lift-purse lift-wallet lift-badge lift-keycard cut-purse plant-evidence snatch-purse
      slip-pocket slip-poison palm
    about: purse wallet heist
    traits: >
      thief thieving thievery theft cutpurse larceny light-finger sticky-finger kleptomaniac
      robber rogue
    takes: hands stealth
  locks:
    arena: physical
    does: >
      pick-lock lock-pick lockpick unlock crack-safe safe-crack jimmy jemmy break-in break-into
      burgle pick-padlock pick-handcuff open-safe open-lock
    about: lock padlock strongbox vault keyhole handcuff manacle shackle tumbler deadbolt
    traits: locksmith burglar burglary housebreaker safecracker cracksman picklock breaking-entering thief
    takes: hands
  traps:
    does: disarm-trap set-trap disable-trap rig-trap snare booby-trap bypass-alarm disable-alarm
    about: trap tripwire alarm pressure-plate security-system
    traits: trapper trapsmith security
    takes: hands notice
  forgery:
    does: forge counterfeit falsify fake-document fake-paper doctor-record copy-seal
    about: forgery signature passport permit paper document seal letter
    traits: forger counterfeiter calligraphy calligrapher penmanship handwriting engraver
    takes: hands
  disguise:
    arena: social
    does: >
      disguise impersonate pose masquerade pose-as pass-as pass-for pass-myself dress-as dress-up
      mimic imitate go-undercover
    about: costume uniform mask wig undercover alias
    traits: >
      impostor imposter mimicry impression chameleon makeup make-up thousand-face many-face spy
      shapeshifter distinctive recognisable forgettable nondescript
    hinders: famous tattoo scar accent
    takes: lie acting
  smuggle:
    does: smuggle run-blockade sneak-cargo hide-cargo hide-contraband
    about: contraband customs blockade
    traits: smuggler bootlegger gunrunner
    takes: underworld lie
  underworld:
    arena: social
    does: fence-good fence-jewel fence-loot launder
    about: >
      underworld gang gangster mob mafia syndicate cartel black-market criminal crime slum fixer
      informant snitch thieves-guild crime-boss racket back-alley yakuza
    traits: streetwise street-smart street-wise street urchin crook convict outlaw gutter mobster
    hinders: sheltered
  wanted:
    about: >
      police cop constable sheriff checkpoint patrol watchman city-watch city-guard customs border
      authorities bounty-hunter warrant inspector
    hinders: >
      wanted fugitive outlaw outlawed hunted bounty criminal-record record convict con felon parole
      deserter price-head exile exiled banished branded warrant on-run
    helps: badge police cop detective-badge deputy marshal

  # ── The senses ──────────────────────────────────────────────────────────────
  notice:
    arena: mental
    does: >
      notice spot observe watch scan survey scout peer glimpse detect perceive spy peek case
      reconnoitre recce look-out keep-watch stand-watch stand-guard keep-eye keep-lookout
      look-around sense-danger sense-ambush check-for make-out
    about: lookout
    traits: >
      observant perceptive perception alert alertness vigilant watchful attentive aware awareness
      sharp-eye keen-eye eagle-eye hawk-eye eye-detail keen-sense sharp-sense sixth-sense
      danger-sense sentry oblivious unobservant inattentive daydream daydreamer dreamy
      absent-mind head-cloud distractable distractible distracted
    helps: paranoid wary
    takes: sight
  sight:
    arena: mental
    does: squint sight
    about: horizon distant distance
    traits: >
      eyesight vision sighted sharp-eye keen-eye eagle-eye hawk-eye hawk eagle good-eye bad-eye poor-eye
      weak-eye one-eye missing-eye glass-eye failing-eye cybernetic-eye eyepatch blind myopic
      nearsighted shortsighted near-sight short-sight far-sight spectacles glasses cataract colourblind
  dark:
    about: dark darkness night gloom unlit pitch-black lightless midnight moonless blackout
    traits: night-vision darkvision night-eye night-blind nocturnal infrared nyctophobe see-dark
  listen:
    arena: mental
    does: listen eavesdrop overhear hear listen-in wiretap read-lip
    about: whisper footstep conversation sound noise
    traits: >
      hearing ear deaf tinnitus hard-hearing sharp-ear keen-ear lip-read keen-sense sharp-sense
      echolocation
  smell:
    does: smell sniff taste
    about: scent odour stench perfume
    traits: nose palate bloodhound anosmia keen-sense
  search:
    arena: mental
    does: >
      search rummage ransack comb scour frisk sift seek locate look-for hunt-for look-through
      go-through check explore find-hidden find-secret find-clue find-key rifle-through root-through
    about: hidden compartment secret-door secret-passage
    takes: notice care investigate
  investigate:
    arena: mental
    does: >
      investigate examine inspect deduce analyse reconstruct scrutinise piece-together dust-print
      solve-murder solve-case study-scene study-body
    about: clue evidence crime-scene fingerprint murder alibi bloodstain corpse culprit
    traits: >
      detective investigator sleuth forensic deduction deductive criminology private-eye gumshoe
      inspector profiler
    takes: notice reason care
  curiosity:
    does: snoop pry-into poke-around nose-around meddle resist-peek resist-look leave-alone explore
    about: forbidden mysterious
    traits: curious curiosity inquisitive nosy nosey meddlesome busybody incurious
  track:
    arena: mental
    does: track trail hunt follow-track follow-trail follow-footprint follow-print follow-spoor read-track pick-trail
    about: track footprint spoor trail hoofprint quarry prey deer boar stag
    traits: tracker hunter huntsman huntress ranger bloodhound poacher bounty-hunter scout gamekeeper trapper
    takes: notice wilds

  # ── The mind ────────────────────────────────────────────────────────────────
  reason:
    arena: mental
    does: >
      solve puzzle reason think figure-out work-out understand comprehend deduce infer ponder
      make-sense puzzle-out unravel theorise grasp
    about: riddle puzzle logic pattern enigma conundrum paradox maze
    traits: >
      clever smart intelligent intelligence intellect brainy brain bright brilliant genius logical
      analytical rational sharp astute sharp-mind keen-mind quick-study quick-wit wise wisdom
      crossword stupid dim dumb dull dense thick slow-wit dim-wit dimwit simple simpleton foolish
      slow-uptake slow-learner idiot witless muddled confused concussed
  improvise:
    arena: mental
    does: improvise jury-rig cobble bodge think-fast think-quick ad-lib wing-it make-do invent
    about: makeshift
    traits: >
      resourceful inventive ingenious creative imaginative adaptable quick-wit quick-think
      fast-think think-foot wit unimaginative inflexible rigid literal by-book hidebound slow-wit
  plan:
    arena: mental
    does: plan prepare organise devise arrange schedule coordinate strategise anticipate draw-plan
    about: plan logistics
    traits: >
      planner organised prepared foresight mastermind farsighted methodical calculating strategist
      disorganised chaotic scatterbrained impulsive unprepared indecisive
    takes: reason
  memory:
    arena: mental
    does: remember recall memorise recollect recognise recite retrace think-back
    traits: >
      memory eidetic photographic never-forget total-recall forget forgetful amnesia amnesiac
      absent-mind scatterbrained senile bad-name
  focus:
    arena: mental
    does: concentrate focus meditate ignore stay-focused pay-attention
    about: vigil
    traits: >
      focused concentration single-mind disciplined discipline mindful distractable distractible
      distracted attention-span short-attention scatterbrained daydream daydreamer flighty unfocused
  patience:
    arena: mental
    does: >
      wait bide outwait sit-still stay-still keep-still lie-still hold-still wait-out keep-watch
      stand-watch lie-wait queue
    about: hour tedious
    traits: >
      patient patience unhurried impatient restless fidgety fidget hasty impulsive impetuous rash
      hyperactive bored antsy
    takes: focus
  care:
    arena: mental
    does: double-check proofread catalogue
    about: carefully cautiously gingerly painstaking
    traits: >
      careful cautious meticulous thorough methodical diligent systematic perfectionist fastidious
      prudent detail pedantic conscientious careless sloppy slapdash reckless hasty messy
  will:
    arena: mental
    does: >
      resist refuse defy withstand hold-out stand-firm steel-myself shake-off fight-urge keep-secret
      stay-silent keep-silent resist-interrogation
    about: possession compulsion hypnosis mind-control brainwashing torture
    traits: >
      will willpower willed iron-will strong-will weak-will wilful stubborn determined determination
      resolute resolve tenacious obstinate headstrong steadfast unyielding indomitable pigheaded
      disciplined mule pushover spineless suggestible doormat easily-led
  temptation:
    arena: mental
    does: >
      abstain resist-temptation resist-urge resist-drink resist-gold turn-down refuse-bribe
      refuse-drink refuse-offer stay-sober walk-away pass-up
    about: temptation tempting treasure
    traits: >
      greedy greed avaricious covetous glutton gluttonous addict addicted addiction alcoholic
      drunkard hedonist compulsive kleptomaniac vice self-control incorruptible ascetic temperate
      sweet-tooth weakness junkie
    takes: will
  courage:
    arena: mental
    does: >
      face confront brave dare stand-ground hold-ground stand-up face-down keep-nerve hold-nerve
      steel-myself overcome-fear resist-fear
    about: terror horror fear terrifying monster dragon nightmare
    traits: >
      courage courageous brave bravery bold fearless valiant daring dauntless intrepid gutsy plucky
      lionhearted daredevil nerve coward cowardly cowardice craven timid fearful afraid scared
      skittish faint-heart jumpy yellow frightened spooked shaken
    takes: composure
  composure:
    arena: mental
    does: >
      stay-calm keep-calm keep-cool stay-cool keep-head keep-composure remain-calm compose-myself
      calm-myself keep-straight steady-myself
    about: pressure panic
    traits: >
      calm cool composed unflappable unshakeable unshakable level-head cool-head collected serene
      steady steady-nerve nerve-steel iron-nerve stoic imperturbable ice-vein nervous anxious anxiety
      panic panicky jittery flustered neurotic highly-strung rattled shell-shock traumatised ptsd
  temper:
    arena: social
    does: >
      keep-temper hold-temper control-temper hold-tongue bite-tongue swallow-pride ignore-insult
      ignore-taunt endure-insult keep-cool turn-cheek rise-above
    about: insult provocation jibe
    traits: >
      temper tempered hothead hot-head hot-blood short-fuse irritable irascible angry anger rage
      wrath wrathful volatile touchy prickly thin-skin thick-skin vengeful grudge belligerent
      quarrelsome easygoing easy-going placid even-temper
    takes: composure pride
  pride:
    arena: social
    does: apologise grovel kneel admit confess back-down swallow-pride ask-help beg-forgiveness concede
    about: apology forgiveness
    traits: proud pride arrogant haughty vain conceited ego egotist pompous smug cocky humble modest
  luck:
    does: guess chance trust-luck hope
    about: luck random lottery
    traits: lucky unlucky fortunate jinx jinxed charmed ill-fated hapless star-crossed misfortune
  gamble:
    does: gamble bet wager cheat play-card play-dice play-poker count-card
    about: card dice poker casino roulette blackjack stake
    traits: gambler gambling cardsharp card-sharp card-shark poker-face hustler
    takes: luck

  # ── Learning ────────────────────────────────────────────────────────────────
  research:
    arena: mental
    does: research study look-up pore consult cross-reference dig-through read-up learn
    about: library archive book tome record manuscript catalogue scroll newspaper file microfilm
    traits: >
      scholar scholarly librarian archivist academic bookish bookworm studious learned erudite
      educated education professor well-read book-smart sage researcher uneducated unschooled
      dropout ignorant
    takes: reading
  reading:
    arena: mental
    does: read skim peruse
    about: inscription diary journal note letter text page
    traits: literate illiterate literacy dyslexic dyslexia unlettered cant-read speed-read scribe
  writing:
    arena: mental
    does: write draft pen compose transcribe
    about: poem poetry essay article sonnet verse pamphlet report
    traits: writer author poet novelist journalist reporter wordsmith scribe illiterate unlettered
  languages:
    arena: mental
    does: translate interpret decipher speak-language communicate
    about: >
      language dialect foreign glyph hieroglyph rune script inscription latin greek elvish dwarvish
      french german spanish russian chinese japanese arabic foreigner
    traits: >
      linguist linguistics polyglot multilingual bilingual monolingual monoglot translator
      interpreter philologist many-tongue xenolinguistics
  codes:
    arena: mental
    does: decode decrypt decipher encode encrypt crack-code break-code crack-cipher unscramble
    about: code cipher cypher coded cryptogram encryption
    traits: cryptography cryptographer cryptology codebreaker cryptanalysis
    takes: reason numbers
  numbers:
    arena: mental
    does: calculate count compute estimate reckon audit tally measure balance-book add-up
    about: ledger account number sum equation figure tax budget finance trajectory odds
    traits: >
      maths math mathematics mathematician arithmetic accountant accounting bookkeeper bookkeeping
      numerate innumerate statistics banker actuary economist
    takes: reason
  history:
    arena: mental
    does: excavate date-artefact
    about: >
      history ancient ruin relic artefact artifact legend myth tomb dynasty antiquity heraldry
      folklore chronicle long-ago ancestor genealogy crest
    traits: historian archaeology archaeologist antiquarian lore loremaster anthropology mythology classics
    takes: research
  law:
    arena: mental
    does: prosecute sue litigate plead-case argue-case cross-examine testify appeal
    about: law legal trial judge jury magistrate contract loophole lawsuit statute tribunal courtroom clause
    traits: lawyer barrister solicitor attorney advocate paralegal notary
  bureaucracy:
    does: file-paperwork apply-for requisition fill-form
    about: bureaucracy bureaucrat paperwork red-tape permit licence visa regulation official registry clearance
    traits: administrator administration civil-servant clerk
    takes: patience
  science:
    arena: mental
    does: experiment analyse test-sample run-test hypothesise
    about: >
      science physics biology geology laboratory lab specimen sample radiation anomaly microscope
      mineral quantum organism dna genetic data
    traits: scientist scientific physicist biologist geologist xenobiology astrophysics boffin geneticist
    takes: reason
  chemistry:
    arena: mental
    does: brew distil distill concoct synthesise mix poison transmute identify-poison
    about: chemical chemistry potion elixir acid poison antidote toxin compound reagent drug serum tincture
    traits: chemist alchemy alchemist apothecary pharmacist poisoner toxicology
  plants:
    arena: mental
    does: garden farm harvest sow prune grow forage gather-herb
    about: herb plant mushroom fungus berry flower root crop seed poultice orchard weed
    traits: herbalist herbalism botany botanist gardener farmer green-finger green-thumb druid naturalist hay-fever
  medicine:
    arena: mental
    does: >
      heal treat bandage stitch suture splint cure diagnose nurse tend revive resuscitate cauterise
      staunch stanch stabilise medicate patch-up stop-bleeding set-bone set-leg set-arm dress-wound
      bind-wound deliver-baby first-aid sew-wound
    about: >
      wound injury fever disease illness plague infection patient bleeding sick symptom fracture
      medicine wounded injured tourniquet cpr
    traits: >
      medic medical doctor physician healer nurse paramedic surgeon midwife anatomy bedside-manner
      sawbones corpsman veterinarian herbalist
    takes: blood
  surgery:
    arena: mental
    does: >
      surgery operate-on amputate transplant dissect trepan perform-surgery remove-bullet extract-bullet
      dig-bullet remove-arrow perform-autopsy
    about: surgery autopsy scalpel
    traits: surgeon sawbones doctor physician coroner pathologist anatomy
    takes: medicine hands blood
  blood:
    about: blood gore corpse entrails carcass cadaver
    traits: squeamish queasy faint haemophobe weak-stomach strong-stomach
  appraise:
    arena: mental
    does: appraise value evaluate authenticate assay price
    about: gem jewel antique worth genuine heirloom
    traits: appraiser appraisal jeweller connoisseur collector pawnbroker dealer eye-value auctioneer
  faith:
    does: pray bless preach exorcise consecrate worship sanctify anoint invoke-god
    about: >
      god goddess temple shrine prayer holy sacred church altar saint religion scripture rite priest
      relic divine chapel abbot bishop heresy
    traits: >
      faith faithful devout pious religious cleric priestess monk nun paladin theology acolyte
      chaplain zealot blessed atheist godless heretic blasphemer excommunicated faithless apostate

  # ── Making and machines ─────────────────────────────────────────────────────
  repair:
    arena: mental
    does: >
      repair fix mend patch tinker overhaul rebuild salvage dismantle reassemble sabotage tune
      jury-rig restart unjam modify calibrate service-engine get-running get-working maintain
    about: >
      engine machine machinery motor generator pump gear clockwork mechanism reactor turbine boiler
      hyperdrive thruster valve contraption winch life-support coolant hull gearbox
    traits: >
      mechanic mechanical engineer engineering handy handyman tinkerer machinist grease-monkey
      gearhead artificer inventor clockmaker watchmaker plumber technician toolkit tool
    takes: technology
  electronics:
    arena: mental
    does: rewire hotwire hot-wire solder wire reroute short-circuit jam-signal boost-signal override bypass
    about: >
      circuit wiring electronic electrical radio transmitter sensor scanner signal antenna battery
      panel fusebox comms beacon robot android drone camera keypad frequency
    traits: electrician robotics cybernetics technician engineer sparky
    takes: technology
  computers:
    arena: mental
    does: >
      hack program reprogram debug download upload decrypt hack-into log-in jack-in crack-password
      breach-firewall trace-call wipe-log erase-footage spoof
    about: >
      computer terminal server network database mainframe firewall password software laptop console
      internet online virus malware ai email phone cyberspace encrypted
    traits: hacker programmer coder coding netrunner decker cyber cybersecurity sysadmin slicer geek nerd
    takes: technology
  technology:
    does: operate activate
    about: technology device gadget machine
    traits: tech techie technical tech-savvy technophile luddite technophobe gremlin analogue primitive
  craft:
    does: >
      build craft construct carve whittle assemble fashion erect shore-up board-up reinforce
      barricade make-raft make-shelter
    about: timber lumber plank raft stonework masonry furniture architecture
    traits: >
      carpenter carpentry builder mason woodworking joiner artisan craftsman craftsmanship architect
      handy shipwright cooper potter
    takes: hands
  smithing:
    does: forge smith weld smelt temper-blade sharpen hammer shoe-horse rivet
    about: anvil metal horseshoe armour ingot
    traits: blacksmith smithing armourer metalwork metalworker welder farrier weaponsmith metallurgy
  needlework:
    does: sew embroider knit darn tailor weave-cloth
    about: cloth fabric gown garment
    traits: seamstress dressmaker weaver needlework
    takes: hands
  cook:
    does: cook bake roast fry stew season prepare-meal prepare-feast make-dinner brew-tea
    about: meal food feast dinner supper soup kitchen recipe bread cake pie
    traits: chef baker cookery cuisine culinary gourmet
  art:
    does: paint sketch sculpt draw-portrait draw-picture draw-likeness illustrate photograph engrave
    about: art painting portrait sculpture mural likeness canvas
    traits: artist artistic painter sculptor photographer photography drawing draughtsman

  # ── Getting about ───────────────────────────────────────────────────────────
  drive:
    arena: physical
    does: drive swerve steer-car ram-car reverse skid park floor-it cycle
    about: car truck van lorry motorbike motorcycle bike jeep taxi bus rover traffic highway motorway speeder buggy
    traits: driver wheelman getaway chauffeur racer trucker cabbie biker wheel lead-foot carsick
    takes: reflexes
  pilot:
    does: >
      pilot fly land dock manoeuvre maneuver dogfight take-off barrel-roll land-ship fly-ship
      steer-shuttle crash-land
    about: >
      plane aircraft helicopter shuttle starship spaceship jet airship cockpit asteroid glider
      freighter starfighter dropship re-entry
    traits: aviator aviation ace flyer flier flyboy airsick helmsman
    takes: reflexes
  sail:
    does: sail row paddle steer helm tack moor launch-boat reef-sail take-helm bail punt
    about: boat ship sea ocean raft canoe ferry barge skiff dinghy yacht galleon tide reef deck oar tiller voyage
    traits: >
      sailor seaman seamanship mariner seafarer nautical naval navy pirate boatman fisherman
      bosun deckhand sea-leg sea-dog old-salt seasick seasickness landlubber boating
  ride:
    arena: physical
    does: ride gallop canter mount spur saddle rein joust
    about: horse pony stallion mare steed camel horseback wagon cart carriage chariot
    traits: rider horseman horsewoman horsemanship equestrian cavalry jockey cowboy saddle-sore teamster
  navigate:
    arena: mental
    does: >
      navigate orient chart map plot-course find-way find-route find-path find-road read-map
      retrace-step get-bearing guide find-shortcut lead-way
    about: map compass route course maze labyrinth bearing shortcut
    traits: >
      navigator navigation direction cartographer cartography pathfinder wayfinder orienteering lost
      explorer geography surveyor well-travelled
  stars:
    arena: mental
    does: astrogate plot-jump calculate-jump stargaze plot-course
    about: star constellation orbit hyperspace comet nebula eclipse wormhole
    traits: astrogation astrogator astronomy astronomer astronavigation navigator
  vacuum:
    arena: physical
    does: spacewalk space-walk float-across
    about: vacuum zero-g zero-gravity weightless airlock spacesuit eva microgravity void
    traits: spacer astronaut belter void-born spacesick space-sick groundling
  wilds:
    does: >
      forage camp fish make-camp light-fire start-fire build-fire build-shelter find-shelter find-water
      find-food live-off skin trek hike bivouac
    about: >
      wilderness wild forest wood jungle swamp marsh bog moor mountain desert tundra wasteland
      shelter campfire outdoors
    traits: >
      survival survivalist woodsman woodcraft bushcraft outdoorsman outdoorsy ranger scout forester
      frontier nomad hermit angler hunter druid city-slicker city-boy city-girl city-bred city-born
      city-kid townie pampered indoorsy
  weather:
    does: forecast predict-weather
    about: weather storm gale fog squall thunder rain wind hurricane tempest
    traits: meteorology weather-eye weatherwise
  cold:
    arena: physical
    about: cold snow ice blizzard frost freezing frozen winter glacier icy arctic
    traits: northern northerner frostbite thin-blood chilled shivering
    takes: toughness
  heat:
    arena: physical
    about: heat desert scorching sun dune thirst sunlight
    traits: sunburn desert-born
    takes: toughness
  fire:
    does: burn ignite kindle extinguish douse torch set-fire set-alight
    about: fire flame blaze burning smoke inferno fireball ember
    traits: pyromaniac pyromancy pyromancer pyrokinesis pyrophobe firefighter arsonist fireproof firebug
  animals:
    does: tame herd train-dog break-horse milk shoo call-dog
    about: >
      animal beast creature dog hound wolf horse bear bull cattle sheep goat mule ox bird falcon
      lion tiger boar mastiff stallion mare cat pet livestock donkey elephant
    traits: >
      animal-handling whisperer beastmaster falconer falconry shepherd herder rancher zoology vet
      veterinarian stablehand groom farmhand kennel wrangler
  vermin:
    about: spider snake rat insect bug bat scorpion wasp bee swarm serpent cobweb web viper
    traits: arachnophobe ophidiophobe ratcatcher exterminator beekeeper entomology

  # ── People ──────────────────────────────────────────────────────────────────
  speech:
    arena: social
    does: talk speak say explain tell
    traits: >
      eloquent articulate silver-tongue glib smooth-talk well-spoken gab way-word golden-tongue
      honeyed honey-tongue talker stammer stutter mumble tongue-tie inarticulate mute lisp taciturn
      laconic monosyllabic
  charisma:
    arena: social
    traits: >
      charisma charismatic charming charm likeable likable personable affable amiable friendly
      genial magnetic winsome winning-smile smile adorable cute endearing lovable sweet suave
      people-person cheerful warm gregarious outgoing sociable extrovert abrasive rude gruff surly
      grumpy sullen dour brusque curt obnoxious unlikeable unfriendly aloof cold awkward
      socially-awkward shy introvert antisocial loner misanthrope creepy unsettling off-putting
      cantankerous sour grouchy bashful reclusive standoffish
    hinders: arrogant sarcastic smug haughty condescending smelly
  persuade:
    arena: social
    does: >
      persuade convince coax cajole urge sway argue reason-with talk-into talk-out talk-round
      talk-way win-over recruit enlist appeal-to lobby dissuade wheedle request ask-for ask-to
      get-agree entreat encourage
    traits: >
      persuasion persuasive convincing diplomat diplomacy diplomatic salesman saleswoman rhetoric
      manipulative manipulation manipulator unconvincing
    helps: honest-face trustworthy earnest sincere
    takes: speech charisma tact
  tact:
    arena: social
    does: >
      mediate reconcile placate appease mollify smooth-over make-peace broker defuse-argument
      defuse-tension defuse-situation break-news parley apologise settle-dispute arbitrate
    about: truce treaty feud dispute quarrel peace
    traits: >
      tact tactful tactless diplomat diplomatic diplomacy peacemaker mediator ambassador discreet
      blunt outspoken foot-mouth insensitive sharp-tongue acid-tongue no-filter
    takes: speech
  befriend:
    arena: social
    does: >
      befriend charm flatter compliment ingratiate greet welcome mingle socialise chat schmooze
      sweet-talk butter-up make-friend gain-trust win-trust earn-trust small-talk impress
      introduce-myself strike-conversation make-impression buy-round
    about: party stranger
    takes: charisma speech
  flirt:
    arena: social
    does: flirt seduce woo romance kiss court entice chat-up bat-eyelash ask-out wink
    about: lover date
    traits: flirtatious seductive seduction romantic courtesan heartbreaker rake sultry prude prudish
    takes: looks charisma
  looks:
    arena: social
    traits: >
      beautiful beauty handsome pretty attractive gorgeous stunning striking comely dashing alluring
      glamorous good-looking lovely elegant stylish well-dressed dapper ugly hideous homely plain
      disfigured unkempt scruffy grimy filthy unwashed slovenly
    hinders: scar scarred
  beg:
    arena: social
    does: beg plead implore beseech cry weep play-victim ask-mercy
    about: mercy pity sympathy charity
    traits: beggar pitiful puppy-eye puppy-dog
    helps: adorable cute innocent harmless waif baby-face
    takes: pride persuade
  bargain:
    arena: social
    does: >
      bargain haggle barter negotiate trade sell deal dicker make-deal strike-deal cut-deal
      beat-price talk-price drive-bargain hawk peddle auction
    about: price discount merchant market trader shopkeeper fee term ransom
    traits: >
      negotiator negotiation haggler trader merchant salesman saleswoman business businesslike
      commerce mercantile shrewd broker pedlar dealer thrifty pushover soft-touch
    takes: persuade
  wealth:
    does: buy pay bribe purchase hire afford rent fund spend tip donate outbid bid borrow grease-palm pay-off
    about: money coin gold cash credit loan bribe expensive fare toll
    traits: >
      wealth wealthy rich fortune heir heiress inheritance trust-fund deep-pocket affluent moneyed
      millionaire billionaire loaded savings stipend allowance expense-account income estate
      broke penniless poverty destitute impoverished skint debt indebted owe bankrupt pauper
      stingy miser miserly cheap spendthrift tight-fist dirt-poor empty-pocket empty-purse
    hinders: poor
  lie:
    arena: social
    does: >
      lie bluff deceive fib pretend feign fake mislead con swindle dupe fool hoodwink bamboozle deny
      claim fabricate scam fast-talk tell-lie spin-story spin-tale spin-yarn make-excuse cover-story
      invent-story invent-excuse talk-way talk-past play-dumb play-innocent act-innocent cover-up
    about: excuse false
    traits: >
      liar deception deceit deceitful deceptive dishonest con-artist conman grifter swindler
      charlatan fraud poker-face straight-face two-face duplicitous glib silver-tongue smooth-talk
      unreadable inscrutable open-book transparent blush guileless heart-sleeve
    helps: innocent honest-face trustworthy-face innocent-face harmless
    hinders: honest truthful honesty candid shifty untrustworthy sincere
    takes: cunning acting
  cunning:
    arena: mental
    does: >
      trick outwit outsmart scheme plot manipulate lure bait distract divert frame double-cross
      betray misdirect feint decoy entrap set-up create-diversion cause-distraction
    about: diversion distraction ruse
    traits: >
      cunning devious sly crafty wily scheming guile trickster tricky conniving machiavellian
      manipulative manipulation underhanded foxy fox mischievous prankster misdirection
      straightforward guileless
  threaten:
    arena: social
    does: >
      threaten intimidate menace bully scare frighten cow browbeat coerce blackmail extort terrify
      glare growl snarl loom warn-off scare-off stare-down lean-on strong-arm shake-down face-down
      back-off rough-up roar
    about: threat
    traits: >
      intimidating intimidation menacing imposing fearsome scary frightening terrifying sinister
      ruthless enforcer thug stare glower scowl grim unthreatening meek mousy timid mild
      soft-spoken squeaky baby-face
    helps: big huge hulking towering giant massive scar scarred gruff infamous notorious feared brute
    hinders: small tiny short cute adorable harmless kid child gentle soft-heart childlike
  taunt:
    arena: social
    does: taunt mock insult goad provoke tease ridicule heckle needle jeer humiliate pick-fight rile
    traits: sarcastic sarcasm sharp-tongue acid-tongue caustic snarky scathing cutting insolent cheeky
    takes: humour
  humour:
    arena: social
    does: joke jest amuse banter quip clown tell-joke crack-joke make-laugh lighten-mood
    about: joke
    traits: funny witty wit humour humorous comedian comic jester wisecrack humourless serious dour
    takes: charisma
  command:
    arena: social
    does: >
      command order lead rally inspire direct marshal muster demand motivate take-charge take-command
      pull-rank give-order bark-order restore-order boss
    about: crew troop morale mutiny militia follower squad recruit
    traits: >
      leader leadership commanding authority authoritative presence captain commander sergeant
      officer inspiring bossy regal assertive confident decisive charismatic follower meek timid
      indecisive diffident unassertive mousy pushover
    hinders: kid child young youthful baby-face shy loner soft-spoken
  oratory:
    arena: social
    does: >
      address orate debate lecture preach proclaim harangue rouse incite give-speech make-speech
      deliver-speech toast testify calm-crowd calm-mob
    about: speech sermon audience assembly rally
    traits: >
      orator oratory public-speaking speaker rhetoric demagogue preacher politician stage-fright
      booming-voice rabble-rouser
    takes: speech crowds command
  crowds:
    about: crowd mob throng crowded audience
    traits: agoraphobe shy stage-fright
  question:
    arena: social
    does: >
      question interrogate interview grill quiz pump probe ask cross-examine press-for get-talk
      make-talk draw-out extract-confession get-confession
    about: witness suspect prisoner confession captive
    traits: interrogator interrogation inquisitor journalist reporter detective listener good-listener
    takes: insight
  insight:
    arena: social
    does: >
      gauge size-up see-through read-face read-room read-expression read-mood read-intention read-her
      read-him read-them read-people sense-motive detect-lie spot-lie tell-lying tell-whether tell-if
      whether-lying if-lying is-lying spot-liar judge-character judge assess catch-lie sense-lie
      spot-tell call-bluff
    about: motive intention sincerity mood body-language
    traits: >
      insight insightful intuitive intuition empathic empathetic empathy empath psychology
      psychologist profiler shrewd perceptive discerning lie-detector cold-read gut-instinct instinct
      hunch sceptical skeptical suspicious cynical gullible naive trusting credulous unworldly
      socially-oblivious clueless
  comfort:
    arena: social
    does: >
      comfort console soothe calm reassure counsel cheer-up talk-down calm-down settle hug forgive
      sympathise quieten pacify lull confide open-up
    about: grief grieving frightened crying widow orphan
    traits: >
      kind kindly kindness compassion compassionate caring gentle empathetic empathy empathic
      sympathetic warm warm-heart kind-heart big-heart tender motherly fatherly nurturing soothing
      counsellor therapist good-listener bedside-manner callous cold cold-heart heartless cruel
      unfeeling insensitive distant detached tactless blunt gruff
  ruthless:
    does: execute abandon sacrifice torture kill-prisoner leave-behind finish-off betray
    traits: >
      ruthless merciless cold-blood pitiless remorseless merciful soft-heart bleeding-heart conscience
      principled scruple honourable honour code-honour pacifist
  loyalty:
    does: stand-by stick-by keep-promise keep-oath vouch
    about: oath promise vow comrade
    traits: loyal loyalty devoted dependable reliable dutiful faithful disloyal fickle unreliable oathbreaker
  children:
    arena: social
    does: babysit
    about: child kid baby toddler infant
    traits: parent nanny governess
  teach:
    arena: social
    does: teach train instruct coach tutor mentor drill
    traits: teacher instructor schoolteacher schoolmaster
    takes: patience
  manners:
    arena: social
    does: curtsey curtsy bow-to dine behave petition attend-ball attend-banquet pay-respect present-myself host
    about: >
      etiquette manner banquet ball gala noble nobility duke duchess king queen prince princess baron
      baroness countess lord lady emperor empress aristocrat royal palace ambassador
      protocol high-society reception soiree courtier throne
    traits: >
      polite courteous courtly refined genteel cultured gracious well-bred sophisticated urbane posh
      decorum well-mannered gentleman debutante butler uncouth boorish crude vulgar coarse rude
      ill-mannered foul-mouth rustic bumpkin yokel slob loutish unrefined uncivilised feral
    takes: standing
  standing:
    arena: social
    does: >
      pull-string pull-rank name-drop invoke-name use-name use-influence demand-entry demand-audience
      gain-audience request-audience get-invitation flash-badge show-badge
    about: influence council senate senator governor mayor politics minister invitation audience-with
    traits: >
      noble-birth noble-blood highborn high-born nobility noble aristocrat aristocratic royal title
      titled rank status prestige influential respected respectable pedigree family-name blue-blood
      lineage politician political credential badge clearance lowborn low-born commoner peasant
      bastard disgraced dishonoured outcast pariah disowned disinherited scandal outsider
      blacklisted discredited
  fame:
    arena: social
    does: boast brag trade-name
    about: reputation fan publicity
    traits: >
      famous fame renowned renown celebrity celebrated legendary well-known local-hero war-hero
      popular beloved infamous notorious reputation unknown obscure
  contacts:
    arena: social
    does: >
      ask-around call-favour call-favor ask-favour call-in network canvass gossip put-word
      gather-rumour gather-information find-buyer find-contact find-fence find-someone call-backup
      call-help seek-help reach-out contact inquire enquire
    about: contact favour rumour gossip ally backup informant
    traits: >
      connected connection well-connected friend friend-high friend-low friend-everywhere network
      patron mentor sponsor backing guild member membership know-everyone know-everybody know-guy
      ear-ground regular friendless newcomer stranger-town new-town outsider burned-bridge
      burnt-bridge shunned
  family:
    about: family mother father sister brother cousin uncle aunt clan kin daughter son
    traits: orphan estranged disowned black-sheep
  acting:
    arena: social
    does: act perform entertain act-out play-part play-role put-show mime recite narrate tell-story tell-tale busk
    about: stage theatre performance tale
    traits: >
      actor actress acting performer thespian theatrical dramatic showman showmanship entertainer
      storyteller storytelling raconteur bard stage-fright wooden
  music:
    arena: social
    does: >
      sing hum strum serenade chant whistle croon busk play-lute play-fiddle play-piano play-guitar
      play-tune play-song play-flute play-harp play-violin
    about: song music tune ballad melody lute fiddle violin piano guitar harp flute drum lullaby choir
    traits: >
      musician musical singer bard minstrel troubadour fiddler pianist voice perfect-pitch tone-deaf
      tin-ear opera piper
    takes: acting
  dance:
    arena: physical
    does: dance waltz tango twirl jig
    about: dance ballroom
    traits: dancer ballet ballerina rhythm left-foot
    takes: agility

  # ── The uncanny ─────────────────────────────────────────────────────────────
  magic:
    arena: mental
    does: >
      cast-spell cast conjure enchant summon hex curse dispel banish ward channel invoke bewitch
      counterspell break-curse lift-curse perform-ritual draw-circle
    about: magic magical spell ritual enchantment sigil glyph grimoire wand arcane mana rune fireball amulet
    traits: >
      wizard wizardry sorcerer sorceress sorcery mage witch witchcraft warlock magician spellcasting
      spellcraft arcana thaumaturgy enchanter hedge-witch hedge-magic wild-magic cantrip shaman
      elementalist conjuration evocation
    takes: occult
  occult:
    arena: mental
    about: occult demon cult cursed eldritch supernatural omen pentagram vampire werewolf fae fairy devil symbol idol
    traits: occultist demonology esoteric mystic mysticism superstitious superstition exorcist pact
  spirits:
    does: commune raise-dead speak-dead resurrect reanimate exorcise animate-corpse hold-seance
    about: >
      ghost spirit undead haunted seance wraith spectre phantom zombie skeleton grave graveyard crypt
      ghoul necromancy poltergeist cemetery
    traits: medium necromancer spiritualist see-dead talk-dead second-sight superstitious
  foresight:
    does: scry foresee foretell prophesy divine predict read-tarot read-fortune read-omen dowse
    about: future prophecy vision omen tarot aura
    traits: >
      seer oracle prophet prophetic clairvoyant clairvoyance precognition precog divination diviner
      second-sight premonition fortune-teller third-eye psychic psychometry
  telepathy:
    arena: mental
    does: read-mind read-thought control-mind probe-mind hypnotise mesmerise mind-read send-thought
    about: telepathy thought psychic psionic
    traits: telepath telepathic mind-reader mind-control mentalist hypnotist hypnosis psi
  telekinesis:
    does: levitate move-mind lift-mind
    about: telekinesis
    traits: telekinetic psychokinesis psionic
  shapeshifting:
    does: shapeshift transform shift-shape change-shape change-form turn-into polymorph morph
    traits: shapeshifter shapechanger shape-shift werewolf lycanthrope lycanthropy changeling skinchanger wild-shape wolf-form
  teleportation:
    does: teleport blink phase
    about: portal
    traits: teleportation shadow-step phasing intangible
  invisibility:
    does: turn-invisible become-invisible cloak
    traits: invisible invisibility cloaking
  illusion:
    does: cast-illusion conjure-illusion
    about: illusion glamour mirage
    traits: illusionist
  flight:
    does: fly soar glide hover swoop
    traits: flight wing winged jetpack levitation
  lightning:
    does: electrocute zap shock
    about: lightning electricity
    traits: electrokinesis stormcaller
