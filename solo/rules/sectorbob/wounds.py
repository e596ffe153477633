"""Bruising and lethal wounds, shock, hazards and healing."""

import re
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from solo.errors import Refusal
from solo.rules.dice import Dice
from solo.rules.sectorbob.book import Hazard
from solo.words import counted, listed

LIMIT = 5
TURNS_A_MINUTE = 30
# Each unit as a kind of measure and a size: a turn is two seconds and a hex four metres.
_UNITS: dict[str, tuple[str, int | Fraction]] = {
    "seconds": ("time", 1),
    "turns": ("time", 2),
    "minutes": ("time", 60),
    "hours": ("time", 3600),
    "days": ("time", 86400),
    "metres": ("height", 1),
    "meters": ("height", 1),
    "hexes": ("height", 4),
    "feet": ("height", Fraction("0.3048")),
    "ft": ("height", Fraction("0.3048")),
    "kg": ("weight", 1),
    "kilograms": ("weight", 1),
    "tonnes": ("weight", 1000),
}
_OTHER_SPELLINGS = ("meters", "ft", "kilograms")


class Wounds(Struct, frozen=True, omit_defaults=True):
    bruising: int = 0
    lethal: int = 0
    bleeding: bool = False
    stable: bool = False
    woken: bool = False

    @property
    def total(self) -> int:
        return self.bruising + self.lethal

    @property
    def dying(self) -> bool:
        return self.lethal > LIMIT and not self.stable

    @property
    def state(self) -> str:
        if self.dying:
            return "dying"
        if self.total < LIMIT:
            return "ok"
        if self.woken:
            return "crawling"
        return "unconscious" if self.total == LIMIT else "very unconscious"

    def told(self, state: str = "") -> list[str]:
        """Each thing that is wrong. `state` stands in for the one that the numbers give."""
        kinds = (("bruising", self.bruising), ("lethal", self.lethal))
        parts, state = [f"{number} {kind}" for kind, number in kinds if number], state or self.state
        return parts + ["bleeding"] * self.bleeding + [state] * (state != "ok")

    def __str__(self) -> str:
        return ", ".join(self.told()) or "unhurt"

    def plus(self, amount: int, *, bruising: bool = False) -> "Wounds":
        """With new damage, which undoes a medic's work. Bruising past five is lethal."""
        if not amount:
            return self
        bruises = min(amount, LIMIT - self.bruising) if bruising else 0
        return Wounds(self.bruising + bruises, self.lethal + amount - bruises, self.bleeding)

    def aided(self) -> "Wounds":
        """After a Medic task: the bleeding stops, and the dying are stabilised or others woken."""
        if self.dying:
            return replace(self, bleeding=False, stable=True)
        return replace(self, bleeding=False, woken=self.total >= LIMIT)

    def healed(self, lethal: int = 0, *, rested: bool = False) -> "Wounds":
        bruising, left = 0 if rested else self.bruising, max(0, self.lethal - lethal)
        awake = (self.woken or rested) and bruising + left >= LIMIT
        # Whatever heals a lethal wound also closes one that bleeds.
        bleeding = self.bleeding and not lethal
        return Wounds(bruising, left, bleeding, self.stable and left > LIMIT, awake)


class Shock(Struct, frozen=True):
    die: int
    total: int
    out_minutes: int = 0
    stunned_turns: int = 0

    def working(self, prowess: int, damage: int) -> str:
        return f"shock {self.die} + {prowess} Prowess − {damage} = {self.total}"

    def __str__(self) -> str:
        if self.out_minutes:
            return f"out cold for {counted(self.out_minutes, 'minute')}"
        if self.stunned_turns:
            return f"stunned for {counted(self.stunned_turns, 'turn')}"
        return "still standing"


def roll_shock(prowess: int, damage: int, dice: Dice) -> Shock:
    die = dice.roll()
    total = die + prowess - damage
    if total <= 1:
        return Shock(die, total, out_minutes=dice.roll())
    if total <= 4:
        return Shock(die, total, stunned_turns=sum(dice.several(2 if total == 2 else 1)))
    return Shock(die, total)


def bleeds_on(prowess: int, dice: Dice) -> bool:
    return dice.roll() + prowess < 4


def hazard_damage(hazard: Hazard, exposure: str) -> int:
    """The bruising from so much of a hazard ("20 m", "3 hours"), in whole intervals."""
    if not exposure:
        return 1
    kind, size = _UNITS[hazard.unit]
    units = {name: scale for name, (measure, scale) in _UNITS.items() if measure == kind}
    given = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9})?)\s*([a-z]*)", exposure.lower())
    typed = re.sub("(?<=.)s$", "", given[2] or hazard.unit) if given else ""
    unit = next((name for name in units if name.startswith(typed)), None)
    if not given or not unit:
        shown = listed((name for name in units if name not in _OTHER_SPELLINGS), "or")
        raise Refusal(f'"{exposure}" is no measure of {hazard.name}. Give a number of {shown}.')
    return int(Fraction(given[1]) * units[unit] / (hazard.every * size))
