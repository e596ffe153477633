"""Takes from the journal all that may be published. Nothing private gets past this file."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

from solo.journal.changes import Block
from solo.publish.book.model import Change, Entry
from solo.publish.comments import without_comments
from solo.publish.passages import Passage, events_of, is_private, passages, with_lateness
from solo.story import fold
from solo.story.memory import KINDS
from solo.story.state import State

PUBLIC_DETAILS = ("about", "pronouns", "want", "hero")
# The rest are the game master's bookkeeping, which may give away what is to come.
PUBLIC_EVENTS = {
    *("adventure", "ending", "scene", "settle", "scene_end", "roll", "leave", "spend", "as"),
    *("memory", "ask", "dice", "table", "task", "fight", "blows", "fight_end", "wounds"),
    *("treated", "died", "trait", "experience", "grow", "oppose", "reply"),
}


def read_entries(blocks: Iterable[Block], state: State) -> Iterator[Entry]:
    """Also brings `state` up to the last of the blocks."""
    for block, late in with_lateness(without_comments(blocks)):
        if is_private(block) or _draws_a_secret(block):
            fold.apply(state, events_of(block))
            continue
        named = [e for e in events_of(block, "memory") if isinstance(e.get("name"), str)]
        touched = list(
            dict.fromkeys((e["kind"], e["name"]) for e in named if e.get("kind") in KINDS)
        )
        before = [state.recall(*one) for one in touched]
        if not block.record or fold.apply(state, block.record["events"]):
            yield Entry(block, _too_late(block) if late else list(passages(block)), [], [])
            continue
        changes = [
            Change(kind, was, state.recall(kind, name))
            for (kind, name), was in zip(touched, before, strict=True)
        ]
        events = [_public(event) for event in events_of(block) if event["is"] in PUBLIC_EVENTS]
        yield Entry(block, list(passages(block)), events, changes)


def _public(event: dict[str, Any]) -> dict[str, Any]:
    if "details" not in event:
        return event
    details = {name: text for name, text in event["details"].items() if name in PUBLIC_DETAILS}
    return {**event, "details": details}


def _draws_a_secret(block: Block) -> bool:
    """Every row of the tables of people ends in one."""
    tables = (str(event.get("table")).rpartition("/")[2] for event in events_of(block, "table"))
    return any(table in ("secret", "person") for table in tables)


def _too_late(block: Block) -> list[Passage]:
    """Its own outcome stays, but the next act has been begun already, unless it was retold."""
    own = list(passages(block))
    if not block.edited:
        own = list(takewhile(lambda passage: not passage.level, own))
    return [
        *own,
        Passage("mechanics", "> That act was already settled, so the earlier roll counts."),
    ]
