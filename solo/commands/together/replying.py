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
from solo.words import counted

_FILE_LIKE = re.compile(r"[/\\]|\w\.[A-Za-z]{2,8}$")


def reply(game: Game, text: Text, outcome: int | None = None, words: str = "") -> Result:
    name, path = _name_and_file(text.words)
    name = writer_named(game, name)
    if outcome is not None:
        _check(game, outcome)
    if path and words:
        raise BadUsage("Give their post as a file or with --words, not both.")
    asking = Question("text", f"Paste {name}'s post, then save and close.", "", "editor")
    prose = as_markdown(read_text(path) if path else words or game.ask(asking))
    if not prose and (path or outcome is None):
        empty = f"{path} is empty" if path else f"There are no words from {name}"
        raise Refusal(f"{empty}. Give their post as a file, or through a pipe: /reply NAME FILE")
    added = f"Added {counted(len(prose.split()), 'word')} by {name}."
    show, data = [hint(added)] if prose else [], {"author": name, "text": prose, "outcome": outcome}
    if outcome is None:
        return Result(show, data, change=Append("reply", prose, author=name))
    result = _settled(game, name, outcome)
    assert result.entry is not None
    change = Append("reply", prose, *drawn(game, result.entry), author=name)
    return Result([*show, *result.show], data, change=change, lists=True)


def _name_and_file(words: list[str]) -> tuple[str, Path | None]:
    if not words or (len(words) == 1 and Path(words[0]).is_file() and _FILE_LIKE.search(words[0])):
        raise BadUsage("Say whose post it is, then where it is: /reply Sam post.txt")
    *name, last = words
    if name and last == "-":
        return " ".join(name), None
    path = Path(os.path.expanduser(last))
    if name and (_FILE_LIKE.search(last) or path.is_file()):
        return " ".join(name), path
    return " ".join(words), None


def _check(game: Game, outcome: int) -> None:
    if outcome not in ladder.NAMES:
        raise BadUsage(f"An outcome is 1 (Bollix!) to 6 (Excellent!), not {outcome}.")
    if not (game.state.scene and game.state.scene.acts):
        raise Refusal("No act is open to settle. Start one with /scene, or leave out --outcome.")
    if game.state.crunch.fight:
        raise Refusal("A fight is deciding this act. Finish it, or leave out --outcome.")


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
