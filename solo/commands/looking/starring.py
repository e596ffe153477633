"""Marking the lines that recaps should keep."""

from collections.abc import Iterable, Iterator

from solo.commands.game import Game
from solo.commands.looking.scopes import stars_of
from solo.commands.result import Entry, Result
from solo.commands.screen import Line, hint, say
from solo.errors import Refusal
from solo.journal.changes import Block
from solo.publish.passages import is_private, where
from solo.publish.recap.chapters import paragraphs_of
from solo.publish.recap.sentences import fingerprint
from solo.publish.recap.stars import Star, starred
from solo.publish.recap.statement import Statement
from solo.publish.search import Query
from solo.story.events import Starred


def star(game: Game, text: str, list: bool = False, remove: bool = False) -> Result:
    query = Query(text.replace('"', " ").split())
    if list or remove:
        kept = {one: star for one, star in _kept(game).items() if _has(query, one)}
        return _listed([*kept]) if list else _removed(kept)
    chosen = _latest(game, query)
    assert chosen[0].block
    marks = tuple(fingerprint(statement.values["text"]) for statement in chosen)
    return Result(
        [*map(_shown, chosen), hint("Starred. Recaps will keep it.", 2)],
        {"stars": [_data(statement) for statement in chosen]},
        entry=Entry(events=[Starred(chosen[0].block.session, marks)]),
    )


def _latest(game: Game, query: Query) -> list[Statement]:
    """The last sentence with these words. With none, the last paragraph or outcome."""
    for block in game.journal.blocks(newest_first=True):
        if query.terms and not query.is_in(block.text):
            continue
        said = [*_sentences([block])]
        if query.terms and (matches := [one for one in said if _has(query, one)]):
            return matches[-1:]
        if said and not query.terms:
            return [one for one in said if one.line == said[0].line]
    wanted = f'has "{" ".join(query.terms)}"' if query.terms else "has been written yet"
    raise Refusal(f"No sentence of the story {wanted}. Notes and dice can't be starred.")


def _sentences(blocks: Iterable[Block]) -> Iterator[Statement]:
    for block in blocks:
        for paragraph in () if is_private(block) else paragraphs_of(block):
            for text in paragraph.sentences:
                yield Statement("said", 0, {"text": text}, block=block, line=paragraph.line)


def _kept(game: Game) -> dict[Statement, Star]:
    stars = stars_of(game)
    sessions = {star.session for star in stars}
    blocks = (block for block in game.journal.blocks() if block.session in sessions)
    return starred([*_sentences(blocks)], stars) if stars else {}


def _has(query: Query, statement: Statement) -> bool:
    return query.strength(statement.values["text"]) == len(query.terms)


def _listed(kept: list[Statement]) -> Result:
    none = [hint("Nothing is starred. /star marks the last passage, and /star WORDS a sentence.")]
    return Result([*map(_shown, kept)] or none, {"stars": [_data(one) for one in kept]})


def _removed(kept: dict[Statement, Star]) -> Result:
    if not kept:
        raise Refusal("There is no such star. /star --list shows them.")
    statement, star = kept.popitem()
    return Result(
        [say(("dim", f"Unstarred: {statement.values['text']}"), indent=2)],
        {"removed": _data(statement)},
        entry=Entry(events=[Starred(star.session, (star.mark,), remove=True)]),
    )


def _shown(statement: Statement) -> Line:
    return say(("mixed", "★ "), statement.values["text"], indent=2, hang=2)


def _data(statement: Statement) -> dict[str, object]:
    assert statement.block
    return {"text": statement.values["text"], **where(statement.block, statement.line)}
