"""Reads one file of tables, of any kind, and gives its tables their ids."""

import json
import re
from collections import Counter
from pathlib import Path

from solo.content.tables.datasworn import read_datasworn
from solo.content.tables.foundry import read_foundry
from solo.content.tables.lists import read_list
from solo.content.tables.loose import objects_of
from solo.content.tables.markdown import read_markdown
from solo.content.tables.reading import Reading
from solo.content.tables.spans import rollable
from solo.content.tables.spreadsheet import read_spreadsheet
from solo.content.text import LARGEST_FILE, read_text
from solo.errors import FileFault
from solo.story.table import AGAIN, Row, Table
from solo.words import listed, slug

LARGEST_JSON = 10_000_000
# Terminal control codes, and halves of characters that JSON can spell but no file can hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
_ROLL_AGAIN = re.compile(
    r"(?:re-?roll|roll) (again|twice)(?: more)?(?: on (?:this|the) table)?"
    r"(?:,? (?:and )?(?:combine|ignor(?:e|ing) (?:this result|duplicates)(?: again)?))?[.!]?",
    re.IGNORECASE,
)


def _read_json(reading: Reading, text: str) -> None:
    # Foundry's older compendiums hold one document a line.
    lines = text.splitlines() if reading.path.suffix.lower() == ".db" else [text]
    try:
        loaded = [json.loads(line) for line in lines if line.strip()]
        for document in objects_of(loaded[0] if loaded and isinstance(loaded[0], list) else loaded):
            (read_foundry if "results" in document else read_datasworn)(reading, document)
    except json.JSONDecodeError as error:
        cause = f"this is not valid JSON ({error.msg}). Export it again."
        raise FileFault(reading.path, error.lineno, cause) from None
    except (RecursionError, ValueError):
        cause = "its nesting or its numbers go far beyond any table's. Export it again."
        raise FileFault(reading.path, 0, cause) from None


READERS = {
    ".txt": read_list,
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".csv": read_spreadsheet,
    ".tsv": read_spreadsheet,
    ".json": _read_json,
    ".db": _read_json,
}


def table_id(name: str) -> str:
    """The one spelling of an id, however it was typed."""
    return "/".join(slug(part) for part in name.split("/") if part.strip())


def read_tables(path: Path, file_id: str) -> Reading:
    """A file's only table has the file's id. Where it holds several, their ids go under it."""
    reader = READERS.get(path.suffix.lower())
    if not reader and path.is_file():
        raise FileFault(path, 0, f"tables are read from {listed(READERS)} files. Save it as one.")
    text = read_text(path, LARGEST_JSON if reader is _read_json else LARGEST_FILE)
    reading = Reading(path)
    if reader and text.strip():
        reader(reading, text)
    for table in reading.tables:
        if not rollable(table.dice):
            reading.note(table.line, f'"{table.name}" was left out: "{table.dice}" is not dice.')
    reading.tables = [table for table in reading.tables if rollable(table.dice)]
    reading.notes = [_printable(note) for note in reading.notes]
    if not reading.tables:
        fix = "A table is one result a line, a Markdown table, CSV, or Datasworn or Foundry JSON."
        raise FileFault(path, 0, f"there is no table in it. {' '.join([*reading.notes[:3], fix])}")
    places = _places(reading.tables, keep=bool(reading.package))
    reading.tables = [
        _finished(table, "/".join(filter(None, (file_id, place))), reading)
        for table, place in zip(reading.tables, places, strict=True)
    ]
    return reading


def _places(tables: list[Table], keep: bool) -> list[str]:
    """Readers part an id with line breaks, since a title may hold a slash."""
    paths = [[slug(part) for part in table.id.split("\n")] for table in tables]
    if not keep and len({path[0] for path in paths}) == 1 and sum(len(p) == 1 for p in paths) == 1:
        paths = [path[1:] for path in paths]
    seen: Counter[str] = Counter()
    places: dict[str, None] = {}
    for path in paths:
        place = wanted = "/".join(path)
        while place in places:
            seen[wanted] += 1
            place = f"{wanted}-{seen[wanted] + 1}"
        places[place] = None
    return list(places)


def _finished(table: Table, full_id: str, reading: Reading) -> Table:
    facts = reading.facts
    aliases = (table.id.replace("\n", "/"), *table.aliases)
    return table._replace(
        id=full_id,
        name=_printable(table.name)[:200],
        rows=tuple(map(_row, table.rows)),
        aliases=tuple(table_id(alias) for alias in aliases if alias),
        author=_printable(table.author or facts.get("author", "")),
        licence=_printable(table.licence or facts.get("licence", "")),
        source=_printable(table.source or facts.get("source", "")),
        repeats=table.repeats and facts.get("repeats", "").lower() not in ("no", "false", "off"),
        path=str(reading.path),
    )


def _row(row: Row) -> Row:
    text = _printable(row.text)
    if found := _ROLL_AGAIN.fullmatch(text):
        text = f"{{{AGAIN} x2}}" if found[1].lower() == "twice" else f"{{{AGAIN}}}"
    return Row(text, row.spans, row.line)


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text).strip()
