"""A post as it was copied from a forum or a chat, as Markdown for the journal."""

import re

from solo.publish.post.sites import BREAK, Markdown

_MARKS = {"b": "strong", "i": "em", "s": "s"}
# Only a closed pair is markup: a lone [b] or [sic] is part of the story.
_EMPHASIS = re.compile(r"\[([bisu])\]((?:(?!\[\1\]).)*?)\[/\1\]", re.I | re.S)
_QUOTE = re.compile(r"\[quote(?:=[^\[\]\n]*)?\]((?:(?!\[quote).)*?)\[/quote\]\s*", re.I | re.S)
# Colour, type and layout have no Markdown, so only their words are kept.
_LOOKS = re.compile(
    r"\[(colou?r|size|font|align|center|left|right|justify|indent|spoiler|img|url)"
    r"(?:=([^\[\]\n]*))?\]((?:(?!\[\1[=\]]).)*?)\[/\1\]",
    re.I | re.S,
)
_RULE = re.compile(r"^\[hr\](?:\[/hr\])? *$", re.I | re.M)
# Copying from Discord brings along a line such as "Sam — Today at 9:41 PM".
_CHAT_HEADER = re.compile(
    r"^[^\n—]{0,40} — (?:(?:Today|Yesterday) at |\d[\d/.-]{5,9},? )?\d\d?:\d\d(?:\s[AP]M)?$", re.M
)
_DEEPEST = 4


def as_markdown(post: str) -> str:
    if _CHAT_HEADER.match(post.lstrip()):
        post = _CHAT_HEADER.sub("", post)
    post = _RULE.sub("\n* * *\n", post)
    for _ in range(_DEEPEST):
        post = _QUOTE.sub(_quoted, _EMPHASIS.sub(_emphasised, _LOOKS.sub(_unstyled, post)))
    # An indent begins a paragraph in prose, but would make it code in Markdown.
    if "```" not in post:
        post = re.sub(r"(?:\A|(?<!\n)\n++)(?:\t| {4})[ \t]*(?![\s*+-]|\d+\.)", "\n\n", post)
    return post.replace(BREAK, "").strip()


def _unstyled(found: re.Match[str]) -> str:
    address = (found[2] or "").strip("\"'") if found[1].lower() == "url" else ""
    return f"{found[3]} ({address})" if address not in ("", found[3]) else found[3]


def _emphasised(found: re.Match[str]) -> str:
    style = _MARKS.get(found[1].lower())
    lines = found[2].split("\n")
    return "\n".join(Markdown().styled(style, line) if style else line for line in lines)


def _quoted(found: re.Match[str]) -> str:
    start = "" if found.string.endswith("\n\n", 0, found.start()) else "\n\n"
    return f"{start}{Markdown().quoted(found[1].strip())}\n\n"
