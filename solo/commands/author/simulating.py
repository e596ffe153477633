"""/simulate: how an adventure comes out over many plays, and what nobody ever reads."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from solo.commands.author.rehearsing import Troupe
from solo.commands.author.works import Work, work_named
from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, hint, percent, rule, say
from solo.content.tables.reading import brief
from solo.rules.ladder import succeeds
from solo.story.proof.lines import lines_in
from solo.story.scene import Ending
from solo.words import counted, listed

MOST_SHOWN = 40


def simulate(game: Game, text: str, runs: int = 1000, character: str = "") -> Result:
    work = work_named(game, text)
    troupe = Troupe(game, work, character)
    endings: Counter[str] = Counter()
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    finals: dict[str, list[bool]] = {hero.name: [] for hero in troupe.heroes}
    told: set[int] = set()
    for hero, steps in troupe.runs(runs, troupe.by_the_rules):
        for step in steps:
            told.update(map(id, step.lines))
            if step.move and any(beat.kind == "close" for beat in step.beats):
                finals[hero.name].append(succeeds(step.move.attempt.outcome))
                played[step.scene] += 1
                won[step.scene] += finals[hero.name][-1]
        last = steps[-1].beats[-1]
        endings[last.title if last.kind == "ending" else last.where or "No end"] += 1
    for ending in troupe.adventure.endings if troupe.adventure else ():
        endings[ending.title if isinstance(ending, Ending) and ending.title else "The End"] += 0
    scenes = [
        {"id": id, "played": played[id], "won": won[id]}
        for id in dict.fromkeys((*played, *work.files))
        if id
    ]
    rates = {name: sum(results) / len(results) for name, results in finals.items() if results}
    unread = _unread(work, told)
    title = work.read("" if work.adventure else work.scene).title
    show = [
        rule(title, counted(runs, "run")),
        hint(f"With {listed(rates)}, taking approaches at random and the suggested descriptors."),
        *_section("Endings", ((name, percent(n / runs)) for name, n in endings.most_common())),
        *_section("Scenes", ((id, _record(played[id], won[id], runs)) for id in work.files if id)),
        *_section("Final acts won", ((name, percent(rate)) for name, rate in rates.items())),
        *_never_reached(unread),
    ]
    data = {"runs": runs, "endings": endings, "scenes": scenes, "won": rates, "unreached": unread}
    return Result(show, data)


def _unread(work: Work, told: set[int]) -> list[dict[str, str | int]]:
    return [
        {"file": str(path), "line": line.line, "text": line.text or line.ask}
        for name, path in work.files.items()
        for line in sorted(lines_in(work.read(name)), key=lambda line: line.line)
        if id(line) not in told and (line.text or line.ask)
    ]


def _record(played: int, won: int, runs: int) -> str:
    return (
        f"reached {percent(min(played / runs, 1))}, won {percent(won / played):>4}"
        if played
        else "never"
    )


def _section(title: str, rows: Iterable[tuple[str, str]]) -> list[Line]:
    return [BLANK, say(("bold", title)), *(say(name, right=n, indent=2) for name, n in rows)]


def _never_reached(unread: list[dict[str, str | int]]) -> list[Line]:
    if not unread:
        return [BLANK, say("Every line was reached.")]
    show = [BLANK, say(("bold", f"Never reached: {counted(len(unread), 'line')}"))]
    for line in unread[:MOST_SHOWN]:
        name = Path(str(line["file"])).name
        place = f"{name}, line {line['line']}: "
        show.append(say(("dim", place), brief(str(line["text"])), indent=2, hang=2))
    more = ["--json lists them all."] * (len(unread) > MOST_SHOWN)
    advice = "Some may be rare, or wait for another hero, an improvised action or a cut."
    return [*show, hint(" ".join((advice, *more)))]
