"""Adding to, changing and looking up the story's lists."""

import re
from contextlib import suppress
from typing import get_args

from solo.commands.game import Game
from solo.commands.memory import naming, showing
from solo.commands.memory.phrasing import rephrased
from solo.commands.result import Result
from solo.commands.screen import hint
from solo.commands.settling import teller_for, told
from solo.content.rulebook import load_book
from solo.errors import BadUsage, Refusal
from solo.journal.markdown import printable
from solo.rules.pronouns import pronouns_of
from solo.rules.sectorbob.character import weapons_among
from solo.story.events import Noted
from solo.story.guessing import pronouns_for
from solo.story.memory import ATTITUDES, LARGEST_CLOCK, Changed, change_to
from solo.story.scene import Part
from solo.story.state import Kind, Memory
from solo.words import key, listed, matching

LONGEST_NAME = 200
LONGEST_DETAIL = 2000
_PRONOUNS = re.compile(r"(?:^|,? )\(?(she/her|he/him|they/them)\)?$")
_SO_MANY = re.compile(r"(.*[^+−-]) ([0-9]{1,9})")
# The number in "Key to room 7" is part of the name.
_LABELLED = re.compile(r" (no\.|number|room|cell|door|locker|cabin|level|page) [0-9]+$", re.I)
_LABELS = {
    "about": "",
    "want": "wants ",
    "pronouns": "",
    "called": "called ",
    "part": "part: ",
    "covers": "covers ",
    "full": "when full, ",
}


def cast(game: Game, text: str, attitude: str = "", secret: bool = False, **details: str) -> Result:
    if secret:
        return showing.secret(game, text)
    if "pronouns" in details:
        pronouns_of(details["pronouns"])
    if details.get("part", "any") not in get_args(Part):
        raise BadUsage(f'--part is {listed(get_args(Part), "or")}, not "{details["part"]}".')
    return _keep(game, "cast", text, details, attitude)


def place(game: Game, text: str, **details: str) -> Result:
    if details.get("part", "any") not in ("any", "none"):
        raise BadUsage(f'For a place, --part is any or none, not "{details["part"]}".')
    return _keep(game, "place", text, details)


def thread(game: Game, text: str, **details: str) -> Result:
    return _keep(game, "thread", text.rstrip("."), details)


def clock(game: Game, text: str, **details: str) -> Result:
    return _keep(game, "clock", text, details)


def condition(game: Game, text: str, **details: str) -> Result:
    return _keep(game, "condition", text, details)


def item(game: Game, text: str, **details: str) -> Result:
    result = _keep(game, "item", text, details)
    gained = result.data.get("item") if result.entry else None
    if gained and not game.state.recall("item", gained["name"]):
        # A broken rules file is for the next fight to report, and must not cost the item.
        with suppress(Refusal):
            arms = weapons_among([gained["name"]], load_book(game.folder))
            told = [hint(f"In a fight it is a weapon: {name}.", 2) for name in arms]
            return result._replace(show=[*result.show, *told])
    return result


def track(game: Game, text: str, **details: str) -> Result:
    return _keep(game, "track", text, details)


def _keep(game: Game, kind: Kind, text: str, details: dict[str, str], attitude: str = "") -> Result:
    if not text.strip():
        if details or attitude:
            raise BadUsage(f"Say which one, by name. See /help {kind}.")
        return showing.listing(game, kind)
    change, exact = _read(game, kind, rephrased(game.state, kind, _tidy(text)), details, attitude)
    before = naming.meant(game.state, change, exact)
    change.name = before.name if before else change.name
    if kind == "cast" and before is None:
        change.details = pronouns_for(change.name, change.details.get("about", "")) | change.details
    if before and before.details.get("guessed") == "unsure":
        change.details["guessed"] = "yes"
    if before and change == Changed(kind, change.name) and not _of_another(game, before):
        return showing.one(game, kind, before)
    teller = teller_for(game)
    teller.begin("outcome")
    if before is None and (stray := naming.misfiled(game.state, change)):
        teller.happen(Changed(stray, change.name, remove=True))
    teller.change(change)
    teller.tell()
    after, beat = teller.state.recall(kind, change.name), teller.beats[-1]
    details_told = _details_changed(change, before) if after else []
    if details_told and not beat.changes:
        details_told[0] = f"{change.name}: {details_told[0]}"
    beat.changes += details_told
    if change.note:
        # The whole entry is then private, as any note is.
        teller.happen(Noted())
        beat.changes.append(f"Note on {change.name}: {change.note}")
    if not beat.changes and "guessed" in change.details:
        beat.changes.append(f"{change.name} is one of the cast")
    data = {str(kind): showing.as_data(kind, after) if after else None}
    if not beat.changes:
        return _same(game, kind, after)
    result = told(teller, data=data)._replace(lists=False)
    if kind == "cast" and after and not before and "pronouns" not in after.details:
        return result._replace(show=[*result.show, hint(pronoun_advice(after.name), 2)])
    return result


def pronoun_advice(name: str) -> str:
    return f"They/them, until you say /cast {name} --pronouns he/him or she/her"


def _same(game: Game, kind: Kind, memory: Memory | None) -> Result:
    assert memory is not None
    result = showing.one(game, kind, memory)
    return result._replace(show=[*result.show, hint("That changes nothing.", 2)])


def _read(
    game: Game, kind: Kind, text: str, details: dict[str, str], attitude: str
) -> tuple[Changed, bool]:
    """The change that was typed, and whether its name is to be taken just as it stands."""
    quoted = re.match(r'["“]([^"”]+)["”](.*)', text)
    whole = game.state.recall(kind, text) or game.state.recall(kind, text.rpartition(" ")[0])
    rest = f"_{quoted[2]}" if quoted else text
    head, _, about = (rest, "", "") if whole or kind == "thread" else rest.partition(": ")
    head = head.strip().removesuffix(":") or "_"
    said = next((word for word in ATTITUDES if head.endswith(f" {word}")), "")
    if game.state.recall(kind, head):
        change = Changed(kind, head)
    elif kind == "cast" and said:
        change, attitude = Changed(kind, head[: -len(said)].strip()), said
    elif kind == "item" and (some := _SO_MANY.fullmatch(head)) and not _LABELLED.search(head):
        change = Changed(kind, some[1], to=int(some[2]))
    else:
        change = change_to(kind, head)
    known = [one.name for one in game.state.all(kind)]
    if kind == "thread" and change.status == "" and not quoted and not matching(change.name, known):
        change = Changed(kind, head)  # "Keep the shop open" is a goal, not a reopening.
    if quoted and change.name != "_":
        raise BadUsage(f'"{quoted[2].strip()}" is no change that /{kind} knows. See /help {kind}.')
    change.name = quoted[1].strip() if quoted else change.name.removeprefix("[[").removesuffix("]]")
    change.to = _attitude(attitude) if attitude else change.to
    if kind == "cast" and (told := _PRONOUNS.search(about)):
        about, details = about[: told.start()], {"pronouns": told[1], **details}
    if about:
        details = {"full" if kind == "clock" else "about": about, **details}
    change.details = {name: _tidy(words) for name, words in details.items()}
    change.note = change.details.pop("note", "")
    _check(change)
    return change, quoted is not None


def _check(change: Changed) -> None:
    if not re.search(r"\w", change.name.strip("_")) or re.fullmatch(
        r"[+−-]\d+|remove", change.name
    ):
        raise BadUsage(f"Say which one, by name. See /help {change.kind}.")
    if len(change.name) > LONGEST_NAME:
        raise Refusal(f"A name holds {LONGEST_NAME} characters. Put the rest in --note.")
    if any(len(words) > LONGEST_DETAIL for words in (change.note, *change.details.values())):
        raise Refusal(f"A detail holds {LONGEST_DETAIL:,} characters. Put the rest in a /note.")
    if change.kind == "clock" and change.size > LARGEST_CLOCK:
        raise Refusal(f"A clock has up to {LARGEST_CLOCK} segments. /track keeps larger numbers.")
    if change.kind == "track" and re.search(r" ([+−-]?\d[\d.,/]*|[+−-]\d*d\d\S*)$", change.name):
        raise BadUsage("A track holds a whole number of up to nine digits: /track Coin 1200")
    if change.kind in ("place", "condition") and change.by:
        raise BadUsage(f"A {change.kind} has no number. /track keeps those.")


def _attitude(words: str) -> int:
    if re.fullmatch(r"[+-]?[0-3]", words):
        return int(words)
    if key(words) not in ATTITUDES:
        raise BadUsage(f'An attitude is {listed(ATTITUDES, "or")}, not "{words}".')
    return ATTITUDES.index(key(words)) - 3


def _details_changed(change: Changed, before: Memory | None) -> list[str]:
    old = before.details if before else {"about": change.details.get("about", "")}
    lines = []
    for name, label in _LABELS.items():
        was, now = old.get(name, ""), change.details.get(name)
        # What a clock will do is told when it fires, and not before.
        if now is not None and now != was and (before or name != "full"):
            lines.append(label + (f"{was} → " if was else "") + (now or "nothing"))
    return lines


def _of_another(game: Game, memory: Memory) -> bool:
    return memory.details.get("hero", game.hero.id) != game.hero.id


def _tidy(words: str) -> str:
    return " ".join(printable(words).split())
