"""The manual's examples, played as they stand."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, kind):
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```", (ROOT / page).read_text("utf-8"))


@pytest.mark.parametrize("restarting", [False, True])
def test_the_tutorial(table, restarting):
    shown = table.type("/resume").text
    assert "Act I of III" in shown
    for line in "".join(examples("docs/tutorial.md", "play")).splitlines():
        if typed := re.match(r"\w+> (.*)", line):
            if restarting:
                table.restart()
            shown = table.type(typed[1]).text
        else:
            assert line in shown


def test_the_python_example(home):
    (code,) = examples("docs/python.md", "python")
    exec(code, {})
    (file,) = home.glob("journals/salt-road/sessions/*.md")
    assert "Is anyone watching?" in file.read_text("utf-8")


def test_the_guides_scenes_are_sound_and_play(table):
    table.type("/new Guide --character little-nim")
    for number, scene in enumerate(examples("docs/scenes.md", "yaml")[:2]):
        Path(f"{number}.yaml").write_text(scene, "utf-8")
        table.type(f"/check {number}.yaml", f"/scene {number}.yaml", "1")
        assert table.state.played[-1].outcome


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
