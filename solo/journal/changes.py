"""What a command asks the journal to do. These are plain values: only `Journal.commit` writes."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from solo.journal.history import Piece
from solo.journal.page import Page
from solo.journal.records import Record, is_edited

Events = Sequence[Mapping[str, Any]]


class Block(NamedTuple):
    """A paragraph of the player's prose, which has no record, or one entry."""

    text: str
    record: Record | None
    file: Path
    line: int
    author: str
    session: int
    started: str = ""  # when its file was begun, in ISO 8601

    @property
    def edited(self) -> bool:
        return is_edited(self.text, self.record)


class Append(NamedTuple):
    """Bare prose, an entry, or prose and then an entry: one write, and one undo."""

    command: str
    prose: str = ""
    text: str = ""
    events: Events = ()
    ends_session: bool = False
    author: str | None = None  # for a co-writer's words; otherwise the journal's own author


class Rewrite(NamedTuple):
    """New text for a block. Unless the program drew it, it counts as edited by hand."""

    command: str
    block: Block
    text: str
    events: Events | None = None
    drawn: bool = False


class Redo(NamedTuple):
    change: Append | Rewrite
    pieces: Sequence[Piece]


class Splice(NamedTuple):
    """Text to stand in place of some characters of a file."""

    page: Page
    start: int
    end: int
    text: str


class Revision(NamedTuple):
    """An undo or a recovery: edits to files, then what the history should say afterwards."""

    splices: Sequence[Splice]
    pieces: Sequence[Piece]
    void: str = ""  # an entry to cancel from afar, because its file is another writer's


Change = Append | Rewrite | Redo | Revision
