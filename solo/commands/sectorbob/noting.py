"""The one-line entry for a change to a hero's wounds or sheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from solo.commands.result import Entry, Result
from solo.commands.screen import say
from solo.rules.sectorbob.wounds import Wounds
from solo.story.events import Event


def noted(
    title: str,
    parts: Sequence[str],
    events: Sequence[Event],
    data: Mapping[str, Any],
    ask: str = "",
) -> Result:
    show = [say(("bold", title), f"  {' · '.join(parts)}", indent=2, hang=2)]
    show += [say(("accent", ask), indent=2)] if ask else []
    values = {"title": title, "parts": list(parts), "ask": ask}
    return Result(show, data, entry=Entry("sectorbob", values, events))


def wounds_data(wounds: Wounds) -> dict[str, Any]:
    return {"bruising": wounds.bruising, "lethal": wounds.lethal, "state": wounds.state}
