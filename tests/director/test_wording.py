import pytest

from solo.errors import Refusal
from solo.rules.pronouns import pronouns_of
from solo.story.aims import infinitive


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Find my brother", "to find her brother"),
        ("I want to prove myself.", "to prove herself"),
        ("Exorcise the mill", "to exorcise the mill"),
        ("Who killed Tom?", "to find out who killed Tom"),
        ("Where is Tom?", "to answer the question ‘Where is Tom?’"),
        ("The missing ledger", "to settle the matter of the missing ledger"),
        ("Murder at the mill", "to settle the matter of ‘Murder at the mill’"),
    ],
)
def test_any_thread_fits_a_sentence(title, words):
    assert infinitive(title, pronouns_of("she/her")) == words


def test_slots_take_the_campaigns_own_names_and_pronouns(nim, stage):
    nim.type("/cast Tom Hale --pronouns he/him --want a boat", "/place The Sluice")
    nim.type("/thread Find my brother")
    prompt = (
        "{{ spot }} was shut. {{ x }} {{ x.was }} at {{ spot }}, and wanted {{ x.want }}. "
        "{{ hero }} meant {{ aim.to }}. “You hope {{ aim.to }},” {{ x.they }} said."
    )
    id = stage("talk", "{x: person, spot: place, aim: thread}", prompt)
    assert nim.type(f"/scene {id}").data["text"] == (
        "The Sluice was shut. Tom Hale was at the Sluice, and wanted a boat. "
        "Nim meant to find her brother. “You hope to find your brother,” he said."
    )


def test_a_pronoun_that_could_be_somebody_else_gives_way_to_the_name(nim, stage):
    nim.type("/cast Mara --pronouns she/her")
    prompt = "{{ hero }} sat, and {{ x }} saw {{ them }}. {{ x }} rose. {{ Their }} cup fell."
    told = nim.type(f"/scene {stage('tea', '{x: person}', prompt)}").data["text"]
    assert told == "Nim sat, and Mara saw her. Mara rose. Nim's cup fell."


def test_they_is_not_left_to_be_read_as_everyone(nim, stage):
    nim.type("/cast Ren")
    prompt = "{{ x }} said that {{ x.they }} {{ x.was }} late. {{ x.They }} {{ x.was }} right."
    told = nim.type(f"/scene {stage('late', '{x: person}', prompt)}").data["text"]
    assert told == "Ren said that they were late. Ren was right."


def test_a_newcomer_is_introduced_once_and_then_goes_by_a_first_name(nim, stage):
    reply = nim.type(f"/scene {stage('knock', '{x: foe}', '{{ x }} knocked. {{ x }} waited.')}")
    [foe] = nim.state.all("cast")
    about, first = foe.details["about"], foe.name.split()[0]
    assert reply.data["text"] == f"{foe.name}, {about}, knocked. {first} waited."
    assert foe.count < 0 and foe.details["pronouns"]
    assert "secret" not in foe.details and ", and " not in foe.details["want"]


def test_a_slot_can_roll_on_a_table(nim, stage):
    (nim.folder / "tables").mkdir()
    (nim.folder / "tables" / "fish.txt").write_text("a *big* eel\n")
    assert "eel" in nim.type(f"/scene {stage('net', '{}', 'It was {{ table fish }}.')}").text


def test_an_unknown_slot_is_refused(nim, stage):
    with pytest.raises(Refusal, match=r"Did you mean x\.their"):
        nim.type(f"/scene {stage('slip', '{x: person}', '{{ x.thier }}')}")
