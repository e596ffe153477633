"""The words that narration uses for a person."""

import re

from solo.errors import Refusal

FORMS = ("they", "them", "their", "theirs", "themself")
_KNOWN = {
    "she": "she her her hers herself",
    "he": "he him his his himself",
    "they": "they them their theirs themself",
    "it": "it it its its itself",
    "xe": "xe xem xyr xyrs xemself",
    "ze": "ze hir hir hirs hirself",
}


def pronouns_of(written: str) -> dict[str, str]:
    """Each form, and "was", from "she/her" or from all five forms spelt out."""
    parts = re.findall(r"[^\s/,]+", written.lower()) or ["they"]
    if len(parts) != len(FORMS):
        known = _KNOWN.get(parts[0], "").split()
        # In "she/they" the second word is another set that would do, not a form of the first.
        if not known or not all(part in known or part in _KNOWN for part in parts):
            raise Refusal(
                f'The pronouns "{written}" need all five forms, '
                'such as "fae/faer/faer/faers/faerself".'
            )
        parts = known
    return {**dict(zip(FORMS, parts, strict=True)), "was": "were" if parts[0] == "they" else "was"}
