"""How foes and allies choose, and the hero too when a fight is left to play itself."""

from msgspec.structs import replace

from solo.rules.sectorbob import aim, plans
from solo.rules.sectorbob.actions import Plan
from solo.rules.sectorbob.battle import Battle, Fighter, Manner, gap
from solo.rules.sectorbob.sheet import Weapon
from solo.rules.sectorbob.wounds import LIMIT


def decide(battle: Battle, me: Fighter) -> Plan:
    enemies = battle.enemies(me)
    if me.orders == "hold" or battle.spare:
        return Plan()
    if me.orders == "flee" or (me.running and not me.hero):
        return plans.flee(battle, me)
    if has_lost_heart(battle, me):
        cornered = me.nature == "person" and any(gap(me, enemy) <= 1 for enemy in enemies)
        beaten = me.fallen or (cornered and me.taken > 0)
        return Plan(give_up=True) if beaten else plans.flee(battle, me)
    if patient := _patient(battle, me):
        return Plan(aid=patient)
    enemies = [enemy for enemy in enemies if enemy.token == me.orders] or enemies
    plan = best_attack(battle, me, enemies)
    if plan and plan.weapon:
        return _keeping_range(battle, me, plan, plan.weapon)
    if me.fallen:
        return Plan(stand=True, dodge=_would_dodge(me))
    return _approach(battle, me, enemies)


def has_lost_heart(battle: Battle, me: Fighter) -> bool:
    """A fighter under the player's orders keeps its nerve."""
    if not me.nerve or me.orders:
        return False
    return me.taken + sum([not friend.fighting for friend in battle.friends(me)]) >= me.nerve


def best_attack(
    battle: Battle, me: Fighter, enemies: list[Fighter], sparing: bool = False
) -> Plan | None:
    """The attack that promises most this turn, if any promises anything."""
    wary = _would_dodge(me) and is_threatened(battle, me) and not battle.flagging
    best, most = None, 0.0
    for weapon in me.usable():
        if sparing and weapon.uses:
            continue
        for enemy in enemies:
            if weapon.dice and endangers_friends(battle, me, enemy, weapon):
                continue
            # Armor that stops one hit can only be beaten by two in a turn.
            careful = wary and weapon.most > enemy.armor - enemy.armor_used
            manner: Manner = "once" if me.fallen else "dodge" if careful else "twice"
            plan = plans.attack(battle, me, enemy, weapon, manner)
            if plan and (worth := promise(battle, me, plan, weapon)) > most:
                best, most = plan, worth
    return best


def targets(battle: Battle, me: Fighter) -> list[Fighter]:
    """Its enemies, the most worth attacking first and then the nearest."""

    def rank(enemy: Fighter) -> tuple[float, int]:
        plan = best_attack(battle, me, [enemy])
        return -promise(battle, me, plan, plan.weapon) if plan and plan.weapon else 0, gap(
            me, enemy
        )

    return sorted(battle.enemies(me), key=rank)


def weapon_for(battle: Battle, me: Fighter, target: Fighter) -> Weapon:
    """The best one now, sparing any that runs out; else one that will reach, or comes nearest."""
    plan = best_attack(battle, me, [target], sparing=True) or best_attack(battle, me, [target])
    if plan and plan.weapon:
        return plan.weapon
    arms = sorted(me.usable() or me.weapons, key=lambda weapon: -weapon.range)
    return next((arm for arm in arms if plans.attack(battle, me, target, arm, "once")), arms[0])


def patients(battle: Battle, me: Fighter) -> list[Fighter]:
    """Those on its side whom first aid could help from where it stands."""
    return [one for one in (*battle.friends(me), me) if one.needs_aid and gap(me, one) <= 1]


def promise(battle: Battle, me: Fighter, plan: Plan, weapon: Weapon) -> float:
    """Roughly the wounds to expect, weighted towards ganging up and against the stunned."""
    target = plan.targets[0]
    damage = aim.harm(weapon, target) - 2.5 * weapon.dice
    if not damage:
        return 0.0
    through = max(0.2, damage - target.armor + target.armor_used)
    worth = (plans.ways_to_hit(battle, me, plan) + 0.1) * through * (1.0 if plan.to else 2.0)
    worth *= 1 + 0.2 * len(target.attackers) + 0.1 * target.taken
    worth *= 0.3 if target.stunned > 1 else 1.0
    return worth * (1.0 if weapon.dice or not weapon.bruising else 0.9)


def is_threatened(battle: Battle, me: Fighter) -> bool:
    """Whether anyone could attack it before its next turn."""
    return any(
        not enemy.stunned
        and not enemy.running
        and (gap(me, enemy) <= enemy.half_move + 1 or any(w.range for w in enemy.weapons))
        for enemy in battle.enemies(me)
    )


def endangers_friends(battle: Battle, me: Fighter, target: Fighter, weapon: Weapon) -> bool:
    # One hex further than the blast, because a miss scatters.
    own_side = (me, *battle.friends(me))
    return any(gap(one, target) <= weapon.radius + 1 for one in own_side if one.left != "fled")


def _would_dodge(me: Fighter) -> bool:
    # Foes that always dodge make a fight drag, so they do it once, after a wound.
    return bool(me.hero) or (me.taken > 0 and not me.has_dodged)


def _keeping_range(battle: Battle, me: Fighter, plan: Plan, weapon: Weapon) -> Plan:
    """A shooter closes on a hopeless shot, and backs away from anyone with only a blade."""
    if not weapon.range or plan.to or plan.stand:
        return plan
    target = plan.targets[0]
    close = [
        enemy
        for enemy in battle.enemies(me)
        if gap(me, enemy) <= 1 and not enemy.stunned and not any(w.range for w in enemy.weapons)
    ]
    if close and not me.hero:
        spot = plans.away(battle, me, close, me.half_move)
    elif gap(me, target) > weapon.range:
        spot = plans.towards(battle, me, target, min(me.half_move, gap(me, target) - 1))
    else:
        return plan
    blast = weapon.dice and gap(me, target, spot) <= weapon.radius + 1
    if spot == me.at or blast or not aim.can_strike(battle, me, target, weapon, spot):
        return plan
    return replace(plan, to=spot, targets=(target,), dodge=False)


def _approach(battle: Battle, me: Fighter, enemies: list[Fighter]) -> Plan:
    target = min(enemies, key=lambda enemy: gap(me, enemy))
    spot = plans.towards(battle, me, target, me.half_move)
    # Running leaves a hero open, so they do it only to catch someone who shoots.
    if me.hero and not any(weapon.range for weapon in target.weapons):
        return Plan(to=spot, dodge=True)
    return Plan(to=plans.towards(battle, me, target, me.speed))


def _patient(battle: Battle, me: Fighter) -> Fighter | None:
    if not me.first_aid or not me.first_aid.profession:
        return None
    for friend in patients(battle, me):
        can_return = friend.out > 0 and friend.wounds.total < LIMIT and not friend.left
        if can_return or friend.wounds.dying:
            return friend
    return None
