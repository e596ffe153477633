"""/weave: the markers in a writer's own draft give way to their results."""

from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Any

from solo.commands.game import Game
from solo.commands.registry import Text
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, Span, hint, say, story
from solo.commands.together import marking, versions
from solo.content.cache import load_yaml
from solo.content.library import SUFFIXES
from solo.content.text import read_exactly
from solo.errors import BadUsage, FileFault, Refusal
from solo.publish.weave.markers import Draft, Marker
from solo.publish.weave.splicing import Woven, spliced
from solo.rules.dice import Dice
from solo.rules.hero import Hero
from solo.story.state import State
from solo.words import counted, listed

LARGEST_DRAFT = 10_000_000
MOST_MARKERS = 2_000
MOST_FAULTS = 10
_NOT_TEXT = (".docx", ".doc", ".odt", ".rtf", ".pages", ".pdf", ".epub", ".scriv")


def weave(
    game: Game,
    text: Text,
    character: Sequence[str] = (),
    footnotes: bool = False,
    dry_run: bool = False,
    undo: bool = False,
) -> Result:
    if not text.strip():
        raise BadUsage("Say which draft to weave: /weave chapter-1.md")
    path = Path(" ".join(text.words)).expanduser()
    if undo and dry_run:
        raise BadUsage("--undo and --dry-run don't go together. Choose one.")
    if undo:
        return versions.unweave(path)
    if path.suffix.lower() in _NOT_TEXT:
        raise FileFault(path, 0, "only Markdown or plain text can be woven. Save a copy as .md.")
    source, encoding = read_exactly(path, LARGEST_DRAFT)
    draft = Draft(source)
    if len(draft.markers) > MOST_MARKERS:
        raise FileFault(path, 0, f"a draft can hold {MOST_MARKERS:,} markers at most. Split it.")
    data = {"file": str(path), "markers": [], "changed": False, "left_alone": draft.passed_over}
    if not draft.markers:
        advice = hint("A marker looks like {{roll Nim: climb the wall}}. /help weave has more.")
        nothing = say(f"There is nothing to weave in {path}.")
        return Result([nothing, *(_passed_over(draft) or [advice])], data)
    # A dry run checks each marker on dice of its own, and shows none of them.
    desk = _desk(game, path, character, Dice() if dry_run else game.dice)
    outcomes = _outcomes(desk, draft, path)
    if dry_run:
        return _listed(draft, [marking.forecast(values) for _, values in outcomes], data)
    results = [
        _told(game, marker, footnotes or marker.footnote, *outcome)
        for marker, outcome in zip(draft.markers, outcomes, strict=True)
    ]
    woven = spliced(draft, results, encoding)
    _check(path, draft, results, woven.decode(encoding))
    files = versions.swapped(path, source.encode(encoding), woven)
    return _report(path, draft, results, data)._replace(files=files)


def _desk(game: Game, draft: Path, named: Sequence[str], dice: Dice) -> Game:
    """The draft's characters, with a campaign's tables and names but none of its wounds or luck."""
    desk = copy(game)
    desk.dice, desk.answers, desk.at_prompt = dice, None, True
    lent = {kind: game.state.memory.get(kind, {}) for kind in ("cast", "place", "thread")}
    heroes = [game.library.hero(name) for name in named] or _beside(draft)
    desk.party = {hero.id: hero for hero in heroes} or game.party
    desk.state, desk.hero = State(memory=lent), next(iter(desk.party.values()), Hero("The hero"))
    return desk


def _beside(draft: Path) -> list[Hero]:
    """The sheets next to the draft, or in a characters folder there. Other YAML is passed over."""
    heroes = []
    for path in sorted((*draft.parent.glob("*"), *draft.parent.glob("[Cc]haracters/*"))):
        if path.suffix.lower() in SUFFIXES and path.name[0] != "." and path.is_file():
            try:
                heroes.append(load_yaml(path, Hero))
            except Refusal:
                if b"advantage" in path.read_bytes().replace(b"\0", b"").lower():
                    raise
    return heroes


def _outcomes(desk: Game, draft: Draft, path: Path) -> list[tuple[str, Mapping[str, Any]]]:
    outcomes: list[tuple[str, Mapping[str, Any]]] = []
    faults = []
    for marker in draft.markers:
        desk.progress("Weaving", len(outcomes), len(draft.markers))
        try:
            if marker.fault:
                raise Refusal(marker.fault)
            outcomes.append(marking.outcome_of(desk, marker))
        except Refusal as refusal:
            faults.append(str(FileFault(path, marker.line, str(refusal))))
            if len(faults) == MOST_FAULTS:
                break
    if faults:
        raise Refusal("\n".join([*faults, "Nothing was woven, and the file is as it was."]))
    return outcomes


def _told(
    game: Game, marker: Marker, footnote: bool, name: str, values: Mapping[str, Any]
) -> Woven:
    def told(part: str) -> str:
        given = {**values, "part": part, "alone": marker.alone and not footnote}
        return game.templates.render(f"weave/{name}.md.j2", given)

    return Woven(told("mark"), told("footnote")) if footnote else Woven(told("inline"))


def _check(path: Path, draft: Draft, results: Sequence[Woven], woven: str) -> None:
    if draft.open_fence and any(result.footnote for result in results):
        cause = "this code block is never closed, so footnotes would land in it. Close it."
        raise FileFault(path, draft.open_fence, cause)
    if left := Draft(woven).markers:
        cause = "weaving would leave a new marker here. Take out the stray braces or backticks."
        raise FileFault(path, left[0].line, cause)


def _listed(draft: Draft, odds: Sequence[str], data: dict[str, Any]) -> Result:
    lines: list[Line] = []
    for marker, chance in zip(draft.markers, odds, strict=True):
        number: Span = ("dim", f"line {marker.line:<5}")
        lines.append(say(number, ("bold", marker.kind), f" {marker.text}", hang=10))
        lines += [say(("dim", chance), indent=10)] if chance else []
    ready = say(f"{counted(len(odds), 'marker')} ready. Nothing was rolled or changed.")
    rows = [_facts(marker) for marker in draft.markers]
    return Result([*lines, BLANK, ready, *_passed_over(draft)], data | {"markers": rows})


def _report(path: Path, draft: Draft, results: Sequence[Woven], data: dict[str, Any]) -> Result:
    lines: list[Line] = []
    rows = []
    for marker, result in zip(draft.markers, results, strict=True):
        lines += [say(("dim", f"line {marker.line}")), story(result.footnote or result.inline, 2)]
        rows.append(_facts(marker) | {"result": result.inline, "footnote": result.footnote})
    quoted = f'"{path}"' if " " in str(path) else path
    done = hint(f"Wove {counted(len(rows), 'marker')}. To go back: /weave {quoted} --undo")
    show = [*lines, BLANK, *_passed_over(draft), done]
    return Result(show, data | {"markers": rows, "changed": True})


def _facts(marker: Marker) -> dict[str, Any]:
    return {"line": marker.line, "kind": marker.kind, "text": marker.text}


def _passed_over(draft: Draft) -> list[Line]:
    lines = [*map(str, draft.passed_over[:8]), *["more"] * bool(draft.passed_over[8:])]
    where = f"line{'s' * bool(lines[1:])} {listed(lines)}"
    why = "code, comments and front matter are never woven, and an indented paragraph is code"
    return [hint(f"Left alone on {where}: {why}.")] if lines else []
