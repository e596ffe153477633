"""Every kind of command, through the shell, the prompt and Python, on small and large campaigns."""

import json
import shlex
import shutil
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.speed.bench import Bench
from benchmarks.speed.campaigns import NEEDLE, texts
from benchmarks.speed.timing import Cost
from solo.journal import records

SIZES = (100, 10_000, 100_000)
# Each line is timed; the one after it, if any, puts the campaign back as it was.
EVERYDAY = (
    ("write She ran for it.", ""),
    ("roll climb the wall +nimble --aside", ""),
    ("pick 1 +nimble", "undo"),
    ("undo", "redo"),
    ("ask Is it locked, likely", ""),
    ("table twist", ""),
    ("inspire person", ""),
    ("clock Tide +1", "undo"),
    ("cast Mara +1", ""),
    ("status", ""),
    ("sheet", ""),
    ("task climb --attribute agile --aside --dice 3,4", ""),
    ("fight 2 thugs, archer --odds", ""),
    ("log", ""),
    (f"search {NEEDLE}", ""),
    ("recap", ""),
    ("post --for discord --scene last", ""),
)
WHOLE = ("search ledger", "recap --all", "check")
FORMATS = ("html", "md", "epub", "docx", "lonelog", "json")
_PYTHON = """
import json, sys, time, solo
game, times = solo.open(sys.argv[1]), []
for line, after in json.loads(sys.argv[2]):
    began = time.perf_counter()
    game.type("/" + line)
    times.append((time.perf_counter() - began) * 1000)
    after and game.type("/" + after)
print(json.dumps(times))
"""


def sweep(bench: Bench, runs: int) -> None:
    folders = [_under_way(bench, bench.campaign(entries)) for entries in SIZES]
    ends = (folders[0], folders[-1])
    print("\n| ms, at 100 → 100,000 entries | Shell | Prompt | Python |\n|---|---|---|---|")
    ways = [[way(bench, folder, runs) for folder in ends] for way in (_shell, _prompt, _python)]
    for at, (line, _) in enumerate(EVERYDAY):
        _print(f"`{line}`", *(f"{small[at]:,.0f} → {large[at]:,.0f}" for small, large in ways))

    print("\n| Shell, one run | 100 entries | 10,000 | 100,000 |\n|---|---|---|---|")
    for line in (*WHOLE, *(f"export {kind}" for kind in FORMATS)):
        _print(f"`{line}`", *(_shown(_run(bench, folder, line)) for folder in folders))
    for work, upset in (
        ("`resume` with no cache or history", partial(_forget, bench)),
        ("`resume` after a hand edit to the newest file", partial(_edit, -1)),
        ("`resume` after a hand edit to the oldest file", partial(_edit, 0)),
    ):
        costs = [upset(folder) or _run(bench, folder, "resume") for folder in folders]
        _print(work, *map(_shown, costs))

    print("\n| Shell, one run | A tenth of it | All of it |\n|---|---|---|")
    for work, make, most, lines in (
        ("one 5 MB file", _one_file, 12_000, ("write More.", "roll run --bare", "undo", "recap")),
        ("2,000 cast", _crowded, 2000, ("status", "cast Mara +1", "scene", "pick 1", "recap")),
        ("1,000 tables", _shelved, 1000, ("tables heap", "table heap-7", "inspire", "resume")),
    ):
        pair = [make(bench, size) for size in (most // 10, most)]
        for line in lines:
            _print(f"`{line}`, {work}", *(_shown(_run(bench, folder, line)) for folder in pair))
        if typed := {_crowded: "So [[Mar", _shelved: "/table heap-9"}.get(make):
            _print(f"Completing `{typed}`", *(_shown(_tab(bench, one, typed)) for one in pair))
    for line, most in (("simulate notice-to-quit --runs", 1000), ("autoplay --scenes", 100)):
        costs = (_run(bench, bench.campaign(0), f"{line} {size}") for size in (most // 10, most))
        _print(f"`{line} {most}`", *map(_shown, costs))


def _under_way(bench: Bench, folder: Path) -> Path:
    for line in ("cast Mara", "clock Tide 6", "scene counting-house", "write It began."):
        _run(bench, folder, line)
    return folder


def _run(bench: Bench, folder: Path, line: str) -> Cost:
    return bench.solo(*shlex.split(line), "--campaign", folder)


def _medians(play: Callable[[str], Cost], runs: int) -> list[float]:
    def once(line: str, after: str) -> float:
        cost = play(line)
        if after:
            play(after)
        return cost.ms

    return [median(once(*pair) for _ in range(runs)) for pair in EVERYDAY]


def _shell(bench: Bench, folder: Path, runs: int) -> list[float]:
    return _medians(partial(_run, bench, folder), runs)


def _prompt(bench: Bench, folder: Path, runs: int) -> list[float]:
    terminal = bench.prompt(folder)
    try:
        return _medians(lambda line: terminal.enter(f"/{line}"), runs)
    finally:
        terminal.close()


def _python(bench: Bench, folder: Path, runs: int) -> list[float]:
    lines = json.dumps([pair for pair in EVERYDAY for _ in range(runs)])
    words = [bench.program.with_name("python"), "-I", "-c", _PYTHON, folder, lines]
    times = json.loads(subprocess.check_output(words, env=bench.environment))
    return [median(times[at : at + runs]) for at in range(0, len(times), runs)]


def _tab(bench: Bench, folder: Path, typed: str) -> Cost:
    terminal = bench.prompt(folder)
    try:
        return terminal.keys(typed, until="heap-90" if typed[0] == "/" else "Mara")
    finally:
        terminal.close()


def _forget(bench: Bench, folder: Path) -> None:
    for kept in (".cache/solo", ".local/state/solo"):
        shutil.rmtree(bench.folder / kept)


def _edit(which: int, folder: Path) -> None:
    file = sorted(folder.glob("sessions/*.md"))[which]
    file.write_text(file.read_text("utf-8") + "\nAn afterthought.\n", "utf-8")


def _one_file(bench: Bench, entries: int) -> Path:
    folder = bench.campaign(entries, to_a_file=entries)
    _run(bench, folder, "resume")
    return folder


def _crowded(bench: Bench, people: int) -> Path:
    folder, luck = bench.campaign(100), Random(bench.seed)
    with next(folder.glob("sessions/*.md")).open("a", encoding="utf-8") as file:
        for text in texts(people, bench.seed):
            name = " ".join("".join(luck.choices("aelnorst", k=6)).title() for _ in range(2))
            met = {"is": "memory", "kind": "cast", "name": name, "by": luck.randint(-2, 2)}
            record = {"id": records.new_id(), "cmd": "cast", "events": [met]}
            file.write("\n" + records.entry(f"{name} came in. {text}", record) + "\n")
    for line in ("cast Mara", "thread Find the ledger", "cut"):
        _run(bench, folder, line)
    return folder


def _shelved(bench: Bench, tables: int) -> Path:
    folder = bench.campaign(100)
    (folder / "tables").mkdir()
    for number in range(tables):
        rows = "\n".join(text[:60] for text in texts(50, bench.seed + number))
        (folder / "tables" / f"heap-{number}.txt").write_text(rows, "utf-8")
    _run(bench, folder, "resume")
    return folder


def _shown(cost: Cost) -> str:
    time = f"{cost.ms / 1000:.1f} s" if cost.ms >= 1000 else f"{cost.ms:.0f} ms"
    return f"{time}, {cost.mib:,.0f} MiB" if cost.mib > 100 else time


def _print(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
