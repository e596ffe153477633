"""What a person is called in running text."""

import re

_TITLES = re.compile(
    r"(the|a|an|of|old|young|little|big|mr|mrs|ms|miss|dr|doctor|st|sir|dame|lady|lord|mother|father"
    r"|brother|sister|aunt|uncle|nan|captain|justice|judge|sergeant|inspector|constable|professor"
    r"|master|mistress|king|queen|chief|commander)\.?",
    re.I,
)


def forms_of(name: str) -> list[str]:
    """The whole name, then each word that would do for it: Linus Wick is also Linus, and Wick."""
    words = [word for word in name.split() if word[0].isupper() and not _TITLES.fullmatch(word)]
    return list(dict.fromkeys([name, *(word for word in words if len(word) > 2)]))


def mentions(name: str) -> re.Pattern[str]:
    return re.compile("|".join(rf"(?<!\w){re.escape(form)}(?!\w)" for form in forms_of(name)))
