"""/post: this author's latest words, or a whole scene, ready to paste."""

from collections import deque
from collections.abc import Iterator

from solo.commands.game import Game
from solo.commands.result import Entry, Result
from solo.commands.screen import BLANK, Line, fixed, rule
from solo.errors import BadUsage, Refusal
from solo.journal.changes import Block
from solo.publish.passages import events_of, scene_title
from solo.publish.post.messages import messages
from solo.publish.post.selecting import sections
from solo.publish.post.sites import SITES
from solo.story.party import Posted
from solo.words import choose, key, listed, matching

_OTHER_NAMES = {"md": "markdown", "forum": "bbcode"}


def post(game: Game, text: str, again: bool = False, scene: str = "", **target: str) -> Result:
    typed, title = target.get("for", ""), scene or text
    if not typed and key(text) in (*SITES, *_OTHER_NAMES):
        typed, title = text, scene
    if title and again:
        raise BadUsage("--again repeats your last post. To repeat a scene, just name it again.")
    usual = _usual_site(game)
    site = _site(typed or usual)
    ready = _ready(game, _scene(game, title) if title else _own(game, again), site)
    marks = bool(ready) and not (again or title)
    if again and not ready:
        raise Refusal("You have not posted yet, so there is nothing to repeat. Leave out --again.")
    if not (ready or title):
        if site != usual:
            # They took the post in the wrong markup, and have come back for the right one.
            ready = _ready(game, _own(game, True), site)
        repeated = f"Nothing is new, so this is your last post again, for {site}."
        nothing = "You have written nothing new to post. /post --again repeats the last."
        game.notices.append(repeated if ready else nothing)
    if typed:
        with game.journal.locked() as history:
            history.set("site", site)
    return Result(
        list(_lines(ready)),
        {"for": site, "messages": ready},
        entry=Entry(events=[Posted(site)]) if marks else None,
    )


def _ready(game: Game, blocks: list[Block], site: str) -> list[str]:
    shown = sections(blocks, signed=len({block.author for block in blocks}) > 1)
    return messages(game.templates.render("post/post.md.j2", {"sections": shown}), site)


def _usual_site(game: Game) -> str:
    """What was last chosen at this copy, or failing that, by anyone."""
    with game.journal.locked() as history:
        return history.setting("site") or game.state.posted_for or "markdown"


def _site(typed: str) -> str:
    found = matching(_OTHER_NAMES.get(key(typed), typed), SITES)
    if len(found) != 1:
        raise BadUsage(f'--for is {listed(SITES, "or")}, not "{typed}".')
    return found[0]


def _own(game: Game, again: bool) -> list[Block]:
    """Back to the last post, or for the last post itself, from there to the one before."""
    blocks: deque[Block] = deque()
    posts = 0
    for block in filter(game.journal.is_mine, game.journal.blocks(newest_first=True)):
        posts += bool(events_of(block, "post"))
        if posts > again:
            break
        if posts == again:
            blocks.appendleft(block)
    return list(blocks)


def _scene(game: Game, typed: str) -> list[Block]:
    """The latest playing of the scene, with the words that follow it, up to the next scene."""
    titles: list[str] = []
    blocks: deque[Block] = deque()
    near: dict[str, list[Block]] = {}
    for block in game.journal.blocks(newest_first=True):
        blocks.appendleft(block)
        for began in events_of(block, "scene")[-1:]:
            title = scene_title(block) or str(began.get("title", ""))
            titles.append(title)
            if key(typed) in (key(title), began.get("id"), "last", "this"):
                return list(blocks)
            if matching(typed, [title]):
                near.setdefault(title, list(blocks))
            blocks.clear()
    if not titles:
        raise Refusal("The journal has no scenes yet. Leave out --scene to post what you wrote.")
    return near[choose(typed, titles, "scene in the journal", '"--scene last" takes the latest.')]


def _lines(ready: list[str]) -> Iterator[Line]:
    for number, message in enumerate(ready, 1):
        if ready[1:]:
            yield from [BLANK] * (number > 1)
            yield rule(f"Message {number} of {len(ready)}")
        yield from map(fixed, message.split("\n"))
