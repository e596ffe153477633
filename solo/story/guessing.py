"""What a name is, going by the words around it."""

import re

from solo.story.memory import Changed
from solo.words import key

_HE = "brother|father|son|uncle|nephew|husband|grandfather|mr|sir|lord|king|prince|duke|baron"
_SHE = (
    "sister|mother|daughter|aunt|niece|wife|grandmother"
    "|mrs|ms|miss|lady|dame|queen|princess|duchess"
)
_TITLE = re.compile(
    rf"({_HE}|{_SHE}|captain|doctor|dr|inspector|sergeant|professor|master|commander|cousin)\b\.? "
)
_KIN = re.compile(rf"\b(?:my|our|her|his|their) (?:\w+ )?(?:{_HE}|{_SHE}|friend|cousin)(?=,? $)")
_PLACE_WORD = re.compile(
    r"\b(street|lane|road|row|alley|square|bridge|gate|inn|tavern|bar|cafe|house|hall|manor|tower"
    r"|keep|castle|palace|fort|temple|church|chapel|abbey|market|docks?|quay|wharf|pier|harbou?r"
    r"|port|bay|cove|river|lake|sea|falls|forest|woods?|marsh|fen|valley|hills?|pass|caves?|ruins"
    r"|mountains?|island|isle|city|town|village|station|hotel|school|library|mine|mill|farm|yard"
    r"|park|quarter|district|colony|outpost|base)$|^(mount|port|fort|lake|isle of) "
)
_BEFORE_A_PLACE = re.compile(
    r"\b(in|into|inside|outside|through|across|reached|entered|home from"
    r"|(parish|town|village|city|port|kingdom|isle|island|land|streets) of"
    r"|(arrived|back|stayed|up|down|was|were|met|stopped) at"
    r"|(went|walked|rode|sailed|flew|drove|came|got|road|way|returned|back|down|up) to)( the)? $"
)
_BEFORE_EITHER = re.compile(r"\b(at|to|from|of|on|near|towards?|past|left|the) $")
_BEFORE_A_PERSON = re.compile(
    r"\b(spoke|speak|said|say|talk|talked|lied|turned|whispered|wrote|gave it|listened|shouted"
    r"|smiled|nodded|glared|stared|looked|letter|word|message|help) (at|to|from) $"
)


def guess(name: str, before: str) -> Changed:
    """A person or a place. One that could be either is "unsure", and gets no part in a scene."""
    if kin := _KIN.search(before):
        details = {"about": kin[0]} | pronouns_for(name, kin[0])
        return Changed("cast", name, details=details)
    if _TITLE.match(key(name)) and not _PLACE_WORD.search(key(name)):
        return Changed("cast", name, details={"guessed": "yes"} | pronouns_for(name, ""))
    if _PLACE_WORD.search(key(name)) or _BEFORE_A_PLACE.search(before):
        return Changed("place", name, details={"guessed": "yes"})
    unsure = _BEFORE_EITHER.search(before) and not _BEFORE_A_PERSON.search(before)
    return Changed("cast", name, details={"guessed": "unsure" if unsure else "yes"})


def pronouns_for(name: str, about: str) -> dict[str, str]:
    """As details, where "Aunt Bess" or "my brother" has said already."""
    for words, pronouns in ((_HE, "he/him"), (_SHE, "she/her")):
        kin = re.fullmatch(rf"(my|our|her|his|their|\w+'s) (\w+ )?({words})", key(about))
        if kin or re.match(rf"({words})\.? ", key(name)):
            return {"pronouns": pronouns}
    return {}
