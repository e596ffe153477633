from itertools import product

import pytest
from msgspec import convert
from msgspec.structs import replace

from solo.commands.game import Game
from solo.commands.questions import Unanswered
from solo.commands.sectorbob import hooks
from solo.content.library import Library
from solo.rules.dice import Dice
from solo.rules.hero import Aspects, Descriptor, Group, Hero
from solo.rules.sectorbob import character
from solo.rules.sectorbob.sheet import ATTRIBUTES, Sheet


def test_the_attribute_table():
    values = [character.attribute_value(total) for total in range(2, 13)]
    assert values == [2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
    assert character.roll_values(Dice(typed=[2, 4, 1, 1, 6, 6, 4, 5])) == [3, 2, 6, 5]


def test_the_levels_of_attributes():
    levels = " ".join(character.level_of(value) for value in range(1, 10))
    assert levels == "Low Low Average Average High High Super Super Super"


def test_the_book_has_every_profession_and_trait(book):
    assert [row.name for row in book.professions] == [
        *("Astrogator", "Driver", "Engineer", "Flyer", "Gunner", "Medic", "Navigator", "Pilot"),
        *("Researcher", "Sensor Operator", "Scientist", "Scout", "Spy", "Soldier", "Technician"),
        "Trader",
    ]
    assert len(book.traits) == 25


@pytest.mark.parametrize("traits", [("a",), ("a", "b"), ("a", "b", "c"), tuple("abcde")])
def test_a_sheet_passes_exactly_when_some_roll_could_give_it(sheet, traits):
    def could(values, levels):
        bonuses = [None] + [*range(4), "level"] * (len(traits) >= 3)
        for bonus in bonuses:
            before = [value - (bonus == at) for at, value in enumerate(values)]
            room = sum(6 - value for value in before)
            if max(before) <= 6 and min(values) >= 2 and levels - 1 - (bonus == "level") <= room:
                return True
        return False

    for values, levels in product(product((1, 5, 6, 7, 8), (5, 6, 7), (6,), (4, 6)), range(1, 7)):
        professions = {"spy": min(levels, 3)} | ({"scout": levels - 3} if levels > 3 else {})
        made = sheet(professions, traits=traits, **dict(zip(ATTRIBUTES, values, strict=True)))
        assert (not character.broken_limits(made)) == could(values, levels), (values, levels)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"professions": {"spy": 4}}, "Spy/4 is too high"),
        ({"professions": {}}, "starts with a profession"),
        ({"traits": ()}, "must have a trait"),
        ({"weapons": ("daggar",)}, "Did you mean dagger"),
        ({"professions": {"medik": 1, "navigater": 1}}, "slip for Navigator"),
    ],
)
def test_faults_on_a_sheet(sheet, book, change, fault):
    assert fault in " ".join(character.faults(replace(sheet({"spy": 1}), **change), book))


def test_limits_can_be_waived(sheet, book):
    assert not character.faults(replace(sheet({"spy": 5}, prowess=9), limits="waived"), book)


@pytest.mark.parametrize(("strength", "value"), [(3, 2), (5, 4), (7, 6)])
def test_twerps_strength(strength, value):
    hero = Hero("Grub", sectorbob=Sheet(twerps_strength=strength))
    assert character.sheet_of(hero).attributes == dict.fromkeys(ATTRIBUTES, value)


def test_attributes_are_read_from_the_aspects():
    def group(good, bad):
        return Group(*(tuple(Descriptor(f"{n}{good}{bad}") for n in range(k)) for k in (good, bad)))

    hero = Hero("Wick", aspects=Aspects(group(5, 1), group(0, 3), group(2, 1)))
    assert character.sheet_of(hero).attributes == dict(zip(ATTRIBUTES, (4, 4, 6, 2), strict=True))


def test_ready_heroes_and_random_ones_are_legal():
    library = Library()
    heroes = [library.hero(name) for name in library.hero_files]
    for seed, setting in product(range(20), ("fantasy", "modern", "space", "")):
        block = hooks.random_sectorbob(library, Dice(seed), setting)
        heroes.append(Hero("Any", sectorbob=convert(block, Sheet)))
    assert [fault for hero in heroes for fault in hooks.sheet_faults(library, hero)] == []


@pytest.mark.parametrize("seed", range(30))
def test_any_answers_to_the_questions_make_a_legal_sheet(book, seed):
    answers, whim = {}, Dice(seed)
    while True:
        try:
            block = hooks.ask_sectorbob(Game(None, None, Dice(seed), answers))
            break
        except Unanswered as stop:
            question = stop.question
            options = [value for value, _, _ in question.options] or ["Miner", question.default]
            answers[question.key] = whim.draw(options)
    assert not character.faults(convert(block, Sheet), book)
    rolled = sum(character.roll_values(Dice(seed)))
    spent = sum(block["attributes"].values()) + sum(block["professions"].values())
    assert spent == rolled + 1 + (len(block["traits"]) == 3)
