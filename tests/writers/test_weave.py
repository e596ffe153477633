import os
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from solo.commands.runner import Runner
from solo.commands.together import marking
from solo.errors import Refusal
from solo.publish.weave.markers import Draft
from solo.publish.weave.splicing import Woven, spliced

ROLL = "{{roll Odile: keep her balance -superstitious --dice 2,5}}"
TOLD = (
    "(**Well, that didn't help.** Failure. "
    "Odile: Keep her balance · −Superstitious · **2** ~~5~~ (typed dice))"
)
DRAFT = Path("draft.md")


def run(**options):
    return Runner().run("weave", "draft.md", **options)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("bom", "encoding"),
    [("", "utf-8"), *(("\ufeff", e) for e in ("utf-8", "utf-16-le", "utf-16-be")), ("", "cp1252")],
)
def test_no_other_byte_changes(weave, bom, encoding, newline):
    text = f"{bom}“Café,” she said.  {newline}{newline}Then\t%s, and\nno last line end"
    told = TOLD.replace("−", "-") if encoding == "cp1252" else TOLD
    assert weave((text % ROLL).encode(encoding)) == (text % told).encode(encoding)


def test_a_second_run_changes_nothing(weave):
    woven = weave(f"{ROLL} {{{{? Is it so}}}} {{{{^dice 2d6}}}}\n\n{{{{outline Odile: flee}}}}\n")
    stamp = DRAFT.stat().st_mtime_ns
    assert not run().data["changed"]
    assert (DRAFT.read_text("utf-8"), DRAFT.stat().st_mtime_ns) == (woven, stamp)


@pytest.mark.parametrize(
    "text",
    [
        "`%s`",
        "``a ` %s``",
        "`over\ntwo lines %s`",
        "```\n%s\n```",
        "~~~~\n~~~\n%s\n~~~~",
        "> ```\n> %s\n> ```",
        "- a\n\n  ```\n  %s\n  ```",
        "a\n\n    %s",
        "---\ntitle: x\n\nnote: %s\n---",
        "\ufeff+++\r\nnote = '%s'\r\n+++",
        "<!-- a\n\n%s -->",
        "%%%% %s %%%%",
        "<pre>\n%s\n</pre>",
        "\\%s",
        "[[roll Odile]] {{title}} {{date:YYYY}} {{ table.name }} `%s`",
    ],
)
def test_code_comments_and_other_programs_braces_are_left_alone(weave, text):
    kept = f"{text % ROLL}\n\nAfter: "
    assert weave(kept + ROLL) == kept + TOLD


@pytest.mark.parametrize(
    "text",
    [
        "a ` b\n\n%s `",
        "- a\n\n    %s",
        "| a |\n|-|\n| %s |",
        "[^1]: %s",
        "# %s",
        "---\n%s\n\n---\n",
    ],
)
def test_what_only_looks_like_code_is_woven(weave, text):
    assert weave(text % ROLL) == text % TOLD


def test_a_marker_may_be_wrapped_and_in_any_case(weave):
    wrapped = "> {{ ROLL odile: keep her\n> balance -Superstitious --dice 2,5 }}"
    assert weave(wrapped) == f"> {TOLD}"


def test_an_editors_smart_dashes_and_spaces_change_nothing(weave):
    assert weave("{{\xa0roll\xa0Odile: keep her balance –superstitious —dice 2,5}}") == TOLD


def test_roll_takes_dice_notation_too(weave):
    assert weave("{{roll 2d6+1 --dice 3,4}}") == "8 (typed dice)"


def test_footnotes_take_labels_that_are_free(weave):
    text = "A[^Dice-1] b%s c%s\r\n\r\n[^Dice-1]: Mine.\r\n"
    notes = f"\r\n[^dice-2]: {TOLD[1:-1]}\r\n\r\n[^dice-3]: {TOLD[1:-1]}\r\n"
    assert weave(text % (ROLL, ROLL), footnotes=True) == text % ("[^dice-2]", "[^dice-3]") + notes


def test_a_tables_words_stay_text(weave, home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "odd.txt").write_text("*a* | {{{{dice 1d6}}}} <b>\n", "utf-8")
    assert MarkdownIt().renderInline(weave("{{table odd}}")) == "*a* | {{dice 1d6}} &lt;b&gt;"


def test_an_outline_has_three_acts_that_bear_on_each_other(weave):
    seen = set()
    for seed in range(12):
        acts = weave("{{outline Odile: get ashore}}\n", seed).splitlines()[2:]
        assert [act.split("**")[1] for act in acts] == ["Act I.", "Act II.", "Act III."]
        assert ("−Complication of Act I " in acts[1]) == ("Drat!" in acts[0])
        seen.add("Drat!" in acts[0])
    assert seen == {True, False}
    assert weave("| {{outline Odile: row; board; flee}} |").count("\n") == 0


def test_seeded_dice_are_marked(weave):
    markers = ["{{roll row}}", "{{? So}}", "{{dice d6}}", "{{table twist}}", "{{outline}}"]
    assert weave(" ".join(markers), seed=1).count("(seeded dice)") == len(markers)
    assert "dice)" not in weave(" ".join(markers))


def test_a_dry_run_lists_and_changes_nothing(weave):
    text = f"One.\n\n{ROLL} {{{{table twist}}}}"
    assert weave(text, dry_run=True) == text
    listed = run(dry_run=True)
    assert [(m["line"], m["kind"]) for m in listed.data["markers"]] == [(3, "roll"), (3, "table")]
    assert "25% to succeed" in listed.text and "Failure" not in listed.text


@pytest.mark.parametrize("dry_run", [False, True])
@pytest.mark.parametrize(
    ("marker", "cause"),
    [
        ("{{rol Odile: row}}", 'Did you mean "roll"'),
        ("{{roll Odlie: row +patient}}", "Did you mean Odile"),
        ("{{roll Bob: row}}", "no character called"),
        ("{{roll row +patiant}}", "Did you mean Patient"),
        ("{{roll row", "not closed"),
        ("{{table nonesuch}}", "no table"),
        ("{{dice 2d}}", "can't be rolled"),
        ("{{dice d6 --dice 1,2}}", "You gave 2 dice"),
        ("{{outline row; board}}", "three actions"),
    ],
)
def test_one_wrong_marker_names_its_line_and_changes_nothing(weave, marker, cause, dry_run):
    text = f"{ROLL}\r\n\r\n{marker}\r\n"
    with pytest.raises(Refusal, match=f"line 3: .*{cause}"):
        weave(text, dry_run=dry_run)
    assert DRAFT.read_bytes() == text.encode()


def test_footnotes_never_land_in_an_unclosed_code_block(weave):
    with pytest.raises(Refusal, match="line 3: this code block is never closed"):
        weave(f"{ROLL}\n\n```\ncode\n", footnotes=True)


def test_a_campaign_lends_its_party_and_is_not_written_to(party, odile):
    odile.unlink()
    before = party.journal
    DRAFT.write_text(ROLL, "utf-8")
    run()
    assert DRAFT.read_text("utf-8") == TOLD and party.journal == before


def test_other_yaml_is_passed_over_but_a_broken_sheet_is_named(weave):
    Path("_quarto.yml").write_text("project: {type: book}\n", "utf-8")
    assert weave(ROLL) == TOLD
    Path("tam.yaml").write_text("name: Tam\nskils: {advantages: [Knots]}\n", "utf-8")
    with pytest.raises(Refusal, match=r"tam\.yaml, line 2"):
        weave("{{roll Tam: tie it}}")


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX")
def test_a_link_stays_a_link_and_the_mode_is_kept(odile, tmp_path):
    real = Path("real.md")
    real.write_text(ROLL, "utf-8")
    real.chmod(0o640)
    DRAFT.symlink_to(real)
    run()
    assert DRAFT.is_symlink() and real.read_text("utf-8") == TOLD
    assert real.stat().st_mode & 0o777 == 0o640
    [kept] = tmp_path.glob("xdg_state_home/**/drafts/*")
    assert kept.stat().st_mode & 0o777 == 0o700


def test_a_draft_saved_meanwhile_is_left_alone(weave, monkeypatch):
    outcome_of = marking.outcome_of

    def while_the_editor_saves(*given):
        DRAFT.write_text("Newer words.", "utf-8")
        return outcome_of(*given)

    monkeypatch.setattr(marking, "outcome_of", while_the_editor_saves)
    with pytest.raises(Refusal, match="changed just now"):
        weave(ROLL)
    assert DRAFT.read_text("utf-8") == "Newer words."


def test_undo_goes_back_weave_by_weave_and_never_over_an_edit(weave):
    second = f"{weave(ROLL)} More. {ROLL}"
    weave(second)
    run(undo=True)
    assert DRAFT.read_text("utf-8") == second
    copy = run(undo=True).data["file"]
    assert (DRAFT.read_text("utf-8"), Path(copy).read_text("utf-8")) == (second, ROLL)


def test_undo_finds_a_draft_that_was_renamed_or_deleted(weave):
    weave(ROLL)
    DRAFT.rename("chapter.md")
    Runner().run("weave", "chapter.md", undo=True)
    run(undo=True)
    assert Path("chapter.md").read_text("utf-8") == DRAFT.read_text("utf-8") == ROLL
    with pytest.raises(Refusal, match="no earlier version"):
        run(undo=True)


MARKER = "{{dice d6}}"
MARKDOWN = [
    "`",
    "``",
    "```",
    "~~~",
    "\n",
    "\n\n",
    "\r\n",
    "    ",
    "\t",
    "> ",
    "- ",
    "# ",
    "\\",
    "a",
]
NOISE = [
    "{{",
    "}}",
    "{",
    "^",
    "roll ",
    "?",
    "<!--",
    "-->",
    "%%",
    "---\n",
    "a: b\n",
    "|",
    "\0",
    "\r",
]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*MARKDOWN, f" {MARKER}", f" {MARKER}"]), max_size=25))
def test_a_marker_is_found_exactly_where_a_markdown_parser_sees_no_code(pieces):
    source = "".join(pieces)
    inline = [child for token in MarkdownIt().parse(source) for child in token.children or ()]
    seen = sum(child.content.count(MARKER) for child in inline if child.type == "text")
    assert len(Draft(source).markers) == seen


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*MARKDOWN, *NOISE, MARKER, MARKER]) | st.text(max_size=2)))
def test_any_draft_keeps_all_that_is_not_a_marker(pieces):
    draft = Draft(source := "".join(pieces))
    for marker in draft.markers:
        assert source.startswith("{{", marker.start)
        assert marker.line == len(re.split(r"\r\n|\r|\n", source[: marker.start]))
    woven = spliced(draft, [Woven("\ue000")] * len(draft.markers), "utf_8").decode()
    originals = (source[marker.start : marker.end] for marker in draft.markers)
    assert "\ue000" in source or re.sub("\ue000", lambda _: next(originals), woven) == source


def test_what_only_looks_like_a_marker_stays_and_is_pointed_out(weave):
    text = "{{Is it dark?}} {{name}}\n\n{roll Odile: run} {{date:YYYY}} {a} `{{code}}`\n\n"
    assert weave(text + "{{2d1+1}}") == text + "3"
    told = run().text
    assert "Line 1: {{Is it dark?}} is not" in told and "Line 3: {roll Odile: run} is not" in told
    assert told.count("is not a marker") == 3


@pytest.mark.parametrize("rival", ["vs Tam", "VS. Tam", "— against Tam", "-against Tam"])
def test_an_opposed_roll_however_it_is_put(weave, rival):
    assert weave(f"{{{{roll Odile: row +patient {rival} --dice 1,2,6}}}}").startswith("(**Tam wins")


def test_descriptors_after_vs_are_the_rivals_and_a_poison_is_no_rival(weave):
    assert "against The guard: +Burly" in weave("{{roll Odile: row vs the guard +Burly}}")
    assert "Save vs poison" in weave("{{roll Odile: save vs poison}}")


@pytest.mark.parametrize("asked", ["Is it lit, likely", "Is it lit? likely", "Is it lit? (Likely)"])
def test_a_questions_odds_may_follow_its_question_mark(weave, asked):
    told = "(Is it lit? **Yes.** · likely · ~~2~~ **5** (typed dice))"
    assert weave(f"{{{{? {asked} --dice 2,5}}}}") == told


def test_a_character_goes_by_the_name_that_the_draft_uses(weave):
    Path("wren.yaml").write_text("name: Wren Halloway\n", "utf-8")
    assert " Wren: Run " in weave("{{roll wren: run}}")
    with pytest.raises(Refusal, match=r"line 1: .*Did you mean Wren\? \(Also lines 3 and 5\.\)"):
        weave("{{roll Wern: run}}\n\n" * 3)


def test_a_sheet_with_no_descriptors_is_named_when_its_hero_rolls(weave):
    Path("wren.yaml").write_text("name: Wren\nage: 27\n", "utf-8")
    with pytest.raises(Refusal, match=r"wren\.yaml, line 2"):
        weave("{{roll Wren: run}}")


def test_a_footnote_against_a_word_keeps_its_result_out_of_the_sentence(weave, home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "beast.txt").write_text("owl\n", "utf-8")
    text, _, notes = weave("An {{^table beast}} flew.{{^table beast}}").partition("\n\n")
    assert text == "An owl[^dice-1] flew.[^dice-2]"
    assert "owl" in notes.partition("[^dice-2]")[2]


def test_a_footnotes_mark_never_becomes_its_definition(weave):
    assert weave("{{^roll Odile: lift}}: that was all.").startswith("[^dice-1]\\: that")


def test_one_die_needs_no_count(weave):
    assert 1 <= int(weave("{{d20}}")) <= 20
