"""Files made for the player to keep. Only our own last copy, untouched, is ever replaced."""

import os
from hashlib import file_digest, sha256
from pathlib import Path

from solo.commands.result import NewFile
from solo.content.campaign import FILE, OWN_FOLDERS
from solo.content.folders import state_folder
from solo.errors import Refusal

_READ_BY_PLAY = ("sessions", *OWN_FOLDERS)


def is_free(path: Path) -> bool:
    """Whether writing here would lose nothing."""
    if not os.path.lexists(path):
        return True
    made = _receipt(path)
    return path.is_file() and made.is_file() and _digest(path) in made.read_text("ascii").split()


def check_place(path: Path) -> None:
    for folder in (*Path(os.path.abspath(path)).parents, *Path(os.path.realpath(path)).parents):
        if folder.name.lower() in _READ_BY_PLAY and (folder.parent / FILE).is_file():
            raise Refusal(
                f"Anything in {folder} is read as part of the game. Choose another folder with -o."
            )
    if not is_free(path):
        why = "has been changed since solo made it" if _receipt(path).exists() else "is not solo's"
        raise Refusal(f"{path} {why}, so it is left alone. Move it, or choose a name with -o.")


def files_for(path: Path, content: bytes) -> list[NewFile]:
    """The file, after a receipt for it that also covers the old copy in case the write fails."""
    check_place(path)
    digests = [sha256(content).hexdigest(), *([_digest(path)] if path.exists() else [])]
    receipt = NewFile(_receipt(path), "\n".join(digests).encode(), replaces=True)
    return [receipt, NewFile(path, content, replaces=True)]


def _receipt(path: Path) -> Path:
    place = os.fsencode(os.path.normcase(os.path.realpath(path)))
    return state_folder() / "outputs" / sha256(place).hexdigest()[:20]


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
