"""The `sectorbob` block of a new character, by questions or by dice."""

from collections.abc import Sequence
from typing import Any

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.screen import Line, hint, say
from solo.commands.sectorbob.reference import profession_notes, weapon_notes
from solo.content.library import Library
from solo.content.rulebook import load_book
from solo.rules.dice import Dice
from solo.rules.sectorbob import character
from solo.rules.sectorbob.book import Book, find
from solo.rules.sectorbob.character import HIGHEST_STARTING_LEVEL, LEAST
from solo.rules.sectorbob.sheet import ATTRIBUTES, Profession
from solo.words import key, listed

Option = tuple[str, str, str]
USES = {
    "prowess": "strength, toughness and close fighting",
    "agile": "deftness, shooting, and not being hit",
    "intellect": "wits, memory and noticing things",
    "style": "charm and command",
}
ARMS = {
    "fantasy": ("dagger", "sword", "staff", "spear", "bow"),
    "modern": ("baton", "small pistol", "large knife", "crowbar", "shotgun"),
    "space": ("stunner", "laser pistol", "wrench", "stun baton", "blaster"),
}
_EARTHLY = ("Medic", "Navigator", "Researcher", "Scout", "Spy", "Soldier", "Trader", "Driver")
_TRADES = {"fantasy": _EARTHLY, "modern": (*_EARTHLY, "Flyer", "Scientist", "Technician")}
_ANOTHER = "another"


def random_sectorbob(library: Library, dice: Dice, setting: str = "") -> dict[str, Any]:
    """The block as plain data, ready for YAML."""
    book = load_book(library.campaign)
    return {
        "attributes": dict(zip(ATTRIBUTES, character.roll_values(dice), strict=True)),
        "professions": {key(dice.draw(_trades(book, setting)).name): 1},
        "traits": [dice.draw(book.traits)],
        "weapons": [dice.draw(ARMS.get(setting, ARMS["fantasy"]))],
        "armor": 1,
    }


def ask_sectorbob(game: Game, setting: str = "") -> dict[str, Any]:
    """The same, from the player's answers. The runner replays the dice after each question."""
    book = load_book(game.folder)
    attributes = _arranged(game, character.roll_values(game.dice))
    professions = {_profession(game, book, setting, {}): 1}
    traits = [_trait(game, book, [])]
    if _menu(game, "bonus", "Take two more traits, for a bonus?", _BONUSES) != "none":
        traits += [_trait(game, book, traits)]
        traits += [_trait(game, book, traits)]
        if _menu(game, "bonus", "", _BONUSES) == "level":
            _learn(professions, _profession(game, book, setting, professions))
        else:
            rows = [(name, name.title(), f"{n} → {n + 1}") for name, n in attributes.items()]
            attributes[_menu(game, "raise", "Which attribute goes up?", rows)] += 1
    while price := _price(game, attributes, professions):
        attributes[price] -= 1
        _learn(professions, _profession(game, book, setting, professions))
    arms = [find(book.weapons, name) for name in ARMS.get(setting, ARMS["fantasy"])]
    rows = [(arm.name, arm.name.capitalize(), weapon_notes(arm)) for arm in arms if arm]
    weapon = _menu(game, "weapon", "A weapon?", [*rows, ("", "None", "fists do 1 bruising")])
    armor = _menu(game, "armor", "Armor?", _ARMOR)
    return {
        "attributes": attributes,
        "professions": professions,
        "traits": traits,
        **({"weapons": [weapon]} if weapon else {}),
        "armor": int(armor),
    }


_BONUSES = (
    ("none", "No", "one trait is enough"),
    ("level", "Yes, for a profession level", ""),
    ("point", "Yes, for an attribute point", ""),
)
_ARMOR = (
    ("1", "Light", "stops 1 wound a turn: leather, a heavy coat"),
    ("0", "None", ""),
    ("2", "Heavy", "stops 2: mail, a flak jacket"),
)


def _menu(
    game: Game, name: str, prompt: str, rows: Sequence[Option], show: Sequence[Line] = ()
) -> str:
    return str(game.ask(Question(f"sectorbob {name}", prompt, rows[0][0], "menu", rows, show)))


def _line(game: Game, name: str, prompt: str, default: str, advice: str) -> str:
    answer = game.ask(Question(f"sectorbob {name}", prompt, default, show=[hint(advice)]))
    return " ".join(answer.split()) or default


def _arranged(game: Game, values: list[int]) -> dict[str, int]:
    values.sort(reverse=True)
    show = [say(f"The dice give {listed(map(str, values))}. Most people have 3 in everything.")]
    placed: dict[str, int] = {}
    for at, value in enumerate(values):
        rows = [(name, name.title(), USES[name]) for name in ATTRIBUTES if name not in placed]
        if value == values[-1]:
            placed[rows[0][0]] = value
            continue
        prompt = f"Which attribute gets the {value} ({character.level_of(value)})?"
        placed[_menu(game, f"attribute {at}", prompt, rows, [] if at else show)] = value
    return {name: placed[name] for name in ATTRIBUTES}


def _trades(book: Book, setting: str) -> list[Profession]:
    fitting = [find(book.professions, name) for name in _TRADES.get(setting, ())]
    return [row for row in fitting if row] or list(book.professions)


def _profession(game: Game, book: Book, setting: str, held: dict[str, int]) -> str:
    step = f"profession {sum(held.values())}"
    known = [*map(book.profession, held), *_trades(book, setting), *book.professions]
    rows = {
        key(row.name): (key(row.name), row.name.title(), profession_notes(row))
        for row in known
        if held.get(key(row.name), 0) < HIGHEST_STARTING_LEVEL
    }
    options = [*rows.values(), (_ANOTHER, "Something else", "name your own")]
    chosen = _menu(game, step, "Which profession?", options)
    advice = "It adds its level to any task that calls for it by name."
    while chosen == _ANOTHER or held.get(chosen, 0) >= HIGHEST_STARTING_LEVEL:
        step += " again"
        chosen = key(_line(game, step, "What is it called?", options[0][1], advice))
        advice = f"A profession starts at level {HIGHEST_STARTING_LEVEL} at most."
    return chosen


def _learn(professions: dict[str, int], name: str) -> None:
    professions[name] = professions.get(name, 0) + 1


def _trait(game: Game, book: Book, held: list[str]) -> str:
    free = [trait for trait in book.traits if trait not in held]
    default, *ideas = game.dice.random.sample(free, 5)
    advice = f"A habit that people notice, such as {listed(ideas, 'or')}."
    trait = _line(
        game, f"trait {len(held)}", "Another trait?" if held else "A trait?", default, advice
    )
    return default if key(trait) in map(key, held) else trait


def _price(game: Game, attributes: dict[str, int], professions: dict[str, int]) -> str:
    """The attribute that pays for one more level, or nothing when the player has done."""
    rows = [
        (name, f"Yes, with {name.title()}", f"{value} → {value - 1}")
        for name, value in attributes.items()
        if value > LEAST
    ]
    prompt = "Buy another profession level, for an attribute point?"
    step = f"buy {sum(professions.values())}"
    return _menu(game, step, prompt, [("", "No", ""), *rows]) if rows else ""
