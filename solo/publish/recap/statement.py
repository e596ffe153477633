"""One thing that a recap might say, and where in the journal it comes from."""

from dataclasses import dataclass, field
from typing import Any

from solo.journal.changes import Block

ESSENTIAL = 80  # What is worth more than this is told before all else.


@dataclass(eq=False)
class Statement:
    """templates/recap/line.md.j2 has the wording of each kind. "said" is the journal's own."""

    kind: str
    worth: float  # About 90 for what must be said, 50 for the spine of the story, 20 for colour.
    values: dict[str, Any]
    section: str = "story"  # or hero, people, standing
    block: Block | None = None
    line: int = 0
    event: dict[str, Any] = field(default_factory=dict)  # With no block, what to trace it by.
    chapter: int = 0
    order: tuple[float, ...] = ()
    needs: list["Statement"] = field(default_factory=list)  # It makes no sense without these.
    start: "Statement | None" = None  # Where the thread or the attempt that it ends was named.
    people: list[str] = field(default_factory=list)  # Whom it names, in order.
    refers: dict[str, "Statement"] = field(default_factory=dict)  # Where "she" or "he" was named.
    adrift: bool = False  # It leans on something that can't be found, so it is a last resort.
    means_hero: bool = False  # It opens with "She" or "He", and that is the hero.
    if_named: str = ""  # It is wanted only once the recap has named this person.
    starred: bool = False
    role: str = ""  # For a sentence of the journal's, the role of its paragraph.
