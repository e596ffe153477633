"""New people and places, for when the campaign has none that fit."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import count

from solo.rules.pronouns import pronouns_of
from solo.story.state import PEOPLE, Role, RoleKind
from solo.story.telling import Teller
from solo.words import key

TRIES = 20
# A row of the person table. What follows its comma is a secret, and is left on the table.
_PERSON = re.compile(r"(.+?) (?:who|that) wants (.+?)(?:, and .*)?")
# Any part may turn into a duel, and any pronouns may be drawn for it.
_UNFIT = re.compile(r"^[^,]*\b(child|that wants|they|them|their)\b")
_PRONOUNS = ("she/her", "he/him", "they/them")


class Newcomers:
    """An Inventor. Only one offer will be taken, so all of them share the same few newcomers."""

    def __init__(self, teller: Teller) -> None:
        self.teller, self.draw = teller, teller.draw
        self.people: list[Role] = []
        self.places: list[str] = []

    def __call__(self, kind: RoleKind, others: Sequence[Role]) -> Role:
        is_person = kind in PEOPLE
        at = sum(other.new and (other.kind in PEOPLE) == is_person for other in others)
        if not is_person:
            self.places += [self._place()] if at == len(self.places) else []
            return Role(self.places[at], kind, True)
        self.people += [self._person()] if at == len(self.people) else []
        person = self.people[at]
        return Role(person.name, kind, True, person.details | {"pronouns": self._pronouns(others)})

    @cached_property
    def _words(self) -> set[str]:
        names = [*self.teller.state.memory.get("cast", {}), *(h.name for h in self.teller.party)]
        return set(key(" ".join(names)).split())

    def _person(self) -> Role:
        name = self._name()
        first = name.split()[0]
        details = {"called": first} if first != name and key(first) not in self._words else {}
        self._words.update(key(name).split())
        known = {one.details.get("about") for one in self.teller.state.all("cast")}
        known |= {one.details["about"] for one in self.people}
        row = _first(
            lambda: self.draw("person"),
            lambda row: not _UNFIT.search(row) and row.partition(" who ")[0] not in known,
        )
        parts = _PERSON.fullmatch(row)
        about, want = parts.groups() if parts else (row, any_want(self.draw))
        return Role(name, "stranger", True, details | {"about": about, "want": want})

    def _name(self) -> str:
        name = _first(lambda: self.draw("name"), lambda n: self._words.isdisjoint(key(n).split()))
        taken = {*self.teller.state.memory.get("cast", {}), *(key(p.name) for p in self.people)}
        if key(name) in taken:
            first = name.partition(" ")[0]
            name = _first(
                lambda: f"{first} {self.draw('name').rpartition(' ')[2]}",
                lambda name: key(name) not in taken,
            )
        return _numbered(name, taken)

    def _place(self) -> str:
        taken = {*self.teller.state.memory.get("place", {}), *map(key, self.places)}
        return _numbered(
            _first(lambda: self.draw("place-name"), lambda n: key(n) not in taken), taken
        )

    def _pronouns(self, others: Sequence[Role]) -> str:
        """Mostly unlike those of the rest of the scene, so that "she" can be only one person."""
        state, dice = self.teller.state, self.teller.dice
        there = [state.recall("cast", role.name) or role for role in others if role.kind in PEOPLE]
        written = [self.teller.hero.pronouns, *(one.details.get("pronouns", "") for one in there)]
        used = [pronouns_of(pronouns)["they"] for pronouns in written]
        weights = [
            4 / (1 + 4 * used.count("she")),
            4 / (1 + 4 * used.count("he")),
            0.4 * ("they" not in used),
        ]
        return dice.random.choices(_PRONOUNS, weights)[0]


def any_want(draw: Callable[[str], str]) -> str:
    return _first(lambda: draw("want"), lambda want: not re.search(r"\bthe(y|m|ir)\b", want))


def _first(draw: Callable[[], str], will_do: Callable[[str], bool]) -> str:
    """The first draw that will do, or failing that, the last."""
    for _ in range(TRIES):
        if will_do(drawn := draw()):
            break
    return drawn


def _numbered(name: str, taken: set[str]) -> str:
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(name for name in names if key(name) not in taken)
