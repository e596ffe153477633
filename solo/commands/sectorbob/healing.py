"""Rest, medics, and what becomes of the dying."""

from collections.abc import Sequence

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.result import Result
from solo.commands.screen import hint, percent
from solo.commands.sectorbob import heroes, rounds
from solo.commands.sectorbob.modifiers import read_modifiers
from solo.commands.sectorbob.noting import noted, wounds_data
from solo.content.rulebook import load_book
from solo.errors import BadUsage, Refusal
from solo.rules.hero import Hero
from solo.rules.ladder import succeeds
from solo.rules.sectorbob import tactics, tasks, turns
from solo.rules.sectorbob.foes import read_foes
from solo.rules.sectorbob.muster import sheet_for
from solo.rules.sectorbob.sheet import within
from solo.rules.sectorbob.wounds import LIMIT, Wounds
from solo.story.crunch_events import Died, Treated, WoundsChanged
from solo.story.events import Event
from solo.story.memory import Changed
from solo.words import capital, counted, key, matching

LONGEST_REST = 9999


def heal(
    game: Game,
    text: str,
    days: int = 0,
    fit: bool = False,
    medic: bool = False,
    by: str = "",
    modifier: Sequence[str] = (),
) -> Result:
    if game.state.crunch.fight:
        if days or fit or by or modifier:
            raise Refusal("In a fight there is time only for first aid: /heal, or /heal NAME.")
        return _first_aid(game, text)
    if medic or by or modifier:
        if days or fit:
            raise BadUsage("Rest and a medic's care are two steps. Give one, then the other.")
        return _treat(game, heroes.named(game, text), by, modifier)
    party = [heroes.named(game, text)] if text else list(game.party.values()) or [game.hero]
    return _rest(game, party, within("The days of rest", days, most=LONGEST_REST), fit)


def fate(game: Game, text: str, cost: str = "", who: str = "") -> Result:
    crunch = game.state.crunch
    living = [hero for hero in (game.hero, *game.party.values()) if not crunch.of(hero.id).dead]
    dying = [hero for hero in living if crunch.wounds(hero.id).dying]
    hero = heroes.named(game, who) if who or not dying else dying[0]
    name, before = hero.short_name, crunch.wounds(hero.id)
    if not before.dying or crunch.of(hero.id).dead or crunch.fight:
        raise Refusal(f"/fate is for a hero who is dying once the fight is over. {name} is not.")
    if key(text) in ("end", "die"):
        ask = f"How is {name} remembered, and by whom?"
        result = noted("The end.", [f"{name} is dead"], [Died(hero.id)], {"state": "dead"}, ask)
        return result._replace(lists=True)
    if key(text) not in ("live", "survive"):
        raise BadUsage(f"/fate live lets {name} survive at a lasting cost, and /fate end does not.")
    costs = load_book(game.folder).account["lasting cost"]
    drawn = game.dice.draw([c for c in costs if not game.state.recall("condition", c)] or costs)
    cost = cost.strip() or game.ask(Question("cost", f"What does it cost {name}?", drawn))
    cost, now = " ".join(cost.split()), Wounds(lethal=LIMIT - 1)
    events = [
        WoundsChanged.between(hero.id, before, now),
        Changed("condition", cost, details={"hero": hero.id}),
    ]
    parts = [f"{name} comes through, with {now}", f"For good: −{cost}"]
    data = {**wounds_data(now), "cost": cost}
    return noted(
        "Survived.", parts, events, data, f"Who found {name}, and why did they help?"
    )._replace(lists=True)


def _rest(game: Game, party: list[Hero], days: int, until_fit: bool) -> Result:
    crunch = game.state.crunch
    hurt = {h.id: h for h in party if crunch.wounds(h.id).total and not crunch.of(h.id).dead}
    if all(crunch.of(hero.id).dead for hero in party):
        heroes.require_fit(game, party[0])
    if not hurt:
        return Result([hint("There are no wounds to heal.", 2)], wounds_data(Wounds()))
    for hero in hurt.values():
        if crunch.wounds(hero.id).dying:
            raise Refusal(
                f"{hero.short_name} is dying, and rest won't help. /fate, or /heal --medic."
            )
    if until_fit:
        days = max(days, *(crunch.wounds(id).lethal - (LIMIT - 1) for id in hurt))
    after = {id: crunch.wounds(id).healed(days, rested=True) for id in hurt}
    if all(now == crunch.wounds(id) for id, now in after.items()):
        why = "Nobody is too hurt to stand" if until_fit else "A short rest clears only bruising"
        raise Refusal(f"{why}. For lethal wounds, try /heal --days 1, or /heal --medic.")
    events = [WoundsChanged.between(id, crunch.wounds(id), now) for id, now in after.items()]
    parts = [f"{hurt[id].short_name}: {crunch.wounds(id)} → {now}" for id, now in after.items()]
    title = f"{counted(days, 'day')} of rest." if days else "A rest."
    shown = after.get(game.hero.id) or next(iter(after.values()))
    return noted(title, parts, events, {"days": days, **wounds_data(shown)})._replace(lists=True)


def _treat(game: Game, patient: Hero, by: str, modifier: Sequence[str]) -> Result:
    standing, name = game.state.crunch.of(patient.id), patient.short_name
    before = standing.wounds
    if standing.dead:
        heroes.require_fit(game, patient)
    urgent = before.state not in ("ok", "crawling")
    mends = not urgent and before.lethal > 0 and not standing.treated
    if not (urgent or mends or before.bleeding):
        why = "has had one try at these wounds" if before.lethal else "has no lethal wound"
        raise Refusal(f"A medic can do no more: {name} {why}. /heal --days 1 is a day's rest.")
    medic, attempt = _medic(game, by, modifier)
    faces = game.dice.several(2)
    success = succeeds(attempt.outcome(faces))
    now = before.aided().healed(int(mends)) if success else before
    events: list[Event] = [WoundsChanged.between(patient.id, before, now)]
    events += [Treated(patient.id)] if mends else []
    parts = [
        f"{medic} ({percent(float(attempt.chance))}): {attempt.working(faces)}",
        f"{name}: {before} → {now}" if success else "no change",
    ]
    data = {"total": sum(faces) + attempt.bonus, "target": attempt.target, "success": success}
    return noted("First aid.", parts, events, data | wounds_data(now))._replace(lists=urgent)


def _medic(game: Game, by: str, modifier: Sequence[str]) -> tuple[str, tasks.Attempt]:
    """Whoever was named, or else the likeliest of the party to manage it."""
    book = load_book(game.folder)
    hindrances, added = read_modifiers(modifier, book.task_modifiers)
    hindrances += [(label, -value) for label, value in added]
    if by and not matching(by, (hero.name for hero in game.party.values())):
        helper = next(iter(read_foes(by, book)), None)
        if helper:
            return capital(helper.name), tasks.medic(sheet_for(helper), book, hindrances)
    party = [heroes.named(game, by)] if by else game.party.values()
    attempts = [
        (h.short_name, tasks.medic(heroes.sheet_now(game, h), heroes.book_of(game, h), hindrances))
        for h in party
        if not heroes.unfit(game, h)
    ]
    if not attempts:
        raise Refusal('Nobody is fit to help. Name a bystander: /heal --by "field medic".')
    return max(attempts, key=lambda pair: pair[1].chance)


def _first_aid(game: Game, text: str) -> Result:
    fight = rounds.open_fight(game)
    battle, me = fight.battle, fight.battle.actor
    needy = tactics.patients(battle, me)
    patient = rounds.fighter_named(battle, text) if text else next(iter(needy), me)
    if not patient.needs_aid:
        raise Refusal(
            f"First aid stabilises, wakes or stops bleeding, and {patient.name} needs none of "
            "those. Wounds can be treated after the fight."
        )
    hero, skill = game.party.get(me.hero), me.first_aid.profession if me.first_aid else ""
    book = heroes.book_of(game, hero) if hero else load_book(game.folder)
    turns.give_aid(
        battle, patient, book.profession(skill).allows if skill else "nothing", game.dice
    )
    return rounds.carry_on(game, fight, rounds.still_allowed(battle))
