"""The prompt on a terminal that can redraw: editing keys, history, completion, the status bar."""

from collections.abc import Iterator
from itertools import pairwise
from string import ascii_letters, digits

from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_focus
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from solo.commands.completion import Names, complete, usage_for
from solo.commands.screen import Span, hint, say, warning
from solo.ui.console import Console
from solo.ui.field import field
from solo.ui.history import Earlier
from solo.ui.layout import Row, columns, printable, rows
from solo.ui.trouble import explained
from solo.ui.typed import Typed

GHOST = "Write the story, pick a number, ask with ?, or /help"
GHOSTED_LINES = 3


class Completing(Completer):
    def __init__(self, names: Names) -> None:
        self.names = names

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        for offer in complete(document.text_before_cursor, self.names):
            text = printable(offer.text)
            yield Completion(text, -offer.replaces, text.rstrip("] "), printable(offer.note))


class Prompt:
    def __init__(self, console: Console, names: Names) -> None:
        self.console = console
        self.name, self.notice = "", ""
        self.status: list[Span] = []
        self.pasted = False
        self.lines_read = 0
        self.buffer = Buffer(
            Completing(names),
            history=Earlier(),
            complete_while_typing=Condition(self._offers_unasked),
            on_text_changed=lambda _: self._changed(),
        )
        self.app = field(
            lambda: f"{self.name}> ",
            self.buffer,
            self._keys(),
            lambda: console.width,
            below=self._below,
            ghost=lambda: GHOST if self.lines_read < GHOSTED_LINES else "",
        )

    def read(self, name: str, status: list[Span], draft: str) -> Typed:
        self.name, self.status = printable(name), status
        self.buffer.reset(Document(draft))
        self.pasted = self.pasted and bool(draft)
        try:
            self.app.run()
        finally:
            # Even if the terminal has gone, a half-written paragraph is one Up away next time.
            self.buffer.append_to_history()
        typed = Typed(self.buffer.text, self.pasted)
        if typed.text.strip():
            self.lines_read += 1
            label = f"{self.name}> "
            self.console.show([say(("accent", label), typed.text.strip("\n"), hang=len(label))])
        return typed

    def _offers_unasked(self) -> bool:
        before = self.buffer.document.text_before_cursor
        return before.startswith("/") or "[[" in before[-60:]

    def _changed(self) -> None:
        self.notice = ""
        self.pasted = self.pasted and bool(self.buffer.text)

    def _below(self) -> list[Row]:
        text = self.buffer.text
        if self.notice:
            line = warning(self.notice)
        elif "\n" in text:
            line = hint(
                "Enter saves it as one entry · Alt-Enter adds a line · Ctrl-G opens your editor"
            )
        elif usage := usage_for(text):
            line = hint(usage)
        else:
            line = say(*_in_rows(self.status, self.console.width - 1))
        return rows(line._replace(indent=1), self.console.width) if line.text else []

    def _keys(self) -> KeyBindings:
        keys, here = KeyBindings(), has_focus(self.buffer)
        keys.add("enter", filter=here)(self._enter)
        keys.add("escape", "enter", filter=here)(lambda _: self.buffer.insert_text("\n"))
        # A key soon after Esc reads as Alt and that key, which would swallow a line's first sign.
        empty = here & Condition(lambda: not self.buffer.text)
        for sign in f"/?{digits}{ascii_letters}":
            keys.add("escape", sign, filter=empty if sign.isalpha() else here)(
                lambda event: self.buffer.insert_text(event.data)
            )
        keys.add("tab", filter=here)(self._tab)
        keys.add("c-c", filter=here)(self._put_aside)
        keys.add("c-d", filter=empty)(lambda event: event.app.exit(exception=EOFError()))
        keys.add("c-g", filter=here)(self._edit)
        keys.add("c-x", "c-e", filter=here)(self._edit)
        keys.add("c-z")(lambda event: event.app.suspend_to_background())
        keys.add("<bracketed-paste>", filter=here)(self._paste)
        return keys

    def _enter(self, event: KeyPressEvent) -> None:
        menu = self.buffer.complete_state
        if menu and menu.current_completion and self.buffer.text[0] != "/":
            self.buffer.complete_state = None
        elif self.buffer.text.endswith("\\") and self.buffer.document.is_cursor_at_the_end:
            self.buffer.delete_before_cursor()
            self.buffer.insert_text("\n")
        else:
            event.app.exit()

    def _tab(self, event: KeyPressEvent) -> None:
        menu = self.buffer.complete_state
        if menu and len(menu.completions) > 1:
            self.buffer.complete_next()
            return
        offers = list(self.buffer.completer.get_completions(self.buffer.document, CompleteEvent()))
        if len(offers) == 1:
            self.buffer.apply_completion(offers[0])
        elif offers:
            self.buffer.start_completion(select_first=True)

    def _put_aside(self, event: KeyPressEvent) -> None:
        had_text = bool(self.buffer.text.strip())
        self.buffer.reset(append_to_history=True)
        self.pasted = False
        self.notice = "Put aside. Up brings it back." if had_text else "Ctrl-D or /quit leaves."

    def _paste(self, event: KeyPressEvent) -> None:
        opens = not self.buffer.document.text_before_cursor.strip()
        lines = event.data.replace("\r\n", "\n").replace("\r", "\n")
        self.buffer.insert_text(lines, fire_event=False)
        self.pasted = self.pasted or opens

    def _edit(self, event: KeyPressEvent) -> None:
        from solo.ui.editor import edit_text

        def edit() -> None:
            try:
                self.buffer.document = Document(edit_text(self.buffer.text))
            except Exception as error:
                self.console.error(explained(error))

        run_in_terminal(edit)


def _in_rows(status: list[Span], width: int) -> Iterator[Span]:
    """Breaks the status bar between its parts, and not in the middle of one."""
    used = 0
    for (style, words), (_, following) in pairwise([*status, ("", "")]):
        breaks = words == " · " and used + len(words) + columns(following) > width
        used = 0 if breaks else used + columns(words)
        yield style or "dim", "\n" if breaks else words
