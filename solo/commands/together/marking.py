"""What each marker comes to. A marker is read and rolled by the command of the same name."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from msgspec.structs import replace

from solo.commands import arguments, pool, registry
from solo.commands.game import Game
from solo.commands.oracle.drawing import Tables
from solo.commands.rolling import NOTATION
from solo.commands.screen import percent
from solo.commands.throws import fallen
from solo.commands.together import opposing, players
from solo.errors import Refusal
from solo.publish.weave.markers import Marker
from solo.rules.dice import Dice
from solo.rules.hero import Factor
from solo.rules.pool import throw
from solo.story.acts import NUMERALS
from solo.story.oracle import Dealt
from solo.words import did_you_mean, key, slug

# Each act of an outline: the table that sets it going, and what its roll leaves for the next.
SPARKS = ("opening", "obstacle", "twist")
CARRIED = {1: "Setback", 3: "Small benefit", 4: "Complication", 6: "Major benefit"}
_NO_USE_HERE = ("show", "peek", "log", "keep")


def outcome_of(desk: Game, marker: Marker) -> tuple[str, Mapping[str, Any]]:
    """The template under weave/ that tells it, and the values for that."""
    if marker.kind == "outline":
        return "outline", _outline(desk, marker.text)
    command = registry.find(
        "dice" if NOTATION.match(marker.text) and marker.kind == "roll" else marker.kind
    )
    text, given = arguments.from_line(command, marker.text)
    options = arguments.checked(command, given)
    if useless := [name for name in _NO_USE_HERE if name in options]:
        raise Refusal(f"--{useless[0]} does nothing in a draft. Leave it out.")
    game = copy(desk)
    if command.name == "roll":
        game, action = _seat(desk, text, options.pop("as", ""))
        if "against" not in options and (versus := opposing.VERSUS.search(action)):
            action, options["against"] = action[: versus.start()], versus[1]
        text = registry.Text(action)
        options["bare"] = options.get("bare") or not game.hero.factors()
    typed = options.pop("dice", ())
    if typed:
        game.dice = Dice(desk.dice.random.getrandbits(64), typed)
    entry = command.load()(game, text, **options).entry
    if typed:
        game.dice.finish()
    if entry is None:
        raise Refusal("That is too many rolls for one marker. Give --times a smaller number.")
    for event in entry.events:
        if isinstance(event, Dealt):  # A table without repeats has none within one draft.
            event.apply(desk.state)
    return entry.template, {**entry.values, "who": game.hero.short_name}


def forecast(values: Mapping[str, Any]) -> str:
    """How a marker was understood, for a dry run: the pools and the odds."""
    if "sides" in values:
        return ", against ".join(f"{side['who']}: {_pool(side)}" for side in values["sides"])
    if "likelihood" in values:
        return f"odds: {values['likelihood'] or 'even'}"
    if "descriptors" not in values:
        return ""
    factors = [Factor(name, name[0] == "+", "") for name in values["descriptors"]]
    return f"{_pool(values)}, {percent(pool.odds_of(factors).success)} to succeed"


def _pool(values: Mapping[str, Any]) -> str:
    return " ".join(values["descriptors"]) or "one die"


def _seat(desk: Game, text: str, name: str = "") -> tuple[Game, str]:
    """Reads "Nim: climb the wall". The name can be left out when only one character is at hand."""
    action, signed = pool.split_descriptors(text)
    first = action.partition(" ")[0]
    if not name and ":" in action:
        name, _, text = text.partition(":")
    elif not name and first[:1].isupper() and _goes_by(desk, first):
        name, text = first, text.removeprefix(first)
    if name := name.strip():
        hero = players.anyone(desk, name)
        if not (signed or players.known(desk, name)):
            raise Refusal(_nobody(desk, name))
        # The draft goes on calling Wren Halloway what the writer called her.
        called = [word for word in hero.name.split() if key(word) == key(name)]
        hero = replace(hero, called=called[0]) if called and not hero.called else hero
    elif len(desk.party) == 1:
        hero = desk.hero
    else:
        example = next((hero.short_name for hero in desk.party.values()), "Nim")
        raise Refusal(f'Say whose roll it is, with a colon after the name: "{example}: run"')
    seat = copy(desk)
    seat.hero = hero
    return seat, text.strip()


def _nobody(desk: Game, name: str) -> str:
    names = [word for hero in desk.party.values() for word in (hero.called, *hero.name.split())]
    fix = did_you_mean(name, names) or (
        f" Put their file beside the draft as {slug(name)}.yaml, "
        f'or give descriptors of your own: "{name}: run +Brave"'
    )
    return f'There is no character called "{name}".{fix}'


def _goes_by(desk: Game, word: str) -> bool:
    """Whether an action starts with a name and no colon. "Pick the lock" doesn't mean Pickering."""
    try:
        hero = players.known(desk, word)
    except Refusal:
        return False
    return hero is not None and slug(word) in (*hero.id.split("-"), slug(hero.short_name))


def _outline(desk: Game, text: str) -> dict[str, Any]:
    """Three acts for one goal, or for three actions with semicolons between."""
    game, goal = _seat(desk, text) if text else (desk, "")
    steps = [step.strip() for step in goal.split(";")]
    if len(steps) not in (1, 3):
        raise Refusal(
            f"An outline has one goal, or three actions with ; between, not {len(steps)}."
        )
    tables = Tables(game)
    acts: list[dict[str, Any]] = []
    carried: list[Factor] = []
    for act, step in enumerate(steps if steps[1:] else steps * 3, 1):
        built = pool.build(game, step, bare=not game.hero.factors())
        factors = sorted([*built.factors, *carried], key=lambda factor: not factor.helps)
        up, down = map(len, pool.sides(factors))
        thrown = fallen(game, built.action, factors, throw(up, down, game.dice))
        spark = "" if steps[1:] else tables.draw(SPARKS[act - 1])
        acts.append({**thrown.values, "act": NUMERALS[act], "spark": spark})
        outcome = thrown.rolled.outcome
        left = f"{CARRIED.get(outcome)} of Act {NUMERALS[act]}"
        carried = [Factor(left, outcome in (3, 6), "carried")] if outcome in CARRIED else []
    return {
        "who": game.hero.short_name if text else "",
        "goal": "" if steps[1:] else acts[0]["action"],
        "acts": acts,
        "source": game.dice.source,
    }
