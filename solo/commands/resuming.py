"""What greets the player: a first story, or where they left off."""

import marshal

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, rule
from solo.commands.together.news import news_lines
from solo.content.cache import fingerprint, remembered
from solo.content.folders import built_in, own_folders
from solo.story.acts import act_name


def resume(game: Game, text: str) -> Result:
    if not game.in_campaign:
        from solo.commands.campaigns import found

        return found(game, "")
    previously, prompt = where_we_left_off(game)
    show = [rule(game.campaign.title, game.hero.name), *previously, *news_lines(game)]
    if scene := game.state.scene:
        show += [BLANK, rule(scene.title, act_name(scene)), *prompt]
    told = "\n".join(line.text for line in previously)
    return Result(show, {"previously": told}, lists=True)


def where_we_left_off(game: Game) -> list[list[Line]]:
    """A short recap, and the open act's prompt. Drawing them takes longer than starting up does."""

    def draw() -> bytes:
        from solo.commands.looking.previously import open_act, previously

        return marshal.dumps([list(map(tuple, part(game))) for part in (previously, open_act)])

    folders = [built_in("templates"), *own_folders("templates", game.folder)]
    templates = [fingerprint(file) for folder in folders for file in folder.glob("recap/*.j2")]
    sources = game.journal.shelf.stamps, templates, game.party, game.hero.id, game.campaign
    kept = remembered(f"previously {game.folder}", repr(sources), draw)
    return [[Line(*line) for line in part] for part in marshal.loads(kept)]
