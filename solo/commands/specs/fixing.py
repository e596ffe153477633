from solo.commands.registry import Command, Option

COMMANDS = (
    Command(
        "undo",
        "Fix",
        "undoing:undo",
        "[STEPS]",
        "Take back your last command or paragraph: its words and all that it changed",
        ("", "3"),
    ),
    Command(
        "redo", "Fix", "undoing:redo", "", "Bring back what you last undid, with the same dice"
    ),
    Command(
        "edit",
        "Fix",
        "editing:edit",
        "[TEXT | OLD => NEW]",
        "Reword the last passage, in your editor or on the spot. The dice stand",
        ("", "harbor => harbour", "She took the long way home.", "--all"),
        (Option("all", "Open the whole session file in your editor"),),
    ),
    Command(
        "recover",
        "Fix",
        "undoing:recover",
        "[NUMBERS]",
        "Bring back what has gone missing from the journal's files",
        ("", "--list", "2 4-6", "--forget"),
        (
            Option("list", "Only show what is missing"),
            Option("forget", "Leave it out for good: you deleted it on purpose"),
        ),
    ),
)
