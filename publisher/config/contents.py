"""A site's standing pages, ours and the owner's, and where the owner's links lead."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NamedTuple
from urllib.parse import unquote, urlsplit

from pydantic import AfterValidator, BeforeValidator

from publisher.config import plain, values
from publisher.config.loading import Mistakes, Model
from publisher.engine.techniques import LADDER
from publisher.support import addresses
from publisher.support.files import composed, folded

MOST_PAGES = 50
MOST_MENU_ENTRIES = 6
MOST_MENU_TITLE = 30
MARKDOWN_KINDS = (".md", ".markdown")
LINK_SCHEMES = ("https", "http", "mailto", "tel")
DATED = re.compile(r"(daily/\d{4}-\d\d|archive/\d{4})-\d\d/[\w.#-]*")
"""Only the ledger knows which of these pages there are, so they are left to `verify`."""


class Page(NamedTuple):
    address: str
    menu_key: str = ""
    """Its name under `site.menu` in the wording, if it is in the menu."""
    offline: bool = True


OUR_PAGES = (
    Page(addresses.HOME, "today"),
    Page(addresses.PLAY, "play"),
    Page(addresses.ARCHIVE, "archive", offline=False),
    Page(addresses.RULES, "rules"),
    Page(addresses.WALKTHROUGH, offline=False),
    Page(addresses.TECHNIQUES, "techniques"),
    *(Page(addresses.technique(rung.name)) for rung in LADDER),
    Page(addresses.technique("guessing")),
    Page(addresses.PRINTABLE, "print", offline=False),
    Page(addresses.WORKSHEET, offline=False),
)
"""The menu, the sitemap and the offline copies all read this."""
# A host that drops `.html` would take `daily.html` for the folder.
_OUR_NAMES = {
    *(re.split(r"[./]", page.address)[0] for page in OUR_PAGES),
    *("404", "offline", "daily", "embed", "game", "static"),
}


def page_address(path: Path) -> str:
    """`about-us.html` for `About us.md`."""
    return f"{slug(path.stem)}.html"


def slug(text: str) -> str:
    marked = folded(text)
    kept = (c if c in "-_" or unicodedata.category(c)[0] in "LMN" else " " for c in marked)
    return "-".join("".join(kept).split())


def find(link: str, known: Iterable[str]) -> str | None:
    """The address that a relative link means, with its query and fragment, if it is a known one.

    People write `about`, `about.md` and `archive/` for `about.html` and `archive/index.html`.
    """
    written = re.split(r"[?#]", link)[0]
    path = posixpath.normpath(composed(unquote(written)))
    meant = [path, f"{path}.html", posixpath.normpath(f"{path}/index.html")]
    if path.lower().endswith(MARKDOWN_KINDS):
        meant.append(page_address(Path(path)))
    addresses = set(known)
    return next((each + link[len(written) :] for each in meant if each in addresses), None)


def leaves_the_site(link: str) -> bool:
    return bool(re.match(r"(?i)[a-z][a-z0-9+.-]*:|/|\.\./", link))


def _markdown(path: Path) -> Path:
    if path.suffix.lower() not in MARKDOWN_KINDS:
        raise ValueError(f"{path.name} is not Markdown (.md); a finished page goes in `public`")
    if not slug(path.stem):
        raise ValueError(f"{path.name} needs a letter or a digit in its name")
    if slug(path.stem) in _OUR_NAMES:
        raise ValueError(
            f"{path.name} would be published as {page_address(path)}, an address that the site "
            "itself needs; give the file another name"
        )
    return path


def _one_to_an_address(paths: tuple[Path, ...]) -> tuple[Path, ...]:
    if len(paths) > MOST_PAGES:
        raise ValueError(f"lists {len(paths):,} files; the limit is {MOST_PAGES}")
    found = list(map(page_address, paths))
    if twice := [place for place, address in enumerate(found) if address in found[:place]]:
        raise Mistakes([((n,), f"is a second page at {found[n]}; rename one") for n in twice])
    return paths


def _read_link(value: object) -> str:
    link = plain.read_text(value)
    url = urlsplit(link)
    if url.scheme not in ("", *LINK_SCHEMES) or (url.scheme.startswith("http") and not url.netloc):
        raise ValueError(
            f"{link!r:.60} is neither a page like about.html nor an address like "
            "https://example.org/ or mailto:editor@example.org"
        )
    return link


class MenuEntry(Model):
    title: Annotated[str, values.line(MOST_MENU_TITLE), values.NotEmpty]
    """The words in the menu."""
    link: Annotated[str, BeforeValidator(_read_link), values.NotEmpty]
    """A page of the site, such as about.html, or a whole address."""


_ENTRY = "{title: About, link: about.html}"
OwnPages = Annotated[
    tuple[Annotated[values.File, AfterValidator(_markdown)], ...],
    values.Listed,
    AfterValidator(_one_to_an_address),
]
Menu = Annotated[tuple[MenuEntry, ...], values.entries(_ENTRY, "entries", MOST_MENU_ENTRIES)]
