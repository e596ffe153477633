"""A user's file as text."""

from pathlib import Path

from solo.errors import FileFault

LARGEST_FILE = 2_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path, limit: int = LARGEST_FILE) -> str:
    """The file's text with plain line ends, whichever way its editor saved it."""
    text = read_exactly(path, limit)[0]
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_exactly(path: Path, limit: int = LARGEST_FILE) -> tuple[str, str]:
    """The file's text, BOM and all, and the encoding that turns it back into the same bytes."""
    from charset_normalizer import from_bytes

    if not path.is_file():
        raise FileFault(path, 0, "there is no such file. Check the name and the folder.")
    if path.stat().st_size > limit:
        raise FileFault(
            path, 0, f"a file of this kind can be {limit // 10**6} MB at most. Split it."
        )
    # The library's own ranking misreads text that is full of marks, so the first that fits wins.
    fits = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=1_000)
    found = min(fits, key=lambda fit: _ENCODINGS.index(fit.encoding), default=None)
    if found is None or "\0" in str(found):
        raise FileFault(path, 0, "this is not a text file. Save it as UTF-8 text.")
    byte_orders = {b"\xff\xfe": "utf_16_le", b"\xfe\xff": "utf_16_be"}
    encoding = byte_orders.get(bytes(found.raw[:2]), found.encoding)
    return found.raw.decode(encoding), encoding
