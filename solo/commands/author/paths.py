"""/paths: a few ways through a scene that between them tell all its lines, for proofreading."""

from itertools import groupby

from solo.commands.author.rehearsing import Troupe
from solo.commands.author.works import work_named
from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, hint, rule, say, tone
from solo.commands.settling import shown
from solo.rules.ladder import NAMES
from solo.story.proof.lines import lines_in
from solo.story.proof.rehearsal import Step
from solo.words import counted

TRIES = 1500
Path = tuple[list[Step], list[Step]]  # What came before the scene, and the scene.


def paths(game: Game, text: str, character: str = "") -> Result:
    work = work_named(game, text)
    troupe = Troupe(game, work, character)
    written = {id(line) for name in work.files for line in lines_in(work.read(name))}
    tried: dict[str, list[Path]] = {}
    for _, steps in troupe.runs(TRIES, troupe.any_old_how):
        before: list[Step] = []
        for scene, inside in groupby(steps, lambda step: step.scene):
            during = list(inside)
            if work.scene in ("", scene):
                tried.setdefault(scene, []).append((before, during))
            before = before + during
    chosen = [path for ways in tried.values() for path in _covering(ways, written)]
    show = [line for number, path in enumerate(chosen, 1) for line in _shown(number, path)]
    show += [BLANK, hint(f"{counted(len(chosen), 'path')}, with every line that could be reached.")]
    return Result(show, {"paths": [_facts(during) for _, during in chosen]})


def _covering(ways: list[Path], written: set[int]) -> list[Path]:
    """Each line at least once, and each approach's success and failure before the next prompt."""

    def shows(steps: list[Step]) -> set[object]:
        lines = [[id(line) for line in step.lines if id(line) in written] for step in steps]
        joins = {(told[0], told[-1]) for told in lines if told}
        return {line for told in lines for line in told} | joins

    left = [(shows(path[1]), path) for path in ways]
    chosen = []
    while left:
        best, path = max(left, key=lambda pair: len(pair[0]))
        chosen.append(path)
        left = [(new, path) for seen, path in left if (new := seen - best)]
    return chosen


def _shown(number: int, path: Path) -> list[Line]:
    before, during = path
    show = [BLANK, rule(f"Path {number}", during[0].scene)]
    if earlier := [
        f"{move.attempt.action} ({move.attempt.outcome})" for _, move, *_ in before if move
    ]:
        show.append(hint(f"After: {' · '.join(earlier)}"))
    for step in during:
        if step.move:
            outcome = step.move.attempt.outcome
            name = f"{outcome} {NAMES[outcome]}"
            show += [BLANK, say(("bold", step.move.attempt.action), "  ", (tone(outcome), name))]
        show += [line for beat in step.beats for line in shown(beat)]
    return show


def _facts(steps: list[Step]) -> dict[str, object]:
    return {
        "scene": steps[0].scene,
        "moves": [
            [step.move.attempt.action, step.move.attempt.outcome] for step in steps if step.move
        ],
        "text": [text for step in steps for beat in step.beats for text in beat.paragraphs],
    }
