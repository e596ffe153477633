"""Raises what a reader can't do without: how it began, what went wrong, where it left off."""

from collections.abc import Iterator, Sequence

from solo.publish.names import mentions
from solo.publish.recap.chapters import Chapter
from solo.publish.recap.ranking import is_quiet, was_lost
from solo.publish.recap.statement import Statement


def stress_the_ends(story: Sequence[Statement], last: Chapter) -> None:
    prose = [one for one in story if one.role == "prose" and one.worth]
    for at, statement in enumerate(prose):
        statement.worth *= 0.9 + 0.15 * at / len(prose)
    if prose and prose[0].chapter == 0:
        prose[0].worth += min(prose[0].worth * 0.6, 22)
    recent = [one for one in prose[-4:] if one.block in last.blocks[-6:]]
    if recent:
        max(recent, key=lambda one: one.worth).worth += 20
    ends = [one for one in story if one.values.get("end")]
    aims = [one for one in story if one.kind == "aim" and one.values["to"]]
    for result in ends[-1:]:
        result.worth = max(result.worth, 72)
    for result in aims[-1:] if not is_quiet(last) else ():
        result.worth = max(result.worth, 70)


def stress_the_setback(story: Sequence[Statement], chapter: Chapter) -> Iterator[Statement]:
    """Gives a statement of its own to a setback that nothing else would mark as one."""
    lost = was_lost(chapter)
    fumbled = [block for block, event in chapter.happened("settle") if event["outcome"] == 1]
    block = chapter.ended if lost else fumbled[-1]
    here = [one for one in story if one.block is block and one.worth]
    facts = [one for one in here if "outcome" in one.values or one.values.get("end")]
    told = [one for one in here if one.role == ("close" if lost else "outcome") and not one.adrift]
    if facts:
        facts[-1].worth = 86
    if told and lost:
        told[0].worth = min(told[0].worth * 1.25, 58)
    elif told:
        first, rider = told[0], told[-1]
        setback = Statement("setback", 86, {}, block=block, line=first.line, needs=[rider])
        setback.chapter, setback.order = first.chapter, (*first.order[:-1], -1)
        yield setback


def favour(person: str, story: Sequence[Statement]) -> None:
    """In a recap of one person, a sentence must be about them or follow one that is."""
    naming = mentions(person)
    for statement in story:
        if statement.kind == "said":
            texts = [one.values.get("text", "") for one in (statement, *statement.needs)]
            statement.worth *= 1.5 if naming.search(texts[0]) else any(map(naming.search, texts))
        elif statement.kind not in ("aim", "intent") and person not in statement.people:
            statement.worth = 0
    # What leads up to a sentence about them is kept for its sake.
    for statement in reversed(story):
        for needed in statement.needs if statement.worth else ():
            needed.worth = needed.worth or 0.01 * (needed.kind == "said")
