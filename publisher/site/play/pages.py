from collections.abc import Iterator

from publisher.archive import Archive
from publisher.config.publication import Publication
from publisher.site.theme import Theme
from publisher.targets import Target


def play_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    yield from ()
