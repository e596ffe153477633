"""A hero's sheet, with whatever the story has laid over it."""

from collections.abc import Sequence
from typing import Any

from msgspec import to_builtins

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, Span, Style, hint, rule, say, warning
from solo.commands.sectorbob import heroes, hooks
from solo.content.cache import load_yaml
from solo.content.library import as_file
from solo.errors import Refusal
from solo.rules import balance
from solo.rules.balance import Tally
from solo.rules.hero import ARENAS, Factor, Group, Hero
from solo.story.pools import story_factors
from solo.words import counted, listed, matching, slug

LABEL = 12
ROOM = 78 - 2 - LABEL
_FROM_PLAY = {"carried": "Carried", "condition": "Conditions", "item": "Items", "ally": "Allies"}


def sheet(game: Game, text: str) -> Result:
    hero, playing = _wanted(game, text.strip('"“”'))
    game = game if playing else apart(game)
    lines = sheet_lines(game, hero)
    if playing:
        folder = game.campaign.folder / "characters"
        lines += [BLANK, hint(f"To change it, edit its file in {folder}", 2)]
    return Result(lines, sheet_data(game, hero))


def apart(game: Game) -> Game:
    """The game without its story, which says nothing of a hero who is not in it."""
    return Game(game.campaign if game.in_campaign else None, None, game.dice)


def _wanted(game: Game, name: str) -> tuple[Hero, bool]:
    """The hero, and whether they are in this campaign."""
    if not name:
        if not game.party:
            known = listed(list(game.library.hero_files)[:8], "or")
            raise Refusal(f"Nobody is being played yet. Name a hero or a file, such as {known}.")
        return game.hero, True
    if path := as_file(name):
        hero = load_yaml(path, Hero)
        return hero, game.party.get(hero.id) == hero
    party = {hero.name: hero for hero in game.party.values()}
    found = matching(name, party)
    hero = (
        party[found[0]]
        if len(found) == 1
        else game.party.get(slug(name)) or game.library.hero(name)
    )
    return hero, hero.id in game.party


def sheet_lines(game: Game, hero: Hero) -> list[Line]:
    lines = [rule(hero.name, " · ".join(filter(None, (hero.pronouns, hero.setting))))]
    lines += [say(("italic", hero.about), indent=2)] if hero.about else []
    lines += [_row("Fights", ("", hero.combat_style))] if hero.combat_style else []
    for tally in balance.tallies(hero):
        if tally.advantages or tally.disadvantages:
            lines += [BLANK, *category_lines(hero, tally)]
    if not hero.factors():
        lines += [BLANK, hint("No descriptors yet, so every roll is one die.", 2)]
    if hero.sectorbob or hero.id in game.state.crunch.heroes:
        lines += [BLANK, say(("bold", "SectorBob"), indent=2), *hooks.sheet_lines(game, hero)]
    if now := _from_play(game, hero):
        lines += [BLANK, say(("bold", "Just now"), indent=2)]
        for source, label in _FROM_PLAY.items():
            lines += _rows(label, [factor for factor in now if factor.source == source])
    if balance.faults(hero):
        lines += [BLANK, *(warning(cause) for _, cause in balance.breaches(hero))]
        lines += [
            hint('The sheet plays anyway. To keep it as it is, add "balance: waived" to its file.')
        ]
    return lines + ([BLANK, hint(hero.credit, 2)] if hero.credit else [])


def category_lines(hero: Hero, tally: Tally) -> list[Line]:
    category = tally.category.lower()
    lines = [_row(tally.category, *_meter(tally, hero.balance == "waived"), style="bold")]
    for group in ARENAS if category == "aspects" else (category,):
        own = [factor for factor in hero.factors() if factor.source == group]
        lines += _rows(group.title() if group in ARENAS else "", own)
    return lines


def _meter(tally: Tally, waived: bool = False) -> list[Span]:
    """A mark for each Advantage that is paid for, could still be taken, or is not paid for."""
    over, spare = max(0, -tally.spare), max(0, tally.spare)
    if over:
        verdict = (
            "balance waived" if waived else f"needs {counted(tally.owed, 'more Disadvantage')}"
        )
    else:
        verdict = f"room for {counted(spare, 'more Advantage')}" if spare else "balanced"
    return [
        ("dim", "●" * min(tally.advantages - over, 20) + "○" * min(spare, 20)),
        ("mixed", "!" * min(over, 20)),
        ("mixed" if over else "dim", f"  {tally.advantages} for {tally.disadvantages}, {verdict}"),
    ]


def _from_play(game: Game, hero: Hero) -> list[Factor]:
    carried = [carried.factor for carried in game.state.carried_by(hero.id)]
    return carried + story_factors(game.state, hero)


def _row(label: str, *spans: Span, style: Style = "dim") -> Line:
    return say((style, label.ljust(LABEL)), *spans, indent=2, hang=LABEL)


def _rows(label: str, factors: Sequence[Factor]) -> list[Line]:
    """Advantages, then Disadvantages, with no name split across rows."""
    rows: list[Span] = []
    for factor in sorted(factors, key=lambda factor: not factor.helps):
        span: Span = ("good" if factor.helps else "bad", factor.signed)
        if rows and rows[-1][0] == span[0] and len(rows[-1][1] + span[1]) + 2 <= ROOM:
            span = (span[0], f"{rows.pop()[1]}  {span[1]}")
        rows.append(span)
    return [_row("" if at else label, span) for at, span in enumerate(rows)]


def sheet_data(game: Game, hero: Hero) -> dict[str, Any]:
    groups = {name: _sides(group) for name, group in hero.groups().items()}
    crunch = to_builtins(heroes.sheet_now(game, hero))
    del crunch["line"]
    return {
        **{key: getattr(hero, key) for key in ("name", "pronouns", "about", "setting")},
        "combat_style": hero.combat_style,
        "aspects": {arena: groups.pop(arena) for arena in ARENAS},
        **groups,
        "balance": {
            tally.category.lower(): {
                "advantages": tally.advantages,
                "disadvantages": tally.disadvantages,
                "owed": tally.owed,
            }
            for tally in balance.tallies(hero)
        },
        "balanced": not balance.faults(hero),
        "sectorbob": crunch,
        "wounds": to_builtins(game.state.crunch.wounds(hero.id)),
        "now": [
            {"name": factor.name, "helps": factor.helps, "kind": factor.source}
            for factor in _from_play(game, hero)
        ],
    }


def _sides(group: Group) -> dict[str, list[str]]:
    return {
        "advantages": [descriptor.name for descriptor in group.advantages],
        "disadvantages": [descriptor.name for descriptor in group.disadvantages],
    }
