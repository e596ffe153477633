"""A Word document, with real styles."""

from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from docx import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part

from solo.publish.book.binding import outline
from solo.publish.book.markup import for_xml, inline, parse
from solo.publish.book.model import STORY, Book, Chapter, Render
from solo.publish.book.word_styles import set_up
from solo.publish.book.word_text import WordText

LONGEST_PROPERTY = 255
_FIELD = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'
_CONTENTS = r'<w:r><w:instrText xml:space="preserve"> TOC \o "1-2" \h </w:instrText></w:r>'


def write(book: Book, render: Render) -> bytes:
    values, document = outline(book), Document()
    text = WordText(book, set_up(document, book.edition.language))
    body = [for_xml(xml).encode() for xml in _body(book, values, text)]
    links = document.part.rels
    for picture in book.pictures.used.values():
        name = PackURI(f"/word/media/{picture.file}")
        part = Part(name, picture.media_type, picture.data, document.part.package)
        links.add_relationship(RELATIONSHIP_TYPE.IMAGE, part, picture.file)
    for address, id in text.addresses.items():
        links.add_relationship(RELATIONSHIP_TYPE.HYPERLINK, address, id, is_external=True)
    package = document.part.package.rels
    for id in [id for id, link in package.items() if link.reltype == RELATIONSHIP_TYPE.THUMBNAIL]:
        del package[id]  # It is a picture of python-docx's blank document.
    about = document.core_properties
    about.title = for_xml(book.title)[:LONGEST_PROPERTY]
    about.author = for_xml(values["byline"])[:LONGEST_PROPERTY]
    about.comments, about.created = "", datetime.now(UTC)
    about.modified = datetime.now(UTC)
    saved = BytesIO()
    document.save(saved)
    return _with_body(saved, body)


def _with_body(blank: BytesIO, body: list[bytes]) -> bytes:
    """The text goes straight into the archive, since as a tree of XML it would fill the memory."""
    whole = BytesIO()
    with ZipFile(blank) as source, ZipFile(whole, "w", ZIP_DEFLATED) as target:
        for member in source.infolist():
            data = source.read(member)
            if member.filename == "word/document.xml":
                head, opening, tail = data.partition(b"<w:body>")
                data = b"".join((head, opening, *body, tail))
            target.writestr(member, data)
    return whole.getvalue()


def _body(book: Book, values: dict[str, Any], text: WordText) -> Iterator[str]:
    yield text.line("Title", values["title"]) + text.line("Subtitle", values["subtitle"])
    yield "".join(text.line("Imprint", values[name]) for name in ("byline", "dates", "extent"))
    yield text.line("TOC Heading", "Contents")
    # A real table of contents: updating it in Word adds the page numbers.
    for at, chapter in enumerate(book.chapters, 1):
        start = _FIELD.format("begin") + _CONTENTS + _FIELD.format("separate") if at == 1 else ""
        end = _FIELD.format("end") if at == len(book.chapters) else ""
        link = text.link(chapter.id, _title(chapter))
        yield text.paragraph(f"toc {chapter.depth}", start + link + end)
    yield from _heroes(book, text)
    for chapter in book.each(book.chapters):
        yield from _chapter(chapter, text)
    yield from _index(values, text)


def _title(chapter: Chapter) -> str:
    return f"{chapter.number}. {chapter.title}" if chapter.number else chapter.title


def _chapter(chapter: Chapter, text: WordText) -> Iterator[str]:
    title = text.marked(chapter.id, text.words(_title(chapter)))
    yield text.paragraph(f"Heading {chapter.depth}", title)
    follows_story = False
    for piece in chapter.pieces:
        if piece.kind == "break":
            yield text.nodes(parse("***"), "")
        elif piece.depth:
            depth = max(piece.depth, 3) if piece.kind == "act" else piece.depth
            yield text.paragraph(f"Heading {depth}", text.runs(inline(piece.text)))
        else:
            story = "Body Text" if follows_story and not piece.byline else "First Paragraph"
            style = story if piece.kind in STORY else "Dice"
            yield text.line("Byline", piece.byline) + text.nodes(parse(piece.text), style)
        follows_story = piece.kind in STORY


def _entry(name: str, rest: str, text: WordText, links: str = "") -> str:
    return text.paragraph("Entry", text.words(name, "strong") + text.words(f"  {rest}") + links)


def _heroes(book: Book, text: WordText) -> Iterator[str]:
    if book.heroes:
        yield text.line("Heading 1", "The Heroes" if len(book.heroes) > 1 else "The Hero")
    for hero in book.heroes:
        rows = {
            group["name"]: [f"+{name}" for name in group["advantages"]]
            + [f"−{name}" for name in group["disadvantages"]]
            for group in hero["groups"]
        }
        rows["Attributes"] = [f"{name} {value}" for name, value in hero["attributes"].items()]
        rows |= {fact["name"]: [fact["value"]] for fact in hero["facts"]}
        yield text.line("Heading 2", hero["name"])
        yield text.paragraph("Caption", text.words(hero["about"]), "<w:keepNext/>")
        for name, parts in rows.items():
            row = text.words(f"{name}\t", "strong") + text.words(", ".join(parts))
            yield text.paragraph("Sheet", row) if parts else ""
        yield text.paragraph("Imprint", text.words(hero["credit"]))


def _index(values: dict[str, Any], text: WordText) -> Iterator[str]:
    if values["cast"] or values["places"] or values["threads"]:
        yield text.line("Heading 1", "Index")
    for kind, title in (("cast", "The Cast"), ("places", "Places")):
        yield text.line("Heading 2", title) if values[kind] else ""
        for one in values[kind]:
            about = "; ".join(filter(None, (one["about"], one["standing"])))
            scenes = (text.link(s["id"], str(s["number"] or s["title"])) for s in one["scenes"])
            yield _entry(one["name"], about and f"{about} · ", text, text.words(", ").join(scenes))
    yield text.line("Heading 2", "Threads") if values["threads"] else ""
    for thread in values["threads"]:
        yield _entry(thread["name"], "closed" if thread["closed"] else "open", text)
