"""Where the story stands, on one screen."""

from collections.abc import Sequence

from solo.commands.game import Game
from solo.commands.memory.showing import PLURALS, as_data, brief, is_past
from solo.commands.result import Result
from solo.commands.screen import Line, Span, hint, rule, say
from solo.story.acts import act_name
from solo.story.director.tension import HIGH, mood
from solo.story.events import MOST_TENSION
from solo.story.state import Kind, State
from solo.words import slug

LABEL = 12
ROOM = 110  # Characters for each list: two rows, with space to say how many are left out.
_ORDER: tuple[Kind, ...] = ("condition", "item", "track", "thread", "clock", "cast", "place")


def status(game: Game, text: str) -> Result:
    state, scene, hero = game.state, game.state.scene, game.hero
    carried = state.carried_by(hero.id)
    show = [rule(game.campaign.title, hero.name)]
    if scene:
        show += _row("Scene", [[("bold", scene.title)], [("", act_name(scene))]])
        show += _row("Goal", [[("", scene.goal)]] if scene.goal else [])
    if state.adventure:
        show += _row("Adventure", [[("", state.adventure.title)]])
    gauge = "▮" * state.tension + "▯" * (MOST_TENSION - state.tension)
    warning = ": scenes may not go as planned" if state.tension >= HIGH else ""
    show += _row("Tension", [[("mixed", gauge), ("", f" {mood(state.tension)}{warning}")]])
    harm = state.crunch.wounds(hero.id).told("dead" if state.crunch.of(hero.id).dead else "")
    show += _row("Wounds", [[("bad", words)] for words in harm])
    for label, lasting in (("Next roll", False), ("Waiting", True)):
        waiting = [one.factor for one in carried if one.lasting == lasting]
        show += _row(label, [[("good" if f.helps else "bad", f.signed)] for f in waiting])
    show += [line for kind in _ORDER for line in _list(state, kind)]
    if not any(state.memory.values()):
        show.append(hint("/cast, /place, /thread, /clock, /item and /track add to this."))
    now = scene and {"id": scene.id or slug(scene.title), "title": scene.title, "act": scene.act}
    data = {
        "hero": hero.name,
        "scene": now,
        "adventure": state.adventure and state.adventure.id,
        "tension": state.tension,
        "carried": [{"name": c.name, "helps": c.helps, "lasting": c.lasting} for c in carried],
        **{PLURALS[kind]: [as_data(kind, one) for one in state.all(kind)] for kind in _ORDER},
    }
    return Result(show, data)


def _list(state: State, kind: Kind) -> list[Line]:
    live = [one for one in reversed(state.all(kind)) if not is_past(kind, one)]
    live.sort(key=lambda one: (-one.count * (kind == "thread"), -one.touched))
    return _row(
        PLURALS[kind].capitalize(), [brief(kind, one) for one in live[:30]], len(live), kind
    )


def _row(
    label: str, entries: Sequence[Sequence[Span]], total: int = 0, kind: str = ""
) -> list[Line]:
    spans: list[Span] = []
    for shown, entry in enumerate(entries):
        if spans and sum(len(text) for _, text in (*spans, *entry)) > ROOM:
            more = f" · {(total or len(entries)) - shown:,} more"
            spans.append(("dim", f"{more} in /{kind}" if kind else more))
            break
        spans += [("dim", " · "), *entry] if spans else entry
    return [say(("dim", label.ljust(LABEL)), *spans, hang=LABEL)] if spans else []
