"""Builds a roll's pool from what the player typed and what the story imposes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solo.commands.game import Game
from solo.commands.screen import Span
from solo.commands.settling import approach_named
from solo.errors import BadUsage, Refusal
from solo.rules import pool
from solo.rules.hero import Factor
from solo.story import pools
from solo.story.scene import Approach
from solo.words import alike, choose, listed, matching

_SIGNED = re.compile(r"""(?:^|\s)([+−–-])(?=[^\s\d+−–-])(["“][^"”]*["”])?""")
_QUOTED = re.compile(r"""["“](.+)["”]|'(.+)'""")


class Pool(NamedTuple):
    action: str
    approach: Approach | None
    factors: list[Factor]
    named: list[Factor]  # Those that the player asked for by name.


def imposed(game: Game, action: str) -> list[Factor]:
    words = pools.words_for(action, approach_named(game, action))
    loans = [carried.factor for carried in game.state.carried_by(game.hero.id) if carried.lender]
    carried = pools.imposed(game.state, game.hero, words, game.library.vocabulary)
    return pools.in_order([*loans, *carried])


def lendable(game: Game) -> list[Factor]:
    """The Advantages of the rest of the party."""
    others = [hero for hero in game.party.values() if hero.id != game.hero.id]
    return [pools.lent(hero, f) for hero in others for f in hero.factors() if f.helps]


def build(
    game: Game,
    text: str,
    adv: Sequence[str] = (),
    dis: Sequence[str] = (),
    without: Sequence[str] = (),
    bare: bool = False,
    aside: bool = False,
) -> Pool:
    action, signed = (text, []) if approach_named(game, text) else split_descriptors(text)
    approach = approach_named(game, action)
    hero, vocabulary = game.hero, game.library.vocabulary
    if approach and not pools.can_attempt(hero, approach, vocabulary):
        raise Refusal(
            f"{hero.short_name} can't attempt that: it needs {listed(approach.needs, 'or')}. "
            "Take another approach, or /roll something of your own."
        )
    signed += [(True, name) for name in adv] + [(False, name) for name in dis]
    pool.size(len(signed), 0)
    known = pools.every_factor(game.state, hero)
    loans = lendable(game) if signed else []
    named = [
        _factor(name, helps, known, loans)
        for helps, typed in signed
        for name in _names_in(typed, known)
    ]
    factors = list(named)
    if not bare:
        if not named:
            factors += pools.suggested(game.state, hero, action, approach, vocabulary)
        elif approach:
            factors += pools.untrained(hero, approach.specialised, vocabulary)
        factors += [] if aside else imposed(game, action)
    vetoed = [
        choose(name, [f.name for f in factors], "descriptor in this roll") for name in without
    ]
    factors = pools.in_order([factor for factor in factors if factor.name not in vetoed])
    return Pool(approach.do if approach else " ".join(action.split()), approach, factors, named)


def lasting(game: Game) -> list[str]:
    """The carried descriptors that the player may keep after using."""
    return [carried.name for carried in game.state.carried_by(game.hero.id) if carried.lasting]


def kept(game: Game, typed: Sequence[str]) -> list[str]:
    return [choose(name, lasting(game), "descriptor that can be kept") for name in typed]


def used(factors: Sequence[Factor], keeping: Sequence[str]) -> tuple[str, ...]:
    return tuple(f.name for f in factors if f.source == "carried" and f.name not in keeping)


def split_descriptors(text: str) -> tuple[str, list[tuple[bool, str]]]:
    """ "climb Nim's wall +nimble -small" as an action and its signed names."""
    signs = list(_SIGNED.finditer(text))
    ends = [sign.start() for sign in signs] + [len(text)]
    return text[: ends[0]].strip(), [
        (sign[1] == "+", text[sign.end(1) : end].strip(" ,"))
        for sign, end in zip(signs, ends[1:], strict=True)
    ]


def sides(factors: Sequence[Factor]) -> tuple[list[str], list[str]]:
    """The names of the Advantages, and of the Disadvantages."""
    return [f.name for f in factors if f.helps], [f.name for f in factors if not f.helps]


def odds_of(factors: Sequence[Factor]) -> pool.Odds:
    return pool.odds(*map(len, sides(factors)))


def label(factor: Factor) -> str:
    return factor.signed + (" (one-off)" if factor.source == "one-off" else "")


def spans(factors: Sequence[Factor]) -> list[Span]:
    return [
        ("good" if f.helps else "bad", f"{' ' * bool(i)}{label(f)}") for i, f in enumerate(factors)
    ]


def _names_in(typed: str, known: Sequence[Factor]) -> list[str]:
    """Reads "+Nimble" as Nimble, and "Nimble, Swift" as two if the sheet has both."""
    typed = re.sub(r"^[+−–-](?=[^\W\d])", "", typed.strip())
    names = [factor.name for factor in known]
    parts = [part for part in re.split(r"[,+]", typed) if part.strip()]
    several = len(parts) > 1 and not matching(typed, names)
    return parts if several and all(matching(part, names) for part in parts) else [typed]


def _factor(typed: str, helps: bool, known: Sequence[Factor], loans: Sequence[Factor]) -> Factor:
    typed = " ".join(typed.split())
    if not typed:
        raise BadUsage("A descriptor needs a name, such as +Nimble.")
    if quoted := _QUOTED.fullmatch(typed):
        return Factor(quoted[1] or quoted[2], helps, "one-off")
    same_side = {factor.name: factor for factor in known if factor.helps == helps}
    names = [factor.name for factor in known]
    if matching(typed, same_side):
        return same_side[choose(typed, same_side, "descriptor")]
    if matching(typed, names):
        # Being Small can help, just this once.
        return Factor(choose(typed, names, "descriptor"), helps, "one-off")
    borrowed = {factor.name: factor for factor in loans if helps}
    if matching(typed, borrowed):
        return borrowed[choose(typed, borrowed, "descriptor")]
    names += borrowed
    starts = {name[: len(typed)]: name for name in names if len(typed) > 4}
    near = alike(typed, names, 0.78) or [starts[start] for start in alike(typed, starts, 0.82)]
    if near:
        sign = "+" if helps else "-"
        raise Refusal(
            f'There is no descriptor "{typed}". Did you mean {listed(near, "or")}? '
            f'For a one-off, put it in quotes: {sign}"{typed}".'
        )
    return Factor(typed, helps, "one-off")
