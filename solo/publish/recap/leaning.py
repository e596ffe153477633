"""Finds what a sentence leans on, so that none is chosen with a pronoun left dangling."""

import re
from collections.abc import Sequence

from solo.publish.recap.people import People
from solo.publish.recap.sentences import unspoken
from solo.publish.recap.statement import Statement

_PRONOUN = re.compile(
    r"\b(?:(?P<she>she|hers?)|(?P<he>he|him|his)|(?P<they>they|them|theirs?)|(?P<it>its?))\b", re.I
)
_THING = re.compile(
    r"\b(?:the|an?|my|your|his|her|their|our|one|every|each|no)\s+\w|['’]s \w", re.I
)
_FOLLOWS = re.compile(
    r"(?:but|and|or|so|then|yet|still|instead|also|besides|however|thus|better still|worse"
    r"|by then|not|nor|yes|no,)\b"
    r"|\W*(?:that|this|these|those|such|both|neither|either|the (?:other|rest|same))\b"
    r"|(?:for|in|by|since|until|after|now) (?:[\w-]+,? ){0,3}(?:that|this) (?:had|was|is|has)\b"
    r"|.*\b(?:the (?:latter|former)|(?:did|said|do) (?:so|the same))\b",
    re.I,
)
_UNDER_WAY = re.compile(r'(?:“|(?<!\S)")[^"“”]*[.!?] [^"“”]*$')
_BARE_SUBJECT = re.compile(r"(?:She|He) ")


def lean(statement: Statement, before: Sequence[Statement], people: People) -> bool:
    """Fills in what it needs from the sentences before it. False if that can't be found."""
    text = statement.values["text"]
    follows = bool(_FOLLOWS.match(text)) or not any(map(str.isalpha, unspoken(text)))
    found, seen = True, set()
    for match in _PRONOUN.finditer(text):
        pronoun, ahead = match.lastgroup or "", text[: match.start()]
        # Once a speech is under way, it has said for itself who and what it means.
        if pronoun in seen or _UNDER_WAY.search(ahead) or _is_within(pronoun, ahead, people):
            continue
        seen.add(pronoun)
        one_person = people.hero_pronoun == "they" and statement.role == "prose"
        if pronoun == "it" or (pronoun == "they" and not one_person):
            follows = True
        else:
            found &= _find_person(statement, pronoun, not ahead, before, people)
    if follows and before and before[-1] not in statement.needs:
        statement.needs.append(before[-1])
    return found and (bool(before) or not follows)


def _is_within(pronoun: str, ahead: str, people: People) -> bool:
    """Whether the sentence itself has already said who or what is meant."""
    named = people.named(ahead, nouns=True)
    if pronoun == "it":
        return bool(_THING.search(ahead))
    if pronoun == "they" and people.hero_pronoun != "they":
        return len(ahead.split()) > 3 or bool(named)
    return any(people.goes_by(name, pronoun) for name in named)


def _find_person(
    statement: Statement, pronoun: str, opens: bool, before: Sequence[Statement], people: People
) -> bool:
    own = statement.role == "prose"
    could_be_hero = own and people.hero_pronoun == pronoun
    renamable = could_be_hero and opens and bool(_BARE_SUBJECT.match(statement.values["text"]))
    renamable &= people.hero not in statement.people
    for earlier in reversed(before):
        told = unspoken(earlier.values["text"])
        named = people.named(told, nouns=True)
        fitting = {name for name in named if people.goes_by(name, pronoun)}
        if could_be_hero and people.may_hide_somebody(told, earlier is before[-1]):
            renamable = False
            statement.needs.append(earlier)
        # A player who follows drawn text with "She" is writing about their hero, if nobody else.
        if renamable and earlier.role != "prose" and fitting <= {people.hero}:
            break
        if earlier.role == "prose" or not renamable:
            fitting = {name for name in fitting if people.is_known(name)} or fitting
        if renamable and (fitting == {people.hero} or (earlier.means_hero and not fitting)):
            break
        if source := earlier.refers.get(pronoun) or (fitting and earlier):
            statement.refers[pronoun] = source
            statement.needs.append(source)
            return True
    statement.means_hero |= renamable
    return could_be_hero
