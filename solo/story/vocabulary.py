"""What the words of an action or a descriptor are about."""

import re
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from msgspec import Struct

from solo.errors import Refusal
from solo.story.wordforms import forms, inflections
from solo.words import did_you_mean, fold

MOST_WORDS = 80  # An action is a line; the rest of a pasted page would only add noise.
Role = Literal["does", "about", "traits", "helps", "hinders", "specialism", "power"]

_ARTICLES = frozenset(
    re.findall(r"\S+", "a an the my his her their its our your this that these those some any")
)
_BEFORE_THINGS = frozenset(re.findall(r"\S+", "of for with at in on from into onto by without"))
_POSSESSIVE = re.compile(r"\b(?!(?:let|he|she|it|that|there|who|what)')(\w+)'s\b")
_TOPICAL = ("does", "about", "traits", "helps", "hinders")
_CLAUSES = {",", "and", "to", "in", "with", "for", "from"}
_JOINERS = frozenset(
    re.findall(
        r"\S+",
        """, i me we us you he him she it they them and or but so if then than to of in into on onto
        at by for from with without as like about over under up down out off past through across
        along around behind before after while until when where what who whom why how which whether
        is am are was were be been has have had do does did will would can could not no too very
        away back between among against toward towards inside near beneath myself herself himself
        themselves someone something anyone anything everyone everything all there""",
    )
)
SMALL_WORDS = _JOINERS - {","}


class Topic(Struct, frozen=True):
    """Words are split by spaces, and a hyphen joins a phrase of two or three."""

    arena: Literal["physical", "social", "mental", "any"] = "any"
    does: str = ""
    about: str = ""
    traits: str = ""
    helps: str = ""
    hinders: str = ""
    takes: str = ""


class Term(NamedTuple):
    """A word or phrase of a text. `thing` is true after "the", where "guard" is no verb."""

    word: str
    senses: tuple[tuple[Role, str], ...]
    thing: bool


class Vocabulary(Struct, frozen=True, dict=True, eq=False):  # Hashed by identity, for caches.
    vague: str = ""
    modifiers: str = ""
    surroundings: str = ""
    specialisms: dict[str, str] = {}
    powers: dict[str, str] = {}
    topics: dict[str, Topic] = {}
    associations: bytes = b""  # From associations.bin.

    def __post_init__(self) -> None:
        for name, topic in self.topics.items():
            for other in topic.takes.split():
                if other not in self.topics:
                    fix = did_you_mean(other, self.topics) or " Add it, or take it out."
                    raise Refusal(f'"{name}" takes "{other}", which is not a topic.{fix}')

    @cached_property
    def vague_words(self) -> frozenset[str]:
        return frozenset(self.vague.split())

    @cached_property
    def modifier_words(self) -> frozenset[str]:
        return frozenset(self.modifiers.split())

    @cached_property
    def surrounding_topics(self) -> frozenset[str]:
        return frozenset(self.surroundings.split())

    @cached_property
    def _senses(self) -> dict[str, tuple[tuple[Role, str], ...]]:
        lists: list[tuple[Role, str, str]] = []
        for name, topic in self.topics.items():
            lists += [("does", name, topic.does), ("about", name, topic.about)]
            lists += [("traits", name, topic.traits), ("helps", name, topic.helps)]
            lists += [("hinders", name, topic.hinders)]
        lists += [("specialism", name, words) for name, words in self.specialisms.items()]
        lists += [("power", name, words) for name, words in self.powers.items()]
        senses: dict[str, tuple[tuple[Role, str], ...]] = dict.fromkeys(self.vague_words, ())
        for role, name, words in lists:
            sense = ((role, name),)
            for word in words.split():
                senses[word] = senses.get(word, ()) + sense
        return senses

    @cached_property
    def _stems(self) -> set[str]:
        """The starts of phrases: "talk" and "talk-out", of "talk-out-of"."""
        phrases = [word for word in self._senses if "-" in word]
        return {stem for p in phrases for stem in (p.partition("-")[0], p.rpartition("-")[0])}

    def terms(self, text: str, roles: tuple[Role, ...]) -> list[Term]:
        """The text's words, and its phrases that have one of these roles, in order."""
        words = split(text)
        found: list[Term] = []
        used: set[int] = set()
        thing = False
        for at, word in enumerate(words):
            if word in _ARTICLES or word in _JOINERS:
                thing = word in _ARTICLES or word in _BEFORE_THINGS
            # "By climbing" and "without waking her" are still things done.
            thing = thing and not (word.endswith("ing") and words[at - 1] in _BEFORE_THINGS)
            if at in used:
                continue
            phrases = (self._phrase(stem, words, at, roles) for stem in inflections(word))
            phrase, later = next(filter(None, phrases), ("", []))
            if phrase:
                found.append(Term(phrase, self._senses[phrase], thing))
            # A phrase that only names a specialism leaves its words to say what it is about.
            if any(role in _TOPICAL for role, _ in self._senses.get(phrase, ())):
                used.update(later)
                # The haunting in "enter the haunted barrow" is still there.
                nouns = (
                    words[n] for n in later if "traits" not in roles and words[n - 1] in _ARTICLES
                )
                found += [Term(w, self._every_sense(w), True) for w in map(self._entry, nouns) if w]
            elif is_content(word):
                found += [Term(w, self._every_sense(w), thing) for w in self._entries(word)]
        return found

    def _every_sense(self, entry: str) -> tuple[tuple[Role, str], ...]:
        """A word such as "running" has its own entry, and is still a way to say "run"."""
        senses = (sense for form in inflections(entry) for sense in self._senses.get(form, ()))
        return tuple(dict.fromkeys(senses))

    def _phrase(
        self, stem: str, words: list[str], at: int, roles: tuple[Role, ...]
    ) -> tuple[str, list[int]] | None:
        """A phrase that goes on from `stem` after this word, and where its later words are."""
        # A name is one idiom ("Nose for a Lie"), but an action has clauses.
        breaks = {",", "and"} if "traits" in roles else _CLAUSES
        for end in range(at + 1, min(at + 5, len(words)) if stem in self._stems else 0):
            between = words[at + 1 : end]
            if breaks.intersection(between):
                break
            # In "break the seal in the tomb", "in" belongs to the tomb.
            if between and words[end] in _JOINERS and _ARTICLES & set(words[end + 1 : end + 2]):
                continue
            for hyphens, word in product(("-", "--") if between else ("-",), forms(words[end])):
                phrase = stem + hyphens + word
                if longer := self._phrase(phrase, words, end, roles):
                    return longer[0], [end, *longer[1]]
                if any(role in roles for role, _ in self._senses.get(phrase, ())):
                    return phrase, [end]
        return None

    def _entries(self, word: str) -> list[str]:
        """The entry for a word, else those for its parts ("swordsmith"), else the word."""
        if entry := self._entry(word):
            return [entry]
        # In a shorter word the parts are mostly chance: a "carpet" is no car, and no pet.
        cuts = range(min(len(word) - 3, 12), 2, -1) if len(word) > 7 else ()
        halves = [(word[:cut], word[cut:]) for cut in cuts]
        for first, second in halves:
            if phrase := self._entry(f"{first}-{second}"):
                return [phrase]
            if first in self._senses and (entry := self._entry(second)):
                return [first, entry]
        parts = (part for pair in halves for part in pair if len(part) > 5)
        return [word, *(part for part in parts if part in self._senses)][:2]

    def _entry(self, word: str) -> str:
        return next((form for form in forms(word) if form in self._senses), "")


def split(text: str) -> list[str]:
    # What follows a possessive is a thing, as it is after "the".
    plain = _POSSESSIVE.sub(r"\1 the", fold(text[: MOST_WORDS * 20]))
    plain = re.sub(r"'s\b|'", "", plain)
    return re.findall(r"[^\W\d_]+|,", re.sub(r"[.;:!?()/]", ",", plain))[:MOST_WORDS]


def is_content(word: str) -> bool:
    return word not in _ARTICLES and word not in _JOINERS and (len(word) > 1 or not word.isascii())
