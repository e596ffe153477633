"""What is wrong with a character file."""

from pathlib import Path

from solo.commands.sectorbob.hooks import sheet_faults
from solo.content.cache import load_yaml
from solo.content.library import Library
from solo.errors import FileFault, Refusal
from solo.rules import balance
from solo.rules.hero import Hero


def hero_faults(library: Library, path: Path) -> list[str]:
    """Each fault with its file, line, cause and fix."""
    try:
        hero = load_yaml(path, Hero)
        found = balance.faults(hero)
        if hero.sectorbob:
            found += [(hero.sectorbob.line, cause) for cause in sheet_faults(library, hero)]
    except Refusal as refusal:
        return str(refusal).splitlines()
    return [str(FileFault(path, line, cause)) for line, cause in sorted(found)]
