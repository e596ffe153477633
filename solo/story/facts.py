"""The facts that a `when` can ask after."""

import re
from collections.abc import Iterable

from solo.rules.ladder import succeeds
from solo.story.state import Role, State
from solo.words import key


def facts_in(when: Iterable[str]) -> list[list[tuple[bool, str]]]:
    """Each clause of a `when`, as its alternatives: whether the fact is wanted, and the fact."""
    return [
        [(not fact.startswith("not "), fact.removeprefix("not ")) for fact in clause.split(" or ")]
        for clause in map(key, when)
    ]


def is_so(fact: str, state: State, roles: Iterable[Role]) -> bool:
    scene = state.scene
    if (scene and fact in scene.marks) or (state.adventure and fact in state.adventure.marks):
        return True
    if act := re.fullmatch(r"act (\d) (succeeded|failed|rolled (\d))", fact):
        outcome = scene.outcomes.get(int(act[1])) if scene else None
        if outcome is None or act[3]:
            return str(outcome) == act[3]
        return succeeds(outcome) == (act[2] == "succeeded")
    if fact.startswith("has "):
        return bool(state.recall("item", fact[4:]) or state.recall("condition", fact[4:]))
    name, _, how = fact.rpartition(" ")
    if how == "full" and (clock := state.recall("clock", name)):
        return clock.full
    if how in ("won", "lost") and (thread := state.recall("thread", name)):
        return thread.status == "closed" and thread.details.get("end") == how
    newcomer = next((role for role in roles if role.new and key(role.name) == name), None)
    if how == "new":
        return newcomer is not None
    if person := state.recall("cast", name):
        ways = {"friendly": person.count > 0, "hostile": person.count < 0}
        return ways.get(how, how == "gone" and bool(person.status))
    return newcomer is not None and how == {"friend": "friendly", "foe": "hostile"}.get(
        newcomer.kind
    )
