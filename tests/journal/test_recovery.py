import pytest

from solo.journal.changes import Rewrite

LONG = "She counted the lit windows twice, and liked the second answer better. Then she climbed."


def test_an_old_buffer_is_reported_once_and_recover_puts_things_back_in_order(copy):
    copy.scene("One")
    old = copy.file.read_bytes()
    copy.write(LONG)
    copy.scene("Two")
    copy.file.write_bytes(old + b"\nTyped in the editor.\n")
    assert "1 entry and 1 paragraph are missing" in copy.told()
    copy.scene("Three")
    assert (copy.told(), copy.played) == ("", ["One", "Three"])
    copy.recover()
    assert copy.texts == ["One", "Typed in the editor.", LONG, "Two", "Three"]
    assert (copy.told(), copy.played) == ("", ["One", "Two", "Three"])


@pytest.mark.parametrize(
    ("typed", "edited"),
    [
        (LONG, LONG.replace("twice", "three times")),
        (LONG, LONG.replace(", and ", ",\nand ")),
        (LONG, LONG.replace("twice, and", "twice.\n\nShe").replace(" Then", "\n\nThen")),
        (LONG, f"It was late. {LONG} The slates were wet, and the gutter was none too sound."),
        ("Teh end.", "The end."),
        (
            "古い塔の上で、彼女は明かりのついた窓を二度数えた。",
            "古い塔の下で、彼女は明かりのついた窓を三度数えた。",
        ),
    ],
)
def test_a_corrected_paragraph_is_not_missing(copy, typed, edited):
    copy.write(typed)
    copy.by_hand(typed, edited)
    assert copy.told() == ""


def test_a_paragraph_is_missing_even_when_its_like_is_still_there(copy):
    for words in ("She waited.", "She waited.", "She waited on."):
        copy.write(words)
    copy.by_hand("She waited.\n\n", "")
    assert "1 paragraph is missing" in copy.told()


def test_a_deleted_file_comes_back_with_its_hand_edits(copy):
    copy.journal.author = "Ana"
    copy.scene("One", "Drawn.", prose=LONG)
    copy.by_hand("twice", "thrice")
    copy.by_hand("Drawn.", "Improved.")
    file = copy.file
    before = file.read_bytes()
    file.unlink()
    assert "missing" in copy.told()
    copy.recover()
    assert file.read_bytes() == before


def test_a_renamed_file_or_a_moved_paragraph_is_not_missing(copy):
    copy.scene("One", prose=LONG)
    copy.file.rename(copy.file.with_name(f"{copy.file.stem} The heist.md"))
    assert copy.told() == ""
    copy.by_hand(LONG, "")
    (copy.folder / "sessions/prologue.md").write_text(LONG)
    assert copy.told() == ""


def test_what_comes_back_by_itself_is_not_recovered_again(copy):
    copy.scene("One", prose=LONG)
    file = copy.file
    whole = file.read_bytes()
    file.write_bytes(b"")
    assert "missing" in copy.told()
    file.write_bytes(whole)
    copy.recover()
    assert file.read_bytes() == whole


def test_a_retelling_lost_to_an_old_buffer_comes_back(copy):
    copy.scene("One", prose="A first try.")
    old = copy.file.read_bytes()
    for block in copy.blocks:
        copy.journal.commit(Rewrite("retell", block, f"{block.text} Retold."))
    copy.file.write_bytes(old)
    assert "missing" in copy.told()
    copy.recover()
    assert copy.texts == ["A first try. Retold.", "One Retold."]


def test_an_entry_torn_at_any_byte_is_mended_not_doubled(copy, scale):
    copy.scene("One")
    file = copy.file
    start = len(file.read_bytes()) + len("\n<!-- solo -->")
    copy.scene("Two", "> Dice\n\nWords.")
    whole = file.read_bytes()
    for length in range(start, len(whole) - 1, scale(7, 1)):
        file.write_bytes(whole[:length])
        assert copy.played == ["One"]
        copy.recover()
        assert file.read_bytes().strip() == whole.strip()


@pytest.mark.parametrize("damage", ["mangle", "delete"])
def test_a_record_that_was_mangled_or_deleted_is_mended_in_place(copy, damage):
    copy.scene("One", "Words.")
    copy.write("Between.")
    copy.scene("Two")
    record = next(line for line in copy.source.splitlines() if '"One"' in line)
    copy.by_hand(record, record.replace('"', "”") if damage == "mangle" else "")
    copy.recover()
    assert (copy.texts, copy.played) == (["Words.", "Between.", "Two"], ["One", "Two"])
    assert copy.journal.problems() == []
