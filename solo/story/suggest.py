"""Which descriptors fit an action. Advantages and Disadvantages are weighed alike."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solo.rules.hero import Factor
from solo.story.associations import Leaning, leaning, likeness
from solo.story.vocabulary import Role, Term, Vocabulary, is_content, split
from solo.story.wordforms import forms, inflections

POOL = 3  # One more joins them if it fits squarely too.
ONE_SIDE = 2  # Likewise, since three Advantages alone leave the dice little to decide.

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

# How well a descriptor fits.
SQUARELY = 0.95
PLAIN = 0.7
ENOUGH = 0.6
BETTER_THAN_NONE = 0.35
HUNCH = 1.4  # What words that merely lean the same way can add to a fit.

_ACTING: tuple[Role, ...] = ("does", "about", "specialism", "power")
_BEING: tuple[Role, ...] = ("traits", "helps", "hinders", "about", "does")


class _Meaning(NamedTuple):
    topics: dict[str, float]
    words: dict[str, float]


def suggest(
    action: str,
    factors: Sequence[Factor],
    vocabulary: Vocabulary,
    learned: Mapping[str, Sequence[str]],
) -> list[Factor]:
    """About three descriptors, best first. `learned` has the words that each was picked for."""
    meaning, leans = _action(action, vocabulary), _leaning(action, vocabulary)
    words = action_words(action)
    scored = []
    for factor in factors:
        fit = max(_fit(meaning, factor, vocabulary), _habit(words, learned.get(factor.name, ())))
        hunch = likeness(leans, _leaning(" ".join((factor.name, *factor.covers)), vocabulary))
        # A sheet that says what a descriptor covers leaves less to guess.
        scored.append((fit + HUNCH * hunch / (2 if factor.covers else 1), fit, factor))
    # Sheets list Advantages first, so a tie left to their order would flatter the hero.
    scored.sort(key=lambda row: (-row[0], row[2].helps))
    pool: list[Factor] = []
    for score, fit, factor in scored:
        # How far the pool, or this side of it, is past its usual size.
        over = max(len(pool) - POOL, sum(f.helps == factor.helps for f in pool) - ONE_SIDE)
        enough = score >= (ENOUGH if pool else BETTER_THAN_NONE)
        if (over < 0 and enough) or (over == 0 and fit >= SQUARELY):
            pool.append(factor)
    return pool


def fits(action: str, factor: Factor, vocabulary: Vocabulary) -> bool:
    """Whether the descriptor plainly applies."""
    return _fit(_action(action, vocabulary), factor, vocabulary) >= PLAIN


def covers(subject: str, factor: Factor, vocabulary: Vocabulary) -> bool:
    """Whether the descriptor is that very skill or power. Steady Hands only fits surgery."""
    return _fit(_action(subject, vocabulary, taken=0), factor, vocabulary) >= PLAIN


def is_understood(factor: Factor, vocabulary: Vocabulary) -> bool:
    """Whether there is any action, beyond its own name, that it would be suggested for."""
    return bool(factor.covers) or any(term.senses for term in _name_terms(factor.name, vocabulary))


def action_words(action: str) -> list[str]:
    """The words to remember when the player picks a descriptor for this action."""
    return list(dict.fromkeys(word for word in split(action) if is_content(word)))[:8]


def arena_of(action: str, vocabulary: Vocabulary) -> str:
    """Physical, social or mental, in lower case; "any" if the words leave it open."""
    weights: Counter[str] = Counter()
    for name, weight in _action(action, vocabulary, taken=0).topics.items():
        arena = vocabulary.topics[name].arena
        if arena != "any" and weight >= PLAIN:
            weights[arena] = max(weights[arena], round(weight * 10))
    best = weights.most_common(2)
    return best[0][0] if best and (len(best) == 1 or best[0][1] > best[1][1]) else "any"


def specialism(action: str, vocabulary: Vocabulary) -> str:
    """The training that the action plainly needs, or nothing."""
    return _needed("specialism", action, vocabulary)


def power_needed(action: str, vocabulary: Vocabulary) -> str:
    """The power that the action plainly needs, or nothing."""
    return _needed("power", action, vocabulary)


def _needed(kind: Role, action: str, vocabulary: Vocabulary) -> str:
    # Only the hero's own verb counts: "stop him casting the spell" needs no magic.
    for term in vocabulary.terms(action, _ACTING):
        needs = [name for role, name in term.senses if role == kind]
        if needs and not term.thing:
            return needs[0]
        if _topics(term, "does") or term.word in ("stop", "help", "make", "let"):
            break
    return ""


def _leaning(text: str, vocabulary: Vocabulary) -> Leaning:
    words = (word for word in split(text) if is_content(word))
    return leaning((w for w in words if w not in vocabulary.vague_words), vocabulary.associations)


def _topics(term: Term, *roles: Role) -> list[str]:
    return [name for role, name in term.senses if role in roles]


def _action(action: str, vocabulary: Vocabulary, taken: float = TAKEN) -> _Meaning:
    terms = vocabulary.terms(action, _ACTING)
    verbs = [term for term in terms if not term.thing and _topics(term, "does")]
    # In "find a cousin to lend us money", the finding says least.
    verbs.sort(key=lambda verb: verb.word in vocabulary.vague_words)
    sure = any(verb.word not in vocabulary.vague_words for verb in verbs)
    heard: dict[str, list[float]] = {}
    words: dict[str, float] = {}
    for term in terms:
        vague = term.word in vocabulary.vague_words
        weights = {
            name: (SURROUNDINGS if name in vocabulary.surrounding_topics else BACKGROUND)
            if sure
            else OTHER_VERB
            for name in _topics(term, "about")
        }
        if term in verbs:
            weight = MAIN_VERB if term == verbs[0] else OTHER_VERB
            weight = (FAINT if sure else SAME_SUBJECT) if vague else weight
            weights |= dict.fromkeys(_topics(term, "does"), min(weight, BACKGROUND))
            weights |= dict.fromkeys(_settled(term, terms), weight)
        elif not weights and not vague:
            weights = dict.fromkeys(_topics(term, "does"), FAINT if sure else SAME_SUBJECT)
            if not term.thing:
                weights |= dict.fromkeys(_topics(term, "traits", "helps"), SAME_SUBJECT)
        for name, weight in weights.items():
            heard.setdefault(name, []).append(weight)
        if not vague:
            words |= dict.fromkeys(_spellings(term), TAKEN if term.thing else MAIN_VERB)
    own = {name: _together(weights) for name, weights in heard.items()}
    topics = dict(own)
    for name, weight in own.items():
        for place, other in enumerate(vocabulary.topics[name].takes.split()):
            topics[other] = max(topics.get(other, 0), weight * taken - place / 200)
    return _Meaning(topics, words)


def _settled(verb: Term, terms: list[Term]) -> list[str]:
    """A verb's topics, narrowed by its company: one forges a blade, or a letter."""
    company = {name for term in terms if term != verb for name in _topics(term, "about", "does")}
    topics = _topics(verb, "does")
    return [name for name in topics if name in company] or topics


def _spellings(term: Term) -> tuple[str, ...]:
    return (term.word,) if term.senses else forms(term.word)


def _together(weights: list[float]) -> float:
    """The best reason counts in full, and each further one adds a little."""
    best, *rest = sorted(weights, reverse=True) or [0.0]
    return best + 0.05 * sum(weight for weight in rest[:3] if weight >= FAINT)


def _fit(action: _Meaning, factor: Factor, vocabulary: Vocabulary) -> float:
    own = _descriptor(factor, vocabulary)
    shared = max((action.words.get(word, 0) * n for word, n in own.words.items()), default=0)
    return _together([shared, *(action.topics.get(name, 0) * n for name, n in own.topics.items())])


def _descriptor(factor: Factor, vocabulary: Vocabulary) -> _Meaning:
    side: Role = "helps" if factor.helps else "hinders"
    terms = _name_terms(factor.name, vocabulary)
    traits = [name for term in terms for name in _topics(term, "traits", side)]
    # A Skill is named for what it does, but "Hits the Bottle" is no boxer.
    trained = factor.source in ("skills", "powers")
    roles: tuple[Role, ...] = ("about",) if traits and not trained else ("does", "about")
    rest = [term for term in terms if trained or not _topics(term, "traits", side)]
    loose = [name for term in rest for name in _topics(term, *roles)]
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
    for term in vocabulary.terms(", ".join(factor.covers), _ACTING):
        covered = _topics(term, "does") or _topics(term, "about") or _topics(term, "traits", side)
        topics |= dict.fromkeys(covered, 1.0)
        words |= dict.fromkeys(_spellings(term), 1.0)
    return _Meaning(topics, words)


def _at_home(topics: list[str], source: str, vocabulary: Vocabulary) -> list[str]:
    """The senses that suit a descriptor's place on the sheet: a Social "Cold" is no shiver."""
    if source == "perks":
        return [name for name in topics if vocabulary.topics[name].arena != "physical"] or topics
    if any(vocabulary.topics[name].arena == source for name in topics):
        return [name for name in topics if vocabulary.topics[name].arena in (source, "any")]
    return topics


def _name_terms(name: str, vocabulary: Vocabulary) -> list[Term]:
    """The words that say what a descriptor is about."""
    first, *others = re.split(r"(?i) (?:and|but|&) ", name)
    if others:
        return [term for part in (first, *others) for term in _name_terms(part, vocabulary)]
    # "Strong as an Ox" is not about oxen, nor "Quick Temper" about speed.
    for part in (re.split(r"(?i) (?:as|like) ", name)[0], name):
        terms = [t for t in vocabulary.terms(part, _BEING) if t.word not in vocabulary.vague_words]
        main = [term for term in terms if term.word not in vocabulary.modifier_words]
        if terms:
            return main if any(term.senses for term in main) else terms
    return []


def _habit(words: list[str], learned: Sequence[str]) -> float:
    """How like this action the earlier picks were. The first word is mostly the verb."""
    known = {form for word in learned for form in inflections(word)}
    hits = [not known.isdisjoint(inflections(word)) for word in words]
    return 0.3 + 0.7 * (sum(hits) + 2 * hits[0]) / (len(hits) + 2) if any(hits) else 0
