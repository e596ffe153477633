"""A thread's title, bent to fit a sentence: "Find my brother" as "to find her brother"."""

import re
from collections.abc import Mapping

from solo.story.orders import as_infinitive

_OBJECTS = "a an the my our your his her their its me us him them myself out up back off down"
_LEADS = "a an the my our your his her their this that who what why where how"
_ASKING = "who what why where when which whose how whether"
_OWN = {"my": "their", "our": "their", "your": "their", "me": "them", "myself": "themself"}


def _is_order(title: str) -> bool:
    """A verb that we don't know shows itself by what follows, as in "Exorcise the mill"."""
    first, second, *_ = (*title.lower().split(), "", "")
    named = first in _LEADS.split() or first.endswith(("ing", "s"))
    return bool(as_infinitive(title)) or (not named and second in _OBJECTS.split())


def infinitive(title: str, pronouns: Mapping[str, str]) -> str:
    """`pronouns` stand in for the hero wherever the title says "my" or "me"."""
    title = re.sub(r"^(I (want|need|have|mean) to|I must|to) ", "", title.rstrip(". "), flags=re.I)
    first = title.partition(" ")[0].lower()
    lowered = title[:1].lower() + title[1:]
    if title.endswith("?") and not re.match(r"(who|what) \w+ed ", lowered):
        return f"to answer the question ‘{title}’"
    if first in _ASKING.split():
        words = f"to find out {lowered.rstrip('?')}"
    elif _is_order(title):
        words = f"to {lowered}"
    elif first in _LEADS.split():
        words = f"to settle the matter of {lowered}"
    else:
        return f"to settle the matter of ‘{title}’"
    return re.sub(rf"\b({'|'.join(_OWN)})\b", lambda own: pronouns[_OWN[own[0]]], words)
