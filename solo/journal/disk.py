"""Writes that are on disk when they return, and that leave no trace when they fail."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from solo.errors import Refusal
from solo.journal.records import new_id

_WRITE = os.O_WRONLY | getattr(os, "O_BINARY", 0)


def append(path: Path, data: bytes) -> None:
    file = os.open(path, _WRITE | os.O_APPEND)
    try:
        size = os.fstat(file).st_size
        try:
            _write(file, data)
        except BaseException:
            with suppress(OSError):
                os.ftruncate(file, size)
            raise
    finally:
        os.close(file)


def create(path: Path, data: bytes) -> None:
    """Make a file, never over another."""
    if not path.parent.is_dir():
        path.parent.mkdir()
        _sync_folder(path.parent.parent)
    _new_file(path, data)
    _sync_folder(path.parent)


def replace(path: Path, old: bytes, new: bytes) -> None:
    """Swap the whole of a file at once, provided that it still holds what we read."""
    path = path.resolve()  # or a link would itself be replaced
    os.close(os.open(path, _WRITE))  # a rename would go through even if the file were read-only
    spare = path.with_name(f".{new_id()}.tmp")
    _new_file(spare, new)
    try:
        shutil.copymode(path, spare)
        if path.read_bytes() != old:
            raise Refusal(f"{path.name} changed just now, so it was left alone. Try again.")
        os.replace(spare, path)
    finally:
        with suppress(OSError):
            spare.unlink()
    _sync_folder(path.parent)


def _new_file(path: Path, data: bytes) -> None:
    file = os.open(path, _WRITE | os.O_CREAT | os.O_EXCL, 0o666)
    try:
        try:
            _write(file, data)
        finally:
            os.close(file)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def _write(file: int, data: bytes) -> None:
    while data:
        data = data[os.write(file, data) :]
    os.fsync(file)


def _sync_folder(folder: Path) -> None:
    # Windows and some network drives can't do this, and by now the change has been made.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
