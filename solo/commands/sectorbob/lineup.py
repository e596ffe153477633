"""Who is in a fight, and where they start."""

from collections.abc import Sequence

from solo.commands.game import Game
from solo.commands.sectorbob import heroes
from solo.content.rulebook import load_book
from solo.errors import Refusal
from solo.rules.hero import Factor, Hero
from solo.rules.sectorbob.battle import Battle, Fighter
from solo.rules.sectorbob.book import Book, Foe
from solo.rules.sectorbob.foes import read_foes
from solo.rules.sectorbob.muster import from_foe, from_hero, muster
from solo.story.scene import Fight
from solo.words import alike, choose, matching, slug

_REACH = {"same-hex": 0, "adjacent": 1}


def arrayed(fight: Fight, ours: list[Fighter], book: Book) -> Battle:
    """The fight as a scene or a command describes it, for these heroes."""
    allies, foes = (
        [from_foe(foe, book) for foe in read_foes(", ".join(side), book)]
        for side in (fight.allies, fight.foes)
    )
    if not foes:
        raise Refusal("A fight needs a foe, such as /fight 2 thugs, archer. /foes lists them.")
    return muster(
        ours + allies,
        foes,
        book,
        distance=fight.distance,
        surprised=fight.surprised,
        light=fight.light,
    )


def company(game: Game, alone: bool = False) -> list[Hero]:
    """The hero in play, and then the rest of the party who are fit to fight."""
    others = [] if alone else [hero for hero in game.party.values() if hero.id != game.hero.id]
    return [game.hero, *(hero for hero in others if not heroes.unfit(game, hero))]


def battle_for(
    game: Game, fight: Fight, factors: Sequence[Factor], alone: bool = False, vehicle: str = ""
) -> Battle:
    book = load_book(game.folder)
    ours = [
        from_hero(
            hero.id,
            hero.short_name,
            heroes.sheet_now(game, hero),
            book,
            game.state.crunch.wounds(hero.id),
            _vehicle(vehicle, book) if vehicle and hero is game.hero else None,
        )
        for hero in company(game, alone)
    ]
    ours[0].edges = heroes.edges(factors)
    battle = arrayed(fight, ours, book)
    battle.reach = _melee_reach(game.campaign.house_rules if game.in_campaign else {})
    return battle


def _melee_reach(house_rules: dict[str, str]) -> int:
    for name, value in house_rules.items():
        # Other house rules are the table's own notes.
        if alike(name, ("melee", "melee reach", "reach")):
            fix = 'Under "house_rules:" in campaign.yaml, melee can be "same hex" or "adjacent".'
            return _REACH[choose(slug(value), _REACH, "melee rule", fix)]
    return 1


def _vehicle(line: str, book: Book) -> Foe:
    vehicles = [foe.name for foe in book.foes if foe.vehicle]
    found = (
        read_foes(line, book)
        if "(" in line or matching(line.strip().rpartition(" ")[2], vehicles)
        else []
    )
    if len(found) != 1 or not found[0].vehicle:
        known = ", ".join(vehicles)
        raise Refusal(f'"{line}" is not one vehicle. There are: {known}.')
    return found[0]
