"""Mechanics in Lonelog's symbols. The words come from the text, and the tags from the records."""

from collections.abc import Iterator
from typing import NamedTuple

from solo.journal.markdown import printable
from solo.publish.book.markup import Run, parse, plain, walk
from solo.publish.book.model import Change, Entry, Piece
from solo.publish.book.rolls import DOT, Roll, read_roll
from solo.story.memory import describe, standing

_IN_A_TAG = str.maketrans("[]|>", "()/›")
_TWISTS = {
    "Altered": "The scene is altered",
    "Interrupted": "The scene is interrupted",
    "Meanwhile": "Something happens meanwhile",
}


class Tag(NamedTuple):
    text: str
    name: str
    told: str  # The journal's words for the same change, which the tag can stand in for.


def tags_for(entry: Entry) -> list[Tag]:
    return [
        Tag(text, change.after.name, told)
        for change in entry.changes
        if change.after and (told := describe(*change, about=False)) and (text := _tag(change))
    ]


def notation(piece: Piece, tags: list[Tag]) -> Iterator[str]:
    """Takes from `tags` those that this passage speaks of."""
    if roll := read_roll(piece.text):
        yield from _roll(roll)
        return
    kinds = {event["is"] for event in piece.entry.events}
    nodes = [node for node in walk(parse(piece.text)) if node.runs and node.tag != "details"]
    listed = "\n> - " in piece.text
    lines = [line for node in nodes for line in "".join(map(_shown, node.runs)).split("\n")]
    for at, line in enumerate(filter(str.strip, lines)):
        if "dice" in kinds and " = " in line:
            yield "d: {0} -> {2}".format(*line.rpartition(" = "))
        elif "table" in kinds:
            yield f"-> {line}" if at else f"d: {line.replace(': ', ' -> ', 1)}"
        elif listed and (at or "oppose" not in kinds):
            yield f"d: {line}"
        elif line in _TWISTS:
            yield f"=> {_TWISTS[line]}"
        else:
            yield _consequence(line, tags)


def _shown(run: Run) -> str:
    return f"({run.text})" if "s" in run.styles else run.text


def _consequence(line: str, tags: list[Tag]) -> str:
    found = [tag for tag in tags if tag.name in line]
    tags[:] = [tag for tag in tags if tag not in found]
    told = {tag.told for tag in found}
    words = [
        part
        for part in line.split(DOT)
        if part not in told
        and not told >= {f"Met: {name}" for name in part.removeprefix("Met: ").split(", ")}
    ]
    marks = [tag.text for tag in found]
    return " ".join(["=>", DOT.join(words), *marks] if words else marks)


def _roll(roll: Roll) -> Iterator[str]:
    faces = ",".join(str(face) for face, _ in roll.dice)
    kept = "".join(f"={face}" for face, is_kept in roll.dice if is_kept)
    dice = f"{len(roll.dice)}d6[{faces}]{kept}" if len(roll.dice) > 1 else faces and f"d6={faces}"
    notes = [plain(note) for note in roll.notes]
    if roll.question:
        yield f"? {plain(roll.question)}"
        working = ", ".join(filter(None, (dice, *notes)))
        yield f"-> {roll.verdict.rstrip('.').replace('…', '...')}" + (working and f" ({working})")
        return
    if roll.action:
        yield f"@ {plain(roll.action)}"
    sides = {
        mark: ", ".join(plain(d[1:]).translate(_IN_A_TAG) for d in roll.descriptors if d[0] == sign)
        for mark, sign in ("++", "-−")
    }
    noted = ", ".join(notes)
    pool = [f"{mark}[{names}]" for mark, names in sides.items() if names]
    working = " ".join(filter(None, (*pool, dice, f"({noted})" if dice and noted else noted)))
    result = "Success" if roll.outcome >= 4 else "Fail"
    yield f"{f'd: {working} ' if working else ''}-> {result} ({roll.verdict})"


def _tag(change: Change) -> str:
    kind, before, after = change
    if after is None:
        return ""
    name = " ".join(printable(after.name).split()).translate(_IN_A_TAG)
    was, now = standing(kind, before) if before else "", standing(kind, after)
    if kind == "thread":
        was, now = ("" if m is None else "Closed" if m.status else "Open" for m in (before, after))
    if kind in ("cast", "thread"):
        shift = f"{was}>{now}" if was and was != now else now
        return "" if was == now else f"[{'N' if kind == 'cast' else 'Thread'}:{name}|{shift}]"
    if kind in ("clock", "track"):
        return f"[{kind.title()}:{name} {now}]"
    return f"[L:{name}]" if kind == "place" else ""
