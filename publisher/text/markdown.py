"""A user's Markdown as tokens. Its front matter and comments are left out; other HTML is text."""

import re
import unicodedata
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_inline import StateInline, html_inline
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin

from publisher.support.errors import InputError
from publisher.support.files import read_text

MOST_BYTES = 200 * 1024
COMMENTS = re.compile(r"(?s)(?:<!--.*?-->\s*)+")
_OPENS_WITH_A_KEY = re.compile(r"---+ *\n(?:#.*\n|\n)*+[\w\"'][\w\"' .-]*:\s")
"""A page may also open with a plain rule, and have another further down."""
_TITLE = re.compile(r"""(?mi)^title: +(["']?)([^\s>|].*?)\1 *$""")


def read_markdown(path: Path) -> list[Token]:
    """Any MarkdownIt's `renderer` turns these into HTML."""
    return read_with_title(path)[0]


def read_with_title(path: Path) -> tuple[list[Token], str]:
    """The title is the front matter's, if it has one."""
    text = unicodedata.normalize("NFC", read_text(path, MOST_BYTES))
    # Where `#` needs Alt, the space after it often comes out as a no-break space.
    text = re.sub(r"(?m)^(#{1,6})\xa0", r"\1 ", text)
    parser = MarkdownIt("commonmark").enable("table")
    parser.block.ruler.at("html_block", _comment_lines, {"alt": ["paragraph", "blockquote"]})
    parser.inline.ruler.at("html_inline", _comment_in_a_line)
    if _OPENS_WITH_A_KEY.match(text):
        parser.use(front_matter_plugin)
    try:
        tokens = parser.parse(text)
    except _OpenComment as comment:
        line = text.count("\n", 0, text.find(comment.first_line)) + 1
        raise InputError(
            f"{path}:{line}: this comment has no end; close it with `-->`, and if it holds a "
            "blank line, start it at the left of a line of its own"
        ) from None
    front = tokens.pop(0).content if tokens and tokens[0].type == "front_matter" else ""
    title = _TITLE.search(front)
    return tokens, title[2] if title else ""


class _OpenComment(Exception):
    """Markdown would print it, or else hide all that follows it."""

    def __init__(self, text: str) -> None:
        self.first_line = text.partition("\n")[0]


def _comment_lines(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    opens = state.src.startswith("<!--", state.bMarks[first] + state.tShift[first])
    found = opens and html_block(state, first, end, silent)
    if found and not silent:
        lines = state.tokens.pop().content.lstrip()
        if not (comments := COMMENTS.match(lines)):
            raise _OpenComment(lines)
        # The token also holds whatever follows the comment on its last line.
        if rest := lines[comments.end() :]:
            state.md.block.parse("\n" * (state.line - 1) + rest, state.md, state.env, state.tokens)
    return found


def _comment_in_a_line(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("<!--", state.pos):
        return False
    if not html_inline(state, silent):
        raise _OpenComment(state.src[state.pos :])
    if not silent:
        state.tokens[-1].type, state.tokens[-1].content = "text", ""
    return True
