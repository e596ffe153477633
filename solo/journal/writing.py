"""Carrying out a change: which file it goes to, and the order that makes a crash harmless.

New words go to the history first and the file second; words that are taken out leave the file
first. Either way a crash in between leaves them where `recover` finds them.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from solo.content.folders import stamp
from solo.errors import Refusal
from solo.journal import disk, markdown, records
from solo.journal.changes import Append, Block, Revision, Rewrite, Splice
from solo.journal.history import DROPPED, REPLACED, History, Piece
from solo.journal.matching import match
from solo.journal.page import Page, Part, front_matter
from solo.journal.shelf import Shelf, writer_of

IDLE = 6 * 60 * 60
# A long play session goes on in another file, so that no command has a long one to read.
FULL_FILE = 250_000
LONGEST_TEXT = 2_000_000


class Pen:
    """Writes one change."""

    def __init__(self, shelf: Shelf, history: History, now: float) -> None:
        self._shelf = shelf
        self._history = history
        self._now = now
        self._author = history.setting("author")

    def append(self, change: Append) -> tuple[str, str]:
        """Returns the name of the file, and what was added to it."""
        texts = [("", paragraph) for paragraph in markdown.split(_guarded(change.prose))]
        text = _guarded(change.text)
        if text or change.events or change.ends_session:
            record = {
                "id": records.new_id(),
                "at": records.timestamp(self._now),
                "cmd": change.command,
                "events": list(change.events),
                "hash": records.text_hash(text),
                **({"end": True} if change.ends_session else {}),
            }
            texts.append((str(record["id"]), records.entry(text, record)))
        author = self._author if change.author is None else change.author
        page, head = self._destination(author, afterword=change.command == "post")
        added = "\n\n".join(text for _, text in texts)
        if added:
            with self._logged(page, self._pieces(change.command, page, head, texts), []):
                self._add(page, head, added)
        return page.path.name, added

    def rewrite(self, change: Rewrite) -> None:
        page = self._shelf.page(change.block.file.name)
        part = _find(page, change.block)
        text = _guarded(change.text, part.text)
        if part.record:
            record = dict(part.record)
            if change.events is not None:
                record["events"] = list(change.events)
            if change.drawn:
                record["hash"] = records.text_hash(text)
            texts = [(part.id, records.entry(text, record))]
        elif text:
            texts = [("", paragraph) for paragraph in markdown.split(text)]
        else:
            raise Refusal("That would leave nothing of the paragraph. To take it back, use undo.")
        known = self._history.standing(page.path.name)
        places = match(known, page)
        old = [piece for piece in known if places.get(piece.n) == part]
        head = front_matter(self._shelf.session(page), page.author, page.started)
        first, *rest = self._pieces(change.command, page, head, texts)
        first = first._replace(was=page.written(part), replaces=old[0].n if old else 0)
        with self._logged(page, [first, *rest], old):
            _splice([Splice(page, part.start, part.end, "\n\n".join(text for _, text in texts))])

    def revise(self, change: Revision) -> None:
        if change.void:
            self._add(*self._destination(self._author), records.void(change.void, self._now))
        for path in dict.fromkeys(splice.page.path for splice in change.splices):
            _splice([splice for splice in change.splices if splice.page.path == path])
        with suppress(
            sqlite3.Error
        ):  # the journal has changed, so this is no time to say it hasn't
            self._history.save(change.pieces)

    def _destination(self, author: str, afterword: bool = False) -> tuple[Page, str]:
        """The file to add to, which may be yet to make, and its front matter.

        An afterword to a session that has been ended does not begin the next.
        """
        shelf = self._shelf
        latest = next((name for name in reversed(shelf.stamps) if writer_of(name)), "")
        session = 1
        if latest:
            page = shelf.page(latest)
            session = shelf.session(page)
            ended = any(r.get("end") and r["id"] not in shelf.voids for r in page.records)
            over = ended or self._was_left_idle(page)
            if (
                (not over or (ended and afterword))
                and (latest, writer_of(latest), page.author) == (shelf.newest, shelf.writer, author)
                and 0 < len(page.data) < FULL_FILE
                and not page.torn
            ):
                return page, front_matter(session, author, page.started)
            session += over
        head = front_matter(session, author, records.timestamp(self._now))
        return Page(shelf.folder / shelf.next_name(), b""), head

    def _was_left_idle(self, page: Page) -> bool:
        times = [page.started, *(record["at"] for record in page.records[-1:])]
        return self._now - max(self._history.last_wrote(), *map(records.seconds, times)) >= IDLE

    def _pieces(
        self, command: str, page: Page, head: str, texts: list[tuple[str, str]]
    ) -> list[Piece]:
        first, step = self._history.next_numbers()
        name = page.path.name
        horizon = self._shelf.newest if name in self._shelf.stamps else name
        return [
            Piece(n, step, command, self._author, self._now, name, head, horizon, key, text, text)
            for n, (key, text) in enumerate(texts, first)
        ]

    @contextmanager
    def _logged(self, page: Page, new: list[Piece], old: list[Piece]) -> Iterator[None]:
        replaced = [piece._replace(status=REPLACED) for piece in old]
        self._history.save([*replaced, *new], unsettled=page.path.name)
        try:
            yield
        except (OSError, Refusal):
            self._history.save([*old, *(piece._replace(status=DROPPED) for piece in new)])
            raise

    def _add(self, page: Page, head: str, text: str) -> None:
        name = page.path.name
        data = _encoded(page, f"{gap(page.source)}{text}\n" if page.data else f"{head}\n\n{text}\n")
        (disk.append if page.data else disk.create)(page.path, data)
        # If the file is exactly as we left it, the next command need not look it over.
        with suppress(OSError, sqlite3.Error):
            after = stamp(page.path.stat())
            if '"void":' not in text and self._shelf.data(name) == page.data + data:
                self._history.looked_over({name: (after, " ".join(page.voids))})


def gap(before: str) -> str:
    """The line ends that will leave one blank line after this text."""
    return "\n" * max(2 - before[len(before.rstrip("\r\n")) :].count("\n"), 0)


def _guarded(text: str, was: str = "") -> str:
    if len(text.encode(errors="replace")) > LONGEST_TEXT:
        raise Refusal(f"One entry can be {LONGEST_TEXT // 10**6} MB at most. Add it in parts.")
    return markdown.guard(text, was)


def _find(page: Page, block: Block) -> Part:
    same = [part for part in page.parts if (part.text, part.record) == (block.text, block.record)]
    if not same:
        raise Refusal(f"That passage has just changed in {page.path.name}. Look, then try again.")
    return min(same, key=lambda part: abs(page.line(part.start) - block.line))


def _encoded(page: Page, text: str) -> bytes:
    return text.replace("\n", page.newline).encode()


def _splice(splices: Sequence[Splice]) -> None:
    page = splices[0].page
    data, at = b"", 0
    for splice in sorted(splices, key=lambda splice: (splice.start, splice.end)):
        data += page.source[at : splice.start].encode(errors="surrogateescape")
        data += _encoded(page, splice.text)
        at = max(at, splice.end)
    data += page.source[at:].encode(errors="surrogateescape")
    if page.path.exists():
        disk.replace(page.path, page.data, data)
    else:
        disk.create(page.path, data)
