"""A hero from the player's answers, with the balance shown as the sheet grows."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from msgspec import convert
from msgspec.structs import replace

from solo.commands.game import Game
from solo.commands.heroes.lines import line_of, with_line
from solo.commands.heroes.sheet import apart, category_lines, sheet_lines
from solo.commands.questions import Question
from solo.commands.screen import BLANK, Line, hint, rule, warning
from solo.commands.sectorbob.hooks import ask_sectorbob
from solo.errors import Refusal
from solo.rules import balance
from solo.rules.hero import ARENAS, GROUPS, Descriptor, Factor, Group, Hero
from solo.rules.pronouns import pronouns_of
from solo.rules.sectorbob.sheet import Sheet
from solo.story.suggest import is_understood

T = TypeVar("T")
Option = tuple[str, str, str]
HOW = (
    "List a few words or phrases, with commas between and a minus before each Disadvantage. "
    "Each Disadvantage pays for two Advantages in its category. Enter skips a question."
)
CHANGING = 'Start with + or - to add to these. Anything else replaces them, and "none" clears them.'
ASKED = {
    "mental": ("How does {} think?", "Quick Witted, Patient, -Superstitious"),
    "social": ("How is {} with people?", "Open Face, Good Listener, -Short Fuse"),
    "physical": ("What is {}'s body good and bad for?", "Strong, Sea Legs, -Bad Knee"),
    "skills": ("What has {} learnt, and failed to?", "Knots, Science (broad), -Arts (broad)"),
    "perks": ("What does {} have: money, friends, a name?", "Rich Aunt, Own Boat, -Wanted"),
    "powers": ("Has {} any powers?", "Speaks with Ghosts, Night Vision, -Burnt by Iron"),
}
_TITLE = re.compile(
    r"(?i)(the|mrs?|ms|miss|dr|sir|lady|lord|dame|captain|doctor|professor|sergeant|inspector"
    r"|father|mother|brother|sister|aunt|uncle|granny|agent|old|little|big|mad|[a-z])\.?"
)
DETAILS = {
    "pronouns": "Pronouns?",
    "about": "Who is {}, in a line?",
    "combat_style": "How does {} fight? It adds no dice. (Such as: boathook and bad language)",
}


class Interview:
    def __init__(self, game: Game, hero: Hero, check_name: Callable[[str], None]) -> None:
        self.game, self.hero, self.check_name = game, hero, check_name
        self.turn = 0
        self.explained: set[str] = set()
        self.show: list[Line] = []  # What goes above the next question.

    def build(self, given: Collection[str]) -> Hero:
        """Asks for each part that was not given."""
        for part in ("name", *DETAILS):
            if part not in given:
                self._change(part)
        for at, tally in enumerate(balance.tallies(self.hero)):
            self.show += [BLANK, rule(tally.category, f"{at + 1} of 4"), *[hint(HOW)] * (not at)]
            for group in _groups(tally.category):
                if group not in given:
                    self._descriptors(group)
            self._settle(tally.category)
        self._crunch()
        return self._review()

    def _review(self) -> Hero:
        self.show = [BLANK, *sheet_lines(apart(self.game), self.hero), BLANK]
        options = [("", "Yes", ""), ("change", "Change something", "")]
        changing = self._menu(f"Keep {self.hero.short_name}?", options)
        return self.change_one() if changing else self.hero

    def change_one(self) -> Hero:
        parts = ("name", *DETAILS, *GROUPS, *["sectorbob"] * (self.hero.sectorbob is None))
        labels = {"combat_style": "Combat style", "sectorbob": "SectorBob numbers"}
        self._change(self._menu("What?", [(p, labels.get(p, p.title()), "") for p in parts]))
        return self._review()

    def _change(self, part: str) -> None:
        if part in GROUPS:
            self._descriptors(part)
        elif part == "sectorbob":
            self._crunch()
        else:
            prompt = DETAILS.get(part, "What is your hero's name?").format(self.hero.short_name)
            self.hero = self._line(
                prompt, getattr(self.hero, part), lambda text: self._detailed(part, text)
            )

    def _detailed(self, part: str, text: str) -> Hero:
        if part == "name":
            self.check_name(text)
            return replace(self.hero, name=text, called=first_name(text))
        if part == "pronouns":
            pronouns_of(text)
        return replace(self.hero, **{part: text})

    def _descriptors(self, group: str) -> None:
        question, example = ASKED[group]
        written = line_of(self.hero.groups()[group])
        self.show.append(hint(CHANGING if written else f"Such as: {example}"))
        prompt = f"{group.title()}: {question.format(self.hero.short_name)}"
        self.hero = self._line(prompt, written, lambda text: with_line(self.hero, group, text))
        own = self.hero.groups()[group]
        advantages = tuple(self._explained(one, True) for one in own.advantages)
        disadvantages = tuple(self._explained(one, False) for one in own.disadvantages)
        self.hero = self.hero.with_group(group, Group(advantages, disadvantages))
        tally = next(t for t in balance.tallies(self.hero) if group in _groups(t.category))
        if tally.advantages or tally.disadvantages:
            self.show += [*category_lines(self.hero, tally), BLANK]

    def _explained(self, one: Descriptor, helps: bool) -> Descriptor:
        factor = Factor(one.name, helps, "", one.covers)
        if one.name in self.explained or is_understood(factor, self.game.library.vocabulary):
            return one
        self.explained.add(one.name)
        prompt = f"When does {one.name} {'help' if helps else 'get in the way'}? (climb, lie, …)"
        words = self._line(prompt, "", lambda text: [word.strip() for word in text.split(",")])
        return replace(one, covers=tuple(filter(None, words)))

    def _settle(self, category: str) -> None:
        """Offers to mend the category until it balances, or the player lets it be."""
        while causes := balance.breaches(self.hero, category):
            self.show += [warning(cause) for _, cause in causes]
            options = [(group, f"Change {group.title()}", "") for group in _groups(category)]
            options.append(("", "Leave it", "the sheet will play, with a notice"))
            # With nobody to ask, the default must end the loop.
            if self.game.answers is None or not (group := self._menu("What now?", options)):
                return
            self._descriptors(group)

    def _crunch(self) -> None:
        options = [
            ("", "No", "they are worked out from the Aspects when a task or fight needs them"),
            ("yes", "Yes", "roll attributes, and choose a profession, a trait and a weapon"),
        ]
        if self._menu("Add SectorBob numbers, for tasks and fights?", options):
            block = ask_sectorbob(self.game, self.hero.setting)
            self.hero = replace(self.hero, sectorbob=convert(block, Sheet))

    def _line(self, prompt: str, default: str, read: Callable[[str], T]) -> T:
        while True:
            answer = " ".join(self._ask(prompt, default).split()) or default
            try:
                return read(answer)
            except Refusal as refusal:
                if self.game.answers is None:
                    raise
                self.show, default = [warning(str(refusal))], answer

    def _menu(self, prompt: str, options: Sequence[Option]) -> str:
        return self._ask(prompt, options[0][0], options)

    def _ask(self, prompt: str, default: str, options: Sequence[Option] = ()) -> str:
        show, self.show, self.turn = self.show, [], self.turn + 1
        key = f"character {self.turn}"
        question = Question(key, prompt, default, "menu" if options else "line", options, show)
        return str(self.game.ask(question))


def first_name(name: str) -> str:
    """What narration calls "Odile Marsh". Any other shape of name is safer left whole."""
    first, *rest = name.split()
    return first if len(rest) == 1 and not _TITLE.fullmatch(first) else ""


def _groups(category: str) -> Sequence[str]:
    return ARENAS if category == "Aspects" else (category.lower(),)
