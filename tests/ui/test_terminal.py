"""The real prompt, through a pseudo-terminal."""

import os
import shlex
import sys

import pytest

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")

ENTER, ALT_ENTER, UP, CTRL_C, CTRL_D, CTRL_G = "\r", "\x1b\r", "\x1b[A", "\x03", "\x04", "\x07"


class Terminal:
    def __init__(self, *words, **environment):
        self.screen = pyte.Screen(80, 200)
        self.stream, self.raw = pyte.Stream(self.screen), ""
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "solo", "--seed", "1", *words],
            env=os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"} | environment,
            dimensions=(200, 80),
            encoding="utf-8",
        )

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display).rstrip()

    def until(self, wanted):
        while not wanted():
            try:
                arrived = self.child.read_nonblocking(65536, timeout=30)
            except (pexpect.TIMEOUT, pexpect.EOF):
                pytest.fail(f"It never came. The screen shows:\n{self.text}")
            self.raw += arrived
            self.stream.feed(arrived)

    def press(self, keys, sees):
        self.child.send(keys)
        self.until(lambda: sees in self.text)

    def ready(self):
        """Waits for an empty prompt, with the status bar under it."""
        self.until(lambda: "\nnim>" in "\n".join(self.text.split("\n")[-4:]) and self._idle())

    def _idle(self):
        row = self.screen.display[self.screen.cursor.y]
        return row.startswith("nim>") and self.screen.cursor.x == len("nim> ")

    def leave(self):
        self.ready()
        self.press(CTRL_D, "carry on from here")
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert self.child.exitstatus == 0


@pytest.fixture
def terminal():
    opened = []

    def open_one(*words, **environment):
        opened.append(Terminal(*words, **environment))
        return opened[-1]

    yield open_one
    for one in opened:
        one.child.close(force=True)


@pytest.fixture
def playing(solo, terminal):
    def begin(*words, **environment):
        solo("new", "Salt", "--character", "little-nim", "--adventure", "salt-ledger")
        opened = terminal(*words, **environment)
        opened.until(lambda: "nim>" in opened.text)
        return opened

    return begin


def test_a_newcomer_plays_three_acts_with_a_break(terminal, journal):
    first = terminal()
    first.press("", "Enter chooses")
    first.press(ENTER, "Which story?")
    first.press(ENTER, "Act I of III")
    first.ready()
    first.press("She counted the lit windows twice." + ENTER, "saved")
    first.press("1" + ENTER, "Enter rolls")
    assert "on 3 dice      88%" in first.text
    first.press(" ", "on 2 dice      75%")
    first.press("5 5" + ENTER, "Act II of III")
    first.leave()

    second = terminal()
    second.press("", "Act II of III")
    second.ready()
    second.press("1" + ENTER, "Enter rolls")
    second.press(ENTER, "The Counting House III/III")
    second.press("/roll run for it --bare --dice 6" + ENTER, "press Enter to go on")
    assert " won " not in second.text
    second.press("She left by the cat flap, with [[Old Tom]]." + ENTER, " won ")
    second.leave()

    story = journal()
    marks = ["She counted", "**Phew!** Go over the roof", "### Act II", "### Act III", "Run for it"]
    marks += ["by the cat flap", "Gained: The ledger", ": Old Tom"]
    assert [story.index(mark) for mark in marks] == sorted(map(story.index, marks))
    assert "(typed dice)" in story


def test_a_paste_is_one_entry_and_nothing_in_it_runs(playing, journal):
    at = playing()
    at.press("\x1b[200~/cut\r1\r? Was it so\x1b[201~", "Enter saves it as one entry")
    at.press(ENTER, "saved")
    at.until(lambda: "/cut\n1\n? Was it so" in journal())
    assert "cut short" not in journal()


def test_a_line_can_be_added_put_aside_and_brought_back(playing, journal):
    at = playing()
    at.press("Half a" + ALT_ENTER + "thought", "thought")
    at.press(CTRL_C, "Put aside")
    assert "Half a" not in at.text
    at.press(UP, "Half a")
    at.press(ENTER, "· saved")
    assert "Half a\nthought" in journal()


def test_a_slash_straight_after_escape_still_starts_a_command(playing, journal):
    at = playing()
    at.press("\x1b/odds 2 1" + ENTER, "69% to succeed")
    at.leave()
    assert "odds 2 1" not in journal()


def test_tab_completes_a_descriptor_and_a_mistake_costs_nothing(playing, journal):
    at = playing()
    before = journal()
    at.press("/roll leap +acro\t", "+Acrobatics")
    at.press("--dice 1,2,3" + ENTER, "This roll takes 2 dice")
    at.ready()
    at.press("/rol" + "x" + ENTER, "Did you mean /roll")
    at.leave()
    assert journal() == before


@pytest.mark.parametrize(
    ("script", "sees"),
    [
        ('echo "And more." >> "$1"', "And more."),
        ("exit 3", "stopped with status 3"),
        ("true", "came straight back"),
    ],
)
def test_the_draft_outlives_the_editor(playing, journal, tmp_path, script, sees):
    editor = tmp_path / "my editor.sh"
    editor.write_text(f"#!/bin/sh\n{script}\n")
    editor.chmod(0o700)
    at = playing(VISUAL="", EDITOR=shlex.quote(str(editor)) if "3" in script else str(editor))
    at.press("My draft." + CTRL_G, sees)
    at.until(lambda: "My draft." in at.text.rpartition("nim>")[2])
    at.press(ENTER, "· saved")
    assert "My draft." in journal()


def test_plain_prints_whole_lines(playing, journal):
    at = playing("--plain")
    at.press("1\n", "Success 88%")
    at.press("dice 5 5 5\n", "Act II of III")
    assert "**Phew!**" in journal()
    assert "─" not in at.raw and "\x1b[3" not in at.raw and "\x1b[A" not in at.raw


def test_no_color_is_honoured(playing):
    at = playing(NO_COLOR="1")
    at.press("1" + ENTER, "Enter rolls")
    assert {cell.fg for row in at.screen.buffer.values() for cell in row.values()} == {"default"}


def test_a_command_without_its_slash_is_not_taken_for_story(playing, journal):
    at = playing()
    before = journal()
    at.press("help" + ENTER, "Which did you mean?")
    at.press(ENTER, "How to play")
    at.ready()
    at.press("y" + ENTER, "Nothing is waiting")
    at.ready()
    assert journal() == before
    at.press("wait" + ENTER, "Put these words")
    at.press("2" + ENTER, "saved")
    at.press("wait" + ENTER + "Is it safe?" + ENTER, "question mark first")
    at.until(lambda: "wait\n\nwait\n\nIs it safe?" in journal())
    at.press("/exit" + ENTER, "The journal is in")


def test_a_number_does_not_pick_from_a_list_that_is_still_held_back(playing, journal):
    at = playing()
    at.press("/roll run for it --bare --dice 6" + ENTER, "press Enter to go on")
    at.press("1" + ENTER, "Lift the key")
    at.press("/quit" + ENTER, "carry on from here")


def test_a_wrong_answer_to_a_menu_is_cleared_away(terminal):
    at = terminal()
    at.press("", "Enter chooses")
    at.press("help" + ENTER + "2" + ENTER, "Which story?")
    assert "› Emlyn Sprat" in at.text


def test_a_command_is_not_taken_for_the_answer_to_a_question(playing, journal):
    at = playing()
    at.press("/end" + ENTER, "Any note")
    at.press("/quit" + ENTER, "is a command")
    assert "/quit" not in journal()
