"""Puts a book together, and describes it in plain values for the templates."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from solo.content.campaign import Campaign
from solo.errors import Refusal
from solo.journal.changes import Block
from solo.journal.journal import Journal
from solo.publish.book import cast, chapters, fortune, heroes
from solo.publish.book.model import STORY, Book, Chapter, Edition, Entry, Person
from solo.publish.book.pictures import Pictures
from solo.publish.book.reading import read_entries
from solo.rules.hero import Hero
from solo.story.state import State
from solo.words import counted, listed


def bind(
    campaign: Campaign,
    journal: Journal,
    party: Mapping[str, Hero],
    edition: Edition,
    notify: Callable[[str], None],
    progress: Callable[[str, int, int], None],
) -> Book:
    """A book of one play session knows nothing of those that came after."""
    sessions: set[int] = set()

    def blocks() -> Iterator[Block]:
        files = {path.name: at for at, path in enumerate(journal.files())}
        for block in journal.blocks():
            progress("Reading the journal", files[block.file.name], len(files))
            sessions.add(block.session)
            if edition.session is None or block.session <= edition.session:
                yield block

    state = State()
    entries = list(read_entries(blocks(), state))
    if sessions and edition.session not in (None, *sessions):
        first, last = min(sessions), max(sessions)
        known = f"They run from {first} to {last}" if first < last else f"There is only {last}"
        raise Refusal(f"There is no play session {edition.session}. {known}.")
    divided = chapters.divide(entries, edition)
    if not divided:
        only = " but dice and private notes" if edition.story else " but private notes"
        raise Refusal(
            f"There is nothing to export yet{only * bool(sessions)}. Try /write or /scene."
        )
    threads = [] if edition.story else state.all("thread")
    return Book(
        campaign.title,
        campaign.id,
        edition,
        [entry for entry in entries if chapters.in_edition(entry, edition)],
        divided,
        [heroes.sheet(hero, state, edition.story, len(party) == 1) for hero in party.values()],
        *cast.index(state, [h.name for h in party.values()], divided, edition.story, progress),
        [{"name": thread.name, "closed": thread.status == "closed"} for thread in threads],
        Pictures(campaign.folder, notify),
        progress,
    )


def outline(book: Book) -> dict[str, Any]:
    """Everything but the chapters' text. docs/templates.md lists these for people's templates."""
    days = sorted(filter(None, {day_of(entry) for entry in book.entries}))
    authors = list(dict.fromkeys(filter(None, (entry.block.author for entry in book.entries))))
    scenes = sum(bool(chapter.number) for chapter in book.chapters)
    words = sum(
        len(piece.text.split()) for c in book.chapters for piece in c.pieces if piece.kind in STORY
    )
    chart = fortune.chart(book)
    counts = ((scenes, "scene"), (words, "word"), (chart["rolls"] if chart else 0, "roll"))
    starring = listed(hero["name"] for hero in book.heroes)
    session = f"Session {book.edition.session}" if book.edition.session is not None else ""
    return {
        "title": book.title,
        "subtitle": " · ".join(filter(None, (starring and f"The story of {starring}", session))),
        "authors": authors,
        "byline": listed(authors),
        "language": book.edition.language,
        "story": book.edition.story,
        "dates": " – ".join(dict.fromkeys(f"{d.day} {d:%B %Y}" for d in days[:1] + days[-1:])),
        "extent": " · ".join(counted(number, what) for number, what in counts if number),
        "words": words,
        "scenes": scenes,
        "heroes": book.heroes,
        "contents": _contents(book.chapters),
        "cast": [_person(person) for person in book.cast],
        "places": [_person(place) for place in book.places],
        "threads": book.threads,
        "fortune": chart,
    }


def heading(chapter: Chapter) -> dict[str, Any]:
    return {
        "id": chapter.id,
        "title": chapter.title,
        "number": chapter.number,
        "depth": chapter.depth,
        "is_part": chapter.is_part,
    }


def day_of(entry: Entry) -> date | None:
    block = entry.block
    with suppress(ValueError):
        return date.fromisoformat((block.record["at"] if block.record else block.started)[:10])
    return None


def _contents(divided: list[Chapter]) -> list[dict[str, Any]]:
    contents: list[dict[str, Any]] = []
    for chapter in divided:
        under = contents and contents[-1]["is_part"] and not chapter.is_part
        (contents[-1]["scenes"] if under else contents).append({**heading(chapter), "scenes": []})
    return contents


def _person(person: Person) -> dict[str, Any]:
    scenes = [{"id": c.id, "title": c.title, "number": c.number} for c in person.chapters]
    return {
        "id": person.id,
        "name": person.name,
        "about": person.about,
        "standing": person.standing,
        "scenes": scenes,
    }
