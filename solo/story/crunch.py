"""What the story remembers of SectorBob's rules: wounds, growth, and the fight under way."""

from msgspec import Struct

from solo.rules.sectorbob.battle import Battle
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
    has_rolled: bool = False


class OpenFight(Struct, omit_defaults=True):
    key: str
    battle: Battle
    action: str = ""
    act: str = ""  # The scene's key and the act that it will settle, if any.


class Crunch(Struct, omit_defaults=True):
    heroes: dict[str, Standing] = {}
    fight: OpenFight | None = None

    def of(self, hero: str) -> Standing:
        return self.heroes.get(hero) or Standing()
