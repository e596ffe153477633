"""What of the journal goes into a post, and what a reader who doesn't play needs beside it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from solo.journal.changes import Block
from solo.publish.comments import without_comments
from solo.publish.passages import events_of, is_private, passages
from solo.rules.ladder import RESULTS

ACTS = {1: "Act I", 2: "Act II", 3: "Act III"}
# The storyteller's own preparation, which would spoil the story for the others.
_BACKSTAGE = ("inspire", "cast", "place", "thread", "end")
# A fight's blow-by-blow is folded away in the journal, which no forum can be trusted to do.
_FOLDED = re.compile(r"\A> \[![\w-]+\]- *(.*)")
_THROWN = ("roll", "task", "ask", "dice", "table", "fight_end")


def sections(blocks: Iterable[Block], signed: bool = False) -> list[dict[str, Any]]:
    """The values for the post's template, one for each paragraph or entry that is shown."""
    found: list[dict[str, Any]] = []
    last = ""
    for block in without_comments(blocks):
        if shown := [] if _is_secret(block) else list(_paragraphs(block)):
            author, last = block.author if signed and block.author != last else "", block.author
            found.append({"author": author, "paragraphs": shown})
    return found


def _is_secret(block: Block) -> bool:
    return (
        is_private(block)
        or bool(block.record and block.record["cmd"] in _BACKSTAGE)
        or any("secret" in str(event.get("table")) for event in events_of(block, "table"))
    )


def _paragraphs(block: Block) -> Iterator[dict[str, Any]]:
    gloss = _gloss(block)
    for part in passages(block):
        if part.kind == "cue":
            continue
        text = f"{'#' * part.level} {part.text}" if part.level else part.text
        text = _FOLDED.sub(r"> **\1**", text) if part.kind == "mechanics" else text
        yield {"text": text, "gloss": gloss if part.kind == "mechanics" else None}
        gloss = None if part.kind == "mechanics" else gloss
    if gloss:
        yield {"text": "", "gloss": gloss}


def _gloss(block: Block) -> dict[str, Any] | None:
    """What the roll means. The record supplies any dice, or their mark, that the text lacks."""
    source = next((e["source"] for e in events_of(block, *_THROWN) if e.get("source")), "")
    source = "" if str(source) in block.text else source
    rolls = events_of(block, "roll")
    deciding = (
        events_of(block, "oppose") or rolls or events_of(block, "task", "fight_end") or [{}]
    )[0]
    if not (deciding or source):
        return None
    written = re.sub(r"[*~]", "", block.text)
    dice = [" ".join(sorted(map(str, roll.get("dice", ())))) for roll in rolls]
    act = next((event.get("act", 0) for event in events_of(block, "settle")), 0)
    meaning = RESULTS.get(deciding.get("outcome", 0), "")
    return {
        "act": "" if act == 1 and events_of(block, "scene_end") else ACTS.get(act, ""),
        "meaning": meaning if act or deciding.get("is") != "oppose" else "",
        "dice": [faces for faces in dice if faces not in written],
        "source": source,
    }
