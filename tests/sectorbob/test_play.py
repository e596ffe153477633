"""Tasks, fights, wounds and growth, as a player meets them."""

import re

import pytest

from solo.commands.sectorbob import hooks
from solo.commands.standing import status_bar
from solo.content.library import Library
from solo.errors import Refusal
from solo.rules.dice import Dice
from solo.rules.sectorbob import tactics
from solo.rules.sectorbob.battle import Beat, Fighter
from solo.rules.sectorbob.wounds import Wounds
from solo.story.account import Account
from solo.ui.console import Console

GATE = """\
title: The Gate
acts:
  - prompt: A gate.
    approaches:
      - {do: Climb it, task: {attribute: agile, difficulty: easy}, success: Over she went.}
      - {do: Rush it, fight: {foes: ["Gus (prowess 1, agile 1)"], distance: 1}, success: Gus fell.}
  - prompt: A yard.
    approaches:
      - {do: Cross it, task: {attribute: agile, difficulty: easy}}
  - prompt: A door.
"""
DUMMY = "Dummy (prowess 1, agile 1, armor 9, fearless) --distance 1"


@pytest.fixture
def gate(odile):
    (odile.folder / "scenes").mkdir(exist_ok=True)
    (odile.folder / "scenes" / "gate.yaml").write_text(GATE)
    odile.type("/scene gate")
    return odile


def wounds(table, hero="odile-marsh"):
    return table.state.crunch.wounds(hero)


def battle(table):
    return table.state.crunch.fight.battle


def test_an_approach_shows_its_chance_and_plays_as_a_task(gate):
    rows = gate.type("/choices").data["choices"]
    assert rows[0]["chance"] == 26 / 36 and rows[1]["chance"] > 0.99
    reply = gate.type("1 --dice 3,3")
    assert reply.data["outcome"] == 4 and "Over she went." in gate.journal
    assert reply.data["choices"][0]["chance"] == 21 / 36
    assert gate.type("1 --dice 3,4").data["total"] == 9
    assert gate.state.scene.outcomes == {1: 4, 2: 4}


def test_a_task_can_be_redrawn_and_retold(gate):
    gate.type("/task pick the lock --attribute agile --dice 6,6", "/redraw", "/retell It gave.")
    assert gate.journal.count("6 + 6 + 3 Agile = 15 against 12") == 1
    assert "It gave." in gate.journal and gate.state.scene.outcomes == {1: 6}


def test_the_chance_is_shown_before_the_roll(gate):
    asked = []
    gate.runner.asker = lambda question: asked.append(question) or "aside"
    gate.type("/task listen --attribute intellect")
    assert asked[0].show[0].right == "42%" and gate.state.scene.outcomes == {}


def test_a_fight_settles_the_act_with_one_account_and_one_fold(gate):
    gate.type("2")
    while gate.state.crunch.fight:
        reply = gate.type("1")
    assert gate.state.scene.outcomes == {1: reply.data["outcome"]} and reply.data["success"]
    shown = gate.journal.partition("**A fight.**")[2]
    assert "boathook and bad language" in shown and "Gus fell." in shown
    assert shown.count("> [!info]- Blow by blow\n> - **Turn 1.** Odile") == 1
    assert not re.search(r"^(?!> - ).*\d \+ \d", shown, re.M)
    gate.type("/retell She flattened him.")
    assert "Blow by blow" in gate.journal and "Gus fell." not in gate.journal


def test_undo_and_a_restart_in_mid_fight(odile):
    odile.type(f"/fight {DUMMY}", "1")
    screen, journal = odile.type("/choices").text, odile.journal
    odile.type("2", "She spat.")
    odile.restart()
    assert battle(odile).turn == 3
    odile.type("/undo", "/undo")
    assert odile.type("/choices").text == screen and odile.journal.strip() == journal.strip()
    odile.type("/fight --auto", "/undo")
    assert odile.type("/choices").text == screen


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("/attack", "Melee reaches only"),
        ("/move east 5", "A full move for Odile is 4 hexes"),
        ("/move east 3 --dodge", "allows no attack or dodge"),
        ("/move north", "no north side"),
        ("/attack nobody", "A for Dummy"),
        ("/attack --weapon bow", "Odile has dagger and fists"),
        ("/attack --modifier luck", "from behind"),
        ("/heal", "needs none"),
        ("/fight thug", "already on"),
        ("/order A dance", "manual, auto, hold"),
    ],
)
def test_an_illegal_action_names_the_rule_and_costs_nothing(odile, line, why):
    odile.type(f"/fight {DUMMY} --distance 6")
    before = odile.files[-1].read_bytes()
    with pytest.raises(Refusal, match=why):
        odile.type(line)
    assert odile.files[-1].read_bytes() == before


def test_real_dice_modifiers_and_moving_round_an_attack(odile):
    odile.type(f"/fight {DUMMY} --distance 2")
    line = "/attack --move east 1 --then west 1 --modifier from behind --modifier -2 mud"
    assert odile.type(f"{line} --odds").data["chance"] == 21 / 36
    odile.type(f"{line} --dice 3,4")
    mine = [beat for beat in battle(odile).beats if beat.who == "@"]
    assert [beat.kind for beat in mine] == ["move", "hit", "move"]
    assert mine[1].working == "3 + 4 + 4 Prowess − 1 their Agile + 1 from behind − 2 mud = 9"


def test_repeating_stops_when_something_changes(odile):
    reply = odile.type(f"/fight {DUMMY}")
    assert "Nothing that Odile has can hurt Dummy" in reply.text
    again = next(row for row in reply.data["choices"] if row["label"].startswith("Repeat"))
    assert "breaks off after turn 10" in odile.type(str(again["number"])).text
    assert battle(odile).turn == 8


def test_a_task_in_a_fight_is_harder_and_takes_the_turn(odile):
    odile.type(f"/fight {DUMMY}")
    assert odile.type("/task cut the rope --attribute agile --dice 5,5").data["target"] == 13
    assert battle(odile).turn == 2


def test_a_campaign_extends_the_tables_and_has_house_rules(start):
    table = start("name: Mike\nsectorbob:\n  twerps_strength: 5\n  professions: Droptanker/2")
    (table.folder / "sectorbob").mkdir()
    (table.folder / "sectorbob" / "corps.yaml").write_text(
        "professions:\n"
        "  - {name: Droptanker, acc: 1, defense: 1, scope: droptank, allows: attack}\n"
        "weapons: [{name: plasma cannon, damage: 6, range: 9}]\n"
        "foes: [{name: droptank, vehicle: land, weapons: plasma cannon, size: large, armor: 4}]\n"
        "hazards: [{name: agent 9, unit: turns, every: 2}]\n"
        "attack_modifiers: {in cover: -2}\n"
    )
    assert table.type("/hazard agent 9 for 5 turns").data["bruising"] == 2
    table.type(f"/fight {DUMMY} --vehicle droptank")
    assert (battle(table)["@"].acc, battle(table)["@"].defense) == ({"plasma cannon": 2}, 2)
    assert ("in cover", -2) in table.type("/attack --modifier cover --odds").data["modifiers"]
    reply = table.type("/task --attribute agile --profession droptanker")
    assert battle(table).turn == 1 and reply.data["choices"][0]["label"] == "Shoot Dummy"
    table.type("/fight --stop")
    with (table.folder / "campaign.yaml").open("a") as file:
        file.write("house_rules: {melee: Same Hex}\n")
    table.type(f"/fight {DUMMY}")
    with pytest.raises(Refusal, match="allows one attack"):
        table.type("/attack --twice")


def test_the_player_can_overrule_a_foe(odile):
    odile.type(f"/fight {DUMMY}", "/order A manual", "/dodge")
    assert battle(odile).actor.token == "A"
    assert odile.type("/yield").data["outcome"] == 6


@pytest.mark.parametrize(("first", "gains"), [([], 0), (["/attack"], 1)])
def test_leaving_before_any_attack_earns_no_advantage(odile, first, gains):
    reply = odile.type(f"/fight {DUMMY}", *first, "/flee")
    assert reply.data["outcome"] == 3 and len(odile.state.carried) == gains


def test_in_a_fight_only_the_fight_settles_the_act(gate):
    gate.type(f"/fight {DUMMY}", "/roll talk him round --bare --dice 5")
    with pytest.raises(Refusal, match="fight on"):
        gate.type("/scene Somewhere Else")
    gate.type("/yield")
    assert gate.state.scene.outcomes == {1: 3}


def test_a_fight_left_behind_by_the_story_settles_nothing(gate):
    gate.type(f"/fight {DUMMY}", "/cut", "/yield")
    assert gate.state.played[-1].settled == []


def test_odds_start_nothing(odile):
    data = odile.type("/fight 3 bandits --odds").data
    assert 0 < data["chance"] < 0.9 and data["margin"] < 0.06 and not odile.state.crunch.fight


def test_each_of_a_party_fights_and_keeps_their_own_wounds(pair):
    pair.type(f"/fight {DUMMY}", "/hurt 3 --lethal --who Bram", "/hurt 1 --bruising")
    assert pair.type("/order dummy yield").data["outcome"] == 4
    assert (wounds(pair), wounds(pair, "bram-marsh")) == (Wounds(1), Wounds(lethal=3))
    pair.type(f"/fight {DUMMY} --alone")
    assert len(battle(pair).fighters) == 2


def test_the_worked_wounds_and_the_status_bar(odile):
    data = odile.type("/hurt 4 --bruising", "/hurt 3 --bruising").data
    assert (data["bruising"], data["lethal"], data["state"]) == (5, 2, "very unconscious")
    with odile.runner.game() as game:
        assert ("bad", "5 bruising, 2 lethal, very unconscious") in status_bar(game)
    with pytest.raises(Refusal, match="very unconscious"):
        odile.type("/fight thug")
    odile.type(str(len(odile.type("/choices").data["choices"])))
    assert wounds(odile) == Wounds(lethal=2)


def test_a_fall_of_twenty_metres(odile):
    reply = odile.type("/hazard fall 20 m --dice 1,4")
    assert reply.data["bruising"] == 2 and "stunned for 4 turns" in reply.text


def test_a_medic_has_one_try_and_a_day_heals_one(odile):
    odile.type("/hurt 4 --lethal")
    assert odile.type("/heal --medic --dice 3,3").data["lethal"] == 3
    with pytest.raises(Refusal, match="one try"):
        odile.type("/heal --medic")
    assert odile.type("/heal --days 2").data["lethal"] == 1
    odile.type(f"/fight {DUMMY}", "/yield")
    assert odile.type("/heal --medic --dice 1,1").data["lethal"] == 1


def test_a_medic_stabilises_and_then_wakes(pair):
    pair.type("/hurt 6 --lethal --who Bram")
    states = [
        pair.type(f"/heal Bram --medic --dice {d}").data["state"] for d in ("1,1", "3,3", "3,3")
    ]
    assert states == ["dying", "very unconscious", "crawling"]


def test_first_aid_in_a_fight(pair):
    pair.type(f"/fight {DUMMY}", "/hurt 6 --lethal --who Bram", "/heal --dice 3,3")
    assert wounds(pair, "bram-marsh").dying
    pair.type("/heal --dice 3,4")
    assert wounds(pair, "bram-marsh").state == "very unconscious"


def test_the_dying_survive_at_a_cost_or_end(odile):
    assert odile.type("/hurt 6 --lethal").data["state"] == "dying"
    odile.type("/fate live --cost One eye")
    assert wounds(odile) == Wounds(lethal=4) and odile.state.recall("condition", "One eye")
    odile.type("/hurt 2 --lethal", "2")
    with pytest.raises(Refusal, match="Odile is dead"):
        odile.type("/task --attribute agile")


def test_experience_and_growth(odile):
    odile.type("/trait gruff", "/grow --finished", "/grow --finished")
    with pytest.raises(Refusal, match="costs 6 experience, and Odile has 3"):
        odile.type("/grow agile")
    assert odile.type("/grow medic").data == {"name": "medic", "level": 3, "experience": 0}
    assert odile.type("/task --attribute style --profession medic --dice 1,1").data["total"] == 7


def test_a_sheet_of_descriptors_is_told_once_and_offered_the_rest(start):
    table = start("name: Wick\naspects:\n  physical: {advantages: [Tall]}")
    assert "Prowess 4, Agile 4" in table.type("/task --attribute agile").text
    assert "Aspects" not in table.type("/task --attribute agile").text
    table.type("/grow scout", "/trait Hums")
    standing = table.state.crunch.of("wick")
    assert (standing.gains, standing.traits) == ({"scout": 1}, ["Hums"])


def test_finishing_an_adventure_earns_experience(odile):
    folder = odile.folder / "scenes" / "errand"
    folder.mkdir(parents=True)
    (folder / "adventure.yaml").write_text("title: An Errand\nstart: shop")
    (folder / "shop.yaml").write_text("title: The Shop\nacts: [It was shut.]")
    odile.type("/begin errand", "/trait gruff", "/task knock --attribute prowess")
    assert odile.state.crunch.of("odile-marsh").experience == 2


def test_names_stay_text_in_the_journal(odile):
    odile.type("/fight *Boss* <b>{{ who }} (prowess 1, agile 1) --auto")
    assert "*Boss*" not in odile.journal and r"\*Boss\* \<b>{{ who }}" in odile.journal


def test_the_first_adventure_is_fair_to_its_hero():
    library, dice = Library(), Dice(1)
    ids = [id for id in library.scene_files if library.adventure_of(id) == "salt-ledger"]
    ways = [way for id in ids for act in library.scene(id).acts for way in act.approaches]
    fights, nim = [way for way in ways if way.fight], library.hero("little-nim")
    assert fights and any(way.task for way in ways)
    for way in fights:
        assert sum(hooks.outcome_of(library, nim, way, dice) >= 4 for _ in range(400)) >= 240


def test_a_made_up_foe_keeps_its_article(odile):
    reply = odile.type("/fight the Conductor (guard) --auto")
    assert "Fight the Conductor" in reply.text
    assert not re.search(r"(?<![Tt]he )Conductor", reply.data["account"])


@pytest.mark.parametrize(
    ("typed", "called"),
    [("2 watchmen", "two watchmen"), ("3 harpies", "three harpies"), ("Crake", "Crake")],
)
def test_a_stranger_fights_like_whoever_the_player_says(odile, typed, called):
    with pytest.raises(Refusal, match="make one up"):
        odile.type(f"/fight {typed}")
    odile.runner.asker = lambda question: "knight"
    assert f"Fight {called}\n" in odile.type(f"/fight {typed} --distance 9").text.replace(
        "  ", "\n"
    )
    assert odile.state.crunch.fight.battle["A"].armor == 3


def test_a_misspelt_foe_is_no_stranger(odile):
    odile.runner.asker = lambda question: pytest.fail("Nothing should be asked.")
    with pytest.raises(Refusal, match="Did you mean bandit"):
        odile.type("/fight 2 bandts")


def test_an_account_does_not_name_one_foe_in_every_sentence(field, book):
    battle = field("Vane (sword)")
    battle.beats = [
        Beat(1, "wound", "@", "1 lethal", whom="A", weapon="sword"),
        Beat(2, "stun", "@", "stunned", whom="A", weapon="sword"),
    ]
    for seed in range(20):
        known = Account(battle, book.account, {"@": "she", "A": "he"}, Dice(seed)).told()
        unknown = Account(battle, book.account, {"@": "she"}, Dice(seed)).told()
        assert known.count("Vane") == known.count("Hero") == 1
        assert re.search(r"\b(he|his)\b", known, re.I)
        assert unknown.count("Vane") == 1 and "he next blow" in unknown
        alike = Account(battle, book.account, {"@": "she", "A": "she"}, Dice(seed)).told()
        assert not re.search(r"\b(she|her)\b", alike, re.I)


@pytest.mark.parametrize(("allows", "spare"), [("move", "move"), ("nothing", "")])
def test_first_aid_leaves_what_the_profession_allows(odile, monkeypatch, allows, spare):
    book = odile.folder / "sectorbob" / "ours.yaml"
    book.parent.mkdir()
    book.write_text(f"professions: [{{name: Medic, allows: {allows}}}]", "utf-8")
    monkeypatch.setattr(Fighter, "needs_aid", True)
    odile.type("/fight thug --distance 12", "/heal")
    battle = odile.state.crunch.fight.battle
    assert (battle.spare, battle.turn) == (spare, 1 if spare else 2)


def test_plain_tells_the_map_in_words(odile, capsys):
    Console(plain=True).reply(odile.type("/fight thug --distance 6"))
    shown = capsys.readouterr().out
    assert "·   ·" not in shown and "○" not in shown
    assert "@, Odile: unhurt.\n  A, the thug: unhurt, 6 hexes east.\n" in shown


def arms(table):
    table.type(f"/fight {DUMMY}")
    return [weapon.name for weapon in table.state.crunch.fight.battle["@"].weapons]


def test_an_item_that_is_a_weapon_can_be_fought_with(odile):
    odile.type("/item Eel knife", "/item Sword of the Marsh", "/item Club badge")
    assert arms(odile) == ["dagger", "knife", "sword", "fists"]
    assert "knife" in odile.type("/attack --weapon eel knife").text


def test_a_sheet_of_descriptors_has_the_weapon_that_its_style_names(table, tmp_path):
    (tmp_path / "ys.yaml").write_text("name: Ys\ncombat_style: punt pole and eel knife\n")
    table.type("/new Fen --character ys.yaml --adventure none")
    assert arms(table) == ["knife", "fists"]


def test_a_hero_who_came_in_hurt_does_not_leave_without_a_scratch(odile):
    odile.type("/hurt 1 --bruising")
    reply = odile.type("/fight Gus (prowess 1, agile 1) --auto --distance 1 --surprised foes")
    assert reply.data["outcome"] == 6
    assert "no worse" in odile.journal or "added nothing" in odile.journal


def test_the_dying_settle_no_act(gate):
    gate.type("/hurt 6 --lethal")
    with pytest.raises(Refusal, match="dying"):
        gate.type("/roll sprint --bare")
    assert gate.type("/roll cling on --bare --aside").saved


def test_an_account_keeps_to_the_order_of_the_blows(field, book):
    battle = field("Vane (sword)", allies="Tam (sword)")
    battle.beats = [
        Beat(1, "down", "@", "5 lethal", whom="A", weapon="sword"),
        Beat(2, "down", "A", "5 lethal", whom="p", weapon="sword"),
    ]
    told = Account(battle, book.account, {}, Dice(1)).told()
    assert told.index("Hero") < told.index("Tam")


def test_ones_own_blast_is_not_told_as_an_enemys_blow(field, book):
    battle = field()
    battle.beats = [Beat(1, "stun", "@", "stunned", whom="@", weapon="grenade")]
    assert "far enough back" in Account(battle, book.account, {}, Dice(1)).told()


def test_an_ally_is_not_numbered_among_the_foes(field):
    names = [one.name for one in field("2 thugs", allies="thug").fighters]
    assert names == ["Hero", "the friendly thug", "the first thug", "the second thug"]


def test_a_grenade_is_thrown_only_when_asked_for(field):
    battle = field("bandit", distance=4, weapons=["grenade", "sling"])
    assert tactics.weapon_for(battle, battle["@"], battle["A"]).name == "sling"


def test_items_arm_in_the_plural_but_not_with_what_runs_out(odile):
    assert "a weapon: axe" in odile.type("/item Battle-axes +2").text
    odile.type("/item Grenade")
    assert arms(odile) == ["dagger", "axe", "fists"]


def test_a_driver_cannot_be_put_out_in_mid_fight(odile):
    odile.type(f"/fight {DUMMY} --vehicle tank")
    with pytest.raises(Refusal, match="nobody driving"):
        odile.type("/hurt 7 --lethal")


def test_a_broken_rules_file_does_not_cost_an_item(odile):
    (odile.folder / "sectorbob").mkdir()
    (odile.folder / "sectorbob" / "ours.yaml").write_text("weapons: [{")
    assert odile.type("/item Rope").saved
