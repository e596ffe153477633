"""The hex map, and how everyone on it is doing."""

from solo.commands.screen import Line, Span, Style, fixed, rule, warning
from solo.rules.sectorbob.battle import STALEMATE, Battle, Fighter, gap
from solo.rules.sectorbob.hexes import DEPTH, Hex, distance
from solo.rules.sectorbob.wounds import LIMIT
from solo.words import counted

NAME_WIDTH = 14
# The widest map that leaves room beside it for the roster, in 80 columns.
NARROW = 10


def view(battle: Battle) -> list[Line]:
    rows = [_row(battle, y) for y in range(-DEPTH, DEPTH + 1)]
    roster = [_standing(battle, one) for one in battle.fighters]
    if battle.width <= NARROW and len(roster) <= len(rows):
        for row, beside in zip(rows[(len(rows) - len(roster)) // 2 :], roster, strict=False):
            row += [("", " "), *beside]
    else:
        rows += roster
    heading = rule(f"Turn {battle.turn}", f"{battle.actor.name} to act")
    words = (_in_words(battle, one) for one in battle.fighters)
    drawn = (fixed(*_trimmed(row), indent=2)._replace(spoken=next(words, "")) for row in rows)
    lines = [heading, *drawn]
    if battle.flagging:
        last = battle.last_wound + STALEMATE
        lines.append(warning(f"Unless someone is wounded, the fight breaks off after turn {last}."))
    return lines


def pips(wounds: int) -> str:
    return "●" * min(wounds, LIMIT) + "○" * (LIMIT - wounds)


def state_of(one: Fighter) -> str:
    if one.left:
        return one.left
    if one.down:
        broken = one.nature in ("vehicle", "machine")
        return "wrecked" if broken else "dying" if one.wounds.dying else "out cold"
    states = {
        f"stunned {one.stunned}": one.stunned,
        "fallen": one.fallen,
        "running": one.running,
        "dodging": one.dodging,
        "surprised": one.surprised,
        "bleeding": one.wounds.bleeding,
    }
    return next((name for name, holds in states.items() if holds), "")


def _row(battle: Battle, y: int) -> list[Span]:
    """Each hex is four columns wide, and every other row is set in by two."""
    spans: list[Span] = []
    for x in range(-battle.width, battle.width + 1):
        spans += [("", "  ")] if (x + y) % 2 else _hex(battle, (x, y))
    return spans


def _hex(battle: Battle, spot: Hex) -> list[Span]:
    here = [
        one
        for one in battle.fighters
        if one.left != "fled" and distance(one.at, spot) <= one.radius
    ]
    here.sort(key=lambda one: not one.fighting)
    # Without colour, a small letter is all that shows a foe to be out of the fight.
    marks = [
        (_style(one), one.token if one.fighting else one.token.lower())
        for one in here
        for _ in range(one.bulk)
    ][:2]
    return [*marks, ("", " " * (2 - len(marks)))] if marks else [("dim", "· ")]


def _style(one: Fighter) -> Style:
    return "dim" if not one.fighting else "bad" if one.foe else "accent" if one.hero else "good"


def _standing(battle: Battle, one: Fighter) -> list[Span]:
    name = one.name.removeprefix("the ")
    name = name if len(name) <= NAME_WIDTH else one.sort or name
    name = name if len(name) <= NAME_WIDTH else name[: NAME_WIDTH - 1] + "…"
    state = state_of(one)
    if one is battle.actor and state == "dodging":
        state = ""  # It ends as they act.
    away = "" if one is battle.actor else counted(gap(battle.actor, one), "hex", "hexes")
    faded: Style = "" if one.fighting else "dim"
    return [
        (_style(one), f"{one.token} "),
        (faded, f"{name:<{NAME_WIDTH}} {pips(one.wounds.total)} "),
        (faded or "mixed", state) if state else ("dim", away.replace("0 hexes", "same hex")),
    ]


def _in_words(battle: Battle, one: Fighter) -> str:
    """What the map and the roster show of someone, for a screen reader."""
    me = battle.actor
    east, south = one.at[0] - me.at[0], one.at[1] - me.at[1]
    way = ("north" * (south < 0) + "south" * (south > 0), "west" * (east < 0) + "east" * (east > 0))
    hexes = gap(me, one)
    away = (
        f"{counted(hexes, 'hex', 'hexes')} {'-'.join(filter(None, way))}" if hexes else "same hex"
    )
    parts = [
        counted(one.wounds.total, "wound") if one.wounds.total else "unhurt",
        "" if one is me and state_of(one) == "dodging" else state_of(one),
        "" if one is me or one.left == "fled" else away,
    ]
    return f"{one.token}, {one.name}: {', '.join(filter(None, parts))}."


def _trimmed(row: list[Span]) -> list[Span]:
    while not row[-1][1].strip():
        row = row[:-1]
    return [*row[:-1], (row[-1][0], row[-1][1].rstrip())]
