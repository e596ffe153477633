"""Shows how far a long command has got."""

import sys
import time

PATIENCE = 0.5  # A command that is done by then shows nothing.
REDRAW = 0.1
CELLS = 20


class ProgressBar:
    def __init__(self, plain: bool) -> None:
        self.plain = plain
        self.due: float | None = None
        self.showing = ""

    def __call__(self, doing: str, done: int, total: int) -> None:
        now = time.monotonic()
        if not doing:
            self._write("\r\x1b[K" if self.showing and not self.plain else "")
            self.due, self.showing = None, ""
        elif self.due is None:
            self.due = now + PATIENCE
        elif now >= self.due or self.showing not in ("", doing):
            share = done / max(total, 1)
            bar = ("█" * int(share * CELLS)).ljust(CELLS, "░")
            if not self.plain:
                self._write(f"\r\x1b[K{bar} {share:4.0%} {doing}")
            elif doing != self.showing:
                self._write(f"{doing}…\n")
            self.due, self.showing = now + REDRAW, doing

    @staticmethod
    def _write(text: str) -> None:
        sys.stderr.write(text)
        sys.stderr.flush()
