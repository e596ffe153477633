import pytest

from solo.errors import BadUsage
from solo.ui.slips import command_in


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Help", ("help", "")),
        ("exit", ("quit", "")),
        ("inventory", ("item", "")),
        ("roll climb the wall", ("roll", "climb the wall")),
        ("2.", ("pick", "2")),
        ("/2d6+1", ("dice", "2d6+1")),
    ],
)
def test_a_slip_is_recognised(typed, meant):
    assert command_in(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "Help!",
        "Wait.",
        "Roll after roll went by",
        "look at her go",
        "attack at dawn.",
        "2",
        "/help",
    ],
)
def test_story_and_commands_are_left_alone(typed):
    assert command_in(typed) == ("", "")


def test_look_shows_the_act_again(table):
    table.type("/new Salt --character little-nim --adventure salt-ledger")
    shown = table.type("/look").text
    assert "By ten the quay was dark" in shown and "Go over the roof" in shown


def test_save_is_explained(table):
    with pytest.raises(BadUsage, match="saved as you go"):
        table.type("/save")


def test_new_needs_no_name_when_it_can_ask(table):
    table.runner.asker = lambda question: question.default
    assert table.type("/new").data["title"] == "The Salt Ledger"


def test_an_ending_says_what_can_be_done_next(table):
    table.type("/new Salt --character little-nim --adventure salt-ledger")
    while table.state.adventure:
        reply = table.type("/roll press on --bare --dice 5" if table.state.scene else "1")
    assert "/export html" in reply.text and "/export html" not in table.journal
