"""Reads Markdown into a small tree that holds only text, safe links and the names of pictures."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from solo.publish.parser import prose_parser

WEB_LINK = re.compile(
    r"(https?://[a-z0-9]([\w.-]*\w)?(:\d{1,5})?([/?][^#\s]*)?(#[^#\s]*)?|mailto:[\w.+%-]+@[\w.-]+)",
    re.I | re.A,
)
WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\]")
_FOOTNOTE = re.compile(r"\[\^([\w-]{1,40})\]")
_CALLOUT = re.compile(r"> ?\[!([\w-]+)\](-?)\+? *(.*)\n?")
_MARKS = re.compile(r"[\\`*_\[<&~\n]")
_BLOCK_START = re.compile(r"$|\s|[>#]|\[!|[-+*](?:\s|$)|[-*_\s]+$|```|~~~|\d+[.)](?:\s|$)")
_EMPHASIS = re.compile(r"(?<![^ ])(\*\*?|~~)([^\s*~](?:[^*~]*[^\s*~])?)\1(?![^ .,;:!?])")
_PICTURE = re.compile(r"\.(png|jpe?g|gif|webp|bmp|avif|tiff?|svg|heic)$", re.I)
STYLES = {"*": "em", "**": "strong", "~~": "s"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Run(NamedTuple):
    """Text in one style; "\\n" alone is a line break. For a picture, `text` describes it."""

    text: str
    styles: tuple[str, ...] = ()  # em, strong, s, code, sup
    link: str = ""
    name: str = ""  # Whom a [[link]] means.
    picture: str = ""


class Node(NamedTuple):
    """`tag` is HTML's. A callout is "aside", or "details" if folded, and `runs` is its title."""

    tag: str
    runs: list[Run]
    children: list["Node"]
    start: int = 1


def parse(text: str) -> list[Node]:
    # The parser is the slowest part of a book, and most paragraphs can do without it.
    line = text.removeprefix("> ")
    if "\n" not in line and not _BLOCK_START.match(line):
        paragraph = Node("p", list(inline(line.rstrip(" \t"))), [])
        return [paragraph if line == text else Node("blockquote", [], [paragraph])]
    if callout := _CALLOUT.match(text):
        inside = parse(text[callout.end() :].replace("[!", r"\[!"))
        inside = inside[0].children if [n.tag for n in inside] == ["blockquote"] else inside
        title = list(inline(callout[3] or callout[1].capitalize()))
        return [Node("details" if callout[2] else "aside", title, inside)]
    return parse_in_full(text)


def parse_in_full(text: str) -> list[Node]:
    open_nodes = [Node("", [], [])]
    for token in _parser().parse(text):
        if token.type == "inline":
            open_nodes[-1].runs.extend(_runs(token))
        elif token.nesting < 0:
            open_nodes.pop()
        else:
            code = [Run(token.content.rstrip("\n"))] if token.type == "fence" else []
            tag = "pre" if code else "h4" if token.type == "heading_open" else token.tag
            open_nodes[-1].children.append(Node(tag, code, [], int(token.attrs.get("start", 1))))
            open_nodes += open_nodes[-1].children[-1:] * token.nesting
    return open_nodes[0].children


@lru_cache(4096)
def inline(text: str) -> Sequence[Run]:
    before, *rest = _EMPHASIS.split(text)
    runs = [Run(before)]
    for mark, words, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        runs += Run(words, (STYLES[mark],)), Run(after)
    if any(_MARKS.search(run.text) for run in runs):
        return _runs(_parser().parseInline(text)[0])
    return [run for run in runs if run.text]


def plain(text: str) -> str:
    """One line of Markdown, without its marks."""
    return " ".join("".join(run.text for run in inline(text)).split())


def walk(nodes: Sequence[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from walk(node.children)


def for_xml(text: str) -> str:
    return _NOT_XML.sub("", text)


def wiki_run(found: re.Match[str]) -> Run:
    target, alias = found[2].strip(), (found[3] or "").strip()
    if found[1] and _PICTURE.search(target):
        return Run("" if re.fullmatch(r"[\dx]*", alias) else alias, picture=target)
    name = target.partition("#")[0].rpartition("/")[2]
    return Run(alias or target.replace("#", " ").strip(), name=name)


@cache
def _parser() -> MarkdownIt:
    parser = prose_parser()
    parser.inline.ruler.before("link", "brackets", _brackets)
    return parser


def _brackets(state: StateInline, silent: bool) -> bool:
    """Obsidian's [[links]], ![[pictures]] and [^footnotes]."""
    where = state.src, state.pos, state.posMax
    wiki = WIKI_LINK.match(*where)
    found = wiki or _FOOTNOTE.match(*where)
    if found and not silent:
        run = wiki_run(wiki) if wiki else Run(found[1], ("sup",))
        state.push("run", "", 0).meta["run"] = run
    state.pos = found.end() if found else state.pos
    return bool(found)


def _runs(token: Token) -> list[Run]:
    runs, link = [], ""
    styles: list[str] = []
    line_end = " " if _is_wrapped(token.content) else "\n"
    for part in token.children or ():
        now = tuple(dict.fromkeys(styles))
        if part.tag in STYLES.values():
            styles = [*styles, part.tag] if part.nesting > 0 else styles[:-1]
        elif part.tag == "a":
            target = str(part.attrs.get("href", ""))
            link = target if WEB_LINK.fullmatch(target) else ""
        elif part.tag == "br":
            runs.append(Run("\n" if part.type == "hardbreak" else line_end))
        elif part.type == "image":
            source = str(part.attrs["src"])
            about = "".join(one.content for one in part.children or ())
            about = re.sub(r"\|[\dx]+$", "", about)  # Obsidian's width.
            web = source if WEB_LINK.fullmatch(source) else ""
            runs.append(Run(about, now, link or web, picture=unquote(source)))
        elif part.type == "run":
            runs.append(part.meta["run"]._replace(styles=now + part.meta["run"].styles))
        elif part.content:
            runs.append(Run(part.content, (*now, "code") if part.tag == "code" else now, link))
    return runs


def _is_wrapped(paragraph: str) -> bool:
    """Whether an editor broke these lines, as against a poet or someone writing dialogue."""
    lines = paragraph.split("\n")[:-1]
    return all(55 <= len(line) <= 125 for line in lines) and any(
        re.search(r"[^\W\d]$|[,;]$", line.rstrip()) and " · " not in line for line in lines
    )
