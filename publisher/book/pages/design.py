"""A book's page: its margins, running head and number, and the room left inside them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from publisher.book.imported.inserted import InsertedPage
from publisher.book.preflight import Edges
from publisher.book.puzzles.sections import BookSection, extent, levels_and_sizes
from publisher.config.book import Book
from publisher.config.book_sections import NewPuzzles, PublishedDays
from publisher.draw import marks
from publisher.draw.marks import INCH, Block, Box, Mark
from publisher.draw.typeset import Style, Typeset
from publisher.engine.board import Puzzle
from publisher.print.flow import Passage, Title, Variant, as_passages, flow, stretched
from publisher.wording.punctuation import typographic
from publisher.wording.words import Wording

OVERHANG = 2.6
"""A board's frame, and some letters, reach this far outside their measure."""
LONGEST_LINE = 36
"""The widest that prose is set, in ems."""

PageOf = Mapping[Hashable, int]
"""The number of each page, by the page itself or by anything that it `holds`."""


@dataclass(eq=False)
class UnplacedPage:
    """A page before it has a number, and so a side. Marks are measured from the live area."""

    marks: list[Mark] = field(default_factory=list)
    head: str = ""
    numbered: bool = True
    head_on_left: bool = False
    """Whether `head` shows on a left-hand page too, in place of the book's title."""
    bookmarks: list[tuple[int, str]] = field(default_factory=list)
    inserted: InsertedPage | None = None
    """The page is left empty, and this is drawn on it afterwards."""
    on_the_right: bool = False
    detail: str = ""
    """What the contents say beside its title."""
    holds: Sequence[Hashable] = ()
    """What other pages send the reader here for: `("puzzle", 12)`, `("answer", 12)`,
    `("hint", stall, 12)`, or a technique's name for its lesson."""
    draw: Callable[[Sequence[Puzzle], PageOf], Iterable[Mark]] | None = None
    """It takes the place of `marks`, on a page that needs the puzzles or other pages' numbers."""


@dataclass(frozen=True)
class Design:
    book: Book
    sections: Sequence[BookSection]
    words: Wording
    typeset: Typeset
    year: int
    margins: Edges
    on_screen: bool = False
    """On a screen, pages do not face each other, so both side margins are the same."""

    @cached_property
    def size(self) -> tuple[float, float]:
        return self.book.page.width * INCH, self.book.page.height * INCH

    @cached_property
    def area(self) -> Box:
        """The room between the running head and the page number."""
        frame = self._frame(1)
        return Box(0, 0, frame.width, frame.height - self._above - self._below)

    @cached_property
    def body(self) -> Style:
        return self.typeset.regular(12.5 if min(self.size) >= 7.4 * INCH else 10.5)

    @cached_property
    def scale(self) -> float:
        """How much title pages are enlarged: 1 up to 6x9, and more on larger pages."""
        return max(1, min(self.size[0] / 6, self.size[1] / 9) / INCH) * (
            1 + 0.1 * self.typeset.large
        )

    @cached_property
    def measure(self) -> float:
        """The width of prose."""
        return min(self.area.width, LONGEST_LINE * self.body.size)

    @cached_property
    def count(self) -> int:
        return sum(section.count for section in self.sections)

    @property
    def compact_answers(self) -> bool:
        return self.book.answers == "compact"

    @cached_property
    def series_name(self) -> str:
        """The series' name, unless the title holds it already."""
        name = self.book.series.name if self.book.series else ""
        return "" if name.casefold() in self.book.title.casefold() else name

    @cached_property
    def volume(self) -> str:
        """Such as "Volume 2", with the series' name where that is needed."""
        if not self.book.series:
            return ""
        key = "book.series_volume" if self.series_name else "book.volume"
        return self.words(key, series=self.series_name, number=self.book.series.volume)

    @cached_property
    def subtitle(self) -> str:
        """The subtitle, unless it only repeats the volume's number."""
        series, given = self.book.series, self.book.subtitle
        repeated = series and self.words("book.volume", number=series.volume).casefold()
        return "" if given.casefold() == repeated else given

    @property
    def large_print_label(self) -> str:
        return self.words("book.large_print") if self.book.large_print else ""

    @property
    def blurb(self) -> list[str]:
        """Our paragraphs about the book, for its back and its listing."""
        *texts, taught = self.words.texts("book.cover.back_text")
        lessons = self.book.lessons
        return [*texts, taught if lessons == "all" else self.words(f"book.cover.lessons.{lessons}")]

    def level_and_size(self, section: BookSection) -> str:
        """Such as "Hard 9×9"."""
        level, size = levels_and_sizes([section], self.words)
        key = "book.mixed_section" if section.stand_ins[1:] else "book.section"
        return self.words(key, level=level, size=size)

    def section_title(self, section: BookSection) -> str:
        """The title that the user gave it, or else one that says what it holds."""
        words, settings = self.words, section.settings
        own = typographic(self.book.section_title(section.place), words, self.typeset.fonts)
        if isinstance(settings, PublishedDays):
            first, last = (words.date(section.datelines[n].date, "month") for n in (0, -1))
            if settings.by == "month":
                return words("print.separator").join(filter(None, (own, first)))
            return own or extent([first, last], words)
        if isinstance(settings, NewPuzzles) and settings.technique:
            name = words(f"common.techniques.{settings.technique}")
            return own or words("book.section", level=name, size=words.size(*section.largest))
        mixed = len(section.stand_ins) > 1
        return own or (words("book.selection") if mixed else self.level_and_size(section))

    def key_title(self, section: BookSection) -> str:
        return self.words("book.answers_to", section=self.section_title(section))

    def ruled_head(self, text: str, align: marks.Align) -> Block:
        style, width = self._head_style, self.area.width
        line = marks.lines([style.shortened(text, width)], style, width, align)
        return marks.stack([line, marks.rule(width)], 2)

    def centred(self, text: str, style: Style) -> Block:
        return marks.paragraph(text, style, self.area.width, "centre")

    def heading(self, text: str, width: float) -> Title:
        words = marks.paragraph(text, self.typeset.display(24, text), width)
        whole = marks.stack([words, marks.space(5), marks.rule(width, 1.5), marks.space(14)])
        return Title(width, whole.height, whole.marks, text)

    def titled(self, title: str) -> list[Passage]:
        """The start of a chapter, which may have no title."""
        opening = [marks.space(self.body.size), self.heading(title, self.measure)]
        return [[Variant(opening)]] if title else []

    def chapter(self, title: str, blocks: Sequence[Block]) -> list[UnplacedPage]:
        return self.flowed([*self.titled(title), *as_passages(*blocks)])

    def flowed(self, passages: Sequence[Passage], stretch: bool = False) -> list[UnplacedPage]:
        """A page's head names the chapter that runs on from the page before, if one does."""
        pages, title, area = [], "", self.area
        for blocks in flow(passages, area.height).pages:
            whole = marks.stack(stretched(blocks, area.height) if stretch else blocks)
            page = UnplacedPage(whole.at((area.width - self.measure) / 2, 0))
            if title and not isinstance(blocks[0], Title):
                page.head = title
            for heading in (block for block in blocks if isinstance(block, Title)):
                page.bookmarks.append((0, title := heading.text))
            pages.append(page)
        return pages

    def place(self, page: UnplacedPage, content: list[Mark], number: int) -> Iterator[Mark]:
        """The page's marks at this number. An odd page is on the right, with its gutter left."""
        frame = self._frame(number)
        on_the_right = number % 2 or self.on_screen
        outer: marks.Align = "right" if on_the_right else "left"
        if page.head:
            head = page.head if on_the_right or page.head_on_left else self.book.title
            yield from self.ruled_head(head, outer).at(frame.x, frame.y)
        yield from Block(0, 0, content).at(frame.x, frame.y + self._above)
        if page.numbered:
            bold = self.typeset.bold(9.5)
            folio = marks.lines([self.words("book.folio", page=number)], bold, frame.width, outer)
            yield from folio.at(frame.x, frame.bottom - bold.leading)

    def _frame(self, number: int) -> Box:
        inside, outside, top, bottom = self.margins
        if self.on_screen:
            inside = outside = (inside + outside) / 2
        width, height = self.size
        page = Box(inside if number % 2 else outside, 0, width - inside - outside, height)
        return page.inset(OVERHANG, top, bottom)

    @cached_property
    def _head_style(self) -> Style:
        return self.typeset.regular(8.5)

    @property
    def _airy(self) -> bool:
        """Large type wants more space, which only a tall page can give without shrinking boards."""
        return self.typeset.large and self.size[1] - self.size[0] > 2.4 * INCH

    @cached_property
    def _above(self) -> float:
        return self._head_style.leading + 13 + 5 * self._airy

    @cached_property
    def _below(self) -> float:
        return self.typeset.bold(9.5).leading + 6 + 3 * self._airy
