"""A rough sense of what any common word is about, for when the vocabulary has little to say."""

from collections.abc import Iterable
from functools import lru_cache
from math import hypot

from solo.story.wordforms import forms

Leaning = dict[str, float]


def leaning(words: Iterable[str], table: str) -> Leaning:
    """The topics that the words lean to."""
    found: Leaning = {}
    for word in words:
        for topic, strength in _look_up(word, table):
            found[topic] = max(found.get(topic, 0), strength)
    return found


def likeness(one: Leaning, other: Leaning) -> float:
    """From 0 to 1. Two faint leanings are not much alike, even if they point the same way."""
    shared = sum(strength * other.get(topic, 0) for topic, strength in one.items())
    return shared / hypot(*one.values(), 4) / hypot(*other.values(), 4)


@lru_cache(maxsize=4096)
def _look_up(word: str, table: str) -> list[tuple[str, int]]:
    # Searching the text for a few words is quicker than parsing it.
    for form in forms(word):
        if start := table.find(f"\n{form} ") + 1:
            _, *topics = table[start : table.index("\n", start)].split()
            return [(topic[:-1], int(topic[-1])) for topic in topics]
    return []
