"""The task roll."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.result import Result
from solo.commands.rolling import settled_by
from solo.commands.screen import Line, percent, say, tone
from solo.commands.sectorbob import heroes, rounds
from solo.commands.sectorbob.carrying import Carrying, carrying, heading
from solo.commands.sectorbob.creating import USES
from solo.commands.sectorbob.modifiers import read_modifiers
from solo.commands.settling import Attempt, settle
from solo.errors import Refusal
from solo.rules import ladder
from solo.rules.sectorbob import tasks, turns
from solo.rules.sectorbob.book import Book
from solo.rules.sectorbob.sheet import ATTRIBUTES, Sheet
from solo.story.crunch_events import TaskRolled
from solo.story.suggest import arena_of
from solo.story.wordforms import forms
from solo.words import alike, capital, choose, key, listed, matching

_BY_ARENA = {"physical": "agile", "social": "style"}
_BRAWN = {"force", "lift", "push", "shove", "haul", "drag", "carry", "smash", "swim", "wrestle"}


def task(
    game: Game,
    text: str,
    attribute: str = "",
    profession: str = "",
    difficulty: str = "",
    modifier: Sequence[str] = (),
    odds: bool = False,
    **descriptors: Any,
) -> Result:
    game.hero = heroes.named(game, descriptors.pop("as", ""))
    fight = game.state.crunch.fight
    if fight:
        game.hero, descriptors["aside"] = rounds.hero_acting(game), True
    if game.state.crunch.wounds(game.hero.id).state != "crawling":
        heroes.require_fit(game, game.hero)
    carried = carrying(game, text, **descriptors)
    written = carried.approach.task if carried.approach else None
    sheet, book = heroes.sheet_now(game, game.hero), heroes.book_of(game, game.hero)
    target = book.difficulty(difficulty or (written.difficulty if written else "normal"))
    calls_for = _called_for(profession, sheet, book) if profession else ""
    if not profession:
        calls_for = written.profession if written else _covering(carried.action, sheet, book)
    in_combat = [tasks.IN_COMBAT] if fight else []
    hindrances, added = read_modifiers([*modifier, *in_combat], book.task_modifiers)
    edges = [*heroes.edges(carried.factors), *added]

    def by(name: str) -> tasks.Attempt:
        return tasks.attempt(
            sheet, book, name, target, calls_for=calls_for, hindrances=hindrances, edges=edges
        )

    attribute = attribute or (written.attribute if written else _which(game, carried.action, by))
    attribute = "agile" if key(attribute) == "agility" else attribute
    attempt = by(choose(attribute, ATTRIBUTES, "attribute", f"They are {listed(ATTRIBUTES)}."))
    data: dict[str, Any] = {"target": attempt.target, "chance": float(attempt.chance)}
    if odds:
        chances = [f"{c.numerator}/{c.denominator}" for c in attempt.odds()]
        return Result([before(attempt)], {**data, "odds": chances})
    if not (written or game.dice.typed):
        carried = carried._replace(aside=_confirm(game, attempt, carried.aside))
    faces = game.dice.several(2)
    outcome = attempt.outcome(faces)
    data |= {
        "action": carried.action,
        "dice": faces,
        "total": sum(faces) + attempt.bonus,
        "outcome": outcome,
        "name": ladder.NAMES[outcome],
        "success": ladder.succeeds(outcome),
    }
    if fight:
        allows = book.profession(attempt.profession).allows if attempt.profession else "nothing"
        return _in_fight(game, carried.action, attempt, faces, allows, data)
    return _settled(game, carried, attempt, faces, data)


def before(attempt: tasks.Attempt) -> Line:
    sums = f"2d6{tasks.spelt(attempt.bonuses)} against {attempt.against()}"
    return say(sums, right=percent(float(attempt.chance)), indent=2, hang=2)


def after(attempt: tasks.Attempt, faces: Sequence[int]) -> list[Line]:
    outcome, total = attempt.outcome(faces), sum(faces) + attempt.bonus
    return [
        say(
            ("bold", f"[{faces[0]}] [{faces[1]}]"),
            f"{tasks.spelt(attempt.bonuses)} = ",
            ("bold", str(total)),
            f" against {attempt.against()}",
            indent=2,
            hang=2,
        ),
        say((tone(outcome), ladder.NAMES[outcome]), "  ", ladder.MEANINGS[outcome], indent=2),
    ]


def _settled(
    game: Game, carried: Carrying, attempt: tasks.Attempt, faces: list[int], data: dict[str, Any]
) -> Result:
    action, aside, outcome, source = (
        carried.action,
        carried.aside,
        data["outcome"],
        game.dice.source,
    )
    told, events = heroes.briefing(game, [game.hero])
    rolled = TaskRolled(
        game.hero.id, tuple(faces), data["total"], attempt.target, outcome, action, source, aside
    )
    values = {
        "name": data["name"],
        "who": game.hero.short_name if len(game.party) > 1 else "",
        "action": capital(action),
        "working": attempt.working(faces),
        "source": source,
        "aside": aside and game.state.scene is not None,
    }
    title = heading(game, carried, action or "A task", ("dim", f"{percent(data['chance'])} "))
    show = [*told, title, *after(attempt, faces)]
    result = Attempt(action, outcome, carried.used, aside)
    return settle(game, result, "task", values, [*events, rolled], show, data)


def _in_fight(
    game: Game, action: str, attempt: tasks.Attempt, faces: list[int], allows: str, data: Any
) -> Result:
    """It is one more blow of the fight, and has no entry of its own."""
    fight = rounds.open_fight(game)
    battle, me = fight.battle, fight.battle.actor
    turns.use_skill(battle, allows)
    does = f"{'succeeds' if data['success'] else 'fails'} at a task{f': {action}' * bool(action)}"
    battle.tell("task", me, does, attempt.working(faces))
    spare = rounds.still_allowed(battle)
    return rounds.carry_on(game, fight, [*after(attempt, faces), *spare], data)


def _called_for(typed: str, sheet: Sheet, book: Book) -> str:
    """A profession that nobody has listed is still one that a task can call for."""
    if key(typed) == "none":
        return ""
    names = {key(name) for name in (*(row.name for row in book.professions), *sheet.professions)}
    # The sheet shows "Medic/2", and the level is the sheet's to give.
    found = matching(re.sub(r"(?<=.)/[0-9]+$", "", typed), sorted(names))
    if len(found) > 1:
        raise Refusal(f'"{typed}" fits more than one profession: {listed(found, "or")}?')
    if not found and "(" not in typed and (near := alike(typed, sorted(names), cutoff=0.85)):
        raise Refusal(f'There is no profession "{typed}". Did you mean {listed(near, "or")}?')
    return found[0] if found else typed


def _covering(action: str, sheet: Sheet, book: Book) -> str:
    """The hero's best profession among those that cover a word of the action."""
    words = _words(action)
    fitting = [
        name
        for name in sheet.professions
        for covered in book.profession(name).covers
        if all(words.intersection(forms(word)) for word in key(covered).split())
    ]
    return max(fitting, key=sheet.professions.__getitem__, default="")


def _words(action: str) -> set[str]:
    return {form for word in re.findall(r"\w+", key(action)) for form in forms(word)}


def _which(game: Game, action: str, by: Callable[[str], tasks.Attempt]) -> str:
    likely = _BY_ARENA.get(arena_of(action, game.library.vocabulary), "intellect")
    likely = "prowess" if _words(action) & _BRAWN else likely
    rows = [(a, a.title(), f"{percent(float(by(a).chance)):>4}  {USES[a]}") for a in ATTRIBUTES]
    return str(game.ask(Question("attribute", "Which attribute?", likely, "menu", rows)))


def _confirm(game: Game, attempt: tasks.Attempt, aside: bool) -> bool:
    """Shows the chance, and gives whether the roll is an aside."""
    act = "" if aside else settled_by(game)
    rows = [("roll", "Roll", f"settles {act}" if act else "")]
    rows += [("aside", "Roll as an aside", "settles nothing")] if act else []
    question = Question(f"task {act}", "Ready?", "roll", "menu", rows, [before(attempt)])
    return game.ask(question) == "aside" or aside
