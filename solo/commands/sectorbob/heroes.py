"""A hero as SectorBob's rules see them: the sheet, with what play has added."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from solo.commands.game import Game
from solo.commands.screen import Line, hint
from solo.content.rulebook import load_book
from solo.errors import Refusal
from solo.rules.hero import Factor, Hero
from solo.rules.sectorbob import character
from solo.rules.sectorbob.book import Book
from solo.rules.sectorbob.sheet import ATTRIBUTES, Sheet
from solo.rules.sectorbob.tasks import Term
from solo.story.crunch_events import Briefed
from solo.story.events import Event
from solo.words import choose, key, listed


def sheet_now(game: Game, hero: Hero) -> Sheet:
    standing = game.state.crunch.of(hero.id)
    sheet = character.grown(character.sheet_of(hero), standing.gains)
    weapons = (*sheet.weapons, *_found_weapons(game, hero))
    return replace(
        sheet, traits=(*sheet.traits, *standing.traits), weapons=tuple(dict.fromkeys(weapons))
    )


def _found_weapons(game: Game, hero: Hero) -> list[str]:
    """The hero in play has the party's items, and one with no numbers has their combat style."""
    names = [item.name for item in game.state.all("item")] if hero.id == game.hero.id else []
    if character.is_derived(hero) and not character.sheet_of(hero).weapons:
        names += re.split(r",| (?:and|or|from|in|with|at) ", hero.combat_style)
    return character.weapons_among(names, book_of(game, hero)) if names else []


def book_of(game: Game, hero: Hero) -> Book:
    return character.book_for(character.sheet_of(hero), load_book(game.folder))


def named(game: Game, name: str) -> Hero:
    """The hero of that name, or with none the one in play."""
    if not name:
        return game.hero
    party = {hero.name: hero for hero in game.party.values()}
    called = next((hero for hero in party.values() if key(hero.short_name) == key(name)), None)
    return called or party[choose(name, party, "hero", f"The party is {listed(party)}.")]


def unfit(game: Game, hero: Hero) -> str:
    """Why the hero can't fight or try a task, with the fix, or nothing."""
    crunch, name = game.state.crunch, hero.short_name
    wounds = crunch.wounds(hero.id)
    if crunch.of(hero.id).dead:
        return f"{name} is dead. Go on with another hero: /as HERO, or /character new."
    if wounds.dying:
        return f"{name} is dying. /fate decides what comes next."
    if wounds.state != "ok":
        return f"{name} is {wounds.state}, with {wounds.total} wounds. /heal --fit rests it off."
    return ""


def require_fit(game: Game, hero: Hero) -> None:
    if why := unfit(game, hero):
        raise Refusal(why)


def edges(factors: Sequence[Factor]) -> tuple[Term, ...]:
    return tuple((factor.name, 1 if factor.helps else -1) for factor in factors)


def attributes_of(sheet: Sheet) -> str:
    values = ((name.title(), sheet.attributes[name]) for name in ATTRIBUTES)
    told = (f"{name} {value} ({character.level_of(value).lower()})" for name, value in values)
    return ", ".join(told).replace(" (average)", "")


def briefing(game: Game, heroes: Sequence[Hero]) -> tuple[list[Line], list[Event]]:
    """Tells the player, once, of attributes that were read from a sheet's Aspects."""
    lines: list[Line] = []
    events: list[Event] = []
    for hero in heroes:
        if character.is_derived(hero) and not game.state.crunch.of(hero.id).briefed:
            sheet = sheet_now(game, hero)
            offers = [] if sheet.professions else ["a profession with /grow"]
            offers += [] if sheet.traits else ["a trait with /trait"]
            offer = f" Take {listed(offers)}, free." if offers and game.party else ""
            told = f"{hero.short_name}'s attributes come from the Aspects: {attributes_of(sheet)}."
            lines.append(hint(told + offer, 2))
            events.append(Briefed(hero.id))
    return lines, events
