"""What other copies of the campaign have added since this one last looked."""

import json
from itertools import groupby

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, hint, rule, say, story
from solo.journal.changes import Block
from solo.journal.journal import Journal
from solo.journal.records import text_hash
from solo.journal.shelf import order, writer_of
from solo.publish.comments import without_comments
from solo.publish.passages import is_private, passages
from solo.words import counted

# However long the absence, opening reads this much and no more.
MOST_FILES = 8
MOST_SHOWN = 12


def news(game: Game, text: str) -> Result:
    blocks, more, undone = _unseen(game.journal)
    added = [{"author": block.author, "text": block.text} for block in blocks]
    show = _lines(game, blocks, more, undone)[1:] or [say("Nobody else has added anything since.")]
    data = {"added": added, "more": more, "undone": undone}
    return Result(show, data, lists=bool(blocks or undone))


def news_lines(game: Game) -> list[Line]:
    """Nothing if there is no news. What it gives counts as seen."""
    return _lines(game, *_unseen(game.journal))


def _lines(game: Game, blocks: list[Block], more: bool, undone: int) -> list[Line]:
    lines: list[Line] = []
    for author, theirs in groupby(blocks, lambda block: block.author):
        lines += [BLANK, rule(f"New from {author or 'another writer'}")]
        if more and len(lines) == 2:
            lines += [hint("This is only the latest. /log -n 50 goes further back."), BLANK]
        told = [part for block in theirs for part in passages(block) if part.kind != "cue"]
        texts = [f"## {part.text}" if part.level else part.text for part in told]
        lines += [line for text in texts for line in (BLANK, story(text))][1:]
    if undone:
        what = counted(undone, "entry", "entries")
        lines += [
            BLANK,
            say(f"A co-writer took back {what} that you had seen. /log has what stands."),
        ]
    if blocks and not game.journal.author:
        lines += [BLANK, hint("Sign your own part with /author NAME.")]
    return lines


def _unseen(journal: Journal) -> tuple[list[Block], bool, int]:
    """A writer adds only to their newest file, so that file and its blocks mark the place."""
    with journal.locked() as history:
        shelf = journal.shelf
        marks: dict[str, list[str]] = json.loads(history.setting("seen") or "{}")
        unread = [
            name
            for name in shelf.names
            if (writer := writer_of(name)) not in ("", shelf.writer)
            and _is_past(marks.get(writer), name, shelf.stamps[name])
        ]
        newest = {writer_of(name): name for name in unread}
        read = {n: list(without_comments(journal.blocks(names=[n]))) for n in unread[-MOST_FILES:]}
        seen = {known for mark in marks.values() for known in mark[2:]}
        fresh = [
            block
            for blocks in read.values()
            for block in blocks
            if _print(block) not in seen and _is_news(journal, block)
        ]
        undone = sum(known in shelf.voids for one in newest for known in marks.get(one, [])[2:])
        for writer, name in newest.items():
            marks[writer] = [name, shelf.stamps[name], *map(_print, read.get(name, ()))]
        if unread:
            history.set("seen", json.dumps(marks))
    more = bool(fresh) and (len(fresh) > MOST_SHOWN or len(unread) > len(read))
    return fresh[-MOST_SHOWN:], more, undone


def _is_past(mark: list[str] | None, name: str, stamp: str) -> bool:
    return not mark or (stamp != mark[1] if name == mark[0] else order(name) > order(mark[0]))


def _print(block: Block) -> str:
    return block.record["id"] if block.record else text_hash(block.file.name + block.text)


def _is_news(journal: Journal, block: Block) -> bool:
    return bool(block.text) and not is_private(block) and not journal.is_mine(block)
