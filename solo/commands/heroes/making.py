"""The `character` command: a new hero, saved among the player's own."""

import os
import re
from itertools import chain, count, filterfalse
from pathlib import Path

from msgspec.structs import replace

from solo.commands.game import Game
from solo.commands.heroes import chance
from solo.commands.heroes.interview import DETAILS, Interview, first_name
from solo.commands.heroes.lines import with_line
from solo.commands.heroes.sheet import apart, sheet_data, sheet_lines
from solo.commands.result import NewFile, Result
from solo.commands.screen import BLANK, hint, say
from solo.content.folders import home
from solo.content.hero_text import hero_text
from solo.content.library import SUFFIXES
from solo.errors import BadUsage, Refusal
from solo.rules.hero import GROUPS, Hero
from solo.rules.pronouns import pronouns_of
from solo.words import key, listed, slug


def character(
    game: Game,
    text: str,
    name: str = "",
    setting: str = "",
    calling: str = "",
    output: str = "",
    **parts: str,
) -> Result:
    way, _, rest = " ".join(text.split()).partition(" ")
    if way.lower() not in ("new", "random"):
        raise BadUsage(
            "Say which: /character new asks questions, and /character random rolls one. "
            "To change a hero, edit the file that /sheet names."
        )
    if re.search(r"(^| )[+−-]\S", rest):
        raise BadUsage('Put a list of descriptors in quotes: --mental "Patient, -Superstitious".')
    if output and Path(output).suffix.lower() not in SUFFIXES:
        raise BadUsage(f"A character file ends in .yaml, such as {Path(output).stem}.yaml.")
    path = Path(os.path.expanduser(output)).absolute() if output else None
    if path:
        _check_vacant(path)
    if name := " ".join(name.split()) or rest.strip('"“”'):
        parts["name"] = name
    setting = key(setting or (game.campaign.setting if game.in_campaign else ""))
    hero = make(game, "random" if calling else way.lower(), setting, parts, calling, path)
    file = file_for(hero, path)
    # At a terminal the sheet has just been shown, to ask about.
    show = [*sheet_lines(apart(game), hero), BLANK] if game.answers is None else []
    if way.lower() == "random" and setting not in ("", *chance.settings(game.library)):
        known = listed(chance.settings(game.library))
        show.append(hint(f"Only {known} have their own callings, so this one would do anywhere."))
    use = f'"{file.path}"' if path else file.path.stem
    show += [
        say(("bold", hero.name), f" is saved in {file.path}"),
        hint(f"Edit the file freely. To play: /new NAME --character {use}"),
    ]
    return Result(show, {**sheet_data(apart(game), hero), "file": str(file.path)}, files=[file])


def make(
    game: Game,
    way: str,
    setting: str,
    parts: dict[str, str],
    calling: str = "",
    path: Path | None = None,
) -> Hero:
    """By questions or by dice. The `parts` that are given are neither asked for nor rolled."""

    def check_name(name: str) -> None:
        if path is None:
            _check_vacant(_usual_place(name))

    if "name" in parts:
        check_name(parts["name"])
    if way == "new":
        name = chance.roll_name(game, setting)
        blank = Hero(name, called=first_name(name), setting=setting)
        return Interview(game, _given(blank, parts), check_name).build(parts)
    if not setting and game.answers is not None:
        setting = chance.ask_setting(game)
    for turn in count():
        hero = _given(chance.roll_hero(game, setting, calling), parts)
        verdict = chance.verdict_on(game, hero, turn)
        if verdict != "again":
            break
    return hero if verdict == "keep" else Interview(game, hero, check_name).change_one()


def file_for(hero: Hero, path: Path | None = None) -> NewFile:
    """A name that the dice chose may be taken, and then the file gets a number."""
    numbered = (_usual_place(f"{slug(hero.name)[:50]} {number}") for number in count(2))
    places = chain([path or _usual_place(hero.name)], numbered)
    return NewFile(next(filterfalse(os.path.lexists, places)), hero_text(hero).encode())


def _usual_place(name: str) -> Path:
    return (home() / "characters" / f"{slug(name)}.yaml").absolute()


def _check_vacant(path: Path) -> None:
    if os.path.lexists(path):
        raise Refusal(f"{path} is already there, and is left alone. Choose another name.")


def _given(hero: Hero, parts: dict[str, str]) -> Hero:
    pronouns_of(parts.get("pronouns", ""))
    hero = replace(hero, **{part: parts[part].strip() for part in DETAILS if part in parts})
    if "name" in parts:
        hero = replace(hero, name=parts["name"], called=first_name(parts["name"]))
    for group in GROUPS:
        hero = with_line(hero, group, parts[group]) if group in parts else hero
    return hero
