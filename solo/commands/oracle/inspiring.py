"""What is it? Ideas from the built-in tables, or from the player's own of the same names."""

from solo.commands.game import Game
from solo.commands.oracle.drawing import Tables, check_times
from solo.commands.result import Entry, Result
from solo.commands.screen import hint, say
from solo.errors import Refusal
from solo.story.oracle import Drew
from solo.words import choose, key, listed

# Each kind of idea: its title, how it reads, and the tables that fill that in.
IDEAS = {
    "idea": ("Idea", "{} {}", ("action", "theme")),
    "words": ("Words", "{}, {}", ("spark", "spark")),
    "action": ("Action", "{}", ("action",)),
    "theme": ("Theme", "{}", ("theme",)),
    "description": ("Description", "{}", ("description",)),
    "name": ("Name", "{}", ("name",)),
    "person": ("Person", "{}, {}", ("name", "person")),
    "want": ("Want", "{}", ("want",)),
    "secret": ("Secret", "{}", ("secret",)),
    "place": ("Place", "{}", ("place-idea",)),
    "place name": ("Place name", "{}", ("place-name",)),
    "object": ("Object", "{}", ("object",)),
    "twist": ("Twist", "{}", ("twist",)),
}
RIDERS = {
    "setback": "major_setback",
    "small benefit": "small_benefit",
    "complication": "complication",
    "major benefit": "major_benefit",
}
ARENAS = ("physical", "social", "mental")
_OTHER_WORDS = {
    "npc": "person",
    "people": "person",
    "character": "person",
    "location": "place",
    "item": "object",
    "thing": "object",
    "spark": "words",
    "pair": "words",
    "major setback": "setback",
    "benefit": "small benefit",
}


def inspire(game: Game, text: str, times: int = 1, setting: str = "", peek: bool = False) -> Result:
    check_times(times)
    kind, arena = _wanted(text)
    tables = Tables(game, _pack(game, setting))
    if kind in RIDERS:
        title, results = f"{arena} {kind}".strip().capitalize(), _riders(game, kind, arena, times)
    else:
        title, form, names = IDEAS[kind]
        results = [form.format(*map(tables.draw, names)) for _ in range(times)]
    show = [say(("dim", f"{title}: "), result, indent=2, hang=2) for result in results]
    if not text:
        show.append(hint("Or /inspire person, name, place, object, twist or complication.", 2))
    rolls = [{"text": result, "total": ""} for result in results]
    values = {"title": title, "rolls": rolls, "source": ""}
    entry = Entry("table", values, [Drew(kind, tuple(results)), *tables.dealt()])
    data = {"kind": kind, "text": "\n".join(results), "results": results}
    return Result(show, data, entry=None if peek else entry)


def _wanted(text: str) -> tuple[str, str]:
    words = [word for word in key(text.replace("-", " ")).split() if word not in ("a", "an")]
    arena = next((word for word in words if word in ARENAS), "")
    kind = " ".join(word for word in words if word != arena) or (
        "complication" if arena else "idea"
    )
    kinds = [*IDEAS, *RIDERS]
    kind = kind if kind in kinds else kind.removesuffix("s")
    fix = f"There are {listed(kinds)}; /table rolls any table."
    return choose(_OTHER_WORDS.get(kind, kind), kinds, "kind of idea", fix), arena


def _pack(game: Game, setting: str) -> str:
    packs = sorted(folder.parent.name for folder in game.library.packs.glob("*/tables"))
    named = {"general" if pack == "core" else pack: pack for pack in packs}
    return (
        named[choose(setting, named, "setting", f"There are {listed(named)}.")] if setting else ""
    )


def _riders(game: Game, kind: str, arena: str, times: int) -> list[str]:
    from solo.story.telling import Teller

    teller = Teller(game.state, game.hero, game.dice)
    lines = list(getattr(getattr(game.library.riders, arena or "any"), RIDERS[kind]))
    if times > len(lines):
        raise Refusal(f"There are only {len(lines)} of those. Ask for fewer.")
    chosen = [lines.pop(game.dice.draw(range(len(lines)))) for _ in range(times)]
    sign = "+" if "benefit" in kind else "−"
    return [f"{teller.fill(line.text)} ({sign}{teller.fill(line.leaves)})" for line in chosen]
