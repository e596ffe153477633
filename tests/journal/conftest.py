import shutil

import pytest

from solo.commands.runner import Runner
from solo.content.folders import cache_folder, state_folder
from solo.journal.changes import Append
from solo.journal.journal import Journal
from solo.journal.recovery import missing, plan_recovery
from solo.journal.replay import Fold
from solo.journal.undo import plan_redo, plan_undo


class Copy:
    """One copy of a campaign, driven through the journal alone, with a clock that we move."""

    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder, self.time = folder, 1_800_000_000
        self.restart()

    def restart(self):
        self.journal = Journal(self.folder, "test", lambda: self.time)

    def lose_cache(self):
        shutil.rmtree(cache_folder(), ignore_errors=True)

    def lose_history(self):
        shutil.rmtree(state_folder())

    def write(self, prose, **more):
        self.journal.commit(Append("write", prose, **more))

    def scene(self, title, text=None, prose=""):
        """An entry whose effect is easy to see: it adds its title to the scenes played."""
        event = {"is": "scene", "key": title, "title": title, "acts": 3}
        self.journal.commit(Append("scene", prose, text or title, [event]))

    def undo(self):
        plan = plan_undo(self.journal)
        self.journal.commit(plan.change)
        return plan

    def redo(self):
        self.journal.commit(plan_redo(self.journal).change)

    def recover(self):
        with self.journal.locked():
            self.journal.commit(plan_recovery(self.journal, missing(self.journal)))

    def by_hand(self, old, new, file=None):
        """Edit as most editors do, by writing another file and renaming it over this one."""
        file = file or self.file
        old, new = (text.encode() if isinstance(text, str) else text for text in (old, new))
        assert old in file.read_bytes()
        spare = file.with_suffix(".swap")
        spare.write_bytes(file.read_bytes().replace(old, new, 1))
        spare.replace(file)

    @property
    def files(self):
        with self.journal.locked():
            return self.journal.files()

    @property
    def file(self):
        return self.files[-1]

    @property
    def source(self):
        return "".join(file.read_text("utf-8") for file in self.files)

    @property
    def blocks(self):
        with self.journal.locked():
            return list(self.journal.blocks())

    @property
    def texts(self):
        return [block.text for block in self.blocks]

    @property
    def played(self):
        with self.journal.locked():
            fresh = Fold(self.journal.shelf)
            fresh.run(len(self.journal.files()))
            assert self.journal.state == fresh.state
            return [scene.title for scene in self.journal.state.played]

    def told(self):
        with self.journal.locked():
            self.journal.state  # noqa: B018 - folding is what finds skipped records
            return "\n".join(self.journal.notices())


@pytest.fixture
def copy_at(tmp_path):
    return lambda name: Copy(tmp_path / name)


@pytest.fixture
def copy(copy_at):
    return copy_at("campaign")


@pytest.fixture
def runner():
    """A whole game, in the first act of an adventure."""
    game = Runner(seed=1)
    game.type("/new Salt --adventure salt-ledger")
    return game
