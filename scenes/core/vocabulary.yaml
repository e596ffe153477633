# The words from which descriptors are suggested for an action.
#
# Words are split by spaces, in their dictionary form: "climb" also finds climbs, climbing and
# climber. Hyphens join two or three words, which may stand a little apart ("talk-down");
# with two hyphens they must ("get--to" is in "get the guard to leave", not "get to the roof").
#
#   does     verbs for doing it          traits    words of a descriptor that bears on it
#   about    things that it is about     helps     the same, but only in an Advantage
#   takes    topics that it draws on     hinders   the same, but only in a Disadvantage

# These say nothing alone.
vague: >
  good bad great poor terrible awful lousy hopeless useless excellent expert master skilled trained
  natural born gifted talented former ex retired amateur professional veteran never always ever cant
  wont dont doesnt isnt cannot own get go come make take give put try use keep let look see thing
  way one two three little more most much many every everybody nobody other another new just really
  quite rather bit lot still even only again next last second well turn set pick hold find time day
  man woman people person sense knack gift head hand eye foot back side end place enough using
  attempt manage start begin stop need want know skill training basic advanced total complete
  utterly easily highly super ultra prone life self real sure right wrong best worst better worse
  half full whole here now someone anybody somebody anywhere everywhere nothing none lots kind-of
  sort almost barely hardly surprisingly extremely incredibly unusually naturally perfect fine
  decent seasoned experienced accomplished adept proficient competent incompetent inept untrained
  unskilled rusty novice ability able unable knows known make-sure somehow without trying decide
  continue today tonight while-i four five six ten hundred thousand million dozen twice once few
  several both each same different own-good guy fellow part piece top bottom front middle edge left
  big-on always-has first work open close young-man area case-of human lay deal clear enter cross
  shift stay move bring leave road door window room thing-to spot-for soft-spot help ask-if post
  stream process games seeker body language-of sleep

# In a descriptor these count only when they stand alone: "Quick", but not "Quick Temper".
modifiers: >
  quick fast slow swift sharp keen weak strong iron short long big small heavy light steady hard
  soft thick thin cold hot cool warm deep high low old young afraid fear scared terrified fearful
  frightened phobia dread hate love friend enemy lore knowledge student crack dead wild mighty tough
  nimble deft loud quiet dull blunt brilliant clever cunning ignorant clumsy nervous trust distrust
  mistrust magic lucky speak talk read touch brave huge tiny giant massive enormous wide broad dark
  lightning golden silver steel stone bright black white red green blue lost secret royal sweet
  bitter rough smooth plain simple fierce mad crazy natural ancient foreign local powerful slim fit
  built rapid silent wooden broken burnt master-of operation operator handling maintenance
  fighting-with dead-on trusty faithful magical inhuman superhuman supernatural delicate easily flat
  high-up hidden trauma game marine bat gourmet narrow shadow private sick safe club razor

# These topics bear on an action just by being there, whatever the verb.
surroundings: >
  heights confinement water dark cold heat fire weather vacuum crowds vermin animals blood wanted
  children spirits occult courage composure flying weight nausea city family police access languages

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
      ram topple budge shift lug tug yank crush break shatter burst snap rip tear barge brace dig
      shovel chop hew fell winch crank uproot overturn wedge break-down kick-down kick-open
      kick-door kick-in force-open hold-door hold-gate hold-up hold-shut arm-wrestle break-free
      break-through hack-through shoulder-door shoulder-open knock-down tip-over lever demolish
      roll-up roll-boulder roll-stone roll-barrel roll-log press uplift raise-gate raise-portcullis
      hold-back hold-closed bar-door barge-in bust bust-down bust-open wrestle-open prop prop-up
      grip break-chain break-door break-open break-loose snap-chain pull-free pull-out pull-down
      move-boulder move-rock move-rubble move-crate clear-rubble heft manhandle tow trundle stack
      load unload hammer batter-down tear-down rip-open rip-off jam shoulder tug-war wreck destroy
      flatten crumple squash unearth dig-up dig-out hack-down chop-down cut-tree catch-fall roll
      ram-door move-aside push-aside pull-open prise-open break-apart tear-open hold-weight
      support-weight carry-out carry-him pick-him throw-off-balance bear-weight heave-up hoist-up
      bend-bar kick-through smash-through crash-through punch-through pull-up block-door get-door
      get-open
    about: >
      boulder portcullis rubble barricade girder beam crowbar sledgehammer debris heavy stuck jammed
      rusted crate anchor millstone slab log pillar grate weight
    traits: >
      strength strong might mighty muscle muscular brawn brawny burly beefy powerful brute hefty
      strapping husky sinewy stocky herculean ox bull weightlifting powerlifter bodybuilder
      strongman labourer porter docker stevedore longshoreman lumberjack broad-shoulder strong-arm
      strong-back iron-grip superstrength weak weakling feeble puny frail scrawny weedy spindly
      bad-back weak-arm noodle-arm withered one-arm missing-arm bad-shoulder bad-arm broken-arm
      wrenched-shoulder built buff ripped barrel-chest barrel muscled musclebound muscle-bound
      biceps sinew thew strength-ten mountain-man titan titanic colossal goliath gorilla ogre troll
      golem juggernaut powerhouse wrestler farm-boy farmhand quarryman woodcutter hauler lifter
      lifting physique manual-labour hard-labour heavy-lift cybernetic-arm chrome-arm bionic-arm
      robot-arm metal-arm mechanical-arm prosthetic-arm iron-arm big-arm thick-arm arm shoulder
      hydraulic servo exoskeleton power-armour powered-armour titanium steel-frame frame brick-wall
      tank bruiser hernia slipped-disc sore-back weakness-body wimp wimpy runty twig reedy waifish
      skin-bone bony emaciated gaunt atrophied shrivelled enfeebled weakened rib cracked-rib
      broken-rib dislocated muscles brawler hardbody sturdy-build powerful-build heavy-lifter
      underfed malnourished frailty feebleness hulk brutish beefcake bodybuilding strongwoman amazon
      ox-strong bear-strong iron-thew steel-muscle weakly
    helps: >
      big huge large giant hulking massive enormous towering bulky heavy heavyset bear barn broad
      stout solid thickset mountain ham oak
    hinders: >
      small tiny slight skinny petite thin delicate waif diminutive runt pint-size slender willowy
      reed elderly child kid little dainty wispy soft-hand ageing aging old
  agility:
    arena: physical
    does: >
      tumble somersault cartwheel flip twist swing weave scramble slide roll-under swing-on
      slip-through-laser backflip handspring dive-through dive-roll land-feet tuck-roll twirl spin
      duck-under dart-between dart-past dive-under slip-between slide-down swing-down drop-down
      weave-between dance-around
    traits: >
      agile agility nimble lithe limber spry supple graceful grace acrobat acrobatics gymnast
      gymnastics parkour freerunning catlike cat-like cat sure-foot surefooted light-foot
      nimble-foot coordinated coordination sprightly circus trapeze aerialist stuntman stunt wiry
      clumsy klutz ungainly gawky lumbering oafish bumbling stiff creaky arthritis arthritic
      left-foot flat-foot accident-prone gangly clunky stiff-joint dexterous dextrous dexterity
      lissom sinuous feline balletic dancer tumbler tumbling acrobatic flexible springy bouncy
      light-step quick-foot fleet monkey squirrel mountain-goat goat contortionist rheumatism
      rheumatic stiff-back bad-back bad-hip ungraceful uncoordinated awkward-gait trip-over klutzy
      lumpen ponderous cumbersome unwieldy hunchback hunched stooped creaky-joint joint knock-knee
      bow-leg pigeon-toe doddering doddery tottering corset corseted hobble encumbrance nimbleness
      agile-body catfooted light-footed loose-limb rangy sprightliness gawkiness clumsiness
    hinders: fat obese overweight portly stout paunch heavyset heavy-armour encumbered drunk tipsy
    takes: reflexes
  athletics:
    arena: physical
    does: exercise compete play-football
    traits: >
      athlete athletic athletics fit sporty sport physique vigorous energetic unfit out-shape flabby
      sedentary couch-potato pudgy chubby decrepit track-field captain-team varsity jock footballer
      rugby hockey soccer quarterback olympian olympic triathlete gym fitness outdoorsy active spry
      sprightly shape paunch paunchy beer-belly belly pot-belly middle-age soft-middle spread podgy
      tubby plump rotund corpulent lardy doughy out-condition desk-job desk-bound pregnant geriatric
      beer-gut
    hinders: >
      old elderly aged ageing aging fat overweight obese portly wounded injured hurt frail sickly
      lazy wound injury gunshot battered limp crippled corset corseted malnourished bad-heart
  legs:
    arena: physical
    does: kneel
    traits: >
      leg knee ankle hip limp lame hobbled crutch cane wheelchair gout gouty clubfoot peg-leg
      wooden-leg bad-leg bad-foot gammy long-leg strong-leg short-leg sprained blister stumpy stubby
      bandy lameness cripple crippled amputee prosthetic-leg walking-stick sore-foot twisted-ankle
      kneecap hamstring sciatica bunion club-foot one-leg leggy thigh
  speed:
    arena: physical
    does: >
      hasten speed scurry scamper dart whizz zoom beat-clock hurry rush move-fast move-quick
      act-fast get-there beat-there
    about: in-time deadline
    traits: >
      speed fast quick swift speedy fleet rapid superspeed zip fleet-foot quick-foot fast-foot slow
      sluggish plodding slowpoke ponderous lumbering speedster sprinter fleetness quickness
      quicksilver greyhound hare whippet cheetah gazelle blur lightning-fast runs-wind nippy zippy
      lethargic snail tortoise dawdler leaden lead-footed swiftness haste fleet-feet fast-runner
      slowness
  reflexes:
    arena: physical
    does: >
      react catch grab intercept quick-draw draw-first outdraw draw-gun draw-pistol draw-weapon
      catch-fall deflect swat seize pluck brake shoot-first strike-first act-first snatch-away
    about: draw split-second showdown
    traits: >
      reflex reaction quick-draw quickdraw lightning-reflex twitchy hair-trigger quick-hand
      fast-hand danger-sense slow-react freeze hesitant hesitate fast-draw slow-draw draw reactive
      quick-react cat-reflex wired-reflex spider-sense quick-mark slow-mark flinch slow-start
      initiative
    takes: speed hands
  stamina:
    arena: physical
    does: >
      march trudge slog trek hike toil labour outlast persevere keep-going keep-up press-on push-on
      stay-awake hold-breath keep-running hang-on hold-on cling plod walk-mile walk-day walk-night
      ride-night ride-day work-night all-night keep-pace last hold-out keep-working keep-walking
      keep-moving carry-on push-through soldier-on struggle-on stay-up pull-nighter tramp traipse
      slave grind wear-out outwalk tread cross-desert cross-plain cross-mountain cross-waste journey
      travel long-haul
    about: >
      marathon exhaustion fatigue mile overnight shift stair staircase uphill league exhausting
      gruelling thin-air altitude
    traits: >
      stamina endurance tireless indefatigable untiring long-distance cross-country lung wind winded
      breathless short-breath asthma asthmatic wheezy wheeze smoker chain-smoke tire tired exhausted
      weary fatigued insomnia insomniac sleepless lazy idle weak-heart bad-heart dogged marathon
      marathoner never-tire inexhaustible energetic energy second-wind unflagging hardworking
      hard-work workhorse workaholic industrious long-wind burnt-out burned-out burnout drained
      sleepy drowsy narcoleptic narcolepsy easily-tire heart-condition emphysema cough consumptive
      puffed lethargic listless slothful indolent feckless hungry starving starved hardened
      saddle-harden indefatigable-will stamina-ox steady-pace long-haul bottomless-energy
      easily-wind unhealthy never-sleep need-sleep no-sleep
    hinders: spoiled spoilt pampered
    takes: athletics toughness
  toughness:
    arena: physical
    does: >
      endure withstand survive weather suffer shrug-off tough-out take-hit take-blow take-punch
      take-beating bear-pain stay-conscious resist-poison fight-fever resist-torture recover soak
      absorb tank bear brave-cold ride-out stay-standing stay-feet stay-alive cling-life
      withstand-blow grit-teeth fight-through power-through walk-off pull-through brace-impact
      fight-infection fight-off-poison take-bullet take-fall live-through outlast resist-disease
      sweat-out shake-off heal-up last-night survive-night take-damage resist-cold resist-effect
      keep-fighting come-round ignore-pain fight-plague fight-illness fight-disease
    about: >
      pain torture beating agony beaten punishment radiation radioactive toxic gas fallout plague
      g-force high-g crash impact exposure starvation hunger spike sickness irradiated contaminated
      lash flogging stun wounded-self elements
    traits: >
      tough hardy sturdy rugged resilient robust durable constitution hale healthy stoic grit gritty
      hardened leathery pain-tolerance pain-threshold hard-kill invulnerable unbreakable
      regeneration regenerate healing-factor nail frail fragile sickly delicate brittle glass-jaw
      bruise haemophiliac bleeder anaemic consumptive infirm ailing take-punch take-hit take-beating
      iron-jaw granite chin jaw iron-skin stone-skin thick-hide hide-leather bulletproof armoured
      armour-plate indestructible immortal unkillable hard-nail boot resistant resistance rad
      rad-resist hardiness toughness endurance pain shrug-off numb-pain never-sick never-ill
      stay-down stalwart hearty vigour vitality weathered weatherproof survivor scarred battle-scar
      bone brittle-bone glass-bone poor-health ill-health weak-constitution chronic invalid feverish
      poisoned diseased unwell bruised bleeding hypochondriac migraine low-pain soft heal-fast
      fast-heal quick-heal rapid-heal regenerating hard-bitten tough-hide faint fainting swoon tank
      tenacity iron-constitution sturdiness durability fortified resilience delicate-health
      sickliness steel-body iron-body metal-body stone-body
  stomach:
    arena: physical
    does: >
      drink outdrink eat swallow gulp quaff swig carouse stomach down-drink resist-poison
      shake-poison hold-liquor drink-table toast booze sip chug knock-back match-drink keep-down
      hold-drink taste-poison devour gorge
    about: >
      ale beer wine whisky whiskey rum vodka gin liquor booze brandy mead grog drinking-contest
      toxin venom fumes spoiled rotten mug tankard pint flagon shot-glass moonshine cider champagne
      cocktail drinking poison poisoned rancid
    traits: >
      iron-stomach strong-stomach iron-gut iron-liver liver hollow-leg lightweight drunk drunkard
      alcoholic boozer bottle teetotal teetotaller glutton appetite allergic allergy immune
      weak-stomach gut stomach hold-drink hold-liquor drinker heavy-drink hard-drink tippler lush
      boozy sot drink poison-resist poison-immune immunity picky-eater fussy-eater ulcer hold-wine
      hold-ale hold-beer
    takes: toughness
  nausea:
    arena: physical
    does: keep-lunch vomit retch
    about: nausea turbulence re-entry swell spinning lurching stench
    traits: >
      motion-sick travel-sick seasick airsick carsick spacesick queasy weak-stomach strong-stomach
      iron-stomach
  climb:
    arena: physical
    does: >
      climb scale clamber shin shinny ascend descend abseil rappel scramble-up scramble-down
      scramble-over shimmy mountaineer go-roof haul-myself pull-myself lower-myself go-up
      get-up-wall get-over go-over haul-over swarm-up mount-wall scale-wall free-climb boulder-up
      lower dangle hang cling get-onto get-down make-ascent hoist-myself summit get-up climb-out
      climb-in climb-through climb-down go-down-rope reach-top
    about: >
      cliff drainpipe crag rockface rock-face ladder trellis ivy handhold wall fence tower tree oak
      mast rigging rampart palisade mountainside chimney fire-escape pole skylight window-ledge
    traits: >
      alpinist steeplejack cat-burglar monkey wall-crawler second-storey rigger topman stick-wall
      wall-crawl wall-walk spider-climb gecko mountaineering mountain-goat parkour freerunning
      grappling-hook grapnel rope ropework roof-runner
    takes: agility heights athletics legs
  heights:
    about: >
      height roof rooftop ledge parapet battlement tightrope chasm gorge ravine abyss precipice
      cliff spire steeple mast rigging scaffold scaffolding rafter balcony catwalk gantry
      rope-bridge crow-nest skyscraper tower treetop bridge lighthouse belfry turret-top drop sheer
      high-wire fire-escape girder crane ladder pinnacle
    traits: vertigo acrophobe dizzy giddy head-height
  flying:
    about: flight plane seaplane aeroplane airplane airliner helicopter balloon airship zeppelin
    hinders: flying flight aerophobe airsick
  balance:
    arena: physical
    does: >
      balance teeter edge-along inch-along inch-across edge-across keep-footing keep-foot
      keep-balance walk-plank walk-tightrope walk-beam walk-ledge walk-along cross-ledge cross-beam
      cross-plank cross-log cross-ice cross-rope cross-roof stay-upright skate ski surf skateboard
      cross-bridge run-along run-roof walk-rope tiptoe-across wobble stay-foot steady-myself
      pick-way cross-chasm cross-gap step-across walk-across shuffle-along cross-rooftop traverse
    about: >
      tightrope footing slippery ledge rope-bridge plank beam rooftop narrow pitching stepping-stone
      icy scree footbridge rickety
    traits: >
      sea-leg poise equilibrium unsteady wobbly vertigo sure-foot surefooted tightrope balanced
      inner-ear top-heavy
    takes: agility legs
  weight:
    about: footbridge rotten rickety thin-ice creaking quicksand floorboard
    traits: weigh weight ton featherweight featherlight feather
    hinders: heavy fat obese overweight
  jump:
    arena: physical
    does: >
      jump leap vault hurdle spring bound hop pounce drop-down swing-across swing-from dive-off
      dive-across clear-gap clear-wall clear-fence throw-myself launch-myself fling-myself parachute
      drop-onto get-across
    about: gap
    traits: jumper leaper long-jump high-jump springy
    takes: agility athletics legs
  run:
    arena: physical
    does: >
      run sprint dash race rush hurry bolt flee escape chase pursue outrun outpace scarper jog
      run-away get-away catch-up run-down leg-it make-run make-break retreat overtake hightail
      outdistance outstrip scram skedaddle bolt-for beat-it make-for run-off get-out give-chase
      go-after run-after hare tear-off take-flight lose-them lose-him shake-pursuit keep-ahead
      stay-ahead head-off catch-thief fly-from getaway dart run-from run-for make-off break-away
      cut-run bug-out evacuate withdraw
    about: pursuer pursuit
    traits: >
      runner courier messenger track-star running sprinting marathon jogger escape exit escape-route
    takes: speed legs athletics stamina
  dodge:
    arena: physical
    does: >
      dodge duck evade sidestep avoid dive-aside dive-cover dive-behind dive-clear leap-aside
      jump-clear leap-clear roll-aside roll-clear take-cover dive-out dive-under dive-away
      jump-aside jump-back jump-out-way get-clear get-way roll-away weave-through slip-aside
      step-aside twist-away hit-deck hit-dirt outmanoeuvre swerve
    traits: evasive slippery elusive evasion footwork hard-hit
    takes: reflexes agility speed legs
  squeeze:
    arena: physical
    does: >
      squeeze wriggle wiggle crawl worm squirm slither contort fit-through slip-through slip-between
      slip-bond slip-rope slip-cuff slip-handcuff escape-bond escape-rope slip-free slip-under
      slip-out-rope slide-under duck-under fit-into fit-inside fit cram seep ooze edge-through
      wedge-myself burrow get-out-rope escape-cell
    about: >
      crawlspace duct vent chimney crevice culvert narrow crack hatch pipe bars gap-in keyhole
      cramped tight porthole dumbwaiter
    traits: >
      contortionist flexible double-joint bendy escapologist escape-artist escapology limber
      fit-anywhere fit-through boneless rubbery elastic stretchy shrink shrinking mist gaseous
      halfling gnome hobbit slippery
    helps: >
      small tiny slight slim slender skinny thin petite short wiry lean diminutive scrawny lithe
      little child kid compact
    hinders: >
      big huge large giant hulking massive enormous bulky fat obese portly stout broad tall
      broad-shoulder overweight oversized towering heavyset
    takes: confinement
  confinement:
    about: >
      tunnel cave cavern crawlspace duct vent shaft coffin cramped catacomb sewer mineshaft
      underground tight-space enclosed-space small-space confined mine cellar basement crypt burrow
      well-shaft pit lift-shaft elevator cell cupboard closet trunk pod bunker dungeon pipe
    traits: claustrophobe caver caving spelunking spelunker potholer miner mining
  reach:
    arena: physical
    does: reach stretch
    traits: tall lanky long-arm long-limb short
  swim:
    arena: physical
    does: >
      swim dive wade ford float snorkel tread-water plunge stay-afloat drown hold-breath
      paddle-across stay-under go-under dive-under strike-shore cross-river cross-moat cross-lake
      cross-stream backstroke
    traits: >
      swimmer diver lifeguard scuba gill amphibious water-breathing pearl-diver aquatic sink
      sinks-stone otter seal mermaid merfolk webbed breathe-water breathe-underwater amphibian
      freediver
    takes: water athletics stamina
  water:
    about: >
      water river lake flood underwater rapids current torrent moat canal pond stream reef lagoon
      deep-water surf flooded sea ocean harbour bay waterfall pool sunken submerged tide wave creek
      channel cistern overboard wet soaked
    traits: hydrophobe aquaphobe drowning soaked drenched
  hands:
    arena: physical
    does: >
      palm juggle fiddle thread untangle conceal-card switch-card swap sleight thread-needle
      cut-wire handle-carefully pluck pick-up-carefully unpick fold assemble shuffle deal-card
      slip-card unscrew extract tweeze switch conjure-coin
    about: delicate fiddly intricate tiny-screw
    traits: >
      dexterous dextrous dexterity deft nimble-finger steady-hand quick-hand clever-hand deft-hand
      clever-finger fine-motor sleight-hand legerdemain prestidigitation ambidextrous finger precise
      precision conjuror stage-magic stage-magician card-trick butterfingers butter-finger ham-fist
      ham-hand shaky shaking tremor trembling shakes fumble thumb one-hand missing-hand hook-hand
      burnt-hand burned-hand numb clumsy palsy nimble-hand steady-finger deft-finger light-touch
      delicate-touch sure-hand surgeon-hand good-hand fine-hand handed juggler juggling origami
      fumbling fumble-finger sausage-finger missing-finger arthritic-hand frostbitten hook maimed
      mangled unsteady-hand twitch jitter good-with-hand dab-hand conjuring magic-trick
    hinders: >
      injured-hand wounded-hand broken-hand bad-hand hurt-hand broken-finger broken-wrist
      sprained-wrist bad-wrist cut-hand
  knots:
    arena: physical
    does: >
      tie untie knot lash splice bind truss tether moor lasso rig-rope tie-up restrain-rope hogtie
      secure-rope
    about: rope cord net
    traits: ropework rigger roping lariat sailor macrame restraints
    takes: hands

  # ── Fighting ────────────────────────────────────────────────────────────────
  combat:
    arena: physical
    does: >
      fight attack battle kill slay defeat charge assault fend-off fight-off hold-off hold-line
      take-on take-down drive-off storm engage finish-off strike hit smite swing-at lash-out beat
      overcome vanquish take-out put-down dispatch repel defend-myself fight-back counterattack
      clash spar scrap slaughter butcher cut-way battle-through face-off go-for jump-him ambush
      bring-down stand-fight lunge-at lay-into wade-into trade-blow challenge board-ship murder
      wound hurt harm maim charge-at fight-way face-battle take-fight unhorse slay-dragon
      hold-bridge hold-door defend
    about: combat skirmish melee attacker assailant brawl fray
    traits: >
      warrior fighter soldier mercenary gladiator marine commando knight berserker barbarian
      legionary samurai battle-hardened war-veteran warlike ferocious fierce killer champion
      pacifist nonviolent non-violent gentle peaceable combat fighting self-defence self-defense
      close-quarter close-combat melee weapon weaponry arms-training man-arm swordsman veteran-war
      warfare battle bloodthirsty bloodlust berserk battle-rage savage brutal deadly lethal violent
      violence slayer hitman assassin bodyguard guardsman paladin viking warlord ninja ranger-army
      cannot-harm harm no-fighter lover-fighter hate-violence peace-loving peaceful noncombatant
      unarmed-combat
    takes: blades brawl
  brawl:
    arena: physical
    does: >
      punch kick brawl box slug headbutt thump wallop deck slap pummel hit beat-up knock-out
      throw-punch elbow knee-him clobber sucker-punch trip sock floor knock-down knock-flat
      knock-cold knock-senseless uppercut jab belt thrash whack smack bash clock cosh batter
      rough-up take-swing land-blow land-punch drop-kick roundhouse stomp bite claw maul wrestle
      stun bludgeon club lay--out
    about: fist fistfight fisticuffs bar-fight goon thug bouncer bar-brawl barehanded
    traits: >
      brawler boxer boxing pugilist prizefighter bruiser scrapper scrappy martial-art karate kung-fu
      kickboxing taekwondo krav-maga unarmed street-fight dirty-fight fight-dirty bouncer knuckle
      hook glass-jaw black-belt hand-combat fisticuffs hand-hand brawling ringcraft pugilism
      haymaker right-hook left-hook puncher slugger punch fists muay-thai capoeira kickboxer monk
      bare-knuckle barroom claw talon fang self-defence self-defense baseball-bat
    takes: combat strength
  wrestle:
    arena: physical
    does: >
      wrestle grapple tackle pin restrain subdue overpower throttle strangle choke hold-down wrest
      manhandle grab-him drag-down throw-down bear-hug headlock disarm pin-down tie-up apprehend
      arrest cuff break-grip break-hold struggle
    traits: wrestler judo jujitsu jiu-jitsu sumo aikido grip
    takes: strength brawl combat
  blades:
    arena: physical
    does: >
      stab slash parry fence duel thrust lunge riposte cleave behead disarm impale skewer strike
      cut-down swing-sword swing-axe cross-sword cross-blade run-through draw-sword block joust cut
      hack-at slice swing-blade fight-sword draw-blade draw-steel run-him gut knife spear bayonet
      parry-blow swordfight stick strike-down run-sword bury-axe
    about: >
      sword blade knife dagger rapier sabre saber cutlass axe spear mace halberd katana lance club
      staff quarterstaff machete scimitar longsword broadsword shield warhammer glaive steel
      blade-hand swordsman epee foil claymore greatsword battleaxe hatchet pike stiletto dirk cudgel
      flail whip lightsaber trident scythe sickle bayonet hammer duel greataxe bullwhip morningstar
      shortsword cleaver razor switchblade shiv polearm pitchfork baseball-bat bat-swing gladius
      pilum falchion kukri naginata wakizashi tomahawk nunchaku
    traits: >
      swordsman swordswoman swordplay swordsmanship duellist duelist fencer fencing kendo
      swashbuckler iaijutsu iaido kenjutsu bladework blademaster swordmaster swordfighting bladesman
      knife-fight axeman spearman lancer polearm sword-hand sword-arm sellsword musketeer samurai
      knight
    takes: combat
  aim:
    arena: physical
    does: >
      aim shoot snipe fire-at take-shot pick-off return-fire open-fire fire hit-target hit-mark
      draw-bead line-shot shoot-down shoot-out plug nail pot gun wing-him put-bullet put-arrow
      put-bolt cover-fire lay-fire squeeze-trigger pull-trigger let-fly trade-shot drop-gunman
      exchange-fire shoot-back
    about: target bullseye shot pace range
    traits: >
      marksman markswoman marksmanship sharpshooter deadeye dead-eye crack-shot accurate accuracy
      steady-hand steady-aim shaky trembling tremor shooting shooter shot sharpshooting eagle-eye
      never-miss sureshot sure-shot trick-shot sniping lousy-shot weapon weapons
    takes: sight guns bows hands
  guns:
    arena: physical
    does: >
      gun-down blast reload fire-gun fire-pistol fire-rifle fire-blaster fire-revolver mow-down
      spray fire-warning fire-shot fire-round unload-on empty-clip
    about: >
      gun pistol rifle revolver shotgun musket blaster firearm carbine handgun flintlock sidearm
      bullet six-shooter colt winchester derringer smg machine-gun laser phaser raygun ammo gunfight
      shootout firefight magnum
    traits: >
      gunslinger sniper gunfighter gunplay rifleman musketeer gun-shy trigger small-arm six-shoot
      six-gun gunman gunner shootist pistoleer quick-draw firearm ballistics
    takes: aim sight
  bows:
    arena: physical
    does: loose-arrow fire-arrow nock sling-stone
    about: bow arrow crossbow longbow sling slingshot bolt quiver shortbow
    traits: archer archery bowman fletcher bowwoman bowmanship crossbowman
    takes: aim sight
  gunnery:
    does: >
      bombard strafe man-gun man-turret fire-cannon fire-torpedo fire-missile shell open-broadside
      target-engine lock-on
    about: >
      cannon turret artillery torpedo missile catapult ballista broadside mortar autocannon minigun
      rocket launcher bazooka howitzer trebuchet laser-cannon railgun battery-gun ordnance
    traits: gunner gunnery heavy-weapon bombardier
    takes: aim
  throw:
    arena: physical
    does: throw hurl toss fling lob pitch chuck sling skim bowl cast-net cast-line
    about: >
      javelin dart grenade harpoon grappling-hook stone-throw pilum shuriken boomerang slingstone
    traits: pitcher bowler good-arm throwing-arm baseball cricket
    takes: aim sight
  protect:
    does: >
      protect defend shield guard rescue save escort stand-between cover-retreat cover shelter-him
      take-bullet step-front watch-over
    traits: >
      protective bodyguard guardian selfless heroic chivalrous selfish self-centred force-field
    takes: courage loyalty
  tactics:
    arena: mental
    does: >
      flank outflank deploy besiege fortify outmanoeuvre outmaneuver plan-attack plan-defence
      plan-assault prepare-defence organise-defence set-ambush lay-ambush plan-battle plan-raid
      lay-siege position outthink
    about: >
      siege strategy tactic formation battlefield army troop defence chess defense fortification
      battle campaign manoeuvre
    traits: tactician tactical strategist strategic military general warfare
    takes: plan
  explosives:
    does: >
      defuse detonate blow-up disarm-bomb set-charge plant-charge rig-charge plant-bomb blow blast
      explode demolish breach blow-open blow-door set-bomb set-explosive
    about: >
      bomb explosive dynamite gunpowder detonator fuse landmine powder-keg charge c4 semtex grenade
      tnt nitro blasting mine-field minefield
    traits: >
      demolition sapper pyrotechnic bomb-disposal ordnance breaching explosion demolitionist bomber
    takes: hands composure

  # ── Thieving and spying ─────────────────────────────────────────────────────
  stealth:
    arena: physical
    does: >
      sneak creep tiptoe skulk slink prowl sidle infiltrate slip-past slip-by slip-away slip-out
      slip-in slip-into slip-inside steal-past steal-away move-quiet move-silent ambush backstab
      assassinate get-past stow-away avoid-patrol evade-patrol avoid-guard without-waking steal-up
      steal-into steal-through steal-across slip-through slip-behind slip-off pad edge-past
      ghost-through get-close approach-unseen move-unseen go-unnoticed avoid-notice avoid-detection
      avoid-camera evade-guard dodge-patrol without-seen without-noticed without-heard without-sound
      without-noise without-alerting without-spotted keep-quiet stay-quiet whisper break-in
      break-into trespass burgle get-drop surprise sneak-up sneak-in sneak-out creep-up get-behind
      slip-round tail-unseen be-quiet not-wake
    about: >
      unseen unnoticed unheard undetected quietly silently sleeping asleep sentry secretly covert
    traits: >
      stealth stealthy sneaky silent quiet furtive noiseless soft-foot light-foot light-step
      soft-step soft-tread shadow ninja assassin burglar cat-burglar prowler poacher mouse noisy
      loud clanking clanky jangling heavy-foot stomp squeaky cough clumsy lumbering sneaking
      skulking creeping infiltration infiltrator soundless footpad catfoot cat-foot ghost ghostlike
      whisper-quiet tread footfall footprint footstep unseen covert heavy-tread heavy-step clumping
      clomping jingling bells creak indoor-voice sneeze hiccup wheeze rattling loudmouth
      sneak-attack silence subtle subtlety unsubtle
    hinders: heavy-armour plate-armour
    takes: hide
  hide:
    arena: physical
    does: >
      hide lurk conceal camouflage vanish disappear crouch lie-low lay-low blend blend-in melt-into
      keep-hidden stay-hidden lose-tail shake-tail lose-pursuer stash take-cover keep-low keep-sight
      stay-sight go-ground hole-up duck-behind duck-into cower disappear-into lose-myself
      pass-unnoticed go-unseen shake lose give-slip throw-off cover-track bury
    about: hiding unrecognised incognito hiding-place
    traits: >
      inconspicuous unremarkable nondescript forgettable unassuming unobtrusive ordinary anonymous
      plain-face wallflower overlooked invisible invisibility conspicuous distinctive memorable
      flamboyant flashy garish gaudy glowing smelly stink stand-out hiding blends-in blend-crowd
      face-crowd everyman average bland grey-man mousy chameleon shadow camouflage striking-look
      eye-catching stands-out sticks-out birthmark unmistakable bright-hair outlandish safe-house
      secret-lair hideout bolt-hole
    helps: small tiny slight petite
    hinders: big huge giant hulking towering tall massive enormous famous recognisable
    takes: stealth
  tail:
    does: >
      tail shadow stalk follow stake-out spy-on surveil keep-tab trail keep-watch-on watch-house
      track-down
    about: stakeout surveillance
    traits: >
      spy espionage tradecraft private-eye gumshoe secret-agent operative shadowing tailing stalker
    takes: stealth hide notice patience
  steal:
    arena: physical
    does: >
      steal pickpocket pick-pocket pinch filch swipe nick pilfer rob shoplift pocket purloin
      lift-key lift-purse lift-wallet lift-badge lift-keycard cut-purse plant-evidence snatch-purse
      slip-pocket slip-poison palm lift-from take-without help-myself snaffle liberate nab snatch
      loot plunder burgle swap-key pick-purse dip frisk lift-coin lift-ring lift-watch lift-letter
      lift-pass lift-phone make-off poach plant slip-off-finger take-ring take-wallet take-key
      take-purse stuff-coat stuff-pocket pocket-it steal-from shoplifting relieve-of
    about: purse wallet heist
    traits: >
      thief thieving thievery theft cutpurse larceny light-finger sticky-finger kleptomaniac robber
      rogue pickpocketing burglar burglary shoplifter sleight-hand sleight legerdemain quick-finger
      nimble-finger
    takes: hands stealth
  locks:
    arena: physical
    does: >
      pick-lock lock-pick lockpick unlock crack-safe safe-crack jimmy jemmy break-in break-into
      burgle pick-padlock pick-handcuff open-safe open-lock pick force-lock open-door open-chest
      crack-vault crack-lock bypass-lock spring-lock get-lock work-lock escape-cell get-open
    about: >
      lock padlock strongbox vault keyhole handcuff manacle shackle tumbler deadbolt locked safe
      latch lockbox combination cuff key chest
    traits: >
      locksmith burglar burglary housebreaker safecracker cracksman picklock breaking-entering thief
      break-enter lockpicking lockpick safecracking escapologist skeleton-key thieves-tool
    takes: hands
  traps:
    does: >
      disarm-trap set-trap disable-trap rig-trap snare booby-trap bypass-alarm disable-alarm
      catch-rabbit trap lay-trap spot-trap disarm disable-sensor check-trap look-trap search-trap
      find-trap
    about: >
      trap tripwire alarm pressure-plate security-system rabbit snare pitfall deadfall booby
      sensor-motion motion-sensor laser-grid detector
    traits: trapper trapsmith security
    takes: hands notice
  forgery:
    does: >
      forge counterfeit falsify fake-document fake-paper doctor-record copy-seal fake make-passport
      make-paper doctor alter tamper copy-signature forge-letter forge-note forge-signature
      forge-paper forge-document forge-seal
    about: >
      forgery signature passport permit id identity-card certificate provenance banknote credentials
      papers
    traits: >
      forger counterfeiter calligraphy calligrapher penmanship handwriting engraver forged
      false-paper fake-id
    takes: hands
  disguise:
    arena: social
    does: >
      disguise impersonate pose masquerade pose-as pass-as pass-for pass-myself dress-as dress-up
      mimic imitate go-undercover pretend-be play-role pass-off pass-human go-as act-as pretend
      assume-identity infiltrate blend-with fake-accent put-accent
    about: costume uniform mask wig undercover alias accent identity
    traits: >
      impostor imposter mimicry impression chameleon makeup make-up thousand-face many-face spy
      shapeshifter distinctive recognisable forgettable nondescript accents master-disguise
      false-identity cover-identity secret-identity shapeshift changeling uncanny actor actress
      unremarkable
    hinders: famous tattoo scar accent
    takes: lie acting
  smuggle:
    does: >
      smuggle run-blockade sneak-cargo hide-cargo hide-contraband sneak-past-customs bootleg
      dead-drop pass-message
    about: contraband customs blockade
    traits: smuggler bootlegger gunrunner
    takes: underworld lie
  underworld:
    arena: social
    does: fence-good fence-jewel fence-loot launder find-buyer find-fence score
    about: >
      underworld gang gangster mob mafia syndicate cartel black-market criminal crime slum fixer
      informant snitch thieves-guild crime-boss racket back-alley yakuza stolen illegal dealer
      drug-dealer loan-shark bookie hoodlum racketeer triad smuggler thief-guild underbelly dive-bar
      den hideout kingpin crook lowlife shady backstreet fence
    traits: >
      streetwise street-smart street-wise street urchin crook convict outlaw gutter mobster slang
      cant thieves-cant gangland ex-con criminal-past street-rat street-kid street-cred krewe
    hinders: sheltered
  wanted:
    about: >
      police cop constable sheriff checkpoint patrol watchman city-watch city-guard customs border
      authorities bounty-hunter warrant inspector guard watch redcoat marshal fbi interpol security
      gendarme trooper copper policeman detective passport-control guardsman garrison lawman
      precinct cordon traffic-stop
    helps: badge police cop detective-badge deputy marshal immunity
    hinders: >
      wanted fugitive outlaw outlawed hunted bounty criminal-record record convict con felon parole
      deserter price-head exile exiled banished branded warrant on-run dead-alive most-wanted
      interpol warrant-out rap-sheet marked blacklisted watch-list known-police known-law escaped
      runaway criminal suspect illegal undocumented stateless notorious hate-authority
      problem-authority
  police:
    about: >
      police cop precinct constable sheriff inspector sergeant detective police-report cordon
      crime-scene
    helps: force ex-cop policeman lawman badge precinct
  access:
    does: >
      get-into get-in get-past get-through gain-entry gain-access enter access get-inside talk-way
      cross-border show-pass flash
    about: restricted checkpoint cordon off-limit authorised
    traits: >
      keycard pass press-pass passport clearance credential warrant-card master-key access
      membership backstage tenure permit licence

  # ── The senses ──────────────────────────────────────────────────────────────
  notice:
    arena: mental
    does: >
      notice spot observe watch scan survey scout peer glimpse detect perceive spy peek case
      reconnoitre recce look-out keep-watch stand-watch stand-guard keep-eye keep-lookout
      look-around sense-danger sense-ambush check-for make-out look-at look-over have-look take-look
      glance eye eyeball study-room see-what see-who see-if see-whether catch-sight pick-out discern
      distinguish identify recognise count-rider count-guard keep-guard be-alert stay-alert sense
      feel-way wake espy view check-out find-weak find-flaw scope-out scope take-in keep-look
      stand-sentry watch-for look-for see-coming spot-ambush check-room read-plate observe-from
      monitor
    about: lookout ambush out-place amiss unusual suspicious detail sniper intruder weak-spot flaw
    traits: >
      observant perceptive perception alert alertness vigilant watchful attentive aware awareness
      sharp-eye keen-eye eagle-eye hawk-eye eye-detail keen-sense sharp-sense sixth-sense
      danger-sense sentry oblivious unobservant inattentive daydream daydreamer dreamy absent-mind
      head-cloud distractable distractible distracted notice notices-everything miss-nothing
      miss-thing eye-flaw eye-for quick-eye watchfulness observation observer lookout situational
      sharp-sight beady eagle hawk hawkeye light-sleep heavy-sleep deep-sleep whisker
      heightened-sense senses tunnel-vision unaware unperceptive preoccupied inattention blinkered
      instinct instincts keen-instinct wary canny-eye attentiveness vigilance keen unwary heedless
      scatty spacey
    helps: paranoid wary
    takes: sight focus
  sight:
    arena: mental
    does: squint sight see make-out peer read-sign spy
    about: horizon distant distance far ridge afar faraway telescope spyglass binoculars
    traits: >
      eyesight vision sighted sharp-eye keen-eye eagle-eye hawk-eye hawk eagle good-eye bad-eye
      poor-eye weak-eye one-eye missing-eye glass-eye failing-eye cybernetic-eye eyepatch blind
      myopic nearsighted shortsighted near-sight short-sight far-sight spectacles glasses cataract
      colourblind eyes eyed sight long-sight keen-sight half-blind bionic-eye optic optics
      telescopic thermal monocle squint astigmatism blurry dim-eye lynx falcon-eye perceptive-eye
      short-sighted farsighted blindness
  dark:
    about: >
      dark darkness night gloom unlit pitch-black lightless midnight moonless blackout cellar
      shadowy dim murk murky black nightfall dusk lamp-out cave tunnel crypt nighttime nocturnal
      after-dark
    traits: >
      night-vision darkvision night-eye night-blind nocturnal infrared nyctophobe see-dark low-light
      owl-eye cat-eye infravision
  listen:
    arena: mental
    does: >
      listen eavesdrop overhear hear listen-in wiretap read-lip catch-word make-out-word bug
      tap-phone press-ear hark strain-ear catch-what make-out-what
    about: >
      whisper footstep conversation sound noise voice murmur rustle muffled loud sonic scream siren
      mutter muttering mumbling whispering
    traits: >
      hearing ear deaf tinnitus hard-hearing sharp-ear keen-ear lip-read keen-sense sharp-sense
      echolocation eavesdropper hear earshot half-deaf cauliflower-ear ringing-ear bat-ear
      hearing-aid
  smell:
    does: smell sniff taste
    about: scent odour stench perfume vintage aroma reek
    traits: nose palate bloodhound anosmia keen-sense sense-smell sommelier taster wine gourmet
  search:
    arena: mental
    does: >
      search rummage ransack comb scour frisk sift seek locate look-for hunt-for look-through
      go-through check explore find-hidden find-secret find-clue find-key rifle-through root-through
      find pick-through dig-through sort-through poke-through turn-over toss-room turn-out root
      rifle scavenge scrounge salvage loot dig-around feel-for grope fish-out uncover discover
      look-under look-inside sweep hunt-through ferret delve scout-for
    about: hidden compartment secret-door secret-passage stash cache drawer missing-item
    traits: searching finder finding treasure-hunt
    takes: notice care investigate
  scavenge:
    does: scavenge scrounge salvage forage pick-through loot find-part find-supply find-food
    about: scrap junk wreck wreckage supplies rubbish trash dump ruined abandoned spare-part
    traits: scavenger scrounger magpie packrat pack-rat hoarder beachcomber
  investigate:
    arena: mental
    does: >
      investigate examine inspect deduce analyse reconstruct scrutinise piece-together dust-print
      solve-murder solve-case study-scene study-body look-into trace track-down find-out uncover
      follow-lead follow-money connect-dot work-who figure-who check-alibi probe dig-into
      dig-up-dirt determine solve-crime solve-mystery get-bottom autopsy process-scene work-scene
      predict profile gather-evidence collect-evidence take-print examine-body look-clue find-clue
      find-evidence ask-murder
    about: >
      clue evidence crime-scene fingerprint murder alibi bloodstain corpse culprit mystery crime
      murderer scene-crime cause-death conspiracy body fibre fibres prints dna ballistics
      blood-spatter
    traits: >
      detective investigator sleuth forensic deduction deductive criminology private-eye gumshoe
      inspector profiler investigation investigative deduce jump-conclusion conclusion hunch
      nose-story smell-story reporter journalist csi profiling forensics criminalist anatomy
      pathology
    takes: notice reason care
  curiosity:
    does: >
      snoop pry-into poke-around nose-around meddle resist-peek resist-look leave-alone explore peek
      peep open-box touch-it investigate wander
    about: forbidden mysterious
    traits: >
      curious curiosity inquisitive nosy nosey meddlesome busybody incurious must-know leave-alone
      need-know snoop prying
  track:
    arena: mental
    does: >
      track trail hunt follow-track follow-trail follow-footprint follow-print follow-spoor
      read-track pick-trail follow-scent trace-step hunt-down pick-scent find-trail look-track
      find-track look-footprint search-track hunt-food
    about: >
      track footprint spoor trail hoofprint quarry prey deer boar stag tracks rabbit elk bear-track
      beast-trail
    traits: >
      tracker hunter huntsman huntress ranger bloodhound poacher bounty-hunter scout gamekeeper
      trapper read-sign woodsman manhunter pathfinder hunting manhunting manhunt tracking
    takes: notice wilds

  # ── The mind ────────────────────────────────────────────────────────────────
  reason:
    arena: mental
    does: >
      solve puzzle reason think figure-out work-out understand comprehend deduce infer ponder
      make-sense puzzle-out unravel theorise grasp answer-riddle crack fathom decipher interpret
      realise reckon calculate piece-together analyse outthink outwit diagnose learn see-pattern
      think-through think-out deduct conclude evaluate predict think-about consider study
    about: >
      riddle puzzle logic pattern enigma conundrum paradox maze diagram theory problem
      mechanism-puzzle brainteaser sphinx chess
    traits: >
      clever smart intelligent intelligence intellect brainy brain bright brilliant genius logical
      analytical rational sharp astute sharp-mind keen-mind quick-study quick-wit wise wisdom
      crossword stupid dim dumb dull dense thick slow-wit dim-wit dimwit simple simpleton foolish
      slow-uptake slow-learner idiot witless muddled confused concussed mind wit wits sharp-wit iq
      prodigy savant mastermind thinker think logic problem-solve puzzler reasoning bookish cerebral
      canny perceptive-mind egghead brainiac whiz whizz slow-catch slow-think catch-on not-bright
      half-wit halfwit dunce dopey daft airhead ditzy vacant addled punch-drunk simple-mind
      feeble-mind dense-head blockhead bonehead obtuse well-educated educated learner fast-learn
      common-sense sensible practical cleverness wise-beyond intellectual deductive shrewd-mind
      sagacious erudite ignoramus slow-mind dull-wit thickheaded open-mind philosophy
    hinders: narrow-mind
  improvise:
    arena: mental
    does: >
      improvise jury-rig cobble bodge think-fast think-quick ad-lib wing-it make-do invent come-up
      think-up dream-up rig rig-up whip-up knock-up make-up adapt think-something macgyver devise
      concoct patch
    about: makeshift on-spot scrap
    traits: >
      resourceful inventive ingenious creative imaginative adaptable quick-wit quick-think
      fast-think think-foot wit unimaginative inflexible rigid literal by-book hidebound slow-wit
      improvisation improviser ingenuity innovative inventor creativity imagination lateral jury-rig
      think-fly spontaneous set-way stuck-way old-fashioned conventional rule-follower literal-mind
      literally mad-genius jack-trade versatile
  plan:
    arena: mental
    does: >
      plan prepare organise devise arrange schedule coordinate strategise anticipate draw-plan
      scheme plot map-out lay-plan work-plan make-plan hatch budget
    about: plan logistics
    traits: >
      planner organised prepared foresight mastermind farsighted methodical calculating strategist
      disorganised chaotic scatterbrained impulsive unprepared indecisive step-ahead think-ahead
      plan-ahead contingency forward-think schemer strategic plotter chessmaster backup-plan
      always-late late
    takes: reason care
  decide:
    arena: mental
    does: choose decide make-choice make-decision pick-between commit
    traits: >
      decisive indecisive ditherer dithering hesitant overthink overthinker second-guess vacillating
  memory:
    arena: mental
    does: >
      remember recall memorise recollect recognise recite retrace think-back repeat place-face
      place-man place-name call-mind bring-mind commit-memory learn-heart quote reminisce identify
      rack-brain dredge piece-night think-where
    about: password combination
    traits: >
      memory eidetic photographic never-forget total-recall forget forgetful amnesia amnesiac
      absent-mind scatterbrained senile bad-name recall forget-face never-forgets mnemonic
      memory-palace mind-palace elephant steel-trap sieve dementia blackout punch-drunk
      encyclopaedic encyclopedic retentive forgetfulness
  focus:
    arena: mental
    does: concentrate focus meditate ignore stay-focused pay-attention
    about: vigil
    traits: >
      focused concentration single-mind disciplined discipline mindful distractable distractible
      distracted attention-span short-attention scatterbrained daydream daydreamer flighty unfocused
      focus laser-focus attention adhd easily-bored wandering-mind obsessive zen distractibility
      procrastinator procrastinate
  patience:
    arena: mental
    does: >
      wait bide outwait sit-still stay-still keep-still lie-still hold-still wait-out keep-watch
      stand-watch lie-wait queue sit-tight sit-out hold-fire bide-time stake-out hang-back
      hold-position sit-through lie-low
    about: hour tedious stakeout boring all-day
    traits: >
      patient patience unhurried impatient restless fidgety fidget hasty impulsive impetuous rash
      hyperactive bored antsy cant-wait itchy-feet hotheaded headlong jumpy trigger-happy impatience
      excitable rashness loose-cannon
    takes: focus
  care:
    arena: mental
    does: double-check proofread catalogue
    about: carefully cautiously gingerly painstaking
    traits: >
      careful cautious meticulous thorough methodical diligent systematic perfectionist fastidious
      prudent detail pedantic conscientious careless sloppy slapdash reckless hasty messy
      painstaking tidy neat orderly precise attention-detail scrupulous rigorous exacting slipshod
      lax
  will:
    arena: mental
    does: >
      resist refuse defy withstand hold-out stand-firm steel-myself shake-off fight-urge keep-secret
      stay-silent keep-silent resist-interrogation say-no disobey stand-up hold-firm
      withstand-torture fight-control break-spell throw-off stay-sane keep-sanity go-mad keep-mind
      not-give give-in hold-against deny-him drive-out cast-out fight-possession resist-spell
      resist-charm refuse-offer
    about: >
      possession compulsion hypnosis mind-control brainwashing torture madness insanity sanity
      eldritch siren-song enchantment charm-spell
    traits: >
      will willpower willed iron-will strong-will weak-will wilful stubborn determined determination
      resolute resolve tenacious obstinate headstrong steadfast unyielding indomitable pigheaded
      disciplined mule pushover spineless suggestible doormat easily-led strong-mind weak-mind
      mental-fortitude fortitude unbreakable never-give give-up never-quit dogged persistent
      relentless bullheaded bull-head mulish defiant rebellious independent sane unhinged unstable
      mad insane say-no people-pleaser obedient obey submissive compliant biddable yes-man
      impressionable docile servile faith conviction zeal zealous possessed possession iron-mind
      stubbornness single-mind self-discipline stoic unshakeable unshakable weak-willed
  secrecy:
    arena: social
    does: >
      keep-secret let-slip keep-quiet hold-back-truth say-nothing give-away reveal blab keep-mouth
    traits: >
      secretive discreet tight-lip close-mouth blabbermouth gossip big-mouth loose-lip loose-tongue
      chatterbox indiscreet compartmentalise talkative
  temptation:
    arena: mental
    does: >
      abstain resist-temptation resist-urge resist-drink resist-gold turn-down refuse-bribe
      refuse-drink refuse-offer stay-sober walk-away pass-up leave-money leave-gold leave-treasure
      resist turn-away give-up-drink abstain-from keep-hand
    about: temptation tempting treasure sober gold jewel loot drug hoard
    traits: >
      greedy greed avaricious covetous glutton gluttonous addict addicted addiction alcoholic
      drunkard hedonist compulsive kleptomaniac vice self-control incorruptible ascetic temperate
      sweet-tooth weakness junkie bottle habit stim drink drinker gambler cant-resist gold-fever
      lust lustful lecherous craving hooked dependent thirst hunger sucker materialistic miser
      mercenary-heart money-grubbing avarice gluttony envy jealous covet shopaholic spendthrift
    takes: will
  courage:
    arena: mental
    does: >
      face confront brave dare stand-ground hold-ground stand-up face-down keep-nerve hold-nerve
      steel-myself overcome-fear resist-fear stand-between stand-against stand-firm charge venture
      steel keep-courage pluck-courage summon-courage not-run not-flinch defy stare-down volunteer
      face-fear enter-haunted
    about: >
      terror horror fear terrifying monster dragon nightmare haunted demon ghost undead troll ogre
      giant danger dangerous dread horrible horrifying abomination zombie wraith scary
    traits: >
      courage courageous brave bravery bold fearless valiant daring dauntless intrepid gutsy plucky
      lionhearted daredevil nerve coward cowardly cowardice craven timid fearful afraid scared
      skittish faint-heart jumpy yellow frightened spooked shaken heroic valour valorous stout-heart
      lion-heart stalwart unafraid no-fear undaunted audacious reckless foolhardy death-wish
      unshockable yellow-belly lily-liver chicken spineless gutless wimp timorous scaredy
      scaredy-cat easily-scare easily-frighten nervy brass boldness fearlessness valiance gallant
      cowardliness paranoid-fear phobic terrified optimist optimistic pessimist pessimistic hopeful
      defeatist scare-easy scares-easily spook-easy
    takes: composure
  composure:
    arena: mental
    does: >
      stay-calm keep-calm keep-cool stay-cool keep-head keep-composure remain-calm compose-myself
      calm-myself keep-straight steady-myself keep-nerve hold-nerve breathe not-panic hold-steady
      keep-together pull-together calm-down
    about: pressure panic crisis emergency countdown meltdown ticking under-fire
    traits: >
      calm cool composed unflappable unshakeable unshakable level-head cool-head collected serene
      steady steady-nerve nerve-steel iron-nerve stoic imperturbable ice-vein nervous anxious
      anxiety panic panicky jittery flustered neurotic highly-strung rattled shell-shock traumatised
      ptsd keep-head cool-pressure pressure grace-pressure ice-cold ice-blood zen poised unfazed
      unruffled phlegmatic tranquil sangfroid self-possessed worrier worry fretful high-strung
      hysterical twitchy tense stressed nerves flashback haunted trauma freeze choke hysterics
      hysteria
  temper:
    arena: social
    does: >
      keep-temper hold-temper control-temper hold-tongue bite-tongue swallow-pride ignore-insult
      ignore-taunt endure-insult keep-cool turn-cheek rise-above stay-civil stay-polite keep-civil
      let-go let-slide shrug-insult not-rise bite-back ignore-jibe forgive put-up tolerate
      hold-anger
    about: insult provocation jibe sneer slur taunt slight mockery needling rudeness
    traits: >
      temper tempered hothead hot-head hot-blood short-fuse irritable irascible angry anger rage
      wrath wrathful volatile touchy prickly thin-skin thick-skin vengeful grudge belligerent
      quarrelsome easygoing easy-going placid even-temper fuse offence offense quick-anger
      slow-anger fiery hotheaded furious choleric aggressive combative argumentative speak-mind
      outspoken spiteful vindictive bitter resentful mild-manner mellow tolerant forgiving
      hot-temper bad-temper ill-temper foul-temper quick-temper mean-streak cranky testy snappish
      revenge
    takes: composure pride
  pride:
    arena: social
    does: >
      apologise grovel kneel admit confess back-down swallow-pride ask-help beg-forgiveness concede
      say-sorry eat-word humble-myself submit surrender yield bow own-up
    about: apology forgiveness
    traits: >
      proud pride arrogant haughty vain conceited ego egotist pompous smug cocky humble modest
      prideful boastful braggart vanity egotistical narcissist narcissistic know-all superior snob
      snobbish self-important overconfident hubris arrogance vainglorious self-righteous
      sanctimonious
  luck:
    does: guess chance trust-luck hope
    about: luck random lottery
    traits: >
      lucky unlucky fortunate jinx jinxed charmed ill-fated hapless star-crossed misfortune luckless
      cursed bad-luck good-luck
  gamble:
    does: >
      gamble bet wager cheat play-card play-dice play-poker count-card go-all-in raise-stake fleece
      play-game play-hand ante bluff
    about: >
      card dice poker casino roulette blackjack stake whist hazard baccarat bridge-game faro craps
      dominoes betting bookie game-chance cards piquet cribbage rummy
    traits: >
      gambler gambling cardsharp card-sharp card-shark poker-face hustler cardplayer card-player
      card-count cheating loaded-dice sabacc whist poker
    takes: luck

  # ── Learning ────────────────────────────────────────────────────────────────
  research:
    arena: mental
    does: >
      research study look-up pore consult cross-reference dig-through read-up learn read-through
      look-through go-through search-archive search-record search-library dig-record find-record
      cram revise check-record trawl
    about: >
      library archive book tome record manuscript catalogue scroll newspaper file microfilm books
      records document paper papers university collection index encyclopedia thesis journal deed
      register census dossier database newspapers
    traits: >
      scholar scholarly librarian archivist academic bookish bookworm studious learned erudite
      educated education professor well-read book-smart sage researcher uneducated unschooled
      dropout ignorant library-use book-learning learning knowledge knowledgeable encyclopaedic
      encyclopedic polymath know-it-all scholarship academia college graduate phd doctorate schooled
      schooling student reader voracious lettered trivia book no-school literature philosophy
    takes: reading
  reading:
    arena: mental
    does: read skim peruse make-out-writing spell-out read-letter fill-form read-poster
    about: >
      inscription diary journal text page sign notice-board label warning written writing message
      contract deed scroll book manual poster motto read-letter
    traits: >
      literate illiterate literacy dyslexic dyslexia unlettered cant-read speed-read scribe letters
      lettered spelling barely-literate never-read reader no-school unschooled uneducated
  writing:
    arena: mental
    does: write draft pen compose transcribe scribble jot author forge-letter fill-form
    about: >
      poem poetry essay article sonnet verse pamphlet report letter story-for novel memo message
    traits: >
      writer author poet novelist journalist reporter wordsmith scribe illiterate unlettered
      calligraphy spelling handwriting penmanship prose shorthand letters dyslexic blogger
      playwright journalism literature
  languages:
    arena: mental
    does: >
      translate interpret decipher speak-language communicate converse speak-with read-inscription
      understand-speech ask-language talk-language understand-saying follow-saying understand-say
    about: >
      language dialect foreign glyph hieroglyph rune inscription latin greek elvish dwarvish french
      german spanish russian chinese japanese arabic foreigner tongue alien-language tablet
      cuneiform sumerian elven dwarven orcish draconic italian portuguese hebrew sanskrit mandarin
      cantonese korean hindi tagalog welsh gaelic norse egyptian swahili polish turkish runic motto
      lingo translation phrasebook
    traits: >
      linguist linguistics polyglot multilingual bilingual monolingual monoglot translator
      interpreter philologist many-tongue xenolinguistics fluent dead-language languages tongues
      speak-common script scripts
  codes:
    arena: mental
    does: >
      decode decrypt decipher encode encrypt crack-code break-code crack-cipher unscramble signal
    about: >
      code cipher cypher coded cryptogram encryption morse semaphore enigma enciphered encrypted
      ciphertext
    traits: cryptography cryptographer cryptology codebreaker cryptanalysis codebreaking
    takes: reason numbers
  numbers:
    arena: mental
    does: >
      calculate count compute estimate reckon audit tally measure balance-book add-up check-sum
      work-sum go-account cook-book triangulate plot-jump check-change check-paid balance-account
    about: >
      ledger account number sum equation figure tax budget finance trajectory odds accounts payment
      books-firm invoice receipt bank statement transaction expenses percentage probability
      calculation formula maths
    traits: >
      maths math mathematics mathematician arithmetic accountant accounting bookkeeper bookkeeping
      numerate innumerate statistics banker actuary economist calculator calculation
      calculating-machine head-figure head-number numeracy algebra calculus geometry budgeting
      follow-money financial auditor numbers figures sums economics
    takes: reason care
  history:
    arena: mental
    does: excavate date-artefact date identify-relic
    about: >
      history ancient ruin relic artefact artifact legend myth tomb dynasty antiquity heraldry
      folklore chronicle long-ago ancestor genealogy crest pottery shard barrow pharaoh pyramid
      temple-ruin forgotten civilisation empire century centuries medieval antique old-story
      old-tale saga coat-arm lineage banner sigil-house tradition custom prophecy
    traits: >
      historian archaeology archaeologist antiquarian lore loremaster anthropology mythology
      classics old-days long-memory long-lived ageless unaging immortal elder egyptology folklorist
      ballad well-educated civilisation civilization
    takes: research
  law:
    arena: mental
    does: prosecute sue litigate plead-case argue-case cross-examine testify appeal
    about: >
      law legal trial judge jury magistrate contract loophole lawsuit statute tribunal courtroom
      clause court courthouse verdict will-testament deed lease warrant rights solicitor lawyer bail
    traits: lawyer barrister solicitor attorney advocate paralegal notary
  bureaucracy:
    does: file-paperwork apply-for requisition fill-form fill-in
    about: >
      bureaucracy bureaucrat paperwork red-tape permit licence visa regulation official registry
      clearance form forms application office clerk department ministry report tax
    traits: administrator administration civil-servant clerk
    takes: patience
  science:
    arena: mental
    does: >
      experiment analyse test-sample run-test hypothesise study-sample test analyse-sample
      measure-radiation engineer-strain splice sequence clone identify-creature identify-species
    about: >
      science physics biology geology laboratory lab specimen sample radiation anomaly microscope
      mineral quantum organism dna genetic data alien slime goo spore bacteria microbe virus strain
      gene cell-culture mutation mutant species lifeform ecosystem fossil substance energy particle
      gravity theory experiment reading-sensor mould
    traits: >
      scientist scientific physicist biologist geologist xenobiology astrophysics boffin geneticist
      biochemistry microbiology zoology ecology xenobiologist exobiology naturalist researcher
      biology
    takes: reason care numbers
  chemistry:
    arena: mental
    does: >
      brew distil distill concoct synthesise mix poison transmute identify-poison test-for
      test-poison identify-drug make-antidote cook-up spike drug slip-poison poison-wine
      poison-drink dose
    about: >
      chemical chemistry potion elixir acid poison antidote toxin compound reagent drug serum
      tincture syringe arsenic cyanide venom powder pill dose medicine-bottle vial phial chemicals
      formula sedative narcotic fumes draught philtre sleeping-draught
    traits: >
      chemist alchemy alchemist apothecary pharmacist poisoner toxicology pharmacology pharmacy
      poisons potions brewing
    takes: science
  plants:
    arena: mental
    does: >
      garden farm harvest sow prune grow forage gather-herb pick-herb identify-plant tend-garden
      plant-crop
    about: >
      herb plant mushroom fungus berry flower root crop seed poultice orchard weed wheat blight
      blighted vine tree leaf moss greenhouse garden field-crop toadstool nightshade oak bark
    traits: >
      herbalist herbalism botany botanist gardener farmer green-finger green-thumb druid naturalist
      hay-fever herb herb-lore hydroponics agriculture farming horticulture gardening forager
  medicine:
    arena: mental
    does: >
      heal treat bandage stitch suture splint cure diagnose nurse tend revive resuscitate cauterise
      staunch stanch stabilise medicate patch-up stop-bleeding set-bone set-leg set-arm dress-wound
      bind-wound deliver-baby first-aid sew-wound keep-alive save-life bring-round doctor
      examine-patient examine-wound inject dose splint-leg sew-up stitch-up bind-up deliver-twin
      deliver-child draw-venom draw-poison bring-fever ease-pain triage care-for dress clean-wound
      apply-pressure close-wound heal-wound tend-wound mend-bone mend-wound clean-bite
    about: >
      wound injury fever disease illness plague infection patient bleeding sick symptom fracture
      medicine wounded injured tourniquet cpr stabbed dying bleed unconscious overdose birth
      labour-pains twins childbirth ambulance gash burn-wound broken-leg broken-arm venom snakebite
      concussion seizure heart-attack poisoned ill ailment infected bite vaccine parasite
    traits: >
      medic medical doctor physician healer nurse paramedic surgeon midwife anatomy bedside-manner
      sawbones corpsman veterinarian herbalist midwifery healing triage first-aid nursing emt leech
      bonesetter apothecary herb herbalism pharmacology chirurgeon med-school lay-hand acupuncture
      physiotherapy massage sickbay infirmary clinic
    takes: blood hands
  surgery:
    arena: mental
    does: >
      surgery operate-on amputate transplant dissect trepan perform-surgery remove-bullet
      extract-bullet dig-bullet remove-arrow perform-autopsy remove-parasite remove-tumour
      remove-implant remove-shrapnel cut-out
    about: surgery autopsy scalpel spine tumour shrapnel organ
    traits: surgeon sawbones doctor physician coroner pathologist anatomy
    takes: medicine hands blood
  blood:
    does: butcher gut skin dissect
    about: >
      blood gore corpse entrails carcass cadaver bleed bleeding bloody wound gory guts mangled
      severed autopsy morgue mutilated dead-body murdered-body
    traits: >
      squeamish queasy faint haemophobe weak-stomach strong-stomach bloodthirst thirst-blood
      bloodlust butchery fainting
  appraise:
    arena: mental
    does: >
      appraise value evaluate authenticate assay price tell-fake spot-fake spot-forgery judge-worth
      identify-gem name-vintage
    about: gem jewel antique worth genuine heirloom fake gems jewellery diamond valuable masterpiece
    traits: >
      appraiser appraisal jeweller connoisseur collector pawnbroker dealer eye-value auctioneer
      art-history antiques valuation eye-quality snobbery
  faith:
    does: >
      pray bless preach exorcise consecrate worship sanctify anoint invoke-god call-god beseech-god
      turn-undead confess-sin say-mass absolve
    about: >
      god goddess temple shrine prayer holy sacred church altar saint religion scripture rite priest
      relic divine chapel abbot bishop heresy sanctuary cathedral monastery convent pilgrim deity
      gods miracle vicar cardinal pope mosque synagogue rabbi imam cleric monk nun doctrine succubus
      demon devil inquisitor pilgrimage sutra verse psalm koran bible gospel
    traits: >
      faith faithful devout pious religious cleric priestess monk nun paladin theology acolyte
      chaplain zealot blessed atheist godless heretic blasphemer excommunicated faithless apostate
      believer unbeliever piety devotion holy-man saintly godly seminary

  # ── Making and machines ─────────────────────────────────────────────────────
  repair:
    arena: mental
    does: >
      repair fix mend patch tinker overhaul rebuild salvage dismantle reassemble sabotage tune
      jury-rig restart unjam modify calibrate service-engine get-running get-working maintain
      get-started start-engine start-up kickstart service refit restore rig overclock
      stabilise-reactor shut-down vent reforge unclog work-mechanism work-winch jam disable
      take-apart put-together invent build-device build-machine swap-part replace fit-part
      change-tyre tighten
    about: >
      engine machine machinery motor generator pump gear clockwork mechanism reactor turbine boiler
      hyperdrive thruster valve contraption winch life-support coolant hull gearbox core meltdown
      broken stalled malfunction leak breach pipe piston gears cog automaton drawbridge elevator
      warp-core shield-generator scrubber motorbike-engine radiator brakes tractor steam device
      gadget invention clock fuel-pump diesel carburettor transmission exhaust
    traits: >
      mechanic mechanical engineer engineering handy handyman tinkerer machinist grease-monkey
      gearhead artificer inventor clockmaker watchmaker plumber technician toolkit tool mechanics
      maintenance repairman fixer-upper fix-anything machines gadgeteer gadgetry diy workshop
      spanner wrench diagram steamwork
    takes: technology hands
  electronics:
    arena: mental
    does: >
      rewire hotwire hot-wire solder wire reroute short-circuit jam-signal boost-signal override
      bypass cut-power kill-power restore-power loop-camera tap-line scan hail send-signal
      distress-call send-call plant-bug
    about: >
      circuit wiring electronic electrical radio transmitter sensor scanner signal antenna battery
      panel fusebox comms beacon robot android drone camera keypad frequency wire cable power-grid
      transceiver radar sonar transponder cctv alarm electric electricity force-field chip implant
      cyberware audio recording microphone
    traits: electrician robotics cybernetics technician engineer sparky
    takes: technology repair
  computers:
    arena: mental
    does: >
      hack program reprogram debug download upload decrypt hack-into log-in jack-in crack-password
      breach-firewall trace-call wipe-log erase-footage spoof boot boot-up log-on log-into
      access-file access-system break-ice crack-system pull-record recover-file delete-file trace-ip
      search-online google code take-over-computer unlock-phone copy-file override breach slice
      write-script write-code write-program
    about: >
      computer terminal server network database mainframe firewall password software laptop console
      internet online virus malware ai email phone cyberspace encrypted ice-wall system
      security-system file files log logs data drive-disk hard-drive deleted digital website web net
      matrix social-media account-online smartphone tablet-computer app cctv footage encryption
      algorithm computing script site scraper server-room door-terminal
    traits: >
      hacker programmer coder coding netrunner decker cyber cybersecurity sysadmin slicer geek nerd
      hacking netrunning programming it-support interface neural-link datajack tech-whiz
      digital-native slicing
    takes: technology
  technology:
    does: operate activate
    about: technology device gadget machine
    traits: >
      tech techie technical tech-savvy technophile luddite technophobe gremlin analogue primitive
      tech-illiterate old-world-tech machinery modern-world out-touch gadgets electronics
  craft:
    does: >
      build craft construct carve whittle assemble fashion erect shore-up board-up reinforce
      barricade make-raft make-shelter knock-together put-up fortify patch-roof mend-fence make-tool
      make-weapon lay-brick design
    about: >
      timber lumber plank raft stonework masonry furniture architecture wall-weak stone bridge-build
      hut cabin structure foundation blueprint cage
    traits: >
      carpenter carpentry builder mason woodworking joiner artisan craftsman craftsmanship architect
      handy shipwright cooper potter stonework stonemason stonecutter woodwork woodcarving crafting
      crafter construction diy drafting handicraft pottery
    takes: hands
  smithing:
    does: >
      forge smith weld smelt temper-blade sharpen hammer shoe-horse rivet reforge beat-metal
      cast-metal repair-sword repair-armour mend-sword mend-armour
    about: anvil metal horseshoe armour ingot steel-plate iron
    traits: blacksmith smithing armourer metalwork metalworker welder farrier weaponsmith metallurgy
  needlework:
    does: >
      sew embroider knit darn tailor weave-cloth mend-tent mend-clothes mend-sail patch-clothes
      stitch-cloth mend
    about: cloth fabric gown garment
    traits: seamstress dressmaker weaver needlework
    takes: hands
  cook:
    does: >
      cook bake roast fry stew season prepare-meal prepare-feast make-dinner brew-tea make-stew
      make-meal make-soup prepare-food boil grill feed butcher joint cater prepare-banquet
      prepare-dinner prepare-dish
    about: >
      meal food feast dinner supper soup kitchen recipe bread cake pie banquet dish roast dessert
    traits: chef baker cookery cuisine culinary gourmet cooking baking butchery barista
  art:
    does: >
      paint sketch sculpt draw-portrait draw-picture draw-likeness illustrate photograph engrave
      draw snap take-picture take-photo get-picture get-photo film carve
    about: >
      art painting portrait sculpture mural likeness canvas picture photo photograph camera gallery
      statue drawing fresco
    traits: artist artistic painter sculptor photographer photography drawing draughtsman

  # ── Getting about ───────────────────────────────────────────────────────────
  drive:
    arena: physical
    does: >
      drive swerve steer-car ram-car reverse skid park floor-it cycle take-wheel floor gun-engine
      tail-car outdrive handbrake steer race speed-away run-road hotwire pull-away keep-road
      run-off-road weave-traffic speed-to drive-off
    about: >
      car truck van lorry motorbike motorcycle bike jeep taxi bus rover traffic highway motorway
      speeder buggy vehicle motorcar automobile sedan crawler tank ambulance cab coach-bus scooter
      dirt-bike hoverbike tyre roadblock car-chase jalopy pickup limo harley rig-truck big-rig semi
    traits: >
      driver wheelman getaway chauffeur racer trucker cabbie biker wheel lead-foot carsick driving
      motorist stunt-driver road-rage motoring
    takes: reflexes
  pilot:
    does: >
      pilot fly land dock manoeuvre maneuver dogfight take-off barrel-roll land-ship fly-ship
      steer-shuttle crash-land bring-down-ship set-down touch-down take-control take-stick evasive
      thread-asteroid outfly launch steer bank shake-fighter
    about: >
      plane aircraft helicopter shuttle starship spaceship jet airship cockpit asteroid glider
      freighter starfighter dropship re-entry zeppelin dirigible spacecraft fighter-jet biplane
      chopper aeroplane airplane rocket pod lander debris-field runway hangar orbit
    traits: >
      aviator aviation ace flyer flier flyboy airsick helmsman piloting flying top-gun barnstormer
      hotshot
    takes: reflexes
  sail:
    does: >
      sail row paddle steer helm tack moor launch-boat reef-sail take-helm punt pole-away pole-across
      push-off ride-storm
      ride-out-storm weather-storm trim-sail hoist-sail cast-off navigate-reef come-about scull
      shoot-rapid
    about: >
      boat ship sea ocean raft canoe ferry barge skiff dinghy yacht galleon tide reef deck oar
      tiller voyage sloop schooner frigate brig vessel merchantman harbour hurricane gale squall
      rigging sails mast kayak rowboat longboat rapids wave shoal longship fjord trawler dhow
      gondola tugboat
    traits: >
      sailor seaman seamanship mariner seafarer nautical naval navy pirate boatman fisherman bosun
      deckhand sea-leg sea-dog old-salt seasick seasickness landlubber boating sailing seafaring
      buccaneer corsair privateer captain-ship rower oarsman whaler ferryman bargee
  ride:
    arena: physical
    does: >
      ride gallop canter mount spur saddle rein joust ride-down trot break-horse vault-saddle
      drive-cart drive-wagon drive-coach unhorse
    about: >
      horse pony stallion mare steed camel horseback wagon cart carriage chariot mule donkey gelding
      charger warhorse stagecoach coach reins stirrup mounted
    traits: >
      rider horseman horsewoman horsemanship equestrian cavalry jockey cowboy saddle-sore teamster
      riding sidesaddle horses saddle cowgirl cavalier outrider
  navigate:
    arena: mental
    does: >
      navigate orient chart map plot-course find-way find-route find-path find-road read-map
      retrace-step get-bearing guide find-shortcut lead-way find-exit find-north work-position
      fix-position get-lost way-out way-back way-home steer-by pilot-through plot cross-wilderness
      find-camp way-round way-around lead-party lead-through find-around draw-map
    about: >
      map compass route course maze labyrinth bearing shortcut position way-through direction
      directions landmark wilderness fog north lost trackless
    traits: >
      navigator navigation direction cartographer cartography pathfinder wayfinder orienteering lost
      explorer geography surveyor well-travelled never-lost sense-direction maps map-reading guide
      compass know-road know-street know-sewer know-way know-city know-land back-road
      local-knowledge worldly
  city:
    does: find-way-around
    about: city capital town street streets alley downtown metropolis subway urban district
    traits: >
      city-way urbanite streetwise country-bumpkin bumpkin yokel small-town farm-boy provincial
  stars:
    arena: mental
    does: astrogate plot-jump calculate-jump stargaze plot-course
    about: >
      star constellation orbit hyperspace comet nebula eclipse wormhole stars celestial planet
      sextant jump-point
    traits: >
      astrogation astrogator astronomy astronomer astronavigation navigator astrology stargazer
  vacuum:
    arena: physical
    does: spacewalk space-walk float-across go-outside-ship walk-hull patch-hull
    about: >
      vacuum zero-g zero-gravity weightless airlock spacesuit eva microgravity void hull space
      decompression depressurised no-air suit-up
    traits: >
      spacer astronaut belter void-born spacesick space-sick groundling zero-g zero-gee low-g
      need-air no-air eva spaceborn
  wilds:
    does: >
      forage camp fish make-camp light-fire start-fire build-fire build-shelter find-shelter
      find-water find-food live-off skin trek hike bivouac gather get-fire hunt set-camp pitch-tent
      survive rough-it catch-fish catch-rabbit find-berry purify-water last-night spend-night
      hunt-food
    about: >
      wilderness wild forest wood jungle swamp marsh bog moor mountain desert tundra wasteland
      shelter campfire outdoors woods forest-floor badlands prairie steppe savannah outback highland
      wastes thicket undergrowth
    traits: >
      survival survivalist woodsman woodcraft bushcraft outdoorsman outdoorsy ranger scout forester
      frontier nomad hermit angler hunter druid city-slicker city-boy city-girl city-bred city-born
      city-kid townie pampered indoorsy outdoors outdoor nature wildling wilderness-lore fieldcraft
      camping camper foraging backwoods mountain-man bushman trapper survivor soft-living fishing
      nature-lover
  weather:
    does: forecast predict-weather read-sky read-cloud
    about: >
      weather storm gale fog squall thunder rain wind hurricane tempest frost snowstorm sandstorm
      cloud sky monsoon downpour
    traits: meteorology weather-eye weatherwise
    takes: toughness
  cold:
    arena: physical
    about: >
      cold snow ice blizzard frost freezing frozen winter glacier icy arctic snowy chill wintry
      snowstorm tundra frigid
    traits: northern northerner frostbite thin-blood chilled shivering feel-cold fur
    takes: toughness
  heat:
    arena: physical
    about: >
      heat desert scorching sun dune thirst sunlight midday noon daylight sunshine salt-flat furnace
      sweltering blazing dawn sunrise
    traits: sunburn desert-born little-water needs-water albino sun-sensitive heatstroke
    takes: toughness
  fire:
    does: burn ignite kindle extinguish douse torch set-fire set-alight melt
    about: fire flame blaze burning smoke inferno fireball ember
    traits: >
      pyromaniac pyromancy pyromancer pyrokinesis pyrophobe firefighter arsonist fireproof firebug
      flames fire-magic fire-breath flamethrower
  animals:
    does: >
      tame herd train-dog break-horse milk shoo call-dog calm-horse calm-dog soothe-beast
      befriend-dog pet stroke feed-dog lasso wrangle drive-cattle train-horse
    about: >
      animal beast creature dog hound wolf horse bear bull cattle sheep goat mule ox bird falcon
      lion tiger boar mastiff stallion mare cat pet livestock donkey elephant camel cow pig chicken
      goose hawk owl raven crow monkey ape deer stag fox rabbit puppy kitten pony wildlife herd
      flock dinosaur griffin wyvern mount stampede wolves hounds guard-dog grizzly coyote cougar
      panther crocodile alligator shark whale moose buffalo bison hyena jackal leopard
    traits: >
      animal-handling whisperer beastmaster falconer falconry shepherd herder rancher zoology vet
      veterinarian stablehand groom farmhand kennel wrangler animal-lover animal-friend beast-friend
      beast-speech husbandry ranger druid cowboy horse-whisperer mutt companion-animal nature
  vermin:
    about: >
      spider snake rat insect bug bat scorpion wasp bee swarm serpent cobweb web viper cobra adder
      python rattlesnake tarantula cockroach leech maggot centipede hornet mice hive nest
    traits: arachnophobe ophidiophobe ratcatcher exterminator beekeeper entomology

  # ── People ──────────────────────────────────────────────────────────────────
  speech:
    arena: social
    does: talk speak say explain tell announce convey describe say-word put-case
    traits: >
      eloquent articulate silver-tongue glib smooth-talk well-spoken gab way-word golden-tongue
      honeyed honey-tongue talker stammer stutter mumble tongue-tie inarticulate mute lisp taciturn
      laconic monosyllabic few-word words wordy conversation conversationalist chatty loquacious
      garrulous verbose long-winded babble babbler rambling mumbler stammerer stutterer sweet-talk
      fast-talk smooth-operator smooth patter blarney honeyed-word way-words soft-speak silent-type
      tongue quiet-type terse speech-impediment thick-accent eloquence fluency wordsmith raconteur
      gift-gab vow-silence monotone droning smooth-talker
  charisma:
    arena: social
    traits: >
      charisma charismatic charming charm likeable likable personable affable amiable friendly
      genial magnetic winsome winning-smile smile adorable cute endearing lovable sweet suave
      people-person cheerful warm gregarious outgoing sociable extrovert abrasive rude gruff surly
      grumpy sullen dour brusque curt obnoxious unlikeable unfriendly aloof cold awkward
      socially-awkward shy introvert antisocial loner misanthrope creepy unsettling off-putting
      cantankerous sour grouchy bashful reclusive standoffish grin dimple twinkle roguish rakish
      debonair dazzling captivating enchanting beguiling mesmerising alluring engaging approachable
      popular life-party bubbly jovial jolly merry sunny good-natured pleasant agreeable nice
      favourite beloved enthusiasm enthusiastic infectious sparkling vivacious social social-skill
      social-butterfly people easy-like stink stinks reek body-odour bad-breath feral uncanny eerie
      unnerving weird odd eccentric cold-fish frosty icy-manner stiff formal contempt contemptuous
      disdain scornful snob sneering bossy pushy annoying irritating insufferable boring tedious
      whiny moody brooding grim gloomy morose crabby curmudgeon crotchety prickly unpleasant nasty
      hostile withdrawn hermit socially-inept social-anxiety wallflower distant emotionally-distant
      disliked unpopular unlovable streetwise-charm sunny-disposition likeability congenial amicable
      cordial hospitable sociability unsociable unapproachable churlish boorish grump misanthropic
    hinders: arrogant sarcastic smug haughty condescending smelly know-all boastful pompous cruel
  persuade:
    arena: social
    does: >
      persuade convince coax cajole urge sway argue reason-with talk-into talk-out talk-round
      talk-way win-over recruit enlist appeal-to lobby dissuade wheedle request ask-for ask-to
      get-agree entreat encourage get--to talk--into ask-help ask-passage ask-permission ask-favour
      make-case make-believe bring-round win-support win-vote press prevail petition propose pitch
      sell-idea talk-to speak-to plead convert influence tempt induce rope-in calm-down talk-down
      get-behind get-excited take-seriously make-see insist assure secure obtain-permission get-help
      get-permission talk-sense make--give make--hand make--let make--stop get--believe ask explain
      plead-with talk-out-of tell--to warn
    traits: >
      persuasion persuasive convincing diplomat diplomacy diplomatic salesman saleswoman rhetoric
      manipulative manipulation manipulator unconvincing persuader smooth-talker influence
      influencer advocate debater take-seriously seriously credible credibility
    helps: honest-face trustworthy earnest sincere
    takes: speech charisma tact trust
  trust:
    arena: social
    does: >
      gain-trust win-trust earn-trust win-confidence get-trust trust-me believe-me vouch promise
      swear assure reassure get-believe tell-truth
    traits: >
      trustworthy untrustworthy honest-face good-word word-bond shifty shady double-cross
      double-crossing backstabber traitor turncoat treacherous known-liar cry-wolf mistrusted
      distrusted honest-dealer oathbreaker fraud fraudster charlatan quack keep-word
    helps: honest sincere earnest
  trusting:
    arena: social
    does: trust rely confide accept-help depend-on work-with team-up cooperate
    hinders: >
      paranoid paranoia suspicious distrustful mistrustful trust-no trust-nobody trust-issue cynical
      loner lone-wolf control-freak
  tact:
    arena: social
    does: >
      mediate reconcile placate appease mollify smooth-over make-peace broker defuse-argument
      defuse-tension defuse-situation break-news parley apologise settle-dispute arbitrate settle
      settle-row break-up-fight keep-peace calm-argument negotiate de-escalate soften let-down
      smooth intervene intercede excuse-myself
    about: truce treaty feud dispute quarrel peace row argument delegation envoy ceasefire
    traits: >
      tact tactful tactless diplomat diplomatic diplomacy peacemaker mediator ambassador discreet
      blunt outspoken foot-mouth insensitive sharp-tongue acid-tongue no-filter tactfulness
      conciliatory negotiator gracious speak-mind brutally-honest frank undiplomatic calming
    takes: speech
  befriend:
    arena: social
    does: >
      befriend charm flatter compliment ingratiate greet welcome mingle socialise chat schmooze
      sweet-talk butter-up make-friend gain-trust win-trust earn-trust small-talk impress
      introduce-myself strike-conversation make-impression buy-round good-impression win-confidence
      win-friend win-over get-know warm-up chat-with talk-with bond cosy-up fit-in hobnob entertain
      liven make-nice get-along break-ice join get-trust smile approach welcome-guest work-room
      win-back make-up-with make-conversation converse
    about: party stranger villager locals wedding guests
    takes: charisma speech tact
  flirt:
    arena: social
    does: >
      flirt seduce woo romance kiss court entice chat-up bat-eyelash ask-out wink catch-eye
      ask-dance ask-prom ask-date make-eye sweep-feet vamp dazzle allure propose-marriage beguile
      get-number win-back win-heart lure
    about: lover date prom crush sweetheart suitor
    traits: >
      flirtatious seductive seduction romantic courtesan heartbreaker rake sultry prude prudish
      girls women ladies ladies-man womaniser lothario casanova femme-fatale charmer temptress
      heartthrob sweet-talk lovesick celibate chaste gallant
    takes: looks charisma speech
  looks:
    arena: social
    traits: >
      beautiful beauty handsome pretty attractive gorgeous stunning striking comely dashing alluring
      glamorous good-looking lovely elegant stylish well-dressed dapper ugly hideous homely plain
      disfigured unkempt scruffy grimy filthy unwashed slovenly easy-eye fine-eye good-look looks
      fair-face radiant ravishing statuesque chiselled sexy fetching photogenic hunk grotesque
      deformed pockmarked warty repulsive attractiveness stunner gorgeous-look ugliness
    hinders: scar scarred
  beg:
    arena: social
    does: beg plead implore beseech cry weep play-victim ask-mercy feel-sorry take-pity
    about: mercy pity sympathy charity
    traits: beggar pitiful puppy-eye puppy-dog sob pathetic
    helps: adorable cute innocent harmless waif baby-face helpless pitiable pathetic
    takes: pride persuade
  bargain:
    arena: social
    does: >
      bargain haggle barter negotiate trade sell deal dicker make-deal strike-deal cut-deal
      beat-price talk-price drive-bargain hawk peddle auction get-price get-deal get-discount
      fair-price knock-price make-offer offer swap exchange fence pawn flog close-deal
      talk-down-price buy
    about: >
      price discount merchant market trader shopkeeper fee term ransom prices deal wares supplies
      vendor stall bazaar contract wage reward pay-rise
    traits: >
      negotiator negotiation haggler trader merchant salesman saleswoman business businesslike
      commerce mercantile shrewd broker pedlar dealer thrifty pushover soft-touch bargainer
      bargaining haggling barterer salesmanship wheeler-dealer horse-trader dealmaker hard-nosed
      business-sense entrepreneur shopkeeper bribery
    takes: persuade
  wealth:
    does: >
      buy pay bribe purchase hire afford rent fund spend tip donate outbid bid borrow grease-palm
      pay-off raise-money raise-bail come-up-cash get-room book-passage splash invest finance
      treat-to settle-debt shop charter lend get-ticket post-bail
    about: >
      money coin gold cash credit loan bribe expensive fare toll bail funds dollar pound-note silver
      credits price cost bill payment ransom fee wages auction ticket
    traits: >
      wealth wealthy rich fortune heir heiress inheritance trust-fund deep-pocket affluent moneyed
      millionaire billionaire loaded savings stipend allowance expense-account income estate broke
      penniless poverty destitute impoverished skint debt indebted owe bankrupt pauper stingy miser
      miserly cheap spendthrift tight-fist dirt-poor empty-pocket empty-purse offshore bank-account
      old-money riches dowry purse wallet hock in-debt loan loans mortgage rent arrears overdrawn
      hard-up strapped penny tycoon magnate baron-industry well-off well-heeled prosperous pension
      salary patron-rich homeless beggar gambling-debt affluence opulent deep-purse gold-hoard
      pennies bankruptcy fundraising underfunded funding
    hinders: poor
  lie:
    arena: social
    does: >
      lie bluff deceive fib pretend feign fake mislead con swindle dupe fool hoodwink bamboozle deny
      claim fabricate scam fast-talk tell-lie spin-story spin-tale spin-yarn make-excuse cover-story
      invent-story invent-excuse talk-way talk-past play-dumb play-innocent act-innocent cover-up
      tell-nothing make-up-story come-excuse give-false pass-off misdirect string-along lead-on
      hustle bullshit blag fake-it play-dead play-along pose-as impersonate trick make-think
      convince-that keep-straight cover-for perjure exaggerate sell-story tell--we tell--i
      tell--that
    about: excuse false alibi pretext lies cover-story
    traits: >
      liar deception deceit deceitful deceptive dishonest con-artist conman grifter swindler
      charlatan fraud poker-face straight-face two-face duplicitous glib silver-tongue smooth-talk
      unreadable inscrutable open-book transparent blush guileless heart-sleeve lying lies fibber
      bluffing bluffer con confidence-trick smooth-operator butter-melt compulsive-liar cannot-lie
      cant-lie tell-lie honest-fault bad-liar tells nervous-tell deceiver duplicity mendacious
      dissembler dishonesty fast-talk fast-talker smooth-talker
    helps: innocent honest-face trustworthy-face innocent-face harmless
    hinders: >
      honest truthful honesty candid shifty untrustworthy sincere honour honourable scrupulous
      babble stammer
    takes: cunning acting
  cunning:
    arena: mental
    does: >
      trick outwit outsmart scheme plot manipulate lure bait distract divert frame double-cross
      betray misdirect feint decoy entrap set-up create-diversion cause-distraction fool con
      bamboozle hoodwink outfox draw-away draw-off lead-away set-trap turn-against play-off sow
    about: diversion distraction ruse
    traits: >
      cunning devious sly crafty wily scheming guile trickster tricky conniving machiavellian
      manipulative manipulation underhanded foxy fox mischievous prankster misdirection
      straightforward guileless schemer sneaky shrewd artful slippery conniver deviousness trickery
  threaten:
    arena: social
    does: >
      threaten intimidate menace bully scare frighten cow browbeat coerce blackmail extort terrify
      glare growl snarl loom warn-off scare-off stare-down lean-on strong-arm shake-down face-down
      back-off rough-up roar make-talk think-twice scare-away frighten-off stare glower put-fear
      put-frighteners muscle send-packing chase-off make-back crack-knuckle brandish face-off
      shout-at yell-at snarl-at hold-gunpoint make--tell make--give make--hand drive--away
    about: threat
    traits: >
      intimidating intimidation menacing imposing fearsome scary frightening terrifying sinister
      ruthless enforcer thug stare glower scowl grim unthreatening meek mousy timid mild soft-spoken
      squeaky baby-face glare menace scare scares intimidate dread fearful-aspect formidable
      forbidding daunting steely piercing-gaze gaze death-stare tusk fang brutish thuggish mean
      cruel dangerous blackmail extortion bully harmless-look unimposing intimidating-look frightful
      feared fearsome-look ferocious-look
    helps: >
      big huge hulking towering giant massive scar scarred gruff infamous notorious feared brute
    hinders: small tiny short cute adorable harmless kid child gentle soft-heart childlike
  taunt:
    arena: social
    does: >
      taunt mock insult goad provoke tease ridicule heckle needle jeer humiliate pick-fight rile
      get-mad make-angry wind-up bait enrage annoy anger rattle
    traits: >
      sarcastic sarcasm sharp-tongue acid-tongue caustic snarky scathing cutting insolent cheeky
      quip quips wisecrack smart-mouth mouthy mocking wit banter
    takes: humour
  humour:
    arena: social
    does: >
      joke jest amuse banter quip clown tell-joke crack-joke make-laugh lighten-mood make-smile
      cheer liven
    about: joke
    traits: >
      funny witty wit humour humorous comedian comic jester wisecrack humourless serious dour joker
      dry-wit deadpan playful prankster stiff formal solemn stern po-faced
    takes: charisma
  command:
    arena: social
    does: >
      command order lead rally inspire direct marshal muster demand motivate take-charge
      take-command pull-rank give-order bark-order restore-order boss raise-spirit raise-morale
      get-moving take-lead organise-defence call-order instruct tell-stand keep-line mobilise
      urge-on embolden hearten shout bellow yell assert overrule dismiss delegate make--hand
      hand-over
    about: >
      crew troop morale mutiny militia follower squad recruit soldiers men-at-arms platoon regiment
      subordinates volunteers
    traits: >
      leader leadership commanding authority authoritative presence captain commander sergeant
      officer inspiring bossy regal assertive confident decisive charismatic follower meek timid
      indecisive diffident unassertive mousy pushover bark-order bellow bellowing booming loud-voice
      command-voice born-leader natural-leader general chief chieftain gravitas imperious
      domineering no-nonsense masterful dignified seriously inspirational commanding-presence
      authoritarian leaderly firm strict stern badge rank centurion lieutenant colonel admiral
      respected-men
    hinders: kid child young youthful baby-face shy loner soft-spoken
  oratory:
    arena: social
    does: >
      address orate debate lecture preach proclaim harangue rouse incite give-speech make-speech
      deliver-speech toast testify calm-crowd calm-mob speak-crowd say-few few-word speak-up present
      eulogise stand-speak appeal-crowd campaign win-vote speak-before hold-attention
    about: >
      speech sermon audience assembly rally funeral eulogy townsfolk congregation meeting council
      parliament podium jury
    traits: >
      orator oratory public-speaking speaker rhetoric demagogue preacher politician stage-fright
      booming-voice rabble-rouser socially-anxious social-anxiety
    takes: speech crowds command
  crowds:
    about: crowd mob throng crowded audience packed market marketplace festival stadium
    traits: agoraphobe shy stage-fright
  question:
    arena: social
    does: >
      question interrogate interview grill quiz pump probe ask cross-examine press-for get-talk
      make-talk draw-out extract-confession get-confession make-tell get-tell get-answer get-truth
      get-name get-information open-up sound-out ask-about debrief cross-question wring worm-out
      winkle ask-if ask-whether ask-where ask-who ask-what
    about: witness suspect prisoner confession captive
    traits: >
      interrogator interrogation inquisitor journalist reporter detective listener good-listener
      questioning interviewing people-talking inquisitive torturer journalism
    takes: insight
  insight:
    arena: social
    does: >
      gauge size-up see-through read-face read-room read-expression read-mood read-intention
      read-her read-him read-them read-people sense-motive detect-lie spot-lie tell-lying
      tell-whether tell-if whether-lying if-lying is-lying spot-liar judge-character judge assess
      catch-lie sense-lie spot-tell call-bluff telling-truth take-measure weigh-up suss
      figure-motive really-want work-want guess-intention read-situation read-crowd read-opponent
      see-lie notice-lie sense-mood hiding-something take-hint realise-want understand-feeling lying
      read-body guess-what notice-cheating realise-conning realise-lying
    about: >
      motive intention sincerity mood body-language truth flattery honest trustworthy feeling
      feelings emotion hint tells intentions cheating lying conning swindle
    traits: >
      insight insightful intuitive intuition empathic empathetic empathy empath psychology
      psychologist profiler shrewd perceptive discerning lie-detector cold-read gut-instinct
      instinct hunch sceptical skeptical suspicious cynical gullible naive trusting credulous
      unworldly socially-oblivious clueless judge-character character nose-lie read-people read-mark
      reads-room people-reader mind-reader emotional-intelligence sensitive sucker sob-story
      easily-fool easy-mark innocent wide-eye oblivious hints literal literally get-feeling
      social-cue easily-trick easily-deceive easily-dupe discernment perspicacious gullibility
      naivety naivete guileless ingenuous observant worldly easily-flatter psychiatry
  comfort:
    arena: social
    does: >
      comfort console soothe calm reassure counsel cheer-up talk-down calm-down settle hug forgive
      sympathise quieten pacify lull confide open-up stop-crying dry-tear support hold-hand ease
      hearten talk-ledge put-ease encourage condole coax
    about: >
      grief grieving frightened crying widow orphan hysterical sobbing weeping terrified scared
      upset distraught homesick tears bereaved mourning panicking traumatised
    traits: >
      kind kindly kindness compassion compassionate caring gentle empathetic empathy empathic
      sympathetic warm warm-heart kind-heart big-heart tender motherly fatherly nurturing soothing
      counsellor therapist good-listener bedside-manner callous cold cold-heart heartless cruel
      unfeeling insensitive distant detached tactless blunt gruff feelings emotionless unemotional
      robotic stony stone-heart hard-heart cold-fish soft-spoken maternal paternal grandmotherly
      gentle-giant understanding shoulder-cry big-sister comforting reassuring listener altruistic
      benevolent charitable merciful generous uncaring indifferent apathetic selfish sociopath
      psychopath heart-gold soft-heart calming welcoming psychiatry psychiatrist counselling therapy
    takes: charisma
  ruthless:
    does: >
      execute abandon sacrifice torture kill-prisoner leave-behind finish-off betray stab-sleeping
      kill-sleeping murder assassinate backstab poison cheat leave-die shoot-unarmed kill-unarmed
      kill-helpless kill-innocent
    traits: >
      ruthless merciless cold-blood pitiless remorseless merciful soft-heart bleeding-heart
      conscience principled scruple honourable honour code-honour pacifist bound-honour code
      chivalry chivalrous bushido vow guilt guilty moral squeamish-kill no-kill never-kill
  loyalty:
    does: stand-by stick-by keep-promise keep-oath vouch
    about: oath promise vow comrade
    traits: >
      loyal loyalty devoted dependable reliable dutiful faithful disloyal fickle unreliable
      oathbreaker team-player keep-word
  children:
    arena: social
    does: babysit
    about: >
      child kid baby toddler infant boy girl lad lass youngster schoolboy schoolgirl urchin orphan
    traits: parent nanny governess
  teach:
    arena: social
    does: teach train instruct coach tutor mentor drill show-how explain-how demonstrate
    traits: teacher instructor schoolteacher schoolmaster coaching teaching mentoring professor
    takes: patience
  manners:
    arena: social
    does: >
      curtsey curtsy bow-to dine behave petition attend-ball attend-banquet pay-respect
      present-myself host take-tea be-presented seek-audience address-king observe-protocol greet
      attend be-polite stay-polite
    about: >
      etiquette manner banquet ball gala noble nobility duke duchess king queen prince princess
      baron baroness countess lord lady emperor empress aristocrat royal palace ambassador protocol
      high-society reception soiree courtier throne viscount earl marquis sultan daimyo shogun
      dowager duchy majesty highness gentry dinner-party opera tea-party court delegation dignitary
      bishop governor formal
    traits: >
      polite courteous courtly refined genteel cultured gracious well-bred sophisticated urbane posh
      decorum well-mannered gentleman debutante butler uncouth boorish crude vulgar coarse rude
      ill-mannered foul-mouth rustic bumpkin yokel slob loutish unrefined uncivilised feral manners
      breeding courtesy politeness ceremony deportment finishing-school ladylike gentlemanly
      dignified swears swearing profane uncultured ill-bred common rough-edge barbarian slovenly
      table-manner bearing intrigue foul-language bad-language filthy dirty unwashed
    takes: standing
  standing:
    arena: social
    does: >
      pull-string pull-rank name-drop invoke-name use-name use-influence demand-entry
      demand-audience gain-audience request-audience get-invitation flash-badge show-badge
      seek-audience secure-invitation get-audience throw-weight use-title use-rank use-connection
      win-vote lobby
    about: >
      influence council senate senator governor mayor politics minister invitation audience-with
      vote votes election commissioner magistrate officials dignitary aristocracy society
    traits: >
      noble-birth noble-blood highborn high-born nobility noble aristocrat aristocratic royal title
      titled rank status prestige influential respected respectable pedigree family-name blue-blood
      lineage politician political credential badge clearance lowborn low-born commoner peasant
      bastard disgraced dishonoured outcast pariah disowned disinherited scandal outsider
      blacklisted discredited duchess duke baron earl lord lady prince princess knighted knighthood
      heir dynasty good-name old-name family-crest mover-shaker clout senator judge shamed shame
      disgrace masterless ronin exiled exile slave serf servant indentured property low-caste
      untouchable nobody-important illegitimate laughing-stock laughed gentry nobleman noblewoman
      princeling royalty low-status outlander foreigner immigrant refugee stranger second-class
      royal-blood
  fame:
    arena: social
    does: boast brag trade-name
    about: reputation fan publicity followers fans
    traits: >
      famous fame renowned renown celebrity celebrated legendary well-known local-hero war-hero
      popular beloved infamous notorious reputation unknown obscure legend hero-of star well-loved
      household-name idol streamer influencer youtuber
  contacts:
    arena: social
    does: >
      ask-around call-favour call-favor ask-favour call-in network canvass gossip put-word
      gather-rumour gather-information find-buyer find-contact find-fence find-someone call-backup
      call-help seek-help reach-out contact inquire enquire call-on call-upon ask-friend get-favour
      lend borrow find-ally turn-to put-feeler phone ring-up get-touch look-up-friend seek-shelter
      find-shelter-with find-place take-me-in get-tip tap-source hear-news learn-what ask-anyone
      anyone-seen spread-word learn-who find-out-who call-for call find-somewhere somewhere-crash
      round-up
    about: >
      contact favour rumour gossip ally backup informant friend friends source acquaintance
      old-friend word-street bartender comrade
    traits: >
      connected connection well-connected friend friend-high friend-low friend-everywhere network
      patron mentor sponsor backing guild member membership know-everyone know-everybody know-guy
      ear-ground regular friendless newcomer stranger-town new-town outsider burned-bridge
      burnt-bridge shunned pal buddy mate source sources informants ally allies contacts favours
      owes-favour owed knows-every comrades crew-loyal union brotherhood sisterhood society lodge
      fraternity alumni insider followers servants retainer henchman minion no-friend alone
      unwelcome outcast pack gang crew tribe clan coven streetsmart follower fans fanbase well-liked
      connections associates confidant informers spies gossip rumour brothers
  family:
    about: >
      family mother father sister brother cousin uncle aunt clan kin daughter son relative relatives
      nephew niece grandmother grandfather parents kinsman in-law
    traits: orphan estranged disowned black-sheep
  acting:
    arena: social
    does: >
      act perform entertain act-out play-part play-role put-show mime recite narrate tell-story
      tell-tale busk amuse juggle put-act play-crowd stage put-on-show
    about: stage theatre performance tale story audience play show
    traits: >
      actor actress acting performer thespian theatrical dramatic showman showmanship entertainer
      storyteller storytelling raconteur bard stage-fright wooden
  music:
    arena: social
    does: >
      sing hum strum serenade chant whistle croon busk play-lute play-fiddle play-piano play-guitar
      play-tune play-song play-flute play-harp play-violin play-for play-music play-instrument
      lead-song strike-tune compose-song jam play-mic
    about: >
      song music tune ballad melody lute fiddle violin piano guitar harp flute drum lullaby choir
      sonata aria shanty hymn concert anthem instrument pianoforte harpsichord cello trumpet
      saxophone banjo lyre pipes bagpipes accordion harmonica mandolin band karaoke open-mic gig
      lament dirge jig reel
    traits: >
      musician musical singer bard minstrel troubadour fiddler pianist voice perfect-pitch tone-deaf
      tin-ear opera piper singing songbird guitarist violinist drummer harpist lutenist composer
      diva rock-star monotone
    takes: acting
  dance:
    arena: physical
    does: dance waltz tango twirl jig
    about: dance ballroom
    traits: dancer ballet ballerina rhythm left-foot dancing waltzing
    takes: agility

  # ── The uncanny ─────────────────────────────────────────────────────────────
  magic:
    arena: mental
    does: >
      cast-spell cast conjure enchant summon hex curse dispel banish ward channel invoke bewitch
      counterspell break-curse lift-curse perform-ritual draw-circle put-curse lay-curse weave-spell
      work-magic use-magic sense-magic detect-magic send-back unravel-spell bind-demon enspell
      charm-spell
    about: >
      magic magical spell ritual enchantment sigil glyph grimoire wand arcane mana rune fireball
      amulet spells incantation wizard sorcery ward hex enchanted ley-line spellbook potion-magic
      rite
    traits: >
      wizard wizardry sorcerer sorceress sorcery mage witch witchcraft warlock magician spellcasting
      spellcraft arcana thaumaturgy enchanter hedge-witch hedge-magic wild-magic cantrip shaman
      elementalist conjuration evocation hexes rites banishing spellcaster caster magus archmage
      pyromancer necromancer illusionist druidic runecraft arcanist magery
    takes: occult
  occult:
    arena: mental
    about: >
      occult demon cult cursed eldritch supernatural omen pentagram vampire werewolf fae fairy devil
      symbol idol entity cultist unholy infernal demonic djinn genie elder-god monster-lore witch
      pentacle sacrifice
    traits: occultist demonology esoteric mystic mysticism superstitious superstition exorcist pact
  spirits:
    does: >
      commune raise-dead speak-dead resurrect reanimate exorcise animate-corpse hold-seance
      contact-ghost contact-dead contact-spirit summon-ghost talk-ghost
    about: >
      ghost spirit undead haunted seance wraith spectre phantom zombie skeleton grave graveyard
      crypt ghoul necromancy poltergeist cemetery dead djinn shade apparition revenant
    traits: >
      medium necromancer spiritualist see-dead talk-dead second-sight superstitious hear-dead
      speak-dead ghost-whisperer
  foresight:
    does: scry foresee foretell prophesy divine predict read-tarot read-fortune read-omen dowse
    about: future prophecy vision omen tarot aura
    traits: >
      seer oracle prophet prophetic clairvoyant clairvoyance precognition precog divination diviner
      second-sight premonition fortune-teller third-eye psychic psychometry
  telepathy:
    arena: mental
    does: >
      read-mind read-thought control-mind probe-mind hypnotise mesmerise mind-read send-thought
      hear-thought hear-thinking sense-thought
    about: telepathy thought psychic psionic
    traits: telepath telepathic mind-reader mind-control mentalist hypnotist hypnosis psi
  telekinesis:
    does: levitate move-mind lift-mind
    about: telekinesis with-mind my-mind her-mind
    traits: telekinetic psychokinesis psionic
  shapeshifting:
    does: >
      shapeshift transform shift-shape change-shape change-form turn-into polymorph morph change
      take-form
    traits: >
      shapeshifter shapechanger shape-shift werewolf lycanthrope lycanthropy changeling skinchanger
      wild-shape wolf-form mist bat-form beast-form animal-form form shapeshifting
  teleportation:
    does: teleport blink phase
    about: portal
    traits: teleportation shadow-step phasing intangible
  invisibility:
    does: turn-invisible become-invisible cloak
    traits: invisible invisibility cloaking
  illusion:
    does: cast-illusion conjure-illusion conjure-image create-illusion
    about: illusion glamour mirage
    traits: illusionist
  flight:
    does: fly soar glide hover swoop float-up float
    traits: flight wing winged jetpack levitation levitate
  lightning:
    does: electrocute zap shock
    about: lightning electricity
    traits: electrokinesis stormcaller
