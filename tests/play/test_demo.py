from pathlib import Path

import solo


def test_the_demo_plays_a_scene_and_leaves_the_players_own_game_alone(home):
    solo.new("Mine").write("My own words.")
    before = sorted(home.rglob("*"))
    reply = solo.open(seed=1).demo()
    assert "Act III of III" in reply.text and "Previously" in reply.text
    assert "### Act III" in reply.data["journal"]
    assert list(Path(reply.data["folder"]).glob("sessions/*.md"))
    assert sorted(home.rglob("*")) == before
    assert "My own words." in solo.open().log().text
