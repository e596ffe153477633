"""Turns the chapters that matter most into statements, and joins causes to their consequences."""

import re
from collections.abc import Sequence

from solo.publish.names import forms_of
from solo.publish.recap.chapters import Chapter, Paragraph, paragraphs_of
from solo.publish.recap.facts import facts, thread_facts
from solo.publish.recap.people import People
from solo.publish.recap.quoting import outcome_of, quotations
from solo.publish.recap.scope import Scope
from solo.publish.recap.stars import Star, starred
from solo.publish.recap.statement import Statement
from solo.publish.recap.voice import Voice
from solo.publish.recap.weighing import Scales
from solo.rules.ladder import succeeds
from solo.words import key


class Sifted:
    """Only the `most` chapters that matter most are read closely, however long the story is."""

    def __init__(
        self, scope: Scope, chapters: Sequence[Chapter], stars: Sequence[Star], most: int
    ) -> None:
        self.scope, self.chapters = scope, chapters
        self.setback = next((c for c in reversed(chapters) if _went_wrong(c)), None)
        ranked = self._ranked(most)
        with_stars = {star.session for star in stars}
        also = [
            at
            for at, c in enumerate(chapters)
            if c.blocks[0].session in with_stars or c.blocks[-1].session in with_stars
        ]
        read = {
            at: [p for block in chapters[at].blocks for p in paragraphs_of(block)]
            for at in sorted({*ranked, *also})
        }
        texts = [text for found in read.values() for p in found for text in p.sentences]
        self.people = People(scope.heroes, scope.state.all("cast"))
        self.people.notice(texts)
        self.voice, self._scales = (
            Voice(scope.heroes, texts),
            Scales(texts, [t.name for t in scope.state.all("thread")[-20:]]),
        )
        self._threads: set[str] = set()
        self.story: list[Statement] = []
        ranks = {at: rank for rank, at in enumerate(ranked)}
        for at, paragraphs in read.items():
            self.story += self._statements(at, paragraphs, ranks.get(at, most))
        self._join_threads()
        self._join_causes()
        self._stress_the_ends()
        said = [statement for statement in self.story if statement.kind == "said"]
        for statement in starred(said, stars):
            statement.worth, statement.starred = 92, True

    def _ranked(self, most: int) -> list[int]:
        count = len(self.chapters)
        step = max(count // most, 1)

        def importance(at: int) -> float:
            chapter = self.chapters[at]
            closes = any(e.get("status") == "closed" for _, e in chapter.changes("thread"))
            deaths = any(e.get("status") == "dead" for _, e in chapter.changes("cast"))
            return (
                3 * (at + 1) / count
                + 9 * (chapter is self.setback or at == count - 1 or bool(chapter.happened("died")))
                + 3 * (at == 0)
                + 3 * (closes or deaths)
                + 2 * bool(chapter.happened("adventure"))
                + 0.3 * (chapter.began.get("acts") == 3)
                + 0.6 * (chapter.outcome in (1, 6))
                # With no records to go by, prose is sampled evenly.
                + 3 * (not chapter.began and at % step == 0)
            )

        return sorted(range(count), key=importance, reverse=True)[:most]

    def _statements(self, at: int, paragraphs: list[Paragraph], rank: int) -> list[Statement]:
        chapter = self.chapters[at]
        said = quotations(chapter, paragraphs, self.people, self._scales)
        found = [
            *facts(chapter, said, self.voice),
            *thread_facts(chapter, self._threads, self.voice),
        ]
        aim = next((statement for statement in found if statement.kind == "aim"), None)
        for fact in found:
            about = " ".join(str(fact.values.get(part, "")) for part in ("to", "name"))
            fact.people = [fact.values.get("who") or self.voice.name, *self.people.named(about)]
        places = {id(block): place for place, block in enumerate(chapter.blocks)}
        for statement in (*said, *found):
            statement.chapter = at
            statement.order = (at, places[id(statement.block)], *statement.order)
            statement.worth *= 0.55 + 0.45 * (0.85 if chapter.began else 0.96) ** rank
            drawn = statement.values.get("role") in ("setting", "prompt", "outcome", "close")
            closing = statement.kind == "closed" and statement.block is chapter.ended
            if aim and aim.values["to"] and (drawn or closing or statement.kind == "tried"):
                statement.needs.append(aim)  # Colour means little until its scene has a point.
        if chapter is self.setback:
            _stress_setback(chapter, [*found, *said])
        if self.scope.person:
            _favour(self.scope.person, said)
        return [*said, *found]

    def _join_threads(self) -> None:
        """An adventure's ending is told with the goal that it began with."""
        opened = {key(s.values["name"]): s for s in self.story if s.kind == "opened"}
        endings: dict[int, Statement] = {}
        for statement in self.story:
            if statement.values.get("role") == "ending":
                endings.setdefault(id(statement.block), statement)
            elif statement.kind == "closed":
                began = opened.pop(key(statement.values["name"]), None)
                if began and (ending := endings.get(id(statement.block))):
                    ending.needs.append(began)
                    statement.worth = 0
                elif began:
                    began.worth *= 0.7 * bool(began.values["to"])
        for still_open in opened.values():
            still_open.worth *= 0.7 * bool(
                still_open.values["to"]
            )  # The recap will end on it anyway.

    def _join_causes(self) -> None:
        """A roll that was swayed by what an earlier scene left behind is told with that scene."""
        left: dict[str, Statement] = {}
        riders = {id(s.block): s for s in self.story if s.values.get("role") == "outcome"}
        aims = {s.chapter: s for s in self.story if s.kind == "aim"}
        for at, aim in aims.items():
            for block, event in self.chapters[at].happened("roll"):
                side = "advantages" if succeeds(aim.values["outcome"]) else "disadvantages"
                swayed = [name for name in event.get(side, ()) if name in left]
                if swayed and block is aim.block:
                    values = {"name": swayed[0], "outcome": aim.values["outcome"]}
                    echo = Statement("echo", aim.worth * 0.9, values, block=block, line=block.line)
                    echo.chapter, echo.order = at, (*aim.order, 1)
                    echo.worth, echo.needs = min(echo.worth, 55), [aim, left.pop(swayed[0])]
                    self.story.append(echo)
            for block, event in self.chapters[at].happened("leave"):
                if event["descriptor"].get("lasting") and id(block) in riders:
                    left[event["descriptor"]["name"]] = riders[id(block)]

    def _stress_the_ends(self) -> None:
        """A reader needs how it began, and where it left off."""
        prose = [s for s in self.story if s.values.get("role") == "prose" and s.worth]
        for at, statement in enumerate(prose):
            statement.worth *= 0.9 + 0.15 * at / len(prose)
        for statement in prose[:1]:
            statement.worth += 22 if statement.chapter == 0 else 0
        last = self.chapters[-1].blocks[-6:] if self.chapters else []
        recent = [s for s in prose[-4:] if any(s.block is block for block in last)]
        for statement in sorted(recent, key=lambda statement: statement.worth)[-1:]:
            statement.worth += 20
        for aim in [s for s in self.story if s.kind == "aim" and s.values["outcome"]][-1:]:
            aim.worth = max(aim.worth, 70)


def _went_wrong(chapter: Chapter) -> bool:
    lost = chapter.outcome and not succeeds(chapter.outcome)
    return bool(lost) or any(e["outcome"] == 1 for _, e in chapter.happened("settle"))


def _stress_setback(chapter: Chapter, statements: list[Statement]) -> None:
    """What last went wrong is always told."""
    lost = chapter.outcome and not succeeds(chapter.outcome)
    block = chapter.ended if lost else [b for b in chapter.blocks if outcome_of(b) == 1][-1]
    here = [statement for statement in statements if statement.block is block and statement.worth]
    told = [statement for statement in here if statement.values.get("role") == "outcome"]
    for statement in here:
        if statement.kind == ("aim" if lost else "tried"):
            statement.worth = 86
    for statement in told[:1] if lost else told[-1:]:
        statement.worth = 66


def _favour(person: str, said: list[Statement]) -> None:
    naming = mentions(person)
    for statement in said:
        texts = [one.values.get("text", "") for one in (statement, *statement.needs)]
        statement.worth *= 1.5 if naming.search(texts[0]) else any(map(naming.search, texts))


def mentions(person: str) -> re.Pattern[str]:
    return re.compile("|".join(rf"\b{re.escape(form)}\b" for form in forms_of(person)))
