"""[[Name]] in the player's prose adds a person or place, or brings a known one to mind."""

import re

from solo.commands.game import Game
from solo.commands.memory.lists import LONGEST_NAME
from solo.commands.memory.naming import called
from solo.commands.screen import Line, hint
from solo.journal.markdown import printable
from solo.story.memory import KINDS, Changed
from solo.story.state import Kind, State
from solo.story.telling import Teller
from solo.words import key

MOST_LINKS = 50
# As in Obsidian, [[Name|other words]] and [[Name#heading]] link too, and ![[file]] does not.
_LINK = re.compile(
    rf"`[^`]*`|(?<![!\\])\[\[([^\[\]|#\n]{{1,{LONGEST_NAME}}})[^\[\]\n]{{0,200}}\]\]"
)
_BEFORE_A_PLACE = re.compile(
    r"\b(in|into|inside|outside|reached|entered|(arrived|back|stayed|up|down|was|were|met) at"
    r"|(went|walked|rode|sailed|flew|drove|came|got|road|way|returned) to)( the)? $"
)
_PLACE_WORDS = re.compile(
    r"\b(street|lane|road|square|bridge|gate|inn|tavern|bar|house|hall|tower|keep|castle|temple"
    r"|church|abbey|market|docks?|harbou?r|port|bay|river|lake|sea|forest|woods?|marsh|valley"
    r"|mountains?|island|isle|city|town|village|station|hotel|mine|mill|yard|quarter)$"
)


def link(game: Game, teller: Teller, prose: str) -> list[Line]:
    """Tells the changes in a beat of their own. Gives advice on any guess that it made."""
    heroes = [name for hero in game.party.values() for name in (hero.name, hero.short_name)]
    named: dict[str, str] = {}
    for found in _LINK.finditer(prose):
        name = " ".join(printable(found[1] or "").split())
        if re.search(r"\w", name) and len(named) < MOST_LINKS:
            named.setdefault(name, prose[max(0, found.start() - 30) : found.start()].lower())
    teller.begin("outcome")
    advice = []
    for name, before in named.items():
        if known := _known(teller.state, name):
            teller.happen(known)
        elif not called(name, heroes) and not called(name, _cast(teller.state)):
            kind = _guess(name, before)
            teller.change(Changed(kind, name, details={"guessed": "yes"}))
            advice = [
                f"/cast {name} --pronouns she/her says more; /place {name} if it is a place."
                if kind == "cast"
                else f"/cast {name}, if that is a person."
            ]
    return [hint(text, 2) for text in advice]


def _known(state: State, name: str) -> Changed | None:
    for kind in KINDS:
        for spelling in (name, f"the {name}", key(name).removeprefix("the ")):
            if known := state.recall(kind, spelling):
                return Changed(kind, known.name)
    people = called(name, _cast(state))
    return Changed("cast", people[0]) if len(people) == 1 else None


def _cast(state: State) -> list[str]:
    return [person.name for person in state.all("cast")]


def _guess(name: str, before: str) -> Kind:
    return "place" if _PLACE_WORDS.search(key(name)) or _BEFORE_A_PLACE.search(before) else "cast"
