"""What the records say happened in a chapter: aims won and lost, threads, fights and deaths."""

import re
from collections.abc import Iterator
from typing import Any

from solo.journal.changes import Block
from solo.journal.markdown import escape
from solo.publish.passages import events_of
from solo.publish.recap.chapters import Chapter
from solo.publish.recap.statement import Statement
from solo.publish.recap.tense import done
from solo.publish.recap.voice import Voice
from solo.words import key, listed

_LEFT = re.compile(r" · (fled|yielded) after ")


def facts(chapter: Chapter, said: list[Statement], voice: Voice) -> Iterator[Statement]:
    narrated = {id(s.block) for s in said if s.role == "outcome"}
    if why := voice.retold(chapter.why, past=True):
        yield _at(chapter.blocks[0], "why", 60, text=why)
    yield from _aim(chapter, said, voice)
    for block, event in chapter.attempts():
        action = event.get("action", "")
        to = voice.attempt(action)
        if action and id(block) not in narrated and block is not chapter.ended:
            worth = {1: 36, 6: 24}.get(event["outcome"], 20) - 6 * bool(event.get("aside"))
            who = voice.name_of(event["who"])
            values = {"to": to, "goal": action, "outcome": event["outcome"], "who": who}
            yield _at(block, "tried", worth if to else worth / 2, **values)
    yield from _fights(chapter, voice)
    yield from _fates(chapter, voice)


def _fates(chapter: Chapter, voice: Voice) -> Iterator[Statement]:
    for block, event in chapter.changes("cast"):
        # Someone who is dead when the story first names them did not die just then.
        if "status" in event and f"Met: {escape(event['name'])}" not in block.text:
            kind = event["status"] or "back"
            yield _at(block, kind, 60 if kind == "dead" else 30, last=True, name=event["name"])
    for block, event in chapter.happened("died"):
        yield _at(block, "dead", 96, last=True, name=voice.name_of(event["hero"]))
    for block, event in chapter.changes("condition"):
        # Outside a fight, only coming back from dying brings wounds and a condition together.
        for healed in () if events_of(block, "fight_end") else events_of(block, "wounds"):
            yield _at(block, "survived", 72, cost=event["name"], who=voice.name_of(healed["hero"]))


def _at(block: Block, kind: str, worth: float, last: bool = False, **values: Any) -> Statement:
    """It stands before the entry's own sentences, or with `last`, after them."""
    order = (block.line + block.text.count("\n") + 1.5 if last else block.line, -1)
    values["did"] = done(values.get("to", ""))
    return Statement(kind, worth, values, block=block, line=block.line, order=order)


def _aim(chapter: Chapter, said: list[Statement], voice: Voice) -> Iterator[Statement]:
    """How the scene came out. If its acts are told too, what it was for is said ahead of them."""
    goal = chapter.began.get("goal", "")
    to = voice.attempt(goal)
    if not chapter.ended or not (chapter.outcome or to):
        return
    played = (*chapter.attempts(), *chapter.happened("fight_end"))
    took_part = [
        voice.name_of(event["who"])
        for block, event in played
        if events_of(block, "settle") or not (event.get("aside") or event["is"] == "fight_end")
    ]
    who = listed(dict.fromkeys(took_part or voice.party))
    # A scene that was cut, or ended in a fight, says nothing of how its last roll went.
    deciding = [] if goal else events_of(chapter.ended, "roll", "task")
    last_try = voice.attempt(deciding[0].get("action", "")) if deciding else ""
    worth = 52 if chapter.outcome and (to or last_try) else 34 if chapter.outcome and goal else 12
    values = {"goal": goal, "title": chapter.title, "outcome": chapter.outcome, "who": who}
    aim = _at(chapter.ended, "aim", worth, to=to or last_try, **values)
    yield aim
    for statement in said if goal else ():
        if statement.role in ("setting", "close"):
            statement.needs.append(aim)
    if not to:
        return
    acts = [one for one in said if one.role in ("prompt", "outcome")]
    for last in [one for one in acts if one.block is chapter.ended][-1:]:
        aim.order = (*last.order, 1)
    if acts and acts[0].block:
        first = acts[0].block if chapter.began.get("id") else chapter.blocks[0]
        aim.start = intent = _at(first, "intent", 1, to=to, who=who)
        intent.needs.append(aim)
        for statement in acts:
            statement.needs.append(intent)
        yield intent


def _fights(chapter: Chapter, voice: Voice) -> Iterator[Statement]:
    for block, event in chapter.happened("fight_end"):
        verb, _, foes = event.get("action", "").partition(" ")
        if event.get("outcome") and verb == "Fight":
            who = voice.name_of(event.get("who", ""))
            left = _LEFT.search(block.text) if event["outcome"] == 3 else None
            values = {"foes": foes, "outcome": event["outcome"], "left": left[1] if left else ""}
            fought = _at(block, "fought", 50, who=who, **values)
            fought.order = (block.line, -2)  # Ahead of whatever it won or lost.
            yield fought


def thread_facts(chapter: Chapter, met: set[str], voice: Voice) -> Iterator[Statement]:
    """Threads opened and closed. `met` has those that are open already, and is kept up to date."""
    for block, event in chapter.threads_opened():
        name = event["name"]
        # Only a thread that had been closed has its status cleared with nothing else said.
        kind = "reopened" if event.keys() == {"is", "kind", "name", "status"} else "opened"
        if key(name) not in met or kind == "reopened":
            prompted = chapter.began.get("pace") == "opening"
            to = voice.aim(name, past=True)
            opened = _at(block, kind, 40, last=True, name=name, to=to, prompted=prompted)
            if events_of(block, "adventure"):  # Between the premise and the first scene.
                opened.order = (block.line + block.text.partition("\n## ")[0].count("\n") + 1, -1)
            yield opened
        met.add(key(name))
    for block, event in chapter.threads_closed():
        name, details = event["name"], event.get("details", {})
        # A thread lapses, neither won nor lost, when its foe is beaten or its people leave.
        end = details["end"] if details.get("end") in ("won", "lost") else ""
        worth = 66 if end else 24 if events_of(block, "settle", "scene") else 54
        values = {"name": name, "to": voice.aim(name, past=True), "foe": details.get("foe", "")}
        yield _at(block, "closed", worth, last=True, end=end, **values)
        met.discard(key(name))
