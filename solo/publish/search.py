"""Finds words in the journal, whatever their case or accents, with no index to go stale."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from solo.journal.changes import Block
from solo.journal.journal import Journal
from solo.publish.passages import events_of, line_of, passages, plain, scene_title
from solo.words import fold, key

_ASCII = bytes(range(128))
_RUN = re.compile(r"[^\W_]+")
_SCENE_SIGN = re.compile(rb"\n##[ \t]")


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


def find(journal: Journal, query: Query) -> Iterator[Hit]:
    """The hits, oldest first."""
    shelf = journal.shelf
    chosen: dict[str, int] = {}  # Each likely file, and how many files with scenes came before it.
    with_scenes: list[str] = []
    for name in shelf.names:
        data = shelf.data(name)
        if query.may_be_in_file(data):
            chosen[name] = len(with_scenes)
        if b"#" in data and _SCENE_SIGN.search(b"\n" + data):
            with_scenes.append(name)
    ends_in: dict[str, str] = {}  # The last scene of each file that has been read.

    def scene_after(count: int) -> str:
        """A file with no hits is parsed only if a hit in a later one needs its scene."""
        for at in reversed(range(count)):
            if (name := with_scenes[at]) not in ends_in:
                blocks = journal.blocks(newest_first=True, names=[name])
                ends_in[name] = next(filter(None, map(scene_title, blocks)), "")
            if ends_in[name]:
                return ends_in[name]
        return ""

    for file, blocks in groupby(journal.blocks(names=list(chosen)), lambda block: block.file):
        scene, earlier = "", chosen[file.name]
        for block in blocks:
            for hit in _hits(block, query, scene) if query.is_in(block.text) else ():
                yield hit if hit.scene else hit._replace(scene=scene_after(earlier))
            scene = scene_title(block) or scene
        ends_in[file.name] = scene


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
