"""Lines that would be saved as story, but were probably meant for the game."""

import re

from solo.commands import registry
from solo.commands.questions import Question
from solo.commands.screen import hint
from solo.ui.asking import asker_for
from solo.ui.console import Console
from solo.ui.trouble import Cancelled
from solo.ui.typed import Typed

# Only these are likelier to be commands than prose when more words follow.
_WITH_TEXT = ("roll", "ask", "help", "scene", "fight", "attack", "dice", "table", "inspire", "cast")
_WORDS = re.compile(r"([A-Za-z]+)|([a-z]+)( [^.!\"“\n]{1,50})")
_NUMBER = re.compile(r"[#(/]?([0-9]{1,2})[.)]?")
_DICE = re.compile(r"/?([0-9]*d[0-9]+([+-][0-9]+)?)")
_YES_OR_NO = re.compile(r"(is|are|do|does|did|can|will|was|has|have) [^.!?\n]{1,80}\?", re.I)


class Slips:
    """Checks with the player, and takes their word for the rest of the sitting."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.is_story: set[str] = set()
        self.knows_oracle = False

    def checked(self, typed: Typed) -> Typed:
        words = typed.text.strip()
        if typed.pasted:
            return typed
        if words.lower() in ("y", "n"):
            self._say("Nothing is waiting for a yes or a no. /look shows what you can do.")
            return Typed("")
        self._mention_oracle(words)
        name, text = command_in(words)
        if not name or name in self.is_story:
            return typed
        command = f"/{name} {text}".strip()
        options = [
            (command, command, registry.find(name).summary),
            (typed.text, "Story", "Put these words in the journal"),
        ]
        prompt = "A command starts with a slash. Which did you mean?"
        try:
            meant = asker_for(self.console)(Question("slip", prompt, command, "menu", options))
        except Cancelled:
            self._say("Put aside. Up brings it back.")
            return Typed("")
        if meant == typed.text:
            self.is_story.add(name)
        return Typed(meant)

    def _mention_oracle(self, words: str) -> None:
        if words.startswith(("?", "/ask")):
            self.knows_oracle = True
        elif not self.knows_oracle and _YES_OR_NO.fullmatch(words):
            self.knows_oracle = True
            self._say(f"That is story. For an answer, put the question mark first: ? {words[:-1]}")

    def _say(self, advice: str) -> None:
        self.console.show([hint(advice, 2)])


def command_in(words: str) -> tuple[str, str]:
    """The command and its text, if the line is one but for its slash."""
    if not words.isdecimal() and (number := _NUMBER.fullmatch(words)):
        return "pick", number[1]
    if dice := _DICE.fullmatch(words):
        return "dice", dice[1]
    found = _WORDS.fullmatch(words)
    command = registry.named(found[1] or found[2]) if found else None
    if not found or not command or (found[2] and found[2] not in _WITH_TEXT):
        return "", ""
    return command.name, (found[3] or "").strip()
