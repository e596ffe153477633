"""What a Markdown editor hides, its writer does not expect to see published."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from solo.journal.changes import Block

_COMMENT = re.compile(
    r"\\[^\0]|^```[^\0]*?^```|`[^`\n]+`|(?P<hidden><!--(?:(?!<!--).)*?-->|%%.*?%%)", re.S | re.M
)


def without_comments(blocks: Iterable[Block]) -> Iterator[Block]:
    """A comment can run over several paragraphs of prose, but never into an entry.

    One that is never closed is text, so that a stray mark can't take a chapter out of a book.
    """
    for _, run in groupby(blocks, lambda block: block.record["id"] if block.record else block.file):
        stretch = list(run)
        text = "\0\n".join(block.text for block in stretch)
        if "-->" not in text and "%%" not in text:
            yield from stretch
            continue
        kept = _COMMENT.sub(lambda m: "\0\n" * m[0].count("\0") if m["hidden"] else m[0], text)
        for block, words in zip(stretch, kept.split("\0\n"), strict=True):
            if words.strip() or block.record:
                yield block._replace(text=words.strip())
