"""Prints replies: the story to standard output, and trouble to standard error."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from solo.commands import registry
from solo.commands.result import Reply
from solo.commands.screen import Line, Style, say, warning
from solo.ui.layout import Row, rows

WIDEST = 80

# The terminal's own palette, with no white or black, reads on light and dark backgrounds alike.
_SHAPES: dict[Style, str] = {"dim": "2", "bold": "1", "italic": "3", "struck": "2;9"}
_COLOURS: dict[Style, str] = {"good": "32", "bad": "31", "mixed": "33", "accent": "36"}
_SLASH = re.compile(r"(?<![^\s(])/([a-z]+)(?![\w/-]|\.\w)")


class Console:
    def __init__(self, plain: bool = False, at_prompt: bool = False) -> None:
        self.plain = plain or os.environ.get("TERM") == "dumb"
        self.at_prompt = at_prompt
        self.codes = _SHAPES if os.environ.get("NO_COLOR") else _SHAPES | _COLOURS

    @property
    def width(self) -> int:
        """One short of the screen, since some terminals wrap a full row twice."""
        with suppress(OSError, ValueError):
            return max(min(os.get_terminal_size(sys.stdout.fileno()).columns or 80, WIDEST), 20) - 1
        return WIDEST - 1

    def reply(self, reply: Reply) -> None:
        self.notices(reply.notices)
        self.show(reply.show)

    def notices(self, notices: Iterable[str]) -> None:
        self.show(map(warning, notices), sys.stderr)

    def error(self, message: object) -> None:
        # Left whole for a script, which may look for a path in it.
        if sys.stderr.isatty():
            self.show([Line((("bad", str(message)),), "hint")], sys.stderr)
        else:
            self.show([Line((("", self._spoken(str(message))),), "fixed")], sys.stderr)

    def show(self, lines: Iterable[Line], stream: TextIO | None = None) -> None:
        stream = stream or sys.stdout
        styled, width = stream.isatty() and not self.plain, self.width
        for line in lines:
            if self.plain and line.spoken == "":
                continue
            for row in rows(self._suited(line), width):
                text = self.painted(row) if styled else "".join(text for _, text in row)
                stream.write(text.rstrip(" ") + "\n")
        stream.flush()

    def painted(self, row: Row) -> str:
        return "".join(
            f"\x1b[{self.codes[style]}m{text}\x1b[0m" if style in self.codes else text
            for style, text in _joined(row)
        )

    def _suited(self, line: Line) -> Line:
        if self.plain and line.spoken:
            return say(line.spoken, indent=line.indent)
        if line.kind == "hint":
            return line._replace(spans=tuple((s, self._spoken(text)) for s, text in line.spans))
        if line.kind == "rule" and self.plain:
            # A screen reader would read out every dash.
            return say(*line.spans, f" ({line.right})" if line.right else "")
        return line

    def _spoken(self, text: str) -> str:
        """Advice in the words that will work here: "/roll" is "solo roll" in a shell."""
        if self.at_prompt:
            return text
        return _SLASH.sub(lambda m: f"solo {m[1]}" if m[1] in registry.commands() else m[0], text)


def on_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def print_json(data: object) -> None:
    import json

    print(json.dumps(data, default=str), flush=True)


def _joined(row: Row) -> Row:
    joined: Row = []
    for style, text in row:
        if joined and joined[-1][0] == style:
            joined[-1] = (style, joined[-1][1] + text)
        elif text:
            joined.append((style, text))
    return joined
