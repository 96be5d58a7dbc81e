"""Every part of the site but the pages on which boards are played or dealt."""

import re
from collections.abc import Iterator
from itertools import chain, starmap
from urllib.parse import urlsplit

from publisher.config.publication import Publication
from publisher.ledger.archive import Archive
from publisher.site.assets import Bulky, asset_targets, copy_target
from publisher.site.days import calendar_targets, day_targets
from publisher.site.discovery import discovery_targets
from publisher.site.game.pages import embed_targets, settings_target
from publisher.site.offline import offline_targets
from publisher.site.teaching import teaching_targets
from publisher.site.theme import Theme
from publisher.site.web_fonts import WebFonts
from publisher.support import addresses
from publisher.support.targets import Files, Target


def versioned_theme(config: Publication, theme: Theme) -> Theme:
    return theme.with_versions([*asset_targets(config, theme), settings_target(config, theme)])


def page_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    yield from asset_targets(config, theme)
    notes = (text for day in archive.days for text in (day.note, *day.setters.values()))
    later_texts = chain(notes, (page.html for page in theme.own_pages))
    yield from WebFonts.of(config, theme).targets(later_texts)
    files = {name: path for page in theme.own_pages for name, path in page.files.items()}
    yield from starmap(copy_target, files.items())
    yield from (theme.target("own-page.html", page.address, page=page) for page in theme.own_pages)
    yield from day_targets(config, theme, archive)
    yield from calendar_targets(theme, archive)
    yield from teaching_targets(theme)
    yield from discovery_targets(config, theme, archive)
    yield from embed_targets(config, theme, archive)
    yield from offline_targets(config, theme, archive)
    script = Bulky(theme.static_files().joined("static/lost.js"))
    yield Target(addresses.NOT_FOUND, _not_found, theme, script)


def _not_found(theme: Theme, script: Bulky[str]) -> Files:
    """A server shows this at any depth, where a relative link would lead to this page again."""
    # With no `base_url`, the host's root stands in until lost.js finds the site's; the dot tells
    # it that a link is ours.
    base_url, root = theme.branding.base_url, theme.navigation.root

    def url(target: str) -> str:
        if re.match(r"\w+:", target):
            return target
        path = "" if base_url and target == addresses.HOME else theme.versioned(target)
        return (base_url or f"/./{root}") + path

    return theme.page(
        "404.html",
        addresses.NOT_FOUND,
        path=urlsplit(base_url).path if base_url else f"/{root}",
        versioned=theme.versioned,
        script=script.value,
        style_sheets=[theme.versioned(sheet) for sheet in theme.style_sheets],
        url=url,
    )
