from collections.abc import Iterator

from publisher.archive import Archive
from publisher.config.publication import Publication
from publisher.site.assets import asset_targets
from publisher.site.theme import Theme
from publisher.targets import Target


def page_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    yield from asset_targets(config, theme)
