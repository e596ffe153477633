"""Loads the rest of the game while the player reads the first screen."""

from importlib import import_module
from threading import Timer

DELAY = 0.1  # Seconds; long enough for the prompt to be drawn first.
MODULES = (
    "solo.commands.choices",
    "solo.commands.rolling",
    "solo.commands.saving",
    "solo.commands.standing",
    "solo.journal.replay",
    "solo.journal.templates",
    "solo.ui.picker",
)


class WarmUp(Timer):
    def __init__(self) -> None:
        super().__init__(DELAY, lambda: [import_module(name) for name in MODULES])
        self.daemon = True

    def finish(self) -> None:
        """A command must not meet a module that is half loaded."""
        self.cancel()
        if self.is_alive():
            self.join()
