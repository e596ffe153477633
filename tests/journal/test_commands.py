import re

import pytest

from solo.commands.runner import Runner
from solo.errors import Refusal
from solo.journal import markdown


def texts(runner):
    with runner.game() as game:
        return [block.text for block in game.journal.blocks()]


def state(runner):
    with runner.game() as game:
        return game.state


def test_undo_offers_the_act_again_and_redo_keeps_the_dice(runner):
    before = state(runner)
    runner.type("1")
    after = state(runner), texts(runner)
    assert Runner().type("/undo").data["choices"]
    assert state(runner) == before
    Runner(seed=99).type("/redo")
    assert (state(runner), texts(runner)) == after


@pytest.mark.parametrize(
    ("typed", "command", "expected"),
    [
        ("Teh cat bathed teh dog.", "teh => the", "Teh cat bathed the dog."),
        ("The cat sat at home.", "at => by", "The cat sat by home."),
        ("The harbor's mouth.", "bor => bour", "The harbour's mouth."),
        ("A very big dog.", "very =>", "A big dog."),
        ("A <b> sign.", r'"<b>" => \1', r"A \1 sign."),
        ("First try.", "Second try, with Nim's help.", "Second try, with Nim's help."),
    ],
)
def test_edit_on_the_spot(runner, typed, command, expected):
    runner.type(typed)
    before = texts(runner)
    runner.type(f"/edit {command}")
    assert texts(runner) == [*before[:-1], expected]
    runner.type("/undo")
    assert texts(runner) == before


def test_a_correction_finds_an_earlier_passage(runner):
    runner.type("A wet nihgt.")
    runner.type("1")
    runner.type("/edit nihgt => night")
    assert texts(runner)[-2] == "A wet night."


def test_editing_an_entry_keeps_its_dice_and_its_effects(runner):
    runner.type("1")
    before, dice = state(runner), texts(runner)[-1].splitlines()[0]
    runner.type("/edit My own words.")
    assert texts(runner)[-1].startswith(dice) and "My own words." in texts(runner)[-1]
    assert state(runner) == before


def test_the_editors_words_go_to_the_passage_that_was_opened(runner):
    runner.type("Mine.")

    def editor(question):
        runner.type("From another prompt.")
        return f"{question.default} And more.\n"

    Runner(asker=editor).type("/edit")
    assert texts(runner)[-2:] == ["Mine. And more.", "From another prompt."]


def test_the_editors_words_are_given_back_if_the_passage_has_gone(runner):
    runner.type("Mine.")
    with pytest.raises(Refusal, match="An hour's work"):
        Runner(asker=lambda _: runner.type("/undo") and "An hour's work").type("/edit")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("/edit", "no terminal"),
        ("/edit zebra => horse", "not in your recent passages"),
        ("/edit => horse", "before the arrow"),
        ("/edit Mine. =>", "would leave nothing"),
        ("/redo", "nothing to redo"),
        ("/recover 3", "no missing passage 3"),
        ("/recover all", "takes numbers"),
    ],
)
def test_a_refusal_names_the_cause_and_writes_nothing(runner, line, message):
    runner.type("Mine.")
    before = texts(runner)
    with pytest.raises(Refusal, match=message):
        runner.type(line)
    assert texts(runner) == before


def test_recover_lists_chooses_and_forgets(runner):
    file = runner.journal.files()[-1]
    old = file.read_bytes()
    for words in ("Alpha.", "Bravo was here.", "Charlie left."):
        runner.type(words)
    file.write_bytes(old)
    listed = runner.type("/recover --list")
    assert "3 paragraphs are missing" in listed.notices[0]
    assert "2  Bravo was here." in listed.text and file.read_bytes() == old
    runner.type("/recover 3")
    runner.type("/recover 2 --forget")
    runner.type("/recover")
    assert texts(runner)[-2:] == ["Alpha.", "Charlie left."]
    assert "Nothing is missing" in runner.type("/recover").text


def test_undo_takes_several_steps_and_says_where_it_stopped(table):
    table.type("/new Steps", "One.", "Two.", "Three.")
    reply = table.type("/undo 2")
    assert reply.data["undone"] == ["Three.", "Two."] and reply.text.count("/redo") == 1
    table.type("/redo")
    assert "Two." in table.journal and "Three." not in table.journal
    assert "Stopped after" in table.type("/undo 9").notices[-1]
    with pytest.raises(Refusal, match="number of steps"):
        table.type("/undo all")


@pytest.mark.parametrize("name", ['A | *B* "C"', "../up/and\\out", "CON", "古い塔"])
def test_an_odd_name_is_shown_exactly_and_its_folder_is_safe(table, home, name):
    table.runner.run("new", name)
    assert table.folder.parent == home / "journals"
    assert re.fullmatch(r"[\w-]+", table.folder.name) and table.folder.name != "con"
    table.runner.run("place", name)
    assert name in table.type("/campaigns").text and name in table.type("/place").text
    assert name in markdown.unescape(table.journal)


@pytest.mark.parametrize(
    "hidden",
    [
        "She ran. <!-- Wick did it -->",
        "She ran. <!-- Wick\n\ndid it -->",
        "She ran. %% Wick\n\nso %%",
    ],
)
def test_an_edit_leaves_a_comment_hidden(table, hidden):
    table.type("/new Tale --adventure none", "Rain.")
    file = table.files[0]
    file.write_text(f"{file.read_text()}\n{hidden}\n")
    table.type("/edit ran => fled")
    assert hidden.replace("ran", "fled") in file.read_text()
    assert "Wick" not in table.type("/post").text


def test_an_edit_cannot_leave_a_comment_open(table):
    table.type("/new Tale --adventure none", "Rain.")
    file = table.files[0]
    file.write_text(f"{file.read_text()}\nShe ran. <!-- Wick -->\n")
    table.type("/edit She ran. <!-- Wick", "Then snow.")
    assert "\\<!-- Wick" in file.read_text() and len(table.files) == 1


def test_redraw_spares_words_that_were_retold_with_a_new_descriptor(table):
    table.type("/new Tale --adventure none", "/scene The Wall", "/roll climb --bare --dice 1")
    table.type("/retell I got over. --leaves One boot", "/undo", "/redo")
    with pytest.raises(Refusal, match="your own words"):
        table.type("/redraw")
    assert [one.name for one in table.state.carried] == ["One boot"]


def test_a_line_added_under_a_short_paragraph_loses_nothing(table):
    table.type("/new Tale --adventure none", "One.")
    table.files[0].write_text(table.files[0].read_text() + "And a good deal more besides.\n")
    assert not table.type("/status").notices
