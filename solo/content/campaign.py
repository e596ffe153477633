"""Finding a campaign's folder, and what its campaign.yaml says."""

import marshal
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solo.content.cache import fingerprint, remembered
from solo.content.folders import home, inside, state_folder
from solo.errors import FileFault, Refusal
from solo.words import did_you_mean, slug

FILE = "campaign.yaml"
# Besides sessions/, what lands in these folders is read as part of the game.
OWN_FOLDERS = ("characters", "scenes", "tables", "templates", "sectorbob")


class Campaign(NamedTuple):
    folder: Path
    title: str
    id: str
    setting: str
    narration: str
    heroes: tuple[str, ...]
    house_rules: dict[str, str]


def read_campaign(folder: Path) -> Campaign:
    def read() -> bytes:
        from solo.content.settings import read_settings

        return marshal.dumps(read_settings(folder / FILE))

    for path in (folder / name for name in (FILE, *OWN_FOLDERS)):
        if not inside(path, folder):
            fix = f"Put the real thing here, or move what campaigns share to {home()}."
            raise FileFault(path, 0, f"this link leads out of the campaign. {fix}")
    kept = remembered(f"campaign {folder}", fingerprint(folder / FILE), read)
    return Campaign(folder, **marshal.loads(kept))


def campaign_folders() -> list[Path]:
    return sorted(path.parent for path in (home() / "journals").glob(f"*/{FILE}"))


def locate(wanted: str | Path | None) -> Path | None:
    """The campaign asked for, else the one that we are in, else the one last played."""
    if wanted:
        named = home() / "journals" / slug(str(wanted))
        for folder in (Path(os.path.expanduser(wanted)), named):
            if (folder / FILE).is_file():
                return folder.resolve()
        near = did_you_mean(str(wanted), [folder.name for folder in campaign_folders()])
        raise Refusal(f'There is no campaign at "{wanted}".{near} /campaigns lists them.')
    here = Path.cwd()
    for folder in (here, *here.parents, *_last_played()):
        if (folder / FILE).is_file():
            return folder
    return max(campaign_folders(), key=_last_written, default=None)


def remember_current(folder: Path) -> None:
    # Losing this only means falling back on the newest journal.
    with suppress(OSError):
        if _last_played() != [folder.resolve()]:
            _pointer().parent.mkdir(parents=True, exist_ok=True)
            _pointer().write_bytes(os.fsencode(folder.resolve()))


def _pointer() -> Path:
    return state_folder() / f"current-{zlib.crc32(os.fsencode(home().absolute())):08x}"


def _last_played() -> list[Path]:
    return [Path(os.fsdecode(_pointer().read_bytes()))] if _pointer().is_file() else []


def _last_written(folder: Path) -> float:
    return max(path.lstat().st_mtime for path in (folder / FILE, *folder.glob("sessions/*.md")))
