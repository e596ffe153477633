"""Tasks, fights, wounds and growth, as the journal records them."""

from copy import deepcopy
from typing import Any

from msgspec import Struct, structs

from solo.rules.sectorbob.battle import Battle, Beat, Moment, Stance
from solo.rules.sectorbob.wounds import LIMIT, Wounds
from solo.story.crunch import OpenFight, Standing
from solo.story.events import Event
from solo.story.state import State

_UNSOUND = "its fight is damaged"


class TaskRolled(Event, tag="task"):
    who: str
    dice: tuple[int, ...]
    total: int
    target: int
    outcome: int
    action: str = ""
    source: str = ""
    aside: bool = False


class Briefed(Event, tag="briefed"):
    hero: str

    def apply(self, state: State) -> None:
        _standing(state, self.hero).briefed = True


class FightBegan(Event, tag="fight"):
    fight: OpenFight

    def stale(self, state: State) -> str:
        return "" if self.fight.battle.sound else _UNSOUND

    def apply(self, state: State) -> None:
        state.crunch.fight = deepcopy(self.fight)


class FightWent(Event, tag="blows"):
    """What happened, and how it left those whom it changed."""

    key: str
    moment: Moment
    stances: dict[str, Stance] = {}
    beats: tuple[Beat, ...] = ()
    source: str = ""

    @classmethod
    def between(cls, key: str, before: Battle, after: Battle, source: str) -> "FightWent":
        changed = {
            new.token: Stance(**_part(new, Stance))
            for old, new in zip(before.fighters, after.fighters, strict=True)
            if _part(old, Stance) != _part(new, Stance)
        }
        beats = tuple(after.beats[len(before.beats) :])
        return cls(key, Moment(**_part(after, Moment)), changed, beats, source)

    def stale(self, state: State) -> str:
        fight = state.crunch.fight
        ours = fight and fight.key == self.key
        return _UNSOUND if fight and ours and not self._after(fight.battle).sound else ""

    def apply(self, state: State) -> None:
        fight = state.crunch.fight
        if fight and fight.key == self.key:
            fight.battle = self._after(fight.battle)

    def _after(self, battle: Battle) -> Battle:
        fighters = [
            structs.replace(one, **_part(self.stances.get(one.token, one), Stance))
            for one in battle.fighters
        ]
        beats = [*battle.beats, *self.beats]
        moment = deepcopy(_part(self.moment, Moment))
        return structs.replace(battle, fighters=fighters, beats=beats, **moment)


class FightEnded(Event, tag="fight_end"):
    key: str
    who: str
    outcome: int = 0  # 0 if it was called off.
    action: str = ""

    def apply(self, state: State) -> None:
        if state.crunch.fight and state.crunch.fight.key == self.key:
            state.crunch.fight = None
        for standing in state.crunch.heroes.values():
            standing.treated = standing.treated and not self.outcome


class WoundsChanged(Event, tag="wounds"):
    """The numbers are changes, and the rest is how the hero was left."""

    hero: str
    bruising: int = 0
    lethal: int = 0
    bleeding: bool = False
    stable: bool = False
    woken: bool = False

    @classmethod
    def between(cls, hero: str, old: Wounds, new: Wounds) -> "WoundsChanged":
        changes = new.bruising - old.bruising, new.lethal - old.lethal
        return cls(hero, *changes, new.bleeding, new.stable, new.woken)

    def apply(self, state: State) -> None:
        standing = _standing(state, self.hero)
        bruising = min(LIMIT, max(0, standing.wounds.bruising + self.bruising))
        lethal = max(0, standing.wounds.lethal + self.lethal)
        standing.wounds = Wounds(bruising, lethal, self.bleeding, self.stable, self.woken)
        standing.treated = standing.treated and lethal > 0 and self.lethal <= 0


class Treated(Event, tag="treated"):
    hero: str

    def apply(self, state: State) -> None:
        standing = _standing(state, self.hero)
        standing.treated = standing.wounds.lethal > 0


class Died(Event, tag="died"):
    hero: str

    def apply(self, state: State) -> None:
        _standing(state, self.hero).dead = True


class TraitShown(Event, tag="trait"):
    hero: str
    name: str
    new: bool = False

    def apply(self, state: State) -> None:
        standing = _standing(state, self.hero)
        traits = standing.traits if self.new else standing.shown
        if self.name not in traits:
            traits.append(self.name)


class Earned(Event, tag="experience"):
    hero: str
    points: int

    def apply(self, state: State) -> None:
        standing = _standing(state, self.hero)
        standing.experience += self.points
        standing.shown = []


class Grew(Event, tag="grow"):
    hero: str
    name: str
    price: int = 0

    def apply(self, state: State) -> None:
        standing = _standing(state, self.hero)
        standing.experience = max(0, standing.experience - self.price)
        standing.gains[self.name] = standing.gains.get(self.name, 0) + 1


def _standing(state: State, hero: str) -> Standing:
    return state.crunch.heroes.setdefault(hero, Standing())


def _part(whole: Struct, kind: type[Struct]) -> dict[str, Any]:
    return {name: getattr(whole, name) for name in kind.__struct_fields__}
