"""Which chapters matter most, judged from their records before any of their text is read."""

from collections.abc import Sequence

from solo.journal.changes import Block
from solo.publish.recap.chapters import Chapter
from solo.rules.ladder import succeeds
from solo.words import key

LATELY = 5  # chapters
MOST_BLOCKS = 120


def was_lost(chapter: Chapter) -> bool:
    return bool(chapter.outcome) and not succeeds(chapter.outcome)


def is_quiet(chapter: Chapter) -> bool:
    return chapter.began.get("pace") in ("quiet", "epilogue")


def last_setback(chapters: Sequence[Chapter]) -> Chapter | None:
    """A scene lost lately, and not a quiet one if any other was; or the last major setback."""
    lately = [chapter for chapter in reversed(chapters[-LATELY:]) if was_lost(chapter)]
    lost = min(lately, key=is_quiet, default=None)
    troubled = (
        chapter
        for chapter in reversed(chapters)
        if was_lost(chapter) or any(e["outcome"] == 1 for _, e in chapter.happened("settle"))
    )
    return lost or next(troubled, None)


def ranked(chapters: Sequence[Chapter], most: int) -> list[int]:
    count, setback = len(chapters), last_setback(chapters)
    step = max(count // most, 1)
    starts, unended = _starts(chapters)

    def importance(at: int) -> float:
        chapter = chapters[at]
        closes = bool(chapter.threads_closed())
        deaths = any(event.get("status") == "dead" for _, event in chapter.changes("cast"))
        return (
            3 * (at + 1) / count
            + 9 * (chapter is setback or at == count - 1 or bool(chapter.happened("died")))
            + 3 * (at == 0 or at in unended[-2:])
            + 3 * (closes or deaths)
            + 2 * bool(chapter.happened("adventure"))
            + 0.3 * (chapter.began.get("acts") == 3)
            + 0.6 * (chapter.outcome in (1, 6))
            + 0.7 * (chapter.began.get("pace") == "hard")
            - is_quiet(chapter)
            # With no records to go by, prose is sampled evenly.
            + 3 * (not chapter.began and at % step == 0)
        )

    best = sorted(range(count), key=importance, reverse=True)[:most]
    return list(dict.fromkeys([*best, *(start for at in best for start in starts.get(at, ()))]))


def _starts(chapters: Sequence[Chapter]) -> tuple[dict[int, list[int]], list[int]]:
    """Where the threads that each chapter closes were opened, and where those still open were."""
    opened: dict[str, int] = {}
    starts: dict[int, list[int]] = {}
    for at, chapter in enumerate(chapters):
        for _, event in chapter.threads_opened():
            opened.setdefault(key(event["name"]), at)
        for _, event in chapter.threads_closed():
            starts.setdefault(at, []).append(opened.pop(key(event["name"]), at))
    return starts, list(opened.values())


def worth_reading(chapter: Chapter, words: int) -> list[Block]:
    """Of a scene that was left open for years: its end, and an even sample of the rest."""
    blocks, most = chapter.blocks, max(MOST_BLOCKS, words // 2)
    return blocks[:-most][:: max(len(blocks) // most, 1)] + blocks[-most:]
