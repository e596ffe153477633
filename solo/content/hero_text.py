"""A hero as a character file that is pleasant to edit."""

from typing import Any

import yaml
from msgspec import Struct
from msgspec.structs import fields

from solo.rules.hero import Descriptor, Group, Hero

HEADING = """\
# A character for solo. Edit it freely; `solo check FILE` looks it over.
# Each Disadvantage pays for two Advantages in its category. `covers` lists what a descriptor is
# suggested for, beyond what its name says.
"""


def hero_text(hero: Hero) -> str:
    return HEADING + yaml.safe_dump(
        _plain(hero), sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
    )


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if not isinstance(value, Struct):
        return value
    # Empty sections stay, to show where things go.
    given = {
        field.name: _plain(part)
        for field in fields(value)
        for part in [getattr(value, field.name)]
        if field.name != "line"
        and (
            isinstance(part, Struct) or isinstance(value, Group) or part not in (field.default, {})
        )
    }
    return value.name if isinstance(value, Descriptor) and len(given) == 1 else given
