"""Values from a stranger's JSON, where anything may be missing or of the wrong type."""

import re
from typing import Any

Json = dict[str, Any]


def text_of(value: object) -> str:
    return str(value).strip() if type(value) in (str, int) else ""


def number_of(value: object) -> int | None:
    found = (
        re.fullmatch(r"(-?[0-9]{1,9})(\.0)?", str(value))
        if type(value) in (str, int, float)
        else None
    )
    return int(found[1]) if found else None


def object_of(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def objects_of(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
