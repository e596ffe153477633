"""The players who stand in for a person in `simulate` and `paths`."""

from collections.abc import Iterator
from functools import cached_property

from solo.commands.author.proofing import work_faults
from solo.commands.author.works import Work
from solo.commands.game import Game
from solo.commands.oracle.drawing import Tables
from solo.commands.sectorbob.hooks import outcome_of
from solo.errors import BadUsage, Refusal
from solo.rules import pool
from solo.rules.hero import Factor, Hero
from solo.story import pools
from solo.story.acts import Attempt
from solo.story.proof.rehearsal import Move, Player, Step, rehearse
from solo.story.scene import Approach
from solo.story.state import Carried, State
from solo.story.suggest import arena_of
from solo.story.telling import Teller

MOST_RUNS = 100_000
IMPROVISED = "Something improvised"


class Troupe:
    """Rehearses one work with its ready heroes, each in turn."""

    def __init__(self, game: Game, work: Work, character: str = "") -> None:
        if faults := work_faults(game, work):
            raise Refusal("\n".join((*faults[:10], "Mend these first. /check lists every fault.")))
        self.game, self.work, self.library = game, work, work.library
        self.adventure = self.library.adventure(work.adventure) if work.adventure else None
        names = [character] if character else self.adventure.heroes if self.adventure else ()
        fallback = game.hero if game.party else self.library.hero("little-nim")
        self.heroes = [self.library.hero(name) for name in names] or [fallback]
        self.vocabulary = self.library.vocabulary
        # Suggesting is most of a run's cost, and the same few cases keep coming up.
        self._pools: dict[object, list[Factor]] = {}
        self._arenas: dict[tuple[str, ...], str] = {}

    def runs(self, count: int, player: Player) -> Iterator[tuple[Hero, list[Step]]]:
        if not 1 <= count <= MOST_RUNS:
            raise BadUsage(f"--runs takes a number from 1 to {MOST_RUNS:,}, not {count:,}.")
        for run in range(count):
            self.game.progress("Playing", run, count)
            teller = Teller(State(), self.heroes[run % len(self.heroes)], self.game.dice)
            teller.draw = lambda name: self._tables.draw(name)
            work = self.work
            yield teller.hero, rehearse(teller, self.library, player, work.adventure, work.scene)

    def by_the_rules(self, teller: Teller, ways: list[Approach]) -> Move:
        """Takes any approach that the hero can, and rolls the suggested pool."""
        hero, dice, state = teller.hero, teller.dice, teller.state
        open_ways = [way for way in ways if pools.can_attempt(hero, way, self.vocabulary)]
        way = dice.draw(open_ways) if open_ways else None
        action = way.do if way else IMPROVISED
        carried = self._imposed(state, hero, pools.words_for(action, way))
        if way and (way.task or way.fight):
            outcome = outcome_of(self.library, hero, way, dice)
        else:
            factors = pools.in_order([*self._suggested(state, hero, action, way), *carried])
            helping = sum(factor.helps for factor in factors)
            outcome = pool.kept(pool.throw(helping, len(factors) - helping, dice), helping)
        return self._move(Attempt(action, outcome, [factor.name for factor in carried]), way)

    def any_old_how(self, teller: Teller, ways: list[Approach]) -> Move:
        """Makes every approach and outcome as likely as any other, and now and then improvises."""
        way = teller.dice.draw([*ways, *ways, None])
        return self._move(
            Attempt(way.do if way else IMPROVISED, teller.dice.draw(range(1, 7))), way
        )

    def _move(self, attempt: Attempt, way: Approach | None) -> Move:
        words = (attempt.action, *(way.uses if way else ()))
        if words not in self._arenas:
            self._arenas[words] = arena_of(" ".join(words), self.vocabulary)
        return Move(attempt, way, self._arenas[words])

    def _imposed(self, state: State, hero: Hero, words: str) -> list[Factor]:
        def counts(one: Carried) -> list[Factor]:
            asked = (words, one.factor, one.lasting)
            if asked not in self._pools:
                alone = State(scene=state.scene, carried=[one])
                self._pools[asked] = pools.imposed(alone, hero, words, self.vocabulary)
            return self._pools[asked]

        return [factor for one in state.carried for factor in counts(one)]

    def _suggested(
        self, state: State, hero: Hero, action: str, way: Approach | None
    ) -> list[Factor]:
        held = tuple(name for kind in ("item", "condition") for name in state.memory.get(kind, ()))
        asked = (hero.id, action, way.uses if way else (), way.specialised if way else (), held)
        if asked not in self._pools:
            self._pools[asked] = pools.suggested(state, hero, action, way, self.vocabulary)
        return self._pools[asked]

    @cached_property
    def _tables(self) -> Tables:
        return Tables(self.game, self.adventure.setting if self.adventure else "")
