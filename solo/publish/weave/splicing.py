"""Puts results in place of markers, and footnotes at the end. Nothing else changes."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from solo.publish.weave.markers import Draft


class Woven(NamedTuple):
    """Markdown for the marker's place, and for a footnote if it has one."""

    inline: str
    footnote: str = ""


def spliced(draft: Draft, results: Sequence[Woven], encoding: str) -> bytes:
    source = draft.source
    line_end = re.search(r"\r\n|\r|\n", source)
    newline = line_end[0] if line_end else "\n"
    labels = _labels(source)
    parts, notes, at = [], [], 0

    def own(markdown: str) -> str:
        # A result must never read as a marker, and Windows-1252 has no true minus sign.
        text = markdown.replace("{{", "{\\{").replace("{{", "{\\{").replace("\n", newline)
        return text if encoding.startswith("utf") else text.replace("−", "-")

    for marker, result in zip(draft.markers, results, strict=True):
        label = next(labels) if result.footnote else ""
        # "[^1]:" at the start of a line would define the footnote.
        guard = "\\" * (bool(label) and not result.inline and source.startswith(":", marker.end))
        parts += [source[at : marker.start], own(result.inline), label, guard]
        notes += [f"{label}: {own(result.footnote)}{newline}"] if label else []
        at = marker.end
    parts.append(source[at:])
    if notes:
        ends = source[len(source.rstrip("\r\n")) :].count(newline)
        parts += [newline * max(2 - ends, 0), newline.join(notes)]
    # Markdown shows &#10003; as the letter itself, whatever the file's encoding.
    return "".join(parts).encode(encoding, "xmlcharrefreplace")


def _labels(source: str) -> Iterator[str]:
    taken = set(re.findall(r"\[\^dice-\d+\]", source.lower()))
    return (label for n in count(1) if (label := f"[^dice-{n}]") not in taken)
