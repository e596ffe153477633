"""Comparing and joining words the way that people do."""

import re
import unicodedata
from collections.abc import Iterable

from solo.errors import Refusal

_ACCENTS = re.compile("[\u0300-\u036f]")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def fold(text: str) -> str:
    """The text without case, accents or curly apostrophes, for comparing."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).replace("’", "'")


def key(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(fold(name).split())


def slug(name: str) -> str:
    """An id for the name that is also a safe file name on every system."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", fold(name)).replace("'", ""))
    safe = "-".join(words)[:60].strip("-") or "untitled"
    return f"{safe}-1" if _DEVICES.fullmatch(safe) else safe


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def alike(typed: str, names: Iterable[str], cutoff: float = 0.7) -> list[str]:
    """The names that the typed word might be a misspelling of, best first."""
    from difflib import get_close_matches

    known = {key(name): name for name in names}
    return [known[near] for near in get_close_matches(key(typed)[:200], known, 3, cutoff)]


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """A sentence to add to an error, with its leading space, or nothing."""
    near = alike(typed, names)
    return f" Did you mean {listed(near, 'or')}?" if near else ""


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """The name that was typed, else those that start that way, else those with a word that does."""
    wanted = key(typed)
    known = {key(name): name for name in names}
    if wanted in known:
        return [known[wanted]]
    starts = [name for folded, name in known.items() if folded.startswith(wanted)]
    return starts or [
        name for folded, name in known.items() if f" {wanted}" in folded.replace("-", " ")
    ]


def called(typed: str, names: Iterable[str]) -> list[str]:
    """The names that have these whole words in them, as Mara Voss has "Mara"."""
    wanted = f" {key(typed)} "
    return [name for name in names if wanted in f" {key(name)} "]


def choose(typed: str, names: Iterable[str], what: str, fix: str = "") -> str:
    """The one name that was meant, or a refusal that says which it could be."""
    names = list(names)
    found = matching(typed, names)
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(
            f'"{typed}" fits more than one {what}. Did you mean {listed(found[:6], "or")}?'
        )
    raise Refusal(f'There is no {what} called "{typed}".{did_you_mean(typed, names)} {fix}'.strip())
