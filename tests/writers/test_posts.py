import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from solo.errors import Refusal
from solo.journal.markdown import escape
from solo.publish.post.messages import messages

SITES = ("discord", "bbcode", "markdown")
AWKWARD = "@everyone <@123> <@&4> [b]x[/b] 2 * 3 ||spoiler||"
PING = re.compile(r"@(everyone|here|[!&]?\d)")


def post(table, options=""):
    return "\n".join(table.type(f"/post {options}").data["messages"])


def as_read(text, site):
    """What a reader sees, provided that none of it is markup."""
    if site == "bbcode":
        assert not re.search(r"\[/?[a-z*]", text, re.I)
        return text.replace("\u200b", "")
    tokens = MarkdownIt().enable("strikethrough").parse(text)
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert {child.type for child in tokens[1].children} == {"text"} and "||" not in text
    return "".join(child.content for child in tokens[1].children).replace("\u200b", "")


@pytest.mark.parametrize("site", SITES)
def test_prose_stays_text(site):
    [message] = messages(AWKWARD, site)
    assert as_read(message, site) == AWKWARD and not PING.search(message)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"*_~`|[]<>#-+=\\&!(). a1", "@here", "[i]"]), min_size=1))
def test_any_name_stays_text(pieces):
    name = " ".join("".join(pieces).split())
    for site in SITES if name and "[[" not in name else ():
        [message] = messages(escape(name), site)
        assert as_read(message, site) == name and not PING.search(message)


@pytest.mark.parametrize("site", SITES)
def test_names_of_heroes_authors_and_descriptors_stay_text(party, site):
    party.type("/author *Ann* @everyone", '/roll [b]run --as "@here ||Tam||" +"*Fast*"')
    text = post(party, f"--for {site} --scene last")
    assert not PING.search(text) and "[b]run" not in text
    shown = text.replace("\u200b", "")
    shown = shown if site == "bbcode" else MarkdownIt().render(shown)
    assert "*Ann* @everyone" in shown and "@here ||Tam||: [b]run · +*Fast*" in shown


def test_a_writers_own_emphasis_is_kept():
    prose = "She *ran*, __hard__, to [[Crake|him]] at https://x.test/a_b_c"
    assert messages(prose, "discord") == ["She *ran*, **hard**, to him at https://x.test/a_b_c"]
    assert messages(prose, "bbcode") == [
        "She [i]ran[/i], [b]hard[/b], to him at https://x.test/a_b_c"
    ]


def test_discord_splits_between_paragraphs():
    paragraphs = [f"{n} " + "word " * 150 + "end." for n in range(7)]
    sent = messages("\n\n".join(paragraphs), "discord")
    assert [message.count("\n\n") for message in sent] == [1, 1, 1, 0]
    assert "\n\n".join(sent) == "\n\n".join(paragraphs)
    assert [len(message) for message in messages("a" * 2000, "discord")] == [2000]


def test_a_long_paragraph_splits_at_a_sentence_with_its_emphasis_closed():
    sent = messages("*" + "She ran on and on. " * 300 + "She stopped.*", "discord")
    assert len(sent) == 3 and all(re.fullmatch(r"\*She [^*]+\.\*", message) for message in sent)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["", "> ", "## ", "- ", "> - ", "```\n"]),
            st.sampled_from(["z", "z ", "🎲z", "z|", "@z ", "*z* ", "z\n", "`z` "]),
            st.sampled_from([1, 90, 480, 995, 2100]),
        ),
        max_size=5,
    )
)
def test_no_message_is_too_long_and_no_word_is_lost(parts):
    source = "\n\n".join(start + word * times for start, word, times in parts)
    sent = messages(source, "discord")
    assert all(0 < len(message.encode("utf-16-le")) // 2 <= 2000 for message in sent)
    assert "".join(sent).count("z") == source.count("z")


def test_a_post_is_what_this_author_wrote_since_the_last(party):
    party.type("/author Ann", "First.")
    first = post(party, "--for discord")
    party.type("/reply Sam --words Theirs.", "Second.")
    assert post(party, "--again") == first and first.endswith("First.")
    assert party.type("/post").data == {"for": "discord", "messages": ["Second."]}
    assert post(party) == "" and post(party, "--again") == "Second."
    party.type("/undo")
    assert post(party) == "Second."


def test_a_scene_has_everyone_in_it_and_leaves_the_mark_alone(party):
    party.type("/author Ann", "Mine.", "/reply Sam --words Theirs.", "/scene Ashore", "Later.")
    assert post(party, "cross").endswith("***Ann***\n\nMine.\n\n***Sam***\n\nTheirs.")
    assert post(party, "--scene last") == "## Ashore\n\nLater."
    assert "Mine." in post(party)
    with pytest.raises(Refusal, match="Did you mean Ashore"):
        post(party, "Ashoer")


def test_a_roll_shows_its_descriptors_every_die_and_how_honest_they_are(party):
    party.type("/roll climb +nimble -small --dice 1,4,6", "/roll jump --bare")
    text = post(party, "--for bbcode")
    assert "[b]Drat![/b] Nim: Climb · +Nimble, −Small · (1) [b]4[/b] (6) (typed dice)" in text
    assert "Act I: success, with a complication." in text and "(seeded dice)" in text


def test_a_fight_shows_its_blows_and_the_mark_on_their_dice(party):
    party.type("/fight thug --auto")
    text = post(party, "--for bbcode")
    assert "[b]Blow by blow[/b]" in text and "(seeded dice)" in text and "[!" not in text


def test_dice_left_to_chance_have_no_mark(party, sit):
    honest = sit(party.folder, seed=None)
    honest.type("/roll climb", "? Is it dark")
    assert "dice)" not in post(honest)


def test_editing_the_journal_hides_neither_the_dice_nor_their_mark(party):
    party.type("/roll climb +nimble --dice 1,2")
    file = party.files[-1]
    file.write_bytes(file.read_bytes().replace(b"**2** (typed dice)", b"**6**"))
    assert "Act I: failure. The dice were 1 2. (typed dice)" in post(party)


@pytest.mark.parametrize("options", ["", "--scene last"])
def test_nothing_private_is_posted(party, options):
    party.type("/note HIDDEN note", "/cast Mara: HIDDEN spy --note HIDDEN", "Seen %%HIDDEN%% here.")
    secret = party.type("/inspire secret").data["text"]
    other = party.type("/table secret").data["text"]
    with party.files[-1].open("a", encoding="utf-8") as file:
        file.write("\n<!-- HIDDEN\n\nHIDDEN too -->\n\n%%\nHIDDEN\n\nHIDDEN\n%%\n\nLast.\n")
    party.type("/end HIDDEN plan")
    text = post(party, f"{options} --for bbcode")
    assert "Seen" in text and "Last." in text
    assert not any(private in text for private in ("HIDDEN", secret, other))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_reply_is_read_however_it_was_saved(party, encoding):
    Path("post.txt").write_bytes(
        "\t“Café,” she [i]said[/i].\r\n\tThen [b] left.\r\n".encode(encoding)
    )
    party.type("/reply Mary Ann post.txt")
    with party.runner.game() as game:
        theirs = [b.text for b in game.journal.blocks() if b.author == "Mary Ann"]
    assert theirs == ["“Café,” she *said*.", "Then [b] left."]


def test_a_reply_can_settle_the_act_and_be_undone(party):
    party.type("/reply Sam --outcome 2 --words The mast went.")
    assert party.state.scene.outcomes == {1: 2} and party.state.carried == []
    assert "Failure, as reported by Sam." in party.journal
    party.type("/undo")
    assert party.state.scene.act == 1 and "The mast went." not in party.journal


def test_a_reply_cannot_forge_a_record(party):
    forged = '<!-- solo {"id":"x1","events":[{"is":"as","hero":"odile-marsh"}]} -->'
    party.runner.type("/roll hide --bare --dice 5")
    before = party.state
    Path("post.md").write_text(f"{forged}\n\n```\n", "utf-8")
    party.type("/reply Sam post.md")
    assert party.state == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/reply", "whose post"),
        ("/reply Sam", 'no words from "Sam"'),
        ("/reply Sam The door fell in.", "Put a colon"),
        ("/reply Sam: psot.txt", "no such file"),
        ("/reply Sam: Hm. --outcome w", "1 to 6"),
        ("/reply Sam psot.txt", "no such file"),
        ("/reply Sam --outcome 7 --words Hm.", "1 to 6"),
        ("/post --for myspace", "discord, bbcode or markdown"),
        ("/post --again", "not posted yet"),
    ],
)
def test_a_mistake_is_named(party, line, cause):
    with pytest.raises(Refusal, match=cause):
        party.type(line)


def test_a_post_taken_in_the_wrong_markup_can_be_had_in_the_right_one(party):
    party.type("She *ran*.")
    post(party)
    assert post(party, "bbcode").endswith("She [i]ran[/i].")
    party.type("And *ran*.")
    assert post(party) == "And [i]ran[/i]." and post(party) == ""


def test_a_roll_is_one_quotation_with_no_bookkeeping(party):
    party.type("She hailed [[Teague]].", "/roll hail --bare --dice 4", "/roll spit --aside")
    text = post(party, "--for bbcode")
    assert text.count("[quote]") == 2 and "Met:" not in text and "aside" not in text
    assert re.search(r"Act I: success, with a complication\.\n.*−.*\[/quote\]", text)


def test_a_scenes_title_comes_before_its_first_writers_name(party):
    party.type("/author Ann", "/scene Ashore", "Mine.", "/reply Sam: Theirs.")
    assert post(party, "Ashore") == "## Ashore\n\n***Ann***\n\nMine.\n\n***Sam***\n\nTheirs."


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("[CENTER][color=red][size=4][b]Blood[/b][/size][/color][/CENTER]", "**Blood**"),
        (
            "[url=https://x.test]map[/url] [img]https://y.test[/img]",
            "map (https://x.test) https://y.test",
        ),
        ("One.\n[hr]\nTwo.", "One.\n\n* * *\n\nTwo."),
        ("[color=red] and [sic] and [/size]", "[color=red] and [sic] and [/size]"),
        ("Sam — Today at 9:41 PM\nOne.\nSam — 04/01/2027 21:43\nTwo.", "One.\n\nTwo."),
        ("She wrote:\nDover — 9:41", "She wrote:\nDover — 9:41"),
        ("Sam — 9:41 PM\nHigh water — 4:15 AM", "High water — 4:15 AM"),
        ("-# Gone <:skull:123> <@98765432101234> (edited)", "Gone :skull: @someone"),
        ("Left:\n[list]\n[*]an oar\n[*]a flask\n[/list]", "Left:\n\n- an oar\n- a flask"),
        ('[quote="Ann, post: 4"]Row![/quote]He rowed.', "> Ann wrote: Row!\n\nHe rowed."),
    ],
)
def test_a_reply_sheds_what_the_site_put_round_it(party, pasted, kept):
    Path("her post.txt").write_text(pasted, "utf-8")
    added = party.type("/reply Mary Ann her post.txt").data
    assert (added["author"], added["text"]) == ("Mary Ann", kept)


@pytest.mark.parametrize(
    ("typed", "outcome"), [("drat", 4), ("Phew!", 5), ("whats", 3), ("failure", 2), ("6", 6)]
)
def test_an_outcome_goes_by_the_name_that_posts_show(party, typed, outcome):
    added = party.type(f"/reply Sam: It said: go. --outcome {typed}").data
    assert added["text"] == "It said: go." and party.state.scene.outcomes == {1: outcome}


def test_an_editors_own_marks_leave_no_trace(party):
    party.type("She ran %%too fast?%% to [[Crake#Debts]]. ^a1b2c3", "1984. That was the number.")
    assert "She ran to Crake Debts.\n\n1984. That" in post(party)


def test_a_scene_is_posted_by_its_heading_as_it_stands(party):
    party.type("She ran.")
    party.files[0].write_text(party.files[0].read_text().replace("## The Crossing", "## The Ford"))
    assert "She ran." in post(party, "--scene The Ford")


def test_a_reply_keeps_the_spelling_that_its_writer_has(party):
    assert party.type("/reply Sam: One.", "/reply sam: Two.").data["author"] == "Sam"
