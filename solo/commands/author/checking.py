"""/check: finds faults in any file or folder that the game reads."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from solo.commands.author.proofing import work_faults
from solo.commands.author.works import work_at, work_named
from solo.commands.game import Game
from solo.commands.heroes.checking import hero_faults
from solo.commands.result import Result
from solo.commands.screen import say, warning
from solo.commands.sectorbob.hooks import book_faults
from solo.content import campaign, rulebook
from solo.content.folders import home, inside, own_folders
from solo.content.library import ADVENTURE, SUFFIXES, yaml_files
from solo.content.nodes import read_nodes
from solo.content.tables.faults import table_faults
from solo.content.tables.shelf import shelf_for, table_files
from solo.content.text import read_text
from solo.errors import Refusal
from solo.journal.journal import Journal
from solo.rules.sectorbob.book import Book
from solo.words import counted, key, listed, slug

MOST_SHOWN = 100
OWN = ("characters", "scenes", "tables", rulebook.FOLDER)
_NOUNS = {"hero": "heroes"}


def check(game: Game, text: str) -> Result:
    report = Report(game)
    path = Path(os.path.expanduser(text))
    if not text:
        report.campaign(game.folder)
    elif os.path.exists(path):
        report.place(path)
    elif slug(text) in game.library.hero_files and not path.suffix:
        report.yaml(game.library.hero_files[slug(text)])
    else:
        report.files(work_named(game, text).files.values())
    counts = [counted(n, kind, _NOUNS.get(kind, "")) for kind, n in report.counts.items() if n]
    if not counts:
        raise Refusal(f"There are no heroes, scenes, tables or journals in {text or home()}.")
    if faults := list(dict.fromkeys(report.faults)):
        rest = f" The first {MOST_SHOWN} are shown." * (len(faults) > MOST_SHOWN)
        total = f"Checked {listed(counts)}: {counted(len(faults), 'fault')}.{rest}"
        raise Refusal("\n".join((*faults[:MOST_SHOWN], total)))
    show = [*map(warning, report.notes), say(f"Checked {listed(counts)}: no faults.")]
    return Result(show, {"checked": report.counts, "faults": [], "notes": report.notes})


class Report:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.counts: dict[str, int] = {}
        self.faults: list[str] = []
        self.notes: list[str] = []
        self._adventures: set[Path] = set()

    def place(self, path: Path) -> None:
        path = path.absolute()
        within = next((up for up in (path, *path.parents) if (up / campaign.FILE).is_file()), None)
        if within and (path in (within, within / campaign.FILE) or "sessions" in path.parts[-2:]):
            self.campaign(within)
        elif path.is_dir():
            self.folder(path, self.game.folder)
        elif path.suffix.lower() in SUFFIXES or _is_yaml_in_disguise(path):
            self.yaml(path)
        else:
            self.tables(path, self.game.folder)

    def campaign(self, folder: Path | None) -> None:
        """A campaign, with the player's own files that it can draw on."""
        id = campaign.read_campaign(folder).id if folder else ""
        for own in (found for kind in OWN for found in own_folders(kind, folder)):
            self.folder(own, folder)
        if folder is None:
            return
        if self.game.folder and folder.samefile(self.game.folder):
            journal = self.game.journal
        else:
            journal = Journal(folder, id, lambda: 0)
        with journal.locked():
            self._found("session file", journal.problems(), len(journal.files()))

    def folder(self, folder: Path, within: Path | None) -> None:
        self.files(file for file in yaml_files(folder) if file.name != campaign.FILE)
        shelves = [folder] if "tables" in folder.parts[-2:] else sorted(folder.glob("**/tables"))
        shelves = [shelf for shelf in shelves if inside(shelf, folder)]
        # A folder of nothing else is taken for tables, whatever it is called.
        for tables in shelves or ([] if any(yaml_files(folder)) else [folder]):
            self.tables(tables, within)

    def files(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self.yaml(path, strict=False)

    def tables(self, place: Path, within: Path | None) -> None:
        shelf = shelf_for(within, self.game.library.setting, [place] if place.is_dir() else [])
        found = table_faults(shelf, place)
        self.notes += found.notes
        self._found("table file", found.faults, len(table_files(place)) if place.is_dir() else 1)

    def yaml(self, path: Path, strict: bool = True) -> None:
        game = self.game
        try:
            kind = _kind_of(path, game.library.packs, strict)
            if kind == "hero":
                self._found(kind, hero_faults(game.library, path))
            elif kind == "rules file":
                self._found(kind, book_faults(game.library, path))
            elif kind and path.parent not in self._adventures:
                work = work_at(game, path)
                self._adventures |= {path.parent} if work.adventure else set()
                self._found("adventure" if work.adventure else "scene", work_faults(game, work))
        except Refusal as refusal:
            self._found("unreadable file", [str(refusal)])

    def _found(self, kind: str, faults: Iterable[str], count: int = 1) -> None:
        self.counts[kind] = self.counts.get(kind, 0) + count
        self.faults += faults


def _kind_of(path: Path, packs: Path, strict: bool) -> str:
    """By the folder that it is in, else by its keys. "" is the program's own stock of words."""
    if path.name == ADVENTURE or path.with_name(ADVENTURE).is_file():
        return "scene"
    folders = {"characters": "hero", "heroes": "hero", rulebook.FOLDER: "rules file"}
    if kind := folders.get(path.parent.name):
        return kind
    keys = set(_keys(path))
    if path.parent.parent == packs and not strict:
        return ""
    if keys and {slug(name) for name in keys} <= set(map(slug, Book.__struct_fields__)):
        return "rules file"
    return "scene" if keys & {"acts", "title"} else "hero"


def _is_yaml_in_disguise(path: Path) -> bool:
    text = read_text(path) if path.suffix.lower() == ".txt" else ""
    return bool(re.search(r"(?im)^(aspects|skills|acts):", text))


def _keys(path: Path) -> Iterator[str]:
    top = read_nodes(path).value
    yield from (key(str(name.value)) for name, _ in (top if isinstance(top, tuple) else ()))
