"""The journal as a book."""

import gc
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import count
from pathlib import Path

from solo.commands import outputs
from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import fixed, hint, say
from solo.errors import BadUsage
from solo.publish.book.binding import bind
from solo.publish.book.model import Edition
from solo.words import counted, did_you_mean, listed, slug

# Each format is written by solo/publish/book/as_NAME.py.
SUFFIXES = {
    "html": ".html",
    "md": ".md",
    "epub": ".epub",
    "docx": ".docx",
    "lonelog": ".lonelog.md",
    "json": ".json",
}
_OTHER_NAMES = {"htm": "html", "markdown": "md", "word": "docx"}


def export(
    game: Game,
    text: str,
    output: str = "",
    story: bool = False,
    session: int | None = None,
    authors: bool = False,
    language: str = "en",
) -> Result:
    kind = _format(text, output)
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z]{4})?(-[A-Za-z]{2}|-[0-9]{3})?", language):
        raise BadUsage(f'--language takes a code such as fr or pt-BR, not "{language}".')
    name = slug(game.campaign.title) + (f"-session-{session}" if session is not None else "")
    path = _destination(game, output, name + "-story" * story, SUFFIXES[kind])
    outputs.check_place(path)
    edition = Edition(story, session, authors, language, Path(os.path.realpath(path)).parent)
    with _uncollected():
        book = bind(
            game.campaign, game.journal, game.party, edition, game.notices.append, game.progress
        )
        content = import_module(f"solo.publish.book.as_{kind}").write(book, game.templates.render)
    scenes = sum(bool(chapter.number) for chapter in book.chapters)
    counts = ((scenes, "scene"), (len(book.pictures.used), "picture"))
    holds = "".join(f"{counted(number, what)}, " for number, what in counts if number)
    size = (
        f"{len(content) / 1e6:.1f} MB" if len(content) >= 1e6 else f"{len(content) // 1000 + 1} kB"
    )
    show = [
        say(("good", "Exported"), f" {game.campaign.title}", ("dim", f" ({holds}{size})")),
        fixed(str(path), indent=2),
    ]
    if kind == "html":
        show.append(hint("Open it in any browser, and print it from there for a PDF.", 2))
    data = {"file": str(path), "format": kind, "scenes": scenes, "bytes": len(content)}
    return Result(show, data, files=outputs.files_for(path, content))


@contextmanager
def _uncollected() -> Iterator[None]:
    """A long book is millions of objects, which Python would keep searching for garbage."""
    thresholds = gc.get_threshold()
    gc.set_threshold(0)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def _format(text: str, output: str) -> str:
    """The one that was named, else the one that the file's name implies, else HTML."""
    ending = Path(output).suffix[1:].lower()
    implied = (
        "lonelog" if output.lower().endswith(".lonelog.md") else _OTHER_NAMES.get(ending, ending)
    )
    named = text.strip().lower().removeprefix(".")
    kind = _OTHER_NAMES.get(named, named) or (implied if implied in SUFFIXES else "html")
    if "pdf" in (kind, implied):
        raise BadUsage("For a PDF, run /export html and print the page from a browser.")
    if kind not in SUFFIXES:
        near = did_you_mean(named, SUFFIXES) or " To name the file, use -o FILE."
        raise BadUsage(f'The format can be {listed(SUFFIXES, "or")}, not "{text}".{near}')
    if implied in SUFFIXES and implied != kind and {implied, kind} != {"md", "lonelog"}:
        raise BadUsage(f"{output} is the wrong name for {kind}. End it with {SUFFIXES[kind]}.")
    if output == "-":
        raise BadUsage("A book is written to a file. Give -o a file's name, or leave it out.")
    return kind


def _destination(game: Game, output: str, name: str, suffix: str) -> Path:
    """When the name is ours to choose, it steps round any file that is in the way."""
    chosen = Path(os.path.expanduser(output)).absolute()
    if output and not chosen.is_dir() and not output.endswith(("/", os.sep)):
        return chosen
    folder = chosen if output else game.campaign.folder / "exports"
    paths = (folder / f"{name}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if outputs.is_free(path))
