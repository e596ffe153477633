"""Making and showing heroes."""

from solo.commands.registry import Command, Option

COMMANDS = (
    Command(
        "sheet",
        "Set up",
        "heroes.sheet:sheet",
        "[HERO | FILE]",
        "Show a hero's descriptors, balance, wounds and conditions",
        ("", "nim"),
        campaign="optional",
        completes="heroes",
    ),
    Command(
        "character",
        "Set up",
        "heroes.making:character",
        "new | random [NAME]",
        "Make a hero, by questions or by dice",
        (
            "new",
            "random --setting space",
            "random --setting fantasy --calling poacher",
            'new Odile Marsh --pronouns she/her --mental "Patient, -Superstitious"',
        ),
        (
            Option("name", "The hero's name", "NAME"),
            Option("setting", "fantasy, modern, space, or your own word", "WORD"),
            Option("calling", "Roll a hero of this calling", "NAME"),
            Option("pronouns", "Such as she/her", "TEXT"),
            Option("about", "Who the hero is, in a line", "TEXT"),
            Option("combat-style", "How the hero fights", "TEXT"),
            Option("mental", 'Mental Aspects, such as "Patient, -Superstitious"', "TEXT"),
            Option("social", "Social Aspects", "TEXT"),
            Option("physical", "Physical Aspects", "TEXT"),
            Option("skills", 'Skills; "(broad)" after one marks its breadth', "TEXT"),
            Option("perks", "Perks", "TEXT"),
            Option("powers", "Powers", "TEXT"),
            Option("output", "Save the sheet here instead", "FILE", letter="o", completes="files"),
        ),
        campaign="optional",
        rolls=True,
        completes="new|random",
    ),
)
