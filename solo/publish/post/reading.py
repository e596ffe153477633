"""Reads Markdown into paragraphs of styled words, which any site's markup can be written from."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from solo.journal.markdown import printable
from solo.publish.parser import prose_parser

# An embedded note or picture is a file on the writer's own disk.
_EMBEDDED = re.compile(r"!\[\[[^\[\]\n]*\]\]")
_LINKED_NAME = re.compile(r"\[\[(?:[^\[\]|\n]+\|)?([^\[\]|\n]+)\]\]")


class Run(NamedTuple):
    """Words in one style. Styles are em, strong, s and code, the outermost first."""

    text: str
    styles: tuple[str, ...] = ()


class Paragraph(NamedTuple):
    kind: Literal["text", "heading", "code", "rule"]
    runs: Sequence[Run] = ()
    quote: int = 0  # Tells one quotation from the next; 0 outside any.
    bullet: str = ""
    level: int = 0


@cache
def _parser() -> MarkdownIt:
    return prose_parser().disable(["table", "lheading"])


def read(markdown: str) -> Iterator[Paragraph]:
    shown = _EMBEDDED.sub("", printable(markdown))
    quotes = depth = lists = level = 0
    bullet = ""
    for token in _parser().parse(shown):
        if token.tag == "blockquote":
            quotes += token.nesting > 0 and not depth
            depth += token.nesting
        quote = quotes if depth else 0
        if token.tag in ("ul", "ol"):
            lists += token.nesting
        elif token.type == "list_item_open":
            bullet = "  " * (lists - 1) + (f"{token.info}. " if token.info else "- ")
        elif token.type.startswith("heading"):
            level = int(token.tag[1]) if token.nesting > 0 else 0
        elif token.type == "hr":
            yield Paragraph("rule", (), quote)
        elif token.type == "fence":
            yield Paragraph("code", [Run(token.content.rstrip("\n"))], quote)
        elif token.type == "inline" and token.content:
            runs = list(_runs(token.children or ()))
            yield Paragraph("heading" if level else "text", runs, quote, bullet, level)
            bullet = ""


def _runs(tokens: Sequence[Token]) -> Iterator[Run]:
    styles: list[str] = []
    address = ""
    for token in tokens:
        now = tuple(dict.fromkeys(styles))
        if token.type == "link_open":
            address = "" if token.markup == "autolink" else str(token.attrs["href"])
        elif token.type == "link_close":
            # Every site makes a link of a bare address, and the reader sees where it leads.
            yield Run(f" ({address})" if address else "", now)
        elif token.type == "image":
            yield Run(f"{token.content} ({token.attrs['src']})".lstrip(), now)
        elif token.nesting > 0:
            styles.append(token.tag)
        elif token.nesting < 0:
            styles.pop()
        elif token.type == "code_inline":
            yield Run(token.content, (*now, "code"))
        else:
            yield Run("\n" if token.tag == "br" else _unlinked(token.content), now)


def _unlinked(text: str) -> str:
    return _LINKED_NAME.sub(lambda link: link[1].replace("#", " ").strip(), text)
