"""Malachite's rules, and the rulings on them."""

from collections import Counter
from itertools import product

import pytest

from solo.commands.heroes.lines import with_line
from solo.content.library import Library
from solo.errors import Refusal
from solo.rules import balance, pool
from solo.rules.hero import Hero
from solo.rules.pronouns import pronouns_of

POOLS = [(up, down) for up in range(6) for down in range(6 - up)]
WARD = """\
title: The Ward
acts:
  - prompt: "{{ hero }} fights with {{ combat_style }}."
    approaches:
      - {do: Operate, specialised: surgery}
      - {do: Become a wolf, needs: shapeshifting}
      - {do: Wait}
"""


def hero_with(**lines):
    hero = Hero("Ada")
    for group, line in lines.items():
        hero = with_line(hero, group, line)
    return hero


@pytest.mark.parametrize(("up", "down"), POOLS)
def test_every_roll_of_up_to_six_dice_agrees_with_brute_force(up, down):
    tally = Counter()
    for faces in product(range(1, 7), repeat=pool.size(up, down)):
        left = list(faces)
        for drop in [min] * up + [max] * down:
            left.remove(drop(left))
        assert [pool.kept(faces, up)] == left
        tally[left[0]] += 1
    assert pool.odds(up, down) == (tuple(tally[face] for face in range(1, 7)), tally.total())


@pytest.mark.parametrize(
    ("up", "down", "ways", "throws"),
    [
        (0, 0, (1, 1, 1, 1, 1, 1), 6),
        (1, 0, (1, 3, 5, 7, 9, 11), 36),
        (0, 2, (91, 61, 37, 19, 7, 1), 216),
        (1, 1, (16, 40, 52, 52, 40, 16), 216),
        (2, 1, (21, 123, 261, 363, 357, 171), 1296),
    ],
)
def test_the_published_odds(up, down, ways, throws):
    assert pool.odds(up, down) == (ways, throws)


def test_little_nim_is_legal_because_the_arenas_count_together():
    nim = Library().hero("nim")
    assert [tally[1:3] for tally in balance.tallies(nim)] == [(8, 4), (6, 3), (2, 1), (2, 1)]
    assert not balance.faults(nim)


def test_a_disadvantage_pays_only_in_its_own_category():
    hero = hero_with(mental="A, B, C, -D", perks="-E, -F", powers="G")
    assert [tally.owed for tally in balance.tallies(hero)] == [1, 0, 0, 1]
    assert len(balance.faults(hero)) == 2


@pytest.mark.parametrize(
    ("skills", "legal"),
    [
        ("A (broad), B, -X", False),
        ("A (broad), B (broad), -X (broad)", True),
        ("A (broad), B (broad), C (broad), -X (broad), -Y", False),
        ("A (broad), B (broad), C (broad), -X (broad), -Y (broad)", True),
        ("A, B, -X (broad)", True),
    ],
)
def test_every_two_broad_skills_need_a_broad_disadvantage(skills, legal):
    assert (not balance.faults(hero_with(skills=skills))) == legal


@pytest.fixture
def ward(table, home):
    def enter(options):
        (home / "scenes").mkdir(parents=True)
        (home / "scenes" / "ward.yaml").write_text(WARD)
        table.type(f"/character new Ada {options}", "/new Ward --character ada")
        return table.type("/scene ward")

    return enter


@pytest.mark.parametrize(
    ("options", "untrained"),
    [
        ("--skills Knots", True),
        ("--physical Steady Hands", True),
        ("--skills Sleight of Hand", True),
        ("--skills Surgery", False),
        ("--skills Field Surgeon", False),
    ],
)
def test_specialised_work_is_untrained_without_the_skill(table, ward, options, untrained):
    ward(options)
    for action in ("Operate", "perform surgery on the mate"):
        assert ("Untrained" in table.type(f"/odds {action}").data["disadvantages"]) == untrained


def test_what_a_hero_cannot_do_is_not_offered(table, ward):
    assert [way["label"] for way in ward("").data["choices"]] == ["Operate", "Wait"]
    with pytest.raises(Refusal, match="can't attempt that: it needs shapeshifting"):
        table.type("/roll Become a wolf")


def test_the_power_opens_the_approach(ward):
    assert "Become a wolf" in ward("--powers Werewolf").text


def test_combat_style_is_told_and_adds_no_dice(table, ward):
    assert "Ada fights with drunken boxing." in ward("--combat-style drunken boxing").text
    assert len(table.type("/roll box with the drunken guard").data["dice"]) == 1


def test_pronouns_are_known_or_spelt_out():
    assert pronouns_of("She / They")["their"] == "her"
    assert pronouns_of("fae/faer/faer/faers/faerself")["themself"] == "faerself"
    with pytest.raises(Refusal, match="all five forms"):
        pronouns_of("fae/faer")
