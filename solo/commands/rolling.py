"""The descriptor roll."""

import re
from collections.abc import Sequence
from typing import Any

from solo.commands import pool
from solo.commands.game import Game
from solo.commands.questions import Picked, Picker
from solo.commands.result import Entry, Result
from solo.commands.screen import Line, hint
from solo.commands.settling import Attempt, settle
from solo.commands.throws import fallen
from solo.commands.together import opposing, players
from solo.rules import ladder
from solo.rules.hero import Factor
from solo.rules.pool import throw
from solo.story import pools
from solo.story.acts import act_name
from solo.story.events import Event, Learned
from solo.story.suggest import action_words, fits, power_needed

# "/roll 2d6" is a habit from other games, and must not settle an act as an action called 2d6.
NOTATION = re.compile(r"\d*d(?:\d|%|f\b)", re.I)
_STRANGER = re.compile(r"^([A-Z][a-z]+): | (?:vs\.?|versus) ([A-Z][a-z]+)")


def roll(
    game: Game,
    text: str,
    adv: Sequence[str] = (),
    dis: Sequence[str] = (),
    without: Sequence[str] = (),
    keep: Sequence[str] = (),
    bare: bool = False,
    aside: bool = False,
    against: str = "",
    **who: str,
) -> Result:
    if NOTATION.match(text) and not (adv or dis or against or who):
        from solo.commands.oracle.throwing import dice

        return dice(game, text)
    table = game
    game, text, outsider = players.rolling(table, text, who.get("as"))
    if not against:
        text, against = opposing.parted(table, text)
    bare = bare or (outsider and not game.hero.factors())
    # While there is a fight, it is the fight that will settle the act.
    aside = aside or outsider or game.state.crunch.fight is not None
    if not aside and game.state.crunch.wounds(game.hero.id).dying:
        from solo.commands.sectorbob.heroes import require_fit

        require_fit(game, game.hero)
    built = pool.build(game, text, adv, dis, without, bare, aside)
    rival = opposing.rival_of(table, game.hero, against, built.action, aside) if against else None
    picked = Picked(built.factors, aside, (), pool.kept(game, keep))
    if not (built.named or bare or game.dice.typed):
        picker = _picker(game, built, picked)
        if rival:
            versus = f"{built.action} against {rival.game.hero.short_name} (odds of your die alone)"
            picker = picker._replace(prompt=versus.strip())
        picked = game.ask(picker)
        game.dice.take(picked.dice)
    factors, aside = pools.in_order(picked.factors), picked.aside or outsider
    settles = "" if aside else settled_by(game)
    note = f"settles {settles}" if settles else "aside" if table.state.scene else ""
    values: dict[str, Any] = {"aside": aside and table.state.scene is not None, "beats": []}
    events: list[Event]
    if rival:
        match = opposing.throw_both(game, built.action, factors, rival, aside)
        template, outcome, events = "opposed", match.outcome, match.events()
        show, data = match.lines(note), match.own.data | match.data
        values |= match.values
    else:
        up, down = map(len, pool.sides(factors))
        own = fallen(game, built.action, factors, throw(up, down, game.dice), aside)
        template, outcome, events = "roll", own.rolled.outcome, [own.rolled]
        named = game is not table or len(game.party) > 1
        show, data = [own.heading(named, note), own.outcome(outsider)], own.data
        values |= own.values | ({} if named else {"who": ""})
    if outsider:
        # Stock lines speak of the hero, and only the hero's own rolls move the story on.
        data["success"] = ladder.succeeds(outcome)
        return Result(show, data, entry=Entry(template, values, events))
    used = pool.used(factors, picked.keep)
    events += _learned(game, built, factors)
    attempt = Attempt(built.action, outcome, used, aside)
    result = settle(game, attempt, template, values, events, [*_doubts(game, built), *show], data)
    if rival and result.entry and not aside:
        costly = [*result.entry.events, *opposing.costs(game, match)]
        return result._replace(entry=result.entry._replace(events=costly))
    return result


def settled_by(game: Game) -> str:
    scene = game.state.scene
    if scene is None or not scene.acts:
        return ""
    return act_name(scene) if scene.acts == 3 else "the scene"


def _picker(game: Game, built: pool.Pool, default: Picked) -> Picker:
    words, vocabulary = pools.words_for(built.action, built.approach), game.library.vocabulary
    every = [*pools.every_factor(game.state, game.hero), *pool.lendable(game)]
    others = [factor for factor in every if factor not in built.factors]
    others.sort(key=lambda f: (f.source != "carried", not fits(words, f, vocabulary)))
    # The key names the act, so that a pool picked for one act is never rolled for the next.
    settles = settled_by(game)
    return Picker(f"pool {settles}", built.action, default, others, settles, pool.lasting(game))


def _doubts(game: Game, built: pool.Pool) -> list[Line]:
    if not built.approach and (stranger := _STRANGER.search(built.action)):
        name, option = (stranger[1], "--as") if stranger[1] else (stranger[2], "--against")
        return [hint(f"If {name} is a person who should roll, /undo, and add {option} {name}.", 2)]
    vocabulary = game.library.vocabulary
    power = "" if built.approach else power_needed(built.action, vocabulary)
    if not power or not game.party or pools.has_advantage(game.hero, [power], vocabulary):
        return []
    return [hint(f"Nothing on the sheet covers {power}. If it can't be done, /undo.", 2)]


def _learned(game: Game, built: pool.Pool, factors: Sequence[Factor]) -> list[Event]:
    """What the player added from the sheet will be suggested for such actions from now on."""
    added = built.named or [factor for factor in factors if factor not in built.factors]
    names = tuple(
        factor.name
        for factor in added
        if factor in game.hero.factors() and not fits(built.action, factor, game.library.vocabulary)
    )
    words = tuple(action_words(built.action)[:8])
    return [Learned(names, words)] if names and words else []
