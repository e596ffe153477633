from solo.commands.registry import Command, Option

COMMANDS = (
    Command(
        "log",
        "Look back",
        "looking.log:log",
        "[N]",
        "Show the last entries as they were written",
        ("/log", "/log -n 30"),
        (Option("number", "How many; 10 if not given", "N", letter="n"),),
    ),
    Command(
        "search",
        "Look back",
        "looking.searching:search",
        "WORDS",
        "Find words in the journal; a name gives that person's history",
        ("/search ledger", '/search "tall hat"', "/search Crake"),
        (
            Option(
                "number", "How many of the latest hits to show; 20 if not given", "N", letter="n"
            ),
            Option("all", "Show every hit"),
        ),
        completes="names",
    ),
    Command(
        "end",
        "Look back",
        "looking.ending:end",
        "[NOTE]",
        "Close the play session with a recap, and a note for next time",
        ("/end", "/end Ask Wick who else has a key"),
    ),
)
