"""Errors that are meant for the player."""


class Refusal(Exception):
    """Something can't be done. The message names the cause and the fix; nothing was written."""


class BadUsage(Refusal):
    """The command itself was mistyped."""


class FileFault(Refusal):
    """A fault at a known place in one of the player's files."""

    def __init__(self, path: object, line: int, cause: str) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")
