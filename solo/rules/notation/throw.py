"""Rolls an expression, and keeps every die for showing."""

from typing import NamedTuple

from solo.errors import Refusal
from solo.rules.dice import Dice
from solo.rules.notation.terms import OPERATORS, Brackets, Die, Expression, Handful, Term

MOST_THROWN = 100_000


class Face(NamedTuple):
    value: int
    kept: bool = True
    exploded: bool = False
    score: int = 0  # 1 for a success and -1 for a failure, where those are counted


class Fallen(NamedTuple):
    handful: Handful
    faces: list[Face]


class Throw(NamedTuple):
    total: int
    working: list[str | Fallen]  # the expression from left to right, with its dice as they fell


class Cup:
    """Throws expressions, and counts the dice so that no command can go on for ever."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.thrown = 0

    def throw(self, term: Term) -> Throw:
        if isinstance(term, int):
            return Throw(term, [str(term)])
        if isinstance(term, Handful):
            return self._handful(term)
        if isinstance(term, Brackets):
            total, working = self.throw(term.inside)
            if term.negative:
                return Throw(-total, ["−", *working])
            return Throw(total, ["(", *working, ")"])
        left, right = self.throw(term.left), self.throw(term.right)
        if term.sign == "/" and right.total == 0:
            raise Refusal("That roll divides by zero. Change what follows the /.")
        sign = {"-": "−", "*": "×"}.get(term.sign, term.sign)
        total = OPERATORS[term.sign](left.total, right.total)
        return Throw(total, [*left.working, f" {sign} ", *right.working])

    def _handful(self, hand: Handful) -> Throw:
        faces = [face for _ in range(hand.number) for face in self._chain(hand)]
        for place in _dropped(hand, faces):
            faces[place] = faces[place]._replace(kept=False)
        if not hand.success:
            return Throw(sum(face.value for face in faces if face.kept), [Fallen(hand, faces)])
        for place, face in enumerate(faces):
            failed = bool(hand.failure and hand.failure.met(face.value))
            faces[place] = face._replace(score=face.kept * (hand.success.met(face.value) - failed))
        return Throw(sum(face.score for face in faces), [Fallen(hand, faces)])

    def _chain(self, hand: Handful) -> list[Face]:
        """One die, with its rerolls and whatever it explodes into."""
        faces = []
        while True:
            value = self._die(hand.die)
            while any(target.met(value) for target in hand.reroll):
                faces.append(Face(value, kept=False))
                value = self._die(hand.die)
                if hand.once:
                    break
            exploded = bool(hand.explode and hand.explode.met(value))
            faces.append(Face(value, exploded=exploded))
            if not exploded:
                break
        kept = [face.value for face in faces if face.kept]
        if hand.compound and len(kept) > 1:
            return [*(face for face in faces if not face.kept), Face(sum(kept), exploded=True)]
        return faces

    def _die(self, die: Die) -> int:
        self.thrown += 1
        if self.thrown > MOST_THROWN:
            raise Refusal(
                f"That takes more than {MOST_THROWN:,} dice. "
                "Roll fewer, or let fewer faces explode or reroll."
            )
        value = 0
        for _ in range(die.digits):
            value = value * 10 + self.dice.roll(die.sides)
        return value + die.shift


def _dropped(hand: Handful, faces: list[Face]) -> list[int]:
    if not hand.keep:
        return []
    how, number = hand.keep
    places = [place for place, face in enumerate(faces) if face.kept]
    places.sort(key=lambda place: faces[place].value, reverse=how[1] == "h")
    return places[number:] if how[0] == "k" else places[:number]


def reach(expression: Expression) -> tuple[float, float]:
    """Bounds that no total falls outside. They are exact for the plain sums that tables use."""
    return _reach(expression.term)


def _reach(term: Term) -> tuple[float, float]:
    anything = (float("-inf"), float("inf"))
    if isinstance(term, int):
        return term, term
    if isinstance(term, Handful):
        if term.explode or term.success:
            return anything
        number = term.number - len(_dropped(term, [Face(0)] * term.number))
        return number * term.die.lowest, number * term.die.highest
    if isinstance(term, Brackets):
        low, high = _reach(term.inside)
        return (-high, -low) if term.negative else (low, high)
    left, right = _reach(term.left), _reach(term.right)
    if anything in (left, right) or (term.sign == "/" and right[0] <= 0 <= right[1]):
        return anything
    corners = [OPERATORS[term.sign](int(a), int(b)) for a in left for b in right]
    return min(corners), max(corners)
