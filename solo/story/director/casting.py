"""Fills a scene's roles from the campaign's own people, places and threads."""

import re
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
_AWAY = re.compile(r"\b(missing|lost|vanished|kidnapped|captive|late|dead|murdered)\b")
_SEEKING = re.compile(r"(?:find|rescue|free|avenge|locate|track down|search for) (?!out )(.*)")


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
    def threads(self) -> list[Memory]:
        """The open threads, the one that the story is following first."""
        threads = [
            thread
            for thread in self.state.all("thread")
            # The player's "Avenge Mara" can outlive her; a scene's "Pay back Mara" can't.
            if not thread.status
            and not ("scene" in thread.details and any(p.status for p in self._named(thread.name)))
        ]
        # The oldest keeps the lead until the player has taken another two steps past it.
        return sorted(threads, key=lambda one: -one.count - 1.5 * (one is threads[0]))

    @cached_property
    def echoes(self) -> list[Carried]:
        return [
            echo
            for echo in self.state.echoes
            if echo.hero == self.hero.id
            and not any(one.status or "end" in one.details for one in self._named(echo.name))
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
        for label, kind in sorted(wanted.items(), key=lambda r: (r[1] == "person", r[1] != "foe")):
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
            helps = kind == "benefit"
            echoes = [
                echo for echo in self.echoes if echo.helps == helps and echo.name not in taken
            ]
            if not echoes:
                return None
            # One that has had a few scenes to be forgotten comes back hardest.
            echo = self._draw(echoes, lambda e: min(max(self.state.scenes - e.since, 0), 5) + 0.2)
            return Role(echo.name, kind, details={"place": echo.place} if echo.place else {})
        ties = thread.ties if thread else ()
        for pool in self._people(kind, thread) if kind in PEOPLE else [self._things(kind, ties)]:
            if free := [one for one in pool if one.name not in taken]:
                return Role(self._draw(free, lambda one: self._pull(one, ties)).name, kind)
        return None

    def _things(self, kind: RoleKind, ties: Sequence[str]) -> list[Memory]:
        if kind == "clock":
            return [clock for clock in self.state.all("clock") if not clock.full]
        if kind == "place":
            return [one for one in self._shortlist("place", 0, ties) if not self._worn(one)]
        return self._shortlist("item", 0, ties) if kind == "item" else []

    def _people(self, kind: RoleKind, thread: Memory | None) -> list[list[Memory]]:
        """Who could play the part, from those who fit it best to those who could be made to."""
        ties, title = (thread.ties, thread.name) if thread else ((), "")
        villain = thread.details.get("foe") if thread else None
        foes, neutral, friends = (self._shortlist("cast", side, ties) for side in (-1, 0, 1))
        barred = "friend" if kind == "foe" else "foe"
        foes, neutral, friends = (
            [one for one in side if one.details.get("part") != barred]
            for side in (foes, neutral, friends)
        )
        against = [one for one in foes + neutral if one.name == villain]
        foes, neutral = ([one for one in side if one.name != villain] for side in (foes, neutral))
        if kind == "person":
            # Someone who has been an enemy on stage doesn't drop in to ask a favour.
            return [neutral + friends, [one for one in foes if one.name not in self.last_seen]]
        undecided = [one for one in neutral if "end" not in one.details]
        if kind == "friend":
            return [friends, undecided]
        if kind == "stranger":
            return []
        foes = [one for one in foes if "end" not in one.details]
        undecided = [
            one
            for one in undecided
            if not one.details.get("about", "").startswith(_KIN) and not _names(title, one)
        ]
        # A scene's thread names its client as often as its villain, whom it has on record.
        if thread and "scene" in thread.details:
            foes = [one for one in foes if not _names(title, one)]
        foes += [one for one in undecided if one.details.get("part") == "foe"]
        named = [one for one in foes if _names(title, one)]
        return [against, named, [one for one in foes if one.name in ties], foes, undecided]

    def _shortlist(self, kind: Kind, side: int, ties: Sequence[str]) -> list[Memory]:
        def fits(one: Memory) -> bool:
            return kind != "cast" or ((one.count > 0) - (one.count < 0) == side and not one.status)

        if (kind, side) not in self._shortlists:
            fitting = list(filter(fits, self.state.all(kind)))
            recent = nlargest(SHORTLIST, reversed(fitting), key=lambda one: one.touched)
            recent += [self.dice.draw(fitting)] if len(fitting) > SHORTLIST else []
            self._shortlists[kind, side] = [one for one in recent if self._at_hand(kind, one)]
        tied = [one for name in ties if (one := self.state.recall(kind, name)) and fits(one)]
        tied = [one for one in tied if self._at_hand(kind, one)]
        return list({one.name: one for one in (*tied, *self._shortlists[kind, side])}.values())

    def _at_hand(self, kind: Kind, one: Memory) -> bool:
        """Not the dog, since parts have lines, nor whoever or whatever the hero is looking for."""
        if one.details.get("pronouns", "").partition("/")[0] == "it":
            return False
        if one.details.get("part") == "none":
            return False
        about = one.details.get("about", "") if kind == "cast" else ""
        if _AWAY.search(about) or one.details.get("guessed") == "unsure":
            return False
        return self._sought.isdisjoint(
            _words(f"{one.name} {about if about.startswith(_KIN) else ''}")
        )

    @cached_property
    def _sought(self) -> set[str]:
        own = [thread for thread in self.threads if "scene" not in thread.details]
        wanted = (_SEEKING.match(key(thread.name)) for thread in own)
        objects = (re.split(r" (?:from|in|at|before|for|and) ", one[1])[0] for one in wanted if one)
        return {word for words in objects for word in _words(words)}

    def _worn(self, place: Memory) -> bool:
        """A story that never leaves one spot is hard to believe in."""
        visits = [place.name in played.names for played in self.state.played[-12:]]
        return sum(visits[-3:]) >= 2 or sum(visits) >= 3

    def _pull(self, one: Memory, ties: Sequence[str]) -> float:
        """A thread keeps its own people, new faces get their turn, and nobody is in every scene."""
        pull = 1.0 + abs(one.count) if one.name in self.last_seen else 4.0
        pull += 10 / (1 + ties.index(one.name)) if one.name in ties else 0
        return pull * {1: 0.2, 2: 0.6}.get(self.last_seen.get(one.name, 0), 1)

    def _draw(self, options: Sequence[T], weight: Callable[[T], float]) -> T:
        return self.dice.random.choices(options, [weight(option) for option in options])[0]

    def _named(self, title: str) -> list[Memory]:
        """The people whose whole names are in it."""
        words = re.sub(r"'s\b", "", key(title)).split()
        spans = (words[at : at + n] for at in range(len(words)) for n in (1, 2, 3, 4))
        return [one for span in spans if (one := self.state.recall("cast", " ".join(span)))]


def _words(name: str) -> set[str]:
    return set(key(name).split()) - {"the", "of", "a", "old", *map(str.strip, _KIN)}


def _names(title: str, person: Memory) -> bool:
    return not _words(person.name).isdisjoint(re.findall(r"\w+", key(title)))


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
