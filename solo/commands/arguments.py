"""Separates a command's options from its free text, which is never read as shell words."""

import re
from collections.abc import Sequence
from typing import Any

from solo.commands.registry import Command, Option, Text, storable
from solo.errors import BadUsage
from solo.words import did_you_mean

_WORD = re.compile(r'(?:--[\w-]+=)?["“][^"”]*["”](?!\S)|\S+')


def from_line(command: Command, line: str) -> tuple[Text, dict[str, Any]]:
    """Reads what follows "/name" at the prompt, keeping the text as it was typed."""
    found = list(_WORD.finditer(line))
    words = [re.sub(r'^(--[\w-]+=)?["“](.*)["”]$', r"\1\2", m[0], flags=re.S) for m in found]
    # A command with no options of its own takes every word as text.
    free, options = (
        _split(command.all_options(), words, command.name, greedy=True)
        if command.all_options()
        else (list(range(len(words))), {})
    )
    text = "".join(line[found[i - 1].end() if i else 0 : found[i].end()] for i in free)
    return Text(text.strip(), [words[i] for i in free]), options


def from_words(
    command: Command, words: Sequence[str], extra: Sequence[Option] = ()
) -> tuple[Text, dict[str, Any]]:
    """Reads a shell's arguments. `extra` is the shell's own options."""
    free, options = _split((*command.all_options(), *extra), words, command.name, greedy=False)
    kept = [words[i] for i in free]
    return Text(" ".join(kept), kept), options


def _split(
    known: Sequence[Option], words: Sequence[str], name: str, greedy: bool
) -> tuple[list[int], dict[str, Any]]:
    flags = {f"--{o.name}": o for o in known} | {f"-{o.letter}": o for o in known if o.letter}
    free: list[int] = []
    options: dict[str, Any] = {}
    at = 0
    while at < len(words):
        flag, joined, value = words[at].partition("=")
        flag = _as_meant(flag, flags)
        at += 1
        if flag == "--" and not greedy:
            return free + list(range(at, len(words))), options
        if flag not in flags:
            if re.fullmatch(r"--[a-z][\w-]*", flag):
                raise BadUsage(
                    f"/{name} has no option {flag}.{did_you_mean(flag, flags)} See /help {name}."
                )
            free.append(at - 1)
            continue
        option = flags[flag]
        if option.value and not joined:
            if at == len(words) or words[at] in flags:
                raise BadUsage(f"{flag} needs a value: {flag} {option.value}.")
            value, at = words[at], at + 1
            # In a shell, what follows an option is the text, unless that has been given already.
            wordy = greedy or (bool(free) and " " not in value)
            while at < len(words) and _runs_on(option, words[at], wordy):
                value, at = f"{value} {words[at]}", at + 1
        given = value if option.value else True
        options[option.keyword] = (
            [*options.get(option.keyword, []), given] if option.many else given
        )
    return free, options


def _as_meant(word: str, flags: dict[str, Option]) -> str:
    """An option in capitals, or with the dash that a phone makes of "--", is still the option."""
    plain = re.sub("^[–—]", "--", word).lower()
    return plain if plain.startswith("--") and plain in flags else word


def _runs_on(option: Option, word: str, wordy: bool) -> bool:
    """Lets "--dice 2 4 4" and "--adv Quick Witted" go without quotes."""
    if option.value == "FACES":
        return re.fullmatch(r"[\d,]+", word) is not None
    return wordy and option.value in ("NAME", "TEXT") and not re.match(r"[+−–—-]+[^\d-]", word)


def checked(command: Command, options: dict[str, Any]) -> dict[str, Any]:
    """The options as the command's function takes them, however they were given."""
    known = {option.keyword: option for option in command.all_options()}
    letters = {option.letter: option.keyword for option in known.values() if option.letter}
    ready = {}
    for name, value in options.items():
        name = letters.get(name, name)
        if name not in known:
            raise BadUsage(f"/{command.name} has no option {name}.{did_you_mean(name, known)}")
        option = known[name]
        if value is not None:
            values = value if option.many and isinstance(value, list | tuple) else [value]
            values = [_value(option, one) for one in values]
            ready[name] = values if option.many else values[0]
    return ready


def _value(option: Option, value: Any) -> Any:
    if option.value == "FACES":
        return faces(",".join(map(str, value)) if isinstance(value, list | tuple) else str(value))
    if option.value == "N":
        if not re.fullmatch(r"[+-]?[0-9]{1,18}", str(value)):
            raise BadUsage(f'--{option.name} takes a whole number, not "{value}".')
        return int(value)
    return storable(str(value)) if option.value else bool(value)


def faces(typed: str) -> list[int]:
    numbers = typed.replace(",", " ").split()
    if not numbers or not all(re.fullmatch(r"[+-]?[0-9]{1,9}", number) for number in numbers):
        raise BadUsage(f'Real dice are numbers with commas between, such as 2,4,4, not "{typed}".')
    return [int(number) for number in numbers]
