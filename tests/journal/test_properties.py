"""Random runs of play against a simple model, and random damage to records."""

import json
import random
import shutil
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from solo.commands.runner import Runner
from solo.content.folders import cache_folder, state_folder
from solo.errors import Refusal
from solo.journal.changes import Rewrite
from solo.journal.records import record_line
from solo.journal.replay import Fold
from solo.story import fold

SEEDED = {"derandomize": True, "deadline": None, "suppress_health_check": list(HealthCheck)}


def test_the_journal_agrees_with_a_stack_of_stories(copy_at, scale):
    copies = (copy_at(f"campaign {number}") for number in range(10**6))

    class Play(RuleBasedStateMachine):
        """The model keeps the whole story after each command, as (text, scene or None) pairs."""

        def __init__(self):
            super().__init__()
            self.copy, self.stories, self.undone, self.count = next(copies), [[]], [], 0

        def happened(self, story):
            self.stories.append(story)
            self.undone = []

        def fresh(self):
            self.count += 1
            return f"Passage {self.count}"

        @rule(repeated=st.booleans())
        def write(self, repeated):
            words = "Yes." if repeated else self.fresh()
            self.copy.write(words)
            self.happened([*self.stories[-1], (words, None)])

        @rule(prose=st.sampled_from(["", "Yes."]))
        def play(self, prose):
            title = self.fresh()
            self.copy.scene(title, prose=prose)
            self.happened([*self.stories[-1], *[(prose, None)] * bool(prose), (title, title)])

        @precondition(lambda self: self.stories[-1])
        @rule(back=st.integers(0, 5), redrawn=st.booleans())
        def rewrite(self, back, redrawn):
            story, words = list(self.stories[-1]), self.fresh()
            at = max(len(story) - 1 - back, 0)
            title = words if redrawn and story[at][1] else story[at][1]
            events = [{"is": "scene", "key": words, "title": words, "acts": 1}]
            block = self.copy.blocks[at]
            self.copy.journal.commit(
                Rewrite("edit", block, words, events if title == words else None)
            )
            story[at] = (words, title)
            self.happened(story)

        @precondition(lambda self: len(self.stories) > 1)
        @rule()
        def undo(self):
            self.copy.undo()
            self.undone.append(self.stories.pop())

        @precondition(lambda self: self.undone)
        @rule()
        def redo(self):
            self.copy.redo()
            self.stories.append(self.undone.pop())

        @rule(cache=st.booleans(), hours=st.sampled_from([0, 7]))
        def come_back(self, cache, hours):
            self.copy.time += hours * 3600
            self.copy.restart()
            if cache:
                self.copy.lose_cache()

        @precondition(lambda self: self.stories[-1])
        @rule()
        def lose_a_file_and_recover(self):
            self.copy.file.unlink()
            self.copy.told()
            self.copy.recover()

        @invariant()
        def agrees(self):
            assert self.copy.texts == [text for text, _ in self.stories[-1]]
            assert self.copy.played == [title for _, title in self.stories[-1] if title]
            assert self.copy.told() == ""

    options = settings(max_examples=scale(12, 200), stateful_step_count=30, **SEEDED)
    run_state_machine_as_test(Play, settings=options)


LINES = [
    *("1", "2", "3", "1", "She went on.", "/undo", "/undo", "/redo", "/redraw", "/retell Mine."),
    *("/roll jump --aside", "/scene", "/cut", "/note Hm.", "/edit the => a", "/cast Odile", "/end"),
    *("? Is it late", "/clock Dawn", "/thread Find the key", "/recover"),
    *("/cast Odile +1", "/cast Odile remove", "/clock Dawn +1", "/item Rope", "/track Coin -3"),
    *("/condition Limping", "[[Mara]] waved.", "/star", "/table twist --fresh", "/dice 2d6"),
    *(
        "/fight 2 thugs",
        "/fight wolf --auto",
        "/attack",
        "/attack",
        "/dodge",
        "/flee",
        "/fate live",
    ),
    *("/task climb --attribute agile", "/hurt 1 --lethal", "/heal --fit", "/grow --finished"),
    *("/as nim", "/as gudrun", "/author Ada", "/lend Nimble to Gudrun", "/post --for discord"),
    *("/reply Bea --outcome 4 --words It gave.", "/roll race --against Gudrun"),
    *("/autoplay --scenes 1", "/scene Mine --quick"),
]


NOT_ONE_STEP = ("/undo", "/redo", "/recover", "/autoplay", "/author")


def state_of(runner):
    with runner.game() as game:
        return game.state


def test_after_any_real_play_the_state_is_a_fresh_fold(scale):
    chance, runner = random.Random(1), Runner(seed=1)
    runner.type("/new Salt --character nim --character gudrun --adventure salt-ledger")
    for turn in range(scale(120, 1500)):
        line, before = chance.choice(LINES), fold.dump(state_of(runner))
        with suppress(Refusal):
            saved = runner.type(line).saved
            if saved and not line.startswith(NOT_ONE_STEP) and chance.random() < 0.2:
                after = fold.dump(state_of(runner))
                runner.type("/undo")
                assert fold.dump(state_of(runner)) == before, line
                runner.type("/redo")
                assert fold.dump(state_of(runner)) == after, line
        if chance.random() < 0.1:
            runner = Runner(seed=turn)
        if chance.random() < 0.04:
            shutil.rmtree(chance.choice([cache_folder(), state_folder()]), ignore_errors=True)
        with runner.game() as game:
            fresh = Fold(game.journal.shelf)
            fresh.run(len(game.journal.files()))
            assert fold.dump(game.state) == fold.dump(fresh.state)
            assert not fresh.skipped


def test_any_damage_to_a_file_gives_a_result_or_a_refusal(runner, scale):
    for line in ("She went in.", "1", "/note Hm.", "2", "/undo", "1"):
        runner.type(line)
    file = runner.journal.files()[-1]
    whole = file.read_bytes()
    bits = [b"", b"\xff", b"\n", b'"', b"[" * 5000, b"9" * 5000, b"\\ud800", b"\\u001b", b"null"]
    bits += [b"<!-- solo -->", b"<!-- solo {", b"\n<<<<<<< a\n", b"\n>>>>>>> b\n", b"\n---\n"]
    chance = random.Random(2)
    for _ in range(scale(30, 300)):
        data = whole
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            data = data[:at] + chance.choice(bits) + data[at + chance.choice([0, 1, 9, 300]) :]
        for other in file.parent.iterdir():
            other.unlink()
        file.write_bytes(data)
        for line in chance.sample(
            ["/choices", "/undo", "/redo", "/recover", "/edit a => b", "1"], 3
        ):
            with suppress(Refusal):
                runner.type(line)
        with suppress(Refusal), runner.game() as game:
            assert fold.load(fold.dump(game.state)) == game.state


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=4)
    | st.sampled_from(["a", "roll"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("is"), inner),
    max_leaves=4,
)
KEYS = st.sampled_from(["id", "at", "cmd", "events", "hash", "void", "end"])


def test_a_record_of_any_shape_costs_only_itself(copy, scale):
    copy.scene("One")
    file = copy.file
    whole = file.read_text("utf-8")

    @settings(max_examples=scale(60, 1000), **SEEDED)
    @given(st.dictionaries(KEYS, VALUES))
    def check(fields):
        line = record_line({"id": "odd", **fields})
        file.write_text(f"{whole}\n<!-- solo -->\nOdd.\n{line}\n", "utf-8")
        assert json.loads(line[10:-4]) == {"id": "odd", **fields}
        assert (copy.played, copy.texts[:2]) == (["One"], ["One", "Odd."])

    check()
