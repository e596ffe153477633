"""Planning the return of words that the history holds and the journal lacks."""

from collections.abc import Sequence

from solo.journal.changes import Revision, Splice
from solo.journal.history import DROPPED, LIVE, Piece
from solo.journal.journal import Journal
from solo.journal.matching import match, same_words
from solo.journal.page import Page, Part, read_part
from solo.journal.writing import gap


def missing(journal: Journal) -> list[Piece]:
    with journal.locked() as history:
        return [piece for piece in history.missing() if piece.id not in journal.shelf.voids]


def plan_recovery(journal: Journal, pieces: Sequence[Piece]) -> Revision:
    """Each piece goes back where it was, so that the state folds as it did."""
    splices: list[Splice] = []
    with journal.locked() as history:
        for name in dict.fromkeys(piece.file for piece in pieces):
            page = journal.shelf.page(name)
            places = match(history.standing(name), page)
            # A rewrite stands where the piece that it replaced stood.
            place: dict[int, int] = {}
            for piece in history.in_file(name):
                place[piece.n] = place.get(piece.replaces, piece.n)
            anchors = sorted((place[n], part.start) for n, part in places.items())
            wanted = sorted((p for p in pieces if p.file == name), key=lambda p: place[p.n])
            splices += _in_page(page, wanted, place, anchors)
    return Revision(splices, [piece._replace(status=LIVE) for piece in pieces])


def plan_forgetting(pieces: Sequence[Piece]) -> Revision:
    return Revision([], [piece._replace(status=DROPPED) for piece in pieces])


def _in_page(
    page: Page, pieces: list[Piece], place: dict[int, int], anchors: list[tuple[int, int]]
) -> list[Splice]:
    over: dict[int, Splice] = {}
    for piece in pieces:
        taken = {splice.start for splice in over.values()}
        if span := next((s for s in _remains(piece, page) if s[0] not in taken), None):
            over[piece.n] = Splice(page, *span, piece.seen)
    anchors = sorted([*anchors, *((place[n], splice.start) for n, splice in over.items())])
    splices, last = list(over.values()), []
    for piece in (piece for piece in pieces if piece.n not in over):
        start = next((start for at, start in anchors if at > place[piece.n]), None)
        if start is None:
            last.append(piece.seen)
        else:
            splices.append(Splice(page, start, start, f"{piece.seen}\n\n"))
    if last:
        lead = gap(page.source) if page.source else f"{pieces[0].head}\n\n"
        end = len(page.source)
        splices.append(Splice(page, end, end, lead + "\n\n".join(last) + "\n"))
    return splices


def _remains(piece: Piece, page: Page) -> list[tuple[int, int]]:
    """What is left of the piece in the file, for it to stand in place of and not beside."""
    spans = [(part.start, part.end) for part in page.parts if _is_older(part, piece)]
    if piece.id:
        whole = piece.seen.replace("\n", page.newline)
        body = whole[: whole.rindex("<!-- solo {")].rstrip()
        for fault in page.broken:
            left = page.source[fault.start : fault.end].rstrip()
            text, damaged, _ = left.partition("<!-- solo {")
            if whole.startswith(left) or (damaged and same_words(text, body)):
                spans.append((fault.start, fault.start + len(left)))
            elif (
                not damaged and "\n" in body and f"{left}\n".startswith((f"{body}\n", f"{body}\r"))
            ):
                spans.append((fault.start, fault.start + len(body)))
    return spans


def _is_older(part: Part, piece: Piece) -> bool:
    if piece.id:
        return part.id == piece.id
    return bool(piece.was) and not part.record and same_words(part.text, read_part(piece.was).text)
