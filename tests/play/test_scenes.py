import shutil
from pathlib import Path

import pytest

from solo.content.folders import cache_folder, state_folder
from solo.errors import Refusal

GATE = """\
title: The Gate
goal: Get in
acts:
  - prompt: The gate was shut.
    approaches:
      - do: Climb
        marks: climbed
        success: "{{ hero }} went over, and {{ they }} {{ was }} in."
        failure: "{{ hero }} fell in."
        complication: {text: A sleeve tore., leaves: Torn sleeve}
      - do: Knock
        success: It opened.
        failure: It opened, late.
      - {do: Fly over, needs: flight}
    major_setback: {text: An ankle turned., leaves: Turned ankle, covers: run}
    small_benefit: {text: A key lay there., leaves: Spare key}
    complication: {text: A dog barked., leaves: Dog awake}
    major_benefit: {text: The porter smiled., leaves: A friend, covers: persuade}
  - prompt:
      - {when: climbed, text: From the wall the yard looked small.}
      - The yard was wide.
    approaches: [Cross it]
  - prompt: One door was left.
    approaches: [Open it]
won: That was that.
lost: That was not that.
"""


@pytest.fixture
def gate(table, home):
    (home / "scenes").mkdir(parents=True)
    (home / "scenes" / "gate.yaml").write_text(GATE)
    table.type("/new Yard --character little-nim", "/scene gate")
    return table


def bare(number, outcome):
    return f"{number} --bare --dice {outcome}"


@pytest.mark.parametrize(
    ("outcome", "told", "left"),
    [
        (1, "It opened, late. An ankle turned.", [("Turned ankle", False, True)]),
        (2, "It opened, late.\n", []),
        (3, "It opened, late. A key lay there.", [("Spare key", True, False)]),
        (4, "It opened. A dog barked.", [("Dog awake", False, False)]),
        (5, "It opened.\n", []),
        (6, "It opened. The porter smiled.", [("A friend", True, True)]),
    ],
)
def test_an_outcome_is_a_line_and_a_rider(gate, outcome, told, left):
    gate.type(bare(2, outcome))
    assert told in gate.journal and "The yard was wide." in gate.journal
    assert [(c.name, c.helps, c.lasting) for c in gate.state.carried] == left
    assert gate.state.scene.act == 2


def test_an_approach_overrides_a_rider_and_is_remembered(gate):
    gate.type(bare(1, 4))
    assert "Nim went over, and she was in. A sleeve tore." in gate.journal
    assert "From the wall" in gate.journal and "dog" not in gate.journal


def test_what_the_hero_cannot_do_is_not_offered(gate):
    assert [row["label"] for row in gate.type("/choices").data["choices"]] == ["Climb", "Knock"]


def test_small_carry_over_counts_once_and_asides_do_not_spend_it(gate):
    gate.type(bare(2, 4), "/roll listen --aside", "? Is it raining")
    assert gate.state.scene.act == 2
    assert "Dog awake" in gate.type("1").data["disadvantages"]
    assert "Dog awake" not in gate.type("1").data["disadvantages"]


def test_a_major_setback_waits_for_a_roll_that_it_fits(gate):
    gate.type(bare(2, 1))
    assert "Turned ankle" not in gate.type("/roll read the sign").data["disadvantages"]
    assert "Turned ankle" in gate.type("/roll run for the door").data["disadvantages"]
    assert "Turned ankle" not in [carried.name for carried in gate.state.carried]


def test_the_player_may_keep_or_veto_it(gate):
    gate.type(bare(2, 1), "/roll run --keep turned")
    assert "Turned ankle" in [carried.name for carried in gate.state.carried]
    assert "Turned ankle" not in gate.type("/roll run --without turned").data["disadvantages"]


@pytest.mark.parametrize(("early", "last", "ending"), [(2, 5, "was that"), (5, 2, "was not that")])
def test_the_final_act_alone_decides(gate, early, last, ending):
    gate.type(bare(1, early), bare(1, early), bare(1, last))
    assert f"That {ending}." in gate.journal
    assert gate.state.scene is None and gate.state.played[-1].outcome == last


def test_an_improvised_action_gets_a_question_and_no_approachs_text(gate):
    reply = gate.type("/roll dig under --bare --dice 5")
    assert "?" in reply.data["text"] and "It opened" not in gate.journal
    assert gate.state.scene.act == 2


def test_retell_keeps_the_dice_and_undo_brings_the_text_back(gate):
    gate.type(bare(2, 4))
    before, state = gate.journal, gate.state
    gate.type("/retell The hinges screamed.")
    assert "The hinges screamed." in gate.journal and "It opened." not in gate.journal
    assert "**Drat!**" in gate.journal and gate.state == state
    gate.restart()
    gate.type("/undo")
    assert gate.journal == before


@pytest.mark.parametrize(("kind", "rolls"), [("", 3), ("--quick", 1)])
def test_the_players_own_scene(table, kind, rolls):
    table.type("/new Mine --character little-nim", f"/scene A Night Out {kind}")
    for _ in range(rolls):
        assert table.state.scene.title == "A Night Out"
        table.type("/roll try --bare --dice 5")
    assert table.state.scene is None


def test_an_open_scene_ends_only_when_cut(table):
    table.type("/new Mine", "/scene Supper --open", *["/roll talk --bare"] * 4)
    assert table.state.scene.title == "Supper"
    table.type("/cut --outcome 4")
    assert table.state.played[-1].outcome == 4


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("7", "no choice 7"),
        ("/roll climb +nimbel", "Did you mean Nimble"),
        ("/roll climb +nimble --dice 3", "takes 2 dice"),
        ("/roll climb --bare --dice 7", "can't show 7"),
        ("/frobnicate", "no command"),
    ],
)
def test_bad_input_writes_nothing(gate, line, cause):
    before = [file.read_bytes() for file in gate.files]
    with pytest.raises(Refusal, match=cause):
        gate.type(line)
    assert [file.read_bytes() for file in gate.files] == before


def test_a_copy_of_the_folder_alone_gives_the_same_state(table, sit, home):
    table.type("/new Salt --adventure salt-ledger", "1", "A line of my own.", "2")
    file = table.files[0]
    file.write_text(file.read_text("utf-8").replace("very tall hat", "very small hat"), "utf-8")
    state = table.state
    shutil.copytree(table.folder, "elsewhere")
    for folder in (home, cache_folder(), state_folder()):
        shutil.rmtree(folder)
    moved = sit(Path("elsewhere"))
    assert moved.state == state
    moved.type("1", "/undo")
    assert moved.state == state and "very small hat" in moved.journal


def test_changing_a_scene_never_changes_the_past(gate, home):
    gate.type(bare(2, 4))
    state = gate.state
    (home / "scenes" / "gate.yaml").write_text(GATE.replace("Dog awake", "Cat awake"))
    shutil.rmtree(cache_folder())
    gate.restart()
    assert gate.state == state


def test_a_broken_template_is_named_and_costs_no_entry(gate, home):
    (home / "templates" / "journal").mkdir(parents=True)
    (home / "templates" / "journal" / "roll.md.j2").write_text("fine\n{{ nonsense }}")
    reply = gate.type(bare(2, 5))
    assert "roll.md.j2, line 2" in reply.notices[0] and "It opened." in gate.journal


def test_a_first_person_story_keeps_its_own_voice(table):
    table.type("/new Milk --premise My brother is missing. --goal Find my brother", "/cut")
    assert "brother" in table.type("/scene the-go-between").data["text"]
    table.restart()
    assert "brother" in table.type("/resume").text.rpartition("The Go-Between")[2]
    table.type("1", "/retell I paid up.", "Then I went home.")
    book = Path(table.type("/export md --story").data["file"]).read_text("utf-8")
    story = book.partition("The Go-Between\n")[2].split()
    assert " ".join(story).startswith("I paid up. Then I went home.")


def test_a_title_of_ones_own_does_not_begin_the_middle_of_an_adventure(table):
    table.type("/new Quiet --adventure none", "/scene Low Water")
    assert table.state.adventure is None and not table.state.scene.id
    table.type("/scene The Counting House")
    assert table.state.adventure.id == "salt-ledger"
