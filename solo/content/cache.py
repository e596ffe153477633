"""Remembers what was read from a file until the file changes, since YAML is slow to load."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from solo.content.folders import cache_folder, code_stamp, stamp

T = TypeVar("T")
_loaded: dict[tuple[Path, type], tuple[str, Any]] = {}


def fingerprint(path: Path) -> str:
    return stamp(path.stat())


def remembered(name: str, version: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gave when `name` last had this version, or what it gives now."""
    title = name.encode(errors="replace")
    store = cache_folder() / "content" / f"{zlib.crc32(title):08x}"
    label = zlib.crc32(f"{code_stamp()} {version} {title!r}".encode())
    with suppress(OSError):
        kept = store.read_bytes()
        if kept[:4] == zlib.crc32(kept[4:], label).to_bytes(4):
            return kept[4:]
    made = make()
    # A cache that can't be written only costs time.
    with suppress(OSError):
        store.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = store.with_suffix(f".{os.getpid()}")
        draft.write_bytes(zlib.crc32(made, label).to_bytes(4) + made)
        draft.replace(store)
    return made


def load_yaml(path: Path, kind: type[T]) -> T:
    """Like read_yaml, but quick the second time."""
    from msgspec import msgpack

    def read() -> bytes:
        from solo.content.schema import read_yaml

        return msgpack.encode(read_yaml(path, kind))

    version = fingerprint(path)
    if _loaded.get((path, kind), ("",))[0] != version:
        packed = remembered(f"{kind.__name__} {path.absolute()}", version, read)
        _loaded[path, kind] = version, msgpack.decode(packed, type=kind)
    return cast(T, _loaded[path, kind][1])
