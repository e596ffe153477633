"""Whether a typed name is one that the story knows, or a new one."""

from solo.errors import Refusal
from solo.story.memory import Changed
from solo.story.state import Kind, Memory, State
from solo.words import alike, called, choose, listed, matching


def meant(state: State, change: Changed, exact: bool = False) -> Memory | None:
    """What the change is to, or None if it adds something.

    "/item rope" finds the Rope ladder, and "/item Rope" is a second thing.
    """
    kind, typed = change.kind, change.name
    if known := state.recall(kind, typed) or state.recall(kind, f"the {typed}"):
        return known
    must_exist = change.remove or change.status in ("", "closed")
    must_exist |= kind == "item" and change.by < 0
    leaves = change.status in ("gone", "dead")
    must_exist |= leaves and typed.islower()
    moves = change.by < 0 or leaves
    moves |= change.by > 0 and kind not in ("item", "track")
    # An open thread goes ahead of a closed one with the same word in it.
    live = [one.name for one in state.all(kind) if bool(one.status) == (change.status == "")]
    names = live if matching(typed, live) else [one.name for one in state.all(kind)]
    if exact:
        names = []
    elif not (must_exist or moves or typed.islower()):
        names = called(typed, names) if kind == "cast" else []
    if kind == "cast":
        names = called(typed, names) or names
    if must_exist or matching(typed, names):
        what = "person" if kind == "cast" else kind
        return state.recall(kind, choose(typed, names, what, f"/{kind} lists them."))
    words = {word: name for name in names for word in (name, *name.split())}
    if moves and (near := alike(typed, words, 0.8)):
        raise Refusal(
            f'There is nothing called "{typed}" in that list. Did you mean '
            f"{listed(dict.fromkeys(words[word] for word in near), 'or')}? "
            "For a new one, put its name in quotes."
        )
    return None


def misfiled(state: State, change: Changed) -> Kind | None:
    """The list that [[Name]] guessed wrongly, if the player is now putting that right."""
    others: dict[Kind, Kind] = {"cast": "place", "place": "cast", "item": "cast"}
    other = others.get(change.kind)
    known = state.recall(other, change.name) if other else None
    return (
        other
        if known and set(known.details) - {"called"} == {"guessed"} and not known.count
        else None
    )
