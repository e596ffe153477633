"""Makes tables from rows of cells, whether they came from Markdown, a spreadsheet or a list."""

import re
from typing import NamedTuple

from solo.content.tables.reading import Reading, brief
from solo.content.tables.spans import Spans, crossed, dice_in, read_spans, settle
from solo.errors import FileFault
from solo.story.table import Row, Table, in_order, literal
from solo.words import key

MOST_COLUMNS = 100
_ROLL = re.compile(r"(dic?e )?rolls?|dic?e|range|#|no\.?|number|from|min|low")
_TOP = ("to", "max", "high")
_WEIGHT = ("weight", "weights", "frequency")
_RESULT = ("", "result", "results", "entry", "text", "outcome", "value")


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


def names_a_roll(cell: str) -> bool:
    return bool(
        _ROLL.fullmatch(key(cell)) or (len(cell) < 30 and dice_in(cell) and "{" not in cell)
    )


def is_header(cells: list[str]) -> bool:
    """Whether these could only be the names of columns."""
    named = [key(cell) for cell in cells if cell]
    return any(
        name in _RESULT + _WEIGHT or _ROLL.fullmatch(name) or dice_in(name) == name
        for name in named
    )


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
    numbered = _numbered_columns(grid)
    if not numbered:
        _add_unnumbered(reading, grid)
    elif numbered == [0] and len(header) > 2 and all(map(read_spans, header[1:])):
        _add_square(reading, grid)
    elif len(numbered) > 1 and numbered[1] > numbered[0] + 1:
        _add_side_by_side(reading, grid, numbered)
    else:
        _add_numbered(reading, grid, numbered[:2])


def _numbered_columns(grid: Grid) -> list[int]:
    if len(grid.header) == 1:
        return []
    found: list[int] = []
    for at, name in enumerate(grid.header):
        cells = [line.cells[at] for line in grid.lines if line.cells[at]]
        named = names_a_roll(name) or key(name) in _TOP
        leads = at == 0 or (not name and at < len(grid.header) - 1 and not any(grid.header))
        if key(name) not in _WEIGHT and (named or leads):
            numbers = sum(bool(read_spans(cell)) for cell in cells)
            if numbers * 2 >= len(cells) or (numbers and named):
                found.append(at)
    # Beside a column that is headed with a die, an unnamed first one only counts the rows.
    if len(found) > 1 and not names_a_roll(grid.header[0]) and names_a_roll(grid.header[found[1]]):
        return found[1:]
    return found if len(found) < len(grid.header) else found[:1]


def _add_unnumbered(reading: Reading, grid: Grid) -> None:
    weighted = [at for at, name in enumerate(grid.header) if key(name) in _WEIGHT][:1]
    entries, weights = [], []
    for number, cells in grid.lines:
        weight = (
            re.fullmatch(r"([0-9]{1,4})(\.0*)?", cells[weighted[0]] or "1") if weighted else None
        )
        if weighted and not (weight and int(weight[1])):
            reading.note(number, f"{brief(' '.join(cells))} was left out: weights are 1 to 9999.")
            continue
        weights.append(int(weight[1]) if weight else 1)
        entries.append(Entry(number, (), _without(cells, weighted)))
    dice, spans = in_order(weights)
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
    two_dice = len(numbered) == 2 and all(dice_in(grid.header[at]) for at in numbered)
    entries, lead, paired = [], "", two_dice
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
            reading.note(number, f"{brief(' '.join(cells))} was left out: {_unnumbered(cell)}")
    if not entries:
        return
    named = grid.dice or dice_in(grid.header[numbered[0]]) or dice_in(grid.title)
    dice, column, doubt = settle(named, [entry.spans for entry in entries], paired)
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
    names = [name if key(name) not in _RESULT else "" for name in grid.header]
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
