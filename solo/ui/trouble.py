"""Turns any error into words for the player."""

import os

from solo.errors import Refusal


def explained(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, OSError):
        return f"{error}. Put that right, and try again."
    if os.environ.get("SOLO_DEBUG"):
        raise error
    return (
        f"That went wrong inside solo ({type(error).__name__}: {error}). "
        "Set SOLO_DEBUG=1 and do it again to get the details for a bug report."
    )


class Cancelled(Refusal):
    """The player backed out of a question."""

    def __init__(self) -> None:
        super().__init__("Cancelled.")
