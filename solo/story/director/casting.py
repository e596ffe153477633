"""Fills a scene's roles from the campaign's own people, places and threads."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from typing import TypeVar

from solo.rules.dice import Dice
from solo.rules.hero import Hero
from solo.story.state import PEOPLE, PLACES, Carried, Kind, Memory, Role, RoleKind, State
from solo.words import key

T = TypeVar("T")
# Makes someone or somewhere new, given who is in the scene already.
Inventor = Callable[[RoleKind, Sequence[Role]], Role]

SHORTLIST = 24
_KIN = ("my ", "our ", "her ", "his ", "their ")


def weighted(dice: Dice, options: Sequence[T], weight: Callable[[T], float]) -> T:
    return dice.random.choices(options, [weight(option) for option in options])[0]


class Company:
    """Everyone and everything that the hero's story could call on just now."""

    def __init__(self, state: State, hero: Hero, dice: Dice) -> None:
        self.state, self.hero, self.dice = state, hero, dice
        self.last_seen = {
            name: len(state.played) - at
            for at, played in enumerate(state.played)
            for name in played.names
        }
        self._shortlists: dict[tuple[Kind, int], list[Memory]] = {}

    @cached_property
    def absent(self) -> dict[str, Memory]:
        return {id: one for id, one in self.state.memory.get("cast", {}).items() if one.status}

    def names_absent(self, words: str) -> bool:
        padded = f" {key(words)} ".replace("'s ", " ")
        return any(f" {name} " in padded for name in self.absent)

    @cached_property
    def threads(self) -> list[Memory]:
        """The open threads, the one that the story is following first."""
        threads = [thread for thread in self.state.all("thread") if not thread.status]
        threads = [one for one in threads if not self._hangs_on_absent(one)]
        return sorted(threads, key=lambda t: (-t.count, -t.touched if t.count else t.since))

    def _hangs_on_absent(self, thread: Memory) -> bool:
        """ "Avenge Mara" can outlive her; "Pay back Mara", which a scene with her opened, can't."""
        return "scene" in thread.details and self.names_absent(thread.name)

    def echoes(self, helps: bool) -> list[Carried]:
        return [
            echo
            for echo in self.state.echoes
            if echo.helps == helps
            and echo.hero == self.hero.id
            and not self.names_absent(echo.name)
        ]

    def cast(
        self,
        wanted: Mapping[str, RoleKind],
        thread: Memory | None,
        invent: Inventor | None,
        busy: Iterable[str] = (),
    ) -> dict[str, Role] | None:
        """A role for each one wanted, or None if the story has nothing for one of them yet."""
        roles: dict[str, Role] = {}
        # The choosiest roles go first, so that "anyone" doesn't take the only friend.
        for label, kind in sorted(wanted.items(), key=lambda pair: pair[1] == "person"):
            role = self._known(kind, thread, {*busy, *(role.name for role in roles.values())})
            if role is None and invent and kind in PEOPLE + PLACES:
                role = invent(kind, list(roles.values()))
            if role is None:
                return None
            roles[label] = role
        return {label: roles[label] for label in wanted}

    def _known(self, kind: RoleKind, thread: Memory | None, taken: set[str]) -> Role | None:
        if kind == "thread":
            left = [one for one in (thread, *self.threads[:3]) if one and one.name not in taken]
            return Role(left[0].name, kind) if left else None
        if kind in ("setback", "benefit"):
            echoes = [echo for echo in self.echoes(kind == "benefit") if echo.name not in taken]
            if not echoes:
                return None
            # One that has had a few scenes to be forgotten comes back hardest.
            echo = weighted(self.dice, echoes, lambda e: min(self.state.scenes - e.since, 5) + 0.2)
            return Role(echo.name, kind, details={"place": echo.place} if echo.place else {})
        ties = thread.ties if thread else ()
        for pool in self._pools(kind, ties):
            if free := [one for one in pool if one.name not in taken]:
                chosen = weighted(self.dice, free, lambda one: self._pull(one, kind, ties))
                return Role(chosen.name, kind)
        return None

    def _pools(self, kind: RoleKind, ties: Sequence[str]) -> list[list[Memory]]:
        """Who or what could fill the role: those that fit, then those that could be made to."""
        if kind == "clock":
            return [[clock for clock in self.state.all("clock") if not clock.full]]
        if kind == "item":
            return [self._shortlist("item", 0, ties)]
        if kind == "place":
            return [[one for one in self._shortlist("place", 0, ties) if not self._worn(one)]]
        if kind not in ("person", "friend", "foe"):
            return []
        foes, neutral, friends = (self._shortlist("cast", side, ties) for side in (-1, 0, 1))
        if kind == "person":
            return [foes + neutral + friends]
        if kind == "friend":
            return [friends, neutral]
        foes = [foe for foe in foes if "end" not in foe.details or foe.name in ties[:2]]
        neutral = [one for one in neutral if "end" not in one.details]
        return [foes, [p for p in neutral if not p.details.get("about", "").startswith(_KIN)]]

    def _worn(self, place: Memory) -> bool:
        """A story that never leaves one spot is hard to believe in."""
        visits = [place.name in played.names for played in self.state.played[-12:]]
        return sum(visits[-3:]) >= 2 or sum(visits) >= 4

    def _shortlist(self, kind: Kind, side: int, ties: Sequence[str]) -> list[Memory]:
        def fits(one: Memory) -> bool:
            leaning = (one.count > 0) - (one.count < 0) if kind == "cast" else 0
            # A part with lines to speak is no use to the dog.
            speaks = one.details.get("pronouns", "").partition("/")[0] != "it"
            return leaning == side and not one.status and speaks

        if (kind, side) not in self._shortlists:
            fitting = list(filter(fits, self.state.all(kind)))
            recent = nlargest(SHORTLIST, reversed(fitting), key=lambda one: one.touched)
            forgotten = [self.dice.draw(fitting)] if len(fitting) > SHORTLIST else []
            self._shortlists[kind, side] = recent + forgotten
        tied = [one for name in ties if (one := self.state.recall(kind, name)) and fits(one)]
        return list({one.name: one for one in (*tied, *self._shortlists[kind, side])}.values())

    def _pull(self, one: Memory, kind: RoleKind, ties: Sequence[str]) -> float:
        """A thread keeps its own people, above all its first foe; nobody is in every scene."""
        pull = 1.0 if one.name in self.last_seen else 3.0
        if one.name in ties:
            pull = (40 if kind == "foe" else 2 if kind == "place" else 8) / (
                1 + ties.index(one.name)
            ) + 1
        rested = self.last_seen.get(one.name, 9)
        return pull * ({1: 0.15, 2: 0.6}.get(rested, 1) if kind != "foe" else 1)


def stand_ins(wanted: Mapping[str, RoleKind]) -> dict[str, Role]:
    """Made-up parts, for trying a scene outside any campaign."""

    def stand_in(label: str, kind: RoleKind) -> Role:
        name = label.replace("_", " ").title()
        if kind in PEOPLE:
            details = {"pronouns": "she/her", "about": "a ferry pilot", "want": "a quiet life"}
            return Role(name, kind, kind == "stranger", details)
        if kind == "thread":
            return Role(f"Reach the {name.lower()}", kind)
        return Role(f"the {name}" if kind in PLACES else name, kind, kind == "new place")

    return {label: stand_in(label, kind) for label, kind in wanted.items()}
