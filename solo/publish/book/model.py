"""A book, before it has a format."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from solo.journal.changes import Block
from solo.publish.book.pictures import Pictures
from solo.publish.passages import Passage
from solo.story.state import Kind, Memory

T = TypeVar("T")
Render = Callable[[str, dict[str, Any]], str]  # A template's name and values, to text.
STORY = ("prose", "narration")


class Edition(NamedTuple):
    """What the player asked for."""

    story: bool = False
    session: int | None = None
    authors: bool = False
    language: str = "en"
    folder: Path = Path()  # Where it will be kept.


class Change(NamedTuple):
    kind: Kind
    before: Memory | None
    after: Memory | None


class Entry(NamedTuple):
    """A block that may be published. It has no events if they did not count."""

    block: Block
    passages: list[Passage]
    events: list[dict[str, Any]]
    changes: list[Change]


class Piece(NamedTuple):
    """A passage in a chapter. Besides a passage's kinds, it may be an "act" heading or a "break".

    `byline` names the author, where that is wanted and has changed.
    """

    kind: str
    text: str
    entry: Entry
    depth: int = 0
    byline: str = ""


class Chapter(NamedTuple):
    """A scene, which has a number; or else an adventure's opening, or what came before either."""

    id: str
    title: str
    number: int
    depth: int
    is_part: bool
    session: int
    pieces: list[Piece]
    entries: list[Entry]  # Those that begin in it.


class Person(NamedTuple):
    id: str
    name: str
    about: str
    standing: str
    chapters: list[Chapter]


class Book(NamedTuple):
    title: str
    id: str
    edition: Edition
    entries: list[Entry]
    chapters: list[Chapter]
    heroes: list[dict[str, Any]]
    cast: list[Person]
    places: list[Person]
    threads: list[dict[str, Any]]
    pictures: Pictures
    progress: Callable[[str, int, int], None]

    def each(self, items: Sequence[T], doing: str = "Setting the pages") -> Iterator[T]:
        for done, item in enumerate(items):
            self.progress(doing, done, len(items))
            yield item
        self.progress("Binding", 1, 1)
