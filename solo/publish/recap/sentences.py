"""Markdown as whole sentences of story: no dice, no asides, and no quotation cut in half."""

import re
import zlib
from collections.abc import Iterator

from solo.publish.post.reading import read
from solo.words import fold

LONGEST, LONGEST_PARAGRAPH = 600, 20_000  # characters

_END = re.compile(
    r"""[.!?…]+["'”’»)\]]*\s+(?=[^\sa-z])|(?<=[a-z]{2})(?<!etc)\.\s+|[。！？]+[」』”]*"""
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Mx|Dr|St|Mt|Lt|Sgt|Capt|Col|Gen|Prof|Rev|vs|e\.g|i\.e)|\b[A-HJ-Z])\.\s+$"
)
_SPOKE = re.compile(
    r"""(?<=[!?…]["'”’] )(?:[A-Z][\w.'’-]* ){1,3}(?:said|says|asked|asks|cried|called|shouted"""
    r"|yelled|screamed|whispered|muttered|demanded|replied|snapped|hissed|thought)\b"
)
_PAUSED = re.compile(r',["”] [^"“”]{1,80}\. $')  # "Wait," she said. The speech may go on.
_PAIRS = (("“", "”"), ("«", "»"), ("「", "」"), ("(", ")"))
_SINGLE_QUOTE = re.compile(r"(?P<opens>(?<![^\s(—])['‘](?=\w))|(?<=\S)['’](?!\w)")
_SPEECH = re.compile(r"""“[^“”]*”|"[^"]*"|«[^«»]*»|(?<!\S)['‘]\w.*?[.,!?]['’](?!\w)""")
_NOT_STORY = re.compile(
    r"^[ \t]*(?:\|.*|\[\^[\w-]+\]:.*"
    r"|(?:[@?]|->|(?:d|tbl|gen):) .*|</?[a-z][\w-]*(?: [^<>\n]*)?>[ \t]*"
    r"|[*_]*(?:Move|Rolled|Roll|Result|Oracle|Date|Recap|XP)\b[^\n:+]{0,20}[:+].*"
    r"|\*\*[^*\n]{1,20}:\*\*[^.!?\n]*)$\n?"
    r"|!\[[^\[\]\n]*\]\([^()\n]*\)|\[(?:N|L|E|PC|Thread|Clock|Track|Timer|#N):[^\[\]\n]*\]"
    r"|\[\^[\w-]{1,40}\]|(?<!\\)</?(?:[biu]|em|strong|span|p|div|br)\b[^<>\n]*>"
    r"|\([^()\n]*\b(?:\d*d\d+|\d vs \d)[^()\n]*\)",
    re.M,
)
_LINK = re.compile(r"\[([^\[\]\n]+)\]\([^()\n]*\)")
_ASIDE = re.compile(r"\(\(.{0,2000}?\)\)|\|\|.{0,2000}?\|\|", re.S)
_TO_SELF = re.compile(r"[(\[]?(?:note(?: to self)?|ooc|todo|secret|gm|spoilers?) ?:", re.I)
_CONSEQUENCE = re.compile(r"^[ \t]*=> *", re.M)
_SCRIPT = re.compile(r"([A-Z][a-z][\w'’-]*(?: [A-Z][\w'’-]*)?): ([A-Z](?:\S* ){3,}\S*[.!?])")
_LONELOG_SPEAKER = re.compile(r"^(?:N|PC) ?\(([^(),\n]+)[^()\n]*\): ", re.M)
_WIDE = re.compile("[\u3040-\u30ff\u3400-\u9fff]")


def sentences_in(markdown: str) -> list[list[str]]:
    """Each paragraph's sentences as plain text. Quoted blocks are letters, rules or secrets."""
    source = _CONSEQUENCE.sub("\n", _without_marks(markdown))
    if len(source) > LONGEST_PARAGRAPH:
        source = source[: source.rfind(". ", 0, LONGEST_PARAGRAPH) + 1 or LONGEST_PARAGRAPH]
    texts = [
        " ".join("".join(run.text for run in p.runs if "s" not in run.styles).split())
        for p in read(source)
        if p.kind == "text" and not p.quote
    ]
    return [list(_split(text)) for text in texts if _is_story(text)]


def _without_marks(markdown: str) -> str:
    markdown = markdown.replace("\xa0", " ")
    if markdown.startswith(("```", "~~~")):
        is_script = not markdown.partition("\n")[0].strip("`~ \r")
        rows = (_from_code(row, is_script) for row in markdown.split("\n"))
        markdown = "\n\n".join(filter(None, rows))
    markdown = _LONELOG_SPEAKER.sub(r"\1: ", markdown)
    return _ASIDE.sub("", _LINK.sub(r"\1", _NOT_STORY.sub("", markdown)))


def _from_code(row: str, is_script: bool) -> str:
    """Code is mechanics, except for Lonelog's consequences and for speeches set out as a script."""
    if is_script and (speech := _SCRIPT.fullmatch(row.strip())):
        return f"{speech[1]} said, “{speech[2].replace(chr(34), chr(39))}”"
    return row if _CONSEQUENCE.match(row) else ""


def _is_story(text: str) -> bool:
    shouted = text.isupper() and text[-1] not in ".!?"
    is_label = text.endswith(":") and len(text.split()) < 3
    return any(map(str.isalpha, text)) and not (shouted or is_label) and not _TO_SELF.match(text)


def _split(text: str) -> Iterator[str]:
    start = 0
    for end in _END.finditer(text):
        sentence = text[start : end.end()]
        # A quotation that never closes must not swallow the rest of a long paragraph.
        waiting = len(sentence) < LONGEST and not is_whole(sentence)
        resumes = _PAUSED.search(sentence) and text.startswith(('"', "“"), end.end())
        goes_on = resumes or _ABBREVIATION.search(sentence[-8:]) or _SPOKE.match(text, end.end())
        if not (waiting or goes_on):
            yield _clipped(sentence.strip())
            start = end.end()
    if rest := text[start:].strip():
        yield _clipped(rest)


def _clipped(sentence: str) -> str:
    """The start of a sentence that never ends, since no recap would have room for it all."""
    if len(sentence) <= LONGEST:
        return sentence
    start = sentence[: LONGEST // 4]
    return f"{(start.rpartition(' ')[0] or start).rstrip(',;:')}…"


def is_whole(sentence: str) -> bool:
    """Whether it closes every quotation and bracket that it opens."""
    speaking = False
    for mark in _SINGLE_QUOTE.finditer(sentence):
        speaking = bool(mark["opens"])
    paired = all(sentence.count(opens) == sentence.count(closes) for opens, closes in _PAIRS)
    return paired and not speaking and sentence.count('"') % 2 == 0


def unspoken(sentence: str) -> str:
    return _SPEECH.sub("", sentence)


def word_count(text: str) -> int:
    """Chinese and Japanese leave no spaces, and average two characters to the word."""
    return len(text.split()) + (0 if text.isascii() else len(_WIDE.findall(text)) // 2)


def fingerprint(sentence: str) -> str:
    """Enough to know a sentence again after an edit, and too little to read it from."""
    words = {zlib.crc32(word.encode()) % 4096 for word in re.findall(r"\w+", fold(sentence))}
    return "".join(f"{word:03x}" for word in sorted(words))


def likeness(one: str, other: str) -> float:
    """The share of their words that two fingerprints have in common."""
    these, those = (set(re.findall("...", marks)) for marks in (one, other))
    return len(these & those) / (len(these | those) or 1)
