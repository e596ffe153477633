import pytest

from solo.errors import Refusal
from solo.story import fold


def names(table, kind):
    return [one.name for one in table.state.all(kind)]


@pytest.mark.parametrize(
    ("first", "then", "told"),
    [
        ("/cast Mara Voss: a ferry pilot", "/cast mara +1", "Mara Voss: neutral → warm"),
        ("/cast Mara Voss", "/cast Mara sworn enemy", "Mara Voss: neutral → sworn enemy"),
        ("/cast Mara Voss", "/cast Voss dead", "Mara Voss: neutral → dead"),
        ("/cast Mara --want a boat", "/cast Mara --want a ship", "Mara: wants a boat → a ship"),
        ("/place Mill: a ruin", "/place mill: an inn", "Mill: a ruin → an inn"),
        ("/thread Find the ledger", "/thread ledger +1", "Find the ledger: open → step 1"),
        ("/thread Find the ledger", "/thread ledger close", "Find the ledger: open → closed"),
        ("/clock The watch 6", "/clock Watch +2", "The watch: 0/6 → 2/6"),
        ("/condition Limping", "/condition limp remove", "Limping: no more"),
        ("/item Arrows +12", "/item arrows -1", "Arrows: 12 → 11"),
        ("/item Torches 3", "/item torch +1", "Torches: 3 → 4"),
        ("/thread Keep the shop open", "/thread shop +1", "Keep the shop open: open → step 1"),
        ("/cast Mr Friendly", "/cast Mr Friendly wary", "Mr Friendly: neutral → wary"),
        ("/item 3 torches", "/item torches -1", "torches: 3 → 2"),
        ("/item 2 flasks of oil", "/item 3 flasks of oil", "flasks of oil: 2 → 5"),
        ("/item 10 foot pole", "/item pole -1", "10 foot pole: lost"),
        ("/item Key to room 7", "/item key -1", "Key to room 7: lost"),
        ("/item Rope x2", "/item rope -1", "Rope: 2 → 1"),
        ("/track Coin: 12", "/track coin = 4", "Coin: 12 → 4"),
        ("/track 12 coins", "/track coins -1", "coins: 12 → 11"),
        ("/clock Alarm: 6", "/clock alarm +1", "Alarm: 0/6 → 1/6"),
        ("/cast Tom (he/him)", "/cast Tom --pronouns they/them", "he/him → they/them"),
        ("/cast Mae, a vet, she/her", "/cast Mae --pronouns he/him", "she/her → he/him"),
        ("/item Rope", "/item rope -1", "Rope: lost"),
        ("/track Coin 12", "/track coin -15", "Coin: 12 → -3"),
        ("/track Fuel 150/200", "/track fuel +90", "Fuel: 150/200 → 200/200"),
    ],
)
def test_a_change_is_journalled_as_before_and_after_and_can_be_undone(nim, first, then, told):
    nim.type(first)
    before = fold.dump(nim.state)
    assert told in nim.type(then).text
    assert told in nim.journal
    nim.type("/undo")
    assert fold.dump(nim.state) == before
    assert told not in nim.journal


def test_a_capitalised_name_that_only_starts_alike_is_something_new(nim):
    nim.type("/cast Anna", "/cast Ann", "/item Rope ladder", "/item Rope", '/cast "Anna Two" +1')
    assert names(nim, "cast") == ["Anna", "Ann", "Anna Two"]
    assert names(nim, "item") == ["Rope ladder", "Rope"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/cast Marra +1", "Did you mean Mara Voss"),
        ("/cast voss +1", "more than one"),
        ("/cast Tom --pronouns fae", "five forms"),
        ("/cast Tom --attitude cross", "An attitude is"),
        ("/cast +1", "by name"),
        ("/thread ledger close", "no thread"),
        ("/clock Doom 500", "up to 24"),
        ("/track Coin 1.5", "whole number"),
        ("/place " + "x" * 300, "200 characters"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(nim, line, cause):
    nim.type("/cast Mara Voss", "/cast Edda Voss")
    before = nim.journal
    with pytest.raises(Refusal, match=cause):
        nim.type(line)
    assert nim.journal == before


def test_a_full_clock_fires_once_and_comes_back_as_a_scene(nim):
    nim.type("/clock The watch 2: Whistles {{ went }} up.", "/clock watch +1")
    assert "Whistles" not in nim.journal
    assert "Whistles {{ went }} up." in nim.type("/clock watch +5").text
    nim.type("/clock watch +1")
    assert nim.journal.count("Whistles") == 1
    assert nim.type("/scene").data["offers"][0]["title"] == "The watch"
    assert nim.type("1").data["scene"]["title"] == "The watch"


def test_two_changes_in_one_line_are_told_as_one(nim, stage, finish):
    nim.type("/clock Dawn 6")
    more = "won: {text: Done., effects: [clock Dawn +1, clock Dawn +2]}\n"
    nim.type(f"/scene {stage('late', '{}', 'Here.', more=more)}")
    assert [c for c in finish(5).data["changes"] if "Dawn" in c] == ["Dawn: 0/6 → 3/6"]


def test_a_note_on_someone_is_private(nim):
    from solo.publish.passages import is_private

    nim.type("/cast Mara", "/cast mara --note She sold the boats")
    with nim.runner.game() as game:
        assert [is_private(b) for b in game.journal.blocks() if "sold" in b.text] == [True]
    assert "She sold the boats" in nim.type("/cast mara").text


def test_an_adventures_secrets_stay_out_of_the_session_files(nim):
    nim.type("/begin salt-ledger", "/autoplay --scenes 3")
    with nim.runner.game() as game:
        cast = game.library.adventure("salt-ledger").cast
    met = [person for person in cast if person.secret and person.name in names(nim, "cast")]
    assert met
    for person in met:
        assert person.secret in nim.type(f"/cast {person.name} --secret").text
        assert all(person.secret not in file.read_text("utf-8") for file in nim.files)


def test_brackets_in_prose_add_or_link_names(nim):
    nim.type("/cast Mara Voss")
    prose = "[[Nim]] met [[Mara|her]] and [[Old Tom]] in [[Eelmarket]]. ![[map.png]] `[[no]]`"
    nim.type(prose)
    assert prose in nim.journal
    assert (names(nim, "cast"), names(nim, "place")) == (["Mara Voss", "Old Tom"], ["Eelmarket"])
    nim.type("/place Old Tom")
    assert (names(nim, "cast"), names(nim, "place")) == (["Mara Voss"], ["Eelmarket", "Old Tom"])
    nim.type("/undo", "/undo")
    assert "Eelmarket" not in nim.journal and not names(nim, "place")


def test_nobody_is_cast_who_is_being_looked_for_or_may_be_a_place(nim, stage):
    nim.type("My brother [[Tom Reed]] fled from [[Gullhaven]].", "/thread Find my brother")
    assert nim.state.recall("cast", "Tom Reed").details["pronouns"] == "he/him"
    id = stage("meet", "{x: person}", "Here.")
    assert nim.type(f"/scene {id}").data["roles"]["x"] not in ("Tom Reed", "Gullhaven")
    nim.type("/undo", "/cast Gullhaven")
    assert nim.type(f"/scene {id}").data["roles"]["x"] == "Gullhaven"


def test_conditions_items_and_allies_serve_as_descriptors(nim):
    nim.type(
        "/condition Limping --covers run, climb",
        "/item Grapnel --covers climb",
        "/cast Mara Voss friendly",
        "/cast Will friendly",
    )
    assert "Limping" in nim.type("/odds run away").data["disadvantages"]
    assert "Grapnel" in nim.type("/odds climb").data["advantages"]
    helped = nim.type("/odds I will lift the beam with Mara").data["advantages"]
    assert "Mara Voss" in helped and "Will" not in helped
    nim.type("/cast mara gone")
    assert "Mara Voss" not in nim.type("/odds lift the beam with Mara").data["advantages"]


def test_each_hero_has_conditions_of_their_own(table):
    table.type("/new Two --character little-nim --character gudrun", "/condition Limping")
    assert "Limping" not in table.type("/as gudrun", "/odds limping along").data["disadvantages"]
    table.type("/condition Limping", "/condition Limping remove")
    assert [one.details["hero"] for one in table.state.all("condition")] == ["little-nim"]


def test_status_has_it_all_and_keeps_to_one_screen(nim):
    assert nim.type("/status").data["scene"] is None
    nim.type(" ".join(f"[[Person Number{n}]]" for n in range(50)))
    nim.type("/thread Go home", "/clock Dawn 4", "/condition Wet", "/scene Supper")
    reply = nim.type("/status")
    assert reply.data["scene"] == {"id": "supper", "title": "Supper", "act": 1}
    assert [len(reply.data[k]) for k in ("cast", "threads", "clocks", "conditions")] == [
        50,
        1,
        1,
        1,
    ]
    assert "more in /cast" in reply.text
    assert max(len(line.text) for line in reply.show) < 150


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["/cast Sheriff Boone, hostile"], "Met: Sheriff Boone (hostile)"),
        (["/cast add Mae Harker, a rancher"], "Met: Mae Harker (a rancher)"),
        (["/cast Boone, the law, wary"], "Met: Boone (the law, wary)"),
        (["/npc Dell (a mechanic)"], "Met: Dell (a mechanic)"),
        (["/cast Dell - a mechanic", "/cast Dell, gone"], "Dell: neutral → gone"),
        (["/cast Dell", "/cast remove dell"], "Dell: no more"),
        (["/place Paris, Texas"], "Place: Paris, Texas"),
        (["/place new york"], "Place: new york"),
        (["/track Coin 10", "/track Coin - 3"], "Coin: 10 → 7"),
        (["/track Coin - 10"], "Track: Coin (10)"),
        (["/item Arrows +12", "/item Arrows - 1"], "Arrows: 12 → 11"),
        (["/clock Doom 4", "/clock Doom + 1"], "Doom: 0/4 → 1/4"),
        (["/cast Bo", "/cast Bo + 1"], "Bo: neutral → warm"),
        (["/clock 6 Doomsday"], "Clock: Doomsday (0/6)"),
        (["/clock 8-segment alarm: Bells rang."], "Clock: alarm (0/8)"),
        (["/clock Drought, 6 segments"], "Clock: Drought (0/6)"),
        (["/clock Drought (6)"], "Clock: Drought (0/6)"),
        (["/clock 3 days to dawn"], "Clock: 3 days to dawn (0/4)"),
        (["/clock 10 Downing Street 6"], "Clock: 10 Downing Street (0/6)"),
        (["/clock Drought 6", "/clock tick"], "Drought: 0/6 → 1/6"),
        (["/clock Drought 6", "/clock tick drought"], "Drought: 0/6 → 1/6"),
        (["/clock Drought 6", "/clock delete Drought"], "Drought: no more"),
        (["/thread Find the water", "/thread water done"], "Find the water: open → closed"),
        (["/thread Find the water", "/thread close water"], "Find the water: open → closed"),
        (["/thread close the portal"], "Thread: close the portal"),
        (["/thread Get it done"], "Thread: Get it done"),
        (["/item add Rope", "/item drop rope"], "Rope: lost"),
    ],
)
def test_a_change_can_be_put_as_people_put_it(nim, lines, told):
    assert nim.type(*lines).data["changes"][0] == told


def test_a_tick_says_which_clock_when_there_are_several(nim):
    nim.type("/clock Drought", "/clock Fire")
    with pytest.raises(Refusal, match="which clock"):
        nim.type("/clock tick")
