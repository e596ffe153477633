from solo.commands.registry import Command, Option

COMMANDS = (
    Command(
        "export",
        "Look back",
        "exporting:export",
        "[html|md|epub|docx|lonelog|json]",
        "Make the journal into a book. Private notes and secrets stay out",
        ("html", "epub --story", "docx --session 3 -o tuesday.docx"),
        (
            Option(
                "output",
                "Where to put it; otherwise in the campaign's exports folder",
                "FILE",
                letter="o",
            ),
            Option("story", "Only the fiction, with no dice or prompts"),
            Option("session", "Only this play session", "N"),
            Option("authors", "Show who wrote each passage"),
            Option("language", "The story's language, if not English: fr, pt-BR", "CODE"),
        ),
        completes="html|md|epub|docx|lonelog|json",
    ),
    Command(
        "template",
        "Author",
        "templating:template",
        "[NAME]",
        "List the templates that lay out journals, recaps and books, or copy one to change",
        ("", "style.css", "journal/roll --everywhere"),
        (Option("everywhere", "Copy it for all your campaigns, not just this one"),),
        campaign="optional",
    ),
)
