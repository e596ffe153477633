"""Divides the entries into chapters, at the headings that stand in the journal."""

import re
from collections.abc import Sequence

from solo.publish.book.markup import plain
from solo.publish.book.model import STORY, Chapter, Edition, Entry, Piece
from solo.publish.passages import Passage

_ACT = re.compile(r"Act [IVX]+")


def in_edition(entry: Entry, edition: Edition) -> bool:
    return edition.session in (None, entry.block.session)


def divide(entries: Sequence[Entry], edition: Edition) -> list[Chapter]:
    """Scenes keep the numbers that they have in the whole campaign."""
    levels = {p.level for e in entries for p in e.passages if p.level and not _is_act(p, e)}
    # One "#" starts a part only if there are scenes below it.
    scene_level = 2 if 2 in levels else min(levels, default=2)
    depth = 2 if levels >= {1, 2} else 1
    chapters: list[Chapter] = []
    title, number, is_part, begun, author = "", 0, False, False, ""

    def begin(name: str, session: int) -> None:
        level = depth if number and not is_part else 1
        shown = 0 if is_part else number
        chapters.append(
            Chapter(f"s{len(chapters) + 1}", name, shown, level, is_part, session, [], [])
        )

    for entry in entries:
        wanted, session, placed = in_edition(entry, edition), entry.block.session, False
        for passage in entry.passages:
            if 0 < passage.level <= scene_level:
                title = plain(re.sub(r"(?<= )#+$", "", passage.text)) or "Untitled"
                is_part = passage.level < scene_level
                number += not is_part
                begun, author = wanted, ""
                if wanted:
                    begin(title, session)
            elif wanted and (piece := _piece(passage, entry, edition, depth - scene_level)):
                if not title and (not chapters or chapters[-1].session != session):
                    begin(f"Session {session}", session)
                elif title and not begun:
                    begin(f"{title}, continued", session)
                begun = True
                if edition.authors and piece.kind in STORY and entry.block.author != author:
                    author = entry.block.author
                    piece = piece._replace(byline=author or "Unsigned")
                chapters[-1].pieces.append(piece)
            if wanted and chapters and not placed:
                chapters[-1].entries.append(entry)
                placed = True
    if chapters and [c.title for c in chapters[:2] if not c.number and not c.is_part] == [
        "Session 1"
    ]:
        chapters[0] = chapters[0]._replace(title="Prologue" if levels else "The Story")
    return [chapter._replace(pieces=_tidied(chapter.pieces)) for chapter in chapters]


def _is_act(passage: Passage, entry: Entry) -> bool:
    return passage.level > 2 and bool(entry.block.record and _ACT.fullmatch(passage.text))


def _piece(passage: Passage, entry: Entry, edition: Edition, shift: int) -> Piece | None:
    if passage.level:
        kind = ("break" if edition.story else "act") if _is_act(passage, entry) else "heading"
        return Piece(kind, passage.text, entry, min(passage.level + shift, 5))
    if edition.story and passage.kind not in STORY:
        return None
    return Piece(passage.kind, passage.text, entry)


def _tidied(pieces: list[Piece]) -> list[Piece]:
    """A break needs story on both sides of it."""
    return [
        piece
        for at, piece in enumerate(pieces)
        if piece.kind != "break" or (0 < at < len(pieces) - 1 and pieces[at - 1].kind in STORY)
    ]
