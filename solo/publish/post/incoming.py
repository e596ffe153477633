"""A post as it was copied from a forum or a chat, as Markdown for the journal."""

import re

from solo.publish.post.sites import BREAK, Markdown

_MARKS = {"b": "strong", "i": "em", "s": "s"}
# Only a closed pair is markup: a lone [b] or [sic] is part of the story.
_EMPHASIS = re.compile(r"\[([bisu])\]((?:(?!\[\1\]).)*?)\[/\1\]", re.I | re.S)
_QUOTE = re.compile(r"\[quote(?:=([^\[\]\n]*))?\]((?:(?!\[quote).)*?)\[/quote\]\s*", re.I | re.S)
# Colour, type and layout have no Markdown, so only their words are kept.
_LOOKS = re.compile(
    r"\[(colou?r|size|font|align|center|left|right|justify|indent|spoiler|img|url)"
    r"(?:=([^\[\]\n]*))?\]((?:(?!\[\1[=\]]).)*?)\[/\1\]",
    re.I | re.S,
)
_RULE = re.compile(r"^\[hr\](?:\[/hr\])? *$", re.I | re.M)
# Copying from Discord brings along a line such as "Sam — Today at 9:41 PM".
_CHAT_HEADER = re.compile(
    r"^([^\n—]{0,40}) — ((?:Today|Yesterday) at |\d[\d/.-]{5,9},? )?\d\d?:\d\d(?:\s[AP]M)?$", re.M
)
# Its emoji and mentions come as ids, and its small print and edits are marked.
_CHAT_MARK = re.compile(r"<a?(:\w+:)\d+>|<(@)[!&]?\d{10,}>|^-# | ?\(edited\)$", re.M)
_LIST = re.compile(r"\[list(=1)?\]\s*\[\*\]((?:(?!\[list).)*?)\[/list\]\s*", re.I | re.S)
_DEEPEST = 4


def as_markdown(post: str) -> str:
    if first := _CHAT_HEADER.match(post.lstrip()):
        # "High water — 4:15 AM" is part of the story.
        post = _CHAT_HEADER.sub(
            lambda line: "" if line[2] or line[1] == first[1] else line[0], post
        )
    post = _CHAT_MARK.sub(lambda mark: mark[1] or ("@someone" if mark[2] else ""), post)
    post = _RULE.sub("\n* * *\n", post)
    for _ in range(_DEEPEST):
        post = _LIST.sub(_listed, post)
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


def _listed(found: re.Match[str]) -> str:
    items = (" ".join(item.replace("[/*]", "").split()) for item in found[2].split("[*]"))
    rows = (f"{f'{n}.' if found[1] else '-'} {item}" for n, item in enumerate(items, 1))
    return _apart(found, "\n".join(rows))


def _quoted(found: re.Match[str]) -> str:
    name = re.split("[,;]", (found[1] or "").strip("\"'"))[0].strip("\"' ")
    words = f"{name} wrote: {found[2].strip()}" if name else found[2].strip()
    return _apart(found, Markdown().quoted(words))


def _apart(found: re.Match[str], block: str) -> str:
    before = found.string[max(found.start() - 2, 0) : found.start()]
    return "\n" * (2 - len(before) + len(before.rstrip("\n"))) + f"{block}\n\n"
