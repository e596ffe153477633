"""People are introduced where a recap first names them, and go by a short name after that."""

import re
from collections.abc import Mapping

from solo.journal.markdown import escape
from solo.publish.recap.statement import Statement
from solo.story.state import Memory

# The journal's own words are never altered, and nor is the title of a thread.
_AS_WRITTEN = ("said", "note", "open", "hero", "subject", "person")


def shorten(lines: dict[Statement, str], cast: Mapping[str, Memory]) -> None:
    met: set[str] = set()
    for statement in lines:
        for name in dict.fromkeys(statement.people):
            called = name in cast and cast[name].details.get("called")
            if called and statement.kind not in _AS_WRITTEN:
                before, first, rest = lines[statement].partition(escape(name))
                first = escape(called) if first and name in met else first
                lines[statement] = before + first + rest.replace(escape(name), escape(called))
            if escape(name) in lines[statement]:
                met.add(name)


def introduce(lines: dict[Statement, str]) -> list[Statement]:
    """Works who they are into the line that first names them. Returns those it has done."""
    introduced, used = [], set()
    for person in [one for one in lines if one.kind == "person"]:
        name, about = escape(person.values["name"]), person.values["briefly"]
        first = next((one for one in lines if name in lines[one] and one.kind != "person"), person)
        found = re.search(rf"(?<!that ){re.escape(name)}(?=[ .,])", lines[first])
        is_a = re.match(r"(?:an?|the|head of|owner of|\w+'s) ", about, re.I)
        if found and is_a and first.kind not in _AS_WRITTEN and first not in used:
            lines[person] = escape(about if "'" in is_a[0] else about[0].lower() + about[1:])
            ahead, rest = lines[first][: found.end()], lines[first][found.end() :]
            lines[first] = f"{ahead}, {lines[person]}{',' * rest.startswith(' ')}{rest}"
            introduced.append(person)
            used.add(first)
    return introduced
