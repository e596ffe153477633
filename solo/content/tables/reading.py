"""What is found in one file of tables."""

import re
from pathlib import Path

from solo.errors import FileFault
from solo.story.table import Table
from solo.words import capital, key

MOST_LINES = 50_000
MOST_ROWS = 100_000
MOST_TABLES = 5_000
_FACTS = {
    "title": "title",
    "author": "author",
    "authors": "author",
    "credit": "author",
    "licence": "licence",
    "license": "licence",
    "source": "source",
    "url": "source",
    "dice": "dice",
    "repeats": "repeats",
}


class Reading:
    """A reader adds tables, with ids that need only make sense within the file, and notes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.tables: list[Table] = []
        self.notes: list[str] = []  # what was left out, or could have been read another way
        self.facts: dict[str, str] = {}
        self.package = ""  # the name that other files know this one by, if it has one
        self.rows = 0

    @property
    def title(self) -> str:
        plain = re.sub(r"[-_]+", " ", self.path.stem).strip()
        return self.facts.get("title") or capital(plain)

    def add(self, table: Table) -> None:
        if not table.rows:
            self.note(table.line, f'"{table.name}" has no results, and was left out.')
            return
        self.tables.append(table)
        self.rows += len(table.rows)
        if self.rows > MOST_ROWS or len(self.tables) > MOST_TABLES:
            most = f"{MOST_TABLES:,} tables and {MOST_ROWS:,} rows"
            raise FileFault(self.path, 0, f"a file can hold {most} at most. Split it.")

    def note(self, line: int, words: str) -> None:
        self.notes.append(f"Line {line}: {words}" if line else words)

    def fact(self, line: str) -> bool:
        """Keep a line such as "author: Ann Lee", and say whether it was one."""
        name, _, value = line.partition(":")
        known = _FACTS.get(key(name))
        if known and value.strip():
            self.facts.setdefault(known, value.strip(" \t\"'"))
        return bool(known and value.strip())

    def lines(self, text: str) -> list[tuple[int, str]]:
        """The numbered lines that follow any front matter."""
        if text.count("\n") > MOST_LINES:
            raise FileFault(
                self.path, 0, f"a file can have {MOST_LINES:,} lines at most. Split it."
            )
        lines = list(enumerate(text.split("\n"), 1))
        fences = [number for number, line in lines if line.rstrip() == "---"]
        if fences[:1] == [1] and len(fences) > 1:
            matter = "\n".join(line for _, line in lines[1 : fences[1]])
            # A list of authors has one on each line.
            for line in re.sub(r"\n *- ", ", ", matter).replace(":, ", ": ").split("\n"):
                self.fact(line)
            return lines[fences[1] :]
        return lines


def brief(text: str) -> str:
    """Enough of some text to know it by, in quotes."""
    text = " ".join(text[:200].split())
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'
