"""One web page that needs nothing else, and has no script."""

from base64 import b64encode

from solo.publish.book.binding import heading, outline
from solo.publish.book.markup import for_xml
from solo.publish.book.model import Book, Render
from solo.publish.book.pictures import Picture
from solo.publish.book.typesetting import Typesetter


def write(book: Book, render: Render) -> bytes:
    setter = Typesetter(book, _embedded)
    chapters = [
        {**heading(chapter), "text": setter.pieces(chapter.pieces)}
        for chapter in book.each(book.chapters)
    ]
    values = outline(book)
    # A campaign's stylesheet must not be able to close its element and open another.
    style = render("book/style.css.j2", values).replace("<", r"\3c ")
    page = render("book/book.html.j2", {**values, "chapters": chapters, "style": style})
    return for_xml(page).encode()


def _embedded(picture: Picture) -> str:
    return f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}"
