"""Overruling drawn text while the dice stay as they fell."""

import re
from collections.abc import Callable
from itertools import islice
from typing import Any

from solo.commands.game import Game
from solo.commands.result import Call, Result
from solo.commands.saving import drawn
from solo.commands.screen import hint, story
from solo.commands.settling import Attempt, settle, teller_for, told
from solo.commands.writing import words_from
from solo.errors import Refusal
from solo.journal.changes import Block, Rewrite
from solo.journal.markdown import escape, split
from solo.story import acts
from solo.story.events import SceneBegan
from solo.story.fold import read_events

LOOK_BACK = 200
TRIES = 12
_CUE = re.compile(r"> \*[^*].*\*", re.S)


def retell(game: Game, text: str, leaves: str = "") -> Result:
    block = _latest(game, lambda block: bool(_drawn_part(split(block.text))), "retell")
    paragraphs = split(block.text)
    part = _drawn_part(paragraphs)
    events = None
    if leaves:
        paragraphs, events = _renamed(game, block, paragraphs, " ".join(leaves.split()))
    if text or not leaves:
        draft = "\n\n".join(paragraphs[i] for i in part if not paragraphs[i].startswith(">"))
        words = words_from(game, text, "retell", "I got over the wall, minus one boot.", draft)
        paragraphs[part[0]] = words
        paragraphs = [p for i, p in enumerate(paragraphs) if i not in part[1:]]
    return Result(
        [hint("Retold. The dice stand, and /undo brings the old words back.", 2)],
        {"text": "\n\n".join(paragraphs)},
        change=Rewrite("retell", block, "\n\n".join(paragraphs), events),
        then=Call("link", text) if "[[" in text else None,
    )


def redraw(game: Game, text: str) -> Result:
    block = _latest(game, lambda block: bool(_events(block)) and not _has(block, "note"), "redraw")
    if not _has(block, "roll", "task", "scene"):
        raise Refusal("Only the latest roll or scene opening can be redrawn. Try /retell.")
    if _has(block, "oppose"):
        raise Refusal("An opposed roll has no other version. /retell puts it in your own words.")
    if not _drawn_text(block.text):
        raise Refusal("The latest roll has no drawn text. Write what came of it yourself.")
    if block.edited:
        raise Refusal("That entry has your own words in it now. /retell or /edit changes them.")
    game.state = game.journal.state_before(block)
    again = _outcome_again if _has(block, "roll", "task") else _opening_again
    # A line that was written for the scene has no other version, so it gives way to a question.
    for narration in [""] * TRIES + ["prompts"] * TRIES:
        result, head, kept = again(game, block, narration)
        assert result.entry is not None
        words, events = drawn(game, result.entry)
        words = "\n\n".join(filter(None, (head, words)))
        if _drawn_text(words) != _drawn_text(block.text):
            change = Rewrite("redraw", block, words, [*kept, *events], drawn=True)
            shown = [*([story(head.removeprefix("> "), 2)] if head else []), *result.show]
            return result._replace(entry=None, change=change, show=shown)
    raise Refusal("That text has no other version. /retell puts it in your own words.")


def _outcome_again(game: Game, block: Block, narration: str) -> tuple[Result, str, list[Any]]:
    events = _events(block)
    at = next(i for i, event in enumerate(events) if event["is"] in ("roll", "task"))
    roll = events[at]
    game.hero = game.party.get(roll.get("who", ""), game.hero)
    used = [name for event in events if event["is"] == "spend" for name in event["names"]]
    action = next((e.get("action", "") for e in events if e["is"] == "settle"), None)
    aside = roll.get("aside", False)
    attempt = Attempt(
        roll.get("action", "") if action is None else action, roll["outcome"], used, aside
    )
    kept = [e for i, e in enumerate(events) if i <= at or e["is"] == "learn"]
    result = settle(game, attempt, "outcome", {}, (), (), {"outcome": roll["outcome"]}, narration)
    return result, next(iter(split(block.text)), ""), kept


def _opening_again(game: Game, block: Block, narration: str) -> tuple[Result, str, list[Any]]:
    if _has(block, "adventure"):
        raise Refusal("An adventure's opening has no other version. Try /retell.")
    teller = teller_for(game)
    for event in read_events(_events(block)):
        if isinstance(event, SceneBegan):
            acts.begin_scene(teller, game.library, event)
            break
        teller.happen(event)
    return told(teller), f"\n{block.text}".rpartition("\n## ")[0].strip(), []


def _drawn_text(text: str) -> list[str]:
    paragraphs = split(text)
    return [paragraphs[index] for index in _drawn_part(paragraphs)]


def _drawn_part(paragraphs: list[str]) -> list[int]:
    """Which paragraphs are drawn narration or cues: of an outcome, or else of the last opening."""
    sections: list[list[int]] = [[]]
    for index, paragraph in enumerate(paragraphs):
        if paragraph.startswith("#"):
            sections.append([])
        elif not paragraph.startswith(">") or _CUE.fullmatch(paragraph):
            sections[-1].append(index)
    return sections[0] or sections[-1]


def _renamed(
    game: Game, block: Block, paragraphs: list[str], name: str
) -> tuple[list[str], list[Any]]:
    events = [dict(event) for event in _events(block)]
    left = next((event for event in events if event["is"] == "leave"), None)
    if left is None or all(c.name != left["descriptor"]["name"] for c in game.state.carried):
        raise Refusal("That entry left no descriptor that is still in play. Leave out --leaves.")
    old = left["descriptor"]["name"]
    left["descriptor"] = {**left["descriptor"], "name": name}
    sign = "+" if left["descriptor"]["helps"] else "−"
    was, now = escape(f": {sign}{old}"), escape(f": {sign}{name}")
    return [p.replace(was, now) if p.startswith(">") else p for p in paragraphs], events


def _latest(game: Game, wanted: Callable[[Block], bool], command: str) -> Block:
    for block in islice(game.journal.blocks(newest_first=True), LOOK_BACK):
        if block.record and not _has(block, "note", "end") and wanted(block):
            if not game.journal.is_mine(block):
                raise Refusal("The last drawn text is another writer's, so it is theirs to change.")
            return block
    raise Refusal(f"There is no drawn text to {command} yet. To change your own words, use /edit.")


def _events(block: Block) -> list[Any]:
    return list(block.record.get("events", ())) if block.record else []


def _has(block: Block, *kinds: str) -> bool:
    return any(event.get("is") in kinds for event in _events(block))
