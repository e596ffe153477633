"""Who can be rolled for: a hero of the party, someone in the cast, or a passing stranger."""

from copy import copy

from solo.commands.game import Game
from solo.content.cache import load_yaml
from solo.errors import BadUsage, Refusal
from solo.rules.hero import Hero
from solo.story.state import State
from solo.words import alike, called, capital, choose, listed, matching, slug


def in_party(game: Game, typed: str) -> Hero | None:
    heroes = _by_name(game)
    found = {heroes[name].id: heroes[name] for name in matching(typed, heroes)}
    if len(found) > 1:
        choose(typed, [hero.name for hero in found.values()], "hero")
    return game.party.get(slug(typed)) or next(iter(found.values()), None)


def known(game: Game, typed: str) -> Hero | None:
    """Whoever goes by this name. Someone in the cast has no descriptors unless they have a file."""
    if not (person := game.state.recall("cast", typed)) and (hero := in_party(game, typed)):
        return hero
    cast = [person.name] if person else matching(typed, _cast(game))
    if not cast:
        return _on_file(game, typed)
    name = choose(typed, cast, "person")
    if slug(name) in game.party or slug(name) in game.library.hero_files:
        return game.party.get(slug(name)) or game.library.hero(name)
    return Hero(name)


def anyone(game: Game, typed: str) -> Hero:
    """Someone known, or else a stranger, so long as the name doesn't look like a slip."""
    name = " ".join(typed.split())
    if not name:
        raise BadUsage("Say who is rolling, such as Mara.")
    if hero := known(game, name):
        return hero
    if near := alike(name, [*_by_name(game), *_cast(game)], 0.8):
        raise Refusal(f'There is nobody called "{name}". Did you mean {listed(near, "or")}?')
    return Hero(capital(name))


def rolling(game: Game, text: str, who: str | None) -> tuple[Game, str, bool]:
    """Whose roll it is, their action, and whether they are from outside the party.

    "Mara: pick the lock" names her too, if the story has a Mara.
    """
    name, colon, action = text.partition(":")
    if colon and who is None and goes_by(game, name):
        who, text = name, action.strip()
    if who is None:
        return game, text, False
    hero = anyone(game, who)
    return playing(game, hero), text, hero.id not in game.party


def goes_by(game: Game, name: str) -> bool:
    """Whether these are whole words of the name of a hero, or of someone in the cast."""
    return bool(name.strip() and called(name, [*_by_name(game), *_cast(game)]))


def playing(game: Game, hero: Hero) -> Game:
    """The game as this hero stands in it. The party's gear and luck are not an outsider's."""
    seat = copy(game)
    seat.hero = hero
    if hero.id not in game.party:
        seat.state, seat.party = State(), {}
    return seat


def _by_name(game: Game) -> dict[str, Hero]:
    return {name: hero for hero in game.party.values() for name in (hero.short_name, hero.name)}


def _cast(game: Game) -> list[str]:
    return [person.name for person in game.state.all("cast")]


def _on_file(game: Game, typed: str) -> Hero | None:
    for path in game.library.hero_files.values():
        try:
            hero = load_yaml(path, Hero)
        except Refusal:
            if slug(typed) in slug(path.stem).split("-") or slug(typed) == slug(path.stem):
                raise
            continue
        if slug(typed) in (hero.id, slug(hero.short_name), hero.id.split("-")[0]):
            return hero
    return None
