"""Who a recap's own sentences are about, and in which person they speak."""

import re
from collections.abc import Iterable, Sequence

from solo.publish.recap.sentences import unspoken
from solo.rules.hero import Hero
from solo.rules.pronouns import pronouns_of
from solo.story import aims

_I = re.compile(r"\b(?:I|[Mm]y|me)\b")
_FORCED = ("to settle the matter of", "to answer the question")
_OBJECT = re.compile(
    r"(\b(?:to|for|of|with|at|on|about|from|against|after|\w+ed) |\b(?=you[.,]))you\b"
)
# These would need their verbs changed, or point at something that the recap has not named.
_STRANDED = re.compile(r"\b(?:I|you)\b|^(?:\S+ ){1,3}(?:it|him|them)\b|^\S+ (?:his|their)\b")


class Voice:
    def __init__(self, heroes: Sequence[Hero], sentences: Iterable[str]) -> None:
        self._names = {hero.id: hero.short_name for hero in heroes}
        self.name = heroes[0].short_name if heroes else ""
        self.forms = pronouns_of(heroes[0].pronouns if heroes else "")
        third = re.compile(
            rf"\b(?:{re.escape(self.name) or '(?!)'}|{self.forms['they'].title()})\b"
        )
        told = [unspoken(sentence) for sentence in sentences]
        mine = sum(bool(_I.search(sentence)) for sentence in told)
        self.first_person = len(heroes) < 2 and mine > sum(bool(third.search(s)) for s in told)
        if self.first_person:
            self.forms = {"they": "I", "them": "me", "their": "my", "themself": "myself"}

    def name_of(self, hero: str) -> str:
        return self._names.get(hero, self.name)

    def infinitive(self, title: str) -> str:
        """The title as "to find her brother", or "" if it won't go smoothly into a sentence."""
        title = re.sub(r"^I (?:try to (?=\w)|(?!want|need|have|mean|must))", "", title.strip(" !"))
        before, own, after = title.partition(f" {self.name}'s ")
        if own and before[1:].islower():
            title = f"{before} your {after}"
        title = title.replace("yourself", "myself")
        if not (title and (self.name or self.first_person)) or _STRANDED.search(title):
            return ""
        to = aims.infinitive(title, self.forms)
        return "" if to.startswith(_FORCED) else to

    def retold(self, to_the_player: str) -> str:
        """A line that says "you", about the hero instead; "" if a verb would have to change."""
        them, their = ("me", "my") if self.first_person else (self.name, f"{self.name}'s")
        line = re.sub(
            r"\b[Yy]our\b", lambda _: their, _OBJECT.sub(lambda m: m[1] + them, to_the_player)
        )
        return "" if re.search(r"\byou", line, re.I) else line[:1].upper() + line[1:]
