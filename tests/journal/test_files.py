"""How the journal is laid out in files, and what other programs may do to them."""

import json
import shutil

import pytest

from solo.errors import Refusal
from solo.journal import writing
from solo.journal.changes import Append, Rewrite
from solo.story import fold

HOUR = 3600


def test_prose_is_bare_and_an_entry_is_wrapped(copy):
    copy.scene("Quay", "> Dice\n\nWords.", prose="Mine.")
    lines = copy.source.splitlines()
    assert lines[:3] == ["---", "solo-format: 1", "session: 1"]
    assert lines[6:-1] == ["Mine.", "", "<!-- solo -->", "> Dice", "", "Words."]
    record = json.loads(lines[-1].removeprefix("<!-- solo ").removesuffix(" -->"))
    assert list(record) == ["id", "at", "cmd", "events", "hash"]
    assert [(block.line, block.record) for block in copy.blocks] == [(7, None), (9, record)]


def test_events_cannot_break_out_of_their_comment(copy):
    title = "a --> <b> --- %% \u2028 \n end"
    copy.scene(title, "Text")
    assert copy.source.count("--") == 6  # two rules of front matter, and two comments
    assert copy.played == [title]


def test_prose_that_looks_like_a_record_stays_text(copy):
    copy.scene("Real")
    forged = copy.source.replace("Real", "Forged").replace('"id":"', '"id":"x')
    copy.write(forged.replace("format: 1", "format: 9"))
    copy.write(f"```\n{forged}\n```")
    copy.scene("Next")
    assert (copy.played, copy.told()) == (["Real", "Next"], "")


def test_a_play_session_ends_at_end_or_after_six_idle_hours(copy):
    for hours, words in ((0, "a"), (5, "b"), (5, "c"), (6, "d")):
        copy.time += hours * HOUR
        copy.write(words)
    copy.journal.commit(Append("end", text="e", ends_session=True))
    copy.write("f")
    assert [block.session for block in copy.blocks] == [1, 1, 1, 2, 2, 3]
    assert [file.name[:6] for file in copy.files] == ["00001-", "00002-", "00003-"]


def test_a_long_session_goes_on_in_another_file(copy, monkeypatch):
    monkeypatch.setattr(writing, "FULL_FILE", 100)
    copy.scene("One")
    copy.scene("Two")
    assert [(block.file.name[:5], block.session) for block in copy.blocks] == [
        ("00001", 1),
        ("00002", 1),
    ]


def test_a_copy_of_the_folder_gives_the_same_state_and_writes_its_own_file(copy, copy_at):
    copy.scene("One")
    other = copy_at("elsewhere")
    shutil.copytree(copy.folder, other.folder, dirs_exist_ok=True)
    other.scene("Two")
    assert other.played == ["One", "Two"]
    assert other.files[0].read_bytes() == copy.file.read_bytes()


def test_a_dropped_in_file_is_story_and_does_not_stay_newest(copy):
    copy.write("Played.")
    (copy.folder / "sessions/Prologue.MD").write_text("---\ntags: [old]\n---\nLong ago.")
    copy.write("Again.")
    assert copy.texts == ["Long ago.", "Played.", "Again."]


def test_a_scene_break_at_the_top_of_a_file_is_not_front_matter(copy):
    copy.write("Played.")
    (copy.folder / "sessions/a.md").write_text("---\n\nLong ago.\n\n---\n")
    assert "Long ago." in copy.texts


@pytest.mark.parametrize(
    "save",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.rstrip(),
        lambda data: data.replace(b"-->\n", b"-->  \n\n").replace(b"\n<!--", b"\n\n<!--"),
        lambda data: data.replace(b"---\n", b"---\ntags:\n  - solo\n", 1),
        lambda data: b"---\ntitle: Mine\n---\n\n" + data,
        lambda data: b"---\n---\n" + data,
        lambda data: data.replace(b'"Zo\xc3\xab"', b"Zo\xc3\xab"),
    ],
)
def test_however_an_editor_saves_the_next_entry_lands_after_its_bytes(copy, save):
    copy.journal.author = "Zoë"
    copy.scene("One", "First.\n\nSecond.", prose="Mine.")
    saved = save(copy.file.read_bytes())
    copy.by_hand(copy.file.read_bytes(), saved)
    copy.scene("Two")
    data = copy.file.read_bytes()
    assert data.startswith(saved)
    assert data.count(b"\r\n") in (0, data.count(b"\n"))
    assert copy.texts == ["Mine.", "First.\n\nSecond.", "Two"]
    assert (copy.played, copy.told()) == (["One", "Two"], "")
    copy.undo()
    assert not copy.undo().kept
    assert copy.texts == []


def test_words_typed_on_the_line_of_a_record_are_prose(copy):
    copy.scene("One")
    copy.by_hand("} -->", "} -->And then.")
    assert (copy.texts, copy.played) == (["One", "And then."], ["One"])


@pytest.mark.parametrize(
    "tail", ["```\nunclosed", "<!-- unclosed", '<!-- solo -->\nx\n<!-- solo {"i']
)
def test_after_a_torn_end_the_next_file_starts(copy, tail):
    copy.scene("One")
    copy.by_hand("} -->\n", f"}} -->\n\n{tail}")
    copy.scene("Two")
    assert (len(copy.files), copy.played) == (2, ["One", "Two"])


def test_a_damaged_byte_costs_only_itself_and_survives_a_rewrite(copy):
    copy.write("A cafe by the quay.")
    copy.scene("One")
    copy.by_hand(b"cafe", b"caf\xe9")
    assert "line 7: some of this is not UTF-8" in copy.told()
    copy.journal.commit(Rewrite("edit", copy.blocks[-1], "Changed"))
    assert (copy.texts, copy.played) == (["A caf\ufffd by the quay.", "Changed"], ["One"])
    assert b"caf\xe9" in copy.file.read_bytes()


def test_a_damaged_record_is_named_once_and_check_names_it_always(copy):
    for title in ("One", "Two", "Three"):
        copy.scene(title)
    copy.by_hand('"title":"Two"', '"title":Two"')
    place = f"{copy.file.name}, line 13: this entry's record is damaged"
    assert place in copy.told()
    assert (copy.told(), copy.played, copy.texts) == ("", ["One", "Three"], ["One", "Two", "Three"])
    assert place in copy.journal.problems()[0]


def test_a_record_that_the_game_cannot_use_is_skipped_and_named(copy):
    copy.scene("One")
    copy.by_hand('"acts":3', '"acts":"three"')
    assert "line 9: this entry changes nothing in the game" in copy.told()
    assert copy.played == []


def test_an_entry_that_is_pasted_twice_counts_once(copy):
    copy.scene("One")
    entry = copy.source[copy.source.index("<!--") :]
    copy.by_hand(entry, entry * 2)
    assert (copy.played, copy.texts) == (["One"], ["One"])
    assert "a copy of an earlier one" in copy.journal.problems()[0]


@pytest.mark.parametrize(
    "name",
    [
        "{} (Ana's conflicted copy 2027-01-02).md",
        "{}.sync-conflict-20270102-101112-ABCDEFG.md",
        "{} 2.md",
        "{}-LAPTOP.md",
        "Copy of {}.md",
    ],
)
def test_a_conflicted_copy_is_named_and_not_read(copy, name):
    copy.scene("One", prose="Mine.")
    twin = shutil.copy(copy.file, copy.file.with_name(name.format(copy.file.stem)))
    assert twin.name in copy.told()
    copy.scene("Two")
    assert (copy.texts, copy.played) == (["Mine.", "One", "Two"], ["One", "Two"])


def test_git_conflict_markers_double_nothing(copy):
    copy.scene("One", prose="Shared.")
    side = copy.source[copy.source.index("Shared.") :]
    copy.by_hand(side, f"<<<<<<< HEAD\n{side}Ours.\n=======\n{side}Theirs.\n>>>>>>> main\n")
    assert "line 7: git left a conflict here" in copy.told()
    assert (copy.texts, copy.played) == (["Shared.", "One", "Ours.", "Theirs."], ["One"])


@pytest.mark.parametrize(
    ("save", "message"),
    [
        (lambda data: data.replace(b"format: 1", b"format: 2"), "a newer solo wrote this"),
        (lambda data: data.decode().encode("utf-16"), "Save it again as UTF-8"),
        (lambda data: data + b"a" * 5_000_000, "5 MB at most"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_and_left_alone(copy, save, message):
    copy.write("Mine.")
    file = copy.file
    saved = save(file.read_bytes())
    file.write_bytes(saved)
    for _ in range(2):
        with pytest.raises(Refusal, match=message):
            copy.write("More.")
    assert [path.read_bytes() for path in file.parent.iterdir()] == [saved]


def test_a_strangers_link_is_not_followed_but_the_players_own_is(copy, tmp_path):
    copy.write("One.")
    copy.write("Two.")
    link, kept = copy.file, tmp_path / "vault.md"
    link.rename(kept)
    kept.chmod(0o640)
    mode = kept.stat().st_mode
    link.symlink_to(kept)
    (tmp_path / "diary.md").write_text("Private.")
    (link.parent / "00000-abcdef.md").symlink_to(tmp_path / "diary.md")
    assert "leads out of the campaign" in copy.told()
    copy.undo()
    assert (copy.texts, link.is_symlink(), kept.stat().st_mode) == (["One."], True, mode)


def test_a_sessions_folder_that_leads_elsewhere_is_refused(copy, tmp_path):
    (tmp_path / "notes").mkdir()
    (copy.folder / "sessions").symlink_to(tmp_path / "notes")
    with pytest.raises(Refusal, match="leads out of the campaign"):
        copy.write("Mine.")


def test_escape_codes_in_a_file_do_not_reach_the_story(copy):
    copy.write("A red door.")
    copy.by_hand("red", "\x1b[31mred\x9b")
    assert copy.texts == ["A [31mred door."]


def test_only_recent_files_are_refolded_and_prose_refolds_nothing(copy, monkeypatch):
    for number in range(10):
        copy.time += 7 * HOUR
        copy.scene(f"Scene {number}")
    copy.scene("Last")
    folded, apply = [], fold.apply
    monkeypatch.setattr(fold, "apply", lambda *given: folded.append(1) or apply(*given))
    copy.write("Prose.")
    copy.restart()
    assert (copy.journal.state.scenes, len(folded)) == (11, 0)
    copy.undo()
    copy.undo()
    assert (copy.journal.state.scenes, len(folded)) == (10, 2)


def test_an_edit_or_a_void_behind_the_checkpoint_is_seen(copy):
    for title in "ABCDE":
        copy.time += 7 * HOUR
        copy.scene(title)
    assert [p.title for p in copy.journal.state_before(copy.blocks[1]).played] == ["A"]
    assert copy.journal.state_before(copy.blocks[4]).scenes == 4
    copy.by_hand('"title":"A"', '"title":"Z"', copy.files[0])
    assert copy.played == list("ZBCDE")
    copy.lose_history()
    for _ in range(4):
        copy.undo()
    assert copy.played == ["Z"]
    copy.file.unlink()
    assert copy.played == list("ZBCDE")


def test_a_damaged_cache_or_history_changes_no_state(copy, tmp_path):
    copy.scene("One")
    assert copy.played == ["One"]
    for file in [*tmp_path.rglob("head"), *tmp_path.rglob("history.sqlite")]:
        file.write_bytes(file.read_bytes()[::-1])
    with pytest.raises(Refusal, match="set aside"):
        copy.told()
    assert copy.played == ["One"]


def test_half_a_character_in_a_record_costs_only_itself(copy):
    copy.scene("One")
    copy.by_hand('"title":"One"', r'"title":"One\ud800"')
    assert copy.played == ["One\ufffd"]
