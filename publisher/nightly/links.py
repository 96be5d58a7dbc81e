"""Follow every link of a built site, without leaving the disk."""

import posixpath
import re
from collections.abc import Callable, Sequence
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from publisher.nightly.sites import Site
from publisher.support import addresses
from publisher.support.files import is_file


class _Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.links: set[str] = set()
        self.anchors: set[str] = {"", "top"}
        self.feed(path.read_text(encoding="utf-8", errors="replace"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name in ("href", "src") and tag != "base":
                self.links.add(value)
            elif value and name == "id":
                self.anchors.add(value)


def broken_links(site: Path, pages: list[str] | None = None) -> list[str]:
    """A line for each relative link to a missing file or anchor, on these pages or on all."""
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    fault_of = _follower(site, files.__contains__)
    return [
        f"{site / address}: links to {link}, which {fault}"
        for address in sorted(files if pages is None else files.intersection(pages))
        if address.endswith(".html")
        for link in sorted(_Page(site / address).links)
        if (fault := fault_of(address, link))
    ]


def broken_own_links(site: Path, sites: Sequence[Site]) -> list[str]:
    """The same for the owner's Markdown, by its lines. A link may lead up out of the site."""
    fault_of = _follower(site, lambda name: name.startswith("../") or is_file(site / name))
    faults = []
    for each in sites:
        for page in each.theme.own_pages:
            for place, link, withheld in page.links:
                fault = fault_of(each.config.root + page.address, link)
                if fault := f"is not published: {withheld}" if withheld else fault:
                    faults.append(f"{place}: links to {unquote(link)}, which {fault}")
    return list(dict.fromkeys(faults))


def _follower(site: Path, exists: Callable[[str], bool]) -> Callable[[str, str], str]:
    """A function from a page and its link to what is wrong with the link, if anything."""
    anchors_of = cache(lambda address: _Page(site / address).anchors)

    def fault_of(address: str, link: str) -> str:
        if re.match(r"(?i)[a-z][a-z0-9+.-]*:|/", link):
            return ""
        url = urlsplit(link)
        if not exists(target := _resolve(address, unquote(url.path))):
            return "is not there"
        # The play page's fragment is a request to its script, not an anchor.
        has_anchors = target.endswith(".html") and posixpath.basename(target) != addresses.PLAY
        if url.fragment and has_anchors and not target.startswith("../"):
            return "" if unquote(url.fragment) in anchors_of(target) else "has no such anchor"
        return ""

    return fault_of


def _resolve(page: str, path: str) -> str:
    if not path:
        return page
    whole = f"{path}index.html" if path.endswith("/") else path
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), whole))
