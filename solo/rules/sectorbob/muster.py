"""Turns sheets and foes into fighters, and sets them on the map."""

from collections import Counter
from string import ascii_uppercase

from msgspec.structs import replace

from solo.errors import Refusal
from solo.rules.sectorbob import tasks
from solo.rules.sectorbob.battle import Battle, Fighter, gap
from solo.rules.sectorbob.book import Book, Foe, find, keyed
from solo.rules.sectorbob.character import book_for, from_twerps
from solo.rules.sectorbob.hexes import around, distance
from solo.rules.sectorbob.sheet import ATTRIBUTES, Sheet, Weapon, within
from solo.rules.sectorbob.wounds import Wounds
from solo.words import did_you_mean, slug

FURTHEST = 18
# As wide a map as 80 columns can show.
_WIDEST = 18
# No foe has one of these letters, so a token can be typed in either case.
_OUR_TOKENS = "@pqrstuvwxyz"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


def from_hero(
    hero: str, name: str, sheet: Sheet, book: Book, wounds: Wounds, vehicle: Foe | None = None
) -> Fighter:
    book = book_for(sheet, book)
    if vehicle:
        crewed = _fighter(f"{name}'s {vehicle.name}", sheet, book, vehicle)
        return replace(crewed, hero=hero, orders="manual", nerve=0)
    body = Foe(name, weapons=sheet.weapons, armor=sheet.armor, nerve=0)
    return replace(_fighter(name, sheet, book, body), hero=hero, orders="manual", wounds=wounds)


def from_foe(foe: Foe, book: Book) -> Fighter:
    return _fighter(foe.name, sheet_for(foe), book, foe)


def sheet_for(foe: Foe) -> Sheet:
    attributes = {name: getattr(foe, name) for name in ATTRIBUTES}
    if foe.twerps_strength is not None:
        attributes = from_twerps(foe.twerps_strength)
    return Sheet(attributes=attributes, professions=keyed(foe.professions))


def _fighter(name: str, sheet: Sheet, book: Book, body: Foe) -> Fighter:
    """`sheet` gives the attributes and professions, and `body` everything else."""
    person = body.nature == "person" and not body.vehicle
    bare = "ram" if body.vehicle else "fists"
    names = (*body.weapons, bare) if person or not body.weapons else body.weapons
    weapons = tuple(dict.fromkeys(_weapon(weapon, book) for weapon in names))
    ride = {slug(body.vehicle), slug(body.name)} if body.vehicle else set()

    def bonus(kind: str, scopes: set[str]) -> int:
        rows = ((book.profession(held), level) for held, level in sheet.professions.items())
        return sum(getattr(row, kind) * n for row, n in rows if scopes & set(map(slug, row.scope)))

    acc = {weapon.name: bonus("acc", _scopes(weapon, ride)) for weapon in weapons}
    first_aid = tasks.medic(sheet, book, [(tasks.IN_COMBAT, book.task_modifiers[tasks.IN_COMBAT])])
    return Fighter(
        name=name,
        prowess=sheet.attributes["prowess"],
        agile=sheet.attributes["agile"],
        speed=body.speed or sheet.attributes["prowess"],
        weapons=weapons,
        acc={weapon: value for weapon, value in acc.items() if value},
        defense=bonus("defense", ride or {"personal", *(slug(w.name) for w in weapons)}),
        armor=body.armor,
        size=body.size,
        nerve=body.nerve,
        nature="vehicle" if body.vehicle else body.nature,
        first_aid=first_aid if person else None,
    )


def _scopes(weapon: Weapon, ride: set[str]) -> set[str]:
    """The words by which a profession's scope can take in this weapon."""
    if ride:
        return {slug(weapon.name), "mounted", *ride}
    kind = "unarmed" if weapon.natural else "personal"
    return {slug(weapon.name), kind, "ranged" if weapon.range else "melee"}


def _weapon(name: str, book: Book) -> Weapon:
    weapon = find(book.weapons, name)
    if not weapon:
        near = did_you_mean(name, (row.name for row in book.weapons))
        raise Refusal(
            f'There is no weapon called "{name}".{near} /foes weapons lists them, and a sheet '
            'can describe a new one under "own_weapons:".'
        )
    return weapon


def muster(
    ours: list[Fighter],
    foes: list[Fighter],
    book: Book,
    *,
    distance: int = 3,
    surprised: str = "nobody",
    light: str = "good",
) -> Battle:
    """A fight that is about to begin, with the two sides `distance` hexes apart."""
    within("The distance in hexes", distance, most=FURTHEST)
    if len(ours) > len(_OUR_TOKENS):
        raise Refusal(f"A side can have {len(_OUR_TOKENS)} fighters at most. Bring fewer.")
    everyone = ours + foes
    for one in foes:
        one.foe = True
    _name(everyone)
    width = min(_WIDEST, max(10, distance + 5))
    battle = Battle(
        fighters=[],
        modifiers=book.attack_modifiers,
        width=width,
        light=light,
    )
    west = -2 * ((distance + 1) // 2)
    for one, token in zip(ours, _OUR_TOKENS, strict=False):
        one.token, one.surprised = token, surprised == "hero"
        _place(battle, one, west, alone=True)
    for one, token in zip(foes, ascii_uppercase, strict=False):
        one.token, one.surprised = token, surprised == "foes"
        # Those who shoot hang back behind those who don't.
        behind = 2 * (bool(one.weapons[0].range) and not all(f.weapons[0].range for f in foes))
        east = west + 2 * (distance + behind + one.radius + ours[0].radius)
        _place(battle, one, min(width, east), alone=distance > 0, apart=distance)
    return battle


def _place(battle: Battle, one: Fighter, x: int, *, alone: bool, apart: int = 0) -> None:
    spots = [s for s in around((x, 0), 2 * battle.width, battle.width) if battle.has_room(one, s)]
    if not spots:
        raise Refusal("The map has no room for so many large fighters. Name fewer.")
    # A side fans out across the map, and doesn't queue along it.
    spots.sort(key=lambda spot: (distance((x, 0), spot), abs(spot[0] - x), spot[0]))
    roomy = (
        spot
        for spot in spots
        if all(gap(one, o, spot) >= (alone if o.foe == one.foe else apart) for o in battle.fighters)
    )
    one.at = next(roomy, spots[0])
    battle.fighters.append(one)


def _name(fighters: list[Fighter]) -> None:
    """Give each a name that a sentence can use: "the archer", "the second thug", "Vane"."""
    others = [one for one in fighters if not one.hero]
    against = {one.name for one in others if one.foe}
    for one in others:
        if not one.foe and one.name in against:
            one.name = f"friendly {one.name.removeprefix('the ')}"
    totals, seen = Counter(one.name for one in others), Counter[str]()
    ordinals = _ORDINALS.split()
    for one in others:
        seen[one.name] += 1
        place = seen[one.name]
        if totals[one.name] > 1:
            one.sort = one.name.removeprefix("the ")
            one.name = f"the {ordinals[place - 1] if place <= 12 else 'next'} {one.sort}"
        elif one.name[:1].islower() and not one.name.startswith("the "):
            one.sort, one.name = one.name, f"the {one.name}"
