"""Where things stand, in one line, for the prompt."""

from solo.commands.game import Game
from solo.commands.result import Standing
from solo.commands.screen import Span
from solo.story.acts import NUMERALS
from solo.story.director.tension import HIGH
from solo.story.memory import dial


def standing_of(game: Game) -> Standing:
    return Standing(game.hero.short_name.lower() if game.party else "solo", status_bar(game))


def status_bar(game: Game) -> list[Span]:
    if not game.in_campaign:
        return [("dim", "No campaign yet")]
    state, scene = game.state, game.state.scene
    parts: list[Span] = [("bold", game.hero.short_name)]
    wounds = state.crunch.wounds(game.hero.id)
    if state.crunch.of(game.hero.id).dead:
        parts.append(("bad", "dead"))
    elif wounds.total:
        parts.append(("bad", str(wounds)))
    if state.crunch.fight:
        parts.append(("mixed", f"fight, turn {state.crunch.fight.battle.turn}"))
    if scene:
        parts.append(("", scene.title + (f" {NUMERALS[scene.act]}/III" if scene.acts == 3 else "")))
    if state.tension >= HIGH:
        parts.append(("mixed", "tension high"))
    carried = sorted(state.carried_by(game.hero.id), key=lambda carried: carried.lasting)
    parts += [("good" if c.helps else "bad", c.factor.signed) for c in carried]
    parts += [
        ("mixed", f"{clock.name} {dial(clock)}")
        for clock in sorted(state.all("clock"), key=lambda clock: -clock.touched)[:2]
        if clock.count < clock.size
    ]
    between: Span = ("dim", " · ")
    return [span for part in parts for span in (between, part)][1:]
