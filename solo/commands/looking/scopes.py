"""Works out from a command's words what a recap should cover."""

import os
from collections.abc import Sequence
from pathlib import Path

from solo.commands.game import Game
from solo.commands.registry import Text
from solo.errors import BadUsage, Refusal
from solo.journal.changes import Block
from solo.journal.shelf import order
from solo.publish.recap import notes
from solo.publish.recap.scope import Scope, having, latest_session, sessions
from solo.publish.recap.stars import Star, stars_in
from solo.words import choose, matching


def scope_for(
    game: Game, text: Text, everything: bool, session: str, thread: str, character: str
) -> tuple[Scope, bool]:
    """The scope, and whether it is of the campaign's journal rather than of some file."""
    if sum(map(bool, (text, thread, character))) > 1 or (everything and session):
        raise BadUsage(
            "Give one of FILE, --thread and --character, and one of --all and --session."
        )
    if files := _files(text):
        if session:
            raise BadUsage("--session is for a campaign. A file is recapped whole.")
        return notes.scope_of(files), False
    if text and game.in_campaign:
        character = text if matching(text, _people(game)) else ""
        thread = text if not character and matching(text, _threads(game)) else ""
    if text and not (thread or character):
        raise Refusal(f'There is no file "{text}", and no person or thread of that name.')
    thread = thread and choose(thread, _threads(game), "thread", "/thread lists them.")
    character = character and choose(character, _people(game), "character", "/cast lists them.")
    if session:
        blocks, state = sessions(game.journal, session)
    elif everything or thread or character:
        blocks, state = list(game.journal.blocks()), game.state
    else:
        blocks, state = list(latest_session(game.journal))[::-1], game.state
    scope = journal_scope(game, blocks)._replace(state=state, thread=thread, person=character)
    return scope, True


def journal_scope(game: Game, blocks: list[Block]) -> Scope:
    heroes = sorted(game.party.values(), key=lambda hero: hero is not game.hero)
    return Scope(game.campaign.title, blocks, game.state, heroes, having(game.journal))


def stars_of(game: Game, blocks: Sequence[Block] = ()) -> list[Star]:
    """All the stars, or all that could be on these blocks: none comes before its sentence."""
    names = game.journal.shelf.names
    later = names[names.index(blocks[0].file.name) :] if blocks else names
    return stars_in(game.journal.blocks(only=lambda source: '"is":"star"' in source, names=later))


def _files(text: Text) -> list[Path]:
    """One file, even with spaces in its name; several; or all the Markdown in a folder."""
    for names in ([text.strip('"')], text.words) if text else ():
        paths = [Path(os.path.expanduser(name)) for name in names]
        if len(paths) == 1 and os.path.isdir(paths[0]):
            return sorted(paths[0].glob("*.md"), key=lambda path: order(path.name))
        if all(map(os.path.isfile, paths)):
            return paths
    return []


def _people(game: Game) -> list[str]:
    return [one.name for one in game.party.values()] + [one.name for one in game.state.all("cast")]


def _threads(game: Game) -> list[str]:
    return [thread.name for thread in game.state.all("thread")]
