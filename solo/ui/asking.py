"""Puts a command's question to the player, in the way that suits their terminal."""

import re
from functools import partial
from pathlib import Path

from solo.commands import registry
from solo.commands.questions import Asker, Picked, Picker, Question
from solo.errors import Refusal
from solo.ui.console import Console


def asker_for(console: Console) -> Asker:
    return partial(_answer, console)


def _answer(console: Console, question: Question | Picker) -> str | Picked:
    answer = _ask(console, question)
    free = isinstance(question, Question) and question.kind == "line" and not question.options
    call = free and re.fullmatch(r"/([a-z]+)( .*)?", str(answer))
    if call and registry.named(call[1]):
        raise Refusal(f'"{answer}" is a command, so the question was dropped. Type it again now.')
    return answer


def _ask(console: Console, question: Question | Picker) -> str | Picked:
    # Loaded late: most shell commands ask nothing, and shouldn't wait for prompt_toolkit.
    if isinstance(question, Question):
        console.show(question.show)
        if question.kind in ("editor", "file"):
            return _edit(question)
    if console.plain:
        from solo.ui import plain

        return plain.ask(question, console)
    if isinstance(question, Picker):
        from solo.ui.picker import PickerView

        return PickerView(question, console).ask()
    from solo.ui.dialogue import Menu, ask_line

    return Menu(question, console).ask() if question.options else ask_line(question, console)


def _edit(question: Question) -> str:
    from solo.ui.editor import edit_file, edit_text

    if question.kind == "editor":
        return edit_text(question.default)
    edit_file(Path(question.default))
    return question.default
