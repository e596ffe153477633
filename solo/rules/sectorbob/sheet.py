"""The `sectorbob` part of a character file."""

from typing import ClassVar

from msgspec import Struct


class Sheet(Struct, frozen=True):
    aliases: ClassVar = {"armour": "armor"}

    attributes: dict[str, int] = {}
    professions: dict[str, int] = {}
    traits: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()
    armor: int = 0
    line: int = 0
