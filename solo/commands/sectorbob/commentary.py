"""The blow-by-blow: a sentence for each fighter's turn, on screen and in the journal's fold."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solo.commands.screen import Line, Span, Style, say
from solo.rules.sectorbob.battle import HARMS, Battle, Beat
from solo.words import capital

_ROLL = re.compile(r"(\d) \+ (\d).*? = (-?\d+)")
_ATTACKS = ("hit", "miss")


class Deed(NamedTuple):
    """A beat, with the harm that it did."""

    beat: Beat
    harms: list[Beat]


def on_screen(battle: Battle, beats: Sequence[Beat]) -> list[Line]:
    lines = []
    for deeds in _turns(beats):
        rolls = (_ROLL.match(deed.beat.working) for deed in deeds)
        right = "  ".join(_sum(*map(int, roll.groups())) for roll in rolls if roll)
        lines.append(say(*_sentence(battle, deeds, False), right=right, indent=2, hang=2))
    return lines


def in_full(battle: Battle) -> list[dict[str, object]]:
    """Every sentence with its sums. The first of each turn has the turn's number."""
    told: list[dict[str, object]] = []
    turn = 0
    for deeds in _turns(battle.beats):
        text = "".join(words for _, words in _sentence(battle, deeds, True))
        now = deeds[0].beat.turn
        told.append({"turn": now if now != turn else 0, "text": text})
        turn = now
    return told


def _sum(one: int, other: int, total: int) -> str:
    """The two dice, and all the modifiers as one."""
    return f"{one}+{other}{total - one - other:+}={total}".replace("+0", "").replace("-", "−")


def _turns(beats: Sequence[Beat]) -> Iterator[list[Deed]]:
    deeds: list[Deed] = []
    for beat in beats:
        if deeds and beat.kind in HARMS and beat.whom:
            deeds[-1].harms.append(beat)
            continue
        if deeds and (beat.turn, beat.who) != (deeds[0].beat.turn, deeds[0].beat.who):
            yield deeds
            deeds = []
        deeds.append(Deed(beat, []))
    if deeds:
        yield deeds


def _sentence(battle: Battle, deeds: list[Deed], sums: bool) -> list[Span]:
    who = battle[deeds[0].beat.who]
    spans: list[Span] = [("bold" if who.hero else "", capital(who.name))]
    last = None
    for beat, harms in deeds:
        again = last and last.kind in _ATTACKS and beat.kind in _ATTACKS and last.whom == beat.whom
        if again and last and last.kind == beat.kind == "miss" and not sums:
            spans.append(("", " twice"))
            continue
        text = beat.text
        if again and last:
            text = ("hits" if beat.kind == "hit" else "misses") + " again" * (
                last.kind == beat.kind
            )
        link = " " if not last else ": " if beat.kind == "blast" else " and "
        if beat.kind in HARMS:
            spans += [("", f"{link}takes "), _harm(battle, beat, sums)]
        else:
            spans.append(("", (", then " if again else link) + text))
        notes: list[list[Span]] = []
        if sums and beat.working and beat.kind not in HARMS:
            notes.append([("", f"{beat.weapon}: {beat.working}".removeprefix(": "))])
        for harm in harms:
            name = f"{battle[harm.who].name}: " if beat.kind == "blast" else ""
            notes.append([("", name), _harm(battle, harm, sums)])
        if notes:
            between: Span = ("", "; ")
            spans += [("", " ("), *[s for note in notes for s in (between, *note)][1:], ("", ")")]
        last = beat
    return [*spans, ("", ".")]


def _harm(battle: Battle, beat: Beat, sums: bool) -> Span:
    style: Style = "dim" if beat.kind == "armor" else "good" if battle[beat.who].foe else "bad"
    return style, beat.text + (f"; {beat.working}" if sums and beat.working else "")
