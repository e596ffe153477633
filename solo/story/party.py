"""What passes between heroes, and between the people who write them."""

from solo.story.events import Event
from solo.story.state import State

STALEMATE = "Stalemate"


def contest(own: int, rival: int) -> int:
    """The hero's outcome in an opposed roll. The higher die wins, and their own says how well."""
    if own == rival:
        return 2
    return max(own, 4) if own > rival else min(own, 3)


class Opposed(Event, tag="oppose"):
    """Follows the two rolls. `outcome` is what it came to for `who`; a tie has no winner."""

    who: str
    against: str
    outcome: int
    winner: str = ""


class Replied(Event, tag="reply"):
    """An outcome that a co-writer reported. Its dice were not rolled here."""

    author: str
    outcome: int


class Posted(Event, tag="post"):
    """This author's next post starts here."""

    site: str = ""

    def apply(self, state: State) -> None:
        state.posted_for = self.site
