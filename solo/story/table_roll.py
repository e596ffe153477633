"""Rolls a table, and everything that its result refers to."""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import NamedTuple
from zlib import crc32

from solo.errors import FileFault, Refusal
from solo.rules.dice import Dice
from solo.rules.notation.parse import parse
from solo.rules.notation.throw import Cup
from solo.story.table import AGAIN, BRACES, OWN, Reference, Row, Table, reference, references

DEEPEST = 20
MOST_WORK = 1_000_000  # rows and characters looked at
MOST_ROLLS = 5_000
LONGEST_RESULT = 20_000
_TRIES = 30
# A young campaign has nobody to draw, so something new is made up.
STAND_INS = {"cast": "name", "place": "place-name", "thread": "want"}

Finder = Callable[[str, Table], Table | None]
Names = Mapping[str, Sequence[str]]


class Rolled(NamedTuple):
    text: str
    total: int


def mark(row: Row) -> str:
    """Stands for a row in the journal, however its table is later reordered."""
    return f"{crc32(row.text.encode()):08x}"


class Roller:
    """One command's rolls. `own` is the campaign's names, and `spent` its rows already drawn."""

    def __init__(
        self, find: Finder, dice: Dice, own: Names | None = None, spent: Names | None = None
    ) -> None:
        self.find, self.dice, self.own, self.spent = find, dice, own or {}, spent or {}
        # Typed dice are for the table that the player named, not for those it leads to.
        self.unseen = Cup(copy(dice))
        self.unseen.dice.take(())
        self.decks: dict[str, set[str]] = {}  # what is gone from each table without repeats
        self.shuffled: set[str] = set()
        self.named: set[str] = set()
        self.missing: list[str] = []
        self.work = self.rolls = 0

    def roll(self, table: Table, avoid: set[str] | None = None, *, seen: bool = False) -> Rolled:
        """Rolls that share an `avoid` differ. One that is `seen` takes the player's real dice."""
        cup = Cup(self.dice) if seen else self.unseen
        rolled = self._roll(table, cup, (), set() if avoid is None else avoid)
        return rolled._replace(text=_articles(rolled.text))

    def _roll(self, table: Table, cup: Cup, trail: tuple[str, ...], avoid: set[str]) -> Rolled:
        if len(trail) >= DEEPEST:
            raise FileFault(table.path, table.line, endless(table))
        self._spend(table, len(table.rows))
        rows = self._open_rows(table, table.id in trail)
        if not table.repeats:
            avoid = self.decks.setdefault(table.id, set(self.spent.get(table.id, ())))
        fresh = [row for row in rows if mark(row) not in avoid] if avoid else rows
        if not fresh:
            avoid.clear()
            self.shuffled.add(table.id)
        total, rows = self._land(table, fresh or rows, cup)
        avoid.update(map(mark, rows))
        # Rows that share a range all come up, and two that each roll again must differ.
        again: set[str] = set()
        texts = [self._fill(table, row, (*trail, table.id), again) for row in rows]
        text = "; ".join(filter(None, texts))
        if len(text) > LONGEST_RESULT:
            cause = f'a result of "{table.name}" is over {LONGEST_RESULT:,} characters. Shorten it.'
            raise FileFault(table.path, table.line, cause)
        return Rolled(text, total)

    def _open_rows(self, table: Table, within_itself: bool) -> list[Row]:
        rows = table.reachable()
        if not rows:
            raise FileFault(table.path, table.line, out_of_reach(table))
        if within_itself:
            # Another "roll twice" is rolled again, as it is at the table.
            rows = [row for row in rows if not self._loops(table, row)]
        if not rows:
            raise FileFault(table.path, table.line, endless(table))
        return rows

    def _loops(self, table: Table, row: Row) -> bool:
        if "{" not in row.text:
            return False
        self._spend(table, len(row.text), rolls=0)
        return any(found.name.lower() in (AGAIN, table.id) for found in references(row.text))

    def _land(self, table: Table, rows: list[Row], cup: Cup) -> tuple[int, list[Row]]:
        term = parse(table.dice).term
        # One number for a table of several dice is their total.
        if len(cup.dice.typed) == 1 and not re.fullmatch(
            r"1?d(?!66$)[0-9]+([+-][0-9]+)?", table.dice
        ):
            total = cup.dice.typed[0]
            if not cup.dice.used and (found := [row for row in rows if row.covers(total)]):
                cup.dice.used = 1
                return total, found
        for _ in range(_TRIES):
            total = cup.throw(term).total
            self._spend(table, len(rows), rolls=0)
            if found := [row for row in rows if row.covers(total)]:
                return total, found
        # The last few cards of a big deck could take thousands of throws to hit.
        row = self.dice.draw(rows)
        return row.spans[0][1], [row]

    def _fill(self, table: Table, row: Row, trail: tuple[str, ...], again: set[str]) -> str:
        def filled(found: re.Match[str]) -> str:
            if found[1] is None:
                return found[0][0]
            wanted = reference(found[1])
            avoid = again if wanted.name.lower() == AGAIN else set()
            return self._follow(wanted, table, row, trail, avoid)

        self._spend(table, len(row.text), rolls=0)
        return BRACES.sub(filled, row.text).strip()

    def _follow(
        self, wanted: Reference, table: Table, row: Row, trail: tuple[str, ...], avoid: set[str]
    ) -> str:
        self._spend(table, 0)
        if wanted.is_dice:
            try:
                return str(self.unseen.throw(parse(wanted.name).term).total)
            except Refusal as refusal:
                raise FileFault(table.path, row.line, str(refusal)) from None
        name = wanted.name.lower()
        if self.own.get(name):
            return "; ".join(self._own(name) for _ in range(wanted.times))
        if name in OWN and wanted.otherwise is not None:
            return wanted.otherwise
        other = table if name == AGAIN else self.find(STAND_INS.get(name, wanted.name), table)
        if other:
            rolls = [self._roll(other, self.unseen, trail, avoid) for _ in range(wanted.times)]
            return "; ".join(rolled.text for rolled in rolls)
        if wanted.otherwise is None:
            raise FileFault(table.path, row.line, no_such_table(wanted.name))
        self.missing.append(wanted.otherwise or wanted.name)
        return wanted.otherwise

    def _own(self, kind: str) -> str:
        name = self.dice.draw([n for n in self.own[kind] if n not in self.named] or self.own[kind])
        self.named.add(name)
        return name

    def _spend(self, table: Table, work: int, rolls: int = 1) -> None:
        self.rolls += rolls
        self.work += work
        if self.rolls > MOST_ROLLS or self.work > MOST_WORK:
            cause = f'"{table.name}" sets off too many rolls. Roll it less, or cut its references.'
            raise FileFault(table.path, table.line, cause)


def no_such_table(name: str) -> str:
    return (
        f'there is no table called "{name}". Add it or mend the name; '
        "for plain braces, write them twice."
    )


def endless(table: Table) -> str:
    return (
        f'"{table.name}" keeps leading back to itself, or goes more than {DEEPEST} tables deep. '
        "Give it a result in plain words."
    )


def out_of_reach(table: Table) -> str:
    return f'{table.dice} can reach no row of "{table.name}". Change the die or the rows.'


def _articles(text: str) -> str:
    """Settles "a(n)", which authors write before a word that is still to be rolled."""
    text = re.sub(r"\b([Aa])[(\[]n[)\]](?= [AEIOUaeiou])", r"\1n", text)
    return re.sub(r"\b([Aa])[(\[]n[)\]](?= )", r"\1", text)
