"""Tells passages: chooses the version that fits, fills its slots, and notes what it changes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.dice import Dice
from solo.rules.hero import Hero
from solo.story import fold
from solo.story.events import Event, Heard, Marked
from solo.story.facts import facts_in, is_so
from solo.story.memory import Changed, describe, read_change
from solo.story.scene import Adventure, Approach, Clock, Line, Person, Place
from solo.story.slots import Voice, Wording
from solo.story.state import PEOPLE, PLACES, Memory, Role, State
from solo.words import key

L = TypeVar("L", bound=Line)


class Beat(Struct):
    """A stretch of an entry. `kind` is outcome, adventure, scene, more, act, close or ending."""

    kind: str
    title: str = ""
    where: str = ""  # Such as "Act II of III".
    paragraphs: list[str] = []
    asks: list[str] = []
    changes: list[str] = []
    lead: list[str] = []  # What stands above a scene's first line.


class Teller:
    """Works on its own copy of the state, so that each line sees what the last one did."""

    def __init__(
        self, state: State, hero: Hero, dice: Dice, escape: Callable[[str], str] = str
    ) -> None:
        # A change replaces a Memory whole, so those can be shared, however many there are.
        self.state = fold.load(fold.dump(replace(state, memory={})))
        self.state.memory = {kind: dict(known) for kind, known in state.memory.items()}
        self.hero, self.dice, self.escape = hero, dice, escape
        self.party: Sequence[Hero] = (hero,)
        self.adventure: Adventure | None = None
        self.wording = Wording(hero, self.state)
        self.narration = "auto"
        self.in_cues = False  # What it tells is for the player to write from, and is not story.
        self._understudies: dict[str, Role] | None = None
        self.events: list[Event] = []
        self.beats: list[Beat] = []
        self.told: list[Line] = []
        self._fired: list[Memory] = []
        self._moved: dict[tuple[str, str], tuple[Memory | None, str]] = {}

    @property
    def roles(self) -> dict[str, Role]:
        if self._understudies is not None:
            return self._understudies
        return self.state.scene.roles if self.state.scene else {}

    @contextmanager
    def casting(self, roles: dict[str, Role]) -> Iterator[None]:
        """Fills slots from these roles for a while, in place of the open scene's."""
        self._understudies = roles
        try:
            yield
        finally:
            self._understudies = None

    def begin(self, kind: str, title: str = "", where: str = "") -> None:
        self.beats.append(Beat(kind, title, where))

    def happen(self, *events: Event) -> None:
        for event in events:
            event.apply(self.state)
            self.events.append(event)

    def holds(self, when: Iterable[str]) -> bool:
        return all(
            any(
                is_so(key(self.fill(fact)), self.state, self.roles.values()) == wanted
                for wanted, fact in clause
            )
            for clause in facts_in(when)
        )

    def choose(self, passage: Sequence[L]) -> L | None:
        fitting = next((line for line in passage if line.when and self.holds(line.when)), None)
        return fitting or self.fresh([line for line in passage if not line.when])

    def fresh(self, lines: Sequence[L]) -> L | None:
        """One of the lines that has not been drawn lately, or else of those drawn longest ago."""
        if len(lines) < 2:
            return lines[0] if lines else None
        marked = [
            (f"{crc32((line.text + line.ask + line.leaves).encode()):x}"[:6], line)
            for line in lines
        ]
        heard = {mark: age for age, mark in enumerate(self.state.heard)}
        unheard = [pair for pair in marked if pair[0] not in heard]
        oldest = sorted(marked, key=lambda pair: heard.get(pair[0], 0))[: len(marked) // 2]
        mark, line = self.dice.draw(unheard or oldest)
        self.happen(Heard(mark))
        return line

    def allowed(self, approaches: Sequence[Approach]) -> list[Approach]:
        def filled(text: str) -> str:
            return self.fill(text, voice="menu")

        return [
            replace(way, do=filled(way.do), stakes=filled(way.stakes))
            for way in approaches
            if self.holds(way.when)
        ]

    def tell(self, *lines: Line | None, aloud: bool = True) -> None:
        """Adds the lines to the beat as one paragraph. Unspoken, only their effects happen."""
        text = " ".join(text for line in lines if line for text in self._sentences(line) if text)
        self.beats[-1].paragraphs += [text] if text and aloud else []
        while self._fired:
            self._fire(self._fired.pop(0))

    def ask(self, question: str, voice: Voice = "story") -> None:
        if question:
            self.beats[-1].asks.append(self.fill(question, voice=voice))

    def bring_about(self, marks: Sequence[str], effects: Sequence[str]) -> None:
        if marks:
            self.happen(Marked(tuple(self.fill(mark) for mark in marks)))
        for effect in effects:
            change = read_change(self.fill(effect))
            if change.kind == "thread" and self.roles and change == Changed("thread", change.name):
                self._tie(change)
            self.change(change)

    def change(self, change: Changed, about: bool = True) -> None:
        if change.kind == "condition":
            self._make_own(change)
        before = self.state.recall(change.kind, change.name)
        written = self._introduce(change) if before is None else None
        self.happen(change)
        after = self.state.recall(change.kind, change.name)
        # An adventure's own text says who its people are.
        self._remark(change, before, after, about and not written)
        if change.kind == "clock" and after and after.full and not (before and before.full):
            self._fired.append(after)

    def fill(self, text: str, escape: Callable[[str], str] = str, voice: Voice = "full") -> str:
        return self.wording.fill(text, self.roles, escape, voice) if "{{" in text else text

    @property
    def draw(self) -> Callable[[str], str]:
        """Rolls on a table by name."""
        return self.wording.draw

    @draw.setter
    def draw(self, draw: Callable[[str], str]) -> None:
        self.wording.draw = draw

    def _sentences(self, line: Line) -> list[str]:
        self.told.append(line)
        sentences = [self.fill(line.text, self.escape, "story")]
        # Which additions fit is settled first, so that the line's own effects can't sway it.
        additions = [more for more in line.also if self.holds(more.when)]
        self.bring_about(line.marks, line.effects)
        at = len(self.beats[-1].asks)
        sentences += [text for more in additions for text in self._sentences(more)]
        if line.ask:
            self.beats[-1].asks.insert(at, self.fill(line.ask, voice="story"))
        return sentences

    def _remark(
        self, change: Changed, before: Memory | None, after: Memory | None, about: bool
    ) -> None:
        changes, subject = self.beats[-1].changes, (change.kind, key(change.name))
        first, line = self._moved.get(subject, (None, ""))
        if line in changes:  # Moved twice in one beat, and told once.
            changes.remove(line)
            before = first
        told = describe(change.kind, before, after, about)
        self._moved[subject] = (before, told)
        if changes and told.startswith("Met: ") and changes[-1].startswith("Met: "):
            changes[-1] += f", {told.removeprefix('Met: ')}"
        elif told:
            changes.append(told)

    def _fire(self, clock: Memory) -> None:
        written = self._written(Changed("clock", clock.name))
        if isinstance(written, Clock) and written.full:
            self.beats[-1].paragraphs.append(self.fill(written.full, self.escape))
        elif words := clock.details.get("full"):
            self.beats[-1].paragraphs.append(self.escape(words))
        else:
            self.beats[-1].asks.append(f"{clock.name}: the clock is full. What happens now?")

    def _tie(self, change: Changed) -> None:
        """A thread that a scene opens is about the people that it names, then the rest there."""
        there = [role.name for role in self.roles.values() if role.kind in PEOPLE + PLACES]
        named = [name for name in there if key(name) in key(change.name)]
        change.ties = (*named, *there)
        known = self.state.recall("thread", change.name)
        if known is None or known.status:
            change.status, change.to = "", 0
            foe = next((role.name for role in self.roles.values() if role.kind == "foe"), "")
            opened_in = self.state.scene.key if self.state.scene else ""
            change.details = {"scene": opened_in, "foe": foe, "end": ""}

    def _make_own(self, change: Changed) -> None:
        """Two heroes can both be limping."""
        known = self.state.recall("condition", change.name)
        own = f"{change.name} ({self.hero.short_name})"
        others = known and known.details.get("hero", self.hero.id) != self.hero.id
        if self.state.recall("condition", own) or (others and not change.remove):
            change.name = own
        change.details = change.details | {"hero": self.hero.id}

    def _written(self, change: Changed) -> Person | Place | Clock | None:
        story = self.adventure
        lists: dict[str, Sequence[Person | Place | Clock]] = (
            {"cast": story.cast, "place": story.places, "clock": story.clocks} if story else {}
        )
        entries = lists.get(change.kind, ())
        return next((entry for entry in entries if key(entry.name) == key(change.name)), None)

    def _introduce(self, change: Changed) -> Person | Place | Clock | None:
        """Gives a newcomer the adventure's details. A secret stays in the adventure's file."""
        if entry := self._written(change):
            change.name, change.size = entry.name, change.size or getattr(entry, "size", 0)
            public = ("pronouns", "about", "want", "called", "part")
            given = {name: getattr(entry, name, "") for name in public}
            given["adventure"] = self.adventure.title if self.adventure else ""
            change.details = {
                name: text for name, text in given.items() if text not in ("", "any")
            } | change.details
        return entry
