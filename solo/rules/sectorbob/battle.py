"""A fight as it stands. It holds all that the rules need, so it goes on the same after a break."""

from typing import Literal

from msgspec import Struct

from solo.rules.sectorbob.book import Size
from solo.rules.sectorbob.hexes import Hex, around, distance, on_map
from solo.rules.sectorbob.sheet import Weapon
from solo.rules.sectorbob.tasks import Attempt, Term
from solo.rules.sectorbob.wounds import LIMIT, Wounds

HEX_HOLDS = 2
_FAR_TOO_MANY = 50
STALEMATE = 10  # Turns without a wound, after which a fight breaks off.
HARMS = ("armor", "wound", "stun", "down")
Manner = Literal["once", "twice", "dodge"]


class Stance(Struct, eq=False, kw_only=True, omit_defaults=True):
    """The part of a fighter that changes."""

    at: Hex = (0, 0)
    wounds: Wounds = Wounds()
    taken: int = 0  # wounds from this fight
    armor_used: int = 0
    attackers: tuple[str, ...] = ()  # this turn's
    spent: tuple[str, ...] = ()  # a weapon's name for each of its limited uses
    surprised: bool = False
    dodging: bool = False
    has_dodged: bool = False
    fallen: bool = False
    running: bool = False
    stunned: int = 0  # turns left
    out: int = 0  # turns left unconscious from shock
    left: str = ""  # "fled" or "yielded"
    orders: str = ""  # the player's: "manual", "hold", "flee", or the token of a target
    habit: tuple[str, str, Manner] | None = None  # the last attack: target, weapon and manner


class Fighter(Stance, kw_only=True):
    name: str
    sort: str = ""  # "thug", when it has no name of its own
    token: str = ""
    hero: str = ""  # the hero's id, when it is one
    foe: bool = False
    prowess: int
    agile: int
    speed: int
    weapons: tuple[Weapon, ...]
    acc: dict[str, int] = {}  # from professions, by weapon
    defense: int = 0
    armor: int = 0
    size: Size = "man"
    nerve: int = 0
    nature: str = "person"  # or "beast", "machine", "vehicle"
    first_aid: Attempt | None = None
    edges: tuple[Term, ...] = ()  # carried over from the story, for the first turn

    @property
    def down(self) -> bool:
        return self.out > 0 or self.wounds.bruising + self.wounds.lethal >= LIMIT

    @property
    def fighting(self) -> bool:
        return not (self.left or self.down)

    @property
    def needs_aid(self) -> bool:
        if self.left == "fled" or self.nature in ("vehicle", "machine"):
            return False
        return self.wounds.bleeding or self.out > 0 or self.wounds.state not in ("ok", "crawling")

    @property
    def half_move(self) -> int:
        return (self.speed + 1) // 2

    @property
    def radius(self) -> int:
        """A huge fighter also covers the six hexes round its own."""
        return 1 if self.size == "huge" else 0

    @property
    def bulk(self) -> int:
        return HEX_HOLDS if self.size in ("large", "huge") else 1

    @property
    def played(self) -> bool:
        """Whether the player chooses its actions."""
        return self.orders == "manual"

    def usable(self) -> list[Weapon]:
        return [w for w in self.weapons if not w.uses or self.spent.count(w.name) < w.uses]


class Beat(Struct, frozen=True, omit_defaults=True, array_like=True):
    """One thing that happened. `who` and `whom` are tokens.

    `text` follows who's name: "dodges". For a kind in HARMS it is what they took: "2 lethal".
    """

    turn: int
    kind: str
    who: str
    text: str
    working: str = ""
    whom: str = ""
    weapon: str = ""


class Moment(Struct, kw_only=True, omit_defaults=True):
    """How far a fight has got."""

    turn: int = 0
    waiting: list[str] = []  # who has yet to act this turn, in order
    spare: str = ""  # "move" or "attack", when a profession allows one after a skill
    last_wound: int = 0  # the turn of it
    joined: bool = False  # whether anyone has attacked
    outcome: int = 0


class Battle(Moment, kw_only=True):
    fighters: list[Fighter]
    modifiers: dict[str, int]
    width: int
    light: str = "good"
    weather: str = "good"
    reach: int = 1  # of melee, in hexes; a house rule makes it 0
    beats: list[Beat] = []

    def __getitem__(self, token: str) -> Fighter:
        return next(fighter for fighter in self.fighters if fighter.token == token)

    @property
    def sound(self) -> bool:
        """Whether it can be played on. One from a damaged record might not be."""
        tokens = {one.token for one in self.fighters}
        return (
            0 < self.width <= _FAR_TOO_MANY
            and 0 < len(tokens) == len(self.fighters) <= _FAR_TOO_MANY
            and tokens.issuperset(self.waiting)
            and tokens.issuperset(one.habit[0] for one in self.fighters if one.habit)
            and all({beat.who, beat.whom or beat.who} <= tokens for beat in self.beats)
            and all(one.weapons and on_map(one.at, self.width) for one in self.fighters)
        )

    @property
    def actor(self) -> Fighter:
        return self[self.waiting[0]]

    @property
    def flagging(self) -> bool:
        """Whether it is in its last three turns before a stalemate."""
        return self.turn - self.last_wound > STALEMATE - 3

    def enemies(self, of: Fighter) -> list[Fighter]:
        return [other for other in self.fighters if other.foe != of.foe and other.fighting]

    def friends(self, of: Fighter) -> list[Fighter]:
        return [other for other in self.fighters if other.foe == of.foe and other is not of]

    def melee_reach(self, one: Fighter, other: Fighter) -> int:
        # Nobody can get into a hex that is full, so the house rule can't apply to one.
        return 1 if one.bulk + other.bulk > HEX_HOLDS else self.reach

    def has_room(self, mover: Fighter, spot: Hex) -> bool:
        """Whether it can stop there. Those who are out of the fight take no room."""
        if not on_map(spot, self.width):
            return False
        there = [
            other.bulk
            for other in self.fighters
            if other is not mover and gap(mover, other, spot) == 0 and other.fighting
        ]
        return sum(there) + mover.bulk <= HEX_HOLDS

    def nearest_room(self, mover: Fighter, spot: Hex) -> Hex | None:
        spots = around(spot, 2 * self.width, self.width)
        return next((near for near in spots if self.has_room(mover, near)), None)

    def tell(
        self,
        kind: str,
        who: Fighter,
        does: str,
        working: str = "",
        whom: Fighter | None = None,
        weapon: str = "",
    ) -> None:
        other = whom.token if whom else ""
        self.beats.append(Beat(self.turn, kind, who.token, does, working, other, weapon))


def gap(one: Fighter, other: Fighter, spot: Hex | None = None) -> int:
    """The hexes between two fighters' nearest parts, with the first at `spot` if one is given."""
    apart = distance(spot or one.at, other.at) - (one.size == "huge") - (other.size == "huge")
    return apart if apart > 0 else 0
