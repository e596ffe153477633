"""Puts chosen statements into words, through the templates under recap/."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from solo.journal.markdown import escape
from solo.publish.recap import naming
from solo.publish.recap.sentences import word_count
from solo.publish.recap.sifting import Sifted
from solo.publish.recap.statement import Statement

Render = Callable[[str, Mapping[str, Any]], str]

SECTIONS = ("hero", "story", "people", "standing", "threads", "next", "note")
SHORT_PARAGRAPH, LONG_PARAGRAPH = 36, 75
BY_SCENE = ("bullets", "report")
WITH_A_CAST = ("report", "brief")


class Drawn(NamedTuple):
    text: str
    lines: dict[Statement, str]  # Each statement's Markdown, in the order of the text.


class Place(NamedTuple):
    """What a line's wording depends on, besides the statement."""

    clear: bool = False  # A pronoun could only mean the hero.
    turn: int = 0
    gap: str = ""
    gaps: int = 0
    known: bool = False  # What it is the end of has just been named.
    follows: bool = False  # The line before it is of the same scene.


class Drawer:
    def __init__(self, sifted: Sifted, style: str, frame: Mapping[str, Any], render: Render):
        self._sifted, self._style, self._frame, self._render = sifted, style, frame, render
        self._drawn: dict[tuple[Statement, Place], str] = {}

    def cost(self, statement: Statement) -> int:
        return word_count(self._line(statement, Place()))

    def draw(self, chosen: Sequence[Statement]) -> Drawn:
        ordered = sorted(chosen, key=lambda one: (SECTIONS.index(one.section), one.order))
        paragraphs = self._paragraphs(ordered)
        lines = self._lines(paragraphs)
        met = naming.introduce(lines) if self._style not in WITH_A_CAST else []
        naming.shorten(lines, self._sifted.people.cast)
        listed = [statement for statement in ordered if statement not in met]
        values = {name: [lines[s] for s in listed if s.section == name] for name in SECTIONS}
        story = [paragraph for paragraph in paragraphs if paragraph[0].section == "story"]
        scenes = []
        for at, told in groupby((s for part in story for s in part), lambda one: one.chapter):
            chapter, statements = self._sifted.chapters[at], list(told)
            scenes.append(
                {
                    "title": chapter.title,
                    "session": chapter.blocks[0].session,
                    "lines": [lines[statement] for statement in statements],
                    "paragraphs": [[lines[s] for s in p] for p in self._paragraphs(statements)],
                }
            )
        flowing = [[lines[statement] for statement in paragraph] for paragraph in story]
        page = {**self._frame, **values, "scenes": scenes, "paragraphs": flowing}
        return Drawn(self._render(f"recap/{self._style}.md.j2", page), lines)

    def _paragraphs(self, ordered: list[Statement]) -> list[list[Statement]]:
        """Short scenes share a paragraph, and a long one is given several."""
        paragraphs: list[list[Statement]] = []
        words, short = 0, 0 if self._style in BY_SCENE else SHORT_PARAGRAPH
        for _, section in groupby(ordered, lambda one: one.section):
            words = LONG_PARAGRAPH
            for _, scene in groupby(section, lambda one: one.chapter):
                statements = list(scene)
                for at, statement in enumerate(statements):
                    can_open = (
                        at < len(statements) - 2 and statements[at - 1] not in statement.needs
                    )
                    starts = words >= short
                    if short and not at and words < LONG_PARAGRAPH:
                        starts = self._is_a_new_turn(paragraphs[-1][-1], statement, words)
                    if words >= LONG_PARAGRAPH and can_open if at else starts:
                        paragraphs.append([])
                        words = 0
                    paragraphs[-1].append(statement)
                    words += self.cost(statement)
        return paragraphs

    def _is_a_new_turn(self, previous: Statement, statement: Statement, words: int) -> bool:
        """Whether a paragraph of so many words should end here. Each thread gets its own."""
        if statement.start is previous:
            return False
        opens = self._sifted.chapters[statement.chapter].began.get("pace") == "opening"
        return words >= SHORT_PARAGRAPH // (2 if opens or previous.kind == "closed" else 1)

    def _lines(self, paragraphs: list[list[Statement]]) -> dict[Statement, str]:
        """The hero's name is not said twice running, nor left out where "she" could mislead."""
        lines: dict[Statement, str] = {}
        in_mind, previous = False, None
        turns: Counter[str] = Counter()
        for paragraph in paragraphs:
            for at, statement in enumerate(paragraph):
                follows = bool(at) and paragraph[at - 1].chapter == statement.chapter
                if statement.kind == "closed":  # "With that" must mean the roll that closed it.
                    follows = follows and paragraph[at - 1].block is statement.block
                known = statement.start in (
                    lines if statement.kind == "aim" else paragraph[:at][-1:]
                )
                gap = "" if known else self._gap(previous, statement)
                # Each kind of result and of gap has several wordings, which take turns.
                kind = _result(statement)
                clear = in_mind and (at > 0 or statement.means_hero)
                place = Place(clear, turns[kind], gap, turns[gap] if gap else 0, known, follows)
                turns.update((kind, gap))
                lines[statement] = self._line(statement, place)
                in_mind, previous = self._is_of_the_hero(statement), statement
        return lines

    def _is_of_the_hero(self, statement: Statement) -> bool:
        """Whether a pronoun in the next sentence could only be taken for the hero."""
        people = self._sifted.people
        named = [people.hero] * statement.means_hero + statement.people
        if statement.kind == "why":
            return {name for name in named if not people.is_a_place(name)} == {people.hero}
        if statement.kind != "said":  # The hero is its subject, if anyone is.
            return named[:1] == [people.hero] and statement.kind != "closed"
        texts = [one.values["text"] for one in (statement, *statement.refers.values())]
        named += people.named(" ".join(texts), nouns=True)
        persons = [name for name in named if not people.is_a_place(name)]
        fitting = {name for name in persons if people.goes_by(name, people.hero_pronoun)}
        return persons[:1] == [people.hero] and fitting == {people.hero}

    def _gap(self, previous: Statement | None, statement: Statement) -> str:
        """How far the story has jumped, for a word such as "Later" to bridge."""
        if not previous or self._style in BY_SCENE or previous.section != "story":
            return ""
        if statement.section != "story" or previous.chapter == statement.chapter:
            return ""
        if statement.kind == "opened" and previous.kind == "said" and not previous.chapter:
            return ""  # The goal follows from the premise.
        if statement.chapter == previous.chapter + 1:
            return "next"
        return "last" if statement.chapter >= len(self._sifted.chapters) - 1 else "later"

    def _line(self, statement: Statement, place: Place) -> str:
        voice = self._sifted.voice
        if statement.kind == "said":
            text: str = statement.values["text"]
            rename = statement.means_hero and not place.clear
            text = f"{voice.name} {text.partition(' ')[2]}" if rename else text
            return escape(text[0].upper() + text[1:])
        if (statement, place) not in self._drawn:
            name = statement.values.get("who") or voice.name
            # "They" could always be several people.
            clear = place.clear and voice.forms["they"] not in ("they", "it")
            pronoun = name == voice.name and (voice.first_person or clear)
            who = voice.forms["they"] if pronoun else name or "the hero"
            self._drawn[statement, place] = self._render(
                "recap/line.md.j2",
                {
                    **statement.values,
                    "kind": statement.kind,
                    "style": self._style,
                    "first_person": voice.first_person,
                    "who": who,
                    "Who": who[0].upper() + who[1:],
                    "whom": voice.forms["them"] if pronoun else who,
                    "them": voice.forms["them"],
                    "their": voice.forms["their"],
                    "whose": voice.forms["their"] if pronoun else f"{who}'s",
                    "has": "have" if who == "I" else "has",
                    "be": "am" if who == "I" else "is",
                    **place._asdict(),
                },
            )
        return self._drawn[statement, place]


def _result(statement: Statement) -> str:
    """Statements with the same result are worded alike. A plain failure is a 2 or a 3."""
    outcome = statement.values.get("outcome")
    return str(2 if outcome == 3 else outcome or statement.values.get("end") or statement.kind)
