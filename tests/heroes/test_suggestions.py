"""Which descriptors are proposed. benchmarks/suggestions measures how well."""

from runpy import run_path

import pytest

from solo.content.library import Library
from solo.rules.hero import Factor
from solo.rules.pool import odds
from solo.story import pools
from solo.story.associations import ROW, WORD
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


@pytest.mark.parametrize(
    ("hero", "action", "stray"),
    [
        ("nim", "bandage the wound", "Pickpocket"),
        ("gudrun", "sneak past the guards", "Bailiff's Badge"),
        ("fitz", "run away", "In No Hurry"),
    ],
)
def test_covers_are_not_stretched_to_a_distant_action(table, hero, action, stray):
    data = table.type(f"/new Tale --character {hero}", f"/odds {action}").data
    assert stray not in data["advantages"]


def test_nim_brings_only_what_matters_to_a_roof(table):
    data = table.type("/new Tale --character nim", "/odds climb onto the roof").data
    assert (set(data["advantages"]), data["disadvantages"]) == ({"Nimble", "Acrobatics"}, [])


@pytest.mark.parametrize(
    ("action", "sheet", "wanted"),
    [
        ("make a lasagne", "+Baking, +Fencing, -Shy", "Baking"),
        ("dose him with penicillin", "+Paramedic, +Sailor, -Clumsy Dancer", "Paramedic"),
        ("say no to the landlord", "+Swimmer, -Pushover", "Pushover"),
    ],
)
def test_words_outside_the_vocabulary_are_guessed_at(action, sheet, wanted):
    assert proposed(action, sheet) == {wanted}


def test_an_approach_is_not_padded_with_guesses():
    sheet = [Factor("Pastry Chef", True, "skills"), Factor("Fencing", True, "skills")]
    assert suggest("make a lasagne", sheet, LIBRARY.vocabulary, {}) == sheet[:1]
    assert suggest("make a lasagne", sheet, LIBRARY.vocabulary, {}, typed=False) == []


@pytest.mark.parametrize("action", ["climb " * 500, "登る", "ß" * 40, "zzzz", "a", ",,,"])
def test_odd_words_do_no_harm(action):
    assert proposed(action, "+Climber, -Shy") == ({"Climber"} if "climb" in action else set())


@pytest.mark.parametrize("cases", ["tuned-1", "tuned-6", "weighed-direct", "weighed-unread"])
def test_the_labelled_cases_do_not_slip(cases):
    count = run_path(str(BENCHMARK / "run.py"))["score"](BENCHMARK / f"{cases}.yaml")
    assert count["found"] >= 0.82 * count["wanted"]
    assert count["silly"] <= 0.4 * count["proposed"] and count["proposed"] <= 3 * count["actions"]


def test_the_associations_are_whole_and_in_order():
    table = LIBRARY.vocabulary.associations
    words = [table[start : start + WORD] for start in range(0, len(table), ROW)]
    assert len(table) % ROW == 0 and len(words) > 20_000 and words == sorted(set(words))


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
