"""How a story moves: from a scene's first act, through each outcome, to what comes next."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from solo.rules.ladder import RIDERS, succeeds
from solo.story import events, experience
from solo.story.director import staging, tension, twists
from solo.story.memory import Changed
from solo.story.riders import ArenaLines, OpenQuestions, RiderTables
from solo.story.scene import Act, Adventure, Approach, Ending, Line, Scene
from solo.story.state import Carried, Offer, OpenScene
from solo.story.telling import Teller

NUMERALS = ("", "I", "II", "III")


class Shelf(Protocol):
    """Where scenes come from."""

    def scene(self, id: str, adventure: str = "") -> Scene: ...
    def adventure(self, id: str) -> Adventure: ...
    @property
    def riders(self) -> RiderTables: ...
    @property
    def questions(self) -> OpenQuestions: ...
    @property
    def twists(self) -> twists.Twists: ...


class Attempt(NamedTuple):
    action: str
    outcome: int
    used: Sequence[str] = ()  # The carried descriptors that counted, and are not being kept.
    aside: bool = False
    rider: bool = True


def act_name(scene: OpenScene) -> str:
    names = {0: "Open scene", 1: "Quick scene"}
    return names.get(scene.acts) or f"Act {NUMERALS[scene.act]} of III"


def written_act(scene: OpenScene | None, shelf: Shelf) -> Act:
    """The open act as its author wrote it. The player's own scenes have nothing written."""
    acts = shelf.scene(scene.id, scene.adventure).acts if scene and scene.id else ()
    return acts[scene.act - 1] if scene and scene.act <= len(acts) else Act()


def begin_adventure(teller: Teller, shelf: Shelf, id: str) -> None:
    teller.adventure = adventure = shelf.adventure(id)
    teller.happen(events.AdventureBegan(id, adventure.title))
    teller.begin("adventure", adventure.title)
    teller.tell(teller.choose(adventure.opening))
    if adventure.goal:
        teller.change(Changed("thread", adventure.goal))


def begin_scene(
    teller: Teller, shelf: Shelf, began: events.SceneBegan, as_planned: bool = False
) -> None:
    if teller.state.scene:
        teller.happen(events.SceneEnded(teller.state.scene.key))
    teller.happen(began)
    scene = teller.state.scene
    assert scene is not None
    teller.begin("scene", began.title, act_name(scene))
    # An adventure's scenes follow one another too closely for anything to come between them.
    twist = "" if as_planned or began.adventure else twists.due(teller, began.pace)
    aloud = teller.narration == "full" or (teller.narration == "auto" and bool(began.id))
    if twist == "interrupted":
        teller.beats[-1].lead.append("Interrupted")
        twists.spring(teller, shelf.twists.interruptions, aloud)
        teller.begin("more")
    staging.bring_on(teller, began.roles.values())
    beat = teller.beats[-1]
    beat.lead, beat.changes = beat.changes, []
    began.goal = scene.goal = teller.fill(began.goal) if began.id else began.goal
    if began.id or not twist:
        _prompt(teller, shelf)
    if twist == "altered":
        teller.begin("more")
        teller.beats[-1].lead.append("Altered")
        twists.spring(teller, shelf.twists.alterations, aloud)
    tension.shift(teller, tension.BY_PACE.get(began.pace, 0) - tension.RELIEF.get(twist, 0))


def resolve(
    teller: Teller, shelf: Shelf, attempt: Attempt, approach: Approach | None, arena: str
) -> bool:
    """All that follows from an outcome. Says whether it settled an act."""
    scene, hero = teller.state.scene, teller.hero.id
    spent = tuple(
        carried.name
        for carried in teller.state.carried_by(hero)
        if carried.name in attempt.used or not carried.lasting
    )
    if spent and not attempt.aside:
        teller.happen(events.Spent(hero, spent))
    written = written_act(scene, shelf) if approach else Act()
    if not scene or not scene.acts or attempt.aside:
        narrate(teller, shelf, attempt, approach, arena, written)
        return False
    was_final = scene.act >= scene.acts
    teller.happen(events.Settled(scene.key, scene.act, attempt.outcome, attempt.action))
    narrate(teller, shelf, attempt, approach, arena, written)
    move_on(teller, shelf, attempt.outcome, was_final)
    return True


def narrate(
    teller: Teller,
    shelf: Shelf,
    attempt: Attempt,
    approach: Approach | None,
    arena: str,
    act: Act,
) -> None:
    """Tells an outcome, and leaves its rider's descriptor."""
    outcome, narration = attempt.outcome, teller.narration
    stock: ArenaLines = getattr(shelf.riders, arena)
    result = "success" if succeeds(outcome) else "failure"
    kind = RIDERS.get(outcome) if attempt.rider else None
    line = rider = None
    teller.begin("outcome")
    if approach:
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
    if not attempt.aside:
        if left := rider or spare_rider:
            _leave(teller, left, outcome)
        tension.shift(teller, tension.BY_OUTCOME[outcome])


def move_on(teller: Teller, shelf: Shelf, outcome: int, was_final: bool) -> None:
    if was_final:
        end_scene(teller, shelf, outcome)
    else:
        assert teller.state.scene is not None
        teller.begin("act", where=act_name(teller.state.scene))
        _prompt(teller, shelf)


def end_scene(teller: Teller, shelf: Shelf, outcome: int = 0) -> None:
    """Closes the open scene: won or lost by the outcome, or with none, cut short."""
    scene = teller.state.scene
    assert scene is not None
    verdict = "cut" if not outcome else "won" if succeeds(outcome) else "lost"
    teller.begin("close", scene.title, verdict)
    if scene.id and outcome:
        teller.bring_about([f"{scene.id} {verdict}"], [])
        teller.tell(teller.choose(getattr(shelf.scene(scene.id, scene.adventure), verdict)))
    if outcome:
        staging.move_thread(teller, scene, outcome)
    staging.see_off(teller, scene)
    if not scene.adventure:
        tension.remark(teller, scene.tension, "Tension over the scene")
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
    ways = [way for way in shelf.scene(progress.last, progress.id).next if teller.holds(way.when)]
    ways = [way for way in ways if way.choice] if ways and ways[0].choice else ways[:1]
    return [
        Offer(shelf.scene(way.scene, progress.id).title, way.scene, teller.fill(way.choice))
        for way in ways
    ]


def _end_adventure(teller: Teller) -> None:
    adventure, progress = teller.adventure, teller.state.adventure
    assert progress is not None
    ending = teller.choose(adventure.endings) if adventure else None
    title = ending.title if isinstance(ending, Ending) else ""
    teller.begin("ending", title or "The End", progress.title)
    teller.tell(ending)
    if adventure and teller.state.recall("thread", adventure.goal):
        teller.change(Changed("thread", adventure.goal, status="closed"))
    for clock in adventure.clocks if adventure else ():
        if teller.state.recall("clock", clock.name):
            teller.happen(Changed("clock", clock.name, remove=True))
    teller.happen(events.AdventureEnded(progress.id, title))
    experience.award(teller, teller.party)


def _prompt(teller: Teller, shelf: Shelf) -> None:
    scene = teller.state.scene
    assert scene is not None
    step = {0: "open", 1: "quick"}.get(scene.acts) or ("first", "second", "final")[scene.act - 1]
    prompt = teller.choose(written_act(scene, shelf).prompt)
    teller.tell(prompt or teller.choose(getattr(shelf.questions, step)))
    if scene.pace and scene.act == scene.acts:
        twists.turn_luck(teller, shelf.twists)


def _leave(teller: Teller, rider: Line, outcome: int) -> None:
    scene, helps, lasting = teller.state.scene, outcome in (3, 6), outcome in (1, 6)
    name = teller.fill(rider.leaves) or {1: "Shaken", 3: "Wiser", 4: "Unsteady", 6: "Bold"}[outcome]
    left = Carried(name, helps, teller.hero.id, rider.covers, lasting, not scene)
    if lasting:
        left.scene, left.place = scene.title if scene else "", staging.place_of(teller.state)
        left.since = teller.state.scenes
    teller.happen(events.Left(left), events.Marked((name,)))
    when = "On offer" if left.offered else "When it applies" if lasting else "Next roll"
    teller.beats[-1].changes.insert(0, f"{when}: {left.factor.signed}")
