from pathlib import Path

import pytest

from solo.errors import Refusal


def copy(shelf, line):
    return Path(shelf.type(f"/template {line}").data["file"])


def test_a_copy_is_used_until_it_is_deleted(shelf):
    path = copy(shelf, "style.css")
    assert path == shelf.folder / "templates/book/style.css.j2"
    path.write_text(path.read_text("utf-8").replace("#94321f", "#123456"), "utf-8")
    assert "#123456" in shelf.source("html")
    assert {"name": "book/style.css.j2", "copy": str(path)} in shelf.type("/template").data[
        "templates"
    ]
    with pytest.raises(Refusal, match="a copy already"):
        copy(shelf, "style")
    path.unlink()
    assert "#123456" not in shelf.source("html")


def test_a_copy_can_serve_every_campaign(shelf, home):
    assert copy(shelf, "journal/roll --everywhere") == home / "templates/journal/roll.md.j2"


@pytest.mark.parametrize("fault", ["{% if %}", "{{ nobody }}"])
def test_a_broken_template_names_its_line_and_costs_nothing(shelf, fault):
    for name in ("journal/roll", "book.html"):
        copy(shelf, name).write_text(f"one\n{fault}\n")
    reply = shelf.type("/roll --bare --dice 5 swim the dock")
    assert "roll.md.j2, line 2" in reply.notices[0]
    assert "Swim the dock" in shelf.source("html")
    assert "book.html.j2, line 2" in shelf.reply.notices[0]


def test_a_template_cannot_link_out_of_the_campaign(shelf, tmp_path):
    (tmp_path / "diary.txt").write_text("HUSH")
    path = copy(shelf, "style.css")
    path.unlink()
    path.symlink_to(tmp_path / "diary.txt")
    assert "HUSH" not in shelf.source("html")
    assert "leads out of the campaign" in shelf.reply.notices[0]


@pytest.mark.parametrize(
    ("name", "advice"), [("book", "book.html or book/book.md"), ("stile", "style")]
)
def test_an_unclear_name_gets_advice(shelf, name, advice):
    with pytest.raises(Refusal, match=advice):
        copy(shelf, name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_copy_works_at_once_however_it_is_saved(shelf, encoding):
    copy(shelf, "style.css")
    shelf.export("md")
    copy(shelf, "book.md").write_bytes("Café · {{ title }}\r\n".encode(encoding))
    assert shelf.source("md") == "Café · Salt Road\n"


def test_a_campaigns_templates_cannot_put_a_script_in_a_book(shelf, home):
    assert copy(shelf, "book.html").is_relative_to(home / "templates")
    script = "</style><script>alert(1)</script>"
    copy(shelf, "style.css").write_text(script)
    assert "<script" not in shelf.source("html")
    for name in ("book.html.j2", "sections.html.j2", "chapter.xhtml.j2"):
        (shelf.folder / "templates/book" / name).write_text(script)
    for kind in ("html", "epub"):
        assert "<script" not in shelf.source(kind)
        assert "can come from anyone" in shelf.reply.notices[0]
