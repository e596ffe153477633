import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from solo.journal.markdown import escape, guard, left_open, printable, split, unescape
from solo.journal.records import MARKER

VIEWER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
BITS = [
    *"`~<>\\*_[]()|#&!-+=%$. \n\t1aé古:",
    *("```", "~~~", "\n\n", "<!--", "-->", "<!-- solo -->", '<!-- solo {"id":"a"} -->', "<script>"),
    *(
        "&amp;",
        "- ",
        "> ",
        "  ",
        "<https://a.b>",
        "<<<<<<< ",
        "solo-format: 9",
        "\r",
        "\x1b",
        "|-|",
    ),
]
AWKWARD = st.lists(st.sampled_from(BITS), max_size=14).map("".join)


def test_guarded_prose_opens_nothing_and_swallows_nothing(scale):
    @settings(derandomize=True, max_examples=scale(500, 30_000), deadline=None)
    @given(AWKWARD)
    @example("`~~~<https://a.b>|-|`")
    def check(prose):
        guarded = guard(prose)
        assert guard(guarded) == guarded
        assert not MARKER.search(guarded)
        tokens = VIEWER.parse(f"{guarded}\n\nAfter.")
        assert (tokens[-2].content, tokens[-1].level) == ("After.", 0)
        everything = [*tokens, *(child for token in tokens for child in token.children or ())]
        assert not [token for token in everything if token.type.startswith("html")]

    check()


def test_an_escaped_name_is_shown_exactly(scale):
    @settings(derandomize=True, max_examples=scale(500, 30_000), deadline=None)
    @given(AWKWARD)
    def check(name):
        line = " ".join(printable(name).split())
        assert unescape(escape(name)) == line
        tokens = VIEWER.parse(guard(escape(name)))
        if line:
            assert [token.type for token in tokens][:2] == ["paragraph_open", "inline"]
            assert [(c.type, c.content) for c in tokens[1].children] == [("text", line)]

    check()


@pytest.mark.parametrize(
    "prose",
    [
        "She said *no*, and **meant** it. 3 < 4, and I <3 you --> so.",
        "See [[Crake|the master]], {{ hero }} and <https://example.org>.",
        "Type `<b>` there. %%an aside%%",
        "```\n<map>\n\n  #..#\n```",
        "[^1]: A footnote.",
    ],
)
def test_ordinary_markdown_is_left_alone(prose):
    assert guard(prose) == prose
    assert not left_open(prose)


@pytest.mark.parametrize(
    "name", ["Salt & Iron", "古い塔", 'Nim "Ash" O\'Dea', "a_b", "+Nimble", "5%"]
)
def test_ordinary_names_need_no_backslashes(name):
    assert escape(name) == name


@pytest.mark.parametrize("prose", ["```\ncode", "a <!-- b", "%% aside", "<script>\nx"])
def test_what_is_left_open_is_defused(prose):
    assert left_open(prose)
    assert not left_open(guard(prose))


def test_a_line_of_dialogue_is_not_taken_for_a_link_definition():
    assert VIEWER.render(guard("[Nim]: Hello")) == "<p>[Nim]: Hello</p>\n"


def test_an_emoji_that_arrives_in_halves_is_joined():
    assert guard("\ud83c\udfb2 \ud83c") == "🎲 \ufffd"


def test_a_code_block_is_one_paragraph():
    assert split("a\nb\n \n```\nc\n\nd\n```\n\n\ne") == ["a\nb", "```\nc\n\nd\n```", "e"]
