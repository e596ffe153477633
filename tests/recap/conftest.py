import pytest

MILL = """\
/begin --premise The river took my brother Tam in the spring flood. --goal Find my brother
I went down to the mill at first light. The wheel was chained and the yard was full of wet sacks.
/roll get the truth out of Odo --dice 2 --bare
Odo swore that he had bought the knife from a pedlar. I didn't believe a word.
/note Odo is really the father
/roll search the mill loft --dice 6 --bare
Under the floor I found the boat's name board, sawn off clean. No flood does that.
/roll slip away --dice 1 --bare
The ladder broke under me. Odo's men dragged me to the lock-up.
/end Get word to the ferrywoman
/scene The Lock-Up --quick --goal Escape before morning
It rained all night. I counted the bricks, and thought about Tam teaching me to whistle.
/roll talk the guard round --dice 5 --bare
The guard unlocked the door and told me that Tam was alive in June.
"""


@pytest.fixture
def blank(table):
    """Little Nim, with nothing written."""
    table.type("/new Skerrow --character little-nim")
    return table


@pytest.fixture
def mill(blank):
    """Two sessions of the player's own story, in the first person."""
    blank.type(*MILL.splitlines())
    return blank


@pytest.fixture
def ledger(table):
    """The Salt Ledger, in the second act of its first scene."""
    table.type("/new Skerrow --character little-nim --adventure salt-ledger", "1")
    return table


@pytest.fixture
def edit():
    """Changes words in a campaign's files, as an editor would."""

    def change(sitting, old, new):
        files = [file for file in sitting.files if old in file.read_text("utf-8")]
        assert files
        for file in files:
            file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")

    return change
