"""Who a recap's own sentences are about, and in which person they speak."""

import re
from collections.abc import Iterable, Sequence

from solo.publish.recap.sentences import unspoken
from solo.rules.hero import Hero
from solo.rules.pronouns import pronouns_of
from solo.story.orders import as_infinitive

_I = re.compile(r"\b(?:I|[Mm]y|me)\b")
_OWN = re.compile(r"\b(?:my|your)(self)?\b")
# These would need their verbs changed, or point at something that the recap has not named.
_STRANDED = re.compile(r"\b(?:I|you|me)\b|^(?:\S+ ){1,3}(?:it|him|them)\b|^\S+ (?:his|their)\b")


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

    def infinitive(self, order: str) -> str:
        """ "Find my brother" as "to find her brother"; "" if it won't go into a sentence."""
        order = re.sub(r"^I (?:try to )?", "", order.strip().rstrip(".!"))
        to = as_infinitive(order) if self.name or self.first_person else ""
        if not to or _STRANDED.search(to.removeprefix("to ")):
            return ""
        return _OWN.sub(lambda own: self.forms["themself" if own[1] else "their"], to)
