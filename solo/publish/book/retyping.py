"""A passage as Markdown with no HTML, no links but to the web, and only the campaign's pictures."""

import os
import re
from collections.abc import Sequence
from itertools import groupby
from urllib.parse import quote

from solo.journal.markdown import escape, guard
from solo.publish.book.markup import STYLES, Node, Run, inline, parse
from solo.publish.book.model import Book, Piece

_MARKS = {style: mark for mark, style in STYLES.items()}
# After a footnote's mark, a colon and one word would define an address. Two words are the note.
_JOINS_ON = re.compile(r"\(|:(?! +\S+ +[^\s\"'(])")


def retyped(piece: Piece, book: Book) -> str:
    if piece.kind == "break":
        return "* * *"
    if piece.depth:
        return f"{'#' * (piece.depth + 1)} {_runs(inline(piece.text), book)}"
    text = piece.text
    # With neither of these there can be no link or tag, so the player's own marks can stay.
    if "[" in text or "<" in text:
        text = _nodes(parse(text), book)
    elif "```" in text or "~~~" in text:
        text = guard(text)
    return f"**{escape(piece.byline)}:**\n\n{text}" if piece.byline else text


def _nodes(nodes: Sequence[Node], book: Book, gap: str = "\n\n") -> str:
    return gap.join(_node(node, book) for node in nodes)


def _node(node: Node, book: Book) -> str:
    if node.tag == "pre":
        fence = "`" * max(3, _most_ticks(node.runs[0].text) + 1)
        return f"{fence}\n{node.runs[0].text}\n{fence}"
    words = _runs(node.runs, book)
    if node.tag in ("ul", "ol"):
        items = []
        for number, item in enumerate(node.children, node.start):
            mark = "- " if node.tag == "ul" else f"{number}. "
            items.append(mark + _nodes(item.children, book).replace("\n", "\n" + " " * len(mark)))
        return "\n".join(items)
    if node.tag == "table":
        rows = [[_node(c, book) for c in row.children] for g in node.children for row in g.children]
        rows.insert(1, ["---"] * len(rows[0]))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if node.children:
        title = {"details": f"[!note]- {words}\n", "aside": f"[!note] {words}\n"}.get(node.tag, "")
        return re.sub(r"(?m)^", "> ", title + _nodes(node.children, book))
    return {"hr": "* * *", "h4": f"#### {words}"}.get(node.tag, words)


def _runs(runs: Sequence[Run], book: Book, depth: int = 0) -> str:
    """Each style opens once for all the runs that share it."""
    parts = [""]
    for styles, group in groupby(runs, lambda run: run.styles[depth : depth + 1]):
        mark = _MARKS.get("".join(styles))
        for text in (
            [_runs(list(group), book, depth + 1)] if mark else (_run(r, book) for r in group)
        ):
            # Side by side, "!" and a link would make a picture, and a footnote and "(" a link.
            if parts[-1].endswith("!") and text.startswith("["):
                parts[-1] = parts[-1][:-1] + "&#33;"
            elif parts[-1].endswith("]") and _JOINS_ON.match(text):
                text = f"\\{text}"
            parts.append(f"{mark}{text}{mark}" if mark else text)
    return "".join(parts)


def _run(run: Run, book: Book) -> str:
    if run.text == "\n":
        return "  \n"
    if "sup" in run.styles:
        return f"[^{run.text}]"
    lead, tail = " " * run.text[:1].isspace(), " " * run.text[1:][-1:].isspace()
    text = lead + escape(run.text) + tail
    if "code" in run.styles and not re.search(r"[`|]", run.text):
        text = f"`{run.text}`"
    if run.picture and (picture := book.pictures.find(run.picture)):
        folder = book.edition.folder
        near = picture.path.drive == folder.drive
        place = os.path.relpath(picture.path, folder).replace(os.sep, "/") if near else ""
        return f"![{text}]({quote(place) or picture.path.as_uri()})"
    if run.picture:
        text = rf"\[{text or 'picture'}\]"
    address = run.link.replace("(", "%28").replace(")", "%29")
    return f"[{text}]({address})" if address else text


def _most_ticks(code: str) -> int:
    return max(map(len, re.findall("`+", code)), default=0)
