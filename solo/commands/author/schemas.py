"""/schema: a JSON Schema for an editor."""

import json

from solo.commands.game import Game
from solo.commands.result import Result
from solo.commands.screen import fixed
from solo.content.json_schema import json_schema
from solo.content.settings import Settings
from solo.errors import BadUsage
from solo.rules.hero import Hero
from solo.rules.sectorbob.book import Book
from solo.story.scene import Adventure, Scene
from solo.words import listed

KINDS: dict[str, type] = {
    "scene": Scene,
    "adventure": Adventure,
    "character": Hero,
    "campaign": Settings,
    "sectorbob": Book,
}


def schema(game: Game, text: str) -> Result:
    if text.lower() not in KINDS:
        raise BadUsage(f"Say which schema: {listed(KINDS, 'or')}.")
    made = json_schema(KINDS[text.lower()])
    return Result([fixed(line) for line in json.dumps(made, indent=1).splitlines()], made)
