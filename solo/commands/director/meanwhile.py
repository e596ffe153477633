"""The event that an oracle question can set off."""

from solo.commands.game import Game
from solo.commands.result import Result
from solo.story.director import tension


def with_event(game: Game, answer: Result) -> Result:
    """The oracle's answer, and whatever high tension adds to it."""
    if not tension.snaps(game.state.tension, game.dice, 7):
        return answer._replace(data={**answer.data, "event": None})
    from solo.commands.settling import teller_for, told
    from solo.story.director.twists import spring

    teller, entry = teller_for(game), answer.entry
    assert entry is not None
    teller.begin("more")
    teller.beats[-1].lead.append("Meanwhile")
    spring(teller, game.library.twists.events, aloud=False, elsewhere=False)
    tension.shift(teller, -1)
    result = told(teller, "event", entry.values, entry.events, answer.show)
    return result._replace(data={**answer.data, "event": dict(result.data)}, lists=False)
