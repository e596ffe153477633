"""Lonelog, the notation that solo players share: mechanics in code blocks, and prose between."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from solo.journal.markdown import escape, printable
from solo.publish.book.binding import day_of, outline
from solo.publish.book.markup import parse, plain, walk
from solo.publish.book.model import Book, Change, Chapter, Entry, Piece, Render
from solo.publish.book.retyping import retyped
from solo.publish.book.rolls import DOT, Roll, read_roll
from solo.story.memory import describe, standing

_IN_A_TAG = str.maketrans("[]|>", "()/›")
Line = tuple[bool, str]  # Whether it is notation, and its text.


def write(book: Book, render: Render) -> bytes:
    parts = []
    for is_notation, lines in groupby(_lines(book), lambda line: line[0]):
        texts = [text for _, text in lines]
        spaced = "\n".join(f"\n{text}" if text[0] in "@?" else text for text in texts).strip()
        parts += [f"```\n{spaced}\n```"] if is_notation else texts
    days = sorted(filter(None, map(day_of, book.entries)))
    values = outline(book)
    matter = {
        "title": book.title,
        "player": ", ".join(values["authors"]),
        "pcs": ", ".join(hero["name"] for hero in book.heroes),
        "start_date": str(days[0]) if days else "",
        "last_update": str(days[-1]) if days else "",
    }
    front = "\n".join(f"{name}: {_quoted(value)}" for name, value in matter.items() if value)
    text = render("book/lonelog.md.j2", {**values, "matter": front, "text": "\n\n".join(parts)})
    return f"{text}\n".encode("utf-8", "replace")


def _quoted(value: str) -> str:
    """For YAML, and harmless to a viewer that takes the front matter for Markdown."""
    quoted = json.dumps(printable(value), ensure_ascii=False)
    return quoted.replace("<", "\\u003c").replace("[", "\\u005b")


def _lines(book: Book) -> Iterator[Line]:
    session, entry, follows_roll = 0, None, False
    tags: dict[str, str] = {}
    for chapter in book.each(book.chapters):
        titled = False
        for piece in chapter.pieces or [None]:
            if piece and piece.entry is not entry:
                yield from _left_over(tags)
                entry, follows_roll = piece.entry, False
                tags = {} if book.edition.story else _tags(entry)
            now = piece.entry.block.session if piece and titled else chapter.session
            if now != session:
                day = day_of(piece.entry) if piece else None
                yield False, f"## Session {now}" + (f"\n*Date: {day}*" if day else "")
                session = now
            if not titled:
                yield from _title(chapter)
                titled = True
            if piece is None:
                continue
            if piece.kind == "mechanics":
                yield from ((True, line) for line in _notation(piece, tags))
            elif (
                piece.kind == "narration" and follows_roll and not re.search(r"\n|!\[", piece.text)
            ):
                yield True, f"=> {plain(piece.text)}"
            elif piece.kind == "act":
                yield False, f"*{piece.text}*"
            else:
                yield False, retyped(piece._replace(depth=piece.depth and 3), book)
            follows_roll = piece.kind == "mechanics" and bool(read_roll(piece.text))
    yield from _left_over(tags)


def _title(chapter: Chapter) -> Iterator[Line]:
    if chapter.number:
        yield False, f"### S{chapter.number} *{escape(chapter.title)}*"
    elif chapter.is_part:
        yield False, f"**{escape(chapter.title)}**"


def _left_over(tags: dict[str, str]) -> Iterator[Line]:
    if tags:
        yield True, " ".join(tags.values())


def _notation(piece: Piece, tags: dict[str, str]) -> Iterator[str]:
    """Takes from `tags` those that this passage speaks of."""
    if roll := read_roll(piece.text):
        yield from _roll(roll)
        return
    kinds = {event["is"] for event in piece.entry.events}
    for node in walk(parse(piece.text)):
        for line in filter(str.strip, "".join(run.text for run in node.runs).split("\n")):
            if "dice" in kinds and " = " in line:
                yield "d: {0} -> {2}".format(*line.rpartition(" = "))
            elif "table" in kinds:
                yield f"d: {line.replace(': ', ' -> ', 1)}"
            else:
                yield _consequence(line, tags)


def _consequence(line: str, tags: dict[str, str]) -> str:
    words, found = [], []
    for part in line.split(DOT):
        met = [f"Met: {name}" for name in part.removeprefix("Met: ").split(", ")]
        told = [part] if part in tags else met if all(one in tags for one in met) else []
        found += [tags.pop(one, "") for one in told]
        words += [] if told else [part]
    return " ".join(["=>", DOT.join(words), *found] if words else found)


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
    pool = [f"{mark}[{names}]" for mark, names in sides.items() if names]
    working = " ".join(filter(None, (*pool, dice, notes and f"({', '.join(notes)})")))
    result = "Success" if roll.outcome >= 4 else "Fail"
    yield f"d: {working + ' ' if working else ''}-> {result} ({roll.verdict})"


def _tags(entry: Entry) -> dict[str, str]:
    """The entry's changes as tags, each under the words that the journal has for it."""
    tagged = ((describe(*change), _tag(change)) for change in entry.changes)
    return {told: tag for told, tag in tagged if told and tag}


def _tag(change: Change) -> str:
    kind, before, after = change
    if after is None:
        return ""
    name = " ".join(printable(after.name).split()).translate(_IN_A_TAG)
    was, now = standing(kind, before) if before else "", standing(kind, after)
    if kind == "thread":
        was, now = (m and ("Closed" if m.status else "Open") or "" for m in (before, after))
    if kind in ("cast", "thread"):
        shift = f"{was}>{now}" if was and was != now else now
        return "" if was == now else f"[{'N' if kind == 'cast' else 'Thread'}:{name}|{shift}]"
    if kind in ("clock", "track"):
        return f"[{kind.title()}:{name} {now}]"
    return f"[L:{name}]" if kind == "place" else ""
