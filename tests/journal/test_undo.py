import shutil

import pytest

from solo.errors import Refusal
from solo.journal.changes import Append, Rewrite


def sync(one, other):
    for source, target in ((one, other), (other, one)):
        (target.folder / "sessions").mkdir(exist_ok=True)
        for file in source.files:
            if source.journal.shelf.writer in file.name:
                shutil.copy(file, target.folder / "sessions")


def test_undo_takes_back_text_and_state_together_and_redo_survives_restarts(copy):
    copy.scene("One")
    copy.write("Plain.\n\nTwo paragraphs.")
    copy.scene("Two", prose="With it.")
    whole = copy.texts
    copy.undo()
    copy.restart()
    copy.undo()
    assert (copy.played, copy.texts) == (["One"], ["One"])
    assert not any(word in copy.source for word in ("Plain", "Two", "With"))
    for _ in range(2):
        copy.restart()
        copy.redo()
    assert (copy.played, copy.texts, copy.told()) == (["One", "Two"], whole, "")


def test_undoing_prose_leaves_every_byte_as_it_was(copy):
    for words in ("Yes.", "No."):
        copy.write(words)
    before = copy.file.read_bytes()
    copy.write("Yes.")
    copy.undo()
    assert copy.file.read_bytes() == before


def test_writing_again_ends_the_chance_to_redo(copy):
    copy.scene("One")
    copy.undo()
    copy.write("Instead.")
    with pytest.raises(Refusal, match="nothing to redo"):
        copy.redo()


def test_undoing_an_end_reopens_the_session(copy):
    copy.journal.commit(Append("end", text="The end.", ends_session=True))
    copy.undo()
    copy.write("More.")
    assert copy.blocks[-1].session == 1


def test_words_edited_by_hand_outlive_their_entry(copy):
    copy.scene("One", "> Dice\n\nDrawn words.")
    copy.by_hand("Drawn words.", "Drawn words, improved.")
    assert copy.undo().kept == ["Drawn words, improved."]
    assert (copy.played, copy.texts) == ([], ["Drawn words, improved."])


def test_an_edited_paragraph_stays_and_undo_goes_on_past_it(copy):
    copy.scene("One")
    copy.write("She counted teh windows.")
    copy.by_hand("teh", "the")
    assert copy.undo().kept == ["She counted the windows."]
    copy.undo()
    assert (copy.played, copy.texts) == ([], ["She counted the windows."])


def test_an_edited_note_never_becomes_public_prose(copy):
    copy.journal.commit(Append("note", text="The clerk lies.", events=[{"is": "note"}]))
    copy.by_hand("clerk", "cook")
    copy.undo()
    assert [(block.text, block.record["cmd"]) for block in copy.blocks] == [
        ("The cook lies.", "note")
    ]


def test_rewrites_are_undone_and_redone_in_place(copy):
    copy.scene("One")
    copy.write("After.")
    event = {"is": "scene", "key": "k", "title": "Redrawn", "acts": 1}
    copy.journal.commit(Rewrite("redraw", copy.blocks[0], "Redrawn", [event]))
    copy.journal.commit(Rewrite("edit", copy.blocks[1], "Later.\n\nStill later."))
    final = (["Redrawn"], ["Redrawn", "Later.", "Still later."])
    assert (copy.played, copy.texts) == final
    copy.undo()
    copy.undo()
    assert (copy.played, copy.texts) == (["One"], ["One", "After."])
    copy.undo()
    copy.undo()
    assert copy.texts == []
    for _ in range(4):
        copy.redo()
    assert (copy.played, copy.texts) == final


def test_a_rewrite_that_was_edited_by_hand_is_not_lost(copy):
    copy.scene("One")
    copy.journal.commit(Rewrite("retell", copy.blocks[0], "My words."))
    copy.by_hand("My words.", "My better words.")
    copy.undo()
    assert (copy.played, copy.texts) == (["One"], ["My better words."])
    copy.undo()
    assert (copy.played, copy.texts) == ([], ["My better words."])


def test_a_file_that_changes_under_an_undo_is_left_alone(copy):
    from solo.journal.undo import plan_undo

    copy.write("One.")
    plan = plan_undo(copy.journal)
    copy.by_hand("One.", "One.\n\nTyped just now.")
    with pytest.raises(Refusal, match="changed just now"):
        copy.journal.commit(plan.change)
    assert copy.texts == ["One.", "Typed just now."]
    assert list(copy.file.parent.iterdir()) == [copy.file]


def test_a_moved_campaign_can_still_undo_its_entries(copy):
    copy.scene("One")
    copy.scene("Two")
    before = copy.file.read_bytes()
    copy.lose_history()
    copy.write("Here.")
    copy.undo()
    assert copy.undo().stays_in == copy.files[0].name
    assert (copy.played, copy.texts, copy.files[0].read_bytes()) == (["One"], ["One"], before)
    copy.redo()
    assert (copy.played, copy.texts) == (["One", "Two"], ["One", "Two"])


def test_undo_reaches_only_ones_own_entries(copy_at):
    ana, ben = copy_at("ana"), copy_at("ben")
    ana.journal.author, ben.journal.author = "Ana", "Ben"
    ana.scene("Hers")
    sync(ana, ben)
    with pytest.raises(Refusal, match="nothing of yours"):
        ben.undo()
    ben.scene("His")
    sync(ana, ben)
    ana.undo()
    sync(ana, ben)
    assert ana.played == ben.played == ["His"]
    assert ana.told() == ben.told() == ""


def test_one_author_on_two_devices_undoes_their_latest_entry(copy_at):
    desk, laptop = copy_at("desk"), copy_at("laptop")
    desk.journal.author = laptop.journal.author = "Ana"
    desk.scene("One")
    sync(desk, laptop)
    laptop.scene("Two")
    sync(desk, laptop)
    desk.undo()
    sync(desk, laptop)
    assert desk.played == laptop.played == ["One"]
    laptop.undo()
    assert laptop.played == []


def test_a_reply_is_filed_under_its_author_and_undone_by_its_typist(copy):
    copy.journal.author = "Ana"
    copy.write("Hers.")
    copy.write("His.", author='Ben "B" <b>')
    copy.undo()
    copy.redo()
    mine = [(block.author, copy.journal.is_mine(block)) for block in copy.blocks]
    assert mine == [("Ana", True), ('Ben "B" <b>', False)]


def test_when_both_settle_an_act_both_texts_stay_and_both_sides_agree(copy_at):
    ana, ben = copy_at("ana"), copy_at("ben")
    ana.scene("Quay")
    sync(ana, ben)
    for side, outcome in ((ana, 1), (ben, 6)):
        settle = {"is": "settle", "scene": "Quay", "act": 1, "outcome": outcome}
        side.journal.commit(Append("roll", text=f"Rolled {outcome}", events=[settle]))
    sync(ana, ben)
    assert ana.texts == ben.texts == ["Quay", "Rolled 1", "Rolled 6"]
    assert "already settled" in ben.told()
    assert ana.journal.state.scene.outcomes == ben.journal.state.scene.outcomes == {1: 1}


def test_a_rewrite_is_redone_on_the_same_one_of_two_like_paragraphs(copy):
    copy.write("Yes.")
    copy.write("Yes.")
    copy.journal.commit(Rewrite("edit", copy.blocks[0], "No."))
    for step in (copy.undo, copy.undo, copy.undo, copy.redo, copy.redo, copy.redo):
        step()
    assert copy.texts == ["No.", "Yes."]
