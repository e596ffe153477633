"""Writing with others."""

from solo.commands.registry import Command, Option

COMMANDS = (
    Command(
        "as",
        "Together",
        "together.party:play_as",
        "[HERO | FILE]",
        "Play another hero, bringing them into the party if need be",
        ("", "gudrun", "odile.yaml"),
        completes="heroes",
    ),
    Command(
        "author",
        "Together",
        "together.party:author",
        "[NAME]",
        "Say who is writing; what follows carries their name",
        ("Sam",),
    ),
    Command(
        "lend",
        "Together",
        "together.party:lend",
        "ADVANTAGE [to HERO]",
        "Help another hero's next roll with one of your Advantages",
        ("Nimble to Gudrun",),
        (Option("to", "The hero to help, if the party has more than two", "NAME"),),
    ),
    Command(
        "post",
        "Together",
        "together.posting:post",
        "[SCENE]",
        "Get what you wrote since your last post, ready to paste",
        ("--for discord", "--for bbcode --again", "--scene last"),
        (
            Option(
                "for",
                "discord, bbcode or markdown; it is remembered",
                "SITE",
                completes="discord|bbcode|markdown",
            ),
            Option("again", "Repeat your last post"),
            Option("scene", 'A whole scene, by everyone: its title, or "last"', "TEXT"),
        ),
    ),
    Command(
        "reply",
        "Together",
        "together.replying:reply",
        "NAME [FILE]",
        "Add a co-writer's post, from a file, a pipe or your editor",
        ("Sam post.txt", "Sam: The lock gave. --outcome drat"),
        (
            Option(
                "outcome", "Settle the open act with their outcome: 1 to 6, or its name", "RESULT"
            ),
            Option("words", "Their post itself, if it is short", "TEXT"),
        ),
    ),
    Command(
        "weave",
        "Together",
        "together.weaving:weave",
        "FILE",
        "Roll the markers in a draft of your own: {{roll Nim: climb the wall}}, "
        "{{? Is it locked}}, {{table twist}}, {{dice 2d6}}, {{outline Nim: get the ledger}}",
        ("one.md --dry-run", "one.md --footnotes", "one.md --undo"),
        (
            Option(
                "character",
                "A character's file; those beside the draft are found anyway",
                "FILE",
                many=True,
                completes="files",
            ),
            Option("footnotes", "Put the results in footnotes; {{^roll ...}} does so for one"),
            Option("dry-run", "List and check the markers, without rolling"),
            Option("undo", "Bring back the draft as it was before it was woven"),
        ),
        campaign="optional",
        completes="files",
    ),
    Command(
        "news",
        "Together",
        "together.news:news",
        "",
        "Show what other writers have added since you last looked",
    ),
)
