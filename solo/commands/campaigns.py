"""Starting campaigns and moving between them."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.result import Call, NewFile, Result
from solo.commands.screen import hint, say, warning
from solo.commands.stories import BLANK_PAGE, FIRST_HERO, OWN, ask_premise, ask_story
from solo.content.cache import load_yaml
from solo.content.campaign import FILE, campaign_folders, locate, read_campaign
from solo.content.folders import home
from solo.content.library import Library
from solo.content.settings import FORMAT, Settings, settings_text
from solo.errors import BadUsage, Refusal
from solo.rules.balance import faults
from solo.rules.hero import Hero
from solo.words import key, listed, slug

# The slash keeps these apart from any hero's id.
_FIRST_PERSON = re.compile(r"""(?<!["“])\b(I|[Mm]y|me)\b""")
_MAKE = {
    "/new": ("Make my own", "A dozen short questions, with the balance shown as you go."),
    "/random": ("Roll one", "A balanced hero from the dice, to keep or change."),
}

OWN_VOICE = (
    "You write as I, so the game's text is only a cue: retell what matters, since posts and "
    '--story books have just your words. To keep both, set "narration: auto" in campaign.yaml.'
)


def new(game: Game, text: str, **options: Any) -> Result:
    if not text.strip() and game.answers is None:
        raise BadUsage("A campaign needs a name, such as /new Salt and Iron.")
    return found(game, text.strip(), **options)


def found(
    game: Game,
    title: str,
    character: Sequence[str] = (),
    setting: str = "",
    adventure: str = "",
    premise: str = "",
    goal: str = "",
    narration: str = "",
    folder: str = "",
) -> Result:
    """Makes a campaign, asking for whatever was not given. With no title, the story lends one."""
    if narration not in ("", "auto", "full", "prompts"):
        raise BadUsage(f'--narration is auto, full or prompts, not "{narration}".')
    library = Library()
    place = _vacant(title, folder) if title or folder else None
    unwritten = ("", OWN, BLANK_PAGE)
    story = library.adventure_id(adventure) if adventure not in unwritten else adventure
    ready = library.adventure(story).heroes if story not in unwritten else ()
    heroes, made = _party(game, library, character, ready, key(setting))
    sheets = [hero for hero, _ in heroes.values()]
    if premise or goal:
        story = story or OWN
    elif not story and (game.answers is not None or not title):
        story = ask_story(game, library, sheets[0], blank=bool(title))
    story = "" if story == BLANK_PAGE else story
    if story == OWN and not (premise or goal):
        premise, goal = ask_premise(game, sheets[0])
    written = library.adventure(story) if story not in ("", OWN) else None
    title = " ".join(title.split()) or (
        written.title if written else f"{sheets[0].short_name}'s Story"
    )
    place = place or _unused(title)
    own_voice = not narration and bool(_FIRST_PERSON.search(premise))
    settings = Settings(
        title,
        FORMAT,
        game.fresh_id(),
        key(setting) or (written.setting if written else sheets[0].setting if made else ""),
        narration or ("prompts" if own_voice else "auto"),  # type: ignore[arg-type]
        tuple(heroes),
    )
    copies = [NewFile(place / "characters" / f"{id}.yaml", s) for id, (_, s) in heroes.items()]
    show = [
        say(("bold", title), f", with {listed(hero.name for hero in sheets)}."),
        say(("dim", f"The journal is in {place}")),
        *(
            warning(f"{hero.name} is out of balance, and plays anyway. /sheet says why.")
            for hero in sheets
            if faults(hero)
        ),
        *(
            []
            if story
            else [hint("/begin starts an adventure, and /scene TITLE a scene of your own.")]
        ),
    ]
    if own_voice:
        show.append(hint(OWN_VOICE))
    if game.answers is not None and not game.at_prompt:
        show.append(hint("Run solo to play it at the prompt."))
    own = {"premise": premise, "goal": goal} if story == OWN else {}
    return Result(
        show,
        {"folder": str(place), "title": title, "heroes": [hero.name for hero in sheets]},
        files=[*made, *copies, NewFile(place / FILE, settings_text(settings).encode())],
        opens=place,
        then=Call("begin", story, own) if story else None,
    )


def campaigns(game: Game, text: str) -> Result:
    if text:
        return Result(opens=locate(text), then=Call("resume"))
    current = locate(None)
    folders = dict.fromkeys(f.resolve() for f in (*campaign_folders(), current) if f)
    rows = [
        {"name": f.name, "title": _title(f), "folder": str(f), "current": f == current}
        for f in folders
    ]
    show = [
        say(
            "* " if row["current"] else "  ",
            ("bold", str(row["title"])),
            ("dim", f"  {row['name']}"),
        )
        for row in rows
    ]
    advice = "/campaigns NAME opens one, and /new NAME starts another."
    show.append(hint(advice if rows else "There are no campaigns yet. /new NAME starts one."))
    return Result(show, {"campaigns": rows})


def _title(folder: Path) -> str:
    try:
        return read_campaign(folder).title
    except Refusal as refusal:
        return f"(won't open: {refusal})"


def _vacant(title: str, folder: str) -> Path:
    place = (
        Path(os.path.expanduser(folder)) if folder else home() / "journals" / slug(title)
    ).absolute()
    if (place / FILE).exists():
        raise Refusal(f"There is a campaign in {place} already. Open it, or choose another name.")
    if os.path.lexists(place) and (not place.is_dir() or any(place.iterdir())):
        raise Refusal(f"{place} is already there, and is left alone. Choose another name.")
    return place


def _unused(title: str) -> Path:
    place, number = home() / "journals" / slug(title), 1
    while os.path.lexists(place):
        number += 1
        place = place.with_name(f"{slug(title)}-{number}")
    return place.absolute()


def _party(
    game: Game, library: Library, names: Sequence[str], ready: Sequence[str], setting: str
) -> tuple[dict[str, tuple[Hero, bytes]], list[NewFile]]:
    """Each hero with their file's bytes, and the file of one who was made just now."""
    names = names or [_ask_hero(game, library, ready, setting)]
    if names[0] in _MAKE:
        from solo.commands.heroes.making import file_for, make

        hero = make(game, names[0].removeprefix("/"), setting, {})
        file = file_for(hero)
        return {hero.id: (hero, file.content)}, [file]
    found = [(load_yaml(path, Hero), path.read_bytes()) for path in map(library.hero_file, names)]
    return {hero.id: (hero, content) for hero, content in found}, []


def _ask_hero(game: Game, library: Library, ready: Sequence[str], setting: str) -> str:
    heroes = {}
    for id, path in library.hero_files.items():
        try:
            heroes[id] = load_yaml(path, Hero)
        except Refusal as refusal:
            game.notices.append(str(refusal))
    suited = [id for id, hero in heroes.items() if setting and hero.setting == setting.lower()]
    order = [id for id in dict.fromkeys((*ready, *suited, FIRST_HERO, *heroes)) if id in heroes]
    options = [(id, heroes[id].name, heroes[id].about) for id in order]
    # Third and fourth, so that they show without scrolling however many heroes there are.
    options[2:2] = [(way, *words) for way, words in _MAKE.items()]
    chosen: str = game.ask(Question("hero", "Who is your hero?", order[0], "menu", options))
    return chosen
