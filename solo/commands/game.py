"""All that a command may look at. Each part loads on first use, which keeps start-up short."""

import os
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from solo.commands.questions import Picker, Question, Unanswered
from solo.errors import Refusal
from solo.rules.dice import Dice

if TYPE_CHECKING:
    from pathlib import Path

    from solo.content.campaign import Campaign
    from solo.content.library import Library
    from solo.journal.journal import Journal
    from solo.journal.templates import Templates
    from solo.rules.hero import Hero
    from solo.story.state import State

NO_CAMPAIGN = "There is no campaign yet. Start one with /new NAME, or pick one with --campaign."

# What is being done, how much of it is done, and out of how much. With no words, it is over.
Progress = Callable[[str, int, int], None]


def unwatched(doing: str, done: int, total: int) -> None:
    """Progress, when nobody is there to see it."""


class Game:
    def __init__(
        self,
        campaign: "Campaign | None",
        journal: "Journal | None",
        dice: Dice,
        answers: dict[str, Any] | None = None,
        at_prompt: bool = False,
    ) -> None:
        self._campaign, self._journal = campaign, journal
        self.dice = dice
        self.answers = answers  # None when there is nobody to ask.
        self.at_prompt = at_prompt
        self.notices: list[str] = []
        self.progress: Progress = unwatched
        self.only_shown = False  # True if no program will read the result's data.

    @property
    def in_campaign(self) -> bool:
        return self._campaign is not None

    @property
    def campaign(self) -> "Campaign":
        if self._campaign is None:
            raise Refusal(NO_CAMPAIGN)
        return self._campaign

    @property
    def folder(self) -> "Path | None":
        return self._campaign.folder if self._campaign else None

    @property
    def journal(self) -> "Journal":
        if self._journal is None:
            raise Refusal(NO_CAMPAIGN)
        return self._journal

    @cached_property
    def state(self) -> "State":
        """The story so far. Only events change it."""
        from solo.story.state import State

        return self.journal.state if self._journal else State()

    @cached_property
    def library(self) -> "Library":
        from solo.content.library import Library

        return Library(self.folder, self._campaign.setting if self._campaign else "")

    @cached_property
    def templates(self) -> "Templates":
        from solo.journal.templates import Templates

        return Templates(self.folder, self.notices.append)

    @cached_property
    def party(self) -> "dict[str, Hero]":
        """The campaign's heroes by id, the first-named first."""
        return self.library.party(self._campaign.heroes) if self._campaign else {}

    @cached_property
    def hero(self) -> "Hero":
        """Whom this author is playing."""
        from solo.rules.hero import Hero

        playing = self.state.playing.get(self.journal.author or "", "") if self._journal else ""
        return self.party.get(playing) or next(iter(self.party.values()), Hero("The hero"))

    def ask(self, question: Question | Picker) -> Any:
        """The player's answer, or the default when there is no terminal. Ask before rolling."""
        if self.answers is None:
            return question.default
        if question.key not in self.answers:
            raise Unanswered(question)
        return self.answers[question.key]

    @staticmethod
    def fresh_id() -> str:
        """Never from the dice, so that two seeded games don't collide."""
        return os.urandom(4).hex()
