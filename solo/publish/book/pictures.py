"""The player's own images. Only real pictures that lie inside the campaign are ever read."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from solo.content.folders import inside
from solo.words import fold

LONGEST_SIDE = 2400
LARGEST_FILE = 50_000_000
MOST_NOTICES = 5
_KEPT_AS_IS = ("PNG", "JPEG", "GIF")
_READABLE = (*_KEPT_AS_IS, "WEBP", "BMP", "TIFF", "AVIF")


class Picture(NamedTuple):
    path: Path
    file: str  # Its name inside a book.
    media_type: str
    data: bytes
    width: int
    height: int


class Pictures:
    def __init__(self, campaign: Path, notify: Callable[[str], None]) -> None:
        self.campaign, self.notify = campaign, notify
        self.used: dict[Path, Picture] = {}
        self._asked: dict[str, Picture | None] = {}
        self._left_out = 0

    def find(self, source: str) -> Picture | None:
        """The picture that the journal names. If there is none, the player is told why."""
        if source not in self._asked:
            found = self._load(source)
            self._asked[source] = found if isinstance(found, Picture) else None
            if isinstance(found, str):
                self._left_out += 1
                if self._left_out <= MOST_NOTICES:
                    self.notify(f'The picture "{source[:80]}" was left out: {found}')
                elif self._left_out == MOST_NOTICES + 1:
                    self.notify("More pictures were left out besides.")
        return self._asked[source]

    def _load(self, source: str) -> Picture | str:
        if re.match(r"[a-z][a-z0-9+.-]+:|//", source, re.I):
            return "books load nothing from elsewhere. Save it in the campaign's folder."
        path = self._locate(source.replace("\\", "/"))
        if path is None:
            return f"it is not in {self.campaign}. Put a copy there."
        if path not in self.used:
            if path.stat().st_size > LARGEST_FILE:
                return f"it is over {LARGEST_FILE // 10**6} MB. Save a smaller copy."
            try:
                self.used[path] = _read(path, len(self.used) + 1)
            except Exception:  # Pillow's decoders raise many kinds of error for a damaged file.
                return "it can't be read as a picture. Save it as PNG or JPEG."
        return self.used[path]

    def _locate(self, source: str) -> Path | None:
        """From sessions/, then from the campaign, then by its name alone as Obsidian does."""
        exact = [self.campaign / "sessions" / source, self.campaign / source]
        for path in (*exact, self._by_name.get(fold(source.rpartition("/")[2]))):
            with suppress(OSError, ValueError, RuntimeError):
                if path and inside(path, self.campaign) and path.is_file():
                    return path.resolve()
        return None

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for parent, folders, names in os.walk(self.campaign):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(names):
                found.setdefault(fold(name), Path(parent, name))
        return found


def _read(path: Path, number: int) -> Picture:
    """A photograph is turned upright and cut down to size, and loses its record of where it was."""
    from PIL import Image, ImageOps

    data = path.read_bytes()
    image: Image.Image = Image.open(BytesIO(data), formats=_READABLE)
    kind = "JPEG" if image.format == "MPO" else image.format or ""
    image.load()
    if kind not in _KEPT_AS_IS or image.getexif() or max(image.size) > LONGEST_SIDE:
        image = ImageOps.exif_transpose(image)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        kind = "PNG" if kind in ("PNG", "GIF", "BMP") or image.mode == "RGBA" else "JPEG"
        saved = BytesIO()
        image.save(saved, kind, quality=88)
        data = saved.getvalue()
    file = f"picture-{number}.{kind.lower()}"
    return Picture(path, file, f"image/{kind.lower()}", data, *image.size)
