"""The loop of play: read a line, run it, show what came of it."""

import re
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from solo.commands import arguments, registry
from solo.commands.result import Reply, Standing
from solo.commands.runner import Runner, prose_in
from solo.commands.screen import BLANK, YOUR_TURN, Line, Span, hint, say
from solo.errors import Refusal
from solo.ui.asking import asker_for
from solo.ui.console import Console, on_terminal, print_json
from solo.ui.slips import Slips
from solo.ui.trouble import Cancelled, explained
from solo.ui.typed import Typed, whole
from solo.ui.warm_up import WarmUp

_TAKES_PROSE = re.compile(r"\s*/(write|note|retell|end)\s+(.*)", re.S | re.I)


class Reader(Protocol):
    def read(self, name: str, status: list[Span], draft: str) -> Typed: ...


def play(runner: Runner, console: Console, as_json: bool = False) -> int:
    runner.at_prompt = console.at_prompt = True
    sitting = Sitting(runner, console)
    if as_json or not sys.stdin.isatty():
        return sitting.play_script(as_json)
    console.plain = console.plain or not on_terminal()
    runner.asker, runner.has_status_bar = asker_for(console), True
    return sitting.play_live()


class Sitting:
    """One run of the prompt."""

    def __init__(self, runner: Runner, console: Console) -> None:
        self.runner, self.console = runner, console
        self.names: dict[str, Mapping[str, str]] = {}
        self.warm_up = WarmUp()
        self.held: Sequence[Line] = ()  # Saved, but not shown until the player has had their turn.

    def play_live(self) -> int:
        # Leaving by an exception lets the prompt keep a half-written paragraph.
        for ending in {"SIGHUP", "SIGTERM"} & set(dir(signal)):
            signal.signal(getattr(signal, ending), lambda number, _: sys.exit(128 + number))
        try:
            reply: Reply | None = self.runner.run("resume")
        except Cancelled:
            self.console.show([hint("Nothing was started. Run solo when you are ready.")])
            return 0
        assert reply is not None
        self._show(reply)
        reader, draft, saved = self._reader(), "", False
        slips = Slips(self.console)
        self.warm_up.start()
        while True:
            name, status = (reply and reply.standing) or self._standing()
            mark: list[Span] = [("bad", "not saved")] if draft else [("dim", "saved")] * saved
            if status and mark:
                status = [*status, ("dim", " · ")]
            try:
                typed = slips.checked(reader.read(name, status + mark, draft))
            except EOFError:
                typed = Typed("/quit")
            reply = self._attempt(partial(self._answer if self.held else self._type, typed))
            draft = typed.text if reply is None and _is_prose(typed.text) else ""
            if reply is not None:
                if reply.data.get("quit"):
                    self.console.show([hint(f"The journal is in {self.runner.wanted}")] * saved)
                    self.console.reply(reply)
                    self._prepare_next_start()
                    return 0
                self._show(self._until_your_turn(reply))
                saved = saved or reply.saved

    def play_script(self, as_json: bool) -> int:
        """Plays piped lines. A refused command is passed over, but lost prose is a failure."""
        replies, status = [], 0
        show = self._show_notices if as_json else self._show
        show(self.runner.run("resume"))
        for line in sys.stdin:
            if not line.strip():
                continue
            typed = Typed(line.rstrip("\r\n"))
            if not as_json:
                self.console.show([say(("accent", "> "), typed.text, hang=2)])
            reply = self._attempt(partial(self._type, typed))
            replies.append(reply and dict(reply.data))
            if reply is None:
                status = status or int(_is_prose(typed.text))
            elif reply.data.get("quit"):
                break
            else:
                show(reply)
        if as_json:
            print_json({"replies": replies})
        return status

    def _until_your_turn(self, reply: Reply) -> Reply:
        if YOUR_TURN not in reply.show:
            return reply
        at = reply.show.index(YOUR_TURN)
        self.held = reply.show[at + 1 :]
        advice = hint("Write what happens, or press Enter to go on.", 2)
        return reply._replace(show=[*reply.show[:at], advice])

    def _answer(self, typed: Typed) -> Reply:
        """Prose goes where the question stood. Anything else comes after what was held back."""
        prose = prose_in(whole(typed.text))
        if prose and not _TAKES_PROSE.match(prose):
            told = self.runner.run("retell", prose)
            held, self.held = self.held, ()
            return told._replace(show=[*told.show[1:], *held])
        held, self.held = self.held, ()
        self._show(Reply(held))
        # Nobody can mean to pick from a list that they haven't seen.
        return Reply() if typed.text.strip().isdecimal() else self._type(typed)

    def _prepare_next_start(self) -> None:
        """Draws the next greeting now, when nobody is waiting for it."""
        from solo.commands.resuming import greeting

        with suppress(Refusal), self.runner.game() as game:
            if game.in_campaign:
                greeting(game)

    def _reader(self) -> Reader:
        if self.console.plain:
            from solo.ui.plain import PlainPrompt

            return PlainPrompt(self.console)
        from solo.ui.prompt import Prompt

        return Prompt(self.console, self._names)

    def _type(self, typed: Typed) -> Reply:
        text = whole(typed.text)
        # "/note" and then a paste is still a private note, though several lines are usually story.
        if "\n" in text and not typed.pasted and (call := _TAKES_PROSE.fullmatch(text)):
            words, options = arguments.from_line(registry.find(call[1]), call[2])
            return self.runner.run(call[1], words, **options)
        return self.runner.type(text)

    def _attempt(self, command: Callable[[], Reply]) -> Reply | None:
        self.warm_up.finish()
        self.names.clear()
        try:
            return command()
        except Cancelled as cancelled:
            self.console.show([hint(str(cancelled), indent=2)])
        except KeyboardInterrupt:
            self.console.show([BLANK, hint("Stopped. /log shows how far it got.")])
            return Reply()
        except Exception as error:
            self.console.error(explained(error))
        return None

    def _show(self, reply: Reply) -> None:
        self.console.reply(reply)
        if len(reply.show) > 1 and reply.show[-1] != BLANK:
            self.console.show([BLANK])

    def _show_notices(self, reply: Reply) -> None:
        self.console.notices(reply.notices)

    def _standing(self) -> Standing:
        from solo.commands.standing import standing_of

        try:
            with self.runner.game() as game:
                return standing_of(game) if game.in_campaign else Standing("solo", [])
        except Exception as error:
            return Standing("solo", [("bad", explained(error))])

    def _names(self, kind: str) -> Mapping[str, str]:
        """Looked up once between commands, so that typing never waits on the disk twice."""
        from solo.commands.completion import names_in

        self.warm_up.finish()
        if kind not in self.names:
            self.names[kind] = {}
            # The next command will report a broken file; Tab just has nothing to offer.
            with suppress(Refusal), self.runner.game() as game:
                self.names[kind] = names_in(game, kind)
        return self.names[kind]


def _is_prose(text: str) -> bool:
    """Whether these are the player's own words, which must be handed back if they aren't saved."""
    return prose_in(text) is not None or bool(_TAKES_PROSE.match(text))
