"""Puts right what copying a numbered list out of a PDF or a web page does to its lines."""

import re

Lines = list[tuple[int, str]]

_NUMBER = r"[0-9]{1,3}(?:[-–][0-9]{1,3})?[.):]?"
_STARTS = re.compile(rf"{_NUMBER} +[^\sa-z]")
_NEXT_COLUMN = re.compile(r"(?<=\S) +(?=[0-9]{1,3}[.)]? [A-Z])")


def unpasted(lines: Lines) -> Lines:
    return _uncolumned(_unwrapped(_paired(lines)))


def _paired(lines: Lines) -> Lines:
    """Each number on a line of its own, with its result on the next."""
    head, body = lines[: len(lines) % 2], lines[len(lines) % 2 :]
    alone = [bool(re.fullmatch(_NUMBER, line)) for _, line in body]
    if len(body) < 4 or not all(alone[::2]) or any(alone[1::2]):
        return lines
    pairs = zip(body[::2], body[1::2], strict=True)
    return [*head, *((at, f"{roll.rstrip('.):')}: {words}") for (at, roll), (_, words) in pairs)]


def _unwrapped(lines: Lines) -> Lines:
    """Where results begin with a number and a capital, a line in lower case goes on from one."""
    whole: Lines = []
    for at, line in lines:
        if whole and line[:1].islower() and _STARTS.match(whole[-1][1]):
            first, words = whole[-1]
            broken = re.search(r"[a-z]-$", words[-2:])
            whole[-1] = first, (words[:-1] + line if broken else f"{words} {line}")[:30_000]
        else:
            whole.append((at, line))
    return whole if sum(bool(_STARTS.match(line)) for _, line in whole) > 1 else lines


def _uncolumned(lines: Lines) -> Lines:
    """Several results to a line, if splitting them gives every number from 1 up, once."""
    head = [row for row in lines[:1] if not _STARTS.match(row[1])]
    parts = [(at, part) for at, line in lines[len(head) :] for part in _NEXT_COLUMN.split(line)]
    rolls = [re.match(r"[0-9]{1,3}(?=[.)]? )", part) for _, part in parts]
    numbers = [int(roll[0]) for roll in rolls if roll]
    if len(parts) < len(lines) + 2 - len(head) or sorted(numbers) != [*range(1, len(parts) + 1)]:
        return lines
    return [*head, *(part for _, part in sorted(zip(numbers, parts, strict=True)))]
