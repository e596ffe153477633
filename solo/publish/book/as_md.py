"""One Markdown file that is safe in any viewer."""

from solo.publish.book.binding import heading, outline
from solo.publish.book.model import Book, Render
from solo.publish.book.retyping import retyped


def write(book: Book, render: Render) -> bytes:
    chapters = [
        {**heading(chapter), "text": "\n\n".join(retyped(piece, book) for piece in chapter.pieces)}
        for chapter in book.each(book.chapters)
    ]
    text = render("book/book.md.j2", {**outline(book), "chapters": chapters})
    return f"{text}\n".encode("utf-8", "replace")
