"""What of the journal goes into a post, and what a reader who doesn't play needs beside it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from solo.journal.changes import Block
from solo.publish.comments import without_comments
from solo.publish.passages import events_of, is_private, passages, with_lateness
from solo.rules.ladder import RESULTS
from solo.story.acts import NUMERALS

# The storyteller's own preparation, which would spoil the story for the others.
_BACKSTAGE = ("inspire", "cast", "place", "thread", "end")
# A fight's blow-by-blow is folded away in the journal, which no forum can be trusted to do.
_FOLDED = re.compile(r"\A> \[![\w-]+\]- *(.*)")
# Bookkeeping that means nothing to a reader.
_NOTED = r"(?:Met|Named): [^·\n]*"
_CLERICAL = re.compile(rf"\A> {_NOTED}\Z|(?<=\A> ){_NOTED}· | · (?:{_NOTED}|aside)(?= ·|$)", re.M)
_THROWN = ("roll", "task", "ask", "dice", "table", "fight_end")


def sections(blocks: Iterable[Block], signed: bool = False) -> list[dict[str, Any]]:
    """The values for the post's template, one for each paragraph or entry that is shown."""
    found: list[dict[str, Any]] = []
    last = ""
    for block, late in with_lateness(without_comments(blocks)):
        if shown := [] if _is_secret(block) else list(_paragraphs(block, late)):
            title = shown.pop(0)["text"] if shown[0]["text"].startswith("#") else ""
            author = block.author if signed and shown and block.author != last else ""
            last = block.author if shown else ""
            found.append({"title": title, "author": author, "paragraphs": shown})
    return found


def _is_secret(block: Block) -> bool:
    return (
        is_private(block)
        or bool(block.record and block.record["cmd"] in _BACKSTAGE)
        or any("secret" in str(event.get("table")) for event in events_of(block, "table"))
    )


def _paragraphs(block: Block, late: bool) -> Iterator[dict[str, Any]]:
    """`joined` marks mechanics that go on in the quotation above."""
    gloss, quoting = _gloss(block, late), False
    for part in passages(block):
        if part.kind == "mechanics":
            if text := _CLERICAL.sub("", _FOLDED.sub(r"> **\1**", part.text)):
                yield {"text": text, "gloss": gloss, "joined": quoting}
                gloss, quoting = None, "\n> - " not in text
        elif part.kind != "cue":
            text = f"{'#' * part.level} {part.text}" if part.level else part.text
            yield {"text": text, "gloss": None, "joined": False}
            quoting = False
    if gloss:
        yield {"text": "", "gloss": gloss, "joined": False}


def _gloss(block: Block, late: bool) -> dict[str, Any] | None:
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
    alone = act == 1 and events_of(block, "scene_end")
    gloss = {
        "act": f"Act {NUMERALS[act]}" if act in (1, 2, 3) and not alone else "",
        "meaning": meaning if act or deciding.get("is") != "oppose" else "",
        "late": late,
        "dice": [faces for faces in dice if faces not in written],
        "source": source,
    }
    return gloss if gloss["meaning"] or gloss["dice"] or source else None
