"""What a Markdown editor hides, its writer does not expect to see published."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from solo.journal.changes import Block

_COMMENT = re.compile(
    r"\\[^\0]|^```[^\0]*?^```|`[^`\n]+`|(?P<hidden>"
    r"(?:<!--(?:(?!<!--).)*?-->|%%.*?%%)(?P<space> ?)| \^[A-Za-z0-9-]{5,}(?=\0?$))",
    re.S | re.M,
)


def without_comments(blocks: Iterable[Block]) -> Iterator[Block]:
    """A comment can run over several paragraphs of prose, but never into an entry.

    One that is never closed is text, so that a stray mark can't take a chapter out of a book.
    """
    for _, run in groupby(blocks, lambda block: block.record["id"] if block.record else block.file):
        stretch = list(run)
        text = "\0\n".join(block.text for block in stretch)
        if "-->" not in text and "%%" not in text and " ^" not in text:
            yield from stretch
            continue
        kept = _COMMENT.sub(_shown, text)
        for block, words in zip(stretch, kept.split("\0\n"), strict=True):
            if words.strip() or block.record:
                yield block._replace(text=words.strip())


def _shown(found: re.Match[str]) -> str:
    """A comment, or one of Obsidian's ^block-ids, leaves its paragraph breaks and one space."""
    if not found["hidden"]:
        return found[0]
    spaced = found.string.endswith(" ", 0, found.start())
    return "\0\n" * found[0].count("\0") + ("" if spaced else found["space"] or "")
