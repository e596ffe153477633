"""Where a book is written, and what it may replace."""

import pytest

from solo.errors import BadUsage, Refusal
from solo.ui import progress


def test_exporting_again_replaces_the_last_export(shelf, kind):
    first = shelf.export(kind)
    shelf.type("And then some.")
    assert "And then some." in shelf.words(kind)
    assert list(first.parent.iterdir()) == [first]


def test_other_files_are_never_replaced(shelf, tmp_path):
    (tmp_path / "novel.md").write_text("my novel")
    (tmp_path / "link.md").symlink_to(tmp_path / "novel.md")
    for name in ("novel.md", "link.md"):
        with pytest.raises(Refusal, match="left alone"):
            shelf.export("md", output=name)
    assert (tmp_path / "novel.md").read_text() == "my novel"


def test_an_edited_export_is_kept(shelf):
    path = shelf.export("md")
    path.write_text("polished")
    with pytest.raises(Refusal, match="changed since"):
        shelf.export("md", output=str(path))
    assert shelf.export("md").name == shelf.export("md").name == "salt-road-2.md"
    assert path.read_text() == "polished"


def test_a_book_never_lands_in_the_journal(shelf, tmp_path):
    (tmp_path / "door").symlink_to(shelf.folder / "sessions")
    before = shelf.table.files
    for place in (shelf.folder / "sessions", shelf.folder / "sessions/book.md", "door/book.md"):
        with pytest.raises(Refusal, match="part of the game"):
            shelf.export("md", output=str(place))
    assert shelf.table.files == before


def test_the_name_can_give_the_format_or_a_folder(shelf, tmp_path):
    assert shelf.type("/export -o book.EPUB").data["format"] == "epub"
    assert (
        shelf.export("Markdown", output="out/", story=True) == tmp_path / "out/salt-road-story.md"
    )


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("pdf", "print the page"),
        ("epbu", "Did you mean epub"),
        ("html -o book.docx", "End it with .html"),
        ("html book.html", "use -o FILE"),
        ("--language French", "such as fr"),
    ],
)
def test_a_slip_gets_advice(shelf, line, advice):
    with pytest.raises(BadUsage, match=advice):
        shelf.type(f"/export {line}")


def test_progress_is_reported_and_then_ended(shelf):
    calls = []
    shelf.table.runner.progress = lambda *call: calls.append(call)
    shelf.export("html")
    assert {"Reading the journal", "Setting the pages"} <= {doing for doing, _, _ in calls}
    assert all(done <= total for _, done, total in calls) and calls[-1][0] == ""


def test_the_bar_shows_only_for_a_long_command(monkeypatch, capsys):
    monkeypatch.setattr(progress.time, "monotonic", iter([0, 0.1, 0.2, 5, 6, 7]).__next__)
    bar = progress.ProgressBar(plain=False)
    for _ in range(2):
        for call in (("Reading", 0, 4), ("Reading", 2, 4), ("", 0, 0)):
            bar(*call)
    assert capsys.readouterr() == ("", f"\r\x1b[K{'█' * 10}{'░' * 10}  50% Reading\r\x1b[K")
