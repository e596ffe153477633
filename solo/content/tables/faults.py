"""Finds what would go wrong with tables, without rolling them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from solo.content.folders import inside
from solo.content.tables.reading import brief
from solo.content.tables.shelf import Shelf
from solo.errors import FileFault, Refusal
from solo.rules.notation.parse import parse
from solo.story.table import AGAIN, OWN, Reference, Row, Table, references
from solo.story.table_roll import DEEPEST, endless, no_such_table, out_of_reach
from solo.words import counted, listed


class Findings(NamedTuple):
    faults: list[str]  # these stop a roll; each names its file and line
    notes: list[str]  # these do not


def inspect(shelf: Shelf, file_id: str) -> Findings:
    try:
        reading = shelf.read(file_id)
    except FileFault as fault:
        return Findings([str(fault)], [])
    found = Findings([], list(reading.notes))
    endings = _Endings(shelf)
    for table in reading.tables:
        try:
            found.faults.extend(str(fault) for fault in _faults(shelf, table, endings))
            found.notes.extend(_notes(shelf, table))
        except FileFault as fault:  # in a file that this one refers to
            found.faults.append(str(fault))
    if idle := [row for table in reading.tables for row in table.rows if not row.spans]:
        found.notes.append(
            f"Kept but never rolled, since the file gives no range: {counted(len(idle), 'row')}, "
            f"such as {brief(idle[0].text)}. --show marks them with a dash."
        )
    return found


def table_faults(shelf: Shelf, place: Path) -> Findings:
    """What `check` says of one file of tables, or of all those in a folder."""
    if place.is_file():
        wanted = [shelf.lend(place)]
    else:
        under = {path: name for name, path in shelf.files.items() if inside(path.parent, place)}
        wanted = list(under.values())
    found = Findings([], [])
    for file_id in wanted:
        faults, notes = inspect(shelf, file_id)
        found.faults.extend(faults)
        found.notes.extend(f"{shelf.files[file_id]}: {note}" for note in notes)
    return found._replace(faults=list(dict.fromkeys(found.faults)))


def _faults(shelf: Shelf, table: Table, endings: "_Endings") -> Iterator[FileFault]:
    for row in table.rows:
        for wanted in references(row.text):
            if wanted.is_dice:
                try:
                    parse(wanted.name)
                except Refusal as refusal:
                    yield FileFault(table.path, row.line, str(refusal))
            elif wanted.otherwise is None and _is_missing(shelf, table, wanted):
                yield FileFault(table.path, row.line, no_such_table(wanted.name))
    if not table.reachable():
        yield FileFault(table.path, table.line, out_of_reach(table))
    elif not endings.ends(table, DEEPEST):
        yield FileFault(table.path, table.line, endless(table))


def _notes(shelf: Shelf, table: Table) -> Iterator[str]:
    reachable = set(table.reachable())
    if never := [brief(row.text) for row in table.rows if row.spans and row not in reachable]:
        some = listed(never if len(never) <= 3 else [*never[:3], f"{len(never) - 3} more"])
        yield f"{table.id}: {table.dice} never brings up {some}."
    absent = {
        wanted.otherwise or wanted.name: None
        for row in table.rows
        for wanted in references(row.text)
        if wanted.otherwise is not None and _is_missing(shelf, table, wanted)
    }
    if absent:
        yield (
            f"{table.id} links to {counted(len(absent), 'table')} that you don't have, "
            f"and shows these words instead: {listed(absent)}."
        )


def _is_table(wanted: Reference) -> bool:
    return not wanted.is_dice and wanted.name.lower() not in OWN


def _target(shelf: Shelf, table: Table, wanted: Reference) -> Table | None:
    return table if wanted.name.lower() == AGAIN else shelf.find(wanted.name, table)


def _is_missing(shelf: Shelf, table: Table, wanted: Reference) -> bool:
    return _is_table(wanted) and not _target(shelf, table, wanted)


class _Endings:
    """Whether a table has some result that stops rolling within so many tables."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.known: dict[tuple[str, int], bool] = {}

    def ends(self, table: Table, depth: int) -> bool:
        if depth and (table.id, depth) not in self.known:
            rows = sorted(table.reachable(), key=lambda row: "{" in row.text)
            self.known[table.id, depth] = any(self._row_ends(table, row, depth) for row in rows)
        return self.known.get((table.id, depth), False)

    def _row_ends(self, table: Table, row: Row, depth: int) -> bool:
        others = [_target(self.shelf, table, r) for r in references(row.text) if _is_table(r)]
        return all(self.ends(other, depth - 1) for other in others if other)
