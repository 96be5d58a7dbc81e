"""book.yaml"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from publisher.config import plain, values
from publisher.config.book_sections import Sections
from publisher.config.isbn import read_isbn
from publisher.config.lengths import Trim, length, read_trim
from publisher.config.loading import Mistakes, Model
from publisher.config.plain import typed
from publisher.config.printers import MOST_PAGES, PRINTERS, Paper, Printer, Specification
from publisher.config.titled import Titled
from publisher.config.values import Listed, NotEmpty, one_of, printed, whole_number
from publisher.config.yamlfile import Place, did_you_mean
from publisher.fonts.typefaces import Fonts

MOST_OWN_FILES = 20
BOARD_BEYOND_WIDTH, BOARD_BEYOND_HEIGHT = (0, 0.65), (0.1, 0.6)
"""Inches by which a hardback's board, with its hinge, can exceed the page."""

Lessons = Literal["all", "rules", "none"]
Answers = Literal["full", "compact"]
CoverDesign = Literal["classic", "band", "pattern"]
SHARED_KEYS = dict.fromkeys(
    ("seed", "sections", "exclude"), "cannot differ, since every edition has the same puzzles"
)
"""The keys that an edition may not set, each with the reason."""


def _read_printer(value: object) -> str:
    """A printer may also be named as it names itself, such as "Amazon KDP"."""
    name = re.sub(r"^amazon *| *spark$|\.com$", "", typed(value).lower())
    return plain.read_choice(name, list(PRINTERS))


def _read_volume(value: object) -> object:
    return re.sub(r"(?i)^(vol(ume)?|book|no)\.? *", "", typed(value))


def _unless_placeholder(author: str) -> str:
    """`init` writes this name, which nobody means to print."""
    return "" if author.casefold() == "your name" else author


def _read_lessons(value: object) -> str:
    word = typed(value).lower()
    as_a_switch = {"true": "all", "yes": "all", "false": "none", "no": "none"}
    choices: tuple[str, ...] = get_args(Lessons)
    return plain.read_choice(as_a_switch.get(word, word), choices)


def _one_or_more_files(value: object) -> object:
    """A file's name may hold a comma, so text is one name unless each part ends as a page does."""
    if isinstance(value, str):
        return re.split(r"(?i)(?:(?<=\.md)|(?<=\.pdf)) *[,;] *", value)
    if not isinstance(value, list):
        raise ValueError("needs a list of files, like [dedication.md, also-by.pdf]")
    if len(value) > MOST_OWN_FILES:
        raise ValueError(f"lists {len(value):,} files; the limit is {MOST_OWN_FILES}")
    return value


def _markdown_or_pdf(path: Path) -> Path:
    if path.suffix.lower() not in (".md", ".markdown", ".txt", ".pdf"):
        raise ValueError(f"{path.name} is neither Markdown (.md) nor a PDF (.pdf); save it as one")
    return path


_OwnFiles = Annotated[
    tuple[Annotated[values.File, AfterValidator(_markdown_or_pdf)], ...],
    BeforeValidator(_one_or_more_files),
]


class Series(Model):
    name: Annotated[str, printed(60), NotEmpty]
    """The series' name, printed over the title."""
    volume: Annotated[int, whole_number(1, 999), BeforeValidator(_read_volume)]
    """This book's number, which also chooses its colour."""


class Margins(Model):
    inside: Annotated[float, length(0.1, 3)] | None = None
    """The margin at the binding."""
    outside: Annotated[float, length(0.1, 3)] | None = None
    """The margin at the outer edge."""
    top: Annotated[float, length(0.1, 3)] | None = None
    """The margin above the running head."""
    bottom: Annotated[float, length(0.1, 3)] | None = None
    """The margin below the page number."""

    @model_validator(mode="before")
    @classmethod
    def _one_for_all(cls, data: Any) -> Any:
        return dict.fromkeys(cls.model_fields, data) if isinstance(data, str) else data


def _read_markdown(value: object) -> str:
    """It is checked as other text is, but keeps its lines."""
    values.read_line(value, 2000)
    return plain.read_text(value).expandtabs(4)


class Cover(Model):
    design: Annotated[CoverDesign, one_of(*get_args(CoverDesign))] = "classic"
    """The layout of the front."""
    colour: values.Colour | None = None
    """The cover's colour; by default, each volume of a series has its own."""
    picture: values.File | None = None
    """A picture for the front, in place of a design."""
    lettering: bool = True
    """False for a picture that has the title in it."""
    back_text: Annotated[str, BeforeValidator(_read_markdown)] = ""
    """Markdown for the back, in place of ours."""
    whole: values.File | None = None
    """A PDF or a picture of the back, spine and front together, in place of all ours."""


class Case(Model):
    """A hardback's sheet: wrap, back board, hinge, spine, hinge, front board and wrap."""

    width: Annotated[float, length(8, 42)]
    """The whole sheet's width, from the printer's template."""
    height: Annotated[float, length(4, 21)]
    """The whole sheet's height."""
    spine: Annotated[float, length(0.1, 4)]
    """The spine's width, without the hinges."""
    wrap: Annotated[float, length(0.25, 1.5)]
    """What is folded round the boards at each edge, with any bleed."""
    hinge: Annotated[float, length(0, 1)]
    """The groove on each side of the spine."""

    @property
    def board(self) -> Trim:
        width = (self.width - self.spine) / 2 - self.wrap - self.hinge
        return Trim(width, self.height - 2 * self.wrap)


class Book(Titled):
    """docs/reference/books.md describes each key."""

    subtitle: Annotated[str, printed(200)] = ""
    """A line under the title."""
    author: Annotated[str, printed(100), AfterValidator(_unless_placeholder)] = ""
    """The name on the cover and the title page."""
    publisher: Annotated[str, printed(100)] = ""
    """The name on the back and the copyright page."""
    copyright: Annotated[str, printed(600, paragraphs=True)] = ""
    """The whole copyright notice, in place of ours."""
    isbn: Annotated[str, BeforeValidator(read_isbn)] | None = None
    """This edition's ISBN, of 13 or 10 digits."""
    year: Annotated[int, whole_number(1900, 2999)] | None = None
    """The copyright's year; by default, that of the first run."""
    series: Series | None = None
    """The series that this book is a volume of."""
    logo: values.File | None = None
    """A picture for the cover and the title page."""

    seed: values.Seed = Field(repr=False)
    """Any text, from which new puzzles follow."""
    sections: Sections
    """The book's puzzles, in their order."""
    section_titles: dict[str, Annotated[str, printed(60)]] = Field(default_factory=dict)
    """In an edition, each section's `title` and what to print in its place."""
    exclude: Annotated[tuple[values.AnyPath, ...], Listed] = ()
    """Earlier books and publications whose puzzles must not return."""
    front_pages: _OwnFiles = ()
    """Markdown or PDF files to print after the copyright page."""
    back_pages: _OwnFiles = ()
    """Markdown or PDF files to print after the answers."""
    lessons: Annotated[Lessons, BeforeValidator(_read_lessons)] = "all"
    """How much is taught at the front."""
    hints: bool = False
    """Whether a chapter of hints comes before the answers."""
    answers: Annotated[Answers, one_of(*get_args(Answers))] = "full"
    """`compact` prints each answer's shading alone."""
    time_line: bool = False
    """Whether each puzzle has a line for the date and the solver's time."""

    printer: Annotated[str, BeforeValidator(_read_printer)] = "kdp"
    """Whose file specification to follow: kdp, lulu, ingram or custom."""
    trim: Annotated[Trim, PlainValidator(read_trim)] = Trim(6, 9)
    """The page's width by its height, such as 6x9 or a5."""
    paper: Annotated[Paper, one_of(*get_args(Paper))] = "white"
    """The paper, which sets the spine's width and the most pages."""
    large_print: bool = False
    """Whether everything is set in 18 pt or more."""
    ink_saving: bool = False
    """Whether answers are shaded in pale grey."""
    margins: Margins = Margins()
    """Margins in place of the usual ones."""
    spine_width: Annotated[float, length(0, 4)] | None = None
    """The spine's width, as the printer gives it for this book."""
    spine_pages: Annotated[int, whole_number(1, MOST_PAGES)] | None = None
    """Confirms that `spine_width` or `case` is still right at this new page count."""
    specification: Specification = Specification()
    """Figures in place of the printer's own."""
    cover: Cover = Cover()
    """How the cover looks."""
    case: Case | None = None
    """Makes a hardback, with the figures from the printer's template."""
    editions: dict[str, dict[str, Any] | None] = Field(default_factory=dict)
    """Other editions of the same puzzles, each with a name and the keys that differ."""

    @property
    def printed_by(self) -> Printer:
        return PRINTERS[self.printer]

    @cached_property
    def page(self) -> Trim:
        return self.printed_by.trim(self.trim)

    @cached_property
    def demands(self) -> Specification:
        """The printer's specification, with the user's changes."""
        usual = self.printed_by.demands(self.page, self.paper, hardback=bool(self.case))
        changes = self.specification.model_dump(exclude_unset=True)
        if self.printed_by.takes_any_margins:
            given = self.margins
            others = given.outside, given.top, given.bottom
            narrowest = min(margin or usual.outside_margin for margin in others)
            changes = {"inside_margin": given.inside, "outside_margin": narrowest} | changes
        return usual.model_copy(update=changes)

    @property
    def gutters(self) -> Mapping[int, float]:
        given = self.demands.inside_margin
        return self.printed_by.gutters if given is None else {MOST_PAGES: given}

    def least_inside(self, pages: int) -> float:
        pages = min(pages, MOST_PAGES)
        return next(margin for most, margin in self.gutters.items() if pages <= most)

    @property
    def volume(self) -> int | None:
        return self.series.volume if self.series else None

    @property
    def given_spine(self) -> float | None:
        return self.case.spine if self.case else self.spine_width

    def section_title(self, place: int) -> str:
        """The owner's title for a section, if it has one. Keys are read in small letters."""
        title = self.sections[place].title
        return self.section_titles.get(title.lower(), title)

    def spine(self, pages: int) -> float:
        if self.given_spine is not None:
            return self.given_spine
        return pages * (self.demands.page_thickness or 0) + self.demands.spine_allowance

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if mistakes := [*self._disagreements(), *self._misfit_case(), *self._unprintable()]:
            raise Mistakes(mistakes)
        return self

    def _disagreements(self) -> Iterator[tuple[Place, str]]:
        printer = self.printed_by
        if "most_pages" not in self.specification.model_fields_set and (
            sizes := printer.sizes_in_place_of(self.page, hardback=bool(self.case))
        ):
            cause = f"{self.trim} is outside {printer.name}'s {sizes}"
            yield ("trim",), f"{cause}; choose another, or use `printer: custom`"
        if self.given_spine is None and self.demands.page_thickness is None:
            if papers := " or ".join(printer.page_thickness):
                yield ("paper",), f"{printer.name} has no {self.paper} paper; choose {papers}"
            else:
                yield (
                    ("printer",),
                    f"{printer.name} needs `spine_width`, or `page_thickness` in `specification`. "
                    "The printer gives the width for your page count; to learn that count, "
                    "make the book once with any width",
                )
        titles = [part.title for part in self.sections]
        for key in self.section_titles.keys() - map(str.lower, filter(None, titles)):
            yield ("section_titles", key), f"no section has this `title`{did_you_mean(key, titles)}"
        if self.demands.page_multiple % 2:
            yield ("specification", "page_multiple"), "must be even, since a leaf has two pages"
        if not self.cover.lettering and not self.cover.picture:
            yield ("cover", "lettering"), "can be false only with a `picture`"
        for place, path in enumerate(self.exclude):
            if not path.exists():
                yield ("exclude", place), f"there is nothing at {path}"

    def _misfit_case(self) -> Iterator[tuple[Place, str]]:
        if not (case := self.case):
            return
        for key, found, page, (least, most) in (
            ("width", case.board.width + case.hinge, self.page.width, BOARD_BEYOND_WIDTH),
            ("height", case.board.height, self.page.height, BOARD_BEYOND_HEIGHT),
        ):
            if not least <= round(found - page, 3) <= most:
                part = "a board and its hinge" if key == "width" else "a board"
                yield (
                    ("case", key),
                    f"leaves {found:.2f} in for {part}, but {self.page} pages need "
                    f"{page + least:.2f} to {page + most:.2f}; copy all five figures from the "
                    "printer's template for this trim",
                )

    def _unprintable(self) -> Iterator[tuple[Place, str]]:
        """Texts in nested keys are checked here, since only the whole book knows its fonts."""
        texts: dict[Place, str] = {("cover", "back_text"): self.cover.back_text}
        texts |= {
            ("sections", n, "title"): self.section_title(n) for n in range(len(self.sections))
        }
        if self.series:
            texts["series", "name"] = self.series.name
        fonts = Fonts.load(self.font, self.bold_font, self.language)
        for place, text in texts.items():
            try:
                values.check_printable(text, fonts)
            except ValueError as error:
                yield place, str(error)
