"""Malachite's price for Advantages: two for each Disadvantage, within each category."""

from typing import NamedTuple

from solo.rules.hero import ARENAS, Group, Hero
from solo.words import counted, listed

PER_DISADVANTAGE = 2


class Tally(NamedTuple):
    category: str
    advantages: int
    disadvantages: int
    line: int = 0

    @property
    def spare(self) -> int:
        """Advantages paid for and not yet taken; below zero, those taken and not paid for."""
        return PER_DISADVANTAGE * self.disadvantages - self.advantages

    @property
    def owed(self) -> int:
        """The Disadvantages that it would take to balance."""
        return max(0, -(self.spare // PER_DISADVANTAGE))


def tallies(hero: Hero) -> list[Tally]:
    """The four categories. The three arenas of Aspects count together."""
    arenas = [hero.groups()[arena] for arena in ARENAS]
    return [
        _tally("Aspects", arenas, hero.aspects.line),
        _tally("Skills", [hero.skills], hero.skills.line),
        _tally("Perks", [hero.perks], hero.perks.line),
        _tally("Powers", [hero.powers], hero.powers.line),
    ]


def faults(hero: Hero) -> list[tuple[int, str]]:
    """The breaches that the sheet has not waived."""
    waiver = 'Or write "balance: waived".'
    return [(n, f"{cause} {waiver}") for n, cause in breaches(hero) if hero.balance != "waived"]


def breaches(hero: Hero, only: str = "") -> list[tuple[int, str]]:
    """Each breach of balance or breadth, perhaps in one category: its line, cause and fix."""
    found = [
        (
            tally.line,
            f"{tally.category} has {counted(tally.advantages, 'Advantage')} and "
            f"{counted(tally.disadvantages, 'Disadvantage')}, but each Disadvantage pays for only "
            f"two. Add {counted(tally.owed, 'Disadvantage')}, or drop "
            f"{counted(-tally.spare, 'Advantage')}.",
        )
        for tally in tallies(hero)
        if tally.owed and only in ("", tally.category)
    ]
    return found + (_too_broad(hero.skills) if only in ("", "Skills") else [])


def _too_broad(skills: Group) -> list[tuple[int, str]]:
    broad = [skill for skill in skills.advantages if skill.breadth == "broad"]
    paid = sum(skill.breadth == "broad" for skill in skills.disadvantages)
    owed = Tally("Skills", len(broad), paid).owed
    cause = (
        f"{listed(skill.name for skill in broad)} {'is' if len(broad) == 1 else 'are'} broad, and "
        "a broad Disadvantage pays for two broad Skills at most. Make "
        f"{counted(owed, 'more Disadvantage')} in Skills broad, or narrow an Advantage."
    )
    return [(broad[PER_DISADVANTAGE * paid].line, cause)] if owed else []


def _tally(category: str, groups: list[Group], line: int) -> Tally:
    advantages = sum(len(group.advantages) for group in groups)
    return Tally(category, advantages, sum(len(group.disadvantages) for group in groups), line)
