"""The sessions folder: which files are the story, and in what order."""

import os
import re
from functools import cache, cached_property
from hashlib import sha256
from itertools import takewhile
from pathlib import Path

from solo.content.folders import stamp
from solo.errors import FileFault
from solo.journal.markdown import printable
from solo.journal.page import Page

LARGEST_FILE = 5_000_000

_NUMBER = re.compile(r"[0-9]+")
_OURS = re.compile(r"[0-9]{5,}-([0-9a-z]{6})(?![0-9a-z])")
_SYNC_SUFFIX = re.compile(r" \([^()]*conflict[^()]*\)|\.sync-conflict-[\w-]+", re.I)


@cache
def order(name: str) -> tuple[int, str]:
    """By leading number. Files with none come first, or they would stay the newest for ever."""
    number = _NUMBER.match(name)
    return int(number[0]) if number else -1, name


def writer_of(name: str) -> str:
    ours = _OURS.match(name)
    return ours[1] if ours else ""


class Shelf:
    """The session files as they stood when a command began."""

    def __init__(self, campaign: Path, writer: str) -> None:
        self.folder = campaign / "sessions"
        self.writer = writer
        self.left_out: dict[str, str] = {}
        self.stamps: dict[str, str] = {}
        self.voids: set[str] = set()
        self._digests: dict[int, str] = {}
        self._listed = self._end()[0]
        found = {file.name: file for file in self._listing(campaign)}
        for name in sorted(found, key=order):
            if (original := _original(name)) != name and original in found:
                self.left_out[name] = (
                    f"this looks like a second copy of {original}, so it is not read. "
                    "Move across anything that you want from it, then delete it."
                )
            elif found[name].is_symlink() and self._strays(found[name].path, campaign, [name]):
                self.left_out[name] = (
                    "this is a link that leads out of the campaign, so it is not read. "
                    "Put the file itself here."
                )
            else:
                self.stamps[name] = stamp(found[name].stat())

    @property
    def names(self) -> list[str]:
        return list(self.stamps)

    @property
    def newest(self) -> str:
        return next(reversed(self.stamps), "")

    @cached_property
    def inherited(self) -> set[str]:
        """The files that the player may have written before the campaign was moved here.

        A copy that has written since this one began, or has taken a name, is a co-writer's.
        """
        earlier = list(takewhile(lambda name: writer_of(name) != self.writer, self.stamps))
        others = set(map(writer_of, self.names[len(earlier) :])) - {""}
        judged = {"", *others}
        for name in reversed(earlier):
            if (writer := writer_of(name)) not in judged:
                page = self.page(name)
                # A pasted reply bears the name of somebody who doesn't use that copy.
                if not page.author or any(
                    p.record and p.record.get("cmd") != "reply" for p in page.parts
                ):
                    judged.add(writer)
                    others.update([writer] if page.author else [])
        return {name for name in earlier if writer_of(name) not in others}

    def digest(self, files: int) -> str:
        """Sums up the stamps of the first so many files, which must not include the newest."""
        if files not in self._digests:
            stamps = repr(list(self.stamps.items())[:files])
            self._digests[files] = sha256(stamps.encode()).hexdigest()
        return self._digests[files]

    def is_untouched(self) -> bool:
        """Whether every file is as it was. This is all that a long campaign adds to a command."""
        try:
            with os.scandir(self.folder) as files:
                now = {file.name: stamp(file.stat()) for file in files if _is_story(file.name)}
        except OSError:
            return False
        return now == self.stamps and self.ends_as_it_did()

    def ends_as_it_did(self) -> bool:
        """Whether no file has come or gone, and the newest is untouched."""
        return self._end() == (self._listed, self.stamps.get(self.newest))

    def take_in_addition(self) -> bool:
        """Notes that we added to the newest file. False if there is more to it than that."""
        listed, newest = self._end()
        if listed != self._listed or newest in (None, self.stamps.get(self.newest)):
            return False
        self.stamps[self.newest] = str(newest)
        return True

    def _end(self) -> tuple[str | None, str | None]:
        try:
            newest = stamp((self.folder / self.newest).stat()) if self.newest else None
            return stamp(self.folder.stat()), newest
        except OSError:
            return None, None

    def next_name(self) -> str:
        return f"{max(order(self.newest)[0], 0) + 1:05}-{self.writer}.md"

    def data(self, name: str) -> bytes:
        path = self.folder / name
        try:
            if path.stat().st_size > LARGEST_FILE:
                limit = f"a session file can be {LARGEST_FILE // 10**6} MB at most. Split it."
                raise FileFault(path, 0, limit)
            return path.read_bytes()
        except FileNotFoundError:
            return b""
        except OSError as error:
            cause = f"this can't be read ({error.strerror}). Check its permissions."
            raise FileFault(path, 0, cause) from error

    def page(self, name: str) -> Page:
        return Page(self.folder / name, self.data(name))

    def session(self, page: Page) -> int:
        """A file that names no play session belongs to the one before it."""
        if page.session:
            return page.session
        earlier = (n for n in reversed(self.stamps) if order(n) < order(page.path.name))
        return next(filter(None, (self.page(n).session for n in earlier if writer_of(n))), 1)

    def _listing(self, campaign: Path) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(self.folder) as entries:
                files = [file for file in entries if _is_story(file.name) and file.is_file()]
        except FileNotFoundError:
            return []
        except OSError as error:
            cause = f"this folder can't be read ({error.strerror}). Check its permissions."
            raise FileFault(self.folder, 0, cause) from error
        if self._strays(self.folder, campaign, [file.name for file in files]):
            cause = "this link leads out of the campaign. Put the folder itself here."
            raise FileFault(self.folder, 0, cause)
        return files

    def _strays(self, path: str | Path, campaign: Path, names: list[str]) -> bool:
        """A stranger can't know our writer id, so a link to our own files is the player's doing."""
        inside = Path(path).resolve().is_relative_to(campaign.resolve())
        return not inside and not any(writer_of(name) == self.writer for name in names)


@cache
def _is_story(name: str) -> bool:
    markdown = name.lower().endswith((".md", ".markdown"))
    return markdown and not name.startswith((".", "~$")) and name == printable(name)


@cache
def _original(name: str) -> str:
    """The file that a sync tool or a file manager would have made this one from."""
    ours = _OURS.search(name)
    return f"{ours[0]}.md" if ours else _SYNC_SUFFIX.sub("", name)
