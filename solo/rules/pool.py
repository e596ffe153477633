"""Malachite's descriptor pool, and its exact odds."""

from collections.abc import Sequence
from math import comb, gcd
from typing import NamedTuple

from solo.errors import Refusal
from solo.rules.dice import Dice
from solo.words import counted

MOST_DESCRIPTORS = 200


class Odds(NamedTuple):
    """In how many of all the possible throws each outcome comes up."""

    ways: tuple[int, ...]
    throws: int

    @property
    def success(self) -> float:
        return sum(self.ways[3:]) / self.throws

    def fractions(self) -> list[str]:
        return [
            f"{n // gcd(n, self.throws)}/{self.throws // gcd(n, self.throws)}" for n in self.ways
        ]


def size(advantages: int, disadvantages: int) -> int:
    if advantages + disadvantages > MOST_DESCRIPTORS:
        raise Refusal(f"A pool holds at most {MOST_DESCRIPTORS} descriptors. Use fewer.")
    return 1 + advantages + disadvantages


def kept(faces: Sequence[int], advantages: int) -> int:
    """The die that is left when Advantages drop the lowest and Disadvantages the highest."""
    return sorted(faces)[advantages]


def throw(advantages: int, disadvantages: int, dice: Dice) -> list[int]:
    count = size(advantages, disadvantages)
    if dice.typed and len(dice.typed) != count:
        raise Refusal(
            f"This roll takes {counted(count, 'die', 'dice')} (one, plus "
            f"{counted(advantages, 'Advantage')} and {counted(disadvantages, 'Disadvantage')}), "
            f"but you gave {len(dice.typed)}."
        )
    return dice.several(count)


def odds(advantages: int, disadvantages: int) -> Odds:
    count = size(advantages, disadvantages)
    # The kept die is at most `face` exactly when more than `advantages` of the dice are.
    at_most = [
        sum(
            comb(count, low) * face**low * (6 - face) ** (count - low)
            for low in range(advantages + 1, count + 1)
        )
        for face in range(7)
    ]
    return Odds(tuple(at_most[face] - at_most[face - 1] for face in range(1, 7)), 6**count)
