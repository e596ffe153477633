"""[[Name]] in the player's prose adds a person or place, or brings a known one to mind."""

import re

from solo.commands.game import Game
from solo.commands.memory.lists import LONGEST_NAME, pronoun_advice
from solo.commands.screen import Line, hint
from solo.journal.markdown import printable
from solo.story.guessing import guess
from solo.story.memory import KINDS, Changed
from solo.story.state import State
from solo.story.telling import Teller
from solo.words import called, key

MOST_LINKS = 50
# As in Obsidian, [[Name|other words]] and [[Name#heading]] link too, and ![[file]] does not.
_LINK = re.compile(
    rf"`[^`]*`|(?<![!\\])\[\[([^\[\]|#\n]{{1,{LONGEST_NAME}}})[^\[\]\n]{{0,200}}\]\]"
)


def link(game: Game, teller: Teller, prose: str) -> list[Line]:
    """Tells the changes in a beat of their own. Gives advice on any guess that it made."""
    heroes = [name for hero in game.party.values() for name in (hero.name, hero.short_name)]
    named: dict[str, str] = {}
    for found in _LINK.finditer(prose):
        name = " ".join(printable(found[1] or "").split())
        if re.search(r"\w", name) and len(named) < MOST_LINKS:
            named.setdefault(name, prose[max(0, found.start() - 40) : found.start()].lower())
    teller.begin("outcome")
    added = []
    for name, before in named.items():
        if known := _known(teller.state, name):
            teller.happen(known)
        elif not called(name, heroes) and not called(name, _cast(teller.state)):
            added.append(guess(name, before))
            teller.change(added[-1])
    unsure = [one for one in added if one.details.get("guessed") == "unsure"]
    return [hint(text, 2) for one in unsure or added[-1:] if (text := _advice(one))]


def _advice(added: Changed) -> str:
    if added.kind == "place":
        return f"If that is a person: /cast {added.name}"
    if added.details.get("guessed") == "unsure":
        return f"Who or where? Say /cast {added.name} or /place {added.name}"
    return "" if "pronouns" in added.details else pronoun_advice(added.name)


def _known(state: State, name: str) -> Changed | None:
    for kind in KINDS:
        for spelling in (name, f"the {name}", key(name).removeprefix("the ")):
            if known := state.recall(kind, spelling):
                return Changed(kind, known.name)
    people = called(name, _cast(state))
    if len(people) != 1:
        return None
    # Scenes will call them what the player does.
    person = state.recall("cast", people[0])
    known_as = {} if person and "called" in person.details else {"called": name}
    return Changed("cast", people[0], details=known_as if name in people[0] else {})


def _cast(state: State) -> list[str]:
    return [person.name for person in state.all("cast")]
