"""How a recap opens and ends: who the hero is, who the others are, and what is still open."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from solo.publish.passages import events_of, passages, plain
from solo.publish.recap.chapters import Chapter, Event
from solo.publish.recap.scope import Scope
from solo.publish.recap.statement import Statement
from solo.publish.recap.voice import Voice
from solo.story.aims import is_order
from solo.story.memory import standing
from solo.story.state import Kind, Memory
from solo.words import key

MOST_OF_A_KIND = 12
_SECTIONS = {"subject": "hero", "person": "people", "open": "threads", "clock": "next"}
_A_PHRASE = re.compile(r"[\w-]+ (?:years|of) an? |(?:Once|Former|Formerly|Retired) |Ex-")
_LABEL = re.compile(r"^Next time: *")


def heroes(scope: Scope) -> Iterator[Statement]:
    for at, hero in enumerate(scope.heroes):
        about, _, more = " ".join(hero.about.split()).rstrip(".").partition(". ")
        is_a, is_a_phrase = re.match(r"(An?|The) ", about, re.I), _A_PHRASE.match(about)
        if is_a or is_a_phrase:
            about = about[0].lower() + about[1:]
        else:
            about, more = "", ". ".join(filter(None, (about, more)))
        values = {
            "id": hero.id,
            "name": hero.name,
            "about": about,
            "more": more,
            "is_a": bool(is_a),
            "traits": [factor.name for factor in hero.factors() if factor.helps][:3],
            "number": at + 1,
        }
        yield Statement("hero", 84 if at else 100, values, "hero", people=[hero.short_name])


def cast(scope: Scope, story: Sequence[Statement], new: list[str]) -> Iterator[Statement]:
    """A word on each of the people who come up most. Never their secrets, nor notes on them."""
    mentions = Counter(name for statement in story for name in statement.people)
    mentions.update(new)
    mentions[scope.person] += 10**6
    known = (scope.state.recall("cast", name) for name, _ in mentions.most_common())
    described = [person for person in known if person and person.details.get("about")]
    for at, person in enumerate(described[:MOST_OF_A_KIND]):
        about = person.details["about"].rstrip(".")
        values = {
            "name": person.name,
            "about": about,
            "briefly": about.partition(", ")[0],
            "standing": standing("cast", person),
        }
        if person.name == scope.person:
            yield _of("cast", person, "subject", 100, values)
        else:
            yield replace(_of("cast", person, "person", 47 - at, values), if_named=person.name)


def open_matters(scope: Scope, voice: Voice, on_screen: bool) -> Iterator[Statement]:
    """With `on_screen`, the scene's title and the list are about to be shown, and go unsaid."""
    state = scope.state
    threads = _threads(scope)
    dead = state.crunch.of(scope.heroes[0].id if scope.heroes else "").dead
    to = voice.aim(threads[0].name) if threads and not dead else ""
    if to:
        main = threads.pop(0)
        foe = state.recall("cast", main.details.get("foe", ""))
        against = foe.name if foe and not foe.status else ""
        yield _of("thread", main, "want", 95, {"to": to, "name": main.name, "foe": against})
    elif not threads and (ended := state.all("thread")) and not (scope.thread or scope.person):
        yield _of("thread", max(ended, key=lambda one: one.touched), "settled", 60, {})
    for at, thread in enumerate(threads[:MOST_OF_A_KIND]):
        worth = (48 if to else 80) * 0.72**at
        yield _of("thread", thread, "open", worth, {"name": thread.name.rstrip(".")})
    if scope.thread or scope.person:
        return
    ticking = [clock for clock in state.all("clock") if clock.size / 2 <= clock.count < clock.size]
    for clock in sorted(ticking, key=lambda clock: -clock.touched)[:2]:
        values = {"name": clock.name, "count": clock.count, "size": clock.size}
        yield _of("clock", clock, "clock", 46 if clock.size - clock.count == 1 else 30, values)
    scene = state.scene
    if scene and (scene.goal or not on_screen):
        aim = "" if dead else voice.infinitive(scene.goal)
        now = {"title": scene.title, "to": aim, "goal": scene.goal}
        yield Statement("now", 90, now, "next", event={"is": "scene", "key": scene.key})
    elif state.offers and not on_screen:
        # The one that says most names somebody, and bears on a thread.
        clearest = max(
            state.offers,
            key=lambda offer: (
                bool(voice.retold(offer.why)),
                any(role.name in offer.why for role in offer.roles.values()),
                any(role.kind == "thread" for role in offer.roles.values()),
            ),
        )
        offers = {
            "titles": [offer.title for offer in state.offers],
            "why": voice.retold(clearest.why) if clearest.roles else "",
        }
        yield Statement("next", 82, offers, "next", event={"is": "offer"})


def _threads(scope: Scope) -> list[Memory]:
    """The open ones: the adventure's goal, then the one that has come furthest, then the oldest."""
    state = scope.state
    began = state.adventure and scope.find({"is": "adventure", "id": state.adventure.id})
    opening = takewhile(
        lambda event: event.get("is") != "scene", events_of(began[0]) if began else ()
    )
    # An opening may start threads of its own; the adventure's goal comes after them.
    goals = [key(str(event.get("name"))) for event in opening if event.get("kind") == "thread"][-1:]
    return sorted(
        (
            thread
            for thread in state.all("thread")
            if not thread.status
            and scope.thread in ("", thread.name)
            and key(scope.person) in key(" ".join((thread.name, *thread.ties)))
        ),
        key=lambda thread: (
            key(thread.name) not in goals,
            not is_order(thread.name),
            -thread.count,
            thread.since,
        ),
    )


def note_for_next_time(chapters: Sequence[Chapter]) -> Iterator[Statement]:
    """From the entry's text, not its record, so that an edit to it counts."""
    ends = chapters[-1].happened("end") if chapters else []
    for block, _ in ends[-1:]:
        if note := _LABEL.sub("", " ".join(plain(passage.text) for passage in passages(block))):
            yield Statement("note", 93, {"text": note}, "note", block, block.line + 1)


def _of(memory: Kind, one: Memory, kind: str, worth: float, values: dict[str, Any]) -> Statement:
    event: Event = {"is": "memory", "kind": memory, "name": one.name}
    return Statement(kind, worth, values, _SECTIONS.get(kind, "standing"), event=event)
