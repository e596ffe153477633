"""What a scene's roles do to the story's memory, as it opens and as it closes."""

from collections.abc import Iterable

from msgspec.structs import replace

from solo.rules.ladder import succeeds
from solo.story.events import Echoed, Left, Spent
from solo.story.memory import Changed
from solo.story.state import PEOPLE, PLACES, OpenScene, Role
from solo.story.telling import Teller

STEPS = 3  # How far a thread comes before its climax.
_FIRST_ATTITUDE = {"friend": 1, "foe": -2}


def bring_on(teller: Teller, roles: Iterable[Role]) -> None:
    """Introduces newcomers, settles the undecided on a side, and puts old rolls back in play."""
    for role in roles:
        if role.kind in PEOPLE:
            teller.wording.unnamed.add(role.name)
            known, side = teller.state.recall("cast", role.name), _FIRST_ATTITUDE.get(role.kind, 0)
            if known is None:
                teller.change(Changed("cast", role.name, side, details=role.details), about=False)
            elif side and not known.count:
                teller.change(Changed("cast", role.name, side // abs(side)))
        elif role.kind in PLACES and not teller.state.recall("place", role.name):
            teller.happen(Changed("place", role.name, details=role.details))
        elif role.kind in ("setback", "benefit"):
            _echo(teller, role.name)


def move_thread(teller: Teller, scene: OpenScene, outcome: int) -> None:
    """A finished scene takes its thread a step on, or if it was the climax, closes it."""
    name = next((role.name for role in scene.roles.values() if role.kind == "thread"), "")
    thread = teller.state.recall("thread", name)
    if thread is None or thread.status:
        return
    ties = tuple(role.name for role in scene.roles.values() if role.kind in PEOPLE + PLACES)
    if scene.pace == "climax":
        end = {"end": "won" if succeeds(outcome) else "lost"}
        teller.change(Changed("thread", name, status="closed", details=end, ties=ties))
        if succeeds(outcome):
            _beat_foes(teller, scene)
    else:
        teller.change(Changed("thread", name, by=1, ties=ties))


def _drop_threads(teller: Teller, name: str, end: str) -> None:
    """Closes the side threads that hung on somebody who is now out of the story."""
    for thread in teller.state.all("thread"):
        if not thread.status and "scene" in thread.details and name in thread.name:
            teller.change(Changed("thread", thread.name, status="closed", details={"end": end}))


def see_off(teller: Teller, scene: OpenScene) -> None:
    """Whoever has left takes with them the side threads and descriptors that name them."""
    for role in scene.roles.values():
        person = teller.state.recall("cast", role.name) if role.kind in PEOPLE else None
        if person and person.status:
            _drop_threads(teller, person.name, "dropped")
            carried = teller.state.carried_by(teller.hero.id)
            if names := tuple(one.name for one in carried if person.name in one.name):
                teller.happen(Spent(teller.hero.id, names))


def place_of(scene: OpenScene | None) -> str:
    roles = scene.roles.values() if scene else ()
    return next((role.name for role in roles if role.kind in PLACES), "")


def _beat_foes(teller: Teller, scene: OpenScene) -> None:
    """A foe who lost a climax stays in the cast, but the next story finds another."""
    for role in scene.roles.values():
        if role.kind == "foe" and teller.state.recall("cast", role.name):
            teller.happen(Changed("cast", role.name, details={"end": "beaten"}))
            _drop_threads(teller, role.name, "settled")


def _echo(teller: Teller, name: str) -> None:
    echo = next((echo for echo in teller.state.echoes if echo.name == name), None)
    if echo:
        again = replace(echo, hero=teller.hero.id, lasting=False, offered=not teller.state.scene)
        teller.happen(Echoed(name), Left(again))
        source = f", back from {echo.scene}" if echo.scene else ""
        teller.beats[-1].changes.append(f"Next roll: {echo.factor.signed}{source}")
