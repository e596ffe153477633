"""Other ways that people put a change to a list, turned into the list's own."""

import re

from solo.errors import BadUsage
from solo.story.memory import ATTITUDES
from solo.story.state import Kind, State
from solo.words import matching

_REMOVING = dict.fromkeys(("remove", "delete"), "remove")
_VERBS: dict[Kind, dict[str, str]] = {
    "clock": {"tick": "+1"},
    "thread": dict.fromkeys(("close", "closed", "done", "resolve", "resolved", "solved"), "close"),
    "item": {"drop": "remove"},
}
_ATTITUDE = re.compile(rf"(.+), ({'|'.join(ATTITUDES)})")
# "3 torches" is a count, and "10 foot pole" is not.
_SOME = re.compile(r"([1-9][0-9]{0,8}) ([^\d:]*[^\W\ds]s(?: of [^\d:]+)?)")
# "6 Doomsday" gives a size, and "3 days to dawn" does not.
_SIZE_FIRST = re.compile(r"([0-9]{1,2})(?:[- ](?:segment|step)s? | (?!\w+s\b))([^:]*[^:\d])(: .+)?")
_SIZE_SPELT = re.compile(r",? \(?([0-9]{1,2})(?:[- ](?:segment|step)s?\)?|\))(?=$|: )")
# "Paris, Texas" is one name, and "Mae, a rancher" is not.
_DESCRIBED = re.compile(r"([^,:(]+?)(?:, ([a-z].*)| [-–—] (.+)| \((.+)\))")


def rephrased(state: State, kind: Kind, text: str) -> str:
    """Reads "tick watch" as "watch +1", and "add Mae, a rancher" as "Mae: a rancher"."""
    known = any(state.recall(kind, name) for name in (text, text.rpartition(" ")[0]))
    if kind in ("item", "track", "clock"):
        text = re.sub(r"(?<=[^:\s])(?: ?[:=] | [x×](?=[0-9]))([+−-]?[0-9/]+)$", r" \1", text)
        dashed = re.fullmatch(r"(.+) - ([0-9]+)", text)
        if dashed and not matching(dashed[1], (one.name for one in state.all(kind))):
            text = f"{dashed[1]} {dashed[2]}"  # With nothing to take it from, the dash is no minus.
    if known or text.startswith(('"', "“", "[[")):
        return _verb_last(state, kind, text)
    # "add salt to the well" could be a goal, and "new boots" an item.
    verbs = "(add|new) (?=[A-Z])" + ("" if kind == "thread" else "|add ")
    text = _verb_last(state, kind, re.sub(f"^(?:{verbs})", "", text))
    if kind in ("item", "track") and (some := _SOME.fullmatch(text)):
        return f"{some[2]} {'+' * (kind == 'item')}{some[1]}"
    if kind == "clock":
        first = _SIZE_FIRST.fullmatch(text)
        return first.expand(r"\2 \1\3") if first else _SIZE_SPELT.sub(r" \1", text, 1)
    return _described(text, kind) if kind in ("cast", "place") else text


def _verb_last(state: State, kind: Kind, text: str) -> str:
    verbs = _REMOVING | _VERBS.get(kind, {})
    if text == "tick" and kind == "clock":
        running = [clock.name for clock in state.all(kind) if clock.count < clock.size]
        if len(running) != 1:
            raise BadUsage("Say which clock, such as /clock watch +1. /clock lists them.")
        return f"{running[0]} +1"
    if state.recall(kind, text):
        return text
    first, _, after = text.partition(" ")
    before, _, last = text.rpartition(" ")
    for verb, name in ((last, before), (first, after)):
        if name and verb in verbs:
            # "close the portal" and "get it done" are goals, unless they point at a thread.
            known = matching(name, (one.name for one in state.all(kind)))
            return f"{name} {verbs[verb]}" if known or kind != "thread" else text
    return text


def _described(text: str, kind: Kind) -> str:
    felt = _ATTITUDE.fullmatch(text) if kind == "cast" else None
    text, attitude = (felt[1], f" {felt[2]}") if felt else (text, "")
    if found := _DESCRIBED.fullmatch(text):
        about = found[2] or found[3] or found[4]
        if kind == "place" or about not in (*ATTITUDES, "gone", "dead", "back"):
            return f"{found[1]}{attitude}: {about}"
        return f"{found[1]} {about}"
    name, colon, about = text.partition(": ")
    return f"{name}{attitude}{colon}{about}"
