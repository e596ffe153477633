"""Session notes keep lists under headings, and what is in them is no part of the story."""

import re
from collections.abc import Iterable, Iterator

from solo.journal.changes import Block
from solo.publish.passages import plain
from solo.publish.recap.chapters import Event

_HEADING = re.compile(r"(#{1,6})[ \t]+(.+)|\*\*([^*]+)\*\*:?\s*$|(\w[\w ]{1,20}):\s*$")
_KINDS = re.compile(
    r"\W*(?:(?P<people>npcs?(?: met)?|people(?: met)?|cast)"
    r"|(?P<threads>to[- ]?dos?|(?:open |active )?(?:quests|threads|leads|questions)|loose ends)"
    r"|(?P<next>next (?:time|session|week))"
    r"|(?P<other>loot|treasure|rewards?|inventory|xp|experience|players|attendance|secrets?"
    r"|spoilers?|[dg]m notes|loot (?:and|&) \w+))\W*",
    re.I,
)
_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+(?:\[(?P<box>[ xX])\]\s+)?")
_PERSON = re.compile(r"(?P<name>[^:,–—]{1,40}?)(?:[:,]| [-–—]) +(?P<about>.+)")


def sorted_out(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks without those lists, and with entries for their people, threads and plans."""
    kind, depth = "", 0
    plans: list[Block] = []
    for block in blocks:
        if block.record or block.text.startswith("```"):
            yield block
            continue
        rows, entries = block.text.split("\n"), []
        for at, row in enumerate(rows):
            if heading := _HEADING.match(row):
                level = len(heading[1] or "#######")
                listing = _KINDS.fullmatch(heading[heading.lastindex or 0])
                if listing or level <= depth:
                    kind, depth = (listing.lastgroup or "", level) if listing else ("", 0)
                rows[at] = "" if kind else row
                continue
            item = _ITEM.match(row)
            if depth > 6 and not item and not at:
                kind, depth = "", 0  # A label, unlike a heading, covers only the list under it.
            if not (kind or (item and item["box"])):
                continue
            rows[at], text = "", plain(row[item.end() :] if item else row)
            here = block._replace(text=text, line=block.line + at)
            if kind == "next" and text and not re.match(r"\w{1,4}: ", text):
                plans.append(here)
            elif item and (event := _event(kind, item["box"], text)):
                entries.append(entry(here, event))
        text = "\n".join(rows)
        if kept := text.lstrip("\n"):
            yield block._replace(text=kept, line=block.line + len(text) - len(kept))
        yield from entries
    if plans:
        note = " ".join(re.sub(r"[^.!?…]$", r"\g<0>.", plan.text) for plan in plans)
        first = plans[0]._replace(line=plans[0].line - 1)  # An entry's text starts a line down.
        yield entry(first, {"is": "end"})._replace(text=f"> **Next time:** {note}")


def entry(block: Block, *events: Event) -> Block:
    return block._replace(text="", record={"id": "", "events": list(events)})


def _event(kind: str, box: str | None, text: str) -> Event | None:
    if kind == "people" and (person := _PERSON.fullmatch(text)):
        details = {"about": person["about"]}
        return {"is": "memory", "kind": "cast", "name": person["name"], "details": details}
    if text and kind in ("", "threads") and box in (None, " "):
        return {"is": "memory", "kind": "thread", "name": text}
    return None
