"""Two people, each with a real git clone."""

import shutil
import subprocess
from pathlib import Path

import pytest

from solo.errors import Refusal

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


def git(folder, *words):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    plain = ["-c", "commit.gpgsign=false", "-c", "init.defaultBranch=main"]
    done = subprocess.run(["git", *who, *plain, *words], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def sync(*players):
    """Each in turn commits, merges and pushes. A conflict fails the test."""
    for player in players:
        git(player.folder, "add", ".")
        git(player.folder, "commit", "--allow-empty", "-m", "Play")
        git(player.folder, "pull", "--no-rebase", "--no-edit", "origin", "main")
        git(player.folder, "push", "origin", "HEAD:main")


def news(player):
    return "\n".join(block["text"] for block in player.type("/news").data["added"])


@pytest.fixture
def pair(sit, tmp_path, odile):
    ann = sit()
    ann.runner.run("new", "Harbour", character=["nim"], folder=str(tmp_path / "ann"))
    git(tmp_path, "init", "--bare", "shared")
    for words in (["init"], ["add", "."], ["commit", "-m", "Begin"]):
        git(ann.folder, *words)
    git(ann.folder, "remote", "add", "origin", str(tmp_path / "shared"))
    git(ann.folder, "push", "origin", "HEAD:main")
    git(tmp_path, "clone", "shared", "sam")
    sam = sit(tmp_path / "sam", seed=2)
    sam.type("/author Sam", "/as odile.yaml")
    sync(sam, ann)
    return ann, sam


def test_taking_turns_then_playing_apart_and_merging(pair):
    ann, sam = pair
    ann.type("/author Ann", "/scene The Crossing", "Nim cast off.", "/roll row --bare --dice 5")
    sync(ann, sam)
    opening = sam.type("/resume").text
    assert "New from Ann" in opening and "Nim cast off." in opening and news(sam) == ""
    sam.type("Odile bailed.", "/roll bail --bare --dice 2", "/lend sea legs")
    sync(sam, ann)
    added = news(ann)
    assert "Odile bailed." in added and "Nim cast off." not in added
    assert "Odile's Sea Legs" in ann.type("/roll land +nimble --dice 5,5,5").data["advantages"]
    ann.type("/scene Ashore", "/track Coin 10")
    sync(ann, sam)
    assert sam.state == ann.state and sam.state.played[0].settled == [1, 2, 3]

    ann.type("Nim took the cliff.", "/roll climb --bare --dice 6", "/track Coin +5")
    sam.type("Odile took the road.", "/roll walk --bare --dice 1", "/track Coin -3", "/as gudrun")
    sync(ann, sam, ann)
    told = [" ".join(player.type("/choices").notices) for player in pair]
    assert told[0] == told[1] and "act 1 of Ashore was already settled" in told[0]
    assert ann.state == sam.state and ann.journal == sam.journal
    assert ann.state.scene.outcomes in ({1: 6}, {1: 1})
    assert ann.state.recall("track", "Coin").count == 12
    for words in ("Nim took the cliff.", "Odile took the road.", "Climb · **6**", "Walk · **1**"):
        assert ann.journal.count(words) == 1
    [scene] = ann.type("/post --scene last").data["messages"]
    assert scene.count("Act I:") == 2 and scene.count("the earlier roll counts") == 1
    assert "Odile took the road." in news(ann) and "Nim took the cliff." in news(sam)


@pytest.mark.parametrize("signing", ["/author Ann", "/author"])
def test_undo_and_post_take_only_ones_own(pair, signing):
    ann, sam = pair
    sam.type("Sam's line.")
    sync(sam, ann)
    ann.type(signing, "Ann's line.", "/roll row")
    sync(ann, sam)
    assert sam.type("/undo").data["undone"] == ["Sam's line."]
    sam.type("/undo")
    with pytest.raises(Refusal, match="nothing of yours"):
        sam.type("/undo")
    assert sam.type("/post").data["messages"] == []
    sync(sam, ann)
    assert "Ann's line." in ann.journal and "Row" in ann.journal
    assert "Sam's line." not in ann.journal


def test_a_newcomer_who_signs_owns_nothing_that_came_before(table, sit, tmp_path):
    table.runner.run("new", "Harbour")
    table.type("An unsigned line.", "/roll row")
    sam = sit(shutil.copytree(table.folder, tmp_path / "synced"))
    sam.type("/author Sam")
    with pytest.raises(Refusal, match="nothing of yours"):
        sam.type("/undo")
    assert "An unsigned line." in news(sam)


def test_news_follows_a_growing_file_and_keeps_notes_private(pair):
    ann, sam = pair
    sam.type("One.", "Two.")
    sync(sam, ann)
    assert news(ann) == "One.\nTwo."
    sam.type("/undo", "Three.", "/note Private.")
    sync(sam, ann)
    assert news(ann) == "Three."
    sam.type(*(f"Line {n}." for n in range(30)))
    sync(sam, ann)
    latest = ann.type("/news").data
    assert latest["more"] and latest["added"][-1] == {"author": "Sam", "text": "Line 29."}


def test_an_unsigned_clone_leaves_alone_a_copy_that_has_since_signed(table, sit, tmp_path):
    table.runner.run("new", "Harbour")
    table.type("An unsigned line.", "/roll row", "/author Ann", "/roll bail", "/reply Sam: Mine.")
    sam = sit(shutil.copytree(table.folder, tmp_path / "synced"))
    with pytest.raises(Refusal, match="nothing of yours"):
        sam.type("/undo")
    assert sam.type("/post").data["messages"] == [] and "An unsigned line." in news(sam)


def test_an_unsigned_clone_leaves_alone_a_copy_that_goes_on_writing(table, sit, tmp_path):
    table.runner.run("new", "Harbour")
    table.type("/roll row")
    sam = sit(shutil.copytree(table.folder, tmp_path / "synced"))
    sam.type("Sam's line.")
    shutil.copytree(sam.folder, table.folder, dirs_exist_ok=True)
    table.type("Ann's line.")
    shutil.copytree(table.folder, sam.folder, dirs_exist_ok=True)
    assert sam.type("/undo").data["undone"] == ["Sam's line."]
    with pytest.raises(Refusal, match="nothing of yours"):
        sam.type("/undo")


def test_a_moved_campaign_undoes_past_a_reply_once_the_player_says_so(table, sit, tmp_path):
    table.runner.run("new", "Harbour")
    table.type("/roll row", "/reply Sam: Theirs.")
    moved = sit(shutil.copytree(table.folder, tmp_path / "moved"))
    before = moved.journal
    moved.runner.asker = lambda question: "no"
    with pytest.raises(Refusal, match="Nothing was undone"):
        moved.type("/undo")
    assert moved.journal == before
    moved.runner.asker = lambda question: "yes"
    assert moved.type("/undo").data["command"] == "roll"


@pytest.fixture
def clash(pair):
    """Both settle one act while apart. Gives whoever's roll counts, and then the other."""
    ann, sam = pair
    ann.type("/author Ann", "/scene counting-house")
    sync(ann, sam)
    for player in pair:
        player.type("A step.", "/roll climb the wall --bare --dice 5", "Another.")
    sync(ann, sam, ann)
    last = ann.files[-1].read_text("utf-8")
    return (sam, ann) if '"Ann"' in last else (ann, sam)


def test_a_roll_that_came_too_late_is_marked_in_a_book_and_left_out_of_a_recap(clash):
    first, _ = clash
    book = Path(first.type("/export md").data["file"]).read_text("utf-8")
    assert book.count("# Act II") == book.count("the earlier roll counts") == 1
    assert first.type("/recap --style report").data["text"].count("the wall") == 1


def test_an_undo_is_news_and_redo_passes_over_what_no_longer_fits(clash):
    first, second = clash
    second.type("/news")
    first.type("/undo 3")
    sync(first, second)
    assert second.type("/news").data["undone"] == 1
    assert second.type("/news").data["undone"] == 0
    first.type("/redo")
    assert "no longer fits" in first.type("/redo").text
    assert first.type("/redo").data["redone"] == ["Another."]
