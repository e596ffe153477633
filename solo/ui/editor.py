"""The player's own editor. Recent drafts stay on disk, whatever becomes of them."""

import os
import shlex
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from solo.content.folders import state_folder
from solo.content.text import read_text
from solo.errors import Refusal

DRAFTS_KEPT = 20
TOO_QUICK = 0.5  # Seconds. Nobody opened and closed an editor in less.


def edit_file(path: Path) -> None:
    command = _editor()
    try:
        status = subprocess.call([*command, str(path.absolute())])
    except OSError as error:
        raise Refusal(
            f'The editor "{command[0]}" would not start ({error.strerror}). '
            "Set EDITOR to one that you have."
        ) from error
    if status:
        raise Refusal(f"The editor stopped with status {status}. What it saved is in {path}.")


def edit_text(draft: str) -> str:
    path = _new_draft(draft)
    before, opened = path.stat().st_mtime_ns, time.monotonic()
    edit_file(path)
    edited = read_text(path).rstrip("\n")
    untouched = edited == draft.rstrip("\n") and path.stat().st_mtime_ns == before
    if untouched and time.monotonic() - opened < TOO_QUICK:
        raise Refusal(
            'The editor came straight back. If it opens a window, have it wait: EDITOR="code '
            f'--wait". Anything you save there now will be in {path}.'
        )
    return edited


def _new_draft(text: str) -> Path:
    folder = state_folder() / "drafts"
    folder.mkdir(parents=True, exist_ok=True)
    for old in sorted(folder.glob("*.md"), key=os.path.getmtime)[:-DRAFTS_KEPT]:
        old.unlink(missing_ok=True)
    handle, name = tempfile.mkstemp(".md", "draft-", folder)
    with open(handle, "w", encoding="utf-8") as file:
        file.write(text)
    return Path(name)


def _editor() -> list[str]:
    chosen = (os.environ.get("VISUAL") or os.environ.get("EDITOR") or "").strip()
    if not chosen:
        return [next(filter(shutil.which, ("nano", "notepad")), "vi")]
    # The program's own path may have spaces in it, with or without quotes.
    words = chosen.split(" ")
    for end in range(len(words), 0, -1):
        if program := shutil.which(" ".join(words[:end])):
            return [program, *shlex.split(" ".join(words[end:]))]
    return [word.strip("\"'") for word in shlex.split(chosen, posix=False)]
