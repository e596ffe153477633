"""A place to type, with live rows above and below it. It leaves nothing behind on the screen."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.containers import AnyContainer, ConditionalContainer
from prompt_toolkit.layout.menus import CompletionsMenu
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.renderer import CPR_Support
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth
from prompt_toolkit.widgets import SearchToolbar

from solo.ui.layout import Row, columns

Rows = Callable[[], Sequence[Row]]

_STYLE = Style.from_dict(
    {
        "dim": "dim",
        "bold": "bold",
        "italic": "italic",
        "struck": "dim strike",
        "good": "ansigreen",
        "bad": "ansired",
        "mixed": "ansiyellow",
        "accent": "ansicyan",
        "completion-menu": "bg:default fg:default",
        "completion-menu.completion": "bg:default ansicyan",
        "completion-menu.completion.current": "bg:default ansicyan reverse",
        "completion-menu.meta.completion": "bg:default fg:default dim",
        "completion-menu.meta.completion.current": "bg:default fg:default nodim",
        "scrollbar.background": "bg:default",
        "scrollbar.button": "bg:default",
    }
)


def field(
    label: Callable[[], str],
    buffer: Buffer,
    keys: KeyBindings,
    width: Callable[[], int],
    above: Rows = list,
    below: Rows = list,
    ghost: Callable[[], str] = str,
) -> Application[Any]:
    """`ghost` is the faint text that stands in the field while it is empty."""

    def margin(line: int, wraps: int) -> StyleAndTextTuples:
        return [("class:accent", " " * columns(label()) if line or wraps else label())]

    search = SearchToolbar(ignore_case=True, backward_search_prompt="Search earlier lines: ")
    control = BufferControl(
        buffer,
        [_WordWrap(lambda: columns(label()), width, ghost)],
        search_buffer_control=search.control,
        preview_search=True,
    )
    typing = Window(control, wrap_lines=True, get_line_prefix=margin, dont_extend_height=True)
    parts: list[AnyContainer] = [
        _panel(above),
        typing,
        search,
        CompletionsMenu(max_height=8),
        _panel(below),
    ]
    app: Application[Any] = Application(
        Layout(HSplit(parts), typing), _STYLE, key_bindings=keys, erase_when_done=True
    )
    # Nothing here is pinned to the foot of the screen, so there is no need to ask where that is.
    app.renderer.cpr_support = CPR_Support.NOT_SUPPORTED
    app.ttimeoutlen = 0.05
    return app


def _panel(rows: Rows) -> ConditionalContainer:
    def text() -> StyleAndTextTuples:
        spans = [span for row in rows() for span in (*row, ("", "\n"))][:-1]
        return [(f"class:{style}", words) for style, words in spans]

    window = Window(FormattedTextControl(text), dont_extend_height=True)
    return ConditionalContainer(window, Condition(lambda: bool(rows())))


class _WordWrap(Processor):
    """prompt_toolkit breaks rows in mid-word, so this pads each row out before that can happen."""

    def __init__(
        self, margin: Callable[[], int], width: Callable[[], int], ghost: Callable[[], str]
    ) -> None:
        self.margin, self.width, self.ghost = margin, width, ghost

    def apply_transformation(self, line: TransformationInput) -> Transformation:
        full = line.width - self.margin()
        room = min(self.width() - self.margin(), full - 1)
        if not line.document.text:
            return Transformation([("class:dim", self.ghost()[:room])])
        text = "".join(fragment[1] for fragment in line.fragments)
        shown: list[str] = []
        pads: list[tuple[int, int]] = []
        used = 0
        for word in re.finditer(r"[^ ]+ *| +", text):
            if used and used + get_cwidth(word[0].rstrip()) > room >= get_cwidth(word[0]):
                pads.append((word.start(), full - used))
                shown.append(" " * (full - used))
                used = 0
            shown.append(word[0])
            used = (used + get_cwidth(word[0])) % max(full, 1)
        return Transformation(
            [("", "".join(shown))],
            source_to_display=lambda at: at + sum(pad for start, pad in pads if start <= at),
        )
