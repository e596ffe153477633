"""Pipe tables and lists in a Markdown note.

Lines are scanned here because a Markdown parser splits `[[Name|alias]]` in two, and silently
drops any cell that a row has beyond its header.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from solo.content.tables.columns import is_header, names_a_roll
from solo.content.tables.grid import Grid, Line, add_grid
from solo.content.tables.lists import add_list, read_list
from solo.content.tables.markup import from_markdown, plain, without_blocks
from solo.content.tables.reading import Reading
from solo.content.tables.spans import dice_in, read_spans
from solo.words import key, listed

_CELL = re.compile(r"(?:`[^`]{0,300}`|\[\[[^\[\]]{0,300}\]\]|\\.|[^|])*\|")
_RULE = re.compile(r"[\s|:]*+-[-\s|:]*+")
_ITEM = re.compile(r"(?:([0-9]{1,6}(?:[-–][0-9]{1,6})?)[.)]|[-*+])\s+(.*)")
_CAPTION = re.compile(r"\*\*(?:Table ?[-:] ?)?([^*]{1,80})\*\*:?|\[![\w-]+\][-+]? (.{1,80})")
_BOLD_NUMBER = re.compile(r"^\*\*([0-9]{1,6}(?:[-–][0-9]{1,6})?)[.):]?\*\*[.):]?\s")
_BARE_NUMBER = re.compile(r"^([0-9]{1,6}(?:[-–][0-9]{1,6})?)(?::| [-–—])?\s")


class Block(NamedTuple):
    kind: str  # "table", "numbers" or "bullets"
    heading: str
    lines: list[tuple[int, str]]
    ids: list[str]


def read_markdown(reading: Reading, text: str) -> None:
    text = without_blocks(text)
    blocks = _rejoined(_blocks(reading, text))
    if not blocks:
        read_list(reading, text)
        return
    only_bullets = all(block.kind == "bullets" for block in blocks)
    shared = Counter(block.heading for block in blocks if block.kind == "table")
    prose = []
    for block in blocks:
        grid = Grid(block.heading, [], [], "".join(block.ids[:1]))
        if block.kind == "table":
            _add_table(reading, grid, block.lines, alone=shared[block.heading] == 1)
        elif block.kind == "numbers" or only_bullets or block.ids or dice_in(block.heading):
            add_list(reading, grid, _items(block))
        else:
            prose.append(f'"{block.heading or reading.title}"')
    if prose:
        under = listed(dict.fromkeys(prose))
        reading.note(
            0, f"The bullets under {under} were left out as prose. Number them to make a table."
        )


def _rejoined(blocks: Iterator[Block]) -> list[Block]:
    """A table that a page break cut in two repeats its header, and its numbers run on."""
    whole: list[Block] = []
    for block in blocks:
        if whole and _runs_on(whole[-1], block):
            whole[-1].lines.extend(block.lines[2:])
            whole[-1].ids.extend(block.ids)
        else:
            whole.append(block)
    return whole


def _runs_on(before: Block, after: Block) -> bool:
    if (before.kind, after.kind, before.heading) != ("table", "table", after.heading):
        return False
    if before.ids or len(after.lines) < 3:
        return False
    header, last, again, first = (
        _cells(line) for _, line in (*before.lines[:1], before.lines[-1], *after.lines[:3:2])
    )
    end, start = read_spans(last[0]), read_spans(first[0])
    return header == again and bool(end and start) and start[0][0] > end[-1][1]


def _blocks(reading: Reading, text: str) -> Iterator[Block]:
    lines = [(n, re.sub(r"^(> ?)+", "", line).rstrip()) for n, line in reading.lines(text)]
    block, heading, fenced, parted = Block("", "", [], []), "", False, True
    for at, (number, written) in enumerate(lines):
        line = written.strip()
        loose = _BOLD_NUMBER.match(line) or (_BARE_NUMBER.match(line) if dice_in(heading) else None)
        if loose and "|" not in line and written == line:
            written = line = f"{loose[1]}. {line[loose.end() :]}"
        fenced ^= line.startswith(("```", "~~~"))
        if fenced or not line:
            parted = True
            continue
        following = lines[at + 1][1] if at + 1 < len(lines) else ""
        opens = "|" in line and "|" in following and bool(_RULE.fullmatch(following))
        continues = block.kind == "table" and not parted and "|" in line
        item = _ITEM.fullmatch(line)
        kind = "table" if opens or continues or line[0] == "|" else ""
        kind = kind or (("numbers" if item[1] else "bullets") if item else "")
        listing = block.kind in ("numbers", "bullets")
        if re.fullmatch(r"\^[\w-]+", line):
            block.ids.append(line[1:])
        elif listing and (
            (written.startswith(("  ", "\t")) and kind != block.kind)
            or _nested(written, block)
            or (not kind and not parted and line[0].islower())  # a wrapped line
        ):
            first, words = block.lines[-1]
            block.lines[-1] = (first, f"{words} {line}"[:30_000])
        elif kind and kind == block.kind and not opens and not block.ids:
            block.lines.append((number, written))
        else:
            if block.kind:
                yield block
            block = Block(kind, heading, [(number, written)], [])
            if not kind:
                heading = _heading(reading, line, following) or heading
        parted = False
    if block.kind:
        yield block


def _nested(line: str, block: Block) -> bool:
    first = block.lines[0][1]
    return len(line) - len(line.lstrip()) > len(first) - len(first.lstrip()) + 1


def _heading(reading: Reading, line: str, following: str) -> str:
    if re.match(r"#{1,6}\s", line) or re.fullmatch("={3,}|-{3,}", following):
        return "" if reading.fact(plain(line.strip("# "))) else plain(line.strip("# "))
    if re.match(r"\W{0,2}(author|licen[cs]e|source|credit)", line, re.IGNORECASE):
        reading.fact(plain(line))
        return ""
    caption = _CAPTION.fullmatch(line)
    return plain(caption[1] or caption[2]).rstrip(":") if caption else ""


def _items(block: Block) -> list[tuple[int, str]]:
    items = [(n, found) for n, line in block.lines if (found := _ITEM.fullmatch(line.strip()))]
    # Markdown numbers a list itself, so people write "1." before every item.
    numbered = len({found[1] for _, found in items}) > 1
    return [(n, (f"{found[1]}. " * numbered) + from_markdown(found[2])) for n, found in items]


def _add_table(reading: Reading, grid: Grid, written: list[tuple[int, str]], alone: bool) -> None:
    ruled = len(written) > 1 and _RULE.fullmatch(written[1][1])
    lines = [Line(n, _cells(line)) for n, line in written if not _RULE.fullmatch(line)]
    header = lines.pop(0).cells if ruled and not _RULE.fullmatch(written[0][1]) else []
    if not any(header) and lines and _is_late_header(lines[0].cells, grid):
        header = lines.pop(0).cells
    if len(header) > 1 and read_spans(header[0]) and not read_spans(header[1]):
        header, lines = [], [Line(written[0][0], header), *lines]
    # A doubled bar pushes a row's cells out past the header.
    lines = [
        Line(n, [cell for cell in cells if cell] if 0 < len(header) < len(cells) else cells)
        for n, cells in lines
    ]
    columns = [name for name in header if name and not names_a_roll(name)]
    if not alone and len(columns) == 1 and not is_header(columns):
        grid = grid._replace(title=columns[0], dice=dice_in(grid.title) * (not dice_in(header[0])))
    elif key(grid.title) == "" and grid.block and len(columns) != 1:
        grid = grid._replace(title=grid.block.replace("-", " "))
    add_grid(reading, grid._replace(header=header, lines=lines))


def _is_late_header(cells: list[str], grid: Grid) -> bool:
    """A header with no rule under it, or one that stands below a blank row."""
    first, *names = (re.sub(r"[\W_]", "", key(n)) for n in (cells[0], grid.block, grid.title))
    if len(cells) == 1 and first and first in names:
        return True
    square = len(cells) > 2 and not cells[0] and all(map(read_spans, cells[1:]))
    return square or is_header(cells)


def _cells(line: str) -> list[str]:
    line = line.strip().removeprefix("|")
    line = line if line.endswith("|") and not line.endswith("\\|") else f"{line} |"
    return [from_markdown(cell[:-1].strip()) for cell in _CELL.findall(line)]
