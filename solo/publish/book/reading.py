"""Takes from the journal all that may be published. Nothing private gets past this file."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from solo.journal.changes import Block
from solo.publish.book.model import Change, Entry
from solo.publish.passages import events_of, is_private, passages
from solo.story import fold
from solo.story.memory import KINDS
from solo.story.state import State

PUBLIC_DETAILS = ("about", "pronouns", "want", "hero")
# The rest are the game master's bookkeeping, which may give away what is to come.
PUBLIC_EVENTS = {
    *("adventure", "ending", "scene", "settle", "scene_end", "roll", "leave", "spend", "as"),
    *("memory", "ask", "dice", "table", "task", "fight", "blows", "fight_end", "wounds"),
    *("treated", "died", "trait", "experience", "grow"),
}
# What a Markdown editor hides, its writer does not expect to see published.
_COMMENT = re.compile(r"\\.|^```.*?^```|`[^`\n\0]+`|(?P<hidden><!--.*?-->|%%.*?%%)", re.S | re.M)


def read_entries(blocks: Iterable[Block], state: State) -> Iterator[Entry]:
    """Also brings `state` up to the last of the blocks."""
    for block in _without_comments(blocks):
        if is_private(block) or events_of(block, "end"):
            continue
        named = [e for e in events_of(block, "memory") if isinstance(e.get("name"), str)]
        touched = list(
            dict.fromkeys((e["kind"], e["name"]) for e in named if e.get("kind") in KINDS)
        )
        before = [state.recall(*one) for one in touched]
        if not block.record or fold.apply(state, block.record["events"]):
            yield Entry(block, list(passages(block)), [], [])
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


def _without_comments(blocks: Iterable[Block]) -> Iterator[Block]:
    """A comment can run over several paragraphs of prose, but never into an entry."""
    for _, run in groupby(blocks, lambda block: block.record["id"] if block.record else block.file):
        stretch = list(run)
        text = "\0\n".join(block.text for block in stretch)
        if "-->" not in text and "%%" not in text:
            yield from stretch
            continue
        # Stopping at the last closer keeps a run of unclosed openers from costing a pass each.
        end = max(text.rfind("-->") + 3, text.rfind("%%") + 2)
        kept = _COMMENT.sub(
            lambda m: "\0\n" * m[0].count("\0") if m["hidden"] else m[0], text[:end]
        )
        for block, words in zip(stretch, (kept + text[end:]).split("\0\n"), strict=True):
            if words.strip() or block.record:
                yield block._replace(text=words.strip())
