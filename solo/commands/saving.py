"""Puts a command's result into the form that goes on disk."""

import os
from collections.abc import Sequence
from typing import Any

from solo.commands.game import Game
from solo.commands.result import Entry, NewFile, Result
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


def save_files(files: Sequence[NewFile]) -> None:
    for file in files:
        if os.path.lexists(file.path) and not file.replaces:
            raise Refusal(f"{file.path} is already there, and is left alone. Choose another name.")
    for file in files:
        path = file.path.resolve()
        path.parent.mkdir(0o700 if file.private else 0o777, parents=True, exist_ok=True)
        if file.replaces and path.exists():
            disk.replace(path, path.read_bytes() if file.was is None else file.was, file.content)
        else:
            disk.create(path, file.content)
