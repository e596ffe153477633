"""A whole recap: sift the scope, choose within the budget, and draw."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import ValidationError

from solo.errors import Refusal
from solo.journal.changes import Block
from solo.publish.comments import without_comments
from solo.publish.names import mentions
from solo.publish.passages import events_of, is_private, with_lateness
from solo.publish.recap import standing
from solo.publish.recap.chapters import Chapter, Event, chapters_of
from solo.publish.recap.choosing import choose
from solo.publish.recap.drawing import WITH_A_CAST, Drawer, Drawn, Render
from solo.publish.recap.scope import Scope
from solo.publish.recap.sentences import word_count
from solo.publish.recap.sifting import Sifted
from solo.publish.recap.stars import Star
from solo.publish.recap.statement import Statement
from solo.publish.recap.weighing import stems
from solo.story.fold import read_events
from solo.words import key


class Brief(NamedTuple):
    words: int
    style: str = "previously"
    shared: bool = False  # For other people: it introduces the hero, and holds nothing private.
    whole: bool = False  # It covers more than one sitting, so it introduces the hero too.
    resuming: bool = False  # The screen is about to show the open act.


def compose(scope: Scope, stars: Sequence[Star], brief: Brief, render: Render) -> Drawn:
    chapters = chapters_of(_sound(without_comments(scope.blocks), brief), _under_way(scope))
    chapters = _in_focus(chapters, scope)
    sifted = Sifted(scope, chapters, stars, brief.words)
    sessions = sorted({block.session for chapter in chapters for block in chapter.blocks} - {0})
    frame = {
        "title": scope.title,
        "about": scope.thread or scope.person,
        "first": sessions[0] if sessions else 0,
        "last": sessions[-1] if sessions else 0,
        "shared": brief.shared,
        "resuming": brief.resuming,
    }
    drawer = Drawer(sifted, brief.style, frame, render)
    statements = list(_statements(sifted, brief))
    if all(statement.kind == "hero" or not statement.worth for statement in statements):
        return Drawn("", {})
    notes = [one for one in statements if one.kind == "note" and brief.resuming]
    words = brief.words + sum(map(drawer.cost, notes))  # However long, a note greets the player.
    bare = word_count(drawer.draw([]).text)
    picks = choose(statements, words - bare, drawer.cost)

    def draw(count: int) -> Drawn:
        return drawer.draw([statement for pick in picks[:count] for statement in pick])

    # A template adds words of its own, so only the drawn text can say what fits.
    fits = bisect(range(len(picks) + 1), words, key=lambda n: word_count(draw(n).text)) - 1
    if fits < 1 and not brief.resuming:
        raise Refusal(f"Nothing of the story fits in {brief.words} words. Give more --words.")
    return draw(fits) if fits > 0 else Drawn("", {})


def _statements(sifted: Sifted, brief: Brief) -> Iterator[Statement]:
    scope, story = sifted.scope, sifted.story
    if brief.resuming and scope.state.scene:
        _leave_out_the_open_act(story, len(sifted.chapters) - 1)
    yield from story
    first = min(story, key=lambda statement: statement.order, default=None)
    unnamed = first is not None and first.means_hero and not brief.resuming
    if (brief.shared or brief.whole or unnamed or brief.style == "report") and not scope.person:
        yield from standing.heroes(scope)
    if not brief.resuming:
        yield from _cast(sifted, brief)
    for at, matter in enumerate(standing.open_matters(scope, sifted.voice, brief.resuming)):
        matter.order = (at,)
        matter.people = [sifted.voice.name] if matter.kind in ("want", "now") else []
        about = (matter.values.get(part, "") for part in ("to", "why", "foe"))
        matter.people += sifted.people.named(" ".join(about))
        yield matter
    if not (brief.shared or scope.thread or scope.person):
        yield from standing.note_for_next_time(sifted.chapters)


def _cast(sifted: Sifted, brief: Brief) -> Iterator[Statement]:
    """A stranger needs to know everyone whom the recap names; the player, only newcomers."""
    changes = (event for chapter in sifted.chapters for _, event in chapter.changes("cast"))
    new = [event["name"] for event in changes if "about" in event.get("details", ())]
    for person in standing.cast(sifted.scope, sifted.story, new):
        if brief.style in WITH_A_CAST or person.kind == "subject":
            yield replace(person, if_named="")
        elif brief.shared or brief.whole:
            yield person
        elif person.if_named in new:
            yield replace(person, worth=person.worth - 12)


def _leave_out_the_open_act(story: Sequence[Statement], chapter: int) -> None:
    prompts = [
        statement
        for statement in story
        if statement.chapter == chapter and statement.role in ("setting", "prompt")
    ]
    for statement in prompts:
        statement.worth *= statement.block is not prompts[-1].block


def _sound(blocks: Iterable[Block], brief: Brief) -> Iterator[Block]:
    """The blocks without private words or rolls that came too late to count, and
    without the events of a record that is damaged."""
    for block, late in with_lateness(blocks):
        if late or (is_private(block) and (brief.shared or not events_of(block, "end"))):
            continue
        if block.record:
            try:
                read_events(block.record["events"])
            except ValidationError:
                block = block._replace(record={**block.record, "events": []})
        yield block


def _under_way(scope: Scope) -> Event:
    """The scene that was already open where the scope starts."""
    events = (e for block in scope.blocks for e in events_of(block, "scene", "settle", "scene_end"))
    first = next(events, None)
    scene = first.get("scene") if first else scope.state.scene and scope.state.scene.key
    found = scope.find({"is": "scene", "key": scene}) if scene else None
    return found[1] if found else {}


def _in_focus(chapters: list[Chapter], scope: Scope) -> list[Chapter]:
    if scope.person:
        naming = mentions(scope.person)
        return [
            chapter
            for chapter in chapters
            if naming.search(chapter.began.get("goal", ""))
            or any(naming.search(block.text) for block in chapter.as_played())
        ]
    return list(_of_thread(chapters, scope.thread)) if scope.thread else chapters


def _of_thread(chapters: list[Chapter], thread: str) -> Iterator[Chapter]:
    """Those that move it, belong to its adventure, or talk of it while it is open."""
    about, adventure, is_open = stems(thread.partition(" ")[2] or thread), None, False
    for chapter in chapters:
        moved = [(b, e) for b, e in chapter.changes("thread") if key(e["name"]) == key(thread)]
        if moved and not is_open and moved[0][0] not in chapter.as_played():
            # It was opened after this scene was over.
            blocks = chapter.blocks[chapter.blocks.index(moved[0][0]) :]
            chapter = Chapter(blocks=blocks, events=[(b, e) for b in blocks for e in events_of(b)])
        for block, _ in moved:
            adventure = next((e["id"] for e in events_of(block, "adventure")), adventure)
        prose = (stems(block.text) for block in chapter.blocks if block.record is None)
        if (
            moved
            or key(thread)
            in (key(role["name"]) for role in chapter.began.get("roles", {}).values())
            or (is_open and adventure and chapter.began.get("adventure") == adventure)
            or (is_open and any(2 * len(about & words) > len(about) for words in prose))
        ):
            yield chapter
        is_open = moved[-1][1].get("status") != "closed" if moved else is_open
