"""What Tab could add to a half-typed line."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from glob import escape, glob
from typing import NamedTuple

from solo.commands import registry
from solo.commands.game import Game
from solo.commands.help import usage
from solo.commands.registry import Command
from solo.words import key

Names = Callable[[str], Mapping[str, str]]  # A kind of name -> each name, with a note about it.

MEMORY = ("cast", "place", "thread", "clock", "condition", "item", "track")
LIKELIHOODS = ("likely", "unlikely", "very likely", "very unlikely")
_COMMAND = re.compile(r"/([a-z]+) +(.*)", re.I)


class Offer(NamedTuple):
    text: str
    replaces: int  # How many of the characters before the cursor.
    note: str = ""


def complete(line: str, names: Names) -> list[Offer]:
    """The ways to go on from `line`, which is the text before the cursor."""
    if link := re.search(r"\[\[([^\[\]\n]*)$", line[-100:]):
        return _offers(link[1], names("names"), after="]]")
    if re.fullmatch(r"/[A-Za-z]*", line):
        known = {f"/{c.name}": c.summary for c in registry.commands().values() if c.name != "play"}
        return _offers(line, known, after=" ")
    if likelihood := re.fullmatch(r"(?:\?|/ask ).*, +([a-z ]*)", line):
        return _offers(likelihood[1], dict.fromkeys(LIKELIHOODS, ""))
    if typed := _command_in(line):
        return _arguments(*typed, names)
    word = re.search(r"\w+$", line[-60:])
    return _offers(word[0], names("names"), within=False) if word else []


def usage_for(line: str) -> str:
    """A reminder of what the command being typed can take."""
    typed = _command_in(line)
    return f"/{usage(typed[0])}" if typed else ""


def _command_in(line: str) -> tuple[Command, str] | None:
    typed = _COMMAND.fullmatch(line)
    command = registry.commands().get(typed[1].lower()) if typed else None
    return (command, typed[2]) if typed and command else None


def _arguments(command: Command, rest: str, names: Names) -> list[Offer]:
    options = {f"--{option.name}": option for option in command.all_options()}
    if flag := re.search(r"(?<!\S)--[\w-]*$", rest):
        return _offers(flag[0], {name: o.help for name, o in options.items()}, after=" ")
    signed = re.search(r"(?<!\S)([+−-])(?![-\d])((?:(?! [+−-]).)*)$", rest)
    if signed and command.completes == "descriptors":
        side = _descriptors(names, "+" if signed[1] == "+" else "−")
        return _offers(signed[2], side, after=" ")
    if value := re.search(r"(?<!\S)(--[\w-]+)[ =]((?:(?! --).)*)$", rest):
        option = options.get(value[1])
        if option is None or not option.value:
            return []
        if option.completes == "descriptors":
            return _offers(value[2], _descriptors(names, {"adv": "+", "dis": "−"}.get(option.name)))
        return _values(option.completes or option.value, value[2], names)
    if command.completes == "descriptors":
        return []
    own_kind = command.completes == "names" and command.name in MEMORY
    return _values(command.name if own_kind else command.completes, rest, names)


def _descriptors(names: Names, sign: str | None) -> dict[str, str]:
    return {
        name[1:]: note for name, note in names("descriptors").items() if sign in (name[0], None)
    }


def _values(kind: str, typed: str, names: Names) -> list[Offer]:
    if "|" in kind:
        return _offers(typed, dict.fromkeys(kind.split("|"), ""))
    if kind == "commands":
        return _offers(typed, {c.name: c.summary for c in registry.commands().values()})
    if kind in ("files", "FILE"):
        paths = sorted(glob(escape(os.path.expanduser(typed)) + "*"))
        return [Offer(path + os.sep * os.path.isdir(path), len(typed)) for path in paths]
    return _offers(typed, names(kind)) if kind.islower() else []


def _offers(
    typed: str, known: Mapping[str, str], after: str = "", within: bool = True
) -> list[Offer]:
    """Names that start as typed, then those with a later word that does."""
    wanted = key(typed) + " " * (typed.endswith(" ") and bool(typed.strip()))
    starts = [name for name in known if key(name).startswith(wanted)]
    later = [name for name in known if within and f" {wanted}" in re.sub("[-/]", " ", key(name))]
    return [Offer(name + after, len(typed), known[name]) for name in dict.fromkeys(starts + later)]


def names_in(game: Game, kind: str) -> dict[str, str]:
    """The names of one kind that this game knows."""
    if kind == "descriptors":
        carried = [one.factor for one in game.state.carried_by(game.hero.id)]
        return {factor.signed: factor.source for factor in (*carried, *game.hero.factors())}
    if kind == "names" or kind in MEMORY:
        party = {hero.short_name: "hero" for hero in game.party.values() if kind == "names"}
        kinds = [one for one in game.state.memory if kind in ("names", one)]
        return party | {m.name: one for one in kinds for m in game.state.memory[one].values()}
    return dict.fromkeys(_ids(game, kind), "")


def _ids(game: Game, kind: str) -> Iterable[str]:
    if kind == "campaigns":
        from solo.content.campaign import campaign_folders

        return [folder.name for folder in campaign_folders()]
    if kind == "tables":
        from solo.commands.oracle.drawing import shelf_of

        return [table.id for table in shelf_of(game).tables]
    if kind == "heroes":
        return game.library.hero_files
    if kind == "scenes":
        return game.library.scene_files
    return game.library.adventure_files if kind == "adventures" else ()
