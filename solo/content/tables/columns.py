"""Tells which columns of a grid hold rolls or weights, and which hold results."""

import re
from itertools import pairwise

from solo.content.tables.spans import dice_in, read_spans, two_faces
from solo.words import key

_ROLL = re.compile(r"(dic?e )?rolls?|dic?e|%")
_BOTTOM = re.compile(r"((roll|range)[ _])?(from|min(imum)?|low|start)([ _]roll)?")
_TOP = re.compile(r"((roll|range)[ _])?(to|max(imum)?|high|end)([ _]roll)?")
# These head a roll, but also a bow's range or a number of wolves.
_PERHAPS_ROLL = re.compile(rf"range|#|no\.?|number|{_BOTTOM.pattern}")
_WEIGHT = ("weight", "weights", "frequency")
_CHANCE = ("chance", "probability", "percent", "%")
RESULT = ("", "result", "results", "entry", "text", "outcome", "value")

Columns = list[list[str]]


def _names_dice(cell: str) -> bool:
    return bool(
        _ROLL.fullmatch(key(cell)) or (len(cell) < 30 and dice_in(cell) and "{" not in cell)
    )


def names_a_roll(cell: str) -> bool:
    return _names_dice(cell) or bool(_PERHAPS_ROLL.fullmatch(key(cell)))


def is_header(cells: list[str]) -> bool:
    """Whether these could only be the names of columns."""
    return any(
        name in RESULT + _WEIGHT
        or _ROLL.fullmatch(name)
        or _PERHAPS_ROLL.fullmatch(name)
        or dice_in(name) == name
        for name in map(key, filter(None, cells))
    )


def weights(name: str, cells: list[str]) -> list[int] | None:
    """How often each row comes up, if this column says. An unreadable weight is 0."""
    if key(name) in _WEIGHT:
        found = [re.fullmatch(r"([0-9]{1,4})(\.0*)?", cell or "1") for cell in cells]
        return [int(weight[1]) if weight else 0 for weight in found]
    if key(name) in _CHANCE and all(re.fullmatch(r"\d{1,3}(\.\d{1,3})? ?%?", c) for c in cells):
        shares = [float(cell.rstrip("% ")) for cell in cells]
        for whole, scale in ((100, 1), (100, 10), (1, 100), (1, 1000)):
            counts = [round(share * scale, 6) for share in shares]
            if abs(sum(shares) / whole - 1) < 0.03 and all(n.is_integer() for n in counts):
                return [int(count) for count in counts]
    return None


def numbered_columns(header: list[str], columns: Columns) -> list[int]:
    if len(header) == 1:
        return []
    found: list[int] = []
    for at, (name, column) in enumerate(zip(header, columns, strict=True)):
        named = names_a_roll(name) or (at - 1 in found and _TOP.fullmatch(key(name)))
        leads = at == 0 or (not name and at < len(header) - 1 and not any(header))
        if (named or leads) and weights(name, column) is None:
            cells = two_faces(dice_in(name), list(filter(None, column)))
            numbers = sum(bool(read_spans(cell)) for cell in cells)
            if numbers * 2 >= len(cells) or (numbers and named):
                found.append(at)
    if any(_names_dice(header[at]) for at in found[:1]):
        found = [at for at in found if not _PERHAPS_ROLL.fullmatch(key(header[at]))]
    # Beside a column that is headed with a die, a first one that is not only counts the rows.
    if len(found) > 1 and not _names_dice(header[0]) and _names_dice(header[found[1]]):
        return found[1:]
    return found if len(found) < len(header) else found[:1]


def rival_columns(header: list[str], columns: Columns) -> list[int]:
    """Neighbouring columns that each share one die among the same results, as by terrain."""
    tops = {at: top for at, column in enumerate(columns) if header[at] and (top := _top(column))}
    together = all(after == before + 1 for before, after in pairwise(tops))
    fits = 1 < len(tops) < len(header) and together and len(set(tops.values())) == 1
    return list(tops) if fits else []


def is_blank(cell: str) -> bool:
    return not cell.strip("-–— ")


def _top(column: list[str]) -> int:
    """The last number of a column of ranges that run on from 1, or else 0."""
    top, cells = 0, [cell for cell in column if not is_blank(cell)]
    for spans in map(read_spans, cells):
        if not spans or spans[0][0] != top + 1:
            return 0
        top = spans[-1][1]
    return top if top > len(cells) else 0
