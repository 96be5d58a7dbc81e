from collections.abc import Iterator

from publisher.archive import Archive
from publisher.config.publication import Publication
from publisher.site.theme import Theme
from publisher.targets import Files, Target


def page_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    for name, data in theme.static_files().items():
        yield Target(f"static/{name}", _copy, f"site/static/{name}", data)


def _copy(path: str, data: bytes) -> Files:
    return {path: data}
