"""The yes-or-no oracle, and the records of what was asked, thrown and drawn."""

import re
from typing import NamedTuple

from solo.errors import Refusal
from solo.story.events import Event
from solo.story.state import State
from solo.words import alike, capital, key, listed

ANSWERS = {1: "No, and…", 2: "No.", 3: "No, but…", 4: "Yes, but…", 5: "Yes.", 6: "Yes, and…"}
# A yes can be bad news, so these say how the answer leans and not whom it favours.
LEANINGS = {
    1: "it goes further",
    3: "not entirely",
    4: "a small catch",
    6: "more besides",
}
DECKS_KEPT = 50


class Likelihood(NamedTuple):
    name: str
    advantages: int
    disadvantages: int


EVEN = Likelihood("even", 0, 0)
LIKELIHOODS = {
    "very likely": Likelihood("very likely", 2, 0),
    "likely": Likelihood("likely", 1, 0),
    "even": EVEN,
    "unlikely": Likelihood("unlikely", 0, 1),
    "very unlikely": Likelihood("very unlikely", 0, 2),
}
_OTHER_WORDS = {
    "almost certain": "very likely",
    "probably": "likely",
    "50/50": "even",
    "50 50": "even",
    "fifty fifty": "even",
    "even odds": "even",
    "evens": "even",
    "not likely": "unlikely",
    "probably not": "unlikely",
    "small chance": "very unlikely",
    "50:50": "even",
    "somewhat likely": "likely",
    "quite likely": "likely",
    "somewhat unlikely": "unlikely",
    "quite unlikely": "unlikely",
    "doubtful": "unlikely",
    "highly likely": "very likely",
    "extremely likely": "very likely",
    "certain": "very likely",
    "nearly certain": "very likely",
    "almost certainly": "very likely",
    "sure thing": "very likely",
    "highly unlikely": "very unlikely",
    "extremely unlikely": "very unlikely",
    "impossible": "very unlikely",
    "nearly impossible": "very unlikely",
    "almost impossible": "very unlikely",
    "no way": "very unlikely",
}
# Odds stand apart from the question: after it, in brackets, or ahead of it.
_PLACES = (
    r"(?P<question>.*)(?:[,;]|\s[-–—]|(?<=\?))\s*(?P<odds>[\w/:. -]{1,24})\??",
    r"(?P<question>.*)[(\[](?P<odds>[^()\[\]]{1,24})[)\]]\??",
    r"[(\[]?(?P<odds>[\w/ -]{1,24})[)\]:,](?P<question>.+)",
)


def likelihood(words: str) -> Likelihood | None:
    name = key(re.sub(r"[-_?.!]", " ", words))
    return LIKELIHOODS.get(_OTHER_WORDS.get(name, name))


def read_question(text: str, odds: str = "") -> tuple[str, Likelihood]:
    """The question, and the likelihood that stands apart from it, unless `odds` gives one."""
    question, chance = text.strip(), likelihood(odds or "even")
    if chance is None:
        raise Refusal(f'The odds can be {listed(LIKELIHOODS, "or")}, not "{odds}".')
    for place in () if odds else _PLACES:
        found = re.fullmatch(place, question, re.DOTALL)
        if found and (given := likelihood(found["odds"])):
            question, chance = found["question"].strip(" ,"), given
            break
    else:
        _, comma, tail = question.rpartition(",")
        near = alike(tail.strip(" ?."), [n for n in LIKELIHOODS if n != "even"], 0.82)
        if comma and not odds and re.fullmatch(r"\s*[0-9]{1,3} ?%", tail):
            raise Refusal(f"Give the odds in words: {listed(LIKELIHOODS, 'or')}.")
        if comma and not odds and near:
            raise Refusal(
                f'Did you mean ", {near[0]}"? If "{tail.strip()}" is part of the question, '
                'end it with ", even".'
            )
    if question[-1:].isalnum():
        question += "?"
    return capital(question), chance


class Asked(Event, tag="ask"):
    question: str
    dice: tuple[int, ...]
    outcome: int
    likelihood: str = "even"
    spark: tuple[str, ...] = ()
    source: str = ""


class Thrown(Event, tag="dice"):
    dice: str
    total: int
    label: str = ""
    source: str = ""


class Drew(Event, tag="table"):
    table: str
    results: tuple[str, ...]
    source: str = ""


class Dealt(Event, tag="deal"):
    """Rows that are gone from a table without repeats, until it runs out and is shuffled."""

    table: str
    rows: tuple[str, ...]
    shuffled: bool = False

    def apply(self, state: State) -> None:
        gone = state.dealt.pop(self.table, [])
        state.dealt[self.table] = sorted({*self.rows, *(() if self.shuffled else gone)})
        state.dealt = dict(list(state.dealt.items())[-DECKS_KEPT:])
