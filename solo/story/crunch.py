"""What the story remembers of SectorBob's rules: wounds, growth, and the fight under way."""

from msgspec import Struct

from solo.rules.sectorbob.battle import Battle, Fighter
from solo.rules.sectorbob.wounds import Wounds


class Standing(Struct, omit_defaults=True):
    """What lies over one hero's sheet."""

    wounds: Wounds = Wounds()
    treated: bool = False  # A medic has had the one try that each fight allows.
    dead: bool = False
    experience: int = 0
    gains: dict[str, int] = {}
    traits: list[str] = []  # Taken in play, by a hero whose sheet has none.
    shown: list[str] = []
    briefed: bool = False  # Told which attributes were read from the Aspects.


class OpenFight(Struct, omit_defaults=True):
    key: str
    battle: Battle
    hero: str  # Whose roll it counts as.
    action: str = ""
    act: str = ""  # The scene's key and the act that it will settle, if any.
    used: tuple[str, ...] = ()  # The carried descriptors that it spends.


class Crunch(Struct, omit_defaults=True):
    heroes: dict[str, Standing] = {}
    fight: OpenFight | None = None

    def of(self, hero: str) -> Standing:
        return self.heroes.get(hero) or Standing()

    def fighter(self, hero: str) -> Fighter | None:
        """The hero in the fight under way, if they are in it on foot."""
        fighters = self.fight.battle.fighters if self.fight else ()
        return next((one for one in fighters if one.hero == hero and one.nature != "vehicle"), None)

    def wounds(self, hero: str) -> Wounds:
        """A fight keeps its heroes' wounds until it ends."""
        return (self.fighter(hero) or self.of(hero)).wounds
