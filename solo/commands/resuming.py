"""What greets the player: a first story, or where they left off."""

from itertools import islice

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, rule, story
from solo.story.acts import act_name


def resume(game: Game, text: str) -> Result:
    if not game.in_campaign:
        from solo.commands.campaigns import found

        return found(game, "")
    show = [rule(game.campaign.title, game.hero.name), *_previously(game)]
    if scene := game.state.scene:
        show += [BLANK, rule(scene.title, act_name(scene))]
    return Result(show, lists=True)


def _previously(game: Game) -> list[Line]:
    blocks = list(islice(game.journal.blocks(newest_first=True), 3))
    return [story(block.text) for block in reversed(blocks)]
