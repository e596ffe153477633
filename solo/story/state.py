"""Where the story stands. Its lists are capped, so that it doesn't grow with the journal."""

from typing import Literal

from msgspec import Struct, field

from solo.rules.hero import Factor
from solo.story.crunch import Crunch
from solo.words import key

Kind = Literal["cast", "place", "thread", "clock", "condition", "item", "track"]
RoleKind = Literal[
    "person",
    "friend",
    "foe",
    "stranger",
    "place",
    "new place",
    "thread",
    "setback",
    "benefit",
    "clock",
    "item",
]
PEOPLE = ("person", "friend", "foe", "stranger")
PLACES = ("place", "new place")


class Carried(Struct, omit_defaults=True):
    """A descriptor that a rider left behind."""

    name: str
    helps: bool
    hero: str
    covers: tuple[str, ...] = ()
    lasting: bool = False  # It waits for a roll that it fits, instead of taking the next.
    offered: bool = False  # It was made outside a scene, so it is never imposed.
    scene: str = ""
    place: str = ""
    since: int = 0  # The number of the scene that left it.
    lender: str = ""  # The hero whose help it is, if it was lent.

    @property
    def factor(self) -> Factor:
        return Factor(self.name, self.helps, "carried", self.covers)


class Memory(Struct, omit_defaults=True):
    """A person, place, thread, clock, condition, item or track."""

    name: str
    count: int = 0  # Attitude, progress, filled segments or amount.
    size: int = 0
    status: str = ""  # "closed", "gone" or "dead"; for a condition, "good".
    details: dict[str, str] = {}  # about, want, pronouns, called, covers, full, hero, end
    since: int = 0  # The number of the scene that it came up in,
    touched: int = 0  # and of the last one that changed it.
    notes: tuple[str, ...] = ()  # Private, like /note.
    ties: tuple[str, ...] = ()  # The people and places that a thread is about, earliest first.

    @property
    def full(self) -> bool:
        return 0 < self.size == self.count


class Role(Struct, omit_defaults=True):
    """Who or what plays a part in a scene."""

    name: str
    kind: RoleKind
    new: bool = False  # Invented for the scene, and in no list until the scene begins.
    details: dict[str, str] = {}


class OpenScene(Struct, omit_defaults=True):
    key: str  # Tells this playing of the scene from any other.
    title: str
    acts: int  # 3, 1, or 0 when rolls settle nothing.
    id: str = ""  # "" for the player's own scene.
    goal: str = ""
    adventure: str = ""
    roles: dict[str, Role] = {}
    pace: str = ""
    tension: int = 0  # As it stood when the scene began.
    act: int = 1
    outcomes: dict[int, int] = {}
    marks: list[str] = []


class Played(Struct, omit_defaults=True):
    key: str
    id: str
    title: str
    settled: list[int] = []
    outcome: int = 0  # 0 unless it reached an end.
    pace: str = ""
    names: tuple[str, ...] = ()  # What filled its roles.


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
    roles: dict[str, Role] = {}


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
    tension: int = 3
    heard: list[str] = []  # The lines drawn lately, oldest first, so that others get their turn.
    next_time: str = ""
    posted_for: str = ""  # The site of the latest post, which the next one is for too.
    crunch: Crunch = field(default_factory=Crunch)

    def all(self, kind: Kind) -> list[Memory]:
        return list(self.memory.get(kind, {}).values())

    def recall(self, kind: Kind, name: str) -> Memory | None:
        return self.memory.get(kind, {}).get(key(name))

    def carried_by(self, hero: str) -> list[Carried]:
        return [carried for carried in self.carried if carried.hero == hero]
