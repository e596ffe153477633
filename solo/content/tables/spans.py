"""The numbers down the side of a table, and the die that they call for."""

import re
from itertools import pairwise, product

from solo.errors import Refusal
from solo.rules.notation.parse import parse
from solo.rules.notation.throw import reach
from solo.story.table import Span, plain_die

Spans = tuple[Span, ...]
OPEN = 10**9  # the far end of "12 or more"
_DASHES = str.maketrans(dict.fromkeys("–—−‒‑‐", "-"))
_NUMBER = r"([+-]?[0-9]{1,6})(?:\.0*|[):])?"
_RANGE = re.compile(rf"{_NUMBER}(?: ?(?:--?|to|thru|through|~|\.\.\.?) ?{_NUMBER}%?)?")
_UP = re.compile(
    rf"(?:>=|≥) ?{_NUMBER}|{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up|greater))"
)
_DOWN = re.compile(
    rf"(?:<=|≤|up to) ?{_NUMBER}|{_NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|fewer|under))"
)
_BEYOND = re.compile(rf"([<>]) ?{_NUMBER}")
_DIE = r"[0-9]{0,3}d(?:[0-9]{1,6}|%|f)(?:k[hl]?[0-9])?"
_DICE = re.compile(rf"(?<!\w){_DIE}(?: ?[-+;,] ?(?:{_DIE}|[0-9]{{1,4}}))*(?!\w)", re.IGNORECASE)
_BELLS = {(2, 8): "2d4", (2, 12): "2d6", (2, 16): "2d8", (2, 20): "2d10", (3, 18): "3d6"}


def dice_in(words: str) -> str:
    """The dice that a heading names, such as "Roll (2d6)" or "dice: 1d6;1d6"."""
    found = _DICE.search(words[:200])
    return found[0].lower().replace(" ", "").replace(",", ";") if found else ""


def read_spans(cell: str) -> Spans:
    """What "4", "2–3", "97-00", "1, 3", "12+" or "2;1-3" covers; nothing if it is not numbers."""
    if len(cell) > 40 or (cell[:1].isalpha() and cell[:2].lower() != "up"):
        return ()
    # ="1-3" is how a spreadsheet is kept from making a range into a date.
    cell = " ".join(cell.translate(_DASHES).lower().strip("'*_ =\"").split())
    if ";" in cell:
        first, _, second = cell.partition(";")
        return crossed(read_spans(first), read_spans(second))
    spans = [_span(part.strip()) for part in re.split(",| or (?=[0-9])", cell)]
    return tuple(span for span in spans if span) if all(spans) else ()


def crossed(first: Spans, second: Spans) -> Spans:
    """Two dice read one after the other, as hundreds and units."""
    if not all(0 < low <= high < 100 for low, high in first + second):
        return ()
    leads = [lead for low, high in first for lead in range(low, high + 1)]
    return tuple(
        (lead * 100 + low, lead * 100 + high) for lead, (low, high) in product(leads, second)
    )


def _span(text: str) -> Span | None:
    if found := _RANGE.fullmatch(text):
        low, high = int(found[1]), int(found[2] or found[1])
        if high == 0 < low:  # the top face of a d10 or d100 is printed as zeros
            high = 10 ** len(found[2])
        return (low, high) if low <= high else None
    if found := _UP.fullmatch(text):
        return int(found[1] or found[2]), OPEN
    if found := _DOWN.fullmatch(text):
        return -OPEN, int(found[1] or found[2])
    if found := _BEYOND.fullmatch(text):
        return (int(found[2]) + 1, OPEN) if found[1] == ">" else (-OPEN, int(found[2]) - 1)
    return None


def two_faces(named: str, cells: list[str]) -> list[str]:
    """Respells a column of "1-2", "1,2" or "1.2" as "1;2", where those are two dice."""
    found = [re.fullmatch(r"([1-9]) ?[-–,./ ] ?([1-9])", cell) for cell in cells]
    pairs = [(pair[1], pair[2]) for pair in found if pair]
    backwards = sum(first > second for first, second in pairs)
    if len(pairs) == len(cells) and ("d66" in named or ";" in named or backwards > 2):
        return [";".join(pair) for pair in pairs]
    return cells


def settle(
    named: str, column: list[Spans], paired: bool, whole: bool
) -> tuple[str, list[Spans], str]:
    """The die for a column of numbers, the column as it is meant, and any doubt about that.

    Unless the column is `whole`, its gaps are where rows were left out.
    """
    if paired:
        return _paired(column)
    if len(column) > 1 and column[-1] == ((0, 0),) and column[-2][0][0] > 0:
        top = 10 if column[-2][-1][1] < 10 else 100
        column = [*column[:-1], ((top, top),)]
    ends = [end for spans in column for span in spans for end in span if abs(end) != OPEN]
    low, high = min(ends), max(ends)
    if all(re.fullmatch("[1-6]{2}", str(end)) for end in ends) and low == 11 and high > 20:
        named = named if named in ("d100", "1d100", "d%") else "d66"
    dice = named if rollable(named) and low != 0 else ""
    if whole and _upper_bounds(dice, column):
        least = int(max(reach(parse(dice))[0], -OPEN)) if dice else 1
        tops = [least - 1, *(spans[0][1] for spans in column)]
        column = [((before + 1, top),) for before, top in pairwise(tops)]
        return dice or plain_die(high), column, "each number was read as the top of its range"
    if rollable(named) and (low != 0 or reach(parse(named))[0] <= 0):
        return named, column, ""
    if (low, high) in _BELLS:
        return _BELLS[low, high], column, f"no die is named, so it rolls {_BELLS[low, high]}"
    if column[0][0][0] == -OPEN and high > 1:
        return plain_die(high), column, f"no die is named, so it rolls 1d{high}"
    dice = plain_die(high) if low > 0 else f"{plain_die(high - low + 1)}{low - 1}"
    lows = [spans[0][0] for spans in column]
    odd = lows != sorted(lows) or low > 2
    return dice, column, f"no die is named, so its numbers were read as rolls of {dice}" * odd


def rollable(dice: str) -> bool:
    try:
        parse(dice)
    except Refusal:
        return False
    return True


def _paired(column: list[Spans]) -> tuple[str, list[Spans], str]:
    tops = [high for spans in column for _, high in spans]
    first, second = max(max(tops) // 100, 1), max(top % 100 for top in tops)
    if (first, second) != (6, 6):
        return f"{plain_die(first)}*100+{plain_die(second)}", column, ""
    tens = [tuple((a - a // 100 * 90, b - b // 100 * 90) for a, b in spans) for spans in column]
    return "d66", tens, ""


def _upper_bounds(dice: str, column: list[Spans]) -> bool:
    if "d66" in dice or any(len(spans) > 1 or spans[0][0] != spans[0][1] for spans in column):
        return False
    tops = [spans[0][0] for spans in column]
    if any(before >= after for before, after in pairwise(tops)) or tops[0] < 1:
        return False
    if not dice and (tops[-1] not in (4, 6, 8, 10, 12, 20, 100, 1000) or _is_bell(tops)):
        return False
    if len(tops) > 2 and tops[-1] - tops[0] == len(tops) - 1:
        return False  # the end of a longer list
    least, most = reach(parse(dice)) if dice else (1, tops[-1])
    # A list with a number or two missing has gaps; it is not a list of bounds.
    return tops[-1] == most and (tops[0] > least or len(tops) < (most - least + 1) * 0.75)


def _is_bell(tops: list[int]) -> bool:
    return (tops[0], tops[-1]) in _BELLS and len(tops) == tops[-1] - tops[0] + 1
