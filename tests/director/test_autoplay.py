import runpy
import shutil
from pathlib import Path

import pytest

from solo.errors import BadUsage

ROOT = Path(__file__).parents[2]
BENCHMARK = runpy.run_path(str(ROOT / "benchmarks" / "director.py"))


def test_a_long_run_holds_together(scale):
    runs = scale(1, 20)
    total, _, faults = BENCHMARK["measure"](["little-nim"], runs, 30, False)
    assert total["callbacks"] >= 0.7 * total["later"]
    assert (total["repeats"], total["closing"], faults) == (0, runs, [])


def test_the_benchmark_notices_someone_who_is_gone(nim):
    nim.type("/cast Mara dead", "Mara waved.")
    with nim.runner.game() as game:
        assert "Mara is dead" in next(BENCHMARK["faults"](game.journal.blocks()))


def test_it_plays_an_adventure_to_its_end_and_carries_on(nim):
    nim.type("/begin salt-ledger")
    scenes = nim.type("/autoplay --scenes 9 --best").data["scenes"]
    assert scenes[0]["id"] == "counting-house" and scenes[-1]["pace"]
    assert nim.state.finished == ["salt-ledger"]


def test_it_finishes_the_players_own_scenes_and_a_fight(nim):
    nim.type("/scene Loitering --open", "/autoplay --scenes 1", "/scene Brawl", "/fight thug")
    [scene] = nim.type("/autoplay --scenes 1").data["scenes"]
    assert scene["id"] == "brawl" and scene["outcome"] and not nim.state.crunch.fight


def test_the_example_campaign_opens_and_plays_on(sit, tmp_path):
    folder = shutil.copytree(ROOT / "journals" / "the-distraint", tmp_path / "example")
    table = sit(folder)
    reply = table.type("/status")
    assert not reply.notices and reply.data["threads"][0]["end"] == "won"
    assert table.type("/autoplay --scenes 1").data["scenes"][0]["callbacks"]


def test_a_seed_gives_the_same_story(sit):
    journals = []
    for name in ("One", "Two"):
        table = sit(seed=7)
        table.type(f"/new {name} --character little-nim", "/autoplay --scenes 4")
        journals.append(table.journal)
    assert journals[0] == journals[1]


def test_the_number_of_scenes_is_checked(nim):
    with pytest.raises(BadUsage, match="1 to 1,000"):
        nim.type("/autoplay --scenes 0")
