from collections import Counter
from contextlib import suppress
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d4, d6, d10, d20

from solo.errors import Refusal
from solo.rules.dice import Dice
from solo.rules.notation.parse import parse, parse_line
from solo.rules.notation.throw import Cup, reach

seeded = settings(derandomize=True, deadline=None, max_examples=200)


def total(text, *faces):
    dice = Dice(1, faces)
    thrown = Cup(dice).throw(parse(text).term)
    dice.finish()
    return thrown.total


class NeedsADie(Exception):
    pass


class Scripted:
    def __init__(self, faces):
        self.faces = iter(faces)

    def roll(self, sides):
        return next(self.faces, 0) or self.stop(sides)

    def stop(self, sides):
        raise NeedsADie(sides)


def exact(text, most_dice=6):
    """The chance of each total, from every way that the dice can fall."""
    term, chances, paths = parse(text).term, Counter(), [((), Fraction(1))]
    while paths:
        faces, chance = paths.pop()
        try:
            chances[Cup(Scripted(faces)).throw(term).total] += chance
        except NeedsADie as need:
            sides = need.args[0]
            if len(faces) < most_dice:
                paths += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return chances


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2D6+3", 2 @ d6 + 3),
        ("d%", icepool.d100),
        ("d66", d6 * 10 + d6),
        ("4dF", 4 @ icepool.Die([-1, 0, 1])),
        ("4d6kh3", d6.highest(4, 3)),
        ("4d6k3", d6.highest(4, 3)),
        ("4d6dl1", d6.highest(4, 3)),
        ("4d6d1", d6.highest(4, 3)),
        ("3d6dh1", d6.lowest(3, 2)),
        ("2d20kl", d20.lowest(2)),
        ("3d10>=7", 3 @ d10.map(lambda face: int(face >= 7))),
        ("3d10cs>7f1", 3 @ d10.map(lambda face: (face > 7) - (face == 1))),
        ("2d6ro<=2", 2 @ d6.reroll([1, 2], depth=1)),
        ("(1d4+1)*2 - d6/2", (d4 + 1) * 2 - d6 // 2),
        ("-d4 × 10", -d4 * 10),
    ],
)
def test_distributions_are_exactly_icepools(text, die):
    assert exact(text) == {outcome: die.probability(outcome) for outcome in die.outcomes()}


@pytest.mark.parametrize("text", ["2d4!", "2d4!!"])
def test_exploding_dice_are_icepools_as_far_as_six_dice_reach(text):
    die, ours = 2 @ d4.explode(depth=9), exact(text)
    assert all(ours[outcome] == die.probability(outcome) for outcome in range(2, 20))


def test_rerolling_tends_to_icepools():
    die, ours = d4.reroll([1], depth="inf"), exact("d4r1")
    assert all(abs(ours[n] - die.probability(n)) < 1e-3 for n in range(1, 5))


def test_real_dice_are_taken_in_order():
    assert total("d66", 3, 5) == 35
    assert total("2d6!kh1", 6, 2, 4) == 6
    assert total("2d6!!kh1", 6, 2, 4) == 8
    assert total("2d6[fire] + 1d4 [cold]", 1, 2, 3) == 6
    assert total("2+3*4") == 14


@pytest.mark.parametrize(
    ("line", "rolls"),
    [
        ("1d6+2, 2d10", [("1d6+2", ""), ("2d10", "")]),
        ("2d6 damage, if it hits", [("2d6", "damage, if it hits")]),
        ("Nim's luck: d20 + 1", [("d20 + 1", "Nim's luck")]),
        ("d20 attack; d8 harm", [("d20", "attack"), ("d8", "harm")]),
        ("d6 # not a d8, this", [("d6", "not a d8, this")]),
        ("3d6 rats", [("3d6", "rats")]),
    ],
)
def test_labels_and_several_rolls(line, rolls):
    assert [(roll.text, roll.label) for roll in parse_line(line)] == rolls


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1000000000d6", "too many dice"),
        ("1d1!", "explode for ever"),
        ("d6!>=1", "explode for ever"),
        ("d2r1r2", "reroll for ever"),
        ("1000d1000000!>1", "more than 100,000 dice"),
        ("d0", "sides"),
        ("d6/0", "divides by zero"),
        ("(d6", "bracket"),
        ("(" * 50 + "1" + ")" * 50, "20 deep"),
        ("1+" * 200 + "1", "300 characters"),
        ("2d6+", "stops short"),
        ("2d6 3", "not understood"),
        ("4d6 r1", "not understood"),
        ("3d6 IE6", "not understood"),
        ("2d6 plus 3", "not understood"),
        ("2d6q", "not understood"),
        ("2d6 fire + 1d4", "not understood"),
        ("2d6 fire + 4", "not understood"),
        ("2d6 adv", "2d20kh1"),
    ],
)
def test_refusals_name_the_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        for roll in parse_line(line):
            Cup(Dice(1)).throw(roll.term)


handfuls = st.builds(
    "{}d{}{}".format,
    st.integers(1, 9),
    st.sampled_from([2, 6, 20, "%", "F", 66]),
    st.sampled_from(["", "kh2", "dl1", "ro1", "!", ">=2"]),
)
sums = st.recursive(
    handfuls | st.integers(0, 99).map(str),
    lambda inner: st.builds("({}) {} ({})".format, inner, st.sampled_from("+-*"), inner),
    max_leaves=6,
)


@seeded
@given(sums, st.integers(0, 99))
def test_totals_stay_within_reach_whatever_the_case_or_spacing(text, seed):
    least, most = reach(parse(text))
    spellings = (text, text.upper(), text.replace(" ", ""))
    totals = {Cup(Dice(seed)).throw(parse(spelling).term).total for spelling in spellings}
    assert len(totals) == 1
    assert least <= totals.pop() <= most


@seeded
@given(st.text("0123456789dDfFkhlro!<>=+-*/x()[]%, #a٣²", max_size=20) | st.text(max_size=20))
def test_anything_typed_is_rolled_or_refused(line):
    with suppress(Refusal):
        for roll in parse_line(line):
            assert isinstance(Cup(Dice(1)).throw(roll.term).total, int)
