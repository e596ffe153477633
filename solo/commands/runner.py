"""Runs commands and applies their results under the campaign's lock."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import TYPE_CHECKING, Any

from solo.commands import arguments, registry
from solo.commands.game import NO_CAMPAIGN, Game, Progress, unwatched
from solo.commands.questions import Asker, Unanswered
from solo.commands.registry import Command, Text
from solo.commands.result import Reply, Result, Standing
from solo.errors import BadUsage, Refusal
from solo.rules.dice import Dice

if TYPE_CHECKING:
    from pathlib import Path

    from solo.content.campaign import Campaign
    from solo.journal.journal import Journal


class Runner:
    def __init__(
        self,
        campaign: "str | Path | None" = None,
        seed: int | str | None = None,
        asker: Asker | None = None,
        at_prompt: bool = False,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.wanted, self.asker, self.at_prompt, self.now = campaign, asker, at_prompt, now
        self.dice = Dice(seed)
        self.journal: Journal | None = None
        self.progress: Progress = unwatched
        self.has_status_bar = False
        self.only_shown = False

    def type(self, line: str) -> Reply:
        """Plays one line as the prompt would."""
        words = line.strip()
        if (prose := prose_in(line)) is not None:
            return self.run("write", prose) if words else Reply()
        if words[0] == "/":
            name, *rest = words[1:].split(maxsplit=1)
            name, line = "help" if name == "?" else name, "".join(rest)
        else:
            name, line = ("ask", words[1:]) if words[0] == "?" else ("pick", words)
        text, options = arguments.from_line(registry.find(name), line)
        return self.run(name, text, **options)

    def run(self, name: str, text: str = "", /, **options: Any) -> Reply:
        command = registry.find(name)
        if text and not command.text:
            raise BadUsage(f'/{command.name} takes no text, but got "{text}". See /help {name}.')
        options = arguments.checked(command, options)
        answers: dict[str, Any] | None = {} if self.asker else None
        luck = self.dice.random.getstate()
        while True:
            try:
                result, reply = self._attempt(command, text, dict(options), answers)
                break
            except Unanswered as stop:
                assert self.asker is not None and answers is not None
                self.dice.random.setstate(luck)
                answers[stop.question.key] = self.asker(stop.question)
            except Refusal:
                self.dice.random.setstate(luck)
                raise
        if result.drives:
            return result.drives(self)
        if result.opens:
            self.switch_to(result.opens)
        if result.then:
            more = self.run(result.then.command, result.then.text, **result.then.options)
            reply = Reply(
                [*reply.show, *more.show],
                {**more.data, **reply.data},
                [*reply.notices, *more.notices],
                reply.saved or more.saved,
                more.standing,
            )
        return reply

    def switch_to(self, folder: "Path") -> None:
        from solo.content.campaign import remember_current

        self.wanted, self.journal = folder, None
        remember_current(folder)

    @contextmanager
    def game(self, answers: dict[str, Any] | None = None, alone: bool = False) -> Iterator[Game]:
        """The campaign as it is on disk now, locked. `alone` leaves the campaign out."""
        try:
            campaign = None if alone else self._open()
            journal = self.journal if campaign else None
            with journal.locked() if journal else nullcontext():
                game = Game(campaign, journal, self.dice, answers, self.at_prompt)
                game.progress, game.only_shown = self.progress, self.only_shown
                yield game
        except OSError as error:
            place = f" ({error.filename})" if error.filename else ""
            cause = error.strerror or error
            raise Refusal(f"{cause}{place}. Put that right, and try again.") from error
        finally:
            self.progress("", 0, 0)

    def _open(self) -> "Campaign | None":
        from solo.content.campaign import locate, read_campaign
        from solo.journal.journal import Journal

        folder = locate(self.wanted)
        if folder is None:
            return None
        # Another prompt may change which campaign is current; this one stays where it is.
        self.wanted = folder
        campaign = read_campaign(folder)
        self.journal = self.journal or Journal(folder, campaign.id, self.now)
        return campaign

    def _attempt(
        self, command: Command, text: str, options: dict[str, Any], answers: dict[str, Any] | None
    ) -> tuple[Result, Reply]:
        self.dice.take(options.pop("dice", ()))
        apart = not self.at_prompt and command.needs_nothing(text, options)
        with self.game(answers, alone=apart or command.campaign == "unused") as game:
            if command.campaign == "needed" and not game.in_campaign:
                raise Refusal(NO_CAMPAIGN)
            result = command.load()(game, text if isinstance(text, Text) else Text(text), **options)
            self.dice.finish()
            saved = _apply(game, command.name, result)
            if not game.in_campaign:
                return result, Reply(list(result.show), dict(result.data), game.notices)
            show, data = list(result.show), dict(result.data)
            after = Game(game.campaign, game.journal, self.dice, None, self.at_prompt)
            if result.lists:
                from solo.commands.choices import after_saving

                lines, data["choices"] = after_saving(after)
                show += lines
            standing = None if result.opens else result.standing or self._standing(after)
            notices = [*game.journal.notices(), *game.notices]
            return result, Reply(show, data, notices, saved, standing)

    def _standing(self, game: Game) -> Standing | None:
        """Worked out now, while the campaign is open anyway."""
        if self.has_status_bar:
            from solo.commands.standing import standing_of

            with suppress(Refusal):
                return standing_of(game)
        return None


def prose_in(line: str) -> str | None:
    """The story in a typed line, or None if it is a command. Several lines are always story."""
    words = line.strip()
    if "\n" not in words and re.match(r"/[A-Za-z?]|\?|[0-9]{1,3}($| +(--|[+-])[A-Za-z])", words):
        return None
    return words[1:] if re.match(r"//|\\[?0-9]", words) else line if words else ""


def _apply(game: Game, command: str, result: Result) -> bool:
    if result.files:
        from solo.commands.saving import save_files

        save_files(result.files, game.folder)
    if not game.in_campaign or not (result.change or result.prose or result.entry):
        return False
    from solo.commands.saving import change_for
    from solo.content.campaign import remember_current

    game.journal.commit(result.change or change_for(game, command, result))
    remember_current(game.campaign.folder)
    return True
