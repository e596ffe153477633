"""The director playing by itself."""

from solo.commands.registry import Command, Option

COMMANDS = (
    Command(
        "autoplay",
        "Author",
        "director.autoplay:autoplay",
        "",
        "Play on in this campaign, choosing at random",
        ("--scenes 3", "--scenes 30 --best"),
        (
            Option("scenes", "How many scenes to finish; 5 if not given", "N"),
            Option("best", "Always take the approach with the best odds"),
        ),
    ),
)
