import pytest

from solo.errors import Refusal
from solo.story.party import contest


def carried(table, hero):
    return [one.factor.signed for one in table.state.carried_by(hero)]


def test_a_hero_joins_without_any_yaml_being_rewritten(table, odile):
    table.runner.run("new", "Harbour", character=["nim"])
    before = {path: path.read_bytes() for path in table.folder.rglob("*.yaml")}
    assert table.type("/as odile.yaml").data == {"hero": "Odile Marsh", "joined": True}
    after = {path: path.read_bytes() for path in table.folder.rglob("*.yaml")}
    assert after == before | {table.folder / "characters/odile-marsh.yaml": odile.read_bytes()}
    table.restart()
    assert table.type("/roll keep my balance").data["advantages"] == ["Sea Legs"]
    assert not table.type("/as odile.yaml").data["joined"]


def test_each_author_keeps_their_own_hero_and_signs_their_own_words(party):
    party.type("/as odile", "/author Ann", "Ann's line.", "/author Sam", "/as nim", "Sam's line.")
    assert party.type("/author ann").data == {"author": "Ann", "hero": "Odile Marsh"}
    with party.runner.game() as game:
        prose = [(b.author, b.text) for b in game.journal.blocks() if not b.record]
    assert prose == [("Ann", "Ann's line."), ("Sam", "Sam's line.")]


def test_acts_pass_from_hand_to_hand_and_each_hero_carries_their_own(party):
    party.type("/roll climb --bare --dice 4", "/as odile")
    left = carried(party, "little-nim")
    assert party.type("/roll row --dice 5,5").data["disadvantages"] == []
    assert left and carried(party, "little-nim") == left
    assert party.state.scene.outcomes == {1: 4, 2: 5}
    assert party.type("/roll Nim: jump +nimble --dice 6,6,6").data["who"] == "Little Nim"
    assert party.state.scene is None and party.type("/as").data["hero"] == "Odile Marsh"


@pytest.mark.parametrize("before", ["/choices", "/cut"])
def test_a_lent_advantage_counts_once_in_a_scene_or_out(party, before):
    party.type(before, "/lend nimble", "/as odile")
    assert party.type("/roll wait +patient --dice 5,5,5").data["advantages"] == [
        "Patient",
        "Nim's Nimble",
    ]
    assert party.type("/odds wait +patient").data["advantages"] == ["Patient"]


def test_a_roll_can_borrow_by_name(party):
    data = party.type("/roll cross the deck +sea legs").data
    assert (data["advantages"], data["one_offs"]) == (["Odile's Sea Legs"], [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/lend small", "no Advantage"),
        ("/lend nimble to nim", "playing Nim"),
        ("/lend", "/lend Quick Witted to Odile"),
        ("/roll shove --against nim", "both sides"),
        ("/roll shove --against Odlie", "Did you mean Odile"),
        ("/roll shove --bare --against Tam --dice 3,4,5", "1 die for Nim, then 1 for Tam"),
        ("/as nobody at all", "no hero"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(party, line, cause):
    before = party.journal
    with pytest.raises(Refusal, match=cause):
        party.type(line)
    assert party.journal == before


def test_the_higher_die_always_wins():
    for own in range(1, 7):
        for rival in range(1, 7):
            assert (contest(own, rival) >= 4) == (own > rival)


@pytest.mark.parametrize(
    ("dice", "winner", "counts"), [("2,1,1", "Little Nim", 4), ("5,1,6", "Odile Marsh", 3)]
)
def test_an_opposed_roll_settles_the_act(party, dice, winner, counts):
    data = party.type(f'/roll stare --bare --against "Odile +patient" --dice {dice}').data
    assert (data["winner"], data["against"]["advantages"]) == (winner, ["Patient"])
    assert party.state.scene.outcomes == {1: counts}
    assert "> - Odile: +Patient · ~~1~~" in party.journal


def test_real_dice_for_one_side_leave_the_other_to_chance(party):
    data = party.type("/roll stare --bare --against Tam --dice 3").data
    assert (data["dice"], data["source"], data["against"]["source"]) == ([3], "typed", "seeded")


def test_a_tie_costs_both_and_one_undo_takes_it_all_back(party):
    party.type('/roll stare --bare --against "Odile +patient" --dice 3,3,3')
    assert carried(party, "little-nim") == carried(party, "odile-marsh") == ["−Stalemate"]
    party.type('/roll stare +swift --against "Odile +patient" --dice 5,5,5,1,1,1')
    assert party.state.carried == []
    party.type("/undo", "/undo")
    assert party.state.carried == [] and party.state.scene.act == 1


def test_a_roll_for_the_cast_settles_and_spends_nothing(party):
    party.type("/cast Mara Voss", "/item Rope --covers climb", "/roll hide --bare --dice 4")
    before = party.state
    data = party.type("/roll mara: climb the mast --dice 6").data
    assert (data["who"], data["advantages"], data["success"]) == ("Mara Voss", [], True)
    assert party.state == before
    assert "Mara Voss: Climb the mast · **6** (typed dice) · aside" in party.journal


def test_dice_notation_is_not_an_action(party):
    assert party.type("/roll 2d6 --dice 3,4").data["totals"] == [7]
    assert party.state.scene.act == 1


def test_a_colon_in_an_action_is_only_a_colon(party):
    assert party.type("/roll shout: fire").data["action"] == "shout: fire"


def test_playing_someone_with_no_sheet_says_how_to_roll_for_them(party):
    party.type("/cast Teague")
    with pytest.raises(Refusal, match="/roll Teague: ACTION"):
        party.type("/as teague")


def test_a_campaign_can_begin_on_a_blank_page(table, odile):
    table.runner.asker = lambda question: question.options[-1][0]
    table.runner.run("new", "Harbour", character=[str(odile)])
    assert table.state.scene is None and table.state.scenes == 0


def test_vs_opposes_someone_in_the_story_and_points_out_a_stranger(party):
    data = party.type("/roll arm-wrestle vs Odile +patient --bare --dice 2,5,5").data
    assert data["winner"] == "Odile Marsh" and data["action"] == "arm-wrestle"
    assert "add --against Crake" in party.type("/roll haggle vs Crake").text
    assert "add --as Crake" in party.type("/roll Crake: run").text


def test_a_loan_is_made_once(party):
    party.type("/lend nimble")
    with pytest.raises(Refusal, match="already"):
        party.type("/lend nimble")
