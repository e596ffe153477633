"""/weave: the markers in a writer's own draft give way to their results."""

import os
import re
from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Any

from solo.commands.game import Game
from solo.commands.registry import Text
from solo.commands.result import Result
from solo.commands.together import marking, reporting, versions
from solo.content.cache import load_yaml
from solo.content.library import SUFFIXES
from solo.content.text import read_exactly
from solo.errors import BadUsage, FileFault, Refusal
from solo.publish.weave.markers import Draft, Marker
from solo.publish.weave.splicing import Woven, spliced
from solo.rules.dice import Dice
from solo.rules.hero import Hero
from solo.story.state import State
from solo.words import slug

LARGEST_DRAFT = 10_000_000
MOST_MARKERS = 2_000
MOST_FAULTS = 10
_WORD_END = re.compile(r"[^\W_]|[.,;!?…)”’]|(?<=\S)[\"'*_]")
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
    path = Path(os.path.expanduser(" ".join(text.words)))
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
    if not draft.markers:
        return reporting.nothing(path, draft)
    # A dry run checks each marker on dice of its own, and shows none of them.
    desk = _desk(game, _characters(game, character, path, draft), Dice() if dry_run else game.dice)
    outcomes = _outcomes(desk, draft, path)
    if dry_run:
        return reporting.forecast(path, draft, [marking.forecast(v) for _, v in outcomes])
    results = [
        _told(game, draft, marker, footnotes or marker.footnote, *outcome)
        for marker, outcome in zip(draft.markers, outcomes, strict=True)
    ]
    woven = spliced(draft, results, encoding)
    _check(path, draft, results, woven.decode(encoding))
    files = versions.swapped(path, source.encode(encoding), woven)
    return reporting.woven(path, draft, results)._replace(files=files)


def _desk(game: Game, heroes: Sequence[Hero], dice: Dice) -> Game:
    """The draft's characters, with a campaign's tables and names but none of its wounds or luck."""
    desk = copy(game)
    desk.dice, desk.answers, desk.at_prompt = dice, None, True
    lent = {kind: game.state.memory.get(kind, {}) for kind in ("cast", "place", "thread")}
    desk.party = {hero.id: hero for hero in heroes} or game.party
    desk.state, desk.hero = State(memory=lent), next(iter(desk.party.values()), Hero("The hero"))
    return desk


def _characters(game: Game, named: Sequence[str], place: Path, draft: Draft) -> list[Hero]:
    """Those named, or else the sheets next to the draft or in a characters folder there."""
    if named:
        return [game.library.hero(name) for name in named]
    rolling = {slug(m.text).partition("-")[0] for m in draft.markers if m.kind == "roll"}
    heroes = []
    for path in sorted((*place.parent.glob("*"), *place.parent.glob("[Cc]haracters/*"))):
        if path.suffix.lower() in SUFFIXES and path.name[0] != "." and path.is_file():
            try:
                heroes.append(load_yaml(path, Hero))
            except Refusal:
                # Other programs' YAML is passed over, but not what was meant as a sheet.
                words = path.read_bytes().replace(b"\0", b"").lower()
                if b"advantage" in words or slug(path.stem).partition("-")[0] in rolling:
                    raise
    return heroes


def _outcomes(desk: Game, draft: Draft, path: Path) -> list[tuple[str, Mapping[str, Any]]]:
    outcomes: list[tuple[str, Mapping[str, Any]]] = []
    faults: dict[str, list[int]] = {}
    for marker in draft.markers:
        desk.progress("Weaving", len(outcomes), len(draft.markers))
        try:
            if marker.fault:
                raise Refusal(marker.fault)
            outcomes.append(marking.outcome_of(desk, marker))
        except Refusal as refusal:
            faults.setdefault(str(refusal), []).append(marker.line)
            if len(faults) == MOST_FAULTS:
                break
    if faults:
        raise Refusal(reporting.faults(path, faults))
    return outcomes


def _told(
    game: Game, draft: Draft, marker: Marker, footnote: bool, name: str, values: Mapping[str, Any]
) -> Woven:
    # Hard against a word, as a footnote's mark is, a result has no room in the sentence.
    aside = marker.footnote and bool(_WORD_END.match(draft.source, max(marker.start - 1, 0)))

    def told(part: str) -> str:
        given = {**values, "part": part, "alone": marker.alone and not footnote, "aside": aside}
        return game.templates.render(f"weave/{name}.md.j2", given)

    if not footnote:
        return Woven(told("inline"))
    return Woven("" if aside else told("mark"), told("footnote"))


def _check(path: Path, draft: Draft, results: Sequence[Woven], woven: str) -> None:
    if draft.open_fence and any(result.footnote for result in results):
        cause = "this code block is never closed, so footnotes would land in it. Close it."
        raise FileFault(path, draft.open_fence, cause)
    if left := Draft(woven).markers:
        cause = "weaving would leave a new marker here. Take out the stray braces or backticks."
        raise FileFault(path, left[0].line, cause)
