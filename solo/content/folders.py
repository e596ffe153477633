"""Where things live."""

import os
from functools import cache
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent.parent


def home() -> Path:
    chosen = os.environ.get("SOLO_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_documents_path() / "solo"


def state_folder() -> Path:
    return platformdirs.user_state_path("solo", appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("solo", appauthor=False)


def built_in(name: str) -> Path:
    """scenes/ or templates/: inside the package when installed, beside it in a checkout."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


def own_folders(kind: str, campaign: Path | None) -> list[Path]:
    """The player's folders of one kind, such as "scenes", the campaign's first."""
    return [base / kind for base in (campaign, home()) if base and (base / kind).is_dir()]


def inside(path: Path, folder: Path) -> bool:
    """False for a link that leads out of the folder, as one in a stranger's pack might."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


@cache
def code_stamp() -> str:
    """Changes whenever the program does, so that no cache outlives the code that made it."""
    newest = max(
        os.stat(os.path.join(folder, name)).st_mtime_ns
        for layer in ("rules", "story", "content", "journal")
        for folder, _, names in os.walk(_PACKAGE / layer)
        for name in names
        if name.endswith(".py")
    )
    return f"{newest:x}"
