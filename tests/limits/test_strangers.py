"""A campaign or a pack from a stranger stays in its folder, and can't drive the terminal."""

import json
import os
import re
import sys

import pytest

from solo.errors import Refusal
from solo.ui.shell import main

HERO = "name: HUSH\nskills: {advantages: [HUSH]}\n"
SCENE = "title: HUSH\nacts: [HUSH]\n"


@pytest.fixture
def private(tmp_path):
    """A folder of the player's that no campaign should reach."""
    folder = tmp_path / "private"
    folder.mkdir()
    for name, text in {"hero.yaml": HERO, "scene.yaml": SCENE, "rain.txt": "HUSH\n"}.items():
        (folder / name).write_text(text)
    (tmp_path / "rain.txt").write_text("Drizzle\n")
    before = {file: file.read_bytes() for file in folder.iterdir()}
    yield folder
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


@pytest.fixture
def folder(table):
    table.type("/new Gift")
    return table.folder


def said(table, *lines):
    replies = []
    for line in lines:
        try:
            reply = table.type(line)
            replies += [reply.text, *reply.notices]
        except Refusal as refusal:
            replies.append(str(refusal))
    return "\n".join(replies)


PRYING = (
    *("/sheet", "/sheet hero", "/as hero", "/scene scene", "/table rain", "/tables", "/check"),
    *("/foes", "/import rain.txt --here --replace", "/template journal/roll", "/export md"),
    *("/character random", "/campaigns", "/roll"),
)


@pytest.mark.parametrize(
    ("link", "target"),
    [
        *((name, "") for name in ("characters", "scenes", "tables", "templates", "sectorbob")),
        *((name, "") for name in ("exports", "templates/journal", "scenes/more", "tables/more")),
        ("campaign.yaml", "hero.yaml"),
        ("characters/hero.yaml", "hero.yaml"),
        ("scenes/scene.yaml", "scene.yaml"),
        ("sectorbob/foes.yaml", "hero.yaml"),
        ("tables/rain.txt", "rain.txt"),
        ("tables/rain.txt", "new.txt"),
        ("exports/gift.md", "new.md"),
    ],
)
def test_no_link_leads_out(table, folder, private, link, target):
    path = folder / link
    path.parent.mkdir(exist_ok=True)
    if path.exists():
        path.rename(folder / "aside")
    path.symlink_to(private / target)
    assert "HUSH" not in said(table, *PRYING, f"/check {folder}")


def test_a_link_to_itself_is_no_trouble(table, folder):
    for name in ("scenes", "tables", "exports"):
        (folder / name).symlink_to(folder / name)
    assert said(table, *PRYING)


def test_no_id_leads_out(table, folder, private):
    up = "../" * 9 + private.relative_to(private.anchor).as_posix()
    (folder / "campaign.yaml").write_text(
        f"title: {up}/book\nid: {up}\nsetting: {up}\nheroes: [{up}/hero.yaml, {up}/hero]\n"
    )
    story = folder / "scenes/tale"
    story.mkdir(parents=True)
    (folder / "tables").mkdir()
    (folder / "tables/mine.txt").write_text(f"{{{up}/rain}}\n[[{up}/rain.txt]]\n")
    (story / "adventure.yaml").write_text(
        f"title: Tale\nstart: one\nsetting: {up}\nheroes: [{up}/hero.yaml]\n"
    )
    (story / "one.yaml").write_text(
        f'title: One\nacts: ["{{{{ table {up}/rain.txt }}}}"]\nnext: [{up}/scene.yaml]\n'
    )
    lines = ("/table mine --times 9", "/begin tale", "/roll", "1", "/simulate tale --runs 2")
    assert "HUSH" not in said(table, *PRYING, *lines, "/paths tale", "/new B --adventure tale")


CODES = "\x1b]0;own\x07\x1b[2J\x9b2J\x08\x0e"


@pytest.fixture
def booby_trapped(folder):
    odd = json.dumps(f"Odd{CODES}one")
    files = {
        "campaign.yaml": f"title: {odd}\nsetting: {odd}\n",
        "characters/odd.yaml": f"name: {odd}\nabout: {odd}\nskills: {{advantages: [{odd}]}}\n",
        "scenes/odd.yaml": f"title: {odd}\ngoal: {odd}\nacts:\n- prompt: {odd}\n  approaches:\n"
        f'  - {{do: {odd}, stakes: {odd}, effects: ["clock {odd[1:]}]}}\n',
        "scenes/bad.yaml": f"{odd}: 1\n",
        "tables/odd.txt": f"Odd{CODES}one\n",
        "sectorbob/odd.yaml": f"foes: {{{odd}: {{}}}}\n",
        "templates/recap/previously.md.j2": f"Odd{CODES}one",
        "sessions/notes.md": f"# Odd{CODES}one\n\nOdd{CODES}one walked in.\n\n<!-- solo -->\n"
        f'<!-- solo {{"id":"a","cmd":{odd},'
        f'"events":[{{"is":"memory","kind":"cast","name":{odd}}}]}} -->',
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def test_no_command_passes_on_an_escape_code(booby_trapped, capsys):
    lines = "sheet,scene odd,choices,status,odds odd,pick 1,clock,cast,table odd,tables,foes,log"
    lines += ",search odd,recap,resume,post --for discord,check,paths odd,campaigns,undo,export md"
    for line in lines.split(","):
        for options in ([], ["--json"]):
            main([*line.split(), *options])
    shown = "".join(capsys.readouterr())
    assert shown.count("Odd") > 30
    assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f]", shown)


def test_nor_does_the_prompt_its_status_bar_or_its_completion(booby_trapped, table):
    pexpect = pytest.importorskip("pexpect")
    table.type("/scene odd")
    terminal = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child = pexpect.spawn(sys.executable, ["-m", "solo"], env=terminal, encoding="utf-8")
    shown = ""
    for keys, sees in (
        ("", "Write the story"),
        ("[[O\t", "]]"),
        ("\x03/roll odd one\r", "Enter rolls"),
    ):
        child.send(keys)
        child.expect_exact(sees)
        shown += child.before
    child.close(force=True)
    assert "Odd" in shown
    assert not re.search("\x1b]0;own|\x1b\\[2J|\x9b|\x0e", shown)
