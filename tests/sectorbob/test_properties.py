"""Whoever fights, and whatever the player picks."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solo.commands.sectorbob import commentary
from solo.commands.sectorbob.field import view
from solo.content.rulebook import load_book
from solo.errors import Refusal
from solo.rules.dice import Dice
from solo.rules.sectorbob import hexes, turns
from solo.rules.sectorbob.actions import Plan
from solo.rules.sectorbob.battle import HARMS
from solo.rules.sectorbob.tactics import decide
from solo.story.account import Account

FOES = (
    *("thug", "archer", "knight", "wolf", "giant rat", "ogre", "dragon", "skeleton", "mercenary"),
    *("field medic", "gun truck", "tank", "drone", "void crawler", "Wisp (prowess 1, axe)"),
)
ARMS = ("dagger", "bow", "grenade", "club", "axe", "throwing knife", "shotgun")
SETUPS = st.fixed_dictionaries(
    {
        "foes": st.lists(st.sampled_from(FOES), min_size=1, max_size=4).map(", ".join),
        "allies": st.lists(st.sampled_from(FOES), max_size=2).map(", ".join),
        "distance": st.integers(0, 18),
        "surprised": st.sampled_from(("nobody", "foes", "hero")),
        "vehicle": st.sampled_from(("", "", "", "gun truck")),
        "weapons": st.lists(st.sampled_from(ARMS), max_size=2),
        "prowess": st.integers(1, 8),
        "agile": st.integers(1, 8),
        "armor": st.integers(0, 4),
    }
)


def whim(battle, dice):
    """Any plan at all, legal or not."""
    me = battle.actor
    near = hexes.around(me.at, 4, battle.width)
    others = [one for one in battle.fighters if one is not me]
    return Plan(
        to=dice.draw(near) if dice.chance(0.4) else None,
        then=dice.draw(near) if dice.chance(0.1) else None,
        targets=(dice.draw(others),) * dice.draw((0, 1, 2)),
        weapon=dice.draw(me.weapons),
        dodge=dice.chance(0.3),
        stand=me.fallen and dice.chance(0.5),
        aid=dice.draw(others) if me.first_aid and dice.chance(0.1) else None,
    )


def assert_lawful(battle, before):
    load = Counter()
    for one in battle.fighters:
        assert hexes.on_map(one.at, battle.width) and sum(one.at) % 2 == 0
        assert 0 <= one.armor_used <= one.armor
        assert one.wounds.bruising <= 5 and one.wounds.total == one.taken >= before[one.token]
        assert not (one.wounds.total >= 5 and one.fighting)
        assert not (one.nature == "vehicle" and (one.wounds.bruising or one.stunned))
        for spot in hexes.around(one.at, one.radius, battle.width) if one.fighting else ():
            load[spot] += one.bulk
    assert max(load.values(), default=0) <= 2


@settings(deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(SETUPS, st.integers(0, 1), st.integers())
def test_fights_end_and_keep_the_rules(field, setup, reach, seed):
    battle, dice = field(**setup), Dice(seed)
    battle.reach = reach
    # Everyone is played, so that the rules are looked at after every single action.
    for one in battle.fighters:
        one.orders = "manual"
    while not battle.outcome:
        assert battle.turn <= 10 * (5 * len(battle.fighters) + 1)
        me, before = battle.actor, {one.token: one.taken for one in battle.fighters}
        start, count = me.at, len(battle.beats)
        with suppress(Refusal):
            if me.hero:
                turns.act(battle, whim(battle, dice), dice)
        if battle.waiting[:1] == [me.token]:
            assert me.at == start and len(battle.beats) == count
            me.orders = ""
            turns.act(battle, decide(battle, me), dice)
            me.orders = "manual"
        deeds = sum(beat.kind in ("hit", "miss", "dodge") for beat in battle.beats[count:])
        assert hexes.distance(start, me.at) <= (me.speed, me.half_move, 0)[deeds]
        turns.play_on(battle, dice)
        assert_lawful(battle, before)
        assert battle.outcome or all(len(line.text) <= 78 for line in view(battle))
    stopped = Counter()
    for beat in battle.beats:
        if beat.kind in HARMS and "armor stops " in beat.text:
            stopped[beat.turn, beat.who] += int(beat.text.partition("stops ")[2].split(",")[0])
    assert all(amount <= battle[who].armor for (_, who), amount in stopped.items())
    told = Account(battle, load_book().account, {}, dice).told()
    assert "{{" not in told and len(told.split()) < 150 and commentary.in_full(battle)


@pytest.mark.parametrize(
    "foes", ["2 bandits, archer", "mercenary --ally field medic", "ogre, 2 wolves --distance 9"]
)
def test_every_row_of_the_list_is_legal(pair, foes, scale):
    whims = Dice(foes)
    for _ in range(scale(1, 30)):
        pair.type(f"/fight {foes}")
        while pair.state.crunch.fight:
            rows = pair.type("/choices").data["choices"]
            stays = [row for row in rows if row["label"] not in ("Yield", "Flee", "Auto-finish")]
            pair.type(str(whims.draw(stays)["number"]))
        while any(one.wounds.dying for one in pair.state.crunch.heroes.values()):
            pair.type("1")
        pair.type("/heal --days 20")
