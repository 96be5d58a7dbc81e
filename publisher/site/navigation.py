"""What leads from every page to the others: the menu, the footer's links and the languages."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from publisher.config import contents
from publisher.config.publication import Publication
from publisher.support import addresses
from publisher.support.files import digest
from publisher.wording.grammar import own_name
from publisher.wording.words import Wording


class Link(NamedTuple):
    place: str
    """The file and the line."""
    address: str
    withheld: str = ""
    """Why the file that it names is not published."""


@dataclass(frozen=True)
class OwnPage:
    address: str
    title: str
    language: str
    html: str
    headings: str
    summary: str
    """Its first paragraph."""
    files: dict[str, Path]
    """Its pictures and the files that it links to, by address."""
    links: list[Link]

    def __repr__(self) -> str:
        return digest(self.address, self.title, self.language, self.html)


class PageLink(NamedTuple):
    title: str
    address: str
    """It starts from this site's root, unless it leaves the site."""


class Language(NamedTuple):
    tag: str
    name: str
    root: str
    own_pages: tuple[str, ...]


class Counterpart(NamedTuple):
    """A page in one of the site's languages."""

    language: Language
    address: str
    """The page's address from this site's root, or the front page's if the language lacks it."""
    the_same: bool


class Navigation(NamedTuple):
    root: str
    menu: tuple[PageLink, ...]
    own_pages: tuple[PageLink, ...]
    languages: tuple[Language, ...]
    """The main language comes first. A site with no translation lists none."""

    @classmethod
    def of(
        cls, site: Publication, main: Publication, words: Wording, pages: Sequence[OwnPage]
    ) -> "Navigation":
        ours = [page for page in contents.OUR_PAGES if page.menu_key]
        menu = [PageLink(words(f"site.menu.{page.menu_key}"), page.address) for page in ours]
        menu += [PageLink(each.title, main.address_of(each.link, site) or "") for each in site.menu]
        languages = map(_language, main.sites if main.translations else ())
        links = (PageLink(page.title, page.address) for page in pages)
        return cls(site.root, tuple(menu), tuple(links), tuple(languages))

    def pages(self) -> list[contents.Page]:
        """Every page that has no date: ours, and then the owner's."""
        return [*contents.OUR_PAGES, *(contents.Page(link.address) for link in self.own_pages)]

    def counterparts(self, address: str) -> list[Counterpart]:
        is_own = any(link.address == address for link in self.own_pages)
        found = []
        for language in self.languages:
            the_same = address in language.own_pages if is_own else address not in addresses.NOTICES
            way = "" if language.root == self.root else "../" * bool(self.root) + language.root
            page = address if the_same else addresses.HOME
            found.append(Counterpart(language, way + page, the_same))
        return found


def _language(site: Publication) -> Language:
    pages = tuple(map(contents.page_address, site.pages))
    return Language(site.language, own_name(site.language), site.root, pages)
