import pytest

from solo.errors import Refusal
from solo.story import fold


def paces(table):
    with table.runner.game() as game:
        return [game.library.scene(offer.id).pace for offer in game.state.offers]


def test_three_scenes_are_offered_with_reasons_and_asking_again_refuses_them(nim):
    nim.type("/thread Find the ledger")
    first = nim.type("/scene").data["offers"]
    second = nim.type("/scene").data["offers"]
    assert len({offer["id"] for offer in first + second}) == 6
    assert all(offer["why"] and "{{" not in offer["why"] for offer in first + second)
    nim.restart()
    assert nim.type("2").data["roles"] == second[1]["roles"]


def test_roles_go_to_the_campaigns_own_before_anyone_is_invented(nim, stage):
    nim.type("/cast Ada friendly", "/cast Bo hostile", "/cast Cy", "/place Mill", "/cast Di dead")
    id = stage("all", "{p: person, a: friend, b: foe, s: place}", "Here.")
    assert nim.type(f"/scene {id}").data["roles"] == {"p": "Cy", "a": "Ada", "b": "Bo", "s": "Mill"}


def test_a_part_keeps_someone_in_character(nim, stage):
    nim.type("/cast Ada --part friend", "/cast Bo --part foe", "/cast Cy friendly --part none")
    id = stage("both", "{a: foe, b: friend, c: person}", "Here.")
    roles = nim.type(f"/scene {id}").data["roles"]
    assert (roles["a"], roles["b"]) == ("Bo", "Ada") and roles["c"] != "Cy"


def test_a_thread_keeps_its_villain_until_they_are_beaten(nim, stage, finish):
    nim.type("/thread Find the ledger", "/cast Bo hostile", "/cast Cy hostile", "/cast Di hostile")
    step, last = (stage(p, "{x: foe, aim: thread}", "On.", p) for p in ("steady", "climax"))
    foes = []
    for id in (step, step, step, last, stage("after", "{x: foe}", "Later.")):
        foes.append(nim.type(f"/scene {id} --as-planned").data["roles"]["x"])
        finish(5)
    assert len(set(foes[:4])) == 1 and foes[4] != foes[0]


def test_an_offer_is_withdrawn_when_its_person_dies(nim):
    nim.type("/cast Ada friendly", "/cast Bo hostile", "/thread Find the ledger", "/scene")
    assert "Bo" in str(nim.state.offers)
    nim.type("/cast Bo dead")
    assert "'Bo'" not in str(nim.state.offers)
    assert "Bo" not in [n for o in nim.type("/scene").data["offers"] for n in o["roles"].values()]


def test_a_scene_that_must_wait_says_for_what(nim, stage):
    with pytest.raises(Refusal, match="needs an open thread"):
        nim.type(f"/scene {stage('wait', '{aim: thread}', 'Here.')}")


def test_a_setback_comes_back_once_and_counts_again(nim, stage, finish):
    nim.type("/place Mill", f"/scene {stage('fall', '{s: place}', 'Here.')}")
    finish(1)
    [setback] = nim.state.echoes
    id = stage("back", "{old: setback}", "It went wrong {{ old.where }}: {{ old }}.")
    assert f"at Mill: {setback.name}." in nim.type(f"/scene {id} --as-planned").text
    assert setback.name in nim.type("/odds hum a tune").data["disadvantages"]
    assert not nim.state.echoes


@pytest.mark.parametrize(("face", "end"), [(5, "won"), (2, "lost")])
def test_a_thread_reaches_a_climax_and_an_epilogue(nim, stage, finish, face, end):
    nim.type("/thread Find the ledger")
    step = stage("step", "{aim: thread}", "On.")
    for _ in range(3):
        assert "climax" not in paces(nim)
        nim.type(f"/scene {step}")
        finish(5)
    assert paces(nim)[0] == "climax"
    nim.type("1")
    assert f"Find the ledger: step 3 → {end}" in finish(face).text
    assert paces(nim)[0] == "epilogue"
    nim.type("/scene Supper --as-planned", "/cut", "/scene")
    assert paces(nim)[0] == "epilogue"
    assert "to find the ledger" in nim.type("1").text


def test_a_side_thread_does_not_take_over_by_one_step(nim, stage):
    nim.type("/thread Find the ledger", "/thread Pay the rent", "/thread rent +1")
    id = stage("on", "{aim: thread}", "On.")
    assert nim.type(f"/scene {id}").data["roles"] == {"aim": "Find the ledger"}
    assert nim.type("/thread rent +1", f"/scene {id}").data["roles"] == {"aim": "Pay the rent"}


def test_quiet_scenes_follow_hard_ones(nim, stage, finish):
    nim.type("/thread Find the ledger", f"/scene {stage('brawl', '{}', 'Ouch.', 'hard')}")
    finish(5)
    assert paces(nim) == ["quiet"] * 3


def test_the_players_own_scene_can_move_a_thread(nim, finish):
    nim.type("/thread Find the ledger", "/scene Supper --quick --thread ledger")
    assert "Find the ledger: open → step 1" in finish(5).text
    assert not nim.state.offers


def test_tension_follows_the_outcomes(nim):
    for face, tension in [(1, 5), (2, 6), (4, 6), (5, 5), (6, 4)]:
        nim.type(f"/roll try --bare --dice {face}")
        assert nim.state.tension == tension
    nim.type("/roll try --bare --aside --dice 1")
    assert nim.state.tension == 4


def tries(table, line, key):
    results = []
    for _ in range(12):
        results.append(table.type(line).data)
        table.type("/undo")
    return [result for result in results if result[key]]


def test_only_high_tension_upsets_scenes_and_questions(nim):
    nim.type("/cast Ada friendly", "/cast Bo hostile")
    assert not tries(nim, "/scene Supper", "twist") + tries(nim, "? Is it dark", "event")
    nim.type(*["/roll try --bare --dice 2"] * 5)
    twisted = tries(nim, "/scene Supper", "twist")
    assert {one["twist"] for one in twisted} == {"altered", "interrupted"}
    events = [one["event"] for one in tries(nim, "? Is it dark", "event")]
    assert events and all("Ada" in one["text"] or "Bo" in one["text"] for one in twisted + events)
    assert not tries(nim, "/scene Supper --as-planned", "twist")


@pytest.mark.parametrize(("face", "side"), [(5, "disadvantages"), (2, "advantages")])
def test_a_run_of_luck_turns(nim, stage, finish, face, side):
    id = stage("again", "{}", "Again.")
    for _ in range(5 if face == 5 else 2):
        nim.type(f"/scene {id} --as-planned")
        finish(face)
    nim.type(f"/scene {id} --as-planned")
    assert len(nim.type("/odds zzz").data[side]) == 1


def test_redraw_keeps_a_scenes_people(nim):
    nim.type("/thread Find the ledger")
    roles = nim.type("/scene the-go-between").data["roles"]
    before = nim.journal
    nim.type("/redraw")
    assert nim.journal != before and nim.journal.count("Met: ") == 1
    assert [one.name for one in nim.state.all("cast")] == [roles["rival"]]


def test_a_broken_library_scene_is_named_and_the_rest_are_offered(nim, stage):
    stage("broken", "{x: wizard}", "Here.")
    reply = nim.type("/scene")
    assert len(reply.data["offers"]) == 3 and "broken.yaml" in reply.notices[0]


def test_every_twist_can_be_told_both_ways(nim):
    from solo.story.director.casting import stand_ins
    from solo.story.telling import Teller

    with nim.runner.game() as game:
        twists, teller = game.library.twists, Teller(game.state, game.hero, game.dice)
    for twist in (*twists.interruptions, *twists.alterations, *twists.events):
        teller.begin("more")
        with teller.casting(stand_ins(twist.roles)):
            teller.tell(twist)
            assert "{" not in teller.fill(twist.leaves) + str(teller.beats[-1])
        assert twist.ask and (twist.text or twist in twists.events)


def test_the_state_is_the_same_when_folded_afresh(nim):
    nim.type("/autoplay --scenes 6")
    state = fold.new_state()
    with nim.runner.game() as game:
        for block in game.journal.blocks():
            assert fold.apply(state, block.record["events"]) == ""
    assert fold.dump(state) == fold.dump(nim.state)


def test_a_place_can_be_kept_out_of_scenes(nim, stage):
    nim.type("/place The Wreck --part none")
    id = stage("there", "{s: place}", "Here.")
    assert nim.type(f"/scene {id}").data["roles"]["s"] != "The Wreck"
