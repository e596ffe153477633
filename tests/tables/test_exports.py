"""Datasworn and Foundry JSON."""

import pytest


def datasworn(version):
    old = version == "0.0.10"

    def address(name):
        return f"tides/oracles/sea/{name}" if old else f"oracle_rollable:tides/sea/{name}"

    def row(low, high, text, **more):
        span = {"min": low, "max": high}
        return {**(span if old else {"roll": span if low else None}), "text": text, **more}

    def table(name, *rows):
        return {"_id": address(name), "name": "Finds", "dice": "1d2", "rows": list(rows)}

    twice = {"oracle": None, "auto": True, "number_of_rolls": 2}
    template = {"text": "The {{text" + (":" if old else ">") + address("old_wreck") + "}}"}
    tables = {
        "old_wreck": table("old_wreck", row(1, 2, "__Hulk__", text2="[Rot](id:x/y) {sic}")),
        "name": table("name", row(1, 2, "A name", template=template), row(None, None, "Unused")),
        "catch": table("catch", row(1, 1, "Eel"), row(2, 2, "Roll twice", oracle_rolls=[twice])),
    }
    return {
        "_id": "tides",
        "type": "ruleset",
        "datasworn_version": version,
        "authors": [{"name": "Ann Lee"}],
        "license": "CC0",
        "oracles": {"sea": {"name": "Sea", "contents": tables}},
        "moves": {"dive": {"name": "Dive", "oracles": {"dive": table("dive", row(1, 2, "Cold"))}}},
        "truths": {"moon": {"name": "The Moon", "options": [row(1, 100, "It is gone")]}},
    }


@pytest.mark.parametrize("version", ["0.0.10", "0.1.0", "0.2.0"])
def test_datasworn(shell, drop, version):
    source = drop("../download.json", datasworn(version))
    data = shell.run("import", str(source)).data
    assert [(table["id"], table["rows"]) for table in data["tables"]] == [
        ("tides/sea/old-wreck", 1),
        ("tides/sea/name", 2),
        ("tides/sea/catch", 2),
        ("tides/moves/dive", 1),
    ]
    assert {(table["author"], table["licence"]) for table in data["tables"]} == {("Ann Lee", "CC0")}
    assert all(name in " ".join(data["notes"]) for name in ("The Moon", "Unused"))
    assert shell.run("table", "tides/sea/name").data["text"] == "The Hulk · Rot {sic}"
    assert shell.run("table", "catch", dice=[2]).data["text"] == "Roll twice: Eel; Eel"


def test_datasworn_links_hold_whatever_the_dropped_file_is_called(shell, drop):
    drop("My Copy (2).json", datasworn("0.2.0"))
    assert shell.run("table", "my-copy-2/sea/name").data["text"].startswith("The Hulk")


def foundry(name, formula, *results, **more):
    return {"name": name, "formula": formula, "results": list(results), **more}


@pytest.mark.parametrize(
    "words",
    [
        {"type": 0, "text": "Salt &amp; <b>[[/r 1d1+1]]</b> @UUID[Item.x]{oars}"},
        {"type": "text", "name": "Salt & [[1d1+1]] oars", "description": ""},
        {"type": "text", "name": "", "description": "<p>Salt &amp; 2</p><p>oars</p>"},
    ],
)
def test_foundry_text_in_every_version_with_a_die_too_large(shell, drop, words):
    drop("hold.json", foundry("Hold", "1d2", {"range": [1, 1], **words}))
    assert set(shell.run("table", "hold", times=20).data["results"]) == {"Salt & 2 oars"}


def test_two_foundry_rows_on_one_range_both_come_up(shell, drop):
    again = {"range": [3, 3], "type": "document", "name": "Hold", "documentUuid": "RollTable.a1"}
    plain = [{"range": [n, n], "name": name} for n, name in ((1, "Tar"), (2, "Rope"))]
    drop("hold.json", foundry("Hold", "1d3", *plain, again, again, _id="a1"))
    assert shell.run("table", "hold", dice=[3]).data["text"] in ("Tar; Rope", "Rope; Tar")


def test_a_foundry_link_shows_its_name_until_its_table_arrives(shell, drop):
    link = {"range": [1, 1], "type": 1, "collection": "RollTable", "text": "Deep Things"}
    drop("hold.json", foundry("Hold", "1d1", link))
    reply = shell.run("table", "hold")
    assert reply.data["text"] == "Deep Things"
    assert "/import" in reply.text
    drop("export-7.json", foundry("Deep Things", "", {"text": "A bell", "weight": 2}))
    assert shell.run("table", "hold").data["text"] == "A bell"
