"""What the records say happened in a chapter: aims won and lost, threads, fights and deaths."""

from collections.abc import Iterator
from typing import Any

from solo.journal.changes import Block
from solo.publish.passages import events_of
from solo.publish.recap.chapters import Chapter
from solo.publish.recap.statement import Statement
from solo.publish.recap.voice import Voice
from solo.words import key, listed


def facts(chapter: Chapter, said: list[Statement], voice: Voice) -> Iterator[Statement]:
    narrated = {id(s.block) for s in said if s.role == "outcome"}
    if aim := _aim(chapter, voice):
        yield aim
    for block, event in chapter.happened("roll", "task"):
        action = event.get("action", "")
        to = voice.infinitive(action)
        if action and id(block) not in narrated and block is not chapter.ended:
            worth = {1: 36, 6: 24}.get(event["outcome"], 20) - 6 * bool(event.get("aside"))
            who = voice.name_of(event["who"])
            values = {"to": to, "goal": action, "outcome": event["outcome"], "who": who}
            yield _at(block, "tried", worth if to else worth / 2, **values)
    yield from _fights(chapter, voice)
    for block, event in chapter.changes("cast"):
        if status := event.get("status"):
            yield _at(block, status, 60 if status == "dead" else 30, last=True, name=event["name"])
    for block, event in chapter.happened("died"):
        yield _at(block, "dead", 96, last=True, name=voice.name_of(event["hero"]))


def _at(block: Block, kind: str, worth: float, last: bool = False, **values: Any) -> Statement:
    """It stands before the entry's own sentences, or with `last`, after them."""
    order = (block.line + block.text.count("\n") + 1.5 if last else block.line, -1)
    return Statement(kind, worth, values, block=block, line=block.line, order=order)


def _aim(chapter: Chapter, voice: Voice) -> Statement | None:
    """What the scene was for, and how it came out."""
    goal = chapter.began.get("goal", "")
    to = voice.infinitive(goal)
    if not chapter.ended or not (chapter.outcome or to):
        return None
    rolls = [event for _, event in chapter.happened("roll", "task") if not event.get("aside")]
    who = listed(dict.fromkeys(voice.name_of(roll["who"]) for roll in rolls)) or voice.name
    last_try = voice.infinitive(rolls[-1].get("action", "")) if rolls and not goal else ""
    worth = 20 if not chapter.outcome else 52 if to or last_try else 34
    values = {"goal": goal, "title": chapter.title, "outcome": chapter.outcome, "who": who}
    return _at(chapter.ended, "aim", worth, to=to or last_try, **values)


def _fights(chapter: Chapter, voice: Voice) -> Iterator[Statement]:
    for block, event in chapter.happened("fight_end"):
        verb, _, foes = event.get("action", "").partition(" ")
        if event.get("outcome") and verb == "Fight":
            who = voice.name_of(event.get("who", ""))
            yield _at(block, "fought", 50, foes=foes, outcome=event["outcome"], who=who)


def thread_facts(chapter: Chapter, met: set[str], voice: Voice) -> Iterator[Statement]:
    """Threads opened and closed. `met` has those that have come up already, and is added to."""
    for block, event in chapter.changes("thread"):
        name = event["name"]
        values = {"name": name, "to": voice.infinitive(name)}
        if event.get("status") == "closed":
            end = event.get("details", {}).get("end", "")
            yield _at(block, "closed", 66 if end else 54, last=True, end=end, **values)
        elif key(name) not in met and not any(map(event.get, ("remove", "by", "details"))):
            opened = _at(block, "opened", 40, last=True, **values)
            if events_of(block, "adventure"):  # Between the premise and the first scene.
                opened.order = (block.line + block.text.partition("\n## ")[0].count("\n") + 1, -1)
            yield opened
        met.add(key(name))
