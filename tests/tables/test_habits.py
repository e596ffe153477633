"""Tables, dice and questions in the shapes that people bring from books and other tools."""

import pytest

from solo.content.tables.shelf import Shelf
from solo.rules.notation.parse import parse, parse_line
from solo.story.oracle import read_question


def piped(header, *rows):
    return "".join(f"|{row}|\n" for row in (header, "-", *rows))


def rows(table):
    return [(*row.spans[0], row.text) for row in table.rows]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.csv", "Roll Min,Roll Max,Result\n1,2,sun\n3,6,fog"),
        ("t.csv", "Start,End,Result\n1,2,sun\n3,6,fog"),
        ("t.csv", 'Roll,Result\n="1-2",sun\n="3-6",fog'),
        ("t.md", piped("d6|Sky", "1 thru 2|sun", "3 through 6|fog")),
        ("t.md", piped("d6|Sky", "1-2|sun") + "\n" + piped("d6|Sky", "3-6|fog")),
        ("t.md", "## Sky (d6)\nLook up.\n\n1-2 sun\n3-6: fog"),
        ("t.md", "## Sky\n**1-2.** sun\n**3-6.** fog"),
        ("t.md", "<!--\n1. old\n-->\n%%\n1. older\n%%\n" + piped("d6|Sky", "1-2|sun", "3-6|fog")),
        ("t.md", "<table><tr><th>d6<th>Sky\n<tr><td>1-2<td>sun\n<tr><td>3-6<td>fog</table>"),
    ],
)
def test_one_table_in_many_shapes(read, name, text):
    reading = read(name, text)
    assert [rows(table) for table in reading.tables] == [[(1, 2, "sun"), (3, 6, "fog")]]
    assert not reading.notes


@pytest.mark.parametrize("name", ["Number", "No.", "Range"])
def test_a_column_of_figures_beside_the_die_is_a_result(read, name):
    table = read("t.md", piped(f"d2|Beast|{name}", "1|wolf|4", "2|rat|12")).tables[0]
    assert rows(table) == [(1, 1, f"wolf · {name}: 4"), (2, 2, f"rat · {name}: 12")]


def test_each_column_of_ranges_is_a_table(read):
    text = piped("Beast|Wood|Hill", "deer|01-50|01-10", "wolf|51-00|11-60", "ram|—|61-00")
    wood, hill = read("t.md", text).tables
    assert (wood.id, rows(wood)) == ("t/wood", [(1, 50, "deer"), (51, 100, "wolf")])
    assert rows(hill) == [(1, 10, "deer"), (11, 60, "wolf"), (61, 100, "ram")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.txt", "Sky\n1. sun\n2. fog\n\nWind\n1. calm\n2. gale"),
        ("t.csv", "d2,Sky\n1,sun\n2,fog\n\nd2,Wind\n1,calm\n2,gale"),
        ("t.md", "> [!tip] Sky\n> 1. sun\n> 2. fog\n\n> [!tip] Wind\n> 1. calm\n> 2. gale"),
    ],
)
def test_numbers_that_start_again_start_a_table(read, name, text):
    found = {table.name: [row.text for row in table.rows] for table in read(name, text).tables}
    assert found == {"Sky": ["sun", "fog"], "Wind": ["calm", "gale"]}


@pytest.mark.parametrize("mark", "-,. ")
def test_a_d66_with_its_faces_apart(read, mark):
    table = read("t.md", piped("d66|Sky", f"1{mark}2|sun", f"6{mark}6|fog")).tables[0]
    assert (table.dice, rows(table)) == ("d66", [(12, 12, "sun"), (66, 66, "fog")])


@pytest.mark.parametrize("shares", [("75%", "25%"), ("0.75", "0.25")])
def test_chances_are_weights(read, shares):
    table = read("t.csv", "Sky,Chance\nsun,{}\nfog,{}".format(*shares)).tables[0]
    assert rows(table) == [(1, 75, "sun"), (76, 100, "fog")]


def test_a_header_with_no_rule_is_known_by_the_block_id(read):
    [table] = read("t.md", "| Dock Hands |\n| Ann |\n| Bo |\n\n^DockHands").tables
    assert (table.name, [row.text for row in table.rows]) == ("Dock Hands", ["Ann", "Bo"])


def test_commas_part_columns_but_not_phrases(read):
    uneven = read("a.csv", "Name,Job\nAnn,smith\nBo,\nCy,\nDi,\nEd,").tables
    assert [len(table.rows) for table in uneven] == [5, 5, 1]
    [phrases] = read("b.csv", "a rusty, bent key\na coin\nan old, old map").tables
    assert [row.text for row in phrases.rows] == ["a rusty, bent key", "a coin", "an old, old map"]


def test_markup_of_other_tools_leaves_words_and_dice(read):
    note = "1. `dice: 2d6\\|avg` [rats](rats%20(big).md)\nin a sack\n2. `dice: [](loot.md#^gems)`"
    assert rows(read("t.md", note).tables[0]) == [
        (1, 1, "{2d6} rats in a sack"),
        (2, 2, "{loot/gems|gems}"),
    ]
    text = "&amp;Reference[prone], [[/damage 2d6 fire]], @Damage[1d4[cold]]"
    table = read("t.json", {"name": "T", "results": [{"text": text, "range": [1, 1]}]}).tables[0]
    assert table.rows[0].text == "prone, {2d6} fire, {1d4} cold"


def test_a_search_sees_every_change_and_its_tables_still_link(drop, shelf_folder):
    drop("inn.md", "## Sign\n1. {beast}\n\n## Beast\n1. hart")
    drop("bad.json", "{")
    Shelf([shelf_folder]).search("")
    shelf = Shelf([shelf_folder])
    assert shelf.find("beast", shelf.choose("sign")).rows[0].text == "hart"
    assert list(shelf.unreadable) == ["bad"]
    drop("inn.md", "## Sign\n1. {beast}\n\n## Beast\n1. otter")
    assert Shelf([shelf_folder]).choose("beast").rows[0].text == "otter"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/r 2 d6", ["2d6"]),
        ("[[1d20+3]]", ["1d20+3"]),
        ("d20+5 advantage stealth", ["2d20kh1+5"]),
        ("1d20 with disadvantage", ["2d20kl1"]),
        ("3 4d6k3", ["4d6k3"] * 3),
        ("3#4d6k3", ["4d6k3"] * 3),
        ("3x 4d6k3", ["4d6k3"] * 3),
    ],
)
def test_dice_as_typed_in_chat(typed, meant):
    assert [expression.text for expression in parse_line(typed)] == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("4d6 k3", "4d6kh3"), ("3d6x", "3d6!"), ("3d6e6", "3d6!"), ("6d10 t7 f1", "6d10>=7f1")],
)
def test_other_spellings_of_modifiers(typed, meant):
    assert parse(typed).term._replace(text=meant) == parse(meant).term


def test_a_target_that_no_one_die_can_show_is_for_the_total():
    assert parse("2d6>=7").target == (">=", 7)
    assert parse("2d6>=6").target is None


@pytest.mark.parametrize(
    "typed",
    [
        "Is it locked (very unlikely)",
        "Is it locked? no way",
        "is it locked - highly unlikely",
        "Very unlikely: is it locked?",
        "Is it locked, nearly impossible?",
    ],
)
def test_odds_wherever_they_stand_apart(typed):
    question, chance = read_question(typed)
    assert (question, chance.name) == ("Is it locked?", "very unlikely")
