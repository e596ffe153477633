"""Brings a file of tables in. It is copied whole, so its credits and its licence stay with it."""

import os
from itertools import count
from pathlib import Path

from solo.commands.game import Game
from solo.commands.oracle.drawing import shelf_of
from solo.commands.oracle.tables import LISTED, credits, facts, listing
from solo.commands.registry import Text
from solo.commands.result import NewFile, Result
from solo.commands.screen import Line, hint, say, warning
from solo.content.folders import home, inside
from solo.content.tables.faults import inspect
from solo.content.tables.files import read_tables
from solo.content.tables.shelf import Shelf, table_files
from solo.errors import BadUsage, Refusal
from solo.words import counted, slug


def import_tables(
    game: Game, text: Text, name: str = "", here: bool = False, replace: bool = False
) -> Result:
    sources = _sources(text)
    if name and len(sources) > 1:
        raise BadUsage("--name can name only one file. Import them one at a time.")
    folder = (game.campaign.folder if here else home()) / "tables"
    shelf = shelf_of(game)
    files, placed, unread = [], {}, []
    for source in sources:
        try:
            own_name = _own_name(source)
        except Refusal as refusal:
            unread.append(str(refusal))
            continue
        wanted, content = slug(name or own_name), source.read_bytes()
        target = _target(shelf, folder / f"{wanted}{source.suffix.lower()}", content, replace)
        if not _holds(target, content):
            files.append(NewFile(target, content, replace))
        placed[shelf.lend(source, target.stem)] = (source, target, wanted)
    if not placed:
        raise Refusal("\n".join(unread))
    lines, tables, notes, faults = [], [], list(unread), []
    for file_id, (source, target, wanted) in placed.items():
        found, findings = shelf.read(file_id).tables, inspect(shelf, file_id)
        rows = counted(sum(len(table.rows) for table in found), "row")
        lines.append(say(("bold", source.name), f": {counted(len(found), 'table')}, {rows}."))
        lines += [*map(listing, found[:LISTED]), *_more(len(found), file_id), *credits(found)]
        lines += [say(("dim", note), indent=2, hang=2) for note in findings.notes]
        lines += map(warning, findings.faults)
        if file_id != wanted:
            lines.append(hint(f'The name "{wanted}" was taken; --replace would take its place.', 2))
        lines.append(hint(f"Kept as {target}.", 2))
        tables += found
        notes += findings.notes
        faults += findings.faults
    lines += [*map(warning, unread), hint(f"Try /table {tables[0].id}")]
    data = {"tables": [facts(table) for table in tables], "notes": notes, "faults": faults}
    return Result(lines, data, files=files)


def _sources(text: Text) -> list[Path]:
    if not text.strip():
        raise BadUsage("Say which file to bring in: /import weather.csv")
    # A file dragged into a terminal arrives in quotes, or with its spaces escaped.
    spellings = (text, text.strip("\"'"), text.replace("\\ ", " "))
    whole = [name for name in map(os.path.expanduser, spellings) if os.path.exists(name)]
    found = []
    for name in whole[:1] or map(os.path.expanduser, text.words):
        if not os.path.exists(name):
            raise Refusal(f"There is no file {name}. Check the name and the folder.")
        path = Path(name)
        found += [p for p in table_files(path) if inside(p, path)] if path.is_dir() else [path]
    if not found:
        raise Refusal(f"{text} holds no text, Markdown, CSV or JSON files. Name one that does.")
    return found


def _own_name(source: Path) -> str:
    """Other files link to a note by its file's name, but to JSON by the name inside it."""
    reading = read_tables(source, "")
    alone = source.suffix.lower() == ".json" and len(reading.tables) == 1
    return reading.package or (reading.tables[0].name if alone else source.stem)


def _target(shelf: Shelf, wanted: Path, content: bytes, replace: bool) -> Path:
    """The first name that would neither overwrite nor hide a table that the player has."""
    numbered = (wanted.with_stem(f"{wanted.stem[:50].rstrip('-')}-{n}") for n in count(2))
    path = wanted
    while not _holds(path, content):
        rival = shelf.files.get(path.stem)
        if replace and (rival is None or rival == path or rival.parent != path.parent):
            break
        if rival is None and not os.path.lexists(path):
            break
        path = next(numbered)
    return path


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _more(tables: int, file_id: str) -> list[Line]:
    rest = tables - LISTED
    return [hint(f"…and {rest:,} more: /tables {file_id}", 2)] if rest > 0 else []
