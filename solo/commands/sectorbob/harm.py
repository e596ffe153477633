"""Wounds that come from the story or the surroundings."""

import re

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.sectorbob import heroes, rounds
from solo.commands.sectorbob.noting import noted, wounds_data
from solo.commands.sectorbob.reference import foes
from solo.content.rulebook import load_book
from solo.errors import BadUsage, Refusal
from solo.rules.sectorbob.battle import Battle, Fighter
from solo.rules.sectorbob.blows import wound
from solo.rules.sectorbob.book import Hazard
from solo.rules.sectorbob.wounds import LIMIT, hazard_damage, roll_shock
from solo.story.crunch_events import WoundsChanged
from solo.words import did_you_mean, key, listed

MOST_AT_ONCE = 999


def hurt(
    game: Game, text: str, lethal: bool = False, bruising: bool = False, who: str = ""
) -> Result:
    given = re.fullmatch(r"([0-9]{1,3})(?: (lethal|bruising))?", key(text))
    kinds = {"lethal"} if lethal else set()
    kinds |= {"bruising"} if bruising else set()
    kinds |= {given[2]} if given and given[2] else set()
    if not given or not int(given[1]) or len(kinds) != 1:
        raise BadUsage(
            f"Give from 1 to {MOST_AT_ONCE} wounds and their kind, such as /hurt 2 --lethal "
            "or /hurt 1 --bruising."
        )
    return _inflict(game, who, int(given[1]), kinds == {"bruising"}, "", shock=False)


def hazard(game: Game, text: str, who: str = "") -> Result:
    if not text:
        return foes(game, "hazards")
    name, exposure = re.split(
        r"(?:\bfor )?(?=[-−]?[0-9][0-9.,]* ?[a-z]*$)|$", key(text), maxsplit=1
    )
    row = _hazard(name.strip(), load_book(game.folder).hazards)
    amount = min(hazard_damage(row, exposure), MOST_AT_ONCE)
    return _inflict(game, who, amount, True, f"{row.name}, {exposure}".strip(", "), row.shock)


def _hazard(typed: str, rows: tuple[Hazard, ...]) -> Hazard:
    """The words of its name may come in any order, and be cut short."""
    words = re.findall(r"\w+", typed)
    found = [row for row in rows if key(row.name) == typed] or [
        row for row in rows if words and all(f" {word}" in f" {key(row.name)}" for word in words)
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f'"{typed}" could be {listed((row.name for row in found), "or")}. Say which.')
    near = did_you_mean(typed, (row.name for row in rows))
    raise Refusal(f'There is no hazard called "{typed}".{near} /hazard lists them.')


def _fighter(game: Game, battle: Battle, who: str) -> Fighter | None:
    """None for a hero who is not in the fight, or is inside a vehicle."""
    names = [name for hero in game.party.values() for name in (hero.name, hero.short_name)]
    if who and key(who) not in map(key, names):
        return rounds.fighter_named(battle, who)
    on_foot = game.state.crunch.fighter(heroes.named(game, who).id)
    return battle[on_foot.token] if on_foot else None


def _inflict(game: Game, who: str, amount: int, bruising: bool, cause: str, shock: bool) -> Result:
    fight = rounds.open_fight(game) if game.state.crunch.fight else None
    if fight and (one := _fighter(game, fight.battle, who)):
        note = f" from {cause}" if cause else ""
        wound(fight.battle, one, amount, bruising, game.dice if shock else None, note=note)
        return rounds.carry_on(game, fight, data={"damage": amount, **wounds_data(one.wounds)})
    hero = heroes.named(game, who)
    if game.state.crunch.of(hero.id).dead:
        heroes.require_fit(game, hero)
    before = game.state.crunch.wounds(hero.id)
    now = before.plus(amount, bruising=bruising)
    if fight and now.total >= LIMIT and any(f.hero == hero.id for f in fight.battle.fighters):
        raise Refusal("That would leave nobody driving. End the fight first: /fight --stop")
    kind = "bruising" if bruising else "lethal"
    parts = [f"{hero.short_name} takes {f'{amount} {kind}' if amount else 'no harm'}"]
    if shock and amount and now.total < LIMIT:
        prowess = heroes.sheet_now(game, hero).attributes["prowess"]
        rolled = roll_shock(prowess, amount, game.dice)
        parts.append(f"{rolled.working(prowess, amount)}: {rolled}")
    if str(now) != f"{amount} {kind}":
        parts.append(f"now {now}")
    changed = WoundsChanged.between(hero.id, before, now)
    data = {"damage": amount, **wounds_data(now)}
    result = noted(f"{cause.capitalize() or 'Hurt'}.", parts, [changed], data)
    return result._replace(lists=now.state != before.state)
