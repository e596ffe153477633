"""edit: reword what is already in the journal."""

import re
from itertools import islice

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.registry import Text
from solo.commands.result import Result
from solo.commands.screen import hint, say, story
from solo.errors import BadUsage, Refusal
from solo.journal import markdown
from solo.journal.changes import Block, Rewrite
from solo.journal.records import text_hash

REACH = 200  # passages; further back than that, an editor is the better tool


def edit(game: Game, text: Text, **options: bool) -> Result:
    if options.get("all"):
        if text:
            raise BadUsage("/edit --all opens the session file, and takes no text.")
        return _whole_file(game)
    journal = game.journal
    latest = islice(journal.blocks(newest_first=True), REACH)
    recent = [block for block in latest if block.text and journal.is_mine(block)]
    if not recent:
        raise Refusal("There is nothing of yours to edit yet.")
    if "=>" in text:
        old, new = (re.sub(r'^["“](.*)["”]$', r"\1", side.strip()) for side in text.split("=>", 1))
        block, words = _corrected(recent, old, new)
    elif text:
        block, words = recent[0], _reworded(recent[0], text)
    else:
        block, words = _in_editor(game, recent)
    words = markdown.guard(words, block.text)
    if not words:
        raise Refusal(
            "That would leave nothing, so nothing was changed. /undo takes a passage out."
        )
    if words == block.text.strip():
        return Result([say("Nothing was changed.")], {"text": words, "changed": False})
    before = markdown.split(block.text)
    changed = [paragraph for paragraph in markdown.split(words) if paragraph not in before]
    show = [say("It now reads:"), *(story(paragraph, 2) for paragraph in changed or [words])]
    return Result(show, {"text": words, "changed": True}, change=Rewrite("edit", block, words))


def _corrected(recent: list[Block], old: str, new: str) -> tuple[Block, str]:
    """The latest passage with those words, corrected. Whole words come before parts of words."""
    if not old:
        raise BadUsage("Put the words to change before the arrow: /edit harbor => harbour.")
    # The journal may hold a backslash before any mark, and a line end in place of any space.
    words = r"\s+".join(
        "".join(c if c.isalnum() else rf"\\?{re.escape(c)}" for c in word) for word in old.split()
    )
    words = words if new else f" ?{words}"
    for block in recent:
        for pattern in (rf"(?:(?= )|(?<!\w)){words}(?!\w)", words):
            corrected, found = re.subn(pattern, lambda _: new, block.text)
            if found:
                return block, corrected
    raise Refusal(
        f'"{old}" is not in your recent passages. Capitals count; /edit --all opens the whole file.'
    )


def _reworded(block: Block, text: str) -> str:
    """In an entry, only the last paragraph of narration gives way: the dice and headings stand."""
    if not block.record:
        return text
    paragraphs = markdown.split(block.text)
    told = [n for n, paragraph in enumerate(paragraphs) if not paragraph.startswith((">", "#"))]
    if not told:
        raise Refusal(
            "The last entry has no narration to replace. Use /edit OLD => NEW, or /edit alone."
        )
    paragraphs[told[-1]] = text
    return "\n\n".join(paragraphs)


def _in_editor(game: Game, recent: list[Block]) -> tuple[Block, str]:
    if game.answers is None:
        raise Refusal("There is no terminal for an editor. Use /edit TEXT or /edit OLD => NEW.")
    # The journal is unlocked while the editor is open, so the answer names the passage it is for.
    for key, words in game.answers.items():
        for block in recent:
            if key == text_hash(block.text):
                return block, words
        raise Refusal(f"That passage changed while you edited it. Here are your words:\n\n{words}")
    block = recent[0]
    return block, game.ask(
        Question(text_hash(block.text), "The last passage", block.text, "editor")
    )


def _whole_file(game: Game) -> Result:
    files = game.journal.files()
    if not files:
        raise Refusal("There is no session file yet. Write something first.")
    data = {"file": str(files[-1])}
    if game.answers is None:
        return Result([say(str(files[-1])), hint("Edit it with anything you like.")], data)
    game.ask(Question("file", "The session file", str(files[-1]), "file"))
    return Result([say(f"Play goes on from {files[-1].name} as you saved it.")], data, lists=True)
