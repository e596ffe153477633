"""The dictionary words that a typed word might come from.

Working back from the few words that were typed spares stemming the whole vocabulary at start.
"""

from functools import lru_cache

_IRREGULAR = {
    "ran": "run", "swam": "swim", "stole": "steal", "fought": "fight", "hid": "hide",
    "crept": "creep", "leapt": "leap", "threw": "throw", "shot": "shoot", "rode": "ride",
    "drove": "drive", "flew": "fly", "fled": "flee", "sang": "sing", "spoke": "speak",
    "broke": "break", "caught": "catch", "bought": "buy", "sold": "sell", "dug": "dig",
    "held": "hold", "kept": "keep", "told": "tell", "took": "take", "made": "make",
    "found": "find", "wrote": "write", "swung": "swing", "struck": "strike", "snuck": "sneak",
    "taught": "teach", "lying": "lie", "tying": "tie", "feet": "foot", "teeth": "tooth",
    "men": "man", "children": "child", "mice": "mouse",
}  # fmt: skip
_INFLECTIONS = (
    ("ies", "y"), ("ied", "y"), ("s", ""), ("es", ""), ("ves", "f"), ("ves", "fe"),
    ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
)  # fmt: skip
_DERIVATIONS = (
    ("ily", "y"), ("ly", ""), ("bly", "ble"), ("ally", ""), ("iness", "y"), ("ness", ""),
    ("er", "e"), ("er", ""), ("or", ""), ("or", "e"), ("ion", "e"), ("ion", ""), ("ation", "e"),
    ("ation", ""), ("ment", ""), ("ful", ""), ("less", ""), ("ive", "e"), ("ive", ""),
    ("ist", ""), ("ist", "y"), ("ism", ""), ("ity", ""), ("ity", "e"), ("ic", "y"), ("ic", ""),
    ("ical", "y"), ("al", ""), ("ian", ""), ("ian", "y"), ("ence", "ent"), ("ance", "ant"),
    ("ery", ""), ("ry", ""), ("ship", ""), ("ous", ""), ("ish", ""), ("y", ""), ("phobia", "phobe"),
    ("phobic", "phobe"), ("ize", "ise"), ("yze", "yse"), ("or", "our"), ("ense", "ence"),
)  # fmt: skip


def _without(word: str, endings: tuple[tuple[str, str], ...], shortest: int) -> list[str]:
    found = []
    for ending, replacement in endings:
        base = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(base) >= shortest:
            found.append(base)
            if base[-1] == base[-2] and ending[0] in "eiy":
                found.append(base[:-1])
    return found


@lru_cache(maxsize=4096)
def inflections(word: str) -> tuple[str, ...]:
    """The word, then what it may be a plural or a tense of."""
    return (word, *([_IRREGULAR[word]] if word in _IRREGULAR else _without(word, _INFLECTIONS, 3)))


@lru_cache(maxsize=4096)
def forms(word: str) -> tuple[str, ...]:
    """The word's inflections, then what it may be derived from, nearest first."""
    near = inflections(word)
    far = [base for form in near for base in _without(form, _DERIVATIONS, 4)]
    if word.startswith("un") and len(word) > 6:
        far += forms(word[2:])
    return tuple(dict.fromkeys((*near, *far)))
