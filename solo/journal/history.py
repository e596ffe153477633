"""What this copy of a campaign has written, kept outside it like git's reflog, and its lock."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from solo.errors import Refusal
from solo.journal.records import new_id

PATIENCE = 30  # seconds to wait for another prompt's command

# What has become of a piece.
LIVE = "live"
KEPT = "kept"  # still in the journal, but undo has passed over it
MISSING = "missing"
REPLACED = "replaced"
UNDONE = "undone"
DROPPED = "dropped"

_SCHEMA = """
PRAGMA journal_mode = WAL;
BEGIN;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE files (name TEXT PRIMARY KEY, stamp TEXT, voids TEXT);
CREATE TABLE notices (key TEXT PRIMARY KEY, text TEXT, told INTEGER);
CREATE INDEX untold ON notices (told);
CREATE TABLE pieces (
    n INTEGER PRIMARY KEY, step INTEGER, command TEXT, author TEXT, at REAL, file TEXT, head TEXT,
    horizon TEXT, id TEXT, text TEXT, seen TEXT, was TEXT, replaces INTEGER, status TEXT);
CREATE INDEX by_step ON pieces (step);
CREATE INDEX by_status ON pieces (status, step);
CREATE INDEX by_file ON pieces (file);
PRAGMA user_version = 1;
COMMIT;
"""


class Piece(NamedTuple):
    """One paragraph or entry that the program wrote."""

    n: int
    step: int  # shared by the pieces of one command
    command: str
    author: str
    at: float
    file: str
    head: str  # that file's front matter, in case the whole file is lost
    horizon: str  # the newest file at the time
    id: str  # empty for prose
    text: str  # as it was written, markers and all
    seen: str  # as it last stood in the file, after any edits by hand
    was: str = ""  # what a rewrite wrote over
    replaces: int = 0  # and the piece that that was
    status: str = LIVE


class History:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def setting(self, name: str) -> str:
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else ""

    def set(self, name: str, value: str) -> None:
        with self._db:
            self._db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    def files(self) -> dict[str, tuple[str, str]]:
        """Each file's stamp when it was last looked over, and the ids that it voids."""
        return {row[0]: row[1:] for row in self._db.execute("SELECT * FROM files")}

    def is_settled(self) -> bool:
        """False if a write was begun and its file has not been looked over since."""
        return not self._db.execute("SELECT 1 FROM files WHERE stamp = ''").fetchone()

    def looked_over(self, files: dict[str, tuple[str, str]], gone: Iterable[str] = ()) -> None:
        with self._db:
            self._db.executemany("DELETE FROM files WHERE name = ?", [(name,) for name in gone])
            rows = [(name, *facts) for name, facts in files.items()]
            self._db.executemany("REPLACE INTO files VALUES (?, ?, ?)", rows)

    def note(self, notices: Iterable[tuple[str, str]]) -> None:
        """Keep each text to be told, unless one with its key has been."""
        with self._db:
            self._db.executemany("INSERT OR IGNORE INTO notices VALUES (?, ?, 0)", notices)

    def tell(self) -> list[str]:
        rows = self._db.execute("SELECT text FROM notices WHERE told = 0 ORDER BY rowid").fetchall()
        if rows:
            with self._db:
                self._db.execute("UPDATE notices SET told = 1 WHERE told = 0")
        return [row[0] for row in rows]

    def next_numbers(self) -> tuple[int, int]:
        """The first unused piece and step."""
        query = "SELECT (SELECT max(n) FROM pieces), (SELECT max(step) FROM pieces)"
        n, step = self._db.execute(query).fetchone()
        return (n or 0) + 1, (step or 0) + 1

    def last_wrote(self) -> float:
        return max((piece.at for piece in self._select("at ORDER BY n DESC LIMIT 1")), default=0)

    def in_file(self, name: str) -> list[Piece]:
        return self._select("file = ? ORDER BY n", name)

    def standing(self, name: str) -> list[Piece]:
        """The pieces that should be in this file now."""
        return self._select("file = ? AND +status IN (?, ?) ORDER BY n", name, LIVE, KEPT)

    def missing(self) -> list[Piece]:
        return sorted(self._select("status = ?", MISSING))

    def last_step(self, status: str, author: str) -> list[Piece]:
        """The pieces of this author's latest command that has any with the status."""
        latest = "status = ? AND author IN ('', ?) ORDER BY step DESC LIMIT 1"
        last = self._select(latest, status, author)
        return last and self._select("status = ? AND step = ? ORDER BY n", status, last[0].step)

    def piece(self, n: int) -> list[Piece]:
        return self._select("n = ?", n)

    def save(self, pieces: Iterable[Piece], unsettled: str = "") -> None:
        """Store the pieces. A file named as unsettled is looked over again after a crash."""
        with self._db:
            marks = ", ".join("?" * len(Piece._fields))
            self._db.executemany(f"REPLACE INTO pieces VALUES ({marks})", pieces)
            if unsettled:
                self._db.execute("REPLACE INTO files VALUES (?, '', '')", (unsettled,))

    def forget_redo(self, author: str) -> None:
        with self._db:
            query = "UPDATE pieces SET status = ? WHERE status = ? AND author IN ('', ?)"
            self._db.execute(query, (DROPPED, UNDONE, author))

    def _select(self, where: str, *values: object) -> list[Piece]:
        rows = self._db.execute(f"SELECT * FROM pieces WHERE {where}", values)
        return [Piece(*row) for row in rows]


@contextmanager
def locked_history(folder: Path) -> Iterator[History]:
    """The history, held against every other process. The system frees the lock of one that dies."""
    path = folder / "history.sqlite"
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise _unusable(folder, error.strerror) from error
    try:
        # The lock is a file of its own, so that the history can commit while it is held.
        with closing(sqlite3.connect(folder / "lock", PATIENCE, isolation_level=None)) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN IMMEDIATE")
            with closing(sqlite3.connect(path)) as db:
                yield _opened(db, path)
    except sqlite3.DatabaseError as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith("SQLITE_BUSY"):
            raise Refusal(
                "Another solo is in the middle of a command in this campaign. "
                "Finish there, then try again."
            ) from error
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            for damaged in (path, folder / "lock"):
                if damaged.exists():
                    damaged.replace(f"{damaged}.damaged-{new_id(4)}")
            raise Refusal(
                f"The local history in {folder} was damaged, and has been set aside. "
                "The journal itself is whole: try again."
            ) from error
        raise _unusable(folder, str(error)) from error


def _opened(db: sqlite3.Connection, path: Path) -> History:
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > 1:
        raise Refusal(f"A newer solo wrote {path}. Upgrade solo to open this campaign.")
    db.execute("PRAGMA synchronous = NORMAL")
    if not version:
        db.executescript(_SCHEMA)
    history = History(db)
    if not history.setting("writer"):
        history.set("writer", new_id(6))
    return history


def _unusable(folder: Path, cause: str | None) -> Refusal:
    return Refusal(
        f"The local history in {folder} can't be written ({cause}). "
        "Free some space or make the folder writable, then try again."
    )
