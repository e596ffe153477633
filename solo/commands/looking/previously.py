"""The few lines that put a returning player back in the story."""

from itertools import islice, takewhile

from solo.commands.game import Game
from solo.commands.looking.recapping import drawn_up, shown
from solo.commands.looking.scopes import journal_scope
from solo.commands.screen import BLANK, Line, rule, say, story
from solo.publish.passages import Passage, events_of, passages, plain
from solo.publish.recap.compose import Brief
from solo.publish.recap.scope import having, latest_session
from solo.publish.recap.stars import stars_in
from solo.story.acts import act_name

WORDS = 75
BLOCKS = 30


def previously(game: Game) -> list[Line]:
    blocks = list(islice(latest_session(game.journal), BLOCKS))[::-1]
    if not blocks:
        return []
    latest = blocks[-1]
    if events_of(latest, "adventure"):
        # Nothing has happened yet, and an opening is written to be read whole.
        opening = takewhile(lambda part: part.level != 2, passages(latest))
        return [line for part in opening if part.kind == "narration" for line in _shown(part)][1:]
    scope = journal_scope(game, blocks)
    return shown(drawn_up(game, scope, stars_in(blocks), Brief(WORDS, resuming=True)).text)


def act_shown(game: Game) -> list[Line]:
    scene = game.state.scene
    return [BLANK, rule(scene.title, act_name(scene)), *open_act(game)] if scene else []


def open_act(game: Game) -> list[Line]:
    """The prompt as the journal has it, since drawing it again might give other words."""
    scene = game.state.scene
    for block in having(game.journal)(scene.key) if scene else ():
        opened = events_of(block, "scene", "settle")
        if scene and any(scene.key in (e.get("key"), e.get("scene")) for e in opened):
            return [line for part in _last_beat([*passages(block)]) for line in _shown(part)][1:]
    return []


def _last_beat(parts: list[Passage]) -> list[Passage]:
    """What follows the last heading. An act that only asks a question has no heading."""
    headings = [at for at, part in enumerate(parts) if part.kind == "heading"]
    beat = parts[headings[-1] + 1 :] if headings else [p for p in parts if p.kind == "cue"][-1:]
    return [part for part in beat if part.kind != "mechanics"]


def _shown(part: Passage) -> list[Line]:
    if part.kind != "cue":
        return [BLANK, story(part.text)]
    question = part.text.partition(".** ")[2] or part.text
    return [BLANK, say(("accent", plain(question)))]
