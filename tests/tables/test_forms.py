"""Text, Markdown and spreadsheets, as people keep tables in them."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solo.errors import Refusal

WEATHER = [(((1, 3),), "Fog"), (((4, 5),), "Rain, then hail"), (((6, 6),), "Café weather")]


def rows(table):
    return [(row.spans, row.text) for row in table.rows]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "1-3 Fog\n4-5 Rain, then hail\n6 Café weather"),
        ("a.txt", "Weather\nd6 Result\n1–3: Fog\n\n4–5: Rain, then hail\n6: Café weather\n"),
        ("a.txt", "# Weather\nFog ^3\nRain, then hail ^2\nCafé weather"),
        ("a.txt", "1-3\tFog\r\n4-5\tRain, then hail\r\n6\tCafé weather".encode("utf-16")),
        ("a.csv", 'Roll,Result\n1-3,Fog\n4-5,"Rain, then hail"\n6,Café weather'),
        ("a.csv", "1-3,Fog\n4-5,Rain, then hail\n6,Café weather"),
        ("a.csv", "Sky;\n;\nd6;Sky\n1-3;Fog\n4-5;Rain, then hail\n6;Café weather".encode("cp1252")),
        ("a.csv", "01-03|Fog\n04-05|Rain, then hail\n06|Café weather"),
        ("a.csv", "sep=;\n3;Fog\n5;Rain, then hail\n6;Café weather"),
        ("a.csv", "Result;Weight\nFog;3\nRain, then hail;2\nCafé weather;1"),
        ("a.tsv", "Min\tMax\tText\n1\t3\tFog\n4\t5\tRain, then hail\n6\t6\tCafé weather"),
        ("a.tsv", "Sky\tRoll\nFog\t1-3\nRain, then hail\t4-5\nCafé weather\t6"),
        (
            "a.md",
            "d6 | Sky\n-|-\n**1–3** | *Fog*\n4-5 | Rain, then hail\n6 | [[Cafe|Café]] weather",
        ),
        ("a.md", "|||\n|-|-|\n|**d6**|Sky|\n|1-3|Fog|\n|4-5||Rain, then hail|\n|6|Café weather|"),
        ("a.md", "|d6|Sky|d6|Sky|\n|-|-|-|-|\n|1-3|Fog|6|Café weather|\n|4-5|Rain, then hail|||"),
        ("a.md", "## Sky\n- 1-3: Fog\n- 4-5: Rain,\n  then hail\n- 6: Café weather"),
    ],
)
def test_one_table_in_many_forms(read, name, content):
    (table,) = read(name, content).tables
    assert (table.id, table.dice.removeprefix("1"), rows(table)) == ("t", "d6", WEATHER)


@pytest.mark.parametrize(
    "results",
    [
        ["10 arrows", "20 nails", "50 feet of rope"],
        ["2-5 wolves", "1-4 bears"],
        ["A cart, overturned", "A shrine", "A toll"],
        ["#1 fan", "3:10 to the coast"],
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.md"])
def test_results_that_only_look_like_more_are_kept_whole(read, name, results):
    assert [row.text for row in read(name, "\n".join(results)).tables[0].rows] == results


@pytest.mark.parametrize(
    ("numbers", "dice", "last"),
    [
        (["01-96", "97-00"], "1d100", (97, 100)),
        (["1-9", "0"], "1d10", (10, 10)),
        (["00-49", "50-99"], "1d100-1", (50, 99)),
        (["2-6", "7", "8-12"], "2d6", (8, 12)),
        (["11-36", "41-66"], "d66", (41, 66)),
        (["1-2;1-6", "3-6;1-6"], "d66", (61, 66)),
        (["1;1-8", "2;1-8"], "1d2*100+1d8", (201, 208)),
        (["40", "90", "100"], "1d100", (91, 100)),
        (list(range(1, 67)), "1d066", (66, 66)),
    ],
)
def test_the_die_follows_from_the_numbers(read, numbers, dice, last):
    (table,) = read("a.csv", "\n".join(f"{number}|Fog" for number in numbers)).tables
    assert (table.dice, table.rows[-1].spans[-1]) == (dice, last)


def test_a_square_is_read_down_then_across(read):
    body = [f"|{a}|" + "|".join(f"r{a}c{b}" for b in range(1, 7)) + "|" for a in range(1, 7)]
    (table,) = read("a.md", "\n".join(["||1|2|3|4|5|6|", "|-" * 7, *body])).tables
    assert (table.dice, len(table.rows), rows(table)[8]) == ("d66", 36, (((23, 23),), "r2c3"))


def test_a_note_with_several_tables(read):
    reading = read(
        "a.md",
        "---\nauthor: Ann Lee\nlicense: CC0\n---\n"
        "## Guests\n|d2|Mood|Coat|\n|-|-|-|\n|1|Sly|Wet|\n|2|Shy|Red|\n|?|Odd|Torn|\n\n^folk\n"
        "## Drinks\n1. Ale\n1. Tea for `dice: 1d4`\n"
        "## Advice\n- Be kind\n```\n1. not a table\n```",
    )
    tables = {table.id: table for table in reading.tables}
    assert list(tables) == ["t/folk", "t/folk/mood", "t/folk/coat", "t/drinks"]
    assert tables["t/folk"].rows[0].text == "Sly · Coat: Wet"
    assert tables["t/drinks"].rows[1].text == "Tea for {1d4}"
    assert {(table.author, table.licence) for table in reading.tables} == {("Ann Lee", "CC0")}
    assert [note[:8] for note in reading.notes] == ["Line 10:", "The bull"]


def test_a_range_that_became_a_date_is_named(read):
    reading = read("a.csv", "d6,Sky\n03-Jan,Fog\n4,Rain\n5,Sun\n6,Snow")
    assert "Line 2" in reading.notes[0]
    assert "date" in reading.notes[0]


def test_terminal_codes_are_taken_out(read):
    assert "\x1b" not in repr(
        read("a.txt", "# A\x1b[2J\nfog and \x1b[31mrain").tables
    ).encode().decode("unicode_escape")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "", "no table in it"),
        ("a.csv", ",,\n,,", "no table in it"),
        ("a.xlsx", "x", "Save it as"),
        ("a.csv", '1,Fog\n2,"Rain\n3,Sun', "line 2.*quotes"),
        ("a.txt", "fog\n" * 50_001, "50,000 lines"),
        ("a.csv", "a," * 200 + "\n" + "b," * 200, "100 columns"),
        ("a.json", '{"results": [', "not valid JSON"),
        ("a.json", "[" * 100_000, "nesting"),
        ("a.json", '{"name": "Shopping"}', "no table in it"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused(read, name, content, cause):
    with pytest.raises(Refusal, match=cause):
        read(name, content)


PIECES = [*'\n\n\n||,,;\t"-#^`{} ', "1", "2", "00", "3-1", "d6", "fog", "weight", "|-|", "1. ", "+"]


@settings(
    derandomize=True,
    deadline=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.sampled_from(["a.txt", "a.csv", "a.md"]), st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_text_is_read_or_refused(read, name, pieces):
    with suppress(Refusal):
        assert all(table.rows for table in read(name, "".join(pieces)).tables)


@pytest.mark.parametrize("text", ["1d6 coins\n2 daggers\n3 rats", "1 boot\n2 daggers\nA rope"])
def test_counts_of_things_are_not_row_numbers(read, text):
    (table,) = read("loot.txt", text).tables
    assert [row.text for row in table.rows] == text.split("\n")
