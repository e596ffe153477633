"""One session file, read into its front matter, paragraphs and entries."""

import json
import re
from bisect import bisect
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from solo.errors import FileFault
from solo.journal import markdown
from solo.journal.records import MARKER, Record, is_edited, read_record

FORMAT = 1
MOST_PARAGRAPHS = 12  # in an entry that has lost its opening marker

_REST_OF_MATTER = r"(?:[^\n<]*\n){0,200}?---[ \t]*\r?$"
_THEIR_MATTER = re.compile(
    r"\A\ufeff?---[ \t]*\r?\n(?:[\w -]+:.*\n(?:.*\n){0,200}?)??---[ \t]*\r?$", re.M
)
# Ours is found further down too, because people add front matter or a title above it.
_OUR_MATTER = re.compile(rf"^---\r?\n(?=solo-format:){_REST_OF_MATTER}", re.M)
_FIELD = re.compile(r"^(solo-format|session|author|started):(.*)", re.M)
_CONFLICT = re.compile(r"^(?:<{7} |\|{7} |={7}\r?$|>{7} ).*", re.M)
_BAD_BYTE = re.compile("[\udc80-\udcff]")


class Part(NamedTuple):
    """A paragraph, an entry or a void, and the characters of the file that it takes up."""

    text: str
    record: Record | None
    start: int
    end: int

    @property
    def id(self) -> str:
        return str(self.record["id"]) if self.record else ""

    @property
    def edited(self) -> bool:
        return is_edited(self.text, self.record)

    @property
    def private(self) -> bool:
        """A note must never turn into prose, which is published."""
        return self.record is not None and self.record["cmd"] == "note"


class Fault(NamedTuple):
    start: int
    end: int
    cause: str


def front_matter(session: int, author: str, started: str) -> str:
    name = json.dumps(author, ensure_ascii=False).replace("<", "\\u003c")
    by = f"author: {name}\n" if author else ""
    return f"---\nsolo-format: {FORMAT}\nsession: {session}\n{by}started: {started}\n---"


class Page:
    def __init__(self, path: Path, data: bytes) -> None:
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise FileFault(path, 0, "this was saved as UTF-16. Save it again as UTF-8.")
        self.path = path
        self.data = data
        # Damaged bytes ride along as surrogates, so that a rewrite puts them back as they were.
        self.source = data.decode("utf-8", "surrogateescape")
        self.newline = "\r\n" if data.count(b"\r\n") * 2 > data.count(b"\n") else "\n"
        theirs = _THEIR_MATTER.match(self.source)
        ours = _OUR_MATTER.search(self.source, theirs.end() if theirs else 0)
        self._matter = [m for m in (theirs, ours) if m and not MARKER.search(m[0])]
        fields = {k: _scalar(v) for found in self._matter for k, v in _FIELD.findall(found[0])}
        if _number(fields.get("solo-format", "")) > FORMAT:
            raise FileFault(
                path,
                0,
                f"a newer solo wrote this (format {fields['solo-format']}; this one reads "
                f"{FORMAT}). Upgrade solo to open the campaign. Nothing was changed.",
            )
        self.session = _number(fields.get("session", ""))
        self.author = fields.get("author", "")
        self.started = fields.get("started", "")

    @cached_property
    def markers(self) -> list[tuple[re.Match[str], Record | None]]:
        return [(m, read_record(m[1]) if m[1] else None) for m in MARKER.finditer(self.source)]

    @property
    def records(self) -> list[Record]:
        return [record for _, record in self.markers if record]

    @property
    def voids(self) -> list[str]:
        return [record["void"] for record in self.records if "void" in record]

    @cached_property
    def parts(self) -> list[Part]:
        parts: list[Part] = []
        at, opener = 0, None
        for found, record in self.markers:
            if record and opener and "void" not in record:
                text = "\n\n".join(part.text for part in self._prose(at, found.start()))
                parts.append(Part(text, record, opener.start(), found.end()))
            else:
                prose = self._prose(at, found.start())
                parts += _reunited(prose, record, found) if record else prose
            at, opener = found.end(), None if found[1] else found
        parts += self._prose(at, len(self.source))
        return self._once(parts) if self._conflicts else parts

    @cached_property
    def broken(self) -> list[Fault]:
        """Entries that change no state, since their record is damaged or gone."""
        faults = []
        ends = [found.start() for found, _ in self.markers[1:]] + [len(self.source)]
        for n, (found, record) in enumerate(self.markers):
            before = self.markers[n - 1][0] if n else found
            after, closing = self.markers[n + 1] if n + 1 < len(ends) else (found, None)
            if found[1] and not record:
                start = found.start() if before[1] else before.start()
                faults.append(Fault(start, found.end(), "this entry's record is damaged"))
            elif not found[1] and (not after[1] or "void" in (closing or ())):
                faults.append(Fault(found.start(), ends[n], "this entry has no closing record"))
        return faults

    def faults(self) -> Iterator[tuple[int, str]]:
        """Each line that the player should look at, and why."""
        for fault in self.broken:
            closed = "damaged" in fault.cause
            line = self.line(fault.end if closed else fault.start)
            yield line, f"{fault.cause}, so its text is kept but it changes nothing in the game."
        for found in self._conflicts:
            if found[0].startswith("<"):
                cause = "git left a conflict here. Both sides are read, and nothing counts twice."
                yield (
                    self.line(found.start()),
                    f"{cause} Keep what you want and delete the markers.",
                )
        notes = (part for part in self.parts if part.private) if '"note"' in self.source else ()
        for part in notes:
            if any(not words.startswith(">") for words in markdown.split(part.text)):
                cause = (
                    "the words inside this note are all private. Move any story below its record."
                )
                yield self.line(part.start), cause
        if byte := _BAD_BYTE.search(self.source):
            cause = "some of this is not UTF-8, and shows as \ufffd. Save the file as UTF-8."
            yield self.line(byte.start()), cause

    @property
    def torn(self) -> bool:
        """Whether something unfinished at the end would run on into the next entry."""
        last, record = self.markers[-1] if self.markers else (None, None)
        if last and not record:
            return True
        return markdown.left_open(self.source[last.end() if last else 0 :])

    def line(self, offset: int) -> int:
        return bisect(self._line_starts, offset) + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [found.end() for found in re.finditer("\n", self.source)]

    def written(self, part: Part) -> str:
        """The part as it stands in the file, markers and all."""
        return markdown.printable(self.source[part.start : part.end])

    @cached_property
    def _conflicts(self) -> list[re.Match[str]]:
        """Git's marker lines. A lone row of equals signs is only a heading."""
        markers: list[re.Match[str]] = []
        run: list[re.Match[str]] = []
        for found in _CONFLICT.finditer(self.source) if "<<<<<<< " in self.source else ():
            run = [found] if found[0].startswith("<") else run
            if run and found is not run[0]:
                run.append(found)
            if run and found[0].startswith(">"):
                markers, run = markers + run, []
        return markers

    @cached_property
    def _story(self) -> str:
        """The source, with blank lines in place of everything that is not story."""
        kept, at = [], 0
        for start, end in sorted(found.span() for found in (*self._matter, *self._conflicts)):
            start = max(start, at)
            kept += [self.source[at:start], "\n" * (end - start)]
            at = max(end, at)
        story = "".join([*kept, self.source[at:]])
        return f"\n{story[1:]}" if story.startswith("\ufeff") else story

    def _prose(self, start: int, end: int) -> list[Part]:
        stretch = self._story[start:end]
        if stretch.isspace():
            return []
        return [
            Part(markdown.printable(stretch[first:last]), None, start + first, start + last)
            for first, last in markdown.paragraphs(stretch)
        ]

    def _once(self, parts: list[Part]) -> list[Part]:
        """Without the paragraphs that a conflict's later side repeats."""
        starts = [found.start() for found in self._conflicts if found[0].startswith("<")]
        ends = [found.end() for found in self._conflicts if found[0].startswith(">")]
        sides = dict(zip(starts, ends, strict=True))
        kept: dict[object, Part] = {}
        for part in parts:
            before = bisect(starts, part.start)
            clash = before and not part.record and part.start < sides[starts[before - 1]]
            kept.setdefault((before, part.text) if clash else part.start, part)
        return list(kept.values())


def _reunited(prose: list[Part], record: Record, marker: re.Match[str]) -> list[Part]:
    """An entry whose opening marker was deleted still knows its text, which may be private."""
    starts = range(len(prose))[-MOST_PARAGRAPHS:] if record["hash"] else ()
    for at in reversed(starts):
        text = "\n\n".join(part.text for part in prose[at:])
        if not is_edited(text, record):
            return [*prose[:at], Part(text, record, prose[at].start, marker.end())]
    return [*prose, Part("", record, *marker.span())]


def read_part(written: str) -> Part:
    """An entry or paragraph from the history, as the part that it would be in a file."""
    return Page(Path(), f"\n{written}".encode()).parts[0]


def _scalar(value: str) -> str:
    """A value of the front matter, however an editor has quoted it. PyYAML is too slow to load."""
    value = value.strip()
    if value.startswith("'"):
        value = value[1:-1].replace("''", "'")
    elif value.startswith('"'):
        try:
            value = json.loads(value)
        except ValueError:
            value = value.strip('"')
    return markdown.printable(value)


def _number(value: str) -> int:
    digits = re.match(r"[0-9]{1,9}", value)
    return int(digits[0]) if digits else 0
