"""The story so far, for the player or for their friends."""

import os
from pathlib import Path
from typing import Any

from jinja2 import TemplateNotFound

from solo.commands import outputs
from solo.commands.game import Game
from solo.commands.looking.scopes import scope_for, stars_of
from solo.commands.registry import Text
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, fixed, hint, rule, say, story
from solo.content.folders import built_in, own_folders
from solo.errors import BadUsage, Refusal
from solo.journal.markdown import split
from solo.publish.passages import plain, where
from solo.publish.recap.compose import Brief, compose
from solo.publish.recap.drawing import Drawn
from solo.publish.recap.scope import Scope
from solo.publish.recap.sentences import word_count
from solo.publish.recap.stars import Star
from solo.publish.recap.statement import Statement
from solo.words import choose

USUAL_WORDS = {"bullets": 200, "report": 800, "brief": 500}
FEWEST_WORDS, WORDS, MOST_WORDS = 10, 150, 20_000
SITES = ("discord", "bbcode", "markdown")


def recap(
    game: Game,
    text: Text,
    all: bool = False,
    session: str = "",
    thread: str = "",
    character: str = "",
    words: int | None = None,
    style: str = "previously",
    output: str = "",
    **more: str,
) -> Result:
    style = choose(style, _styles(game), "style", f"There are {', '.join(_styles(game))}.")
    site = more.get("for") and choose(more["for"], SITES, "site", f"There are {', '.join(SITES)}.")
    words = USUAL_WORDS.get(style, WORDS) * (2 if all else 1) if words is None else words
    if not FEWEST_WORDS <= words <= MOST_WORDS:
        raise BadUsage(f"--words takes {FEWEST_WORDS} to {MOST_WORDS:,}, not {words}.")
    scope, from_journal = scope_for(game, text, all, session, thread, character)
    shared = bool(output or site or style == "brief")
    whole = all or bool(scope.thread) or len({block.session for block in scope.blocks}) > 1
    stars = stars_of(game, scope.blocks) if from_journal else []
    drawn = drawn_up(game, scope, stars, Brief(words, style, shared, whole))
    data: dict[str, Any] = {
        "text": drawn.text,
        "words": word_count(drawn.text),
        "statements": [_traced(game, scope, *line) for line in drawn.lines.items()],
    }
    if not drawn.text:
        return Result([say("There is no story to recap yet.")], data)
    parts = [drawn.text]
    if site:
        from solo.publish.post.messages import messages

        parts = data["messages"] = messages(drawn.text, site)
    if output:
        path = Path(os.path.expanduser(output))
        files = outputs.files_for(path, ("\n\n".join(parts) + "\n").encode())
        saved = hint(f"Wrote {path}: {data['words']} words, with no notes or secrets.")
        return Result([saved], {**data, "file": str(path.absolute())}, files=files)
    return Result(_to_copy(parts) if shared else shown(drawn.text), data)


def drawn_up(game: Game, scope: Scope, stars: list[Star], brief: Brief) -> Drawn:
    try:
        drawn = compose(scope, stars, brief, game.templates.render)
    except TemplateNotFound as error:  # No built-in template can stand in for a style of their own.
        raise Refusal(game.notices[-1].rpartition(" The built-in")[0]) from error
    game.notices[:] = dict.fromkeys(game.notices)  # A template is drawn many times over.
    return drawn


def shown(markdown: str) -> list[Line]:
    lines: list[Line] = []
    for paragraph in split(markdown):
        lines.append(BLANK)
        if paragraph.startswith("#") and "\n" not in paragraph:
            lines.append(rule(plain(paragraph)))
        elif paragraph.startswith("- "):
            lines += [say("- ", plain(row[2:]), hang=2) for row in paragraph.split("\n")]
        else:
            lines.append(story(paragraph))
    return lines[1:]


def _to_copy(parts: list[str]) -> list[Line]:
    lines: list[Line] = []
    for number, part in enumerate(parts, 1):
        lines += [BLANK, rule(f"Message {number} of {len(parts)}")] if parts[1:] else []
        lines += map(fixed, part.split("\n"))
    return lines


def _styles(game: Game) -> list[str]:
    folders = [built_in("templates"), *own_folders("templates", game.folder)]
    names = {file.name for folder in folders for file in folder.glob("recap/*.md.j2")}
    return sorted({name.removesuffix(".md.j2") for name in names} - {"line", "open"})


def _traced(game: Game, scope: Scope, statement: Statement, markdown: str) -> dict[str, Any]:
    """A statement with the entry that it rests on. A hero's introduction rests on their sheet."""
    block = statement.block
    if statement.event and (found := scope.find(statement.event)):
        block = found[0]
    sheet = game.library.hero_files.get(statement.values["id"]) if statement.kind == "hero" else ""
    place = where(block, statement.line) if block else {"file": os.fspath(sheet or ""), "line": 1}
    return {"text": plain(markdown), "kind": statement.kind, **place}
