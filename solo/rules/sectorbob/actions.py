"""What one fighter does with a turn: which plans the rules allow, and carrying one out."""

from msgspec import Struct

from solo.errors import Refusal
from solo.rules.dice import Dice
from solo.rules.sectorbob import aim
from solo.rules.sectorbob.battle import Battle, Fighter, gap
from solo.rules.sectorbob.blows import strike
from solo.rules.sectorbob.hexes import Hex, distance, on_map, steps_off
from solo.rules.sectorbob.sheet import Weapon
from solo.rules.sectorbob.tasks import Term
from solo.words import capital, counted


class Plan(Struct, frozen=True, kw_only=True):
    """Stand or move `to` a hex, attack, `then` move on, and dodge. An empty plan waits."""

    stand: bool = False
    to: Hex | None = None
    targets: tuple[Fighter, ...] = ()
    weapon: Weapon | None = None
    extra: tuple[Term, ...] = ()
    then: Hex | None = None
    dodge: bool = False
    flee: bool = False
    give_up: bool = False
    aid: Fighter | None = None


def check(battle: Battle, me: Fighter, plan: Plan) -> None:
    """Refuse a plan that breaks a rule, and say which."""
    spot = plan.to or me.at
    hexes = distance(me.at, spot) + distance(spot, plan.then or spot)
    _check_budget(battle, me, plan, hexes)
    for stop in (plan.to, plan.then):
        if stop and not on_map(stop, battle.width):
            raise Refusal("That is off the map. To leave the fight, use /flee.")
        if stop and not battle.has_room(me, stop):
            raise Refusal("A hex holds two man-sized fighters or one large one, and that is full.")
    for target in plan.targets:
        if target.left == "fled":
            raise Refusal(f"{capital(target.name)} has fled. Choose another target.")
        if plan.weapon not in me.usable() or not plan.weapon:
            raise Refusal(f"{capital(me.name)} has none of those left. Choose another weapon.")
        if not aim.can_strike(battle, me, target, plan.weapon, spot):
            raise Refusal(aim.why_not(battle, me, target, plan.weapon, spot))
    if plan.aid and gap(me, plan.aid) > 1:
        raise Refusal(f"First aid reaches the same or the next hex. Move to {plan.aid.name} first.")


def _check_budget(battle: Battle, me: Fighter, plan: Plan, hexes: int) -> None:
    deeds = len(plan.targets) + plan.dodge
    if (hexes or plan.flee) and (me.fallen or plan.stand):
        raise Refusal(f"{capital(me.name)} must stand first, and standing takes the half move.")
    if hexes > me.speed:
        raise Refusal(f"A full move for {me.name} is {counted(me.speed, 'hex', 'hexes')}.")
    if deeds and (hexes > me.half_move or plan.flee):
        half = counted(me.half_move, "hex", "hexes")
        raise Refusal(f"A full move allows no attack or dodge. A half move, which does, is {half}.")
    if deeds > 1 and (hexes or plan.stand):
        raise Refusal("A half move (and standing up is one) allows one attack or a dodge, no more.")
    if deeds > 2:
        raise Refusal("Staying put allows two attacks, or an attack and a dodge, and no more.")
    if plan.aid and (deeds or hexes or battle.spare):
        raise Refusal("Using a skill takes the whole turn.")
    if battle.spare == "move" and (deeds or plan.flee or hexes > me.half_move):
        raise Refusal("After that skill, the profession allows a half move and nothing else.")
    if battle.spare == "attack" and (hexes or plan.dodge or plan.flee or deeds > 1):
        raise Refusal("After that skill, the profession allows one attack and nothing else.")


def carry_out(battle: Battle, me: Fighter, plan: Plan, dice: Dice, own: Dice) -> None:
    """`own` rolls the fighter's attacks and skills, so that a player can use real dice for them."""
    me.dodging = me.surprised = me.running = False
    if plan.give_up:
        give_up(battle, me)
    if plan.aid:
        _first_aid(battle, me, plan.aid, own)
    if plan.stand:
        me.fallen = False
        battle.tell("stand", me, "gets up")
    if plan.flee:
        _run(battle, me, plan.to)
    elif plan.to:
        _move(battle, me, plan.to, briefly=bool(plan.targets))
    if plan.weapon:
        _attack(battle, me, plan, plan.weapon, dice, own)
    if me.fighting and not me.stunned:
        if plan.then:
            _move(battle, me, plan.then)
        if plan.dodge:
            me.dodging = me.has_dodged = True
            battle.tell("dodge", me, "dodges")


def give_up(battle: Battle, me: Fighter) -> None:
    me.left = "yielded"
    battle.tell("yield", me, "yields" if me.nature != "beast" else "cowers, beaten")


def _attack(battle: Battle, me: Fighter, plan: Plan, weapon: Weapon, dice: Dice, own: Dice) -> None:
    rolls = [own.several(2) for _ in plan.targets]
    standing = [target for target in plan.targets if target.fighting]
    for target, faces in zip(plan.targets, rolls, strict=True):
        if me.down or me.stunned or weapon not in me.usable():
            return
        # A second blow is not wasted on someone whom the first one felled.
        if target in standing and not target.fighting:
            others = [e for e in battle.enemies(me) if aim.can_strike(battle, me, e, weapon, me.at)]
            if not others or weapon.dice:
                return
            target = others[0]
        strike(battle, me, target, weapon, faces, dice, plan.extra)


def _move(battle: Battle, me: Fighter, spot: Hex, briefly: bool = False) -> None:
    hexes = distance(me.at, spot)
    if not hexes:
        return
    enemies = battle.enemies(me)
    near = min(enemies, key=lambda enemy: gap(me, enemy, spot), default=None)
    way = ""
    if near and not briefly and gap(me, near, spot) != gap(me, near):
        way = f" {'towards' if gap(me, near, spot) < gap(me, near) else 'away from'} {near.name}"
    me.at = spot
    battle.tell("move", me, f"moves {counted(hexes, 'hex', 'hexes')}{way}")


def _run(battle: Battle, me: Fighter, spot: Hex | None) -> None:
    if steps_off(me.at, battle.width) <= me.speed:
        me.left = "fled"
        battle.tell("flee", me, "flees")
    else:
        me.at, me.running = spot or me.at, True
        battle.tell("run", me, "turns and runs")


def _first_aid(battle: Battle, me: Fighter, patient: Fighter, dice: Dice) -> None:
    if not me.first_aid:
        raise Refusal(f"{capital(me.name)} can't give first aid. That takes a person on foot.")
    faces = dice.several(2)
    working = me.first_aid.working(faces)
    if me.first_aid.outcome(faces) < 4:
        battle.tell("fumble", me, f"can do nothing for {patient.name}", working, patient)
        return
    was_down = patient.down
    does = "stabilises" if patient.wounds.dying else "wakes" if was_down else "bandages"
    patient.wounds, patient.out = patient.wounds.aided(), 0
    if was_down:
        make_room(battle, patient)
    battle.tell("aid", me, f"{does} {patient.name}", working, patient)


def make_room(battle: Battle, woken: Fighter) -> None:
    """Someone who comes round in a hex that has since filled up rolls clear of it."""
    if woken.fighting:
        woken.at = battle.nearest_room(woken, woken.at) or woken.at
