"""A campaign that the first release played. Never change format-1/ to make these pass."""

import json
import re
import shutil
from pathlib import Path

import pytest
from msgspec.structs import fields

from solo.story import fold
from solo.story.events import Event

FROZEN = Path(__file__).with_name("format-1")
# Kinds of event that came after format 1 was frozen. Each needs a frozen campaign of its own.
LATER = set()


def kinds():
    return {kind.__struct_config__.tag: kind for kind in Event.__subclasses__()}


def expected(name):
    return json.loads((FROZEN / name).read_text("utf-8"))


def within(old, new):
    """Whether all that was stored is still there. A later release may know more."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.fixture
def player(sit, tmp_path):
    return sit(shutil.copytree(FROZEN / "campaign", tmp_path / "campaign"))


def test_it_holds_every_kind_of_event_and_a_void():
    source = "".join(file.read_text("utf-8") for file in FROZEN.glob("campaign/sessions/*"))
    assert set(re.findall(r'"is":"(\w+)"', source)) == kinds().keys() - LATER
    assert '"void":' in source


def test_it_opens_whole(player):
    with player.runner.game() as game:
        assert game.journal.problems() == []
        story = [[block.session, block.author, block.text] for block in game.journal.blocks()]
        assert story == expected("story.json")
        assert within(expected("state.json"), json.loads(fold.dump(game.state)))
        assert game.journal.notices() == []
    assert {"Player One", "Player Two"} <= {author for _, author, _ in story}
    assert "swim the dock" not in str(story).lower(), "that roll was undone"
    assert "mended this line in an editor" in str(story)


def test_it_can_be_played_on_and_its_files_are_left_alone(player):
    before = {file: file.read_bytes() for file in player.files}
    player.type("/author Player Two")
    assert player.state.crunch.fight
    player.type("/fight --auto", "And the story went on.", "/undo", "/redo")
    assert not player.state.crunch.fight and "And the story went on." in player.journal
    assert {file: file.read_bytes() for file in before} == before


@pytest.mark.parametrize("kind", ["html", "md", "epub", "docx", "lonelog", "json"])
def test_it_can_be_exported(player, kind):
    reply = player.type(f"/export {kind}")
    book = Path(reply.data["file"]).read_bytes()
    assert not reply.notices
    assert kind in ("epub", "docx") or b"She counted the lit windows twice" in book
    assert b"second key" not in book, "that was a private note"


def test_it_can_be_recapped(player):
    assert "Nim" in player.type("/recap --all").text


def test_the_manual_lists_every_event_with_its_fields():
    manual = (FROZEN.parents[2] / "docs/formats.md").read_text("utf-8")
    events = manual.partition("## Events")[2].partition("\n## ")[0]
    listed = dict(re.findall(r"^\| `(\w+)` \|([^|]*)\|", events, re.M))
    del listed["is"]
    assert {tag: re.findall(r"\w+", names) for tag, names in listed.items()} == {
        tag: [field.encode_name for field in fields(kind)] for tag, kind in kinds().items()
    }
