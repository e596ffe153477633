"""The sentences that the player has asked recaps to keep."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solo.journal.changes import Block
from solo.publish.passages import events_of
from solo.publish.recap.sentences import fingerprint, likeness
from solo.publish.recap.statement import Statement

STILL_THE_SAME = 0.5


class Star(NamedTuple):
    session: int
    mark: str


def stars_in(blocks: Iterable[Block]) -> list[Star]:
    """The stars that still stand, given the blocks oldest first."""
    stars: list[Star] = []
    for event in (event for block in blocks for event in events_of(block, "star")):
        marks = event.get("sentences")
        marks = marks if isinstance(marks, list) else []
        named = [Star(event.get("session", 0), str(mark)) for mark in marks]
        stars = [star for star in stars if star not in named]
        stars += [] if event.get("remove") else named
    return stars


def starred(said: Sequence[Statement], stars: Sequence[Star]) -> dict[Statement, Star]:
    """Each star's sentence as it reads now. One that was rewritten or deleted loses its star."""
    sessions = {star.session for star in stars}
    marks: dict[int, dict[str, Statement]] = {}
    for statement in said:
        if statement.block and statement.block.session in sessions:
            in_session = marks.setdefault(statement.block.session, {})
            in_session[fingerprint(statement.values["text"])] = statement
    found = {}
    for star in stars:
        known = marks.get(star.session, {})
        near = [star.mark] if star.mark in known else known
        score, mark = max(((likeness(star.mark, mark), mark) for mark in near), default=(0, ""))
        if score >= STILL_THE_SAME:
            found[known[mark]] = star
    return found
