"""solo beside jrnl, d20, dyce and litecli."""

import subprocess
from functools import partial
from pathlib import Path

from benchmarks.speed.bench import Bench
from benchmarks.speed.campaigns import NEEDLE, texts, write_jrnl
from benchmarks.speed.timing import Cost, Terminal, in_turn, process

JRNL_TARGETS = {100: 0.5, 10_000: 0.2, 100_000: 0.08}
D20 = "import d20; print(d20.roll('2d6+3'))"
DYCE = "from dyce import H; print(H(6).order_stat_for_n_at_pos(41, 20))"


def compare(bench: Bench, runs: int) -> None:
    bins = {name: bench.install(name) for name in ("jrnl", "d20", "dyce", "litecli")}
    peer = partial(process, environment=bench.environment)
    print("| Work | solo | Peer | Ratio | Target |\n|---|---|---|---|---|")
    folders = {entries: bench.campaign(entries) for entries in JRNL_TARGETS}
    for entries, folder in folders.items():
        jrnl = _jrnl(bench, bins["jrnl"], entries)
        line = next(texts(1, bench.seed))
        for ours, theirs, expect in (
            (["search", NEEDLE], ["-contains", NEEDLE], NEEDLE),
            (["log", "-n", "10"], ["-n", "10"], "smells"),
            (["write", line], [line], ""),
        ):
            costs = in_turn(
                runs if entries < 100_000 else max(runs // 3, 1),
                partial(bench.solo, *ours, "--campaign", folder, expect=expect),
                partial(peer, [*jrnl, *theirs], expect=expect),
            )
            _row(f"`{ours[0]}`, {entries:,} entries", costs, "jrnl", JRNL_TARGETS[entries])
    # These two run with the largest campaign current, as they would for a long-time player.
    for words, name, code, target in (
        (["dice", "2d6+3"], "d20", D20, 0.5),
        (["odds", "20", "20"], "dyce", DYCE, 0.6),
    ):
        theirs = [bins[name] / "python", "-c", code]
        costs = in_turn(runs, partial(bench.solo, *words), partial(peer, theirs))
        _row(f"`{' '.join(words)}`", costs, name, target)
    _prompts(bench, runs, folders, [bins["litecli"] / "litecli", ":memory:"])


def _prompts(bench: Bench, runs: int, folders: dict[int, Path], litecli: list[Path | str]) -> None:
    for entries, folder in folders.items():
        bench.solo("scene", "counting-house", "--campaign", folder)
        costs = in_turn(
            runs,
            lambda folder=folder: bench.prompt(folder).close(),
            lambda: Terminal(litecli, bench.environment, ":memory:>").close(),
        )
        _row(f"Start to a ready prompt, in mid-act, {entries:,} entries", costs, "litecli", 0.8)
    large, small = bench.prompt(folders[100_000]), bench.prompt(folders[100])
    roll = "/roll climb the wall +nimble --aside"
    costs = in_turn(runs * 2, partial(large.enter, roll), partial(small.enter, roll))
    large.close()
    small.close()
    _row("A roll at the prompt, 100,000 entries", costs, "solo, 100 entries", 1.2)


def _jrnl(bench: Bench, programs: Path, entries: int) -> list[Path | str]:
    """jrnl makes its own settings, taking the default for all but the journal's place."""
    journal, settings = bench.folder / f"jrnl{entries}.txt", bench.folder / f"jrnl{entries}.yaml"
    made = bench.folder / ".config" / "jrnl" / "jrnl.yaml"
    subprocess.run(
        [programs / "jrnl", "--list"],
        input=f"{journal}\n\n\n".encode(),
        env=bench.environment,
        capture_output=True,
        check=True,
    )
    made.rename(settings)
    write_jrnl(journal, entries, bench.seed)
    return [programs / "jrnl", "--config-file", settings]


def _row(work: str, costs: list[Cost], peer: str, target: float) -> None:
    ours, theirs = (f"{c.ms:,.0f} ms" + (f", {c.mib:.0f} MiB" if c.mib else "") for c in costs)
    ratio = costs[0].ms / costs[1].ms
    verdict = "" if ratio <= target else ", missed"
    print(f"| {work} | {ours} | {peer}: {theirs} | {ratio:.2f} | {target}{verdict} |", flush=True)
