"""undo, redo and recover."""

import re
from collections.abc import Sequence
from itertools import chain, takewhile
from typing import TYPE_CHECKING

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.registry import Text
from solo.commands.result import Reply, Result
from solo.commands.screen import BLANK, Line, Style, hint, say, story, warning
from solo.errors import BadUsage, Refusal
from solo.journal import markdown
from solo.journal.page import read_part
from solo.journal.recovery import missing, plan_forgetting, plan_recovery
from solo.journal.undo import Plan, plan_redo, plan_undo
from solo.words import counted

if TYPE_CHECKING:
    from solo.commands.runner import Runner

GLIMPSE = 150  # characters
MOST_LISTED = 20
MOST_UNDONE = 50
_HINTS = ("/undo again goes further back.", "/redo brings it back.")
ONLY_WORDS = ("write", "note", "edit", "retell")  # after these, the list on screen still holds


def undo(game: Game, text: Text) -> Result:
    if text:
        if not re.fullmatch("[0-9]{1,9}", text) or not 1 <= int(text) <= MOST_UNDONE:
            raise BadUsage(f'/undo takes a number of steps up to {MOST_UNDONE}, not "{text}".')
        return Result(drives=lambda runner: _undo_several(runner, int(text)))
    plan = plan_undo(game.journal)
    if plan.stays_in and not game.journal.author:
        _make_sure(game, plan)
    show: list[Line] = []
    if plan.restored:
        show += [say(f"Took back /{plan.command}. It reads as it did:"), *_quoted([plan.restored])]
    elif plan.texts:
        show += [say(f"Took back {_named(plan)}."), *_quoted(plan.texts, "dim")]
    if plan.kept:
        show += [warning("You edited this yourself, so it stays:"), *_quoted(plan.kept)]
    if plan.stays_in:
        where = f"sessions/{plan.stays_in}"
        show.append(hint(f"It no longer counts, but stays in {where}, which another copy wrote."))
    show.append(hint(_HINTS[bool(plan.texts)]))
    data = {"command": plan.command, "undone": list(plan.texts), "kept": list(plan.kept)}
    return Result(show, data, change=plan.change, lists=plan.command not in ONLY_WORDS)


def _undo_several(runner: "Runner", steps: int) -> Reply:
    """Each is a step of its own for redo. Only the last shows its hint and its list."""
    replies = [runner.run("undo")]
    stopped = []
    try:
        while len(replies) < steps:
            replies.append(runner.run("undo"))
    except Refusal as refusal:
        stopped = [f"Stopped after {counted(len(replies), 'step')}. {refusal}"]
    *earlier, last = replies
    told = [takewhile(lambda line: not line.text.startswith(_HINTS), one.show) for one in earlier]
    data = {key: [text for one in replies for text in one.data[key]] for key in ("undone", "kept")}
    notices = [notice for one in replies for notice in one.notices]
    return Reply([*chain(*told), *last.show], {**last.data, **data}, [*notices, *stopped], True)


def _make_sure(game: Game, plan: Plan) -> None:
    """Nothing on disk tells a moved campaign from a co-writer's clone when neither has signed."""
    options = [("yes", "Yes, take it back", ""), ("no", "No, a co-writer's", "")]
    prompt = "This was written in another copy of the campaign. Is it yours?"
    show = _quoted([*plan.texts, *plan.kept])
    if game.ask(Question("yours", prompt, "yes", "menu", options, show)) != "yes":
        raise Refusal("Nothing was undone. /author NAME keeps your entries apart from theirs.")


def redo(game: Game, text: Text) -> Result:
    plan = plan_redo(game.journal)
    show = [say(f"Brought back {_named(plan)}."), *_quoted(plan.texts)] if plan.texts else []
    if plan.misfit:
        show += [warning(f"This no longer fits the story, and stays out: {plan.misfit}.")]
        show += [*(story(text, 2) for text in plan.kept), hint("/redo again goes on past it.")]
    data = {"command": plan.command, "redone": list(plan.texts)}
    return Result(show, data, change=plan.change, lists=plan.command not in ONLY_WORDS)


def recover(game: Game, text: Text, **options: bool) -> Result:
    lost = missing(game.journal)
    numbers = _numbers(text, len(lost))
    pieces = [lost[number - 1] for number in numbers]
    texts = [read_part(piece.seen).text for piece in pieces]
    rows = [
        {"number": number, "command": piece.command, "file": piece.file, "text": words}
        for number, piece, words in zip(numbers, pieces, texts, strict=True)
    ]
    if not pieces:
        return Result(
            [say("Nothing is missing from the journal.")], {"missing": [], "recovered": []}
        )
    listing = [
        say(("dim", f"{number:>3}  "), _plain(words) or f"/{piece.command}", hang=5)
        for number, piece, words in zip(numbers, pieces, texts, strict=True)
    ]
    if options.get("list"):
        advice = hint("/recover brings them all back, or give the numbers of those you want.")
        show = [say("Missing from the journal:"), *listing, BLANK, advice]
        return Result(show, {"missing": rows, "recovered": []})
    if len(listing) > MOST_LISTED:
        listing[MOST_LISTED:] = [hint(f"and {len(listing) - MOST_LISTED:,} more", indent=5)]
    passages = counted(len(pieces), "passage")
    if options.get("forget"):
        show = [say(f"Left out for good, {passages}:"), *listing]
        return Result(show, {"missing": rows, "recovered": []}, change=plan_forgetting(pieces))
    show = [say(f"Brought back {passages}:"), *listing]
    change = plan_recovery(game.journal, pieces)
    return Result(show, {"missing": rows, "recovered": rows}, change=change, lists=True)


def _numbers(typed: str, count: int) -> list[int]:
    chosen: set[int] = set()
    for word in typed.replace(",", " ").split():
        span = re.fullmatch(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?", word)
        if not span:
            raise BadUsage(
                f'/recover takes numbers from /recover --list, like 2 4-6, not "{word}".'
            )
        first, last = sorted((int(span[1]), int(span[2] or span[1])))
        if first < 1 or last > count:
            raise Refusal(f"There is no missing passage {word}. /recover --list numbers them.")
        chosen.update(range(first, last + 1))
    return sorted(chosen or range(1, count + 1))


def _named(plan: Plan) -> str:
    if plan.command == "write":
        return "your paragraph" if len(plan.texts) == 1 else f"{len(plan.texts)} paragraphs"
    return "your choice" if plan.command == "pick" else f"/{plan.command}"


def _quoted(texts: Sequence[str], style: Style = "") -> list[Line]:
    """The start of what was written: enough to know it by."""
    paragraphs = [paragraph for text in texts for paragraph in markdown.split(text)]
    lines = [story(_short(paragraph), 2, style) for paragraph in paragraphs[:2]]
    return [*lines, hint("…", indent=2)] if len(paragraphs) > 2 else lines


def _short(text: str) -> str:
    line = " ".join(re.sub(r"(?m)^(?:> ?|#+ )", "", text).split())
    return line if len(line) <= GLIMPSE else f"{line[:GLIMPSE].rsplit(' ', 1)[0]}…"


def _plain(text: str) -> str:
    return markdown.unescape(re.sub(r"(?<!\\)(?:\*+|~~)", "", _short(text)))
