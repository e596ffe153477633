from solo.commands.registry import Command, Option

COMMANDS = (
    Command(
        "log",
        "Look back",
        "looking.log:log",
        "[N]",
        "Show the last entries as they were written",
        ("", "-n 30"),
        (Option("number", "How many; 10 if not given", "N", letter="n"),),
    ),
    Command(
        "search",
        "Look back",
        "looking.searching:search",
        "WORDS",
        "Find words in the journal; a name gives that person's history",
        ("ledger", '"tall hat"', "Crake"),
        (
            Option(
                "number", "How many of the latest hits to show; 20 if not given", "N", letter="n"
            ),
            Option("all", "Show every hit"),
        ),
        completes="names",
    ),
    Command(
        "star",
        "Look back",
        "looking.starring:star",
        "[WORDS]",
        "Mark the last passage, or the last sentence with these words, for recaps to keep",
        ("", "tall hat", "--list", "--remove hat"),
        (
            Option("list", "Show what is starred"),
            Option("remove", "Take off the last star, or the last with these words"),
        ),
    ),
    Command(
        "recap",
        "Look back",
        "looking.recapping:recap",
        "[FILE]",
        "Retell the last play session, the whole story, or anyone's Markdown notes",
        (
            "",
            "--all --words 300",
            "--session 3-5 --style bullets",
            "--character Crake",
            "--for discord",
            "notes.md",
        ),
        (
            Option("all", "The whole campaign"),
            Option("session", "One play session or several, such as 3 or 3-5", "RANGE"),
            Option("thread", "Only this thread", "NAME", completes="names"),
            Option("character", "Only this person", "NAME", completes="names"),
            Option("words", "At most this many; 150 if not given, more for a longer style", "N"),
            Option(
                "style",
                "previously, bullets, report, or brief for a chat model",
                "STYLE",
                completes="previously|bullets|report|brief",
            ),
            Option(
                "output", "Write it to a file, for friends", "FILE", letter="o", completes="files"
            ),
            Option(
                "for",
                "Ready to paste into discord, bbcode or markdown",
                "SITE",
                completes="discord|bbcode|markdown",
            ),
        ),
        campaign="optional",
        completes="files",
    ),
    Command(
        "end",
        "Look back",
        "looking.ending:end",
        "[NOTE]",
        "Close the play session with a recap, and a note for next time",
        ("", "Ask Wick who else has a key"),
    ),
)
