"""Anyone's Markdown notes, read as if they were a journal."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from solo.content.text import read_text
from solo.journal.changes import Block
from solo.journal.page import Page
from solo.journal.shelf import LARGEST_FILE
from solo.publish.comments import without_comments
from solo.publish.passages import events_of, plain
from solo.publish.recap.chapters import Event
from solo.publish.recap.scope import Scope
from solo.publish.recap.sections import entry, sorted_out
from solo.rules.hero import Hero
from solo.story import fold

_TITLE = re.compile(r"""^(?:title:[ \t]*["']?|# )(.+?)["']?[ \t]*$""", re.M)
# Lonelog's threads, and Iron Vault's tracks.
_THREADS = (
    re.compile(r"\[Thread: *(?P<name>[^|\[\]\n]+)(?:\|(?P<status>[^\[\]\n]*))?\]"),
    re.compile(r'^track name="[^"|\n]*\|(?P<name>[^"\]\n]+)\]\]" status="(?P<status>\w+)"', re.M),
)
_VOW = "Swear an Iron Vow"
_HERO = re.compile(r'^actor name="[^"|\n]*\|([^"\]\n]+)\]\]"|\[PC: *([^|\[\]\n]+)', re.M)
_OVER = re.compile(r"closed|resolved|abandoned|completed|removed|done", re.I)


def scope_of(paths: Sequence[Path]) -> Scope:
    blocks: list[Block] = []
    titles = []
    players: Counter[str] = Counter()
    for path in paths:
        text = read_text(path, LARGEST_FILE)
        titled = _TITLE.search(text[:2000])
        titles.append(plain(titled[1]) if titled else path.stem)
        for block in sorted_out(without_comments(_blocks(Page(path, text.encode())))):
            blocks += [block, *(() if block.record else _threads(block))]
            players.update(filter(None, ("".join(n).strip() for n in _HERO.findall(block.text))))
    state = fold.new_state()
    for block in blocks:
        if block.record:
            fold.apply(state, events_of(block))
    heroes = [Hero(name, re.split("[ -]", name)[0], "") for name, _ in players.most_common(1)]
    return Scope(titles[0], blocks, state, heroes)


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
    vow = block.text.find(_VOW)
    for found in (found for form in _THREADS for found in form.finditer(block.text)):
        event: Event = {"is": "memory", "kind": "thread", "name": found["name"].strip()}
        events = [event | {"status": "closed"} if _OVER.search(found["status"] or "") else event]
        if 0 <= vow < found.start():
            events.append(event | {"by": 1})  # A step ahead makes the vow the main thread.
            vow = -1
        line = block.line + block.text.count("\n", 0, found.start())
        yield entry(block._replace(line=line), *events)
