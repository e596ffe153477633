"""markdown-it, set up for a story."""

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

DEEPEST_BRACKET = 4


def prose_parser() -> MarkdownIt:
    # An indented paragraph is a novelist's, not code, and "[Nim]: hello" is not a link's target.
    parser = MarkdownIt("js-default").disable(["code", "reference"])
    parser.inline.ruler.before("text", "too_deep", _too_deep)
    return parser


def _too_deep(state: StateInline, looking_ahead: bool) -> bool:
    """Gives up the search for a link's end, which costs a pass for each bracket left open."""
    if looking_ahead and state.level > DEEPEST_BRACKET:
        state.pos = state.posMax
        return True
    return False
