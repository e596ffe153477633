"""Gives the director the campaign's scenes and tables."""

from solo.commands.game import Game
from solo.errors import Refusal
from solo.story.director.inventing import Newcomers
from solo.story.director.offering import Director
from solo.story.events import Offered
from solo.story.scene import Scene
from solo.story.state import Offer, Role
from solo.story.telling import Teller

_WAITS_FOR = {
    "thread": "an open thread. /thread Find the ledger opens one",
    "setback": "a setback to bring back, and no roll of 1 has left one",
    "benefit": "a benefit to bring back, and no roll of 6 has left one",
    "clock": "a running clock. /clock The watch 4 starts one",
    "item": "an item. /item Rope adds one",
}


def offer_next(game: Game, teller: Teller) -> None:
    teller.happen(Offered(tuple(_director(teller).offers(_library(game)))))


def roles_for(teller: Teller, id: str, scene: Scene) -> dict[str, Role]:
    """As they were offered, or else cast afresh."""
    offered: Offer | None = next((one for one in teller.state.offers if one.id == id), None)
    if offered and {label: role.kind for label, role in offered.roles.items()} == scene.roles:
        return offered.roles
    director = _director(teller)
    roles = director.cast(scene)
    if roles is None:
        company = director.company
        lacking = [
            k for k in scene.roles.values() if not company.cast({"": k}, None, director.invent)
        ]
        need = _WAITS_FOR[lacking[0]] if lacking else "more than the story has to give it yet"
        raise Refusal(f"{scene.title} needs {need}. /scene offers those that are ready.")
    return roles


def _director(teller: Teller) -> Director:
    return Director(teller, Newcomers(teller))


def _library(game: Game) -> dict[str, Scene]:
    """The scenes that have a pace. One that is broken is named, and the rest go on."""
    scenes = {}
    for id in game.library.scene_files:
        try:
            if not game.library.adventure_of(id) and (scene := game.library.scene(id)).pace:
                scenes[id] = scene
        except Refusal as refusal:
            game.notices.append(str(refusal))
    return scenes
