"""Which descriptors are proposed. benchmarks/suggestions measures how well."""

from runpy import run_path

import pytest

from solo.content.library import Library
from solo.rules.hero import Factor
from solo.rules.pool import odds
from solo.story import pools
from solo.story.state import State
from solo.story.suggest import suggest

LIBRARY = Library()
BENCHMARK = LIBRARY.packs.parent / "benchmarks" / "suggestions"


def proposed(action, sheet, learned=None):
    factors = [Factor(name[1:], name[0] == "+", "physical") for name in sheet.split(", ")]
    return {factor.name for factor in suggest(action, factors, LIBRARY.vocabulary, learned or {})}


@pytest.mark.parametrize(
    ("action", "sheet", "wanted"),
    [
        ("She climbed the cliff", "+Nimble, +Rich, -Fear of Heights", "Nimble, Fear of Heights"),
        ("force the door", "+Strong as an Ox, +Oxherd, -Shy", "Strong as an Ox"),
        ("run for it", "+Quick, -Quick Temper", "Quick"),
        ("squeeze through", "+Small, -Small Minded", "Small"),
        ("talk the guard out of it", "+Silver Tongue, +Swordplay", "Silver Tongue"),
        ("running from the guards", "+Fleet, +Cook", "Fleet"),
        ("cast a fireball", "+Wizard, +Swimmer", "Wizard"),
        ("squeeze through", "+Optimistic", ""),
        ("remember the name", "-Absentminded", "Absentminded"),
        ("buy a horse", "-Poor, -Poor Swimmer", "Poor"),
        ("zorble the wug", "+Zorbling, +Strong", "Zorbling"),
        ("", "+Strong, -Weak", ""),
    ],
)
def test_what_fits_and_nothing_else(action, sheet, wanted):
    assert proposed(action, sheet) == set(filter(None, wanted.split(", ")))


def test_a_long_sheet_of_virtues_does_not_crowd_out_the_flaw():
    pool = proposed("climb", "+Nimble, +Agile, +Athletic, +Acrobat, +Lithe, +Spry, -Clumsy")
    assert "Clumsy" in pool and len(pool) == 3


def test_an_earlier_pick_is_remembered():
    assert not proposed("polish the brass", "+Old Navy")
    assert proposed("polishing a boot", "+Old Navy", {"Old Navy": ["polish", "brass"]})


def test_nim_brings_only_what_matters_to_a_roof(table):
    data = table.type("/new Tale --character nim", "/odds climb onto the roof").data
    assert (set(data["advantages"]), data["disadvantages"]) == ({"Nimble", "Acrobatics"}, [])


def test_the_tuned_cases_do_not_slip():
    score = run_path(str(BENCHMARK / "run.py"))["score"]
    for path in BENCHMARK.glob("tuned-*.yaml"):
        count = score(path)
        assert (
            count["found"] >= 0.84 * count["wanted"] and count["silly"] <= 0.3 * count["proposed"]
        )


def test_the_associations_name_only_topics_that_exist():
    rows = [line.split() for line in LIBRARY.vocabulary.associations[2:]]
    assert {topic[:-1] for _, *topics in rows for topic in topics} <= set(LIBRARY.vocabulary.topics)


@pytest.mark.parametrize("adventure", LIBRARY.adventure_files)
def test_ready_heroes_meet_a_spread_of_odds(adventure):
    scenes = [LIBRARY.scene(id, adventure) for id in LIBRARY.scenes_of(adventure)]
    ways = [way for scene in scenes for act in scene.acts for way in act.approaches]
    for hero in map(LIBRARY.hero, LIBRARY.adventure(adventure).heroes):
        chances = []
        for way in ways:
            pool = pools.suggested(State(), hero, way.do, way, LIBRARY.vocabulary)
            helps = sum(factor.helps for factor in pool)
            chances.append(odds(helps, len(pool) - helps).success)
        assert 0.45 < sum(chances) / len(chances) < 0.72
        assert min(chances) < 0.35 and max(chances) > 0.8
        assert sum(chance > 0.9 for chance in chances) < len(chances) / 10
