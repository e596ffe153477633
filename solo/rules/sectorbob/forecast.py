"""The chance of winning a fight, found by playing it many times."""

from copy import copy
from math import sqrt

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.dice import Dice
from solo.rules.sectorbob.battle import Battle
from solo.rules.sectorbob.turns import play_on

MOST_RUNS, FEWEST_RUNS = 400, 10
# Work is counted, not timed, so that the same fight always gets the same forecast.
_WORK = 80_000


class Forecast(Struct, frozen=True):
    outcomes: tuple[int, ...]

    @property
    def runs(self) -> int:
        return sum(self.outcomes)

    @property
    def chance(self) -> float:
        return sum(self.outcomes[3:]) / self.runs

    @property
    def margin(self) -> float:
        """At 95%, by Agresti and Coull's method, which stays honest near 0 and 1."""
        share = (sum(self.outcomes[3:]) + 2) / (self.runs + 4)
        return 1.96 * sqrt(share * (1 - share) / (self.runs + 4))


def forecast(battle: Battle, runs: int = 0) -> Forecast:
    """Play it `runs` times, or as often as takes about a second."""
    dice, outcomes, work = Dice(0), [0] * 6, 0
    for run in range(runs or MOST_RUNS):
        if not runs and run >= FEWEST_RUNS and work > _WORK:
            break
        fighters = [copy(one) for one in battle.fighters]
        trial = replace(battle, fighters=fighters, waiting=list(battle.waiting), beats=[])
        play_on(trial, dice, auto=True)
        outcomes[trial.outcome - 1] += 1
        work += len(trial.beats) * len(fighters)
    return Forecast(tuple(outcomes))
