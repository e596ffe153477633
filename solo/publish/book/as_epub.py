"""EPUB 3."""

from datetime import UTC, datetime
from io import BytesIO
from typing import Any
from uuid import NAMESPACE_URL, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from solo.publish.book.binding import heading, outline
from solo.publish.book.markup import for_xml
from solo.publish.book.model import Book, Render
from solo.publish.book.typesetting import Typesetter

PIECES_IN_A_FILE = 500  # E-readers load a file whole, and choke on a large one.
_CONTAINER = """<?xml version="1.0" encoding="UTF-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>
<rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/>
</rootfiles></container>"""


def write(book: Book, render: Render) -> bytes:
    values, packed = outline(book), BytesIO()
    setter = Typesetter(book, lambda picture: picture.file, "index.xhtml")
    spine: list[str] = []
    with ZipFile(packed, "w", ZIP_DEFLATED) as epub:

        def add(file: str, template: str, **more: Any) -> None:
            epub.writestr(f"book/{file}", for_xml(render(f"book/{template}.j2", values | more)))

        def page(name: str, template: str = "matter", **more: Any) -> None:
            add(f"{name}.xhtml", f"{template}.xhtml", page=name, **more)
            spine.append(name)

        epub.writestr("mimetype", "application/epub+zip", ZIP_STORED)
        epub.writestr("META-INF/container.xml", _CONTAINER)
        add("style.css", "epub.css")
        page("title")
        page("contents")
        if book.heroes:
            page("heroes")
        for chapter in book.each(book.chapters):
            for at in range(0, len(chapter.pieces) or 1, PIECES_IN_A_FILE):
                text = setter.pieces(chapter.pieces[at : at + PIECES_IN_A_FILE])
                shown = {**heading(chapter), "text": text}
                page(chapter.id + f"-{at}" * bool(at), "chapter", chapter=shown, goes_on=bool(at))
        if values["fortune"]:
            page("fortune")
        if book.cast or book.places or book.threads:
            page("index")
        pictures = book.pictures.used.values()
        for picture in pictures:
            epub.writestr(f"book/{picture.file}", picture.data, ZIP_STORED)
        add(
            "package.opf",
            "package.xml",
            spine=spine,
            pictures=[{"file": one.file, "media_type": one.media_type} for one in pictures],
            uuid=uuid5(NAMESPACE_URL, ascii((book.id, book.title, *book.edition[:2]))).urn,
            modified=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        )
    return packed.getvalue()
