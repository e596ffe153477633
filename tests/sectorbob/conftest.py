import pytest

from solo.content.rulebook import load_book
from solo.rules.sectorbob.foes import read_foes
from solo.rules.sectorbob.muster import from_foe, from_hero, muster
from solo.rules.sectorbob.sheet import ATTRIBUTES, Sheet
from solo.rules.sectorbob.wounds import Wounds

ODILE = """\
name: Odile Marsh
called: Odile
pronouns: she/her
combat_style: boathook and bad language
sectorbob:
  attributes: {prowess: 4, agile: 3, intellect: 4, style: 2}
  professions: {medic: 2}
  traits: [Gruff]
  weapons: [dagger]
  armor: 1
"""


@pytest.fixture
def book():
    return load_book()


@pytest.fixture
def sheet():
    def make(professions=(), weapons=(), armor=0, traits=("Gruff",), **attributes):
        return Sheet(
            attributes=dict.fromkeys(ATTRIBUTES, 3) | attributes,
            professions=dict(professions),
            weapons=tuple(weapons),
            traits=traits,
            armor=armor,
        )

    return make


@pytest.fixture
def field(book, sheet):
    """A fight in its first turn, with the hero "@" to act against "A", "B" and so on."""

    def make(foes="Rook (dagger)", distance=1, allies="", vehicle="", surprised="nobody", **hero):
        ride = read_foes(vehicle, book)[0] if vehicle else None
        me = from_hero("hero", "Hero", sheet(**hero), book, Wounds(), ride)
        ours, theirs = ([from_foe(f, book) for f in read_foes(s, book)] for s in (allies, foes))
        battle = muster([me, *ours], theirs, book, distance=distance, surprised=surprised)
        battle.turn, battle.waiting = 1, [one.token for one in battle.fighters]
        return battle

    return make


@pytest.fixture
def start(table, tmp_path):
    """Begins a campaign for these sheets, with no scene open."""

    def begin(*sheets):
        paths = [tmp_path / f"hero{n}.yaml" for n, _ in enumerate(sheets)]
        for path, text in zip(paths, sheets, strict=True):
            path.write_text(text, "utf-8")
        table.runner.run("new", "Pit", character=[str(path) for path in paths])
        if table.state.scene:
            table.type("/cut")
        return table

    return begin


@pytest.fixture
def odile(start):
    return start(ODILE)


@pytest.fixture
def pair(start):
    """Odile, and a companion who is no medic."""
    bram = ODILE.replace("Odile", "Bram").replace("medic: 2", "soldier: 1").replace("she/her", "he")
    return start(ODILE, bram)
