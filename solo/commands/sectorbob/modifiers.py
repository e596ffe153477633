"""The modifiers that only the player can know of."""

import re
from collections.abc import Mapping, Sequence

from solo.rules.sectorbob.tasks import Term
from solo.words import choose, key, listed

_NUMBERED = re.compile(r"([+−-]?[0-9]{1,2})(?: +(.*))?")


def read_modifiers(typed: Sequence[str], table: Mapping[str, int]) -> tuple[list[Term], list[Term]]:
    """Those named from the table, and those given as a number, such as "+2 high ground"."""
    named: dict[str, int] = {}
    numbered: list[Term] = []
    for words in typed:
        if found := _NUMBERED.fullmatch(words.strip()):
            numbered.append((found[2] or "", int(found[1].replace("−", "-"))))
        else:
            fix = f"Give {listed([*table, 'a number such as +1'], 'or')}."
            plain = key(words.replace("-", " ")).replace("lack of ", "no ")
            name = choose(plain, table, "modifier", fix)
            named[name] = table[name]
    return list(named.items()), numbered
