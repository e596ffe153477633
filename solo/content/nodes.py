"""YAML as text, lists and mappings that remember their lines.

Every scalar stays text, so `No`, `010` and `1:30` mean what was typed.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import yaml

from solo.content.folders import built_in, inside
from solo.content.text import read_text
from solo.errors import FileFault

DEEPEST = 40
MOST_VALUES = 10_000
MOST_CHARACTERS = 300_000
LONGEST_TEXT = 10_000
_TOO_DEEP = f"this is nested over {DEEPEST} deep. Flatten it."
_QUOTE = "Put the whole text in double quotes."


class Node(NamedTuple):
    value: "str | list[Node] | tuple[tuple[Node, Node], ...]"
    line: int
    size: int = 1
    depth: int = 1
    length: int = 0


def read_nodes(path: Path) -> Node:
    text = _as_typed(read_text(path))
    lines = text.split("\n")
    try:
        documents = _Builder(path, lines, yaml.parse(text, yaml.CBaseLoader)).documents()
    except yaml.MarkedYAMLError as error:
        raise _explain(path, lines, error) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise FileFault(
            path, line, "there is a hidden control character. Retype the line."
        ) from None
    if not documents:
        raise FileFault(path, 1, "the file is empty. Fill it in, or delete it.")
    if len(documents) > 1:
        cause = 'a second document starts after "---". Give it a file of its own.'
        raise FileFault(path, documents[1].line, cause)
    return documents[0]


def _as_typed(text: str) -> str:
    """Without what copying from a web page or a chat adds: no-break spaces and a code fence."""
    text = normalize("NFC", text).replace("\xa0", " ")
    fenced = re.fullmatch(r"(\s*)```\w*(\n.*\n)```\s*", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


class _Builder:
    def __init__(self, path: Path, lines: list[str], events: Iterator[yaml.Event]) -> None:
        self.path, self.lines, self.events = path, lines, events
        # The built-in vocabulary is larger than anything that a player would write.
        self.limited = not inside(path, built_in("scenes"))
        self.anchors: dict[str | None, Node] = {}

    def documents(self) -> list[Node]:
        roots = [self.node(event, 1) for event in self.events if isinstance(event, yaml.NodeEvent)]
        return [root for root in roots if root.value]

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark is not None
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise FileFault(self.path, line, f'text can\'t start with "*". {_QUOTE}')
            node = self.anchors[event.anchor]
        elif getattr(event, "tag", None):
            raise FileFault(self.path, line, f'text can\'t start with "!". {_QUOTE}')
        elif isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, line)
        elif depth <= DEEPEST:
            node = self.collection(event, line, depth)
        else:
            node = Node("", line)
        if depth + node.depth - 1 > DEEPEST:
            raise FileFault(self.path, line, _TOO_DEEP)
        self.anchors[event.anchor] = node
        return node

    def scalar(self, event: yaml.ScalarEvent, line: int) -> Node:
        end = event.end_mark
        if self.limited and len(event.value) > LONGEST_TEXT:
            cause = f"one text can be {LONGEST_TEXT:,} characters at most. Shorten it."
            raise FileFault(self.path, line, cause)
        known = end and end.line < len(self.lines)
        rest = self.lines[end.line][end.column : end.column + 3] if end and known else ""
        # YAML would quietly cut "Agent #7" down to "Agent".
        if event.value and not event.style and re.match(r" #\d", rest):
            raise FileFault(
                self.path, line, f'" #" starts a comment, which hides the rest. {_QUOTE}'
            )
        blank = not event.style and event.value in ("~", "null")
        # A line may yet be split into a list, and each slot in it filled.
        size = 1 + sum(map(event.value.count, (",", "\n", "{{")))
        return Node("" if blank else event.value, line, size, 1, len(event.value))

    def collection(self, start: yaml.NodeEvent, line: int, depth: int) -> Node:
        items: list[Node] = []
        size, length = 1, 0
        while isinstance(event := next(self.events), yaml.NodeEvent):
            items.append(self.node(event, depth + 1))
            size, length = size + items[-1].size, length + items[-1].length
            if self.limited and (size > MOST_VALUES or length > MOST_CHARACTERS):
                over = f"{MOST_VALUES:,} values"
                over = over if size > MOST_VALUES else f"{MOST_CHARACTERS:,} characters"
                cause = f"there are over {over}, counting aliases. Split the file."
                raise FileFault(self.path, line, cause)
        deep = 1 + max((item.depth for item in items), default=0)
        if isinstance(start, yaml.SequenceStartEvent):
            return Node(items, line, size, deep, length)
        if not all(isinstance(name.value, str) for name in items[::2]):
            raise FileFault(self.path, line, f'text can\'t start with "{{{{". {_QUOTE}')
        return Node(tuple(zip(items[::2], items[1::2], strict=True)), line, size, deep, length)


def _explain(path: Path, lines: list[str], error: yaml.MarkedYAMLError) -> FileFault:
    problem = f"{error.context or ''} {error.problem}"
    unclosed = any(sign in problem for sign in ("quoted scalar", "flow", "simple key"))
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    line = lines[number]
    value = re.sub(r"^[\s-]*([\w ]+:\s+)?", "", line)
    if "\t" in line[: len(line) - len(value)] or "tab character" in problem:
        cause = "there is a tab here, and YAML indents with spaces. Replace it with spaces."
    elif "nesting" in problem:
        cause = _TOO_DEEP
    elif opening := re.match(r"\{\{|[*&%@`]|\[\[", value):
        cause = f'text can\'t start with "{opening[0]}". {_QUOTE}'
    elif "quoted scalar" in problem:
        cause = "the quoted text that starts here is not closed, or has a stray backslash. Mend it."
    elif "flow" in problem:
        cause = "a bracket that opens here is not closed, or text inside it needs quotes."
    elif "simple key" in problem:
        cause = 'this line has no ": ". Add a colon and a space after the key, or indent the line.'
    elif "mapping values" in problem and ": " in value:
        cause = f"a colon in text reads as a new key. {_QUOTE}"
    elif value[:1] in ("'", '"') and value[-1:] != value[:1]:
        cause = (
            "text that starts with a quote must end with it. Wrap it in the other kind of quote."
        )
    else:
        cause = (
            "this line doesn't fit the ones above. Line it up with its neighbours, "
            "and put a space after each key's colon."
        )
    return FileFault(path, number + 1, cause)
