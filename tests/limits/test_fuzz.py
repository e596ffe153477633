"""Whatever is typed or read gives a result or an error for the player, and never a traceback."""

import json
import random
import re
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solo.commands.registry import commands
from solo.content.folders import built_in
from solo.errors import Refusal
from solo.ui.layout import rows


@pytest.fixture
def fuzz(scale):
    def run(quick, strategy, check):
        count = scale(quick, quick * 30)
        seeded = settings(
            max_examples=count,
            derandomize=True,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        seeded(given(strategy)(check))()

    return run


def jumble(*pieces, most=12):
    piece = st.sampled_from(pieces)
    return st.lists(piece | piece | piece | st.text(max_size=2), max_size=most).map("".join)


def play(table, line):
    with suppress(Refusal):
        for shown in table.type(line).show:
            rows(shown, 79)


NUMBERS = ("0", "1", "2", "6", "-1", "100", "00", "999999999", "9" * 30, "²", "٣", "1.5")
DICE = (*NUMBERS, *"ddd+-*/()!,;%<>= ", "dF", "d66", "kh", "kl", "dl", "r", "ro", "x", "2d6", "d20")


def test_dice(table, fuzz):
    fuzz(200, jumble(*DICE), lambda text: play(table, f"/dice {text}"))


CELLS = (*NUMBERS, *'|||,,;\t\n\n\n-–"{}[]# ', "\n|---|---|\n", "dice: 1d6", "d20", "1-3", "97-00")
CELLS += (
    "Rain",
    "{again x2}",
    "{odd}",
    "[[odd]]",
    "^id",
    "1. ",
    "- ",
    "---\n",
    "2d6",
    "**",
    "1d6;1d6",
)


@pytest.mark.parametrize("suffix", ["txt", "md", "csv"])
def test_tables(table, home, fuzz, suffix):
    (home / "tables").mkdir(parents=True)

    def check(text):
        (home / f"tables/odd.{suffix}").write_text(text, "utf-8")
        for line in ("/table odd", "/table odd --show", f"/check {home}/tables/odd.{suffix}"):
            play(table, line)

    fuzz(40, jumble(*CELLS, most=40), check)


def test_tables_in_json(table, home, fuzz):
    keys = "results range text name formula weight type oracles contents rows roll min max _id id"
    keys += " dice oracle_rolls oracle times template collections description text2 moves options"
    leaves = st.sampled_from([None, True, 0, 1, 6, -1, 1.5, 1e999, 10**30, "", "1d6", "a", "{a}"])
    values = st.recursive(
        leaves,
        lambda inner: (
            st.lists(inner, max_size=3)
            | st.dictionaries(st.sampled_from(keys.split()), inner, max_size=4)
        ),
        max_leaves=8,
    )
    extra = st.dictionaries(st.sampled_from(keys.split()), values, max_size=2)
    (home / "tables").mkdir(parents=True)

    def check(odd):
        foundry, row, whole = odd
        rows = [{"range": [1, 3], "roll": {"min": 1, "max": 3}, "text": "a", **row}]
        found = {"name": "Odd", "results" if foundry else "rows": rows, **whole}
        document = (
            found if foundry else {"_id": "odd", "oracles": {"a": {"contents": {"b": found}}}}
        )
        (home / "tables/odd.json").write_text(json.dumps(document))
        play(table, "/table odd")

    fuzz(60, st.tuples(st.booleans(), extra, extra), check)


MARKERS = (
    *"{}\n\n`|:,+-\\ ",
    "{{",
    "{{",
    "}}",
    "}}",
    "```\n",
    "<!--",
    "-->",
    "%%",
    "---\n",
    "\r\n",
)
MARKERS += (
    "{{roll ",
    "{{dice ",
    "{{ask ",
    "{{table ",
    "{{outline ",
    "Nim:",
    "2d6",
    "twist",
    " vs ",
)
MARKERS += ("{{dice 2d6}}", "{{roll climb}}", "--dice 3", "[^1]", "^", "> ", "    ", "--against ")


def test_weave_markers(table, tmp_path, fuzz):
    table.type("/new Draft --character nim")
    draft = tmp_path / "draft.md"

    def check(case):
        text, option = case
        draft.write_bytes(text.encode())
        try:
            table.type(f"/weave draft.md {option}")
        except Refusal:
            assert draft.read_bytes() == text.encode()

    options = st.sampled_from(["", "--footnotes", "--dry-run"])
    fuzz(100, st.tuples(jumble(*MARKERS), options), check)


ODD = (
    *NUMBERS,
    *"\"'“:,+-/\\?*()[]{}%<>=~#|.",
    "--",
    "=>",
    "..",
    "CON",
    "古い塔",
    "İ",
    "\x00",
    "\x1b[2J",
)
ODD += (
    "+1",
    "-3",
    "3/0",
    "2/4",
    "1-99",
    "remove",
    "nim",
    "gudrun",
    "A",
    "B",
    "thug",
    "x" * 300,
    "~x",
)
ODD += (
    "[[]]",
    "[[Mara]]",
    "{{ hero }}",
    "<!-- solo -->",
    "\u0301",
    "\u202e",
    "\ud83d",
    '""',
    "--a=",
)
SITUATIONS = {
    "no campaign": (),
    "between scenes": ("/new A --character nim",),
    "in a scene": ("/new A --character nim --character gudrun --adventure salt-ledger",),
    "in a fight": ("/new A --character gudrun", "/fight 2 thugs, archer --ally guard"),
    "dying": ("/new A --character gudrun", "/scene Mine", "/hurt 6 --lethal"),
}
# These would only take long, or leave the situation.
LEFT_OUT = ("demo", "play", "quit")


def odd_line(chance, command):
    """One of the command's own examples, with words swapped, dropped and added."""
    example = chance.choice(command.examples or [""]).removeprefix(f"/{command.name}")
    words = [w if chance.random() < 0.75 else chance.choice(ODD) for w in example.split()]
    words = [word for word in words if chance.random() < 0.9]
    for _ in range(chance.choice([0, 0, 1, 2])):
        words.insert(chance.randint(0, len(words)), chance.choice(ODD) + chance.choice(["", *ODD]))
    for option in command.all_options():
        if chance.random() < 0.8 / len(command.all_options()):
            words += [f"--{option.name}", chance.choice(ODD) if option.value else ""]
    most = {"simulate": "--runs 1", "autoplay": "--scenes 1"}.get(command.name, "")
    return " ".join([f"/{command.name}", *words, most])


@pytest.mark.parametrize("situation", SITUATIONS)
def test_every_command(sit, scale, situation, monkeypatch, tmp_path):
    chance = random.Random(situation)
    monkeypatch.setenv("HOME", str(tmp_path))
    tried = [command for command in commands().values() if command.name not in LEFT_OUT]
    for turn in range(scale(1, 30)):
        monkeypatch.setenv("SOLO_HOME", str(tmp_path / f"home{turn}"))
        table = sit(seed=turn)
        for line in SITUATIONS[situation]:
            table.type(line)
        for command in sorted(tried, key=lambda one: (one.name == "new", chance.random())):
            line = odd_line(chance, command).replace(" /", " ./").replace(" ..", " .")
            try:
                play(table, line)
            except Exception as error:
                error.add_note(f"On turn {turn}: {line!r}")
                raise


def test_a_sheet_or_a_scene_with_slips_in_it(table, home, scale):
    chance = random.Random(4)
    slips = (
        *"\t\n:-[]{}\"'*&!|>#,",
        "  ",
        "{{",
        "}}",
        "0",
        "-1",
        "9" * 12,
        "~",
        "<<: *a",
        "\n---\n",
    )
    kinds = {
        "characters": ("fantasy/heroes/gudrun-pike.yaml", "/sheet odd"),
        "scenes": ("core/library/stop-thief.yaml", "/simulate odd --runs 2"),
        "sectorbob": ("core/sectorbob/foes.yaml", "/foes thug"),
    }
    for kind, (model, line) in kinds.items():
        whole = (built_in("scenes") / model).read_text("utf-8")
        file = home / kind / "odd.yaml"
        file.parent.mkdir(parents=True)
        for _ in range(scale(10, 400)):
            at = chance.randrange(len(whole))
            text = whole[:at] + chance.choice(slips) + whole[at + chance.choice([0, 1, 5, 40]) :]
            file.write_text(text, "utf-8")
            play(table, line)
            play(table, f"/check {file}")
        file.unlink()


FROZEN = Path(__file__).parents[1] / "journal/format-1/campaign"
READERS = (
    "/status",
    "/sheet",
    "/recap --all",
    "/log",
    "/export html",
    "/clock",
    "/cast",
    "/resume",
)
READERS += ("/post --for discord --scene last", "1", "/fight --auto", "/scene", "1", "/heal --fit")


def test_any_value_in_any_event(sit, tmp_path, scale):
    """A record may be well formed, and still hold what no game could have put there."""
    chance = random.Random(5)
    sources = {file.name: file.read_text("utf-8") for file in sorted(FROZEN.glob("sessions/*"))}
    values = re.compile(r'(?<=[:,[])(?:-?\d+|"[^"\\]*")(?=[],}])')

    def swapped(found):
        odd = ['""', '"x"'] if found[0][0] == '"' else ["-1", "0", "7", "9999999999"]
        return (
            chance.choice(odd) if chance.random() < (0.02 if len(odd) == 2 else 0.1) else found[0]
        )

    for turn in range(scale(4, 100)):
        folder = shutil.copytree(FROZEN, tmp_path / f"copy{turn}")
        for name, source in sources.items():
            text = re.sub(
                '"events":.*"hash"', lambda events: values.sub(swapped, events[0]), source
            )
            (folder / "sessions" / name).write_text(text, "utf-8")
        table = sit(folder)
        for line in READERS:
            play(table, line)
