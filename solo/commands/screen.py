"""What a command has to show, before any terminal has had a say in it."""

from typing import Literal, NamedTuple

Style = Literal["", "dim", "bold", "italic", "good", "bad", "mixed", "accent", "struck"]
Span = tuple[Style, str]
Kind = Literal["text", "story", "hint", "rule", "fixed"]


class Line(NamedTuple):
    """One paragraph on screen.

    text   wraps, with later rows indented by `hang` more; `right` sits at the right margin
    story  is Markdown, shown without its marks
    hint   is the program's own advice; a shell shows its "/roll" as "solo roll"
    rule   is a heading drawn across the screen, with `right` at its end
    fixed  never wraps: maps, tables, text to copy
    """

    spans: tuple[Span, ...] = ()
    kind: Kind = "text"
    right: str = ""
    indent: int = 0
    hang: int = 0
    spoken: str | None = None  # What --plain prints in place of a picture; "" for nothing.

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.spans)


BLANK = Line()


def say(*parts: str | Span, right: str = "", indent: int = 0, hang: int = 0) -> Line:
    return Line(_spans(parts), "text", right, indent, hang)


def story(markdown: str, indent: int = 0, style: Style = "") -> Line:
    return Line(((style, markdown),), "story", indent=indent)


def hint(text: str, indent: int = 0) -> Line:
    return Line((("dim", text),), "hint", indent=indent)


# Where an improvised roll waits for the player's words. The prompt stops here to take them.
YOUR_TURN = hint("/retell WORDS puts your answer here, before what follows.", 2)


def warning(text: str) -> Line:
    return Line((("mixed", text),), "hint")


def rule(title: str, right: str = "") -> Line:
    return Line((("bold", title),), "rule", right)


def fixed(*parts: str | Span, indent: int = 0) -> Line:
    return Line(_spans(parts), "fixed", indent=indent)


def tone(outcome: int) -> Style:
    return "bad" if outcome <= 2 else "mixed" if outcome <= 4 else "good"


def percent(chance: float) -> str:
    """Never rounds a real chance to certainty, or to none."""
    rounded = int(chance * 100 + 0.5)
    return {0: "<1%", 100: ">99%"}.get(rounded, f"{rounded}%") if 0 < chance < 1 else f"{rounded}%"


def _spans(parts: tuple[str | Span, ...]) -> tuple[Span, ...]:
    return tuple(("", part) if isinstance(part, str) else part for part in parts)
