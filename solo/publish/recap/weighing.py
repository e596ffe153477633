"""How much of the story one of the player's own sentences carries."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from solo.publish.recap.sentences import unspoken, word_count
from solo.story.aims import is_order
from solo.words import fold

_SMALL = frozenset(
    "about after again also back been before being could didn does down each even "  # noqa: SIM905
    "ever from going "
    "have here into just know like made make more most much never only other over really said "
    "same should since some still such than that their them then there these they thing this "
    "those though through time under very wasn well were what when where which while will with "
    "would your".split()
)
# Verbs of purpose and of change: the sentences that hold them are the ones that move a plot.
_TURNS = re.compile(
    r"\b(?:vow|sw[eo]ar|swore|promis|decid|resolv|agree|refus|must\b|need (?:you|that|to)\b"
    r"|ha[ds] to\b|kill|murder|die[ds]\b|dead\b|betray|discover|found\b|finds?\b|learn"
    r"|reali[sz]|reveal|confess|admit|turn(?:s|ed) out|st[eo]al|stole|escap|fled\b|captur|arrest"
    r"|rescu|duel|trail|sighting|clue|avenge|attack|ambush|arriv|vanish|disappear|missing|lied\b|lost\b|won\b|fail|destroy|burn(?:ed|t)"
    r"|ravag|threat|plague|heist|ransom|secret\b|guilt"
    r"|wounded|poison|hired|caused|fault\b|truth\b|at last|in the end|finally|the verdict)",
    re.I,
)
_VOW = re.compile(r"\b(?:vow(?:s|ed)?|sw[eo]ars?|swore|promised?|resolved|decided)\b.* to ", re.I)
_CHATTER = re.compile(
    r"\b(?:maybe|perhaps|might|probably|seemed|usual(?:ly)?|sometimes|undoubtedly|something|technically|you)\b",
    re.I,
)
_SPEAKER = re.compile(r"[\w .-]{1,25}(?: \([^()]*\))?: ")


@lru_cache(maxsize=20_000)
def stems(text: str) -> frozenset[str]:
    """The words that say what it is about, cut short so that their endings don't matter."""
    words = re.findall(r"[^\W\d_]{4,}", fold(text))
    return frozenset(word[:6] for word in words if word not in _SMALL)


class Scales:
    """A story is about the words that keep coming back, and those of its threads and vows."""

    def __init__(self, sentences: Sequence[str], threads: Iterable[str]) -> None:
        self._uses = Counter(stem for text in sentences for stem in stems(text))
        self._most = math.log(max([3, *self._uses.values()]))
        vows = [text for text in sentences if _VOW.search(text)][-3:]
        objects = [name.partition(" ")[2] if is_order(name) else name for name in threads]
        # The hero's name is everywhere, and so tells nothing.
        common = {stem for stem, uses in self._uses.items() if uses > 3 + len(sentences) / 6}
        self._aims = stems(" ".join([*objects, *vows])) - common
        self._uses.subtract({stem: self._uses[stem] - 2 for stem in common})

    def weigh(self, text: str, names: int) -> float:
        """From 0 to about 1."""
        about, words, told = stems(text), word_count(text), unspoken(text)
        # Long sentences hold more of any words, so it is their share that counts.
        central = sum(math.log(max(self._uses[stem], 1)) for stem in about)
        central = min(2 * central / (max(len(about), 5) * self._most), 1)
        hits = len(about & self._aims)
        turns = (0, 0.22, 0.32)[min(len(_TURNS.findall(text)), 2)] + 0.2 * bool(_VOW.search(text))
        weight = 0.2 + 0.3 * central + turns + 0.06 * min(names, 2)
        weight += 0.11 * min(hits, 3)
        for applies, factor in (
            (not 6 <= words <= 55, 0.6),
            (told != text and not (turns or hits > 1), 0.5),
            (told != text and self._aims and not hits, 0.7),  # Talk that is beside the point.
            (text.rstrip("\"”’'").endswith("?"), 0.5),
            (len(re.findall(r"[.!?] ", text)) > 1, 0.75),  # A whole speech.
            (_SPEAKER.match(text), 0.4),
            (_CHATTER.search(told), 0.7),
        ):
            weight *= factor if applies else 1
        return min(weight, 1)
