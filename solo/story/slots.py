"""What goes between a scene's double braces."""

import re
from collections.abc import Callable, Mapping
from typing import Literal

from solo.errors import Refusal
from solo.rules.hero import Hero
from solo.rules.pronouns import pronouns_of
from solo.story.aims import infinitive
from solo.story.state import PEOPLE, Role, State
from solo.words import capital, did_you_mean

# "story" and "menu" call people by their first names; "menu" and "offer" speak to the player.
Voice = Literal["full", "story", "menu", "offer"]

SLOT = re.compile(r"\{\{\s*+((?:\s*+[^{}\s])*+)\s*+\}\}")
YOU = {"their": "your", "them": "you", "themself": "yourself"}
_SENTENCE_END = re.compile(r"""[.!?]["”]?\s+""")
_UNSAID = "to see this business through"
_NOWHERE = "the other day"
_BY_NAME = {"they": "{}", "them": "{}", "their": "{}'s"}


def hero_slots(hero: Hero) -> dict[str, str]:
    style = hero.combat_style or "bare hands"
    return {"hero": hero.short_name, "combat_style": style, **pronouns_of(hero.pronouns)}


def role_slots(role: Role, state: State, owner: Mapping[str, str]) -> dict[str, str]:
    """Each part of a role, with "" for the bare slot. `owner` has the hero's pronouns."""
    if role.kind in PEOPLE:
        known = state.recall("cast", role.name)
        details = known.details if known else role.details
        return {
            "": role.name,
            "called": details.get("called") or role.name,
            "about": details.get("about") or "a familiar face",
            "want": details.get("want") or "something that nobody had thought to ask about",
            **pronouns_of(details.get("pronouns", "")),
        }
    if role.kind == "thread":
        return {"": role.name, "to": aim_of(role.name, state, owner)}
    if role.kind in ("setback", "benefit"):
        place = role.details.get("place")
        return {"": role.name, "where": f"at {_in_passing(place)}" if place else _NOWHERE}
    return {"": _in_passing(role.name) if role.kind in ("place", "new place") else role.name}


def aim_of(title: str, state: State, owner: Mapping[str, str]) -> str:
    """A thread as narration puts it, on first-name terms with its people."""
    thread = state.recall("thread", title)
    for name in thread.ties if thread else ():
        person = state.recall("cast", name)
        if thread and person and person.status and name in title and "scene" in thread.details:
            return _UNSAID  # It was about somebody who has since left the story.
        if person and "called" in person.details:
            title = title.replace(name, person.details["called"])
    if "hero" in owner:
        title = title.replace(f" {owner['hero']}'s ", " my ")
    return infinitive(title, owner)


class Wording:
    """Fills slots, and keeps track of who has been named so that a reader can too."""

    def __init__(self, hero: Hero, state: State) -> None:
        self.own, self.state = hero_slots(hero), state
        self.draw: Callable[[str], str] = "({})".format
        self.unnamed: set[str] = set()  # Those who are still to be given their full names.
        self._latest: dict[str, str] = {}  # Whom "she" or "he" would be taken for.
        self._subject = ""  # Whose name has just stood in for a pronoun, and takes "was".

    def fill(
        self, text: str, roles: Mapping[str, Role], escape: Callable[[str], str], voice: Voice
    ) -> str:
        in_sentence: set[str] = set()
        done = 0

        def value(slot: re.Match[str]) -> str:
            nonlocal done
            if _SENTENCE_END.search(text, done, slot.start()):
                in_sentence.clear()
            done = slot.end()
            words = self._words(slot, roles, voice, in_sentence)
            before = text[max(0, slot.start() - 6) : slot.start()].rstrip('"“')
            opens = words.startswith("the ") and re.search(rf"(^|{_SENTENCE_END.pattern})$", before)
            wanted = opens or slot[1].rpartition(".")[2][:1].isupper()
            return escape(capital(words) if wanted else words)

        return SLOT.sub(value, text)

    def _words(
        self, slot: re.Match[str], roles: Mapping[str, Role], voice: Voice, in_sentence: set[str]
    ) -> str:
        name, text = slot[1].lower(), slot.string
        if name.startswith("table "):
            return self.draw(name.removeprefix("table ").strip())
        spoken = _in_speech(text[: slot.start()])
        who, _, part = name.partition(".")
        role = next((role for label, role in roles.items() if label.lower() == who), None)
        if role:
            to_hero = spoken or voice in ("menu", "offer")
            known = role_slots(role, self.state, self.own | YOU if to_hero else self.own)
        else:
            known, part = self.own, part if who == "hero" and part else name
        if part not in known:
            names = [f"{who}.{part}" for part in known if part] if role else [*self.own, *roles]
            raise Refusal(f"This scene has no slot {{{{ {name} }}}}.{did_you_mean(name, names)}")
        if role and part == "to" and spoken and _names_anyone(role, roles):
            return _UNSAID  # Nobody speaks of themselves by name.
        if (
            role
            and part == "where"
            and any(role.details.get("place") == r.name for r in roles.values())
        ):
            return _NOWHERE
        if voice in ("full", "offer") or (role and role.kind not in PEOPLE):
            return known[part]
        called = known["called" if role else "hero"]
        if voice == "story" and not spoken:
            if part == "was" and called == self._subject:
                return "was"
            by_name = self._mistaken(called, known, part, in_sentence, bool(roles))
            self._subject = called if by_name else "" if part == "they" else self._subject
            if by_name:
                return _BY_NAME[part].format(called)
        if role is None or part:
            return known[part]
        if role.name not in self.unnamed:
            return called
        self.unnamed.remove(role.name)
        plain = spoken or not role.new or role.kind == "stranger" or f"{who}.about" in text
        return role.name if plain else _introduced(role.name, known["about"], text[slot.end() :])

    def _mistaken(
        self, called: str, known: Mapping[str, str], part: str, in_sentence: set[str], company: bool
    ) -> bool:
        """Notes a mention, and says whether its pronoun would be read as somebody else."""
        if part not in ("", "hero", *_BY_NAME):
            return False
        latest, self._latest[known["they"]] = self._latest.get(known["they"], called), called
        unclear = latest != called or (company and known[part] in ("they", "them"))
        first = called not in in_sentence
        in_sentence.add(called)
        return first and unclear and part in _BY_NAME


def _introduced(name: str, about: str, after: str) -> str:
    if re.match(r" [a-z]", after):
        return f"{name}, {about},"
    return f"{name}, {about}" if re.match(r"[.,](?! who)", after) else name


def _names_anyone(thread: Role, roles: Mapping[str, Role]) -> bool:
    return any(role.kind in PEOPLE and role.name in thread.name for role in roles.values())


def _in_passing(name: str) -> str:
    return re.sub(r"^The ", "the ", name)


def _in_speech(before: str) -> bool:
    return before.count('"') % 2 == 1 or before.count("“") > before.count("”")
