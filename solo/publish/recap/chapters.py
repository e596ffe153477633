"""The journal cut into scenes, and into stretches of prose where there is no scene."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from solo.journal.changes import Block
from solo.publish.passages import events_of, is_private, line_of, passages, plain, scene_title
from solo.publish.recap.sentences import sentences_in

LONGEST_STRETCH = 40
_PLAY = ("settle", "scene", "scene_end", "fight_end", "died")

Event = dict[str, Any]


@dataclass(eq=False)
class Chapter:
    title: str = ""
    began: Event = field(default_factory=dict)  # The scene's event; empty outside a scene.
    why: str = ""  # The reason that it was offered for.
    blocks: list[Block] = field(default_factory=list)
    events: list[tuple[Block, Event]] = field(default_factory=list)
    ended: Block | None = None
    outcome: int = 0

    def as_played(self) -> list[Block]:
        """Without the entries that were made after its scene, to prepare for the next."""
        end = self.blocks.index(self.ended) + 1 if self.ended else len(self.blocks)
        return [*self.blocks[:end], *(b for b in self.blocks[end:] if any(paragraphs_of(b)))]

    def happened(self, *tags: str) -> list[tuple[Block, Event]]:
        return [(block, event) for block, event in self.events if event["is"] in tags]

    def attempts(self) -> Iterator[tuple[Block, Event]]:
        """The rolls and tasks. An opposed roll is one attempt, with what the contest came to."""
        for block, event in self.happened("roll", "task"):
            contest = next(iter(events_of(block, "oppose")), event)
            if contest["who"] == event["who"]:
                yield block, event | {"outcome": contest["outcome"]}

    def changes(self, kind: str) -> list[tuple[Block, Event]]:
        return [(block, event) for block, event in self.happened("memory") if event["kind"] == kind]

    def threads_opened(self) -> list[tuple[Block, Event]]:
        """A scene that opens a thread leaves its key in the details."""
        return [
            (block, event)
            for block, event in self.changes("thread")
            if not (event.get("status") or event.get("remove") or event.get("by"))
            and ("details" not in event or "scene" in event["details"])
        ]

    def threads_closed(self) -> list[tuple[Block, Event]]:
        return [
            (b, event) for b, event in self.changes("thread") if event.get("status") == "closed"
        ]


class Paragraph(NamedTuple):
    """`role` is prose, or for drawn text premise, setting, prompt, outcome, close or ending."""

    role: str
    sentences: list[str]
    block: Block
    line: int


def has_story(block: Block) -> bool:
    """Notes, dice and bookkeeping alone give a recap nothing to tell."""
    played = any(
        event.get("is") in _PLAY or event.get("kind") == "thread" or event.get("action")
        for event in events_of(block)
    )
    return not is_private(block) and (played or any(paragraphs_of(block)))


def chapters_of(blocks: Iterable[Block], under_way: Event) -> list[Chapter]:
    """`under_way` is the event of a scene that began before these blocks, if one did."""
    chapters = [Chapter(under_way.get("title", ""), under_way)]
    offers: list[Event] = []
    for block in blocks:
        chapter, events = chapters[-1], events_of(block)
        began = next((event for event in events if event["is"] == "scene"), None)
        if began or _moves_on(chapter, block):
            chapter = Chapter(_title(block) or (began or {}).get("title", ""), began or {})
            chapter.why = next((o.get("why", "") for o in offers if _is_of(o, chapter.began)), "")
            chapters.append(chapter)
        chapter.blocks.append(block)
        chapter.events += [(block, event) for event in events]
        for event in events:
            if event["is"] in ("offer", "scene"):
                offers = event.get("offers", [])
            elif event["is"] == "scene_end" and event["scene"] == chapter.began.get("key"):
                chapter.ended, chapter.outcome = block, event.get("outcome", 0)
    return [chapter for chapter in chapters if chapter.blocks]


def _is_of(offer: Event, scene: Event) -> bool:
    """A twist may bring another scene than was offered, or the same with other people."""
    offered, cast = (
        [one.get("id"), *(role["name"] for role in one.get("roles", {}).values())]
        for one in (offer, scene)
    )
    return bool(offer.get("roles")) and offered == cast


def _moves_on(chapter: Chapter, block: Block) -> bool:
    if not chapter.blocks or (chapter.began and not chapter.ended):
        return False
    headed = block.record is None and block.text.startswith("#")
    long = len(chapter.blocks) >= LONGEST_STRETCH
    return headed or long or block.session != chapter.blocks[-1].session


def _title(block: Block) -> str:
    if block.record:
        return scene_title(block)
    return next((plain(p.text) for p in passages(block) if p.kind == "heading"), "")


def paragraphs_of(block: Block) -> Iterator[Paragraph]:
    role = "outcome" if block.record else "prose"
    for passage in passages(block):
        if passage.kind == "heading" and block.record:
            second = "setting" if events_of(block, "scene") else "ending"
            role = {1: "premise", 2: second}.get(passage.level, "prompt")
        elif passage.kind in ("prose", "narration"):
            for sentences in sentences_in(passage.text):
                yield Paragraph(role, sentences, block, line_of(block, passage.text))
            role = "close" if role == "outcome" else role
