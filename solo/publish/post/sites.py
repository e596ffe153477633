"""Each site's markup. The writer's emphasis is kept, and every other mark shows as itself."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby

from solo.publish.post.reading import Paragraph, Run

# A backslash stops no ping, and forums share no escape. This unseen space breaks both up.
BREAK = "\u200b"
_MENTION = re.compile(r"(?<![^\W_])@(?=\S)|@(?=everyone|here)", re.I)
_ADDRESS = r"(?P<address>https?://[^\s<>\[\]*|~`\\]+)"
_LINE_START = r"^ *(?P<start>[>#+=-])|^ *\d+(?P<stop>[.)])(?= |$)"


class Markdown:
    longest = 0  # No limit.
    marks: Mapping[str, tuple[str, str]] = {
        "em": ("*", "*"),
        "strong": ("**", "**"),
        "s": ("~~", "~~"),
    }
    # A single bar is left for tables.
    special = r"[\\*_~`<\[\]]|\|(?=\|)|(?<=\|)\||&(?=#?\w+;)"
    deepest_heading = 6
    rule = "---"

    @cached_property
    def _marked(self) -> re.Pattern[str]:
        return re.compile(f"{_ADDRESS}|{self.special}|{_LINE_START}", re.M)

    def write(self, paragraphs: Sequence[Paragraph]) -> str:
        groups = groupby(paragraphs, lambda paragraph: paragraph.quote)
        texts = ((quote, self._joined(list(group))) for quote, group in groups)
        whole = "\n\n".join(self.quoted(text) if quote else text for quote, text in texts)
        return _MENTION.sub(f"@{BREAK}", whole)

    def quoted(self, text: str) -> str:
        return "> " + text.replace("\n", "\n> ")

    def heading(self, text: str, level: int) -> str:
        return f"{'#' * min(level, self.deepest_heading)} {text}"

    def code(self, text: str, block: bool) -> str:
        if block:
            return "```\n" + text.replace("``", f"`{BREAK}`{BREAK}") + "\n```"
        return f"`` {text.replace('``', f'`{BREAK}`{BREAK}')} ``" if "`" in text else f"`{text}`"

    def plain(self, text: str) -> str:
        def escaped(found: re.Match[str]) -> str:
            if found["address"]:
                return re.sub("(?<=/)@", "%40", found[0])
            return f"{found[0][:-1]}\\{found[0][-1]}"

        return self._marked.sub(escaped, text)

    def styled(self, style: str, text: str) -> str:
        # Marks beside a space are not read as marks.
        before, words, after = text.partition(text.strip()) if text.strip() else (text, "", "")
        opening, closing = self.marks[style] if words else ("", "")
        return f"{before}{opening}{words}{closing}{after}"

    def _joined(self, paragraphs: Sequence[Paragraph]) -> str:
        return "".join(
            ("\n" if paragraph.bullet and paragraphs[at - 1].bullet else "\n\n") * bool(at)
            + self._paragraph(paragraph)
            for at, paragraph in enumerate(paragraphs)
        )

    def _paragraph(self, paragraph: Paragraph) -> str:
        if paragraph.kind == "rule":
            return self.rule
        if paragraph.kind == "code":
            return self.code("".join(run.text for run in paragraph.runs), block=True)
        text = self._inline(paragraph.runs).strip()
        return self.heading(text, paragraph.level) if paragraph.level else paragraph.bullet + text

    def _inline(self, runs: Sequence[Run], depth: int = 0) -> str:
        parts = []
        for styles, group in groupby(runs, lambda run: run.styles[depth : depth + 1]):
            if styles in ((), ("code",)):
                text = "".join(run.text for run in group)
                parts.append(self.code(text, block=False) if styles else self.plain(text))
            else:
                parts.append(self.styled(styles[0], self._inline(list(group), depth + 1)))
        return "".join(parts)


class Discord(Markdown):
    longest = 2000
    special = r"[\\*_~`<\[\]|]"
    deepest_heading = 3
    rule = "⁂"


class BBCode(Markdown):
    marks = {"em": ("[i]", "[/i]"), "strong": ("[b]", "[/b]"), "s": ("[s]", "[/s]")}
    rule = "* * *"

    def quoted(self, text: str) -> str:
        return f"[quote]{text}[/quote]"

    def heading(self, text: str, level: int) -> str:
        return f"[b][u]{text}[/u][/b]" if level < 3 else f"[b]{text}[/b]"

    def code(self, text: str, block: bool) -> str:
        return f"[code]{self.plain(text)}[/code]" if block else self.plain(text)

    def plain(self, text: str) -> str:
        return re.sub(r"\[(?=[/*A-Za-z]|$)", f"[{BREAK}", text)

    def styled(self, style: str, text: str) -> str:
        # Not every forum has [s], and a dropped die must look dropped on all of them.
        return f"({text})" if style == "s" and text.isdecimal() else super().styled(style, text)


SITES = {"discord": Discord(), "bbcode": BBCode(), "markdown": Markdown()}
