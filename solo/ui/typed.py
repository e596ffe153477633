"""Text as it arrives from a keyboard, a pipe or a shell's arguments."""

from typing import NamedTuple

from solo.errors import Refusal

LONGEST = 2_000_000


class Typed(NamedTuple):
    text: str
    pasted: bool = False  # It began with a paste, so a "/note" at its head is only text.


def whole(text: str) -> str:
    """The text with plain line ends, and with any emoji that came in two halves joined up."""
    if len(text) > LONGEST:
        raise Refusal(f"One entry can be {LONGEST:,} characters at most. Give it in parts.")
    try:
        joined = text.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeError:
        raise Refusal("That text is not UTF-8. Save or send it as UTF-8, and try again.") from None
    return joined.replace("\r\n", "\n").replace("\r", "\n")
