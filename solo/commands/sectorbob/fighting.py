"""Starting a fight, weighing it up, settling it at once and calling it off."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from solo.commands import pool
from solo.commands.game import Game
from solo.commands.result import Entry, Result
from solo.commands.screen import BLANK, Line, hint, percent, say, story, warning
from solo.commands.sectorbob import commentary, heroes, lineup, rounds
from solo.commands.sectorbob.carrying import Carrying, carrying, heading
from solo.commands.sectorbob.reference import weapon_notes
from solo.commands.sectorbob.strangers import introduced
from solo.commands.settling import approach_named, approaches
from solo.errors import BadUsage, Refusal
from solo.rules.sectorbob.aim import TO_HIT, can_hurt
from solo.rules.sectorbob.battle import Battle, Fighter
from solo.rules.sectorbob.forecast import Forecast, forecast
from solo.rules.sectorbob.turns import play_on
from solo.story.account import crowd
from solo.story.crunch import OpenFight
from solo.story.crunch_events import FightBegan
from solo.story.scene import Fight
from solo.words import capital, choose, listed

_WORDS = {
    "surprised": ("foes", "hero", "nobody"),
    "light": ("good", "low", "none"),
    "weather": ("good", "bad", "horrible"),
}


def fight(
    game: Game,
    text: str,
    auto: bool = False,
    odds: bool = False,
    stop: bool = False,
    log: bool = False,
    **setting: Any,
) -> Result:
    if not (game.state.crunch.fight or stop or log):
        return _begin(game, text, auto, odds, **setting)
    under_way = rounds.open_fight(game)
    battle = under_way.battle
    if text or setting:
        raise Refusal("A fight is already on. /fight --auto settles it, and --stop calls it off.")
    if odds:
        return _odds(battle, [])
    if stop:
        entry = Entry(
            "fight-end", rounds.closing(game, under_way, ""), rounds.ended(game, under_way)
        )
        told = hint("The fight is called off. It settles nothing, and wounds stay.", 2)
        return Result([told], {**rounds.summary(battle), "over": True}, entry=entry, lists=True)
    if auto:
        return rounds.carry_on(game, under_way, auto=True)
    blows = commentary.in_full(battle) if log else []
    show = [
        say(
            ("dim", f"Turn {blow['turn']}  " * bool(blow["turn"])),
            str(blow["text"]),
            indent=2,
            hang=2,
        )
        for blow in blows
    ]
    return Result(show or _cast(battle), {**rounds.summary(battle), "blows": blows}, lists=True)


def margin_of(chances: Forecast) -> str:
    return f"±{max(1, round(100 * chances.margin))}%"


def _begin(
    game: Game,
    text: str,
    auto: bool,
    odds: bool,
    ally: Sequence[str] = (),
    alone: bool = False,
    vehicle: str = "",
    distance: int | None = None,
    **options: Any,
) -> Result:
    game.hero = heroes.named(game, options.pop("as", ""))
    heroes.require_fit(game, game.hero)
    given: dict[str, Any] = {
        name: choose(options.pop(name), words, f"--{name}", f"Give {listed(words, 'or')}.")
        for name, words in _WORDS.items()
        if name in options
    }
    weather = given.pop("weather", "good")
    text = text or _offered(game)
    foes = text if approach_named(game, text) else pool.split_descriptors(text)[0]
    approach = approach_named(game, foes)
    written = (approach and approach.fight) or Fight((introduced(game, foes),))
    # What the story carries over is matched against fighting, not against the foes' names.
    carried = carrying(game, text if approach else f"Fight {text[len(foes) :]}", **options)
    given |= {} if distance is None else {"distance": distance}
    allies = [introduced(game, one) for one in ally]
    written = replace(written, allies=(*written.allies, *allies), **given)
    battle = lineup.battle_for(game, written, carried.factors, alone, vehicle)
    battle.weather = weather
    if odds:
        return _odds(battle, _cast(battle))
    return _join(game, battle, carried, auto)


def _join(game: Game, battle: Battle, carried: Carrying, auto: bool) -> Result:
    ours, foes = (crowd([f for f in battle.fighters if f.foe == foe], foe) for foe in (False, True))
    action = carried.action if carried.approach else f"Fight {foes}"
    act = "" if carried.aside else rounds.act_open(game)
    begun = OpenFight(game.fresh_id(), battle, game.hero.id, action, act, carried.used)
    party = [game.party[one.hero] for one in battle.fighters if one.hero in game.party]
    told, events = heroes.briefing(game, party)
    chances = _odds(battle, _cast(battle))
    show = [*told, heading(game, carried, action), *chances.show]
    data = {name: chances.data[name] for name in ("chance", "margin")}
    opening = rounds.account_of(game, battle).opening(game.hero)
    play_on(battle, rounds.table_dice(game), auto=auto)
    blows = [] if auto else commentary.on_screen(battle, battle.beats)
    blows = [BLANK, *blows] if blows else []
    if battle.outcome:
        return rounds.finish(game, begun, [*show, *blows], data, events, opening)
    values = {"sides": f"{capital(ours)} against {foes}", "opening": rounds.written(game, opening)}
    return Result(
        [*show, BLANK, story(opening, 2), *blows],
        {**rounds.summary(battle), **data},
        entry=Entry("fight", values, [*events, FightBegan(deepcopy(begun))]),
        lists=True,
    )


def _offered(game: Game) -> str:
    written = [way.do for way in approaches(game) if way.fight]
    if len(written) != 1:
        raise BadUsage("Say whom to fight, such as /fight 2 thugs, archer. /foes lists them.")
    return written[0]


def _odds(battle: Battle, show: list[Line]) -> Result:
    chances = forecast(battle)
    line = say(
        ("bold", f"{percent(chances.chance)} {margin_of(chances)} to win"),
        ("dim", f", from {chances.runs} simulated fights. Attacks hit on {TO_HIT} or more."),
        indent=2,
    )
    data = {"chance": chances.chance, "margin": chances.margin, "runs": chances.runs}
    return Result([*show, line, *_warnings(battle)], {**data, "outcomes": chances.outcomes})


def _cast(battle: Battle) -> list[Line]:
    """Who is who, with those that are alike on one line."""
    groups: dict[tuple[bool, str, str], list[Fighter]] = {}
    for one in battle.fighters:
        groups.setdefault((one.foe, one.sort or one.name, _figures(one)), []).append(one)
    return [
        say(
            ("bad" if foe else "accent", " ".join(one.token for one in group)),
            f" {crowd(group).removeprefix('the ')}: ",
            ("dim", figures),
            indent=2,
            hang=4,
        )
        for (foe, _, figures), group in groups.items()
    ]


def _figures(one: Fighter) -> str:
    arms = [w for w in one.weapons if w.name != "fists"] or one.weapons
    parts = [f"Prowess {one.prowess}", f"Agile {one.agile}"]
    parts += [f"speed {one.speed}"] * (one.speed != one.prowess)
    parts += [f"training {max(one.acc.values()):+}"] if one.acc else []
    parts += [f"armor {one.armor}"] * bool(one.armor) + [one.size] * (one.size != "man")
    return ", ".join([*parts, *(f"{w.name} ({weapon_notes(w)})" for w in arms)])


def _warnings(battle: Battle) -> list[Line]:
    lines = []
    for hero in (one for one in battle.fighters if one.hero and one.fighting):
        if proof := [foe for foe in battle.enemies(hero) if not can_hurt(hero, foe)]:
            told = f"Nothing that {hero.name} has can hurt {crowd(proof)}. /flee is a way out."
            lines.append(warning(told)._replace(indent=2))
    return lines
