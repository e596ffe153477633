"""Traits, experience, and what it buys."""

from solo.commands.game import Game
from solo.commands.result import Entry, Result
from solo.commands.screen import hint
from solo.commands.sectorbob import heroes
from solo.commands.sectorbob.hooks import sheet_lines
from solo.commands.sectorbob.noting import noted
from solo.commands.settling import teller_for
from solo.errors import Refusal
from solo.rules.sectorbob.character import ATTRIBUTE_PRICE, PROFESSION_PRICE, price_of
from solo.rules.sectorbob.sheet import ATTRIBUTES, HIGHEST
from solo.story.crunch_events import Grew, TraitShown
from solo.story.experience import award
from solo.words import alike, choose, key, listed, matching


def grow(game: Game, text: str, finished: bool = False) -> Result:
    if finished:
        return _finished(game)
    hero, sheet = game.hero, heroes.sheet_now(game, game.hero)
    points = game.state.crunch.of(hero.id).experience
    if not text:
        prices = (
            f"{hero.short_name} has {points} experience. A profession level costs "
            f"{PROFESSION_PRICE} and an attribute point {ATTRIBUTE_PRICE}, as in /grow scout."
        )
        free = " The first profession is free; /foes professions lists them."
        advice = hint(prices + free * (not sheet.professions), 2)
        return Result([*sheet_lines(game, hero), advice], {"experience": points})
    rows = heroes.book_of(game, hero).professions
    known = list(dict.fromkeys([*ATTRIBUTES, *sheet.professions, *(key(r.name) for r in rows)]))
    own = text.strip('"“”')
    is_new = own != text or not (matching(text, known) or alike(text, known, 0.8))
    fix = "For a profession of your own, put it in quotes."
    name = key(own) if is_new else choose(text, known, "attribute or profession", fix)
    price = price_of(name) if sheet.professions or name in ATTRIBUTES else 0
    level = (sheet.attributes | sheet.professions).get(name, 0) + 1
    if not name or level > HIGHEST:
        raise Refusal(f"Name an attribute or a profession that is under {HIGHEST}.")
    if price > points:
        raise Refusal(
            f"That costs {price} experience, and {hero.short_name} has {points}. An adventure "
            "earns 1 or 2; when a story of your own ends, /grow --finished counts it."
        )
    gained = f"{name.title()}{' ' if name in ATTRIBUTES else '/'}{level}"
    parts = [f"{hero.short_name}: {gained}", *[f"for {price} experience"] * bool(price)]
    data = {"name": name, "level": level, "experience": points - price}
    return noted("Growth.", parts, [Grew(hero.id, name, price)], data)


def trait(game: Game, text: str) -> Result:
    hero, traits = game.hero, heroes.sheet_now(game, game.hero).traits
    shown = game.state.crunch.of(hero.id).shown
    if not text:
        ideas = listed(heroes.book_of(game, hero).traits, "or")
        marked = listed(name + " (shown)" * (name in shown) for name in traits)
        told = (
            f"{marked}. /trait NAME marks one as shown; show them all for extra experience."
            if traits
            else f"{hero.short_name} has no trait. /trait NAME takes one, such as {ideas}."
        )
        return Result([hint(told, 2)], {"traits": traits, "shown": shown})
    if not traits:
        name = " ".join(text.split())
        data = {"traits": [name], "shown": []}
        return noted(
            "Trait.", [f"{hero.short_name}: {name}"], [TraitShown(hero.id, name, True)], data
        )
    name = choose(text, traits, "trait", f"{hero.short_name} has {listed(traits)}.")
    left = [other for other in traits if other != name and other not in shown]
    told = (
        f"Still to show: {listed(left)}."
        if left
        else "That is all of them: +1 experience at the end."
    )
    return Result(
        [hint(f"{name} is marked as shown. {told}", 2)],
        {"traits": traits, "shown": [other for other in traits if other not in left]},
        entry=Entry(events=[TraitShown(hero.id, name)]),
    )


def _finished(game: Game) -> Result:
    if game.state.adventure:
        raise Refusal(f"{game.state.adventure.title} gives its experience when it ends. Play on.")
    teller = teller_for(game)
    teller.begin("ending")
    award(teller, game.party.values())
    points = teller.state.crunch.of(game.hero.id).experience
    return noted(
        "An adventure ends.", teller.beats[-1].changes, teller.events, {"experience": points}
    )
