"""Reads dice notation. Nothing is rolled here."""

import re
from typing import NoReturn

from solo.errors import Refusal
from solo.rules.notation.terms import (
    MOST_DICE,
    Brackets,
    Die,
    Expression,
    Handful,
    Operation,
    Target,
    Term,
)

LONGEST = 300
DEEPEST = 20
MOST_SIDES = 1_000_000
_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<="})
_NAMED = {"%": Die(100), "00": Die(100), "f": Die(3, -2), "66": Die(6, 0, 2), "666": Die(6, 0, 3)}
_DICE = r"([0-9]*)d([0-9]+|%|f)"
_COMPARE = r"(>=|<=|>|<|=)"
_EXPLODE = r"!!?|x(?![\w(]|\s+[0-9(])|e(?=[0-9])"
_KEEP = r"(?: (?=(?:k[hl]?|d[hl])[0-9]))?(k[hl]?|d[hl]|d(?=[0-9]))([0-9]*)"
_HAS_DICE = re.compile(r"(?<![a-z])d([0-9%]|f\b)", re.IGNORECASE)
_SEVERAL = re.compile(r"([1-9][0-9]?)(?:#\s*|x?\s+)(?=[0-9]*d[0-9%f])", re.IGNORECASE)
_EDGE = re.compile(r"(?:with )?\b(?:(adv|advantage)|dis|disadv|disadvantage)\b", re.IGNORECASE)
# Words that would change the total, so that they can't be taken for a label.
_MODIFIER = r"(?:[kd][hl]?|i?[er]|ro|[tfbx]|(?:plus|minus|times|d) )[0-9]|k[hl]\b"


def parse(text: str) -> Expression:
    """One expression, with no label."""
    reader = _Reader(text)
    expression = reader.expression()
    if reader.rest:
        reader.refuse()
    return expression


def parse_line(line: str) -> list[Expression]:
    """What a player typed: expressions with commas between, each with or without a label."""
    _check_length(line)
    line = re.sub(r"\[\[(.*)\]\]", r"\1", line.strip())
    line = re.sub(r"^[/!.]?(r|roll|gmroll)\s+", "", line, flags=re.IGNORECASE)
    line = re.sub(r"^([0-9]+) d ?(?=[0-9%])", r"\1d", line, flags=re.IGNORECASE)
    times = 1
    if several := _SEVERAL.match(line):
        times, line = int(several[1]), line[several.end() :]
    line, _, comment = line.partition("#")
    # A comma that no dice follow belongs to the label.
    parts = re.split(r"[,;](?=[^,;]*(?<![a-z])d(?:[0-9%]|f\b))", line, flags=re.IGNORECASE)
    *first, last = [_labelled(part.strip(" ,;")) for part in parts]
    return [*first, last._replace(label=f"{last.label} {comment.strip()}".strip())] * times


def has_dice(text: str) -> bool:
    return bool(_HAS_DICE.search(text))


def _labelled(text: str) -> Expression:
    start = re.search(r"(?<!\S)[-(\s]*([0-9]|d([0-9%]|f\b))", text, re.IGNORECASE)
    cut = start.start() if start else 0
    reader = _Reader(text[cut:])
    expression = reader.expression()
    before, after = text[:cut].strip(" :"), reader.rest
    # Taking a mistyped modifier for a label would give a wrong total with no warning.
    if has_dice(before + " " + after) or (after and not reader.at_a_word()):
        reader.refuse()
    if edge := _EDGE.match(after) or _EDGE.fullmatch(before):
        dice = "2d20kh1" if edge[1] else "2d20kl1"
        twice, found = re.subn(r"(?i)(?<!\w)1?d20(?![\w!])", dice, expression.text)
        if found != 1:
            raise Refusal("For advantage roll 2d20kh1, and for disadvantage 2d20kl1.")
        expression = parse(twice)
    return expression._replace(label=f"{before} {after.lstrip(': ')}".strip())


def _check_length(text: str) -> None:
    if len(text) > LONGEST:
        raise Refusal(f"A roll can be {LONGEST} characters long at most. Split it in two.")


class _Reader:
    def __init__(self, text: str) -> None:
        _check_length(text)
        self.text = text.translate(_SIGNS).strip()
        self.at = 0

    @property
    def rest(self) -> str:
        return self.text[self.at :].strip()

    def at_a_word(self) -> bool:
        """Whether the rest is a label, with no modifier in it that would be passed over."""
        rest = self.text[self.at :].lower()
        label = re.match(rf"(:|\s)\s*(?!{_MODIFIER})[^\W\d]", rest)
        return bool(label) and not re.search(r"\+\s*[0-9]|\s-\s*[0-9]", rest)

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(pattern, re.IGNORECASE | re.ASCII).match(self.text, self.at)
        if found:
            self.at = found.end()
        return found

    def refuse(self) -> NoReturn:
        cause = f'"{self.rest}" is not understood' if self.rest else "it stops short"
        raise Refusal(
            f'"{self.text}" can\'t be rolled: {cause}. Dice look like 2d6+3, d%, 4d6kh3 or '
            "5d10>=7, with a comma between separate rolls."
        )

    def expression(self) -> Expression:
        term = self.sum(0)
        target = self.target()
        return Expression(self.text[: self.at], term, target)

    def sum(self, depth: int) -> Term:
        term = self.product(depth)
        while sign := self.take(r"\s*([+-])"):
            term = Operation(term, sign[1], self.product(depth))
        return term

    def product(self, depth: int) -> Term:
        term = self.atom(depth)
        while sign := self.take(r"\s*([*/]|x(?=\s*[0-9(]))"):
            term = Operation(term, "/" if sign[1] == "/" else "*", self.atom(depth))
        return term

    def atom(self, depth: int) -> Term:
        if depth > DEEPEST:
            raise Refusal(f"Brackets can be {DEEPEST} deep at most. Take some out.")
        self.take(r"\s*\+?\s*")
        term: Term
        if self.take("-"):
            term = Brackets(self.atom(depth + 1), negative=True)
        elif self.take(r"\("):
            term = Brackets(self.sum(depth + 1))
            if not self.take(r"\s*\)"):
                raise Refusal(f'"{self.text}" opens a bracket and does not close it. Add a ")".')
        elif dice := self.take(_DICE):
            term = self.handful(dice)
        elif number := self.take("[0-9]+"):
            term = int(number[0])
        else:
            self.refuse()
        self.take(r"\s*\[[^\]]*\]")  # Roll20's inline label, as in 2d6[fire]
        return term

    def target(self) -> Target | None:
        found = self.take(rf"\s*{_COMPARE}\s*(-?[0-9]+)")
        return Target(found[1], int(found[2])) if found else None

    def face(self, otherwise: int) -> Target:
        found = self.take(rf"{_COMPARE}?([0-9]+)")
        return Target(found[1] or "=", int(found[2])) if found else Target("=", otherwise)

    def handful(self, dice: re.Match[str]) -> Handful:
        die = _NAMED.get(dice[2].lower()) or Die(int(dice[2]))
        hand = Handful("", int(dice[1] or 1), die)
        while True:
            if found := self.take("ro|rr?"):
                reroll = (*hand.reroll, self.face(die.lowest))
                hand = hand._replace(reroll=reroll, once=found[0].lower() == "ro")
            elif not hand.explode and (found := self.take(_EXPLODE)):
                hand = hand._replace(explode=self.face(die.highest), compound=found[0] == "!!")
            elif not hand.keep and (found := self.take(_KEEP)):
                how = {"k": "kh", "d": "dl"}.get(found[1].lower(), found[1].lower())
                hand = hand._replace(keep=(how, int(found[2] or 1)))
            elif hand.success and not hand.failure and self.take("f| f(?=1\\b)"):
                hand = hand._replace(failure=self.face(die.lowest))
            elif not hand.success and (target := self.successes(hand)):
                hand = hand._replace(success=target)
            else:
                return _checked(hand._replace(text=self.text[dice.start() : self.at]))

    def successes(self, hand: Handful) -> Target | None:
        if found := self.take(" ?t([0-9]+)"):  # as some Discord bots spell it
            return Target(">=", int(found[1]))
        start = self.at
        counted = self.take(rf"cs(?={_COMPARE})")  # Foundry's spelling
        target = self.target()
        # No one die can show the 7 of 2d6>=7, so that is a target for the total.
        if target and target.number > hand.die.highest and not (counted or hand.compound):
            self.at = start
            return None
        return target


def _checked(hand: Handful) -> Handful:
    if hand.number > MOST_DICE:
        raise Refusal(f"{hand.text} is too many dice. Roll {MOST_DICE:,} at most.")
    if not 1 <= hand.die.sides <= MOST_SIDES:
        raise Refusal(f"{hand.text} can't be rolled. Give a die from 1 to {MOST_SIDES:,} sides.")
    if hand.explode and _always(hand.die, (hand.explode,)):
        raise Refusal(f"{hand.text} would explode for ever. Leave a face that does not explode.")
    if not hand.once and _always(hand.die, hand.reroll):
        raise Refusal(f"{hand.text} would reroll for ever. Leave a face that is kept, or use ro.")
    return hand


def _always(die: Die, targets: tuple[Target, ...]) -> bool:
    # A target can only change its answer next to its own number, so few faces need trying.
    near = {target.number + step for target in targets for step in (-1, 0, 1)}
    faces = {die.lowest, die.highest} | {n for n in near if die.lowest <= n <= die.highest}
    return all(any(target.met(face) for target in targets) for face in faces)
