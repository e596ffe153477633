"""What the rest of the program asks of SectorBob's rules."""

from pathlib import Path

from solo.commands import pool
from solo.commands.game import Game
from solo.commands.screen import Line, say
from solo.commands.sectorbob import heroes, lineup
from solo.commands.sectorbob.creating import ask_sectorbob, random_sectorbob
from solo.content.cache import load_yaml
from solo.content.library import Library
from solo.content.rulebook import load_book
from solo.errors import Refusal
from solo.rules.dice import Dice
from solo.rules.hero import Hero
from solo.rules.sectorbob import character, tasks
from solo.rules.sectorbob.book import Book, find
from solo.rules.sectorbob.forecast import Forecast, forecast
from solo.rules.sectorbob.muster import from_hero
from solo.rules.sectorbob.sheet import Sheet
from solo.rules.sectorbob.turns import play_on
from solo.rules.sectorbob.wounds import Wounds
from solo.story.scene import Approach, Task
from solo.words import alike, did_you_mean

__all__ = [
    "approach_faults",
    "ask_sectorbob",
    "book_faults",
    "chance_of",
    "outcome_of",
    "random_sectorbob",
    "sheet_faults",
    "sheet_lines",
]


def outcome_of(library: Library, hero: Hero, approach: Approach, dice: Dice) -> int:
    """An approach's task or fight, for an unhurt hero who carries nothing over."""
    sheet = character.sheet_of(hero)
    book = load_book(library.campaign)
    if approach.task:
        return _attempt(sheet, book, approach.task).outcome(dice.several(2))
    assert approach.fight is not None
    me = from_hero(hero.id, hero.short_name, sheet, book, Wounds())
    battle = lineup.arrayed(approach.fight, [me], book)
    play_on(battle, dice, auto=True)
    return battle.outcome


def chance_of(game: Game, approach: Approach) -> float:
    """The chance that the approach's task or fight succeeds, as things stand."""
    return (
        float(attempt_at(game, approach).chance)
        if approach.task
        else odds_in(game, approach).chance
    )


def attempt_at(game: Game, approach: Approach) -> tasks.Attempt:
    assert approach.task is not None
    sheet, edges = heroes.sheet_now(game, game.hero), heroes.edges(pool.imposed(game, approach.do))
    return _attempt(sheet, load_book(game.folder), approach.task, edges)


def odds_in(game: Game, approach: Approach) -> Forecast:
    assert approach.fight is not None
    return forecast(lineup.battle_for(game, approach.fight, pool.imposed(game, approach.do)))


def approach_faults(library: Library, approach: Approach) -> list[str]:
    if approach.task and approach.fight:
        return ['An approach can have a "task" or a "fight", not both. Make it two approaches.']
    if not (approach.task or approach.fight):
        return []
    try:
        outcome_of(library, Hero("The hero"), approach, Dice(0))
    except Refusal as refusal:
        return [str(refusal)]
    rows, wanted = load_book(library.campaign).professions, (approach.task or _NO_TASK).profession
    near = alike(wanted, (row.name for row in rows), cutoff=0.85)
    if near and "(" not in wanted and not find(rows, wanted):
        return [f'The profession "{wanted}" looks like a slip for {near[0]}.']
    return []


_NO_TASK = Task("prowess")


def book_faults(library: Library, path: Path) -> list[str]:
    """What is wrong with one file of tables, laid over all the others."""
    own = load_yaml(path, Book)
    weapons = load_book(library.campaign).extended(own).weapons
    return [
        f'{path}: the foe "{foe.name}" has a weapon, "{name}", that is in no table.'
        f'{did_you_mean(name, (row.name for row in weapons))} Add it under "weapons:".'
        for foe in own.foes
        for name in foe.weapons
        if not find(weapons, name)
    ]


def sheet_faults(library: Library, hero: Hero) -> list[str]:
    if hero.sectorbob is None:
        return []
    return character.faults(character.sheet_of(hero), load_book(library.campaign))


def sheet_lines(game: Game, hero: Hero) -> list[Line]:
    sheet, standing = heroes.sheet_now(game, hero), game.state.crunch.of(hero.id)
    attributes = heroes.attributes_of(sheet)
    rows = {
        "Attributes": attributes + ", from the Aspects" * character.is_derived(hero),
        "Professions": ", ".join(f"{name.title()}/{n}" for name, n in sheet.professions.items()),
        "Traits": ", ".join(t + " (shown)" * (t in standing.shown) for t in sheet.traits),
        "Arms": ", ".join([*sheet.weapons, *[f"armor {sheet.armor}"] * bool(sheet.armor)]),
        "Wounds": "dead" if standing.dead else str(game.state.crunch.wounds(hero.id)),
        "Experience": str(standing.experience or ""),
    }
    return [
        say(("dim", f"{name:<12}"), text, indent=2, hang=12) for name, text in rows.items() if text
    ]


def _attempt(
    sheet: Sheet, book: Book, task: Task, edges: tuple[tasks.Term, ...] = ()
) -> tasks.Attempt:
    book = character.book_for(sheet, book)
    difficulty = book.difficulty(task.difficulty)
    return tasks.attempt(
        sheet, book, task.attribute, difficulty, calls_for=task.profession, edges=edges
    )
