"""The keys of campaign.yaml."""

from pathlib import Path
from typing import Any, Literal

import yaml
from msgspec import Struct, structs, to_builtins

from solo.content.nodes import read_nodes
from solo.content.schema import read_yaml
from solo.errors import FileFault
from solo.words import key

FORMAT = 1


class Settings(Struct, frozen=True, omit_defaults=True):
    title: str
    format: int = 0
    id: str = ""
    setting: str = ""
    narration: Literal["auto", "full", "prompts"] = "auto"
    heroes: tuple[str, ...] = ()
    house_rules: dict[str, str] = {}


def read_settings(path: Path) -> dict[str, Any]:
    # The version is read first, because a newer file may have keys that this release doesn't know.
    top = read_nodes(path).value
    for name, given in top if isinstance(top, tuple) else ():
        version = str(given.value)[:9]
        if key(str(name.value)) == "format" and version.isdecimal() and int(version) > FORMAT:
            cause = f"this campaign is in format {version}, from a newer solo. Upgrade to open it."
            raise FileFault(path, name.line, cause)
    settings = structs.asdict(read_yaml(path, Settings))
    del settings["format"]
    return settings


def settings_text(settings: Settings) -> str:
    return yaml.safe_dump(to_builtins(settings), sort_keys=False, allow_unicode=True)
