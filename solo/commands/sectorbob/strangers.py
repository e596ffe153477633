"""Asks about a foe whom the book doesn't list, so that anyone in the story can be fought."""

from solo.commands.game import Game
from solo.commands.questions import Question
from solo.commands.sectorbob.reference import figures
from solo.content.rulebook import load_book
from solo.rules.sectorbob.foes import Stranger, groups_in, read_foes
from solo.words import key


def introduced(game: Game, line: str) -> str:
    """The line of foes, with a listed foe to copy after each stranger in it."""
    if game.answers is None:
        return line
    book, groups = load_book(game.folder), []
    for group in groups_in(line):
        try:
            read_foes(group, book)
        except Stranger:
            group = f"{group} ({_likeness(game, group)})"
        groups.append(group)
    return ", ".join(groups)


def _likeness(game: Game, stranger: str) -> str:
    foes = [foe for foe in load_book(game.folder).foes if not foe.vehicle]
    setting = key(game.library.setting or game.hero.setting)
    foes.sort(key=lambda foe: key(foe.setting) not in ("", setting))
    options = [(foe.name, foe.name, figures(foe)) for foe in foes]
    prompt = f'Which of these is most like "{stranger}" in a fight?'
    like: str = game.ask(Question(f"like {stranger}", prompt, foes[0].name, "menu", options))
    return like
