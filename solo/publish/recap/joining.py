"""Joins causes to their consequences, so that neither is told without the other."""

from collections.abc import Iterator, Sequence

from solo.journal.changes import Block
from solo.publish.passages import events_of
from solo.publish.recap.chapters import Chapter
from solo.publish.recap.statement import ESSENTIAL, Statement
from solo.publish.recap.voice import Voice
from solo.rules.ladder import succeeds
from solo.words import key

FIRST_AIM = 69  # The worth of how the thread that a story began with came out.


def join(story: Sequence[Statement]) -> None:
    """A thread's end is told with its start, and a scene's result with what led to the scene."""
    whys = {one.chapter: one for one in story if one.kind == "why"}
    aims = {one.chapter: one for one in story if one.kind == "aim"}
    starts: dict[str, Statement] = {}
    for one in story:
        if one.kind == "opened":
            one.worth *= 0.7 if one.values["to"] else 0
            starts[key(one.values["name"])] = one
        elif one.kind == "closed":
            start = starts.pop(key(one.values["name"]), None)
            _join_thread(start if start and start.worth else None, one, whys, story)
    # The last paragraph names the threads still open, so the scene that opened one says more.
    for start in starts.values():
        if start.values["prompted"] and (aim := aims.get(start.chapter)):
            aim.worth, start.worth = max(aim.worth, 65), 0
        start.worth *= start.chapter < story[-1].chapter
    for chapter in aims.keys() & whys.keys():
        _bind(aims[chapter], whys[chapter])


def join_reversals(story: Sequence[Statement]) -> None:
    """A death, a leaving or a closing that did not last is told only with its undoing."""
    ends: dict[tuple[str, bool], Statement] = {}
    for one in sorted(story, key=lambda one: one.order):
        subject = key(one.values.get("name", "")), one.kind in ("closed", "reopened")
        if one.kind in ("dead", "gone", "closed"):
            ends[subject] = one
        elif one.kind in ("back", "reopened") and (end := ends.pop(subject, None)):
            one.needs += [end] if end.worth else []
            end.needs.append(one)


def _join_thread(
    start: Statement | None, end: Statement, whys: dict[int, Statement], story: Sequence[Statement]
) -> None:
    ending = [one for one in story if one.role == "ending" and one.block is end.block]
    premise = _premise(start, story) if start else []
    if ending:
        # An adventure has words of its own for how it ended.
        best = max(ending, key=lambda one: one.worth * (0.5 if one.needs or one.adrift else 1))
        for statement in (*premise, *ending):
            statement.needs += filter(None, [start if statement is best else best])
            statement.worth = FIRST_AIM if statement is best else statement.worth * 0.8
        end.worth = 0
    elif start and end.values["end"]:
        end.start = start
        if premise:
            end.worth = max(end.worth, FIRST_AIM)
            premise[0].worth = FIRST_AIM - 1
            premise[0].needs.append(start)
        _bind(end, start)
        if start.values["prompted"] and (why := whys.pop(start.chapter, None)):
            _bind(start, why)


def _premise(start: Statement, story: Sequence[Statement]) -> list[Statement]:
    """What an adventure opens with, or the first sentence of a story that opens on the thread."""
    drawn = [one for one in story if one.role == "premise" and one.block is start.block]
    own = start.chapter <= 1 and not start.values["prompted"] and story[0].role == "prose"
    return drawn or ([story[0]] if own else [])


def _bind(effect: Statement, cause: Statement) -> None:
    """What must be told is told even if there is no room for its cause."""
    cause.needs.append(effect)
    cause.worth = min(effect.worth, ESSENTIAL) - 1
    if effect.worth <= ESSENTIAL:
        effect.needs.append(cause)


def echoes(
    story: Sequence[Statement], chapters: Sequence[Chapter], voice: Voice
) -> Iterator[Statement]:
    """A scene that an old setback or benefit brought about, or swayed, says where that was from."""
    aims = {one.chapter: one for one in story if one.kind == "aim" and one.values["outcome"]}
    left: dict[str, tuple[Chapter, Block]] = {}
    for at, chapter in enumerate(chapters):
        aim = aims.get(at)
        for name, helps, swayed in _brought_back(chapter) if aim else ():
            if aim and name in left and (to := _attempt(*left.pop(name), voice)):
                values = {"name": name, "helps": helps, "swayed": swayed, "to": to}
                worth = min(aim.worth, 62) * (0.8 if helps else 0.98)
                echo = Statement("echo", worth, values, needs=[aim])
                echo.block, echo.line, echo.chapter = aim.block, aim.line, at
                echo.order = (*aim.order, 1) if swayed else (at, 0, chapter.blocks[0].line, -0.5)
                yield echo
                break
        for block, event in chapter.happened("leave"):
            if event["descriptor"].get("lasting"):
                left[event["descriptor"]["name"]] = chapter, block


def _brought_back(chapter: Chapter) -> Iterator[tuple[str, bool, bool]]:
    """Each descriptor's name, whether it helps, and whether it swayed the last roll."""
    won = succeeds(chapter.outcome)
    for roll in events_of(chapter.ended, "roll") if chapter.ended else ():
        for name in roll.get("advantages" if won else "disadvantages", ()):
            yield name, won, True
    for role in chapter.began.get("roles", {}).values():
        if role["kind"] in ("setback", "benefit"):
            yield role["name"], role["kind"] == "benefit", False


def _attempt(chapter: Chapter, block: Block, voice: Voice) -> str:
    actions = [event.get("action", "") for event in events_of(block, "roll", "task")]
    return next(filter(None, map(voice.attempt, (chapter.began.get("goal", ""), *actions))), "")
