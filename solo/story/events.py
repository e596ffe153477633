"""What can happen in a scene. Events hold results, so replay never rolls or reads a scene."""

from msgspec import Struct, structs

from solo.story.state import Carried, Offer, OpenScene, Played, Progress, Role, State
from solo.words import key

SCENES_KEPT = 40
ECHOES_KEPT = 20
WAITING_KEPT = 6
WORDS_KEPT = 30
LINES_KEPT = 150
MOST_TENSION = 9


class Event(Struct, tag_field="is", omit_defaults=True):
    def stale(self, state: State) -> str:
        """Why the record that holds this event can't count any more, or ""."""
        return ""

    def apply(self, state: State) -> None:
        """Changes the state. It must cope with any state, since records can be moved or lost."""


class AdventureBegan(Event, tag="adventure"):
    id: str
    title: str

    def apply(self, state: State) -> None:
        state.adventure = Progress(self.id, self.title)


class AdventureEnded(Event, tag="ending"):
    id: str
    title: str = ""

    def apply(self, state: State) -> None:
        state.adventure = None
        state.finished = [*state.finished[-SCENES_KEPT:], self.id]


class SceneBegan(Event, tag="scene"):
    key: str
    title: str
    acts: int
    id: str = ""
    goal: str = ""
    adventure: str = ""
    roles: dict[str, Role] = {}
    pace: str = ""

    def apply(self, state: State) -> None:
        state.scene = OpenScene(**structs.asdict(self), tension=state.tension)
        state.scenes += 1
        names = tuple(role.name for role in self.roles.values())
        played = Played(self.key, self.id, self.title, pace=self.pace, names=names)
        state.played = [*state.played[-SCENES_KEPT:], played]
        state.offers = []
        if state.adventure and state.adventure.id == self.adventure:
            state.adventure.last = self.id


class Rolled(Event, tag="roll"):
    who: str
    dice: tuple[int, ...]
    outcome: int
    action: str = ""
    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()
    source: str = ""
    aside: bool = False


class Settled(Event, tag="settle"):
    scene: str
    act: int
    outcome: int
    action: str = ""
    approach: str = ""

    def stale(self, state: State) -> str:
        played = _played(state, self.scene)
        if played and self.act in played.settled:
            return f"act {self.act} of {played.title} was already settled, and that result stands"
        return ""

    def apply(self, state: State) -> None:
        if played := _played(state, self.scene):
            played.settled.append(self.act)
        if (scene := state.scene) and scene.key == self.scene:
            scene.outcomes[self.act] = self.outcome
            scene.act = max(scene.act, min(self.act + 1, scene.acts))


class SceneEnded(Event, tag="scene_end"):
    scene: str
    outcome: int = 0

    def apply(self, state: State) -> None:
        if played := _played(state, self.scene):
            played.outcome = played.outcome or self.outcome
        if state.scene and state.scene.key == self.scene:
            state.scene = None


class Marked(Event, tag="mark"):
    marks: tuple[str, ...]

    def apply(self, state: State) -> None:
        scene, adventure = state.scene, state.adventure
        keeper = (
            scene if scene and not (adventure and scene.adventure == adventure.id) else adventure
        )
        if keeper:
            keeper.marks += [key(mark) for mark in self.marks if key(mark) not in keeper.marks]


class Left(Event, tag="leave"):
    descriptor: Carried

    def apply(self, state: State) -> None:
        new = self.descriptor
        Spent(new.hero, (new.name,)).apply(state)
        state.carried.append(new)
        if new.lasting:
            state.echoes = [*state.echoes[-ECHOES_KEPT:], new]
            waiting = [carried for carried in state.carried_by(new.hero) if carried.lasting]
            Spent(new.hero, tuple(old.name for old in waiting[:-WAITING_KEPT])).apply(state)


class Spent(Event, tag="spend"):
    hero: str
    names: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.carried = [
            c for c in state.carried if c.hero != self.hero or c.name not in self.names
        ]


class Echoed(Event, tag="echo"):
    """The story has brought this setback or benefit back, and is done with it."""

    name: str

    def apply(self, state: State) -> None:
        state.echoes = [echo for echo in state.echoes if echo.name != self.name]


class Tensed(Event, tag="tension"):
    by: int

    def apply(self, state: State) -> None:
        state.tension = max(1, min(state.tension + self.by, MOST_TENSION))


class Heard(Event, tag="heard"):
    """A fingerprint of a line that was drawn from among several."""

    line: str

    def apply(self, state: State) -> None:
        state.heard = [
            *(line for line in state.heard[-LINES_KEPT:] if line != self.line),
            self.line,
        ]


class Learned(Event, tag="learn"):
    """The player chose these descriptors for an action, so they are suggested for its like."""

    names: tuple[str, ...]
    words: tuple[str, ...]

    def apply(self, state: State) -> None:
        for name in self.names:
            known = dict.fromkeys((*state.learned.get(name, ()), *self.words))
            state.learned[name] = list(known)[-WORDS_KEPT:]


class Offered(Event, tag="offer"):
    offers: tuple[Offer, ...]

    def apply(self, state: State) -> None:
        state.offers = list(self.offers)


class Noted(Event, tag="note"):
    """Marks an entry as private."""


class Starred(Event, tag="star"):
    """Sentences for recaps to keep, each as a fingerprint: the text alone holds the words."""

    session: int
    sentences: tuple[str, ...]
    remove: bool = False


class SessionEnded(Event, tag="end"):
    next_time: str = ""

    def apply(self, state: State) -> None:
        state.next_time = self.next_time


class Playing(Event, tag="as"):
    hero: str
    author: str = ""

    def apply(self, state: State) -> None:
        state.playing[self.author] = self.hero


def _played(state: State, scene: str) -> Played | None:
    return next((played for played in reversed(state.played) if played.key == scene), None)
