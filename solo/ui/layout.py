"""Fits a Line to a width, as rows of styled text that are safe to print."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import category, east_asian_width

from solo.commands.screen import Line, Span

Row = list[Span]

_CODES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[\0-\b\v-\x1f]")
# Other controls, and the marks that would reverse the text after them.
_UNSEEN = re.compile("[\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PIECES = re.compile(r"\n| +|[^ \n]+")
_SIGNED_PIECES = re.compile(r"\n| +|[+−][^\n]*[^ \n]|[^ \n]+")  # Keeps "−Bad Hip" on one row.


def printable(text: str) -> str:
    """The text without anything that a terminal would obey."""
    return text if text.isprintable() else _UNSEEN.sub("", _CODES.sub("", text)).expandtabs(4)


def columns(text: str) -> int:
    if text.isascii():
        return len(text)
    seen = (letter for letter in text if category(letter) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in seen)


def width_of(row: Iterable[Span]) -> int:
    return sum(columns(text) for _, text in row)


def clipped(text: str, width: int) -> str:
    return text if columns(text) <= width else next(_chopped(text, width - 1)).rstrip() + "…"


def rows(line: Line, width: int) -> list[Row]:
    spans: Row = [(style, printable(text)) for style, text in line.spans]
    right = printable(line.right)
    if line.kind == "fixed":
        return [[("", " " * line.indent), *spans]]
    if line.kind == "rule":
        return _rule(spans, right, width)
    if line.kind == "story":
        return [row for span in spans for row in _story(span, line.indent, width)]
    room = width - columns(right) - 2 if right else width
    if room < width // 2:
        return _wrapped([*spans, ("", f"  {right}")], width, line.indent, line.hang)
    first, *rest = _wrapped(spans, room, line.indent, line.hang)
    if right:
        first.append(("", " " * (room + 2 - width_of(first)) + right))
    return [first, *rest]


def _rule(title: Row, right: str, width: int) -> list[Row]:
    start: Row = [("dim", "── "), *title, ("", " ")] if width_of(title) else []
    end: Row = [("", f" {right} "), ("dim", "──")] if right else []
    gap = width - width_of(start + end)
    if gap < 2:
        return _wrapped([*start, ("dim", "──"), *end], width, 0, 3)
    return [[*start, ("dim", "─" * gap), *end]]


def _story(span: Span, indent: int, width: int) -> Iterator[Row]:
    from solo.ui.markup import block

    for source in span[1].strip("\n").split("\n"):
        quoted, spans = block(source, span[0])
        margin: Row = [("dim", " " * indent + ("│ " if quoted else ""))]
        for row in _wrapped(spans, width - width_of(margin), 0, 0):
            yield margin + row if row or quoted else []


def _wrapped(spans: Row, width: int, indent: int, hang: int) -> list[Row]:
    first, later = min(indent, width // 2), min(indent + hang, width * 3 // 5)
    done: list[Row] = [[("", " " * first)] if first else []]
    used, empty = first, True
    for gap, word in _words(spans, width - later):
        size = width_of(gap) + width_of(word)
        if not word or (used + size > width and not empty):
            done.append([("", " " * later)] if later else [])
            used, gap = later, []
        elif used + size > width:
            gap = []
        done[-1] += gap + word
        used, empty = used + width_of(gap) + width_of(word), not word
    return done


def _words(spans: Row, longest: int) -> Iterator[tuple[Row, Row]]:
    """Each word with the gap before it. A word may change style; an empty one ends the row."""
    gap: Row = []
    word: Row = []
    for style, text in spans:
        descriptor = style in ("good", "bad") and columns(text) <= longest
        for whole in (_SIGNED_PIECES if descriptor else _PIECES).findall(text):
            for piece in (whole,) if whole[0] == " " else _chopped(whole, longest):
                if word and (piece[0] in " \n" or width_of(word) + columns(piece) > longest):
                    yield gap, word
                    gap, word = [], []
                if piece == "\n":
                    yield [], []
                    gap = []
                else:
                    (gap if piece[0] == " " else word).append((style, piece))
    if word:
        yield gap, word


def _chopped(text: str, width: int) -> Iterator[str]:
    start = used = 0
    if columns(text) > width:
        for at, letter in enumerate(text):
            used += columns(letter)
            if used > width and at > start:
                yield text[start:at]
                start, used = at, columns(letter)
    yield text[start:]
