"""The oracle, any dice, and tables."""

from solo.commands.registry import Command, Option

PEEK = Option("peek", "Keep it out of the journal")

COMMANDS = (
    Command(
        "ask",
        "Ask",
        "oracle.asking:ask",
        "QUESTION",
        "Get a yes or a no; at the prompt, ? does",
        ("Is the dog chained", "Has anyone missed the ledger, very unlikely"),
        (Option("odds", "very likely, likely, even, unlikely or very unlikely", "TEXT"),),
        campaign="optional",
        rolls=True,
    ),
    Command(
        "inspire",
        "Ask",
        "oracle.inspiring:inspire",
        "[KIND]",
        "Draw an idea, a name, a person, a place or a twist",
        ("", "name --times 5", "social complication"),
        (
            Option("times", "Draw several", "N", letter="n"),
            Option("setting", "Use this setting's tables", "S", completes="fantasy|modern|space"),
            PEEK,
        ),
        campaign="optional",
        completes="idea|words|action|theme|description|name|person|want|secret|place|place-name|"
        "object|twist|setback|small-benefit|complication|major-benefit|physical|social|mental",
    ),
    Command(
        "dice",
        "Ask",
        "oracle.throwing:dice",
        "EXPR",
        "Roll any dice",
        ("2d6+3 damage", "1d6+2, 2d10", "4d6kh3 --times 6"),
        (
            Option("times", "Roll it all this many times", "N", letter="n"),
            Option("log", "From a shell, put it in the journal as the prompt does"),
        ),
        campaign="optional",
        needs_nothing=lambda text, options: not options.get("log"),
        rolls=True,
    ),
    Command(
        "table",
        "Ask",
        "oracle.tables:table",
        "ID",
        "Roll on a table, or on your own cast, places or threads",
        ("twist", "space/name --times 3", "object --show"),
        (
            Option("times", "Roll several times", "N", letter="n"),
            Option("fresh", "Never repeat a result drawn with --fresh, until they run out"),
            Option("show", "Read the table and its credits, without rolling"),
            PEEK,
        ),
        campaign="optional",
        rolls=True,
        completes="tables",
    ),
    Command(
        "tables",
        "Ask",
        "oracle.tables:tables",
        "[WORD]",
        "List the tables, or find one",
        ("", "name"),
        campaign="optional",
    ),
    Command(
        "import",
        "Set up",
        "oracle.importing:import_tables",
        "FILE",
        "Bring in tables from text, Markdown, CSV, Datasworn or Foundry",
        ("weather.csv", "starforged.json --here"),
        (
            Option("name", "Keep it under this name", "NAME"),
            Option("here", "Keep it in this campaign, instead of for all of them"),
            Option("replace", "Take the place of the table that has this name"),
        ),
        campaign="optional",
        completes="files",
    ),
)
