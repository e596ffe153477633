"""Finds the scene or adventure that an author means, on the shelf or anywhere on disk."""

import os
from pathlib import Path
from typing import NamedTuple

from solo.commands.game import Game
from solo.content.cache import load_yaml
from solo.content.library import ADVENTURE, Library, as_file, yaml_files
from solo.errors import BadUsage, Refusal
from solo.story.scene import Adventure, Scene
from solo.words import did_you_mean, slug


class Work(NamedTuple):
    library: Library
    adventure: str  # "" for a scene that stands alone.
    scene: str  # "" for a whole adventure.

    @property
    def files(self) -> dict[str, Path]:
        """Its scenes by id, with the adventure's own file as ""."""
        if not self.adventure:
            return {self.scene: self.library.scene_files[self.scene]}
        own = self.library.adventure_files[self.adventure]
        return {"": own, **self.library.scenes_of(self.adventure)}

    def read(self, id: str) -> Scene | Adventure:
        return load_yaml(self.files[id], Scene) if id else load_yaml(self.files[id], Adventure)


def work_at(game: Game, path: Path) -> Work:
    path = path.absolute()
    whole = path.name == ADVENTURE
    together = whole or path.with_name(ADVENTURE).is_file()
    beside = [file for file in yaml_files(path.parent) if together and file.parent == path.parent]
    library = Library(game.folder, game.library.setting, beside or [path])
    return Work(library, slug(path.parent.name) * together, "" if whole else slug(path.stem))


def work_named(game: Game, name: str) -> Work:
    if not name:
        raise BadUsage("Say which adventure or scene, by its id or its file, such as salt-ledger.")
    folder, library, id = Path(os.path.expanduser(name)), game.library, slug(name)
    if os.path.isfile(folder / ADVENTURE):
        return work_at(game, folder / ADVENTURE)
    if path := as_file(name):
        return work_at(game, path)
    for adventure in (id, id.removeprefix("the-")):
        if adventure in library.adventure_files:
            return Work(library, adventure, "")
    if id in library.scene_files:
        return Work(library, library.adventure_of(id), id)
    near = did_you_mean(name, [*library.adventure_files, *library.scene_files])
    raise Refusal(f'There is no file, adventure or scene called "{name}".{near}')
