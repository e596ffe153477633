"""Whatever was shown as saved survives; whatever was not is given back."""

import errno
import itertools
import os
import random
import sqlite3
import subprocess
import sys
import time
from collections import Counter

import pytest

from solo.errors import Refusal
from solo.journal import disk, history
from solo.journal.replay import Fold

CALLS = ("open", "write", "fsync", "replace")
KEPT_SUFFIXES = (".md", ".txt", ".tmp")
SAVES = ("save", "looked_over", "forget_redo")


class Disk:
    """Stands in for the writing module's `os`, and for the history's writes. One call fails."""

    def __init__(self, monkeypatch):
        self.countdown, self.error = -1, None
        monkeypatch.setattr(disk, "os", self)
        for name in SAVES:
            monkeypatch.setattr(history.History, name, self.failing(getattr(history.History, name)))

    def __getattr__(self, name):
        return self.failing(getattr(os, name)) if name in CALLS else getattr(os, name)

    def failing(self, real):
        def call(*given, **named):
            self.countdown -= 1
            if self.countdown:
                return real(*given, **named)
            if real is os.write:  # a full disk takes what it can first
                real(given[0], given[1][: len(given[1]) // 2])
            if real.__name__ in SAVES and isinstance(self.error, OSError):
                raise sqlite3.OperationalError("database or disk is full")
            raise self.error

        return call


def snapshot(runner):
    with runner.game() as game:
        return game.state, [block.text for block in game.journal.blocks()]


def on_disk(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES, errno.EIO])
@pytest.mark.parametrize(
    ("setup", "line"),
    [
        ([], "My only copy."),
        (["Words.", "/end"], "My only copy."),
        ([], "/roll jump --aside"),
        (["/roll jump --aside"], "/undo"),
        (["Words."], "/undo"),
        (["/roll jump --aside", "/undo"], "/redo"),
        (["Words."], "/edit My only copy."),
    ],
)
def test_each_write_sync_and_rename_may_fail(runner, monkeypatch, setup, line, code):
    faulty = Disk(monkeypatch)
    faulty.error = OSError(code, os.strerror(code))
    refusals = 0
    for call in itertools.count(1):
        for earlier in setup:
            runner.type(earlier)
        before, files = snapshot(runner), on_disk(runner.journal.folder)
        faulty.countdown = call
        try:
            runner.type(line)
        except Refusal as refusal:
            refusals += 1
            assert on_disk(runner.journal.folder) == files
            assert "My only copy." not in line or "My only copy." in str(refusal)
            assert snapshot(runner) == before
            assert not runner.type("/recover --list").data["missing"]
        else:
            reached, faulty.countdown = faulty.countdown <= 0, -1
            assert abs(len(snapshot(runner)[1]) - len(before[1])) == (0 if "/edit" in line else 1)
            assert snapshot(runner) != before
            if not reached:
                break
    assert refusals >= 3
    assert runner.journal.problems() == []


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES, errno.EIO])
@pytest.mark.parametrize(
    ("setup", "line"),
    [
        ([], "/import rain.txt wind.txt"),
        (["/import old/rain.txt --here"], "/import rain.txt wind.txt --here --replace"),
        ([], "/weave draft.md"),
        (["/weave draft.md"], "/weave draft.md --undo"),
    ],
)
def test_an_import_or_a_weave_is_saved_whole_or_not_at_all(
    runner, monkeypatch, tmp_path, setup, line, code
):
    (tmp_path / "old").mkdir()
    for name in ("rain.txt", "wind.txt", "old/rain.txt", "draft.md"):
        (tmp_path / name).write_text(f"Mine, in {name}.\n\nIt took {{{{dice 2d6}}}} days.\n")
    faulty = Disk(monkeypatch)
    faulty.error = OSError(code, os.strerror(code))
    for earlier in setup:
        runner.type(earlier)

    def kept():
        return {f: data for f, data in on_disk(tmp_path).items() if f.suffix in KEPT_SUFFIXES}

    before, refusals = kept(), 0
    for call in itertools.count(1):
        faulty.countdown = call
        try:
            runner.type(line)
        except Refusal as refusal:
            refusals += 1
            assert os.strerror(code) in str(refusal) or "history" in str(refusal)
            assert kept() == before
            continue
        reached, faulty.countdown = faulty.countdown <= 0, -1
        after = kept()
        assert len(after.items() - before.items()) == 2
        if not reached:
            break
        for file in after.keys() - before.keys():  # That call could be done without: start again.
            file.unlink()
        for file, data in before.items():
            file.write_bytes(data)
    assert refusals >= 6


def test_ctrl_c_at_any_step_leaves_the_words_saved_or_recoverable(copy, monkeypatch):
    copy.write("First.")
    faulty = Disk(monkeypatch)
    faulty.error = KeyboardInterrupt()
    for call in range(2, 6):  # from the moment that the history has them
        faulty.countdown = call
        with pytest.raises(KeyboardInterrupt):
            copy.scene(f"Scene {call}", prose=f"Words {call}.")
        copy.recover()
        assert copy.texts[-2:] == [f"Words {call}.", f"Scene {call}"]
    assert len(copy.texts) == 9


def test_a_lock_that_is_held_too_long_is_explained(copy, copy_at, monkeypatch):
    monkeypatch.setattr(history, "PATIENCE", 0)
    with copy.journal.locked(), pytest.raises(Refusal, match="Another solo"):
        copy_at("campaign").write("Mine.")


PLAYER = """
import itertools, sys
from solo.commands.runner import Runner
name, turns = sys.argv[1], int(sys.argv[2])
game = Runner(seed=name)
for turn in range(turns):
    mark = f"{name}x{turn}x"
    game.type(f"Words {mark}." if turn % 2 else f"/roll try {mark} --aside")
    print(mark, flush=True)
    if len(sys.argv) > 3:
        for line in (f"/roll waver {name}y{turn}y --aside", "/undo", "/redo", "/edit waver => go"):
            game.type(line)
"""


def player(*arguments):
    command = [sys.executable, "-c", PLAYER, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def marks(runner):
    """The mark in each block, once the journal has proved sound."""
    with runner.game() as game:
        fresh = Fold(game.journal.shelf)
        fresh.run(len(game.journal.files()))
        assert game.state == fresh.state
        assert game.journal.problems() == []
        blocks = list(game.journal.blocks())[1:]
    found = []
    for block in blocks:
        mark = next(word.strip(".") for word in block.text.split() if word[1:2].isdigit())
        assert block.text.startswith("Words") or mark in block.record["events"][0]["action"]
        found.append(mark)
    return found


def test_a_process_killed_at_any_moment_loses_and_doubles_nothing(runner, scale):
    chance, shown = random.Random(3), []
    for life in range(scale(5, 200)):
        with player(f"p{life}", 10**6, "and revise") as process:
            shown.append(process.stdout.readline().strip())
            time.sleep(chance.uniform(0, 0.2))
            process.kill()
            shown += process.stdout.read().split()
        assert set(shown) <= set(marks(runner))
        runner.type("/recover")
        assert max(Counter(marks(runner)).values()) == 1


def test_two_writers_at_once_both_keep_every_entry_in_order(runner, scale):
    turns = scale(25, 500)
    with player("a1", turns) as one, player("b1", turns) as other:
        shown = [one.communicate()[0].split(), other.communicate()[0].split()]
    found = marks(runner)
    assert [[mark for mark in found if mark[0] == name] for name in "ab"] == shown
    assert len(found) == 2 * turns
