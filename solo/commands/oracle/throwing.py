"""Any dice. From a shell this loads no templates, events or tables, so that it answers at once."""

from collections.abc import Iterator

from solo.commands.game import Game
from solo.commands.result import Entry, Result
from solo.commands.screen import Line, Span, say
from solo.errors import BadUsage
from solo.rules.notation.parse import parse_line
from solo.rules.notation.terms import Expression, Handful
from solo.rules.notation.throw import Cup, Face, Fallen, Throw

MOST_TIMES = 100_000
MOST_JOURNALLED = 100


def dice(game: Game, text: str, times: int = 1, log: bool = False) -> Result:
    if not text.strip():
        raise BadUsage("Say which dice to roll: /dice 2d6+3")
    expressions = parse_line(text)
    if not 1 <= times * len(expressions) <= MOST_TIMES:
        raise BadUsage(f"--times can make from 1 to {MOST_TIMES:,} rolls, not {times:,}.")
    cup = Cup(game.dice)
    rolls = [(asked, cup.throw(asked.term)) for _ in range(times) for asked in expressions]
    data = {
        "totals": [throw.total for _, throw in rolls],
        "rolls": [_facts(asked, throw) for asked, throw in rolls],
    }
    show = [_line(asked, throw) for asked, throw in rolls]
    if not (game.at_prompt or log):
        return Result(show, data)
    if len(rolls) > MOST_JOURNALLED:
        game.notices.append(f"More than {MOST_JOURNALLED} rolls at once stay out of the journal.")
        return Result(show, data)
    return Result(show, data, entry=_entry(game, rolls))


def _entry(game: Game, rolls: list[tuple[Expression, Throw]]) -> Entry:
    from solo.story.oracle import Thrown

    source = game.dice.source
    values = [
        {
            "label": asked.label,
            "dice": asked.text,
            "total": _total(asked, throw),
            "working": [{"style": style, "text": text} for style, text in _working(throw)],
        }
        for asked, throw in rolls
    ]
    events = [Thrown(asked.text, throw.total, asked.label, source) for asked, throw in rolls]
    return Entry("dice", {"rolls": values, "source": source}, events)


def _facts(asked: Expression, throw: Throw) -> dict[str, object]:
    faces = [face for part in throw.working if isinstance(part, Fallen) for face in part.faces]
    facts = {
        "expression": asked.text,
        "label": asked.label,
        "total": throw.total,
        "dice": [face.value for face in faces],
        "kept": [face.value for face in faces if face.kept],
    }
    return facts | ({"success": asked.target.met(throw.total)} if asked.target else {})


def _line(asked: Expression, throw: Throw) -> Line:
    # Brackets say what was dropped, for screens that can't strike it out.
    working = [(s, f"({text})" if s == "struck" else text) for s, text in _working(throw)]
    label = f"{asked.label}: " if asked.label else ""
    total: Span = ("bold", _total(asked, throw))
    return say(label, ("dim", f"{asked.text}  "), *working, " = ", total, indent=2, hang=2)


def _total(asked: Expression, throw: Throw) -> str:
    total = str(throw.total).replace("-", "−")
    if asked.target:
        return f"{total}, {'a success' if asked.target.met(throw.total) else 'a failure'}"
    if isinstance(asked.term, Handful) and asked.term.success:
        return f"{total} {'success' if throw.total == 1 else 'successes'}"
    return total


def _working(throw: Throw) -> Iterator[Span]:
    for part in throw.working:
        if isinstance(part, str):
            yield "", part
            continue
        yield "", "["
        for at, face in enumerate(part.faces):
            if at:
                yield "", " "
            yield _face(face, part.handful)
        yield "", "]"


def _face(face: Face, hand: Handful) -> Span:
    text = "−0+"[face.value + 1] if hand.die.shift and abs(face.value) < 2 else str(face.value)
    text += "!" * face.exploded + {1: "✓", -1: "✗"}.get(face.score, "")
    return ("" if face.kept else "struck"), text
