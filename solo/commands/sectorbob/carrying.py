"""The descriptors that count ±1 on a task or a fight's first turn."""

from collections.abc import Sequence
from typing import NamedTuple

from solo.commands import pool
from solo.commands.game import Game
from solo.commands.rolling import settled_by
from solo.commands.screen import Line, Span, say
from solo.rules.hero import Factor
from solo.story.scene import Approach


class Carrying(NamedTuple):
    action: str
    approach: Approach | None
    factors: list[Factor]
    used: tuple[str, ...]  # The carried ones that it will spend.
    aside: bool


def carrying(
    game: Game,
    text: str,
    adv: Sequence[str] = (),
    dis: Sequence[str] = (),
    without: Sequence[str] = (),
    keep: Sequence[str] = (),
    bare: bool = False,
    aside: bool = False,
) -> Carrying:
    """What the story imposes and what the player names. The sheet's own are never suggested."""
    built = pool.build(game, text, adv, dis, without, bare, aside)
    factors = [f for f in built.factors if f.source == "carried" or f in built.named]
    used = pool.used(factors, pool.kept(game, keep))
    return Carrying(built.action, built.approach, factors, used, aside)


def heading(game: Game, carried: Carrying, title: str, *more: Span) -> Line:
    act = settled_by(game)
    note = "aside" if carried.aside else act and f"settles {act}"
    return say(("bold", title), "  ", *more, *pool.spans(carried.factors), right=note, indent=2)
