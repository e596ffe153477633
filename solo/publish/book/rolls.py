"""Reads a roll back from its line in the journal, so that a hand edit to the line shows."""

import re
from typing import NamedTuple

from solo.rules.ladder import NAMES
from solo.story.oracle import ANSWERS

_OUTCOMES = {words: outcome for names in (NAMES, ANSWERS) for outcome, words in names.items()}
_VERDICT = re.compile(rf"\*\*({'|'.join(map(re.escape, _OUTCOMES))})\*\*")
_DIE = re.compile(r"(\*\*|~~)([1-6])\1")
_DICE = re.compile(r"((?:(?:\*\*[1-6]\*\*|~~[1-6]~~) ?)+)(?:\((\w+ dice)\))?")
DOT = " · "


class Roll(NamedTuple):
    """Its text is Markdown. An oracle's has a question, and any other an action."""

    outcome: int
    verdict: str
    question: str
    action: str
    descriptors: list[str]
    dice: list[tuple[int, bool]]  # Each face, and whether it was kept.
    notes: list[str]


def read_roll(mechanics: str) -> Roll | None:
    """None for any other line, and for one that an edit or a template has reshaped."""
    verdict = None if "\n" in mechanics else _VERDICT.search(mechanics)
    if verdict is None:
        return None
    before = mechanics[1 : verdict.start()].strip()
    if bool(before) != (verdict[1] in ANSWERS.values()):
        return None
    action, descriptors, dice = "", [], []
    notes: list[str] = []
    for at, part in enumerate(part.strip() for part in mechanics[verdict.end() :].split(DOT)):
        if thrown := _DICE.fullmatch(part):
            dice += [(int(face), mark == "**") for mark, face in _DIE.findall(thrown[1])]
            notes += filter(None, [thrown[2]])
        elif re.match(r"[+−]\D", part):
            descriptors += re.split(r", (?=[+−])", part)
        elif at == 0 and not before:
            action = part
        elif part:
            notes.append(part)
    return Roll(_OUTCOMES[verdict[1]], verdict[1], before, action, descriptors, dice, notes)


def one_line(mechanics: str) -> str | None:
    """The words of a blockquote that is a single line of text."""
    simple = "\n" not in mechanics and not re.match(r"> *([-+*>#]\s|\[!|\d+[.)])", mechanics)
    return mechanics[1:].strip() if simple else None
