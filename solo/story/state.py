"""Where the story stands. Its lists are capped, so that it doesn't grow with the journal."""

from typing import Literal

from msgspec import Struct, field

from solo.rules.hero import Factor
from solo.story.crunch import Crunch
from solo.words import key

Kind = Literal["cast", "place", "thread", "clock", "condition", "item", "track"]


class Carried(Struct, omit_defaults=True):
    """A descriptor that a rider left behind."""

    name: str
    helps: bool
    hero: str
    covers: tuple[str, ...] = ()
    lasting: bool = False  # It waits for a roll that it fits, instead of taking the next.
    offered: bool = False  # It was made outside a scene, so it is never imposed.
    scene: str = ""

    @property
    def factor(self) -> Factor:
        return Factor(self.name, self.helps, "carried", self.covers)


class Memory(Struct, omit_defaults=True):
    """A person, place, thread, clock, condition, item or track."""

    name: str
    count: int = 0  # Attitude, progress, filled segments or amount.
    size: int = 0
    status: str = ""  # "closed", "gone" or "dead"; for a condition, "good".
    details: dict[str, str] = {}  # about, want, secret, pronouns, notes, full, hero
    since: int = 0  # The number of the scene that it came up in,
    touched: int = 0  # and of the last one that changed it.


class OpenScene(Struct, omit_defaults=True):
    key: str  # Tells this playing of the scene from any other.
    title: str
    acts: int  # 3, 1, or 0 when rolls settle nothing.
    id: str = ""  # "" for the player's own scene.
    goal: str = ""
    adventure: str = ""
    roles: dict[str, str] = {}
    act: int = 1
    outcomes: dict[int, int] = {}
    marks: list[str] = []


class Played(Struct, omit_defaults=True):
    key: str
    id: str
    title: str
    settled: list[int] = []
    outcome: int = 0  # 0 unless it reached an end.


class Progress(Struct, omit_defaults=True):
    """The adventure under way."""

    id: str
    title: str
    marks: list[str] = []
    last: str = ""  # The id of its latest scene.


class Offer(Struct, omit_defaults=True):
    """A scene that could come next."""

    title: str
    id: str = ""
    why: str = ""
    roles: dict[str, str] = {}


class State(Struct):
    scene: OpenScene | None = None
    scenes: int = 0
    played: list[Played] = []
    adventure: Progress | None = None
    finished: list[str] = []
    offers: list[Offer] = []
    carried: list[Carried] = []
    echoes: list[Carried] = []  # Major setbacks and benefits, for the story to bring back.
    learned: dict[str, list[str]] = {}
    memory: dict[str, dict[str, Memory]] = field(default_factory=dict)
    playing: dict[str, str] = {}  # Each author's hero.
    dealt: dict[str, list[str]] = {}  # What each table has given, for drawing without repeats.
    next_time: str = ""
    crunch: Crunch = field(default_factory=Crunch)

    def all(self, kind: Kind) -> list[Memory]:
        return list(self.memory.get(kind, {}).values())

    def recall(self, kind: Kind, name: str) -> Memory | None:
        return self.memory.get(kind, {}).get(key(name))

    def carried_by(self, hero: str) -> list[Carried]:
        return [carried for carried in self.carried if carried.hero == hero]
