"""Finds the scenes of an adventure that can't be reached, and those with no way on."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from solo.story.facts import facts_in
from solo.story.scene import Adventure, Scene
from solo.words import did_you_mean, slug


class Slip(NamedTuple):
    scene: str  # "" for the adventure's own file.
    line: int
    cause: str


def route_slips(adventure: Adventure, scenes: Mapping[str, Scene]) -> Iterator[Slip]:
    start = slug(adventure.start)
    if start not in scenes:
        yield Slip("", adventure.line, _no_scene(adventure.start, scenes))
        return
    ahead: dict[str, set[str]] = {id: set() for id in scenes}
    behind: dict[str, set[str]] = {id: set() for id in scenes}
    for id, scene in scenes.items():
        for first, way in pairwise(scene.next):
            if not (first.when or first.choice):
                cause = 'the entry above has no "when", so this one is never taken. Put it first.'
                yield Slip(id, way.line, cause)
        for way in scene.next:
            if slug(way.scene) in scenes:
                ahead[id].add(slug(way.scene))
                behind[slug(way.scene)].add(id)
            else:
                yield Slip(id, way.line, _no_scene(way.scene, scenes))
    stops = {id for id, scene in scenes.items() if all(way.when for way in scene.next)}
    reached, ending = _spread([start], ahead), _spread(stops, behind)
    for id, scene in scenes.items():
        if id not in reached:
            cause = f'no "next" leads here from {start}, so it is never played. Add one.'
            yield Slip(id, scene.line, cause)
        elif id not in ending and ahead[id]:
            cause = "a dead end: every way on goes round in a circle. Lead one to a last scene."
            yield Slip(id, scene.next[0].line, cause)
        elif id in stops and scene.next and not _has_own_ending(id, scene, adventure):
            cause = (
                "a dead end: if none of these holds, as after /cut, the adventure just stops. "
                'Add a last entry with no "when", or an ending that asks after this scene.'
            )
            yield Slip(id, scene.next[-1].line, cause)
    if all(ending.when for ending in adventure.endings):
        cause = 'a dead end: it can finish with no ending to tell. Add one with no "when".'
        yield Slip("", adventure.endings[-1].line if adventure.endings else adventure.line, cause)


def _no_scene(name: str, scenes: Iterable[str]) -> str:
    fix = did_you_mean(name, scenes) or " A scene's id is its file's name."
    return f'there is no scene "{name}" in this adventure.{fix}'


def _spread(first: Iterable[str], links: Mapping[str, set[str]]) -> set[str]:
    found = set(first)
    waiting = list(found)
    while waiting:
        new = links[waiting.pop()] - found
        found |= new
        waiting += new
    return found


def _has_own_ending(id: str, scene: Scene, adventure: Adventure) -> bool:
    def facts(when: Iterable[str]) -> set[str]:
        return {fact for clause in facts_in(when) for _, fact in clause}

    own = facts(clause for way in scene.next for clause in way.when) | {f"{id} won", f"{id} lost"}
    return any(own & facts(ending.when) for ending in adventure.endings)
