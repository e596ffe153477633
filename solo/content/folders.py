"""Where things live."""

import os
import zlib
from functools import cache
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent.parent


def home() -> Path:
    chosen = os.environ.get("SOLO_HOME")
    return (
        Path(os.path.expanduser(chosen)) if chosen else platformdirs.user_documents_path() / "solo"
    )


def state_folder() -> Path:
    return platformdirs.user_state_path("solo", appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("solo", appauthor=False)


def built_in(name: str) -> Path:
    """A folder of ours. In a checkout, scenes/ and templates/ are beside the package, not in it."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


def own_folders(kind: str, campaign: Path | None) -> list[Path]:
    """The player's folders of one kind, such as "scenes", the campaign's first."""
    return [base / kind for base in (campaign, home()) if base and (base / kind).is_dir()]


def inside(path: Path, folder: Path) -> bool:
    """False for a link that leads out of the folder, as one in a stranger's pack might."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def stamp(status: os.stat_result) -> str:
    """Changes whenever the file does."""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def stamp_of(folder: Path | str) -> int:
    """Changes whenever any file in the folder does."""
    total = 0
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                total += 0 if entry.name in ("__pycache__", ".git") else stamp_of(entry.path)
            elif entry.is_file():
                total += zlib.crc32(stamp(entry.stat()).encode())
    return total


@cache
def code_stamp() -> str:
    """Changes whenever the program does, so that no cache outlives the code that made it."""
    layers = ("rules", "story", "content", "journal")
    return f"{sum(stamp_of(_PACKAGE / layer) for layer in layers):x}"
