"""How a story moves: from a scene's first act, through each outcome, to what comes next."""

from typing import Protocol

from solo.rules.ladder import RIDERS, succeeds
from solo.story import events
from solo.story.memory import Changed
from solo.story.riders import ArenaLines, OpenQuestions, RiderTables
from solo.story.scene import Act, Adventure, Approach, Ending, Line, Scene
from solo.story.state import Carried, Offer, OpenScene
from solo.story.telling import Teller

NUMERALS = ("", "I", "II", "III")


class Shelf(Protocol):
    """Where scenes come from."""

    def scene(self, id: str) -> Scene: ...
    def adventure(self, id: str) -> Adventure: ...
    @property
    def riders(self) -> RiderTables: ...
    @property
    def questions(self) -> OpenQuestions: ...


def act_name(scene: OpenScene) -> str:
    names = {0: "Open scene", 1: "Quick scene"}
    return names.get(scene.acts) or f"Act {NUMERALS[scene.act]} of III"


def written_act(scene: OpenScene | None, shelf: Shelf) -> Act:
    """The open act as its author wrote it. The player's own scenes have nothing written."""
    acts = shelf.scene(scene.id).acts if scene and scene.id else ()
    return acts[scene.act - 1] if scene and scene.act <= len(acts) else Act()


def begin_adventure(teller: Teller, shelf: Shelf, id: str) -> None:
    teller.adventure = adventure = shelf.adventure(id)
    teller.happen(events.AdventureBegan(id, adventure.title))
    teller.begin("adventure", adventure.title)
    teller.tell(teller.choose(adventure.opening))
    if adventure.goal:
        teller.change(Changed("thread", adventure.goal))


def begin_scene(teller: Teller, shelf: Shelf, began: events.SceneBegan) -> None:
    if teller.state.scene:
        teller.happen(events.SceneEnded(teller.state.scene.key))
    teller.happen(began)
    assert teller.state.scene is not None
    began.goal = teller.state.scene.goal = teller.fill(began.goal) if began.id else began.goal
    _open_act(teller, shelf, "scene", began.title)


def narrate(
    teller: Teller,
    shelf: Shelf,
    outcome: int,
    arena: str,
    approach: Approach | None,
    narration: str,
    aside: bool = False,
) -> None:
    """Tells an outcome, and leaves its rider's descriptor. `narration` is auto, full or prompts."""
    stock: ArenaLines = getattr(shelf.riders, arena)
    result, kind = "success" if succeeds(outcome) else "failure", RIDERS.get(outcome)
    line = rider = None
    teller.begin("outcome")
    if approach:
        act = written_act(teller.state.scene, shelf)
        teller.bring_about(approach.marks, approach.effects)
        line = teller.choose(getattr(approach, result))
        if kind:
            rider = teller.choose(getattr(approach, kind)) or teller.choose(getattr(act, kind))
    spare_line = None if line else teller.choose(getattr(stock, result))
    spare_rider = teller.choose(getattr(stock, kind)) if kind and not rider else None
    aloud = narration == "full" or (narration == "auto" and approach is not None)
    spoken = [Line(spare.text) if spare else None for spare in (spare_line, spare_rider)]
    teller.tell(line or spoken[0], rider or spoken[1], aloud=aloud)
    if not teller.beats[-1].asks and not (aloud and line):
        cue = spare_rider or spare_line or teller.choose(getattr(stock, result))
        teller.ask(cue.ask if cue else "")
    if (left := rider or spare_rider) and not aside:
        _leave(teller, left, outcome)


def move_on(teller: Teller, shelf: Shelf, outcome: int, was_final: bool) -> None:
    if was_final:
        end_scene(teller, shelf, outcome)
    else:
        _open_act(teller, shelf, "act")


def end_scene(teller: Teller, shelf: Shelf, outcome: int = 0) -> None:
    """Closes the open scene: won or lost by the outcome, or with none, cut short."""
    scene = teller.state.scene
    assert scene is not None
    verdict = "cut" if not outcome else "won" if succeeds(outcome) else "lost"
    teller.begin("close", scene.title, verdict)
    if scene.id and outcome:
        teller.bring_about([f"{scene.id} {verdict}"], [])
        teller.tell(teller.choose(getattr(shelf.scene(scene.id), verdict)))
    offers = adventure_offers(teller, shelf)
    if teller.state.adventure and teller.state.adventure.last and not offers:
        _end_adventure(teller)
    teller.happen(events.SceneEnded(scene.key, outcome))
    if offers:
        teller.happen(events.Offered(tuple(offers)))


def adventure_offers(teller: Teller, shelf: Shelf) -> list[Offer]:
    """Where the adventure under way goes after its latest scene."""
    progress = teller.state.adventure
    if not progress or not progress.last or not teller.adventure:
        return []
    ways = [way for way in shelf.scene(progress.last).next if teller.holds(way.when)]
    ways = [way for way in ways if way.choice] if ways and ways[0].choice else ways[:1]
    return [Offer(shelf.scene(way.scene).title, way.scene, teller.fill(way.choice)) for way in ways]


def _end_adventure(teller: Teller) -> None:
    adventure, progress = teller.adventure, teller.state.adventure
    assert progress is not None
    ending = teller.choose(adventure.endings) if adventure else None
    title = ending.title if isinstance(ending, Ending) else ""
    teller.begin("ending", title or "The End", progress.title)
    teller.tell(ending)
    if adventure and teller.state.recall("thread", adventure.goal):
        teller.change(Changed("thread", adventure.goal, status="closed"))
    teller.happen(events.AdventureEnded(progress.id, title))


def _open_act(teller: Teller, shelf: Shelf, kind: str, title: str = "") -> None:
    scene = teller.state.scene
    assert scene is not None
    teller.begin(kind, title, act_name(scene))
    step = {0: "open", 1: "quick"}.get(scene.acts) or ("first", "second", "final")[scene.act - 1]
    prompt = teller.choose(written_act(scene, shelf).prompt)
    teller.tell(prompt or teller.choose(getattr(shelf.questions, step)))


def _leave(teller: Teller, rider: Line, outcome: int) -> None:
    scene, helps, lasting = teller.state.scene, outcome in (3, 6), outcome in (1, 6)
    name = teller.fill(rider.leaves) or {1: "Shaken", 3: "Wiser", 4: "Unsteady", 6: "Bold"}[outcome]
    left = Carried(
        name, helps, teller.hero.id, rider.covers, lasting, not scene, scene.title if scene else ""
    )
    teller.happen(events.Left(left), events.Marked((name,)))
    when = "On offer" if left.offered else "When it applies" if lasting else "Next roll"
    teller.beats[-1].changes.insert(0, f"{when}: {left.factor.signed}")
