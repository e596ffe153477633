"""Plain text, with one result a line."""

import re
from itertools import pairwise

from solo.content.tables.columns import is_header
from solo.content.tables.grid import Grid, Line, add_grid
from solo.content.tables.markup import inline_dice
from solo.content.tables.pasted import unpasted
from solo.content.tables.reading import Reading
from solo.content.tables.spans import OPEN, dice_in, read_spans

_NUMBERED = re.compile(
    r"([0-9]{1,6}(?:(?: ?[-–—] ?| to | or )[0-9]{1,6}|\+|(?:, ?[0-9]{1,3}){1,9}(?= [A-Z])"
    r"| or (?:less|lower|fewer|more|higher)(?! [a-z]))?)"
    r"(\s{0,9}[.):|,;\t](?![0-9])|\t| [-–—] |\s)\s*(\S.*)"
)
_BULLET = re.compile(r"^[-*+•]\s+")
_WEIGHT = re.compile(r"(.*\S) \^([0-9]{1,4})")


def read_list(reading: Reading, text: str) -> None:
    lines: list[tuple[int, str]] = []
    for number, written in reading.lines(text):
        line = written.strip()
        if re.match(r"#+(\s|$)", line) or (number == 1 and re.match(r"#[^\W\d]", line)):
            comment = line.lstrip("# ")
            if not reading.fact(comment) and not lines and comment:
                reading.facts.setdefault("title", comment)
        elif line:
            lines.append((number, inline_dice(_BULLET.sub("", line))))
    add_list(reading, Grid(reading.facts.get("title", ""), [], []), lines)


def add_list(reading: Reading, grid: Grid, lines: list[tuple[int, str]]) -> None:
    grid = grid._replace(dice=grid.dice or reading.facts.get("dice", ""))
    titled = re.fullmatch(r"[dD]([0-9]{1,4}) \D+", lines[0][1]) if lines else None
    if titled and int(titled[1]) == len(lines) - 1:  # "d6 Rumours", and then six of them
        grid, lines = _headed(reading, grid, lines[0][1]), lines[1:]
    lines = unpasted(lines)
    found = [_NUMBERED.fullmatch(line) for _, line in lines]
    if _is_numbered(found, has_dice=bool(grid.dice)):
        start = next(at for at, match in enumerate(found) if match)
        for _, line in lines[:start]:
            grid = _headed(reading, grid, line)
        rows = [
            Line(number, [match[1], match[3]] if match else ["", line])
            for (number, line), match in list(zip(lines, found, strict=True))[start:]
        ]
        add_grid(reading, grid._replace(header=["roll", ""], lines=rows))
        return
    if (
        found[1:]
        and all(line[:1].isdecimal() for _, line in lines)
        and re.match(r"0*1\D", lines[0][1])
    ):
        cause = "the numbers don't run on, so they were kept as part of the results."
        reading.note(lines[0][0], f"{cause} If they are rolls, put a colon after each.")
    rows = []
    for number, line in lines:
        weighted = _WEIGHT.fullmatch(line)
        rows.append(Line(number, list(weighted.groups()) if weighted else [line, "1"]))
    add_grid(reading, grid._replace(header=["", "weight"], lines=rows))


def _headed(reading: Reading, grid: Grid, line: str) -> Grid:
    """Takes in a line from above the numbers: a title, a credit, or the names of the columns."""
    if reading.fact(line):
        return grid._replace(dice=reading.facts.get("dice", grid.dice))
    grid = grid._replace(dice=grid.dice or dice_in(line))
    if all(is_header([word]) for word in re.split(r"[\s,;|]+", line)):
        return grid
    if grid.title:
        reading.note(0, f'"{line[:60]}" stands above the numbers, and was not taken as a result.')
    return grid._replace(title=grid.title or line.rstrip(":"))


def _is_numbered(found: list[re.Match[str] | None], has_dice: bool) -> bool:
    numbered = [match for match in found if match and read_spans(match[1])]
    if len(numbered) * 2 <= len(found):
        return False
    if (has_dice and all(found)) or all(match[2] != " " for match in numbered):
        return True
    # "10 arrows" and "2-5 wolves" are results, unless the numbers run on from one to the next.
    spans = [(span[0][0], span[-1][1]) for span in (read_spans(match[1]) for match in numbered)]
    # Nobody counts "3 Fog", so before capitals a small gap or overlap is still a run.
    steps = (0, 1, 2) if all(match[3][0].isupper() for match in numbered) else (1,)
    runs = sum(
        after[0] - before[1] in steps or (before[1] % 10, after[0] - before[1]) == (6, 5)
        for before, after in pairwise(spans)
    )
    # They must also start where some dice do: 2d6 at 2, 3d6 at 3, d66 at 11.
    first, last = spans[0][0], spans[-1][1]
    starts = first in (-OPEN, 0, 1, 11) or (
        first in (2, 3) and last % first == 0 and last >= first * 4
    )
    # A short list with a plain last line is a list of things, not a numbered one that wraps.
    whole = found[-1] is not None or len(spans) > 3
    return starts and whole and runs > 0 and runs >= (len(spans) - 1) * 0.75
