"""The lines that are drawn when a scene's author wrote none."""

from msgspec import Struct

from solo.story.scene import Passage, Riders


class ArenaLines(Riders, frozen=True, kw_only=True):
    success: Passage = ()
    failure: Passage = ()


class RiderTables(Struct, frozen=True):
    physical: ArenaLines
    social: ArenaLines
    mental: ArenaLines
    any: ArenaLines


class OpenQuestions(Struct, frozen=True):
    """What opens an act that nobody wrote."""

    first: Passage
    second: Passage
    final: Passage
    quick: Passage
    open: Passage
