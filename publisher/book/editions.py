"""A book and its `editions`: the same puzzles, each time with settings and a folder of its own."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path

from publisher.book.files import PDFS
from publisher.book.pages.plan import Plan, plan_book
from publisher.book.puzzles.sections import BookSection
from publisher.config.book import SHARED_KEYS, Book
from publisher.config.isbn import isbn_digits
from publisher.config.languages import ENGLISH, main_language, read_language
from publisher.config.loading import Mistakes, read_settings, to_model
from publisher.config.overrides import FOLDER_NAME, Variant, take_variants
from publisher.config.yamlfile import Document, Place, did_you_mean
from publisher.draw.typeset import Typeset
from publisher.support.errors import InputError, PublisherError
from publisher.wording.branding import words_and_fonts
from publisher.wording.punctuation import typographic

PROSE = "subtitle", "copyright", "front_pages", "back_pages", "cover.back_text", "cover.whole"
"""The keys that hold the owner's own sentences. The title and other names are not among them."""


@dataclass
class Edition:
    name: str
    """The main edition, which the top of the file describes, has an empty name."""
    document: Document
    folder: Path
    translated: bool = False
    left_out: list[str] = field(default_factory=list)
    """The owner's prose that it does not inherit, being in another language."""
    failure: PublisherError | None = None

    @property
    def label(self) -> str:
        return f"the edition `{self.name}`" if self.name else "the main edition"

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Keep any failure, since an edition that cannot be made stops no other."""
        try:
            with naming_lines(self.document):
                yield
        except PublisherError as error:
            self.failure = error


def read_editions(config: Path, folder: Path) -> tuple[Book, list[Edition]]:
    """The book is the first edition. The others' settings are checked only as each is made."""
    document = read_settings(config)
    editions = [Edition("", document, folder)]
    variants = take_variants(document, "editions", SHARED_KEYS, "large: {large_print: true}")
    book = to_model(document, Book)
    for variant in variants:
        if not FOLDER_NAME.fullmatch(variant.name):
            variant.fault((), "names a folder, so use up to 40 letters, digits and hyphens")
        # An ISBN stands for one edition.
        variant.data["isbn"] = variant.overrides.get("isbn")
        translated = _is_translated(variant, book)
        left_out = list(_take_out_prose(variant, book)) if translated else []
        editions.append(Edition(variant.name, variant, folder / variant.name, translated, left_out))
    return book, editions


def _is_translated(variant: Variant, book: Book) -> bool:
    try:
        language = read_language(variant.data.get("language") or ENGLISH)
    except ValueError:
        return False  # The edition is refused when it is loaded.
    return main_language(language) != main_language(book.language)


def _take_out_prose(variant: Variant, book: Book) -> Iterator[str]:
    """Take out what it would inherit in the wrong language, and name each thing."""
    data = variant.data = deepcopy(variant.data)
    for name in PROSE:
        *above, key = name.split(".")
        holder = data.get(above[0]) if above else data
        if isinstance(holder, dict) and not variant.sets((*above, key)) and holder.pop(key, None):
            yield f"`{name}`"
    if isinstance(own := variant.overrides.get("section_titles") or {}, dict):
        titles = {part.title.lower(): part.title for part in book.sections if part.title}
        yield from (f"the section title “{titles[key]}”" for key in titles if key not in own)
        data["section_titles"] = {key: own.get(key) or "" for key in titles | own}


def plan_edition(
    edition: Edition, editions: list[Edition], sections: Sequence[BookSection], first_year: int
) -> Plan:
    """Raises Mistakes or InputError. The edition's `left_out` gains any notes that it drops."""
    book = _load(edition, editions)
    words, fonts = words_and_fonts(book, also_printed=("steps", "book"))

    def curled(model: object, *keys: str) -> dict[str, object]:
        return {key: typographic(getattr(model, key), words, fonts) for key in keys}

    texts = curled(book, "title", "subtitle", "author", "publisher", "copyright")
    texts["series"] = book.series and book.series.model_copy(update=curled(book.series, "name"))
    if edition.translated and any(line.note for part in sections for line in part.datelines):
        edition.left_out.append("the days' notes")
        sections = [
            replace(part, datelines=[line._replace(note="") for line in part.datelines])
            for part in sections
        ]
    book = book.model_copy(update=texts)
    typeset = Typeset(fonts, book.large_print, book.demands.least_type)
    return plan_book(book, sections, words, typeset, book.year or first_year)


def _load(edition: Edition, editions: list[Edition]) -> Book:
    """Its settings, checked against the other `editions`."""
    book = to_model(edition.document, Book)
    written = {other.folder.resolve() / name for other in editions for name in PDFS}
    own: dict[Place, Path | None] = {("cover", "whole"): book.cover.whole}
    own |= {("front_pages", place): path for place, path in enumerate(book.front_pages)}
    own |= {("back_pages", place): path for place, path in enumerate(book.back_pages)}
    mistakes = [
        (place, f"{path.name} would be overwritten by the book's own file of that name; rename it")
        for place, path in own.items()
        if path and path in written
    ]
    for earlier in editions[: editions.index(edition)] if book.isbn else ():
        # One that cannot be loaded is refused by itself.
        with suppress(InputError):
            if _misuse_one_isbn(book, to_model(earlier.document, Book)):
                cause = f"is also that of {earlier.label}; each edition needs its own ISBN"
                mistakes.append((("isbn",), cause))
    if mistakes:
        raise Mistakes(mistakes)
    return book


def _misuse_one_isbn(*books: Book) -> bool:
    """The same edition may keep its ISBN at a second printer."""
    isbns = {book.isbn and isbn_digits(book.isbn) for book in books}
    forms = {(book.page, book.language, book.large_print, bool(book.case)) for book in books}
    return len(isbns) == 1 and len(forms) > 1


def named(editions: list[Edition], name: str) -> Edition:
    others = {edition.name: edition for edition in editions[1:]}
    if (found := others.get(name.strip().lower())) is None:
        hint = f"it has {', '.join(others)}" if others else "it has no `editions`"
        raise InputError(
            f"--edition: {editions[0].document.path} has no edition {name!r:.40}; "
            f"{hint}{did_you_mean(name, others)}"
        )
    return found


@contextmanager
def naming_lines(document: Document) -> Iterator[None]:
    """Raise Mistakes as an InputError that has the line of each."""
    try:
        yield
    except Mistakes as mistakes:
        for place, cause in mistakes.found:
            document.fault(place, cause)
        document.refuse_if_faulty()
