"""A user's Markdown as tokens. Its front matter and comments are left out; other HTML is text."""

import re
import unicodedata
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from publisher.support.errors import InputError
from publisher.support.files import read_text

MOST_BYTES = 200 * 1024
COMMENTS = re.compile(r"(?s)(?:(?:<!--.*?-->|%%.*?%%)[ \t]*)+")
"""HTML's comments and Obsidian's remarks: one, or several in a row."""
_OPENINGS = "<!--", "%%"
# A page may also open with a plain rule, and have another further down. So YAML needs a key.
_FRONT_MATTER = re.compile(
    r"""\s*(\+\+\+|---+(?=[^\S\n]*\n(?:#.*\n|\n)*+ *[\w"'$@][\w"' .:/-]*:\s))[^\S\n]*\n"""
)
_TITLE = re.compile(
    r"""(?mi)^title(?::|[^\S\n]*=)[^\S\n]*(["']?)([^\s>|"'].*?)\1(?: +#(?: .*)?)? *$"""
)


def read_markdown(path: Path) -> list[Token]:
    """Any MarkdownIt's `renderer` turns these into HTML."""
    return read_with_title(path)[0]


def read_with_title(path: Path) -> tuple[list[Token], str]:
    """The title is the front matter's, if it has one."""
    text = unicodedata.normalize("NFC", read_text(path, MOST_BYTES))
    # Where `#` needs Alt, the space after it often comes out as a no-break space.
    text = re.sub(r"(?m)^(#{1,6})\xa0", r"\1 ", text)
    front = _front_matter(text, path)
    # Blank lines take its place, so that the lines below keep their numbers.
    text = "\n" * front.count("\n") + text.removeprefix(front)
    parser = MarkdownIt("commonmark").enable("table")
    parser.block.ruler.at("html_block", _comment_lines, {"alt": ["paragraph", "blockquote"]})
    parser.inline.ruler.at("html_inline", _comment_in_a_line)
    try:
        tokens = parser.parse(text)
    except _OpenComment as comment:
        line = text.count("\n", 0, text.rfind(comment.first_line)) + 1
        raise InputError(
            f"{path}:{line}: this comment has no end; close it with `{comment.ending}`, and if it "
            "holds a blank line, start it at the left of a line of its own. If it is no comment, "
            "put a backslash before it"
        ) from None
    # In TOML, a title below the first [table] is that table's.
    title = _TITLE.search(front.partition("\n[")[0])
    return tokens, title[2] if title else ""


def _front_matter(text: str, path: Path) -> str:
    """YAML between lines of `---`, or TOML between lines of `+++`, with those lines."""
    if not (opening := _FRONT_MATTER.match(text)):
        return ""
    ending = r"\+\+\+" if opening[1] == "+++" else r"---+|\.\.\."
    if last := re.compile(rf"(?m)^ {{0,3}}(?:{ending})[^\S\n]*$").search(text, opening.end()):
        return text[: last.end()]
    if opening[1] == "+++":
        raise InputError(f"{path}:1: this front matter has no end; close it with a line of `+++`")
    return ""


class _OpenComment(Exception):
    """Markdown would print such a comment, or else hide all that follows it."""

    def __init__(self, text: str, start: int) -> None:
        self.first_line = text[text.rfind("\n", 0, start) + 1 :].partition("\n")[0]
        self.ending = "%%" if text.startswith("%%", start) else "-->"


def _comment_lines(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A comment that starts a line may hold blank lines, and any Markdown."""
    start = state.bMarks[first] + state.tShift[first]
    if state.is_code_block(first) or not state.src.startswith(_OPENINGS, start):
        return False
    if silent:
        # The paragraph above goes on if it has a `%%` open, which this line may close.
        return state.src.count("%%", state.bMarks[state.line], start) % 2 == 0
    if not (comment := COMMENTS.match(state.src, start, state.eMarks[end - 1])):
        raise _OpenComment(state.src, start)
    last = first + comment[0].count("\n")
    state.line = last + 1
    if rest := state.src[comment.end() : state.eMarks[last]]:
        state.md.block.parse("\n" * last + rest, state.md, state.env, state.tokens)
    return True


def _comment_in_a_line(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith(_OPENINGS, state.pos):
        return False
    if not (comment := COMMENTS.match(state.src, state.pos)):
        raise _OpenComment(state.src, state.pos)
    state.pos += len(comment[0].rstrip())
    return True
