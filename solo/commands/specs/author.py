from solo.commands.registry import Command, Option

CHARACTER = Option("character", "Play as this hero, not the ready ones", "HERO", completes="heroes")

COMMANDS = (
    Command(
        "check",
        "Author",
        "author.checking:check",
        "[PATH|ID]",
        "Find faults in heroes, scenes, tables or a journal; with no name, in this campaign",
        ("", "odile.yaml", "my-adventure/"),
        campaign="optional",
        completes="files",
    ),
    Command(
        "simulate",
        "Author",
        "author.simulating:simulate",
        "ID|PATH",
        "Play an adventure many times, and report its endings and the text never reached",
        ("salt-ledger", "my-adventure/ --runs 5000"),
        (Option("runs", "How many times; 1,000 if not given", "N"), CHARACTER),
        campaign="optional",
        completes="adventures",
    ),
    Command(
        "paths",
        "Author",
        "author.paths:paths",
        "ID|PATH",
        "Print ways through a scene that between them tell all its lines",
        ("counting-house",),
        (CHARACTER,),
        campaign="optional",
        completes="scenes",
    ),
    Command(
        "schema",
        "Author",
        "author.schemas:schema",
        "scene|adventure|character|campaign|sectorbob",
        "Print a JSON Schema, with which an editor can check a file as you type",
        ("scene",),
        campaign="unused",
        completes="scene|adventure|character|campaign|sectorbob",
    ),
)
