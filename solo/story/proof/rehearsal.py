"""Plays a scene or an adventure through by the game's own rules, with no journal."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from solo.story import acts
from solo.story.director.casting import stand_ins
from solo.story.events import SceneBegan
from solo.story.memory import Changed
from solo.story.scene import Approach, Line, Scene
from solo.story.state import PEOPLE, Role
from solo.story.telling import Beat, Teller
from solo.words import slug

MOST_SCENES = 200


class Move(NamedTuple):
    attempt: acts.Attempt
    approach: Approach | None
    arena: str


class Step(NamedTuple):
    """What was told as a scene opened, or after one move."""

    scene: str
    move: Move | None
    beats: list[Beat]
    lines: list[Line]


Player = Callable[[Teller, list[Approach]], Move]


def rehearse(
    teller: Teller, shelf: acts.Shelf, player: Player, adventure: str, scene: str = ""
) -> list[Step]:
    """The whole adventure, or with no adventure the one scene."""
    steps: list[Step] = []

    def note(move: Move | None) -> None:
        steps.append(Step(scene, move, teller.beats, teller.told))
        teller.beats, teller.told = [], []

    if adventure:
        acts.begin_adventure(teller, shelf, adventure)
        scene = slug(shelf.adventure(adventure).start)
    for number in range(MOST_SCENES):
        written = shelf.scene(scene, adventure)
        began = SceneBegan(str(number), written.title, len(written.acts), scene, written.goal)
        roles = _cast(teller, written)
        acts.begin_scene(teller, shelf, replace(began, adventure=adventure, roles=roles))
        note(None)
        while teller.state.scene:
            ways = teller.allowed(acts.written_act(teller.state.scene, shelf).approaches)
            move = player(teller, ways)
            acts.resolve(teller, shelf, move.attempt, move.approach, move.arena)
            note(move)
        if not teller.state.offers:
            break
        scene = slug(teller.dice.draw(teller.state.offers).id)
    return steps


def _cast(teller: Teller, scene: Scene) -> dict[str, Role]:
    """Stand-ins who differ from run to run, so that each `when` about them gets its turn."""
    roles, draw = stand_ins(scene.roles), teller.dice.draw
    for role in roles.values():
        if role.kind in PEOPLE:
            role.details["pronouns"] = draw(("she/her", "he/him", "they/them"))
            role.new = role.new or teller.dice.chance(0.3)
            sides = {"friend": (1,), "foe": (-1,)}.get(role.kind, (-1, 0, 1))
            if not role.new:
                teller.happen(Changed("cast", role.name, draw(sides), details=role.details))
        elif role.kind == "thread" and scene.pace == "epilogue":
            end = {"end": draw(("won", "lost"))}
            teller.happen(Changed("thread", role.name, status="closed", details=end))
        elif role.kind == "thread":
            teller.happen(Changed("thread", role.name))
        elif role.kind == "place":
            role.new = teller.dice.chance(0.3)
    return roles
