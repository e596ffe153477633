from pathlib import Path

import pytest

from solo.commands.runner import Runner

ODILE = """\
name: Odile Marsh
called: Odile
aspects:
  mental: {advantages: [Patient], disadvantages: [Superstitious]}
  physical: {advantages: [{name: Sea Legs, covers: [balance, boats, storms]}]}
"""


@pytest.fixture
def odile():
    path = Path("odile.yaml")
    path.write_text(ODILE, "utf-8")
    return path


@pytest.fixture
def party(table, odile):
    """Nim, with Odile beside her, in the first act of a scene."""
    table.runner.run("new", "Harbour", character=["nim", str(odile)])
    table.type("/scene The Crossing")
    return table


@pytest.fixture
def weave(odile):
    """Weaves these bytes or this text, and gives back the same kind."""

    def weave(content, seed=None, **options):
        draft = Path("draft.md")
        draft.write_bytes(content if isinstance(content, bytes) else content.encode())
        Runner(seed=seed).run("weave", "draft.md", **options)
        return draft.read_bytes() if isinstance(content, bytes) else draft.read_bytes().decode()

    return weave
