"""Is it so?"""

from solo.commands.director.meanwhile import with_event
from solo.commands.game import Game
from solo.commands.oracle.drawing import Tables
from solo.commands.result import Entry, Result
from solo.commands.screen import Span, hint, say, tone
from solo.errors import BadUsage
from solo.rules.pool import kept, throw
from solo.story.oracle import ANSWERS, EVEN, LEANINGS, Asked, read_question


def ask(game: Game, text: str, odds: str = "") -> Result:
    question, chance = read_question(text, odds)
    if not question:
        raise BadUsage("Ask something that a yes or a no can answer: /ask Is it locked, likely")
    faces = throw(chance.advantages, chance.disadvantages, game.dice)
    outcome = kept(faces, chance.advantages)
    tables = Tables(game)
    spark = (tables.draw("spark"), tables.draw("spark")) if outcome in LEANINGS else ()
    asked = Asked(question, tuple(faces), outcome, chance.name, spark, game.dice.source)
    dice = [(face, at == chance.advantages) for at, face in enumerate(sorted(faces))]
    data = {
        "question": question,
        "likelihood": chance.name,
        "dice": faces,
        "outcome": outcome,
        "answer": ANSWERS[outcome].rstrip(".…"),
        "spark": list(spark),
    }
    values = {
        "question": question,
        "answer": ANSWERS[outcome],
        "spark": spark,
        "likelihood": "" if chance is EVEN else chance.name,
        "dice": [{"face": face, "kept": counts} for face, counts in dice],
        "source": asked.source,
    }
    parts: list[Span] = [(tone(outcome), ANSWERS[outcome])]
    if spark:
        parts += [("dim", f"  {LEANINGS[outcome]}: "), ("", ", ".join(f'"{w}"' for w in spark))]
    shown = " ".join(f"[{face}]" if counts else f"({face})" for face, counts in dice)
    line = say(*parts, right=f"{chance.name} {shown}", indent=2, hang=2)
    entry = Entry("ask", values, [asked, *tables.dealt()])
    unheeded = chance is EVEN and question.lower().rstrip("?)").endswith("likely")
    advice = hint("To weight the odds, put a comma before them: /ask Is it locked, likely", 2)
    return with_event(game, Result([line, *[advice] * unheeded], data, entry=entry))
