"""The combat sequence: who goes when, what time does, and how a fight ends."""

from msgspec.structs import replace

from solo.rules.dice import Dice
from solo.rules.sectorbob import actions, plans, tactics
from solo.rules.sectorbob.actions import Plan
from solo.rules.sectorbob.battle import STALEMATE, Battle, Beat, Fighter
from solo.rules.sectorbob.blows import wound
from solo.rules.sectorbob.tasks import Term
from solo.rules.sectorbob.wounds import bleeds_on


def act(battle: Battle, plan: Plan, dice: Dice, own: Dice | None = None) -> None:
    """Take the waiting fighter's turn. An illegal plan is refused and changes nothing."""
    me = battle.actor
    actions.check(battle, me, plan)
    actions.carry_out(battle, me, plan, dice, own or dice)
    battle.spare = ""
    battle.waiting.pop(0)


def use_skill(battle: Battle, allows: str) -> None:
    """Spend the waiting fighter's turn on a task, but for what its profession `allows`."""
    me = battle.actor
    actions.check(battle, me, Plan(aid=me))
    me.dodging = me.surprised = me.running = False
    _after_skill(battle, allows)


def give_aid(battle: Battle, patient: Fighter, allows: str, dice: Dice) -> None:
    """First aid is a skill like any other."""
    me, plan = battle.actor, Plan(aid=patient)
    actions.check(battle, me, plan)
    actions.carry_out(battle, me, plan, dice, dice)
    _after_skill(battle, allows)


def _after_skill(battle: Battle, allows: str) -> None:
    if allows == "nothing":
        battle.waiting.pop(0)
    else:
        battle.spare = allows


def play_on(battle: Battle, dice: Dice, *, auto: bool = False) -> None:
    """Play until the player has a choice to make, or with `auto` to the end."""
    while not _is_over(battle):
        if not battle.waiting:
            _next_turn(battle, dice)
            continue
        me = battle.actor
        if not me.fighting or me.stunned:
            _lose_turn(battle, me)
        elif me.played and not auto:
            return
        else:
            act(battle, tactics.decide(battle, me), dice)


def keep_at_it(battle: Battle, dice: Dice, since: int, extra: tuple[Term, ...] = ()) -> None:
    """Repeat each played fighter's last attack, until a beat after the first `since` is news."""
    while True:
        play_on(battle, dice)
        if battle.outcome or any(_is_news(battle, beat) for beat in battle.beats[since:]):
            return
        if battle.flagging:
            return
        me = battle.actor
        token, name, manner = me.habit or (me.token, "", "once")
        weapon = next((weapon for weapon in me.usable() if weapon.name == name), None)
        plan = weapon and plans.attack(battle, me, battle[token], weapon, manner)
        if not plan or plan.to or not battle[token].fighting:
            return
        act(battle, replace(plan, extra=extra), dice)


def _is_news(battle: Battle, beat: Beat) -> bool:
    if beat.kind == "wound":
        return not battle[beat.who].foe
    return beat.kind not in ("hit", "miss", "armor", "dodge")


def order_of(fighters: list[Fighter], dice: Dice) -> list[Fighter]:
    """The surprised last, and otherwise by Prowess."""
    ranks = sorted({(one.surprised, -one.prowess) for one in fighters})
    tied = ([one for one in fighters if (one.surprised, -one.prowess) == rank] for rank in ranks)
    return [one for group in tied for one in _roll_off(group, dice)]


def _roll_off(tied: list[Fighter], dice: Dice) -> list[Fighter]:
    if len(tied) == 1:
        return tied
    rolls: dict[int, list[Fighter]] = {}
    for one in tied:
        rolls.setdefault(dice.roll(), []).append(one)
    return [one for face in sorted(rolls, reverse=True) for one in _roll_off(rolls[face], dice)]


def _next_turn(battle: Battle, dice: Dice) -> None:
    if battle.turn - battle.last_wound >= STALEMATE:
        battle.outcome = 3
        return
    battle.turn += 1
    for one in battle.fighters:
        one.armor_used, one.attackers = 0, ()
        one.surprised = one.surprised and battle.turn == 1
        bleeding = one.wounds.bleeding and not one.wounds.dying and one.left != "fled"
        if bleeding and bleeds_on(one.prowess, dice):
            wound(battle, one, 1, False, None, note=" from bleeding")
        if one.out:
            one.out, one.stunned = one.out - 1, max(0, one.stunned - 1)
            if one.fighting:
                actions.make_room(battle, one)
                battle.tell("wake", one, "comes round")
    able = [one for one in battle.fighters if one.fighting]
    battle.waiting = [one.token for one in order_of(able, dice)]


def _lose_turn(battle: Battle, me: Fighter) -> None:
    battle.waiting.pop(0)
    battle.spare = ""
    if not me.fighting:
        return
    me.stunned -= 1
    # Otherwise the player would have to go on beating someone who has had enough.
    if tactics.has_lost_heart(battle, me):
        actions.give_up(battle, me)
    elif not me.stunned:
        battle.tell("recover", me, "shakes off the stun")


def _is_over(battle: Battle) -> bool:
    battle.outcome = battle.outcome or _outcome(battle)
    return battle.outcome > 0


def _outcome(battle: Battle) -> int:
    sides = {one.foe for one in battle.fighters if one.fighting}
    heroes = [one for one in battle.fighters if one.hero]
    # Allies don't stay to fight for heroes who have all gone.
    if all(hero.left for hero in heroes):
        return 3
    if len(sides) == 2:
        return 0
    if sides == {False}:
        worst = max(hero.taken for hero in heroes)
        return 6 if worst == 0 else 5 if worst <= 2 else 4
    return 1 if any(hero.wounds.dying and hero.nature != "vehicle" for hero in heroes) else 2
