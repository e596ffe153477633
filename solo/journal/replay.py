"""The state of the game, folded from the records, with a cache so that it is seldom refolded.

Two states are cached. The head is the state after everything. The checkpoint is the state before
the last few files, from which an undo or an edit by hand is refolded, and only it holds the ids.
"""

import hashlib
import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from solo.content.folders import code_stamp
from solo.journal.changes import Block
from solo.journal.records import MARKER
from solo.journal.shelf import Shelf
from solo.story import fold

if TYPE_CHECKING:
    from solo.story.state import State

RECENT_FILES = 2


class Fold:
    """A state, and what is needed to go on folding from it."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.state: State = fold.new_state()
        self.ids: set[str] = set()
        self.files = 0
        self.skipped: list[tuple[str, str, int, str]] = []  # id, file, line, why

    def run(self, files: int, stop: str = "") -> None:
        """Go on until so many files are folded, or the record with this id is next."""
        for name in self.shelf.names[self.files : files]:
            page = self.shelf.page(name)
            for found, record in page.markers:
                if not record or "void" in record:
                    continue
                if record["id"] == stop:
                    return
                if record["id"] in self.shelf.voids:
                    why = ""
                elif record["id"] in self.ids:
                    why = "it is a copy of an earlier one"
                else:
                    why = fold.apply(self.state, record["events"]) if record["events"] else ""
                self.ids.add(record["id"])
                if why:
                    why += (
                        f" (the entry that is passed over is {page.author}'s)"
                        if page.author
                        else ""
                    )
                    self.skipped.append((record["id"], name, page.line(found.start()), why))
            self.files += 1


class Replay:
    def __init__(self, shelf: Shelf, cache: Path) -> None:
        self._shelf = shelf
        self._cache = cache
        self._digest = hashlib.sha256()

    def head(self) -> tuple[bytes, list[tuple[str, str, int, str]]]:
        """The dumped state after every record, and any skips that were met in refolding it."""
        key = self._head_key()
        cached = _load(self._cache / "head")
        if cached and cached[0] == key:
            return cached[1], []
        folding = self._checkpoint(self._settled)
        if folding.files < self._settled:
            folding.run(self._settled)
            self._save_checkpoint(folding)
        folding.run(len(self._shelf.stamps))
        state = fold.dump(folding.state)
        _store(self._cache / "head", key, state)
        return state, folding.skipped

    def advance(self, state: bytes, entry: str) -> None:
        """Cache the state after an entry that has been appended since `head` was read."""
        self._digest.update(_records(entry.encode()))
        _store(self._cache / "head", self._digest.hexdigest(), state)

    def before(self, block: Block) -> "State":
        index = self._shelf.names.index(block.file.name)
        page = self._shelf.page(block.file.name)
        later = (
            record["id"]
            for found, record in page.markers
            if record and "void" not in record and page.line(found.start()) >= block.line
        )
        folding = self._checkpoint(index)
        folding.run(index + 1, stop=block.record["id"] if block.record else next(later, ""))
        return folding.state

    @property
    def _settled(self) -> int:
        return max(len(self._shelf.stamps) - RECENT_FILES, 0)

    def _key(self, files: int) -> str:
        return f"{code_stamp()} {self._shelf.digest(files)}"

    def _head_key(self) -> str:
        # Recent files count by their records alone, so prose and fixed typos leave the head good.
        self._digest = hashlib.sha256(self._key(self._settled).encode())
        for name in self._shelf.names[self._settled :]:
            self._digest.update(_records(self._shelf.data(name)))
        return self._digest.hexdigest()

    def _checkpoint(self, most: int) -> Fold:
        """The cached fold if it still holds and covers at most so many files, else a new one."""
        folding = Fold(self._shelf)
        cached = _load(self._cache / "checkpoint")
        if not cached:
            return folding
        files, key, voided, skipped, listed = json.loads(cached[0])
        ids = set(listed.split())
        if files <= most and key == self._key(files) and set(voided) == ids & self._shelf.voids:
            folding.state, folding.ids, folding.files = fold.load(cached[1]), ids, files
            folding.skipped = [tuple(skip) for skip in skipped]
        return folding

    def _save_checkpoint(self, folding: Fold) -> None:
        voided = list(folding.ids & self._shelf.voids)
        key = self._key(folding.files)
        facts = json.dumps([folding.files, key, voided, folding.skipped, " ".join(folding.ids)])
        _store(self._cache / "checkpoint", facts, fold.dump(folding.state))


def _records(data: bytes) -> bytes:
    return "".join(MARKER.findall(data.decode("latin-1"))).encode("latin-1")


def _store(path: Path, heading: str, state: bytes) -> None:
    # A cache is never worth an error or a sync: one that is torn fails its checksum.
    body = f"{heading}\n".encode() + state
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.write_bytes(zlib.crc32(body).to_bytes(4) + body)


def _load(path: Path) -> tuple[str, bytes] | None:
    try:
        data = path.read_bytes()
    except OSError:
        return None
    if data[:4] != zlib.crc32(data[4:]).to_bytes(4) or len(data) == 4:
        return None
    heading, _, state = data[4:].partition(b"\n")
    return heading.decode(), state
