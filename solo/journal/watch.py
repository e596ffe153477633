"""Noticing what other programs have done to the session files."""

from collections.abc import Iterator
from itertools import islice

from solo.journal.history import DROPPED, KEPT, LIVE, MISSING, REPLACED, History, Piece
from solo.journal.matching import match, same_words
from solo.journal.page import Page, Part
from solo.journal.records import new_id
from solo.journal.shelf import Shelf
from solo.words import counted, listed

MOST_FAULTS = 1_000  # noticed in one file


def look_over(shelf: Shelf, history: History) -> None:
    """Read the files that have changed, and note what the player should hear about them."""
    known = history.files()
    changed = [name for name, now in shelf.stamps.items() if known.get(name, ("",))[0] != now]
    gone = sorted(known.keys() - shelf.stamps.keys())
    notices = [(name, at(name, 0, why)) for name, why in shelf.left_out.items()]
    fresh, moved, lost = {}, [], []
    for name in [*changed, *gone]:
        page = shelf.page(name) if name in shelf.stamps else Page(shelf.folder / name, b"")
        if name in shelf.stamps:
            fresh[name] = (shelf.stamps[name], " ".join(page.voids))
        notices += _faults(page)
        for piece, part in _whereabouts(history.in_file(name), page):
            if part is None:
                lost.append(piece)
            elif (found := _found(piece, page, part)) != piece:
                moved.append(found)
    voiding = (
        voids for name, (_, voids) in (known | fresh).items() if voids and name in shelf.stamps
    )
    shelf.voids = {void for voids in voiding for void in voids.split()}
    if changed or gone:
        lost += [piece for piece in history.missing() if piece.file not in (*changed, *gone)]
        moved += _elsewhere(lost, changed, shelf, history)
        settled = {piece.n for piece in moved}
        lost = [piece for piece in lost if piece.n not in settled and piece.status != MISSING]
        moved += [piece._replace(status=DROPPED) for piece in lost if piece.id in shelf.voids]
        lost = [piece._replace(status=MISSING) for piece in lost if piece.id not in shelf.voids]
        notices += [(new_id(), _missing(lost))] if lost else []
    history.note(notices)
    if changed or gone:
        history.save([*moved, *lost])
        history.looked_over(fresh, gone)


def at(name: str, line: int, cause: str) -> str:
    return f"sessions/{name}, line {line}: {cause}" if line else f"sessions/{name}: {cause}"


def skipped(name: str, line: int, why: str) -> str:
    return at(name, line, f"this entry changes nothing in the game: {why.rstrip('.')}.")


def _faults(page: Page) -> Iterator[tuple[str, str]]:
    # Keyed by count and not by line, so that writing above a fault does not report it again.
    for count, (line, cause) in enumerate(islice(page.faults(), MOST_FAULTS)):
        yield f"{page.path.name} {count} {cause}", at(page.path.name, line, cause)


def _whereabouts(pieces: list[Piece], page: Page) -> Iterator[tuple[Piece, Part | None]]:
    wanted = [piece for piece in pieces if piece.status in (LIVE, KEPT)]
    wanted += [piece for piece in pieces if piece.status == MISSING]
    places = match(wanted, page) if wanted else {}
    for piece in wanted:
        part = places.get(piece.n)
        # An old buffer can put back the very words that a rewrite replaced.
        if part and piece.was and not same_words(page.written(part), piece.seen):
            earlier = [piece.was, *(old.seen for old in pieces if old.status == REPLACED)]
            part = None if any(same_words(page.written(part), old) for old in earlier) else part
        yield piece, part


def _elsewhere(
    lost: list[Piece], changed: list[str], shelf: Shelf, history: History
) -> list[Piece]:
    """The pieces that were moved to another file, or whose file was renamed."""
    found: dict[int, Piece] = {}
    for name in changed:
        sought = [piece for piece in lost if piece.n not in found and piece.file != name]
        if not sought:
            continue
        page = shelf.page(name)
        own = history.standing(name)
        places = match([*own, *sought], page, exactly=True)
        found |= {p.n: _found(p, page, places[p.n]) for p in sought if p.n in places}
    return list(found.values())


def _found(piece: Piece, page: Page, part: Part) -> Piece:
    status = LIVE if piece.status == MISSING else piece.status
    return piece._replace(file=page.path.name, seen=page.written(part), status=status)


def _missing(lost: list[Piece]) -> str:
    entries = sum(1 for piece in lost if piece.id)
    counts = [(entries, "entry", "entries"), (len(lost) - entries, "paragraph", "")]
    what = listed(counted(*count) for count in counts if count[0])
    names = sorted({f"sessions/{piece.file}" for piece in lost})
    where = listed(names) if len(names) < 3 else counted(len(names), "session file")
    verb, them = ("is", "it") if len(lost) == 1 else ("are", "them")
    return (
        f"{what} {verb} missing from {where}. If you didn't mean that, /recover brings {them} back."
    )
