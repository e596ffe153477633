"""What goes between a scene's double braces."""

import re
from collections.abc import Mapping

from solo.rules.hero import Hero
from solo.rules.pronouns import pronouns_of
from solo.story.aims import infinitive
from solo.story.state import PEOPLE, Role, State

SLOT = re.compile(r"\{\{\s*([^{}]*?)\s*\}\}")
YOU = {"their": "your", "them": "you", "themself": "yourself"}
_SENTENCE_START = re.compile(r"""(^|[.!?]["”]?\s+)(["“])?$""")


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
        return {"": role.name, "to": infinitive(role.name, owner)}
    if role.kind in ("setback", "benefit"):
        place = role.details.get("place")
        return {"": role.name, "where": f"at {in_passing(place)}" if place else "earlier"}
    return {"": in_passing(role.name)}


def in_passing(name: str) -> str:
    """A name as it stands in the middle of a sentence."""
    return re.sub(r"^The ", "the ", name)


def starts_sentence(before: str) -> bool:
    return _SENTENCE_START.search(before[-6:]) is not None


def in_speech(before: str) -> bool:
    return before.count('"') % 2 == 1 or before.count("“") > before.count("”")


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
