"""Past a stated limit comes a refusal that names it. Within one, nothing takes for ever."""

import pytest

from solo.errors import Refusal
from solo.journal import markdown
from solo.publish.book import markup


def listing(count, each):
    return "[" + ", ".join(each.replace("#", str(number)) for number in range(count)) + "]"


def scene(line):
    return f"title: Odd\nacts:\n- prompt:\n    text: Rain.\n    {line}\n"


def aliased(leaf, depth):
    rungs = [f"&a{n + 1} {{also: {listing(9, f'*a{n}')}}}" for n in range(depth)]
    return scene(f"also: [&a0 {leaf}, {', '.join(rungs)}]")


TOO_MUCH = {
    "long text": (scene(f"ask: {'a' * 10_001}"), "10,000 characters at most"),
    "repeated text": (aliased("a" * 9000, 2), "over 300,000 characters"),
    "long also": (aliased("a", 5), "over 10,000 values"),
    "deep also": (scene(f"also: {'{also: ' * 50}a{'}' * 50}"), "nested over 40 deep"),
    "effects": (scene(f"effects: {listing(10_001, 'cast P#')}"), "over 10,000 values"),
    "commas": (aliased(f'{{marks: "{"a," * 2000}"}}', 1), "over 10,000 values"),
    "slots": (aliased(f'"{"{{hero}}" * 1200}"', 1), "over 10,000 values"),
    "approaches": (f"title: Odd\nacts: [{{approaches: {listing(21, 'Go #')}}}]", "20 approaches"),
    "roles": (f"title: Odd\nacts: [a]\nroles: {{{listing(21, 'r#: person')[1:-1]}}}", "20 roles"),
    "fights": (
        f"title: Odd\nacts: [{{approaches: {listing(5, '{do: Go #, fight: thug}')}}}]",
        "4 fights",
    ),
    "foes": (
        "title: Odd\nacts: [{approaches: [{do: Fight, fight: {foes: [5000 thugs]}}]}]",
        "12",
    ),
}


@pytest.fixture
def play(table):
    table.type("/new Gift --character gudrun")

    def played(name, text, *lines):
        (table.folder / name).parent.mkdir(exist_ok=True)
        (table.folder / name).write_text(text, "utf-8")
        return table.type(*lines)

    return played


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_scene_past_a_limit_is_refused(play, name):
    text, limit = TOO_MUCH[name]
    with pytest.raises(Refusal, match=limit):
        play("scenes/odd.yaml", text, "/scene odd", "1")


def test_a_session_file_or_an_entry_past_its_limit_is_refused(play, table):
    with pytest.raises(Refusal, match="2 MB at most"):
        table.type("a" * 2_000_001)
    with pytest.raises(Refusal, match="5 MB at most"):
        play("sessions/long.md", "a" * 5_000_001, "/log")


def test_a_huge_clock_is_shown_as_numbers(play):
    text = scene("effects: clock Doom 999999999")
    assert "0/999999999" in play("scenes/odd.yaml", text, "/scene odd", "/status").text


def test_a_fight_that_cannot_be_played_is_a_damaged_record(play, table):
    table.type("/fight thug")
    file = table.files[-1]
    file.write_text(file.read_text("utf-8").replace('"width":', '"width":99999999'), "utf-8")
    assert "its fight is damaged" in table.type("/status").notices[0]
    assert table.state.crunch.fight is None


# Each of these would take minutes if the work grew with the square of the length.


def test_a_slot_full_of_spaces(play):
    assert play("scenes/odd.yaml", scene(f'ask: "{{{{{" " * 9000}a"'), "/scene odd").saved


def test_a_file_of_damaged_records(play):
    reply = play("sessions/torn.md", ("<!-- solo {" + " " * 40 + "\n") * 30_000, "/status")
    assert "/check lists them" in reply.notices[-1]


def test_a_long_line_of_marks():
    assert markdown.escape("$" * 20_000 + "a" * 2_000_000).endswith("\\$$" + "a" * 2_000_000)
    fences = "".join("`" * length + "\n" for length in range(1000, 3, -1))
    assert len(markdown.split(fences + "a\n" * 100_000)) == 1


def test_brackets_left_open_stay_text_and_spoil_no_later_link():
    runs = markup.inline("[" * 5000 + " [the map](https://example.org)")
    assert [(run.text.strip(), run.link) for run in runs] == [
        ("[" * 5000, ""),
        ("the map", "https://example.org"),
    ]
