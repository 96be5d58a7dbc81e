"""Follow every link of a built site, without leaving the disk."""

import posixpath
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from publisher.support import addresses


class _Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.links: set[str] = set()
        self.anchors: set[str] = {"", "top"}
        self.feed(html)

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
    anchors_wanted: dict[str, list[tuple[str, str, str]]] = {}
    for address in sorted(files if pages is None else files.intersection(pages)):
        if not address.endswith(".html"):
            continue
        for link in sorted(_read(site / address).links):
            url = urlsplit(link)
            if url.scheme or url.netloc or url.path.startswith("/"):
                continue
            target = _resolve(address, unquote(url.path))
            if target not in files:
                faults.append(f"{site / address}: links to {link}, which is not there")
            # The play page's fragment is a request to its script, not an anchor.
            elif url.fragment and target.endswith(".html") and not _is_play_page(target):
                anchors_wanted.setdefault(target, []).append((address, link, unquote(url.fragment)))
    for target, wanted in anchors_wanted.items():
        anchors = _read(site / target).anchors
        faults += [
            f"{site / address}: links to {link}, which has no such anchor"
            for address, link, anchor in wanted
            if anchor not in anchors
        ]
    return faults


def _is_play_page(address: str) -> bool:
    return posixpath.basename(address) == addresses.PLAY


def _read(page: Path) -> _Page:
    return _Page(page.read_text(encoding="utf-8", errors="replace"))


def _resolve(page: str, path: str) -> str:
    if not path:
        return page
    whole = f"{path}index.html" if path.endswith("/") else path
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), whole))
