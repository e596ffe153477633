"""Rolls a table, and everything that its result refers to."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from typing import NamedTuple
from zlib import crc32

from solo.errors import FileFault, Refusal
from solo.rules.dice import Dice
from solo.rules.notation.parse import parse
from solo.rules.notation.throw import Cup
from solo.story.table import AGAIN, BRACES, OWN, Reference, Row, Table, reference, references

DEEPEST = 20
MOST_WORK = 1_000_000  # rows looked at
MOST_ROLLS = 2_000
LONGEST_RESULT = 20_000
_TRIES = 30
# A young campaign has nobody to draw, so something new is made up.
STAND_INS = {"cast": "name", "place": "place-idea", "thread": "want"}

Finder = Callable[[str, Table], Table | None]


class Rolled(NamedTuple):
    text: str
    total: int
    marks: tuple[str, ...]  # the rows that came up


def mark(row: Row) -> str:
    """Stands for a row in the journal, however its table is later reordered."""
    return f"{crc32(row.text.encode()):08x}"


class Roller:
    """One command's rolls. No row comes up twice in them until its table has run out."""

    def __init__(self, find: Finder, dice: Dice, own: Mapping[str, Sequence[str]]) -> None:
        self.find, self.own, self.dice = find, own, dice
        # Typed dice are for the table that the player named, not for those it leads to.
        self.unseen = Cup(copy(dice))
        self.unseen.dice.take(())
        self.drawn: dict[str, set[str]] = {}
        self.missing: list[str] = []
        self.work = self.rolls = 0

    def roll(self, table: Table, spent: Collection[str] = (), *, seen: bool = False) -> Rolled:
        """`spent` rows were drawn earlier. A roll that is `seen` takes the player's real dice."""
        self.drawn.setdefault(table.id, set()).update(spent)
        rolled = self._roll(table, Cup(self.dice) if seen else self.unseen, ())
        return rolled._replace(text=_articles(rolled.text))

    def _roll(self, table: Table, cup: Cup, trail: tuple[str, ...]) -> Rolled:
        if len(trail) >= DEEPEST:
            raise FileFault(
                table.path,
                table.line,
                f'"{table.name}" is {DEEPEST} tables deep and still rolling. '
                "Give it a result that does not lead back to itself.",
            )
        self._spend(table)
        total, rows = self._land(table, self._open_rows(table, table.id in trail), cup)
        marks = tuple(mark(row) for row in rows)
        self.drawn[table.id].update(marks)
        texts = [self._fill(table, row, (*trail, table.id)) for row in rows]
        return Rolled(_bounded("; ".join(filter(None, texts)), table), total, marks)

    def _open_rows(self, table: Table, within_itself: bool) -> list[Row]:
        rows = table.reachable()
        if not rows:
            cause = f'{table.dice} can reach no row of "{table.name}". Change the die or the rows.'
            raise FileFault(table.path, table.line, cause)
        if within_itself:
            rows = [row for row in rows if not self._loops(table, row)]
        if not rows:
            cause = f'"{table.name}" refers only to itself. Give it a result in plain words.'
            raise FileFault(table.path, table.line, cause)
        drawn = self.drawn.setdefault(table.id, set())
        fresh = [row for row in rows if mark(row) not in drawn] if drawn else rows
        if not fresh:
            drawn.clear()
        return fresh or rows

    def _loops(self, table: Table, row: Row) -> bool:
        names = {AGAIN, table.id, *table.aliases}
        return any(found.name.lower() in names for found in references(row.text))

    def _land(self, table: Table, rows: list[Row], cup: Cup) -> tuple[int, list[Row]]:
        term = parse(table.dice).term
        for _ in range(_TRIES):
            total = cup.throw(term).total
            self.work += len(rows)
            if found := [row for row in rows if row.covers(total)]:
                return total, found
        # The last few cards of a big deck could take thousands of throws to hit.
        row = self.dice.draw(rows)
        return row.spans[0][0], [row]

    def _fill(self, table: Table, row: Row, trail: tuple[str, ...]) -> str:
        def filled(found: re.Match[str]) -> str:
            if found[1] is None:
                return found[0][0]
            return self._follow(reference(found[1]), table, row, trail)

        return BRACES.sub(filled, row.text).strip()

    def _follow(self, wanted: Reference, table: Table, row: Row, trail: tuple[str, ...]) -> str:
        self._spend(table, rows=False)
        if wanted.is_dice:
            try:
                return str(self.unseen.throw(parse(wanted.name).term).total)
            except Refusal as refusal:
                raise FileFault(table.path, row.line, str(refusal)) from None
        name = wanted.name.lower()
        if name in OWN and self.own.get(name):
            return "; ".join(self._own(name) for _ in range(wanted.times))
        if name in OWN and wanted.otherwise is not None:
            return wanted.otherwise
        other = table if name == AGAIN else self.find(STAND_INS.get(name, wanted.name), table)
        if other:
            texts = [self._roll(other, self.unseen, trail).text for _ in range(wanted.times)]
            return "; ".join(texts)
        if wanted.otherwise is None:
            raise FileFault(table.path, row.line, no_such_table(wanted.name))
        self.missing.append(wanted.otherwise or wanted.name)
        return wanted.otherwise

    def _own(self, kind: str) -> str:
        drawn = self.drawn.setdefault(f"{{{kind}}}", set())
        name = self.dice.draw([n for n in self.own[kind] if n not in drawn] or self.own[kind])
        drawn.add(name)
        return name

    def _spend(self, table: Table, rows: bool = True) -> None:
        self.rolls += 1
        self.work += len(table.rows) * rows
        if self.rolls > MOST_ROLLS or self.work > MOST_WORK:
            cause = f'"{table.name}" sets off too many rolls. Roll it less, or cut its references.'
            raise FileFault(table.path, table.line, cause)


def no_such_table(name: str) -> str:
    return (
        f'there is no table called "{name}". Add it or mend the name; '
        "for plain braces, write them twice."
    )


def _bounded(text: str, table: Table) -> str:
    if len(text) > LONGEST_RESULT:
        cause = f'a result of "{table.name}" runs past {LONGEST_RESULT:,} characters. Shorten it.'
        raise FileFault(table.path, table.line, cause)
    return text


def _articles(text: str) -> str:
    """Settles "a(n)", which authors write before a word that is still to be rolled."""
    text = re.sub(r"\b([Aa])[(\[]n[)\]](?= [AEIOUaeiou])", r"\1n", text)
    return re.sub(r"\b([Aa])[(\[]n[)\]](?= )", r"\1", text)
