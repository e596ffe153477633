"""Sheets, and heroes made by questions, by options and by dice."""

from pathlib import Path

import pytest

from solo.commands.heroes.checking import hero_faults
from solo.commands.heroes.lines import with_line
from solo.commands.runner import Runner
from solo.content.library import Library
from solo.errors import Refusal
from solo.rules.hero import Hero
from solo.ui.layout import rows


def interviewed(*answers):
    """A runner whose player gives these answers and then takes defaults, and what they saw."""
    left, seen = list(answers), []

    def answer(question):
        seen.append("\n".join([*(line.text for line in question.show), question.prompt]))
        return (left.pop(0) if left else "") or question.default

    return Runner(seed=1, asker=answer), seen


def test_every_shipped_hero_is_sound_and_fits_the_screen(table):
    library = Library()
    for id, path in library.hero_files.items():
        assert hero_faults(library, path) == []
        for line in table.type(f"/sheet {id}").show:
            assert not line.text.strip().startswith(("+", "−")) or len(rows(line, 79)) == 1


def test_faults_have_their_file_and_line(tmp_path):
    path = tmp_path / "ada.yaml"
    path.write_text("name: Ada\nperks:\n  advantages: Rich\nsectorbob:\n  professions: Medic/5\n")
    first, *rest = hero_faults(Library(), path)
    assert first.startswith(f"{path}, line 3: Perks has 1 Advantage and 0 Disadvantages")
    assert any("line 5: Medic/5 is too high" in fault for fault in rest)
    path.write_text("name: Ada\nbalance: waived\nperks:\n  advantages: Rich\n")
    assert hero_faults(Library(), path) == []
    path.write_text("name: Ada\nperks: [")
    assert "line 2" in hero_faults(Library(), path)[0]


def test_an_unbalanced_sheet_plays_with_a_notice(table):
    assert "needs 1 more Disadvantage" in table.type("/character new Ada --perks Rich").text
    assert "out of balance" in table.type("/new Tale --character ada").text
    assert table.type("/roll bribe the guard").data["advantages"] == ["Rich"]


def test_play_lies_over_the_sheet_and_leaves_the_file_alone(table):
    table.type("/new Tale --character nim")
    file = table.folder / "characters" / "little-nim.yaml"
    before = file.read_bytes()
    table.type("/scene A wall", "/roll climb --bare --dice 4", "/condition Soaked")
    reply = table.type("/hurt 2 --lethal", "/sheet")
    assert [thing["kind"] for thing in reply.data["now"]] == ["carried", "condition"]
    assert "−Soaked" in reply.text and "2 lethal" in reply.text
    assert file.read_bytes() == before
    assert table.type("/sheet gudrun").data["now"] == []


def test_the_questions_show_the_balance_and_mend_it():
    runner, seen = interviewed(
        *("Odile Marsh", "fae", "she/her", "", "boathook"),
        *("Patient, zorbling, Sharp -Rash", "haggle, lie", "", ""),
        *("physical", "-Bad Knee"),
    )
    data = runner.run("character", "new").data
    assert "all five forms" in seen[2]
    assert "When does Zorbling help?" in seen[6]
    assert "3 for 1, needs 1 more Disadvantage" in seen[7]
    assert "3 for 2, room for 1 more Advantage" in seen[11]
    hero = Library().hero(data["file"])
    assert (hero.called, hero.pronouns, hero.combat_style) == ("Odile", "she/her", "boathook")
    assert hero.aspects.mental.advantages[1].covers == ("haggle", "lie")
    assert hero_faults(Library(), Path(data["file"])) == []


def test_a_rolled_hero_can_be_rolled_again_and_changed():
    runner, seen = interviewed("again", "change", "perks", "-Gout", "change", "name", "Ada Quill")
    data = runner.run("character", "random", setting="fantasy").data
    assert seen[0] != seen[1]
    assert data["name"] == "Ada Quill" and data["perks"]["disadvantages"][1:] == ["Gout"]


@pytest.mark.parametrize("way", ["/new", "/random"])
def test_the_first_menu_can_make_the_hero(home, way):
    runner, _ = interviewed(way)
    reply = runner.run("resume")
    (kept,) = (home / "characters").iterdir()
    assert (Path(reply.data["folder"]) / "characters" / kept.name).read_text() == kept.read_text()
    assert reply.data["choices"]


@pytest.mark.parametrize(
    "name", ["No", "null", "Agent #7", "*Star*: {{ x }}", "古い塔", "CON", "../x"]
)
def test_any_name_survives_its_file(table, home, name):
    path = Path(table.runner.run("character", "new", name=name, skills=name).data["file"])
    assert path.parent == home / "characters"
    assert Library().hero(str(path)).name == name


def test_a_file_is_never_overwritten(table):
    path = Path(table.type("/character new Ada --skills Knots").data["file"])
    for line in ("/character new Ada", f'/character random -o "{path}"'):
        with pytest.raises(Refusal, match="already there"):
            table.type(line)
    assert "Knots" in path.read_text()


def test_the_same_seed_gives_the_same_hero_in_a_new_file(sit):
    first, second = (dict(sit(seed=5).type("/character random").data) for _ in range(2))
    assert first.pop("file") != second.pop("file")
    assert first == second


@pytest.mark.parametrize("setting", ["fantasy", "modern", "space", "western"])
def test_a_random_hero_is_balanced_and_never_contradicts_itself(table, setting):
    callings = set()
    for _ in range(30):
        path = Path(table.type(f"/character random --setting {setting}").data["file"])
        assert hero_faults(Library(), path) == []
        hero = Library().hero(str(path))
        callings.add(hero.about.partition(".")[0])
        assert sum(f.helps for f in hero.factors()) == 2 * sum(not f.helps for f in hero.factors())
        aspects = [f for f in hero.factors() if f.source in ("mental", "social", "physical")]
        good, bad = ({w for f in aspects if f.helps == s for w in f.covers} for s in (True, False))
        assert not good & bad
    assert len(callings) >= 5


def test_a_descriptor_typed_under_another_heading_moves_there():
    hero = with_line(with_line(Hero("Ys"), "physical", "Blunt, Strong"), "social", "Blunt")
    assert {(f.name, f.source) for f in hero.factors()} == {
        ("Blunt", "social"),
        ("Strong", "physical"),
    }
    with pytest.raises(Refusal, match="a number"):
        with_line(hero, "mental", "2")


def sheet_with(skills):
    Path("bo.yaml").write_text(f"name: Bo\nskills:\n{skills}\n")
    return [factor.signed for factor in Library().hero("bo.yaml").factors()]


def test_none_is_no_descriptor_and_a_semicolon_parts_two():
    assert sheet_with("  advantages: Locks; Knots\n  disadvantages: None") == ["+Locks", "+Knots"]


@pytest.mark.parametrize(
    ("listed", "cause"), [("\n    -Gullible\n    -Proud", "a sign"), ("[Blunt (a, b)]", "a comma")]
)
def test_a_slip_is_not_taken_for_a_descriptor(listed, cause):
    with pytest.raises(Refusal, match=f"line .*{cause}"):
        sheet_with(f"  disadvantages: {listed}")
