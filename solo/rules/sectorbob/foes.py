"""Reads a line of foes: "2 thugs, archer", or "Captain Vane (duellist, prowess 5, armor 1)"."""

import re
from typing import Any, get_args

from msgspec.structs import replace

from solo.errors import Refusal
from solo.rules.sectorbob.book import Book, Foe, Size, find
from solo.rules.sectorbob.sheet import ATTRIBUTES
from solo.words import alike, did_you_mean, key

MOST_A_SIDE = 12
LONGEST_LINE = 1000
_NUMBERS = {name: name for name in (*ATTRIBUTES, "armor", "nerve", "speed")} | {
    "armour": "armor",
    "strength": "twerps_strength",
    "twerps": "twerps_strength",
}
_COUNTS = {"a": 1, "an": 1, "the": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_SINGULARS = (
    ("men$", "man"),
    ("(?<=l)ves$|(?<=ie|ar)ves$", "f"),
    ("(?<=[pr])ies$", "y"),
    ("(?<=ss|ch|sh)es$|(?<!s)s$", ""),
)


class Stranger(Refusal):
    """A name that is like none in the book."""


def groups_in(line: str) -> list[str]:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"A line of foes can be {LONGEST_LINE:,} characters at most. Shorten it.")
    line = re.sub(r":([^;()]*)(?![^()]*\))", r" (\1)", line)
    parts = re.split(r"(?:[,;]| and )(?![^()]*\))", line)
    return [part.strip() for part in parts if part.strip()]


def read_foes(line: str, book: Book) -> list[Foe]:
    foes = [foe for group in groups_in(line) for foe in _group(group, book)]
    if len(foes) > MOST_A_SIDE:
        raise Refusal(f"A side can have {MOST_A_SIDE} fighters at most. Name fewer.")
    return foes


def _group(text: str, book: Book) -> list[Foe]:
    first, _, rest = text.partition(" ")
    first, count = first.lower() if first in ("The", "A", "An") else first, 1
    if rest and (re.fullmatch("[0-9]{1,9}", first) or first in _COUNTS):
        count, text = min(_COUNTS.get(first) or int(first), MOST_A_SIDE + 1), rest
    name, bracket, details = (part.strip() for part in text.partition("("))
    known = _listed(name, book)
    if bracket and name:
        name = _singular(name) if count > 1 else f"the {name}" if first == "the" and rest else name
        return [_made_up(known or Foe(name), details.rstrip(")"), book)] * count
    if known:
        return [known] * count
    # A shell gives "thug thug archer" with no commas.
    each = [foe for word in name.split() if (foe := _listed(word, book))]
    if each and len(each) == len(name.split()):
        return [each[0]] * count + each[1:]
    names = [foe.name for foe in book.foes]
    misspelt = not name or (name.islower() and alike(name, names, 0.8))
    raise (Refusal if misspelt else Stranger)(
        f'There is no foe called "{name}".{did_you_mean(name, names)} '
        f"/foes lists them, or make one up: {name or 'Rook'} (prowess 4, agile 3, sword, armor 1)"
    )


def _singular(name: str) -> str:
    changed = (re.sub(plural, one, name) for plural, one in _SINGULARS)
    return next((one for one in changed if one != name), name)


def _listed(name: str, book: Book) -> Foe | None:
    endings = (("", ""), ("s$", ""), ("es$", ""), ("ves$", "f"), ("men$", "man"), ("ies$", "y"))
    found = (find(book.foes, re.sub(plural, one, key(name))) for plural, one in endings)
    return next((foe for foe in found if foe), None)


def _made_up(foe: Foe, details: str, book: Book) -> Foe:
    changes: dict[str, Any] = {}
    for detail in filter(None, map(key, details.split(","))):
        numbered = re.fullmatch(r"(.*?)[ /:=]*([0-9]{1,9})", detail)
        word, number = (numbered[1], int(numbered[2])) if numbered else (detail, 1)
        if numbered and word in _NUMBERS:
            changes[_NUMBERS[word]] = number
        elif find(book.weapons, detail):
            changes["weapons"] = (*changes.get("weapons", ()), detail)
        elif like := find(book.foes, detail):
            foe = replace(like, name=foe.name)
        elif find(book.professions, word):
            changes["professions"] = changes.get("professions", {}) | {word: number}
        elif detail in get_args(Size):
            changes["size"] = detail
        elif detail in ("beast", "machine"):
            changes["nature"] = detail
        elif detail == "fearless":
            changes["nerve"] = 0
        else:
            names = [*_NUMBERS, *(row.name for row in book.weapons), *(f.name for f in book.foes)]
            raise Refusal(
                f'"{detail}" says nothing about {foe.name}.{did_you_mean(word, names)} Give a foe '
                'to copy, a weapon, a size, or a number such as "prowess 4" or "armor 1".'
            )
    made = replace(foe, **changes)
    made.__post_init__()
    return made
