"""What a Markdown editor hides, or its writer has marked as a note, is not for publishing."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from solo.journal.changes import Block

# The blocks of a file are searched as one text, with \0 between them, and \1 too beside an entry.
_BETWEEN = re.compile("\0\1?\n")
_NOTE = r"> ?\*\*(?i:note|secret|person):?\*\*"
_MAY_HIDE = re.compile(rf"-->|%%| \^|{_NOTE}")
_HIDDEN = re.compile(
    r"\\[^\0]|^```[^\0]*?^```|`[^`\n]+`|(?P<hidden>"
    r"(?:<!--(?:(?!<!--)[^\1])*?-->|%%.*?%%)(?P<space> ?)"
    r"| \^[A-Za-z0-9-]{5,}(?=\0|$)"
    rf"|^[ \t>*-]{{0,20}}{_NOTE}[^\0]*?(?=\n[ \t]*\n|\0|\Z))",
    re.S | re.M,
)


def without_comments(blocks: Iterable[Block]) -> Iterator[Block]:
    """Obsidian's comments can run over anything in a file, but HTML's end at an entry's marker.

    One that is never closed is text, so that a stray mark can't take a chapter out of a book.
    """
    for _, run in groupby(blocks, lambda block: block.file):
        stretch = list(run)
        if not any(_MAY_HIDE.search(block.text) for block in stretch):
            yield from stretch
            continue
        text = stretch[0].text + "".join(
            ("\0\1\n" if before.record or block.record else "\0\n") + block.text
            for before, block in pairwise(stretch)
        )
        for block, words in zip(stretch, _BETWEEN.split(_HIDDEN.sub(_shown, text)), strict=True):
            if block.record and block.text and not words.strip():
                # What its record says is then as private as a note.
                events = [*block.record["events"], {"is": "note"}]
                yield block._replace(text="", record={**block.record, "events": events})
            elif words.strip() or block.record:
                yield block._replace(text=words.strip())


def _shown(found: re.Match[str]) -> str:
    """A comment, a note or a ^block-id leaves only its breaks between blocks, and one space."""
    if not found["hidden"]:
        return found[0]
    spaced = found.string.endswith(" ", 0, found.start())
    return "\0\n" * found[0].count("\0") + ("" if spaced else found["space"] or "")
