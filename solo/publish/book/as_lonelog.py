"""Lonelog, the notation that solo players share: mechanics in code blocks, and prose between."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from solo.journal.markdown import escape, printable
from solo.publish.book.binding import day_of, outline
from solo.publish.book.markup import plain
from solo.publish.book.model import Book, Chapter, Render
from solo.publish.book.notation import Tag, notation, tags_for
from solo.publish.book.retyping import retyped
from solo.publish.book.rolls import read_roll

_NO_TEXT = (None,)  # A chapter with none still has its title.
Line = tuple[bool, str]  # Whether it is notation, and its text.


def write(book: Book, render: Render) -> bytes:
    parts = []
    for is_notation, lines in groupby(_lines(book), lambda line: line[0]):
        texts = [text for _, text in lines]
        spaced = "\n".join(f"\n{text}" if text[0] in "@?" else text for text in texts).strip()
        parts += [f"```\n{spaced}\n```"] if is_notation else texts
    days = sorted(filter(None, map(day_of, book.entries)))
    values = outline(book)
    matter = {
        "title": book.title,
        "player": ", ".join(values["authors"]),
        "pcs": ", ".join(hero["name"] for hero in book.heroes),
        "start_date": str(days[0]) if days else "",
        "last_update": str(days[-1]) if days else "",
    }
    front = "\n".join(f"{name}: {_quoted(value)}" for name, value in matter.items() if value)
    text = render("book/lonelog.md.j2", {**values, "matter": front, "text": "\n\n".join(parts)})
    return f"{text}\n".encode("utf-8", "replace")


def _quoted(value: str) -> str:
    """For YAML, and harmless to a viewer that takes the front matter for Markdown."""
    quoted = json.dumps(printable(value), ensure_ascii=False)
    return quoted.replace("<", "\\u003c").replace("[", "\\u005b")


def _lines(book: Book) -> Iterator[Line]:
    session, entry, follows_roll = 0, None, False
    tags: list[Tag] = []
    for chapter in book.each(book.chapters):
        titled = False
        for piece in chapter.pieces or _NO_TEXT:
            if piece and piece.entry is not entry:
                yield from _left_over(tags)
                entry, follows_roll = piece.entry, False
                tags = [] if book.edition.story else tags_for(entry)
            now = piece.entry.block.session if piece and titled else chapter.session
            if now != session:
                day = day_of(piece.entry) if piece else None
                yield False, f"## Session {now}" + (f"\n*Date: {day}*" if day else "")
                session = now
            if not titled:
                yield from _title(chapter)
                titled = True
            if piece is None:
                continue
            if piece.kind == "mechanics":
                yield from ((True, line) for line in notation(piece, tags))
            elif (
                piece.kind == "narration" and follows_roll and not re.search(r"\n|!\[", piece.text)
            ):
                yield True, f"=> {plain(piece.text)}"
            elif piece.kind == "act":
                yield False, f"*{piece.text}*"
            else:
                yield False, retyped(piece._replace(depth=piece.depth and 3), book)
            follows_roll = piece.kind == "mechanics" and bool(read_roll(piece.text))
    yield from _left_over(tags)


def _title(chapter: Chapter) -> Iterator[Line]:
    if chapter.number:
        yield False, f"### S{chapter.number} *{escape(chapter.title)}*"
    elif chapter.is_part:
        yield False, f"**{escape(chapter.title)}**"


def _left_over(tags: list[Tag]) -> Iterator[Line]:
    if tags:
        yield True, " ".join(tag.text for tag in tags)
