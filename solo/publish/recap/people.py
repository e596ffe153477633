"""Who is in the story, and which of them a pronoun could mean."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from solo.publish.names import forms_of
from solo.rules.hero import Hero
from solo.story.state import Memory

_WORD = re.compile(r"[^\W\d_]+")
_WITHIN = re.compile(r"\b([a-z]+|Dr\.?|Mr\.?)[,;]? ((?:[A-ZÀ-Þ][^\W\d_A-Z]+[ -]?)+)")
_BEFORE_A_PLACE = ("the", "at", "in", "on", "from", "into", "through", "towards", "near")
_NOUNS = {
    "she": "woman girl lady mother sister wife daughter widow queen",
    "he": "man boy fellow father brother husband son king",
    "": "guard clerk captain stranger child kid soldier doctor priest sailor officer pilot driver "
    "lookout bosun janitor friend figure sentry merchant innkeeper judge somebody someone",
}
# Far more than are people, since a doubt costs only a sentence more of the recap.
_TRADE = re.compile(
    r"\b(?:the|an?|her|his|their|two|three) (?:[\w-]+ )?(?:[\w-]{2,}(?:er|[^o]or|ist|m[ae]n|ess|ian"
    r"|ant|ent|wife|maid|smith)|smith|maid|cook|witch|monk|nun|thief|spy|mage|wizard|knight|lord"
    r"|host|judge|nurse|medic|chief|scout|guide|aunt|uncle|niece|nephew|cousin|baby|bride|crone"
    r"|thug|bandit|pirate|ghost|twin|rival|enemy|boss|sheriff|bailiff|reeve|abbot|bishop)s?\b",
    re.I,
)
_ANOTHER_SUBJECT = re.compile(r"(?:The|An?|One|Two|Three|Some|Several|Another) ")
_SOMEBODY = {noun: pronoun for pronoun, nouns in _NOUNS.items() for noun in nouns.split()}


class People:
    def __init__(
        self, heroes: Sequence[Hero], cast: Iterable[Memory], places: Iterable[Memory]
    ) -> None:
        self.hero = heroes[0].short_name if heroes else ""
        self.cast = {person.name: person for person in cast}
        self._called: dict[str, str] = {}
        self._pronoun = dict(_SOMEBODY)
        self._names: set[str] = set()
        # In "Tallow Hithe", Tallow is not Bryn Tallow.
        self._places = {pair for place in places for pair in pairwise(_WORD.findall(place.name))}
        for person in self.cast.values():
            self._add(person.name, forms_of(person.name), person.details.get("pronouns", ""))
        for hero in heroes:
            self._add(hero.short_name, [*forms_of(hero.name), hero.short_name], hero.pronouns)

    def _add(self, name: str, forms: list[str], pronouns: str) -> None:
        self._pronoun[name] = re.split(r"\W", pronouns.lower())[0]
        self._called |= dict.fromkeys(forms, name)

    def notice(self, sentences: Iterable[str]) -> None:
        """Learns the names that nobody has put in the cast: capitals in mid-sentence."""
        uses: Counter[str] = Counter()
        for ahead, name in (found for text in sentences for found in _WITHIN.findall(text)):
            for word in _WORD.findall(name):
                uses[word] += -2 if ahead in _BEFORE_A_PLACE else 1
        self._names.update(uses)
        places = (word for word, count in uses.items() if count < 0 and word not in self._called)
        self._pronoun |= dict.fromkeys(places, "it")

    def hero_narrates(self) -> None:
        """Then "she" is always somebody else."""
        self._pronoun[self.hero] = "I"

    def named(self, text: str, nouns: bool = False) -> list[str]:
        """Everyone named, in order. With `nouns`, "the guard" counts too."""
        words = _WORD.findall(text)
        places = {word for pair in pairwise(words) if pair in self._places for word in pair}
        return [
            self._called.get(word, word)
            for word in words
            if word not in places
            and (word in self._called or word in self._names or (nouns and word in _SOMEBODY))
        ]

    def may_hide_somebody(self, text: str, is_nearest: bool) -> bool:
        """Whether a later pronoun could mean someone here whom we don't know for a person."""
        plural = self.hero_pronoun == "they" and re.search(r"\b[a-z]{3,}(?:s|men)\b", text)
        return bool(plural or _TRADE.search(text) or (is_nearest and _ANOTHER_SUBJECT.match(text)))

    def is_known(self, name: str) -> bool:
        return name in self._pronoun and name not in _SOMEBODY

    def is_a_place(self, name: str) -> bool:
        return self._pronoun.get(name) == "it"

    def goes_by(self, name: str, pronoun: str) -> bool:
        """Whether "she", "he" or "they" could mean this person."""
        return self._pronoun.get(name, "") in (pronoun, "")

    @property
    def hero_pronoun(self) -> str:
        return self._pronoun.get(self.hero, "")
