from fractions import Fraction

import icepool
import pytest

from solo.rules.sectorbob import tasks
from solo.rules.sectorbob.wounds import Wounds, hazard_damage


def test_difficulties_and_their_bands(book):
    assert book.difficulties == {"easy": 9, "normal": 12, "hard": 15, "impossible": 17}
    bands = [tasks.band_of(number) for number in range(8, 19)]
    assert bands == ["Easy"] * 3 + ["Normal"] * 3 + ["Hard"] * 3 + ["Impossible"] * 2


def test_margins_give_the_six_outcomes():
    assert [tasks.outcome_of(margin) for margin in range(-5, 5)] == [1, 1, 2, 2, 3, 4, 5, 5, 6, 6]


@pytest.mark.parametrize("target", range(2, 26))
def test_chances_agree_with_icepool(target):
    attempt = tasks.Attempt((("Agile", 4), ("Spy", 2)), target)
    margin = 2 @ icepool.d6 + 6 - target
    assert attempt.chance == margin.probability(">=", 0)
    bands = [(-99, -4), (-3, -2), (-1, -1), (0, 0), (1, 2), (3, 99)]
    assert attempt.odds() == [
        margin.probability(">=", low) - margin.probability(">", high) for low, high in bands
    ]


@pytest.mark.parametrize(
    ("held", "wanted", "bonus", "target"),
    [
        ("engineer", "", 3, 12),
        ("engineer", "engineer", 5, 12),
        ("engineer", "technician", 5, 13),
        ("engineer", "pilot", 5, 14),
        ("engineer", "trader", 3, 15),
        ("scientist (botany)", "botany", 5, 12),
        ("scientist (botany)", "scientist (geology)", 5, 13),
        ("miner", "miner", 5, 12),
    ],
)
def test_professions_right_related_distant_and_lacking(sheet, book, held, wanted, bonus, target):
    attempt = tasks.attempt(sheet({held: 2}), book, "intellect", 12, calls_for=wanted)
    assert (attempt.bonus, attempt.target) == (bonus, target)


@pytest.mark.parametrize(
    ("profession", "action"),
    [
        ("Astrogator", "plot the jump"),
        ("Driver", "swerve round the goat"),
        ("Engineer", "restart the reactor"),
        ("Flyer", "land the plane"),
        ("Medic", "stitch him up"),
        ("Navigator", "find a route"),
        ("Pilot", "dock by hand"),
        ("Researcher", "search the archives"),
        ("Sensor Operator", "scan the wreck"),
        ("Scientist (botany)", "use some botany"),
        ("Scout", "tracking the elk"),
        ("Spy", "tail the clerk"),
        ("Technician", "repair the pump"),
        ("Trader", "haggle"),
    ],
)
def test_each_profession_adds_to_what_it_covers(start, profession, action):
    table = start(f"name: Al\nsectorbob:\n  twerps_strength: 4\n  professions: {profession}/2")
    assert table.type(f"/task {action} --attribute style --dice 3,4").data["total"] == 12
    assert table.type("/task whistle --attribute style --aside --dice 3,4").data["total"] == 10


@pytest.mark.parametrize(
    ("modifier", "more"),
    [
        ("no tools", 1),
        ("no materials", 1),
        ("in combat", 1),
        ("bad conditions", 1),
        ("related", 1),
        ("distant", 2),
        ("no applicable skill", 3),
    ],
)
def test_each_modifier_adds_to_the_difficulty(table, modifier, more):
    reply = table.type(f"/task --attribute agile --modifier {modifier} --odds")
    assert reply.data["target"] == 12 + more


def test_the_worked_medic_task(odile):
    reply = odile.type("/task --attribute int --profession medic --modifier no tools --dice 3,4")
    wanted = {"total": 13, "target": 13, "success": True, "outcome": 4}
    assert wanted.items() <= reply.data.items()
    assert reply.data["chance"] == pytest.approx(Fraction(21, 36))
    assert "**Drat!** 3 + 4 + 4 Intellect + 2 Medic = 13 against 13" in odile.journal


@pytest.mark.parametrize(
    ("name", "one", "short", "shock"),
    [
        ("weak poison", "1 minute", "29 turns", False),
        ("strong poison", "1 turn", "1 second", False),
        ("weak disease", "1 day", "23 hours", False),
        ("strong disease", "1800 turns", "59 mins", False),
        ("weak electrocution", "5 turns", "4", True),
        ("strong electrocution", "2 secs", "0", True),
        ("weak exposure", "24 h", "0.9", False),
        ("strong exposure", "1 hour", "59 m", False),
        ("drowning or no air", "5 turns", "9 s", False),
        ("falling", "2 hexes", "7 m", True),
        ("impact", "200 kg", "199kg", True),
    ],
)
def test_each_hazard(book, name, one, short, shock):
    assert len(book.hazards) == 11
    row = next(row for row in book.hazards if row.name == name)
    assert (hazard_damage(row, one), hazard_damage(row, short), row.shock) == (1, 0, shock)


@pytest.mark.parametrize(
    ("bruising", "lethal", "state"),
    [
        (2, 2, "ok"),
        (5, 0, "unconscious"),
        (2, 3, "unconscious"),
        (0, 5, "unconscious"),
        (3, 3, "very unconscious"),
        (0, 6, "dying"),
    ],
)
def test_wounds_add_up_to_a_state(bruising, lethal, state):
    assert Wounds(bruising, lethal).state == state
