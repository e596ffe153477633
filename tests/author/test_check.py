import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from solo.content.folders import built_in
from solo.errors import Refusal

PACK = {
    "adventure.yaml": """\
title: The Well
start: intro
endings:
  - {title: Wet, when: deep won, text: It was wet.}
  - {title: Dry, text: It was dry.}
""",
    "intro.yaml": """\
title: At the Top
acts:
  - prompt: There was a well.
    approaches:
      - {do: Climb down, marks: by the rope, success: "Down went {{ hero }}."}
next: deep
""",
    "deep.yaml": """\
title: At the Bottom
acts:
  - prompt:
      - {when: by the rope, text: The rope ended.}
      - {when: "by the rope, not by the rope", text: Nobody reads this.}
      - It was dark.
    approaches: [Look]
""",
}


@pytest.fixture
def pack():
    def write(file="", old="", new="", folder=Path("well")):
        folder.mkdir(parents=True, exist_ok=True)
        files = dict(PACK)
        if file:
            assert old in files.get(file, "")
            files[file] = files.get(file, "").replace(old, new, 1)
        for name, text in files.items():
            (folder / name).write_text(text)
        return folder

    return write


def test_all_that_is_shipped_is_sound(table):
    checked = table.runner.run("check", str(built_in("scenes"))).data["checked"]
    assert checked["adventure"] >= 4 and checked["scene"] >= 20 and checked["table file"] >= 40


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("intro.yaml", "next: deep", "next: deap", r'intro.yaml, line 6: .*"deap".*mean deep'),
        ("intro.yaml", "next: deep", "", "deep.yaml, line 1: .*never played"),
        ("adventure.yaml", "start: intro", "start: outro", "adventure.yaml, line 1: .*outro"),
        ("deep.yaml", "[Look]", "[Look]\nnext: intro", "line 8: a dead end: .*circle"),
        ("intro.yaml", "next: deep", "next: {when: intro won, scene: deep}", "line 6: a dead end"),
        ("adventure.yaml", "{title: Dry,", "{title: Dry, when: deep lost,", "line 5: a dead end"),
        ("intro.yaml", "{{ hero }}", "{{ rival }}", "intro.yaml, line 5: .*no slot {{ rival }}"),
        ("intro.yaml", "{{ hero }}", "{{ hero }", "intro.yaml, line 5: a slot"),
        ("intro.yaml", "{{ hero }}", "{{ table whether }}", 'line 5: .*no table called "whether"'),
        ("deep.yaml", "when: by the rope,", "when: by the rop,", "line 4: .*mean by the rope"),
        ("deep.yaml", "when: by the rope,", "when: act 2 failed,", "line 4: .*no act 2"),
        ("intro.yaml", "marks:", "effects: clok Time +1, marks:", "line 5: the effect"),
        ("intro.yaml", "marks:", "fight: dragoon, marks:", "line 5: .*dragoon"),
        ("intro.yaml", "{{ hero }}", "{ hero }", "intro.yaml, line 5: a slot"),
        ("intro.yaml", "marks:", "effects: item remove Rope, marks:", "line 5: .*would add"),
        ("intro.yaml", "marks:", "effects: cast Bo friendly, marks:", "line 5: .*would add"),
        (
            "intro.yaml",
            "next: deep",
            "next: [deep, {when: intro lost, scene: deep}]",
            "never taken",
        ),
        ("deep.yaml", "acts:", "act:", "deep.yaml, line 2: .*mean acts"),
    ],
)
def test_check_names_the_file_and_line(table, pack, file, old, new, fault):
    assert table.type(f"/check {pack()}").data["checked"] == {"adventure": 1}
    with pytest.raises(Refusal, match=fault):
        table.type(f"/check {pack(file, old, new)}")


def test_check_covers_a_whole_campaign(table):
    table.type("/new Salt --adventure salt-ledger")
    assert table.type("/check").data["checked"] == {"hero": 1, "session file": 1}
    (table.folder / "tables").mkdir()
    (table.folder / "tables" / "loot.txt").write_text("A coin\nA {gemm}\n")
    (table.folder / "characters" / "ace.yaml").write_text("name: Ace\nskills: {advantages: [a, b]}")
    file = table.files[0]
    file.write_text(file.read_text("utf-8").replace('"events":', '"events"'), "utf-8")
    with pytest.raises(Refusal) as refusal:
        table.type("/check")
    for place in ("loot.txt, line 2", "ace.yaml, line 2", f"{file.name}, line", "3 faults"):
        assert place in str(refusal.value)


def test_simulate_counts_endings_and_finds_unread_text(table, pack):
    data = table.type(f"/simulate {pack()} --runs 400").data
    assert sum(data["endings"].values()) == 400
    assert data["endings"]["Wet"] == next(s["won"] for s in data["scenes"] if s["id"] == "deep")
    assert [line["text"] for line in data["unreached"]] == ["Nobody reads this.", "It was dark."]


def test_paths_tell_every_line_that_can_be_reached(table, pack):
    text = table.type(f"/paths {pack() / 'deep.yaml'}").text
    assert all(line in text for line in ("The rope ended.", "It was dark.", "was wet.", "was dry."))
    assert "There was a well." not in text


def test_two_adventures_can_use_the_same_scene_id(table, pack, home):
    pack(folder=home / "scenes" / "a-well")
    pack("intro.yaml", "a well", "a mine", home / "scenes" / "b-mine")
    table.type("/new Down --adventure b-mine")
    assert "There was a mine." in table.journal


@pytest.mark.parametrize(
    ("kind", "files"),
    [
        ("scene", "*/library/*.yaml"),
        ("scene", "*/adventures/*/[!a]*.yaml"),
        ("adventure", "*/adventures/*/adventure.yaml"),
        ("character", "*/heroes/*.yaml"),
        ("sectorbob", "*/sectorbob/*.yaml"),
    ],
)
def test_the_schemas_accept_our_files_and_reject_a_stray_key(table, kind, files):
    validator = jsonschema.Draft7Validator(json.loads(table.type(f"/schema {kind}").text))
    documents = [
        yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in built_in("scenes").glob(files)
    ]
    for document in documents:
        validator.validate(document)
    assert not validator.is_valid(documents[0] | {"stray": 1})


def test_check_reads_a_file_of_foes(table):
    Path("sectorbob").mkdir()
    Path("sectorbob/mine.yaml").write_text("foes:\n  - {name: troll, weapons: [swrod]}\n")
    with pytest.raises(Refusal, match=r"mine\.yaml.*swrod.*mean sword"):
        table.type("/check sectorbob/mine.yaml")


def test_a_sheet_that_notepad_saved_as_text_is_still_a_sheet(table):
    Path("Wren.txt").write_text("Name: Wren\nSkills:\n  advantages: Knots\n  disadvantages: Maps")
    assert table.type("/check Wren.txt").data["checked"] == {"hero": 1}
    table.type("/new Harbour --character Wren.txt")
    assert table.type("/roll +kno").data["advantages"] == ["Knots"]


def test_a_rules_file_is_known_by_its_keys(table):
    Path("mine.yaml").write_text("difficulties: {tricky: 11}\nweapons: [{name: oar, damage: 2}]\n")
    assert table.type("/check mine.yaml").data["checked"] == {"rules file": 1}


def test_an_effect_must_name_an_adventures_own_person_in_full(table, pack):
    folder = pack("intro.yaml", "marks:", "effects: cast Meg +1, marks:")
    with (folder / "adventure.yaml").open("a") as file:
        file.write("cast: [{name: Old Meg}]\n")
    with pytest.raises(Refusal, match='Write "Old Meg" in full'):
        table.type(f"/check {folder}")
