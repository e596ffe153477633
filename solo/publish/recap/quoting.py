"""The journal's own sentences as statements, each worth what its place in the story is worth."""

import re
from collections.abc import Sequence

from solo.journal.changes import Block
from solo.journal.records import text_hash
from solo.publish.passages import events_of
from solo.publish.recap.chapters import Chapter, Paragraph
from solo.publish.recap.leaning import lean
from solo.publish.recap.people import People
from solo.publish.recap.sentences import is_whole
from solo.publish.recap.statement import Statement
from solo.publish.recap.weighing import Scales

_DRAWN = {"premise": 60, "ending": 62, "setting": 36, "outcome": 28, "close": 27, "prompt": 22}
_UNFINISHED = re.compile(r"[^\W_]$")


def quotations(
    chapter: Chapter, paragraphs: Sequence[Paragraph], people: People, scales: Scales
) -> list[Statement]:
    said: list[Statement] = []
    told = {id(paragraph.block) for paragraph in paragraphs if paragraph.role == "outcome"}
    earlier = {id(b): a for a, b in zip(chapter.blocks, chapter.blocks[1:], strict=False)}
    for paragraph in paragraphs:
        after = earlier.get(id(paragraph.block))  # After a roll, the player tells its outcome.
        for at, text in enumerate(paragraph.sentences):
            named = people.named(text)
            weight = scales.weigh(text, len(set(named)))
            if paragraph.role == "prose":
                worth = 18 + 45 * weight + 3 * (not at)
                if after and not at:
                    worth += _turning(after, chapter) * (0.4 if id(after) in told else 1)
            else:
                worth = _drawn(paragraph, at, chapter) * (0.7 + 0.55 * weight)
            values = {"text": _UNFINISHED.sub(r"\g<0>.", text), "role": paragraph.role, "at": at}
            statement = Statement("said", worth, values, block=paragraph.block, people=named)
            statement.line, statement.order = paragraph.line, (paragraph.line, len(said))
            statement.adrift = not lean(statement, said, people)
            if paragraph.role != "prose" and at and not (statement.needs or named):
                statement.needs.append(said[-1])  # Drawn lines are written to be read together.
            statement.worth *= is_whole(text)
            said.append(statement)
    _spread([statement for statement in said if statement.values["role"] == "prose"])
    return said


def _drawn(paragraph: Paragraph, at: int, chapter: Chapter) -> float:
    block, role = paragraph.block, paragraph.role
    worth = float(_DRAWN[role])
    if role == "outcome":
        worth += _turning(block, chapter)
    if block.record and block.record["hash"] != text_hash(block.text):
        worth += 12  # The player has retold it.
    is_rider = (
        role == "outcome" and at == len(paragraph.sentences) - 1 and outcome_of(block) in (1, 6)
    )
    return worth if is_rider else worth * max(0.8**at, 0.6)


def _turning(block: Block, chapter: Chapter) -> int:
    """What a roll adds by deciding its scene, or by going very well or very badly."""
    return 20 if block is chapter.ended else {0: 0, 1: 14, 6: 10}.get(outcome_of(block), 2)


def outcome_of(block: Block) -> int:
    rolls = events_of(block, "settle", "roll", "task", "fight_end")
    return next((int(event.get("outcome", 0)) for event in rolls), 0)


def _spread(said: list[Statement], stretch: int = 10) -> None:
    """The best of each stretch comes before the second best of any, so that none is skipped."""
    for start in range(0, len(said), stretch):
        ranked = sorted(said[start : start + stretch], key=lambda statement: -statement.worth)
        for rank, statement in enumerate(ranked):
            statement.worth *= max(0.93**rank, 0.7)
