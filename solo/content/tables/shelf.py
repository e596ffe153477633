"""Every table that a player has.

A table's id starts with its file's name, so rolling one reads only that file, however much else
is on the shelf.
"""

import marshal
import os
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from solo.content.cache import fingerprint, remembered
from solo.content.folders import built_in, inside, own_folders
from solo.content.tables.files import READERS, read_tables, table_id
from solo.content.tables.reading import Reading
from solo.errors import FileFault, Refusal
from solo.story.table import Row, Table
from solo.words import did_you_mean, fold, listed, slug


class Shelf:
    def __init__(self, folders: Sequence[Path], packs: Sequence[Path] = ()) -> None:
        """Earlier `folders` go ahead of later ones. The tables of `packs` are had as pack/name."""
        self.folders, self.packs = folders, packs
        self.readings: dict[str, Reading] = {}
        self.unreadable: dict[str, FileFault] = {}
        self._by_file: dict[str, dict[str, Table]] = {}

    @cached_property
    def files(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for folder in self.folders:
            for name, path in _named(folder).items():
                found.setdefault(name, path)
        for folder in self.packs:
            for name, path in _named(folder).items():
                found.setdefault(f"{table_id(folder.parent.name)}/{name}", path)
        return found

    def read(self, file_id: str) -> Reading:
        if file_id not in self.readings:
            path = self.files[file_id]
            homes = [folder for folder in (*self.folders, *self.packs) if folder in path.parents]
            if homes and not inside(path, homes[0]):
                raise FileFault(path, 0, "this links to a file outside its folder. Copy it in.")
            self.readings[file_id] = _read(path, file_id, fingerprint(path))
        return self.readings[file_id]

    def lend(self, path: Path, file_id: str = "") -> str:
        """Treat a file from anywhere as if it were on the shelf, and give its id."""
        file_id = file_id or table_id(path.stem)
        self.files[file_id] = path.resolve()
        self.readings.pop(file_id, None)
        return file_id

    def strays(self) -> list[Path]:
        """Files in the tables folders that are of no kind that can be read."""
        found = (path for folder in self.folders for path in _visible(folder))
        return [path for path in found if path.suffix.lower() not in READERS]

    @cached_property
    def tables(self) -> list[Table]:
        """All of them, each once. Files that can't be read are kept in `unreadable`."""
        first = {path: file_id for file_id, path in reversed(self.files.items())}
        ids = sorted(first.values())
        version = ascii([(file_id, path, fingerprint(path)) for path, file_id in first.items()])
        kept = marshal.loads(remembered(f"tables {self.folders}", version, lambda: self._pack(ids)))
        tables = []
        for file_id in ids:
            if file_id in kept:
                found = map(Table._make, kept[file_id])
                tables += [t._replace(rows=tuple(map(Row._make, t.rows))) for t in found]
            else:
                tables += self._readable(file_id)
        return tables

    def _pack(self, ids: list[str]) -> bytes:
        """Reading every file is slow on a long shelf, so it is done once for each change."""
        plain: dict[str, list[tuple[object, ...]]] = {}
        for file_id in ids:
            for table in self._readable(file_id):
                parts = {**table._asdict(), "rows": tuple(map(tuple, table.rows))}
                plain.setdefault(file_id, []).append(tuple(parts.values()))
        return marshal.dumps(plain)

    def _readable(self, file_id: str) -> list[Table]:
        try:
            return self.read(file_id).tables
        except FileFault as fault:
            self.unreadable[file_id] = fault
            return []

    def get(self, name: str) -> Table | None:
        """The table with exactly this id."""
        wanted = table_id(name)
        parts = wanted.split("/")
        for length in range(len(parts), 0, -1):
            file_id = "/".join(parts[:length])
            for table in self.read(file_id).tables if file_id in self.files else ():
                if table.id == wanted:
                    return table
        return None

    def find(self, name: str, asking: Table) -> Table | None:
        """What a row means: a table in its own file, else one of that id, else of that name."""
        wanted = table_id(name)
        near = self._known(asking.path)
        folder = asking.id.rpartition("/")[0]
        if (beside := near.get(wanted)) and beside.id != asking.id:
            return beside
        return (
            self.get(f"{folder}/{wanted}" if folder else wanted)
            or self.get(wanted)
            or beside
            # Obsidian names the note first, and the note may have been renamed since.
            or near.get(wanted.partition("/")[2])
            or self._everywhere.get(wanted)
        )

    def _known(self, path: str) -> dict[str, Table]:
        if path not in self._by_file:
            readings = [r for r in self.readings.values() if str(r.path) == path]
            found = readings[0].tables if readings else [t for t in self.tables if t.path == path]
            self._by_file[path] = _by_alias(found)
        return self._by_file[path]

    @cached_property
    def _everywhere(self) -> dict[str, Table]:
        return _by_alias(self.tables)

    def search(self, words: str) -> list[Table]:
        wanted = fold(words).replace("_", "-").split()
        return [t for t in self.tables if all(w in fold(f"{t.id} {t.name}") for w in wanted)]

    def choose(self, typed: str) -> Table:
        """The one table that the player meant, by its id, its name, or words from either."""
        if table := self.get(typed):
            return table
        wanted = table_id(typed)
        ending = "-" + wanted.replace("/", "-")
        found = (
            [t for t in self.tables if wanted in t.aliases or table_id(t.name) == wanted]
            or [t for t in self.tables if f"-{t.id}".replace("/", "-").endswith(ending)]
            or self.search(typed)
        )
        if len(found) == 1:
            return found[0]
        if found:
            ids = listed([table.id for table in found[:5]], "or")
            rest = f' "tables {typed}" lists all {len(found)}.' if len(found) > 5 else ""
            raise Refusal(f'"{typed}" fits more than one table. Did you mean {ids}?{rest}')
        near = did_you_mean(typed, [table.id for table in self.tables])
        raise Refusal(f'There is no table called "{typed}".{near} "tables" lists them.')


def shelf_for(campaign: Path | None, setting: str = "", first: Sequence[Path] = ()) -> Shelf:
    """The campaign's tables, then the player's, then the setting's, then the general ones."""
    packs = sorted(built_in("scenes").glob("*/tables"))
    chosen = [
        pack for name in (slug(setting), "core") for pack in packs if pack.parent.name == name
    ]
    return Shelf([*first, *own_folders("tables", campaign), *chosen], packs)


@lru_cache(maxsize=256)
def _read(path: Path, file_id: str, version: str) -> Reading:
    """At the prompt, a file is read again only when it has changed."""
    return read_tables(path, file_id)


def table_files(folder: Path) -> list[Path]:
    return [path for path in _visible(folder) if path.suffix.lower() in READERS]


def _visible(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name[0] != ".")
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$")))
        yield from filter(Path.is_file, paths)


def _named(folder: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in table_files(folder):
        name = table_id(path.relative_to(folder).with_suffix("").as_posix())
        while name in found:  # loot.csv and loot.txt
            name += f"-{path.suffix[1:].lower()}"
        found[name] = path
    return found


def _by_alias(tables: list[Table]) -> dict[str, Table]:
    return {alias: table for table in reversed(tables) for alias in table.aliases}
