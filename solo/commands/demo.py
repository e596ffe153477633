"""/demo: one scene that plays itself, away from the player's own campaigns."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.runner import Runner
from solo.commands.screen import BLANK, Line, hint, rule, say, story
from solo.journal.markdown import split

# The dice are left to chance, so the prose has to fit however they fall.
SITTINGS = (
    (
        "She counted the lit windows twice, and liked the second answer better.",
        "? Is the dog chained, likely",
        "1",
        "Under the inkwell was a sea chart, worn through along the folds.",
    ),
    ("1", "1"),
)


def demo(game: Game, text: str) -> Result:
    first, second = SITTINGS
    with _scratch_home():
        runner = Runner(at_prompt=True)
        runner.dice = game.dice
        begun = runner.run("new", "Demo", character=["little-nim"], adventure="salt-ledger")
        show = [*begun.show, *_typed(runner, first)]
        show += [*_echo("/quit"), hint("Some days pass. Then: solo"), BLANK]
        runner = Runner(runner.wanted, at_prompt=True)
        runner.dice = game.dice
        show += [*runner.run("resume").show, *_typed(runner, second)]
        with runner.game() as played:
            texts = [text for block in played.journal.blocks() for text in split(block.text)]
            folder, file = played.campaign.folder, played.journal.files()[0]
    # Advice is shown as the prompt gave it, even when the demo runs from a shell.
    show = [line._replace(kind="text") if line.kind == "hint" else line for line in show]
    show += [BLANK, rule("The journal that it wrote")]
    show += [line for text in texts for line in (BLANK, _as_read(text))]
    show += [BLANK, hint(f"It is plain Markdown: {file}"), hint("Run solo to play for yourself.")]
    return Result(show, {"folder": str(folder), "journal": "\n\n".join(texts)})


def _typed(runner: Runner, lines: tuple[str, ...]) -> list[Line]:
    return [shown for line in lines for shown in (*_echo(line), *runner.type(line).show)]


def _echo(line: str) -> list[Line]:
    return [BLANK, say(("accent", "nim> "), line, hang=5)]


def _as_read(text: str) -> Line:
    if text.startswith(">"):
        return story(re.sub(r"(?m)^> ?", "", text), indent=4, style="dim")
    return story(text.lstrip("# "), style="bold" if text.startswith("#") else "")


@contextmanager
def _scratch_home() -> Iterator[None]:
    """Which campaign is current is kept for each home, so the player's is left as it was."""
    real = os.environ.get("SOLO_HOME", "")
    os.environ["SOLO_HOME"] = tempfile.mkdtemp(prefix="solo-demo-")
    try:
        yield
    finally:
        os.environ["SOLO_HOME"] = real
