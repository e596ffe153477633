"""How any command rolls on a table."""

from solo.commands.game import Game
from solo.content.tables.shelf import Shelf, shelf_for
from solo.errors import BadUsage
from solo.story.oracle import Dealt
from solo.story.table import OWN
from solo.story.table_roll import Roller

MOST_TIMES = 100


class Tables:
    """The player's tables, with the campaign's names and what it has already drawn."""

    def __init__(self, game: Game, setting: str = "") -> None:
        self.shelf = shelf_of(game, setting)
        memory = game.state.memory
        own = {
            kind: [known.name for known in memory.get(kind, {}).values() if not known.status]
            for kind in OWN
        }
        self.roller = Roller(self.shelf.find, game.dice, own, game.state.dealt)
        self._drawn: dict[str, set[str]] = {}

    def draw(self, name: str) -> str:
        """A result that differs from this command's earlier ones. It takes no typed dice."""
        table = self.shelf.choose(name)
        return self.roller.roll(table, self._drawn.setdefault(table.id, set())).text

    def dealt(self) -> list[Dealt]:
        """The events that keep rows of tables without repeats from coming up again."""
        roller = self.roller
        return [
            Dealt(name, tuple(sorted(gone)), shuffled=True)
            if name in roller.shuffled
            else Dealt(name, tuple(sorted(gone.difference(roller.spent.get(name, ())))))
            for name, gone in roller.decks.items()
        ]


def draw(game: Game, name: str) -> str:
    return Tables(game).draw(name)


def shelf_of(game: Game, setting: str = "") -> Shelf:
    return shelf_for(game.folder, setting or (game.campaign.setting if game.in_campaign else ""))


def check_times(times: int) -> None:
    if not 1 <= times <= MOST_TIMES:
        raise BadUsage(f"--times takes a number from 1 to {MOST_TIMES}, not {times:,}.")
