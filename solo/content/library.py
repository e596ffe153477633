"""Heroes, scenes and adventures by id: the campaign's, then the player's, then our own."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from solo.content.cache import load_yaml
from solo.content.folders import built_in, home, inside, own_folders
from solo.errors import Refusal
from solo.rules.hero import Hero
from solo.words import choose, slug

if TYPE_CHECKING:
    from solo.story.director.twists import Twists
    from solo.story.riders import OpenQuestions, RiderTables
    from solo.story.scene import Adventure, Scene
    from solo.story.vocabulary import Vocabulary

ADVENTURE = "adventure.yaml"
SUFFIXES = (".yaml", ".yml")


def yaml_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name[0] != ".")
        for name in sorted(names):
            path = Path(parent, name)
            wanted = name[0] != "." and path.suffix.lower() in SUFFIXES
            if wanted and (not path.is_symlink() or inside(path, folder)):
                yield path


def as_file(name: str) -> Path | None:
    """The file, if the name was meant as one."""
    path = Path(os.path.expanduser(name))
    # Notepad adds .txt to whatever it saves.
    if path.suffix.lower() not in (*SUFFIXES, ".txt"):
        return None
    if not path.is_file():
        raise Refusal(f"There is no file {path}. Check the name and the folder.")
    return path


def _by_id(paths: Iterable[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in paths:
        found.setdefault(slug(path.parent.name if path.name == ADVENTURE else path.stem), path)
    return found


@cache
def _vocabulary(folder: Path) -> "Vocabulary":
    from msgspec.structs import replace

    from solo.story.vocabulary import Vocabulary

    written = load_yaml(folder / "vocabulary.yaml", Vocabulary)
    return replace(written, associations=(folder / "associations.bin").read_bytes())


class Library:
    def __init__(
        self, campaign: Path | None = None, setting: str = "", lent: Sequence[Path] = ()
    ) -> None:
        """`lent` are scene and adventure files from elsewhere, which go ahead of all the rest."""
        self.campaign, self.setting, self.lent = campaign, setting, lent
        self.packs = built_in("scenes")
        self._scenes_of: dict[str, dict[str, Path]] = {}
        self._read: dict[tuple[str, str], Scene] = {}

    def _files(self, own: str, *packed: str) -> list[Path]:
        folders = own_folders(own, self.campaign)
        folders += [folder for name in packed for folder in sorted(self.packs.glob(f"*/{name}"))]
        return [path for folder in folders for path in yaml_files(folder)]

    @cached_property
    def hero_files(self) -> dict[str, Path]:
        return _by_id(self._files("characters", "heroes"))

    @cached_property
    def _story_files(self) -> list[Path]:
        return [*self.lent, *self._files("scenes", "library", "adventures")]

    @cached_property
    def scene_files(self) -> dict[str, Path]:
        return _by_id(path for path in self._story_files if path.name != ADVENTURE)

    @cached_property
    def adventure_files(self) -> dict[str, Path]:
        return _by_id(path for path in self._story_files if path.name == ADVENTURE)

    def hero_file(self, name: str) -> Path:
        """A hero's file from its path, its id, or the start of the hero's name."""
        if path := as_file(name) or self.hero_files.get(slug(name)):
            return path
        names = {}
        for id, path in reversed(self.hero_files.items()):
            try:
                names[load_yaml(path, Hero).name] = path
            except Refusal:
                names[id] = path
        return names[choose(name, names, "hero", "/character new makes one.")]

    def hero(self, name: str) -> Hero:
        return load_yaml(self.hero_file(name), Hero)

    def party(self, first: Sequence[str] = ()) -> dict[str, Hero]:
        files = yaml_files(self.campaign / "characters") if self.campaign else ()
        heroes = {hero.id: hero for hero in (load_yaml(path, Hero) for path in files)}
        return {id: heroes[id] for id in (*map(slug, first), *heroes) if id in heroes}

    def scenes_of(self, adventure: str) -> dict[str, Path]:
        if adventure not in self._scenes_of:
            own = self.adventure_files.get(adventure)
            beside = (path for path in self._story_files if own and path.parent == own.parent)
            self._scenes_of[adventure] = _by_id(path for path in beside if path != own)
        return self._scenes_of[adventure]

    def scene(self, id: str, adventure: str = "") -> "Scene":
        """An adventure's own scene goes first, since another may use the same id."""
        from solo.story.scene import Scene

        if (id, adventure) not in self._read:
            path = self.scenes_of(adventure).get(slug(id)) or self.scene_files.get(slug(id))
            if path is None:
                raise Refusal(f'The scene "{id}" is in no scenes folder. Put it back, or /cut.')
            self._read[id, adventure] = load_yaml(path, Scene)
        return self._read[id, adventure]

    def adventure_id(self, name: str) -> str:
        fix = (
            f"The adventures are {', '.join(self.adventure_files)}. "
            f"To play your own, put its folder in {home() / 'scenes'}."
        )
        wanted = slug(name).removeprefix("the-")
        ids = {id.removeprefix("the-").replace("-", " "): id for id in self.adventure_files}
        return ids[choose(wanted.replace("-", " "), ids, "adventure", fix)]

    def adventure(self, id: str) -> "Adventure":
        from solo.story.scene import Adventure

        return load_yaml(self.adventure_files[self.adventure_id(id)], Adventure)

    def adventure_of(self, scene_id: str) -> str:
        """The id of the adventure that a scene belongs to, or ""."""
        path = self.scene_files.get(scene_id)
        return slug(path.parent.name) if path and path.with_name(ADVENTURE).is_file() else ""

    @cached_property
    def riders(self) -> "RiderTables":
        from solo.story.riders import RiderTables

        return load_yaml(self.packs / "core" / "riders.yaml", RiderTables)

    @cached_property
    def questions(self) -> "OpenQuestions":
        from solo.story.riders import OpenQuestions

        return load_yaml(self.packs / "core" / "questions.yaml", OpenQuestions)

    @cached_property
    def twists(self) -> "Twists":
        from solo.story.director.twists import Twists

        return load_yaml(self.packs / "core" / "director.yaml", Twists)

    @cached_property
    def vocabulary(self) -> "Vocabulary":
        return _vocabulary(self.packs / "core")
