"""Opposed rolls: both roll, the higher die wins, and a tie costs both."""

import re
from collections.abc import Sequence
from copy import copy
from typing import Any, NamedTuple

from solo.commands import pool
from solo.commands.game import Game
from solo.commands.screen import Line, say, tone
from solo.commands.throws import Throw, fallen
from solo.commands.together import players
from solo.errors import Refusal
from solo.rules import ladder
from solo.rules.hero import Factor, Hero
from solo.rules.pool import size
from solo.story.events import Event, Left, Spent
from solo.story.party import STALEMATE, Opposed, contest
from solo.story.state import Carried
from solo.words import counted

# "Save vs poison" has no rival in it.
VERSUS = re.compile(r"\s(?i:vs\.?|versus)\s+((?:the |[^\W\da-z_]).*)")


class Rival(NamedTuple):
    game: Game
    pool: pool.Pool


class Contest(NamedTuple):
    own: Throw
    rival: Throw

    @property
    def outcome(self) -> int:
        return contest(self.own.rolled.outcome, self.rival.rolled.outcome)

    @property
    def winner(self) -> Throw | None:
        lead = self.own.rolled.outcome - self.rival.rolled.outcome
        return self.own if lead > 0 else self.rival if lead else None

    @property
    def cost(self) -> str:
        return "" if self.winner or self.own.rolled.aside else f"Next roll: −{STALEMATE}"

    @property
    def values(self) -> dict[str, Any]:
        return {
            "name": ladder.NAMES[self.outcome],
            "meaning": ladder.RESULTS[self.outcome],
            "winner": self.winner.hero.short_name if self.winner else "",
            "cost": self.cost,
            "sides": [self.own.values, self.rival.values],
        }

    @property
    def data(self) -> dict[str, Any]:
        winner = self.winner.hero.name if self.winner else None
        return {"against": self.rival.data, "winner": winner, "counts_as": self.outcome}

    def lines(self, note: str) -> list[Line]:
        verdict = f"{self.winner.hero.short_name} wins." if self.winner else "A tie costs both."
        meaning = f"For {self.own.hero.short_name}: {ladder.RESULTS[self.outcome].lower()}."
        return [
            self.own.heading(True, note),
            self.rival.heading(True),
            say(*self.own.faces, ("dim", " against  "), *self.rival.faces, indent=2),
            say((tone(self.outcome), verdict), "  ", meaning, indent=2, hang=2),
            *([say(("dim", self.cost), indent=2)] if self.cost else []),
        ]

    def events(self) -> list[Event]:
        winner = self.winner.hero.id if self.winner else ""
        opposed = Opposed(self.own.hero.id, self.rival.hero.id, self.outcome, winner)
        return [self.own.rolled, self.rival.rolled, opposed]


def parted(game: Game, text: str) -> tuple[str, str]:
    """Reads "haggle vs Crake" as an action and a rival, if the story has a Crake."""
    versus = VERSUS.search(text)
    name = pool.split_descriptors(versus[1])[0].partition(":")[0] if versus else ""
    return (
        (text[: versus.start()], versus[1])
        if versus and players.goes_by(game, name)
        else (text, "")
    )


def rival_of(game: Game, opposing: Hero, typed: str, action: str, aside: bool) -> Rival:
    """Reads "Mara", "Mara +Stubborn" or "Mara: hold the door +Stubborn"."""
    words, signed = pool.split_descriptors(typed)
    name, _, theirs = words.partition(":")
    hero = players.anyone(game, name)
    if hero.id == opposing.id:
        raise Refusal(f"{hero.short_name} is on both sides. Name someone else after --against.")
    seat = players.playing(game, hero)
    adv, dis = ([name for helps, name in signed if helps == side] for side in (True, False))
    built = pool.build(seat, theirs or action, adv, dis, (), not hero.factors(), aside)
    return Rival(seat, built._replace(action=built.action if theirs else ""))


def throw_both(
    game: Game, action: str, factors: Sequence[Factor], rival: Rival, aside: bool
) -> Contest:
    own, theirs = size(len(factors), 0), size(len(rival.pool.factors), 0)
    other, typed = copy(rival.game), len(game.dice.typed)
    if typed == own:
        # The player rolled only their own dice, so the rival's are left to chance.
        other.dice = copy(game.dice)
        other.dice.take(())
    elif typed not in (0, own + theirs):
        raise Refusal(
            f"This takes {counted(own, 'die', 'dice')} for {game.hero.short_name}, then {theirs} "
            f"for {other.hero.short_name} if you roll those too, but you gave {typed}."
        )
    return Contest(
        fallen(game, action, factors, game.dice.several(own), aside),
        fallen(other, rival.pool.action, rival.pool.factors, other.dice.several(theirs), True),
    )


def costs(game: Game, match: Contest) -> list[Event]:
    """The rival's carry-over is spent like anyone's, and a tie leaves each hero the worse."""
    rival, scene = match.rival, game.state.scene
    used = tuple(factor.name for factor in rival.factors if factor.source == "carried")
    tied = [side.hero.id for side in match if not match.winner and side.hero.id in game.party]
    where = scene.title if scene else ""
    return [
        *([Spent(rival.hero.id, used)] if used else []),
        *(Left(Carried(STALEMATE, False, id, offered=not scene, scene=where)) for id in tied),
    ]
