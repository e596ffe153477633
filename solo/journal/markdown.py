"""Keeping people's text as text inside Markdown."""

import re
from collections.abc import Iterator

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_SPECIAL = re.compile(
    r"[\\`*\[\]<|~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<!\S)#|(?<==)=|(?<=%)%|\$(?=[^$]*\$)"
    r"|^>|^[-+](?=[-\s]|$)"
)
_LIST_NUMBER = re.compile(r"^(\d+)(?=[.)](\s|$))")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_FENCE = re.compile(r"`{3,}+(?=[^`]*$)|~{3,}")
_CLOSER = re.compile(r" {0,3}(`{3,}|~{3,})[ \t\r]*")
_MARKER = re.compile(r"<!--(?=\s*solo)")
_HIDING = re.compile(r"(?<!\\)<!--|%%")
_INLINE = re.compile(
    r"(?P<safe>\\.|<https?://[^\s<>`]*>)"
    r"|(?P<ticks>`++)(?P<code>.*?(?<!`)(?P=ticks)(?!`))?"
    r"|<(?=[A-Za-z/!?])|~(?=~~)"
)
# "[Nim]: hello" would define a link, and vanish from the page.
_DEFINITION = re.compile(r"^( *)(?=\[(?!\^)[^\]]+\]:(?! *<?https?:))")
# Lines that the journal would take for git's conflict markers or its own front matter.
_RESERVED = re.compile(r"<{7}|solo-format:")


def printable(text: str) -> str:
    """The text with plain line ends, and nothing that a terminal would obey or UTF-8 refuse."""
    if not text.isascii():
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _CONTROLS.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def escape(name: str) -> str:
    """Markdown that shows one line of text exactly."""
    line = " ".join(printable(name).split())
    return _LIST_NUMBER.sub(r"\1\\", _SPECIAL.sub(r"\\\g<0>", line))


def unescape(markdown: str) -> str:
    return _ESCAPED.sub(r"\1", markdown)


def guard(prose: str, was: str = "") -> str:
    """The same Markdown, but unable to forge a marker, open HTML or swallow what follows.

    If it replaces text that `was` hiding something in a comment, its comments stay hidden.
    """
    lines = _MARKER.sub(r"<\\!--", printable(prose).strip()).split("\n")

    def guarded(hiding: bool) -> str:
        return "\n".join(
            _guard_code(line) if fenced else _guard_line(line, hiding)
            for line, fenced in zip(lines, _fenced(lines), strict=True)
        )

    if _HIDING.search(was) and left_open(kept := guarded(True)) == left_open(was):
        return kept
    return guarded(False)


def paragraphs(text: str) -> Iterator[tuple[int, int]]:
    """Where each paragraph starts and ends. A code block is one, blank lines and all."""
    lines = text.split("\n")
    start, end, at = -1, 0, 0
    for line, fenced in zip(lines, _fenced(lines), strict=True):
        if line.strip():
            start, end = at if start < 0 else start, at + len(line.rstrip("\r"))
        elif start >= 0 and not fenced:
            yield start, end
            start = -1
        at += len(line) + 1
    if start >= 0:
        yield start, end


def split(text: str) -> list[str]:
    return [text[start:end] for start, end in paragraphs(text)]


def left_open(text: str) -> bool:
    """Whether a Markdown viewer would let this text swallow what came after it."""
    lines = text.split("\n")
    bare = [line for line, fenced in zip(lines, _fenced(lines), strict=True) if not fenced]
    rest = "\n".join(_INLINE.sub(_without_code, line) for line in bare)
    return (
        any(_FENCE.match(line) for line in bare)
        or rest.rfind("<!--") > rest.rfind("-->")
        or rest.count("%%") % 2 == 1
        or any(rest.rfind(f"<{tag}") > rest.rfind(f"</{tag}") for tag in ("script", "style", "pre"))
    )


def _without_code(found: re.Match[str]) -> str:
    return " " if found["safe"] or found["code"] else found[0]


def _fenced(lines: list[str]) -> list[bool]:
    """For each line, whether it is part of a code block that is properly closed."""
    fenced = [False] * len(lines)
    closers: list[tuple[int, int]] = []
    for first, line in enumerate(lines):
        opened = None if fenced[first] else _FENCE.match(line)
        if not opened:
            continue
        closers = closers or _longest_closers(lines)
        if closers[first][opened[0][0] == "~"] >= len(opened[0]):
            below = range(first + 1, len(lines))
            last = next(n for n in below if _closer(lines[n]).startswith(opened[0]))
            fenced[first : last + 1] = [True] * (last + 1 - first)
    return fenced


def _closer(line: str) -> str:
    found = _CLOSER.fullmatch(line)
    return found[1] if found else ""


def _longest_closers(lines: list[str]) -> list[tuple[int, int]]:
    """For each line, the longest fences of backticks and of tildes below it."""
    below, longest = [], (0, 0)
    for line in reversed(lines):
        below.append(longest)
        if fence := _closer(line):
            longest = max(longest[0], fence.count("`")), max(longest[1], fence.count("~"))
    return below[::-1]


def _guard_code(line: str) -> str:
    # A backslash would show here, and a space hardly does.
    return f" {line}" if _RESERVED.match(line) else line


def _guard_line(line: str, hiding: bool) -> str:
    def defuse(found: re.Match[str]) -> str:
        if hiding and line.startswith("<!--", found.start()):
            return found[0]
        code = found["code"]
        # A table cell or a link can cut through backticks, and set free the HTML between them.
        if found["safe"] or (code and not ("<" in code and ("|" in line or "](" in line))):
            return found[0]
        if code:
            return re.sub(r"(\\.)|[`<]|~(?=~~)", lambda part: part[1] or f"\\{part[0]}", found[0])
        return "".join(f"\\{mark}" for mark in found[0])

    line = _DEFINITION.sub(r"\1\\", _INLINE.sub(defuse, line))
    for mark in "$" if hiding else "%$":
        if line.count(mark * 2) % 2:
            line = re.sub(rf"(?<=[{mark}])(?=[{mark}])", r"\\", line)
    return re.sub(r"^(?=<{7})|(?<=^solo)(?=-format:)", r"\\", line)
