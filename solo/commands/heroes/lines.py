"""A group of descriptors as one typed line: "Patient, Sea Legs, -Superstitious"."""

import re

from msgspec.structs import replace

from solo.errors import Refusal
from solo.rules.hero import Descriptor, Group, Hero
from solo.words import key

_BETWEEN = re.compile(r"[,;](?![^()]*\))|\s(?=[+−–-][^\s\d])")
_BROAD = re.compile(r"\s*\(broad\)$", re.IGNORECASE)


def with_line(hero: Hero, name: str, line: str) -> Hero:
    """The hero with this group replaced, or added to if the line starts with a sign."""
    old = hero.groups()[name]
    line = f"{line_of(old)}, {line}" if line.startswith(tuple("+-−–")) else line
    covers = {key(factor.name): factor.covers for factor in hero.factors()}
    sides: dict[bool, dict[str, Descriptor]] = {True: {}, False: {}}
    for part in _BETWEEN.split("" if key(line) == "none" else line):
        helps = not part.strip().startswith(("-", "−", "–"))
        words, broad = _BROAD.subn("", " ".join(part.strip().lstrip("+-−–").split()))
        if words.isdecimal():
            raise Refusal(f'"{words}" is a number. Give descriptors, such as Patient, -Clumsy.')
        if words:
            made = Descriptor(words[0].upper() + words[1:], covers.get(key(words), ()))
            sides[helps][key(words)] = replace(made, breadth="broad") if broad else made
    # One that was under another heading has been moved here.
    for other, group in hero.groups().items():
        ups, downs = (
            tuple(one for one in side if key(one.name) not in sides[helps])
            for helps, side in ((True, group.advantages), (False, group.disadvantages))
        )
        hero = hero.with_group(other, Group(ups, downs))
    return hero.with_group(name, Group(tuple(sides[True].values()), tuple(sides[False].values())))


def line_of(group: Group) -> str:
    return ", ".join(
        f"{sign}{descriptor.name}{' (broad)' * (descriptor.breadth == 'broad')}"
        for sign, side in (("", group.advantages), ("-", group.disadvantages))
        for descriptor in side
    )
