"""What happens unplanned when tension is high, aimed at the campaign's own lists."""

from collections.abc import Sequence

from msgspec import Struct

from solo.rules.ladder import succeeds
from solo.story.director import staging, tension
from solo.story.director.casting import Company
from solo.story.events import Left
from solo.story.scene import Line
from solo.story.state import Carried, RoleKind
from solo.story.telling import Teller

LATELY = 7  # Scenes.
# The leads over those scenes that each bring a descriptor.
AHEAD = (5, 7)
BEHIND = (1, 3)


class Twist(Line, frozen=True):
    """`text` is narration. `ask` stands in for it where the player does the writing."""

    roles: dict[str, RoleKind] = {}
    helps: bool = False


class Twists(Struct, frozen=True):
    interruptions: tuple[Twist, ...]
    alterations: tuple[Twist, ...]
    events: tuple[Twist, ...]
    winning: tuple[str, ...]
    losing: tuple[str, ...]


def due(teller: Teller, pace: str) -> str:
    """Whether the scene that is opening is "interrupted", "altered" or, with "", as planned."""
    if pace in ("quiet", "epilogue", "opening") or not tension.snaps(
        teller.state.tension, teller.dice, 5
    ):
        return ""
    return "interrupted" if teller.dice.chance(teller.state.tension / 14) else "altered"


def turn_luck(teller: Teller, twists: Twists) -> None:
    """A hero who keeps winning takes a Disadvantage, and one who is behind gets an Advantage."""
    results = [succeeds(scene.outcome) for scene in teller.state.played if scene.outcome][-LATELY:]
    wins, losses = results.count(True), results.count(False)
    winning = wins > losses
    count = sum(wins - losses >= lead for lead in AHEAD) + sum(losses - wins >= n for n in BEHIND)
    if not count or len(results) < 2:
        return
    names = [Line(leaves=name) for name in (twists.winning if winning else twists.losing)]
    lines = [teller.fresh(names) for _ in range(count)]
    left = [Carried(line.leaves, not winning, teller.hero.id) for line in lines if line]
    teller.happen(*map(Left, left))
    form = f"{'Won' if winning else 'Lost'} {max(wins, losses)} of the last {len(results)}"
    teller.beats[-1].changes.append(f"{form}: {', '.join(one.factor.signed for one in left)}")


def spring(teller: Teller, twists: Sequence[Twist], aloud: bool, elsewhere: bool = True) -> None:
    """Tells one twist in the current beat. `elsewhere` keeps the scene's own people out of it."""
    company = Company(teller.state, teller.hero, teller.dice)
    busy = {role.name for role in teller.roles.values() if elsewhere and role.kind != "thread"}
    thread = next(iter(company.threads), None)
    if any(role.kind in ("setback", "benefit") for role in teller.roles.values() if elsewhere):
        busy |= {echo.name for echo in company.echoes}  # One old roll is enough for a scene.
    castings = [(twist, company.cast(twist.roles, thread, None, busy)) for twist in twists]
    possible = [(twist, roles) for twist, roles in castings if roles is not None]
    aimed = [pair for pair in possible if pair[1]] or possible
    twist = teller.fresh([twist for twist, _ in aimed])
    if twist is None:
        return
    with teller.casting(next(roles for one, roles in aimed if one is twist)):
        staging.bring_on(teller, teller.roles.values())
        teller.ask("" if aloud else twist.ask, "menu")
        teller.tell(Line(twist.text if aloud else "", effects=twist.effects))
        if twist.leaves:
            outside = teller.state.scene is None
            left = Carried(teller.fill(twist.leaves), twist.helps, teller.hero.id, offered=outside)
            teller.happen(Left(left))
            when = "On offer" if outside else "Next roll"
            teller.beats[-1].changes.append(f"{when}: {left.factor.signed}")
