"""What an action and a descriptor are about, and how far the two meet."""

import re
from functools import lru_cache
from typing import NamedTuple

from solo.rules.hero import Factor
from solo.story.vocabulary import Role, Term, Vocabulary, split
from solo.story.wordforms import forms

# How much of an action a topic is, from 0 to 1.
MAIN_VERB = 1.0
OTHER_VERB = 0.9
SAME_SUBJECT = 0.8
TAKEN = 0.75  # What a topic passes on to those that it takes: climbing takes agility.
SURROUNDINGS = 0.7  # The dark in "search the dark cellar".
BACKGROUND = 0.55  # The horse in "sell the horse".
FAINT = 0.4
TRAINED = 1.1  # A Skill counts a little extra: enough for its subject to be in the background.
ASTRAY = 0.65  # A sense that doesn't suit the descriptor's place on the sheet.
LOOSELY = 0.85  # How much "Own Sloop" is about sailing, beside "Sailor".

_STUDY = ("investigate", "reason", "memory", "research")
ACTING: tuple[Role, ...] = ("does", "about", "specialism", "power")
_BEING: tuple[Role, ...] = ("traits", "helps", "hinders", "about", "does")


class Meaning(NamedTuple):
    topics: dict[str, float]
    words: dict[str, float]


def topics_of(term: Term, *roles: Role) -> list[str]:
    return [name for role, name in term.senses if role in roles]


def words_and_phrases(text: str, vocabulary: Vocabulary, *, acting: bool) -> list[str]:
    """What to look up in the associations. Small words count: "who", "without", "no"."""
    terms = vocabulary.terms(text, ACTING if acting else _BEING)
    words = [word for word in split(text) if word != ","]
    return words + [term.word for term in terms if "-" in term.word]


def meaning_of(action: str, vocabulary: Vocabulary, taken: float = TAKEN) -> Meaning:
    terms = vocabulary.terms(action, ACTING)
    verbs = [term for term in terms if not term.thing and topics_of(term, "does")]
    # In "find a cousin to lend us money", the finding says least.
    verbs.sort(key=lambda verb: verb.word in vocabulary.vague_words)
    sure = any(verb.word not in vocabulary.vague_words for verb in verbs)
    # To examine a lock or recall a legend, the subject matters as much as the verb.
    studying = any(name in _STUDY for verb in verbs[:1] for name in topics_of(verb, "does"))
    behind = SURROUNDINGS if studying else BACKGROUND
    heard: dict[str, list[float]] = {}
    words: dict[str, float] = {}
    for term in terms:
        vague = term.word in vocabulary.vague_words
        weights = {
            name: (SURROUNDINGS if name in vocabulary.surrounding_topics else behind)
            if sure
            else OTHER_VERB
            for name in topics_of(term, "about")
        }
        if term in verbs:
            weight = MAIN_VERB if term == verbs[0] else OTHER_VERB
            weight = (FAINT if sure else SAME_SUBJECT) if vague else weight
            weights |= dict.fromkeys(topics_of(term, "does"), min(weight, BACKGROUND))
            weights |= dict.fromkeys(_settled(term, terms), weight)
        elif not weights and not vague:
            weights = dict.fromkeys(topics_of(term, "does"), FAINT if sure else SAME_SUBJECT)
            if not term.thing:
                weights |= dict.fromkeys(topics_of(term, "traits", "helps"), SAME_SUBJECT)
        for name, weight in weights.items():
            heard.setdefault(name, []).append(weight)
        if not vague:
            words |= dict.fromkeys(_spellings(term), TAKEN if term.thing else MAIN_VERB)
    own = {name: _together(weights) for name, weights in heard.items()}
    topics = dict(own)
    for name, weight in own.items():
        for place, other in enumerate(vocabulary.topics[name].takes.split()):
            topics[other] = max(topics.get(other, 0), weight * taken - place / 200)
    return Meaning(topics, words)


def _settled(verb: Term, terms: list[Term]) -> list[str]:
    """A verb's topics, narrowed by its company: one forges a blade, or a letter."""
    company = {name for term in terms if term != verb for name in topics_of(term, "about", "does")}
    topics = topics_of(verb, "does")
    return [name for name in topics if name in company] or topics


def _spellings(term: Term) -> tuple[str, ...]:
    return (term.word,) if term.senses else forms(term.word)


def _together(weights: list[float]) -> float:
    """The best reason counts in full, and each further one adds a little."""
    best, *rest = sorted(weights, reverse=True) or [0.0]
    return best + 0.05 * sum(weight for weight in rest[:3] if weight >= FAINT)


def fit(action: Meaning, factor: Factor, vocabulary: Vocabulary) -> float:
    own = _descriptor(factor, vocabulary)
    shared = max((action.words.get(word, 0) * n for word, n in own.words.items()), default=0)
    return _together([shared, *(action.topics.get(name, 0) * n for name, n in own.topics.items())])


@lru_cache(maxsize=512)
def _descriptor(factor: Factor, vocabulary: Vocabulary) -> Meaning:
    side: Role = "helps" if factor.helps else "hinders"
    terms = name_terms(factor.name, vocabulary)
    traits = [name for term in terms for name in topics_of(term, "traits", side)]
    # A Skill is named for what it does, but "Hits the Bottle" is no boxer.
    trained = factor.source in ("skills", "powers")
    roles: tuple[Role, ...] = ("about",) if traits and not trained else ("does", "about")
    rest = [term for term in terms if trained or not topics_of(term, "traits", side)]
    loose = [name for term in rest for name in topics_of(term, *roles)]
    weights = (TRAINED, TRAINED) if trained else (LOOSELY, 1.0)
    topics = {
        name: weight * (1 if name in _at_home(names, factor.source, vocabulary) else ASTRAY)
        for names, weight in zip((loose, traits), weights, strict=True)
        for name in names
    }
    words = {word: 1.0 for term in terms for word in _spellings(term)}
    if factor.covers:
        # The sheet's own word on a descriptor outweighs a guess from its name.
        topics = {name: weight * LOOSELY for name, weight in topics.items()}
    for term in vocabulary.terms(", ".join(factor.covers), ACTING):
        covered = (
            topics_of(term, "does") or topics_of(term, "about") or topics_of(term, "traits", side)
        )
        topics |= dict.fromkeys(covered, 1.0)
        words |= dict.fromkeys(_spellings(term), 1.0)
    return Meaning(topics, words)


def _at_home(topics: list[str], source: str, vocabulary: Vocabulary) -> list[str]:
    """The senses that suit a descriptor's place on the sheet: a Social "Cold" is no shiver."""
    if source == "perks":
        return [name for name in topics if vocabulary.topics[name].arena != "physical"] or topics
    if any(vocabulary.topics[name].arena == source for name in topics):
        return [name for name in topics if vocabulary.topics[name].arena in (source, "any")]
    return topics


def name_terms(name: str, vocabulary: Vocabulary) -> list[Term]:
    """The words that say what a descriptor is about."""
    first, *others = re.split(r"(?i) (?:and|but|&) ", name)
    if others:
        return [term for part in (first, *others) for term in name_terms(part, vocabulary)]
    # "Strong as an Ox" is not about oxen, nor "Quick Temper" about speed.
    for part in (re.split(r"(?i) (?:as|like) ", name)[0], name):
        terms = [t for t in vocabulary.terms(part, _BEING) if t.word not in vocabulary.vague_words]
        main = [term for term in terms if term.word not in vocabulary.modifier_words]
        if terms:
            return main if any(term.senses for term in main) else terms
    # Alone, even a vague word means something: "Poor".
    return vocabulary.terms(name, _BEING)
