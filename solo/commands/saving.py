"""Puts a command's result into the form that goes on disk."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from solo.commands.game import Game
from solo.commands.result import Entry, NewFile, Result
from solo.content.folders import inside
from solo.errors import Refusal
from solo.journal import disk
from solo.journal.changes import Append


def drawn(game: Game, entry: Entry) -> tuple[str, list[dict[str, Any]]]:
    """The entry's text, and its events as they are recorded."""
    from solo.story.fold import recorded

    name = f"journal/{entry.template}.md.j2"
    return game.templates.render(name, entry.values) if entry.template else "", recorded(
        entry.events
    )


def change_for(game: Game, command: str, result: Result) -> Append:
    if result.entry is None:
        return Append(command, result.prose)
    text, events = drawn(game, result.entry)
    return Append(command, result.prose, text, events, result.entry.ends_session)


def save_files(files: Sequence[NewFile], campaign: Path | None) -> None:
    """All of them or, as far as the disk allows, none."""
    for file in files:
        _check(file, campaign)
    saved: list[tuple[Path, bytes | None, bytes]] = []
    for file in files:
        path = Path(os.path.realpath(file.path))
        try:
            saved.append((path, _save(file, path), file.content))
        except (OSError, Refusal) as error:
            for earlier in reversed(saved):
                _take_back(*earlier)
            if isinstance(error, Refusal):
                raise
            raise Refusal(
                f"Not saved: {error.strerror or error}. Check that the disk has room and "
                f"that {path} can be written, then try again."
            ) from error


def _check(file: NewFile, campaign: Path | None) -> None:
    if os.path.lexists(file.path) and not file.replaces:
        raise Refusal(f"{file.path} is already there, and is left alone. Choose another name.")
    within = campaign and Path(os.path.abspath(file.path)).is_relative_to(campaign)
    if campaign and within and not inside(file.path, campaign):
        raise Refusal(
            f"A link leads from {file.path} out of the campaign, so nothing was written. "
            "Take the link away, or name the place that it leads to."
        )


def _save(file: NewFile, path: Path) -> bytes | None:
    """Gives what the file held, if there was one."""
    path.parent.mkdir(0o700 if file.private else 0o777, parents=True, exist_ok=True)
    if file.replaces and path.exists():
        was = path.read_bytes() if file.was is None else file.was
        disk.replace(path, was, file.content)
        return was
    disk.create(path, file.content)
    return None


def _take_back(path: Path, was: bytes | None, written: bytes) -> None:
    with suppress(OSError, Refusal):
        if was is None:
            path.unlink()
        else:
            disk.replace(path, written, was)
