"""The owner's Markdown files as pages, with the pictures and files that they link to."""

import os
import re
import unicodedata
from collections.abc import Iterator
from itertools import count, pairwise
from pathlib import Path
from urllib.parse import unquote

from markdown_it.token import Token

from publisher.config import contents
from publisher.config.pictures import PICTURE_KINDS, check_picture
from publisher.config.publication import Publication
from publisher.config.published import is_inside
from publisher.site.navigation import Link, OwnPage
from publisher.support.errors import InputError
from publisher.support.files import (
    as_stored,
    digest,
    folded,
    is_file,
    is_hidden_or_backup,
    read_bytes,
)
from publisher.wording import markdown
from publisher.wording.phrases import capitalised

MOST_PICTURE_BYTES = 10 * 1024 * 1024
MOST_FILE_BYTES = 50 * 1024 * 1024
LONG_CELL = 20
"""Characters. On a phone, a longer cell keeps some width, and its table scrolls."""
LINKED_KINDS = (
    *PICTURE_KINDS,
    *(".pdf", ".epub", ".txt", ".csv", ".ics", ".zip", ".mp3"),
    *(".docx", ".xlsx", ".pptx", ".odt", ".ods", ".odp"),
)
"""Any other file may be settings, a ledger or Markdown with its remarks."""
_SIGNS_OF_ANSWERS = "ledger", ".state", "manifest.json"
"""What the folder of a publication or of a newspaper's pack holds."""
_BOOKS_FOR_SALE = "interior.pdf", "screen.pdf"
_SEED = re.compile(rb"(?m)^\W*seed\W*:")


def read_pages(site: Publication, main: Publication) -> list[OwnPage]:
    return [_Reader(path, site, main).page() for path in site.pages]


class _Reader:
    def __init__(self, path: Path, site: Publication, main: Publication) -> None:
        self._path, self._site, self._main = path, site, main
        self._address = contents.page_address(path)
        self._files: dict[str, Path] = {}
        self._links: list[Link] = []
        self._anchors = {"main"}
        self._place = str(path)

    def page(self) -> OwnPage:
        tokens, title = markdown.read_markdown(self._path)
        title = self._mark_title(tokens, title)
        headings, paragraphs = [], []
        for token, following in pairwise(tokens):
            if token.type == "heading_open":
                headings.append(markdown.plain(following.children).strip())
                token.attrSet("id", self._anchor(str(token.attrs.get("id", "")), headings[-1]))
            elif token.type == "paragraph_open":
                paragraphs.append(markdown.plain(following.children).strip())
            elif token.type == "td_open" and len(markdown.plain(following.children)) > LONG_CELL:
                token.attrSet("class", "long")
            self._adapt(token)
        # A wide table scrolls by itself, for a keyboard too.
        html = re.sub(r"<(table|pre)>", r'<\1 tabindex="0">', markdown.as_html(tokens))
        summary = next(filter(None, paragraphs), "")
        # A translation shows the main site's pages until it has its own.
        language = (self._main if self._path in self._main.pages else self._site).language
        texts = self._address, title, language, html
        return OwnPage(*texts, "".join(headings), summary, self._files, self._links)

    def _mark_title(self, tokens: list[Token], given: str) -> str:
        """Make the page's own title its top heading, or add one. Returns its words."""
        first = 0
        if tokens[1:] and tokens[0].tag == "p" and markdown.opens_with_picture(tokens[1]):
            first = next((n for n, each in enumerate(tokens) if each.type == "heading_open"), 0)
        name = given or capitalised(re.sub(r"[-_ ]+", " ", self._path.stem), self._site.language)
        if not tokens or not re.fullmatch("h1" if given else "h[1-6]", tokens[first].tag):
            heading = Token("inline", "", 0, children=[Token("text", "", 0, content=name)])
            tokens[:0] = Token("heading_open", "h1", 1), heading, Token("heading_close", "h1", -1)
            return name
        tokens[first].tag = tokens[first + 2].tag = "h1"
        return markdown.plain(tokens[first + 1].children).strip() or name

    def _adapt(self, token: Token) -> None:
        self._place = f"{self._path}:{token.map[0] + 1}" if token.map else self._place
        # A strict host refuses the style that aligns a table's column.
        if style := token.attrs.pop("style", None):
            token.attrJoin("class", str(style).removeprefix("text-align:"))
        if token.type == "link_open":
            self._links.append(link := self._link(str(token.attrs["href"])))
            token.attrSet("href", link.address)
        elif token.type == "image":
            token.attrSet("src", self._picture(str(token.attrs["src"])))
        # A picture's description shows no links.
        for child in token.children or () if token.type == "inline" else ():
            self._adapt(child)

    def _anchor(self, own: str, heading: str) -> str:
        """As GitHub makes them, so that a link that works there works here."""
        kept = (c for c in heading.lower() if c in " -_" or unicodedata.category(c)[0] in "LMN")
        name = own or "".join(kept).replace(" ", "-") or "part"
        names: Iterator[str] = (f"{name}-{number}" if number else name for number in count())
        self._anchors.add(free := next(each for each in names if each not in self._anchors))
        return free

    def _link(self, link: str) -> Link:
        """One that leads nowhere stays as it is, for the build to name."""
        if not (name := re.split(r"[?#]", link)[0]) or re.match(r"(?i)[a-z][a-z0-9+.-]*:|/", link):
            return Link(self._place, link)
        site, main, path, rest = self._site, self._main, self._beside(name), link[len(name) :]
        file = Path(os.path.realpath(path))
        if owner := next((each for each in (site, *main.sites) if file in each.pages), None):
            page = contents.page_address(file) + rest
            # A bare name, or a main page's link to another, means this language's version if any.
            is_by_name = "/" not in name or (owner is main and self._path in main.pages)
            found = main.address_of(page, site) if is_by_name or owner is site else None
            return Link(self._place, found or "../" * bool(site.root) + owner.root + page)
        found = main.address_of(link, site)
        if not is_file(path) or (found and not link.startswith("../")):
            return Link(self._place, found or link)
        try:
            if not is_inside(path, self._path.parent):
                raise ValueError("it is outside this page's folder; copy it there")
            if not {path.suffix.lower(), file.suffix.lower()}.issubset(LINKED_KINDS):
                raise ValueError("it is no picture or document; Markdown goes under `pages`")
            return Link(self._place, self._publish(path) + rest)
        except ValueError as error:
            return Link(self._place, link, str(error))

    def _picture(self, source: str) -> str:
        if re.match(r"(?i)https?://|/", source):
            return source
        try:
            if (path := self._beside(source)).suffix.lower() not in PICTURE_KINDS:
                kinds = ", ".join(PICTURE_KINDS)
                raise ValueError(f"{path.name!r:.60} is not a picture's file ending in {kinds}")
            return self._publish(path)
        except ValueError as error:
            raise InputError(f"{self._place}: {error}") from None

    def _beside(self, address: str) -> Path:
        written = unquote(address).replace("\\", "/").replace("\0", "?")
        return as_stored(self._path.parent / written)

    def _publish(self, path: Path) -> str:
        """The file's address. Raises ValueError if it is private, or cannot be read."""
        kind = path.suffix.lower()
        is_picture = kind in PICTURE_KINDS
        content = read_bytes(path, MOST_PICTURE_BYTES if is_picture else MOST_FILE_BYTES)
        if self._is_private(path) or (kind == ".txt" and _SEED.search(content)):
            raise ValueError(
                f"{path.name} is hidden, a backup, or among settings or answers; if anyone may "
                "see it, publish a copy"
            )
        if is_picture:
            check_picture(path)
        # Two folders may each have a `map.png`, and a changed file must pass every cache.
        name = re.sub(r"[^a-z0-9]+", "-", folded(path.stem)).strip("-")
        folder, unnamed = ("pictures", "picture") if is_picture else ("files", "file")
        address = f"static/{folder}/{name or unnamed}-{digest(content)[:10]}{kind}"
        self._files[address] = path
        return address

    def _is_private(self, path: Path) -> bool:
        main, real, above = self._main, path.resolve(), self._path.resolve().parents
        folders = [folder for folder in real.parents if folder not in above]
        private = [main.ledger_folder, *(main.output / name for name in ("print", "set-aside"))]
        private += [day.boards for day in main.days if day.boards]
        return (
            any(is_hidden_or_backup(each.name) for each in (path, real, *folders))
            or any((folder / sign).exists() for folder in folders for sign in _SIGNS_OF_ANSWERS)
            or any(is_inside(path, each) for each in private)
            or real.name.endswith(_BOOKS_FOR_SALE)
        )
