"""The story's lists, for the screen and for JSON."""

from typing import Any

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import Line, Span, Style, hint, say
from solo.story.director.staging import STEPS
from solo.story.memory import dial, standing
from solo.story.state import Kind, Memory
from solo.words import choose, key

PLURALS = {"cast": "cast"} | {
    kind: f"{kind}s" for kind in ("place", "thread", "clock", "condition", "item", "track")
}
_FIRST = {
    "cast": "Nobody yet. Try /cast Mara Voss: a ferry pilot, or write [[Mara Voss]] in the story.",
    "place": "No places yet. Try /place The Sluice: a tavern on stilts",
    "thread": "No threads yet. Try /thread Find the ledger",
    "clock": "No clocks yet. Try /clock The watch 4",
    "condition": "No conditions. Try /condition Limping",
    "item": "No items yet. Try /item Grappling hook",
    "track": "No tracks yet. Try /track Coin 12",
}
_COUNTS = {"cast": "attitude", "thread": "steps", "clock": "filled", "track": "value"}
_DETAILS = {
    "want": "Wants",
    "pronouns": "Pronouns",
    "called": "Called",
    "part": "Part",
    "covers": "Covers",
    "full": "When full",
}


def listing(game: Game, kind: Kind) -> Result:
    known = sorted(game.state.all(kind), key=lambda one: is_past(kind, one))
    show = [_row(kind, one) for one in known] or [hint(_FIRST[kind])]
    return Result(show, {PLURALS[kind]: [as_data(kind, one) for one in known]})


def one(game: Game, kind: Kind, memory: Memory) -> Result:
    scenes = [played.title for played in game.state.played if memory.name in played.names]
    rows = [
        *((label, memory.details.get(name, "")) for name, label in _DETAILS.items()),
        ("Concerns", ", ".join(memory.ties)),
        ("Lately in", ", ".join(scenes[-5:])),
        *(("Note", note) for note in memory.notes),
    ]
    show = [say(("dim", f"{label:<11}"), text, indent=4, hang=11) for label, text in rows if text]
    return Result([_row(kind, memory), *show], {kind: as_data(kind, memory)})


def secret(game: Game, text: str) -> Result:
    state = game.state
    name = choose(text, [one.name for one in state.all("cast")], "person", "/cast lists them.")
    ids = [*state.finished, *([state.adventure.id] if state.adventure else [])]
    secrets = [
        person.secret
        for id in ids
        if id in game.library.adventure_files
        for person in game.library.adventure(id).cast
        if key(person.name) == key(name) and person.secret
    ]
    if not secrets:
        return Result([hint(f"No secret is written for {name}. /inspire secret draws one.", 2)])
    show = [say(("bold", name), f"  {secrets[-1]}", indent=2), hint("This is not journalled.", 2)]
    return Result(show, {"name": name, "secret": secrets[-1]})


def as_data(kind: Kind, memory: Memory) -> dict[str, Any]:
    details = {name: memory.details.get(name) for name in ("about", *_DETAILS, "hero", "end")}
    return {
        "name": memory.name,
        _COUNTS.get(kind, "count"): memory.count,
        "standing": standing(kind, memory),
        "status": memory.status,
        **({"size": memory.size} if memory.size else {}),
        **{name: text for name, text in details.items() if text},
        "notes": list(memory.notes),
    }


def is_past(kind: Kind, memory: Memory) -> bool:
    return kind != "condition" and bool(memory.status)


def brief(kind: Kind, memory: Memory) -> list[Span]:
    """The name and how it stands."""
    if kind == "condition":
        good = memory.status == "good"
        return [("good", f"+{memory.name}") if good else ("bad", f"−{memory.name}")]
    how = standing(kind, memory)
    style: Style = "dim"
    if kind == "clock":
        how, style = dial(memory), "mixed"
    elif kind == "thread" and not memory.status:
        how = "ready for its climax" if memory.count >= STEPS else f"{memory.count}/{STEPS}"
    elif kind == "cast" and memory.count and not memory.status:
        style = "good" if memory.count > 0 else "bad"
    name: Span = ("dim" if is_past(kind, memory) else "", memory.name)
    return [name, (style, f" {how}" if kind in ("clock", "track") else f" ({how})")][
        : 1 + bool(how)
    ]


def _row(kind: Kind, memory: Memory) -> Line:
    about = memory.details.get("about", "")
    return say(*brief(kind, memory), ("dim", f"  {about}" if about else ""), indent=2, hang=2)
