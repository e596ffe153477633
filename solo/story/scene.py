"""Scenes and adventures, as their authors write them."""

from typing import ClassVar, Literal

from msgspec import Struct

from solo.errors import Refusal
from solo.rules.pronouns import pronouns_of
from solo.story.state import RoleKind

Pace = Literal["opening", "steady", "hard", "quiet", "climax", "epilogue"]
MOST_APPROACHES = 20
MOST_FIGHTS = 4  # The list gives the odds of each, which takes up to a second.
MOST_ROLES = 20
Part = Literal["any", "friend", "foe", "none"]  # What the director may cast someone as.


class Line(Struct, frozen=True):
    """One version of a passage."""

    short: ClassVar = "text"
    aliases: ClassVar = {"mark": "marks", "effect": "effects", "if": "when"}

    text: str = ""
    ask: str = ""
    when: tuple[str, ...] = ()
    also: "tuple[Line, ...]" = ()
    marks: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    leaves: str = ""
    covers: tuple[str, ...] = ()
    line: int = 0


Passage = tuple[Line, ...]


class Riders(Struct, frozen=True, kw_only=True):
    aliases: ClassVar = {"setback": "major_setback", "text": "prompt"}

    major_setback: Passage = ()
    small_benefit: Passage = ()
    complication: Passage = ()
    major_benefit: Passage = ()


class Task(Struct, frozen=True):
    short: ClassVar = "attribute"

    attribute: Literal["prowess", "agile", "intellect", "style"]
    profession: str = ""
    difficulty: str = "normal"
    line: int = 0


class Fight(Struct, frozen=True):
    short: ClassVar = "foes"

    foes: tuple[str, ...]
    allies: tuple[str, ...] = ()
    distance: int = 3
    surprised: Literal["nobody", "foes", "hero"] = "nobody"
    light: Literal["good", "low", "none"] = "good"
    line: int = 0


class Approach(Riders, frozen=True, kw_only=True):
    short: ClassVar = "do"
    commas: ClassVar = True
    aliases: ClassVar = {"setback": "major_setback", "specialized": "specialised", "name": "do"}

    do: str
    stakes: str = ""
    uses: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    specialised: tuple[str, ...] = ()
    when: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    success: Passage = ()
    failure: Passage = ()
    task: Task | None = None
    fight: Fight | None = None
    line: int = 0


class Act(Riders, frozen=True, kw_only=True):
    short: ClassVar = "prompt"

    prompt: Passage = ()
    approaches: tuple[Approach, ...] = ()
    line: int = 0

    def __post_init__(self) -> None:
        if len(self.approaches) > MOST_APPROACHES:
            raise Refusal(f"an act can have {MOST_APPROACHES} approaches at most. Cut some.")
        if sum(way.fight is not None for way in self.approaches) > MOST_FIGHTS:
            raise Refusal(f"an act can offer {MOST_FIGHTS} fights at most. Cut some.")


class Next(Struct, frozen=True):
    short: ClassVar = "scene"

    scene: str
    when: tuple[str, ...] = ()
    choice: str = ""
    line: int = 0


class Scene(Struct, frozen=True):
    title: str
    acts: tuple[Act, ...]
    goal: str = ""
    won: Passage = ()
    lost: Passage = ()
    next: tuple[Next, ...] = ()
    pace: Pace | None = None  # The director offers only scenes that have one.
    roles: dict[str, RoleKind] = {}
    about: dict[str, str] = {}  # Who a role is, if they have to be invented.
    why: str = ""
    when: tuple[str, ...] = ()
    line: int = 0

    def __post_init__(self) -> None:
        if len(self.acts) not in (1, 3):
            raise Refusal(f"a scene has one act or three, and this one has {len(self.acts)}.")
        if len(self.roles) > MOST_ROLES:
            raise Refusal(f"a scene can have {MOST_ROLES} roles at most. Cut some.")


class Person(Struct, frozen=True):
    short: ClassVar = "name"

    name: str
    pronouns: str = ""
    about: str = ""
    want: str = ""
    secret: str = ""
    called: str = ""
    part: Part = "any"

    def __post_init__(self) -> None:
        pronouns_of(self.pronouns)


class Place(Struct, frozen=True):
    short: ClassVar = "name"

    name: str
    about: str = ""
    part: Literal["any", "none"] = "any"


class Clock(Struct, frozen=True):
    short: ClassVar = "name"

    name: str
    size: int = 4
    full: str = ""


class Ending(Line, frozen=True):
    title: str = ""


class Adventure(Struct, frozen=True):
    title: str
    start: str
    setting: str = ""
    about: str = ""
    goal: str = ""
    heroes: tuple[str, ...] = ()
    opening: Passage = ()
    cast: tuple[Person, ...] = ()
    places: tuple[Place, ...] = ()
    clocks: tuple[Clock, ...] = ()
    endings: tuple[Ending, ...] = ()
    line: int = 0
