"""The book as data, for other programs."""

import json
from typing import Any

from solo.publish.book.binding import heading, outline
from solo.publish.book.model import STORY, Book, Entry, Render

FORMAT = 1


def write(book: Book, render: Render) -> bytes:
    values = outline(book)
    homes = {id(entry): chapter.id for chapter in book.chapters for entry in chapter.entries}
    entries = (_entry(entry, homes.get(id(entry)), book) for entry in book.each(book.entries))
    data = {
        "format": FORMAT,
        **{name: values[name] for name in ("title", "authors", "story", "heroes")},
        "chapters": [heading(chapter) for chapter in book.chapters],
        **{
            name: [{**one, "scenes": [s["id"] for s in one["scenes"]]} for one in values[name]]
            for name in ("cast", "places")
        },
        "threads": book.threads,
    }
    # An entry to a line: it reads and compares well, and indenting it all is ten times slower.
    lines = [f"{json.dumps(name)}: {_line(value)}," for name, value in data.items()]
    listed = ",\n".join(_line(entry) for entry in entries if entry)
    return "\n".join(("{", *lines, '"entries": [', listed, "]}\n")).encode("utf-8", "replace")


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _entry(entry: Entry, chapter: str | None, book: Book) -> dict[str, Any] | None:
    block, story = entry.block, book.edition.story
    kept = [p for p in entry.passages if not story or p.kind in STORY]
    if not kept and (story or not entry.events):
        return None
    return {
        "id": block.record["id"] if block.record else None,
        "at": block.record["at"] if block.record else None,
        "session": block.session,
        "author": block.author,
        "chapter": chapter,
        "file": f"sessions/{block.file.name}",
        "line": block.line,
        "passages": [{"kind": passage.kind, "text": passage.text} for passage in kept],
        **({} if story else {"events": entry.events}),
    }
