"""Turns an intention, such as "attack the archer", into a plan with the hexes worked out."""

from solo.rules.sectorbob import aim
from solo.rules.sectorbob.actions import Plan
from solo.rules.sectorbob.battle import Battle, Fighter, Manner, gap
from solo.rules.sectorbob.hexes import Hex, around, distance, steps_off
from solo.rules.sectorbob.sheet import Weapon


def attack(
    battle: Battle, me: Fighter, target: Fighter, weapon: Weapon, manner: Manner
) -> Plan | None:
    """In that manner from where it stands; else once, after a half move; else it can't be done.

    One who has fallen gets up to attack once, and otherwise fights from the ground.
    """
    if aim.can_strike(battle, me, target, weapon, me.at):
        if (me.fallen and manner == "once") or battle.spare:
            return Plan(stand=me.fallen and not battle.spare, targets=(target,), weapon=weapon)
        targets = (target, target) if manner == "twice" else (target,)
        return Plan(targets=targets, weapon=weapon, dodge=manner == "dodge")
    reach = 2 * weapon.range or 1
    if me.fallen or battle.spare or gap(me, target) > me.half_move + reach:
        return None
    spots = around(me.at, me.half_move, battle.width)
    if weapon.range and not gap(me, target):
        spots = spots[::-1]
    for spot in spots:
        if aim.can_strike(battle, me, target, weapon, spot) and battle.has_room(me, spot):
            return Plan(to=spot, targets=(target,), weapon=weapon)
    return None


def towards(battle: Battle, me: Fighter, other: Fighter, hexes: int) -> Hex:
    """As near as it needs to be, by the shortest move."""
    reach = battle.melee_reach(me, other)
    return _best(battle, me, {s: max(reach, gap(me, other, s)) for s in _spots(battle, me, hexes)})


def away(battle: Battle, me: Fighter, others: list[Fighter], hexes: int) -> Hex:
    costs = {
        spot: -min([distance(spot, other.at) for other in others], default=0)
        for spot in _spots(battle, me, hexes)
    }
    return _best(battle, me, costs)


def flee(battle: Battle, me: Fighter) -> Plan:
    """Off the map if one full move will do it, and otherwise towards the nearest edge."""
    if me.fallen:
        return Plan(stand=True)
    costs = {spot: steps_off(spot, battle.width) for spot in _spots(battle, me, me.speed)}
    return Plan(flee=True, to=_best(battle, me, costs))


def ways_to_hit(battle: Battle, me: Fighter, plan: Plan) -> int:
    """Of 36, for the plan's first attack."""
    if not plan.weapon:
        return 0
    spot = plan.to or me.at
    found = aim.terms(battle, me, plan.targets[0], plan.weapon, spot, plan.extra, plan.stand)
    return aim.ways_to_hit(found)


def _spots(battle: Battle, me: Fighter, hexes: int) -> tuple[Hex, ...]:
    return around(me.at, hexes, battle.width)


def _best(battle: Battle, me: Fighter, costs: dict[Hex, int]) -> Hex:
    ranked = sorted(costs, key=costs.__getitem__)
    return next((spot for spot in ranked if battle.has_room(me, spot)), me.at)
