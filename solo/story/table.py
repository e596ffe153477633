"""A random table, and the references that its rows can hold."""

import re
from typing import NamedTuple

from solo.errors import Refusal
from solo.rules.notation.parse import parse
from solo.rules.notation.throw import reach

Span = tuple[int, int]
OWN = ("cast", "place", "thread")  # drawn from the campaign
AGAIN = "again"
BRACES = re.compile(r"\{\{|\}\}|\{([^{}]{1,400})\}")


class Row(NamedTuple):
    text: str
    spans: tuple[Span, ...]  # the totals that bring it up
    line: int = 0

    def covers(self, total: int) -> bool:
        return any(low <= total <= high for low, high in self.spans)


class Table(NamedTuple):
    id: str
    name: str
    dice: str
    rows: tuple[Row, ...]
    aliases: tuple[str, ...] = ()  # what links in its source call it
    author: str = ""
    licence: str = ""
    source: str = ""
    repeats: bool = True
    path: str = ""
    line: int = 0

    def reachable(self) -> list[Row]:
        least, most = reach(parse(self.dice))
        return [row for row in self.rows if any(a <= most and b >= least for a, b in row.spans)]


class Reference(NamedTuple):
    """`{name}`, `{name x2}` for two different results, or `{name|words if there is none}`."""

    name: str
    times: int
    otherwise: str | None

    @property
    def is_dice(self) -> bool:
        if not re.match(r"[-(0-9\s*+]*d([0-9%]|f\b)", self.name, re.IGNORECASE):
            return False
        try:
            parse(self.name)
        except Refusal:
            # "d6-weather" is a table's id, while "1d1!" is dice with a fault to report.
            return not re.search(r"[^\W\d]{3}", self.name)
        return True


def reference(inside: str) -> Reference:
    name, bar, otherwise = inside.partition("|")
    name, spare = name.strip(), otherwise.strip() if bar else None
    several = re.fullmatch(r"(.*\S) [x×]([1-9][0-9]?)", name)
    if several and not Reference(name, 1, None).is_dice:
        return Reference(several[1], int(several[2]), spare)
    return Reference(name, 1, spare)


def references(text: str) -> list[Reference]:
    return [reference(inside) for inside in BRACES.findall(text) if inside]


def literal(text: str) -> str:
    """Row text that comes out exactly as it is given."""
    return text.replace("{", "{{").replace("}", "}}")


def link(name: str, words: str) -> str:
    """Row text that rolls a table, or shows the words if the player does not have it."""
    return "{" + "|".join(re.sub(r"[{}|]", "", part)[:190] for part in (name, words)) + "}"


def in_order(weights: list[int]) -> tuple[str, list[Span]]:
    """The die and the spans for results that came with no numbers."""
    spans, top = [], 0
    for weight in weights:
        spans.append((top + 1, top + weight))
        top += weight
    return plain_die(top), spans


def plain_die(sides: int) -> str:
    # The leading zero keeps a list of 66 results from being read as tens and units.
    return f"1d0{sides}" if sides in (66, 666) else f"1d{sides}"
