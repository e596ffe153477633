"""Foundry VTT's RollTable documents, from before versions were stamped up to v13."""

import re

from solo.content.tables.loose import Json, number_of, objects_of, text_of
from solo.content.tables.markup import from_html
from solo.content.tables.reading import Reading
from solo.content.tables.spans import rollable
from solo.story.table import AGAIN, Row, Span, Table, in_order, link, plain_die

_TERMS = re.compile(r"https?:|©|copyright|licen[cs]e|CC[- ]BY", re.IGNORECASE)


def read_foundry(reading: Reading, document: Json) -> None:
    name = text_of(document.get("name")) or reading.title
    results = objects_of(document.get("results"))
    spans = [_span(result) for result in results]
    dice = text_of(document.get("formula"))
    if not any(spans):
        dice, weighed = in_order([max(number_of(r.get("weight")) or 1, 1) for r in results])
        spans = [(span,) for span in weighed]
    elif not rollable(dice):
        top = plain_die(max(high for row in spans for _, high in row))
        if dice:
            reading.note(0, f'"{name}" rolls {top}, since its formula "{dice}" needs Foundry.')
        dice = top
    elif found := re.fullmatch(r"1?d(66|666)", dice):
        dice = plain_die(int(found[1]))  # to Foundry it is a die with that many sides
    own = (name, text_of(document.get("_id")))
    rows = [Row(_text(result, own), span) for result, span in zip(results, spans, strict=True)]
    if blank := sum(not row.text for row in rows):
        reading.note(0, f'"{name}": {blank} of its rows have no words, and were left out.')
    about = from_html(text_of(document.get("description")))
    credit = re.search(r"(?:credits?|authors?|source): ?(.{1,200})", about, re.IGNORECASE)
    reading.add(
        Table(
            name,
            name,
            dice,
            tuple(row for row in rows if row.text),
            own,
            author=credit[1] if credit else "",
            source=about[:500] if not credit and _TERMS.search(about) else "",
            repeats=document.get("replacement") is not False,
        )
    )


def _span(result: Json) -> tuple[Span, ...]:
    ends = result.get("range")
    if not isinstance(ends, list) or len(ends) != 2:
        return ()
    low, high = map(number_of, ends)
    return () if low is None or high is None else ((low, high),)


def _text(result: Json, own: tuple[str, str]) -> str:
    parts = [from_html(text_of(result.get(part))) for part in ("text", "name", "description")]
    words = ": ".join(dict.fromkeys(filter(None, parts)))
    address = text_of(result.get("documentUuid"))
    kind = text_of(result.get("documentCollection") or result.get("collection")) + address
    if "RollTable" not in kind and not _in_a_table_pack(result, kind):
        return words
    target = address.rpartition(".")[2] or text_of(
        result.get("documentId") or result.get("resultId")
    )
    label = parts[0] or parts[1] or words
    # An exported table loses its id, so its name is what a link can still find.
    return (
        f"{{{AGAIN}}}" if label == own[0] or (target and target == own[1]) else link(label, label)
    )


def _in_a_table_pack(result: Json, pack: str) -> bool:
    """Before v13, a link into a compendium names the pack but not what kind of thing it holds."""
    return result.get("type") in (2, "pack") and bool(
        re.search("table|oracle", pack, re.IGNORECASE)
    )
