"""The main site and each translation: the same targets, each under its own root."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from publisher.config.notes import as_printed
from publisher.config.publication import Publication
from publisher.nightly.ownership import own_files_target
from publisher.nightly.public_folder import with_public_files
from publisher.print.sheets.daily import check_printable_sizes, print_targets
from publisher.site.game.pages import play_targets
from publisher.site.pages import page_targets, versioned_theme
from publisher.site.theme import Theme
from publisher.store.archive import Archive, Day
from publisher.store.pool import Batch
from publisher.support.errors import Warn
from publisher.support.files import digest
from publisher.support.targets import Target, placed
from publisher.text.branding import Branding

_STANDING_FILE = re.compile(r"(?!archive/\d|game/pool/).*\.\w+")
"""A target that draws one file is named for it."""


@dataclass(frozen=True)
class Site:
    config: Publication
    main: Publication
    theme: Theme

    @classmethod
    def of(cls, config: Publication, main: Publication) -> "Site":
        """Mistakes in the user's files are raised now, before anything is stored."""
        theme = Theme.of(config, Branding.of(config), main)
        check_printable_sizes(config, theme.branding)
        return cls(config, main, versioned_theme(config, theme))

    def targets(self, archive: Archive, pool: Sequence[Batch]) -> list[Target]:
        """Their paths are from this site's root."""
        config, theme = self.config, self.theme
        shown = _in_words_of(config, self.main, archive)
        targets = [
            *sheet_targets(config, self.main, theme.branding, archive),
            *page_targets(config, theme, shown),
            *play_targets(config, theme, shown, pool),
        ]
        own = [address for page in theme.own_pages for address in (page.address, *page.pictures)]
        if config.root:
            own += [page.address for page in theme.navigation.pages()]
            own += [target.name for target in targets if _STANDING_FILE.fullmatch(target.name)]
        return [*targets, own_files_target(own, bool(config.root))] if own else targets


def open_sites(config: Publication, warn: Warn) -> list[Site]:
    sites = [Site.of(each, config) for each in config.sites]
    for day in (day for each in config.translations for day in each.days):
        for mistake in day.mistakes:
            warn(mistake)
    return sites


def all_targets(sites: Sequence[Site], archive: Archive, pool: Sequence[Batch]) -> list[Target]:
    # A target's translations follow it, so that they find its boards just solved.
    by_name = defaultdict(list)
    for site in sites:
        for target in site.targets(archive, pool):
            by_name[target.name].append(placed(target, site.config.root))
    ours = [target for targets in by_name.values() for target in targets]
    return with_public_files(ours, sites[0].main.public)


def sheet_targets(
    config: Publication, main: Publication, branding: Branding, archive: Archive
) -> Iterator[Target]:
    """A translation's fonts may lack the letters of a note or a name that it takes from `main`."""
    if config.root:
        archive = _in_words_of(config, main, archive)
        days = []
        for day in archive.stored:
            names = {size: as_printed(name, branding.fonts) for size, name in day.setters.items()}
            days.append(_reworded(day, day.note and as_printed(day.note, branding.fonts), names))
        archive = replace(archive, stored=tuple(days))
    return print_targets(config, branding, archive)


def _in_words_of(config: Publication, main: Publication, archive: Archive) -> Archive:
    """The days with their whole notes, and with those of a translation over the main site's."""
    notes: dict[date | None, str] = {}
    for days in main.days, config.days:
        notes |= {day.date: day.whole_note for day in reversed(days) if day.whole_note}
    setters = {day.date: day.setter for day in config.days if day.setter and config.root}

    def shown(day: Day) -> Day:
        names = dict.fromkeys(day.setters, setters[day.date]) if day.date in setters else {}
        return _reworded(day, notes.get(day.date, ""), names)

    return (
        replace(archive, stored=tuple(map(shown, archive.stored))) if notes or setters else archive
    )


def _reworded(day: Day, note: str, names: dict[int, str]) -> Day:
    if note == day.note and (not names or names == day.setters):
        return day
    given = tuple((dict(day.names) | names).items())
    return replace(day, note=note, names=given, digest=digest(day.digest, repr((note, given))))
