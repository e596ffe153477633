"""Who a recap's own sentences are about, and in which person they speak."""

import re
from collections.abc import Collection, Iterable, Sequence

from solo.publish.recap import tense
from solo.publish.recap.sentences import unspoken
from solo.rules.hero import Hero
from solo.rules.pronouns import pronouns_of
from solo.story import aims
from solo.words import capital, slug

_I = re.compile(r"\b(?:I|[Mm]y|me)\b")
_PREAMBLE = re.compile(r"^(?:I )?[Tt]ry to (?=\w)|^I (?!want|need|have|mean|must)")
_FORCED = ("to settle the matter of", "to answer the question")
_YOU = re.compile(r"(?P<ahead>\w+ )?\b(?P<you>[Yy]ou(?:rs?)?)\b(?P<verb> (?:still )?[\w']+)?")
_BEFORE_AN_OBJECT = re.compile(
    r"(?:to|for|of|with|at|on|about|from|against|after|give|put|knew|told|\w+ed|\w{3,}s) "
)
_ANY_PERSON = ("and", "could", "did", "had", "must", "should", "would", "wrote")
# These would need their verbs changed, or point at something that the recap has not named.
_STRANDED = re.compile(
    r"\b(?:I|you)\b|^(?:\S+ ){1,3}(?:it(?! (?:up|out) with)|him|them)\b|^\S+ (?:his|their)\b"
)


class Voice:
    def __init__(
        self, heroes: Sequence[Hero], sentences: Iterable[str], cast: Collection[str] = ()
    ) -> None:
        self._cast = cast
        self._names = {hero.id: hero.short_name for hero in heroes}
        self.party = list(self._names.values())
        self.name = heroes[0].short_name if heroes else ""
        self.forms = pronouns_of(heroes[0].pronouns if heroes else "")
        third = re.compile(
            rf"\b(?:{re.escape(self.name) or '(?!)'}|{self.forms['they'].title()})\b"
        )
        told = [unspoken(sentence) for sentence in sentences]
        mine = sum(bool(_I.search(sentence)) for sentence in told)
        self.first_person = len(heroes) < 2 and mine > sum(bool(third.search(s)) for s in told)
        if self.first_person:
            self.forms = {"they": "I", "them": "me", "their": "my", "theirs": "mine"}
            self.forms["themself"] = "myself"

    def name_of(self, who: str) -> str:
        """By id: a hero, one of the cast, or a stranger who was rolled for."""
        if who in self._names or who in ("", "the-hero"):
            return self._names.get(who, self.name)
        stranger = who.replace("-", " ").title()
        return next((name for name in self._cast if slug(name) == who), stranger)

    def aim(self, thread: str, past: bool = False) -> str:
        """A thread as the hero's own aim. In a party, nothing says whose it is."""
        return "" if self.party[1:] else (self.attempt if past else self.infinitive)(thread)

    def infinitive(self, title: str) -> str:
        """The title as "to find her brother", or "" if it won't go smoothly into a sentence."""
        title = _PREAMBLE.sub("", title.strip(" !"))
        before, own, after = title.partition(f" {self.name}'s ")
        if own and before[1:].islower():
            title = f"{before} your {after}"
        title = title.replace("yourself", "myself")
        if not (title and (self.name or self.first_person)) or _STRANDED.search(title):
            return ""
        if self.party[1:] and re.search(r"\b(?:my|your|me|myself)\b", title):
            return ""
        to = aims.infinitive(title, self.forms)
        return "" if to.startswith(_FORCED) else to

    def attempt(self, title: str) -> str:
        """The infinitive, for something that is over."""
        return tense.looking_back(self.infinitive(title))

    def retold(self, to_the_player: str, past: bool = False) -> str:
        """A line that says "you", about the hero instead; "" if we can't make its verbs agree."""
        named = self.first_person

        def hero(found: re.Match[str]) -> str:
            nonlocal named
            ahead, you, after = found["ahead"] or "", found["you"].lower(), found["verb"] or ""
            form = {"your": "their", "yours": "theirs"}.get(you, "them")
            if you == "you" and after and not _BEFORE_AN_OBJECT.fullmatch(ahead):
                start, _, verb = after.rpartition(" ")
                if not (verb := self._agreeing(verb, past)):
                    return found[0]
                form, after = "they", f"{start} {verb}"
            by_pronoun = named and self.forms["they"] != "they"
            named = True
            name = self.name + "'s" * form.startswith("their")
            return ahead + (self.forms[form] if by_pronoun else name) + after

        line = _YOU.sub(hero, to_the_player)
        line = tense.looking_back(line) if past else line
        return "" if re.search(r"\byou(?!n|th)", line, re.I) else capital(line)

    def _agreeing(self, verb: str, past: bool) -> str:
        if verb in _ANY_PERSON or (verb.endswith("ed") and verb != "need"):
            return verb
        if verb in ("are", "were"):
            return "was" if past or verb == "were" else "am" if self.first_person else "is"
        if past or not tense.past(verb):
            return tense.past(verb)
        if self.first_person:
            return verb
        return "has" if verb == "have" else "" if re.search(r"(?:[osxyh])$", verb) else f"{verb}s"
