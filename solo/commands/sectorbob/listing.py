"""SectorBob's part of the numbered list."""

from solo.commands import pool
from solo.commands.game import Game
from solo.commands.result import Call, Choice
from solo.commands.screen import BLANK, Line, Span, warning
from solo.commands.sectorbob import field, heroes, hooks
from solo.commands.sectorbob.fighting import margin_of
from solo.commands.sectorbob.options import options
from solo.story.scene import Approach


def pressing(game: Game) -> tuple[list[Line], list[Choice]] | None:
    """The list when a fight or a dying hero comes before anything else."""
    crunch = game.state.crunch
    if crunch.fight:
        return [BLANK, *field.view(crunch.fight.battle)], options(crunch.fight.battle)
    for hero in game.party.values():
        if crunch.wounds(hero.id).dying and not crunch.of(hero.id).dead:
            name, who = hero.short_name, {"who": hero.name}
            rows = [
                Choice(f"{name} survives, at a lasting cost", Call("fate", "live", who)),
                Choice(f"This is the end for {name}", Call("fate", "end", who)),
            ]
            if any(not heroes.unfit(game, other) for other in game.party.values()):
                rows.append(
                    Choice("A companion tries first aid", Call("heal", hero.name, {"medic": True}))
                )
            return [BLANK, warning(f"{name} is dying.")], rows
    return None


def row_for(game: Game, approach: Approach) -> list[Choice]:
    """An approach's task or fight, unless the hero is in no state for it."""
    if heroes.unfit(game, game.hero):
        return []
    if approach.task:
        attempt = hooks.attempt_at(game, approach)
        own = "/".join(str(part) for part in attempt.bonuses[1]) if attempt.profession else ""
        about = f"task: {attempt.bonuses[0][0]}{f', {own}' * bool(own)} against {attempt.target}"
        command, chance = "task", float(attempt.chance)
    else:
        chances = hooks.odds_in(game, approach)
        command, about, chance = "fight", f"fight (odds {margin_of(chances)})", chances.chance
    detail: list[Span] = [("accent", f"{about} "), *pool.spans(pool.imposed(game, approach.do))]
    return [Choice(approach.do, Call(command, approach.do), detail, chance, approach.stakes)]


def rest_row(game: Game) -> list[Choice]:
    """Offered between scenes, and at any time to a hero who is down."""
    standing = game.state.crunch.of(game.hero.id)
    wounds, name = standing.wounds, game.hero.short_name
    if standing.dead or not wounds.total or (wounds.state == "ok" and not game.state.offers):
        return []
    if wounds.state != "ok":
        label, call = f"Rest until {name} can stand", Call("heal", "", {"fit": True})
    elif wounds.bruising:
        label, call = "Rest first", Call("heal")
    else:
        label, call = "Take a day's rest first", Call("heal", "", {"days": 1})
    return [Choice(label, call, [("bad", str(wounds))])]
