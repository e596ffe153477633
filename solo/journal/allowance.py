"""How much work a template may do, and what each thing that it does will cost.

Work is counted, not timed, so a template does the same on every machine. The unit is one character.
"""

import re
from collections.abc import Callable, Mapping, MappingView, Sequence
from string import Formatter
from typing import Any

from jinja2 import Undefined

BASE = 1_000_000
STEP = 10
# A long book needs more than a roll does, so what a template is given adds to its allowance.
PER_DRAWING = 3_000
PER_VALUE = 150
PER_CHARACTER = 6  # This can only be spent on handling text.

_SEQUENCES = (list, tuple, set, frozenset, range, MappingView)


class Overwork(Exception):
    def __init__(self) -> None:
        super().__init__("this does far more work than any page needs. Simplify it")


class Allowance:
    """What is left for all the templates of one command."""

    def __init__(self) -> None:
        self.left = BASE
        self._for_text = 0
        self._counted: dict[int, object] = {}

    def grant(self, values: Mapping[str, Any]) -> None:
        self.left += PER_DRAWING
        for value in values.values():
            if id(value) not in self._counted:  # Each page of an EPUB is given the whole outline.
                self._counted[id(value)] = value
                self._credit(value)

    def _credit(self, value: Any) -> None:
        self.left += PER_VALUE
        if isinstance(value, str):
            self._for_text += PER_CHARACTER * len(value)
        else:
            for part in value.values() if isinstance(value, dict) else _parts(value) or ():
                self._credit(part)

    def spend(self, work: int) -> None:
        self.left -= max(work, 0)
        if self.left < 0:
            raise Overwork

    def handle(self, characters: int) -> None:
        covered = min(characters, self._for_text)
        self._for_text -= covered
        self.spend(characters - covered)

    def weigh(self, value: Any) -> int:
        """Pays for going through the whole of a value, and says what that came to."""
        before = self.left + self._for_text
        if isinstance(value, str):
            self.handle(len(value) + 1)
        elif isinstance(value, int):
            self.spend(value.bit_length() + 1)
        elif (parts := _parts(value)) is not None:
            self.spend(len(parts) * STEP)
            for part in parts:
                self.weigh(part)
        elif not (value is None or isinstance(value, float | Undefined | slice)):
            # A loop, a macro or a namespace could hide any amount inside it.
            raise TypeError(f"a {type(value).__name__} can't be used as a value here")
        return before - self.left - self._for_text

    def pay(self, name: str, subject: Any, given: Sequence[Any], named: Mapping[str, Any]) -> None:
        """Pays beforehand for a filter, a test, a method or an operator."""
        others = [*given, *named.values()]
        size, rest = self.weigh(subject), sum(map(self.weigh, others))
        # Looking for one long text in another can take the product of their lengths.
        self.handle(size * rest // 100)
        self.spend(STEP)
        if name in _GROWTH:
            self.spend(_GROWTH[name](subject, others, size, rest))


def _parts(value: Any) -> Any:
    if isinstance(value, _SEQUENCES):
        return value
    if isinstance(value, Mapping):
        return [*value, *value.values()]
    fields = getattr(type(value), "__struct_fields__", None)
    return None if fields is None else [getattr(value, name) for name in fields]


def _largest(values: Sequence[Any]) -> int:
    return max((abs(value) for value in values if isinstance(value, int)), default=0)


def _repeated(subject: Any, others: list[Any], size: int, rest: int) -> int:
    if isinstance(subject, int | float):
        return 0 if isinstance(others[0], int | float) else _largest([subject]) * rest
    return size * _largest(others)


def _each_padded(subject: Any, others: list[Any], size: int, rest: int) -> int:
    return (str(subject).count("\t") + len(str(subject).splitlines())) * (_largest(others) + rest)


def _replaced(subject: Any, others: list[Any], size: int, rest: int) -> int:
    text = str(subject)
    return rest * max((text.count(str(old)) for old in others), default=0)


def _formatted(subject: Any, others: list[Any], size: int, rest: int) -> int:
    if isinstance(subject, int | float):
        return 0
    text = str(subject)
    widths = sum(map(int, re.findall(r"\d+", text)))
    # "%*d" takes its width from the values.
    given = _largest([*others, *(part for other in others for part in _parts(other) or ())])
    return widths + text.count("*") * given + (text.count("%") + text.count("{")) * (rest + STEP)


def _braced(subject: Any, others: list[Any], size: int, rest: int) -> int:
    if any("{" in (field[2] or "") for field in Formatter().parse(subject)):
        raise ValueError("a width in a format must be written out as a number")
    return _formatted(subject, others, size, rest)


def _wrapped(subject: Any, others: list[Any], size: int, rest: int) -> int:
    return size * rest + max(map(len, str(subject).split()), default=0) ** 2 // 100


def _summed(subject: Any, others: list[Any], size: int, rest: int) -> int:
    return size * size if any(_parts(other) is not None for other in others) else 0


# What can give far more than it was given: the most that it could come to.
_GROWTH: dict[str, Callable[[Any, list[Any], int, int], int]] = {
    "*": _repeated,
    "**": lambda _, others, size, rest: size * _largest(others),
    **dict.fromkeys(("%", "format"), _formatted),
    ".format": _braced,
    **dict.fromkeys(("indent", "expandtabs"), _each_padded),
    **dict.fromkeys(
        ("center", "ljust", "rjust", "zfill", "round", "batch", "slice"),
        lambda _, others, size, rest: _largest(others) * STEP,
    ),
    "join": lambda items, _, size, rest: len(items) * rest,
    "replace": _replaced,
    "wordwrap": _wrapped,
    "sum": _summed,
}
