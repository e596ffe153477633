"""Finding what the program wrote in a file that has since been edited by hand."""

import re
from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import pairwise

from solo.journal.history import Piece
from solo.journal.page import Page, Part

SHORT = 80  # characters; below this, one typo spoils too many pairs of words to go by them


def match(pieces: Sequence[Piece], page: Page, exactly: bool = False) -> dict[int, Part]:
    """Where each piece now stands, by its number: entries by id, and prose by its words."""
    waiting: dict[str, deque[Part]] = defaultdict(deque)
    for part in page.parts:
        waiting[_key(part.id, part.text)].append(part)
    places = {}
    for piece in pieces:
        if same := waiting.get(_key(piece.id, piece.seen)):
            places[piece.n] = same.popleft()
    lost = [piece for piece in pieces if piece.n not in places and not piece.id]
    if lost and not exactly:
        others = [part for parts in waiting.values() for part in parts if not part.record]
        pairs = [_pairs(part.text) for part in others]
        for piece in lost:
            if edited := _likest(piece.seen, others, pairs):
                places[piece.n] = edited
    return places


def same_words(one: str, other: str) -> bool:
    return one.split() == other.split()


def _key(entry_id: str, text: str) -> str:
    return f"\0{entry_id}" if entry_id else " ".join(text.split())


def _pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(re.findall(r"\w+", text.casefold())))


def _likest(text: str, parts: list[Part], pairs: list[set[tuple[str, str]]]) -> Part | None:
    """The paragraph that this one became, if it was corrected, joined to another or split."""
    from difflib import get_close_matches

    if grown := next((part for part in parts if text.strip() in part.text.split("\n")), None):
        return grown
    own = _pairs(text)
    shared = [len(own & theirs) for theirs in pairs]
    # Each half of a split paragraph is made mostly of the old words.
    kept = sum(n for n, theirs in zip(shared, pairs, strict=True) if n * 2 > len(theirs))
    if own and max([kept, *shared]) * 2 > len(own):
        return parts[shared.index(max(shared))]
    if len(text) < SHORT or len(own) < len(text) / 20:  # some scripts put no spaces between words
        texts = {part.text[:2000]: part for part in parts}
        return next((texts[near] for near in get_close_matches(text[:2000], texts, 1, 0.7)), None)
    return None
