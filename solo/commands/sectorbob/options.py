"""The numbered list in a fight: only legal moves, the most promising first."""

from collections.abc import Iterator

from solo.commands.result import Call, Choice
from solo.commands.screen import Span
from solo.rules.sectorbob import aim, plans, tactics
from solo.rules.sectorbob.actions import Plan
from solo.rules.sectorbob.battle import Battle, Fighter, Manner, gap
from solo.rules.sectorbob.hexes import steps_off
from solo.rules.sectorbob.sheet import Weapon
from solo.words import counted

MOST_TARGETS = 3


def options(battle: Battle) -> list[Choice]:
    me = battle.actor
    targets = tactics.targets(battle, me)[:MOST_TARGETS]
    if battle.spare == "move":
        moves = [Choice(f"Move {way}", Call("move", way)) for way in _ways(battle, me, targets[0])]
        return [*moves, Choice("Stay put", Call("wait"))]
    rows = [row for target in targets for row in _against(battle, me, target, target is targets[0])]
    if battle.spare:
        return [*rows, Choice("Hold off", Call("wait"))]
    return [*rows, *_again(battle, me, rows), *_aid(battle, me), *_brief(battle, me)]


def _against(battle: Battle, me: Fighter, target: Fighter, first: bool) -> Iterator[Choice]:
    best = tactics.weapon_for(battle, me, target)
    once = plans.attack(battle, me, target, best, "once")
    verb, name = _verb(best), target.name
    if once is None:
        yield from _closing(battle, me, target, first)
        return
    if once.to or once.stand or battle.spare:
        closer = once.to and gap(me, target, once.to) < gap(me, target)
        lead = (
            "Get up and" if once.stand else "Close and" if closer else "Step and" if once.to else ""
        )
        yield _attack(battle, me, once, f"{lead} {verb} {name}", "once")
    else:
        manners: tuple[Manner, ...] = ("dodge", "twice")
        for manner in manners if tactics.is_threatened(battle, me) else manners[::-1]:
            how = "twice" if manner == "twice" else "and dodge"
            yield _attack(battle, me, once, f"{verb} {name} {how}", manner)
    for weapon in me.usable() if first else ():
        plan = plans.attack(battle, me, target, weapon, "once")
        if plan and weapon is not best and weapon.name != "fists":
            free = not (plan.to or plan.stand or battle.spare)
            label = f"{_verb(weapon)} {name}{' and dodge' * free}"
            yield _attack(battle, me, plan, label, "dodge" if free else "once")


def _verb(weapon: Weapon) -> str:
    return "blast" if weapon.dice else "shoot" if weapon.range else "attack"


def _attack(battle: Battle, me: Fighter, plan: Plan, label: str, manner: Manner) -> Choice:
    target, weapon = plan.targets[0], plan.weapon
    assert weapon is not None
    detail: list[Span] = [
        ("bad" if target.foe else "accent", target.token),
        ("dim", f" · {weapon.name}"),
    ]
    if weapon.uses:
        detail.append(("dim", f", {weapon.uses - me.spent.count(weapon.name)} left"))
    armor = target.armor - target.armor_used
    if weapon.dice and tactics.endangers_friends(battle, me, target, weapon):
        detail.append(("mixed", ", may hit your side"))
    elif aim.harm(weapon, target) * (1 + (manner == "twice")) <= armor:
        detail.append(("mixed", ", can't get through"))
    elif aim.harm(weapon, target) <= armor:
        detail.append(("mixed", ", both must hit"))
    call = Call("attack", target.token, {"weapon": weapon.name, manner: True})
    label = label.strip()
    chance = plans.ways_to_hit(battle, me, plan) / 36
    return Choice(label[0].upper() + label[1:], call, detail, chance)


def _closing(battle: Battle, me: Fighter, target: Fighter, first: bool) -> Iterator[Choice]:
    if me.fallen or battle.spare:
        return
    for label, hexes, dodge in (
        ("Advance on {} and dodge", me.half_move, True),
        ("Run at {}", me.speed, False),
    ):
        spot = plans.towards(battle, me, target, hexes)
        if spot != me.at and (first or not dodge):
            left = gap(me, target, spot)
            ends = "in reach" if left <= 1 else f"{counted(left, 'hex', 'hexes')} off"
            call = Call("move", f"towards {target.token}", {"dodge": dodge})
            yield Choice(
                label.format(target.name), call, [("bad", target.token), ("dim", f" · ends {ends}")]
            )


def _again(battle: Battle, me: Fighter, rows: list[Choice]) -> list[Choice]:
    """The best attack that can be kept up, in the manner of the last one."""
    steady = [
        row for row in rows if row.call.command == "attack" and "once" not in row.call.options
    ]
    if not steady:
        return []
    row = next((row for row in steady if me.habit and me.habit[2] in row.call.options), steady[0])
    call = row.call._replace(options={**row.call.options, "repeat": True})
    return [Choice(f"Repeat {rows.index(row) + 1} until something changes", call, [], row.chance)]


def _aid(battle: Battle, me: Fighter) -> list[Choice]:
    if not me.first_aid:
        return []
    chance = float(me.first_aid.chance)
    return [
        Choice(
            f"First aid for {one.name}", Call("heal", one.token), [("dim", str(one.wounds))], chance
        )
        for one in tactics.patients(battle, me)
    ]


def _ways(battle: Battle, me: Fighter, target: Fighter) -> list[str]:
    spots = {
        f"towards {target.name}": plans.towards(battle, me, target, me.half_move),
        "away": plans.away(battle, me, battle.enemies(me), me.half_move),
    }
    return [way for way, spot in spots.items() if spot != me.at and not me.fallen]


def _brief(battle: Battle, me: Fighter) -> list[Choice]:
    """Rows with nothing but a label, which share lines on screen."""
    rows = [Choice("Get up and dodge" if me.fallen else "Dodge", Call("dodge"))]
    if "away" in _ways(battle, me, me):
        rows.append(Choice("Back off", Call("move", "away", {"dodge": True})))
    if not me.fallen:
        slow = steps_off(me.at, battle.width) > me.speed
        rows.append(Choice("Start to flee" if slow else "Flee", Call("flee")))
    return [
        *rows,
        Choice("Yield", Call("yield")),
        Choice("Auto-finish", Call("fight", "", {"auto": True})),
    ]
