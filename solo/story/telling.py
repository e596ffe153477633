"""Tells passages: chooses the version that fits, fills its slots, and notes what it changes."""

import re
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from solo.errors import Refusal
from solo.rules.dice import Dice
from solo.rules.hero import Hero
from solo.rules.ladder import succeeds
from solo.rules.pronouns import pronouns_of
from solo.story import fold
from solo.story.events import Event, Marked
from solo.story.memory import Changed, describe, read_change
from solo.story.scene import Adventure, Approach, Line
from solo.story.state import State
from solo.words import did_you_mean, key

SLOT = re.compile(r"\{\{\s*([^{}]*?)\s*\}\}")


class Beat(Struct):
    """A stretch of an entry. `kind` is outcome, adventure, scene, act, close or ending."""

    kind: str
    title: str = ""
    where: str = ""  # Such as "Act II of III".
    paragraphs: list[str] = []
    asks: list[str] = []
    changes: list[str] = []


def facts_in(when: Iterable[str]) -> list[list[tuple[bool, str]]]:
    """Each clause of a `when`, as its alternatives: whether the fact is wanted, and the fact."""
    return [
        [(not fact.startswith("not "), fact.removeprefix("not ")) for fact in clause.split(" or ")]
        for clause in map(key, when)
    ]


def hero_slots(hero: Hero) -> dict[str, str]:
    style = hero.combat_style or "bare hands"
    return {"hero": hero.short_name, "combat_style": style, **pronouns_of(hero.pronouns)}


class Teller:
    """Works on its own copy of the state, so that each line sees what the last one did."""

    def __init__(
        self, state: State, hero: Hero, dice: Dice, escape: Callable[[str], str] = str
    ) -> None:
        self.state = fold.load(fold.dump(state))
        self.hero, self.dice, self.escape = hero, dice, escape
        self.adventure: Adventure | None = None
        self.events: list[Event] = []
        self.beats: list[Beat] = []
        self.told: list[Line] = []
        self._fired: list[str] = []

    def begin(self, kind: str, title: str = "", where: str = "") -> None:
        self.beats.append(Beat(kind, title, where))

    def happen(self, *events: Event) -> None:
        for event in events:
            event.apply(self.state)
            self.events.append(event)

    def holds(self, when: Iterable[str]) -> bool:
        return all(
            any(self._is_so(fact) == wanted for wanted, fact in clause)
            for clause in facts_in(self.fill(clause) for clause in when)
        )

    def choose(self, passage: Sequence[Line]) -> Line | None:
        fitting = next((line for line in passage if line.when and self.holds(line.when)), None)
        plain = [line for line in passage if not line.when]
        return fitting or (self.dice.draw(plain) if plain else None)

    def allowed(self, approaches: Sequence[Approach]) -> list[Approach]:
        return [
            replace(way, do=self.fill(way.do), stakes=self.fill(way.stakes))
            for way in approaches
            if self.holds(way.when)
        ]

    def tell(self, *lines: Line | None, aloud: bool = True) -> None:
        """Adds the lines to the beat as one paragraph. Unspoken, only their effects happen."""
        text = " ".join(text for line in lines if line for text in self._sentences(line) if text)
        self.beats[-1].paragraphs += [part for part in (text, *self._fired) if part and aloud]
        self._fired = []

    def ask(self, question: str) -> None:
        if question:
            self.beats[-1].asks.append(self.fill(question))

    def bring_about(self, marks: Sequence[str], effects: Sequence[str]) -> None:
        if marks:
            self.happen(Marked(tuple(self.fill(mark) for mark in marks)))
        for effect in effects:
            self.change(read_change(self.fill(effect)))

    def change(self, change: Changed) -> None:
        before = self.state.recall(change.kind, change.name)
        if before is None:
            self._introduce(change)
        self.happen(change)
        after = self.state.recall(change.kind, change.name)
        told, changes = describe(change.kind, before, after), self.beats[-1].changes
        if changes and told.startswith("Met: ") and changes[-1].startswith("Met: "):
            changes[-1] += f", {told.removeprefix('Met: ')}"
        elif told:
            changes.append(told)
        was_full = before is not None and before.count == before.size
        if change.kind == "clock" and after and after.count == after.size and not was_full:
            self._fired.append(self.fill(after.details.get("full", ""), self.escape))

    def fill(self, text: str, escape: Callable[[str], str] = str) -> str:
        def value(slot: re.Match[str]) -> str:
            words = escape(self._slot(slot[1].lower()))
            capital = slot[1].rpartition(".")[2][:1].isupper()
            return words[:1].upper() + words[1:] if capital else words

        return SLOT.sub(value, text)

    def _slot(self, name: str) -> str:
        slots = hero_slots(self.hero) | (self.state.scene.roles if self.state.scene else {})
        role, _, part = name.partition(".")
        if role in slots and part:
            person = self.state.recall("cast", slots[role])
            details = person.details if person else {}
            slots = details | pronouns_of(details.get("pronouns", ""))
            slots = hero_slots(self.hero) if role == "hero" else slots
        if (part or role) not in slots:
            raise Refusal(f"This scene has no slot {{{{ {name} }}}}.{did_you_mean(name, slots)}")
        return slots[part or role]

    def _sentences(self, line: Line) -> list[str]:
        self.told.append(line)
        sentences = [self.fill(line.text, self.escape)]
        self.ask(line.ask)
        # Which additions fit is settled first, so that the line's own effects can't sway it.
        additions = [more for more in line.also if self.holds(more.when)]
        self.bring_about(line.marks, line.effects)
        return sentences + [text for more in additions for text in self._sentences(more)]

    def _introduce(self, change: Changed) -> None:
        """Gives a newcomer the details that the adventure has for them."""
        if self.adventure is None:
            return
        known = {
            "cast": self.adventure.cast,
            "place": self.adventure.places,
            "clock": self.adventure.clocks,
        }.get(change.kind, ())
        for entry in known:
            given = asdict(entry)
            if key(given["name"]) == key(change.name):
                change.name, size = given.pop("name"), given.pop("size", 0)
                change.size = change.size or size
                change.details = {name: text for name, text in given.items() if text}

    def _is_so(self, fact: str) -> bool:
        state, scene = self.state, self.state.scene
        if (scene and fact in scene.marks) or (state.adventure and fact in state.adventure.marks):
            return True
        if act := re.fullmatch(r"act (\d) (succeeded|failed|rolled (\d))", fact):
            outcome = scene.outcomes.get(int(act[1])) if scene else None
            if outcome is None or act[3]:
                return str(outcome) == act[3]
            return succeeds(outcome) == (act[2] == "succeeded")
        if fact.startswith("has "):
            return bool(state.recall("item", fact[4:]) or state.recall("condition", fact[4:]))
        name, _, how = fact.rpartition(" ")
        if how == "full" and (clock := state.recall("clock", name)):
            return clock.count == clock.size
        if person := state.recall("cast", name):
            ways = {"friendly": person.count > 0, "hostile": person.count < 0}
            return ways.get(how, how == "gone" and bool(person.status))
        return False
