"""The player's own words."""

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.result import Entry, Result
from solo.commands.screen import hint
from solo.errors import BadUsage, Refusal


def write(game: Game, text: str) -> Result:
    prose = words_from(game, text, "write", "She counted the lit windows twice.")
    saved = Result([] if game.at_prompt else [hint("Saved.")], {"text": prose}, prose=prose)
    return _with_links(game, saved, prose) if "[[" in prose else saved


def link(game: Game, text: str) -> Result:
    if "[[" not in text:
        raise BadUsage("Put each name in double brackets: /link [[Mara Voss]] of [[The Sluice]]")
    return _with_links(game, Result(), text)


def _with_links(game: Game, saved: Result, words: str) -> Result:
    from solo.commands.memory import linking
    from solo.commands.settling import teller_for, told

    try:
        teller = teller_for(game)
    except Refusal as refusal:
        game.notices.append(f"{refusal} Your words are saved, but their names are not linked.")
        return saved
    advice = linking.link(game, teller, words)
    if not teller.events:
        return saved
    linked = told(teller)
    data = {**linked.data, **saved.data}
    return saved._replace(show=[*linked.show, *advice, *saved.show], data=data, entry=linked.entry)


def note(game: Game, text: str) -> Result:
    from solo.story.events import Noted

    words = words_from(game, text, "note", "The clerk is lying about the key.")
    entry = Entry("note", {"text": words}, [Noted()])
    return Result(
        [hint("Noted. It stays out of books and posts.", 2)], {"text": words}, entry=entry
    )


def words_from(game: Game, text: str, command: str, example: str, draft: str = "") -> str:
    """The text given, or with none, what the player writes in their editor."""
    words = str(text)
    if not words.strip() and game.answers is not None:
        words = game.ask(Question("text", "Write, then save and close.", draft, "editor"))
    if not words.strip():
        raise BadUsage(f"There is nothing to save. Try /{command} {example}")
    return words.strip("\r\n").rstrip()
