"""The story's memory."""

from solo.commands.registry import Command, Option

NOTE = Option("note", "Add a private note", "TEXT")
COVERS = Option("covers", "Words for the rolls that it bears on", "TEXT")

COMMANDS = (
    Command(
        "cast",
        "Remember",
        "memory.lists:cast",
        "[NAME [+N|-N|ATTITUDE|gone|dead|back|remove][: WHO]]",
        "List the people in the story, or add, change or look up one",
        ("Mara Voss: a ferry pilot --pronouns she/her", "mara +1", "mara gone"),
        (
            Option("want", "What they want, such as: to see the sea again", "TEXT"),
            Option("pronouns", "Such as she/her; they/them if not given", "PRONOUNS"),
            Option("called", "A short name, for scenes to use", "TEXT"),
            Option("part", "What scenes may cast them as", "any|friend|foe|none"),
            Option("attitude", "From sworn enemy to devoted, or -3 to 3", "TEXT"),
            NOTE,
            COVERS,
            Option("secret", "Show what their adventure keeps hidden about them"),
        ),
        completes="names",
    ),
    Command(
        "place",
        "Remember",
        "memory.lists:place",
        "[NAME [remove][: WHAT]]",
        "List the places, or add or look up one",
        ("The Sluice: a tavern on stilts",),
        (NOTE,),
        completes="names",
    ),
    Command(
        "thread",
        "Remember",
        "memory.lists:thread",
        "[GOAL [+N|close|open|remove]]",
        "List what is unresolved, or open, advance or close a thread",
        ("Find the ledger", "ledger +1", "ledger close"),
        (NOTE,),
        completes="names",
    ),
    Command(
        "clock",
        "Remember",
        "memory.lists:clock",
        "[NAME [SIZE|+N|-N|N/SIZE|remove][: WHEN FULL]]",
        "List the clocks, or start or tick one; a full clock fires",
        ("The watch 4: Whistles went up along the quay.", "watch +1"),
        (NOTE,),
        completes="names",
    ),
    Command(
        "condition",
        "Remember",
        "memory.lists:condition",
        "[NAME [good|remove][: WHAT]]",
        "List conditions, or take on a lasting Disadvantage (with good, an Advantage)",
        (
            "Limping --covers run, climb",
            "Rested good",
            "limp remove",
        ),
        (COVERS, NOTE),
        completes="names",
    ),
    Command(
        "item",
        "Remember",
        "memory.lists:item",
        "[NAME [+N|-N|remove][: WHAT]]",
        "List what you carry, or gain or lose something; it can be an Advantage",
        ("Grappling hook --covers climb", "Arrows +12", "hook remove"),
        (COVERS, NOTE),
        completes="names",
    ),
    Command(
        "track",
        "Remember",
        "memory.lists:track",
        "[NAME [N|+N|-N|N/MOST|remove]]",
        "Keep any number",
        ("Coin 12", "coin -3", "Supplies 5/5"),
        (NOTE,),
        completes="names",
    ),
    Command("status", "Remember", "memory.status:status", "", "Show where the story stands"),
)
