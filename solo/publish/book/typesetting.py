"""A chapter's text as HTML that is also XHTML. Every word of the player's is escaped here."""

import re
from collections.abc import Callable, Sequence
from html import escape

from solo.publish.book.markup import Node, Run, inline, parse
from solo.publish.book.model import STORY, Book, Piece
from solo.publish.book.pictures import Picture
from solo.publish.book.quotes import curled
from solo.publish.book.rolls import DOT, Roll, one_line, read_roll
from solo.words import key

ROOM_FOR_INITIAL = 130  # letters; a shorter paragraph can't wrap round a drop capital
_FOOTNOTE = re.compile(r"(<sup>[^<]*</sup>):")
_FACE = re.compile(r"<(s|strong)>([1-6])</\1>")


class Typesetter:
    def __init__(self, book: Book, source: Callable[[Picture], str], index: str = "") -> None:
        """`source` gives a picture's address, and `index` is the address of the cast index."""
        self.pictures, self.source = book.pictures, source
        self.links = {key(one.name): f"{index}#{one.id}" for one in (*book.places, *book.cast)}
        self.english = book.edition.language.lower().startswith("en")

    def pieces(self, pieces: Sequence[Piece]) -> str:
        first = next((piece for piece in pieces if piece.kind in STORY), None)
        return "\n".join(self._piece(piece, piece is first) for piece in pieces)

    def _piece(self, piece: Piece, first: bool) -> str:
        if piece.kind in STORY:
            text = self._nodes(parse(piece.text))
            if first and text.startswith("<p>"):
                initial = len(piece.text) > ROOM_FOR_INITIAL and re.match(r"[A-Z][a-z ]", text[3:])
                text = f'<p class="first{" initial" * bool(initial)}">{text[3:]}'
            return f'<p class="byline">{escape(piece.byline)}</p>' * bool(piece.byline) + text
        if piece.kind == "break":
            return "<hr/>"
        if piece.depth:
            tag, words = f"h{piece.depth + 1}", self._inline(piece.text)
            act = f'<{tag} class="act"><span class="dice">{words}</span></{tag}>'
            return act if piece.kind == "act" else f"<{tag}>{words}</{tag}>"
        if roll := read_roll(piece.text):
            tasks = (event["dice"] for event in piece.entry.events if event["is"] == "task")
            thrown = roll.dice or [(face, True) for face in next(tasks, ())]
            return self._roll(roll._replace(dice=thrown))
        line = one_line(piece.text)
        if line is None:
            nodes = parse(piece.text)
            inside = [n for q in nodes for n in (q.children if q.tag == "blockquote" else [q])]
            text = self._nodes(inside)
            if any(event["is"] == "oppose" for event in piece.entry.events):
                text = _FACE.sub(lambda die: _die(int(die[2]), die[1] == "strong"), text)
            return f'<div class="dice working">{text}</div>'
        if piece.kind == "cue":
            return f'<div class="dice note cue">{self._inline(line)}</div>'
        if "**" in line:
            return f'<div class="dice working">{self._inline(line)}</div>'
        changes = (f"<span>{self._inline(change)}</span>" for change in line.split(DOT))
        return f'<div class="dice note changes">{"<i> · </i>".join(changes)}</div>'

    def _roll(self, roll: Roll) -> str:
        dice = " ".join(_die(*die) for die in roll.dice)
        verdict = f'<b class="verdict">{roll.verdict}</b>'
        words = self._inline(roll.question or roll.action)
        details = [
            f'<span class="{"helps" if name[0] == "+" else "hinders"}">{self._inline(name)}</span>'
            for name in roll.descriptors
        ] + [f"<span>{self._inline(note)}</span>" for note in roll.notes]
        return (
            f'<div class="dice roll {"oracle" if roll.question else f"o{roll.outcome}"}">'
            f'<div class="throw">{dice}</div> <div class="said">'
            + (f"{words} {verdict}" if roll.question else f"{verdict} {words}")
            + f' <div class="pool">{"<i> · </i>".join(details)}</div></div></div>'
        )

    def _nodes(self, nodes: Sequence[Node]) -> str:
        return "".join(map(self._node, nodes))

    def _node(self, node: Node) -> str:
        tag, runs = node.tag, node.runs
        if tag == "hr":
            return "<hr/>"
        if tag == "pre":
            # As entities, since blank lines in a template's output are closed up.
            return "<pre>{}</pre>".format(escape(runs[0].text).replace("\n", "&#10;"))
        words, inside = self._runs(runs), self._nodes(node.children)
        if tag == "details":
            return f"<details><summary>{words}</summary>{inside}</details>"
        if tag == "aside":
            return f"<blockquote><p><strong>{words}</strong></p>{inside}</blockquote>"
        if tag == "p" and len(runs) == 1 and "<img " in words:
            caption = self._runs([Run(runs[0].text)])
            return f"<figure>{words}{caption and f'<figcaption>{caption}</figcaption>'}</figure>"
        if tag == "table":
            return f'<div class="table"><table>{inside}</table></div>'
        marks = f' start="{node.start}"' if node.start != 1 else ""
        if tag == "p" and "<br/>" in words:
            marks = ' class="lines"'
        if tag == "p" and _FOOTNOTE.match(words):
            marks, words = ' class="footnote"', _FOOTNOTE.sub(r"\1", words)
        return f"<{tag}{marks}>{words}{inside}</{tag}>"

    def _inline(self, markdown: str) -> str:
        return self._runs(inline(markdown))

    def _runs(self, runs: Sequence[Run]) -> str:
        return "".join(map(self._run, curled(runs) if self.english else runs))

    def _run(self, run: Run) -> str:
        text = "<br/>" if run.text == "\n" else escape(run.text, quote=False)
        if run.picture:
            picture = self.pictures.find(run.picture)
            text = (
                f'<img src="{self.source(picture)}" alt="{escape(run.text)}"/>'
                if picture
                else f"<em>[{text or 'picture'}]</em>"
            )
        for style in run.styles:
            text = f"<{style}>{text}</{style}>"
        if run.link:
            return f'<a href="{escape(run.link)}" rel="noreferrer">{text}</a>'
        if run.name and (link := self.links.get(key(run.name))):
            return f'<a class="name" href="{link}">{text}</a>'
        return text


def _die(face: int, kept: bool) -> str:
    tag = "b" if kept else "s"
    return f'<{tag} class="die d{face}{" kept" * kept}">{face}</{tag}>'
