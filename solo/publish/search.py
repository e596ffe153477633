"""Finds words in the journal, whatever their case or accents, with no index to go stale."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from solo.journal.changes import Block
from solo.journal.journal import Journal
from solo.journal.records import MARKER, read_record
from solo.publish.passages import events_of, line_of, passages, plain, scene_title
from solo.words import fold, key

_ASCII = bytes(range(128))
_RUN = re.compile(r"[^\W_]+")
_SCENE_SIGN = re.compile(rb"##[ \t]")
_CAST = b'"cast"'
_CAST_LINE = re.compile(rb"<!-- solo \{[^\n<]*" + _CAST + rb"[^\n<]*")


class Hit(NamedTuple):
    block: Block
    text: str  # The paragraph, without its Markdown.
    line: int
    scene: str


class Query:
    """Every one of the terms, or any one of the names as a whole word."""

    def __init__(self, terms: Sequence[str], names: Sequence[str] = ()) -> None:
        self.terms = [key(term) for term in terms if key(term)]
        self.names = [key(name) for name in names]
        self._named = re.compile("|".join(rf"\b{re.escape(n)}\b" for n in self.names) or "(?!)")
        # Marks and line ends can come between two runs of letters, but hardly inside one.
        ways = [" ".join(self.terms), *self.names]
        self._runs = [_RUN.findall(way) for way in ways]
        self._letters = set("".join(ways))

    def may_be_in_file(self, data: bytes) -> bool:
        """Folding a whole file is slow, so only the letters that could matter are folded."""
        low = data.lower()
        if not data.isascii():
            for letter in set(data.translate(None, _ASCII).decode(errors="ignore")):
                bare = _folded(letter)
                if bare != letter and (not bare or self._letters.intersection(bare)):
                    low = low.replace(letter.encode(), bare.encode())
        return any(all(run.encode() in low for run in runs) for runs in self._runs)

    def is_in(self, markdown: str) -> bool:
        rough = fold(markdown)
        if not any(all(map(rough.__contains__, runs)) for runs in self._runs):
            return False
        return self.strength(plain(markdown)) >= len(self.terms)

    def strength(self, text: str) -> int:
        words = key(text)
        found = sum(term in words for term in self.terms)
        return found + (len(self.terms) if self._named.search(words) else 0)

    def places(self, text: str) -> list[tuple[int, int]]:
        """Where the terms and names stand in the text as it is written."""
        origin = [at for at, letter in enumerate(text) for _ in _folded(letter)] + [len(text)]
        wanted = [re.escape(term) for term in sorted(self.terms, key=len, reverse=True)]
        found = re.finditer("|".join([self._named.pattern, *wanted]), "".join(map(_folded, text)))
        return [(origin[m.start()], max(origin[m.end()], origin[m.end() - 1] + 1)) for m in found]


def find(journal: Journal, query: Query, enough: int = 0) -> list[Hit]:
    """The hits, oldest first. With `enough`, older files go unread once there are more hits."""
    shelf = journal.shelf
    likely = (name for name in reversed(shelf.names) if query.may_be_in_file(shelf.data(name)))
    found: dict[str, tuple[list[Hit], str]] = {}  # Each file's hits, and the last scene it opens.
    count = 0
    for file, blocks in groupby(journal.blocks(names=likely), lambda block: block.file):
        scene, hits = "", list[Hit]()
        for block in blocks:
            hits += _hits(block, query, scene) if query.is_in(block.text) else ()
            scene = scene_title(block) or scene
        found[file.name] = hits, scene
        count += len(hits)
        if 0 < enough < count:
            break
    return list(_placed(journal, found))


def _placed(journal: Journal, found: dict[str, tuple[list[Hit], str]]) -> Iterator[Hit]:
    """Gives the hits above a file's first heading the scene that an earlier file left open."""
    scene, unread = "", []
    for name in journal.shelf.names:
        if name not in found:
            unread.append(name)
            continue
        hits, last = found[name]
        if hits and not hits[0].scene:
            headed = (n for n in reversed(unread) if _SCENE_SIGN.search(journal.shelf.data(n)))
            blocks = (b for n in headed for b in journal.blocks(newest_first=True, names=[n]))
            scene, unread = next(filter(None, map(scene_title, blocks)), scene), []
        yield from (hit if hit.scene else hit._replace(scene=scene) for hit in hits)
        if last:
            scene, unread = last, []


def cast_events(journal: Journal, query: Query) -> Iterator[dict[str, Any]]:
    """What the records say of anyone whom the query may name, without parsing the story."""
    shelf = journal.shelf
    for data in map(shelf.data, shelf.names):
        for line in filter(query.may_be_in_file, _CAST_LINE.findall(data) if _CAST in data else ()):
            marker = MARKER.search(line.decode(errors="replace"))
            record = marker and marker[1] and read_record(marker[1])
            if record and record["id"] not in shelf.voids:
                yield from (event for event in record["events"] if event.get("kind") == "cast")


def _hits(block: Block, query: Query, scene: str) -> Iterator[Hit]:
    """Each paragraph of story that matches by itself, or else whichever comes closest."""
    found = []
    # What an entry says ahead of its scene's heading introduces that scene.
    scene = scene_title(block) if events_of(block, "scene") else scene
    for passage in passages(block):
        text = plain(passage.text)
        scene = text if passage.level == 2 else scene
        rows = passage.text.split("\n")
        row = max(rows, key=lambda row: query.strength(plain(row))) if rows[1:] else rows[0]
        hit = Hit(block, text, line_of(block, passage.text) + rows.index(row), scene)
        found.append((query.strength(text), passage.kind in ("prose", "narration"), hit))
    whole = [hit for strength, story, hit in found if story and strength >= len(query.terms)]
    yield from whole or [max(found, key=lambda one: one[:2])[2]]


@cache
def _folded(letter: str) -> str:
    return fold(letter)
