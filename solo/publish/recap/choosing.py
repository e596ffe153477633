"""Spends a budget of words on the statements that are worth most."""

import heapq
from collections.abc import Callable, Sequence

from solo.publish.recap.sentences import word_count
from solo.publish.recap.statement import ESSENTIAL, Statement
from solo.publish.recap.weighing import stems

LONGEST_CHAIN = 9
_OF_THREADS = ("open", "want", "closed")
EASY_LENGTH = 28  # Past this, a passage has to be better to earn its words.


def choose(
    statements: Sequence[Statement], budget: int, cost: Callable[[Statement], int]
) -> list[list[Statement]]:
    """Each pick with all that it needs, best first, so that any first few picks make sense."""
    told = _Told(statements)
    queue = [(-told.value(one), at) for at, one in enumerate(statements) if told.lacks(one)]
    heapq.heapify(queue)
    picks: list[list[Statement]] = []
    least = 0.0
    while queue and -queue[0][0] >= least:
        was, at = heapq.heappop(queue)
        statement = statements[at]
        new, value = told.lacks(statement), told.value(statement)
        if not new or not told.wants(statement):
            continue
        if value < -was:
            heapq.heappush(queue, (-value, at))
        elif (price := sum(map(cost, new))) <= budget:
            budget -= price
            picks.append(new)
            told.add(new)
        elif picks and budget < 25:
            # What is left over is not worth filling with scraps, however short they are.
            least = least or 0.75 * min(value, 45)
    return picks


class _Told:
    """What has been chosen so far, which makes more of the same worth less."""

    def __init__(self, statements: Sequence[Statement]) -> None:
        self._chosen: set[Statement] = set()
        self._named: set[str] = set()
        self._stems: set[str] = set()
        self._sentences: set[str] = set()
        threads = (stems(one.values["name"]) for one in statements if one.kind in _OF_THREADS)
        self._threads = list(threads)

    def add(self, statements: Sequence[Statement]) -> None:
        self._chosen.update(statements)
        for statement in statements:
            self._named.update(statement.people)
            self._stems |= _about(statement)
            self._sentences.add(statement.values.get("text", ""))

    def lacks(self, statement: Statement) -> list[Statement]:
        return [link for link in _chain(statement) if link not in self._chosen]

    def wants(self, statement: Statement) -> bool:
        if statement.kind == "intent":
            return False  # It comes only with the acts that need it.
        if statement.kind != "said" or statement.starred:
            return not statement.if_named or statement.if_named in self._named
        about = _about(statement)
        repeated = statement.values["text"] in self._sentences
        # Naming a thread again adds little, unless a short name is in the player's own sentence.
        shortest = 4 if statement.role == "prose" else 3
        named = any(len(t & about) >= max(shortest, 0.75 * len(t)) for t in self._threads)
        return not repeated and not (named and statement.role != "ending")

    def value(self, statement: Statement) -> float:
        said = [link for link in self.lacks(statement) if link.kind == "said"]
        if not statement.starred and any(link.adrift for link in said):
            return statement.worth / 20
        if statement.worth > ESSENTIAL or statement.kind != "said" or not said:
            return statement.worth
        words = max(sum(word_count(link.values["text"]) for link in said), EASY_LENGTH)
        about = _about(statement)
        stale = min(len(about & self._stems), 3) / max(len(about), 4)
        return float(statement.worth * (1 - 0.35 * stale) * (EASY_LENGTH / words) ** 0.3)


def _about(statement: Statement) -> frozenset[str]:
    return stems(statement.values["text"]) if statement.kind == "said" else frozenset()


def _chain(statement: Statement) -> list[Statement]:
    """It and all that it needs; nothing if that is too much, or if any of it can't be used."""
    chain = [statement]
    for link in chain:
        chain += [needed for needed in dict.fromkeys(link.needs) if needed not in chain]
        if len(chain) > LONGEST_CHAIN or not link.worth:
            return [statement] if statement.starred else []
    return chain
