"""The one list of commands, which dispatch, help, completion, the shell and Python all read."""

import os
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, Literal, NamedTuple

from solo.errors import BadUsage
from solo.words import did_you_mean, listed

GROUPS = ("Play", "Ask", "Crunch", "Remember", "Fix", "Look back", "Together", "Set up", "Author")
GUESSES = {
    "roll": "r",
    "choices": "look",
    "ask": "oracle",
    "heal": "rest",
    "cast": "npc npcs people",
    "place": "places",
    "thread": "threads",
    "clock": "clocks",
    "item": "inventory inv items",
    "log": "journal history",
    "help": "h",
    "quit": "exit q",
    "sheet": "stats",
    "campaigns": "load",
}
NOT_COMMANDS = {
    "save": "Everything is saved as you go. /quit leaves, and /export makes a book.",
    "tick": "To tick a clock, use /clock NAME +1.",
}


class Option(NamedTuple):
    name: str
    help: str
    value: str = ""  # What follows it, as help shows it. "N" is a whole number; "" is a switch.
    many: bool = False
    letter: str = ""
    completes: str = ""

    @property
    def keyword(self) -> str:
        return self.name.replace("-", "_")


class Command(NamedTuple):
    name: str
    group: str
    function: str  # "module:function" under solo.commands, loaded when it is called
    text: str  # The free text that it takes, as help shows it; "" for none.
    summary: str
    examples: tuple[str, ...] = ()  # What follows its name at the prompt.
    options: tuple[Option, ...] = ()
    campaign: Literal["needed", "optional", "unused"] = "needed"
    rolls: bool = False  # Takes --dice.
    completes: str = ""  # descriptors, scenes, heroes, names, tables, files, commands, or a|b|c
    # Whether, in a shell, this text and these options make opening the campaign a waste of time.
    needs_nothing: Callable[[str, dict[str, Any]], bool] = lambda text, options: False

    def load(self) -> Callable[..., Any]:
        module, function = self.function.split(":")
        loaded: Callable[..., Any] = getattr(import_module(f"solo.commands.{module}"), function)
        return loaded

    def all_options(self) -> tuple[Option, ...]:
        return (*self.options, REAL_DICE) if self.rolls else self.options


REAL_DICE = Option("dice", "Use real dice that you rolled, such as 2,4,4", "FACES")


class Text(str):
    """A command's free text. `words` is the same text split as a shell would, for file names."""

    words: list[str]

    def __new__(cls, text: str = "", words: list[str] | None = None) -> "Text":
        made = super().__new__(cls, storable(text))
        made.words = made.split() if words is None else list(map(storable, words))
        return made


def storable(text: str) -> str:
    """The text without what no record or file name can hold: NUL, and half a character."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")


@cache
def commands() -> dict[str, Command]:
    files = sorted(os.listdir(os.path.join(os.path.dirname(__file__), "specs")))
    modules = [name[:-3] for name in files if name.endswith(".py") and name[0].isalpha()]
    found = [c for name in modules for c in import_module(f"solo.commands.specs.{name}").COMMANDS]
    return {c.name: c for c in sorted(found, key=lambda c: GROUPS.index(c.group))}


def named(name: str) -> Command | None:
    """The command with this name, or with one that a newcomer would guess for it."""
    name = name.lower()
    guessed = (command for command, guesses in GUESSES.items() if name in guesses.split())
    return commands().get(name) or commands().get(next(guessed, ""))


def find(name: str) -> Command:
    if command := named(name):
        return command
    if advice := NOT_COMMANDS.get(name.lower()):
        raise BadUsage(advice)
    if name[:1] == "d" and name[1:2].isdecimal():
        raise BadUsage(f"To throw that, use /dice {name}")
    known = commands()
    starts = [f"/{other}" for other in known if name and other.startswith(name.lower())]
    near = did_you_mean(f"/{name}", [f"/{other}" for other in known])
    hint = f" Did you mean {listed(starts, 'or')}?" if starts else near
    raise BadUsage(f'There is no command "{name}".{hint} /help lists them all.')
