import subprocess
import sys

import pytest

from solo.commands.oracle.inspiring import ARENAS, IDEAS, RIDERS
from solo.errors import Refusal


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("? Is it locked --dice 3", 3),
        ("? Well, is it locked --dice 3", 3),
        ("? Is it locked, 50/50 --dice 3", 3),
        ("? Is it locked, likely --dice 2,5", 5),
        ("? Is it locked?, Very Likely? --dice 2,6,5", 6),
        ("? Is it locked, unlikely --dice 2,5", 2),
        ("/ask Is it locked --odds very unlikely --dice 4,1,5", 1),
    ],
)
def test_likelihood_sets_the_pool_and_a_spark_comes_with_and_or_but(shell, line, outcome):
    data = shell.type(line).data
    assert (data["outcome"], len(data["spark"])) == (outcome, 0 if outcome in (2, 5) else 2)


def test_a_misspelt_likelihood_is_not_rolled_as_even(shell):
    with pytest.raises(Refusal, match='", unlikely"'):
        shell.type("? Is it locked, unlikley")


def test_question_and_answer_share_a_line_of_the_journal(prompt, journal):
    reply = prompt.type("? is the *dog* chained, likely --dice 5,2")
    assert (
        "\n> Is the \\*dog\\* chained? **Yes.** · likely · ~~2~~ **5** (typed dice)\n" in journal()
    )
    assert not reply.notices


def test_dice_show_every_die_and_are_journalled_only_at_the_prompt(prompt, shell, journal):
    assert shell.type("/dice d6, 2d10 --dice 1,2,3").data["totals"] == [1, 5]
    assert "2d10" not in journal()
    reply = prompt.type("/dice 4d6kh3+1 Strength --dice 1,4,5,6")
    assert reply.text == "Strength: 4d6kh3+1  [(1) 4 5 6] + 1 = 16"
    assert "> Strength · 4d6kh3+1 · [~~1~~ 4 5 6] + 1 = **16**" in journal()


def test_dice_load_no_heavy_library(shelf_folder):
    script = (
        "import sys; from solo.commands.runner import Runner; Runner().run('dice', '2d6');"
        "print(*{'yaml', 'jinja2', 'markdown_it', 'msgspec', 'dataclasses'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


@pytest.mark.parametrize("setting", ["general", "fantasy", "modern", "space"])
def test_every_kind_of_idea_comes_out_whole(shell, setting):
    for kind in [*IDEAS, *RIDERS, *(f"{arena} {rider}" for arena in ARENAS for rider in RIDERS)]:
        results = shell.run("inspire", kind, setting=setting, times=3).data["results"]
        assert len(set(results)) == 3
        assert "{" not in "".join(results)


def test_the_players_table_goes_ahead_of_the_built_in_one(prompt, drop, journal):
    drop("twist.txt", "The tide is early")
    prompt.type("/inspire twist --peek")
    assert "tide" not in journal()
    prompt.type("/inspire twist")
    assert "> **Twist:** The tide is early" in journal()
    assert prompt.type("/table core/twist").data["text"] != "The tide is early"


def test_tables_finds_a_dropped_file_and_names_those_it_cannot_read(shell, drop):
    drop("sea/Squalls.txt", "# Foul Weather\nfog")
    drop("broken.json", "{")
    drop("loot.xlsx", "x")
    reply = shell.run("tables", "FOUL")
    assert [table["id"] for table in reply.data["tables"]] == ["sea/squalls"]
    assert "broken.json" in reply.text
    assert "loot.xlsx" in reply.text


def test_import_never_overwrites_or_hides_a_table_unless_told(shell, tmp_path):
    def imported(name, text, more=""):
        (tmp_path / name).write_text(text)
        return shell.type(f"/import {tmp_path / name} {more}").data["tables"][0]["id"]

    assert [imported("my sky.txt", text) for text in ("fog", "fog", "sun")] == [
        "my-sky",
        "my-sky",
        "my-sky-2",
    ]
    assert shell.run("table", "my-sky").data["text"] == "fog"
    assert imported("my sky.txt", "hail", "--replace") == "my-sky"
    assert shell.run("table", "my-sky").data["text"] == "hail"
    assert imported("twist.txt", "rain") == "twist-2"


def test_importing_a_folder_names_what_it_could_not_read(shell, tmp_path, shelf_folder):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "sky.txt").write_text("fog")
    (tmp_path / "pack" / "bad.json").write_text("{")
    assert "bad.json" in shell.run("import", "pack").text
    assert [path.name for path in shelf_folder.iterdir()] == ["sky.txt"]


def test_odds_with_no_comma_are_not_passed_over_in_silence(prompt):
    reply = prompt.type("? Is rain likely")
    assert reply.data["likelihood"] == "even" and "comma" in reply.text
