"""The tables that a campaign can extend: professions, weapons, modifiers, hazards and foes."""

import re
from typing import ClassVar, Literal, TypeVar

from msgspec import Struct

from solo.rules.sectorbob.sheet import ATTRIBUTES, Profession, Weapon, within
from solo.words import choose, key, listed, slug

Size = Literal["small", "man", "large", "huge"]


class Hazard(Struct, frozen=True):
    """One bruising wound for `every` so many of its `unit`."""

    name: str
    unit: Literal["turns", "minutes", "hours", "days", "metres", "kg"]
    every: int = 1
    shock: bool = False

    def __post_init__(self) -> None:
        within('"every"', self.every, least=1, most=100_000)


class Foe(Struct, frozen=True):
    """Anyone the program plays. A vehicle's attributes and professions are its usual crew's.

    It loses heart when its wounds and its lost friends add up to `nerve`; with 0, never.
    """

    aliases: ClassVar = {"armour": "armor", "weapon": "weapons"}

    name: str
    about: str = ""
    setting: str = ""
    prowess: int = 3
    agile: int = 3
    intellect: int = 3
    style: int = 3
    twerps_strength: int | None = None
    professions: dict[str, int] = {}
    weapons: tuple[str, ...] = ()
    armor: int = 0
    size: Size = "man"
    nerve: int = 4
    nature: Literal["person", "beast", "machine"] = "person"
    vehicle: str = ""
    speed: int = 0
    line: int = 0

    def __post_init__(self) -> None:
        for what in ATTRIBUTES:
            within(what, getattr(self, what), least=1)
        for what in ("armor", "nerve", "speed"):
            within(what, getattr(self, what))
        if self.twerps_strength is not None:
            within("twerps_strength", self.twerps_strength, least=2)


Row = TypeVar("Row", Profession, Weapon, Hazard, Foe)


class Book(Struct, frozen=True):
    professions: tuple[Profession, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    foes: tuple[Foe, ...] = ()
    traits: tuple[str, ...] = ()
    difficulties: dict[str, int] = {}
    task_modifiers: dict[str, int] = {}
    attack_modifiers: dict[str, int] = {}
    account: dict[str, tuple[str, ...]] = {}  # The sentences that a fight is told in.

    def extended(self, more: "Book") -> "Book":
        """This book with another's rows added; a row of the same name is replaced."""
        return Book(
            professions=_merged(self.professions, more.professions),
            weapons=_merged(self.weapons, more.weapons),
            hazards=_merged(self.hazards, more.hazards),
            foes=_merged(self.foes, more.foes),
            traits=tuple(dict.fromkeys(self.traits + more.traits)),
            difficulties=self.difficulties | keyed(more.difficulties),
            task_modifiers=self.task_modifiers | keyed(more.task_modifiers),
            attack_modifiers=self.attack_modifiers | keyed(more.attack_modifiers),
            account=self.account | more.account,
        )

    def difficulty(self, written: str) -> int:
        """A difficulty from its name or its number."""
        if re.fullmatch("[0-9]{1,2}", written):
            return int(written)
        fix = f"Give {listed([*self.difficulties, 'a number up to 99'], 'or')}."
        return self.difficulties[choose(written, self.difficulties, "difficulty", fix)]

    def profession(self, name: str) -> Profession:
        """Its row. "Scientist (botany)" uses Scientist's, and an unlisted one covers its name."""
        base, _, speciality = name.partition("(")
        row = find(self.professions, name)
        if not row and speciality and (general := find(self.professions, base)):
            return Profession(name, (speciality.strip(" )"),), related=general.related)
        return row or Profession(name, (name,))


def find(rows: tuple[Row, ...], name: str) -> Row | None:
    wanted = slug(name)
    return next((row for row in rows if slug(row.name) == wanted), None)


def keyed(table: dict[str, int]) -> dict[str, int]:
    return {key(name): value for name, value in table.items()}


def _merged(old: tuple[Row, ...], new: tuple[Row, ...]) -> tuple[Row, ...]:
    return tuple({slug(row.name): row for row in old + new}.values()) if new else old
