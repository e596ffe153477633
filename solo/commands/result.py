"""What a command hands back for the runner to carry out."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from solo.commands.screen import Line, Span

if TYPE_CHECKING:
    from pathlib import Path


class Entry(NamedTuple):
    """An entry for the journal: its events, and the template under journal/ that draws its text."""

    template: str = ""
    values: Mapping[str, Any] = {}
    events: Sequence[Any] = ()
    ends_session: bool = False


class NewFile(NamedTuple):
    path: "Path"
    content: bytes
    replaces: bool = False  # Set only once the command has made sure that nothing is lost.
    was: bytes | None = None  # What it replaces; if the file holds anything else, it is left alone.
    private: bool = False  # Its folder, if new, is for this user's eyes only.


class Call(NamedTuple):
    command: str
    text: str = ""
    options: Mapping[str, Any] = {}


class Choice(NamedTuple):
    """One row of the numbered list."""

    label: str
    call: Call
    detail: Sequence[Span] = ()
    chance: float | None = None
    note: str = ""


class Standing(NamedTuple):
    """The prompt's name and its status bar."""

    name: str
    bar: list[Span]


class Result(NamedTuple):
    show: Sequence[Line] = ()
    data: Mapping[str, Any] = {}  # What --json prints.
    prose: str = ""
    entry: Entry | None = None
    change: Any = None  # A ready-made change from solo.journal, in place of prose and entry.
    files: Sequence[NewFile] = ()
    opens: "Path | None" = None  # A campaign to switch to, once the files are written.
    lists: bool = False  # Show the numbered list as it stands afterwards.
    then: Call | None = None  # A command to run next.
    drives: "Callable[[Any], Reply] | None" = None  # Given the runner, plays many commands.
    standing: Standing | None = None  # Only from a command that has it to hand.


class Reply(NamedTuple):
    """What came of a command, once it is on disk."""

    show: Sequence[Line] = ()
    data: Mapping[str, Any] = {}
    notices: Sequence[str] = ()
    saved: bool = False
    standing: Standing | None = None

    @property
    def text(self) -> str:
        return "\n".join(f"{line.text}  {line.right}".rstrip() for line in self.show)
