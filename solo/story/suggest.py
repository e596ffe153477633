"""Which descriptors fit an action. Advantages and Disadvantages are weighed alike."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from solo.rules.hero import Factor
from solo.story.associations import Leaning, agreement, leaning, likeness
from solo.story.meaning import ACTING, fit, meaning_of, name_terms, topics_of, words_and_phrases
from solo.story.vocabulary import Role, Vocabulary, is_content, split
from solo.story.wordforms import inflections

POOL = 3  # One more joins them if it fits squarely too.
ONE_SIDE = 2  # Likewise, since three Advantages alone leave the dice little to decide.

# How well a descriptor fits, by the vocabulary.
SQUARELY = 0.95
PLAIN = 0.7
ENOUGH = 0.62
BETTER_THAN_NONE = 0.35
HUNCH = 0.35  # What words that merely lean the same way can add to an approach's fit.
ENOUGH_WITH_HUNCH = 0.8

# The log odds that a descriptor plainly applies, as benchmarks/suggestions/weigh.py fits them.
WEIGHTS = (1.1, 0.9, 5.7)
BASE = -4.7
LONG_SHOT = -2.9  # Lower finds more of what applies, and proposes more that doesn't.
OUTSHONE = 0.2  # The bar rises by this share of the best descriptor's lead over it.
SPELT_OUT = 1.0  # A sheet that says what a descriptor covers leaves less to guess.


class Evidence(NamedTuple):
    fit: float
    agreement: float
    likeness: float


def suggest(
    action: str,
    factors: Sequence[Factor],
    vocabulary: Vocabulary,
    learned: Mapping[str, Sequence[str]],
    *,
    typed: bool = True,
) -> list[Factor]:
    """Up to about three descriptors, best first. `learned` has the words each was picked for.

    A player's words are guessed at. An author's were chosen for the odds, and are taken as written.
    """
    words, scored = action_words(action), []
    for factor, seen in zip(factors, evidence(action, factors, vocabulary), strict=True):
        habit = _habit(words, learned.get(factor.name, ()))
        sure = max(seen.fit, habit)
        score = _odds(factor, seen, habit) if typed else sure + HUNCH * seen.likeness
        scored.append((score, sure, factor))
    # Sheets list Advantages first, so a tie left to their order would flatter the hero.
    scored.sort(key=lambda row: (-row[0], row[2].helps))
    pool: list[Factor] = []
    for score, sure, factor in scored:
        if typed:
            enough = sure >= SQUARELY or score >= LONG_SHOT + OUTSHONE * (scored[0][0] - LONG_SHOT)
        else:
            enough = sure >= ENOUGH or score >= (ENOUGH_WITH_HUNCH if pool else BETTER_THAN_NONE)
        # How far the pool, or this side of it, is past its usual size.
        over = max(len(pool) - POOL, sum(f.helps == factor.helps for f in pool) - ONE_SIDE)
        if (over < 0 and enough) or (over == 0 and sure >= SQUARELY):
            pool.append(factor)
    return pool


def _odds(factor: Factor, seen: Evidence, habit: float) -> float:
    guess: float = BASE + sum(map(mul, WEIGHTS, seen)) - SPELT_OUT * bool(factor.covers)
    # The player's own word, on the sheet or by an earlier pick, makes it likelier than not.
    # A fit at one remove must be borne out: palming and bandaging both take quick fingers.
    covered = factor.covers and (seen.fit >= SQUARELY or guess >= LONG_SHOT)
    told = max(habit, seen.fit if covered else 0)
    return max(guess, told) if told >= ENOUGH else guess


def evidence(action: str, factors: Sequence[Factor], vocabulary: Vocabulary) -> list[Evidence]:
    """What the vocabulary and the associations make of each descriptor, beside the action."""
    meaning = meaning_of(action, vocabulary)
    words = words_and_phrases(action, vocabulary, acting=True)
    leans = leaning(words, vocabulary.associations, acting=True)
    return [
        Evidence(fit(meaning, factor, vocabulary), agreement(leans, own), likeness(leans, own))
        for factor in factors
        for own in [_leaning(factor, vocabulary)]
    ]


def fits(action: str, factor: Factor, vocabulary: Vocabulary) -> bool:
    """Whether the descriptor plainly applies."""
    return fit(meaning_of(action, vocabulary), factor, vocabulary) >= PLAIN


def covers(subject: str, factor: Factor, vocabulary: Vocabulary) -> bool:
    """Whether the descriptor is that very skill or power. Steady Hands only fits surgery."""
    return fit(meaning_of(subject, vocabulary, taken=0), factor, vocabulary) >= PLAIN


def is_understood(factor: Factor, vocabulary: Vocabulary) -> bool:
    """Whether there is any action, beyond its own name, that it would be suggested for."""
    return bool(factor.covers) or any(term.senses for term in name_terms(factor.name, vocabulary))


def action_words(action: str) -> list[str]:
    """The words to remember when the player picks a descriptor for this action."""
    return list(dict.fromkeys(word for word in split(action) if is_content(word)))[:8]


def arena_of(action: str, vocabulary: Vocabulary) -> str:
    """Physical, social or mental, in lower case; "any" if the words leave it open."""
    weights: Counter[str] = Counter()
    for name, weight in meaning_of(action, vocabulary, taken=0).topics.items():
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
    for term in vocabulary.terms(action, ACTING):
        needs = [name for role, name in term.senses if role == kind]
        if needs and not term.thing:
            return needs[0]
        if topics_of(term, "does") or term.word in ("stop", "help", "make", "let"):
            break
    return ""


@lru_cache(maxsize=512)
def _leaning(factor: Factor, vocabulary: Vocabulary) -> Leaning:
    # "Small Minded" is not about size.
    idle = vocabulary.modifier_words - {term.word for term in name_terms(factor.name, vocabulary)}
    words = [w for w in words_and_phrases(factor.name, vocabulary, acting=False) if w not in idle]
    words += words_and_phrases(", ".join(factor.covers), vocabulary, acting=False)
    return leaning(words, vocabulary.associations, acting=False)


def _habit(words: list[str], learned: Sequence[str]) -> float:
    """How like this action the earlier picks were. The first word is mostly the verb."""
    known = {form for word in learned for form in inflections(word)}
    hits = [not known.isdisjoint(inflections(word)) for word in words]
    return 0.3 + 0.7 * (sum(hits) + 2 * hits[0]) / (len(hits) + 2) if any(hits) else 0
