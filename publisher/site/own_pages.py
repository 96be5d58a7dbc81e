"""The owner's Markdown files as pages, with their pictures."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from publisher.config import contents
from publisher.config.pictures import PICTURE_KINDS, check_picture
from publisher.config.publication import Publication
from publisher.support.errors import InputError
from publisher.support.files import digest, read_bytes
from publisher.wording.markdown import read_with_title
from publisher.wording.phrases import capitalised

MOST_PICTURE_BYTES = 10 * 1024 * 1024
# The parser leaves such a link as the text that was typed.
_UNSAFE_LINK = re.compile(r"(?i)(?:\][(:]\s*<?|<)((?:javascript|vbscript|data|file):)")


@dataclass(frozen=True)
class OwnPage:
    address: str
    title: str
    language: str
    html: str
    headings: str
    summary: str
    """Its first paragraph."""
    pictures: dict[str, Path]
    """By address."""

    def __repr__(self) -> str:
        return digest(self.address, self.title, self.language, self.html)


def read_pages(site: Publication, main: Publication) -> list[OwnPage]:
    return [_Reader(path, site, main).page() for path in site.pages]


class _Reader:
    def __init__(self, path: Path, site: Publication, main: Publication) -> None:
        self._path, self._site, self._main = path, site, main
        self._address = contents.page_address(path)
        self._pictures: dict[str, Path] = {}
        self._anchors = {"main"}
        self._line = 1

    def page(self) -> OwnPage:
        tokens, title = read_with_title(self._path)
        if not tokens or tokens[0].tag not in (("h1",) if title else ("h1", "h2")):
            name = capitalised(re.sub(r"[-_ ]+", " ", self._path.stem), self._site.language)
            text = Token("text", "", 0, content=title or name)
            heading = Token("inline", "", 0, children=[text])
            tokens[:0] = Token("heading_open", "h1", 1), heading, Token("heading_close", "h1", -1)
        tokens[0].tag = tokens[2].tag = "h1"
        headings, paragraphs = [], []
        for token, following in pairwise(tokens):
            if token.type == "heading_open":
                headings.append(_plain(following))
                token.attrSet("id", self._anchor(headings[-1]))
            elif token.type == "paragraph_open":
                paragraphs.append(_plain(following))
            self._adapt(token)
        parser = MarkdownIt("commonmark", {"xhtmlOut": False})
        html = parser.renderer.render(tokens, parser.options, {})
        # A wide table scrolls by itself, for a keyboard too.
        html = re.sub(r"<(table|pre)>", r'<\1 tabindex="0">', html)
        summary = next(filter(None, paragraphs), "")
        # A translation shows the main site's pages until it has its own.
        language = (self._main if self._path in self._main.pages else self._site).language
        texts = self._address, headings[0] or self._path.stem, language, html
        return OwnPage(*texts, "".join(headings), summary, self._pictures)

    def _adapt(self, token: Token) -> None:
        self._line = token.map[0] + 1 if token.map else self._line
        # A strict host refuses the style that aligns a table's column.
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).removeprefix("text-align:"))
        if token.type == "text" and (unsafe := _UNSAFE_LINK.search(token.content)):
            raise self._refusal(f"a `{unsafe[1]}` link is refused; link to a page or an address")
        if token.type == "link_open":
            token.attrSet("href", self._link(str(token.attrs["href"])))
        elif token.type == "image":
            self._picture(token)
        for child in token.children or ():
            self._adapt(child)
            self._line += child.type in ("softbreak", "hardbreak")

    def _anchor(self, heading: str) -> str:
        name = contents.slug(heading) or "part"
        names: Iterator[str] = (f"{name}-{number}" if number else name for number in count())
        self._anchors.add(free := next(each for each in names if each not in self._anchors))
        return free

    def _link(self, link: str) -> str:
        """One that leads nowhere stays as it is, for `verify` to report."""
        if link[:1] in "#?":
            return link
        site, main, name = self._site, self._main, re.split(r"[?#]", link)[0]
        file = Path(os.path.realpath(self._path.parent / unquote(name).replace("\0", "?")))
        owner = next((each for each in (site, *main.sites) if file in each.pages), None)
        if not owner:
            return main.address_of(link, site) or link
        page = contents.page_address(file) + link[len(name) :]
        # A bare name, or a main page's link to another, means this language's version if any.
        is_by_name = "/" not in name or (owner is main and self._path in main.pages)
        found = main.address_of(page, site) if is_by_name or owner is site else None
        return found or "../" * bool(site.root) + owner.root + page

    def _picture(self, token: Token) -> None:
        source = str(token.attrs["src"])
        if re.match(r"(?i)https?://|/", source):
            return
        path = self._path.parent / unquote(source).replace("\\", "/")
        if path.suffix.lower() not in PICTURE_KINDS:
            kinds = ", ".join(PICTURE_KINDS)
            raise self._refusal(
                f"{unquote(source)!r:.60} is not a picture's file ending in {kinds}"
            )
        try:
            content = digest(read_bytes(path, MOST_PICTURE_BYTES))
            check_picture(path)
        except ValueError as error:
            raise self._refusal(str(error)) from None
        # Two folders may each have a `map.png`, and a changed picture must pass every cache.
        name = re.sub(r"[^a-z0-9]+", "-", path.stem.lower()).strip("-")
        address = f"static/pictures/{name or 'picture'}-{content[:10]}{path.suffix.lower()}"
        self._pictures[address] = path
        token.attrSet("src", address)

    def _refusal(self, cause: str) -> InputError:
        return InputError(f"{self._path}:{self._line}: {cause}")


def _plain(inline: Token) -> str:
    kinds = {"text": None, "code_inline": None, "softbreak": " ", "hardbreak": " "}
    texts = (
        kinds[each.type] or each.content for each in inline.children or () if each.type in kinds
    )
    return "".join(texts).strip()
