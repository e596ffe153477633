"""What any common word leans to, learnt beforehand by benchmarks/suggestions/learn.py.

The table's rows are sorted and of one length, so only the few that are wanted get read. Each has a
word, the topics that it leans to in an action, and those that it leans to in a descriptor. A topic
takes two bytes: its number, and how strong the leaning is.
"""

from bisect import bisect_left
from collections.abc import Iterable
from math import exp, hypot, log, sqrt
from operator import mul
from typing import NamedTuple

from solo.story.wordforms import forms

TOPICS = 192
WORD = 20
SIDE = 2 * 28
ROW = WORD + 2 * SIDE
STEPS = 10  # To each unit of strength.


class Leaning(NamedTuple):
    """For each topic, the chance that a text is about it, and how far its words point that way."""

    chances: list[float]
    direction: list[float]


def leaning(words: Iterable[str], table: bytes, *, acting: bool) -> Leaning:
    rows = [row for word in words if (row := _look_up(word, table))]
    scale = STEPS * sqrt(len(rows))
    strengths = [0.0] * TOPICS
    start = WORD if acting else WORD + SIDE
    for row in rows:
        side = row[start : start + SIDE]
        for topic, strength in zip(side[::2], side[1::2], strict=True):
            strengths[topic] += strength / scale
    # The cap is for a word typed over and over.
    odds = [exp(min(strength, 50)) if strength else 1.0 for strength in strengths]
    total, length = sum(odds), hypot(*strengths) or 1
    return Leaning([n / total for n in odds], [n / length for n in strengths])


def agreement(one: Leaning, other: Leaning) -> float:
    """The log of how much likelier than by luck the two are about the same topic."""
    return log(TOPICS * sum(map(mul, one.chances, other.chances)) + 1e-3)


def likeness(one: Leaning, other: Leaning) -> float:
    """From 0 to 1. It counts the lesser topics too, which `agreement` all but ignores."""
    return float(sum(map(mul, one.direction, other.direction)))


def _look_up(word: str, table: bytes) -> bytes:
    starts = range(0, len(table), ROW)
    for form in forms(word):
        wanted = form.encode("ascii", "replace").ljust(WORD)
        at = ROW * bisect_left(starts, wanted, key=lambda start: table[start : start + WORD])
        if table[at : at + WORD] == wanted:
            return table[at : at + ROW]
    return b""
