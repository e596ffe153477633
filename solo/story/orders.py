"""Goals, threads and actions that are written as orders, such as "Find the ledger"."""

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
    gather get give go grab guard guide hack halt hand have heal hear help hide hire hit hold hunt
    identify impress infiltrate inspect intimidate investigate join jump keep kick kill knock land
    last lay lead leap learn leave let lie lift light listen live locate look lose lure make map
    marry meet mend move name negotiate obtain offer open outrun outwit overthrow own pass pay
    persuade pick plant play plead prepare press pretend prevent promise protect prove pull push
    put question quit raise reach read rebuild reclaim recover recruit redeem refuse regain
    remember remove repair repay report rescue resist restore retrieve return reunite reveal ride
    rob row run sabotage sail save say scale scare scout search secure see seek seize sell send
    serve set settle shake share shoot show shut silence sing sit slay sleep slip smash smuggle
    sneak solve speak spot spring stall stand start stay steal steer stop strike study survive
    swap swim swing tail take talk tame teach tell test think thank threaten throw trace track
    trade trap travel treat trick trust turn uncover understand undo unlock unmask use visit wade
    wait wake walk warn watch weather win work write""".split()  # noqa: SIM905
)


def as_infinitive(title: str) -> str:
    """The order as "to find the ledger", or "" for a title such as "A favour owed"."""
    verb, _, rest = title.strip().rstrip(".!").partition(" ")
    is_order = verb.lower().rstrip(",") in _VERBS and not rest.startswith(("of ", "is ", "was "))
    return f"to {verb.lower()} {rest}".strip() if is_order and "?" not in rest else ""
