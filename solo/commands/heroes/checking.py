"""What is wrong with a character file."""

from pathlib import Path

from solo.content.cache import load_yaml
from solo.content.library import Library
from solo.content.rulebook import load_book
from solo.errors import FileFault, Refusal
from solo.rules import balance
from solo.rules.hero import Hero
from solo.rules.sectorbob import character


def hero_faults(library: Library, path: Path) -> list[str]:
    """Each fault with its file, line, cause and fix."""
    try:
        hero = load_yaml(path, Hero)
        found = balance.faults(hero)
        if sheet := hero.sectorbob:
            causes = character.faults(character.sheet_of(hero), load_book(library.campaign))
            found += [(sheet.line, cause) for cause in causes]
    except Refusal as refusal:
        return [str(refusal)]
    return [str(FileFault(path, line, cause)) for line, cause in sorted(found)]
