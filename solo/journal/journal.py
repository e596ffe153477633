"""A campaign's journal, which is also its save file."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from solo.content.folders import cache_folder, state_folder
from solo.errors import Refusal
from solo.journal import watch
from solo.journal.changes import Append, Block, Change, Events, Redo, Revision, Rewrite
from solo.journal.history import DROPPED, History, locked_history
from solo.journal.markdown import printable
from solo.journal.page import Page
from solo.journal.shelf import Shelf, writer_of
from solo.journal.writing import Pen
from solo.words import key

if TYPE_CHECKING:
    from solo.journal.replay import Replay
    from solo.story.state import State

MOST_NOTICES = 6


class Journal:
    def __init__(self, folder: Path, campaign_id: str, now: Callable[[], float]) -> None:
        self.folder = folder
        self.now = now
        copy = os.fsencode(f"{campaign_id}\n{os.path.normcase(folder.resolve())}")
        self._copy = Path("journals", hashlib.sha256(copy).hexdigest()[:20])
        self._history: History | None = None
        self._shelf: Shelf | None = None
        self._state: State | None = None
        self._author = ""
        self._saved = False

    @contextmanager
    def locked(self) -> Iterator[History]:
        """Hold the campaign for one command, having noticed what changed since the last."""
        if self._history:
            yield self._history
            return
        with locked_history(state_folder() / self._copy) as history:
            last, self._history, self._shelf, self._state = self._shelf, history, None, None
            self._saved = False
            try:
                self._author = history.setting("author")
                holds = last and last.writer == history.setting("writer") and history.is_settled()
                self._shelf = (
                    last if last and holds and last.is_untouched() else self._look(history)
                )
                yield history
            finally:
                self._history = None

    @property
    def shelf(self) -> Shelf:
        if self._shelf:
            return self._shelf
        with self.locked() as history:
            return self._shelf or self._look(history)

    @property
    def author(self) -> str:
        """Who is writing at this copy of the campaign; empty until they say."""
        with self.locked():
            return self._author

    @author.setter
    def author(self, name: str) -> None:
        with self.locked() as history:
            self._author = " ".join(printable(name).split())
            history.set("author", self._author)

    @property
    def state(self) -> "State":
        if self._state is None:
            from solo.story import fold

            self._state = fold.load(self._head(self._replay()))
        return self._state

    def state_before(self, block: Block) -> "State":
        with self.locked():
            return self._replay().before(block)

    def misfit(self, events: Events) -> str:
        """Why these events could not happen now, or nothing."""
        from solo.story import fold

        return fold.apply(fold.load(fold.dump(self.state)), _as_stored(events))

    def notices(self) -> list[str]:
        """What the player has not yet been told. Reading the state first may add to it."""
        untold: list[str] = []
        with self.locked() as history, self._bookkeeping():
            untold = history.tell()
        if len(untold) > MOST_NOTICES:
            more = len(untold) - MOST_NOTICES + 1
            return [*untold[: MOST_NOTICES - 1], f"There are {more:,} more; /check lists them."]
        return untold

    def problems(self) -> list[str]:
        """Everything that is wrong with the files, by file and line, whether told or not."""
        from solo.journal.replay import Fold

        shelf = self.shelf
        folding = Fold(shelf)
        folding.run(len(shelf.stamps))
        return [
            *(watch.at(name, 0, why) for name, why in shelf.left_out.items()),
            *(
                watch.at(name, *fault)
                for name in shelf.names
                for fault in shelf.page(name).faults()
            ),
            *(watch.skipped(*skip[1:]) for skip in folding.skipped),
        ]

    def files(self) -> list[Path]:
        return [self.shelf.folder / name for name in self.shelf.names]

    def blocks(
        self,
        newest_first: bool = False,
        only: Callable[[str], object] | None = None,
        names: Iterable[str] | None = None,
    ) -> Iterator[Block]:
        """The story, or the named files of it. Files whose text `only` rejects are not parsed."""
        shelf = self.shelf
        met: set[str] = set()
        names = shelf.names if names is None else names
        for name in reversed(list(names)) if newest_first else names:
            page = shelf.page(name)
            if only is None or only(page.source):
                blocks = list(_live(page, shelf, met))
                yield from reversed(blocks) if newest_first else blocks

    def is_mine(self, block: Block) -> bool:
        return self.owns(block.file.name, block.author)

    def owns(self, file: str, author: str) -> bool:
        shelf = self.shelf
        if author:
            return key(author) == key(self._author)
        if self._author and writer_of(file):
            # Whoever has signed is told apart from a co-writer who hasn't.
            return writer_of(file) == shelf.writer
        return writer_of(file) == shelf.writer or file in shelf.inherited

    def commit(self, change: Change) -> None:
        """Put the change on disk, or raise a Refusal that gives back the player's words."""
        with self.locked() as history:
            grown = None
            try:
                grown = self._commit(change, history)
                self._saved = True
            except (OSError, sqlite3.OperationalError) as error:
                raise Refusal(_not_saved(change, error, self.folder)) from error
            finally:
                self._shelf, self._state = grown, None

    def _commit(self, change: Change, history: History) -> Shelf | None:
        """Gives the shelf back if it still holds, which saves looking at every file again."""
        shelf = self.shelf
        # An editor may have saved while the command was running.
        if not (isinstance(change, Append) and shelf.ends_as_it_did()):
            shelf = self._look(history)
        pen = Pen(shelf, history, self.now())
        if isinstance(change, Revision):
            pen.revise(change)
            return None
        step = change.change if isinstance(change, Redo) else change
        if isinstance(step, Rewrite):
            pen.rewrite(step)
        elif step.events:
            self._append_events(step, pen)
        else:
            pen.append(step)
        with suppress(sqlite3.Error):  # it is saved by now, and must be shown as saved
            if isinstance(change, Redo):
                history.save(piece._replace(status=DROPPED) for piece in change.pieces)
            else:
                history.forget_redo(self._author)
        return shelf if isinstance(step, Append) and shelf.take_in_addition() else None

    def _append_events(self, change: Append, pen: Pen) -> None:
        from solo.story import fold

        replay = self._replay()
        state = fold.load(self._head(replay))
        if why := fold.apply(state, _as_stored(change.events)):
            raise Refusal(f"That no longer fits the story: {why.rstrip('.')}. Nothing was written.")
        name, entry = pen.append(change)
        # A new file is left to the next command to fold, which moves the checkpoint on.
        if name == self.shelf.newest:
            replay.advance(fold.dump(state), entry)

    def _look(self, history: History) -> Shelf:
        shelf = Shelf(self.folder, history.setting("writer"))
        with self._bookkeeping():
            watch.look_over(shelf, history)
        self._shelf = shelf
        return shelf

    def _bookkeeping(self) -> AbstractContextManager[None]:
        """A command that is on disk must be shown as saved, or the player would do it again."""
        return suppress(sqlite3.OperationalError) if self._saved else nullcontext()

    def _replay(self) -> "Replay":
        from solo.journal.replay import Replay

        return Replay(self.shelf, cache_folder() / self._copy)

    def _head(self, replay: "Replay") -> bytes:
        with self.locked() as history:
            state, skips = replay.head()
            with self._bookkeeping():
                history.note((f"{skip[0]} {skip[3]}", watch.skipped(*skip[1:])) for skip in skips)
            return state


def _live(page: Page, shelf: Shelf, met: set[str]) -> Iterator[Block]:
    session = shelf.session(page)
    line, at = 1, 0
    for part in page.parts:
        line, at = line + page.source.count("\n", at, part.start), part.start
        record = part.record
        if record:
            if "void" in record or record["id"] in met:
                continue
            met.add(record["id"])
            if record["id"] in shelf.voids:
                if part.private or not (part.edited and part.text):
                    continue
                record = None  # undone, but the words are the player's own by now
        yield Block(part.text, record, page.path, line, page.author, session, page.started)


def _as_stored(events: Events) -> list[dict[str, object]]:
    """The events as a later replay will read them, with lists for tuples and the like."""
    stored: list[dict[str, object]] = json.loads(json.dumps(list(events)))
    return stored


def _not_saved(change: Change, error: Exception, folder: Path) -> str:
    cause = getattr(error, "strerror", None) or error
    words = change.prose if isinstance(change, Append) else ""
    words = change.text if isinstance(change, Rewrite) and change.events is None else words
    return (
        f"Not saved: {cause}. Check that the disk has room, that {folder} can be written to "
        "and that no other program has it locked, then try again."
    ) + (f" Here are your words:\n\n{printable(words)}" if words else "")
