import os
import re

import pytest

from solo.commands.runner import Runner
from solo.content.folders import cache_folder, state_folder


class Clock:
    """Time that stands still until a test moves it."""

    def __init__(self):
        self.seconds = 1_800_000_000

    def __call__(self):
        return self.seconds

    def wait(self, hours):
        self.seconds += hours * 3600


class Sitting:
    """A player at the prompt, with no terminal and with dice and clock pinned."""

    def __init__(self, clock, campaign=None, seed=1):
        self.clock, self.seed = clock, seed
        self.runner = Runner(campaign, seed, at_prompt=True, now=clock)

    def type(self, *lines):
        """Plays the lines, and gives the reply to the last."""
        return [self.runner.type(line) for line in lines][-1]

    def restart(self):
        self.runner = Runner(self.runner.wanted, self.seed, at_prompt=True, now=self.clock)

    @property
    def folder(self):
        with self.runner.game() as game:
            return game.campaign.folder

    @property
    def files(self):
        return sorted(self.folder.glob("sessions/*.md"))

    @property
    def state(self):
        with self.runner.game() as game:
            return game.state

    @property
    def journal(self):
        """The journal as a reader sees it."""
        source = "".join(file.read_text("utf-8") for file in self.files)
        return re.sub(r"<!-- solo.*-->\n", "", source)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Gives each test its own folders, and works from an empty one."""
    for name in ("SOLO_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))
    monkeypatch.setenv("SOLO_DEBUG", "1")
    monkeypatch.chdir(tmp_path)
    # Some tests delete both folders, so they must never be the real ones.
    assert state_folder().is_relative_to(tmp_path) and cache_folder().is_relative_to(tmp_path)
    return tmp_path / "solo_home"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def sit(clock):
    """Seats another player: sit(campaign=None, seed=1)."""
    return lambda campaign=None, seed=1: Sitting(clock, campaign, seed)


@pytest.fixture
def table(sit):
    """A player with no campaign yet."""
    return sit()


@pytest.fixture
def scale():
    """Chooses between the quick size of a test and the size for SOLO_LONG=1."""
    return lambda quick, long: long if os.environ.get("SOLO_LONG") else quick
