"""A user's file as text."""

from pathlib import Path

from solo.errors import FileFault

LARGEST_FILE = 2_000_000


def read_text(path: Path, limit: int = LARGEST_FILE) -> str:
    """The file's text with plain line ends, whichever way its editor saved it."""
    from charset_normalizer import from_bytes

    if not path.is_file():
        raise FileFault(path, 0, "there is no such file. Check the name and the folder.")
    if path.stat().st_size > limit:
        raise FileFault(
            path, 0, f"a file of this kind can be {limit // 10**6} MB at most. Split it."
        )
    # Left to guess freely, the library misreads short Windows-1252 files.
    found = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if found is None:
        raise FileFault(path, 0, "this is not a text file. Save it as UTF-8 text.")
    return str(found).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
