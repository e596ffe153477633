"""The one source of chance."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from solo.errors import Refusal
from solo.words import counted

T = TypeVar("T")


class Dice:
    """Rolls dice, or hands out the real ones that the player typed.

    `roll` is for dice that the player sees. `draw` and `chance` choose text and the like, and never
    use up a typed die.
    """

    def __init__(self, seed: int | str | None = None, typed: Sequence[int] = ()) -> None:
        self.random = Random(seed)
        self.seeded = seed is not None
        self.take(typed)

    def take(self, typed: Sequence[int]) -> None:
        """Use these real dice for the next command, or with none go back to rolling."""
        self.typed = tuple(typed)
        self.used = 0

    @property
    def source(self) -> str:
        """How honest the dice are: "typed", "seeded", or "" when left to chance."""
        return "typed" if self.typed else "seeded" if self.seeded else ""

    def roll(self, sides: int = 6) -> int:
        if not self.typed:
            return self.random.randrange(sides) + 1
        if self.used == len(self.typed):
            raise Refusal(
                f"You gave {counted(self.used, 'die', 'dice')}, and this needs another d{sides}. "
                "Roll it, and give them all again."
            )
        # A real d10 or d100 prints its top face as zeros.
        face = self.typed[self.used] or (sides if sides in (10, 100) else 0)
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} can't show {face}. Give a number from 1 to {sides}.")
        self.used += 1
        return face

    def several(self, count: int, sides: int = 6) -> list[int]:
        return [self.roll(sides) for _ in range(count)]

    def finish(self) -> None:
        """Refuse typed dice that the command had no use for."""
        if self.used < len(self.typed):
            raise Refusal(
                f"You gave {counted(len(self.typed), 'die', 'dice')}, "
                f"but this takes {self.used or 'none'}. Give one number for each die."
            )

    def draw(self, options: Sequence[T]) -> T:
        return options[self.random.randrange(len(options))] if len(options) > 1 else options[0]

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability
