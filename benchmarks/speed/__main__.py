import argparse
import platform
import tempfile
from pathlib import Path
from random import randrange

from benchmarks.speed.bench import Bench
from benchmarks.speed.peers import compare
from benchmarks.speed.sweep import sweep

parser = argparse.ArgumentParser("python -m benchmarks.speed", description="Times solo.")
parser.add_argument("--runs", type=int, default=15, help="how many runs each median is of")
parser.add_argument("--seed", type=int, default=randrange(10**6), help="for the campaigns' text")
parser.add_argument("--only", choices=("peers", "commands"), help="run just one half")
given = parser.parse_args()

with tempfile.TemporaryDirectory() as folder:
    print(f"Python {platform.python_version()}, {platform.machine()}, seed {given.seed}\n")
    bench = Bench(Path(folder), given.seed)
    if given.only != "commands":
        compare(bench, given.runs)
    if given.only != "peers":
        sweep(bench, max(given.runs // 3, 1))
