"""Times whole processes, in a shell and on a terminal."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from statistics import median
from typing import NamedTuple

import pexpect

Words = Sequence[str | os.PathLike[str]]
_CURSOR_QUERY = "\x1b[6n"


class Cost(NamedTuple):
    ms: float
    mib: float = 0


def process(words: Words, environment: Mapping[str, str], expect: str = "") -> Cost:
    """One run. It must succeed, and print what is expected, or its time would mean nothing."""
    began = time.perf_counter()
    child = subprocess.Popen(
        words,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    assert child.stdout is not None
    printed = child.stdout.read().decode()
    _, status, usage = os.wait4(child.pid, 0)
    took = time.perf_counter() - began
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode or expect not in printed:
        raise SystemExit(f"{words} failed:\n{printed[-2000:]}")
    return Cost(took * 1000, usage.ru_maxrss / 1024)


class Terminal:
    """A program at its prompt. `start` is what it cost to get there."""

    def __init__(self, words: Words, environment: Mapping[str, str], prompt: str) -> None:
        began = time.perf_counter()
        program, *rest = map(str, words)
        self.prompt = prompt
        self.child = pexpect.spawn(
            program, rest, env={**environment, "TERM": "xterm"}, dimensions=(40, 80), timeout=60
        )
        self.child.delaybeforesend = self.child.delayafterread = None
        self._until(re.escape(prompt))
        self.start = Cost((time.perf_counter() - began) * 1000)

    def enter(self, line: str) -> Cost:
        """From Enter to the next ready prompt."""
        self.keys(line)
        began = time.perf_counter()
        self.child.send("\r")
        # A prompt turns bracketed paste on as it starts to read.
        self._until(r"\x1b\[\?2004h")
        self._until(re.escape(self.prompt))
        return Cost((time.perf_counter() - began) * 1000)

    def keys(self, typed: str, until: str = "") -> Cost:
        self._settle()
        began = time.perf_counter()
        self.child.send(typed)
        self._until(re.escape(until))
        cost = Cost((time.perf_counter() - began) * 1000)
        self._settle()
        return cost

    def close(self) -> Cost:
        self.child.close(force=True)
        return self.start

    def _until(self, pattern: str) -> None:
        while self.child.expect([pattern.encode(), re.escape(_CURSOR_QUERY).encode()]):
            self.child.send("\x1b[20;1R")

    def _settle(self) -> None:
        while self.child.expect([pexpect.TIMEOUT, re.escape(_CURSOR_QUERY).encode()], 0.15):
            self.child.send("\x1b[20;1R")
        self.child.expect([rb"(?s).+", pexpect.TIMEOUT], 0)


def in_turn(runs: int, *sides: Callable[[], Cost]) -> list[Cost]:
    """Medians, after one warm-up. The sides take turns, so that a busy spell slows them alike."""
    rounds = [[side() for side in sides] for _ in range(runs + 1)][1:]
    return [
        Cost(median(cost.ms for cost in costs), median(cost.mib for cost in costs))
        for costs in zip(*rounds, strict=True)
    ]
