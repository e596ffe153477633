"""Makes tables from rows of cells, whether they came from Markdown, a spreadsheet or a list."""

import re
from typing import NamedTuple

from solo.content.tables.columns import RESULT, is_blank, numbered_columns, rival_columns, weights
from solo.content.tables.reading import Reading, brief
from solo.content.tables.spans import Spans, crossed, dice_in, read_spans, settle, two_faces
from solo.errors import FileFault
from solo.story.table import Row, Table, in_order, literal
from solo.words import key

MOST_COLUMNS = 100


class Line(NamedTuple):
    number: int
    cells: list[str]


class Grid(NamedTuple):
    title: str
    header: list[str]
    lines: list[Line]
    block: str = ""  # the id that Obsidian links to
    dice: str = ""


class Entry(NamedTuple):
    line: int
    spans: Spans
    cells: list[str]


def add_grid(reading: Reading, grid: Grid) -> None:
    lines = [line for line in grid.lines if any(line.cells)]
    if not lines:
        reading.note(0, f'"{grid.title or reading.title}" has no results, and was left out.')
        return
    width = max(len(grid.header), *(len(line.cells) for line in lines))
    if width > MOST_COLUMNS or width * len(lines) > 300_000:
        cause = f"a table can have {MOST_COLUMNS} columns and 300,000 cells at most. Split it."
        raise FileFault(reading.path, lines[0].number, cause)
    rows = [cells + [""] * (width - len(cells)) for cells in (grid.header, *(c for _, c in lines))]
    used = [column for column in zip(*rows, strict=True) if any(column[1:])]
    header, *body = (list(cells) for cells in zip(*used, strict=True))
    lines = [Line(line.number, cells) for line, cells in zip(lines, body, strict=True)]
    grid = grid._replace(header=header, lines=lines)
    columns = [list(column[1:]) for column in used]
    numbered = numbered_columns(header, columns)
    if rivals := rival_columns(header, columns):
        _add_rivals(reading, grid, rivals)
    elif not numbered:
        _add_unnumbered(reading, grid, columns)
    elif numbered == [0] and len(header) > 2 and all(map(read_spans, header[1:])):
        _add_square(reading, grid)
    elif len(numbered) > 1 and numbered[1] > numbered[0] + 1:
        _add_side_by_side(reading, grid, numbered)
    else:
        _add_numbered(reading, grid, numbered[:2])


def _add_rivals(reading: Reading, grid: Grid, rivals: list[int]) -> None:
    for at in rivals:
        header, *body = (
            [cells[at], *_without(cells, rivals)]
            for cells in (grid.header, *(line.cells for line in grid.lines))
        )
        lines = [
            Line(line.number, cells)
            for line, cells in zip(grid.lines, body, strict=True)
            if not is_blank(cells[0])
        ]
        title = f"{grid.title} {header[0]}".strip()
        _add_numbered(reading, Grid(title, header, lines, dice=grid.dice), [0])


def _add_unnumbered(reading: Reading, grid: Grid, columns: list[list[str]]) -> None:
    given = {at: found for at, found in enumerate(map(weights, grid.header, columns)) if found}
    weighted = list(given)[:1]
    odds = given[weighted[0]] if weighted else [1] * len(grid.lines)
    if weighted and len(grid.header) > 2:
        words = "was read as how often each row comes up. If it is not that, rename it."
        reading.note(grid.lines[0].number, f"the column {brief(grid.header[weighted[0]])} {words}")
    entries = []
    for (number, cells), weight in zip(grid.lines, odds, strict=True):
        if weight:
            entries.append(Entry(number, (), _without(cells, weighted)))
        else:
            reading.note(number, f"{brief(' '.join(cells))} was left out: weights are 1 to 9999.")
    dice, spans = in_order(list(filter(None, odds)))
    entries = [entry._replace(spans=(span,)) for entry, span in zip(entries, spans, strict=True)]
    _add(reading, grid._replace(header=_without(grid.header, weighted)), dice, entries)


def _add_square(reading: Reading, grid: Grid) -> None:
    """One die picks the row and another the column."""
    lines = [
        Line(number, [f"{cells[0]};{top}", cell])
        for number, cells in grid.lines
        for top, cell in zip(grid.header[1:], cells[1:], strict=True)
        if cell
    ]
    _add_numbered(reading, grid._replace(header=["", ""], lines=lines), [0])


def _add_side_by_side(reading: Reading, grid: Grid, starts: list[int]) -> None:
    """Either one long table folded to fit the page, or several that share it."""
    parts = [
        grid._replace(
            header=grid.header[start:end],
            lines=[Line(n, cells[start:end]) for n, cells in grid.lines if any(cells[start:end])],
        )
        for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]
    firsts = {read_spans(part.lines[0].cells[0]) for part in parts}
    if len(firsts) == len(parts) and len({len(part.header) for part in parts}) == 1:
        parts = [parts[0]._replace(lines=[line for part in parts for line in part.lines])]
    for part in parts:
        title = part.title if len(parts) == 1 else " ".join(part.header[1:])
        _add_numbered(reading, part._replace(title=title), [0])


def _add_numbered(reading: Reading, grid: Grid, numbered: list[int]) -> None:
    named = grid.dice or dice_in(grid.header[numbered[0]]) or dice_in(grid.title)
    if len(numbered) > 1:
        _add_run(reading, grid, numbered)
        return
    at = numbered[0]
    rolls = two_faces(named, [line.cells[at] for line in grid.lines])
    lines = [
        Line(number, [*cells[:at], roll, *cells[at + 1 :]])
        for (number, cells), roll in zip(grid.lines, rolls, strict=True)
    ]
    for part in _stacked(grid._replace(lines=lines), at):
        _add_run(reading, part, numbered)


def _stacked(grid: Grid, at: int) -> list[Grid]:
    """Where the numbers start again, so does a table. A line just above it is its title."""
    spans = [read_spans(line.cells[at]) for line in grid.lines]
    lows = [found[0][0] if found else None for found in spans]
    first = next((low for low in lows if low is not None), None)
    parts, risen = [grid._replace(lines=[])], False
    for line, low, following in zip(grid.lines, lows, [*lows[1:], None], strict=True):
        if risen and low is not None and low == first and (following or low) > low:
            part, risen = grid._replace(lines=[], block=""), False
            above = parts[-1].lines[-1].cells
            if not read_spans(above[at]):
                parts[-1].lines.pop()
                title = " ".join(_without(above, [at])).strip() or above[at]
                dice = dice_in(" ".join(above))
                header = above if dice_in(above[at]) and any(_without(above, [at])) else grid.header
                part = part._replace(title=title.rstrip(":"), dice=dice, header=header)
            parts.append(part)
        risen = risen or (low is not None and first is not None and low > first)
        parts[-1].lines.append(line)
    return parts


def _add_run(reading: Reading, grid: Grid, numbered: list[int]) -> None:
    two_dice = len(numbered) == 2 and all(dice_in(grid.header[at]) for at in numbered)
    entries, lead, paired, whole = [], "", two_dice, True
    for number, cells in grid.lines:
        cell = "-".join(filter(None, (cells[at] for at in numbered)))
        spans = read_spans(cell)
        if two_dice:
            lead = cells[numbered[0]] or lead
            spans = crossed(read_spans(lead), read_spans(cells[numbered[1]]))
        if spans:
            paired = paired or ";" in cell
            entries.append(Entry(number, spans, _without(cells, numbered)))
        elif cells != grid.header:
            whole = whole and not any(map(str.isdecimal, cell))
            reading.note(number, f"{brief(' '.join(cells))} was left out: {_unnumbered(cell)}")
    if not entries:
        return
    named = grid.dice or dice_in(grid.header[numbered[0]]) or dice_in(grid.title)
    dice, column, doubt = settle(named, [entry.spans for entry in entries], paired, whole)
    if doubt:
        reading.note(entries[0].line, f"{doubt}.")
    entries = [entry._replace(spans=spans) for entry, spans in zip(entries, column, strict=True)]
    _add(reading, grid._replace(header=_without(grid.header, numbered)), dice, entries)


def _unnumbered(cell: str) -> str:
    if re.fullmatch(r"\d+[-/ ][A-Za-z]{3}|[A-Za-z]{3}[-/ ]\d+|\d+[-/.]\d+[-/.]\d+.*", cell):
        return "a spreadsheet has made its range a date. Format the column as text, and retype it."
    return "give it a number or a range, such as 4 or 4-6."


def _add(reading: Reading, grid: Grid, dice: str, entries: list[Entry]) -> None:
    """Nothing says whether columns belong together, so they roll both across and one by one."""
    names = [name if key(name) not in RESULT else "" for name in grid.header]
    own = names[0] if len(names) == 1 and dice_in(names[0]) != key(names[0]) else ""
    title = grid.title or own or reading.title
    place = grid.block or title
    rows = []
    for line, spans, cells in entries:
        if text := _across(names, cells):
            rows.append(Row(text, spans, line))
        else:
            reading.note(line, "a number with no result was left out.")
    start = grid.lines[0].number
    reading.add(Table(place, title, dice, tuple(rows), (title, own), line=start))
    for at, name in enumerate(names if len(names) > 1 else ()):
        if name:
            rows = [Row(cells[at], spans, line) for line, spans, cells in entries if cells[at]]
            reading.add(Table(f"{place}\n{name}", name, dice, tuple(rows), line=start))


def _across(names: list[str], cells: list[str]) -> str:
    labelled = [
        f"{literal(name)}: {cell}" if name and at else cell
        for at, (name, cell) in enumerate(zip(names, cells, strict=True))
        if cell
    ]
    return " · ".join(labelled)


def _without(cells: list[str], columns: list[int]) -> list[str]:
    return [cell for at, cell in enumerate(cells) if at not in columns]
