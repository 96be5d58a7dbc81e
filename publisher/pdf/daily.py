from collections.abc import Iterator

from publisher.archive import Archive
from publisher.config.publication import Publication
from publisher.imprint import Imprint
from publisher.targets import Target


def print_targets(config: Publication, imprint: Imprint, archive: Archive) -> Iterator[Target]:
    yield from ()
