import pytest

SCENE = """\
title: {title}
pace: {pace}
roles: {roles}
why: "{why}"
acts:
  - prompt: "{prompt}"
    approaches: [{{do: Try it, success: It worked., failure: It failed.}}]
"""


@pytest.fixture
def nim(table):
    """Little Nim, in a campaign with nothing in it."""
    table.type("/new Harbour --character little-nim")
    return table


@pytest.fixture
def stage(nim):
    """Writes a library scene into the campaign, and gives its id."""

    def write(id, roles, prompt, pace="steady", more=""):
        path = nim.folder / "scenes" / f"{id}.yaml"
        path.parent.mkdir(exist_ok=True)
        text = SCENE.format(title=id.title(), pace=pace, roles=roles, why="Now.", prompt=prompt)
        path.write_text(text + more, "utf-8")
        return id

    return write


@pytest.fixture
def finish(nim):
    """Plays the open scene out, on one face of the die."""

    def play(face):
        while nim.state.scene:
            reply = nim.type(f"/roll press on --bare --dice {face}")
        return reply

    return play
