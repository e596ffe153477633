"""Carries a fight on after the player's move, and records how far it got or how it ended."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from solo.commands.game import Game
from solo.commands.result import Entry, Result
from solo.commands.screen import BLANK, Line, hint, say, story, tone
from solo.commands.sectorbob import commentary, field
from solo.commands.settling import Attempt, settle
from solo.content.rulebook import load_book
from solo.errors import Refusal
from solo.journal.markdown import escape
from solo.rules import ladder
from solo.rules.dice import Dice
from solo.rules.hero import Hero
from solo.rules.sectorbob.battle import Battle, Fighter
from solo.rules.sectorbob.turns import play_on
from solo.story.account import Account
from solo.story.crunch import OpenFight
from solo.story.crunch_events import FightEnded, FightWent, WoundsChanged
from solo.story.events import Event
from solo.words import called, choose, counted, key, listed


def open_fight(game: Game) -> OpenFight:
    """A copy of the fight under way, for a command to play on."""
    if game.state.crunch.fight is None:
        raise Refusal("There is no fight on. Start one, such as /fight 2 thugs, archer.")
    return deepcopy(game.state.crunch.fight)


def hero_acting(game: Game) -> Hero:
    actor = open_fight(game).battle.actor
    if actor.hero not in game.party:
        raise Refusal(
            f"It is {actor.name}'s turn, and only a hero can do that. /choices has the rest."
        )
    return game.party[actor.hero]


def fighter_named(battle: Battle, typed: str, among: Sequence[Fighter] = ()) -> Fighter:
    """By letter or by name. A name that fits several means the first of them in `among`."""
    if lettered := [one for one in battle.fighters if key(one.token) == key(typed)]:
        return lettered[0]
    name = key(typed).removeprefix("the ")
    if alike := [one for one in among if key(one.sort) == name]:
        return alike[0]
    known = {one.name.removeprefix("the "): one for one in battle.fighters}
    fix = f"Give {listed((f'{one.token} for {one.name}' for one in battle.fighters), 'or')}."
    return known[choose(name, known, "fighter", fix)]


def table_dice(game: Game) -> Dice:
    """The game's dice without the player's real ones, which are for their own rolls alone."""
    dice = Dice()
    dice.random = game.dice.random
    return dice


def act_open(game: Game) -> str:
    scene = game.state.scene
    return f"{scene.key} {scene.act}" if scene else "no scene"


def still_allowed(battle: Battle) -> list[Line]:
    return [hint(f"That profession still allows one {battle.spare}.", 2)] if battle.spare else []


def account_of(game: Game, battle: Battle) -> Account:
    phrases = load_book(game.folder).account
    pronouns = {one.token: _pronouns(game, one) for one in battle.fighters}
    return Account(battle, phrases, pronouns, game.dice, escape)


def _pronouns(game: Game, one: Fighter) -> str:
    if hero := game.party.get(one.hero):
        return hero.pronouns
    names = called(one.name, [person.name for person in game.state.all("cast")])
    person = game.state.recall("cast", names[0]) if len(names) == 1 and not one.sort else None
    return person.details.get("pronouns", "") if person else ""


def written(game: Game, account: str) -> str:
    """For a player who writes all the story themself, the account is only a note to write from."""
    return f"> {account}" if account and game.campaign.narration == "prompts" else account


def carry_on(
    game: Game,
    fight: OpenFight,
    show: Sequence[Line] = (),
    data: Mapping[str, Any] = {},
    auto: bool = False,
) -> Result:
    """A turn's entry has no text, so that the journal shows only the account at the end."""
    battle, stored = fight.battle, game.state.crunch.fight
    assert stored is not None
    play_on(battle, table_dice(game), auto=auto)
    beats = battle.beats[len(stored.battle.beats) :]
    show = [*show, *([] if auto else commentary.on_screen(battle, beats))]
    if battle.outcome:
        return finish(game, fight, show, data)
    went = FightWent.between(fight.key, stored.battle, battle, game.dice.source)
    return Result(show, {**summary(battle), **data}, entry=Entry(events=[went]), lists=True)


def finish(
    game: Game,
    fight: OpenFight,
    show: Sequence[Line],
    data: Mapping[str, Any] = {},
    events: Sequence[Event] = (),
    opening: str = "",
) -> Result:
    battle, outcome = fight.battle, fight.battle.outcome
    game.hero = game.party.get(fight.hero, game.hero)
    account = f"{opening} {account_of(game, battle).told()}".strip()
    # The story may have moved on in mid-fight, and then there is nothing left for it to settle.
    aside = fight.act != act_open(game)
    values = closing(game, fight, account)
    values["aside"] = aside and game.state.scene is not None
    verdict = say(
        (tone(outcome), ladder.NAMES[outcome]),
        f"  {' · '.join([values['verdict'].capitalize(), *values['wounds']])}",
        indent=2,
        hang=2,
    )
    show = [*show, *([BLANK] if show else []), verdict, story(account, 2), BLANK]
    data = {**summary(battle), "outcome": outcome, "name": values["name"], **data}
    attempt = Attempt(fight.action, outcome, fight.used, aside, rider=battle.joined)
    events = [*events, *ended(game, fight)]
    result = settle(game, attempt, "fight-end", values, events, show, data)
    return result._replace(lists=True, data={**result.data, "account": account})


def closing(game: Game, fight: OpenFight, account: str) -> dict[str, Any]:
    """What the closing entry's template is given."""
    battle = fight.battle
    heroes = [one for one in battle.fighters if one.hero]
    left = next((one.left for one in heroes if one.left), "broken off")
    verdict = {0: "called off", 1: "lost", 2: "lost", 3: left}.get(battle.outcome, "won")
    return {
        "name": ladder.NAMES.get(battle.outcome, "No result."),
        "action": fight.action,
        "verdict": f"{verdict} {'after' if battle.outcome in (0, 3) else 'in'} "
        + counted(battle.turn, "turn"),
        "wounds": [f"{one.name}: {_harm(one)}" for one in heroes if one.taken or one.down],
        "source": game.dice.source,
        "aside": False,
        "account": written(game, account),
        "blows": commentary.in_full(battle),
        "beats": [],
    }


def ended(game: Game, fight: OpenFight) -> list[Event]:
    events: list[Event] = [FightEnded(fight.key, fight.hero, fight.battle.outcome, fight.action)]
    for one in fight.battle.fighters:
        before = game.state.crunch.of(one.hero).wounds
        if one.hero and one.nature != "vehicle" and one.wounds != before:
            events.append(WoundsChanged.between(one.hero, before, one.wounds))
    return events


def summary(battle: Battle) -> dict[str, Any]:
    fighters = [
        {
            "token": one.token,
            "name": one.name,
            "foe": one.foe,
            "bruising": one.wounds.bruising,
            "lethal": one.wounds.lethal,
            "state": field.state_of(one) or "ok",
        }
        for one in battle.fighters
    ]
    return {"turn": battle.turn, "over": bool(battle.outcome), "fighters": fighters}


def _harm(one: Fighter) -> str:
    if one.nature == "vehicle":
        return "wrecked" if one.down else f"{one.wounds.lethal} lethal"
    return str(one.wounds) + ", knocked out" * (one.down and one.wounds.state == "ok")
