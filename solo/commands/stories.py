"""Choosing and beginning a story: an adventure, or the player's own."""

import re

from solo.commands.game import Game
from solo.commands.memory.linking import link
from solo.commands.questions import Question
from solo.commands.result import Result
from solo.commands.scenes import open_written, opened
from solo.commands.settling import teller_for
from solo.content.library import Library
from solo.errors import Refusal
from solo.rules.hero import Hero
from solo.story import acts
from solo.story.events import SceneBegan
from solo.story.memory import Changed
from solo.story.state import Role
from solo.words import capital, slug

OWN = "own"
BLANK_PAGE = "none"
FIRST_HERO = "little-nim"
FIRST_ADVENTURE = "salt-ledger"


def begin(game: Game, text: str, premise: str | None = None, goal: str | None = None) -> Result:
    story = text or (OWN if premise or goal else ask_story(game, game.library, game.hero))
    teller = teller_for(game)
    if story.lower() != OWN:
        id = game.library.adventure_id(story)
        acts.begin_adventure(teller, game.library, id)
        open_written(game, teller, slug(game.library.adventure(id).start))
        return opened(teller)
    if premise is None and goal is None:
        premise, goal = ask_premise(game, game.hero)
    advice = link(game, teller, f"{premise or ''}\n{goal or ''}")
    title = "How It Began" if not game.state.scenes else "A New Beginning"
    began = SceneBegan(game.fresh_id(), title, 3)
    if aim := capital(" ".join(re.sub(r"\[\[|\]\]", "", goal or "").split()).rstrip(".")):
        ties = tuple(event.name for event in teller.events if isinstance(event, Changed))
        teller.change(Changed("thread", aim, ties=ties))
        began.roles = {"aim": Role(aim, "thread")}
    acts.begin_scene(teller, game.library, began, as_planned=True)
    result = opened(teller)
    return result._replace(prose=premise or "", show=[*advice, *result.show])


def ask_premise(game: Game, hero: Hero) -> tuple[str, str]:
    return (
        game.ask(Question("premise", "Set the scene in a sentence or two. How do things stand?")),
        game.ask(Question("goal", f"What is {hero.short_name}'s goal? (Such as: Find my brother)")),
    )


def ask_story(game: Game, library: Library, hero: Hero, blank: bool = False) -> str:
    adventures = {}
    for id in library.adventure_files:
        try:
            adventures[id] = library.adventure(id)
        except Refusal as refusal:
            game.notices.append(str(refusal))
    order = sorted(
        adventures,
        key=lambda id: (
            id in game.state.finished,
            hero.id not in map(slug, adventures[id].heroes),
            id != FIRST_ADVENTURE,
        ),
    )
    options = [(id, adventures[id].title, adventures[id].about) for id in order]
    options.append((OWN, "My own story", "Any setting. You write it; the game asks and rolls."))
    if blank:
        options.append((BLANK_PAGE, "A blank page", "No story yet. For writing with others."))
    chosen: str = game.ask(Question("story", "Which story?", options[0][0], "menu", options))
    return chosen
