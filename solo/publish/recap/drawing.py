"""Puts chosen statements into words, through the templates under recap/."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from solo.journal.markdown import escape
from solo.publish.recap.sentences import word_count
from solo.publish.recap.sifting import Sifted
from solo.publish.recap.statement import Statement

Render = Callable[[str, Mapping[str, Any]], str]

SECTIONS = ("hero", "story", "people", "standing", "threads", "note")
SHORT_PARAGRAPH, LONG_PARAGRAPH = 28, 70


class Drawn(NamedTuple):
    text: str
    lines: dict[Statement, str]  # Each statement's Markdown, in the order of the text.


class Drawer:
    def __init__(self, sifted: Sifted, style: str, frame: Mapping[str, Any], render: Render):
        self._sifted, self._style, self._frame, self._render = sifted, style, frame, render
        self._drawn: dict[tuple[Statement, bool], str] = {}

    def cost(self, statement: Statement) -> int:
        return word_count(self._line(statement, False))

    def draw(self, chosen: Sequence[Statement]) -> Drawn:
        ordered = sorted(chosen, key=lambda one: (SECTIONS.index(one.section), one.order))
        lines: dict[Statement, str] = {}
        people, in_mind = self._sifted.people, False
        previous = None
        for statement in ordered:
            runs_on = previous is not None and _together(previous, statement)
            # The hero's name is not said twice running, nor left out when "she" could mislead.
            clear = in_mind and (runs_on or statement.means_hero)
            lines[statement] = self._line(statement, clear)
            named = [people.hero] * statement.means_hero + statement.people
            if statement.kind == "said":
                texts = [one.values.get("text", "") for one in (statement, *statement.needs)]
                named += people.named(" ".join(texts), nouns=True)
            fitting = {name for name in named if people.goes_by(name, people.hero_pronoun)}
            in_mind = fitting == {people.hero} if fitting else in_mind
            previous = statement
        values = {name: [lines[s] for s in ordered if s.section == name] for name in SECTIONS}
        story = [statement for statement in ordered if statement.section == "story"]
        parts = [self._part(list(part), lines) for _, part in groupby(story, lambda s: s.chapter)]
        paragraphs = _paragraphs([part["lines"] for part in parts])
        page = {**self._frame, **values, "scenes": parts, "paragraphs": paragraphs}
        return Drawn(self._render(f"recap/{self._style}.md.j2", page), lines)

    def _part(self, statements: list[Statement], lines: dict[Statement, str]) -> dict[str, Any]:
        chapter = self._sifted.chapters[statements[0].chapter]
        told = [lines[statement] for statement in statements]
        return {
            "title": chapter.title,
            "session": chapter.blocks[0].session,
            "lines": told,
            "paragraphs": _paragraphs([told]),
        }

    def _line(self, statement: Statement, clear: bool) -> str:
        voice = self._sifted.voice
        if statement.kind == "said":
            text: str = statement.values["text"]
            rename = statement.means_hero and not clear
            return escape(f"{voice.name} {text.partition(' ')[2]}" if rename else text)
        if (statement, clear) not in self._drawn:
            name = statement.values.get("who") or voice.name
            pronoun = name == voice.name and (voice.first_person or clear)
            who = voice.forms["they"] if pronoun else name or "the hero"
            self._drawn[statement, clear] = self._render(
                "recap/line.md.j2",
                {
                    **statement.values,
                    "kind": statement.kind,
                    "style": self._style,
                    "first_person": voice.first_person,
                    "who": who,
                    "Who": who[0].upper() + who[1:],
                    "whom": voice.forms["them"] if pronoun else who,
                    "whose": voice.forms["their"] if pronoun else f"{who}'s",
                    "has": "have" if who in ("I", "they") else "has",
                    "be": {"I": "am", "they": "are"}.get(who, "is"),
                    "turn": statement.chapter,
                },
            )
        return self._drawn[statement, clear]


def _together(first: Statement, second: Statement) -> bool:
    return (first.section, first.chapter) == (second.section, second.chapter)


def _paragraphs(parts: list[list[str]]) -> list[list[str]]:
    """Short scenes share a paragraph, and a long one is given several."""
    paragraphs: list[list[str]] = []
    words = LONG_PARAGRAPH
    for lines in parts:
        for at, line in enumerate(lines):
            if words >= (LONG_PARAGRAPH if at else SHORT_PARAGRAPH) and (
                not at or at < len(lines) - 1
            ):
                paragraphs.append([])
                words = 0
            paragraphs[-1].append(line)
            words += word_count(line)
    return paragraphs
