from solo.commands.registry import Command, Option

EVERYWHERE = (
    Option("campaign", "The campaign to use, by name or folder", "CAMPAIGN"),
    Option("seed", "Make the dice repeatable", "SEED"),
    Option("json", "Print one JSON object"),
    Option("plain", "Print whole lines, with no colour or redrawing"),
    Option("help", "Explain the command", letter="h"),
    Option("version", "Print the version"),
)

COMMANDS = (
    Command(
        "play",
        "Set up",
        "help:play",
        "[CAMPAIGN]",
        "Open the prompt, to resume or begin. Piped lines play as if typed",
        campaign="unused",
    ),
    Command(
        "demo",
        "Set up",
        "demo:demo",
        "",
        "Watch a scene play itself in a scratch folder, and read the journal",
        campaign="unused",
    ),
    Command(
        "help",
        "Set up",
        "help:explain",
        "[COMMAND|keys|all]",
        "List the commands, or explain one with examples",
        ("roll", "keys"),
        campaign="unused",
        completes="commands",
    ),
    Command(
        "quit",
        "Set up",
        "help:leave",
        "",
        "Leave the prompt. Everything is already saved, even in mid-act",
        campaign="unused",
    ),
)
