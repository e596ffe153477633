"""What a command may need to ask the player. The ui does the asking."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from solo.commands.screen import Line

if TYPE_CHECKING:
    from solo.rules.hero import Factor


class Question(NamedTuple):
    """Answered with text.

    line    any line; Enter gives the default
    menu    one of `options`, each (value, label, detail), by number; the answer is its value
    editor  `default` opens in the player's editor; the answer is what they saved
    file    the file named by `default` opens in their editor
    """

    key: str
    prompt: str
    default: str = ""
    kind: Literal["line", "menu", "editor", "file"] = "line"
    options: Sequence[tuple[str, str, str]] = ()
    show: Sequence[Line] = ()


class Picked(NamedTuple):
    factors: "Sequence[Factor]"
    aside: bool = False
    dice: Sequence[int] = ()
    keep: Sequence[str] = ()


class Picker(NamedTuple):
    """Which descriptors go into a roll. Answered with Picked."""

    key: str
    prompt: str  # The action.
    default: Picked
    others: "Sequence[Factor]"  # The rest of the hero's descriptors, likeliest first.
    settles: str  # Such as "Act II of III"; "" if the roll settles nothing.
    lasting: Sequence[str] = ()  # Carried descriptors that the player may keep after using.


class Unanswered(Exception):
    """Stops a command so that the ui can ask with no lock held. The command then runs again."""

    def __init__(self, question: Question | Picker) -> None:
        self.question = question


Asker = Callable[[Question | Picker], Any]
