"""Turns an outcome, however it was reached, into story."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from msgspec import to_builtins
from msgspec.structs import replace

from solo.commands.game import Game
from solo.commands.result import Entry, Result
from solo.commands.screen import BLANK, YOUR_TURN, Line, hint, rule, say, story
from solo.journal.markdown import escape
from solo.publish.passages import plain
from solo.rules.ladder import succeeds
from solo.story import acts
from solo.story.acts import Attempt as Attempt
from solo.story.events import Event
from solo.story.scene import Approach
from solo.story.suggest import arena_of
from solo.story.telling import Beat, Teller
from solo.words import key

if TYPE_CHECKING:
    from solo.commands.oracle.drawing import Tables

VERDICTS = {"won": "won", "lost": "lost", "cut": "cut short"}
THE_END = "That is the end. /export html makes it a book, and /begin starts another."


def teller_for(game: Game) -> Teller:
    teller = Teller(game.state, game.hero, game.dice, escape)
    teller.party = list(game.party.values()) or teller.party
    narration = game.campaign.narration if game.in_campaign else "auto"
    # A written scene must still be told, or its next act would make no sense.
    teller.in_cues = narration == "prompts"
    teller.narration = "auto" if teller.in_cues else narration
    teller.draw = _drawing(game)
    progress = game.state.adventure
    if progress and progress.id in game.library.adventure_files:
        teller.adventure = game.library.adventure(progress.id)
    return teller


def _drawing(game: Game) -> Callable[[str], str]:
    """Rolls on a table by name. Most commands never do, so the tables load on first use."""

    @cache
    def tables() -> "Tables":
        from solo.commands.oracle.drawing import Tables

        return Tables(game, "" if game.in_campaign and game.campaign.setting else game.hero.setting)

    return lambda name: tables().draw(name)


def look_ahead(game: Game, teller: Teller) -> None:
    """When one of the director's scenes has just ended, offers the next."""
    was, now = game.state.scene, teller.state
    if was and was.pace and not (now.scene or now.offers):
        from solo.commands.director.directing import offer_next

        offer_next(game, teller)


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
    teller = teller_for(game)
    teller.narration = narration or teller.narration
    approach = None if attempt.aside else approach_named(game, attempt.action)
    words = " ".join((attempt.action, *(approach.uses if approach else ())))
    attempt = attempt._replace(aside=attempt.aside or not game.in_campaign)
    arena = arena_of(words, game.library.vocabulary)
    settles = acts.resolve(teller, game.library, attempt, approach, arena)
    look_ahead(game, teller)
    data = {"success": succeeds(attempt.outcome), **data}
    return told(teller, template, values, events, show, data)._replace(lists=settles)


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
    lines = [shown(beat) for beat in beats]
    journalled = [_as_cue(beat) for beat in beats] if teller.in_cues else beats
    # A plain line would land below the narration that follows, out of its turn.
    unwritten = beats and beats[0].kind == "outcome" and beats[0].asks and not beats[0].paragraphs
    if unwritten and any(beat.paragraphs for beat in journalled):
        lines[0].append(YOUR_TURN)
    if any(beat.kind == "ending" for beat in beats):
        lines.append([BLANK, hint(THE_END)])
    return Result(
        show=[*show, *(line for part in lines for line in part)],
        data={
            "text": "\n\n".join(text for beat in beats for text in (*beat.paragraphs, *beat.asks)),
            "changes": [change for beat in beats for change in (*beat.lead, *beat.changes)],
            **data,
        },
        entry=Entry(
            template, {**values, "beats": to_builtins(journalled)}, [*events, *teller.events]
        ),
        lists=True,
    )


def _as_cue(beat: Beat) -> Beat:
    """Leaves the story itself to the player's own words."""
    return replace(beat, paragraphs=[], asks=[*map(plain, beat.paragraphs), *beat.asks])


def shown(beat: Beat) -> list[Line]:
    indent = 2 if beat.kind == "outcome" else 0
    body = [line for text in beat.paragraphs for line in (BLANK, story(text, indent))][1:]
    changes = [say(("dim", " · ".join(beat.changes)), indent=indent)] if beat.changes else []
    asks = [say(("accent", question), indent=indent) for question in beat.asks]
    body += [*asks, *changes]
    if beat.kind == "outcome":
        return body
    if beat.kind == "close":
        return [*([BLANK] if body else []), *body, BLANK, rule(beat.title, VERDICTS[beat.where])]
    lead = [say(("mixed", " · ".join(beat.lead)))] if beat.lead else []
    if beat.kind == "more":
        return [BLANK, *lead, *body] if lead or body else []
    heading = rule(beat.where) if beat.kind == "act" else rule(beat.title, beat.where)
    return [BLANK, heading, *lead, *body]
