"""Questions on a terminal that can redraw: a line to fill in, or a menu."""

from collections.abc import Callable
from typing import Any

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from solo.commands.questions import Question
from solo.commands.screen import hint, say, warning
from solo.errors import Refusal
from solo.ui.console import Console
from solo.ui.field import Rows, field
from solo.ui.layout import Row, printable, rows
from solo.ui.menus import chosen, default_of, option_line
from solo.ui.trouble import Cancelled
from solo.ui.typed import whole

MENU_SHOWN = 7


def question_keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("escape")
    @keys.add("c-c")
    @keys.add("c-d")
    def cancel(event: KeyPressEvent) -> None:
        if event.key_sequence[0].key == "c-d" and event.current_buffer.text:
            event.current_buffer.delete()
        else:
            event.app.exit(exception=Cancelled())

    @keys.add("<bracketed-paste>")
    def paste(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text(" ".join(printable(event.data.replace("\r", " ")).split()))

    return keys


def converse(
    label: str,
    buffer: Buffer,
    keys: KeyBindings,
    console: Console,
    above: Rows,
    below: Rows,
    ghost: Callable[[], str],
) -> Any:
    app = field(lambda: label, buffer, keys, lambda: console.width, above, below, ghost)
    app.timeoutlen = 0.05  # Esc also begins Alt keys, so this is how long it takes to act.
    return app.run()


def window_on(count: int, at: int, size: int) -> range:
    """The part of a long list to show, so that the current row is in it."""
    start = max(0, min(at - size + 2, count - size))
    return range(start, min(start + size, count))


def ask_line(question: Question, console: Console) -> str:
    keys, buffer = question_keys(), Buffer(multiline=False)
    keys.add("enter")(lambda event: event.app.exit(result=buffer.text))
    keys.add("tab")(lambda _: buffer.insert_text("" if buffer.text else question.default))
    advice = "Enter takes this · Tab edits it · " if question.default else ""
    console.show([say(("bold", question.prompt))])
    typed = converse(
        "› ",
        buffer,
        keys,
        console,
        list,
        lambda: rows(hint(f"{'' if buffer.text else advice}Esc cancels", 2), console.width),
        lambda: printable(question.default),
    )
    answer = whole(typed).strip() or question.default
    console.show([say(("accent", "› "), answer, hang=2)])
    return answer


class Menu:
    def __init__(self, question: Question, console: Console) -> None:
        self.question, self.console = question, console
        self.at = default_of(question)
        self.trouble = ""
        self.buffer = Buffer(multiline=False, on_text_changed=lambda _: self._follow())

    def ask(self) -> str:
        keys = question_keys()
        keys.add("up")(lambda _: self._move(-1))
        keys.add("down")(lambda _: self._move(1))
        keys.add("tab")(lambda _: self._move(1))
        keys.add("enter")(self._enter)
        self.console.show([say(("bold", self.question.prompt))])
        converse("› ", self.buffer, keys, self.console, self._above, self._below, self._label)
        self.console.show([say(("accent", "› "), self._label(), hang=2)])
        return self.question.options[self.at][0]

    def _enter(self, event: KeyPressEvent) -> None:
        """A wrong answer is cleared away, so that the next one starts afresh."""
        if not (self.trouble and self.buffer.text):
            event.app.exit()
            return
        trouble, self.buffer.text = self.trouble, ""
        self.trouble = trouble

    def _label(self) -> str:
        return printable(self.question.options[self.at][1])

    def _move(self, by: int) -> None:
        at = (self.at + by) % len(self.question.options)
        self.buffer.text = ""
        self.at, self.trouble = at, ""

    def _follow(self) -> None:
        try:
            self.at, self.trouble = chosen(self.question, self.buffer.text), ""
        except Refusal as refusal:
            self.trouble = str(refusal)

    def _above(self) -> list[Row]:
        count = len(self.question.options)
        shown = window_on(count, self.at, MENU_SHOWN)
        lines = [option_line(self.question, at, at == self.at) for at in shown]
        if count > len(shown):
            lines.append(hint(f"{count - len(shown)} more", indent=5))
        return [row for line in lines for row in rows(line, self.console.width)]

    def _below(self) -> list[Row]:
        advice = hint("Enter chooses · ↑↓ or a number moves · Esc cancels")
        line = warning(self.trouble) if self.trouble else advice
        return rows(line._replace(indent=2), self.console.width)
