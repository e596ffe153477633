"""What greets the player: a first story, or where they left off."""

import marshal
from typing import Any, NamedTuple

from solo.commands.game import Game
from solo.commands.result import Result, Standing
from solo.commands.screen import Line, rule
from solo.commands.together.news import news_lines
from solo.content.cache import remembered
from solo.content.folders import built_in, own_folders, stamp_of

_OWN = ("characters", "scenes", "templates", "sectorbob")


class Greeting(NamedTuple):
    previously: list[Line]
    now: list[Line]
    data: dict[str, Any]
    standing: Standing
    notices: list[str]


def resume(game: Game, text: str) -> Result:
    if not game.in_campaign:
        from solo.commands.campaigns import found

        return found(game, "")
    drawn = greeting(game)
    game.notices[:] = drawn.notices
    show = [*drawn.previously, *news_lines(game), *drawn.now]
    return Result(show, drawn.data, standing=drawn.standing)


def greeting(game: Game) -> Greeting:
    """Drawing this takes longer than starting up does, so it is kept until its sources change."""
    folders = [
        *(folder for kind in _OWN for folder in own_folders(kind, game.folder)),
        *map(built_in, ("scenes", "templates", "commands", "publish")),
    ]
    journal = game.journal
    sources = journal.shelf.stamps, journal.author, game.campaign, [*map(stamp_of, folders)]
    name = f"greeting {game.folder} {game.at_prompt}"
    kept = remembered(name, repr(sources), lambda: _packed(_draw(game)))
    before, now, data, standing, notices = marshal.loads(kept)
    previously, now = ([Line(*line) for line in lines] for lines in (before, now))
    return Greeting(previously, now, data, Standing(*standing), notices)


def _packed(drawn: Greeting) -> bytes:
    lines = [list(map(tuple, part)) for part in (drawn.previously, drawn.now)]
    return marshal.dumps([*lines, drawn.data, tuple(drawn.standing), drawn.notices])


def _draw(game: Game) -> Greeting:
    from solo.commands.choices import after_saving
    from solo.commands.looking.previously import act_shown, previously
    from solo.commands.standing import standing_of

    recap, act = previously(game), act_shown(game)
    listing, choices = after_saving(game)
    return Greeting(
        [rule(game.campaign.title, game.hero.name), *recap],
        [*act, *listing],
        {"previously": "\n".join(line.text for line in recap), "choices": choices},
        standing_of(game),
        game.notices,
    )
