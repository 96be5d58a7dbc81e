"""The main site and each translation: the same targets, each under its own root."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from publisher.config.days import as_printed
from publisher.config.publication import Publication
from publisher.config.published import copied_folders, published_files
from publisher.ledger.archive import Archive, Day
from publisher.ledger.pool import Batch
from publisher.print.sheets.course import can_print_course, course_targets
from publisher.print.sheets.daily import check_printable_sizes, print_targets
from publisher.site.game.pages import play_targets
from publisher.site.pages import page_targets, versioned_theme
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.errors import InputError, Warn
from publisher.support.files import digest
from publisher.support.targets import Contents, Target, placed
from publisher.wording.branding import Branding

_OWNER_MAY_REPLACE = addresses.NOT_FOUND, addresses.ROBOTS
"""A file in `public` may take the place of these, since nothing else depends on them."""


@dataclass(frozen=True)
class Site:
    config: Publication
    main: Publication
    theme: Theme

    def targets(self, archive: Archive, pool: Sequence[Batch]) -> list[Target]:
        """All of this site's targets, with paths from its own root."""
        config, theme = self.config, self.theme
        shown = _in_words_of(config, self.main, archive)
        return [
            *sheet_targets(config, self.main, theme.branding, archive),
            *course_targets(theme.branding, theme.sheets.course_papers),
            *page_targets(config, theme, shown),
            *play_targets(config, theme, shown, pool),
        ]


def open_sites(config: Publication, warn: Warn) -> list[Site]:
    """Mistakes in the user's files are raised now, before anything is stored."""
    # A link that leads out of a published folder is refused before anything follows it.
    for folder in {each for site in config.sites for each in copied_folders(site).values()}:
        published_files(folder)
    sites = []
    for site in config.sites:
        branding = Branding.of(site)
        theme = Theme.of(site, branding, config, can_print_course(branding, warn))
        check_printable_sizes(site, branding)
        sites.append(Site(site, config, versioned_theme(site, theme)))
    for day in (day for each in config.translations for day in each.days):
        for mistake in day.mistakes:
            warn(mistake)
    return sites


def all_targets(sites: Sequence[Site], archive: Archive, pool: Sequence[Batch]) -> list[Target]:
    # A target's translations follow it, so that they find its boards just solved.
    by_name = defaultdict(list)
    for site in sites:
        root = site.config.root
        for target in site.targets(archive, pool):
            by_name[target.name].append(placed(target, root))
    ours = [target for targets in by_name.values() for target in targets]
    public = sites[0].main.public
    theirs = [_copy_target(*each) for each in published_files(public).items()] if public else []
    replaced = {each.name for each in theirs if Path(each.name).name in _OWNER_MAY_REPLACE}
    return [*(target for target in ours if replaced.isdisjoint(target.paths)), *theirs]


def _copy_target(address: str, source: Path) -> Target:
    path = f"site/{address}"
    try:
        return Target(path, _copy, path, source, digest(source))
    except OSError as error:
        raise InputError(f"{source}: cannot be read: {error.strerror}") from None


def _copy(path: str, source: Path, _digest: str) -> Contents:
    return {path: source}


def sheet_targets(
    config: Publication, main: Publication, branding: Branding, archive: Archive
) -> Iterator[Target]:
    """A translation's fonts may lack the letters of a note or a name that it takes from `main`."""
    if config.root:
        archive = _in_words_of(config, main, archive)
        days = []
        for day in archive.stored:
            names = {size: as_printed(name, branding.fonts) for size, name in day.setters.items()}
            days.append(day.reworded(day.note and as_printed(day.note, branding.fonts), names))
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
        return day.reworded(notes.get(day.date, ""), names)

    return replace(archive, stored=tuple(map(shown, archive.stored)))
