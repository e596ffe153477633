"""A thread's title, bent to fit a sentence: "Find my brother" as "to find her brother"."""

import re
from collections.abc import Mapping

_VERBS = frozenset(
    """abandon accept accuse act admit aim ambush answer apologise appeal approach argue arrest
    arrive ask attack avenge avoid bargain be bear beat become befriend beg betray blend block
    bluff board borrow break bribe bring build burn bury buy call calm capture carry catch
    challenge charge charm chase cheat check choose claim clean clear climb close coax collect
    come comfort complete confess confront contact convince count cover crack crawl creep cross
    cure cut dance deal decide decode defeat defend defy deliver demand deny destroy determine dig
    disable disarm discover disguise distract dive do dodge drag draw drink drive drop duck earn
    eat eavesdrop end endure enter escape escort examine explain explore expose face feed fetch
    fight figure fill find finish fix flatter flee fly follow fool force forge forgive free gain
    gather get give go grab guard guide hack haggle halt hand have heal hear help hide hire hit
    hold hunt identify impress infiltrate inspect intimidate investigate join jump keep kick kill
    knock land last lay lead leap learn leave let lie lift light listen live locate look lose lure
    make map marry meet mend move name negotiate obtain offer open outrun outwit overthrow own
    pass pay persuade pick plant play plead prepare press pretend prevent promise protect prove
    pull push put question quit raise reach read rebuild reclaim recover recruit redeem refuse
    regain remember remove repair repay report rescue resist restore retrieve return reunite
    reveal ride rob row run sabotage sail save say scale scare scout search secure see seek seize
    sell send serve set settle shake share shoot show shut silence sing sit slay sleep slip smash
    smuggle sneak solve speak spot spring stall stand start stay steal steer stop strike study
    survive swap swim swing tail take talk tame teach tell test think thank threaten throw trace
    track trade trap travel treat trick trust turn uncover understand undo unlock unmask use visit
    wade wait wake walk warn watch weather win work write""".split()  # noqa: SIM905
)
_OBJECTS = "a an the my our your his her their its me us him them myself out up back off down"
_LEADS = "a an the my our your his her their this that who what why where how"
_ASKING = "who what why where when which whose how whether"
_OWN = {"my": "their", "our": "their", "your": "their", "me": "them", "myself": "themself"}


def is_order(title: str) -> bool:
    """A verb that we don't know shows itself by what follows, as in "Exorcise the mill"."""
    first, second, *_ = (*title.lower().split(), "", "")
    named = first in _LEADS.split() or first.endswith(("ing", "s"))
    known = first.rstrip(",.!") in _VERBS and second not in ("of", "is", "was") and "?" not in title
    return known or (not named and second in _OBJECTS.split())


def infinitive(title: str, pronouns: Mapping[str, str]) -> str:
    """`pronouns` stand in for the hero wherever the title says "my" or "me"."""
    title = re.sub(r"^(I (want|need|have|mean) to|I must|to) ", "", title.rstrip(". "), flags=re.I)
    first = title.partition(" ")[0].lower()
    lowered = title[:1].lower() + title[1:]
    if title.endswith("?") and not re.match(r"(who|what) \w+ed ", lowered):
        return f"to answer the question ‘{title}’"
    if first in _ASKING.split():
        words = f"to find out {lowered.rstrip('?')}"
    elif is_order(title):
        words = f"to {lowered}"
    elif first in _LEADS.split():
        words = f"to settle the matter of {lowered}"
    else:
        return f"to settle the matter of ‘{title}’"
    return re.sub(rf"\b({'|'.join(_OWN)})\b", lambda own: pronouns[_OWN[own[0]]], words)
