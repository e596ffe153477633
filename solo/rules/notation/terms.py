"""What a dice expression is made of."""

import operator
from collections.abc import Callable
from typing import NamedTuple

MOST_DICE = 1_000
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}


class Target(NamedTuple):
    sign: str
    number: int

    def met(self, face: int) -> bool:
        return COMPARISONS[self.sign](face, self.number)


class Die(NamedTuple):
    sides: int
    shift: int = 0  # a Fate die is a d3 less 2
    digits: int = 1  # a d66 is two d6, read as tens and units

    @property
    def lowest(self) -> int:
        return int("1" * self.digits) + self.shift

    @property
    def highest(self) -> int:
        return int(str(self.sides) * self.digits) + self.shift


class Handful(NamedTuple):
    """Some dice of one kind. They are rerolled, exploded, kept and counted, in that order."""

    text: str
    number: int
    die: Die
    reroll: tuple[Target, ...] = ()
    once: bool = False
    explode: Target | None = None
    compound: bool = False
    keep: tuple[str, int] | None = None  # "kh", "kl", "dh" or "dl", and how many
    success: Target | None = None
    failure: Target | None = None


class Operation(NamedTuple):
    left: "Term"
    sign: str
    right: "Term"


class Brackets(NamedTuple):
    inside: "Term"
    negative: bool = False


Term = int | Handful | Operation | Brackets


class Expression(NamedTuple):
    text: str
    term: Term
    target: Target | None = None  # for the total, as in 1d20+5 >= 15
    label: str = ""
