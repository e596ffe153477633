"""The last few entries, as they were written."""

from itertools import islice

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, rule, say, story
from solo.errors import BadUsage
from solo.publish.passages import where

NOTHING_YET = "Nothing has been written yet."


def log(game: Game, text: str, number: int = 10) -> Result:
    count = int(text) if text.isdecimal() and len(text) < 10 else 0 if text else number
    if count < 1:
        raise BadUsage("Say how many entries to show, 1 or more, such as /log -n 20.")
    written = (block for block in game.journal.blocks(newest_first=True) if block.text)
    blocks = list(islice(written, count))[::-1]
    show: list[Line] = []
    session = None
    for block in blocks:
        if block.session != session:
            session = block.session
            show += [BLANK, rule(f"Session {session}", block.started[:10])]
        show += [BLANK, story(block.text)]
    entries = [
        {"text": b.text, **where(b), "author": b.author, "command": b.record and b.record["cmd"]}
        for b in blocks
    ]
    return Result(show[1:] or [say(NOTHING_YET)], {"entries": entries})
