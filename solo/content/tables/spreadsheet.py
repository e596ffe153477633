"""CSV and TSV, with whatever a spreadsheet or a hurried person put around the rows."""

import csv
import re
from collections import Counter

from solo.content.tables.columns import is_header
from solo.content.tables.grid import Grid, Line, add_grid
from solo.content.tables.lists import add_list
from solo.content.tables.markup import inline_dice
from solo.content.tables.reading import Reading, brief
from solo.content.tables.spans import dice_in, read_spans
from solo.errors import FileFault


def read_spreadsheet(reading: Reading, text: str) -> None:
    written = [(n, line) for n, line in reading.lines(text) if not line.lower().startswith("sep=")]
    mark = max("\t|;,", key=lambda mark: _fit(written, mark))
    lines = [line for line in _split(reading, written, mark) if any(line.cells)]
    if _is_one_column(lines, text, mark):
        _read_one_column(reading, lines, mark)
        return
    grid = Grid("", [], [])
    while sum(map(bool, lines[0].cells)) == 1 and not _has_numbers(lines[0]):
        if len(lines) > 1 and lines[0].cells[0] == "" and len(lines[0].cells) == 2:
            break  # a header with nothing over the numbers
        grid = _titled(reading, grid, lines.pop(0))
    # More lines above the header, such as "Author,Ann Lee".
    while (
        len(lines) > 1
        and not is_header(lines[0].cells)
        and reading.fact(":".join(lines[0].cells[:2]))
    ):
        lines.pop(0)
    first = lines[0]
    if not _has_numbers(first) or _tops_a_square(first):
        grid = grid._replace(header=lines.pop(0).cells)
        if not is_header(first.cells) and not any(map(_has_numbers, lines)):
            reading.note(first.number, f"{brief(', '.join(first.cells))} names the columns.")
    width = len(grid.header) or Counter(len(line.cells) for line in lines).most_common(1)[0][0]
    lines = [_rejoined(line, width, mark) for line in lines]
    add_grid(reading, grid._replace(lines=lines, dice=reading.facts.get("dice", "")))


def _is_one_column(lines: list[Line], text: str, mark: str) -> bool:
    filled = [sum(map(bool, line.cells)) for line in lines]
    if max(filled, default=1) == 1:
        return True
    if len({len(line.cells) for line in lines}) == 1:
        return False  # as a spreadsheet saves columns, even of unequal lengths
    prose = mark == "," and not re.search(r",\S", text) and not is_header(lines[0].cells)
    if prose and not any(map(_has_numbers, lines)):
        return True
    return sum(count > 1 for count in filled) * 2 <= len(lines) - filled[:2].count(1)


def _fit(lines: list[tuple[int, str]], mark: str) -> tuple[int, int]:
    """How well a mark parts the cells: by the numbers that it sets apart, then by its lines."""
    parted = [line.split(mark, 1)[0] for _, line in lines[:200] if mark in line]
    return sum(bool(read_spans(first.strip('" '))) for first in parted), len(parted)


def _split(reading: Reading, lines: list[tuple[int, str]], mark: str) -> list[Line]:
    rows = csv.reader((f"{line}\n" for _, line in lines), delimiter=mark, skipinitialspace=True)
    found, done = [], 0
    try:
        for cells in rows:
            if (
                rows.line_num - done > 1
                and sum(text.count('"') for _, text in lines[done : rows.line_num]) % 2
            ):
                raise csv.Error
            found.append(Line(lines[done][0], [inline_dice(" ".join(c.split())) for c in cells]))
            done = rows.line_num
    except csv.Error:
        cause = 'a cell that starts here never ends. Close its quotes (").'
        raise FileFault(reading.path, lines[done][0], cause) from None
    return found


def _read_one_column(reading: Reading, lines: list[Line], mark: str) -> None:
    grid = Grid("", [], [])
    if lines and re.fullmatch(r"(name|item|word)s?", lines[0].cells[0], re.IGNORECASE):
        reading.note(lines[0].number, f"{brief(lines.pop(0).cells[0])} names the column.")
    while lines and (is_header(lines[0].cells[:1]) or lines[0].cells[0].startswith("# ")):
        first = lines.pop(0)
        grid = grid if is_header(first.cells[:1]) else _titled(reading, grid, first)
    add_list(reading, grid, [(n, f"{mark} ".join(filter(None, cells))) for n, cells in lines])


def _titled(reading: Reading, grid: Grid, line: Line) -> Grid:
    words = "".join(line.cells).lstrip("# ")
    if reading.fact(words):
        return grid._replace(title=reading.facts.get("title", grid.title))
    if grid.title:
        reading.note(line.number, f"{brief(words)} stands above the table, and was left out.")
    return grid._replace(title=grid.title or words)


def _has_numbers(line: Line) -> bool:
    return any(map(read_spans, line.cells[:100]))


def _tops_a_square(line: Line) -> bool:
    corner, *tops = line.cells
    return len(tops) > 1 and (not corner or bool(dice_in(corner))) and all(map(read_spans, tops))


def _rejoined(line: Line, width: int, mark: str) -> Line:
    """A last cell with commas in it, typed without quotes, is still one cell."""
    last = f"{mark} ".join(filter(None, line.cells[width - 1 :]))
    return Line(line.number, [*line.cells[: width - 1], last])
