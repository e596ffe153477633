"""Turns the links, inline rolls and styling of other tools into plain row text.

Every pattern is bounded or stops at its own opening mark, so that no line is slow to read.
"""

import re
from html import unescape

from solo.rules.notation.parse import has_dice
from solo.story.table import Reference, link, literal

_ROLLER = re.compile(r"`dice(?:-mod|\+|-)?: ?([^`]{1,300})(?:`|$)")
_WIKI = re.compile(r"\[\[([^\[\]]{1,300})\]\]")
_NOT_SHOWN = re.compile(
    r"!\[\[[^\[\]]{1,300}\.(?:png|jpe?g|gif|webp|svg)[^\[\]]{0,20}\]\]|^\[[ x]\] "
)
_INLINE_ROLL = re.compile(_WIKI.pattern + r"(?:\{([^{}]{1,100})\})?")
_LINK = re.compile(r"!?\[([^\[\]]{0,300})\]\(((?:[^()]|\([^()]{0,100}\)){0,400})\)")
_DOCUMENT = re.compile(r"@(\w{1,20})\[([^\[\]]{1,300})\](?:\{([^{}]{1,300})\})?")
_DAMAGE_TYPE = re.compile(r"(?<=[0-9)])\[([a-z, ]{1,40})\](?=\])")
_ENRICHED = re.compile(
    r"(?:&(?:amp;)?Reference|@(Damage|Check))\[([^\[\]]{1,200})\](?:\{([^{}]{1,100})\})?"
)
_BLOCK = re.compile(
    r"<!--(?:(?!<!--).)*?-->|(?<!\S)%%.*?%%|<table\b((?:(?!<table\b).)*?)</table>",
    re.IGNORECASE | re.DOTALL,
)
_BREAK = re.compile(r"</?(br|p|div|li|tr|td|h[1-6])\b[^<>]{0,300}>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(a|b|i|u|s|em|strong|span|[ou]l|img|hr|su[bp]|font|table|tbody|thead|th|section|"
    r"blockquote|code|small)\b[^<>]{0,500}>",
    re.IGNORECASE,
)
_EMPHASIS = re.compile(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]{1,500})(?<=\S)\1(?!\w)")


def plain(text: str) -> str:
    """Markdown as the words that a reader would see."""
    text = _LINK.sub(r"\1", _NOT_SHOWN.sub("", text))
    text = _WIKI.sub(lambda found: found[1].rpartition("|")[2], text)
    text = _EMPHASIS.sub(r"\2", _without_html(text))
    return " ".join(re.sub(r"\\([-\\`*_\[\]()#+.!|<>])", r"\1", text).split())


def from_markdown(text: str) -> str:
    text = _ROLLER.sub(lambda found: _roller(found[1]), text)
    return plain(_LINK.sub(_oracle_link, inline_dice(text)))


def without_blocks(text: str) -> str:
    """A note with its comments gone and its HTML tables made pipe tables, on the same lines."""

    def replaced(found: re.Match[str]) -> str:
        rows = [
            "|".join(" ".join(cell.split()) for cell in re.split(r"(?i)<t[dh]\b[^<>]*>", row)[1:])
            for row in re.split(r"(?i)<tr\b", (found[1] or "").replace("|", "\\|"))[1:]
        ]
        if rows and "<th" in found[1].lower():
            rows.insert(1, "-")
        table = "".join(f"|{row}|\n" for row in rows)
        return table + "\n" * (found[0].count("\n") - len(rows))

    return _BLOCK.sub(replaced, text)


def from_html(text: str) -> str:
    """Foundry's text, where braces are labels and never references."""
    text = _ENRICHED.sub(_enriched, _DAMAGE_TYPE.sub(r" \1", text))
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
    code = re.sub(r"^/\w+ ", "", code)
    formula, _, kind = code.partition(" ")
    typed = _dice(formula) and f"{_dice(formula)} {literal(kind)}"  # 2d6 fire
    return _dice(code) or typed or literal(label[1:-1] or code)


def _enriched(found: re.Match[str]) -> str:
    """The rule links, damage and checks that game systems add to Foundry."""
    kind, code, label = found.groups()
    if kind == "Damage":
        return f"[[{code}]]"
    return label or code.replace("type:", "").replace("|dc:", " DC ").partition("|")[0]


def _dice(code: str) -> str:
    formula = re.sub(r"^/\w+ ", "", code).partition("#")[0].strip()
    return f"{{{formula}}}" if has_dice(formula) and Reference(formula, 1, None).is_dice else ""


def _without_html(text: str) -> str:
    return unescape(_TAG.sub("", _BREAK.sub(" ", text)))


def _roller(code: str) -> str:
    """Obsidian's Dice Roller: a formula, or [[Note#^block]] and perhaps |Column."""
    found = _WIKI.search(code) or _LINK.search(code)
    if not found:
        return _dice(code.partition("|")[0].rstrip("\\")) or code
    address = re.sub(r"\.md(?=#|$)", "", found.groups()[-1].replace("%20", " "))
    note, _, block = address.replace("#", "").partition("^")
    column = code[found.end() :].strip("\\| ")
    name = "/".join(filter(None, (note.rpartition("/")[2], block, column)))
    times = re.fullmatch(r"([2-9])d?", code[: found.start()].strip())
    return link(f"{name} x{times[1]}" if times else name, column or block or note)


def _oracle_link(found: re.Match[str]) -> str:
    rollable = re.match(r"(datasworn:)?oracle_rollable:|id:\w+/oracles/", found[2])
    return link(source_id(found[2]), found[1]) if rollable else found[0]


def _document(found: re.Match[str]) -> str:
    kind, address, label = found.groups()
    name = address.rpartition(".")[2]
    return link(name, label or name) if "RollTable" in kind + address else literal(label or name)
