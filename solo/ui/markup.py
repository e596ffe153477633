"""The little Markdown that a terminal can show, without the start-up cost of a parser."""

import re

from solo.commands.screen import Span, Style

# Each mark gives up at the next of its kind, so that a page of asterisks is still quick.
_INLINE = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|`(?P<code>[^`\n]+)`"
    r"|\*\*\*(?P<both>(?![\s*])(?:\\.|[^*\\\n])+)\*\*\*"
    r"|\*\*(?P<bold>(?![\s*])(?:\\.|\*(?!\*)|[^*\\\n])+)(?<!\s)\*\*"
    r"|~~(?P<struck>[^~\n]+)~~"
    r"|(?<![\d*])\*(?P<italic>(?!\s)(?:\\.|[^*\\\n])+)(?<!\s)\*"
    r"|(?<!\w)_(?P<slanted>(?!\s)(?:\\.|[^_\\\n])+)(?<!\s)_(?!\w)"
    r"|\[\[(?:[^\[\]|\n]+\|)?(?P<name>[^\[\]|\n]+)\]\]"
    r"|(?P<entity>&(?:lt|gt|amp);)"
)
_STYLES: dict[str, Style] = {
    "both": "bold",
    "bold": "bold",
    "struck": "struck",
    "italic": "italic",
    "slanted": "italic",
    "name": "accent",
}
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&"}
_BLOCK = re.compile(r"(?P<quote>> ?)?(?P<heading>#{1,6} +)?(?P<rest>.*)")


def inline(text: str, style: Style = "") -> list[Span]:
    spans: list[Span] = []
    at = 0
    for mark in _INLINE.finditer(text):
        kind = mark.lastgroup or ""
        spans.append((style, text[at : mark.start()]))
        if kind in _STYLES:
            spans += inline(mark[kind], _STYLES[kind])
        else:
            spans.append((style, _ENTITIES[mark[kind]] if kind == "entity" else mark[kind]))
        at = mark.end()
    return [span for span in (*spans, (style, text[at:])) if span[1]]


def block(row: str, style: Style = "") -> tuple[bool, list[Span]]:
    """Whether one line of Markdown is quoted, and its text without the marks."""
    parts = _BLOCK.match(row)
    assert parts is not None
    return bool(parts["quote"]), inline(parts["rest"], "bold" if parts["heading"] else style)
