"""Turns an outcome, however it was reached, into story."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import to_builtins

from solo.commands.game import Game
from solo.commands.result import Entry, Result
from solo.commands.screen import BLANK, Line, rule, say, story
from solo.journal.markdown import escape
from solo.rules.ladder import succeeds
from solo.story import acts
from solo.story.events import Event, Settled, Spent
from solo.story.scene import Approach
from solo.story.suggest import arena_of
from solo.story.telling import Beat, Teller
from solo.words import key

VERDICTS = {"won": "won", "lost": "lost", "cut": "cut short"}


class Attempt(NamedTuple):
    action: str
    outcome: int
    used: Sequence[str] = ()  # The carried descriptors that counted, and are not being kept.
    aside: bool = False


def teller_for(game: Game) -> Teller:
    teller = Teller(game.state, game.hero, game.dice, escape)
    progress = game.state.adventure
    if progress and progress.id in game.library.adventure_files:
        teller.adventure = game.library.adventure(progress.id)
    return teller


def approaches(game: Game) -> list[Approach]:
    """The open act's approaches that the story so far allows, with their slots filled."""
    written = acts.written_act(game.state.scene, game.library).approaches
    return teller_for(game).allowed(written) if written else []


def approach_named(game: Game, action: str) -> Approach | None:
    return next((way for way in approaches(game) if key(way.do) == key(action)), None)


def settle(
    game: Game,
    attempt: Attempt,
    template: str,
    values: Mapping[str, Any],
    events: Sequence[Event],
    show: Sequence[Line],
    data: Mapping[str, Any],
    narration: str = "",
) -> Result:
    """Adds what follows from the outcome to a command's own entry and screen."""
    teller, scene = teller_for(game), game.state.scene
    approach = None if attempt.aside else approach_named(game, attempt.action)
    spent = tuple(
        carried.name
        for carried in game.state.carried_by(game.hero.id)
        if carried.name in attempt.used or not carried.lasting
    )
    if spent and not attempt.aside:
        teller.happen(Spent(game.hero.id, spent))
    settles = scene if scene and scene.acts and not attempt.aside else None
    if settles:
        teller.happen(Settled(settles.key, settles.act, attempt.outcome, attempt.action))
    words = " ".join((attempt.action, *(approach.uses if approach else ())))
    acts.narrate(
        teller,
        game.library,
        attempt.outcome,
        arena_of(words, game.library.vocabulary),
        approach,
        narration or (game.campaign.narration if game.in_campaign else "auto"),
        attempt.aside or not game.in_campaign,
    )
    if settles:
        acts.move_on(teller, game.library, attempt.outcome, settles.act >= settles.acts)
    data = {"success": succeeds(attempt.outcome), **data}
    return told(teller, template, values, events, show, data)._replace(lists=bool(settles))


def told(
    teller: Teller,
    template: str = "outcome",
    values: Mapping[str, Any] = {},
    events: Sequence[Event] = (),
    show: Sequence[Line] = (),
    data: Mapping[str, Any] = {},
) -> Result:
    """All that the teller told, as one entry and one screen."""
    beats = teller.beats
    return Result(
        show=[*show, *(line for beat in beats for line in _shown(beat))],
        data={
            "text": "\n\n".join(text for beat in beats for text in (*beat.paragraphs, *beat.asks)),
            "changes": [change for beat in beats for change in beat.changes],
            **data,
        },
        entry=Entry(template, {**values, "beats": to_builtins(beats)}, [*events, *teller.events]),
        lists=True,
    )


def _shown(beat: Beat) -> list[Line]:
    indent = 2 if beat.kind == "outcome" else 0
    body = [line for text in beat.paragraphs for line in (BLANK, story(text, indent))][1:]
    changes = [say(("dim", " · ".join(beat.changes)), indent=indent)] if beat.changes else []
    asks = [say(("accent", question), indent=indent) for question in beat.asks]
    # With no narration the question says what happened, so it comes first.
    body += [*changes, *asks] if body else [*asks, *changes]
    if beat.kind == "outcome":
        return body
    if beat.kind == "close":
        return [*([BLANK] if body else []), *body, BLANK, rule(beat.title, VERDICTS[beat.where])]
    heading = rule(beat.where) if beat.kind == "act" else rule(beat.title, beat.where)
    return [BLANK, heading, *body]
