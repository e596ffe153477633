"""Printer's quotation marks, for the formats that are set in type."""

import re
from collections.abc import Sequence

from solo.publish.book.markup import Run

_QUOTE = re.compile("[\"']")
_OPENS_AFTER = " \t\n([—–-‘“"
_ELISION = re.compile(r"(\d\ds|em|tis|twas|til|cause|n)\b", re.I)
_NOT_PROSE = re.compile(r"[<>{}=\\]|\d'\s?\d+\"")


def curled(runs: Sequence[Run]) -> Sequence[Run]:
    """Left as typed in anything that looks like code or a measurement."""
    text = "".join(run.text for run in runs)
    if not _QUOTE.search(text) or _NOT_PROSE.search(text):
        return runs
    letters = list(text)
    for found in _QUOTE.finditer(text):
        at = found.start()
        opens = (not at or letters[at - 1] in _OPENS_AFTER) and text[at + 1 : at + 2].strip()
        if found[0] == '"':
            letters[at] = "“" if opens else "”"
        else:
            letters[at] = "‘" if opens and not _ELISION.match(text, at + 1) else "’"
    done, at = [], 0
    for run in runs:
        words = "".join(letters[at : at + len(run.text)])
        done.append(run if "code" in run.styles else run._replace(text=words))
        at += len(run.text)
    return done
