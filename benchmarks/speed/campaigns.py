"""Makes campaigns of any size, and the same text as a jrnl journal."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from solo.journal import records
from solo.journal.page import front_matter

NEEDLE = "marmalade"
_WHO = ("Nim", "The clerk", "Mother Sable", "Someone", "The ferryman", "Old Renée", "Her brother")
_DID = ("crossed", "watched", "counted", "left", "searched", "remembered", "locked", "found")
_WHAT = ("the yard", "the lit windows", "a wet rope", "the last boat", "the ledger", "the stairs")
_HOW = ("without a sound", "before the bell rang", "and didn't like it", "twice, to be sure")
_BEGAN = datetime(2020, 1, 1, 9)


def texts(entries: int, seed: int) -> Iterator[str]:
    """About 40 words each, in ordinary sentences. One in a thousand has the needle."""
    luck = Random(seed)
    for number in range(entries):
        parts = (_WHO, _DID, _WHAT, _HOW)
        sentences = [" ".join(map(luck.choice, parts)) + "." for _ in range(4)]
        last = NEEDLE if number % 1000 == 50 else luck.choice(("tar", "rain", "smoke"))
        yield " ".join((*sentences, f'"It smells of {last}," she said.'))


def write_jrnl(path: Path, entries: int, seed: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        for number, text in enumerate(texts(entries, seed)):
            file.write(f"[{_BEGAN + timedelta(minutes=number):%Y-%m-%d %I:%M:%S %p}] {text}\n\n")


def write_sessions(campaign: Path, entries: int, seed: int, to_a_file: int = 100) -> None:
    """A third of the entries are rolls, three to a scene."""
    folder, luck = campaign / "sessions", Random(seed)
    folder.mkdir(exist_ok=True)
    for number, text in enumerate(texts(entries, seed)):
        at = records.timestamp((_BEGAN + timedelta(minutes=number)).timestamp())
        session = number // to_a_file + 1
        with (folder / f"{session:05}-abc123.md").open("a", encoding="utf-8") as file:
            if number % to_a_file == 0:
                file.write(front_matter(session, "", at) + "\n")
            file.write(f"\n{text if number % 3 else _roll(number // 3, text, at, luck)}\n")


def _roll(number: int, text: str, at: str, luck: Random) -> str:
    scene, act = divmod(number, 3)
    low, outcome = sorted((luck.randint(1, 6), luck.randint(1, 6)))
    action, title = f"Get to {luck.choice(_WHAT)}", f"Night {scene + 1}"
    events: list[dict[str, object]] = [
        {"is": "roll", "who": "little-nim", "dice": [low, outcome], "outcome": outcome}
        | {"action": action, "advantages": ["Nimble"]},
        {"is": "settle", "scene": f"s{scene}", "act": act + 1, "outcome": outcome},
    ]
    name = ("Bollix!", "Well, that didn't help.", "What's that?", "Drat!", "Phew!", "Excellent!")
    text = f"> **{name[outcome - 1]}** {action} · +Nimble · ~~{low}~~ **{outcome}**\n\n{text}"
    if act == 0:
        events.insert(0, {"is": "scene", "key": f"s{scene}", "title": title, "acts": 3})
        text = f"## {title}\n\n{text}"
    if act == 2:
        events.append({"is": "scene_end", "scene": f"s{scene}", "outcome": outcome})
    record = {"id": records.new_id(), "at": at, "cmd": "roll", "events": events}
    return records.entry(text, record | {"hash": records.text_hash(text)})
