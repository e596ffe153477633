"""A rough sense of what any common word is about, for when the vocabulary has little to say."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from math import hypot

from solo.story.wordforms import forms

Leaning = dict[str, float]


def leaning(words: Iterable[str], table: Sequence[str]) -> Leaning:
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


def _look_up(word: str, table: Sequence[str]) -> list[tuple[str, int]]:
    # The rows are sorted, and only the few that are wanted get parsed.
    for form in forms(word):
        at = bisect_left(table, f"{form} ")
        if at < len(table) and table[at].startswith(f"{form} "):
            return [(topic[:-1], int(topic[-1])) for topic in table[at].split()[1:]]
    return []
