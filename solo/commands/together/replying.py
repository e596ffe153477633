"""/reply: a co-writer's post goes into the journal, under their name."""

import os
import re
from pathlib import Path

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.registry import Text
from solo.commands.result import Result
from solo.commands.saving import drawn
from solo.commands.screen import hint, say, tone
from solo.commands.settling import look_ahead, teller_for, told
from solo.commands.together.party import writer_named
from solo.content.text import read_text
from solo.errors import BadUsage, Refusal
from solo.journal.changes import Append
from solo.publish.post.incoming import as_markdown
from solo.rules import ladder
from solo.story import acts
from solo.story.events import Settled
from solo.story.party import Replied
from solo.words import counted, listed, slug

LONGEST_NAME_IN_WORDS = 4
_FILE_LIKE = re.compile(r"[/\\]|\w\.[A-Za-z]{2,8}$")


def reply(game: Game, text: Text, outcome: str = "", words: str = "") -> Result:
    name, path, said = _name_and_post(text)
    name = writer_named(game, name)
    number = _outcome(game, outcome) if outcome else None
    if words and (path or said):
        raise BadUsage("Give their post as a file or with --words, not both.")
    asking = Question("text", f"Paste {name}'s post, then save and close.", "", "editor")
    prose = as_markdown(read_text(path) if path else words or said or game.ask(asking))
    if not prose and (path or number is None):
        empty = f"{path} is empty" if path else f'There are no words from "{name}"'
        raise Refusal(f"{empty}. Pipe their post in, or use /reply NAME FILE or NAME: WORDS")
    added = f"Added {counted(len(prose.split()), 'word')} by {name}."
    show, data = [hint(added)] if prose else [], {"author": name, "text": prose, "outcome": number}
    if number is None:
        return Result(show, data, change=Append("reply", prose, author=name))
    result = _settled(game, name, number)
    assert result.entry is not None
    change = Append("reply", prose, *drawn(game, result.entry), author=name)
    return Result([*show, *result.show], data, change=change, lists=True)


def _name_and_post(text: Text) -> tuple[str, Path | None, str]:
    """Reads "Mary Ann her post.txt", "Sam: The lock gave." or the name alone."""
    words = text.words[:-1] if text.words[-1:] == ["-"] else text.words
    if not words or (_is_file_name(text) and os.path.isfile(text)):
        raise BadUsage("Say whose post it is, then where it is: /reply Sam post.txt")
    for at in range(1, min(len(words), LONGEST_NAME_IN_WORDS + 1)):
        if os.path.isfile(path := os.path.expanduser(" ".join(words[at:]))):
            return " ".join(words[:at]).rstrip(":"), Path(path), ""
    name, colon, said = f"{text} ".partition(": ")
    if colon and len(name.split()) <= LONGEST_NAME_IN_WORDS and not _is_file_name(said):
        return name, None, said.strip()
    if words[1:] and _FILE_LIKE.search(words[-1]):
        return " ".join(words[:-1]), Path(os.path.expanduser(words[-1])), ""
    name = " ".join(words)
    if len(name.split()) > LONGEST_NAME_IN_WORDS:
        raise BadUsage("Put a colon between their name and their words: /reply Sam: It gave way.")
    return name, None, ""


def _is_file_name(text: str) -> bool:
    return len(text.split()) == 1 and bool(_FILE_LIKE.search(text.strip()))


def _outcome(game: Game, typed: str) -> int:
    """Posts show an outcome by its name, so that does as well as its number."""
    wanted = slug(typed)
    found = [
        number
        for number, name in ladder.NAMES.items()
        if wanted in (str(number), slug(ladder.RESULTS[number])) or slug(name).startswith(wanted)
    ]
    if len(found) != 1:
        names = listed((f'{number} "{name}"' for number, name in ladder.NAMES.items()), "or")
        raise BadUsage(f"An outcome is a number from 1 to 6, or its name: {names}")
    if not (game.state.scene and game.state.scene.acts):
        raise Refusal("No act is open to settle. Start one with /scene, or leave out --outcome.")
    if game.state.crunch.fight:
        raise Refusal("A fight is deciding this act. Finish it, or leave out --outcome.")
    return found[0]


def _settled(game: Game, name: str, outcome: int) -> Result:
    """Their own words tell what happened, so nothing is drawn that could contradict them."""
    teller, scene = teller_for(game), game.state.scene
    assert scene is not None
    teller.happen(Replied(name, outcome), Settled(scene.key, scene.act, outcome))
    acts.move_on(teller, game.library, outcome, scene.act >= scene.acts)
    look_ahead(game, teller)
    values = {"name": ladder.NAMES[outcome], "meaning": ladder.RESULTS[outcome], "author": name}
    line = say((tone(outcome), values["name"]), f"  {values['meaning']}.", indent=2)
    return told(teller, "reply", values, show=[line])
