"""Finding tables, reading them and rolling on them."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from solo.commands.game import Game
from solo.commands.oracle.drawing import Tables, check_times, shelf_of
from solo.commands.result import Entry, Result
from solo.commands.screen import BLANK, Line, hint, say, warning
from solo.content.folders import built_in, home
from solo.content.tables.shelf import Shelf
from solo.content.tables.spans import OPEN
from solo.errors import BadUsage, Refusal
from solo.story.oracle import Drew
from solo.story.table import OWN, Row, Table, in_order, literal
from solo.words import counted, did_you_mean, key, listed

LISTED = 12  # A file with more tables than this gets one line, until it is asked about.


def table(
    game: Game,
    text: str,
    times: int = 1,
    fresh: bool = False,
    show: bool = False,
    peek: bool = False,
) -> Result:
    if not text.strip():
        raise BadUsage("Say which table to roll: /table twist. /tables lists them.")
    check_times(times)
    tables = Tables(game)
    chosen = _own_table(tables, text) or tables.shelf.choose(text.strip('"“”'))
    if show:
        return _whole(chosen)
    chosen = chosen._replace(repeats=chosen.repeats and not fresh)
    rolls = [tables.roller.roll(chosen, seen=True) for _ in range(times)]
    results = [roll.text for roll in rolls]
    lines = [
        say(("dim", f"{chosen.name} [{roll.total}]  "), roll.text, indent=2, hang=2)
        for roll in rolls
    ]
    if not chosen.repeats and chosen.id in tables.roller.shuffled:
        lines.append(hint("Every result had come up, so the table starts afresh.", 2))
    if missing := tables.roller.missing:
        words = listed(f'"{one}"' for one in dict.fromkeys(missing))
        lines.append(hint(f"For {words} a table is missing. /import it, and it will roll.", 2))
    values = {
        "title": chosen.name,
        "rolls": [roll._asdict() for roll in rolls],
        "source": game.dice.source,
    }
    events = [Drew(chosen.id, tuple(results), game.dice.source), *tables.dealt()]
    data = facts(chosen) | {
        "text": "\n".join(results),
        "results": results,
        "totals": [roll.total for roll in rolls],
    }
    return Result(lines, data, entry=None if peek else Entry("table", values, events))


def _own_table(tables: Tables, text: str) -> Table | None:
    kind = key(text).removesuffix("s")
    if kind not in OWN or tables.shelf.get(text):
        return None
    names = tables.roller.own[kind]
    if not names:
        idea = {"cast": "person", "place": "place", "thread": "want"}[kind]
        raise Refusal(
            f"The campaign has no {kind} to draw yet. Add one with /{kind} NAME, "
            f"or /inspire {idea}."
        )
    dice, spans = in_order([1] * len(names))
    rows = tuple(Row(literal(name), (span,)) for name, span in zip(names, spans, strict=True))
    return Table(kind, kind.capitalize(), dice, rows)


def _whole(chosen: Table) -> Result:
    numbers = [", ".join(_range(*span) for span in row.spans) or "–" for row in chosen.rows]
    width = min(max(map(len, numbers)), 12)
    lines = [say(("bold", chosen.name), ("dim", f"  {chosen.id}"), right=chosen.dice)]
    lines += [
        say(("dim", f"{number:>{width}}  "), row.text, indent=2, hang=width + 2)
        for number, row in zip(numbers, chosen.rows, strict=True)
    ]
    rows = [{"roll": n, "text": row.text} for n, row in zip(numbers, chosen.rows, strict=True)]
    return Result([*lines, *credits([chosen])], facts(chosen) | {"entries": rows})


def _range(low: int, high: int) -> str:
    if high == OPEN or low == -OPEN:
        return f"{low}+" if high == OPEN else f"≤{high}"
    return str(low) if low == high else f"{low}–{high}"


def tables(game: Game, text: str) -> Result:
    shelf = shelf_of(game)
    found = shelf.search(text)
    if not text:
        lines = _overview(shelf)
    elif found:
        lines = [*map(listing, found), *credits(found)]
    else:
        near = did_you_mean(text, {word for t in shelf.tables for word in key(t.name).split()})
        lines = [say(f'No table has "{text}" in its name.{near}')]
    lines += [warning(str(fault)) for fault in shelf.unreadable.values()]
    lines += [warning(f"{path} can't be read. Save it as CSV or text.") for path in shelf.strays()]
    if found:
        lines.append(hint("/table ID rolls one, and --show reads it. /tables WORD searches."))
    return Result(lines, {"tables": [facts(table) for table in found]})


def _overview(shelf: Shelf) -> list[Line]:
    packs = built_in("scenes")
    own = [table for table in shelf.tables if packs not in Path(table.path).parents]
    lines = [say(("bold", "Yours"))]
    for _, group in groupby(own, lambda table: table.path):
        same_file = list(group)
        if len(same_file) <= LISTED:
            lines += map(listing, same_file)
        else:
            name = same_file[0].id.partition("/")[0]
            lines.append(say(("accent", f"{name}/…"), right=f"{len(same_file)} tables", indent=2))
    if not own:
        lines.append(hint(f"None yet. /import FILE, or put one in {home() / 'tables'}.", 2))
    ids = [table.id for table in shelf.tables if packs in Path(table.path).parents]
    lines += [BLANK, say(("bold", "Built in"))]
    for _, names in groupby(
        sorted(ids, key=lambda id: "/" in id), lambda id: id.rpartition("/")[0]
    ):
        lines.append(say(", ".join(names), indent=2, hang=2))
    return [*lines, BLANK]


def listing(table: Table) -> Line:
    rows = counted(len(table.rows), "row")
    return say(("accent", table.id), f"  {table.name}", right=rows, indent=2, hang=2)


def credits(tables: Sequence[Table]) -> list[Line]:
    parts = ((t.author and f"By {t.author}", t.source, t.licence) for t in tables)
    said = dict.fromkeys(" · ".join(filter(None, credit)) for credit in parts)
    return [say(("dim", credit), indent=2) for credit in said if credit]


def facts(table: Table) -> dict[str, object]:
    return {
        "id": table.id,
        "name": table.name,
        "rows": len(table.rows),
        "dice": table.dice,
        "author": table.author,
        "licence": table.licence,
        "source": table.source,
    }
