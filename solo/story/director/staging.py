"""What a scene's roles do to the story's memory, as it opens and as it closes."""

from collections.abc import Iterable

from msgspec.structs import replace

from solo.rules.ladder import succeeds
from solo.story.director.casting import Company
from solo.story.events import Echoed, Left, Spent
from solo.story.memory import Changed
from solo.story.state import PEOPLE, PLACES, OpenScene, Role, State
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
            elif side and not known.count and not _is_villain(teller, role.name):
                teller.change(Changed("cast", role.name, side // abs(side)))
        elif role.kind in PLACES and not teller.state.recall("place", role.name):
            teller.happen(Changed("place", role.name, details=role.details))
        elif role.kind in ("setback", "benefit"):
            _echo(teller, role.name)


def move_thread(teller: Teller, scene: OpenScene, outcome: int) -> None:
    """A finished scene takes its thread a step on, or if it was the climax, closes it."""
    name, foe = (_first(scene, kind) for kind in ("thread", "foe"))
    if not name and foe and scene.pace == "hard":
        # To stand up to the main thread's villain is to take the thread on, whatever the quarrel.
        threads = Company(teller.state, teller.hero, teller.dice).threads[:1]
        name = next((one.name for one in threads if one.details.get("foe") in (foe, "", None)), "")
    thread = teller.state.recall("thread", name)
    if thread is None or thread.status or thread.details.get("scene") == scene.key:
        return
    ties = tuple(role.name for role in scene.roles.values() if role.kind in PEOPLE + PLACES)
    change = Changed("thread", name, details={"foe": foe} if foe else {}, ties=ties)
    if scene.pace == "climax":
        change.status, change.details["end"] = "closed", "won" if succeeds(outcome) else "lost"
    else:
        change.by = 1
    teller.change(change)
    if foe and change.details.get("end") == "won" and teller.state.recall("cast", foe):
        # A beaten foe stays in the cast, but the next story finds another.
        teller.happen(Changed("cast", foe, details={"end": "beaten"}))
        _drop_threads(teller, foe, "settled")


def _is_villain(teller: Teller, name: str) -> bool:
    """A truce that the hero has won with them is left to stand."""
    threads = teller.state.all("thread")
    return any(not thread.status and thread.details.get("foe") == name for thread in threads)


def _first(scene: OpenScene | None, *kinds: str) -> str:
    roles = scene.roles.values() if scene else ()
    return next((role.name for role in roles if role.kind in kinds), "")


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


def place_of(state: State) -> str:
    """Where the open scene is set: its place role, or the newest place named in it."""
    named = [place.name for place in state.all("place") if place.touched == state.scenes]
    return _first(state.scene, *PLACES) or (named[-1] if named and state.scene else "")


def _echo(teller: Teller, name: str) -> None:
    echo = next((echo for echo in teller.state.echoes if echo.name == name), None)
    if echo:
        again = replace(echo, hero=teller.hero.id, lasting=False, offered=not teller.state.scene)
        teller.happen(Echoed(name), Left(again))
        source = f", back from {echo.scene}" if echo.scene else ""
        teller.beats[-1].changes.append(f"Next roll: {echo.factor.signed}{source}")
