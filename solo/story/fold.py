"""State is a fold over the journal's records."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Union

import msgspec

from solo.story import crunch_events, events, memory, oracle, party
from solo.story.events import Event
from solo.story.state import State

_MODULES = (crunch_events, events, memory, oracle, party)


@cache
def _any_events() -> Any:
    kinds = {
        kind
        for module in _MODULES
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Event) and kind.__struct_config__.tag
    }
    happened = list[Union[tuple(kinds - {Event})]]  # type: ignore[misc, valid-type]  # noqa: UP007
    # msgspec keeps what it has worked out about a Struct, but not about a bare list.
    return msgspec.defstruct("Record", [("events", happened)])


def new_state() -> State:
    return State()


def read_events(record: Any) -> list[Event]:
    """The events of a record. Raises msgspec.ValidationError if they are damaged."""
    found: list[Event] = msgspec.convert({"events": record}, _any_events()).events
    return found


def recorded(happened: Sequence[Event]) -> list[dict[str, Any]]:
    plain: list[dict[str, Any]] = msgspec.json.decode(msgspec.json.encode(happened))
    return plain


def apply(state: State, record: Any) -> str:
    """Applies all of a record's events, or none of them and says why."""
    try:
        happened = read_events(record)
    except msgspec.ValidationError as error:
        return f"its record is damaged ({error})"
    for event in happened:
        if reason := event.stale(state):
            return reason
    for event in happened:
        event.apply(state)
    return ""


def dump(state: State) -> bytes:
    return msgspec.json.encode(state)


def load(packed: bytes) -> State:
    return msgspec.json.decode(packed, type=State)
