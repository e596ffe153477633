"""The numbered list. It is worked out from the state, so it holds through prose and restarts."""

from typing import Any

from solo.commands import arguments, pool, registry
from solo.commands.game import Game
from solo.commands.result import Call, Choice, Result
from solo.commands.screen import BLANK, Line, Span, hint, percent, say, warning
from solo.commands.settling import approaches
from solo.errors import BadUsage, Refusal
from solo.story.pools import can_attempt
from solo.story.scene import Approach
from solo.words import listed

WIDEST_LABEL = 36


def standing_list(game: Game) -> tuple[list[Line], list[Choice]]:
    """Anything to show above the list, and the list."""
    crunch = game.state.crunch
    if not (crunch.fight or any(one.wounds.total for one in crunch.heroes.values())):
        return [], _story_list(game)
    # Loaded late, so that a story with no fights in it never waits for their rules.
    from solo.commands.sectorbob import listing

    return listing.pressing(game) or ([], [*_story_list(game), *listing.rest_row(game)])


def after_saving(game: Game) -> tuple[list[Line], list[dict[str, Any]]]:
    """The list for the screen and for JSON. A broken scene must not hide a saved roll."""
    try:
        above, choices = standing_list(game)
    except Refusal as refusal:
        return [warning(str(refusal))], []
    rows = numbered(choices, packed=game.state.crunch.fight is not None)
    lines = [*above, BLANK, *rows, hint(_advice(game, choices), 5 if choices else 0)]
    return lines, [
        {"number": number, "label": choice.label, "chance": choice.chance}
        for number, choice in enumerate(choices, 1)
    ]


def numbered(choices: list[Choice], packed: bool = False) -> list[Line]:
    """When `packed`, the bare labels at the end share one line, to leave room for a map."""
    width = min(max((len(choice.label) for choice in choices), default=0), WIDEST_LABEL)
    lines: list[Line] = []
    for number, choice in enumerate(choices, 1):
        if packed and all(not c.detail and c.chance is None for c in choices[number - 1 :]):
            rest = enumerate(choices[number - 1 :], number)
            spans: list[Span] = [
                s for n, c in rest for s in (("accent", f"{n:>3}  "), ("", c.label))
            ]
            return [*lines, say(*spans)]
        label = choice.label.ljust(width) + "  " if choice.detail else choice.label
        chance = "" if choice.chance is None else percent(choice.chance)
        hang = 5 + (len(label) if choice.detail else 0)
        lines.append(
            say(("accent", f"{number:>3}  "), label, *choice.detail, right=chance, hang=hang)
        )
        lines += [say(("dim", choice.note), indent=5)] if choice.note else []
    return lines


def show(game: Game, text: str) -> Result:
    from solo.commands.looking.previously import act_shown

    return Result([] if game.state.crunch.fight else act_shown(game), lists=True)


def pick(game: Game, text: str, **options: Any) -> Result:
    number, _, rest = text.partition(" ")
    _, choices = standing_list(game)
    if not (number.isdecimal() and len(number) < 4):
        raise BadUsage("Say which one by its number, such as /pick 1.")
    if not choices:
        raise Refusal(
            "There is no list to pick from. /scene offers one. "
            f"To put {number} in the story, use /write {number}."
        )
    if not 1 <= int(number) <= len(choices):
        allowed = f"1 to {len(choices)}" if len(choices) > 1 else "only 1"
        raise Refusal(f"There is no choice {number}: the list has {allowed}. /choices shows it.")
    call = choices[int(number) - 1].call
    command = registry.find(call.command)
    given = arguments.checked(command, {**call.options, **options})
    result: Result = command.load()(game, registry.Text(f"{call.text} {rest}".strip()), **given)
    return result


def _story_list(game: Game) -> list[Choice]:
    if game.state.offers:
        return [
            Choice(offer.title, Call("scene", offer.id or offer.title), note=offer.why)
            for offer in game.state.offers
        ]
    if game.state.crunch.of(game.hero.id).dead:
        return []
    ways = [way for way in approaches(game) if can_attempt(game.hero, way, game.library.vocabulary)]
    return [row for way in ways for row in _rows(game, way)]


def _rows(game: Game, approach: Approach) -> list[Choice]:
    if approach.task or approach.fight:
        from solo.commands.sectorbob import listing

        return listing.row_for(game, approach)
    factors = pool.build(game, approach.do).factors
    detail = pool.spans(factors) or [("dim", "one die")]
    chance = pool.odds_of(factors).success
    return [Choice(approach.do, Call("roll", approach.do), detail, chance, approach.stakes)]


def _advice(game: Game, choices: list[Choice]) -> str:
    scene = game.state.scene
    number, crunch = "Type a number", game.state.crunch
    if not game.at_prompt:
        roll = "/roll ACTION" if scene else "/scene [TITLE]"
        ways = ["/pick N"] * bool(choices) + ["/write TEXT"] + [roll] * (not crunch.fight)
        return f"Next: {listed(ways, 'or')}"
    if crunch.fight:
        return f"{number}, or write what happens. /help fight has more."
    if crunch.of(game.hero.id).dead:
        return "Write an ending, or go on with another hero: /character new, then /as HERO."
    if choices and choices[0].call.command == "fate":
        return f"{number}."
    if choices and (game.state.offers or not scene):
        others = "" if game.state.adventure else "/scene for three others, "
        return f"{number}, {others}or /scene TITLE for your own"
    if choices:
        return f"{number}, write what happens, or /roll something of your own"
    if scene is None:
        return "Write freely, or go on with /scene (or /scene TITLE for your own)."
    if scene.acts == 0:
        return "Write freely. Rolls settle nothing here, and /cut ends the scene."
    return f"Write what happens, then /roll what {game.hero.short_name} tries."
