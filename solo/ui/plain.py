"""The prompt and its questions in whole lines, for screen readers and simple terminals."""

import re
import sys
from contextlib import suppress
from select import select

from solo.commands.questions import Picked, Picker, Question
from solo.commands.screen import Line, Span, hint, percent, say
from solo.errors import Refusal
from solo.ui.console import Console
from solo.ui.layout import printable
from solo.ui.menus import chosen, default_of, option_line
from solo.ui.picking import SIGNS, Picking
from solo.ui.trouble import Cancelled
from solo.ui.typed import Typed, whole
from solo.words import listed

with suppress(ImportError):
    # Gives input() its editing keys, and lifts the terminal's limit on the length of a line.
    import readline  # noqa: F401

POOL_KEYS = 'Enter rolls. Or type +NAME or -NAME to add or drop one, "list", "dice 2 4 4"'
_DIAL = re.compile("[●○]+")


class PlainPrompt:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.status = ""

    def read(self, name: str, status: list[Span], draft: str) -> Typed:
        if draft:
            self.console.show([hint("This was not saved. Enter tries again:"), say(draft)])
        standing = _DIAL.sub(_counted, say(*status).text.removesuffix(" · saved"))
        if standing != self.status:
            self.status = standing
            self.console.show([say(standing)])
        try:
            typed = _entry(f"{printable(name)}> ")
        except KeyboardInterrupt:
            print()
            return Typed("")
        return typed if typed.text else Typed(draft)


def _counted(dial: re.Match[str]) -> str:
    return f"{dial[0].count('●')} of {len(dial[0])}"


def _entry(label: str) -> Typed:
    typed_ahead = _waiting()
    lines, pasted = [input(label)], False
    # Lines that arrive all at once were pasted.
    while (more := not typed_ahead and _waiting()) or lines[-1].endswith("\\"):
        pasted = pasted or (more and not lines[-1].endswith("\\"))
        lines[-1] = lines[-1] if pasted else lines[-1].removesuffix("\\")
        lines.append(input())
    return Typed("\n".join(lines), pasted)


def _waiting() -> bool:
    return sys.platform != "win32" and bool(select([sys.stdin], [], [], 0)[0])


def ask(question: Question | Picker, console: Console) -> str | Picked:
    if isinstance(question, Picker):
        return _pick(Picking(question), console)
    options = (option_line(question, at) for at in range(len(question.options)))
    console.show([say(question.prompt), *options])
    if not question.options:
        return _answer(question.default) or question.default
    while True:
        typed = _answer(str(default_of(question) + 1))
        try:
            return question.options[chosen(question, typed)][0]
        except Refusal as refusal:
            console.error(refusal)


def _answer(default: str) -> str:
    try:
        return whole(input(f"[{printable(default)}]> " if default else "> ")).strip()
    except (EOFError, KeyboardInterrupt):
        print()
        raise Cancelled from None


def _pick(pool: Picking, console: Console) -> Picked:
    extras = ['"aside"'] * bool(pool.picker.settles) + ['"keep NAME"'] * bool(pool.picker.lasting)
    advice = hint(listed([POOL_KEYS, *extras, '"cancel"'], "or") + ".")
    console.show([*_standing(pool), advice])
    while True:
        typed = _answer("roll")
        word, _, rest = typed.lower().partition(" ")
        if word == "cancel":
            raise Cancelled
        try:
            if word in ("", "roll", "dice"):
                return pool.picked(rest)
            console.show(_change(pool, typed) or [advice])
        except Refusal as refusal:
            console.error(refusal)


def _change(pool: Picking, typed: str) -> list[Line]:
    word, _, rest = typed.lower().partition(" ")
    if word == "list":
        return [say(", ".join(f.signed for f in pool.listed if f not in pool.chosen) or "No more.")]
    if word == "aside":
        pool.aside = not pool.aside
    elif word == "keep" and rest.strip(SIGNS + ' "“”'):
        pool.toggle_keep(pool.found(rest)[0])
    elif typed[0] in SIGNS:
        for name in re.split(f" (?=[{re.escape(SIGNS)}])", typed):
            if name.strip(SIGNS + ' "“”'):
                pool.toggle(pool.found(name)[0])
    else:
        return []
    return _standing(pool)


def _standing(pool: Picking) -> list[Line]:
    odds = pool.odds
    names = [f.signed + (f" ({pool.note(f)})" if pool.note(f) else "") for f in pool.chosen]
    each = (f"{n}: {percent(ways / odds.throws)}" for n, ways in enumerate(odds.ways, 1))
    return [
        say(pool.picker.prompt or "Roll", f" ({pool.stakes})" if pool.stakes else ""),
        say(f"{', '.join(names) or 'No descriptors'}; {pool.dice}.", indent=2),
        say(f"Success {percent(odds.success)}. Outcomes {', '.join(each)}.", indent=2),
    ]
