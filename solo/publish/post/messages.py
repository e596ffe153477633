"""Markdown as the messages to paste into a site."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate

from solo.publish.post.reading import Paragraph, Run, read
from solo.publish.post.sites import SITES, Markdown

_WORD = re.compile(r"\S{1,200}\s{0,20}|\s{1,20}")
_SENTENCE_END = re.compile(r"""(?:[.!?…。]["'”’)]*\s+|\n)$""")


def messages(markdown: str, site: str) -> list[str]:
    """`site` is discord, bbcode or markdown. The result pings nobody, and fits the site's limit."""
    markup, paragraphs = SITES[site], list(read(markdown))
    if not markup.longest:
        return [markup.write(paragraphs)] if paragraphs else []
    done: list[list[Paragraph]] = []
    room = 0
    for paragraph in (part for whole in paragraphs for part in _parts(whole, markup)):
        # Between two paragraphs of one quotation, the blank line is marked too.
        size = _size(markup, paragraph) + (4 if paragraph.quote else 2)
        if size > room:
            last = done[-1] if done else []
            heading = _size(markup, last[-1]) if last[1:] and last[-1].level else markup.longest
            follows = heading + size <= markup.longest  # A heading stays with what it heads.
            done.append([last.pop()] if follows else [])
            room = markup.longest - heading if follows else markup.longest + 2
        done[-1].append(paragraph)
        room -= size
    return [markup.write(message) for message in done]


def _size(markup: Markdown, paragraph: Paragraph) -> int:
    """In UTF-16 units, the strictest way that a site may count: an emoji is two."""
    return len(markup.write([paragraph]).encode("utf-16-le")) // 2


def _parts(paragraph: Paragraph, markup: Markdown) -> Iterator[Paragraph]:
    """The paragraph, or if it is too long for one message, its parts with their emphasis whole."""
    if _size(markup, paragraph) <= markup.longest:
        yield paragraph
        return
    words = [Run(word, run.styles) for run in paragraph.runs for word in _WORD.findall(run.text)]
    start = 0
    while start < len(words):
        ahead = words[start : start + markup.longest]
        ahead = ahead[: bisect(list(accumulate(len(word.text) for word in ahead)), markup.longest)]
        count = _most_that_fit(paragraph, ahead, markup)
        if start + count < len(words):
            ends = (
                n for n in range(count, count // 2, -1) if _SENTENCE_END.search(ahead[n - 1][0])
            )
            count = next(ends, count)
        yield paragraph._replace(runs=ahead[:count])
        paragraph, start = paragraph._replace(bullet=""), start + count


def _most_that_fit(paragraph: Paragraph, words: Sequence[Run], markup: Markdown) -> int:
    fits, too_many = 1, len(words) + 1
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        if _size(markup, paragraph._replace(runs=words[:middle])) <= markup.longest:
            fits = middle
        else:
            too_many = middle
    return fits
