"""A scratch folder with solo and its peers installed, as a user would install them."""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.speed import campaigns
from benchmarks.speed.timing import Cost, Terminal, process

CHECKOUT = Path(__file__).parents[2]


class Bench:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.seed = folder, seed
        self.made = 0
        self.environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": str(folder)}
        self.program = self.install("solo", str(CHECKOUT)) / "solo"

    def install(self, name: str, package: str = "") -> Path:
        """Each program has its own environment, so that none pays for another's libraries."""
        programs = self.folder / "programs" / name / "bin"
        subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
        install = [programs / "pip", "install", "-q", "--disable-pip-version-check"]
        subprocess.run([*install, package or name], check=True, stderr=subprocess.DEVNULL)
        return programs

    def solo(self, *words: str | Path, expect: str = "") -> Cost:
        return process([self.program, *words], self.environment, expect)

    def prompt(self, campaign: Path) -> Terminal:
        return Terminal([self.program, "--campaign", campaign], self.environment, "nim>")

    def campaign(self, entries: int, to_a_file: int = 100) -> Path:
        self.made += 1
        name = f"c{self.made}"
        self.solo("new", name, "--character", "little-nim")
        folder = next(self.folder.glob(f"*/solo/journals/{name}"))
        campaigns.write_sessions(folder, entries, self.seed, to_a_file)
        return folder
