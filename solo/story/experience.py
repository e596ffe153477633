"""What finishing an adventure earns."""

from collections.abc import Iterable

from solo.rules.hero import Hero
from solo.rules.sectorbob.character import PROFESSION_PRICE, experience_for, sheet_of
from solo.story.crunch_events import Earned
from solo.story.telling import Teller


def award(teller: Teller, party: Iterable[Hero]) -> None:
    for hero in party:
        standing = teller.state.crunch.of(hero.id)
        if standing.dead:
            continue
        points = experience_for((*sheet_of(hero).traits, *standing.traits), standing.shown)
        total = standing.experience + points
        teller.happen(Earned(hero.id, points))
        why = ", with every trait shown" if points > 1 else ""
        enough = f" ({total} to spend with /grow)" if total >= PROFESSION_PRICE else ""
        teller.beats[-1].changes.append(f"{hero.short_name}: +{points} experience{why}{enough}")
