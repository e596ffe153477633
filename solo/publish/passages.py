"""Tells story from mechanics in the journal's text, for everything that retells it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from solo.journal.changes import Block
from solo.journal.markdown import split

_HEADING = re.compile(r"(#{1,6})[ \t]+(.*?)[ \t\r]*(?:\n|$)")
# A heading with no blank line above it, unless it is inside a code block.
_CROWDED = re.compile(r"(^(```|~~~).*?^\2)|(?<=[^\n])\n(?=#{1,6}[ \t])", re.M | re.S)
_CUE = re.compile(r"> (\*\*[^*]+\*\* )?\*[^*].*[^*]\*\s*", re.DOTALL)
_SCENE = re.compile(r"^##[ \t]+(.+)", re.M)
_ANY_MARK = re.compile(r"[\\\[>#*_~]")
_MARKS = re.compile(
    r"\\([!-/:-@\[-`{-~])|\[\[(?:[^\[\]|\n]+\|)?([^\[\]|\n]+)\]\]|^(?:> ?)+|^#{1,6} "
    r"|(?<!\S)[*_]++(?=\S)|(?<=\S)(?:\*+|_++(?!\w))|~~",
    re.M,
)


class Passage(NamedTuple):
    """One paragraph of Markdown.

    prose      the player's own words, blockquotes and all
    narration  an entry's story text
    mechanics  an entry's blockquote: dice, changes, answers
    cue        a question that the program asked the player
    heading    `text` is its words, and `level` its depth
    """

    kind: Literal["prose", "narration", "mechanics", "cue", "heading"]
    text: str
    level: int = 0


def events_of(block: Block, *tags: str) -> list[dict[str, Any]]:
    """An entry's events as recorded, or only those with one of the tags."""
    events = block.record["events"] if block.record else []
    return [event for event in events if not tags or event.get("is") in tags]


def is_private(block: Block) -> bool:
    """A note stays private even after its record has been damaged or deleted."""
    return bool(events_of(block, "note")) or block.text.startswith(
        ("> **Note:**", "> **Next time:**")
    )


def passages(block: Block) -> Iterator[Passage]:
    spaced = block.text
    if "\n#" in spaced:
        spaced = _CROWDED.sub(lambda found: found[1] or "\n\n", spaced)
    for text in split(spaced):
        while heading := _HEADING.match(text):
            yield Passage("heading", heading[2], len(heading[1]))
            text = text[heading.end() :]
        if not text:
            continue
        if block.record is None:
            yield Passage("prose", text)
        elif text.startswith(">"):
            yield Passage("cue" if _CUE.fullmatch(text) else "mechanics", text)
        else:
            yield Passage("narration", text)


def plain(markdown: str) -> str:
    """The words on one line, without the commonest marks. It is for where a parser is too slow."""
    if _ANY_MARK.search(markdown):
        markdown = _MARKS.sub(lambda mark: mark[1] or mark[2] or "", markdown)
    return " ".join(markdown.split())


def scene_title(block: Block) -> str:
    """The scene that the block opens, by its heading, so that an edit to the heading counts."""
    headed = "##" in block.text and _SCENE.search(block.text) and not is_private(block)
    titles = [passage.text for passage in passages(block) if passage.level == 2] if headed else []
    return plain(titles[-1]) if titles else ""


def line_of(block: Block, text: str) -> int:
    """The line of the file on which some of the block's text starts."""
    above = block.text.count("\n", 0, max(block.text.find(text), 0))
    return block.line + bool(block.record) + above


def where(block: Block, line: int = 0) -> dict[str, Any]:
    """A place in the journal, as --json gives it."""
    return {"session": block.session, "file": str(block.file), "line": line or block.line}


def with_lateness(blocks: Iterable[Block]) -> Iterator[tuple[Block, bool]]:
    """Two writers may have settled one act while apart, and only the first counts."""
    settled: set[str] = set()
    for block in blocks:
        acts = {f"{e.get('scene')} {e.get('act')}" for e in events_of(block, "settle")}
        yield block, not settled.isdisjoint(acts)
        settled |= acts
