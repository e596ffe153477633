"""The index: who and where, and in which scenes."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from solo.publish.book.markup import WIKI_LINK, wiki_run
from solo.publish.book.model import STORY, Chapter, Person
from solo.publish.names import forms_of
from solo.story.memory import standing
from solo.story.state import Kind, Memory, State
from solo.words import key

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(r"[^\W_\u2e80-\u9fff]+|[\u2e80-\u9fff]")
_ARTICLES = ("the", "a", "an")
Words = tuple[str, ...]


def index(
    state: State,
    heroes: list[str],
    chapters: Sequence[Chapter],
    story: bool,
    progress: Callable[[str, int, int], None],
) -> tuple[list[Person], list[Person]]:
    """The cast and the places that come into these chapters, in alphabetical order."""
    cast, places = state.all("cast"), state.all("place")
    texts = ["\n".join(p.text for p in c.pieces if p.kind in STORY) for c in chapters]
    spellings = _spellings(cast, [*heroes, *(place.name for place in places)])
    lengths: dict[str, set[int]] = {}
    for spelt in spellings:
        lengths.setdefault(spelt[0], set()).add(len(spelt))
    seen: dict[str, list[Chapter]] = {}
    for done, (chapter, text) in enumerate(zip(chapters, texts, strict=True)):
        progress("Making the index", done, len(chapters))
        words = _WORD.findall(text) if cast or places else []
        here = {
            spellings.get(tuple(words[at : at + length]), "")
            for at, word in enumerate(words)
            if word in lengths
            for length in lengths[word]
        }
        here |= {key(wiki_run(link).name) for link in WIKI_LINK.finditer(text)}
        for name in here | _involved(chapter):
            seen.setdefault(name, []).append(chapter)

    def listing(kind: Kind, memories: list[Memory]) -> list[Person]:
        met = sorted((m for m in memories if key(m.name) in seen), key=lambda m: _filed(m.name))
        return [
            Person(
                f"{kind}-{number}",
                one.name,
                one.details.get("about", ""),
                "" if story or not (one.count or one.status) else standing(kind, one),
                seen[key(one.name)],
            )
            for number, one in enumerate(met, 1)
        ]

    return listing("cast", cast), listing("place", places)


def _involved(chapter: Chapter) -> set[str]:
    """Whom the records name. An entry that opens a scene speaks of that scene."""
    entries = [piece.entry for piece in chapter.pieces[:1]] + chapter.entries
    last = chapter.pieces[-1].entry if chapter.pieces else None
    return {
        key(change.after.name)
        for entry in entries
        if not (chapter.is_part and entry is last)
        for change in entry.changes
        if change.after and change.kind in ("cast", "place")
    }


def _spellings(cast: list[Memory], others: list[str]) -> dict[Words, str]:
    """Each way that prose might name someone. A surname that two share means neither of them."""
    names = [*others, *(one.name for one in cast)]
    uses = Counter(word for name in names for word in set(_WORD.findall(name)))
    found: dict[Words, str] = {
        (word,): key(one.name) for one in cast for word in forms_of(one.name) if uses[word] == 1
    }
    for one in cast:
        if called := tuple(_WORD.findall(one.details.get("called", ""))):
            found[called] = key(one.name)
    for name in names:
        if words := tuple(_WORD.findall(name)):
            found[words] = key(name)
            if words[0].lower() in _ARTICLES:
                for article in (words[0].lower(), words[0].title()):
                    found[article, *words[1:]] = key(name)
    return found


def _filed(name: str) -> str:
    return re.sub(r"^(the|an?) ", "", key(name))
