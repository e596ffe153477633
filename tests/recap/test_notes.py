"""Recaps of any Markdown, and the sentences that they are made of."""

from pathlib import Path

import pytest

from solo.publish.recap.sentences import sentences_in
from solo.publish.recap.voice import Voice
from solo.rules.hero import Hero

NOTES = """\
---
title: The Drowned Mill
---

Ines reached the café at dusk. It was raining.
```
@ Search the cellar
d: d6=5 -> Success
=> Ines found the miller's diary under the stairs. [N:Miller|absent]
[Thread:Who flooded the mill?|Open]
[Thread:The lost key|Open]
[Thread:The lost key|Closed]
```
<!-- The miller is

her uncle. -->

| d6 | Result |
|---|---|
| 1 | Rats swarm out. |

Ines vowed to find [[People/Odo|Odo]] before the [next flood](floods.md).
"""
RECAP = """\
## Previously, in The Drowned Mill

Ines reached the café at dusk. It was raining. Ines found the miller's diary under the stairs. \
One matter was closed: *The lost key*. Ines vowed to find Odo before the next flood.

Still open: *Who flooded the mill?*"""


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")],
)
def test_notes_need_no_campaign_and_read_alike_however_saved(table, encoding, newline):
    Path("my notes.md").write_text(NOTES, encoding, newline=newline)
    data = table.type("/recap my notes.md").data
    assert data["text"] == RECAP
    assert [one["line"] for one in data["statements"] if "vowed" in one["text"]] == [22]


def test_a_session_file_keeps_its_notes_to_itself(mill):
    text = mill.runner.run("recap", str(mill.files[0]), words=900, style="brief").data["text"]
    assert "ladder" in text and "father" not in text and "ferrywoman" not in text


@pytest.mark.parametrize("words", range(16, 70, 6))
def test_a_pronoun_never_comes_without_its_owner(table, words):
    Path("n.md").write_text(
        "The road was long and dull and went on for miles.\n\n"
        "By the gate stood Petra. Rain fell on the roofs all afternoon. "
        'She confessed that she had killed the miller. "I burned the mill. I lied," she said. '
        "In the morning Anders brought a chest. It vanished, stolen in the night."
    )
    text = table.type(f"/recap n.md --words {words}").data["text"]
    assert "Petra" in text or "confessed" not in text
    assert "a chest" in text or "It vanished" not in text
    assert text.count('"') % 2 == 0


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Vane met Mr. J. Holt.", "They ate."],
        ['"Go. Now," she said.', "He went."],
        ['"He writes it down," she told Nim. "Get the book."', "Nim went."],
        ["“Stop! Thief!” Nim cried.", "Nobody did."],
        ["'Wait. Don't go,' said Odo.", "The dogs' bowls were empty."],
        ["It was 1.5 miles... or so.", "Really?", "Yes."],
        ["彼女は走った。", "「待って。止まれ。」"],
    ],
)
def test_sentences_are_whole(sentences):
    assert sentences_in(" ".join(sentences)) == [sentences]


@pytest.mark.parametrize(
    ("title", "to"),
    [
        ("Find my brother.", "to find her brother"),
        ("I climb the wall", "to climb the wall"),
        ("Clear Nim's name", "to clear her name"),
        ("Have it out with Odo", "to have it out with Odo"),
        ("Tell him the truth", ""),
        ("A favour owed", ""),
        ("Return of the King", ""),
        ("", ""),
    ],
)
def test_only_an_order_becomes_an_infinitive(title, to):
    assert Voice([Hero("Nim", pronouns="she/her")], []).infinitive(title) == to


SESSION = """\
# Session 12

## What happened
- Eda Oweland hired us to find her son (200 gp each)
- Lighthouse:
  - found his journal

**Loot**
- Potion of water breathing

Vael escaped with the crown.

## NPCs
- Vael - a cult priest, creepy

## GM notes
### The crown
It is a fake.

## To do
- [ ] Tell Eda the truth
- [x] Buy potions

## Next time
Chase Vael to the temple

XP: 450 each
"""
SESSION_RECAP = """\
## Previously, in Session 12

Eda Oweland hired us to find her son (200 gp each). Found his journal. Vael escaped with the crown.

*Who's who:* Vael (a cult priest).

Still open: *Tell Eda the truth*.

**Next time:** Chase Vael to the temple."""


def test_the_lists_in_session_notes_are_not_story(table):
    Path("12.md").write_text(SESSION)
    data = table.type("/recap 12.md").data
    assert data["text"] == SESSION_RECAP
    assert [one["line"] for one in data["statements"]] == [4, 4, 11, 14, 21, 25]
    assert "temple" not in table.type("/recap 12.md --for discord").data["text"]


def test_iron_vault_gives_the_hero_the_vow_and_the_speeches(table):
    Path("v.md").write_text(
        "```\nTybalt: I have the trail of the pirates.\nPaxel: Oh.\n```\n"
        '```iron-vault-mechanics\ntrack name="[[a.md|Mend the ship]]" status="added"\n```\n'
        '```iron-vault-mechanics\nactor name="[[t.md|Tybalt Serrato]]" {\n'
        '    move "[Swear an Iron Vow](x)"\n}\n'
        'track name="[[b.md|Destroy the pirates]]" status="added"\n```\n'
    )
    text = table.type("/recap v.md").data["text"]
    assert "Tybalt said, “I have the trail of the pirates.”" in text and "Paxel" not in text
    assert text.endswith("Tybalt still has to destroy the pirates. Also open: *Mend the ship*.")
