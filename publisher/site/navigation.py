"""What leads from every page to the others: the menu, the footer's links and the languages."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.config import contents
from publisher.config.publication import Publication
from publisher.site.own_pages import OwnPage
from publisher.support import addresses
from publisher.text.grammar import own_name
from publisher.text.wording import Wording


class Link(NamedTuple):
    title: str
    address: str
    """From this site's root, unless it leaves the site."""


class Language(NamedTuple):
    tag: str
    name: str
    root: str
    own_pages: tuple[str, ...]


class Version(NamedTuple):
    """A page in one of the site's languages."""

    language: Language
    address: str
    """From this site's root. It is the front page, unless that language has `the_same` page."""
    the_same: bool


class Navigation(NamedTuple):
    root: str
    menu: tuple[Link, ...]
    own_pages: tuple[Link, ...]
    languages: tuple[Language, ...]
    """The main one first. There are none without a translation."""

    @classmethod
    def of(
        cls, site: Publication, main: Publication, words: Wording, pages: Sequence[OwnPage]
    ) -> "Navigation":
        ours = [page for page in contents.OUR_PAGES if page.menu_key]
        menu = [Link(words(f"site.menu.{page.menu_key}"), page.address) for page in ours]
        menu += [Link(each.title, main.address_of(each.link, site) or "") for each in site.menu]
        languages = map(_language, main.sites if main.translations else ())
        links = (Link(page.title, page.address) for page in pages)
        return cls(site.root, tuple(menu), tuple(links), tuple(languages))

    def pages(self) -> list[contents.Page]:
        """Every page that has no date: ours, and then the owner's."""
        return [*contents.OUR_PAGES, *(contents.Page(link.address) for link in self.own_pages)]

    def versions(self, address: str) -> list[Version]:
        is_own = any(link.address == address for link in self.own_pages)
        versions = []
        for language in self.languages:
            the_same = address in language.own_pages if is_own else address not in addresses.NOTICES
            way = "" if language.root == self.root else "../" * bool(self.root) + language.root
            page = address if the_same else addresses.HOME
            versions.append(Version(language, way + page, the_same))
        return versions


def _language(site: Publication) -> Language:
    pages = tuple(map(contents.page_address, site.pages))
    return Language(site.language, own_name(site.language), site.root, pages)
