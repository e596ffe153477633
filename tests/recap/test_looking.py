"""Search, the log, ending a session and resuming."""

import subprocess
import sys
from pathlib import Path

import pytest

from solo.errors import BadUsage, Refusal


def hits(sitting, words):
    return sitting.type(f"/search {words}").data["hits"]


def source(hit):
    return Path(hit["file"]).read_text("utf-8").split("\n")[hit["line"] - 1]


def imported_by(*command):
    """Which of the slow libraries a whole run of the command loads."""
    script = (
        "import sys; from solo.ui.shell import main; assert main(sys.argv[1:]) == 0;"
        "slow = {'yaml', 'jinja2', 'markdown_it', 'prompt_toolkit', 'msgspec'};"
        "print('\\n', *slow & set(sys.modules))"
    )
    for _ in ("to fill the caches", "for real"):
        run = [sys.executable, "-c", script, *command]
        done = subprocess.run(run, capture_output=True, check=True)
    return set(done.stdout.decode().splitlines()[-1].split())


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("She ate at the Café Noël.", "cafe NOEL"),
        ("She ate at the cafe.", "CAFÉ"),
        ("A cafe\u0301 stood there.", "café stood"),
        ("Die STRAßE war leer.", "strasse"),
        ("ДВЕРЬ была открыта.", "дверь"),
        ("彼女は古い塔に登った。", "古い塔"),
        ("It was Nim’s turn.", "nim's"),
        ("She *knew* it\nwas wrong.", '"knew it was"'),
        ("It cost (2+2)*3 crowns.", "(2+2)"),
    ],
)
def test_search_ignores_case_accents_and_marks(blank, written, typed):
    blank.type("Nothing here.", written)
    assert len(hits(blank, typed)) == 1


def test_words_may_be_apart_but_a_phrase_may_not(mill):
    assert len(hits(mill, "sacks wheel")) == 1
    assert not hits(mill, '"sacks wheel"')


def test_a_hit_has_its_scene_file_and_line(ledger, clock):
    ledger.type("First line,\nthen a narwhal.")
    clock.wait(7)
    ledger.type("Another narwhal, in a file with no heading.")
    found = hits(ledger, "narwhal") + hits(ledger, "strongbox")[:1]
    assert [hit["scene"] for hit in found] == ["The Counting House"] * 3
    assert source(found[0]) == "then a narwhal."
    assert found[1]["session"] == 2
    assert "strongbox" in source(found[2])


def test_search_follows_edits_and_undo_and_skips_records(ledger, edit):
    edit(ledger, "## The Counting House", "## The Tally Hall")
    edit(ledger, "Forty tons", "Ninety barrels")
    assert hits(ledger, "ninety barrels")[0]["scene"] == "The Tally Hall"
    assert not hits(ledger, "seasick")
    ledger.type("A narwhal.", "/undo")
    assert not hits(ledger, "narwhal")


def test_a_name_gives_a_history_under_all_its_forms(ledger):
    ledger.type("Wick sneezed.")
    reply = ledger.type("/search linus wick")
    assert reply.data["about"]["name"] == "Linus Wick"
    assert "night clerk" in reply.text and "Wick sneezed." in reply.text
    assert "resignation" not in reply.text


def test_the_screen_shows_the_latest_hits_and_json_has_all(blank):
    blank.type("\n\n".join(f"Gull number {n}." for n in range(30)))
    reply = blank.type("/search gull -n 2")
    assert len(reply.data["hits"]) == 30
    assert "number 29" in reply.text and "number 27" not in reply.text


def test_the_screen_is_the_same_when_only_the_latest_files_are_read(ledger, clock):
    for night in range(6):
        clock.wait(7)
        ledger.type(f"Wick counted gull {night}." if night % 3 else "Nothing stirred.")
    whole = ledger.type("/search wick -n 2")
    ledger.runner.only_shown = True
    quick = ledger.type("/search wick -n 2")
    assert quick.text == whole.text
    assert "night clerk" in quick.text and "The Counting House" in quick.text
    assert len(quick.data["hits"]) == 3 < len(whole.data["hits"])


def test_someone_who_was_undone_has_no_history(blank):
    blank.type("Mara waved.", "/cast Mara: a ferrywoman", "/undo")
    assert blank.type("/search mara").data["about"] is None


def test_log_shows_the_last_entries_in_order(mill):
    entries = mill.type("/log -n 2").data["entries"]
    assert [entry["command"] for entry in entries] == ["roll", None]
    assert entries[1]["text"] == source(entries[1])


@pytest.mark.parametrize("line", ["/search", "/log -n 0", "/log soon", "/search x -n 0"])
def test_bad_usage(mill, line):
    with pytest.raises(BadUsage):
        mill.type(line)


def test_search_and_log_load_no_slow_library(ledger):
    assert imported_by("search", "Crake") == imported_by("log") == set()


def test_end_recaps_and_starts_a_new_session_once(blank):
    with pytest.raises(Refusal, match="no session"):
        blank.type("/end")
    reply = blank.type("Nim stole the bell.", "/end Sell the bell")
    assert "Nim stole the bell." in reply.text and "Sell the bell" in reply.text
    with pytest.raises(Refusal, match="already ended"):
        blank.type("/end")
    blank.type("Morning came.")
    assert len(blank.files) == 2


def test_resuming_recaps_and_shows_the_open_act_once(ledger, edit):
    ledger.type("Nim held her breath.", "/end Ask about the key")
    reply = ledger.type("/resume")
    assert reply.text.count("the strongbox stood") == 1
    assert reply.text.index("Act II") < reply.text.index("the strongbox stood")
    assert "held her breath" in reply.text and "Ask about the key" in reply.text
    assert reply.data["choices"]
    edit(ledger, "Ask about the key", "Ask about the dog")
    assert "Ask about the dog" in ledger.type("/resume").text


def test_resuming_repeats_the_question_of_an_improvised_act(blank):
    asked = blank.type("/scene The Roof", "/roll climb --bare --dice 5").data["text"]
    assert asked.split("\n\n")[-1] in blank.type("/resume").text


def test_a_second_start_needs_no_templates(ledger):
    assert imported_by("resume") <= {"msgspec"}


def test_a_long_note_from_a_session_with_no_story_still_greets_the_player(mill):
    note = "Ask the ferrywoman. " * 40 + "Then run."
    mill.type("/end", "/note thinking", f"/end {note}")
    told = mill.type("/resume").text
    assert "Then run." in told and "alive in June" in told


def test_before_any_play_the_opening_is_shown_whole(ledger):
    told = ledger.type("/undo", "/resume").text
    assert "She was deeply offended." in told and "Go and see what." in told
    assert told.count("By ten the quay was dark") == 1


def test_posting_after_the_end_begins_no_session(blank):
    blank.type("Nim stole the bell.", "/end", "/post")
    assert len(blank.files) == 1
    with pytest.raises(Refusal, match="already ended"):
        blank.type("/end")
    assert blank.type("Morning came.", "/log -n 1").data["entries"][0]["session"] == 2
