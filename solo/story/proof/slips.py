"""Finds the slots, effects and facts in a scene that would go wrong in play."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from solo.errors import Refusal
from solo.story.director.casting import stand_ins
from solo.story.facts import facts_in
from solo.story.memory import ATTITUDES, KINDS, read_change
from solo.story.proof.lines import approaches_in, lines_in
from solo.story.proof.routes import Slip
from solo.story.scene import Adventure, Scene
from solo.story.slots import SLOT
from solo.story.telling import Teller
from solo.words import called, did_you_mean, key

Work = Scene | Adventure
_ACT = re.compile(r"act (\d) (succeeded|failed|rolled [1-6])")
_ASKED_OF = {
    "cast": ("{} friendly", "{} hostile", "{} gone", "{} new"),
    "place": ("{} new",),
    "clock": ("{} full",),
    "thread": ("{} won", "{} lost"),
    "item": ("has {}",),
    "condition": ("has {}",),
}
_NEAR_MISS = re.compile(
    r"^(?!thread)\w+ (?:add|remove|drop) | (?:removed|deleted?)$|^thread .* (?:closed|resolved)$"
    rf"|^cast .* (?:died|dies|killed|{'|'.join(ATTITUDES)})$"
)
_AFTER = dict.fromkeys(KINDS, "+1, -1 or remove") | {
    "cast": "+1, -1, gone, dead, back or remove",
    "thread": "+1, close, open or remove",
    "condition": "good or remove",
    "place": "remove",
}
_ABOUT_THE_CAMPAIGN = re.compile(r"has .*|.* (friendly|hostile|gone|new|full|won|lost)")


def text_slips(teller: Teller, works: Mapping[str, Work]) -> Iterator[Slip]:
    """`works` is one scene by its id, or an adventure's scenes with the adventure as ""."""
    roles = {id: stand_ins(w.roles if isinstance(w, Scene) else {}) for id, w in works.items()}
    known: set[str] = set()
    for id, work in works.items():
        with teller.casting(roles[id]):
            known |= _made_so(teller, id, work)
    for id, work in works.items():
        for line, texts, effects, when in _parts(work):
            with teller.casting(roles[id]):
                causes = [
                    *(_unfillable(teller, text) for text in (*texts, *effects, *when)),
                    *(_unreadable(effect, works.get("")) for effect in effects),
                    *_unknown_facts(teller, work, when, known, closed="" in works),
                ]
            yield from (Slip(id, line, cause) for cause in causes if cause)


def _parts(work: Work) -> Iterator[tuple[int, Sequence[str], Sequence[str], Sequence[str]]]:
    """Each line of the file with its texts, effects and conditions."""
    for line in lines_in(work):
        yield line.line, (line.text, line.ask, line.leaves, *line.marks), line.effects, line.when
    if isinstance(work, Adventure):
        yield work.line, [clock.full for clock in work.clocks], (), ()
        return
    yield work.line, (work.goal, work.why), (), work.when
    for way in approaches_in(work):
        yield way.line, (way.do, way.stakes, *way.marks), way.effects, way.when
    for next in work.next:
        yield next.line, (next.choice,), (), next.when


def _made_so(teller: Teller, id: str, work: Work) -> set[str]:
    """The facts that this scene can bring about."""
    lines = lines_in(work)
    doers = [*lines, *(approaches_in(work) if isinstance(work, Scene) else ())]
    facts = [f"{id} won", f"{id} lost", *(line.leaves for line in lines)]
    facts += [mark for doer in doers for mark in doer.marks]
    effects = [effect for doer in doers for effect in doer.effects]
    if isinstance(work, Adventure):
        effects += [f"thread {work.goal}"]
    for effect in effects:
        with suppress(Refusal):
            change = read_change(effect)
            facts += [form.format(change.name) for form in _ASKED_OF.get(change.kind, ())]
    return {_filled(teller, fact) for fact in facts}


def _filled(teller: Teller, fact: str) -> str:
    with suppress(Refusal):
        fact = teller.fill(fact)
    return key(fact)


def _unfillable(teller: Teller, text: str) -> str:
    if re.search(r"\{\{|\}\}|\{%|\{ ?(?i:hero|they|them|their) ?\}", SLOT.sub("", text)):
        return "a slot here is not whole. Write it as {{ hero }}; scenes run no other code."
    try:
        teller.fill(text)
    except Refusal as refusal:
        return str(refusal)
    return ""


def _unreadable(effect: str, story: Work | None) -> str:
    """Any words make a name, so a near miss would add something new in place of a change."""
    try:
        change = read_change(effect)
    except Refusal as refusal:
        return f"the effect {refusal}"
    if _NEAR_MISS.search(f"{change.kind} {change.name}"):
        return (
            f'the effect "{effect}" would add something called "{change.name}". '
            f"After the name can come {_AFTER[change.kind]}."
        )
    lists = {"cast": "cast", "place": "places", "clock": "clocks"}
    names = [one.name for one in getattr(story, lists.get(change.kind, ""), ())]
    whole = called(change.name, names)
    if whole and key(change.name) not in map(key, names):
        return (
            f'the effect "{effect}" would add a second {change.kind}. Write "{whole[0]}" in full.'
        )
    return ""


def _unknown_facts(
    teller: Teller, work: Work, when: Iterable[str], known: set[str], closed: bool
) -> Iterator[str]:
    """An adventure is `closed`: it knows all its own people and things. A lone scene doesn't."""
    for _, written in (fact for clause in facts_in(when) for fact in clause):
        fact = _filled(teller, written)
        if act := _ACT.fullmatch(fact):
            if isinstance(work, Scene) and not 1 <= int(act[1]) <= len(work.acts):
                yield f"this scene has no act {act[1]}."
        elif fact not in known:
            theirs = _ABOUT_THE_CAMPAIGN.fullmatch(fact) and (not closed or "{{" in written)
            if not theirs:
                fix = did_you_mean(fact, known) or ' Give it in some "marks", or take it out.'
                yield f'nothing makes "{written}" so.{fix}'
