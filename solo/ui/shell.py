"""`solo COMMAND` in a shell. Keep its imports few: every command pays for them."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import Any

from solo.commands import arguments, registry
from solo.commands.registry import Command, Text
from solo.commands.result import Reply
from solo.commands.runner import Runner
from solo.commands.specs.help import EVERYWHERE
from solo.errors import BadUsage
from solo.ui.console import Console, on_terminal, print_json
from solo.ui.progress import ProgressBar
from solo.ui.trouble import explained
from solo.ui.typed import LONGEST, whole

READ_A_PIPE = ("write", "note")


def main(words: Sequence[str] | None = None) -> int:
    # Python's default spends a tenth of a short run, and more of a long one, hunting for cycles.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # Or its older console prints our colour codes as text.
    words = sys.argv[1:] if words is None else words
    try:
        return _run(*_parsed([whole(word) for word in words]))
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        Console("--plain" in words).error(explained(error))
        return 2 if isinstance(error, BadUsage) else 1


def _parsed(words: list[str]) -> tuple[Command, Text, dict[str, Any]]:
    takes_value = [f"--{option.name}" for option in EVERYWHERE if option.value]
    at = 0
    while at < len(words) and words[at].startswith("-"):
        at += 2 if words[at] in takes_value else 1
    command = registry.find(words[at].removeprefix("/") if at < len(words) else "play")
    return command, *arguments.from_words(command, words[:at] + words[at + 1 :], EVERYWHERE)


def _run(command: Command, text: Text, options: dict[str, Any]) -> int:
    given = {option.name: options.pop(option.name, None) for option in EVERYWHERE}
    console = Console(bool(given["plain"]))
    runner = Runner(given["campaign"], _seed(given["seed"]))
    runner.only_shown = not given["json"]
    if sys.stderr.isatty():
        runner.progress = ProgressBar(console.plain)
    if given["version"]:
        from importlib.metadata import version

        print("solo", version("solo-rpg"))
        return 0
    if given["help"]:
        topic = "" if command.name == "play" else command.name
        command, text, options = registry.find("help"), Text(topic), {}
    if command.name == "play":
        from solo.ui.play import play

        runner.wanted = text or runner.wanted
        return play(runner, console, bool(given["json"]))
    if on_terminal() and not given["json"]:
        from solo.ui.asking import asker_for

        runner.asker = asker_for(console)
    if command.name in READ_A_PIPE and not text and not sys.stdin.isatty():
        text = Text(whole(sys.stdin.read(LONGEST + 1)))
    if command.name == "reply" and not sys.stdin.isatty():
        # Its one question is for the post, and is put only when no file was named.
        runner.asker = lambda _: whole(sys.stdin.read(LONGEST + 1))
    _print(runner.run(command.name, text, **options), console, bool(given["json"]))
    return 0


def _seed(typed: str | None) -> int | str | None:
    """A number seeds the dice just as it does from Python."""
    return int(typed) if typed and typed.isdecimal() and len(typed) < 100 else typed


def _print(reply: Reply, console: Console, as_json: bool) -> None:
    if as_json:
        console.notices(reply.notices)
        print_json(dict(reply.data))
    else:
        console.reply(reply)
