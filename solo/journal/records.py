"""The one-line comments that open and close an entry."""

import hashlib
import json
import os
import re
from datetime import UTC, datetime
from typing import Any

Record = dict[str, Any]

OPENER = "<!-- solo -->"
# The second form also takes in a record that was cut short or mangled, so that it can be reported.
MARKER = re.compile(r"<!-- solo(?: -->| (\{[^\r\n<>]*>?))")

_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_UNSAFE = re.compile("[<>\x7f-\x9f\u2028\u2029]|(?<=-)-|(?<=%)%")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def new_id(length: int = 10) -> str:
    """Never from the game's dice: two copies with the same seed must not share ids."""
    return "".join(_LETTERS[byte % 32] for byte in os.urandom(length))


def text_hash(text: str) -> str:
    """Blind to spacing, so that an editor's tidying does not count as an edit."""
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:8]


def is_edited(text: str, record: Record | None) -> bool:
    """Whether an entry's text is no longer what the program drew."""
    return record is not None and record["hash"] != text_hash(text)


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).astimezone().isoformat(timespec="seconds")


def seconds(stamp: str) -> float:
    """The moment that a timestamp names; long ago if it names none."""
    try:
        return datetime.fromisoformat(stamp).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0


def record_line(record: Record) -> str:
    data = json.dumps(record, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    data = _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", data)
    return f"<!-- solo {_whole(data)} -->"


def entry(text: str, record: Record) -> str:
    return "\n".join(filter(None, (OPENER, text, record_line(record))))


def void(entry_id: str, now: float) -> str:
    return record_line({"id": new_id(), "at": timestamp(now), "cmd": "undo", "void": entry_id})


def read_record(source: str) -> Record | None:
    """The record in what MARKER caught, with every key present; None if it is damaged."""
    if not source.endswith("-->"):
        return None
    try:
        record = {"at": "", "cmd": "", "events": [], "hash": "", **json.loads(_whole(source[:-3]))}
        if "\\ud" in source or "\\uD" in source:  # JSON can spell half a character.
            record = json.loads(_whole(json.dumps(record, ensure_ascii=False)))
    except (ValueError, RecursionError):
        return None
    words = (record.get("id"), record["at"], record["cmd"], record["hash"], record.get("void", ""))
    sound = (
        all(isinstance(word, str) for word in words)
        and _ID.fullmatch(record["id"])
        and ("void" not in record or _ID.fullmatch(record["void"]))
        and isinstance(record["events"], list)
        and all(isinstance(event, dict) for event in record["events"])
    )
    return record if sound else None


def _whole(text: str) -> str:
    return text if text.isascii() else _HALF_CHARACTER.sub("\ufffd", text)
