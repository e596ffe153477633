"""Which descriptors a roll starts with."""

import re
from collections.abc import Sequence
from heapq import nlargest

from solo.rules.hero import Factor, Hero
from solo.story.scene import Approach
from solo.story.state import Memory, State
from solo.story.suggest import covers, fits, specialism, suggest
from solo.story.vocabulary import Vocabulary

ALLIES_AT_HAND = 40
UNTRAINED = Factor("Untrained", False, "untrained")


def words_for(action: str, approach: Approach | None) -> str:
    return ", ".join((action, *approach.uses, *approach.specialised)) if approach else action


def story_factors(state: State, hero: Hero) -> list[Factor]:
    """The conditions, items and allies that can serve as descriptors."""
    own = [
        Factor(thing.name, kind == "item" or thing.status == "good", kind, _covers(thing))
        for kind, things in (("condition", state.all("condition")), ("item", state.all("item")))
        for thing in things
        if thing.details.get("hero", hero.id) == hero.id and (thing.count or not thing.size)
    ]
    friends = [person for person in state.all("cast") if person.count > 0 and not person.status]
    allies = nlargest(ALLIES_AT_HAND, reversed(friends), key=lambda person: person.touched)
    return own + [Factor(person.name, True, "ally", _covers(person)) for person in allies]


def _covers(thing: Memory) -> tuple[str, ...]:
    return tuple(
        word.strip() for word in thing.details.get("covers", "").split(",") if word.strip()
    )


def _is_named(ally: Factor, action: str) -> bool:
    """By a capital letter, so that Will is no help to whoever will climb."""
    words = set(re.findall(r"\w+", action))
    return any(word in words for word in ally.name.split() if word.istitle() and word != "The")


def every_factor(state: State, hero: Hero) -> list[Factor]:
    carried = [carried.factor for carried in state.carried_by(hero.id)]
    return [*carried, *hero.factors(), *story_factors(state, hero), UNTRAINED]


def imposed(state: State, hero: Hero, words: str, vocabulary: Vocabulary) -> list[Factor]:
    """The carry-over that counts on this roll unless the player vetoes it."""
    return [
        carried.factor
        for carried in (state.carried_by(hero.id) if state.scene else ())
        if not carried.offered and (not carried.lasting or fits(words, carried.factor, vocabulary))
    ]


def lent(lender: Hero, factor: Factor) -> Factor:
    return Factor(f"{lender.short_name}'s {factor.name}", factor.helps, "lent", factor.covers)


def has_advantage(hero: Hero, words: Sequence[str], vocabulary: Vocabulary, *sources: str) -> bool:
    return any(
        covers(word, factor, vocabulary)
        for factor in hero.factors()
        if factor.helps and (not sources or factor.source in sources)
        for word in words
    )


def can_attempt(hero: Hero, approach: Approach, vocabulary: Vocabulary) -> bool:
    return not approach.needs or has_advantage(hero, approach.needs, vocabulary)


def untrained(hero: Hero, trades: Sequence[str], vocabulary: Vocabulary) -> list[Factor]:
    return [UNTRAINED] if trades and not has_advantage(hero, trades, vocabulary, "skills") else []


def suggested(
    state: State, hero: Hero, action: str, approach: Approach | None, vocabulary: Vocabulary
) -> list[Factor]:
    """The descriptors that fit the action, without the carry-over."""
    # An approach's own wording is often a figure of speech: "Put down the truth".
    typed = not (approach and approach.uses)
    words = words_for(action if typed else "", approach)
    story = story_factors(state, hero)
    # An ally's name says nothing of what they are good for, so it takes `covers` or asking for.
    at_hand = [factor for factor in story if factor.source != "ally" or factor.covers]
    asked = [f for f in story if f.source == "ally" and not approach and _is_named(f, action)]
    fitting = suggest(words, [*hero.factors(), *at_hand], vocabulary, state.learned, typed=typed)
    trades = approach.specialised if approach else [specialism(action, vocabulary)]
    fitting += [ally for ally in asked if ally not in fitting]
    return fitting + untrained(hero, [trade for trade in trades if trade], vocabulary)


def in_order(factors: Sequence[Factor]) -> list[Factor]:
    """Advantages first, and each descriptor once."""
    once = {(factor.name, factor.helps): factor for factor in factors}
    return sorted(once.values(), key=lambda factor: not factor.helps)
