"""Task rolls: 2d6 + attribute + profession against a difficulty."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from msgspec import Struct

from solo.rules.sectorbob.book import Book
from solo.rules.sectorbob.sheet import Sheet
from solo.words import key, slug

Term = tuple[str, int]
RELATED, DISTANT, UNSKILLED = "related profession", "distant profession", "no applicable skill"
IN_COMBAT = "in combat"
_WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}


@cache
def ways_to_roll(needed: int) -> int:
    """Of the 36 ways that 2d6 fall, how many make at least this."""
    return sum(ways for total, ways in _WAYS.items() if total >= needed)


def outcome_of(margin: int) -> int:
    return 1 + sum(margin >= step for step in (-3, -1, 0, 1, 3))


def band_of(difficulty: int) -> str:
    return ("Easy", "Normal", "Hard", "Impossible")[sum(difficulty >= n for n in (11, 14, 17))]


def spelt(terms: Sequence[Term]) -> str:
    """The terms as they follow the start of a sum: " + 4 Prowess − 3 dodging"."""
    return "".join(f" {'−' if n < 0 else '+'} {abs(n)} {name}".rstrip() for name, n in terms if n)


class Attempt(Struct, frozen=True):
    """A task before the dice: what adds to the roll, and what adds to the difficulty."""

    bonuses: tuple[Term, ...]
    difficulty: int
    hindrances: tuple[Term, ...] = ()
    profession: str = ""

    @property
    def bonus(self) -> int:
        return sum(value for _, value in self.bonuses)

    @property
    def target(self) -> int:
        return self.difficulty + sum(value for _, value in self.hindrances)

    @property
    def chance(self) -> Fraction:
        return Fraction(ways_to_roll(self.target - self.bonus), 36)

    def outcome(self, dice: Sequence[int]) -> int:
        return outcome_of(sum(dice) + self.bonus - self.target)

    def odds(self) -> list[Fraction]:
        """The chance of each of the six outcomes."""
        return [
            Fraction(sum(ways for roll, ways in _WAYS.items() if self.outcome([roll]) == n), 36)
            for n in range(1, 7)
        ]

    def against(self) -> str:
        band = band_of(self.difficulty)
        parts = f"{self.difficulty} {band}{spelt(self.hindrances)}" if self.hindrances else band
        return f"{self.target} ({parts})"

    def working(self, dice: Sequence[int]) -> str:
        total = sum(dice) + self.bonus
        return f"{dice[0]} + {dice[1]}{spelt(self.bonuses)} = {total} against {self.against()}"


def attempt(
    sheet: Sheet,
    book: Book,
    attribute: str,
    difficulty: int,
    *,
    calls_for: str = "",
    hindrances: Sequence[Term] = (),
    edges: Sequence[Term] = (),
) -> Attempt:
    """The task as this character would try it, with the best profession they have for it."""
    bonuses = [(attribute.title(), sheet.attributes[attribute])]
    hindrances = list(hindrances)
    used = ""
    if calls_for:
        used, penalty = _best_profession(sheet, book, calls_for)
        if used:
            bonuses.append((used.title(), sheet.professions[used]))
        if penalty and penalty not in dict(hindrances):
            hindrances.append((penalty, book.task_modifiers[penalty]))
    return Attempt((*bonuses, *edges), difficulty, tuple(hindrances), used)


def medic(sheet: Sheet, book: Book, hindrances: Sequence[Term] = ()) -> Attempt:
    normal = book.difficulties["normal"]
    return attempt(sheet, book, "intellect", normal, calls_for="medic", hindrances=hindrances)


def _best_profession(sheet: Sheet, book: Book, wanted: str) -> tuple[str, str]:
    def worth(choice: tuple[str, str]) -> int:
        return sheet.professions.get(choice[0], 0) - book.task_modifiers.get(choice[1], 0)

    choices = [(name, _kinship(book, name, wanted)) for name in sheet.professions]
    usable = [choice for choice in choices if choice[1] != UNSKILLED]
    return max(usable, key=worth, default=("", UNSKILLED))


def _kinship(book: Book, held: str, wanted: str) -> str:
    """The modifier for using one profession in place of another; none if it is the right one."""
    mine, theirs = book.profession(held), book.profession(wanted)
    my_kind, their_kind = (slug(name.partition("(")[0]) for name in (held, wanted))
    if slug(wanted) in (slug(held), my_kind) or key(wanted) in map(key, mine.covers):
        return ""
    if my_kind == their_kind:
        return RELATED
    for penalty, own, other in (
        (RELATED, mine.related, theirs.related),
        (DISTANT, mine.distant, theirs.distant),
    ):
        if their_kind in map(slug, own) or my_kind in map(slug, other):
            return penalty
    return UNSKILLED
