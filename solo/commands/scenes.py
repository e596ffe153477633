"""Starting and leaving scenes and adventures."""

import zlib
from pathlib import Path

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.result import Call, Entry, NewFile, Result
from solo.commands.screen import say
from solo.commands.settling import teller_for, told
from solo.content.cache import load_yaml
from solo.content.library import as_file
from solo.errors import BadUsage, Refusal
from solo.rules import ladder
from solo.story import acts
from solo.story.events import Offered, SceneBegan
from solo.story.scene import Scene
from solo.story.state import Offer
from solo.story.telling import Teller
from solo.words import key, slug


def scene(game: Game, text: str, quick: bool = False, open: bool = False, goal: str = "") -> Result:
    if quick and open:
        raise BadUsage("A scene is --quick (one roll) or --open (no acts), not both.")
    if path := as_file(text):
        return _bring_in(game, path)
    if not (text or quick or open):
        return _offer(game)
    teller = teller_for(game)
    id = None if quick or open else _library_id(game, text)
    if id:
        open_written(game, teller, id)
    else:
        title = " ".join(text.split()) or f"Scene {game.state.scenes + 1}"
        began = SceneBegan(game.fresh_id(), title, 0 if open else 1 if quick else 3, goal=goal)
        acts.begin_scene(teller, game.library, began)
    return opened(teller)


def cut(game: Game, text: str, outcome: int | None = None) -> Result:
    open_scene = game.state.scene
    if open_scene is None:
        raise Refusal("There is no scene to cut. /scene starts one.")
    if outcome is None and open_scene.acts == 0:
        options = [(str(n), ladder.NAMES[n], ladder.MEANINGS[n]) for n in ladder.NAMES]
        options.append(("0", "It just ended", "Nothing was won or lost."))
        outcome = int(game.ask(Question("went", "How did it go?", "0", "menu", options))) or None
    if outcome is not None and outcome not in ladder.NAMES:
        raise BadUsage(f"An outcome is 1 (Bollix!) to 6 (Excellent!), not {outcome}.")
    teller = teller_for(game)
    acts.end_scene(teller, game.library, outcome or 0)
    values = {"name": ladder.NAMES.get(outcome or 0, "")}
    return told(teller, "cut", values, data={"outcome": outcome})


def open_written(game: Game, teller: Teller, id: str) -> None:
    """Opens a scene from a file, and its adventure too if that is not under way."""
    written, adventure = game.library.scene(id), game.library.adventure_of(id)
    if adventure and not (teller.state.adventure and teller.state.adventure.id == adventure):
        acts.begin_adventure(teller, game.library, adventure)
    began = SceneBegan(
        game.fresh_id(), written.title, len(written.acts), id, written.goal, adventure
    )
    acts.begin_scene(teller, game.library, began)


def opened(teller: Teller) -> Result:
    now = teller.state.scene
    assert now is not None
    return told(
        teller, data={"scene": {"id": now.id or slug(now.title), "title": now.title, "act": 1}}
    )


def _offer(game: Game) -> Result:
    if game.state.scene:
        here = f"You are in {game.state.scene.title}. /cut leaves it."
        return Result([say(here)], lists=True)
    offers = acts.adventure_offers(teller_for(game), game.library) or [Offer("A New Day")]
    return Result(entry=Entry(events=[Offered(tuple(offers))]), lists=True)


def _library_id(game: Game, name: str) -> str | None:
    files = game.library.scene_files
    if slug(name) in files:
        return slug(name)
    for id, path in files.items():
        try:
            if key(load_yaml(path, Scene).title) == key(name):
                return id
        except Refusal:
            continue  # Somebody else's broken scene is no reason to refuse this one.
    return None


def _bring_in(game: Game, path: Path) -> Result:
    """Copies a scene's file into the campaign, so that the folder stays complete."""
    load_yaml(path, Scene)
    content, id = path.read_bytes(), slug(path.stem)
    known = game.library.scene_files
    if id in known and known[id].read_bytes() != content:
        id = f"{id[:50]}-{zlib.crc32(content):08x}"
    copies = (
        [] if id in known else [NewFile(game.campaign.folder / "scenes" / f"{id}.yaml", content)]
    )
    return Result(files=copies, then=Call("scene", id))
