"""Earlier lines, kept between runs. Losing them must never stop play."""

import json
import os
from contextlib import suppress

from prompt_toolkit.history import History

from solo.content.folders import state_folder

MOST_BYTES = 200_000


class Earlier(History):
    def __init__(self) -> None:
        super().__init__()
        self.path = state_folder() / "typed.jsonl"

    def load_history_strings(self) -> list[str]:
        lines = []
        with suppress(OSError):
            stored = self.path.read_bytes().splitlines(keepends=True)
            if sum(map(len, stored)) > MOST_BYTES:
                stored = stored[len(stored) // 2 :]
                self.path.write_bytes(b"".join(stored))
            for line in reversed(stored):
                with suppress(ValueError):
                    lines.append(str(json.loads(line)))
        return lines

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # Private notes pass through here.
            handle = os.open(self.path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
            with open(handle, "w", encoding="ascii") as file:
                file.write(json.dumps(string) + "\n")
