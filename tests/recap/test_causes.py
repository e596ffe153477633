"""Recaps join what the records know: why a scene came, who stood in the way, how a thread ended."""

from pathlib import Path

import pytest

from solo.journal.changes import Block
from solo.publish.recap.compose import Brief, compose
from solo.publish.recap.scope import Scope
from solo.publish.recap.tense import done
from solo.publish.recap.voice import Voice
from solo.rules.hero import Hero
from solo.story import fold

HERO = Hero("Gudrun Pike", "Gudrun", "she/her", "Twenty years a sergeant. She knocks once.")
THREAD = "Break Odo Marsh's hold on Tallow Mill"
ODO = {"owner": {"name": "Odo Marsh", "kind": "foe"}}


def memory(kind, name, **more):
    return {"is": "memory", "kind": kind, "name": name, **more}


def scene(key, goal, outcome, *effects, why="", offered=ODO, pace="steady"):
    """The events of each entry of a scene that was offered, begun and ended."""
    began = {"is": "scene", "key": key, "id": key, "title": key, "acts": 1, "goal": goal}
    return [
        [{"is": "offer", "offers": [{"title": key, "id": key, "why": why, "roles": offered}]}],
        [{**began, "roles": ODO, "pace": pace}],
        [*effects, {"is": "scene_end", "scene": key, "outcome": outcome}],
    ]


def closing(end, foe="Odo Marsh"):
    return memory("thread", THREAD, status="closed", details={"end": end, "foe": foe})


CAST = [
    memory("cast", "Odo Marsh", details={"about": "a miller", "called": "Odo"}),
    memory("cast", "Bryn Tallow", details={"about": "a rat catcher"}),
    memory("place", "Tallow Mill"),
]
OPENING = scene(
    "claim",
    "Stop the eviction",
    5,
    memory("thread", THREAD, details={"scene": "claim", "foe": "Odo Marsh", "end": ""}),
    why="Odo Marsh has laid claim to Tallow Mill, and wants you out.",
    pace="opening",
)


@pytest.fixture
def told(blank):
    def tell(*entries, words=150):
        state, blocks = fold.new_state(), []
        for line, events in enumerate([CAST, *entries]):
            fold.apply(state, events)
            record = {"id": str(line), "events": events, "hash": ""}
            blocks.append(Block("", record, Path("j.md"), line, "", 1))
        scope, brief = Scope("Mill", blocks, state, [HERO]), Brief(words, whole=True)
        with blank.runner.game() as game:
            return compose(scope, [], brief, game.templates.render).text

    return tell


def test_a_thread_is_told_from_its_cause_to_its_end(told):
    text = told(*OPENING, *scene("end", "Face the town", 2, closing("lost")), words=56)
    assert "This is the story of Gudrun Pike, twenty years a sergeant.\n" in text
    assert "had laid claim to Tallow Mill, and wanted Gudrun out." in text
    assert "set out to break Odo's hold on Tallow Mill. But Odo was too much for her." in text


def test_people_are_introduced_where_they_are_first_named(told):
    text = told(*OPENING)
    assert "Odo Marsh, a miller, had laid claim" in text and text.count("Odo Marsh") == 1
    assert "Who's who" not in text and "Bryn" not in text


@pytest.mark.parametrize("end", ["settled", "dropped"])
def test_a_thread_that_lapses_was_neither_won_nor_lost(told, end):
    text = told(*OPENING, *scene("end", "Face the town", 5, closing(end)))
    assert "was closed" in text and not any(word in text for word in ("fail", "too much", "chance"))


def test_an_offer_that_a_twist_overtook_is_not_told(told):
    others = {"owner": {"name": "Bryn Tallow", "kind": "foe"}}
    text = told(*scene("duel", "End the duel", 5, why="Bryn has called you out.", offered=others))
    assert "ended the duel" in text and "called" not in text


def test_what_went_wrong_is_not_a_quiet_scene_if_a_hard_one_was_lost(told):
    hard, quiet = scene("a", "Cross the river", 2), scene("b", "Get some rest", 2, pace="quiet")
    text = told(*hard, *quiet, words=30)
    assert "cross the river" in text and "rest" not in text


def test_the_foe_of_the_open_thread_is_named(told):
    opened = memory("thread", "Find the lodger", details={"scene": "x", "foe": "Odo Marsh"})
    assert "to find the lodger, and Odo Marsh, a miller, stands in the way." in told([opened])


@pytest.mark.parametrize(
    ("why", "was", "now"),
    [
        ("Odo has what you need.", "Odo had what Gudrun needed.", "Odo has what Gudrun needs."),
        ("It is yours.", "It was Gudrun's.", "It is Gudrun's."),
        ("You and Odo are stuck.", "Gudrun and Odo were stuck.", "Gudrun and Odo are stuck."),
        (
            "Odo will give you all you want.",
            "Odo would give Gudrun all she wanted.",
            "Odo will give Gudrun all she wants.",
        ),
        ("Now you frobnicate.", "", ""),
    ],
)
def test_an_offer_is_retold_about_the_hero(why, was, now):
    voice = Voice([HERO], [])
    assert (voice.retold(why, past=True), voice.retold(why)) == (was, now)


@pytest.mark.parametrize(
    ("to", "did"),
    [
        ("to get the bell back", "got the bell back"),
        ("to stop Odo", "stopped Odo"),
        ("to bury the key", "buried the key"),
        ("to open the door", "opened the door"),
        ("to catch Odo and get the key", ""),
        ("to smite the ogre", ""),
    ],
)
def test_only_a_sure_past_tense_is_used(to, did):
    assert done(to) == did


def test_a_drawn_sentence_never_comes_without_the_one_before_it(sit):
    player = sit()
    player.type("/new Long --character little-nim", "/begin --goal Find my brother")
    player.type("/autoplay --scenes 6")
    rows = player.files[0].read_text("utf-8").replace("*", "").split("\n")
    for words in (150, 400):
        said = player.type(f"/recap --all --words {words}").data["statements"]
        for line in {one["line"] for one in said if one["kind"] == "said"}:
            quoted = [one["text"] for one in said if (one["kind"], one["line"]) == ("said", line)]
            assert rows[line - 1].startswith(" ".join(quoted))


def test_a_jump_in_the_story_is_bridged(told):
    crowd = scene("c", "Hold the door", 5, why="A crowd wants Odo Marsh.")
    text = told(*scene("a", "Cross the river", 5), *scene("b", "", 0), *crowd)
    assert "Gudrun crossed the river. Later, a crowd wanted Odo Marsh" in text
