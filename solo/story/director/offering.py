"""Which three scenes could come next."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from solo.story.director.casting import Company, Inventor
from solo.story.director.inventing import any_want
from solo.story.director.staging import STEPS
from solo.story.scene import Scene
from solo.story.state import Memory, Offer, Role, State
from solo.story.telling import Teller

OFFERS = 3
REST = 10  # A scene sits out this many others before it is offered again.
TRIES = 3
# What it costs to offer one pace for another. A scene played before costs REPEAT, so a new steady
# one beats an old hard one, while nothing stands in for a climax if there is one to be had.
REPEAT = 10
_SUBSTITUTES = {
    "opening": {"steady": 30, "quiet": 30, "hard": 32},
    "steady": {"hard": 5, "quiet": 8},
    "hard": {"steady": 4, "quiet": 9},
    "quiet": {"steady": 16},
    "climax": {"hard": 30, "steady": 32, "quiet": 34},
    "epilogue": {"quiet": 30, "steady": 32},
}
_BY_STEP = (
    ("steady", "steady", "hard"),
    ("steady", "hard", "steady"),
    ("hard", "hard", "steady"),
    ("climax", "hard", "steady"),
    ("climax", "climax", "climax"),
)
_OWN = (
    Offer("A New Day", why="Your own scene: what needs doing first?"),
    Offer("On the Way", why="Your own scene: where to, and what is in between?"),
    Offer("A Word in Private", why="Your own scene: who has been waiting to talk?"),
)


def paces(state: State, thread: Memory | None) -> tuple[str, ...]:
    """The kind of scene that each offer should be."""
    last = state.played[-1] if state.played else None
    if just_closed(state):
        return ("epilogue", "epilogue", "quiet")
    if last and last.outcome and last.pace not in ("quiet", "epilogue", "opening"):
        bad_loss = last.outcome == 1 or (last.outcome == 2 and len(last.settled) > 1)
        if last.pace == "hard" or bad_loss:
            return ("quiet", "quiet", "quiet" if thread else "opening")
    if thread is None:
        return ("opening",) * OFFERS
    return _BY_STEP[min(thread.count, STEPS + 1)]


def just_closed(state: State) -> Memory | None:
    """The thread whose climax was the last scene, tied first to those who were there."""
    # The player may have put in a scene of their own first.
    last = next((scene for scene in reversed(state.played[-2:]) if scene.id), None)
    for name in last.names if last and last.pace == "climax" else ():
        if last and (thread := state.recall("thread", name)) and thread.status:
            return replace(thread, ties=(*last.names, *thread.ties))
    return None


class Director:
    def __init__(self, teller: Teller, invent: Inventor) -> None:
        self.teller, self.state, self.invent = teller, teller.state, invent
        self.company = Company(teller.state, teller.hero, teller.dice)
        self.thread = next(iter(self.company.threads), None)
        self.echoed: set[str] = set()  # One offer about a setback is enough, or about a benefit.
        played = self.state.played
        self.ago = {scene.id: len(played) - at for at, scene in enumerate(played)}

    @cached_property
    def want(self) -> str:
        """For a newcomer whose trade the scene decides, and so not the person table."""
        return any_want(self.teller.draw)

    def offers(self, library: Mapping[str, Scene]) -> list[Offer]:
        rested = {id: s for id, s in library.items() if self.ago.get(id, REST + 1) > REST}
        offers = self._clocks_due()
        for pace in paces(self.state, self.thread)[: OFFERS - len(offers)]:
            thread = self._side_thread(pace) if len(offers) == OFFERS - 1 else self.thread
            if offer := self._best(rested, pace, thread):
                offers.append(offer)
                del rested[offer.id]
                self.echoed |= {"setback", "benefit"} & {role.kind for role in offer.roles.values()}
        return [*offers, *_OWN][:OFFERS]

    def cast(self, scene: Scene, thread: Memory | None = None) -> dict[str, Role] | None:
        closed = just_closed(self.state) if scene.pace == "epilogue" else None
        roles = self.company.cast(scene.roles, closed or thread or self.thread, self.invent)
        for label, about in scene.about.items():
            if roles and label in roles and roles[label].new:
                roles[label].details = roles[label].details | {"about": about, "want": self.want}
        return roles

    def _best(self, scenes: Mapping[str, Scene], pace: str, thread: Memory | None) -> Offer | None:
        costs = {pace: 0} | _SUBSTITUTES[pace]
        weighed = [
            (self._worth(offer, scene) - costs[scene.pace], offer)
            for id, scene in scenes.items()
            if scene.pace and scene.pace in costs and (offer := self._offer(id, scene, thread))
        ]
        return max(weighed, key=lambda pair: pair[0])[1] if weighed else None

    def _offer(self, id: str, scene: Scene, thread: Memory | None) -> Offer | None:
        for _ in range(TRIES):
            roles = self.cast(scene, thread)
            if roles is None:
                return None
            with self.teller.casting(roles):
                if self.teller.holds(scene.when):
                    why = self.teller.fill(scene.why or scene.goal, voice="offer")
                    return Offer(scene.title, id, why, roles)
        return None

    def _worth(self, offer: Offer, scene: Scene) -> float:
        """Whatever brings the most back, and has been seen the least."""
        kinds = [role.kind for role in offer.roles.values()]
        worth = 2.5 * self.teller.dice.random.random()
        for kind, pull in (("setback", 3), ("benefit", 1)):
            worth += (kind in kinds) * (-3 if kind in self.echoed else pull)
        if "thread" in kinds or ("foe" in kinds and scene.pace == "hard"):
            worth += 1 + 1.5 * min(self.state.scenes - self.thread.touched, 3) if self.thread else 0
        for role in offer.roles.values():
            if role.new:
                worth -= 0.7 if role.kind in ("stranger", "new place") else 1.2
            elif role.kind != "thread" and role.name not in self.company.last_seen:
                worth += 1  # The player added them, and is waiting to see them.
        if offer.id in self.ago:
            worth -= REPEAT + len(scene.acts) - self.ago[offer.id] / 10
        # Asking again is how the player says no.
        return worth - 14 * any(offer.id == refused.id for refused in self.state.offers)

    def _side_thread(self, pace: str) -> Memory | None:
        """Now and then the last offer turns to another thread, so that none is forgotten."""
        others = self.company.threads[1:]
        if others and pace != "climax" and self.teller.dice.chance(0.4):
            return max(reversed(others), key=lambda thread: thread.touched)
        return self.thread

    def _clocks_due(self) -> list[Offer]:
        titles = {scene.title for scene in self.state.played[-2:]}
        return [
            Offer(
                clock.name, why="The clock is full. Play out what comes of it, in your own words."
            )
            for clock in self.state.all("clock")
            if clock.full
            and clock.touched >= self.state.scenes - 1
            and clock.name not in titles
            and "adventure" not in clock.details
        ][:1]
