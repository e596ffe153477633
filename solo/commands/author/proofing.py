"""What is wrong with a scene or an adventure, by file and line."""

from collections.abc import Iterator

from solo.commands.author.works import Work
from solo.commands.game import Game
from solo.commands.sectorbob.hooks import approach_faults
from solo.content.tables.shelf import shelf_for
from solo.errors import FileFault, Refusal
from solo.story.proof.lines import approaches_in
from solo.story.proof.routes import Slip, route_slips
from solo.story.proof.slips import text_slips
from solo.story.scene import Adventure, Scene
from solo.story.state import State
from solo.story.telling import Teller


def work_faults(game: Game, work: Work) -> list[str]:
    read, unreadable = {}, []
    for id in work.files:
        try:
            read[id] = work.read(id)
        except Refusal as refusal:
            unreadable.append(str(refusal))
    # With a scene unread, all that it leads to would be reported too.
    if unreadable:
        return unreadable
    slips = sorted(set(_slips(game, work, read)))
    return [str(FileFault(work.files[slip.scene], slip.line, slip.cause)) for slip in slips]


def _slips(game: Game, work: Work, read: dict[str, Scene | Adventure]) -> Iterator[Slip]:
    scenes = {id: scene for id, scene in read.items() if isinstance(scene, Scene)}
    adventure = read.get("")
    setting = adventure.setting if isinstance(adventure, Adventure) else ""
    tables = shelf_for(game.folder, setting or game.library.setting)
    teller = Teller(State(), game.hero, game.dice)
    teller.draw = lambda name: tables.choose(name).name
    yield from text_slips(teller, read)
    for id, scene in scenes.items():
        for way in approaches_in(scene):
            yield from (Slip(id, way.line, cause) for cause in approach_faults(work.library, way))
        if scene.next and not work.adventure:
            cause = '"next" works only in an adventure. Put an adventure.yaml in this folder.'
            yield Slip(id, scene.next[0].line, cause)
    if isinstance(adventure, Adventure):
        yield from route_slips(adventure, scenes)
        for name in adventure.heroes:
            try:
                work.library.hero_file(name)
            except Refusal as refusal:
                yield Slip("", adventure.line, str(refusal))
