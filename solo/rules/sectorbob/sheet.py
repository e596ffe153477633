"""The `sectorbob` part of a character file."""

from typing import ClassVar, Literal

from msgspec import Struct

from solo.errors import Refusal
from solo.words import did_you_mean, key, listed

ATTRIBUTES = ("prowess", "agile", "intellect", "style")
HIGHEST = 30


def within(what: str, number: int, least: int = 0, most: int = HIGHEST) -> int:
    if not least <= number <= most:
        raise Refusal(f"{what} can be from {least} to {most}, not {number}.")
    return number


class Profession(Struct, frozen=True):
    """`acc` and `defense` are for each level, and apply to whatever `scope` names."""

    aliases: ClassVar = {"defence": "defense", "accuracy": "acc", "tasks": "covers"}

    name: str
    covers: tuple[str, ...] = ()
    acc: int = 0
    defense: int = 0
    scope: tuple[str, ...] = ("personal",)
    related: tuple[str, ...] = ()
    distant: tuple[str, ...] = ()
    allows: Literal["nothing", "move", "attack"] = "nothing"


class Weapon(Struct, frozen=True, omit_defaults=True):
    """With no `range` it is for melee. One with `dice` explodes, for that many d6."""

    name: str
    damage: int = 0
    bruising: bool = False
    accuracy: int = 0
    range: int = 0
    dice: int = 0
    radius: int = 0
    bleeds: bool = False
    uses: int = 0
    natural: bool = False

    def __post_init__(self) -> None:
        for what in ("damage", "dice", "radius", "uses"):
            within(f"a weapon's {what}", getattr(self, what))
        within("a weapon's range", self.range, most=1000)
        if not self.damage and not self.dice:
            raise Refusal(f'{self.name} needs "damage:", or "dice:" if it explodes.')

    @property
    def most(self) -> int:
        return self.damage + 6 * self.dice


class Sheet(Struct, frozen=True):
    aliases: ClassVar = {"armour": "armor", "weapon": "weapons", "trait": "traits"}

    attributes: dict[str, int] = {}
    twerps_strength: int | None = None
    professions: dict[str, int] = {}
    traits: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()
    armor: int = 0
    own_professions: tuple[Profession, ...] = ()
    own_weapons: tuple[Weapon, ...] = ()
    limits: Literal["kept", "waived"] = "kept"
    line: int = 0

    def __post_init__(self) -> None:
        for name, value in self.attributes.items():
            if key(name) not in ATTRIBUTES:
                fix = did_you_mean(name, ATTRIBUTES) or f" They are {listed(ATTRIBUTES)}."
                raise Refusal(f'"{name}" is not an attribute.{fix}')
            within(name, value, least=1)
        for name, level in self.professions.items():
            within(f"the level of {name}", level, least=1)
        if self.twerps_strength is not None:
            within("twerps_strength", self.twerps_strength, least=2)
        within("armor", self.armor)
