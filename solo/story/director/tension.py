"""How tightly the story is wound, from 1 to 9."""

from typing import TYPE_CHECKING

from solo.rules.dice import Dice
from solo.story.events import Tensed

if TYPE_CHECKING:
    from solo.story.telling import Teller

HIGH = 6
BY_OUTCOME = {1: 2, 2: 1, 3: 1, 4: 0, 5: -1, 6: -1}
BY_PACE = {"hard": 2, "climax": 2, "quiet": -1, "epilogue": -3}
RELIEF = {"altered": 2, "interrupted": 3}


def mood(tension: int) -> str:
    return "high" if tension >= HIGH else "uneasy" if tension > 3 else "low"


def shift(teller: "Teller", by: int) -> None:
    """Within a scene it moves unremarked, and the scene's close tells the sum of it."""
    before = teller.state.tension
    if by:
        teller.happen(Tensed(by))
    if teller.state.scene is None:
        remark(teller, before)


def remark(teller: "Teller", before: int, label: str = "Tension") -> None:
    if mood(before) != mood(now := teller.state.tension):
        teller.beats[-1].changes.append(f"{label}: {mood(before)} → {mood(now)}")


def snaps(tension: int, dice: Dice, out_of: int) -> bool:
    """Whether something unplanned happens. The dice are left alone unless tension is high."""
    return tension >= HIGH and dice.chance((tension - HIGH + 2) / out_of)
