"""A game master, a dice cup and a notebook in one prompt.

    game = solo.new("Salt Road", character=["Little Nim"])
    game.roll("climb the wall", adv=["Nimble"]).data["outcome"]

Every part of the program imports this file first, so it loads the rest only when asked.
"""

from collections.abc import Callable
from functools import partial
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any

from solo.errors import BadUsage, Refusal

if TYPE_CHECKING:
    from solo.commands.result import Reply

__all__ = ["BadUsage", "Play", "Refusal", "new", "open"]


class Play:
    """A campaign in play. Each command is a method: its text, then its options as keywords."""

    def __init__(self, campaign: str | PathLike[str] | None, seed: int | str | None) -> None:
        from solo.commands.runner import Runner

        self._runner = Runner(fspath(campaign) if campaign else None, seed)

    def type(self, line: str) -> "Reply":
        """Plays one line as the prompt would."""
        return self._runner.type(line)

    def run(self, command: str, /, *text: object, **options: Any) -> "Reply":
        """Runs a command by name. A trailing _ gets past Python's keywords, as in `for_`."""
        from solo.commands.registry import Text

        if odd := [word for word in text if not isinstance(word, str | int | PathLike)]:
            raise BadUsage(f"{command} takes text, not {type(odd[0]).__name__}.")
        words = [str(word) for word in text]
        options = {name.removesuffix("_"): value for name, value in options.items()}
        return self._runner.run(command.removesuffix("_"), Text(" ".join(words), words), **options)

    def __getattr__(self, name: str) -> "Callable[..., Reply]":
        from solo.commands.registry import commands

        if name.removesuffix("_") not in commands():
            raise AttributeError(f"solo has no command {name!r}", name=name, obj=self)
        return partial(self.run, name)

    def __dir__(self) -> list[str]:
        from solo.commands.registry import commands

        return ["run", "type", *commands()]


def open(campaign: str | PathLike[str] | None = None, seed: int | str | None = None) -> Play:
    """Opens a campaign by name or folder, or with neither, the one that `solo` would."""
    from solo.content.campaign import locate

    return Play(locate(fspath(campaign) if campaign else None), seed)


def new(name: str, seed: int | str | None = None, **options: Any) -> Play:
    """Starts a campaign and makes it current. The options are those of the `new` command."""
    play = Play(None, seed)
    play.run("new", name, **options)
    return play
