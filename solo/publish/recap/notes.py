"""Anyone's Markdown notes, read as if they were a journal."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from solo.content.text import read_text
from solo.journal.changes import Block
from solo.journal.page import Page
from solo.journal.shelf import LARGEST_FILE
from solo.publish.comments import without_comments
from solo.publish.passages import events_of, plain
from solo.publish.recap.scope import Scope
from solo.story import fold

_TITLE = re.compile(r"""^(?:title:[ \t]*["']?|# )(.+?)["']?[ \t]*$""", re.M)
# Lonelog's threads, and Iron Vault's tracks.
_THREADS = (
    re.compile(r"\[Thread: *(?P<name>[^|\[\]\n]+)(?:\|(?P<status>[^\[\]\n]*))?\]"),
    re.compile(r'^track name="[^"|\n]*\|(?P<name>[^"\]\n]+)\]\]" status="(?P<status>\w+)"', re.M),
)
_OVER = re.compile(r"closed|resolved|abandoned|completed|removed|done", re.I)


def scope_of(paths: Sequence[Path]) -> Scope:
    blocks: list[Block] = []
    titles = []
    for path in paths:
        text = read_text(path, LARGEST_FILE)
        titled = _TITLE.search(text[:2000])
        titles.append(plain(titled[1]) if titled else path.stem)
        for block in without_comments(_blocks(Page(path, text.encode()))):
            blocks += [block, *(() if block.record else _threads(block))]
    state = fold.new_state()
    for block in blocks:
        if block.record:
            fold.apply(state, events_of(block))
    return Scope(titles[0], blocks, state)


def _blocks(page: Page) -> Iterator[Block]:
    """One of our own session files keeps its entries, so its notes stay private."""
    line, at, voids = 1, 0, set(page.voids)
    for part in page.parts:
        line, at = line + page.source.count("\n", at, part.start), part.start
        block = Block(part.text, part.record, page.path, line, page.author, page.session)
        if not part.record:
            yield from _pieces(block)
        elif part.id not in voids:
            yield block


def _pieces(block: Block) -> Iterator[Block]:
    """People leave no blank line round a code block, and it is no part of the prose beside it."""
    rows = block.text.split("\n")
    fences = [at for at, row in enumerate(rows) if row.startswith("```")]
    cuts = [0, *(at + number % 2 for number, at in enumerate(fences)), len(rows)]
    for first, last in pairwise(cuts):
        if text := "\n".join(rows[first:last]).strip("\n"):
            yield block._replace(text=text, line=block.line + first)


def _threads(block: Block) -> Iterator[Block]:
    for found in (found for form in _THREADS for found in form.finditer(block.text)):
        event = {"is": "memory", "kind": "thread", "name": found["name"].strip()}
        event |= {"status": "closed"} if _OVER.search(found["status"] or "") else {}
        line = block.line + block.text.count("\n", 0, found.start())
        yield block._replace(text="", record={"id": "", "events": [event]}, line=line)
