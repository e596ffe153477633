"""Which chapters matter most, judged from their records before any of their text is read."""

from collections.abc import Sequence

from solo.journal.changes import Block
from solo.publish.recap.chapters import Chapter
from solo.rules.ladder import succeeds

LATELY = 4  # chapters
MOST_BLOCKS = 120
_PACES = {"hard": 0.7, "quiet": -1, "epilogue": -1}


def was_lost(chapter: Chapter) -> bool:
    return bool(chapter.outcome) and not succeeds(chapter.outcome)


def last_setback(chapters: Sequence[Chapter]) -> Chapter | None:
    """A scene that was lost lately; failing that, the last one lost or with a major setback."""
    lost = next((chapter for chapter in reversed(chapters[-LATELY:]) if was_lost(chapter)), None)
    troubled = (
        chapter
        for chapter in reversed(chapters)
        if was_lost(chapter) or any(e["outcome"] == 1 for _, e in chapter.happened("settle"))
    )
    return lost or next(troubled, None)


def ranked(chapters: Sequence[Chapter], most: int) -> list[int]:
    count, setback = len(chapters), last_setback(chapters)
    step = max(count // most, 1)

    def importance(at: int) -> float:
        chapter = chapters[at]
        closes = any(event.get("status") == "closed" for _, event in chapter.changes("thread"))
        deaths = any(event.get("status") == "dead" for _, event in chapter.changes("cast"))
        return (
            3 * (at + 1) / count
            + 9 * (chapter is setback or at == count - 1 or bool(chapter.happened("died")))
            + 3 * (at == 0)
            + 3 * (closes or deaths)
            + 2 * bool(chapter.happened("adventure"))
            + 0.3 * (chapter.began.get("acts") == 3)
            + 0.6 * (chapter.outcome in (1, 6))
            + _PACES.get(chapter.began.get("pace", ""), 0)
            # With no records to go by, prose is sampled evenly.
            + 3 * (not chapter.began and at % step == 0)
        )

    return sorted(range(count), key=importance, reverse=True)[:most]


def worth_reading(chapter: Chapter, words: int) -> list[Block]:
    """Of a scene that was left open for years: its end, and an even sample of the rest."""
    blocks, most = chapter.blocks, max(MOST_BLOCKS, words // 2)
    return blocks[:-most][:: max(len(blocks) // most, 1)] + blocks[-most:]
