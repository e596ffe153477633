"""A pool's odds, without rolling it."""

import re
from typing import Any

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import Line, fixed, percent, say, tone
from solo.errors import BadUsage
from solo.rules.ladder import NAMES
from solo.rules.pool import Odds
from solo.rules.pool import odds as exact_odds
from solo.words import counted


def odds(game: Game, text: str, **options: Any) -> Result:
    if counts := re.fullmatch(r"([0-9]{1,9})[ ,]+([0-9]{1,9})", text):
        up, down = int(counts[1]), int(counts[2])
        heading = say(f"{counted(up, 'Advantage')}, {counted(down, 'Disadvantage')}", indent=2)
        return _result(heading, exact_odds(up, down), up, down)
    if re.fullmatch(r"[-+0-9 ,.]+", text):
        raise BadUsage("Give two counts, Advantages then Disadvantages, such as /odds 2 1.")
    from solo.commands import pool
    from solo.commands.together import players

    game, text, outsider = players.rolling(game, text, options.pop("as", None))
    if outsider and not game.hero.factors():
        options["bare"] = True
    built = pool.build(game, text, **options)
    heading = say(*pool.spans(built.factors) or [("", "No descriptors")], indent=2)
    return _result(heading, pool.odds_of(built.factors), *pool.sides(built.factors))


def _result(heading: Line, chances: Odds, advantages: object, disadvantages: object) -> Result:
    rows = [
        fixed(
            f"{outcome} {NAMES[outcome]:<24}{percent(ways / chances.throws):>4} ",
            (tone(outcome), "█" * round(40 * ways / chances.throws)),
            indent=2,
        )
        for outcome, ways in enumerate(chances.ways, 1)
    ]
    total = say(("bold", f"{percent(chances.success)} to succeed"), indent=2)
    data = {"advantages": advantages, "disadvantages": disadvantages, "odds": chances.fractions()}
    return Result([heading, *rows, total], {**data, "success": chances.success})
