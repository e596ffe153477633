"""/help, and the same facts as the page docs/commands.md."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from solo.commands import registry
from solo.commands.game import Game
from solo.commands.registry import Command, Option, Text
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, hint, rule, say
from solo.commands.specs.help import EVERYWHERE
from solo.errors import Refusal

BASICS = (
    ("She ran for it.", "A plain line is story, and goes into the journal"),
    ("2", "A number picks from the list on screen"),
    ("? Is it locked, likely", "A question mark asks the oracle"),
    ("/roll jump the gap", "A slash starts a command, and Tab completes it"),
)
KEYS = (
    ("Alt-Enter", "Add a line to this entry. Ending a line with \\ does the same"),
    ("Ctrl-G", "Write this entry in your editor"),
    ("Tab", "Complete a command, option, descriptor, scene, table or [[name"),
    ("Up, Ctrl-R", "Bring back an earlier line, or search for one"),
    ("Ctrl-C", "Put this entry aside. Up brings it back"),
    ("Esc", "Back out of a question or a roll"),
    ("Ctrl-D", "Leave"),
    ("//, \\?, \\3", "Start a line of story with a slash, a question mark or a number"),
)


def explain(game: Game, text: Text) -> Result:
    topic = text.lower().removeprefix("/")
    if topic == "keys":
        return Result([rule("Keys"), *_pairs(KEYS)], {"keys": dict(KEYS)})
    if topic not in ("", "all"):
        command = registry.find({"?": "ask"}.get(topic, topic.split()[0]))
        return Result(_page(command, "/" if game.at_prompt else "solo "), _facts(command))
    show = _in_shell() if not game.at_prompt else _listing() if topic else _at_a_glance()
    return Result(show, {"commands": [_facts(c) for c in registry.commands().values()]})


def play(game: Game, text: Text) -> Result:
    raise Refusal("/play opens the prompt from a shell. /campaigns lists your other stories.")


def leave(game: Game, text: Text) -> Result:
    return Result([hint("Run solo to carry on from here.")], {"quit": True})


def usage(command: Command) -> str:
    options = (f"[{flag(o)}]{'…' if o.many else ''}" for o in command.all_options())
    return " ".join(filter(None, (command.name, command.text, *options)))


def flag(option: Option) -> str:
    return f"--{option.name} {option.value}".strip()


def _groups() -> list[tuple[str, list[Command]]]:
    found = groupby(registry.commands().values(), lambda command: command.group)
    return [(group, list(members)) for group, members in found]


def _pairs(pairs: Iterable[tuple[str, str]], least: int = 0) -> list[Line]:
    pairs = list(pairs)
    width = max(least, *(len(left) for left, _ in pairs)) + 2
    return [say(("accent", left.ljust(width)), rest, indent=2, hang=width) for left, rest in pairs]


def _at_a_glance() -> list[Line]:
    names = ((group, " ".join(f"/{c.name}" for c in members)) for group, members in _groups())
    return [
        rule("How to play"),
        *_pairs(BASICS),
        BLANK,
        *_pairs(names),
        BLANK,
        hint("/help roll explains one command · /help all · /help keys", indent=2),
    ]


def _listing() -> list[Line]:
    longest = max(map(len, registry.commands()))
    return [
        line
        for group, members in _groups()
        for line in (say(("bold", group)), *_pairs(((c.name, c.summary) for c in members), longest))
    ]


def _in_shell() -> list[Line]:
    return [
        say("solo is a game master, a dice cup and a notebook in one prompt."),
        BLANK,
        say("Usage: solo [COMMAND] [TEXT] [OPTIONS]"),
        say("With no command, it begins a story or resumes the last one."),
        BLANK,
        *_listing(),
        say(("bold", "Options for every command")),
        *_options(EVERYWHERE),
        BLANK,
        hint("/help COMMAND explains one, with examples."),
    ]


def _options(options: Sequence[Option]) -> list[Line]:
    return _pairs((_flags(option), option.help) for option in options)


def _flags(option: Option) -> str:
    return f"-{option.letter}, {flag(option)}" if option.letter else flag(option)


def _page(command: Command, prefix: str) -> list[Line]:
    show = [say(("bold", prefix + usage(command)), hang=4), say(_sentence(command), indent=2)]
    if command.all_options():
        show += [BLANK, *_options(command.all_options())]
    if command.examples:
        show += [BLANK, hint("At the prompt:", indent=2)]
        show += [say(example, indent=4, hang=2) for example in _examples(command)]
    return show


def _examples(command: Command) -> list[str]:
    return [f"/{command.name} {example}".rstrip() for example in command.examples]


def _sentence(command: Command) -> str:
    return command.summary.removesuffix(".") + "."


def _facts(command: Command) -> dict[str, object]:
    return {
        "name": command.name,
        "usage": usage(command),
        "summary": command.summary,
        "options": {flag(option): option.help for option in command.all_options()},
        "examples": _examples(command),
    }


_MANUAL = """\
# Commands

<!-- Made from the registry: python -m solo.commands.help > docs/commands.md -->

Each command is `/name` at [the prompt](prompt.md), `solo name` in a shell, and a method in
[Python](python.md). Examples are as typed at the prompt. A shell needs its usual quotes, and there
an option's value can be several words only if it is quoted, or comes after the command's text.

In a shell, errors go to standard error, and the exit status is 1 for a refusal and 2 for bad usage.
Without a terminal, or with `--json`, nothing asks a question. `write` and `note` with no text read
a pipe, and `--` ends the options. These go before or after any command:
"""


def manual() -> str:
    parts = [_MANUAL.rstrip(), _table(EVERYWHERE)]
    for group, members in _groups():
        parts.append(f"## {group}")
        for command in members:
            parts += [f"### {command.name}", f"`{usage(command)}`", _sentence(command)]
            if command.all_options():
                parts.append(_table(command.all_options()))
            if command.examples:
                parts.append("\n".join(("```", *_examples(command), "```")))
    return "\n\n".join(parts)


def _table(options: Sequence[Option]) -> str:
    cells = ((f"`{_flags(option)}`", option.help) for option in options)
    rows = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in cells)
    return "\n".join(("| Option | Does |", "|---|---|", *(f"| {row} |" for row in rows)))


if __name__ == "__main__":
    print(manual())
