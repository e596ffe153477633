"""Walks all that a scene or an adventure has written in it."""

from collections.abc import Iterator

from solo.rules.ladder import RIDERS
from solo.story.scene import Act, Adventure, Approach, Line, Passage, Scene


def approaches_in(scene: Scene) -> list[Approach]:
    return [way for act in scene.acts for way in act.approaches]


def passages_in(work: Scene | Adventure) -> Iterator[Passage]:
    if isinstance(work, Adventure):
        yield from (work.opening, work.endings)
        return
    for act in work.acts:
        yield act.prompt
        for way in act.approaches:
            yield from (way.success, way.failure, *_riders(way))
        yield from _riders(act)
    yield from (work.won, work.lost)


def lines_in(work: Scene | Adventure) -> list[Line]:
    """Every version of every passage, with its additions."""
    return [each for passage in passages_in(work) for line in passage for each in _with_also(line)]


def _riders(holder: Act | Approach) -> list[Passage]:
    return [getattr(holder, kind) for kind in RIDERS.values()]


def _with_also(line: Line) -> Iterator[Line]:
    yield line
    for more in line.also:
        yield from _with_also(more)
