"""Search, and the history of a name."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from solo.commands.game import Game
from solo.commands.registry import Text
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, Span, hint, rule, say
from solo.errors import BadUsage
from solo.publish.names import forms_of
from solo.publish.passages import events_of, is_private, line_of, passages, plain, where
from solo.publish.search import Hit, Query, cast_events, find
from solo.words import capital, counted, key

SHOWN = 20
LONGEST_QUERY = 500
BEFORE, AFTER = 70, 150  # How much of a long paragraph to show on each side of the match.


def search(game: Game, text: Text, number: int = SHOWN, all: bool = False) -> Result:
    terms = [word.strip('"“”') or word for word in _terms(text)]
    query = Query(terms)
    if not query.terms:
        raise BadUsage("Say what to look for, such as /search ledger.")
    if len(text) > LONGEST_QUERY or number < 1:
        raise BadUsage(f"Search for {LONGEST_QUERY} characters at most, and show 1 hit or more.")
    known = _known(" ".join(terms), cast_events(game.journal, query))
    if known and len(forms := forms_of(known["name"])) > 1:
        query = Query(terms, forms)
    hits = find(game.journal, query, enough=number if game.only_shown and not all else 0)
    name = known["name"] if known else ""
    shown = hits if all else hits[-number:]
    show = _card(known) if known else []
    for hit in shown:
        show += [*([BLANK] if show else []), *_shown(hit, query, name)]
    if not hits:
        show = [say(f'Nothing in the journal has "{" ".join(terms)}".')]
    elif len(shown) < len(hits):
        show += [BLANK, hint(f"The latest {counted(len(shown), 'hit')}. Add --all for the rest.")]
    elif len(hits) > 3:
        show += [BLANK, hint(f"{counted(len(hits), 'hit')}.")]
    return Result(show, {"hits": [_data(hit, name) for hit in hits], "about": known})


def _terms(text: Text) -> list[str]:
    """Words in quotes are one term, whether a shell took the quotes off or not."""
    return re.findall(r'["“][^"”]+["”]|\S+', text) if re.search('["“]', text) else text.words


def _known(typed: str, events: Iterable[dict[str, Any]]) -> dict[str, str] | None:
    """The one person who goes by this name, as the records describe them."""
    found: dict[str, dict[str, str]] = {}
    for event in events:
        name, details = str(event.get("name")), event.get("details")
        if key(typed) in map(key, forms_of(name)):
            card = found.setdefault(key(name), {"name": name, "about": "", "want": ""})
            given = details if isinstance(details, dict) else {}
            card |= {part: str(given[part]) for part in ("about", "want") if part in given}
    return found.get(key(typed)) or (found.popitem()[1] if len(found) == 1 else None)


def _card(known: dict[str, str]) -> list[Line]:
    about = [
        capital(known["about"]),
        known["want"] and f"Wants {known['want']}",
    ]
    words = " ".join(f"{part.rstrip('.')}." for part in about if part)
    return [rule(known["name"], "history"), *([say(words)] if words else [])]


def _changes(hit: Hit, name: str) -> list[str]:
    """What the mechanics just below the hit say became of the person."""
    if not name or not events_of(hit.block, "memory"):
        return []
    later = (p for p in passages(hit.block) if line_of(hit.block, p.text) > hit.line)
    rows = [plain(p.text) for p in takewhile(lambda p: p.kind == "mechanics", later)]
    return [p for row in rows for p in row.split(" · ") if p.startswith(f"{name}:")]


def _shown(hit: Hit, query: Query, name: str) -> list[Line]:
    place = f"{hit.block.file.name}:{hit.line}"
    return [
        say(("bold", hit.scene or f"Session {hit.block.session}"), ("dim", f"  {place}")),
        say(*_excerpt(hit.text, query), indent=2),
        *(say(("mixed", change), indent=2) for change in _changes(hit, name)),
    ]


def _excerpt(text: str, query: Query) -> list[Span]:
    places = query.places(text)
    first, last = places[0] if places else (0, 0)
    start = text.find(" ", first - BEFORE, first) + 1 or first - BEFORE if first > BEFORE else 0
    end = min(len(text), last + AFTER)
    end = max(text.rfind(" ", last, end), last) if end < len(text) else end
    spans: list[Span] = [("dim", "…" if start else "")]
    for begins, ends in places:
        if start <= begins and ends <= end:
            spans += [("", text[start:begins]), ("accent", text[begins:ends])]
            start = ends
    return [*spans, ("", text[start:end]), ("dim", "…" if end < len(text) else "")]


def _data(hit: Hit, name: str) -> dict[str, Any]:
    return {
        "text": hit.text,
        "scene": hit.scene,
        **where(hit.block, hit.line),
        "private": is_private(hit.block),
        **({"changes": _changes(hit, name)} if name else {}),
    }
