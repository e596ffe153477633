"""Closing a play session."""

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.result import Call, Entry, Result
from solo.commands.screen import BLANK, hint
from solo.errors import Refusal
from solo.publish.passages import events_of
from solo.story.events import Noted, SessionEnded


def end(game: Game, text: str) -> Result:
    blocks = game.journal.blocks(newest_first=True)
    last = next((block for block in blocks if not events_of(block, "post")), None)
    if last is None:
        raise Refusal("Nothing has been played yet, so there is no session to end.")
    if events_of(last, "end"):
        raise Refusal(
            f"Session {last.session} has already ended. /recap retells it, and /undo reopens it."
        )
    asked = Question("next", "Any note for next time? (Enter for none)")
    note = (text or game.ask(asked)).strip()
    # The note is as private as any other.
    events = [SessionEnded(note), Noted()]
    return Result(
        [hint(f"Session {last.session} is over. Whatever you write next begins a new one."), BLANK],
        {"session": last.session, "next_time": note},
        entry=Entry("end", {"note": note}, events, ends_session=True),
        then=Call("recap"),
    )
