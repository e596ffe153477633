"""A post as it was copied from a forum or a chat, as Markdown for the journal."""

import re

from solo.publish.post.sites import BREAK, Markdown

_MARKS = {"b": "strong", "i": "em", "s": "s"}
# Only a closed pair is markup: a lone [b] or [sic] is part of the story.
_EMPHASIS = re.compile(r"\[([bisu])\]((?:(?!\[\1\]).)*?)\[/\1\]", re.I | re.S)
_QUOTE = re.compile(r"\[quote(?:=[^\[\]\n]*)?\]((?:(?!\[quote).)*?)\[/quote\]\s*", re.I | re.S)
_DEEPEST = 4


def as_markdown(post: str) -> str:
    for _ in range(_DEEPEST):
        post = _QUOTE.sub(_quoted, _EMPHASIS.sub(_emphasised, post))
    # An indent begins a paragraph in prose, but would make it code in Markdown.
    if "```" not in post:
        post = re.sub(r"(?m)(?:\A|\n+)(?:\t| {4})[ \t]*(?![\s*+-]|\d+\.)", "\n\n", post)
    return post.replace(BREAK, "").strip()


def _emphasised(found: re.Match[str]) -> str:
    style = _MARKS.get(found[1].lower())
    lines = found[2].split("\n")
    return "\n".join(Markdown().styled(style, line) if style else line for line in lines)


def _quoted(found: re.Match[str]) -> str:
    start = "" if found.string.endswith("\n\n", 0, found.start()) else "\n\n"
    return f"{start}{Markdown().quoted(found[1].strip())}\n\n"
