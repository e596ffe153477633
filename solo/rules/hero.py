"""A hero's sheet: descriptors in Malachite's four groups."""

import re
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from solo.errors import Refusal
from solo.rules.pronouns import pronouns_of
from solo.rules.sectorbob.sheet import Sheet
from solo.words import key, slug

ARENAS = ("mental", "social", "physical")
GROUPS = (*ARENAS, "skills", "perks", "powers")


class Descriptor(Struct, frozen=True):
    short: ClassVar = "name"
    commas: ClassVar = True

    name: str
    covers: tuple[str, ...] = ()
    breadth: Literal["narrow", "broad"] = "narrow"
    line: int = 0

    def __post_init__(self) -> None:
        if re.search(r"(?:^| )[-+−][^\W\d]", self.name):
            raise Refusal(
                f'"{self.name}" has a sign in it. List descriptors with no signs, '
                "with commas between, or one to a line after a dash and a space."
            )
        if self.name.count("(") != self.name.count(")"):
            raise Refusal(f'"{self.name}" was cut at a comma. Put the whole name in double quotes.')


class Group(Struct, frozen=True):
    aliases: ClassVar = {"advantage": "advantages", "disadvantage": "disadvantages"}

    advantages: tuple[Descriptor, ...] = ()
    disadvantages: tuple[Descriptor, ...] = ()
    line: int = 0


class Aspects(Struct, frozen=True):
    mental: Group = Group()
    social: Group = Group()
    physical: Group = Group()
    line: int = 0


class Factor(Struct, frozen=True):
    """A descriptor as it can enter a pool.

    `source` is an arena, "skills", "perks" or "powers" for one from the sheet, and otherwise says
    where the story got it: "carried", "untrained", "one-off" and so on.
    """

    name: str
    helps: bool
    source: str
    covers: tuple[str, ...] = ()

    @property
    def signed(self) -> str:
        return f"{'+' if self.helps else '−'}{self.name}"


class Hero(Struct, frozen=True):
    aliases: ClassVar = {"sector_bob": "sectorbob"}

    name: str
    called: str = ""
    pronouns: str = "they/them"
    about: str = ""
    setting: str = ""
    credit: str = ""
    combat_style: str = ""
    aspects: Aspects = Aspects()
    skills: Group = Group()
    perks: Group = Group()
    powers: Group = Group()
    balance: Literal["kept", "waived"] = "kept"
    sectorbob: Sheet | None = None

    def __post_init__(self) -> None:
        pronouns_of(self.pronouns)
        seen = set()
        for factor in self.factors():
            if (key(factor.name), factor.helps) in seen:
                raise Refusal(f'"{factor.name}" is on the sheet twice. Keep one of them.')
            seen.add((key(factor.name), factor.helps))

    @property
    def id(self) -> str:
        return slug(self.name)

    @property
    def short_name(self) -> str:
        """The name that narration uses."""
        return self.called or self.name

    def groups(self) -> dict[str, Group]:
        return {name: getattr(self.aspects if name in ARENAS else self, name) for name in GROUPS}

    def with_group(self, name: str, group: Group) -> "Hero":
        if name in ARENAS:
            return replace(self, aspects=replace(self.aspects, **{name: group}))
        return replace(self, **{name: group})

    def factors(self) -> list[Factor]:
        return [
            Factor(descriptor.name, helps, source, descriptor.covers)
            for source, group in self.groups().items()
            for helps, side in ((True, group.advantages), (False, group.disadvantages))
            for descriptor in side
        ]
