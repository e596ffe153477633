"""Plays on by itself, one ordinary command at a time."""

from functools import partial
from typing import Any

from solo.commands.choices import standing_list
from solo.commands.game import Game
from solo.commands.result import Call, Choice, Reply, Result
from solo.commands.runner import Runner
from solo.commands.screen import BLANK, Line, Span, hint, say, tone
from solo.errors import BadUsage, Refusal
from solo.journal.markdown import unescape
from solo.rules.ladder import succeeds
from solo.story.director.callbacks import brought_back, known_so_far
from solo.story.state import OpenScene
from solo.words import counted, slug

MOST_SCENES = 1000
MOST_STEPS = 40  # No scene takes this many commands unless something is going round in circles.


def autoplay(game: Game, text: str, scenes: int = 5, best: bool = False) -> Result:
    if not 1 <= scenes <= MOST_SCENES:
        raise BadUsage(f"--scenes takes a number from 1 to {MOST_SCENES:,}, not {scenes:,}.")
    return Result(drives=partial(_play, count=scenes, best=best))


def _play(players: Runner, count: int, best: bool) -> Reply:
    # A runner of its own asks the player nothing.
    runner = Runner(players.wanted, now=players.now)
    runner.dice, runner.journal = players.dice, players.journal
    scenes: list[dict[str, Any]] = []
    notices: list[str] = []
    try:
        while len(scenes) < count:
            players.progress("Playing", len(scenes), count)
            scenes.append(_scene(runner, best, notices))
    except Refusal as refusal:
        raise Refusal(
            f"Stopped after {counted(len(scenes), 'scene')}, all saved. {refusal}"
        ) from refusal
    finally:
        players.progress("", 0, 0)
    show = [line for number, scene in enumerate(scenes, 1) for line in _shown(number, scene)]
    advice = hint("It is all in the journal: /log reads it, and /choices shows what is next.")
    return Reply([*show, BLANK, advice], {"scenes": scenes}, list(dict.fromkeys(notices)), True)


def _scene(runner: Runner, best: bool, notices: list[str]) -> dict[str, Any]:
    scene: OpenScene | None = None
    known, twist = None, None
    texts: list[str] = []
    for _ in range(MOST_STEPS):
        with runner.game() as game:
            state = game.state
            known = known_so_far(state, game.hero) if known is None else known
            scene = scene or state.scene
            if scene and not (state.scene and state.scene.key == scene.key):
                outcome = next(one.outcome for one in state.played if one.key == scene.key)
                return {
                    "id": scene.id or slug(scene.title),
                    "title": scene.title,
                    "pace": scene.pace,
                    "outcome": outcome,
                    "callbacks": brought_back(known, unescape("\n".join(texts))),
                    "twist": twist,
                    "text": "\n\n".join(texts),
                }
            call = _next(game, best)
        reply = runner.run(call.command, call.text, **call.options)
        notices += reply.notices
        texts += filter(None, [reply.data.get("text")])
        twist = twist or reply.data.get("twist")
    raise Refusal("This scene doesn't come to an end by itself. Play it on, or /cut it.")


def _next(game: Game, best: bool) -> Call:
    state = game.state
    if state.crunch.fight:
        return Call("fight", options={"auto": True})
    choices = standing_list(game)[1]
    # The hero chooses to live, and rests when hurt, as soon as either is on offer.
    for choice in choices:
        if choice.call.command == "fate" or (choice.call.command == "heal" and not state.scene):
            return choice.call
    if state.scene is None:
        return _next_scene(game, [one for one in choices if one.call.command == "scene"])
    if not state.scene.acts:
        return Call("cut", options={"outcome": game.dice.roll()})
    ways = [one for one in choices if one.chance is not None]
    if not ways:
        return _improvised(game)
    top = max(way.chance or 0 for way in ways)
    call = game.dice.draw([way for way in ways if not best or way.chance == top]).call
    return (
        call._replace(options={**call.options, "auto": True}) if call.command == "fight" else call
    )


def _next_scene(game: Game, choices: list[Choice]) -> Call:
    if not choices:
        return Call("scene")
    # It can't write, so it keeps to written scenes, and it stays for the epilogue.
    written = [offer.id for offer in game.state.offers if offer.id]
    if game.state.adventure is None:
        written = [id for id in written if game.library.scene(id).pace == "epilogue"] or written
    return Call("scene", game.dice.draw(written)) if written else choices[0].call


def _improvised(game: Game) -> Call:
    """With no approaches written, the hero leans on a strength and is dogged by a weakness."""
    factors = game.hero.factors()
    sides = {
        "adv": [f.name for f in factors if f.helps],
        "dis": [f.name for f in factors if not f.helps],
    }
    return Call(
        "roll", options={side: [game.dice.draw(names)] for side, names in sides.items() if names}
    )


def _shown(number: int, scene: dict[str, Any]) -> list[Line]:
    outcome = scene["outcome"]
    verdict: Span | str = (
        (tone(outcome), "won" if succeeds(outcome) else "lost") if outcome else "cut short"
    )
    twist = f", {scene['twist']}" if scene["twist"] else ""
    back: Span = ("dim", f"  {', '.join(scene['callbacks'])}".rstrip())
    return [say(("dim", f"{number:>3}  "), f"{scene['title']}{twist}: ", verdict, back, hang=5)]
