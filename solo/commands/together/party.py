"""Who is writing, whom they play, and what one hero lends another."""

from itertools import chain

from solo.commands.game import Game
from solo.commands.result import Entry, NewFile, Result
from solo.commands.screen import Line, hint, say
from solo.commands.together.players import in_party
from solo.content.cache import load_yaml
from solo.content.library import as_file
from solo.errors import BadUsage, Refusal
from solo.rules.hero import Hero
from solo.story import pools
from solo.story.events import Left, Playing
from solo.story.state import Carried
from solo.words import choose, key, listed, matching

RECENT_FILES = 12
LONGEST_NAME = 80


def play_as(game: Game, text: str) -> Result:
    name = text.strip(' "“”')
    if not name:
        return _roll_call(game)
    member = None if as_file(name) else in_party(game, name)
    person = None if member else game.state.recall("cast", name)
    if person and not matching(name, [id.replace("-", " ") for id in game.library.hero_files]):
        raise Refusal(
            f"{person.name} has no sheet to play from; /character new makes one. "
            f"You can roll for them without: /roll {person.name}: ACTION"
        )
    hero, files = (member, []) if member else _newcomer(game, name)
    joined = [say(("bold", hero.name), " joins the party.")] if files else []
    return Result(
        [*joined, say("You are playing ", ("bold", hero.short_name), ".")],
        {"hero": hero.name, "joined": bool(files)},
        entry=Entry(events=[Playing(hero.id, game.journal.author)]),
        files=files,
        lists=game.state.scene is not None,
    )


def author(game: Game, text: str) -> Result:
    was = game.journal.author
    if not text.strip():
        shown = (
            say("You are writing as ", ("bold", was), ".") if was else say("You have no name yet.")
        )
        return Result([shown, hint("/author NAME signs what you write next.")], {"author": was})
    name = game.journal.author = writer_named(game, text)
    # Someone who signs for the first time goes on with the hero that they had.
    kept = "" if was or name in game.state.playing else game.state.playing.get("", "")
    hero = game.party.get(kept) or game.hero
    playing = f", who plays {hero.short_name}." if len(game.party) > 1 else "."
    return Result(
        [say("You are writing as ", ("bold", name), playing)],
        {"author": name, "hero": hero.name},
        entry=Entry(events=[Playing(kept, name)]) if kept else None,
    )


def writer_named(game: Game, typed: str) -> str:
    """The name, spelt as the campaign already has it."""
    name = " ".join(typed.split()).strip('"“”')
    if not name or len(name) > LONGEST_NAME:
        raise BadUsage(f"A writer's name is 1 to {LONGEST_NAME} characters long, such as Sam.")
    shelf = game.journal.shelf
    lately = (shelf.page(file).author for file in reversed(shelf.names[-RECENT_FILES:]))
    return next((one for one in chain(game.state.playing, lately) if key(one) == key(name)), name)


def lend(game: Game, text: str, to: str = "") -> Result:
    lender = game.hero
    others = [hero for hero in game.party.values() if hero.id != lender.id]
    if not others:
        raise Refusal(f"{lender.short_name} has nobody to help. /as HERO adds one to the party.")
    before, _, after = text.rpartition(" to ")
    own = {factor.name: factor for factor in lender.factors() if factor.helps}
    if before and not to and not matching(text, own):
        text, to = before, after
    borrower = in_party(game, to) if to else None if others[1:] else others[0]
    if borrower is not None and borrower.id == lender.id:
        raise Refusal(f"You are playing {lender.short_name}. /as HERO switches to the lender.")
    if borrower not in others or not text.strip("+ "):
        names = listed((hero.short_name for hero in others), "or")
        raise BadUsage(f"Name one of {lender.short_name}'s Advantages, and {names}: {_like(game)}")
    assert borrower is not None
    fix = f"Only {lender.short_name}'s own can be lent; /sheet lists them."
    factor = pools.lent(lender, own[choose(text.strip("+ "), own, "Advantage", fix)])
    if any(one.name == factor.name for one in game.state.carried_by(borrower.id)):
        raise Refusal(f"{borrower.short_name} has {factor.signed} for the next roll already.")
    loan = Carried(factor.name, True, borrower.id, factor.covers, lender=lender.id)
    return Result(
        [say(f"{borrower.short_name}'s next roll: ", ("good", factor.signed), indent=2)],
        {"from": lender.name, "to": borrower.name, "descriptor": factor.name},
        entry=Entry("lend", {"to": borrower.short_name, "descriptor": factor.signed}, [Left(loan)]),
    )


def _like(game: Game) -> str:
    advantage = next((f.name for f in game.hero.factors() if f.helps), "Sea Legs")
    other = next(hero for hero in game.party.values() if hero.id != game.hero.id)
    return f"/lend {advantage} to {other.short_name}"


def _newcomer(game: Game, name: str) -> tuple[Hero, list[NewFile]]:
    """A hero joins by a copy of their sheet, so that the campaign's folder stays complete."""
    path = game.library.hero_file(name)
    hero = load_yaml(path, Hero)
    place = game.campaign.folder / "characters"
    if hero.id not in game.party:
        return hero, [NewFile(place / f"{hero.id}.yaml", path.read_bytes())]
    if hero != game.party[hero.id]:
        game.notices.append(f"{hero.name} is in the party already, and keeps the sheet in {place}.")
    return game.party[hero.id], []


def _roll_call(game: Game) -> Result:
    lines: list[Line] = []
    rows = []
    for hero in game.party.values():
        authors = [name for name, id in game.state.playing.items() if name and id == hero.id]
        mine = hero.id == game.hero.id
        by = f"  played by {listed(authors)}" if authors else ""
        lines.append(say("* " if mine else "  ", ("bold", hero.name), ("dim", by)))
        rows.append({"name": hero.name, "authors": authors, "current": mine})
    advice = hint("/as HERO plays another, or brings one in by name or from a file.")
    return Result([*lines, advice], {"hero": game.hero.name, "party": rows})
