import subprocess
import sys
from pathlib import Path

import pytest

import solo as api
from solo.commands import arguments, registry
from solo.commands.help import manual

ROOT = Path(__file__).parents[2]


def test_json_is_one_object_with_options_on_either_side(solo):
    before = solo("--json", "--seed", "4", "roll", "leap", "--adv", "Quick", "--dis", "Tired")
    after = solo("roll", "leap", "--adv", "Quick", "--dis", "Tired", "--seed", "4", "--json")
    assert before.data == after.data
    assert before.data["outcome"] == sorted(before.data["dice"])[1]
    assert (before.data["advantages"], before.data["disadvantages"]) == (["Quick"], ["Tired"])


def test_odds_are_exact(solo):
    assert solo("odds", "2", "1", "--json").data["odds"][0] == "7/432"


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["rol"], 2, "Did you mean solo roll"),
        (["roll", "--dise", "3"], 2, "--dice"),
        (["roll", "--dice", "3,4"], 1, "takes 1 die"),
        (["write", "words"], 1, "no campaign"),
        (["status", "--campaign", "nowhere"], 1, "nowhere"),
    ],
)
def test_trouble_goes_to_standard_error(solo, words, status, cause):
    ran = solo(*words, "--json")
    assert (ran.status, ran.out) == (status, "")
    assert cause in ran.err and "Traceback" not in ran.err


def test_piped_lines_play_as_typed(solo, journal):
    ran = solo(piped="\ufeffA tab\there.\r\n/nonsense\n1\nThe last line has no end")
    assert ran.status == 0 and "nonsense" in ran.err
    assert "A tab\there.\n" in journal() and "Go over the roof" in journal()
    assert journal().rstrip().endswith("The last line has no end")


def test_text_cannot_drive_the_terminal(solo):
    solo("new", "Ink")
    solo("write", "A \x1b[2Jclean \x1b]0;title\x07screen")
    assert "\x1b" not in solo("log").out


def test_a_console_that_is_not_utf8_loses_nothing(solo, journal):
    solo("new", "Ink")
    ran = solo("write", piped="古い塔 🐉", PYTHONIOENCODING="cp1252")
    assert ran.status == 0 and "古い塔 🐉" in journal()


@pytest.mark.parametrize(
    "words", [["write", "A line."], ["search", "line"], ["log"], ["dice", "d6"]]
)
def test_quick_commands_load_no_heavy_library(solo, words):
    solo("new", "Ink")
    solo("write", "A line.")
    command = [sys.executable, "-X", "importtime", "-m", "solo", *words]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    for library in ("yaml", "jinja2", "markdown_it", "prompt_toolkit", "msgspec"):
        assert f" {library}\n" not in loaded


def test_python_has_the_same_commands():
    game = api.new("Salt Road", character=["Little Nim"], seed=2)
    reply = game.roll("climb the wall", adv=["nimble"], dice=[2, 5])
    assert (reply.data["outcome"], reply.data["advantages"]) == (5, ["Nimble"])
    assert reply.saved and "Phew!" in reply.text
    api.open("Salt Road").type("Over she went.")
    assert len(game.search("over she went").data["hits"]) == 1
    with pytest.raises(api.Refusal, match="takes 1 die"):
        game.roll(bare=True, dice=[1, 2])


@pytest.mark.parametrize("command", registry.commands().values(), ids=lambda c: c.name)
def test_every_command_loads_and_its_examples_parse(command):
    assert callable(command.load())
    for example in command.examples:
        text, options = arguments.from_line(command, example)
        assert set(arguments.checked(command, options)) == set(options)
        assert not text.startswith("/") and (command.text or not text)


def test_the_manual_is_made_from_the_registry():
    assert (ROOT / "docs" / "commands.md").read_text("utf-8") == manual() + "\n"


@pytest.mark.parametrize(
    ("line", "text", "options"),
    [
        ("cast Mara --want her boat back", "Mara", {"want": "her boat back"}),
        ("roll climb --adv Quick Witted +swift", "climb +swift", {"adv": ["Quick Witted"]}),
        ("roll --adv Nimble climb the wall", "climb the wall", {"adv": ["Nimble"]}),
        ("character new --setting space Bo", "new Bo", {"setting": "space"}),
    ],
)
def test_an_option_after_the_text_needs_no_quotes(line, text, options):
    name, *words = line.split()
    assert arguments.from_words(registry.find(name), words) == (text, options)


def test_a_slim_chance_is_not_rounded_up(solo):
    assert "<1%" in solo("odds", "3", "0").out and ">99% to succeed" in solo("odds", "9", "0").out


def test_python_takes_only_text_for_text():
    with pytest.raises(api.BadUsage, match="NoneType"):
        api.new("Tale").write(None)
