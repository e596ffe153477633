"""Making a character, checking one, and what experience buys."""

import re

from msgspec.structs import replace

from solo.rules.dice import Dice
from solo.rules.hero import Group, Hero
from solo.rules.sectorbob.book import Book, find, keyed
from solo.rules.sectorbob.sheet import ATTRIBUTES, Sheet
from solo.words import alike, counted, did_you_mean, slug

LEAST, MOST, HIGHEST_STARTING_LEVEL = 2, 6, 3
TRAITS_FOR_BONUS = 3
PROFESSION_PRICE, ATTRIBUTE_PRICE = 3, 6
_ARENA = {"prowess": "physical", "agile": "physical", "intellect": "mental", "style": "social"}


def attribute_value(total: int) -> int:
    """What a 2d6 total is worth."""
    return max(LEAST, (total + 1) // 2)


def roll_values(dice: Dice) -> list[int]:
    """Four values, for the player to arrange."""
    return [attribute_value(sum(dice.several(2))) for _ in ATTRIBUTES]


def level_of(value: int) -> str:
    return ("Low", "Average", "High", "Super")[min(3, (value - 1) // 2)]


def from_twerps(strength: int) -> dict[str, int]:
    return dict.fromkeys(ATTRIBUTES, strength - 1)


def sheet_of(hero: Hero) -> Sheet:
    """The hero's sheet with all four attributes, those left out being read from the Aspects."""
    sheet = hero.sectorbob or Sheet()
    if sheet.twerps_strength is not None:
        implied = from_twerps(sheet.twerps_strength)
    else:
        implied = {name: _from_arena(hero.groups()[arena]) for name, arena in _ARENA.items()}
    return replace(
        sheet, attributes=implied | keyed(sheet.attributes), professions=keyed(sheet.professions)
    )


def is_derived(hero: Hero) -> bool:
    sheet = hero.sectorbob or Sheet()
    return sheet.twerps_strength is None and len(sheet.attributes) < len(ATTRIBUTES)


def _from_arena(group: Group) -> int:
    return min(MOST, max(LEAST, 3 + len(group.advantages) - len(group.disadvantages)))


def book_for(sheet: Sheet, book: Book) -> Book:
    """The book with the sheet's own professions and weapons in it."""
    return book.extended(Book(professions=sheet.own_professions, weapons=sheet.own_weapons))


def weapons_among(things: list[str], book: Book) -> list[str]:
    """An eel knife is a knife, and a knife grinder is not. What gets used up must be on a sheet."""
    arms = {slug(arm.name): arm.name for arm in book.weapons if not (arm.natural or arm.uses)}
    found = []
    for thing in things:
        words = re.sub("(?<=i)ves$", "fe", slug(thing).partition("-of-")[0]).split("-")
        ends = ["-".join(words[-count:]) for count in (3, 2, 1)]
        ends += [end.removesuffix("s") for end in ends]
        found += [arms[end] for end in ends if end in arms][:1]
    return found


def faults(sheet: Sheet, book: Book) -> list[str]:
    """What is wrong with a starting character, each with its fix."""
    book = book_for(sheet, book)
    weapons = [weapon.name for weapon in book.weapons]
    found = [
        f'There is no weapon called "{name}".{did_you_mean(name, weapons)} '
        'Describe a new one under "own_weapons:".'
        for name in sheet.weapons
        if not find(book.weapons, name)
    ]
    for name in sheet.professions:
        near = alike(name, (row.name for row in book.professions), cutoff=0.85)
        if near and "(" not in name and not find(book.professions, name):
            found.append(
                f'"{name}" looks like a slip for {near[0]}. '
                'If it is meant, describe it under "own_professions:".'
            )
    return found + ([] if sheet.limits == "waived" else broken_limits(sheet))


def broken_limits(sheet: Sheet) -> list[str]:
    """Why no legal roll and purchases could have given this sheet."""
    found = []
    if not sheet.professions:
        found.append('A character starts with a profession. Add one, as in "professions: Scout".')
    if not sheet.traits:
        found.append('A character must have a trait. Add one, as in "traits: Stubborn".')
    found += [
        f"{name.title()}/{level} is too high: a profession starts at {HIGHEST_STARTING_LEVEL} "
        'at most. Lower it, or add "limits: waived".'
        for name, level in sheet.professions.items()
        if level > HIGHEST_STARTING_LEVEL
    ]
    found += [
        f"{name.title()} {value} is too low: attributes can't go below {LEAST}. Raise it."
        for name, value in sheet.attributes.items()
        if value < LEAST
    ]
    bonus = int(len(sheet.traits) >= TRAITS_FOR_BONUS)
    over = sum(max(0, value - MOST) for value in sheet.attributes.values())
    spare = sum(max(0, MOST - value) for value in sheet.attributes.values())
    unpaid = max(0, sum(sheet.professions.values()) - 1 - spare)
    if over > bonus:
        found.append(
            f"No roll gives an attribute over {MOST}, and two extra traits add one point, once. "
            'Lower it, or add "limits: waived".'
        )
    elif unpaid > bonus - over:
        found.append(
            "Each profession level after the first costs an attribute point, and even the best "
            f"roll leaves {counted(unpaid - bonus + over, 'level')} unpaid. Lower one or the other."
        )
    return found


def experience_for(traits: tuple[str, ...], shown: list[str]) -> int:
    """The points for finishing an adventure in which these traits were shown."""
    return 1 + bool(traits and set(traits) <= set(shown))


def price_of(name: str) -> int:
    return ATTRIBUTE_PRICE if name in ATTRIBUTES else PROFESSION_PRICE


def grown(sheet: Sheet, gains: dict[str, int]) -> Sheet:
    """The sheet with the attribute points and profession levels gained in play."""
    attributes, professions = dict(sheet.attributes), dict(sheet.professions)
    for name, gain in gains.items():
        table = attributes if name in ATTRIBUTES else professions
        table[name] = table.get(name, 0) + gain
    return replace(sheet, attributes=attributes, professions=professions)
