"""What goes into a book, in every format, and what stays out."""

import json
import re

import pytest

from solo.errors import Refusal


def test_a_hand_edit_shows(shelf, kind):
    shelf.edit("lit windows", "dark portholes")
    shelf.edit("Climb the wall", "Scale the drainpipe")
    shelf.edit("## The Counting House", "## The Tally Room")
    words = shelf.words(kind)
    assert "dark portholes" in words and "lit windows" not in words
    assert "Scale the drainpipe" in words and "The Tally Room" in words


def test_nothing_private_is_published(shelf, kind):
    shelf.type("/note HUSH one", "/cast Odile: a pilot --note HUSH two", "Odile waved.")
    shelf.by_hand("Seen %%HUSH\n\nHUSH three%% and <!-- HUSH four --> heard.")
    drawn = [shelf.type(f"/inspire {what}").data["text"][-25:] for what in ("secret", "person")]
    shelf.type("/end HUSH five")
    with shelf.table.runner.game() as game:
        secrets = [one.secret for one in game.library.adventure("salt-ledger").cast if one.secret]
    assert secrets
    source = shelf.source(kind)
    assert "Odile waved" in source and "heard." in source
    assert not [words for words in ("HUSH", *drawn, *secrets) if words in source]


def test_a_note_with_a_damaged_record_stays_private(shelf):
    shelf.type("/note HUSH")
    shelf.edit('"cmd":"note"', '"cmd:"note"')
    assert "HUSH" not in shelf.source("md")


def test_a_stray_comment_mark_hides_nothing(shelf):
    shelf.by_hand("Up 100%% today.\n\nAnd <!-- so on.\n\nThe end.")
    assert all(words in shelf.words("html") for words in ("today.", "so on.", "The end."))


def test_the_story_alone_has_no_mechanics_or_cues(shelf, kind):
    shelf.type("? Is the dog chained", "/scene A Night Off --quick", "> She quoted a poet.")
    cue = re.findall(r"^> .*\*(\w[^*]{12,}\?)\*$", shelf.table.journal, re.M)[-1][:12]
    mechanics = ("Drat!", "Is the dog chained", "Act II", "typed dice", cue)
    whole, story = shelf.words(kind), shelf.words(kind, story=True)
    assert [words for words in mechanics if words in whole] == list(mechanics)
    assert not [words for words in (*mechanics, "Nimble") if words in story]
    assert "lit windows" in story and "She quoted a poet." in story


def test_one_session_keeps_its_scene_numbers_and_spoils_nothing(shelf):
    shelf.type("/cast Odile", "Odile waved.", "/end", "Morning came.", "/scene Low Tide --open")
    shelf.type("/cast Odile dead")
    first, second = (json.loads(shelf.source("json", session=n)) for n in (1, 2))
    assert "Morning came" not in str(first) and "lit windows" not in str(second)
    assert [one["standing"] for one in first["cast"] if one["name"] == "Odile"] == [""]
    assert [(c["number"], c["title"]) for c in second["chapters"]] == [
        (1, "The Counting House, continued"),
        (2, "Low Tide"),
    ]
    with pytest.raises(Refusal, match=r"no play session 7\. They run from 1 to 2"):
        shelf.export("md", session=7)


def test_an_undone_paragraph_is_gone(shelf):
    shelf.type("A false start.", "/undo")
    assert "false start" not in shelf.source("json")


def test_authors_are_shown_when_asked(shelf, kind):
    shelf.type("/author Ines", "The tide turned.", "/author Kofi", "It turned back.")
    assert re.search(
        r"(?s)Ines.{0,200}tide turned.*Kofi.{0,200}turned back", shelf.words(kind, authors=True)
    )
    if kind != "json":
        assert (
            "Kofi" not in shelf.words(kind).partition("tide turned")[2].partition("turned back")[0]
        )


def test_the_index_finds_names_links_and_short_names(shelf):
    shelf.type("/cast Odile Marsh", "/scene Two --open", "Odile sulked.", "/scene Three --open")
    shelf.type("Nobody came.", "/scene Four --open", "At last [[odile marsh|the pilot]] came.")
    book = json.loads(shelf.source("json"))
    titles = {chapter["id"]: chapter["title"] for chapter in book["chapters"]}
    odile = next(one for one in book["cast"] if one["name"] == "Odile Marsh")
    assert [titles[id] for id in odile["scenes"]] == ["The Counting House", "Two", "Four"]
    page = shelf.source("html")
    assert f'href="#{odile["id"]}">the pilot</a>' in page
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r' id="([^"]+)"', page))


def test_prose_alone_makes_a_book(table, kind):
    table.type("/new Diary")
    with pytest.raises(Refusal, match="nothing to export"):
        table.type(f"/export {kind}")
    table.type("It rained.", "/end", "It stopped.")
    assert table.type(f"/export {kind}").data["bytes"] > 0


def test_lonelog_keeps_to_the_notation(shelf):
    shelf.type(
        "/clock Tide 0/6", "/clock Tide +2", "/thread Find the boat", "/cast Odile [the] Pilot"
    )
    shelf.type(
        "/ask Is it dark, likely --dice 2,5", "/roll swim +Swift -Small --dice 6,1,2 --aside"
    )
    log = shelf.source("lonelog")
    lines = "".join(re.findall(r"(?s)```\n(.*?)```", log)).splitlines()
    assert "### S1 *The Counting House*" in log
    assert all(re.match(r"$|@ |\? |d: |-> |=> |\[\w+:", line) for line in lines)
    assert {"@ Swim", "? Is it dark?", "-> Yes (2d6[2,5]=5, likely, typed dice)"} <= set(lines)
    assert any(line.startswith("d: +[Swift] -[Small] 3d6[1,2,6]=2") for line in lines)
    for tag in ("[Clock:Tide 2/6]", "[Thread:Find the boat|Open]", "[N:Odile (the) Pilot|"):
        assert tag in log


def test_a_fight_is_folded_away(shelf):
    shelf.type("/fight thug --auto")
    assert "<details><summary>Blow by blow</summary>" in shelf.source("html")
    assert "> [!note]- Blow by blow\n> - **Turn 1.**" in shelf.source("md")
    assert "Turn 1" not in shelf.source("html", story=True)


def test_a_heading_needs_no_blank_line_above_it(shelf):
    shelf.by_hand("It ended.\n## Next Day\n```\n## not one\n```\n## Last Day")
    titles = [chapter["title"] for chapter in json.loads(shelf.source("json"))["chapters"]]
    assert titles[-3:] == ["The Counting House", "Next Day", "Last Day"]


def test_a_comment_can_run_over_an_entry(shelf, kind):
    shelf.type("HUSH one", "/roll HUSH two --bare --aside", "HUSH three", "The end.")
    shelf.edit("HUSH one", "%%\nHUSH one")
    shelf.edit("HUSH three", "HUSH three\n%%")
    assert "The end." in (words := shelf.words(kind)) and "HUSH" not in words


@pytest.mark.parametrize(
    "note", ["> **Note:** HUSH", "  > **note**: HUSH\nHUSH", "> > **Note:** HUSH"]
)
def test_a_note_by_hand_is_private_however_it_is_set(shelf, note):
    shelf.by_hand(f"She ran.\n{note}\n\nThe end.")
    words = shelf.words("md")
    assert "She ran." in words and "The end." in words and "HUSH" not in words


def test_an_entry_stays_private_without_its_opening_marker(shelf):
    shelf.type("/cast Odile: a pilot --note HUSH")
    file = shelf.table.files[-1]
    file.write_text(file.read_text("utf-8").replace("<!-- solo -->\n", ""), "utf-8")
    assert "HUSH" not in shelf.source("md") and "lit windows" in shelf.words("md")


def test_story_typed_inside_a_note_is_pointed_out(shelf):
    shelf.type("/note hush")
    shelf.edit("**Note:** hush", "**Note:** hush\n\nShe left at dawn.")
    assert "Move any story" in shelf.table.type("/status").notices[0]
