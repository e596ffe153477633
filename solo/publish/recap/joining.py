"""Joins causes to their consequences, so that neither is told without the other."""

from collections.abc import Iterator, Sequence

from solo.publish.recap.chapters import Chapter
from solo.publish.recap.statement import Statement
from solo.rules.ladder import succeeds
from solo.words import key


def join_threads(story: Sequence[Statement]) -> None:
    opened = {key(one.values["name"]): one for one in story if one.kind == "opened"}
    for began in opened.values():
        # Its closing, or the list of what is open, will name it anyway.
        began.worth *= 0.7 if began.values["to"] else 0
    endings: dict[int, list[Statement]] = {}
    for statement in story:
        if statement.role == "ending":
            endings.setdefault(id(statement.block), []).append(statement)
        elif statement.kind == "closed":
            goal, ending = (
                opened.get(key(statement.values["name"])),
                endings.get(id(statement.block)),
            )
            if goal and goal.worth and ending:
                _sum_up(goal, ending, story)
                statement.worth = 0


def _sum_up(goal: Statement, ending: list[Statement], story: Sequence[Statement]) -> None:
    """A finished adventure is told by its goal and one line of its ending, before all else."""
    best = max(ending, key=lambda one: one.worth * (0.5 if one.needs or one.adrift else 1))
    premise = [one for one in story if one.block is goal.block and one.role == "premise"]
    for statement in (*premise, *ending):
        statement.needs.append(goal if statement is best else best)
        statement.worth = 64 if statement is best else statement.worth * 0.8


def echoes(story: Sequence[Statement], chapters: Sequence[Chapter]) -> Iterator[Statement]:
    """A scene that was swayed by what an earlier one left behind is told with that moment."""
    left: dict[str, Statement] = {}
    riders = {id(one.block): one for one in story if one.role == "outcome"}
    for aim in (one for one in story if one.kind == "aim"):
        chapter, outcome = chapters[aim.chapter], aim.values["outcome"]
        side = "advantages" if succeeds(outcome) else "disadvantages"
        for block, roll in chapter.happened("roll"):
            swayed = [name for name in roll.get(side, ()) if name in left]
            if swayed and block is aim.block:
                yield Statement(
                    "echo",
                    min(aim.worth * 0.9, 55),
                    {"name": swayed[0], "outcome": outcome},
                    block=block,
                    line=block.line,
                    chapter=aim.chapter,
                    order=(*aim.order, 1),
                    needs=[aim, left.pop(swayed[0])],
                )
        for block, event in chapter.happened("leave"):
            if event["descriptor"].get("lasting") and id(block) in riders:
                left.setdefault(event["descriptor"]["name"], riders[id(block)])
