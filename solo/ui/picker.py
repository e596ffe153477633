"""The descriptor picker: tick what counts, and watch the odds move."""

from collections.abc import Callable
from itertools import zip_longest

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyPressEvent

from solo.commands.questions import Picked, Picker
from solo.commands.screen import Line, hint, percent, say, tone, warning
from solo.errors import Refusal
from solo.rules.hero import Factor
from solo.rules.ladder import NAMES
from solo.ui.console import Console
from solo.ui.dialogue import converse, question_keys, window_on
from solo.ui.layout import Row, clipped, columns, printable, rows, width_of
from solo.ui.picking import Picking, are_dice
from solo.ui.typed import whole

SHOWN = 6
ODDS_WIDTH = 38
BAR = 7


class PickerView:
    def __init__(self, picker: Picker, console: Console) -> None:
        self.pool, self.console = Picking(picker), console
        self.at = 0
        self.trouble = ""
        self.buffer = Buffer(multiline=False, on_text_changed=lambda _: self._typed())

    def ask(self) -> Picked:
        keys = question_keys()
        idle = Condition(lambda: not self.buffer.text)
        keys.add("up")(self._does(lambda: self._move(-1)))
        keys.add("down")(self._does(lambda: self._move(1)))
        keys.add(" ", filter=idle)(self._does(self._toggle))
        keys.add("*", filter=idle)(self._does(lambda: self.pool.toggle_keep(self._current())))
        keys.add("tab", filter=idle)(self._does(self._set_aside))
        keys.add("tab", filter=~idle)(self._does(self._toggle))
        keys.add("enter")(self._does(self._enter))
        picked: Picked = converse(
            "  › ", self.buffer, keys, self.console, self.above, self.below, self._ghost
        )
        return picked

    def _does(self, action: Callable[[], Picked | None]) -> Callable[[KeyPressEvent], None]:
        def handle(event: KeyPressEvent) -> None:
            self.trouble = ""
            try:
                if picked := action():
                    event.app.exit(result=picked)
            except Refusal as refusal:
                self.trouble = str(refusal)

        return handle

    def _typed(self) -> None:
        self.at, self.trouble = 0, ""

    def _finding(self) -> bool:
        return bool(self.buffer.text.strip()) and not are_dice(self.buffer.text)

    def _factors(self) -> list[Factor]:
        return self.pool.found(self.buffer.text if self._finding() else "")

    def _current(self) -> Factor:
        if not self._factors():
            raise Refusal("Type a descriptor's name to add it.")
        return self._factors()[self.at]

    def _move(self, by: int) -> None:
        self.at = (self.at + by) % max(len(self._factors()), 1)

    def _toggle(self) -> None:
        factor = self._current()
        if self._finding():
            factor = self.pool.found(whole(self.buffer.text))[self.at]
            if factor not in self.pool.chosen:
                self.pool.lift(factor)
            self.buffer.text = ""
            self.at = self.pool.listed.index(factor)
        self.pool.toggle(factor)

    def _set_aside(self) -> None:
        self.pool.aside = bool(self.pool.picker.settles) and not self.pool.aside

    def _enter(self) -> Picked | None:
        if not self._finding():
            return self.pool.picked(self.buffer.text.strip())
        self._toggle()
        return None

    def above(self) -> list[Row]:
        width = self.console.width
        title = say(("bold", self.pool.picker.prompt or "Roll"), right=self.pool.stakes, indent=2)
        beside = width >= 2 * ODDS_WIDTH - 4
        room = width - ODDS_WIDTH - 1 if beside else width
        factors, odds = self._factor_rows(room), self._odds_rows()
        if not beside:
            return [*rows(title, width), *factors, *([("", "  "), *row] for row in odds)]
        pairs = zip_longest(factors, odds, fillvalue=Row())
        padded = ([*left, ("", " " * (room + 1 - width_of(left))), *right] for left, right in pairs)
        return [[], *rows(title, width), *padded]

    def _factor_rows(self, room: int) -> list[Row]:
        factors = self._factors()
        shown = window_on(len(factors), self.at, SHOWN)
        made = [self._factor_row(factors[at], at == self.at, room) for at in shown]
        if hidden := [factor for at, factor in enumerate(factors) if at not in shown]:
            ticked = sum(factor in self.pool.chosen for factor in hidden)
            made.append([("dim", f"    {len(hidden)} more" + f", {ticked} ticked" * bool(ticked))])
        return made

    def _factor_row(self, factor: Factor, current: bool, room: int) -> Row:
        chosen, note = factor in self.pool.chosen, self.pool.note(factor)
        name = clipped(printable(factor.signed), room - 8)
        fits = columns(name) + len(note) + 9 <= room
        return [
            ("accent", "  ▸ " if current else "    "),
            ("bold", "[x] ") if chosen else ("dim", "[ ] "),
            (("good" if factor.helps else "bad") if chosen else "", name),
            ("dim", f" {note}" if note and fits else ""),
        ]

    def _odds_rows(self) -> list[Row]:
        odds = self.pool.odds
        made: list[Row] = []
        for outcome, ways in enumerate(odds.ways, 1):
            chance = ways / odds.throws
            full, part = divmod(
                max(round(chance * BAR * 8 / max(0.5, max(odds.ways) / odds.throws)), 1), 8
            )
            bar = "█" * full + " ▏▎▍▌▋▊▉"[part].strip()
            name = f"{outcome} {NAMES[outcome]:<24}"
            made.append(
                [("dim", name), (tone(outcome), bar.ljust(BAR)), ("", f"{percent(chance):>5}")]
            )
        total = f"Success (4 or more) on {self.pool.dice}"
        return [
            *made,
            [("", f"{total:<{ODDS_WIDTH - 5}}"), ("bold", f"{percent(odds.success):>5}")],
        ]

    def _ghost(self) -> str:
        return f"Type to find or add a descriptor, or give {self.pool.dice} of your own"

    def below(self) -> list[Row]:
        return rows(self._advice()._replace(indent=2), self.console.width)

    def _advice(self) -> Line:
        if self.trouble:
            return warning(self.trouble)
        if self._finding():
            return hint("Enter ticks or unticks it · ↑↓ move · Esc cancels")
        if are_dice(self.buffer.text):
            return hint(f"Enter uses your real dice. This roll takes {self.pool.dice}")
        keys = ["Enter rolls", "Space ticks"]
        keeps = self._factors() and self.pool.can_keep(self._current())
        keys.append("* keeps it" if keeps else "↑↓ move")
        if self.pool.picker.settles:
            keys.append("Tab makes it count" if self.pool.aside else "Tab makes it an aside")
        return hint(" · ".join((*keys, "Esc cancels")))
