"""A user's Markdown as tokens, for the site and the book alike.

Its front matter and comments are left out, and other HTML is text. Markup that cannot be read is
refused. Each token's `map` has its line.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt, helpers
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore, text_join
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from publisher.support.errors import InputError
from publisher.support.files import read_text

MOST_BYTES = 200 * 1024
_COMMENT = r"(?s:(?><!--.*?-->|%%.*?%%))"
COMMENTS = re.compile(rf"(?:{_COMMENT}[ \t]*)+")
"""HTML's comments and Obsidian's remarks: one, or several in a row."""
_OPENINGS = "<!--", "%%"
_ANY_COMMENT = re.compile(rf"(?s){_COMMENT}|(<!--|%%).*")
# A page may also open with a plain rule, and have another further down. So YAML needs a key.
_FRONT_MATTER = re.compile(
    rf"(?:\s|{_COMMENT})*+"
    r"""(\+\+\+|---+(?=[^\S\n]*\n(?:#.*\n|\n)*+ *[\w"'$@][\w"' .:/-]*:\s))[^\S\n]*\n"""
)
_TITLE = re.compile(
    r"""(?mi)^title(?::|[^\S\n]*=)[^\S\n]*(["']?)([^\s>|"'].*?)\1(?: +#(?: .*)?)? *$"""
)
_FILE_NAME = re.compile(
    r"""(?:[^()<>"\n]|\([^()\n]{0,20}\)){1,200}?\.[A-Za-z]\w{1,7}(?=(?: +"[^"]*")? *\))"""
)
_EMBEDDED = re.compile(r"!\[\[([^\[\]|\n]+)(?:\|[\dx]+|\|([^\[\]\n]*))?\]\]")
"""Obsidian's picture, with a size or a description."""
_BREAK = re.compile(r"(?i)<br ?/?>\n?")
_OWN_ANCHOR = re.compile(r" ?\{:? ?#([\w-]+) ?\}$")
_UNREADABLE = {
    r"\[\[[^\[\]]+\]\]": "write a link as `[its words](page.md)`",
    r"\[\^[^\[\]\s]+\]": "give its text on a line that starts with `[^name]:`",
    r"\[[^\[\]]*\]\(": "write it as `[its words](<its address>)`",
    r"(!\[|(?<!\w)\[[^\W\d]{2})[^\[\]]*\]\[[^\[\]]*\]": "add a line `[name]: address`",
    r"""(?i)<(img|a) [^<>]*(src|href)=("[^"<>]*|'[^'<>]*|[^"' <>]*)\.""": (
        "write `![words](a.jpg)` or `[words](address)`"
    ),
    r"\{(:? ?[#.][^\W\d]|: |(width|height)=)[^{}]*\}": "only a heading may end in `{#name}`",
    r"^\[![\w-]+\]": "start the quotation with its title, as in `> **Note**`",
    r"(?<![\w=])==\w[^=]*(?<! )==": "use `**bold**` or `*emphasis*`",
    r"(\*\*|~~)[^*~\w]*\w[^*~]*\1": "put the marks right against the first and the last letter",
    r"^#{2,6}[^\W\d]": "put a space after the last `#`",
    r"^\|? ?:?--+:? ?\|[-:| ]*$": "give this line as many columns as the table's first",
    r"^:::|^!!! \w|^\$\$|^\[TOC\]$|\{\{<|\{% | \^[a-z\d]{6}$": "only other programs read it",
}
"""What editors write and this parser would leave as text, each with its cure."""


def read_markdown(path: Path) -> tuple[list[Token], str]:
    """The tokens, and the front matter's title if it has one."""
    text = unicodedata.normalize("NFC", read_text(path, MOST_BYTES))
    front = _front_matter(text, path)
    # Blank lines take its place, so that the lines below keep their numbers.
    tokens = parse("\n" * front.count("\n") + text.removeprefix(front), f"{path}:")
    # In TOML, a title below the first [table] is that table's.
    title = _TITLE.search(_without_comments(front).partition("\n[")[0])
    return tokens, title[2] if title else ""


def parse(text: str, place: str) -> list[Token]:
    """A message starts with `place`, and then the number of the line."""
    # Where `#` needs Alt, the space after it often comes out as a no-break space.
    text = re.sub(r"(?m)^(#{1,6})\xa0", r"\1 ", text)
    parser = _parser()
    try:
        tokens = parser.parse(text)
    except _OpenComment as comment:
        line = text.count("\n", 0, text.rfind(comment.first_line)) + 1
        raise InputError(
            f"{place}{line}: this comment has no end; close it with `{comment.ending}`, and if it "
            "holds a blank line, start it at the left of a line of its own. If it is no comment, "
            "put a backslash before it"
        ) from None
    for before, token in pairwise(tokens):
        if before.type == "heading_open":
            _take_own_anchor(before, token.children or [])
        # A note that was typed within a paragraph has no line of its own.
        token.map = token.map or before.map
        if token.children:
            _check_words(token, token.children, place)
    for token in tokens:
        token.info = ""  # A block of code would show it as a class, with any remark.
    text_join(StateCore(text, parser, {}, tokens))
    return tokens


def as_html(tokens: Sequence[Token]) -> str:
    parser = _parser()
    return str(parser.renderer.render(tokens, parser.options, {}))


def plain(tokens: Sequence[Token] | None) -> str:
    """The words of an inline token's children. A picture has none."""
    return "".join(
        each.content if each.type in ("text", "code_inline") else " " * each.type.endswith("break")
        for each in tokens or ()
    )


def opens_with_picture(inline: Token) -> bool:
    shown = (part.type for part in inline.children or () if part.type == "image" or plain([part]))
    return next(shown, "") == "image"


def _parser() -> MarkdownIt:
    parser: Any = MarkdownIt("commonmark", {"xhtmlOut": False, "tasklists": True})
    # Until the text is joined, a mark that a backslash escaped stays apart from the rest.
    parser.enable(["table", "strikethrough"]).disable("text_join")
    parser.use(footnote_plugin).use(gfm_autolink_plugin)
    parser.block.ruler.at("html_block", _comment_lines, {"alt": ["paragraph", "blockquote"]})
    parser.inline.ruler.at("html_inline", _comment_in_a_line)
    parser.inline.ruler.before("link", "embedded", _embedded_or_break)
    parser.helpers = SimpleNamespace(**vars(helpers) | {"parseLinkDestination": _destination})
    # An unsafe link is refused later. The parser would leave it as text.
    parser.validateLink = lambda _: True
    return parser  # type: ignore[no-any-return]


def _take_own_anchor(heading: Token, parts: list[Token]) -> None:
    if parts and parts[-1].type == "text" and (own := _OWN_ANCHOR.search(parts[-1].content)):
        heading.attrSet("id", own[1])
        parts[-1].content = parts[-1].content[: own.start()]


def _check_words(inline: Token, parts: list[Token], place: str) -> None:
    """Give each part its line, take comments out of titles, and refuse what cannot be read."""
    line = first = inline.map[0] if inline.map else 0
    text = ""
    for part in parts:
        breaks = part.markup.count("\n") + (part.type.endswith("break") and not part.markup)
        part.map, line = [line, line + 1], line + breaks
        text += part.content if part.type == "text" else "\n" * breaks or "\0"
        if "title" in part.attrs:
            part.attrs["title"] = _without_comments(str(part.attrs["title"]))
        if cause := _fault_in(part):
            raise InputError(f"{place}{line + 1}: {cause}")
    for markup, cure in _UNREADABLE.items():
        if raw := re.search(markup, text, re.MULTILINE):
            line = first + text.count("\n", 0, raw.start())
            shown = " ".join(raw[0].replace("\0", "…").split())
            raise InputError(
                f"{place}{line + 1}: `{shown:.60}` cannot be read; {cure}. If it is plain text, "
                "put a backslash before it"
            )


def _fault_in(part: Token) -> str:
    address = unquote(str(part.attrs.get("href") or part.attrs.get("src", "")))
    if unsafe := re.match(r"(?i)\s*((javascript|vbscript|data|file):)", address):
        if part.type == "image":
            return f"a `{unsafe[1]}` picture is refused; save it as a file, and give its name"
        return f"a `{unsafe[1]}` link is refused; link to a page or an address"
    if any(opening in address for opening in _OPENINGS):
        return "a comment cannot be part of an address; put it after the link and a space"
    return ""


def _without_comments(text: str) -> str:
    """For text that is not Markdown, such as a title. One with no end takes the rest."""
    return _ANY_COMMENT.sub("", text).strip()


def _destination(text: str, start: int, end: int) -> Any:
    """A link's address. A file's name may hold spaces, which Markdown itself does not allow."""
    found = helpers.parseLinkDestination(text, start, end)
    if text[start - 1] == "(" and (name := _FILE_NAME.match(text, start, end)) and " " in name[0]:
        found.ok, found.pos, found.str = True, name.end(), name[0]
    return found


def _embedded_or_break(state: StateInline, silent: bool) -> bool:
    found = _EMBEDDED.match(state.src, state.pos) or _BREAK.match(state.src, state.pos)
    if not found or found.end() > state.posMax:
        return False
    state.pos = found.end()
    if not silent and found.re is _BREAK:
        state.push("hardbreak", "br", 0).markup = found[0]
    elif not silent:
        image = state.push("image", "img", 0)
        image.attrs = {"src": state.md.normalizeLink(found[1].strip()), "alt": ""}
        image.children = [Token("text", "", 0, content=_without_comments(found[2] or ""))]
    return True


def _front_matter(text: str, path: Path) -> str:
    """YAML between lines of `---`, or TOML between lines of `+++`, with those lines."""
    if not (opening := _FRONT_MATTER.match(text)):
        return ""
    ending = r"\+\+\+" if opening[1] == "+++" else r"---+|\.\.\."
    if last := re.compile(rf"(?m)^ {{0,3}}(?:{ending})[^\S\n]*$").search(text, opening.end()):
        return text[: last.end()]
    if opening[1] == "+++":
        line = opening[0].count("\n")
        raise InputError(f"{path}:{line}: this front matter has no end; close it with `+++`")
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
    if not silent and "\n" in comment[0]:
        state.push("text_special", "", 0).markup = "\n" * comment[0].count("\n")
    state.pos += len(comment[0].rstrip())
    return True
