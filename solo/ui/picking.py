"""A pool as the player builds it, apart from any screen."""

import re

from solo.commands.arguments import faces
from solo.commands.questions import Picked, Picker
from solo.errors import Refusal
from solo.rules import pool
from solo.rules.dice import Dice
from solo.rules.hero import Factor
from solo.words import counted, key

SIGNS = "+-−"


class Picking:
    def __init__(self, picker: Picker) -> None:
        self.picker = picker
        self.chosen = list(picker.default.factors)
        self.listed = list(dict.fromkeys((*self.chosen, *picker.others)))
        self.aside = picker.default.aside
        self.keep = set(picker.default.keep)

    @property
    def counts(self) -> tuple[int, int]:
        advantages = sum(factor.helps for factor in self.chosen)
        return advantages, len(self.chosen) - advantages

    @property
    def odds(self) -> pool.Odds:
        return pool.odds(*self.counts)

    @property
    def dice(self) -> str:
        return counted(pool.size(*self.counts), "die", "dice")

    @property
    def stakes(self) -> str:
        if not self.picker.settles:
            return ""
        return "an aside: settles nothing" if self.aside else f"settles {self.picker.settles}"

    def found(self, typed: str) -> list[Factor]:
        """The descriptors that fit what was typed, then the one-offs that it could be."""
        name = " ".join(typed.strip().lstrip(SIGNS).strip(' "“”').split())
        sides = {"+": [True], "-": [False], "−": [False]}.get(typed.strip()[:1], [True, False])
        wanted = key(name)
        possible = [factor for factor in self.listed if factor.helps in sides]
        named = [
            f for f in possible if f" {wanted}" in f" {key(f.name)} {key(f.name).replace('-', ' ')}"
        ]
        named.sort(key=lambda f: (key(f.name) != wanted, not key(f.name).startswith(wanted)))
        if not wanted:
            return possible
        covering = [f for f in possible if any(key(word).startswith(wanted) for word in f.covers)]
        taken = {factor.helps for factor in named if key(factor.name) == wanted}
        one_offs = [Factor(name, helps, "one-off") for helps in sides if helps not in taken]
        return list(dict.fromkeys((*named, *covering, *one_offs)))

    def toggle(self, factor: Factor) -> None:
        if factor in self.chosen:
            self.chosen.remove(factor)
        else:
            pool.size(len(self.chosen), 1)
            self.chosen.append(factor)
        if factor not in self.listed:
            self.lift(factor)

    def lift(self, factor: Factor) -> None:
        """Lists the descriptor beside those in the pool, where it stays in sight."""
        rest = [other for other in self.listed if other != factor]
        place = max((at + 1 for at, other in enumerate(rest) if other in self.chosen), default=0)
        self.listed = [*rest[:place], factor, *rest[place:]]

    def can_keep(self, factor: Factor) -> bool:
        return factor in self.chosen and factor.name in self.picker.lasting

    def toggle_keep(self, factor: Factor) -> None:
        if not self.can_keep(factor):
            raise Refusal("Move to a ticked descriptor that would be used up, then press *.")
        self.keep ^= {factor.name}

    def note(self, factor: Factor) -> str:
        if factor not in self.listed:
            return "add as a one-off"
        if self.can_keep(factor):
            return "kept" if factor.name in self.keep else "used up"
        return factor.source if factor.source in ("carried", "one-off", "condition") else ""

    def picked(self, real_dice: str = "") -> Picked:
        dice = faces(_spaced(real_dice)) if real_dice else self.picker.default.dice
        # A slip is caught here, while the pool is still on screen to be put right.
        pool.throw(*self.counts, Dice(typed=dice))
        keep = [factor.name for factor in self.chosen if factor.name in self.keep]
        return Picked(tuple(self.chosen), self.aside, dice, keep)


def are_dice(typed: str) -> bool:
    return re.fullmatch(r"[0-9][0-9, ]*", typed.strip()) is not None


def _spaced(digits: str) -> str:
    """These dice have six sides, so "244" can only be three of them."""
    return " ".join(re.findall("[0-9]", digits)) or digits
