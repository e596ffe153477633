"""What a menu looks like, and what an answer to it means, on any kind of screen."""

from solo.commands.questions import Question
from solo.commands.screen import Line, say
from solo.errors import Refusal
from solo.ui.layout import columns
from solo.words import choose

WIDEST_LABEL = 26


def default_of(question: Question) -> int:
    values = [value for value, _, _ in question.options]
    return values.index(question.default) if question.default in values else 0


def chosen(question: Question, typed: str) -> int:
    """Which option was meant, by its number or the start of its label."""
    labels = [label for _, label, _ in question.options]
    typed, fix = typed.strip(), f"Give a number from 1 to {len(labels)}."
    if not typed:
        return default_of(question)
    if not typed.isdecimal():
        return labels.index(choose(typed, labels, "choice", fix))
    if len(typed) > 4 or not 1 <= int(typed) <= len(labels):
        raise Refusal(fix)
    return int(typed) - 1


def option_line(question: Question, at: int, current: bool = False) -> Line:
    _, label, detail = question.options[at]
    width = min(max(columns(other) for _, other, _ in question.options), WIDEST_LABEL)
    number = f"{'▸' if current else ' '} {at + 1:>{len(str(len(question.options)))}}  "
    gap = " " * (max(width - columns(label), 0) + 2)
    return say(
        ("accent", number),
        ("bold" if current else "", label),
        ("" if current else "dim", gap + detail),
        hang=len(number) + (width + 2 if detail else 0),
    )
