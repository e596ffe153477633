"""Changes to the cast, places, threads, clocks, conditions, items and tracks."""

import re
from typing import cast, get_args

from solo.errors import Refusal
from solo.story.events import Event
from solo.story.state import Kind, Memory, State
from solo.words import key, listed

KINDS = get_args(Kind)
ATTITUDES = ("sworn enemy", "hostile", "wary", "neutral", "warm", "friendly", "devoted")
_WORDS = {
    "cast": {"gone": "gone", "dead": "dead", "back": ""},
    "thread": {"close": "closed", "open": ""},
    "condition": {"good": "good", "bad": ""},
}
_NUMBER = re.compile(r"([+−-])?([0-9]{1,9})(?:/([1-9][0-9]{0,8}))?")
LARGEST_CLOCK = 24
NOTES_KEPT = 20
TIES_KEPT = 8


class Changed(Event, tag="memory"):
    """Counters are changes, not totals, so that two writers' records add up."""

    kind: Kind
    name: str
    by: int = 0
    to: int | None = None
    size: int = 0
    status: str | None = None
    details: dict[str, str] = {}
    remove: bool = False
    note: str = ""
    ties: tuple[str, ...] = ()

    def after(self, before: Memory | None, scene: int = 0) -> Memory | None:
        if self.remove:
            return None
        old = before or Memory(self.name, since=scene, size=4 if self.kind == "clock" else 0)
        size = self.size or old.size
        count = (old.count if self.to is None else self.to) + self.by
        if self.kind == "cast":
            count = max(-3, min(count, 3))
        elif size:
            count = max(0, min(count, size))
        elif self.kind != "track":
            count = max(0, count)
        if self.kind == "item" and self.by < 0 and not count and not size:
            return None
        return Memory(
            old.name,
            count,
            size,
            old.status if self.status is None else self.status,
            old.details | self.details,
            old.since,
            scene,
            (*old.notes, self.note)[-NOTES_KEPT:] if self.note else old.notes,
            tuple(dict.fromkeys((*old.ties, *self.ties)))[:TIES_KEPT],
        )

    def apply(self, state: State) -> None:
        known = state.memory.setdefault(self.kind, {})
        if now := self.after(known.get(key(self.name)), state.scenes):
            known[key(self.name)] = now
        else:
            known.pop(key(self.name), None)
        if self.remove or self.status in ("gone", "dead", "closed"):
            state.offers = [
                offer
                for offer in state.offers
                if all(key(role.name) != key(self.name) for role in offer.roles.values())
            ]


def read_change(words: str) -> Changed:
    """Reads an effect, such as "clock The watch +1"."""
    kind, _, rest = words.strip().partition(" ")
    kind, rest = kind.lower(), rest.strip()
    if kind not in KINDS or not rest:
        raise Refusal(f'"{words}" should be {listed(KINDS, "or")}, then a name.')
    return change_to(cast(Kind, kind), rest)


def change_to(kind: Kind, rest: str) -> Changed:
    """Reads a name, and the word or number that may follow it."""
    if kind not in ("place", "condition"):
        rest = re.sub(r"(?<= [+−-]) (?=[0-9]+$)", "", rest)
    name, _, last = rest.rpartition(" ")
    change = Changed(kind, name.strip())
    number = _NUMBER.fullmatch(last)
    if name and last.lower() == "remove":
        change.remove = True
    elif name and last.lower() in _WORDS.get(kind, {}):
        change.status = _WORDS[kind][last.lower()]
    elif name and number and number[1]:
        change.by = int(number[2]) * (1 if number[1] == "+" else -1)
    elif name and number and kind == "clock" and not number[3]:
        change.size = int(number[2])
        change.to = None if change.size else 0
    elif name and number and (kind == "track" or (number[3] and kind in ("clock", "item"))):
        change.to, change.size = int(number[2]), int(number[3] or 0)
    else:
        change.name = rest
    return change


def dial(clock: Memory) -> str:
    """A scene may set a clock that is too large to draw."""
    if clock.size > LARGEST_CLOCK:
        return standing("clock", clock)
    return "●" * clock.count + "○" * (clock.size - clock.count)


def standing(kind: Kind, memory: Memory) -> str:
    """How it stands, in a word or two."""
    if kind == "cast":
        return memory.status or ATTITUDES[memory.count + 3]
    if kind == "condition":
        return "Advantage" if memory.status == "good" else "Disadvantage"
    if kind == "thread" and memory.status:
        return memory.details.get("end") or memory.status
    if kind == "thread":
        return f"step {memory.count}" if memory.count else "open"
    if memory.size:
        return f"{memory.count}/{memory.size}"
    return str(memory.count) if kind == "track" or memory.count else ""


def describe(kind: Kind, before: Memory | None, after: Memory | None, about: bool = True) -> str:
    """The change as the player reads it, or "" if there is nothing to tell."""
    if after is None:
        return f"{before.name}: {'lost' if kind == 'item' else 'no more'}" if before else ""
    now = standing(kind, after)
    if before is None:
        label = {"cast": "Met", "item": "Gained"}.get(kind, kind.capitalize())
        label = "Named" if after.details.get("guessed") == "unsure" else label
        if kind == "condition":
            return f"{label}: {'+' if after.status == 'good' else '−'}{after.name}"
        plain = now in ("", "neutral", "open")
        remarks = [after.details.get("about", "") if about else "", "" if plain else now]
        remark = ", ".join(filter(None, remarks))
        return f"{label}: {after.name}" + (f" ({remark})" if remark else "")
    was = standing(kind, before)
    none = 1 if kind == "item" else 0
    return f"{after.name}: {was or none} → {now or none}" if was != now else ""
