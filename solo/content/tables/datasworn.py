"""Datasworn packages, versions 0.0.10 to 0.2."""

import re

from solo.content.tables.loose import Json, number_of, object_of, objects_of, text_of
from solo.content.tables.markup import plain, source_id
from solo.content.tables.reading import Reading
from solo.story.table import AGAIN, Row, Span, Table, link, literal
from solo.words import listed

_TEMPLATE = re.compile(r"\{\{(\w+)[:>]([^{}]{1,300})\}\}")
_SCAFFOLD = ("contents", "collections", "oracles", "options", "table")


def read_datasworn(reading: Reading, package: Json) -> None:
    if package.get("type") in ("ruleset", "expansion"):
        reading.package = text_of(package.get("_id"))
    unread: list[str] = []
    _walk(reading, package, (), (), package, unread)
    _add_old_ids(reading)
    if unread:
        reading.note(
            0, f"Left out, as lists to read and choose from: {listed(dict.fromkeys(unread))}."
        )
    others = [
        name for name in ("moves", "assets", "npcs", "atlas", "rarities") if package.get(name)
    ]
    if others:
        reading.note(0, f"Only tables were read, not the text of its {listed(others)}.")


def _add_old_ids(reading: Reading) -> None:
    """Some links in published packages skip a table's collection: factions/[name/]legacy."""
    taken = {table.aliases[0] for table in reading.tables}
    for at, table in enumerate(reading.tables):
        parts = table.aliases[0].split("/")
        if len(parts) > 3 and (old := "/".join([*parts[:-2], parts[-1]])) not in taken:
            reading.tables[at] = table._replace(aliases=(*table.aliases, old))


def _walk(
    reading: Reading,
    node: Json,
    place: tuple[str, ...],
    names: tuple[str, ...],
    source: Json,
    unread: list[str],
) -> None:
    source = object_of(node.get("_source")) or source
    if name := text_of(node.get("name")):
        names = (*names, plain(name))
    for part, value in node.items():
        items = objects_of(value)
        if part == "rows" and ("oracle_type" in node or "dice" in node or any(map(_span, items))):
            reading.add(_table(node, place, names or (reading.title,), source))
            continue
        if any(map(_span, items)):
            unread.append(names[-1] if names else part)
        inner = place if part in _SCAFFOLD else (*place, part)
        if isinstance(value, dict):
            _walk(reading, value, inner, names, source, unread)
        for at, item in enumerate(items, 1):
            _walk(reading, item, (*inner, str(at)), names, source, unread)


def _table(node: Json, place: tuple[str, ...], names: tuple[str, ...], source: Json) -> Table:
    authors = [text_of(author.get("name")) for author in objects_of(source.get("authors"))]
    # A move's own table repeats the move's name.
    parts = [part for at, part in enumerate(place) if place[at - 1 : at] != (part,)]
    return Table(
        "\n".join(parts) or names[-1],
        names[-1],
        text_of(node.get("dice")) or "1d100",
        tuple(Row(_text(row), _span(row)) for row in objects_of(node["rows"])),
        (source_id(text_of(node.get("_id"))),),
        author=listed(authors),
        licence=text_of(source.get("license")),
        source=", ".join(filter(None, (text_of(source.get(part)) for part in ("title", "url")))),
    )


def _span(row: Json) -> tuple[Span, ...]:
    roll = object_of(row.get("roll")) or row
    low, high = number_of(roll.get("min")), number_of(roll.get("max"))
    return () if low is None or high is None else ((low, high),)


def _text(row: Json) -> str:
    template = object_of(row.get("template"))
    parts = [text_of(template.get(part) or row.get(part)) for part in ("text", "text2", "text3")]
    text = " · ".join(_filled(part) for part in parts if part)
    rolls = [roll for roll in objects_of(row.get("oracle_rolls")) if roll.get("auto")]
    if template or not rolls:
        return text
    further = [_further(roll) for roll in rolls]
    # "[Action](…) + [Theme](…)" says nothing that the rolls themselves do not.
    if re.fullmatch(r"(\[[^\[\]]*\]\([^()]*\)[\s+]*){2,}", parts[0]) and not any(parts[1:]):
        labels = re.findall(r"\[([^\[\]]*)\]", parts[0])
        if len(labels) == len(rolls):
            return " + ".join(map(_further, rolls, labels))
    return f"{text}: {'; '.join(further)}"


def _further(roll: Json, label: str = "") -> str:
    name = source_id(text_of(roll.get("oracle"))) or AGAIN
    times = min(number_of(roll.get("number_of_rolls")) or 1, 99)
    return link(f"{name} x{times}" if times > 1 else name, label or _label(name))


def _filled(text: str) -> str:
    pieces = _TEMPLATE.split(text)
    words = [literal(pieces[0])]
    for address, after in zip(pieces[2::3], pieces[3::3], strict=True):
        words += [link(source_id(address), _label(source_id(address))), literal(after)]
    return plain("".join(words))


def _label(name: str) -> str:
    return name.rpartition("/")[2].replace("-", " ").capitalize()
