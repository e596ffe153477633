"""The roll to hit: 2d6 and every modifier that applies, for nine or more."""

from collections.abc import Sequence

from solo.rules.sectorbob.battle import Battle, Fighter, gap
from solo.rules.sectorbob.hexes import Hex
from solo.rules.sectorbob.sheet import Weapon
from solo.rules.sectorbob.tasks import Term, ways_to_roll
from solo.words import counted

TO_HIT = 9
_SIZE = {"small": "small target", "large": "large target", "huge": "large target"}


def range_band(hexes: int, weapon_range: int) -> str:
    """The band's name, or nothing when there is no shot. Each includes its upper end."""
    for halves, band in enumerate(("close range", "in range", "long range", "extreme range"), 1):
        if 2 * hexes <= halves * weapon_range:
            return band
    return ""


def can_strike(battle: Battle, me: Fighter, target: Fighter, weapon: Weapon, spot: Hex) -> bool:
    hexes = gap(me, target, spot)
    if weapon.range:
        return 0 < hexes <= 2 * weapon.range
    return hexes <= battle.melee_reach(me, target)


def why_not(battle: Battle, me: Fighter, target: Fighter, weapon: Weapon, spot: Hex) -> str:
    """The rule that forbids an attack which `can_strike` turned down."""
    hexes = gap(me, target, spot)
    away = f"{target.name} is {counted(hexes, 'hex', 'hexes')} away"
    if not weapon.range:
        reach = "the same or the next hex" if battle.melee_reach(me, target) else "the same hex"
        return f"Melee reaches only {reach}, and {away}."
    if not hexes:
        return "There is no ranged attack on a target in your own hex."
    return f"There is no shot past twice a weapon's range ({2 * weapon.range} hexes), and {away}."


def terms(
    battle: Battle,
    me: Fighter,
    target: Fighter,
    weapon: Weapon,
    spot: Hex,
    extra: Sequence[Term] = (),
    standing: bool = False,
) -> list[Term]:
    """All that is added to the dice. One of the player's that is already known counts once."""
    by_agile = weapon.range or me.nature == "vehicle"
    found = [("Agile", me.agile) if by_agile else ("Prowess", me.prowess)]
    if not (target.surprised or target.down):
        found.append(("their Agile", -target.agile))
    found += [
        ("profession", me.acc.get(weapon.name, 0)),
        ("accuracy", weapon.accuracy),
        ("Defense", -target.defense),
    ]
    situation = (
        target.running and "from behind",
        me.fallen and not standing and "from below",
        target.fallen and "target fallen",
        target.down and "target helpless",
        target.dodging and "target dodging",
        _SIZE.get(target.size),
        _murk(battle),
        weapon.range and range_band(gap(me, target, spot), weapon.range),
    )
    found += [(name, battle.modifiers[name]) for name in situation if isinstance(name, str)]
    earlier = target.attackers
    place = earlier.index(me.token) if me.token in earlier else len(earlier)
    if place > 1:
        found.append(("ganging up", (place - 1) * battle.modifiers["ganging up"]))
    if battle.turn == 1:
        found += me.edges
    return found + [term for term in extra if not term[0] or term[0] not in dict(found)]


def _murk(battle: Battle) -> str | None:
    """Light and weather share their rows of the table, so only the worse counts."""
    rows = (
        (battle.light == "none", "no light"),
        (battle.weather == "horrible", "horrible weather"),
        (battle.light == "low", "low light"),
        (battle.weather == "bad", "bad weather"),
    )
    return next((name for applies, name in rows if applies), None)


def ways_to_hit(found: Sequence[Term]) -> int:
    """Out of 36."""
    return ways_to_roll(TO_HIT - sum([value for _, value in found]))


def can_hurt(me: Fighter, target: Fighter) -> bool:
    """Whether two hits in one turn could get through the target's armor."""
    return any(2 * harm(weapon, target) > target.armor for weapon in me.usable())


def harm(weapon: Weapon, target: Fighter) -> int:
    """The most that one hit can do, before armor."""
    return 0 if weapon.bruising and target.nature == "vehicle" else weapon.most
