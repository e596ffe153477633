"""Which descriptors fit an action. Advantages and Disadvantages are weighed alike."""

from collections import Counter
from collections.abc import Mapping, Sequence

from solo.rules.hero import Factor
from solo.story.associations import Leaning, leaning, likeness
from solo.story.meaning import ACTING, fit, meaning_of, name_terms, topics_of
from solo.story.vocabulary import Role, Vocabulary, is_content, split
from solo.story.wordforms import inflections

POOL = 3  # One more joins them if it fits squarely too.
ONE_SIDE = 2  # Likewise, since three Advantages alone leave the dice little to decide.

# How well a descriptor fits.
SQUARELY = 0.95
PLAIN = 0.7
ENOUGH = 0.62
ENOUGH_WITH_HUNCH = 1.0
BETTER_THAN_NONE = 0.35
HUNCH = 1.4  # What words that merely lean the same way can add to a fit.


def suggest(
    action: str,
    factors: Sequence[Factor],
    vocabulary: Vocabulary,
    learned: Mapping[str, Sequence[str]],
) -> list[Factor]:
    """About three descriptors, best first. `learned` has the words that each was picked for."""
    meaning, leans = meaning_of(action, vocabulary), _leaning(action, vocabulary)
    words = action_words(action)
    scored = []
    for factor in factors:
        sure = max(fit(meaning, factor, vocabulary), _habit(words, learned.get(factor.name, ())))
        hunch = likeness(leans, _leaning(" ".join((factor.name, *factor.covers)), vocabulary))
        # A sheet that says what a descriptor covers leaves less to guess.
        scored.append((sure + HUNCH * hunch / (2 if factor.covers else 1), sure, factor))
    # Sheets list Advantages first, so a tie left to their order would flatter the hero.
    scored.sort(key=lambda row: (-row[0], row[2].helps))
    pool: list[Factor] = []
    for score, sure, factor in scored:
        # How far the pool, or this side of it, is past its usual size.
        over = max(len(pool) - POOL, sum(f.helps == factor.helps for f in pool) - ONE_SIDE)
        enough = sure >= ENOUGH or score >= (ENOUGH_WITH_HUNCH if pool else BETTER_THAN_NONE)
        if (over < 0 and enough) or (over == 0 and sure >= SQUARELY):
            pool.append(factor)
    return pool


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


def _leaning(text: str, vocabulary: Vocabulary) -> Leaning:
    words = (word for word in split(text) if is_content(word))
    return leaning((w for w in words if w not in vocabulary.vague_words), vocabulary.associations)


def _habit(words: list[str], learned: Sequence[str]) -> float:
    """How like this action the earlier picks were. The first word is mostly the verb."""
    known = {form for word in learned for form in inflections(word)}
    hits = [not known.isdisjoint(inflections(word)) for word in words]
    return 0.3 + 0.7 * (sum(hits) + 2 * hits[0]) / (len(hits) + 2) if any(hits) else 0
