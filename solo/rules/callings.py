"""Random heroes: a calling gives the training, and traits give the temperament."""

from msgspec import Struct

from solo.rules.balance import PER_DISADVANTAGE
from solo.rules.dice import Dice
from solo.rules.hero import ARENAS, Factor

Offered = dict[str, tuple[str, ...]]  # "+Name" or "-Name", and the words that it covers.
DISADVANTAGES = {"skills": 2, "perks": 1, "powers": 1, **dict.fromkeys(ARENAS, 1)}


class Traits(Struct, frozen=True, kw_only=True):
    mental: Offered = {}
    social: Offered = {}
    physical: Offered = {}


class Calling(Traits, frozen=True):
    name: str
    about: tuple[str, ...]
    fights: tuple[str, ...]
    best: str  # The SectorBob attribute that gets the highest roll.
    profession: str
    weapon: str
    skills: Offered = {}
    perks: Offered = {}
    powers: Offered = {}


class Callings(Struct, frozen=True):
    callings: tuple[Calling, ...]
    traits: Traits = Traits()


def roll_descriptors(calling: Calling, traits: Traits, dice: Dice) -> list[Factor]:
    """A sheet's worth, in exact balance, with no trait at odds with the rest."""
    taken = [factor for arena in ARENAS for factor in _factors(calling, arena)]
    taken += _factors(calling, "skills")[:1]
    for group, flaws in DISADVANTAGES.items():
        offered = _factors(traits if group in ARENAS else calling, group)
        for helps, wanted in ((False, flaws), (True, PER_DISADVANTAGE * flaws)):
            for _ in range(wanted - sum((f.source, f.helps) == (group, helps) for f in taken)):
                left = [f for f in offered if f.helps == helps and f not in taken]
                if left:
                    least = min(_friction(factor, taken) for factor in left)
                    taken.append(dice.draw([f for f in left if _friction(f, taken) == least]))
    return taken


def _factors(traits: Traits, group: str) -> list[Factor]:
    offered: Offered = getattr(traits, group)
    return [Factor(name[1:], name[0] == "+", group, covers) for name, covers in offered.items()]


def _friction(factor: Factor, taken: list[Factor]) -> tuple[bool, bool]:
    """Whether it contradicts a descriptor, and whether it says the same as one."""
    alike = [other for other in taken if set(other.covers) & set(factor.covers)]
    return any(other.helps != factor.helps for other in alike), bool(alike)
