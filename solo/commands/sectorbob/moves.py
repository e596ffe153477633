"""The player's turn in a fight."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import hint, percent, say
from solo.commands.sectorbob import rounds
from solo.commands.sectorbob.modifiers import read_modifiers
from solo.errors import BadUsage, Refusal
from solo.rules.sectorbob import actions, aim, plans, tactics, turns
from solo.rules.sectorbob.actions import Plan
from solo.rules.sectorbob.battle import Battle, Fighter, Manner, gap
from solo.rules.sectorbob.hexes import DIRECTIONS, Hex, distance, step
from solo.rules.sectorbob.sheet import Weapon
from solo.rules.sectorbob.tasks import spelt
from solo.story.crunch import OpenFight
from solo.words import capital, choose, key, listed

_COMPASS = {
    spelling: direction
    for name, direction in DIRECTIONS.items()
    for spelling in (
        name,
        name.replace("-", " "),
        name.replace("-", ""),
        re.sub(r"\B\w+|-", "", name),
    )
}


def attack(
    game: Game,
    text: str,
    weapon: str = "",
    once: bool = False,
    twice: bool = False,
    dodge: bool = False,
    move: str = "",
    then: str = "",
    repeat: bool = False,
    modifier: Sequence[str] = (),
    odds: bool = False,
) -> Result:
    fight = rounds.open_fight(game)
    battle, me = fight.battle, fight.battle.actor
    if once and twice:
        raise BadUsage("Give --once or --twice, not both.")
    target = rounds.fighter_named(battle, text, tactics.targets(battle, me)) if text else None
    target = target or tactics.targets(battle, me)[0]
    if target is me:
        raise Refusal(f"That is {me.name}. Choose another target.")
    arm = _weapon(me, weapon) if weapon else tactics.weapon_for(battle, me, target)
    # Two real dice are one attack.
    single = once or me.fallen or move or then or len(game.dice.typed) == 2
    manner: Manner = "dodge" if dodge else "once" if single and not twice else "twice"
    plan = plans.attack(battle, me, target, arm, manner) or Plan(targets=(target,), weapon=arm)
    if move:
        plan = replace(plan, to=_spot(battle, me, move, me.half_move))
    if then:
        start, me.at = me.at, plan.to or me.at
        plan = replace(plan, then=_spot(battle, me, then, me.half_move - distance(start, me.at)))
        me.at = start
    named, numbered = read_modifiers(modifier, battle.modifiers)
    # What was asked for outright is put to the rules, so that they can say why not.
    targets = (target, target) if twice else plan.targets
    plan = replace(plan, targets=targets, dodge=dodge, extra=(*named, *numbered))
    if odds:
        return _odds(battle, me, plan, arm)
    me.habit = (target.token, arm.name, manner) if len(targets) + dodge == 2 else None
    since = len(battle.beats)
    turns.act(battle, plan, rounds.table_dice(game), game.dice)
    if repeat:
        turns.keep_at_it(battle, rounds.table_dice(game), since, plan.extra)
    advice = hint("Two real dice are one attack. Give four for two, or add --dodge.", 2)
    unasked = len(game.dice.typed) == 2 and not (once or dodge or plan.to or plan.stand or then)
    return rounds.carry_on(game, fight, [advice] * (unasked and not battle.outcome))


def move(game: Game, text: str, dodge: bool = False) -> Result:
    fight = rounds.open_fight(game)
    battle, me = fight.battle, fight.battle.actor
    if key(text) in ("up", "stand") or (me.fallen and not text):
        if not me.fallen:
            raise Refusal(f"{capital(me.name)} is already standing. Say where to move.")
        return _play(game, fight, Plan(stand=True, dodge=dodge))
    hexes = me.half_move if dodge or battle.spare else me.speed
    spot = _spot(battle, me, text or "towards", hexes)
    if spot == me.at:
        raise Refusal(f"{capital(me.name)} can get no further that way. /dodge stays put.")
    return _play(game, fight, Plan(to=spot, dodge=dodge))


def dodge(game: Game, text: str) -> Result:
    fight = rounds.open_fight(game)
    return _play(game, fight, Plan(stand=fight.battle.actor.fallen, dodge=True))


def wait(game: Game, text: str) -> Result:
    return _play(game, rounds.open_fight(game), Plan())


def flee(game: Game, text: str) -> Result:
    fight = rounds.open_fight(game)
    return _play(game, fight, plans.flee(fight.battle, fight.battle.actor))


def give_up(game: Game, text: str) -> Result:
    return _play(game, rounds.open_fight(game), Plan(give_up=True))


def order(game: Game, text: str) -> Result:
    fight = rounds.open_fight(game)
    battle = fight.battle
    given = re.fullmatch(r"(.+?),? +(?:to +)?(manual|auto|hold|flee|yield|attack +(.+))", key(text))
    if not given:
        raise BadUsage(
            "Give a fighter, then manual, auto, hold, flee, yield or attack NAME: /order B hold."
        )
    one, word = rounds.fighter_named(battle, given[1]), given[2]
    if not one.fighting:
        raise Refusal(f"{capital(one.name)} is out of the fight, and takes no orders.")
    told = {
        "manual": "is yours to play",
        "auto": "acts without orders",
        "hold": "holds still",
        "flee": "will run for it",
        "yield": "is told to give up",
    }.get(word)
    if word == "yield":
        actions.give_up(battle, one)
    elif told:
        one.orders = "" if word == "auto" else word
    else:
        target = rounds.fighter_named(battle, given[3], battle.enemies(one))
        if target not in battle.enemies(one):
            raise Refusal(
                f"{capital(target.name)} is not fighting against {one.name}. Name another."
            )
        one.orders, told = target.token, f"goes for {target.name}"
    return rounds.carry_on(game, fight, [hint(f"{capital(one.name)} {told}.", 2)])


def _play(game: Game, fight: OpenFight, plan: Plan) -> Result:
    fight.battle.actor.habit = None
    turns.act(fight.battle, plan, rounds.table_dice(game), game.dice)
    return rounds.carry_on(game, fight)


def _weapon(me: Fighter, typed: str) -> Weapon:
    arms = {weapon.name: weapon for weapon in me.weapons}
    fix = f"{capital(me.name)} has {listed(arms)}. Before a fight, /item Dagger adds one."
    meant = next((name for name in arms if key(typed).endswith(f" {key(name)}")), typed)
    return arms[typed if typed in arms else choose(meant, arms, "weapon at hand", fix)]


def _odds(battle: Battle, me: Fighter, plan: Plan, weapon: Weapon) -> Result:
    actions.check(battle, me, plan)
    found = aim.terms(battle, me, plan.targets[0], weapon, plan.to or me.at, plan.extra, plan.stand)
    chance = aim.ways_to_hit(found) / 36
    how = capital(weapon.name) + ", after a half move" * bool(plan.to)
    sums = f"{how}: 2d6{spelt(found)}, for {aim.TO_HIT} or more"
    line = say(sums, right=percent(chance), indent=2, hang=2)
    return Result([line], {"chance": chance, "modifiers": [term for term in found if term[1]]})


def _spot(battle: Battle, me: Fighter, where: str, hexes: int) -> Hex:
    """Reads "towards the archer", "away", "away from B 2" or "east 2"."""
    words = re.sub(r"\bhex(es)?\b", "", key(where))
    if number := re.search(r"\b[0-9]{1,3}\b", words):
        hexes, words = int(number[0]), words.replace(number[0], "", 1)
    words = key(words)
    # On the map a letter is a fighter before it is a point of the compass.
    if words in _COMPASS and all(key(one.token) != words for one in battle.fighters):
        return step(me.at, _COMPASS[words], hexes)
    if words in ("north", "south"):
        raise Refusal(f"A hex has no {words} side. Go {listed(DIRECTIONS, 'or')}.")
    way = re.fullmatch(r"(?:(away|back)(?: from)?|towards?|to|at)?(?:(?:^| )(.*))?", words)
    assert way is not None
    nearest = sorted(battle.enemies(me), key=lambda enemy: gap(me, enemy))
    others = [rounds.fighter_named(battle, way[2], nearest)] if way[2] else nearest
    if way[1]:
        return plans.away(battle, me, others, hexes)
    return plans.towards(battle, me, others[0], hexes)
