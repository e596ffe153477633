"""The descriptor roll."""

from collections.abc import Sequence

from solo.commands import pool
from solo.commands.game import Game
from solo.commands.questions import Picked, Picker
from solo.commands.result import Result
from solo.commands.screen import Line, Span, hint, say, tone
from solo.commands.settling import Attempt, settle
from solo.rules import ladder
from solo.rules.hero import Factor
from solo.rules.pool import kept, throw
from solo.story import pools
from solo.story.acts import act_name
from solo.story.events import Event, Learned, Rolled
from solo.story.suggest import action_words, fits, power_needed
from solo.words import choose


def roll(
    game: Game,
    text: str,
    adv: Sequence[str] = (),
    dis: Sequence[str] = (),
    without: Sequence[str] = (),
    keep: Sequence[str] = (),
    bare: bool = False,
    aside: bool = False,
) -> Result:
    built = pool.build(game, text, adv, dis, without, bare, aside)
    lasting = [c.name for c in game.state.carried_by(game.hero.id) if c.lasting]
    keep = [choose(name, lasting, "descriptor that can be kept") for name in keep]
    picked = Picked(built.factors, aside, (), keep)
    if not (built.named or bare or game.dice.typed):
        picked = game.ask(_picker(game, built, picked, lasting))
        game.dice.take(picked.dice)
    factors = pools.in_order(picked.factors)
    advantages, disadvantages = pool.sides(factors)
    faces = throw(len(advantages), len(disadvantages), game.dice)
    outcome = kept(faces, len(advantages))
    rolled = Rolled(
        game.hero.id,
        tuple(faces),
        outcome,
        built.action,
        tuple(advantages),
        tuple(disadvantages),
        game.dice.source,
        picked.aside,
    )
    used = [f.name for f in factors if f.source == "carried" and f.name not in picked.keep]
    dice = [{"face": face, "kept": i == len(advantages)} for i, face in enumerate(sorted(faces))]
    values = {
        "name": ladder.NAMES[outcome],
        "who": game.hero.short_name if len(game.party) > 1 else "",
        "action": built.action[:1].upper() + built.action[1:],
        "descriptors": [pool.label(factor) for factor in factors],
        "dice": dice,
        "source": rolled.source,
        "aside": picked.aside and game.state.scene is not None,
    }
    data = {
        "action": built.action,
        "dice": faces,
        "outcome": outcome,
        "name": ladder.NAMES[outcome],
        "advantages": advantages,
        "disadvantages": disadvantages,
        "one_offs": [factor.name for factor in factors if factor.source == "one-off"],
    }
    show = [*_heading(game, built, factors, picked.aside), outcome_line(rolled)]
    events = [rolled, *_learned(game, built, factors)]
    attempt = Attempt(built.action, outcome, used, picked.aside)
    return settle(game, attempt, "roll", values, events, show, data)


def outcome_line(rolled: Rolled) -> Line:
    faces: list[Span] = [
        ("bold", f"[{face}] ") if i == len(rolled.advantages) else ("dim", f"({face}) ")
        for i, face in enumerate(sorted(rolled.dice))
    ]
    name: Span = (tone(rolled.outcome), ladder.NAMES[rolled.outcome])
    return say(*faces, "  ", name, "  ", ladder.MEANINGS[rolled.outcome], indent=2)


def _settles(game: Game) -> str:
    scene = game.state.scene
    if scene is None or not scene.acts:
        return ""
    return act_name(scene) if scene.acts == 3 else "the scene"


def _picker(game: Game, built: pool.Pool, default: Picked, lasting: Sequence[str]) -> Picker:
    words, vocabulary = pools.words_for(built.action, built.approach), game.library.vocabulary
    others = [f for f in pools.every_factor(game.state, game.hero) if f not in built.factors]
    others.sort(key=lambda f: (f.source != "carried", not fits(words, f, vocabulary)))
    # The key names the act, so that a pool picked for one act is never rolled for the next.
    settles = _settles(game)
    return Picker(f"pool {settles}", built.action, default, others, settles, lasting)


def _heading(game: Game, built: pool.Pool, factors: Sequence[Factor], aside: bool) -> list[Line]:
    lines = []
    power = "" if built.approach else power_needed(built.action, game.library.vocabulary)
    if (
        power
        and game.party
        and not pools.has_advantage(game.hero, [power], game.library.vocabulary)
    ):
        lines.append(hint(f"Nothing on the sheet covers {power}. If it can't be done, /undo.", 2))
    action: list[Span] = [("bold", built.action), ("", "  ")] if built.action else []
    detail = pool.spans(factors) or [("dim", "no descriptors")]
    settles = "" if aside else _settles(game)
    note = f"settles {settles}" if settles else "aside" if game.state.scene else ""
    return [*lines, say(*action, *detail, right=note, indent=2, hang=2)]


def _learned(game: Game, built: pool.Pool, factors: Sequence[Factor]) -> list[Event]:
    """What the player added from the sheet will be suggested for such actions from now on."""
    added = built.named or [factor for factor in factors if factor not in built.factors]
    names = tuple(
        factor.name
        for factor in added
        if factor in game.hero.factors() and not fits(built.action, factor, game.library.vocabulary)
    )
    words = tuple(action_words(built.action)[:8])
    return [Learned(names, words)] if names and words else []
