"""Turns the chapters that matter most into statements, each with its worth."""

from collections.abc import Sequence

from solo.publish.recap import joining, ranking, stressing
from solo.publish.recap.chapters import Chapter, Paragraph, paragraphs_of
from solo.publish.recap.facts import facts, thread_facts
from solo.publish.recap.people import People
from solo.publish.recap.quoting import quotations
from solo.publish.recap.scope import Scope
from solo.publish.recap.stars import Star, starred
from solo.publish.recap.statement import Statement
from solo.publish.recap.voice import Voice
from solo.publish.recap.weighing import Scales

STARRED = 92


class Sifted:
    """However long the story is, only as much is read closely as the budget could use."""

    def __init__(
        self, scope: Scope, chapters: Sequence[Chapter], stars: Sequence[Star], words: int
    ) -> None:
        self.scope, self.chapters = scope, chapters
        ranks = {at: n for n, at in enumerate(ranking.ranked(chapters, max(words // 8, 8)))}
        read = self._read(ranks, {star.session for star in stars}, words)
        texts = [text for found in read.values() for p in found for text in p.sentences]
        self.people = People(scope.heroes, scope.state.all("cast"), scope.state.all("place"))
        self.people.notice(texts)
        self.voice = Voice(scope.heroes, texts, self.people.cast)
        if self.voice.first_person:
            self.people.hero_narrates()
        self._scales = Scales(texts, [thread.name for thread in scope.state.all("thread")[-20:]])
        self._threads: set[str] = set()
        self.story = [
            statement
            for at, paragraphs in read.items()
            for statement in self._statements(at, paragraphs, ranks.get(at, len(ranks)))
        ]
        self._adjust(stars)

    def _read(
        self, ranks: dict[int, int], stars: set[int], words: int
    ) -> dict[int, list[Paragraph]]:
        read = {}
        for at, chapter in enumerate(self.chapters):
            has_stars = stars and any(block.session in stars for block in chapter.blocks)
            if has_stars or at in ranks:
                blocks = chapter.blocks if has_stars else ranking.worth_reading(chapter, words)
                read[at] = [paragraph for block in blocks for paragraph in paragraphs_of(block)]
        return read

    def _statements(self, at: int, paragraphs: list[Paragraph], rank: int) -> list[Statement]:
        chapter, voice = self.chapters[at], self.voice
        said = quotations(chapter, paragraphs, self.people, self._scales)
        found = [*facts(chapter, said, voice), *thread_facts(chapter, self._threads, voice)]
        aim = next((statement for statement in found if statement.kind == "aim"), None)
        for fact in found:
            about = " ".join(fact.values.get(part, "") for part in ("text", "to", "name", "foe"))
            hero = (
                []
                if fact.kind in ("why", "dead", "gone", "back")
                else [fact.values.get("who") or voice.name]
            )
            fact.people = [*hero, *self.people.named(about)]
        places = {id(block): place for place, block in enumerate(chapter.blocks)}
        for statement in (*said, *found):
            statement.chapter = at
            statement.order = (at, places[id(statement.block)], *statement.order)
            statement.worth *= 0.55 + 0.45 * (0.85 if chapter.began else 0.96) ** rank
            if aim and aim.values["to"] and statement.kind == "tried":
                statement.needs.append(aim)  # An act means little until its scene has a point.
        if aim and ranking.is_quiet(chapter):
            aim.worth *= 0.7
        if aim and any(fact.values.get("end") for fact in found):
            # How the thread ended says more than its last scene does.
            for statement in (aim, *(one for one in said if one.role != "prose")):
                statement.worth *= 0.65
        return [*said, *found]

    def _adjust(self, stars: Sequence[Star]) -> None:
        story = self.story
        if self.chapters:
            stressing.stress_the_ends(story, self.chapters[-1])
        if setback := ranking.last_setback(self.chapters):
            story += list(stressing.stress_the_setback(story, setback))
        for opened in (one for one in story if one.kind == "opened"):
            opened.worth *= bool(self.scope.state.recall("thread", opened.values["name"]))
        joining.join(story)
        joining.join_reversals(story)
        for echo in list(joining.echoes(story, self.chapters, self.voice)):
            echo.people = [self.voice.name, *self.people.named(echo.values["to"])]
            story.append(echo)
        if self.scope.person:
            stressing.favour(self.scope.person, story)
        for statement in starred([one for one in story if one.kind == "said"], stars):
            statement.worth, statement.starred = STARRED, True
