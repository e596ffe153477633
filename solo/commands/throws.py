"""One thrown pool: as an event, as a template's values, as JSON and on screen."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solo.commands import pool
from solo.commands.game import Game
from solo.commands.screen import Line, Span, say, tone
from solo.rules import ladder
from solo.rules.hero import Factor, Hero
from solo.rules.pool import kept
from solo.story.events import Rolled
from solo.words import capital


class Throw(NamedTuple):
    hero: Hero
    factors: Sequence[Factor]
    rolled: Rolled

    @property
    def dice(self) -> list[dict[str, Any]]:
        counts = len(self.rolled.advantages)
        return [{"face": f, "kept": at == counts} for at, f in enumerate(sorted(self.rolled.dice))]

    @property
    def values(self) -> dict[str, Any]:
        rolled = self.rolled
        return {
            "name": ladder.NAMES[rolled.outcome],
            "meaning": ladder.RESULTS[rolled.outcome],
            "who": self.hero.short_name,
            "action": capital(rolled.action),
            "descriptors": [pool.label(factor) for factor in self.factors],
            "dice": self.dice,
            "source": rolled.source,
        }

    @property
    def data(self) -> dict[str, Any]:
        rolled = self.rolled
        return {
            "who": self.hero.name,
            "action": rolled.action,
            "dice": list(rolled.dice),
            "outcome": rolled.outcome,
            "name": ladder.NAMES[rolled.outcome],
            "advantages": list(rolled.advantages),
            "disadvantages": list(rolled.disadvantages),
            "one_offs": [factor.name for factor in self.factors if factor.source == "one-off"],
            "source": rolled.source,
        }

    def heading(self, named: bool, note: str = "") -> Line:
        words = [self.hero.short_name] * named + [self.rolled.action]
        action: list[Span] = [("bold", ": ".join(filter(None, words))), ("", "  ")]
        detail = pool.spans(self.factors) or [("dim", "no descriptors")]
        return say(*(action if any(words) else ()), *detail, right=note, indent=2, hang=2)

    @property
    def faces(self) -> list[Span]:
        return [
            ("bold", f"[{die['face']}] ") if die["kept"] else ("dim", f"({die['face']}) ")
            for die in self.dice
        ]

    def outcome(self, outsider: bool) -> Line:
        outcome = self.rolled.outcome
        meaning = f"{ladder.RESULTS[outcome]}." if outsider else ladder.MEANINGS[outcome]
        name: Span = (tone(outcome), ladder.NAMES[outcome])
        return say(*self.faces, "  ", name, "  ", meaning, indent=2)


def fallen(
    game: Game, action: str, factors: Sequence[Factor], faces: Sequence[int], aside: bool = False
) -> Throw:
    up, down = map(tuple, pool.sides(factors))
    outcome = kept(faces, len(up))
    rolled = Rolled(game.hero.id, tuple(faces), outcome, action, up, down, game.dice.source, aside)
    return Throw(game.hero, factors, rolled)
