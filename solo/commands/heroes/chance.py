"""A hero from the dice."""

from msgspec import convert

from solo.commands.game import Game
from solo.commands.heroes.interview import first_name
from solo.commands.heroes.sheet import apart, sheet_lines
from solo.commands.oracle.drawing import Tables
from solo.commands.questions import Question
from solo.commands.screen import BLANK
from solo.commands.sectorbob.hooks import random_sectorbob
from solo.content.cache import load_yaml
from solo.content.library import Library
from solo.rules.callings import Calling, Callings, roll_descriptors
from solo.rules.hero import GROUPS, Descriptor, Group, Hero
from solo.rules.sectorbob.sheet import Sheet
from solo.words import choose

CALLINGS = "callings.yaml"
ANY = "core"
PRONOUNS = ("she/her", "he/him", "she/her", "he/him", "they/them")


def settings(library: Library) -> list[str]:
    """Those with callings of their own."""
    return sorted({path.parent.name for path in library.packs.glob(f"*/{CALLINGS}")} - {ANY})


def callings_for(library: Library, setting: str) -> Callings:
    pack = setting if setting in settings(library) else ANY
    return load_yaml(library.packs / pack / CALLINGS, Callings)


def roll_name(game: Game, setting: str) -> str:
    """One row's first name and another's last, so that a table of sixty gives thousands."""
    tables = Tables(apart(game), setting)
    first, last = (tables.draw("name").split() for _ in range(2))
    return " ".join(first[:1] + last[1:]) or "The hero"


def roll_hero(game: Game, setting: str, calling: str = "") -> Hero:
    offered = {one.name: one for one in callings_for(game.library, setting).callings}
    fix = f"For this setting there are: {', '.join(offered)}."
    chosen = offered[
        choose(calling, offered, "calling", fix) if calling else game.dice.draw([*offered])
    ]
    name = roll_name(game, setting)
    hero = Hero(
        name,
        called=first_name(name),
        pronouns=game.dice.draw(PRONOUNS),
        about=f"{chosen.name}. {game.dice.draw(chosen.about)}",
        setting=setting,
        combat_style=game.dice.draw(chosen.fights),
        sectorbob=_crunch(game, chosen),
    )
    factors = roll_descriptors(chosen, callings_for(game.library, ANY).traits, game.dice)
    for group in GROUPS:
        sides = (
            tuple(Descriptor(f.name, f.covers) for f in factors if (f.source, f.helps) == side)
            for side in ((group, True), (group, False))
        )
        hero = hero.with_group(group, Group(next(sides), next(sides)))
    return hero


def _crunch(game: Game, calling: Calling) -> Sheet:
    block = random_sectorbob(game.library, game.dice)
    rolled = block["attributes"]
    highest = max(rolled, key=rolled.get)
    rolled[calling.best], rolled[highest] = rolled[highest], rolled[calling.best]
    own = {"professions": {calling.profession: 1}, "weapons": [calling.weapon]}
    return convert(block | own, Sheet)


def ask_setting(game: Game) -> str:
    options = [(name, name.title(), "") for name in settings(game.library)]
    options.append(("", "Something else", "a hero who would do anywhere"))
    chosen: str = game.ask(Question("setting", "Which setting?", options[0][0], "menu", options))
    return chosen


def verdict_on(game: Game, hero: Hero, turn: int) -> str:
    options = [("keep", "Yes", ""), ("again", "Roll again", ""), ("change", "Change something", "")]
    show = [BLANK, *sheet_lines(apart(game), hero), BLANK]
    prompt = f"Keep {hero.short_name}?"
    chosen: str = game.ask(Question(f"rolled {turn}", prompt, "keep", "menu", options, show))
    return chosen
