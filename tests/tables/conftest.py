import json

import pytest

from solo.commands.runner import Runner
from solo.content.tables.files import read_tables


@pytest.fixture
def shelf_folder(home):
    folder = home / "tables"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def drop(shelf_folder):
    """Puts a file into the player's tables folder."""

    def drop(name, content):
        path = shelf_folder / name
        path.parent.mkdir(exist_ok=True)
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return drop


@pytest.fixture
def read(drop):
    return lambda name, content: read_tables(drop(name, content), "t")


@pytest.fixture
def shell(shelf_folder):
    return Runner(seed=1)


@pytest.fixture
def prompt(shelf_folder):
    runner = Runner(seed=1, at_prompt=True)
    runner.run("new", "Harbour")
    return runner


@pytest.fixture
def journal(shelf_folder):
    files = lambda: sorted(shelf_folder.parent.glob("journals/*/sessions/*.md"))  # noqa: E731
    return lambda: "".join(path.read_text(encoding="utf-8") for path in files())
