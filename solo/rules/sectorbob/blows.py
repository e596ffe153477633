"""What an attack does: the hit, armor, wounds, shock and explosions."""

from collections.abc import Sequence

from msgspec.structs import replace

from solo.rules.dice import Dice
from solo.rules.sectorbob import aim
from solo.rules.sectorbob.battle import Battle, Fighter
from solo.rules.sectorbob.hexes import DIRECTIONS, distance, step
from solo.rules.sectorbob.sheet import Weapon
from solo.rules.sectorbob.tasks import Term, spelt
from solo.rules.sectorbob.wounds import LIMIT, TURNS_A_MINUTE, roll_shock


def strike(
    battle: Battle,
    me: Fighter,
    target: Fighter,
    weapon: Weapon,
    faces: Sequence[int],
    dice: Dice,
    extra: Sequence[Term] = (),
) -> None:
    """Settle one attack whose two dice have been rolled."""
    found = aim.terms(battle, me, target, weapon, me.at, extra)
    total = sum(faces) + sum([value for _, value in found])
    hit = total >= aim.TO_HIT
    battle.joined = True
    if me.token not in target.attackers:
        target.attackers += (me.token,)
    if weapon.uses:
        me.spent += (weapon.name,)
    working = f"{faces[0]} + {faces[1]}{spelt(found)} = {total}"
    verbs = ("shoots", "shoots wide of") if weapon.range and not weapon.dice else ("hits", "misses")
    kind = "hit" if hit else "miss"
    battle.tell(kind, me, f"{verbs[not hit]} {target.name}", working, target, weapon.name)
    if weapon.dice:
        _explode(battle, me, target, weapon, hit, dice)
    elif hit:
        _land(battle, me, target, weapon, weapon.damage, dice)


def _explode(
    battle: Battle, me: Fighter, target: Fighter, weapon: Weapon, hit: bool, dice: Dice
) -> None:
    centre, where = target.at, "on target"
    if not hit:
        name = list(DIRECTIONS)[dice.roll() - 1]
        centre, where = step(centre, DIRECTIONS[name]), f"one hex to the {name}"
    damage = weapon.damage + sum(dice.several(weapon.dice))
    battle.tell(
        "blast", me, f"the {weapon.name} bursts {where} for {damage}", "", target, weapon.name
    )
    for victim in battle.fighters:
        if victim.left != "fled" and distance(centre, victim.at) <= weapon.radius + victim.radius:
            _land(battle, me, victim, weapon, damage, dice)


def _land(
    battle: Battle, me: Fighter, target: Fighter, weapon: Weapon, damage: int, dice: Dice
) -> None:
    bruising = weapon.bruising and not weapon.dice
    if bruising and target.nature == "vehicle":
        battle.tell("armor", target, "not even a dent", "", me, weapon.name)
        return
    stopped = min(damage, target.armor - target.armor_used)
    target.armor_used += stopped
    if stopped == damage:
        battle.tell("armor", target, f"armor stops {damage}", "", me, weapon.name)
        return
    if weapon.bleeds and target.nature in ("person", "beast"):
        target.wounds = replace(target.wounds, bleeding=True)
    note = f" after armor stops {stopped}" if stopped else ""
    wound(battle, target, damage - stopped, bruising, dice, by=me, cause=weapon.name, note=note)


def wound(
    battle: Battle,
    target: Fighter,
    amount: int,
    bruising: bool,
    dice: Dice | None,
    *,
    by: Fighter | None = None,
    cause: str = "",
    note: str = "",
) -> None:
    """Give wounds that are already past any armor. Without dice there is no shock roll."""
    if not amount or (bruising and target.nature == "vehicle"):
        return
    before, was_down = target.wounds, target.down
    # Harm to the fallen must not keep a stalled fight going.
    if before.total < LIMIT:
        battle.last_wound = battle.turn
    target.wounds = before.plus(amount, bruising=bruising)
    target.taken += amount
    takes = f"{amount} {'bruising' if bruising else 'lethal'}{note}"
    kind, working = "wound", ""
    if target.wounds.total >= LIMIT:
        broken = target.nature in ("vehicle", "machine")
        takes += f", {'wrecked' if broken else target.wounds.state}"
        kind = "wound" if was_down else "down"
    elif dice and target.nature != "vehicle" and not was_down:
        shock = roll_shock(target.prowess, amount, dice)
        working = shock.working(target.prowess, amount)
        target.out = shock.out_minutes * TURNS_A_MINUTE
        target.stunned = max(target.stunned, shock.stunned_turns)
        if shock.out_minutes or shock.stunned_turns:
            kind = "down" if shock.out_minutes else "stun"
            takes += f", {shock}"
    if kind != "wound":
        target.fallen, target.dodging, target.running = True, False, False
    battle.tell(kind, target, takes, working, by, cause)
