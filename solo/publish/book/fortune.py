"""The chart of how the dice fell, in per cent of its width and height."""

from collections import Counter
from itertools import pairwise
from math import ceil, exp
from typing import Any

from solo.publish.book.model import Book, Chapter
from solo.rules.ladder import MEANINGS, NAMES, succeeds

MOST_COLUMNS = 48
FEWEST_SLOTS = 8  # So that three rolls don't make three slabs.
MOST_TICKS = 10
WEIGHT = {1: -3, 2: -2, 3: -1, 4: 1, 5: 2, 6: 3}
Luck = tuple[int, Chapter]


def outcomes(book: Book) -> list[Luck]:
    """Every roll, task and fight of the heroes. The oracle's answers are neither good nor bad."""
    heroes = {hero["id"] for hero in book.heroes}
    return [
        (event["outcome"], chapter)
        for chapter in book.chapters
        for entry in chapter.entries
        for event in [e for e in entry.events if e["is"] == "oppose"] or entry.events
        if event["is"] in ("roll", "oppose", "task", "fight_end") and event.get("outcome") in WEIGHT
        if "who" not in event or event["who"] in heroes or not heroes
    ]


def chart(book: Book) -> dict[str, Any] | None:
    """Good outcomes stand above the line and bad ones hang below, further for the greater.

    A column is one roll. In a long story it is a run of rolls, each adding its share.
    """
    rolls = [] if book.edition.story else outcomes(book)
    if not rolls:
        return None
    count = min(len(rolls), MOST_COLUMNS)
    runs = [rolls[n * len(rolls) // count : (n + 1) * len(rolls) // count] for n in range(count)]
    shares = [_shares(run) for run in runs]
    top = max(1.0, *(sum(h for h in share.values() if h > 0) for share in shares))
    bottom = max(1.0, *(-sum(h for h in share.values() if h < 0) for share in shares))
    if count == len(rolls):
        top = bottom = 3
    scale, width = 100 / (top + bottom), 100 / max(count, FEWEST_SLOTS)
    middles = [50 + (n + 0.5 - count / 2) * width for n in range(count)]
    trend = _smoothed([sum(share.values()) for share in shares])
    tally = Counter(outcome for outcome, _ in rolls)
    return {
        "rolls": len(rolls),
        "successes": sum(succeeds(outcome) for outcome, _ in rolls),
        "per_column": round(len(rolls) / count) if count < len(rolls) else 0,
        "level": round(top * scale, 2),
        "columns": [
            {
                "x": round(middle - width * 0.36, 2),
                "width": round(width * 0.72, 2),
                "id": run[0][1].id,
                "title": run[0][1].title,
                "bars": _stacked(share, top, scale),
            }
            for middle, run, share in zip(middles, runs, shares, strict=True)
        ],
        "trend": _curve([(x, (top - y) * scale) for x, y in zip(middles, trend, strict=True)]),
        "ticks": _ticks(middles, runs),
        "tally": [
            {"outcome": face, "name": name, "meaning": MEANINGS[face], "count": tally[face]}
            for face, name in NAMES.items()
        ],
    }


def _shares(run: list[Luck]) -> dict[int, float]:
    tally = Counter(outcome for outcome, _ in run)
    return {
        face: WEIGHT[face] * tally[face] / len(run) for face in (4, 5, 6, 3, 2, 1) if tally[face]
    }


def _stacked(share: dict[int, float], top: float, scale: float) -> list[dict[str, float]]:
    bars, reached = [], {True: 0.0, False: 0.0}
    for face, height in share.items():
        start = reached[height > 0]
        reached[height > 0] = start + height
        y = (top - max(start, start + height)) * scale
        bars.append({"outcome": face, "y": round(y, 2), "height": round(abs(height) * scale, 2)})
    return bars


def _smoothed(values: list[float]) -> list[float]:
    spread = max(0.8, len(values) / 28)
    weights = [
        [exp(-(((n - at) / spread) ** 2) / 2) for n in range(len(values))]
        for at in range(len(values))
    ]
    return [sum(w * v for w, v in zip(row, values, strict=True)) / sum(row) for row in weights]


def _curve(points: list[tuple[float, float]]) -> str:
    """An SVG path that rounds off each point on its way to the next."""
    pairs = pairwise(points[1:])
    bends = [f"Q{x:.1f} {y:.1f} {(x + u) / 2:.1f} {(y + v) / 2:.1f}" for (x, y), (u, v) in pairs]
    start, end = (f"{x:.1f} {y:.1f}" for x, y in (points[0], points[-1]))
    return f"M{start} {' '.join(bends)} L{end}"


def _ticks(middles: list[float], runs: list[list[Luck]]) -> list[dict[str, Any]]:
    """Scene numbers, each under the scene's first column, as far as there is room."""
    ticks: list[dict[str, Any]] = []
    seen = 0
    for x, run in zip(middles, runs, strict=True):
        chapter = run[0][1]
        room = ceil(100 / MOST_TICKS * len(str(chapter.number)) / 3)
        if chapter.number > seen and (not ticks or x - ticks[-1]["x"] >= room):
            ticks.append({"x": round(x, 2), "number": chapter.number, "id": chapter.id})
        seen = max(seen, chapter.number)
    return ticks
