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
        ("/cast Mara Voss: a ferry pilot --pronouns she/her", "/cast mara +1", "/cast mara gone"),
        (
            Option("want", "What they want, such as: to see the sea again", "TEXT"),
            Option("pronouns", "Such as she/her; they/them if not given", "PRONOUNS"),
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
        ("/place The Sluice: a tavern on stilts",),
        (NOTE,),
        completes="names",
    ),
    Command(
        "thread",
        "Remember",
        "memory.lists:thread",
        "[GOAL [+N|close|open|remove]]",
        "List what is unresolved, or open, advance or close a thread",
        ("/thread Find the ledger", "/thread ledger +1", "/thread ledger close"),
        (NOTE,),
        completes="names",
    ),
    Command(
        "clock",
        "Remember",
        "memory.lists:clock",
        "[NAME [SIZE|+N|-N|N/SIZE|remove][: WHEN FULL]]",
        "List the clocks, or start or tick one; a full clock fires",
        ("/clock The watch 4: Whistles went up along the quay.", "/clock watch +1"),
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
            "/condition Limping --covers run, climb",
            "/condition Rested good",
            "/condition limp remove",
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
        ("/item Grappling hook --covers climb", "/item Arrows +12", "/item hook remove"),
        (COVERS, NOTE),
        completes="names",
    ),
    Command(
        "track",
        "Remember",
        "memory.lists:track",
        "[NAME [N|+N|-N|N/MOST|remove]]",
        "Keep any number",
        ("/track Coin 12", "/track coin -3", "/track Supplies 5/5"),
        (NOTE,),
        completes="names",
    ),
    Command("status", "Remember", "memory.status:status", "", "Show where the story stands"),
)
