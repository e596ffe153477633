"""Tells a fight as a few sentences of story: its turning points, and none of its arithmetic."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from solo.rules.dice import Dice
from solo.rules.hero import Hero
from solo.rules.pronouns import pronouns_of
from solo.rules.sectorbob.battle import Battle, Beat, Fighter
from solo.story.slots import SLOT
from solo.words import capital, listed

MOST_MOMENTS = 6
SLOW_START = 3  # turns without a wound
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_PLURALS = (
    ("f$", "ves"),
    ("man$", "men"),
    ("(?<![aeiou])y$", "ies"),
    ("(?<=[sx])$|(?<=[cs]h)$", "es"),
)
_BLOW = re.compile(r"{{ *blow", re.IGNORECASE)
_HURTS = ("wound", "stun", "down")
_FALLS = ("down", "own blast down", "stun then down", "wrecked", "collapse")
_LEAVES = ("flee", "drive off", "yield", "stun then yield")
_HERO_EXITS = ("hero down", "hero flee", "hero yield", *_FALLS, *_LEAVES)


class Moment(NamedTuple):
    kind: str
    who: Fighter
    by: Fighter | None = None
    weapon: str = ""


def crowd(fighters: Sequence[Fighter], new: bool = False) -> str:
    """Such as "two thugs and the archer", or when they are `new` to the story, "an archer"."""
    counts = Counter(one.sort for one in fighters)

    def single(one: Fighter) -> str:
        article = "an" if one.sort.startswith(tuple("aeiou")) else "a"
        return f"{article} {one.sort}" if new and one.sort else one.name

    return listed(
        dict.fromkeys(
            f"{_NUMBERS.split()[counts[one.sort]]} {_plural(one.sort)}"
            if one.sort and counts[one.sort] > 1
            else single(one)
            for one in fighters
        )
    )


def _plural(name: str) -> str:
    if name.endswith(("sheep", "deer", "fish", "folk")):
        return name
    changed = (re.sub(ending, plural, name) for ending, plural in _PLURALS)
    return next((plural for plural in changed if plural != name), f"{name}s")


def _with_pronouns(phrase: str) -> str:
    """Changes each {{ who }} to the slot for the pronoun that its place calls for."""
    phrase = re.sub(r"{{ *who *}}'s", "{{ their }}", phrase)
    phrase = re.sub(r"{{ *Who *}}'s", "{{ Their }}", phrase)
    phrase = re.sub(r"{{ *Who *}}", "{{ They }}", phrase)
    phrase = re.sub(r"(,|\band|\bbut|\bthat) {{ *who *}}", r"\1 {{ they }}", phrase)
    return re.sub(r"{{ *who *}}", "{{ them }}", phrase)


class Account:
    def __init__(
        self,
        battle: Battle,
        phrases: Mapping[str, Sequence[str]],
        pronouns: Mapping[str, str],
        dice: Dice,
        escape: Callable[[str], str] = str,
    ) -> None:
        self.battle, self.phrases, self.dice, self.escape = battle, phrases, dice, escape
        forms = {token: pronouns_of(written) for token, written in pronouns.items()}
        # "They" and "it" could as well be the foes, and "she" is no use with two of them.
        shared = Counter([of["they"] for of in forms.values()] + ["they", "it"])
        self.pronouns = {one: of for one, of in forms.items() if shared[of["they"]] == 1}
        self.used: set[str] = set()
        self.doer: Fighter | None = None  # Named as the doer in the last sentence.
        self.sufferer: Fighter | None = None
        self.blow = ""

    def opening(self, hero: Hero) -> str:
        """To be told before anyone acts."""
        ours, foes = ([f for f in self.battle.fighters if f.foe == foe] for foe in (False, True))
        surprised = "foes" if foes[0].surprised else "hero" if ours[0].surprised else ""
        kind = f"opening with {surprised} surprised" if surprised else "opening"
        told = self._say(kind, us=crowd(ours), foes=crowd(foes, new=True))
        if not hero.combat_style or ours[0].nature == "vehicle":
            return told
        kind = "style in company" if ours[1:] else "style"
        return f"{told} {self._say(kind, who=ours[0].name, style=hero.combat_style)}"

    def told(self) -> str:
        moments = list(self._moments())
        if moments[1:] and moments[0].kind.startswith("first") and moments[0].who is moments[1].who:
            # The first wound is not told apart from what it led to.
            left = moments[1].kind in ("flee", "yield")
            moments[:2] = [moments[0]._replace(kind="first and last") if left else moments[1]]
        first = next((b.turn for b in self.battle.beats if b.kind in _HURTS), 0)
        sentences = [self._say("slow start")] if first > SLOW_START else []
        # A hero's fate is always told; past a handful, other people's are summed up.
        others = [m for m in moments if not (m.who.hero and m.kind in _HERO_EXITS)]
        spare = others[MOST_MOMENTS:]
        for moment in moments:
            if moment not in spare:
                sentences.append(self._tell(moment))
            elif moment is spare[-1]:
                for kind, exits in (("many down", _FALLS), ("many gone", _LEAVES)):
                    if gone := [m.who for m in spare if m.kind in exits]:
                        sentences.append(self._say(kind, who=crowd(gone)))
        return " ".join(filter(None, [*sentences, self._closing()]))

    def _moments(self) -> Iterator[Moment]:
        beats = [
            beat for beat in self.battle.beats if beat.kind in (*_HURTS, "flee", "yield", "aid")
        ]
        said: set[tuple[str, str]] = set()
        while beats:
            beat = beats.pop(0)
            moment = self._moment(beat, first=not said)
            later = next((b for b in beats if b.who == beat.who and b.kind != "wound"), None)
            # Someone who is floored and never gets up again takes one sentence, not two.
            anew = moment.kind == "stun" and ("stun", beat.who) not in said
            if anew and later and self._stays_down(beat, later):
                broken = later.kind == "down" and moment.who.nature == "machine"
                moment = moment._replace(kind="wrecked" if broken else f"stun then {later.kind}")
                beats.remove(later)
            if moment.kind and (moment.kind, moment.who.token) not in said:
                said.add((moment.kind, moment.who.token))
                yield moment

    def _stays_down(self, stun: Beat, later: Beat) -> bool:
        who = self.battle[stun.who]
        rose = any(b.kind == "stand" and b.who == stun.who for b in self.battle.beats)
        same_hand = later.kind == "down" and later.whom == stun.whom
        return not (who.hero or rose) and (later.kind == "yield" or same_hand)

    def _moment(self, beat: Beat, first: bool) -> Moment:
        who = self.battle[beat.who]
        by = self.battle[beat.whom] if beat.whom else None
        metal, bruise = who.nature in ("vehicle", "machine"), "bruising" in beat.text
        kind = beat.kind
        if kind == "aid":
            return Moment(kind if by is not who else "", by or who, who)
        if kind == "flee" and who.nature == "vehicle":
            kind = "drive off"
        elif by is who:
            kind = "own blast down" if kind == "down" else "own blast"
        elif kind in ("flee", "yield"):
            kind = f"hero {kind}" if who.hero else kind
        elif not by:
            kind = "collapse" if kind == "down" else ""
        elif kind == "down":
            kind = "wrecked" if metal else "hero down" if who.hero else kind
        elif kind == "wound" and metal:
            kind = "dented"
        elif kind == "wound" and who.hero:
            kind = "hero bruised" if bruise else "hero cut"
        elif kind == "wound":
            kind = "" if not first else "first bruise" if bruise else "first blood"
        return Moment(kind, who, by, beat.weapon)

    def _tell(self, moment: Moment) -> str:
        """Someone who was named in a part in the last sentence is not named in it again."""
        who, by = moment.who, moment.by
        name, forms = (by.name if by else ""), self.pronouns.get(by.token if by else "")
        shot = by and any(w.name == moment.weapon and w.range and not w.dice for w in by.weapons)
        weapon, again = "shot" if shot else moment.weapon, by is not None and by is self.doer
        slots = {
            "by": name,
            "blow": f"the {weapon} from {name}" if "'s " in name else f"{name}'s {weapon}",
        }
        if again and forms:
            slots = {"by": forms["they"], "blow": f"{forms['their']} {weapon}"}
        elif again:
            slots["blow"] = f"the next {'shot' if shot else 'blow'}"
        instead = self._instead(who, by) if who is self.sufferer else {}
        self.doer, self.sufferer = None if again else by, None if instead else who
        return self._say(moment.kind, instead, again and not forms, who=who.name, **slots)

    def _instead(self, who: Fighter, by: Fighter | None) -> Mapping[str, str]:
        """Words for someone in place of their name, if there are any that can't be mistaken."""
        if who.token in self.pronouns and who.nature != "vehicle":
            return self.pronouns[who.token]
        theirs = self.pronouns.get(by.token) if by else None
        if theirs and who.foe and sum(one.foe for one in self.battle.fighters) == 1:
            opponent = f"{theirs['their']} opponent"
            return {"they": opponent, "them": opponent, "their": f"{opponent}'s"}
        return {}

    def _closing(self) -> str:
        battle = self.battle
        heroes = [one for one in battle.fighters if one.hero]
        worst = max(heroes, key=lambda one: (one.wounds.dying, one.taken))
        if battle.outcome == 3:
            return "" if all(one.left for one in heroes) else self._say("stalemate")
        if worst.nature == "vehicle":
            return ""
        kind = {4: "badly hurt", 5: "hurt", 6: "unhurt"}.get(battle.outcome, "")
        kind = "dying" if worst.wounds.dying else "won while down" if kind and worst.down else kind
        if kind != "unhurt":
            return self._say(kind, who=worst.name)
        sore = any(one.wounds.total for one in heroes)
        return self._say("no worse" if sore else kind, who=crowd(heroes))

    def _say(
        self, kind: str, instead: Mapping[str, str] = {}, by_blow: bool = False, /, **slots: str
    ) -> str:
        """`instead` stands in for who's name, and `by_blow` leaves the doer out if it can."""
        versions = self.phrases.get(kind) or ("",)
        versions = [one for one in versions if by_blow and _BLOW.search(one)] or versions
        fresh = [one for one in versions if one not in self.used] or versions
        # Nor is one weapon named in two sentences running.
        weapon = slots.get("blow", "").rpartition(" ")[2]
        repeats = weapon == self.blow
        phrase = self.dice.draw(
            [one for one in fresh if not (repeats and _BLOW.search(one))] or fresh
        )
        self.used.add(phrase)
        self.blow = weapon if _BLOW.search(phrase) else ""

        def value(slot: re.Match[str]) -> str:
            words = slots.get(slot[1].lower(), slot[0])
            return self.escape(capital(words) if slot[1][:1].isupper() else words)

        slots |= instead
        return SLOT.sub(value, _with_pronouns(phrase) if instead else phrase)
