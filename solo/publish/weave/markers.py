"""Finds the {{markers}} in a draft. Those in code, comments and front matter are left alone."""

import re
from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from solo.words import alike

KINDS = ("roll", "ask", "table", "dice", "inspire", "outline")
LONGEST = 500

_LINE_END = re.compile(r"\r\n|\r|\n")
_FRONT_MATTER = re.compile(
    r"(?:---\s*\n[\w \"'-]+:(?:.*\n){1,500}?(?:---|\.\.\.)|\+\+\+\s*\n(?:.*\n){1,500}?\+\+\+) *$",
    re.M,
)
_OPENING = r"\{\{\s{0,9}(?P<footnote>\^?) ?(?P<kind>\?|[A-Za-z]+(?![\w.(-]))"
_MARKER = re.compile(rf"{_OPENING}:?(?:(?P<text>[^{{}}`]{{0,{LONGEST}}})\}}\}})?")
_OURS = re.compile(rf"\{{\{{\s{{0,9}}\^? ?(?:\?|(?:{'|'.join(KINDS)})\b)", re.I)
_BARE_DICE = re.compile(
    r"\{\{ ?(?P<footnote>\^?)(?P<text>\d{1,4}d\d[\w +-]{0,40}|d\d{1,3}(?: ?[+-] ?\d+)?)\}\}", re.I
)
# Plain words in double braces, or one of our markers in single ones. {{a.b}} and {{a:b}} are not.
_LOOKALIKE = re.compile(
    rf"\{{\{{[\w ,'’?-]{{1,{LONGEST}}}\}}\}}"
    rf"|(?<![{{\\])\{{\^?(?:\?|(?:{'|'.join(KINDS)}) )[^{{}}\r\n]{{1,{LONGEST}}}\}}",
    re.I,
)
_NEXT = re.compile(r"\\[^\r\n]|`+|<!--|%%|<(pre|code|script|style)\b|\{\{(?!\{)|\{", re.I)
_TICKS = re.compile(r"`+")
_WRAPPED = re.compile(r"[\r\n][\s>]*")
# Editors for prose turn hyphens into dashes as they are typed.
_SMART_OPTION = re.compile(r"(?<!\S)[–—](?=(?:dice|as|adv|dis|without|bare|times|odds)\b)")
_SPACED_AGAINST = re.compile(r"(?<!\S)(?:--?|[–—]) ?(?=against\b)")
_SMART_MINUS = re.compile(r"(?<!\S)–(?=\w)")


class Marker(NamedTuple):
    kind: str
    text: str
    footnote: bool
    start: int
    end: int
    line: int
    alone: bool = False  # It is a whole paragraph, so its result can have several lines.
    fault: str = ""


class Draft:
    def __init__(self, source: str) -> None:
        self.source = source
        self._starts = [int(source.startswith("\ufeff"))]
        self._starts += [found.end() for found in _LINE_END.finditer(source)]
        self._unclosed: set[str] = set()
        self.open_fence = 0  # The line of a code block that runs to the end of the file.
        self.markers: list[Marker] = []
        self.passed_over: list[int] = []  # The lines of markers in code or comments.
        self.lookalikes: list[tuple[int, str]] = []  # Perhaps meant as markers, with their lines.
        if "{" in source:
            self._read()

    def line(self, offset: int) -> int:
        return bisect(self._starts, offset)

    def _read(self) -> None:
        at = 0
        for start, end, whole in self._stretches():
            at = self._scan(max(at, start), end, (start, end) if whole else None)
        found = {marker.start for marker in self.markers}
        starts = (ours.start() for ours in _OURS.finditer(self.source))
        self.passed_over = sorted({self.line(start) for start in starts if start not in found})

    def _stretches(self) -> list[tuple[int, int, bool]]:
        """Each paragraph, heading or table row, and whether it stands apart from all others."""
        plain = _LINE_END.sub("\n", self.source[self._starts[0] :])
        matter = _FRONT_MATTER.match(plain)
        body = "\n" * matter[0].count("\n") + plain[matter.end() :] if matter else plain
        # A link's definition would hide the first line of a footnote.
        parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table")
        tokens = parser.disable(["reference", "inline"]).parse(f"{body}\n\nend")
        if tokens[-1].type == "fence" and tokens[-1].map:
            self.open_fence = tokens[-1].map[0] + 1
        lines, offsets = [*body.split("\n"), ""], [*self._starts, len(self.source)]
        spans = {(t.map[0], t.map[1]): t.level for t in tokens if t.type == "inline" and t.map}
        return [
            (
                offsets[first],
                offsets[last],
                level == 1 and not (lines[first - 1] + lines[last]).strip(),
            )
            for (first, last), level in spans.items()
            if last < len(offsets)
        ]

    def _scan(self, at: int, end: int, paragraph: tuple[int, int] | None) -> int:
        """Reads on to `end`, or past it if a comment runs on, and says where it stopped."""
        last_ticks = {ticks[0]: ticks.start() for ticks in _TICKS.finditer(self.source, at, end)}
        while found := _NEXT.search(self.source, at, end):
            sign, at = found[0], found.end()
            if sign == "{{" and (marker := self._marker(found.start(), end, paragraph)):
                self.markers.append(marker)
                at = marker.end
            elif sign[0] == "{":
                if near := _LOOKALIKE.match(self.source, found.start(), end):
                    self.lookalikes.append((self.line(at), near[0]))
            elif last_ticks.get(sign, 0) >= at:
                at = next(t for t in _TICKS.finditer(self.source, at, end) if t[0] == sign).end()
            elif sign[0] in "<%":
                at = self._past({"<!--": "-->", "%%": "%%"}.get(sign) or f"</{found[1]}", at)
        return at

    def _past(self, closer: str, at: int) -> int:
        """A comment that is never closed hides nothing."""
        if closer not in self._unclosed:
            if found := re.compile(closer, re.I).search(self.source, at):
                return found.end()
            self._unclosed.add(closer)
        return at

    def _marker(self, start: int, end: int, paragraph: tuple[int, int] | None) -> Marker | None:
        dice = _BARE_DICE.match(self.source, start, end)
        found = dice or _MARKER.match(self.source, start, end)
        if not found:
            return None
        kind, fault = "dice" if dice else found["kind"].lower().replace("?", "ask"), ""
        text = " ".join(_WRAPPED.sub(" ", found["text"] or "").split())
        text = _SMART_MINUS.sub("-", _SMART_OPTION.sub("--", _SPACED_AGAINST.sub("--", text)))
        if kind not in KINDS:
            # Other programs use braces too, as in {{title}} and {{date:YYYY}}.
            if not (text and (meant := _misspelling_of(kind))):
                return None
            fault = f'There is no marker "{found["kind"]}". Did you mean "{meant}"?'
        elif found["text"] is None:
            fault = (
                f"This marker is not closed. End it with }}}} in the same paragraph, within "
                f"{LONGEST} characters and with no braces or backticks inside."
            )
        alone = paragraph is not None and paragraph[0] == start
        alone = alone and not self.source[found.end() : end].strip()
        footnote, line = bool(found["footnote"]), self.line(start)
        return Marker(kind, text, footnote, start, found.end(), line, alone, fault)


@lru_cache
def _misspelling_of(word: str) -> str:
    others = {"oracle": "ask", "question": "ask"}
    return others.get(word) or next(iter(alike(word, KINDS, 0.75)), "")
