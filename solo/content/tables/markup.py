"""Turns the links, inline rolls and styling of other tools into plain row text.

Every pattern is bounded or stops at its own opening mark, so that no line is slow to read.
"""

import re
from html import unescape

from solo.rules.notation.parse import has_dice
from solo.story.table import Reference, link, literal

_ROLLER = re.compile(r"`dice(?:-mod|\+|-)?: ?([^`]{1,300})(?:`|$)")
_WIKI = re.compile(r"\[\[([^\[\]]{1,300})\]\]")
_INLINE_ROLL = re.compile(_WIKI.pattern + r"(?:\{([^{}]{1,100})\})?")
_LINK = re.compile(r"!?\[([^\[\]]{0,300})\]\(([^()]{0,400})\)")
_DOCUMENT = re.compile(r"@(\w{1,20})\[([^\[\]]{1,300})\](?:\{([^{}]{1,300})\})?")
_BREAK = re.compile(r"</?(br|p|div|li|tr|td|h[1-6])\b[^<>]{0,300}>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(a|b|i|u|s|em|strong|span|[ou]l|img|hr|su[bp]|font|table|tbody|thead|th|section|"
    r"blockquote|code|small)\b[^<>]{0,500}>",
    re.IGNORECASE,
)
_EMPHASIS = re.compile(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]{1,500})(?<=\S)\1(?!\w)")


def plain(text: str) -> str:
    """Markdown as the words that a reader would see."""
    text = _LINK.sub(r"\1", text)
    text = _WIKI.sub(lambda found: found[1].rpartition("|")[2], text)
    text = _EMPHASIS.sub(r"\2", _without_html(text))
    return " ".join(re.sub(r"\\([-\\`*_\[\]()#+.!|<>])", r"\1", text).split())


def from_markdown(text: str) -> str:
    text = _ROLLER.sub(lambda found: _roller(found[1]), text)
    return plain(_LINK.sub(_oracle_link, inline_dice(text)))


def from_html(text: str) -> str:
    """Foundry's text, where braces are labels and never references."""
    pieces = re.split(r"(@\w+\[[^\[\]]{1,300}\]|\[\[[^\[\]]{1,300}\]\])(\{[^{}]{1,300}\})?", text)
    words = literal(_without_html(pieces[0]))
    for code, label, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        marked = code + (label or "")
        words += _DOCUMENT.sub(_document, marked) if code[0] == "@" else _rolled(marked)
        words += literal(_without_html(after))
    return " ".join(words.split())


def inline_dice(text: str) -> str:
    """[[1d6]] and [[/r 1d6]], as Roll20 and Foundry write them."""
    return _INLINE_ROLL.sub(lambda found: _dice(found[1]) or found[0], text)


def source_id(address: str) -> str:
    """A Datasworn id without the prefixes that differ between versions."""
    return address.rpartition(":")[2].replace("/oracles/", "/", 1).replace("_", "-")


def _rolled(marked: str) -> str:
    code, _, label = marked[2:].partition("]]")
    return _dice(code) or literal(label[1:-1] or code)


def _dice(code: str) -> str:
    formula = re.sub(r"^/\w+ ", "", code).partition("#")[0].strip()
    return f"{{{formula}}}" if has_dice(formula) and Reference(formula, 1, None).is_dice else ""


def _without_html(text: str) -> str:
    return unescape(_TAG.sub("", _BREAK.sub(" ", text)))


def _roller(code: str) -> str:
    """Obsidian's Dice Roller: a formula, or [[Note#^block]] and perhaps |Column."""
    found = _WIKI.search(code)
    if not found:
        return _dice(code.partition("|")[0]) or code
    note, _, block = found[1].replace("#", "").partition("^")
    column = code[found.end() :].strip("\\| ")
    name = "/".join(filter(None, (note.rpartition("/")[2], block, column)))
    return link(name, column or block or note)


def _oracle_link(found: re.Match[str]) -> str:
    rollable = re.match(r"(datasworn:)?oracle_rollable:|id:\w+/oracles/", found[2])
    return link(source_id(found[2]), found[1]) if rollable else found[0]


def _document(found: re.Match[str]) -> str:
    kind, address, label = found.groups()
    name = address.rpartition(".")[2]
    return link(name, label or name) if "RollTable" in kind + address else literal(label or name)
