"""YAML as people type and save it."""

import pytest

from solo.content.nodes import DEEPEST
from solo.content.schema import read_yaml
from solo.content.text import LARGEST_FILE
from solo.errors import FileFault
from solo.rules.hero import Hero
from solo.story.scene import Scene

CLEAN = """\
name: Zoë Brontë
about: Sells “antiques” – some of them old.
combat_style: boathook
skills:
  advantages: [Smuggling, Knots]
  disadvantages: [Can't Read]
sectorbob:
  professions: {Medic: 2, Scout: 1}
  armor: 1
"""


@pytest.fixture
def read(tmp_path):
    def read(content, kind=Hero):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_yaml(path, kind)

    return read


def meaning(hero):
    crunch = hero.sectorbob
    return (
        hero.name,
        hero.about,
        hero.combat_style,
        hero.factors(),
        crunch.professions,
        crunch.armor,
    )


@pytest.mark.parametrize("word", ["No", "on", "010", "1:30", "1023-02-30", "0x1F", "1e3", "1_000"])
def test_a_scalar_is_the_text_that_was_typed(read, word):
    hero = read(f"name: {word}\nskills:\n  advantages:\n    - {word}")
    assert hero.name == hero.factors()[0].name == word


def test_a_number_with_a_leading_zero_is_decimal(read):
    assert read("name: A\nsectorbob: {armor: 010}").sectorbob.armor == 10


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name:", "NAME:"),
        ("  advantages:", "  Advantages:"),
        ("combat_style", "Combat Style"),
        ("combat_style", "combat-style"),
        ("armor", "armour"),
        ("[Smuggling, Knots]", "Smuggling, Knots"),
        ("sectorbob:", "perks:\npowers: {}\naspects:\n  mental:\nsectorbob:"),
        ("{Medic: 2, Scout: 1}", "Medic/2, Scout"),
        ("{Medic: 2, Scout: 1}", "\n    - Medic/2\n    - Scout: 1"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        (" ", "\xa0"),
        ("ë", "e\u0308"),
        (CLEAN, f"---\n{CLEAN}...\n"),
        (CLEAN, f"```yaml\n{CLEAN}```\n"),
    ],
)
def test_another_way_of_typing_it_means_the_same(read, old, new):
    assert meaning(read(CLEAN.replace(old, new))) == meaning(read(CLEAN))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_another_way_of_saving_it_means_the_same(read, encoding):
    assert meaning(read(CLEAN.encode(encoding))) == meaning(read(CLEAN))


@pytest.mark.parametrize("name", ["Zoë", "Renée", "Señor Núñez", "Søren", "O’Neil", "Müller"])
def test_a_short_windows_file_is_not_misread(read, name):
    assert read(f"name: {name}\r\n".encode("cp1252")).name == name


@pytest.mark.parametrize(
    ("text", "line", "cause", "fix"),
    [
        ("name: A\nskills:\n\tadvantages: [B]", 3, "a tab", "Replace it with spaces"),
        ("name: A\nabout: B\nName: C", 3, "already given on line 1", "Keep one"),
        ("name: A\ncombat_style: B\nCombat Style: C", 3, "already given on line 2", "Keep one"),
        ("name: A\nskils: {}", 2, '"skils" is not a key', "Did you mean skills"),
        ("name: A\nMental:\n  advantages: B", 2, '"Mental" is not', 'under "aspects:"'),
        ("name: A\ntwerps_strength: 5", 2, "not a key here", 'under "sectorbob:"'),
        ("name: A\naspects:\n  skills: {}", 3, '"skills" is not', 'Line it up with "aspects:"'),
        ("", 1, "is empty", "Fill it in"),
        ("# only a comment\n", 1, "is empty", "Fill it in"),
        ("name: A\nskills:\n  advantages:\n    - Trap: pit", 4, "colon", "double quotes"),
        ("name: A\nsectorbob:\n  traits:\n    - Trap: pit", 4, "colon", "double quotes"),
        ("name: A\nabout: {{ hero }} runs", 2, 'start with "{{"', "double quotes"),
        ("name: A\nabout: {{ hero }}", 2, 'start with "{{"', "double quotes"),
        ("name: A\nabout: *very* tall", 2, 'start with "*"', "double quotes"),
        ("name: A\nabout: *very*", 2, 'start with "*"', "double quotes"),
        ("name: A\nabout: Wanted: alive", 2, "colon", "double quotes"),
        ("name: Agent #7", 1, "starts a comment", "double quotes"),
        ("name: !!python/object:os.system x", 1, 'start with "!"', "double quotes"),
        ("name: A\n---\nname: B", 3, "second document", "a file of its own"),
        ("about: nobody", 1, 'needs "name:"', "Add it"),
        ("name: A\nsectorbob: {armor: lots}", 2, '"lots"', "whole number"),
    ],
)
def test_a_fault_has_its_file_line_cause_and_fix(read, text, line, cause, fix):
    with pytest.raises(FileFault) as fault:
        read(text)
    assert f"file.yaml, line {line}: " in str(fault.value)
    assert cause in str(fault.value) and fix in str(fault.value)


def test_every_stray_key_is_told_in_one_run(read):
    with pytest.raises(FileFault) as fault:
        read("name: A\nskils: {}\nperks:\n  advantges: B\n  flaws: C\nsectorbob: {armor: lots}")
    told = str(fault.value).splitlines()
    assert [line.partition("file.yaml, line ")[2][0] for line in told] == ["2", "4", "5", "6"]


def test_a_scene_is_read_as_leniently_as_a_sheet(read):
    scene = read("Title: No\r\nActs:\r\n  - Prompt: 1:30\r\n    approaches: Run, Hide\r\n", Scene)
    assert (scene.title, scene.acts[0].prompt[0].text) == ("No", "1:30")
    assert [way.do for way in scene.acts[0].approaches] == ["Run", "Hide"]


def test_an_alias_repeats_its_anchor(read):
    hero = read("name: &n Ada\ncalled: *n")
    assert hero.called == "Ada"


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35))


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("#" * (LARGEST_FILE + 1), "2 MB at most"),
        ("name: " + "[" * 100_000, f"nested over {DEEPEST} deep"),
        ("name: " + "[" * 50 + "]" * 50, f"nested over {DEEPEST} deep"),
        (LAUGHS, "over 10,000 values, counting aliases"),
        ("name: &loop [*loop]", "start with"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d\x90\0\0\0", "not a text file|control character"),
    ],
    ids=["size", "unclosed", "nesting", "aliases", "loop", "picture"],
)
def test_input_past_a_limit_is_refused(read, content, limit):
    with pytest.raises(FileFault, match=limit):
        read(content)
