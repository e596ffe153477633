"""Looking things up in SectorBob's tables."""

from msgspec import to_builtins

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import BLANK, Line, hint, rule, say
from solo.content.rulebook import load_book
from solo.rules.sectorbob.book import Book, Foe, Hazard
from solo.rules.sectorbob.foes import read_foes
from solo.rules.sectorbob.muster import sheet_for
from solo.rules.sectorbob.sheet import Profession, Weapon
from solo.words import counted, key, listed

NAME_WIDTH = 20
_ONE = {"turns": "turn", "minutes": "minute", "hours": "hour", "days": "day", "metres": "metre"}


def foes(game: Game, text: str) -> Result:
    book, wanted = load_book(game.folder), key(text)
    tables = {
        "weapons": [(row.name, weapon_notes(row)) for row in book.weapons],
        "professions": [(row.name, profession_notes(row)) for row in book.professions],
        "hazards": [(row.name, _hazard_notes(row)) for row in book.hazards],
        "modifiers": _modifiers(book),
    }
    if wanted in tables:
        return Result([_row(*row) for row in tables[wanted]], {wanted: tables[wanted]})
    settings = list(dict.fromkeys(key(foe.setting) for foe in book.foes))
    if wanted and wanted not in settings:
        found = list({foe.name: foe for foe in read_foes(text, book)}.values())
        show = [line for foe in found for line in (_row(foe.name, figures(foe)), _about(foe))]
        return Result(show, {"foes": to_builtins(found)})
    own = key(game.library.setting)
    wanted = wanted or (own if own in settings else "")
    found = [foe for foe in book.foes if not wanted or key(foe.setting) in (wanted, "")]
    show = []
    for setting in dict.fromkeys(key(foe.setting) for foe in found):
        show += [rule(setting.capitalize() or "Your own")]
        show += [_row(foe.name, figures(foe)) for foe in found if key(foe.setting) == setting]
    more = listed(
        [*(name for name in settings if name and wanted not in (name, "")), *tables], "or"
    )
    advice = hint(
        f"/foes also takes {more}. To make one up: /fight Rook (prowess 4, sword, armor 1)"
    )
    return Result([*show, BLANK, advice], {"foes": to_builtins(found)})


def _row(name: str, notes: str) -> Line:
    return say(("bold", f"{name:<{NAME_WIDTH}}  "), notes, indent=2, hang=NAME_WIDTH + 2)


def _about(foe: Foe) -> Line:
    return say(("dim", foe.about), indent=NAME_WIDTH + 4)


def figures(foe: Foe) -> str:
    sheet = sheet_for(foe)
    parts = [f"{name.title()} {sheet.attributes[name]}" for name in ("prowess", "agile")]
    parts += [f"{name.title()}/{level}" for name, level in sheet.professions.items()]
    parts += [f"speed {foe.speed}"] * bool(foe.speed)
    parts += [f"armor {foe.armor}"] * bool(foe.armor) + [foe.size] * (foe.size != "man")
    return ", ".join([*parts, *[f"{foe.vehicle} vehicle"] * bool(foe.vehicle), *foe.weapons])


def _hazard_notes(row: Hazard) -> str:
    every = counted(row.every, _ONE.get(row.unit, row.unit), row.unit).removeprefix("1 ")
    return f"1 bruising every {every}" + ", with a shock roll" * row.shock


def _modifiers(book: Book) -> list[tuple[str, str]]:
    tables = ((book.attack_modifiers, "to hit"), (book.task_modifiers, "to a task's difficulty"))
    return [
        (name, f"{value:+} {what}".replace("-", "−"))
        for table, what in tables
        for name, value in table.items()
    ]


def weapon_notes(weapon: Weapon) -> str:
    damage = f"{weapon.dice}d6" + f"+{weapon.damage}" * bool(weapon.damage)
    notes = (
        f"{damage if weapon.dice else weapon.damage} {'bruising' if weapon.bruising else 'lethal'}",
        weapon.radius and f"blast {weapon.radius}",
        weapon.range and f"range {weapon.range}",
        weapon.accuracy and f"{weapon.accuracy:+} to hit".replace("-", "−"),
        weapon.bleeds and "bleeds",
        weapon.uses and f"{weapon.uses} a fight",
    )
    return ", ".join(note for note in notes if isinstance(note, str))


def profession_notes(row: Profession) -> str:
    scope = listed(row.scope, "or")
    notes = [f"{row.acc:+} to hit with {scope} weapons"] if row.acc else []
    notes += [f"{row.defense:+} Defense ({scope})"] if row.defense else []
    return ", ".join([*notes, *row.covers[: 4 - len(notes)]])
