"""What /weave tells the writer."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, hint, say, story, warning
from solo.errors import FileFault
from solo.publish.weave.markers import KINDS, Draft, Marker
from solo.publish.weave.splicing import Woven
from solo.words import counted, listed

MOST_LISTED = 8


def nothing(path: Path, draft: Draft) -> Result:
    advice = hint("A marker looks like {{roll Nim: climb the wall}}. /help weave has more.")
    show = [say(f"There is nothing to weave in {path}."), *(_left_alone(draft) or [advice])]
    return Result(show, _data(path, draft, []))


def faults(path: Path, lines_by_cause: Mapping[str, Sequence[int]]) -> str:
    told = []
    for cause, lines in lines_by_cause.items():
        first, *others = dict.fromkeys(lines)
        also = f" (Also {_lines(others)}.)" if others else ""
        told.append(str(FileFault(path, first, cause + also)))
    return "\n".join([*told, "Nothing was woven, and the file is as it was."])


def forecast(path: Path, draft: Draft, odds: Sequence[str]) -> Result:
    lines: list[Line] = []
    for marker, chance in zip(draft.markers, odds, strict=True):
        lines += [_named(marker), *([say(("dim", chance), indent=10)] if chance else [])]
    ready = say(f"{counted(len(odds), 'marker')} ready. Nothing was rolled or changed.")
    rows = [_facts(marker) for marker in draft.markers]
    return Result([*lines, BLANK, ready, *_left_alone(draft)], _data(path, draft, rows))


def woven(path: Path, draft: Draft, results: Sequence[Woven]) -> Result:
    lines: list[Line] = []
    rows = []
    for marker, result in zip(draft.markers, results, strict=True):
        lines += [_named(marker), story(result.footnote or result.inline, 10)]
        rows.append(_facts(marker) | {"result": result.inline, "footnote": result.footnote})
    quoted = f'"{path}"' if " " in str(path) else path
    done = hint(f"Wove {counted(len(rows), 'marker')}. To go back: /weave {quoted} --undo")
    return Result([*lines, BLANK, *_left_alone(draft), done], _data(path, draft, rows, True))


def _data(
    path: Path, draft: Draft, rows: list[dict[str, Any]], changed: bool = False
) -> dict[str, Any]:
    return {"file": str(path), "markers": rows, "changed": changed, "left_alone": draft.passed_over}


def _named(marker: Marker) -> Line:
    return say(("dim", f"line {marker.line:<5}"), ("bold", marker.kind), f" {marker.text}", hang=10)


def _facts(marker: Marker) -> dict[str, Any]:
    return {"line": marker.line, "kind": marker.kind, "text": marker.text}


def _left_alone(draft: Draft) -> list[Line]:
    shown = [
        warning(f"Line {line}: {text} is not a marker, and stays as it is.")
        for line, text in draft.lookalikes[:MOST_LISTED]
    ]
    if shown:
        kinds = listed((kind.replace("ask", "?") for kind in KINDS), "or")
        shown.append(hint(f"A marker has two braces each side, and starts with {kinds}."))
    if draft.passed_over:
        why = "code, comments and front matter are never woven, and an indented paragraph is code"
        shown.append(hint(f"Left alone on {_lines(draft.passed_over)}: {why}."))
    return shown


def _lines(numbers: Sequence[int]) -> str:
    named = [*map(str, numbers[:MOST_LISTED]), *(["more"] if numbers[MOST_LISTED:] else [])]
    return f"lines {listed(named)}" if named[1:] else f"line {named[0]}"
