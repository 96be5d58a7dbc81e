"""Follow every link of a built site, without leaving the disk."""

import posixpath
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from publisher.support import addresses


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
    faults = []
    anchors_of = cache(lambda address: _Page(site / address).anchors)
    for address in sorted(files if pages is None else files.intersection(pages)):
        if not address.endswith(".html"):
            continue
        for link in sorted(_Page(site / address).links):
            url = urlsplit(link)
            if url.scheme or url.netloc or url.path.startswith("/"):
                continue
            target = _resolve(address, unquote(url.path))
            # The play page's fragment is a request to its script, not an anchor.
            has_anchors = target.endswith(".html") and posixpath.basename(target) != addresses.PLAY
            if target not in files:
                faults.append(f"{site / address}: links to {link}, which is not there")
            elif url.fragment and has_anchors and unquote(url.fragment) not in anchors_of(target):
                faults.append(f"{site / address}: links to {link}, which has no such anchor")
    return faults


def _resolve(page: str, path: str) -> str:
    if not path:
        return page
    whole = f"{path}index.html" if path.endswith("/") else path
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), whole))
