"""Goals and offers are written for the present, and a recap tells them in the past."""

import re

from solo.story.aims import is_order

_IRREGULAR = dict(
    pair.split(":")
    for pair in """bear:bore beat:beat become:became break:broke bring:brought build:built
    buy:bought catch:caught choose:chose come:came creep:crept cut:cut deal:dealt dig:dug do:did
    draw:drew drink:drank drive:drove eat:ate feed:fed fight:fought find:found flee:fled fly:flew
    forgive:forgave get:got give:gave go:went have:had hear:heard hide:hid hit:hit hold:held
    keep:kept know:knew lay:laid lead:led leave:left let:let light:lit lose:lost make:made meet:met
    outrun:outran overthrow:overthrew pay:paid put:put quit:quit read:read rebuild:rebuilt
    repay:repaid ride:rode run:ran say:said see:saw seek:sought sell:sold send:sent set:set
    shake:shook shoot:shot shut:shut sing:sang sit:sat slay:slew sleep:slept speak:spoke
    spring:sprang stand:stood steal:stole strike:struck swim:swam swing:swung take:took
    teach:taught tell:told think:thought throw:threw understand:understood undo:undid wake:woke
    win:won write:wrote admit:admitted outwit:outwitted travel:travelled eavesdrop:eavesdropped
    need:needed want:wanted expect:expected hurt:hurt owe:owed""".split()  # noqa: SIM905
)
_DOUBLES = re.compile(r"[^aeiou]+[aeiou][bgmnpt]")
_HELPERS = {
    "is": "was",
    "are": "were",
    "has": "had",
    "have": "had",
    "does": "did",
    "goes": "went",
    "will": "would",
    "can": "could",
    "won't": "wouldn't",
    "can't": "couldn't",
    "isn't": "wasn't",
    "doesn't": "didn't",
    "would like": "wanted",
    "tonight": "that night",
    "Tonight": "That night",
}
# Only those that are hardly ever nouns.
_PRESENT = "needs|wants|thinks|knows|tells|expects|becomes|hurts|owes|says|looks(?= after)"
_SHIFTS = re.compile(rf"(?<!\bto )(?<!ould )\b(?:{'|'.join(_HELPERS)}|{_PRESENT})(?![\w'])")


def past(verb: str) -> str:
    """ "" for a verb that we don't know, or whose past depends on its sense."""
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb in ("be", "lie") or not is_order(verb) or not verb.isalpha():
        return ""
    if _DOUBLES.fullmatch(verb):
        return f"{verb}{verb[-1]}ed"
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


def done(infinitive: str) -> str:
    """ "to get the bell back" as "got the bell back"; "" if it may hold a second verb."""
    verb, _, rest = infinitive.removeprefix("to ").partition(" ")
    simple = past(verb) and not re.search(r",|\b(?:and|or|then)\b", rest)
    return f"{past(verb)} {rest}".strip() if simple else ""


def looking_back(text: str) -> str:
    """ "who is paying" as "who was paying"."""
    return _SHIFTS.sub(lambda found: _HELPERS.get(found[0]) or past(found[0][:-1]), text)
