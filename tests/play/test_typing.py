"""What a player plainly meant is never quietly read as something else."""

import pytest

import solo
from solo.errors import Refusal


@pytest.fixture
def game():
    game = solo.new("Typing", character="Little Nim", seed=1)
    game.scene("The Wall")
    return game


@pytest.mark.parametrize("option", ["--Aside", "--ASIDE", "—aside", "–aside"])
def test_an_option_in_capitals_or_with_a_long_dash_is_still_the_option(game, option):
    assert game.type(f"/roll leap --adv Nimble {option}").data["action"] == "leap"
    assert game.status().data["scene"]["act"] == 1


def test_an_en_dash_marks_a_disadvantage_unless_it_stands_alone(game):
    data = game.type("/roll leap – and pray +nimble –small").data
    assert (data["action"], data["disadvantages"]) == ("leap – and pray", ["Small"])


def test_a_misspelt_profession_is_asked_about_and_an_unlisted_one_is_not(game):
    with pytest.raises(Refusal, match="Did you mean navigator"):
        game.task(attribute="intellect", profession="Navigater")
    assert game.task(attribute="intellect", profession="Beekeeper").data["target"] == 15


def test_dice_are_not_taken_for_a_new_tracks_name(game):
    with pytest.raises(Refusal, match="whole number"):
        game.track("Gold +1d6")


def test_a_fall_may_be_given_in_feet(game):
    assert game.hazard("falling 60 feet").data["damage"] == 2


def test_python_takes_an_options_letter(game):
    game.write("First.")
    game.write("Second.")
    assert "First" not in game.log(n=1).text


def test_real_dice_roll_a_heros_attributes(game):
    data = game.character("random", dice=[6, 6, 1, 1, 3, 4, 3, 4]).data
    assert sorted(data["sectorbob"]["attributes"].values()) == [2, 4, 4, 6]


@pytest.mark.parametrize(
    "typed", ["+nimble+swift", "+Nimble, Swift", "--adv nimble, swift", "--adv +Nimble +swift"]
)
def test_descriptors_that_are_run_together_each_add_a_die(game, typed):
    data = game.type(f"/roll leap {typed}").data
    assert (sorted(data["advantages"]), len(data["dice"])) == (["Nimble", "Swift"], 3)


def test_a_one_off_may_have_a_comma(game):
    assert game.roll("leap", dis=["Small, wet rungs"]).data["one_offs"] == ["Small, wet rungs"]


def test_a_task_takes_the_rulebooks_own_words(game):
    words = {"attribute": "Agility", "profession": "none", "modifier": ["Lack of Tools"]}
    assert game.task(**words).data["target"] == 13
