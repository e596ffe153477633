"""What a scene's text brings back from before it."""

import re

from solo.rules.hero import Hero
from solo.story.slots import YOU, aim_of, hero_slots
from solo.story.state import State


def known_so_far(state: State, hero: Hero) -> list[tuple[str, str]]:
    """Each name in the story, with each way that text can put it."""
    names = [one.name for kind in ("cast", "place") for one in state.all(kind)]
    names += [one.name for one in state.all("clock")] + [echo.name for echo in state.echoes]
    aims = [
        (thread.name, aim_of(thread.name, state, pronouns))
        for thread in state.all("thread")
        for pronouns in (hero_slots(hero), hero_slots(hero) | YOU)
    ]
    return [*((name, name) for name in names), *aims]


def brought_back(known: list[tuple[str, str]], text: str) -> list[str]:
    told = text.replace("The ", "the ")
    forms = ((name, words.replace("The ", "the ")) for name, words in known)
    found = (
        name
        for name, words in forms
        if words in told and re.search(rf"(?<!\w){re.escape(words)}(?!\w)", told)
    )
    return list(dict.fromkeys(found))
