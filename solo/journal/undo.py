"""Planning an undo or a redo. Nothing here writes to the campaign."""

from collections.abc import Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from solo.errors import Refusal
from solo.journal import markdown, records
from solo.journal.changes import Append, Block, Change, Redo, Revision, Rewrite, Splice
from solo.journal.history import DROPPED, KEPT, LIVE, UNDONE, History, Piece
from solo.journal.journal import Journal
from solo.journal.matching import match, same_words
from solo.journal.page import Page, Part, front_matter, read_part
from solo.journal.shelf import order, writer_of


class Plan(NamedTuple):
    change: Change
    command: str
    texts: Sequence[str]  # what goes, or what comes back
    kept: Sequence[str] = ()  # words that stay, because the player edited them
    restored: str = ""  # what an undone rewrite puts back
    stays_in: str = ""  # another writer's file, in which a cancelled entry's text is left
    misfit: str = ""  # why a redo leaves out the words that are `kept`


def plan_undo(journal: Journal) -> Plan:
    with journal.locked() as history:
        step = history.last_step(LIVE, journal.author)
        # The same player may have undone it already, on another device.
        while gone := [piece for piece in step if piece.id in journal.shelf.voids]:
            history.save(piece._replace(status=DROPPED) for piece in gone)
            step = history.last_step(LIVE, journal.author)
        if found := _unrecorded(journal, history, step):
            return _cancel(journal, history, *found)
        if not step:
            raise Refusal("There is nothing of yours to undo.")
        page = journal.shelf.page(step[0].file)
        step = [piece for piece in step if piece.file == step[0].file]
        places = match(history.standing(page.path.name), page)
        if step[0].was:
            if part := places.get(step[0].n):
                history.set(f"twins {step[0].n}", str(_twins_after(journal, step[0], page, part)))
            return _put_back(history, step, page, places)
        return _take_out(journal, history, step, page, places)


def plan_redo(journal: Journal) -> Plan:
    with journal.locked() as history:
        step = history.last_step(UNDONE, journal.author)
        twins = int((step and history.setting(f"twins {step[0].n}")) or 0)
    if not step:
        raise Refusal("There is nothing to redo. Redo follows an undo, until you write again.")
    parts = [read_part(piece.text) for piece in step]
    texts = [part.text for part in parts]
    command, last = step[0].command, parts[-1]
    change: Append | Rewrite
    if step[0].was:
        block, events = _rewritten(journal, step[0], twins), (last.record or {}).get("events")
        if block is None:
            return _pass_over(
                step, last, Append(command), "the passage that it changed is different now"
            )
        change = Rewrite(command, block, "\n\n".join(texts), events, drawn=not last.edited)
    else:
        record = last.record or {}
        change = Append(
            command,
            prose="\n\n".join(part.text for part in parts if not part.record),
            text=last.text if record else "",
            events=record.get("events", ()),
            ends_session=bool(record.get("end")),
            author=Page(journal.folder, step[0].head.encode()).author or None,
        )
        if change.events and (why := journal.misfit(change.events)):
            return _pass_over(
                step, last, change._replace(text="", events=(), ends_session=False), why
            )
    return Plan(Redo(change, step), command, texts)


def _pass_over(step: list[Piece], last: Part, rest: Append, why: str) -> Plan:
    """What can't be redone must not stand in the way of what was undone before it."""
    return Plan(Redo(rest, step), rest.command, markdown.split(rest.prose), [last.text], misfit=why)


def _unrecorded(journal: Journal, history: History, step: list[Piece]) -> tuple[Page, Part] | None:
    """An entry of the player's that is later than the step, but that this copy did not write."""
    shelf = journal.shelf
    for name in reversed(shelf.names):
        if step and order(name) <= order(step[0].horizon) and (step[0].was or name != step[0].file):
            break
        page = shelf.page(name)
        if not journal.owns(name, page.author):
            continue
        places = match(history.standing(name), page)
        known = {part.id for part in places.values()}
        ours = [places[piece.n] for piece in step if piece.n in places]
        for part in reversed(page.parts):
            if part in ours:
                return None
            live = part.record and "void" not in part.record and part.id not in shelf.voids
            if live and part.id not in known:
                return page, part
    return None


def _cancel(journal: Journal, history: History, page: Page, part: Part) -> Plan:
    assert part.record is not None
    name, text, command = page.path.name, page.written(part), part.record["cmd"]
    n, step = history.next_numbers()
    head = front_matter(journal.shelf.session(page), page.author, page.started)
    piece = Piece(n, step, command, journal.author, 0, name, head, name, part.id, text, text)
    if writer_of(name) == journal.shelf.writer:
        return _take_out(journal, history, [piece], page, {n: part})
    change = Revision([], [piece._replace(status=UNDONE)], void=part.id)
    if part.edited and not part.private:
        return Plan(change, command, [""], kept=[part.text])
    return Plan(change, command, [part.text], stays_in=name)


def _take_out(
    journal: Journal, history: History, step: list[Piece], page: Page, places: dict[int, Part]
) -> Plan:
    splices, pieces, gone, kept = [], [], [], []
    number = history.next_numbers()[1]  # redo takes the highest, so the last undone comes first
    for piece in step:
        part, original = places.get(piece.n), read_part(piece.text)
        if part is None:
            pieces.append(piece._replace(status=DROPPED))
        elif not same_words(part.text, original.text) and (part.private or not part.record):
            kept.append(part.text)
            pieces.append(piece._replace(status=KEPT))
        else:
            theirs = _changed_by_hand(part, original) if part.record else []
            if part.record:
                left = "\n\n".join([*theirs, records.void(part.id, journal.now())])
                splices.append(Splice(page, part.start, part.end, left))
            else:
                start = len(page.source[: part.start].rstrip("\r\n"))
                splices.append(Splice(page, start, part.end, ""))
            gone.append(original.text)
            kept += theirs
            pieces.append(piece._replace(status=UNDONE, step=number))
    return Plan(Revision(splices, pieces), step[0].command, gone, kept)


def _changed_by_hand(part: Part, original: Part) -> list[str]:
    if not part.edited:
        return []
    drawn = [] if original.edited else markdown.split(original.text)
    return [
        paragraph
        for paragraph in markdown.split(part.text)
        if not any(same_words(paragraph, other) for other in drawn)
    ]


def _put_back(history: History, step: list[Piece], page: Page, places: dict[int, Part]) -> Plan:
    """Undo a rewrite, unless its words have been edited again by hand."""
    first = step[0]
    parts = [places[piece.n] for piece in step if piece.n in places]
    texts = [part.text for part in parts]
    earlier = [
        old._replace(status=LIVE, file=first.file, seen=first.was)
        for old in history.piece(first.replaces)
    ]
    if len(parts) < len(step) or not all(same_words(p.text, p.seen) for p in step):
        if not first.id:
            passed = [piece._replace(status=KEPT) for piece in step]
        else:  # the next undo reaches the entry itself
            passed = [
                first._replace(status=DROPPED),
                *(e._replace(seen=first.seen) for e in earlier),
            ]
        return Plan(Revision([], passed), first.command, [], texts)
    splices = [Splice(page, parts[0].start, parts[0].end, first.was)]
    splices += [
        Splice(page, len(page.source[: part.start].rstrip("\r\n")), part.end, "")
        for part in parts[1:]
    ]
    number = history.next_numbers()[1]
    undone = [piece._replace(status=UNDONE, step=number) for piece in step]
    change = Revision(splices, [*undone, *earlier])
    return Plan(change, first.command, texts, restored=read_part(first.was).text)


def _reads_as(block: Block, part: Part) -> bool:
    return block.text == part.text and bool(block.record) == bool(part.record)


def _twins_after(journal: Journal, piece: Piece, page: Page, part: Part) -> int:
    """How many later passages have the very words that a rewrite replaced, for redo to pass by."""
    was, place = read_part(piece.was), (order(page.path.name), page.line(part.start))
    blocks = journal.blocks(newest_first=True)
    later = takewhile(lambda block: (order(block.file.name), block.line) > place, blocks)
    return sum(_reads_as(block, was) for block in later)


def _rewritten(journal: Journal, piece: Piece, twins: int) -> Block | None:
    """Found by its words, since an entry that was itself redone has a new id."""
    was = read_part(piece.was)
    same = (block for block in journal.blocks(newest_first=True) if _reads_as(block, was))
    return next(islice(same, twins, None), None)
