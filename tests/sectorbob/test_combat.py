"""The combat rules, one at a time."""

import icepool
import pytest

from solo.errors import Refusal
from solo.rules.dice import Dice
from solo.rules.sectorbob import aim, plans, tactics, turns
from solo.rules.sectorbob.actions import Plan
from solo.rules.sectorbob.battle import gap
from solo.rules.sectorbob.blows import strike, wound
from solo.rules.sectorbob.book import find
from solo.rules.sectorbob.foes import read_foes
from solo.rules.sectorbob.forecast import forecast
from solo.rules.sectorbob.muster import from_foe
from solo.rules.sectorbob.wounds import Wounds, roll_shock


def bonus(battle, weapon=0, by="@", at="A"):
    me = battle[by]
    return sum(n for _, n in aim.terms(battle, me, battle[at], me.weapons[weapon], me.at))


def blow(battle, faces=(6, 6), rest=(6,), by="@", at="A"):
    strike(battle, battle[by], battle[at], battle[by].weapons[0], faces, Dice(typed=rest))


@pytest.mark.parametrize(("dodging", "kind", "total"), [(False, "hit", 9), (True, "miss", 6)])
def test_the_worked_attack(field, dodging, kind, total):
    battle = field(prowess=4)
    battle["A"].dodging = dodging
    blow(battle, (4, 4))
    assert battle.beats[0].kind == kind and battle.beats[0].working.endswith(f"= {total}")


@pytest.mark.parametrize(
    ("who", "changes", "worth"),
    [
        ("A", {"running": True}, 1),
        ("@", {"fallen": True}, -1),
        ("A", {"fallen": True}, 1),
        ("A", {"out": 30}, 3 + 3),  # helpless, and so unaware
        ("A", {"stunned": 2, "fallen": True}, 1),
        ("A", {"dodging": True}, -3),
        ("A", {"size": "large"}, 1),
        ("A", {"size": "small"}, -1),
        ("A", {"attackers": ("p",)}, 0),
        ("A", {"attackers": ("p", "q")}, 1),
        ("A", {"attackers": ("p", "q", "r")}, 2),
        ("A", {"attackers": ("@", "q", "r")}, 0),
        ("@", {"acc": {"fists": 2}}, 2),
        ("A", {"defense": 2}, -2),
        ("A", {"surprised": True}, 3),
        ("@", {"edges": (("Bold", 1),)}, 1),
        ("", {"light": "low"}, -1),
        ("", {"weather": "bad"}, -1),
        ("", {"light": "none", "weather": "bad"}, -3),
        ("", {"weather": "horrible"}, -3),
    ],
)
def test_each_modifier_that_the_program_knows(field, who, changes, worth):
    battle = field()
    assert bonus(battle) == 0
    for name, value in changes.items():
        setattr(battle[who] if who else battle, name, value)
    assert bonus(battle) == worth


def test_carry_over_counts_only_in_the_first_turn(field):
    battle = field()
    battle["@"].edges, battle.turn = (("Bold", 1),), 2
    assert bonus(battle) == 0


def test_accuracy_and_which_attribute_attacks(field):
    battle = field(weapons=["rapier", "bow"], prowess=6, agile=4, professions={"soldier": 2})
    assert [bonus(battle, n) for n in range(3)] == [6 - 3 + 2 + 1, 4 - 3 + 2 + 1, 6 - 3]


@pytest.mark.parametrize(
    ("hexes", "worth"), [(1, 1), (4, 1), (5, 0), (8, 0), (9, -1), (12, -1), (13, -3), (16, -3)]
)
def test_range_bands(field, hexes, worth):
    battle = field(weapons=["bow"], distance=hexes)
    assert gap(battle["@"], battle["A"]) == hexes and bonus(battle) == worth


@pytest.mark.parametrize("total", range(-9, 10))
def test_chance_to_hit_agrees_with_icepool(total):
    exact = (2 @ icepool.d6 + total).probability(">=", 9)
    assert aim.ways_to_hit([("all", total)]) == exact * 36


@pytest.mark.parametrize(
    ("weapon", "damage"),
    {
        "fists": 1,
        "small knife": 1,
        "large knife": 2,
        "dagger": 2,
        "small pistol": 2,
        "small rifle": 2,
        "axe": 3,
        "sword": 3,
        "pistol": 3,
        "rifle": 3,
        "light machine gun": 4,
        "heavy machine gun": 5,
        "tank gun": 8,
        "grenade": 6,
    }.items(),
)
def test_the_damage_scale(book, weapon, damage):
    row = find(book.weapons, weapon)
    assert (row.most, row.bruising) == (damage, weapon == "fists")


def test_armor_wears_within_a_turn_and_is_whole_the_next(field):
    battle = field("Rook (prowess 9, armor 3)", weapons=["dagger"], prowess=20)
    taken = []
    for _ in range(2):
        blow(battle)
        taken.append(battle["A"].wounds.lethal)
    battle.waiting = []
    turns.play_on(battle, Dice(1))
    blow(battle)
    assert [*taken, battle["A"].wounds.lethal] == [0, 1, 1]
    assert "shock 6 + 9 Prowess − 1" in battle.beats[3].working


@pytest.mark.parametrize(
    ("dice", "minutes", "stunned"),
    [
        ([1, 4], 4, 0),
        ([2, 4], 4, 0),
        ([3, 4, 5], 0, 9),
        ([4, 4], 0, 4),
        ([5, 4], 0, 4),
        ([6], 0, 0),
    ],
)
def test_the_worked_shock_roll(dice, minutes, stunned):
    typed = Dice(typed=dice)
    shock = roll_shock(2, 3, typed)
    typed.finish()
    assert (shock.out_minutes, shock.stunned_turns) == (minutes, stunned)


def test_a_stun_drops_the_guard_keeps_the_longer_time_and_runs_out(field):
    battle = field("Rook (fearless)", prowess=4)
    rook = battle["A"]
    rook.dodging = True
    wound(battle, rook, 1, True, Dice(typed=[1, 3]))
    wound(battle, rook, 1, True, Dice(typed=[1, 1]))
    assert (rook.stunned, rook.fallen, rook.dodging) == (3, True, False)
    for _ in range(4):
        turns.act(battle, Plan(), Dice(1))
        turns.play_on(battle, Dice(1))
    assert next(beat.turn for beat in battle.beats if beat.kind == "stand") == 4


def test_the_unconscious_come_round(field):
    battle = field("2 Rooks (fearless)", prowess=4)
    battle["A"].out, battle["B"].orders = 2, "hold"
    for _ in range(2):
        assert battle["A"].down
        turns.act(battle, Plan(), Dice(1))
        turns.play_on(battle, Dice(1))
    assert battle["A"].fighting


@pytest.mark.parametrize(("prowess", "die", "more"), [(2, 1, 1), (2, 2, 0), (3, 1, 0)])
def test_bleeding(field, prowess, die, more):
    battle = field(f"Rook (prowess {prowess})", weapons=["axe"], prowess=5)
    blow(battle)
    battle.waiting = []
    turns.play_on(battle, Dice(typed=[die]))
    assert battle["A"].wounds == Wounds(lethal=3 + more, bleeding=True)


def test_a_grenade_takes_in_its_radius_and_a_miss_scatters(field):
    def thrown(faces, rest):
        battle = field(
            "Al (prowess 9), Bo (prowess 9, armor 1), Cy (prowess 9)", weapons=["grenade"]
        )
        for token, x in zip("@ABC", (-6, 0, 2, 4), strict=True):
            battle[token].at = (x, 0)
        blow(battle, faces, rest)
        return [one.wounds.lethal for one in battle.fighters]

    assert thrown((6, 6), (3, 6, 6)) == [0, 3, 2, 0]
    assert thrown((1, 1), (1, 3, 6, 6, 6)) == [0, 3, 2, 3]


@pytest.mark.parametrize(
    ("vehicle", "profession", "defense", "acc"),
    [
        ("gun truck", "driver", 2, 0),
        ("gunship", "flyer", 2, 0),
        ("starfighter", "pilot", 2, 0),
        ("starfighter", "driver", 0, 0),
        ("tank", "gunner", 0, 2),
        ("tank", "soldier", 0, 0),
    ],
)
def test_a_crew_lends_its_professions(field, vehicle, profession, defense, acc):
    me = field(vehicle=vehicle, professions={profession: 2})["@"]
    assert (me.defense, me.acc.get(me.weapons[0].name, 0)) == (defense, acc)


def test_a_vehicle_ignores_bruising_and_shock_and_is_wrecked_at_five(field):
    battle = field("gun truck")
    truck = battle["A"]
    wound(battle, truck, 4, True, Dice(typed=[1, 1]))
    wound(battle, truck, 4, False, Dice(typed=[1, 1]))
    assert truck.fighting and not truck.stunned and truck.wounds == Wounds(lethal=4)
    wound(battle, truck, 1, False, None)
    assert battle.beats[-1].text == "1 lethal, wrecked"


def test_order_is_by_prowess_with_the_surprised_last_and_ties_rolled(field):
    battle = field("Al (prowess 5), Bo (prowess 3)", prowess=3)
    order = turns.order_of(battle.fighters, Dice(typed=[4, 4, 1, 2]))
    assert [one.token for one in order] == ["A", "B", "@"]
    battle["A"].surprised = True
    assert [one.token for one in turns.order_of(battle.fighters, Dice(typed=[2, 1]))] == list("@BA")


@pytest.mark.parametrize(
    ("distance", "plan", "rule"),
    [
        (6, {"hexes": 6}, "full move for Hero is 5 hexes"),
        (5, {"hexes": 4, "attacks": 1}, "half move, which does, is 3 hexes"),
        (5, {"hexes": 4, "dodge": True}, "allows no attack or dodge"),
        (4, {"hexes": 3, "attacks": 2}, "allows one attack or a dodge"),
        (1, {"attacks": 2, "dodge": True}, "two attacks, or an attack and a dodge"),
        (2, {"attacks": 1}, "Melee reaches only the same or the next hex"),
        (0, {"attacks": 1, "weapon": 0}, "no ranged attack on a target in your own hex"),
        (17, {"attacks": 1, "weapon": 0}, "no shot past twice"),
        (4, {"hexes": 3, "attacks": 1}, ""),
        (6, {"hexes": 5}, ""),
        (1, {"attacks": 2}, ""),
        (0, {"attacks": 1, "dodge": True}, ""),
    ],
)
def test_what_a_turn_allows(field, distance, plan, rule):
    battle = field(distance=distance, prowess=5, weapons=["bow"])
    me = battle["@"]
    made = Plan(
        to=(me.at[0] + 2 * plan["hexes"], 0) if "hexes" in plan else None,
        targets=(battle["A"],) * plan.get("attacks", 0),
        weapon=me.weapons[plan.get("weapon", 1)],
        dodge=plan.get("dodge", False),
    )
    if rule:
        with pytest.raises(Refusal, match=rule):
            turns.act(battle, made, Dice(1))
        assert battle.actor is me and not battle.beats
    else:
        turns.act(battle, made, Dice(1))
        assert battle.actor is not me


def test_a_hex_holds_two_or_one_large(field):
    battle = field("2 thugs, ogre, dragon", distance=2)
    me = battle["@"]
    assert battle.has_room(me, battle["A"].at) and not battle.has_room(me, battle["C"].at)
    x, y = battle["D"].at
    assert not battle.has_room(me, (x - 2, y))
    battle["B"].at = battle["A"].at
    assert not battle.has_room(me, battle["A"].at)


@pytest.mark.parametrize(("taken", "outcome"), [(0, 6), (1, 5), (2, 5), (3, 4), (5, 2), (6, 1)])
def test_outcomes_count_the_wounds_of_this_fight(field, taken, outcome):
    battle = field()
    wound(battle, battle["@"], taken, False, None)
    battle["A"].left = "yielded" if taken < 5 else ""
    turns.play_on(battle, Dice(1))
    assert battle.outcome == outcome


def test_ten_turns_without_a_wound_break_it_off(field):
    battle = field("Rook (armor 9)", armor=9)
    turns.play_on(battle, Dice(1), auto=True)
    assert (battle.outcome, battle.turn) == (3, 10)


def test_foes_close_in_keep_range_gang_up_dodge_once_and_lose_heart(field):
    battle = field("bandit, archer", distance=3, allies="bandit", weapons=["sword"])
    me, friend, bandit, archer = battle.fighters
    assert gap(bandit, me, tactics.decide(battle, bandit).to) < 3
    me.at, friend.at, archer.at, bandit.at = (0, 0), (0, 0), (2, 0), (1, 1)
    assert gap(archer, me, tactics.decide(battle, archer).to) == 2
    friend.attackers = ("B",)
    assert tactics.decide(battle, bandit).targets == (friend, friend)
    bandit.taken = 1
    assert tactics.decide(battle, bandit).dodge
    bandit.has_dodged = True
    assert not tactics.decide(battle, bandit).dodge
    bandit.taken = 3
    assert tactics.decide(battle, bandit).give_up
    bandit.at = (8, 0)
    assert tactics.decide(battle, bandit).flee


def test_fleeing_is_a_full_move_off_the_map(field):
    for prowess, left in ((4, "fled"), (3, "")):
        battle = field(prowess=prowess)
        turns.act(battle, plans.flee(battle, battle["@"]), Dice(1))
        assert battle["@"].left == left and battle["@"].running == (not left)


def test_the_forecast_has_an_honest_margin(field):
    battle = field("bandit", weapons=["dagger"])
    quick, long = forecast(battle), forecast(battle, 1500)
    assert quick.runs == 400 and abs(quick.chance - long.chance) < quick.margin < 0.05
    assert not battle.beats and battle["A"].wounds == Wounds()


def test_the_shipped_foes_can_all_take_the_field(book):
    vehicles = [foe for foe in book.foes if foe.vehicle]
    assert len(book.foes) - len(vehicles) >= 20
    assert {foe.setting for foe in vehicles} == {"fantasy", "modern", "space"}
    assert all(from_foe(foe, book).weapons for foe in book.foes)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("two wolves and an ogre", ["wolf", "wolf", "ogre"]),
        ("thug thug Archer", ["thug", "thug", "archer"]),
        ("2 gunmen; Vane: duellist, armour 2", ["gunman", "gunman", "Vane"]),
    ],
)
def test_a_line_of_foes(book, line, names):
    assert [foe.name for foe in read_foes(line, book)] == names


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("banditt", "Did you mean bandit"),
        ("999999 thugs", "12 fighters at most"),
        ("Rook (prowess 99)", "from 1 to 30"),
        ("Rook (swrod)", "Did you mean sword"),
        ("x" * 2000, "1,000 characters"),
    ],
)
def test_a_bad_line_of_foes(book, line, fix):
    with pytest.raises(Refusal, match=fix):
        read_foes(line, book)
