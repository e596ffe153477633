import re
from pathlib import Path

import pytest

from solo.errors import BadUsage, Refusal
from solo.publish.passages import plain


def recap(sitting, options=""):
    return sitting.type(f"/recap {options}").data["text"]


def test_the_latest_session_with_any_story_is_the_default(mill):
    mill.type("/end", "/note only a note", "/dice 2d6")
    assert "alive in June" in recap(mill) and "ladder" not in recap(mill)
    assert "ladder" in recap(mill, "--session 1") and "June" not in recap(mill, "--session 1")
    assert "ladder" in recap(mill, "--session 1-2") and "June" in recap(mill, "--session 1-")


def test_a_past_session_ends_on_how_things_stood_then(mill):
    mill.type("/thread brother close", "/thread Buy a boat")
    text = recap(mill, "--session 1")
    assert "still have to find my brother" in text and "a boat" not in text


def test_first_person_prose_gets_a_first_person_recap(mill):
    text = recap(mill, "--all")
    assert "I am Little Nim" in text and "I tried to slip away" in text
    assert not re.search(r"\b(She|her)\b", text)


@pytest.mark.parametrize("style", ["previously", "bullets", "report", "brief"])
def test_no_style_goes_over_its_budget(mill, style):
    lengths = [
        len(recap(mill, f"--all --style {style} --words {n}").split()) for n in (60, 90, 150)
    ]
    assert lengths[0] <= 60 and lengths[1] <= 90 and lengths[0] < lengths[2] <= 150


def test_every_statement_traces_to_a_line(ledger):
    ledger.type("Nim bit her nails.", "/end")
    ledger.type("/roll sneak --bare --dice 1", "/roll run --bare --dice 2")
    for options in ("", "--all --style report"):
        for one in ledger.type(f"/recap {options}").data["statements"]:
            line = Path(one["file"]).read_text("utf-8").split("\n")[one["line"] - 1]
            assert one["text"] in plain(line) if one["kind"] == "said" else line


def test_a_scene_begun_last_session_is_still_told(ledger):
    ledger.type("/end", "/roll sneak --bare --dice 5", "/roll run --bare --dice 2")
    assert re.search(r"to get Crake's private ledger\b.* failed\.", recap(ledger))


def test_hand_edits_show(mill, edit):
    edit(mill, "alive in June", "married in July")
    assert "married in July" in recap(mill) and "June" not in recap(mill)


@pytest.mark.parametrize("options", ["--for discord", "--style brief", "-o out.md"])
def test_a_shared_recap_has_the_hero_and_nothing_private(ledger, options):
    ledger.type("/note The dog is a spy.", "Nim waited. %%The key is false.%% ((Back at six.))")
    ledger.type("> [!secret] Wick did it.", "/end Burn the ledger")
    reply = ledger.type(f"/recap --all --words 2000 {options}")
    text = Path("out.md").read_text("utf-8") if "-o" in options else reply.text
    assert "Little Nim is a thief" in text and "Nim waited." in text
    for private in ("spy", "false", "six", "did it", "Burn", "seasick", "resignation"):
        assert private not in text + str(reply.data)


def test_discord_gets_short_messages_that_ping_nobody(blank):
    blank.type(
        "\n\n".join(
            f"Nim told @everyone of {'abcdefgh'[n % 8]}{'ijklm'[n % 5] * 60}." for n in range(1, 40)
        )
    )
    messages = blank.type("/recap --for discord --words 900").data["messages"]
    assert len(messages) > 1 and max(map(len, messages)) <= 2000
    assert "@everyone" not in "".join(messages)


def test_a_file_that_is_not_ours_is_left_alone(mill):
    Path("mine.md").write_text("Mine")
    with pytest.raises(Refusal, match="left alone"):
        mill.type("/recap -o mine.md")
    assert Path("mine.md").read_text() == "Mine"


def test_one_thread_or_one_person(ledger):
    ledger.type("/cut", "/scene The Debt --quick --goal Find Grig", "/thread Repay Grig")
    ledger.type("Nim promised Grig a barrel of eels.", "/roll haggle --bare --dice 5")
    thread = recap(ledger, "--thread repay")
    assert "eels" in thread and "Crake" not in thread
    person = recap(ledger, "--character crake")
    assert "harbour master" in person and "eels" not in person
    assert recap(ledger, "Crake") == person


def test_a_star_outlasts_an_edit_and_can_be_taken_off(mill, edit):
    assert "wet sacks" not in recap(mill, "--all --words 70")
    mill.type("/star wet sacks")
    edit(mill, "wet sacks", "wet straw")
    assert "wet straw" in recap(mill, "--all --words 70")
    assert "sacks" not in "".join(file.read_text("utf-8") for file in mill.files)
    assert len(mill.type("/star --list").data["stars"]) == 1
    mill.type("/star --remove")
    assert "wet straw" not in recap(mill, "--all --words 70")


def test_a_note_cannot_be_starred(mill):
    with pytest.raises(Refusal, match="No sentence"):
        mill.type("/star really the father")


def test_she_is_named_when_someone_else_came_between(ledger):
    ledger.type("/cut", "/end", "Mother Sable vowed to burn the harbour.")
    ledger.type(
        "Nim sat down, and for a good while perhaps did not much of anything at all.",
        "She decided to steal the judge's wig before dawn.",
    )
    assert "Nim decided to steal" in recap(ledger, "--words 42")


def test_a_template_of_the_players_is_a_style_and_keeps_to_the_budget(mill):
    folder = mill.folder / "templates" / "recap"
    folder.mkdir(parents=True)
    (folder / "saga.md.j2").write_text(
        "{% for p in paragraphs %}{% for line in p %}Hark and hark again! {{ line | markdown }}\n"
        "{% endfor %}{% endfor %}"
    )
    text = recap(mill, "--all --style saga --words 80")
    assert text.startswith("Hark") and len(text.split()) <= 80
    (folder / "saga.md.j2").write_text("\n{% for %}")
    with pytest.raises(Refusal, match=r"saga\.md\.j2, line 2"):
        recap(mill, "--style saga")


def test_a_damaged_record_costs_only_its_own_events(ledger, edit):
    edit(ledger, '"outcome":', '"outcome":"high","was":')
    edit(ledger, '"kind":"thread",', "")
    assert "Forty tons" in recap(ledger, "--all --words 400")


def test_an_empty_campaign_says_so(blank):
    assert "no story" in blank.type("/recap --all").text


@pytest.mark.parametrize(
    ("options", "error", "says"),
    [
        ("--words 0", BadUsage, "--words takes"),
        ("--session 9", Refusal, "latest is 2"),
        ("--session 2-1", BadUsage, "range"),
        ("--style bulets", Refusal, "bullets"),
        ("--for myspace", Refusal, "discord"),
        ("--thread sister", Refusal, "no thread"),
        ("missing.md", Refusal, "no file"),
        ("--style brief --words 12", Refusal, "more --words"),
    ],
)
def test_bad_input_names_the_cause(mill, options, error, says):
    with pytest.raises(error, match=says):
        recap(mill, options)


def test_150_words_of_30_scenes_say_who_what_went_wrong_and_what_is_next(sit):
    player = sit()
    player.type("/new Long --character little-nim", "/autoplay --scenes 30")
    data = player.type("/recap --all --words 150").data
    kinds = {statement["kind"] for statement in data["statements"]}
    assert data["words"] <= 150 and "hero" in kinds and kinds & {"next", "now"}
    assert kinds & {"want", "open", "settled"}
    assert re.search(r"fail|badly|could not|too much for|better of|last chance", data["text"])
    assert all(Path(statement["file"]).is_file() for statement in data["statements"])
    assert not re.search(r"\d|Bollix|Drat!|Phew!", data["text"].partition("Time is")[0])


def test_a_lost_fight_is_told_in_a_line(table):
    table.type("/new Toll --character gudrun-pike", "/fight 6 thugs --auto")
    assert re.search(r"Gudrun fought six thugs, and (won|lost)\.", recap(table))


def test_an_old_setback_is_joined_to_what_it_cost(ledger):
    ledger.type("/undo", "/roll Go over the roof --bare --dice 1", "/cut")
    setback = next(carried for carried in ledger.state.carried if carried.lasting)
    ledger.type("/scene The Wall --quick --goal Get over the wall")
    ledger.runner.run("roll", "leap", bare=True, dis=[setback.name], dice="2,2")
    paying = f"still paying for her attempt to get Crake's private ledger (*{setback.name}*)"
    assert paying in recap(ledger, "--words 300")


def test_footnotes_are_not_story(blank):
    blank.type("Nim found the harbour frozen[^1].", "[^1]: It was minus ten that night.")
    assert "frozen." in recap(blank) and "minus" not in recap(blank)


def test_she_is_never_the_hero_of_a_story_in_the_first_person(mill):
    mill.type("/scene The Girl --quick", "She had asked me what I charged to cross.", "/star")
    assert "She had asked me" in recap(mill)


def test_she_is_left_as_written_when_the_question_was_about_another(blank, home):
    (home / "scenes").mkdir()
    scene = (
        "title: Gone\nacts:\n- prompt:\n    text: It rained.\n    ask: What had the girl said?\n"
    )
    (home / "scenes" / "gone.yaml").write_text(scene)
    blank.type("/scene gone", "She had promised to be back by dark.", "/star")
    assert "She had promised" in recap(blank)


def test_only_those_who_die_in_the_story_are_said_to(mill):
    mill.type("/cast Col dead: my brother", "/cast Odo", "/cast Odo dead")
    assert "Odo died" in (text := recap(mill, "--style report")) and "Col died" not in text


def test_a_cut_scenes_outcome_is_not_given_to_its_last_roll(blank):
    blank.type("/scene The Wall", "/roll climb the wall --bare --dice 2", "/cut --outcome 5")
    text = recap(blank, "--style report")
    assert "climb the wall, but failed" in text and "climbed" not in text


def test_a_persons_recap_skips_a_scene_that_they_were_only_added_after(mill):
    mill.type("/cast Wenna: an eel-wife", "/scene Eels --open", "Wenna sold me an eel.")
    assert "an eel." in (text := recap(mill, "--character Wenna")) and "scape" not in text


def test_every_outcome_of_a_scene_is_worded_in_whole_words(blank):
    blank.type("/begin salt-ledger", "1 --bare --dice 6", "1 --bare --dice 6", "1 --bare --dice 6")
    assert "succeeded handsomely." in recap(blank, "--style report")


@pytest.mark.parametrize(
    "before", ["The miller opened the door.", "Nim met a smith.", "A voice answered."]
)
def test_she_is_not_made_the_hero_when_it_could_be_a_stranger(blank, before):
    blank.type(f"Nim knocked. {before} She had murdered her husband.", "/star murdered")
    assert f"{before} She had murdered" in recap(blank, "--words 40")


def test_they_keeps_the_people_it_could_mean(table, tmp_path):
    (tmp_path / "wren.yaml").write_text("name: Wren\npronouns: they/them\n")
    table.type("/new Lock --character wren.yaml --adventure none")
    table.type("Wren came at dusk. By the gate stood bargemen. They had stolen it.", "/star stolen")
    assert "bargemen. They had stolen" in recap(table, "--words 25")


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["/roll take the flask --bare --against Crake --dice 5,6"], "the flask, but failed"),
        (["/roll take the flask --bare --against Crake --dice 2,1"], "Nim took the flask"),
        (["/cast Ansa Roe", "/roll spot the spy --as Ansa --dice 5"], "Ansa Roe spotted the spy"),
        (["/scene Yard --open", "/fight thug --distance 9", "/yield"], "Nim yielded to a thug"),
        (["/cast Mara", "/cast Mara dead", "/cast Mara back"], "Mara died. Mara came back."),
        (["/thread Pay up", "/thread pay close", "/thread pay open"], "came up again: *Pay up*"),
        (["/hurt 9 --lethal", "/fate live --cost One eye"], "did not come back whole (*One eye*)"),
        (["/scene Pit --goal Dig", "/hurt 9 --lethal", "/fate end"], "in the middle of *Pit*"),
    ],
)
def test_what_happened_is_told_as_it_happened(blank, lines, told):
    blank.type("It rained.", *lines)
    assert told in recap(blank)


def test_in_a_party_the_past_does_not_change_with_who_is_played(blank):
    blank.type(
        "/as gudrun", "/thread Avenge my father", "/scene Bridge --quick --goal Hold the gap"
    )
    blank.type("/fight Gus (prowess 1, agile 1) --alone --auto", "/as nim")
    story = recap(blank)
    assert "held the gap" in story and "Nim" not in story and "*Avenge my father*" in story


def test_a_removed_thread_is_not_told(mill):
    mill.type("/thread Buy a boat", "/scene Quay --open", "It rained.", "/thread boat remove")
    assert "a boat" not in recap(mill, "--all --style report")
