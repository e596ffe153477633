"""Spends a budget of words on the statements that are worth most."""

from collections.abc import Callable, Sequence

from solo.publish.recap.sentences import word_count
from solo.publish.recap.statement import Statement
from solo.publish.recap.weighing import stems

LONGEST_CHAIN = 6
EASY_LENGTH = 28  # Past this, a passage has to be better to earn its words.


def choose(
    statements: Sequence[Statement], budget: int, cost: Callable[[Statement], int]
) -> list[list[Statement]]:
    """Each pick with all that it needs, best first, so that any first few picks make sense."""
    chains = {one: chain for one in statements if one.worth and (chain := _chain(one))}

    def value(statement: Statement) -> float:
        said = [one.values["text"] for one in chains[statement] if one.kind == "said"]
        if statement.worth > 80 or not said:
            return statement.worth
        words = max(sum(map(word_count, said)), EASY_LENGTH)
        return float(statement.worth * 0.96 ** (len(said) - 1) * (EASY_LENGTH / words) ** 0.22)

    picks: list[list[Statement]] = []
    chosen: set[Statement] = set()
    told: list[set[str]] = []
    named: set[str] = set()
    least = 0.0
    for statement in sorted(chains, key=value, reverse=True):
        if value(statement) < least:
            break
        about = stems(statement.values["text"]) if statement.kind == "said" else set()
        unwanted = statement.if_named and statement.if_named not in named
        if statement in chosen or unwanted or (not statement.starred and _repeats(about, told)):
            continue
        new = [one for one in chains[statement] if one not in chosen]
        if (price := sum(map(cost, new))) > budget:
            # What is left over is not worth filling with scraps, however short they are.
            least = least or (0.75 * min(value(statement), 45) if budget < 25 and picks else 0)
            continue
        budget -= price
        picks.append(new)
        chosen.update(new)
        told += [stems(one.values.get("text") or one.values.get("name", "")) for one in new]
        named.update(name for one in new for name in one.people)
    return picks


def _chain(statement: Statement) -> list[Statement]:
    """It and all that it needs; nothing if that is too much, or if any of it can't be used."""
    chain = [statement]
    for link in chain:
        chain += [needed for needed in dict.fromkeys(link.needs) if needed not in chain]
        if len(chain) > LONGEST_CHAIN or not link.worth:
            return [statement] if statement.starred else []
    return chain


def _repeats(about: set[str], told: Sequence[set[str]]) -> bool:
    alike = (len(about & old) / len(about | old) for old in told[-200:] if about)
    return any(share > (0.5 if len(about) > 6 else 0.8) for share in alike) and len(about) > 1
