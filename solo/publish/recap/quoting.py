"""The journal's own sentences as statements, each worth what its place in the story is worth."""

import re
from collections.abc import Sequence

from solo.journal.changes import Block
from solo.publish.passages import events_of, passages
from solo.publish.recap.chapters import Chapter, Paragraph
from solo.publish.recap.leaning import lean
from solo.publish.recap.people import People
from solo.publish.recap.sentences import is_whole, unspoken, word_count
from solo.publish.recap.statement import Statement
from solo.publish.recap.weighing import Scales, stems

LOOK_BACK = 12

_DRAWN = {"premise": 60, "ending": 62, "setting": 42, "outcome": 29, "close": 46, "prompt": 22}
_THE = re.compile(r"\b[Tt]he ([a-z]+(?: [a-z]+)?)")
_UNFINISHED = re.compile(r"[^\W_]\)?$")


def quotations(
    chapter: Chapter, paragraphs: Sequence[Paragraph], people: People, scales: Scales
) -> list[Statement]:
    said: list[Statement] = []
    told = {id(paragraph.block) for paragraph in paragraphs if paragraph.role == "outcome"}
    earlier = {id(b): a for a, b in zip(chapter.blocks, chapter.blocks[1:], strict=False)}
    leading = _leading_to_threads(chapter, paragraphs)
    for paragraph in paragraphs:
        after = earlier.get(id(paragraph.block))  # After a roll, the player tells its outcome.
        for at, text in enumerate(paragraph.sentences):
            named = people.named(text)
            weight = scales.weigh(text, len(set(named)))
            if paragraph.role == "prose":
                worth = 18 + 45 * weight * (1.35 if id(paragraph.block) in leading else 1)
                worth = (worth + 3 * (not at)) * (_after_a_move(after) if after else 1)
                if after and not at:
                    worth += _turning(after, chapter) * (0.4 if id(after) in told else 1)
            else:
                worth = _drawn(paragraph, at, chapter, people.hero in named) * (0.8 + 0.4 * weight)
            values = {"text": _UNFINISHED.sub(r"\g<0>.", text)}
            statement = Statement("said", worth, values, block=paragraph.block, people=named)
            statement.role = paragraph.role
            statement.line, statement.order = paragraph.line, (paragraph.line, len(said))
            statement.adrift = not lean(statement, _context(paragraph, said, at), people)
            if statement.means_hero and after and _asks_of_another(after, people):
                statement.means_hero, statement.adrift = False, True
            stands_alone = paragraph.role in ("premise", "ending") and (named or statement.needs)
            if paragraph.role != "prose" and not stands_alone:
                statement.needs += _leading_up(paragraph, at, said)
            if paragraph.role != "prose" and at == 1 and word_count(paragraph.sentences[0]) < 7:
                said[-1].needs.append(statement)  # So short a line is only a way into the next.
            statement.worth *= is_whole(text)
            said.append(statement)
    _spread([statement for statement in said if statement.role == "prose"])
    return said


def _asks_of_another(block: Block, people: People) -> bool:
    """Whether the entry ends on a question about somebody whom the answer's "She" could mean."""
    cues = [passage.text for passage in passages(block) if passage.kind == "cue"][-1:]
    others = set(people.named(" ".join(cues), nouns=True)) - {people.hero}
    return any(people.goes_by(name, people.hero_pronoun) for name in others)


def _leading_to_threads(chapter: Chapter, paragraphs: Sequence[Paragraph]) -> set[int]:
    """The blocks written just before a thread opens or closes, which tend to say why."""
    turns = {id(block) for block, _ in (*chapter.threads_opened(), *chapter.threads_closed())}
    written = {id(paragraph.block) for paragraph in paragraphs}
    order = [id(block) for block in chapter.blocks if id(block) in turns or id(block) in written]
    return {one for at, one in enumerate(order) if turns.intersection(order[at + 1 : at + 3])}


def _leading_up(paragraph: Paragraph, at: int, said: list[Statement]) -> list[Statement]:
    """Drawn text is read in order: each line after the last, and a result after its act."""
    if at:
        return said[-1:]
    prompts = [one for one in said[-LOOK_BACK:] if one.role in ("setting", "prompt")]
    return prompts[-1:] if paragraph.role == "outcome" else []


def _context(paragraph: Paragraph, said: list[Statement], at: int) -> list[Statement]:
    """A drawn line may lean on the player's choice, and an opening "It" on a roll or an answer."""
    after_an_entry = not at and said and said[-1].block is not paragraph.block
    unsure = after_an_entry and paragraph.sentences[0].startswith("It ")
    if paragraph.role in ("prose", "premise") and not unsure:
        return said[-LOOK_BACK:]
    return said[len(said) - at :]


def _drawn(paragraph: Paragraph, at: int, chapter: Chapter, hero_named: bool) -> float:
    """Drawn text was written to follow what came before, so what counts is standing alone."""
    block, role, text = paragraph.block, paragraph.role, paragraph.sentences[at]
    worth = float(_DRAWN[role])
    if role == "outcome":
        worth += _turning(block, chapter) * 0.4
    if role == "setting" and chapter.why:
        worth *= 0.7  # Why it was offered sets the scene in fewer words.
    if role == "outcome" and events_of(block, "fight_end"):
        worth = 0  # Blows are dice in words.
    if block.edited:
        worth += 14  # The player has retold it.
    is_last = at == len(paragraph.sentences) - 1
    is_rider = role == "outcome" and is_last and outcome_of(block) in (1, 6)
    worth *= 0.9 if is_rider else max(0.8**at, 0.5)
    worth *= 1 if unspoken(text) == text else 0.8
    if role in ("premise", "setting") and not at:
        return worth
    threads = [event["name"] for b, event in chapter.changes("thread") if b is block]
    aim = stems(" ".join([chapter.began.get("goal", ""), *threads]))
    unexplained = [thing for thing in _THE.findall(text) if not stems(thing) & aim]
    bearing = 1 + 0.1 * min(len(stems(text) & aim), 3)
    if role == "ending":
        return worth * bearing**2
    anchored = 0.6 if word_count(text) < 6 else 1 if hero_named else 0.88
    return worth * bearing * anchored * 0.86 ** min(len(unexplained), 3)


def _after_a_move(block: Block) -> float:
    """In Iron Vault's notes, what follows a move tells its result, and blows are dice in words."""
    if not block.text.startswith("```iron-vault") or "roll " not in block.text:
        return 1
    return 0.6 if "/combat" in block.text and "progress-roll" not in block.text else 1.3


def _turning(block: Block, chapter: Chapter) -> int:
    """What a roll adds by deciding its scene, or by going very well or very badly."""
    return 20 if block is chapter.ended else {0: 0, 1: 14, 6: 10}.get(outcome_of(block), 2)


def outcome_of(block: Block) -> int:
    rolls = events_of(block, "settle", "roll", "task", "fight_end")
    return next((int(event.get("outcome", 0)) for event in rolls), 0)


def _spread(said: list[Statement], stretch: int = 10) -> None:
    """The best of each stretch comes before the second best of any, so that none is skipped."""
    for start in range(0, len(said), stretch):
        ranked = sorted(said[start : start + stretch], key=lambda statement: -statement.worth)
        for rank, statement in enumerate(ranked):
            statement.worth *= max(0.93**rank, 0.7)
