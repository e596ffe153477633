"""Listing the templates, and copying one to change."""

from pathlib import Path

from solo.commands.game import Game
from solo.commands.result import NewFile, Result
from solo.commands.screen import BLANK, Line, fixed, hint, say
from solo.content.folders import built_in, home, own_folders
from solo.errors import Refusal
from solo.journal.templates import is_markup
from solo.words import did_you_mean, listed


def template(game: Game, text: str, everywhere: bool = False) -> Result:
    stock = built_in("templates")
    names = sorted(path.relative_to(stock).as_posix() for path in stock.rglob("*.j2"))
    if not text:
        return _listing(game, names)
    name = _meant(text, names)
    base = game.folder if game.folder and not (everywhere or is_markup(name)) else home()
    copy = base / "templates" / name
    if copy.exists():
        raise Refusal(f"You have a copy already: {copy}. Edit it, or delete it to start afresh.")
    reach = "every campaign" if base == home() else "this campaign"
    show = [
        say(("good", "Copied"), f" {name} for {reach}"),
        fixed(str(copy), indent=2),
        hint("Edit it, and it is used from now on. Delete it to go back to the built-in one.", 2),
    ]
    files = [NewFile(copy, (stock / name).read_bytes())]
    return Result(show, {"template": name, "file": str(copy)}, files=files)


def _listing(game: Game, names: list[str]) -> Result:
    folders = own_folders("templates", game.folder)
    own = {name: next((f / name for f in folders if (f / name).is_file()), None) for name in names}
    show: list[Line] = []
    for group in dict.fromkeys(name.partition("/")[0] for name in names):
        files = [
            Path(name).name.removesuffix(".j2") for name in names if name.startswith(f"{group}/")
        ]
        show.append(say(("bold", f"{group}/".ljust(10)), ", ".join(files), hang=10))
    if copies := [fixed(str(path), indent=2) for path in own.values() if path]:
        show += [BLANK, say("Your own copies, which are used in their place:"), *copies]
    show += [BLANK, hint("To change one, copy it: /template style.css, or /template journal/roll")]
    rows = [{"name": name, "copy": str(path) if path else None} for name, path in own.items()]
    return Result(show, {"templates": rows})


def _meant(typed: str, names: list[str]) -> str:
    """A template answers to its name with or without its folder and its endings."""
    wanted = typed.strip().lower().replace("\\", "/").removeprefix("templates/")
    found = [name for name in names if f"/{wanted}." in f"/{name}."]
    if len(found) == 1:
        return found[0]
    if found:
        options = listed((name.removesuffix(".j2") for name in found), "or")
        raise Refusal(f'"{typed}" fits more than one template. Did you mean {options}?')
    near = did_you_mean(wanted, (Path(name).name.partition(".")[0] for name in names))
    raise Refusal(f'There is no template called "{typed}".{near} /template lists them.')
