"""Which part of the journal a recap covers."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from solo.errors import BadUsage, Refusal
from solo.journal.changes import Block
from solo.journal.journal import Journal
from solo.publish.passages import events_of
from solo.publish.recap.chapters import Event, has_story
from solo.rules.hero import Hero
from solo.story.state import State

_RANGE = re.compile(r"([0-9]{1,9})(?: *(-|–|\.\.) *([0-9]{1,9})?)?")


class Scope(NamedTuple):
    title: str
    blocks: Sequence[Block]
    state: State  # As it stood at the last of the blocks.
    heroes: Sequence[Hero] = ()
    # Given some text, the blocks of the files that have it, newest first.
    elsewhere: Callable[[str], Iterable[Block]] = lambda _: ()
    thread: str = ""
    person: str = ""

    def find(self, wanted: Event) -> tuple[Block, Event] | None:
        """The latest event that has these fields, within the scope if there is one."""
        words = re.findall(r"\w+", str(wanted.get("name") or wanted.get("key") or ""))
        clue = max(words, key=len) if words else f'"is":"{wanted["is"]}"'
        for blocks in (reversed(self.blocks), self.elsewhere(clue)):
            for block in blocks:
                for event in events_of(block, wanted["is"]):
                    if all(event.get(name) == value for name, value in wanted.items()):
                        return block, event
        return None


def having(journal: Journal) -> Callable[[str], Iterator[Block]]:
    return lambda text: journal.blocks(newest_first=True, only=lambda source: text in source)


def latest_session(journal: Journal) -> Iterator[Block]:
    """The blocks of the last play session that has any story in it, newest first."""
    blocks = journal.blocks(newest_first=True)
    passed = []
    for last in blocks:
        passed.append(last)
        if has_story(last):
            break
    else:
        return
    # A note for next time still counts when its own session had no story.
    kept = [block for block in passed if block.session == last.session or events_of(block, "end")]
    yield from (block._replace(session=last.session) for block in kept)
    yield from takewhile(lambda block: block.session == last.session, blocks)


def sessions(journal: Journal, typed: str) -> tuple[list[Block], State]:
    """The blocks of a range such as "3", "3-5" or "3-", and how things stood after them."""
    asked = _RANGE.fullmatch(typed.strip())
    if not asked or (asked[3] and int(asked[3]) < int(asked[1])):
        raise BadUsage(f'--session takes a number or a range, such as 3 or 3-5, not "{typed}".')
    first, last = int(asked[1]), int(asked[3] or (10**9 if asked[2] else asked[1]))
    shelf = journal.shelf
    numbers = {name: shelf.session(shelf.page(name)) for name in shelf.names}
    names = [name for name, number in numbers.items() if first <= number <= last]
    if not names:
        most = max(numbers.values(), default=0)
        known = f"The latest is {most}." if most else "Nothing has been written yet."
        raise Refusal(f"There is no session {typed}. {known}")
    later = journal.blocks(names=shelf.names[shelf.names.index(names[-1]) + 1 :])
    entry = next((block for block in later if block.record), None)
    return list(journal.blocks(names=names)), journal.state_before(
        entry
    ) if entry else journal.state
