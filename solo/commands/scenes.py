"""Starting and leaving scenes and adventures."""

import zlib
from collections.abc import Mapping
from pathlib import Path

from solo.commands.director import directing
from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.result import Call, Entry, NewFile, Result
from solo.commands.screen import hint, say
from solo.commands.settling import look_ahead, teller_for, told
from solo.content.cache import load_yaml
from solo.content.library import as_file
from solo.errors import BadUsage, Refusal
from solo.rules import ladder
from solo.story import acts
from solo.story.director import tension
from solo.story.events import Offered, SceneBegan
from solo.story.scene import Scene
from solo.story.state import Role
from solo.story.telling import Teller
from solo.words import choose, key, slug


def scene(
    game: Game,
    text: str,
    quick: bool = False,
    open: bool = False,
    goal: str = "",
    thread: str = "",
    as_planned: bool = False,
) -> Result:
    if quick and open:
        raise BadUsage("A scene is --quick (one roll) or --open (no acts), not both.")
    if game.state.crunch.fight:
        raise Refusal("There is a fight on. Finish it, or call it off with /fight --stop.")
    if path := as_file(text):
        return _bring_in(game, path)
    if not (text or quick or open):
        return _offer(game)
    teller = teller_for(game)
    id = None if quick or open or goal or thread else _library_id(game, text)
    if id:
        open_written(game, teller, id, as_planned)
    else:
        title = " ".join(text.split()) or f"Scene {game.state.scenes + 1}"
        began = SceneBegan(game.fresh_id(), title, 0 if open else 1 if quick else 3, goal=goal)
        began.roles = _thread_role(game, thread, goal, title)
        acts.begin_scene(teller, game.library, began, as_planned)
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
    tension.shift(teller, tension.BY_OUTCOME.get(outcome or 0, 0))
    acts.end_scene(teller, game.library, outcome or 0)
    look_ahead(game, teller)
    values = {"name": ladder.NAMES.get(outcome or 0, ""), "won": ladder.succeeds(outcome or 0)}
    return told(teller, "cut", values, data={"outcome": outcome})


def open_written(game: Game, teller: Teller, id: str, as_planned: bool = False) -> None:
    """Opens a scene from a file, and its adventure too if that is not under way."""
    adventure = _adventure_with(game, teller, id) or game.library.adventure_of(id)
    written = game.library.scene(id, adventure)
    if adventure and not (teller.state.adventure and teller.state.adventure.id == adventure):
        acts.begin_adventure(teller, game.library, adventure)
    began = SceneBegan(
        game.fresh_id(), written.title, len(written.acts), id, written.goal, adventure
    )
    began.roles = directing.roles_for(teller, id, written) if written.roles else {}
    began.pace = "" if adventure else written.pace or ""
    acts.begin_scene(teller, game.library, began, as_planned)


def opened(teller: Teller) -> Result:
    now = teller.state.scene
    assert now is not None
    leads = [word for beat in teller.beats for word in beat.lead]
    twist = next((word.lower() for word in ("Interrupted", "Altered") if word in leads), None)
    scene = {"id": now.id or slug(now.title), "title": now.title, "act": 1}
    roles = {label: role.name for label, role in now.roles.items()}
    result = told(teller, data={"scene": scene, "roles": roles, "twist": twist})
    goal = [say(("dim", f"Goal: {now.goal}"))] if now.pace and now.goal else []
    why = [hint("High tension brought that about. /redraw plays it as planned.")] * bool(twist)
    return result._replace(show=[*result.show, *goal, *why])


def _offer(game: Game) -> Result:
    if game.state.scene:
        here = f"You are in {game.state.scene.title}. /cut leaves it."
        return Result([say(here)], lists=True)
    teller = teller_for(game)
    if offers := acts.adventure_offers(teller, game.library):
        teller.happen(Offered(tuple(offers)))
    else:
        directing.offer_next(game, teller)
    data = [
        {"id": one.id, "title": one.title, "why": one.why}
        | {"roles": {label: role.name for label, role in one.roles.items()}}
        for one in teller.state.offers
    ]
    return Result(data={"offers": data}, entry=Entry(events=teller.events), lists=True)


def _adventure_with(game: Game, teller: Teller, id: str) -> str:
    """The adventure under way, if it has this scene. Another may use the same id."""
    progress = teller.state.adventure
    return progress.id if progress and id in game.library.scenes_of(progress.id) else ""


def _thread_role(game: Game, named: str, *words: str) -> dict[str, Role]:
    """The thread that the player's own scene moves on: one named, or its very goal or title."""
    threads = [thread.name for thread in game.state.all("thread") if not thread.status]
    if named:
        threads = [choose(named, threads, "open thread", "/thread lists them.")]
    fitting = [name for name in threads if named or key(name) in map(key, words)]
    return {"aim": Role(fitting[0], "thread")} if fitting else {}


def _library_id(game: Game, name: str) -> str | None:
    files = game.library.scene_files
    if any(not offer.id and offer.title == name for offer in game.state.offers):
        return None
    if name in files:
        return str(name)
    id = slug(name) if slug(name) in files else _titled(files, name)
    # A title of the player's own that happens to match must not drop them into mid-adventure.
    adventure, progress = game.library.adventure_of(id or ""), game.state.adventure
    if adventure and not (progress and id in game.library.scenes_of(progress.id)):
        return id if slug(game.library.adventure(adventure).start) == id else None
    return id


def _titled(files: Mapping[str, Path], name: str) -> str | None:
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
