"""The player's text stays text, and a book holds nothing from outside the campaign."""

import re
from base64 import b64encode
from io import BytesIO
from random import Random
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image

from solo.publish.book.markup import inline, parse, parse_in_full
from solo.publish.book.model import Book, Edition, Piece
from solo.publish.book.pictures import Pictures
from solo.publish.book.quotes import curled
from solo.publish.book.retyping import retyped

AWKWARD = """<script>alert(1)</script> <img src=x onerror=alert(2)> {{ 7*7 }} & ]]> \ufffe\x0b

[one](javascript:alert(3)) [two](JaVa&#83;cript:alert(4)) [three](file:///etc/hosts) <javascript:x>

![far](https://example.com/a.png) ![data](data:image/png;base64,AAAA) [web](https://example.com/a)

[four][ref] and [^1](javascript:alert(5)) and \\![five](https://example.com/b.png)

[ref]: javascript:alert(6)

## <b>A "title"</b> | *
"""
MARKS = [*"[]()!`*\\|:<>\n ^x", "[[", "]]", "```", "~~~", "> ", "- ", "[^1]", "<b>", "&#91;"]
MARKS += ["javascript:x", "(https://a.example/x.png)", "[a](https://a.example)", "\n|-|-|\n"]
LOADS = re.compile(r"<(script|img|iframe|b)\b|href=\"(?!https?:|mailto:)", re.I)


def viewed(markdown):
    """As the most trusting of viewers would show it."""
    viewer = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    viewer.validateLink = lambda link: True
    return viewer.render(markdown)


@pytest.fixture
def awkward(shelf):
    shelf.by_hand(AWKWARD)
    shelf.type("/cast <script>alert(7)</script>")
    return shelf


def test_html_runs_and_loads_nothing(awkward):
    page = awkward.source("html")
    assert not re.search(r"<script|<img|<b>A .title", page)
    links = set(re.findall(r'(?:href|src)="([^#"][^"]*)"', page))
    assert all(link.startswith("https://example.com/") for link in links)
    assert "<script>alert(1)</script> <img src=x onerror=alert(2)> {{ 7*7 }}" in awkward.words(
        "html"
    )


@pytest.mark.parametrize("kind", ["md", "lonelog"])
def test_markdown_runs_and_loads_nothing(awkward, kind):
    page = viewed(awkward.source(kind))
    assert not LOADS.search(page)
    assert "&lt;script&gt;alert(1)" in page and '<a href="https://example.com/a">web</a>' in page


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(MARKS), min_size=1, max_size=14).map("".join))
def test_no_mix_of_marks_gets_through_markdown(tmp_path_factory, text):
    pictures = Pictures(tmp_path_factory.getbasetemp() / "none", lambda notice: None)
    book = Book("", "", Edition(), [], [], [], [], [], [], pictures, None)
    assert not LOADS.search(viewed(retyped(Piece("prose", text, None), book) + "\n\n[^1]"))


@pytest.mark.parametrize("kind", ["epub", "docx"])
def test_packed_books_are_well_formed(awkward, kind):
    with ZipFile(awkward.export(kind)) as packed:
        names = [name for name in packed.namelist() if name.endswith(("ml", ".opf", ".rels"))]
        trees = [ElementTree.fromstring(packed.read(name)) for name in names]
    assert not [part for tree in trees for part in tree.iter() if part.tag.endswith("script")]
    assert "<script>alert(1)</script>" in awkward.words(kind)


def test_own_pictures_are_embedded(shelf):
    plain, deep = shelf.picture("map.png"), shelf.picture("art/deep/Old Quay.png", (50, 20))
    shelf.picture("art/photo.webp")
    shelf.type("![The map](../map.png)", "![[old quay.png|300]]", "Look: ![](art/photo.webp)")
    page = shelf.source("html")
    assert all(b64encode(path.read_bytes()).decode() in page for path in (plain, deep))
    assert "<figcaption>The map</figcaption>" in page and "data:image/jpeg" in page
    for kind in ("epub", "docx"):
        with ZipFile(shelf.export(kind)) as packed:
            held = [packed.read(name) for name in packed.namelist() if "picture-" in name]
        assert len(held) == 3 and plain.read_bytes() in held
    assert "![](../art/deep/Old%20Quay.png)" in shelf.source("md")


def test_a_photograph_is_turned_upright_and_loses_its_metadata(shelf):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "at home"
    shelf.picture("photo.jpg", (40, 30), exif=exif)
    shelf.type("![[photo.jpg]]")
    with ZipFile(shelf.export("epub")) as packed:
        data = packed.read("book/picture-1.jpeg")
    assert Image.open(BytesIO(data)).size == (30, 40) and b"at home" not in data


def test_nothing_outside_the_campaign_is_pulled_in(shelf, tmp_path):
    outside = shelf.picture("../outside.png")
    (shelf.folder / "link.png").symlink_to(outside)
    (shelf.folder / "door").symlink_to(outside.parent)
    (shelf.folder / "loop.png").symlink_to("loop.png")
    (shelf.folder / "notes.png").write_text("not a picture")
    for source in (
        "../../outside.png",
        outside,
        "link.png",
        "door/outside.png",
        "loop.png",
        "notes.png",
    ):
        shelf.type(f"![x]({source})")
    shelf.type("![[link.png]] ![[campaign.yaml]]")
    assert "<img" not in shelf.source("html")
    assert '"../../outside.png" was left out' in shelf.reply.notices[0]
    for kind in ("epub", "docx"):
        assert not [name for name in ZipFile(shelf.export(kind)).namelist() if "picture-" in name]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("\"*No*,\" she said. 'It's the '90s.'", "“No,” she said. ‘It’s the ’90s.’"),
        ("He was 5'10\" tall", "He was 5'10\" tall"),
        ('Type `"x"` and "go"', 'Type "x" and “go”'),
    ],
)
def test_quotation_marks(typed, shown):
    assert "".join(run.text for run in curled(inline(typed))) == shown


def test_the_short_cut_agrees_with_the_parser():
    marks = ["*", "**", "~~", "> ", "- ", "1.", *"  ab.!-_#(`…"]
    luck = Random(1)
    for _ in range(4000):
        text = "".join(luck.choices(marks, k=luck.randint(1, 9)))
        assert parse(text) == parse_in_full(text), text
